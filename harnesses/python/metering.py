"""Counts the steps of a program, so that an endless one ends at the same place on every machine."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from itertools import chain, compress, islice, repeat
from operator import length_hint
from types import CodeType
from typing import Any

# Filling this many items of a list takes about as long as a step.
ITEMS_IN_A_STEP = 16
# A step here takes about as long as this many of the protocol's.
STEP = 40
# The kinds of node that can have a loop or a function inside.
BRANCHES = {
    kind for kind in vars(ast).values() if isinstance(kind, type) and vars(kind).get("_fields")
} - {ast.Name, ast.Constant, getattr(ast, "MatchValue", None)}


class Spent(BaseException):
    """The program has used up its steps, or has printed too much."""


class Meter:
    """The steps of one run. They are items of an iterator, so that taking one runs no Python."""

    def __init__(self, allowed: int) -> None:
        self.allowed = allowed
        self.left = repeat(True, allowed)
        self.is_spent = False
        self.steps: Iterator[bool] = chain(self.left, iter(self.stop, False))

    def stop(self) -> bool:
        self.is_spent = True
        raise Spent

    def fill(self, items: Any, times: Any) -> Any:
        """Multiply, with a charge if that makes a long list."""
        if type(items) is list and type(times) is int:
            self.charge(len(items) * times // ITEMS_IN_A_STEP)
        return items * times

    def charge(self, steps: int) -> None:
        if min(steps, self.allowed) > 0:
            next(islice(self.steps, min(steps, self.allowed), None))

    def used(self) -> int:
        return self.allowed - length_hint(self.left)

    def names(self) -> dict[str, Any]:
        """Give the globals that metered code needs."""
        return {
            "__satsy_step__": self.steps.__next__,
            "__satsy_steps__": self.steps,
            "__satsy_each__": compress,
            "__satsy_fill__": self.fill,
        }


def metered(source: str, path: str) -> CodeType:
    """Compile a program to take a step for each call and for each turn of a loop."""
    return compile(with_steps(ast.parse(source, path)), path, "exec", dont_inherit=True)


def with_steps(node: Any, weigh: Callable[[Any], ast.AST] | None = None) -> Any:
    """Change a tree in place. `ast.NodeTransformer` would take most of the time of a trial.

    `weigh` changes each binary operation, and each assignment with an operator.
    """
    kind = type(node)
    is_filling = kind is ast.BinOp and is_repeated_list(node)
    for field in node._fields:
        child = getattr(node, field, None)
        if type(child) is list:
            child[:] = [
                with_steps(item, weigh) if type(item) in BRANCHES else item for item in child
            ]
        elif type(child) in BRANCHES:
            setattr(node, field, with_steps(child, weigh))
    if is_filling:
        return call("__satsy_fill__", node, node.left, node.right)
    if weigh and (kind is ast.BinOp or kind is ast.AugAssign):
        return weigh(node)
    if kind is ast.For or kind is ast.comprehension and not node.is_async:
        node.iter = call("__satsy_each__", node.iter, node.iter, name("__satsy_steps__", node.iter))
    elif kind is ast.While:
        both = [call("__satsy_step__", node), node.test]
        node.test = ast.copy_location(ast.BoolOp(ast.And(), both), node)
    elif kind is ast.FunctionDef:
        start = 0 if ast.get_docstring(node, clean=False) is None else 1
        node.body.insert(start, ast.copy_location(ast.Expr(call("__satsy_step__", node)), node))
    return node


def is_repeated_list(node: ast.AST) -> bool:
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)):
        return False
    return isinstance(node.left, ast.List) or is_repeated_list(node.left)


def name(identifier: str, place: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Name(identifier, ast.Load()), place)


def call(function: str, place: ast.AST, *arguments: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(name(function, place), list(arguments), []), place)
