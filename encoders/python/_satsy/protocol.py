"""Iteration, identity and conversions that the language and the models share."""

from typing import Any, NoReturn

from _satsy import native
from _satsy.native import MISSING


class Iterator:
    """An iterator that need not raise anything at its end."""

    __slots__ = ()
    __unmodelled__ = ""

    def _step(self) -> Any:
        """Give the next item, or `MISSING`."""
        raise NotImplementedError

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        item = self._step()
        if item is MISSING:
            raise StopIteration()
        return item


class iterator(Iterator):
    """Goes through something that has only `__getitem__`."""

    __slots__ = ("_source", "_index")
    __unmodelled__ = "__length_hint__"

    def __init__(self, source: Any) -> None:
        self._source = source
        self._index = 0

    def _step(self) -> Any:
        if self._source is MISSING:
            return MISSING
        try:
            item = self._source[self._index]
        except (IndexError, StopIteration):
            self._source = MISSING
            return MISSING
        self._index += 1
        return item


def iterate(iterable: Any) -> Any:
    return native.iterate(iterable)


def by_index(source: Any) -> iterator:
    return iterator(source)


def not_iterable(value: Any) -> NoReturn:
    raise TypeError


def search(iterable: Any, wanted: Any) -> bool:
    source = native.iterate(iterable)
    while (item := native.step(source)) is not MISSING:
        if matches(item, wanted):
            return True
    return False


def extend(cells: Any, iterable: Any) -> None:
    if native.has_class(iterable, list) or native.has_class(iterable, tuple):
        start, count = native.count(cells), native.count(iterable)
        native.resize(cells, start + count)
        native.copy_items(iterable, 0, cells, start, count)
        return
    for item in iterable:
        native.push(cells, item)


def items_of(iterable: Any) -> list[Any]:
    items: list[Any] = []
    extend(items, iterable)
    return items


def as_tuple(cells: Any) -> tuple[Any, ...]:
    made, count = native.allocate(tuple), native.count(cells)
    native.resize(made, count)
    native.copy_items(cells, 0, made, 0, count)
    return made


def type_name(value: Any) -> str:
    return type(value).__name__


def as_index(value: Any) -> int:
    if native.has_class(value, int):
        return value  # type: ignore[no-any-return]
    if native.has_class(value, bool):
        return native.select(value, 1, 0)
    index = native.special(value, "__index__")
    if index is MISSING:
        raise TypeError(f"'{type_name(value)}' object cannot be interpreted as an integer")
    if not isinstance(index, int):
        raise TypeError
    return as_index(index)


def checked_truth(result: Any) -> bool:
    if not isinstance(result, bool):
        raise TypeError
    return result


def checked_length(result: Any) -> int:
    length = as_index(result)
    if length < 0:
        raise ValueError("__len__() should return >= 0")
    if length > 0x7FFF_FFFF_FFFF_FFFF:
        raise OverflowError
    return length


def checked_iterator(result: Any) -> Any:
    if not native.has_special(result, "__next__"):
        raise TypeError
    return result


def identical(left: Any, right: Any) -> bool:
    """`is`. Whether equal values that cannot change are one object is mostly CPython's choice."""
    if native.has_class(left, int):
        return native.has_class(right, int) and left == right and _is_shared(left)
    if native.same(left, right):
        return True
    return _could_be_shared(left, right) and native.choose()


def _is_shared(number: int) -> bool:
    return -5 <= number <= 256 or native.choose()


def _could_be_shared(left: Any, right: Any) -> bool:
    if not native.same(type(left), type(right)):
        return False
    if native.has_class(left, tuple):
        return len(left) == len(right) and all(map(identical, left, right))
    if native.has_class(left, str) or native.has_class(left, float):
        return False
    return type_name(left) in ("bytes", "complex", "frozenset") and left == right


def matches(left: Any, right: Any) -> bool:
    """Whether two items are identical or equal, which is how containers compare them."""
    if native.has_class(left, int) or native.has_class(left, str) or native.has_class(left, bool):
        return True if left == right else False
    if native.has_class(left, float):
        if left == right:
            return True
        return (
            left != left and native.has_class(right, float) and right != right and native.choose()
        )
    return True if native.same(left, right) or left == right else False
