"""Takes the subject of a `match` apart. Each gives cells for the inner patterns, or `MISSING`."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from _satsy import native
from _satsy.native import MISSING
from _satsy.unpacking import around, exactly


def sequence(subject: Any, count: int, star: int | None) -> Any:
    if not isinstance(subject, (list, tuple)):
        if isinstance(subject, (str, bytes, bytearray)) or not isinstance(subject, Sequence):
            return MISSING
    if not _is_standard(subject):
        native.refuse("a pattern for a sequence with methods of its own")
    if star is None:
        return exactly(subject, count) if len(subject) == count else MISSING
    return around(subject, count, star) if len(subject) >= count - 1 else MISSING


def _is_standard(subject: Any) -> bool:
    """Whether nothing can tell which items CPython reads, and how."""
    if isinstance(subject, tuple):
        return (
            native.inherits(subject, "__iter__", tuple)
            and native.inherits(subject, "__getitem__", tuple)
            and native.inherits(subject, "__len__", tuple)
        )
    return type(subject) is list or type(subject) is range or type(subject) is deque


def mapping(subject: Any, keys: tuple[Any, ...]) -> Any:
    if not isinstance(subject, Mapping) or len(subject) < len(keys):
        return MISSING
    absent = object()
    values = []
    for key in keys:
        values.append(subject.get(key, absent))
        if values[-1] is absent:
            return MISSING
    return values


def others(subject: Any, keys: tuple[Any, ...]) -> dict[Any, Any]:
    rest = {**subject}
    for key in keys:
        del rest[key]
    return rest


def instance(subject: Any, cls: Any, positional: int, names: tuple[str, ...]) -> Any:
    if not isinstance(cls, type):
        raise TypeError
    if not isinstance(subject, cls):
        return MISSING
    if positional == 0:
        return _attributes(subject, names, [])
    if cls in (bool, bytearray, bytes, dict, float, frozenset, int, list, set, str, tuple):
        if positional > 1:
            raise TypeError
        return _attributes(subject, names, [subject])
    ordered = cls.__match_args__[:positional]  # type: ignore[attr-defined]
    if len(ordered) < positional or len({*ordered, *names}) < positional + len(names):
        raise TypeError
    return _attributes(subject, ordered + names, [])


def _attributes(subject: Any, names: tuple[str, ...], values: list[Any]) -> Any:
    try:
        return values + [getattr(subject, name) for name in names]
    except AttributeError:
        return MISSING
