"""Writes the pure parts of the installed standard library as stub modules, for satsy to index.

A function that makes an object is written as a class, since that is how it is called.
"""

from __future__ import annotations

import importlib
import inspect
import re
import warnings
from collections.abc import Iterator
from inspect import Parameter
from types import ModuleType
from typing import Any

from catalogue import CATALOGUE, Entry, is_informative, is_pure
from replies import Early
from results import is_iterator, plain
from signatures import Function, Trial, guessed_parameters, meant_kinds, parameters_of, trials

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_LITERALS = (type(None), bool, int, float, str, bytes)


def standard_library() -> dict[str, str]:
    """Gives the source of each stub by its file's name."""
    files = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for entry in CATALOGUE:
            source = "\n".join(_module(entry))
            if source:
                files.update(_placed(entry.module.split("."), source))
    return files


def _placed(parts: list[str], source: str) -> dict[str, str]:
    packages = ["/".join(parts[:end]) + "/__init__.py" for end in range(1, len(parts))]
    return {**dict.fromkeys(packages, ""), "/".join(parts) + ".py": source + "\n"}


def _module(entry: Entry) -> Iterator[str]:
    try:
        module = importlib.import_module(entry.module)
    except ImportError:
        return
    makers = entry.makers.split()
    for name in _function_names(module, entry):
        if name not in makers and hasattr(module, name):
            yield from _function(name, getattr(module, name))
    for name in makers:
        if hasattr(module, name):
            yield from _class(name, getattr(module, name))


def _function_names(module: ModuleType, entry: Entry) -> list[str]:
    if entry.functions is not None:
        return entry.functions.split()
    names = sorted(getattr(module, "__all__", None) or _public(module))
    return [name for name in names if inspect.isroutine(getattr(module, name, None))]


def _public(owner: object) -> list[str]:
    return [name for name in dir(owner) if not name.startswith("_")]


def _examine(name: str, function: Function) -> tuple[list[Parameter], list[Trial]]:
    """Gives no trials for what is impure, which is never called."""
    parameters = parameters_of(function)
    if not is_pure(name, [parameter.name for parameter in parameters or []]):
        return [], []
    if parameters is None:
        parameters = guessed_parameters(function)
    required = sum(one.kind in _POSITIONAL and one.default is one.empty for one in parameters)
    # The first argument is usually given even where it has a default.
    may_take_one = required == 0 and any(one.kind <= one.VAR_POSITIONAL for one in parameters)
    return parameters, (may_take_one and trials(function, 1)) or trials(function, required)


def _function(
    name: str, function: Function, first: str = "", made: type | None = None
) -> Iterator[str]:
    """`first` is `self` or `cls` in a class, whose instances are of the class `made`."""
    parameters, tried = _examine(name, function)
    results = [result for trial in tried for result in trial.results]
    if tried and (not results or any(map(_is_worth_finding, results))):
        if first == "cls":
            yield "@classmethod"
        returns = _returns(results, made if first == "cls" else None)
        yield f"def {name}{_parameter_list(first, parameters, tried)}{returns}:"
        yield _body(name, function.__doc__)


def _class(name: str, maker: Function) -> Iterator[str]:
    parameters, tried = _examine(name, maker)
    examples = [result for trial in tried for result in trial.results]
    if not examples:
        return
    yield f"class {name}:"
    yield _body(name, maker.__doc__)
    yield f"    def __init__{_parameter_list('self', parameters, tried)}: ..."
    # An attribute that only holds an argument answers nothing.
    held = {one.name for one in parameters if not hasattr(type(examples[0]), one.name)}
    for member in filter(is_informative, sorted(set(_public(examples[0])) - held)):
        if not _is_borrowed(member, examples[0]):
            lines = _member(member, examples[0], inspect.isclass(maker))
            yield from ("    " + line for line in lines)


def _member(name: str, example: Any, is_class: bool) -> Iterator[str]:
    owner = type(example)
    declared = getattr(owner, name, None)
    if declared is None:
        yield from _property(name, example, None)
    elif not callable(declared) and hasattr(declared, "__get__"):
        yield from _property(name, example, declared.__doc__)
    elif inspect.isroutine(declared):
        method = getattr(example, name)
        is_on_class = getattr(method, "__self__", owner) is not example
        if is_class or not is_on_class:
            yield from _function(name, method, "cls" if is_on_class else "self", owner)


def _is_borrowed(name: str, example: Any) -> bool:
    """Whether it is only what any number, text or tuple can do."""
    bases = [base for base in (int, str, tuple) if isinstance(example, base)]
    return any(hasattr(base, name) for base in bases)


def _property(name: str, example: Any, docstring: str | None) -> Iterator[str]:
    try:
        value = getattr(example, name)
    except Exception:
        return
    if value is None or _is_worth_finding(value):
        yield "@property"
        yield f"def {name}(self):"
        yield _body(name, docstring)


def _is_worth_finding(result: Any) -> bool:
    try:
        return plain(result, lambda _: False) is not None
    except Early:
        return False


def _returns(results: list[Any], made: type | None) -> str:
    """Only what decides how a call is written: a sample says too little about other results."""
    if made is not None and made in map(type, results):
        return f" -> {made.__name__}"
    if results and all(type(result) is bytes for result in results):
        return " -> bytes"
    return " -> Iterator" if results and all(map(is_iterator, results)) else ""


def _parameter_list(first: str, parameters: list[Parameter], tried: list[Trial]) -> str:
    meant = meant_kinds(tried) + [""] * len(parameters)
    written = [_stubbed(one, annotation) for one, annotation in zip(parameters, meant)]
    if first:
        written.insert(0, Parameter(first, Parameter.POSITIONAL_ONLY))
    return str(inspect.Signature(written))


class _Source(str):
    """Appears in a signature without quotes."""

    def __repr__(self) -> str:
        return str(self)


def _stubbed(parameter: Parameter, annotation: str) -> Parameter:
    """A stub imports nothing, so only a literal can stay as a default."""
    default = parameter.default
    if default is not parameter.empty and type(default) not in _LITERALS:
        default = _Source("...")
    return parameter.replace(
        default=default, annotation=_Source(annotation) if annotation else parameter.empty
    )


def _body(name: str, docstring: str | None) -> str:
    """The first sentence of its docstring, after any line that only shows how it is called."""
    text = re.sub(rf"(?m)^\s*(\w+\.)?{name}\(.*", "", docstring or "")
    paragraph = " ".join(text.strip().split("\n\n")[0].split())
    sentence = re.split(r"(?<=\.) ", paragraph)[0]
    return f"    {sentence!r}" if sentence else "    ..."
