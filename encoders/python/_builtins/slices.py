"""`slice`, and how positions in a sequence are read. Unknown bounds do not split the path."""

from typing import Any

from _builtins.arguments import LARGEST_SIZE, is_index
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import as_index


class slice:
    __slots__ = ("start", "stop", "step")
    __unmodelled__ = "__lt__ __le__ __gt__ __ge__ __reduce__"
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, first: Any, stop: Any = MISSING, step: Any = None, /) -> None:
        self.start = None if stop is MISSING else first
        self.stop = first if stop is MISSING else stop
        self.step = step

    def indices(self, length: int, /) -> tuple[int, int, int]:
        length = as_index(length)
        if length < 0:
            raise ValueError("length should not be negative")
        return self._bounds(length)

    def _bounds(self, length: int) -> tuple[int, int, int]:
        step = 1 if self.step is None else _as_bound(self.step)
        if step > 0:
            start = 0 if self.start is None else clamp(self.start, length)
            return start, length if self.stop is None else clamp(self.stop, length), step
        if step == 0:
            raise ValueError("slice step cannot be zero")
        start = length - 1 if self.start is None else _clamp_back(self.start, length)
        return start, -1 if self.stop is None else _clamp_back(self.stop, length), step

    def __eq__(self, other: object, /) -> Any:
        if not isinstance(other, slice):
            return NotImplemented
        return (self.start, self.stop, self.step) == (other.start, other.stop, other.step)

    def __repr__(self) -> str:
        return f"slice({self.start!r}, {self.stop!r}, {self.step!r})"


def _as_bound(bound: Any) -> int:
    if not is_index(bound):
        raise TypeError("slice indices must be integers or None or have an __index__ method")
    return as_index(bound)


def from_start(bound: Any, length: int) -> int:
    """A bound that may count from the end, as one that is not negative."""
    at: int = bound if native.has_class(bound, int) else _as_bound(bound)
    return native.select(at < 0, native.select(at + length < 0, 0, at + length), at)


def clamp(bound: Any, length: int) -> int:
    """A bound as a position from 0 to the length."""
    at = from_start(bound, length)
    return native.select(at > length, length, at)


def _clamp_back(bound: Any, length: int) -> int:
    at = _as_bound(bound)
    at = native.select(at < 0, at + length, at)
    return native.select(at < 0, -1, native.select(at >= length, length - 1, at))


def settle(at: int) -> int:
    """A position that is not negative, on a path of its own for each value that it can have."""
    if native.is_known(at):
        return at
    known = 0
    while known != at:
        known += 1
    return known


def count_steps(start: int, stop: int, step: int) -> int:
    count = (stop - start + step - (1 if step > 0 else -1)) // step
    return native.select(count < 0, 0, count)


def position(index: Any, length: int, complaint: str) -> int:
    """The place of an item, or else an IndexError with the complaint."""
    at: int = index if native.has_class(index, int) else as_index(index)
    if native.both(at >= 0 - length, at < length):
        return native.select(at < 0, at + length, at)
    if native.is_known(at) and not -LARGEST_SIZE - 1 <= at <= LARGEST_SIZE:
        raise IndexError
    raise IndexError(complaint)
