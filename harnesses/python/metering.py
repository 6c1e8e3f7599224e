"""Counts the steps of a program, so that an endless one ends at the same place on every machine."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import chain, compress, islice, repeat
from operator import length_hint
from types import CodeType
from typing import Any

# Filling this many items of a list takes about as long as a step.
ITEMS_IN_A_STEP = 16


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
            steps = min(len(items) * times // ITEMS_IN_A_STEP, self.allowed)
            if steps > 0:
                next(islice(self.steps, steps, None))
        return items * times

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
    tree = Metering().visit(ast.parse(source, path))
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


class Metering(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        is_filling = is_repeated_list(node)
        self.generic_visit(node)
        if isinstance(node, ast.BinOp) and is_filling:
            return call("__satsy_fill__", node.left, node.right)
        if isinstance(node, (ast.For, ast.comprehension)) and not getattr(node, "is_async", False):
            node.iter = call("__satsy_each__", node.iter, name("__satsy_steps__"))
        elif isinstance(node, ast.While):
            node.test = ast.BoolOp(ast.And(), [call("__satsy_step__"), node.test])
        elif isinstance(node, ast.FunctionDef):
            start = 0 if ast.get_docstring(node, clean=False) is None else 1
            node.body.insert(start, ast.Expr(call("__satsy_step__")))
        return node


def is_repeated_list(node: ast.AST) -> bool:
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)):
        return False
    return isinstance(node.left, ast.List) or is_repeated_list(node.left)


def name(identifier: str) -> ast.expr:
    return ast.Name(identifier, ast.Load())


def call(function: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(name(function), list(arguments), [])
