"""Finds the fixtures that a test can see, and sets up those that it asks for."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

import replies
from suites.cases import Sitting
from suites.provisions import PROVIDED
from suites.stand_in import Config, Fixture

# For each name, its definitions from the outermost on, and whether each is a method.
Visible = dict[str, list[tuple[Fixture, bool]]]


def config_of(sitting: Sitting) -> Config:
    return sitting.once(Config, Config)


def plugins(sitting: Sitting, path: str) -> list[ModuleType]:
    """Load and configure the `conftest.py` files above a test file."""

    def configured(conftest: str) -> list[ModuleType]:
        module = sitting.load(conftest)
        named = vars(module).get("pytest_plugins", [])
        modules = [*map(import_module, [named] if isinstance(named, str) else named), module]
        for hook in hooks(modules, "pytest_addoption") + hooks(modules, "pytest_configure"):
            hook(*[config_of(sitting)][: hook.__code__.co_argcount])
        return modules

    found = []
    for conftest in sitting.project.conftests(path):
        found += sitting.once((plugins, conftest), partial(configured, conftest))
    return found


def hooks(owners: Iterable[Any], name: str) -> list[Any]:
    return [vars(owner)[name] for owner in owners if name in vars(owner)]


def visible_in(owners: Iterable[Any]) -> Visible:
    visible = {name: [(fixture, False)] for name, fixture in PROVIDED.items()}
    for owner in owners:
        for name, member in vars(owner).items():
            if type(member) is Fixture:
                visible.setdefault(member.name or name, []).append(
                    (member, isinstance(owner, type))
                )
    return visible


def parameters(function: Any, is_method: bool) -> list[str]:
    """Those that have no default, and that no `mock.patch` fills."""
    if type(function) is FunctionType and not hasattr(function, "__wrapped__"):
        code = function.__code__
        if not code.co_kwonlyargcount:
            return [
                *code.co_varnames[is_method : code.co_argcount - len(function.__defaults__ or ())]
            ]
    patches = getattr(function, "patchings", [])
    filled = sum(not it.attribute_name and repr(it.new) == "sentinel.DEFAULT" for it in patches)
    every = inspect.signature(function).parameters.values()
    named = (one for one in every if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY))
    return [one.name for one in named if one.default is one.empty][is_method + filled :]


def closure(names: list[str], visible: Visible) -> list[str]:
    """These names, and those of all that their fixtures ask for."""
    found = list(dict.fromkeys(names))
    for name in found:
        for fixture, is_method in visible.get(name, []):
            found += [one for one in parameters(fixture.function, is_method) if one not in found]
    return found


class Request:
    """The fixtures of one test."""

    def __init__(
        self, sitting: Sitting, visible: Visible, cleanups: ExitStack, **about: Any
    ) -> None:
        self.sitting, self.visible, self.cleanups, self.about = sitting, visible, cleanups, about
        self.values: dict[str, Any] = {}
        # For each fixture that is parametrised, the number and the value of its row.
        self.rows: dict[str, tuple[int, Any]] = {}
        self.unfinished: list[str] = []

    def value(self, name: str) -> Any:
        if name not in self.values:
            # A fixture that asks for its own name gets the one that it overrides.
            definitions = self.visible.get(name, [])[::-1][self.unfinished.count(name) :]
            if not definitions:
                raise replies.lack(f"the fixture {name}")
            self.unfinished.append(name)
            self.values[name] = self.set_up(name, *definitions[0])
            self.unfinished.pop()
        return self.values[name]

    def arguments(self, names: list[str], asker: str, cleanups: ExitStack) -> dict[str, Any]:
        return {
            it: self.view(asker, cleanups) if it == "request" else self.value(it) for it in names
        }

    def view(self, asker: str, cleanups: ExitStack) -> SimpleNamespace:
        """Give what the fixture `request` is to one that asks for it."""
        view = View(config=config_of(self.sitting), fixturename=asker, **self.about)
        view.addfinalizer, view.getfixturevalue = cleanups.callback, self.value
        if asker in self.rows:
            view.param = self.rows[asker][1]
        return view

    def set_up(self, name: str, fixture: Fixture, is_method: bool) -> Any:
        if fixture.scope == "function":
            return self.start(name, fixture, is_method, self.cleanups)
        sharers = {"class": self.about["cls"], "module": self.about["module"]}.get(fixture.scope)
        rows = [self.rows[it][0] for it in closure([name], self.visible) if it in self.rows]
        start = partial(self.start, name, fixture, is_method, self.sitting.cleanups)
        return self.sitting.once((fixture, sharers, *rows), start)

    def start(self, name: str, fixture: Fixture, is_method: bool, cleanups: ExitStack) -> Any:
        function: Callable[..., Any] = fixture.function
        if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
            raise replies.lack("an asynchronous fixture")
        arguments = self.arguments(parameters(function, is_method), name, cleanups)
        made = function(*[self.about["instance"]][:is_method], **arguments)
        if not inspect.isgeneratorfunction(function):
            return made
        cleanups.callback(next, made, None)
        return next(made)


class View(SimpleNamespace):
    def __getattr__(self, name: str) -> Any:
        if name == "param" or name.startswith("__"):
            raise AttributeError(name)
        raise replies.lack(f"{name} of pytest's request")
