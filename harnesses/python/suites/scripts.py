"""Collects and runs a script. Each assertion is a test, with the statements that lead up to it."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from types import CodeType

from suites.assertions import last_name
from suites.cases import Case, Sitting
from suites.project import DEFINITIONS, Source


def is_script(source: Source) -> bool:
    """Whether it has assertions of its own to run, and no test functions."""
    statements = unguarded(source.parse().body)
    named = (one.name for one in statements if isinstance(one, DEFINITIONS))
    is_framed = "TestCase" in source.text or any(it.lower().startswith("test") for it in named)
    return not is_framed and any(assertions(statements))


def collect(source: Source) -> Iterator[Case]:
    statements = unguarded(source.parse().body)
    imports = list(takewhile(is_preamble, statements))
    rows, blocks, start = [], [], len(imports)
    for at, is_test in enumerate(assertions(statements)):
        if is_test:
            rows.append((ast.unparse(statements[at]).partition("\n")[0], statements[at].lineno))
            blocks.append(statements[start : at + 1])
            start = at + 1
    codes = [source.compile(block) for block in [imports, *blocks]]
    yield Case("", source.path, 1, partial(run, source.path, codes), rows=rows)


def run(path: str, codes: list[CodeType], sitting: Sitting) -> None:
    sitting.load(sitting.project.subject)
    space = {"__name__": "__main__", "__file__": path, **sitting.project.borrowed(path)}
    sitting.once(path, lambda: exec(codes[0], space))
    for code in codes[1:]:
        with sitting.row():
            exec(code, space)


def unguarded(statements: list[ast.stmt]) -> list[ast.stmt]:
    def opened(one: ast.stmt) -> list[ast.stmt]:
        is_guard = isinstance(one, ast.If) and ast.unparse(one.test) == "__name__ == '__main__'"
        return one.body if isinstance(one, ast.If) and is_guard else [one]

    return [inner for one in statements for inner in opened(one)]


def is_preamble(statement: ast.stmt) -> bool:
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or isinstance(statement, (ast.Import, ast.ImportFrom))


def assertions(statements: list[ast.stmt]) -> Iterator[bool]:
    """Tell for each statement whether it asserts, or calls a function of the script that does."""
    checkers = set[str]()
    for statement in statements:
        asserts = any(
            isinstance(node, ast.Assert)
            or isinstance(node, ast.Call)
            and last_name(node.func) in checkers
            for node in ast.walk(statement)
        )
        if asserts and isinstance(statement, DEFINITIONS):
            checkers.add(statement.name)
        yield asserts and not isinstance(statement, DEFINITIONS)
