"""What lists and tuples share: work on their cells, whatever a subclass overrides."""

from typing import Any

from _builtins.arguments import as_size, is_index
from _builtins.slices import from_start, settle, slice
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import Iterator, matches


def append_part(target: Any, source: object, start: int, length: int) -> Any:
    end = native.count(target)
    native.resize(target, end + length)
    native.copy_items(source, start, target, end, length)
    return target


def append_all(target: Any, source: object) -> Any:
    return append_part(target, source, 0, native.count(source))


def append_slice(target: Any, source: object, part: slice) -> Any:
    at, stop, step = part._bounds(native.count(source))
    if step == 1:
        return append_part(target, source, settle(at), settle(stop - at)) if at < stop else target
    while at < stop if step > 0 else at > stop:
        native.push(target, native.item(source, settle(at)))
        at += step
    return target


def repeat_in_place(cells: Any, times: int) -> Any:
    times = as_size(times)
    filled = native.count(cells)
    total = filled * settle(times) if filled > 0 and times > 0 else 0
    native.resize(cells, total)
    while filled < total:
        length = filled if 2 * filled < total else total - filled
        native.copy_items(cells, 0, cells, filled, length)
        filled += length
    return cells


def reverse_part(cells: object, low: int, high: int) -> None:
    while low < high - 1:
        high -= 1
        held = native.item(cells, low)
        native.set_item(cells, low, native.item(cells, high))
        native.set_item(cells, high, held)
        low += 1


def find_item(cells: object, value: object, at: int) -> int:
    """The first position from this one on that holds the value, or -1."""
    is_int = native.has_class(value, int)
    is_text = native.has_class(value, str)
    while at < native.count(cells):
        item = native.item(cells, at)
        if (is_int and native.has_class(item, int)) or (is_text and native.has_class(item, str)):
            if native.equal(item, value):
                return at
        elif matches(item, value):
            return at
        at += 1
    return -1


def find_between(cells: object, value: object, start: int, stop: int) -> int:
    if not (is_index(start) and is_index(stop)):
        raise TypeError("slice indices must be integers or have an __index__ method")
    at = settle(from_start(start, native.count(cells)))
    stop = from_start(stop, native.count(cells))
    while at < native.count(cells) and at < stop:
        if matches(native.item(cells, at), value):
            return at
        at += 1
    return -1


def count_item(cells: object, value: object) -> int:
    count = 0
    at = find_item(cells, value, 0)
    while at >= 0:
        count += 1
        at = find_item(cells, value, at + 1)
    return count


def first_difference(left: object, right: object) -> int:
    """The first position at which the items differ, or -1 if one runs out before."""
    at = 0
    while at < native.count(left) and at < native.count(right):
        if not matches(native.item(left, at), native.item(right, at)):
            return at
        at += 1
    return -1


def are_equal(left: object, right: object) -> bool:
    return native.count(left) == native.count(right) and first_difference(left, right) < 0


def deciders(left: object, right: object) -> tuple[Any, Any]:
    """The two values whose order is that of the sequences."""
    at = first_difference(left, right)
    if at < 0:
        return native.count(left), native.count(right)
    return native.item(left, at), native.item(right, at)


def show_items(cells: object) -> str:
    shown: list[str] = []
    while native.count(shown) < native.count(cells):
        native.push(shown, repr(native.item(cells, native.count(shown))))
    return ", ".join(shown)


class CellIterator(Iterator):
    __slots__ = ("_cells", "_at")
    __unmodelled__ = "__length_hint__ __reduce__ __setstate__"

    def __init__(self, cells: object) -> None:
        self._cells = cells
        self._at = 0

    def _step(self) -> Any:
        at = self._at
        if at < native.count(self._cells):
            self._at = at + 1
            return native.item(self._cells, at)
        # It stays at its end even if the list grows.
        self._cells = ()
        return MISSING
