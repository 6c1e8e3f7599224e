"""Makes the calls of a data set on CPython, and prints one line of JSON for each.

Usage: cpython.py cruxeval|mbpp|transcoder-python DATA FOLDER. Each case is written under FOLDER.
"""

import ast
import contextlib
import io
import json
import math
import signal
import sys
import warnings
from collections.abc import Iterator, Mapping, Reversible
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

PATIENCE_SECONDS = 2


@dataclass
class Task:
    name: str
    code: str
    function: str
    calls: list[ast.Call]


class LeftOut(BaseException):
    """The call cannot be compared. Evaluated code does not catch this by accident."""


def cruxeval(row: dict[str, str]) -> Task:
    return Task(row["id"], row["code"], "f", calls_of("f", f"f({row['input']})"))


def mbpp(row: dict[str, str]) -> Task:
    code = row["prompt"] + (row["canonical_solution"] or "")
    name = row["task_id"].replace("/", "_")
    return Task(name, code, row["entry_point"], calls_of("candidate", row["test"]))


def transcoder(path: Path) -> Task:
    code = path.read_text(encoding="utf-8")
    try:
        nodes = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Assign))
        table = next(node.value for node in nodes if ast.unparse(node.targets[0]) == "param")
    except (SyntaxError, StopIteration):
        return Task(path.stem, code, "f_gold", [])
    rows = (getattr(row, "elts", [row]) for row in getattr(table, "elts", []))
    return Task(path.stem, code, "f_gold", [ast.Call(ast.Name("f_gold"), row, []) for row in rows])


def tasks(suite: str, data: Path) -> Iterator[Task]:
    if suite == "transcoder-python":
        return map(transcoder, sorted(data.glob("*.py")))
    rows = data.read_text(encoding="utf-8").split("\n")
    return map({"cruxeval": cruxeval, "mbpp": mbpp}[suite], map(json.loads, filter(None, rows)))


def calls_of(name: str, source: str) -> list[ast.Call]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [call for call in calls if isinstance(call.func, ast.Name) and call.func.id == name]


def literals(call: ast.Call) -> list[str] | None:
    """Give the arguments as they are typed on satsy's command line, if they can be."""
    try:
        values = [ast.literal_eval(argument) for argument in call.args]
        plain(values)
    except (ValueError, TypeError, LeftOut):
        return None
    return None if call.keywords else [repr(value) for value in values]


def plain(value: object) -> Any:
    """Give the value as `satsy call --json` does, except that sets are marked."""
    match value:
        case float() if not math.isfinite(value):
            return json.dumps(value)
        case None | int() | float() | str():
            return value
        case Mapping():
            return {plain_key(key): plain(item) for key, item in value.items()}
        case set() | frozenset():
            return {"in any order": [plain(item) for item in value]}
        case Reversible() | Iterator():
            return [plain(item) for item in value]
    raise LeftOut("a result that is no plain value")


def plain_key(key: object) -> str:
    return key if isinstance(key, str) else json.dumps(plain(key), ensure_ascii=False)


def returns_nothing(code: str, name: str) -> bool:
    functions = [node for node in ast.parse(code).body if getattr(node, "name", "") == name]
    return not any(map(returns_value, ast.iter_child_nodes(functions[-1])))


def returns_value(node: ast.AST) -> bool:
    if isinstance(node, ast.Return):
        return node.value is not None and ast.unparse(node.value) != "None"
    is_nested = isinstance(node, ast.FunctionDef)
    return not is_nested and any(map(returns_value, ast.iter_child_nodes(node)))


def outcome(code: str, name: str, arguments: list[str]) -> dict[str, Any]:
    module: dict[str, Any] = {"__name__": "case"}
    try:
        exec(code, module)
    except Exception as error:
        raise LeftOut(f"a file that fails to load with {type(error).__name__}") from error
    values = [ast.literal_eval(argument) for argument in arguments]
    try:
        result = module[name](*values)
    except (MemoryError, RecursionError) as error:
        raise LeftOut(f"a call that ends in {type(error).__name__}") from error
    except Exception as error:
        qualified = f"{type(error).__module__}.{type(error).__qualname__}"
        return {"threw": qualified.removeprefix("builtins.")}
    changed = [one for one, text in zip(values, arguments, strict=True) if repr(one) != text]
    if result is None and changed and returns_nothing(code, name):
        result = changed[0]
    return {"returned": {"value": plain(result)}}


def give_up(*_: object) -> NoReturn:
    raise LeftOut(f"a call that takes over {PATIENCE_SECONDS} seconds")


def case(task: Task, number: int, folder: Path) -> dict[str, Any]:
    """Make one call. Arguments that are no literals go into a function that makes the call."""
    call, code, name = task.calls[number], task.code + "\n", task.function
    arguments, path = literals(call), folder / task.name / "case.py"
    if arguments is None:
        call.func = ast.Name(name)
        code += f"\n\ndef whole_call():\n    return {ast.unparse(call)}\n"
        name, arguments, path = "whole_call", [], folder / f"{task.name}_{number}" / "case.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(code, encoding="utf-8")
    signal.alarm(PATIENCE_SECONDS)
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            truth = outcome(code, name, arguments)
    except LeftOut as reason:
        return {"left_out": str(reason)}
    finally:
        signal.alarm(0)
    return {"call": {"function": f"{path}::{name}", "arguments": arguments, "outcome": truth}}


def main(suite: str, data: str, folder: str) -> None:
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGALRM, give_up)
    for task in tasks(suite, Path(data)):
        if not task.calls:
            print(json.dumps({"left_out": "a file whose inputs cannot be read"}))
        for number in range(len(task.calls)):
            print(json.dumps(case(task, number, Path(folder))))


if __name__ == "__main__":
    main(*sys.argv[1:])
