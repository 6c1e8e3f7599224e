"""The methods of `list`."""

from collections.abc import Callable, Iterable
from typing import Any

from _builtins import cells
from _builtins.arguments import LARGEST_SIZE, as_flag, as_size, is_index
from _builtins.slices import clamp, count_steps, position, settle, slice
from _builtins.sorting import sort_items
from _satsy import native, protocol
from _satsy.native import MISSING

__unmodelled__ = "__class_getitem__ __sizeof__"
__hash__ = None

_UNASSIGNABLE = "list assignment index out of range"


class list_iterator(cells.CellIterator):
    __slots__ = ()
    __unmodelled__ = ""


class list_reverseiterator(protocol.Iterator):
    __slots__ = ("_items", "_at")
    __unmodelled__ = "__length_hint__ __reduce__ __setstate__"

    def __init__(self, items: list[Any]) -> None:
        self._items = items
        self._at = native.count(items)

    def _step(self) -> Any:
        if 0 < self._at <= native.count(self._items):
            self._at -= 1
            return native.item(self._items, self._at)
        self._at = 0
        return MISSING


def __new__(cls: type[list[Any]], /, *arguments: object, **keywords: object) -> list[Any]:
    return native.allocate(cls)


def __init__(self: list[Any], iterable: Iterable[Any] = MISSING, /) -> None:
    """The items as a list."""
    native.resize(self, 0)
    if iterable is not MISSING:
        extend(self, iterable)


def __len__(self: list[Any], /) -> int:
    return native.count(self)


def __iter__(self: list[Any], /) -> list_iterator:
    return list_iterator(self)


def __reversed__(self: list[Any], /) -> list_reverseiterator:
    return list_reverseiterator(self)


def __contains__(self: list[Any], value: object, /) -> bool:
    return cells.find_item(self, value, 0) >= 0


def __repr__(self: list[Any], /) -> str:
    return "[" + cells.show_items(self) + "]"


def _position(items: list[Any], index: Any, complaint: str) -> int:
    if not (native.has_class(index, int) or is_index(index)):
        raise TypeError(f"list indices must be integers or slices, not {protocol.type_name(index)}")
    return settle(position(index, native.count(items), complaint))


def __getitem__(self: list[Any], index: Any, /) -> Any:
    if native.has_class(index, int) and native.both(index >= 0, index < native.count(self)):
        return native.item(self, index)
    if isinstance(index, slice):
        return cells.append_slice([], self, index)
    return native.item(self, _position(self, index, "list index out of range"))


def __setitem__(self: list[Any], index: Any, value: Any, /) -> None:
    if native.has_class(index, int) and native.both(index >= 0, index < native.count(self)):
        native.set_item(self, index, value)
    elif isinstance(index, slice):
        _assign_slice(self, index, value)
    else:
        native.set_item(self, _position(self, index, _UNASSIGNABLE), value)


def _assign_slice(items: list[Any], part: slice, iterable: Iterable[Any]) -> None:
    start, stop, step = part._bounds(native.count(items))
    try:
        iterator = protocol.iterate(iterable)
    except TypeError:
        raise TypeError
    new = protocol.items_of(iterator)
    if step == 1:
        _splice(items, start, stop if stop > start else start, new)
        return
    if native.count(new) != count_steps(start, stop, step):
        raise ValueError
    for item in new:
        native.set_item(items, settle(start), item)
        start += step


def _splice(items: list[Any], start: int, stop: int, new: object) -> None:
    start, stop = settle(start), settle(stop)
    moved = native.count(items) - stop
    end = start + native.count(new)
    if end > stop:
        native.resize(items, end + moved)
    native.copy_items(items, stop, items, end, moved)
    native.copy_items(new, 0, items, start, native.count(new))
    native.resize(items, end + moved)


def __delitem__(self: list[Any], index: Any, /) -> None:
    if not isinstance(index, slice):
        _take(self, _position(self, index, _UNASSIGNABLE))
        return
    start, stop, step = index._bounds(native.count(self))
    if step == 1:
        _splice(self, start, stop if stop > start else start, ())
        return
    doomed = range(start, stop, step)
    kept = [native.item(self, at) for at in range(native.count(self)) if at not in doomed]
    _splice(self, 0, native.count(self), kept)


def _take(items: list[Any], at: int) -> Any:
    item = native.item(items, at)
    last = native.count(items) - 1
    native.copy_items(items, at + 1, items, at, last - at)
    native.resize(items, last)
    return item


def __add__(self: list[Any], other: object, /) -> Any:
    if not isinstance(other, list):
        return NotImplemented
    return cells.append_all(copy(self), other)


def __iadd__(self: list[Any], other: Iterable[Any], /) -> list[Any]:
    extend(self, other)
    return self


def __mul__(self: list[Any], times: int, /) -> Any:
    return cells.repeat_in_place(copy(self), times) if is_index(times) else NotImplemented


def __rmul__(self: list[Any], times: int, /) -> Any:
    return __mul__(self, times)


def __imul__(self: list[Any], times: int, /) -> Any:
    return cells.repeat_in_place(self, times) if is_index(times) else NotImplemented


def __eq__(self: list[Any], other: object, /) -> Any:
    return cells.are_equal(self, other) if isinstance(other, list) else NotImplemented


def __ne__(self: list[Any], other: object, /) -> Any:
    return not cells.are_equal(self, other) if isinstance(other, list) else NotImplemented


def __lt__(self: list[Any], other: object, /) -> Any:
    if not isinstance(other, list):
        return NotImplemented
    left, right = cells.deciders(self, other)
    return left < right


def __le__(self: list[Any], other: object, /) -> Any:
    if not isinstance(other, list):
        return NotImplemented
    left, right = cells.deciders(self, other)
    return left <= right


def __gt__(self: list[Any], other: object, /) -> Any:
    if not isinstance(other, list):
        return NotImplemented
    left, right = cells.deciders(self, other)
    return left > right


def __ge__(self: list[Any], other: object, /) -> Any:
    if not isinstance(other, list):
        return NotImplemented
    left, right = cells.deciders(self, other)
    return left >= right


def append(self: list[Any], item: object, /) -> None:
    native.push(self, item)


def extend(self: list[Any], iterable: Iterable[Any], /) -> None:
    is_plain = native.has_class(iterable, list) or native.has_class(iterable, tuple)
    if is_plain or native.same(self, iterable):
        cells.append_all(self, iterable)
    else:
        protocol.extend(self, iterable)


def insert(self: list[Any], index: int, item: object, /) -> None:
    length = native.count(self)
    at = settle(clamp(as_size(index), length))
    native.push(self, None)
    native.copy_items(self, at, self, at + 1, length - at)
    native.set_item(self, at, item)


def pop(self: list[Any], index: int = MISSING, /) -> Any:
    last = native.count(self) - 1
    at = last if index is MISSING else as_size(index)
    if last < 0:
        raise IndexError("pop from empty list")
    return _take(self, last if at == last else _position(self, at, "pop index out of range"))


def remove(self: list[Any], value: object, /) -> None:
    at = cells.find_item(self, value, 0)
    if at < 0:
        raise ValueError("list.remove(x): x not in list")
    _take(self, at)


def clear(self: list[Any], /) -> None:
    native.resize(self, 0)


def copy(self: list[Any], /) -> Any:
    return cells.append_all([], self)


def reverse(self: list[Any], /) -> None:
    """Reverses the list in place."""
    cells.reverse_part(self, 0, native.count(self))


def count(self: list[Any], value: Any, /) -> int:
    """How many items equal the value."""
    return cells.count_item(self, value)


def index(self: list[Any], value: Any, start: int = 0, stop: int = LARGEST_SIZE, /) -> int:
    """The position of the first item that equals the value."""
    at = cells.find_between(self, value, start, stop)
    if at >= 0:
        return at
    if isinstance(value, int | str) and native.is_known(value):
        raise ValueError(f"{value!r} is not in list")
    raise ValueError


def sort(
    self: list[Any], /, *, key: Callable[[Any], Any] | None = None, reverse: bool = False
) -> None:
    """Sorts the list in place."""
    reverse = as_flag(reverse)
    items = copy(self)
    # Keys and comparisons see an empty list, as they do in CPython.
    native.resize(self, 0)
    try:
        sort_items(items, items if key is None else [key(item) for item in items], reverse)
        if native.count(self) > 0:
            raise ValueError("list modified during sort")
    finally:
        _splice(self, 0, native.count(self), items)
