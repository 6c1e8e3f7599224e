"""Collects and runs doctests. Each example with an output is a test, with those that lead up to it.

They are read from the original text, so a new text cannot change what is expected of it.
"""

from __future__ import annotations

import ast
import doctest
import io
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from functools import partial
from typing import Any

from metering import with_steps
from suites.cases import Case, Sitting
from suites.project import Source
from suites.reading import Reader
from suites.verdicts import Failed, verdict_of

DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


class Example:
    def __init__(self, parsed: doctest.Example, path: str, first_line: int) -> None:
        self.parsed, self.line = parsed, first_line + parsed.lineno
        options = {doctest.ELLIPSIS: True, **parsed.options}
        self.flags = sum(flag for flag, is_set in options.items() if is_set)
        self.code = compile(
            with_steps(ast.parse(parsed.source, path, "single")), path, "single", dont_inherit=True
        )

    def is_test(self) -> bool:
        return bool(self.parsed.want) or self.parsed.source.startswith("assert ")

    def check(self, space: dict[str, Any], folder: str) -> None:
        printed, wanted = io.StringIO(), self.parsed.want
        try:
            with redirect_stdout(printed):
                exec(self.code, space)
            got = printed.getvalue()
        except Exception as error:
            if self.parsed.exc_msg is None or verdict_of(error, folder)[0] != "failed":
                raise
            got, wanted = (
                traceback.format_exception_only(type(error), error)[-1],
                self.parsed.exc_msg,
            )
            if self.flags & doctest.IGNORE_EXCEPTION_DETAIL:
                got, wanted = class_in(got), class_in(wanted)
        got += "\n" if got and not got.endswith("\n") and wanted.endswith("\n") else ""
        if not doctest.OutputChecker().check_output(trimmed(wanted), trimmed(got), self.flags):
            wanted = self.parsed.exc_msg or wanted
            raise Failed(
                f"got {got.strip()[:80] or 'nothing'}, expected {wanted.strip() or 'nothing'}"
            )

    def read(self, space: dict[str, Any], reader: Reader) -> None:
        if said := self.parsed.exc_msg:
            with reader.raising(type(class_in(said), (Exception,), {})) as caught:
                exec(self.code, space)
            reader.equal(str(caught.value), said.partition(": ")[2].strip() or None)
            return
        values: list[Any] = []
        sys.displayhook = values.append
        exec(self.code, space)
        with suppress(ValueError, SyntaxError, IndexError):
            reader.equal(values[0], ast.literal_eval(self.parsed.want.strip()))


def trimmed(output: str) -> str:
    """Editors drop spaces at the ends of lines, or leave them unseen."""
    return "\n".join(line.rstrip() for line in output.split("\n"))


def class_in(message: str) -> str:
    return message.partition(":")[0].strip().rpartition(".")[2]


def collect(source: Source, is_code: bool) -> Iterator[Case]:
    whole = [(os.path.basename(source.path), 1, source.text)]
    for name, line, text in docstrings(source.parse(), "") if is_code else whole:
        try:
            parsed = doctest.DocTestParser().get_examples(text, name)
            kept = [one for one in parsed if not one.options.get(doctest.SKIP)]
            examples = [Example(one, source.path, line) for one in kept]
        except (ValueError, SyntaxError):
            yield Case(name, source.path, line, unread="a doctest that does not parse")
            continue
        for skipped in (one for one in parsed if one.options.get(doctest.SKIP)):
            reason = "an example that is marked to be skipped"
            yield Case(name, source.path, line + skipped.lineno, is_disabled=True, unread=reason)
        tests = [one for one in examples if one.is_test()]
        if rows := [(f"{name}: {one.parsed.source.splitlines()[0]}", one.line) for one in tests]:
            home = source.path if is_code else None
            yield Case(name, source.path, line, partial(run, home, examples), rows=rows)


def docstrings(node: Any, name: str) -> Iterator[tuple[str, int, str]]:
    if text := ast.get_docstring(node, clean=False):
        yield name or "the module", node.body[0].lineno, text
    for child in node.body:
        if isinstance(child, DOCUMENTED) and not isinstance(node, DOCUMENTED[2:]):
            yield from docstrings(child, f"{name}.{getattr(child, 'name', '')}".lstrip("."))


def run(home: str | None, examples: list[Example], sitting: Sitting) -> None:
    """Examples in a text file see the subject's names, whether or not they import them."""
    space = dict(vars(sitting.load(home or sitting.project.subject)))
    sys.displayhook, start = sys.__displayhook__, 0
    for end in (at + 1 for at, example in enumerate(examples) if example.is_test()):
        with sitting.row():
            for example in examples[start:end]:
                if sitting.reader:
                    example.read(space, sitting.reader)
                else:
                    example.check(space, sitting.project.folder)
        start = end
