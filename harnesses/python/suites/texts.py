"""Compiles texts of the subject. Most differ little, so only what has changed is compiled anew."""

from __future__ import annotations
import __future__

import ast
from bisect import bisect_left, bisect_right
from contextlib import suppress
from functools import lru_cache
from types import CodeType

from metering import call, with_steps
from suites.weighing import weighed

# What the compiler raises for a text that it does not take.
REJECTIONS = (SyntaxError, ValueError, RecursionError)


class Texts:
    def __init__(self, path: str, original: str) -> None:
        self.path, self.lines = path, original.split("\n")
        self.starts = [0]
        self.flags = 0
        self.unchanged = lru_cache(maxsize=64)(self.compile_original)
        with suppress(*REJECTIONS):
            tree = ast.parse(original, path)
            whole = compile(tree, path, "exec", dont_inherit=True)
            self.flags = whole.co_flags & __future__.annotations.compiler_flag
            self.starts += [first_line(one) - 1 for one in tree.body[1:] if may_begin_a_piece(one)]

    def compile(self, text: str) -> list[CodeType]:
        """Give pieces to run in turn. Those after a change keep their old line numbers."""
        lines = text.split("\n")
        start, end = self.changed(lines)
        piece = "\n".join(lines[start : len(lines) - len(self.lines) + end])
        if "__future__" not in piece:
            with suppress(*REJECTIONS):
                middle = self.compile_piece(piece, start)
                return [self.unchanged(0, start), middle, self.unchanged(end, len(self.lines))]
        return [self.compile_tree(ast.parse(text, self.path), 0)]

    def compile_traced(self, text: str) -> list[CodeType]:
        tree = ast.parse(text, self.path)
        for node in list(ast.walk(tree)):
            for field in ("body", "orelse", "finalbody"):
                if isinstance(block := getattr(node, field, None), list):
                    block[:] = [new for statement in block for new in traced(statement)]
        return [self.compile_tree(tree, 0)]

    def changed(self, lines: list[str]) -> tuple[int, int]:
        """The original's lines that must be replaced, widened to whole top-level statements."""
        before = shared(self.lines, lines)
        after = shared(self.lines[before:][::-1], lines[before:][::-1])
        # A new line may continue the statement above it.
        first = bisect_right(self.starts, max(before - 1, 0)) - 1
        last = max(bisect_left(self.starts, len(self.lines) - after), first + 1)
        return self.starts[first], self.starts[last] if last < len(self.starts) else len(self.lines)

    def compile_original(self, start: int, end: int) -> CodeType:
        return self.compile_piece("\n".join(self.lines[start:end]), start)

    def compile_piece(self, piece: str, start: int) -> CodeType:
        # Without the `pass`, a leading string would become the module's docstring.
        source = "pass" + "\n" * start + piece if start else piece
        return self.compile_tree(ast.parse(source, self.path), self.flags)

    def compile_tree(self, tree: ast.Module, flags: int) -> CodeType:
        code: CodeType = compile(
            with_steps(tree, weighed), self.path, "exec", flags, dont_inherit=True
        )
        return code


def shared(left: list[str], right: list[str]) -> int:
    differences = (at for at, (one, other) in enumerate(zip(left, right)) if one != other)
    return next(differences, min(len(left), len(right)))


def first_line(statement: ast.stmt) -> int:
    return min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])


def may_begin_a_piece(statement: ast.stmt) -> bool:
    return statement.col_offset == 0 and not is_future(statement)


def is_future(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def traced(statement: ast.stmt) -> list[ast.stmt]:
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_text or is_future(statement):
        return [statement]
    line = ast.copy_location(ast.Constant(statement.lineno), statement)
    note = ast.Expr(call("__satsy_line__", statement, line))
    return [ast.copy_location(note, statement), statement]


def complaint(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"line {error.lineno}: {error.msg}"
    return str(error)
