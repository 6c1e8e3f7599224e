"""Finds out what a library function takes, from what it declares and by trying small values."""

from __future__ import annotations

import inspect
import itertools
import re
from collections.abc import Callable, Iterator
from inspect import Parameter
from typing import Any, NamedTuple

Function = Callable[..., Any]

# A value of each kind, and for functions that parse, texts in the forms that they may want.
_SAMPLES: dict[str, Any] = {
    "str": "12",
    "bytes": b"abcd",
    "int": 3,
    "float": 0.5,
    "list": [1, 2, 4],
    "list[str]": ["ab", "b"],
    "dict": {"a": "b"},
}
_FORMATTED = ("a", "2020-01-02", "12:30", "10.0.0.1", "0" * 32, "utf-8", "md5", "%d", 200)
_MOST_MIXED = 3


class Trial(NamedTuple):
    kinds: tuple[str, ...]
    # Empty if the call raised.
    results: tuple[Any, ...]


def parameters_of(function: Function) -> list[Parameter] | None:
    """None if neither it nor its docstring says."""
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return _documented(function.__name__, function.__doc__ or "")


def _documented(name: str, docstring: str) -> list[Parameter] | None:
    """Reads such lines as `log(x, [base=math.e])`."""
    usage = re.search(rf"^{name}\(([\w\s,=.*\[\]]+)\)", docstring, re.MULTILINE)
    if usage is None:
        return None
    parameters: list[Parameter] = []
    for word in re.finditer(r"([\w*]+)(=[\w.]+)?", usage[1]):
        if word[1].startswith("*") or ("..." in usage[1] and word[1].endswith("1")):
            return [*parameters, Parameter("values", Parameter.VAR_POSITIONAL)]
        is_optional = word[2] or "[" in usage[1][: word.start()]
        default = ... if is_optional else Parameter.empty
        kind = Parameter.POSITIONAL_OR_KEYWORD if word[2] else Parameter.POSITIONAL_ONLY
        parameters.append(Parameter(word[1], kind, default=default))
    return parameters


def guessed_parameters(function: Function) -> list[Parameter]:
    """As many as the shortest call that it accepts has."""
    count = next((count for count in range(_MOST_MIXED + 1) if trials(function, count)), 0)
    names = ["value", "other", "third"][:count]
    return [Parameter(name, Parameter.POSITIONAL_ONLY) for name in names]


def trials(function: Function, count: int) -> list[Trial]:
    """Where some gave a result, what only raised counts for nothing, unless it is all floats."""
    tried = [_trial(function, kinds) for kinds in _kinds(count)]
    accepted = [trial for trial in tried if trial is not None]
    if not any(trial.results for trial in accepted):
        return accepted
    return [trial for trial in accepted if trial.results or set(trial.kinds) == {"float"}]


def _kinds(count: int) -> Iterator[tuple[str, ...]]:
    if count <= _MOST_MIXED:
        return itertools.product(_SAMPLES, repeat=count)
    return ((kind,) * count for kind in _SAMPLES)


def _trial(function: Function, kinds: tuple[str, ...]) -> Trial | None:
    """None if every call raised as for an argument of the wrong type."""
    trial = None
    for arguments in _arguments(kinds):
        try:
            return Trial(kinds, (_begun(function(*arguments)),))
        except (TypeError, AttributeError):
            continue
        except Exception:
            trial = Trial(kinds, ())
    return trial


def meant_kinds(tried: list[Trial]) -> list[str]:
    """For each argument, the kinds that are meant. Empty where anything will do."""
    columns = [set(column) for column in zip(*(trial.kinds for trial in tried))]
    return [_annotation(kinds) if len(kinds) < len(_SAMPLES) else "" for kinds in columns]


def _annotation(kinds: set[str]) -> str:
    """What takes a list takes anything that iterates, but is not meant for it."""
    incidental = {"bytes", "dict", "list[str]"} if "list" in kinds else set()
    incidental |= {"dict"} if "list[str]" in kinds else set()
    return " | ".join(kind for kind in _SAMPLES if kind in kinds - incidental)


def _arguments(kinds: tuple[str, ...]) -> Iterator[list[Any]]:
    yield [_SAMPLES[kind] for kind in kinds]
    for value in _FORMATTED:
        if type(value).__name__ in kinds:
            yield [value if kind == type(value).__name__ else _SAMPLES[kind] for kind in kinds]


def _begun(result: Any) -> Any:
    """A generator looks at its arguments only when it is drawn from."""
    return iter(list(itertools.islice(result, 3))) if isinstance(result, Iterator) else result
