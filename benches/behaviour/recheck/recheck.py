"""Calls the Python members in `jobs.tsv`, as `runtimes.rs` describes."""

from __future__ import annotations

import ast
import contextlib
import io
import json
import math
import os
import signal
import sys
import textwrap
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Call = Callable[[list[Any]], object]

_SECONDS_FOR_A_CALL = 1
_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign)


def definitions(source: str) -> dict[str, Any]:
    """What the file defines, as far as that works without any input."""
    scope: dict[str, Any] = {"__name__": "member"}
    for statement in ast.parse(source).body:
        if isinstance(statement, _DEFINITIONS):
            with contextlib.suppress(Exception):
                exec(ast.unparse(statement), scope)
    return scope


def program(source: str) -> Call:
    def run(arguments: list[Any]) -> object:
        sys.stdin, sys.stdout = io.StringIO(arguments[0]), (output := io.StringIO())
        with contextlib.suppress(SystemExit):
            exec(source, {"__name__": "__main__"})
        return [token(word) for word in output.getvalue().split()]

    return run


def token(word: str) -> object:
    try:
        return float(word)
    except ValueError:
        return word


def member(path: str, kind: str, name: str, first: str, last: str, names: str, result: str) -> Call:
    source = Path(path).read_text(encoding="utf-8")
    if kind == "program":
        return program(source)
    scope = definitions(source)
    code = textwrap.dedent("\n".join(source.expandtabs().split("\n")[int(first) - 1 : int(last)]))
    if kind == "block":
        body = textwrap.indent(code + (f"\nreturn {result}" if result else ""), " ")
        code = f"def {(name := 'cut_out')}({names}):\n{body}"
    exec(code, scope)

    def call(arguments: list[Any]) -> object:
        streams = [
            io.StringIO(one) if isinstance(one, str) and "\n" in one else one for one in arguments
        ]
        value = scope[name](**dict(zip(names.split(","), streams, strict=True)))
        lists = (one for one in arguments if isinstance(one, list))
        return next(lists, None) if value is None else value

    return call


def plain(value: object) -> object:
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if isinstance(value, dict):
        return plain(set(value.items()))
    if isinstance(value, Iterable) and not isinstance(value, str):
        items = [plain(item) for item in value]
        return sorted(items, key=str) if isinstance(value, set) else items
    return value


def outcome(call: Call, arguments: str) -> str:
    try:
        return json.dumps(plain(call(json.loads(arguments))), default=vars)
    except Exception:
        return "threw"


def main() -> None:
    answers = sys.stdout

    def give_up(*_: object) -> None:
        print(file=answers, flush=True)
        os._exit(0)

    signal.signal(signal.SIGVTALRM, give_up)
    for job in Path("jobs.tsv").read_text(encoding="utf-8").splitlines():
        fields = job.split("\t")
        sys.stdin, sys.stdout = io.StringIO(), io.StringIO()
        signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_FOR_A_CALL)
        with contextlib.suppress(Exception, SystemExit):
            call = member(*fields[:7])
            for arguments in fields[7:]:
                signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_FOR_A_CALL)
                print(outcome(call, arguments), end="\t", file=answers)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        print(file=answers)


if __name__ == "__main__":
    main()
