"""Collects and runs test functions and classes, by pytest's rules, which take in unittest's."""

from __future__ import annotations

import inspect
import os
import sys
import unittest
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import islice, product
from types import FunctionType, ModuleType
from typing import Any

import replies
from suites import fixtures, units
from suites.cases import MOST_ROWS, Case, Sitting
from suites.fixtures import Request, View
from suites.stand_in import Mark, as_marks
from suites.tables import Table
from suites.verdicts import SKIPPING

# The names that lead from a module to a test.
Route = tuple[str, ...]
# A number for each table of a test.
Rows = tuple[int, ...]

DEEPEST_CLASS = 4


def collect(sitting: Sitting, path: str) -> Iterator[Case]:
    module = load(sitting, path)
    for route in routes(module, (), sitting.project.subject):
        try:
            yield from cases(sitting, path, route)
        except Exception as error:
            reason = f"a test whose parameters raise {type(error).__name__}"
            yield Case("::".join(route), path, 1, unread=reason)


def load(sitting: Sitting, path: str) -> ModuleType:
    fixtures.plugins(sitting, path)
    return sitting.load(path)


def routes(owner: Any, route: Route, subject: str) -> Iterator[Route]:
    spaces = reversed(owner.__mro__) if route else [owner]
    for name in dict.fromkeys(name for space in spaces for name in list(vars(space))):
        member = getattr(owner, name, None)
        if isinstance(member, type):
            if is_test_class(name, member) and len(route) < DEEPEST_CLASS:
                yield from routes(member, (*route, name), subject)
        elif name.startswith("test") and inspect.isroutine(member):
            if getattr(member, "__test__", True) and code_of(member).co_filename != subject:
                yield (*route, name)


def is_test_class(name: str, kind: Any) -> bool:
    is_plain = name.startswith("Test") and kind.__init__ is object.__init__
    is_named = is_plain or issubclass(kind, unittest.TestCase)
    return is_named and getattr(kind, "__test__", True) and not inspect.isabstract(kind)


def code_of(function: Any) -> Any:
    return getattr(inspect.unwrap(function), "__code__", code_of.__code__)


def cases(sitting: Sitting, path: str, route: Route) -> Iterator[Case]:
    test = Test(sitting, path, route)
    code = code_of(test.function)
    line = code.co_firstlineno if code.co_filename == path else 1
    labels = [list(enumerate(table.labels())) for table in test.tables]
    choices = list(islice(product(*labels), 10 * MOST_ROWS + 1))
    if not 0 < len(choices) <= 10 * MOST_ROWS:
        yield Case("::".join(route), path, line, unread="a table with no rows, or too many")
        return
    for choice in choices:
        rows = tuple(number for number, _ in choice)
        name = "::".join(route) + (f"[{'-'.join(label for _, label in choice)}]" if choice else "")
        marks = test.marks + [
            it for table, at in zip(test.tables, rows) for it in table.row(at).marks
        ]
        case = Case(name, path, line, partial(run, path, route, test.shape(), rows, name))
        case.is_disabled = any(mark.name in ("skip", "xfail") for mark in marks)
        case.unread = test.obstacle(marks)
        case.is_disabled |= case.unread == SKIPPING
        if "subTest" in code.co_names and not case.unread:
            case.rows = [(f"{name} {row}", line) for row in units.rows_of(sitting, case)]
        yield case


def run(path: str, route: Route, shape: Rows, rows: Rows, name: str, sitting: Sitting) -> None:
    test = sitting.once((path, route), lambda: Test(sitting, path, route))
    if test.shape() != shape:
        raise replies.lack("a table whose number of rows depends on the subject")
    test.run(rows, name)


class Test:
    """A test function, as one text's modules have it."""

    def __init__(self, sitting: Sitting, path: str, route: Route) -> None:
        self.sitting, self.name = sitting, route[-1]
        self.module = load(sitting, path)
        owners: list[Any] = [self.module]
        for name in route[:-1]:
            owners.append(getattr(owners[-1], name))
        self.owner = owners[-1] if route[:-1] else None
        self.function = getattr(owners[-1], self.name)
        spaces = [self.module, *(it for owner in owners[1:] for it in owner.__mro__[-2::-1])]
        marked = [self.function, *spaces[::-1]]
        self.marks = [it for one in marked for it in as_marks(vars(one).get("pytestmark", []))]
        spaces = [*fixtures.plugins(sitting, path), *spaces]
        self.visible = sitting.once(
            (Test, self.module, self.owner), partial(fixtures.visible_in, spaces)
        )
        is_method = (
            self.owner and type(inspect.getattr_static(self.owner, self.name)) is FunctionType
        )
        self.parameters = fixtures.parameters(self.function, bool(is_method))
        self.used = [name for name, every in self.visible.items() if every[-1][0].autouse]
        self.used += [
            name for mark in self.marks if mark.name == "usefixtures" for name in mark.args
        ]
        self.tables = self.find_tables(fixtures.hooks(spaces, "pytest_generate_tests"))

    def find_tables(self, hooks: list[Any]) -> list[Table]:
        names = fixtures.closure(self.used + self.parameters, self.visible)
        tables = [Table(*it.args, **it.kwargs) for it in self.marks if it.name == "parametrize"]
        for hook in hooks:
            view = View(
                fixturenames=names, function=self.function, cls=self.owner, module=self.module
            )
            view.config = fixtures.config_of(self.sitting)
            view.parametrize = lambda *given, **named: tables.append(Table(*given, **named))
            hook(*[None] * (hook.__code__.co_argcount - 1), view)
        given = {name for table in tables for name in table.names}
        used = [
            (it, self.visible[it][-1][0]) for it in names if it in self.visible and it not in given
        ]
        return [
            Table(it, one.params, True, one.ids) for it, one in used if one.params is not None
        ] + tables

    def shape(self) -> Rows:
        return tuple(len(table.rows) for table in self.tables)

    def obstacle(self, marks: list[Mark]) -> str | None:
        if inspect.iscoroutinefunction(self.function) or inspect.isgeneratorfunction(self.function):
            return "a test that is a coroutine or a generator"
        if self.owner and hasattr(self.owner, "asyncSetUp"):
            return "an asynchronous test"
        skips = (mark for mark in marks if mark.name == "skipif")
        conditions = [
            it for mark in skips for it in mark.args or [mark.kwargs.get("condition", True)]
        ]
        space = {"os": os, "sys": sys, **vars(self.module)}
        is_skipped = any(eval(it, space) if isinstance(it, str) else it for it in conditions)
        return SKIPPING if is_skipped else None

    def run(self, rows: Rows, name: str) -> None:
        is_unit = self.owner and issubclass(self.owner, unittest.TestCase)
        self.sitting.once((units, self.module), lambda: units.set_up(self.sitting, self.module))
        if self.owner:
            self.sitting.once((units, self.owner), lambda: units.set_up(self.sitting, self.owner))
        instance = (
            units.instance(self.sitting, self.owner, self.name)
            if is_unit
            else self.owner and self.owner()
        )
        function = getattr(instance, self.name) if self.owner else self.function
        with ExitStack() as cleanups:
            about = {"module": self.module, "cls": self.owner, "instance": instance}
            node = View(name=name.rpartition("::")[2])
            request = Request(
                self.sitting, self.visible, cleanups, node=node, function=function, **about
            )
            self.fill(request, rows)
            for used in self.used:
                request.value(used)
            units.set_up_test(instance if self.owner else self.module, function, cleanups)
            result = function(**request.arguments(self.parameters, "", cleanups))
            if inspect.iscoroutine(result):
                raise replies.lack("an asynchronous test")

    def fill(self, request: Request, rows: Rows) -> None:
        for table, number in zip(self.tables, rows):
            for name, value in zip(table.names, table.row(number).values):
                if name in table.indirect:
                    request.rows[name] = number, value
                else:
                    request.values[name] = value
