"""`range`."""

from typing import Any

from _builtins.arguments import as_size, is_index
from _builtins.hashing import hash_items, reveal
from _builtins.slices import count_steps, slice
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import Iterator, as_index


class range_iterator(Iterator):
    __slots__ = ("_next", "_stop", "_stride")
    __unmodelled__ = "__length_hint__ __reduce__ __setstate__"

    def __init__(self, start: int, stop: int, stride: int) -> None:
        self._next = start
        self._stop = stop
        self._stride = stride

    def _step(self) -> Any:
        number = self._next
        if number < self._stop if self._stride > 0 else number > self._stop:
            self._next = number + self._stride
            return number
        return MISSING


class range:
    """The integers from a start to just before a stop, in steps."""

    __slots__ = ("start", "stop", "step")
    __unmodelled__ = "__reduce__"

    def __init__(self, start: int, stop: int = MISSING, step: int = 1, /) -> None:
        if stop is MISSING:
            start, stop = 0, start
        self.start = start if native.has_class(start, int) else as_index(start)
        self.stop = stop if native.has_class(stop, int) else as_index(stop)
        self.step = step if native.has_class(step, int) else as_index(step)
        if self.step == 0:
            raise ValueError("range() arg 3 must not be zero")

    def _length(self) -> int:
        return count_steps(self.start, self.stop, self.step)

    def _at(self, index: int) -> int:
        return self.start + index * self.step

    def __len__(self) -> int:
        return as_size(self._length())

    def __bool__(self) -> bool:
        return self._length() > 0

    def __iter__(self) -> range_iterator:
        return range_iterator(self.start, self.stop, self.step)

    def __reversed__(self) -> range_iterator:
        return range_iterator(self._at(self._length() - 1), self._at(-1), -self.step)

    def __getitem__(self, index: Any, /) -> Any:
        length = self._length()
        if isinstance(index, slice):
            start, stop, step = index._bounds(length)
            return range(self._at(start), self._at(stop), step * self.step)
        if not is_index(index):
            raise TypeError
        at = as_index(index)
        if not -length <= at < length:
            raise IndexError("range object index out of range")
        return self._at(at + length if at < 0 else at)

    def _find(self, value: Any) -> int:
        if isinstance(value, int):
            distance = value - self.start
            at = distance // self.step
            return at if 0 <= at < self._length() and distance % self.step == 0 else -1
        for at, number in enumerate(self):
            if number == value:
                return at
        return -1

    def __contains__(self, value: object, /) -> bool:
        return self._find(value) >= 0

    def index(self, value: Any, /) -> int:
        at = self._find(value)
        if at < 0:
            raise ValueError
        return at

    def count(self, value: Any, /) -> int:
        if isinstance(value, int):
            return int(value in self)
        return list(self).count(value)

    def _essence(self) -> tuple[int, int | None, int | None]:
        """The same for all ranges of the same numbers."""
        length = self._length()
        return length, self.start if length > 0 else None, self.step if length > 1 else None

    def __eq__(self, other: object, /) -> Any:
        return self._essence() == other._essence() if isinstance(other, range) else NotImplemented

    def _table_hash(self) -> int:
        return hash_items(self._essence())

    def __hash__(self) -> int:
        return reveal(self._table_hash(), self._essence())

    def __repr__(self) -> str:
        step = "" if self.step == 1 else f", {self.step}"
        return f"range({self.start}, {self.stop}{step})"
