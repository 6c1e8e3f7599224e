"""`Sequence` and `MutableSequence`, with the methods that they give a subclass."""

from abc import abstractmethod
from array import array
from collections import deque
from typing import Any

from _library.interfaces import Collection, Reversible
from _satsy import native
from _satsy.protocol import matches


class Sequence(Reversible, Collection):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, (str, tuple, range, bytes)) or MutableSequence._admits(value)

    @abstractmethod
    def __getitem__(self, index: Any) -> Any:
        raise IndexError()

    def _between(self, start: int, stop: int | None) -> Any:
        while stop is None or start < stop:
            try:
                item = self[start]
            except IndexError:
                return
            yield item
            start += 1

    def __iter__(self) -> Any:
        return self._between(0, None)

    def __reversed__(self) -> Any:
        for place in range(len(self) - 1, -1, -1):
            yield self[place]

    def __contains__(self, value: Any) -> bool:
        return any(matches(item, value) for item in self)

    def count(self, value: Any) -> int:
        return len([item for item in self if matches(item, value)])

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        start = max(start + len(self), 0) if start < 0 else start
        stop = stop + len(self) if stop is not None and stop < 0 else stop
        for place, item in enumerate(self._between(start, stop), start):
            if matches(item, value):
                return place
        raise ValueError()


class MutableSequence(Sequence):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        if isinstance(value, list) or not native.has_special(value, "insert"):
            return isinstance(value, list)
        return isinstance(value, (bytearray, deque, array))

    @abstractmethod
    def __setitem__(self, index: Any, value: Any) -> None:
        raise IndexError()

    @abstractmethod
    def __delitem__(self, index: Any) -> None:
        raise IndexError()

    @abstractmethod
    def insert(self, index: int, value: Any) -> None:
        raise IndexError()

    def append(self, value: Any) -> None:
        self.insert(len(self), value)

    def extend(self, values: Any) -> None:
        for value in list(values) if native.same(self, values) else values:
            self.append(value)

    def __iadd__(self, values: Any) -> Any:
        self.extend(values)
        return self

    def pop(self, index: int = -1) -> Any:
        item = self[index]
        del self[index]
        return item

    def remove(self, value: Any) -> None:
        del self[self.index(value)]

    def clear(self) -> None:
        while True:
            try:
                self.pop()
            except IndexError:
                return

    def reverse(self) -> None:
        first, last = 0, len(self) - 1
        while first < last:
            self[first], self[last] = self[last], self[first]
            first, last = first + 1, last - 1
