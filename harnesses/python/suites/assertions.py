"""Rewrites `assert`, so that a failure shows its values and a reading can take notes instead."""

from __future__ import annotations

import ast
import operator
import reprlib
from collections.abc import Callable
from typing import Any

from metering import call, name

COMPARISONS: dict[str, tuple[str, Callable[[Any, Any], Any]]] = {
    "Eq": ("", operator.eq),
    "NotEq": ("anything but ", operator.ne),
    "Lt": ("less than ", operator.lt),
    "LtE": ("at most ", operator.le),
    "Gt": ("more than ", operator.gt),
    "GtE": ("at least ", operator.ge),
    "Is": ("", operator.is_),
    "IsNot": ("anything but ", operator.is_not),
    "In": ("something in ", lambda item, whole: item in whole),
    "NotIn": ("nothing in ", lambda item, whole: item not in whole),
}

SHORT = reprlib.Repr()
SHORT.maxlist = SHORT.maxtuple = SHORT.maxset = SHORT.maxdict = 12
SHORT.maxstring = SHORT.maxother = 80


def shown(value: object) -> str:
    try:
        text = SHORT.repr(value)
    except ValueError:
        return "a huge number"
    return text if len(text) <= SHORT.maxother else f"{text[: SHORT.maxother]}..."


class Checks:
    """What rewritten assertions call. Each gives whether it holds."""

    def __init__(self) -> None:
        self.complaint = ""

    def names(self) -> dict[str, Any]:
        return {
            "__satsy_compare__": self.compare,
            "__satsy_truth__": self.truth,
            "__satsy_near__": self.near,
            "__satsy_complaint__": self.complain,
        }

    def compare(self, kind: str, is_reversed: bool, left: Any, right: Any) -> bool:
        wording, holds = COMPARISONS[kind]
        if holds(left, right):
            return True
        actual, expected = (right, left) if is_reversed else (left, right)
        self.complaint = f"got {shown(actual)}, expected {wording}{shown(expected)}"
        return False

    def truth(self, wanted: bool, value: Any) -> bool:
        if bool(value) is wanted:
            return True
        self.complaint = f"got {shown(value)}, expected something {str(wanted).lower()}"
        return False

    def near(self, is_close: Any, left: Any, right: Any, *rest: Any, **options: Any) -> bool:
        if is_close(left, right, *rest, **options):
            return True
        self.complaint = f"got {shown(left)}, expected about {shown(right)}"
        return False

    def complain(self, *said: object) -> str:
        return ": ".join([*map(str, said), self.complaint])


def with_checks(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(node, ast.Assert):
            node.test = checked(node.test)
            node.msg = call("__satsy_complaint__", node, *filter(None, [node.msg]))
    return tree


def checked(test: ast.expr) -> ast.expr:
    def constant(value: Any) -> ast.expr:
        return ast.copy_location(ast.Constant(value), test)

    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        test.values = [checked(part) for part in test.values]
        return test
    if isinstance(test, ast.Compare) and len(test.ops) == 1:
        kind, left, right = type(test.ops[0]).__name__, test.left, test.comparators[0]
        is_reversed = kind == "Eq" and likeness_to_a_result(right) > likeness_to_a_result(left)
        return call("__satsy_compare__", test, constant(kind), constant(is_reversed), left, right)
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return call("__satsy_truth__", test, constant(False), test.operand)
    if isinstance(test, ast.Call) and last_name(test.func) == "isclose" and len(test.args) > 1:
        test.func, test.args = name("__satsy_near__", test), [test.func, *test.args]
        return test
    return call("__satsy_truth__", test, constant(True), test)


def likeness_to_a_result(side: ast.expr) -> int:
    if isinstance(side, ast.Call):
        return 0 if last_name(side.func) == "approx" else 2
    return int(isinstance(side, ast.Name) and not side.id.startswith(("expect", "want")))


def last_name(function: ast.expr) -> str:
    return getattr(function, "attr", None) or getattr(function, "id", None) or ""
