"""`collections.deque`, as a list with spare room at its front."""

from collections.abc import Iterable
from typing import Any

from _library.sizes import LARGEST_SIZE, as_size
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import Iterator, matches, type_name


class deque:
    __module__ = "collections"
    __slots__ = ("_cells", "_changes", "_head", "maxlen")
    __unmodelled__ = "__class_getitem__ __reduce__ __sizeof__"
    __hash__ = None  # type: ignore[assignment]

    _cells: list[Any]
    _changes: int
    _head: int
    maxlen: int | None

    def __new__(cls, /, *args: Any, **kwargs: Any) -> Any:
        made = native.allocate(cls)
        made._cells, made._head, made._changes, made.maxlen = [], 0, 0, None
        return made

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and not isinstance(maxlen, int):
            raise TypeError("an integer is required")
        if maxlen is not None and as_size(maxlen) < 0:
            raise ValueError("maxlen must be non-negative")
        self.maxlen = None if maxlen is None else as_size(maxlen)
        self._hold([])
        deque.extend(self, iterable)

    def _size(self) -> int:
        return native.count(self._cells) - self._head

    def _items(self) -> list[Any]:
        return self._cells[self._head :]

    def _hold(self, items: list[Any]) -> None:
        self._cells, self._head = items, 0
        self._changes += 1

    def _add_last(self, item: Any) -> None:
        native.push(self._cells, item)
        self._changes += 1
        if self.maxlen is not None and self._size() > self.maxlen:
            self._head += 1

    def _add_first(self, item: Any) -> None:
        if self._head == 0:
            self._head = self._size() + 4
            self._cells = [None] * self._head + self._cells
        self._head -= 1
        native.set_item(self._cells, self._head, item)
        self._changes += 1
        if self.maxlen is not None and self._size() > self.maxlen:
            native.resize(self._cells, self._head + self.maxlen)

    def append(self, item: Any, /) -> None:
        self._add_last(item)

    def appendleft(self, item: Any, /) -> None:
        self._add_first(item)

    def extend(self, iterable: Iterable[Any], /) -> None:
        for item in self._items() if native.same(self, iterable) else iterable:
            self._add_last(item)

    def extendleft(self, iterable: Iterable[Any], /) -> None:
        for item in self._items() if native.same(self, iterable) else iterable:
            self._add_first(item)

    def _begin_pop(self) -> None:
        if self._size() == 0:
            raise IndexError("pop from an empty deque")
        self._changes += 1

    def pop(self) -> Any:
        self._begin_pop()
        return self._cells.pop()

    def popleft(self) -> Any:
        self._begin_pop()
        self._head += 1
        return native.item(self._cells, self._head - 1)

    def clear(self) -> None:
        if self._size() > 0:
            self._hold([])

    def insert(self, index: int, item: Any, /) -> None:
        index, items = as_size(index), self._items()
        if self.maxlen == len(items):
            raise IndexError("deque already at its maximum size")
        items.insert(index, item)
        self._hold(items)

    def remove(self, value: Any, /) -> None:
        deque.__delitem__(self, deque.index(self, value))

    def rotate(self, n: int = 1, /) -> None:
        """Moves the last n items to the front, or the first ones to the back if n is negative."""
        n, size = as_size(n), self._size()
        if size > 1:
            items, cut = self._items(), -n % size
            self._hold(items[cut:] + items[:cut])

    def reverse(self) -> None:
        self._hold(self._items()[::-1])

    def count(self, value: Any, /) -> int:
        return self._items().count(value)

    def index(self, value: Any, start: int = 0, stop: int = LARGEST_SIZE, /) -> int:
        if start is None or stop is None:
            raise TypeError
        for place in range(self._size())[start:stop]:
            if matches(self._cells[self._head + place], value):
                return place
        raise ValueError(f"{value!r} is not in deque")

    def _place(self, index: Any) -> int:
        place: int = native.special(index, "__index__")
        if place is MISSING:
            raise TypeError(f"sequence index must be integer, not '{type_name(index)}'")
        if not -self._size() <= place < self._size():
            raise IndexError("deque index out of range") if abs(place) < 2**63 else IndexError
        return place + (self._head if place >= 0 else native.count(self._cells))

    def __getitem__(self, index: int, /) -> Any:
        return native.item(self._cells, self._place(index))

    def __setitem__(self, index: int, value: Any, /) -> None:
        native.set_item(self._cells, self._place(index), value)

    def __delitem__(self, index: int, /) -> None:
        del self._cells[self._place(index)]
        self._changes += 1

    def __len__(self) -> int:
        return self._size()

    def __contains__(self, value: Any, /) -> bool:
        return value in self._items()

    def __iter__(self) -> Any:
        return _deque_iterator(self)

    def __reversed__(self) -> Any:
        return _deque_reverse_iterator(self)

    def copy(self) -> Any:
        return type(self)(self) if self.maxlen is None else type(self)(self, self.maxlen)

    def __copy__(self) -> Any:
        return deque.copy(self)

    def __add__(self, other: Any, /) -> Any:
        if isinstance(other, deque):
            return deque.__iadd__(deque.copy(self), other)
        if native.has_special(other, "__radd__"):
            return NotImplemented
        raise TypeError(f'can only concatenate deque (not "{type_name(other)}") to deque')

    def __iadd__(self, other: Any, /) -> Any:
        deque.extend(self, other)
        return self

    def __mul__(self, times: int, /) -> Any:
        return deque.__imul__(deque.copy(self), times)

    def __rmul__(self, times: int, /) -> Any:
        return deque.__mul__(self, times)

    def __imul__(self, times: int, /) -> Any:
        items = self._items() * times
        self._hold(items if self.maxlen is None else items[max(len(items) - self.maxlen, 0) :])
        return self

    def __eq__(self, other: object, /) -> Any:
        return self._items() == other._items() if isinstance(other, deque) else NotImplemented

    def __lt__(self, other: object, /) -> Any:
        return self._items() < other._items() if isinstance(other, deque) else NotImplemented

    def __le__(self, other: object, /) -> Any:
        return self._items() <= other._items() if isinstance(other, deque) else NotImplemented

    def __gt__(self, other: object, /) -> Any:
        return self._items() > other._items() if isinstance(other, deque) else NotImplemented

    def __ge__(self, other: object, /) -> Any:
        return self._items() >= other._items() if isinstance(other, deque) else NotImplemented

    def __repr__(self) -> str:
        limit = "" if self.maxlen is None else f", maxlen={self.maxlen}"
        return f"{type(self).__name__}({list(self)}{limit})"


class _deque_iterator(Iterator):
    __module__ = "_collections"
    __slots__ = ("_changes", "_left", "_owner")
    __unmodelled__ = "__length_hint__"

    def __init__(self, owner: deque) -> None:
        self._owner = owner
        self._changes = owner._changes
        self._left = owner._size()

    def _count_down(self) -> bool:
        if self._owner._changes != self._changes:
            self._left = 0
            raise RuntimeError("deque mutated during iteration")
        if self._left == 0:
            return False
        self._left -= 1
        return True

    def _step(self) -> Any:
        return self._owner._cells[-1 - self._left] if self._count_down() else MISSING


class _deque_reverse_iterator(_deque_iterator):
    __module__ = "_collections"
    __slots__ = ()
    __unmodelled__ = ""

    def _step(self) -> Any:
        if self._left == 0 or not self._count_down():
            return MISSING
        return self._owner._cells[self._owner._head + self._left]
