"""Helps to read a result as a plain value."""

from collections.abc import Iterable, Mapping
from typing import Any

from _satsy import native

LONGEST = 100_000


def entries(mapping: Mapping[Any, Any]) -> list[Any]:
    return [part for entry in mapping.items() for part in entry]


def items(iterable: Iterable[Any]) -> list[Any]:
    found: list[Any] = []
    for item in iterable:
        _add(found, item)
    return found


def drained(iterable: Iterable[Any]) -> tuple[list[Any], list[Any]]:
    """Give the items, with a list for each iterator among them, and then those lists alone.

    An iterator is drained before the next item is made, since they may share one source.
    """
    found: list[Any] = []
    iterators: list[Any] = []
    for item in iterable:
        if native.has_special(item, "__next__"):
            item = items(item)
            native.push(iterators, item)
        _add(found, item)
    return found, iterators


def _add(found: list[Any], item: object) -> None:
    if native.count(found) == LONGEST:
        native.refuse("an iterator that may never end")
    native.push(found, item)


def message(exception: BaseException) -> str:
    return str(exception)
