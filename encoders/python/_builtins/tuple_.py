"""The methods of `tuple`."""

from collections.abc import Iterable
from typing import Any

from _builtins import cells
from _builtins.arguments import LARGEST_SIZE, is_index
from _builtins.hashing import hash_items, reveal
from _builtins.slices import position, settle, slice
from _satsy import native, protocol

__unmodelled__ = "__class_getitem__ __getnewargs__"


class tuple_iterator(cells.CellIterator):
    __slots__ = ()
    __unmodelled__ = ""


def __new__(cls: type[tuple[Any, ...]], iterable: Iterable[Any] = (), /) -> Any:
    if cls is tuple and native.has_class(iterable, tuple):
        return iterable
    made = native.allocate(cls)
    protocol.extend(made, iterable)
    return made


def __len__(self: tuple[Any, ...], /) -> int:
    return native.count(self)


def __iter__(self: tuple[Any, ...], /) -> tuple_iterator:
    return tuple_iterator(self)


def __contains__(self: tuple[Any, ...], value: object, /) -> bool:
    return cells.find_item(self, value, 0) >= 0


def __hash__(self: tuple[Any, ...], /) -> int:
    return reveal(hash_items(self), self)


def __repr__(self: tuple[Any, ...], /) -> str:
    return "(" + cells.show_items(self) + (",)" if native.count(self) == 1 else ")")


def __getitem__(self: tuple[Any, ...], index: Any, /) -> Any:
    if native.has_class(index, int) and native.both(index >= 0, index < native.count(self)):
        return native.item(self, index)
    if isinstance(index, slice):
        return cells.append_slice(native.allocate(tuple), self, index)
    if is_index(index):
        at = position(index, native.count(self), "tuple index out of range")
        return native.item(self, settle(at))
    raise TypeError(f"tuple indices must be integers or slices, not {protocol.type_name(index)}")


def _copy(items: tuple[Any, ...]) -> Any:
    return cells.append_all(native.allocate(tuple), items)


def __add__(self: tuple[Any, ...], other: object, /) -> Any:
    return cells.append_all(_copy(self), other) if isinstance(other, tuple) else NotImplemented


def __mul__(self: tuple[Any, ...], times: int, /) -> Any:
    return cells.repeat_in_place(_copy(self), times) if is_index(times) else NotImplemented


def __rmul__(self: tuple[Any, ...], times: int, /) -> Any:
    return __mul__(self, times)


def __eq__(self: tuple[Any, ...], other: object, /) -> Any:
    return cells.are_equal(self, other) if isinstance(other, tuple) else NotImplemented


def __ne__(self: tuple[Any, ...], other: object, /) -> Any:
    return not cells.are_equal(self, other) if isinstance(other, tuple) else NotImplemented


def __lt__(self: tuple[Any, ...], other: object, /) -> Any:
    if not isinstance(other, tuple):
        return NotImplemented
    left, right = cells.deciders(self, other)
    return left < right


def __le__(self: tuple[Any, ...], other: object, /) -> Any:
    if not isinstance(other, tuple):
        return NotImplemented
    left, right = cells.deciders(self, other)
    return left <= right


def __gt__(self: tuple[Any, ...], other: object, /) -> Any:
    if not isinstance(other, tuple):
        return NotImplemented
    left, right = cells.deciders(self, other)
    return left > right


def __ge__(self: tuple[Any, ...], other: object, /) -> Any:
    if not isinstance(other, tuple):
        return NotImplemented
    left, right = cells.deciders(self, other)
    return left >= right


def count(self: tuple[Any, ...], value: Any, /) -> int:
    return cells.count_item(self, value)


def index(self: tuple[Any, ...], value: Any, start: int = 0, stop: int = LARGEST_SIZE, /) -> int:
    at = cells.find_between(self, value, start, stop)
    if at < 0:
        raise ValueError("tuple.index(x): x not in tuple")
    return at
