"""The `bisect` module."""

from collections.abc import Callable, Sequence
from typing import Any

from _library.sizes import as_size
from _satsy import native
from _satsy.native import refuse

_Key = Callable[[Any], Any] | None


def _bounds(a: Sequence[Any], lo: int, hi: int | None) -> tuple[int, int]:
    if hi is not None and not native.has_special(hi, "__index__"):
        raise TypeError
    lo, hi = as_size(lo), -1 if hi is None else as_size(hi)
    if lo < 0:
        raise ValueError("lo must be non-negative")
    if isinstance(a, dict):
        refuse("a binary search in a mapping")
    return lo, len(a) if hi == -1 else hi


def bisect_left(
    a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None
) -> int:
    """Where an item belongs in a sorted list, before any equal ones."""
    lo, hi = _bounds(a, lo, hi)
    while lo < hi:
        middle = (lo + hi) // 2
        if (a[middle] if key is None else key(a[middle])) < x:
            lo = middle + 1
        else:
            hi = middle
    return lo


def bisect_right(
    a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None
) -> int:
    """Where an item belongs in a sorted list, after any equal ones."""
    lo, hi = _bounds(a, lo, hi)
    while lo < hi:
        middle = (lo + hi) // 2
        if x < (a[middle] if key is None else key(a[middle])):
            hi = middle
        else:
            lo = middle + 1
    return lo


def insort_left(
    a: list[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None
) -> None:
    place = bisect_left(a, x if key is None else key(x), lo, hi, key=key)
    a.insert(place, x)


def insort_right(
    a: list[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None
) -> None:
    """Inserts an item into a sorted list, which stays sorted."""
    place = bisect_right(a, x if key is None else key(x), lo, hi, key=key)
    a.insert(place, x)


bisect = bisect_right
insort = insort_right
