"""The builtins that make iterators, or step through them."""

from collections.abc import Callable, Iterable
from typing import Any

from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import Iterator, as_index, iterate, matches, type_name


def iter(source: Any, sentinel: object = MISSING, /) -> Any:
    if sentinel is MISSING:
        return iterate(source)
    if not callable(source):
        raise TypeError("iter(v, w): v must be callable")
    return callable_iterator(source, sentinel)


def next(iterator: Any, default: object = MISSING, /) -> Any:
    if not native.has_special(iterator, "__next__"):
        raise TypeError(f"'{type_name(iterator)}' object is not an iterator")
    if default is MISSING:
        # Only `__next__` passes on the value that a generator returns.
        return native.special(iterator, "__next__")
    item = native.step(iterator)
    return default if item is MISSING else item


class callable_iterator(Iterator):
    __slots__ = ("_function", "_sentinel")
    __unmodelled__ = "__reduce__"

    def __init__(self, function: Callable[[], Any], sentinel: object) -> None:
        self._function: Callable[[], Any] | None = function
        self._sentinel = sentinel

    def _step(self) -> Any:
        if self._function is not None:
            item = _apply(self._function, [])
            if item is not MISSING and not matches(self._sentinel, item):
                return item
            self._function = None
        return MISSING


def _apply(function: Callable[..., Any], arguments: list[Any]) -> Any:
    """A StopIteration from the function ends the iterator that called it."""
    try:
        if native.count(arguments) == 1:
            return function(native.item(arguments, 0))
        return function(*arguments)
    except StopIteration:
        return MISSING


def _step_each(iterators: list[Any], items: Any) -> bool:
    """Adds an item of each iterator, and tells whether all had one."""
    while native.count(items) < native.count(iterators):
        item = native.step(native.item(iterators, native.count(items)))
        if item is MISSING:
            return False
        native.push(items, item)
    return native.count(items) > 0


class enumerate(Iterator):
    """Each item paired with its position."""

    __slots__ = ("_source", "_number")
    __unmodelled__ = "__class_getitem__ __reduce__"

    def __init__(self, iterable: Iterable[Any], start: int = 0) -> None:
        self._number = as_index(start)
        self._source = iterate(iterable)

    def _step(self) -> Any:
        item = native.step(self._source)
        if item is MISSING:
            return MISSING
        number = self._number
        self._number = number + 1
        return number, item


class zip(Iterator):
    """Pairs up the items of several sequences."""

    __slots__ = ("_sources", "_strict")
    __unmodelled__ = "__reduce__ __setstate__"

    def __init__(self, *iterables: Iterable[Any], strict: bool = False) -> None:
        self._strict = bool(strict)
        self._sources = [iterate(iterable) for iterable in iterables]

    def _step(self) -> Any:
        items = native.allocate(tuple)
        if _step_each(self._sources, items):
            return items
        if self._strict and (items or any(_has_more(other) for other in self._sources[1:])):
            raise ValueError
        return MISSING


def _has_more(iterator: object) -> bool:
    return native.step(iterator) is not MISSING


class map(Iterator):
    """The results of a function for the items."""

    __slots__ = ("_function", "_sources")
    __unmodelled__ = "__reduce__"

    def __init__(self, function: Callable[..., Any], first: Any, /, *others: Any) -> None:
        self._function = function
        self._sources = [iterate(first)]
        for other in others:
            native.push(self._sources, iterate(other))

    def _step(self) -> Any:
        items: list[Any] = []
        return _apply(self._function, items) if _step_each(self._sources, items) else MISSING


class filter(Iterator):
    """The items that pass a test."""

    __slots__ = ("_test", "_source")
    __unmodelled__ = "__reduce__"

    def __init__(self, test: Callable[[Any], Any] | None, iterable: Iterable[Any], /) -> None:
        self._test = test
        self._source = iterate(iterable)

    def _step(self) -> Any:
        while (item := native.step(self._source)) is not MISSING:
            verdict = item if self._test is None else _apply(self._test, [item])
            if verdict is MISSING:
                break
            if verdict:
                return item
        return MISSING


class reversed(Iterator):
    """The items from the last to the first."""

    __slots__ = ("_sequence", "_at")
    __unmodelled__ = "__length_hint__ __reduce__ __setstate__"

    _sequence: Any
    _at: int

    def __new__(cls, sequence: Any, /) -> Any:
        own = native.special(sequence, "__reversed__")
        if own is not MISSING:
            return own
        if hasattr(type(sequence), "__reversed__") or not native.has_special(
            sequence, "__getitem__"
        ):
            raise TypeError(f"'{type_name(sequence)}' object is not reversible")
        made = native.allocate(cls)
        made._sequence = sequence
        made._at = len(sequence)
        return made

    def _step(self) -> Any:
        if self._at > 0:
            self._at -= 1
            try:
                return self._sequence[self._at]
            except (IndexError, StopIteration):
                self._at = 0
        return MISSING
