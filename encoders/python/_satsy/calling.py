"""Calls whose arguments are counted only as the program runs."""

from typing import Any

from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import as_tuple, extend
from _satsy.unpacking import entries

POSITIONAL_ONLY = 0
ORDINARY = 1
VARIADIC = 2
KEYWORD_ONLY = 3
KEYWORDS = 4

Keywords = dict[str, Any] | None


def prepended(first: Any, rest: list[Any]) -> list[Any]:
    arguments = [first]
    extend(arguments, rest)
    return arguments


def with_keywords(gathered: Keywords, mapping: Any) -> Keywords:
    """Add what `**mapping` passes. There is no dictionary until there is a keyword."""
    if native.has_class(mapping, dict) and not mapping:
        return gathered
    for name, value in entries(mapping):
        if gathered is None:
            gathered = {}
        if not isinstance(name, str) or name in gathered:
            raise TypeError
        gathered[name] = value
    return gathered


def bind(
    positional: list[Any],
    keywords: Keywords,
    names: tuple[str, ...],
    kinds: tuple[int, ...],
    optional: tuple[bool, ...],
    defaults: tuple[Any, ...],
) -> list[Any]:
    """Give the value of each parameter."""
    unused = None if keywords is None else dict(keywords)
    values: list[Any] = []
    taken = 0
    while (at := native.count(values)) < native.count(kinds):
        kind = native.item(kinds, at)
        if kind == VARIADIC:
            value: Any = as_tuple(positional[taken:] if taken else positional)
            taken = native.count(positional)
        elif kind == KEYWORDS:
            value, unused = {} if unused is None else unused, None
        else:
            value = MISSING
            if unused is not None and kind != POSITIONAL_ONLY:
                value = _take(unused, names[at])
            if kind <= ORDINARY and taken < native.count(positional):
                if value is not MISSING:
                    raise TypeError
                value = native.item(positional, taken)
                taken += 1
            elif value is MISSING:
                if not native.item(optional, at):
                    raise TypeError
                value = native.item(defaults, at)
        native.push(values, value)
    if taken < native.count(positional) or unused:
        raise TypeError
    return values


def _take(keywords: dict[str, Any], name: str) -> Any:
    return keywords.pop(name) if name in keywords else MISSING
