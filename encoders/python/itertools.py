"""The `itertools` module. Each iterator draws from its sources exactly when CPython's does."""

from collections.abc import Callable, Iterable
from typing import Any

from _library.arrangements import combinations as combinations
from _library.arrangements import combinations_with_replacement as combinations_with_replacement
from _library.arrangements import permutations as permutations
from _library.arrangements import product as product
from _library.sizes import LARGEST_SIZE, as_size
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import Iterator, as_tuple, items_of, iterate, matches

__absent__ = "batched ifilter ifilterfalse imap izip izip_longest"

_Function = Callable[[Any], Any]

# Endless iterators


class count(Iterator):
    __slots__ = ("_next", "_stride")
    __unmodelled__ = ""

    def __init__(self, start: Any = 0, step: Any = 1) -> None:
        if not _is_number(start) or not _is_number(step):
            raise TypeError("a number is required")
        is_plain = isinstance(start, int) and isinstance(step, int) and step == 1
        self._next = start + 0 if is_plain else start
        self._stride = step

    def _step(self) -> Any:
        number = self._next
        self._next = number + self._stride
        return number

    def __repr__(self) -> str:
        if isinstance(self._stride, int) and self._stride == 1:
            return f"count({self._next!r})"
        return f"count({self._next!r}, {self._stride!r})"


def _is_number(value: Any) -> bool:
    if isinstance(value, int) or native.has_special(value, "__float__"):
        return True
    if native.has_special(value, "__index__") or native.has_special(value, "__int__"):
        return True
    return isinstance(value, complex)


class cycle(Iterator):
    __slots__ = ("_place", "_seen", "_source")
    __unmodelled__ = ""

    def __init__(self, iterable: Iterable[Any], /) -> None:
        self._source: Any = iterate(iterable)
        self._seen: list[Any] = []
        self._place = -1

    def _step(self) -> Any:
        if self._source is not None:
            item = native.step(self._source)
            if item is not MISSING:
                native.push(self._seen, item)
                return item
            self._source = None
        if native.count(self._seen) == 0:
            return MISSING
        self._place = (self._place + 1) % native.count(self._seen)
        return native.item(self._seen, self._place)


class repeat(Iterator):
    """Gives one item a number of times."""

    __slots__ = ("_item", "_left")
    __unmodelled__ = "__length_hint__"

    def __init__(self, object: Any, times: int = MISSING) -> None:
        self._item = object
        self._left = -1 if times is MISSING else max(as_size(times), 0)

    def _step(self) -> Any:
        if self._left == 0:
            return MISSING
        if self._left > 0:
            self._left -= 1
        return self._item

    def __repr__(self) -> str:
        times = "" if self._left < 0 else f", {self._left}"
        return f"repeat({self._item!r}{times})"


# Iterators over one source


class accumulate(Iterator):
    """The running totals of some numbers."""

    __slots__ = ("_function", "_initial", "_source", "_total")
    __unmodelled__ = ""

    def __init__(
        self,
        iterable: Iterable[Any],
        func: Callable[[Any, Any], Any] | None = None,
        *,
        initial: Any = None,
    ) -> None:
        self._source = iterate(iterable)
        self._function = func
        self._initial = initial
        self._total = MISSING

    def _step(self) -> Any:
        if self._initial is not None:
            self._total, self._initial = self._initial, None
            return self._total
        item = native.step(self._source)
        if item is MISSING:
            return MISSING
        if self._total is not MISSING:
            function = self._function
            item = self._total + item if function is None else function(self._total, item)
        self._total = item
        return item


class starmap(Iterator):
    """The results of a function for each list of arguments."""

    __slots__ = ("_function", "_source")
    __unmodelled__ = ""

    def __init__(self, function: Callable[..., Any], iterable: Iterable[Any], /) -> None:
        self._function = function
        self._source = iterate(iterable)

    def _step(self) -> Any:
        arguments = native.step(self._source)
        return MISSING if arguments is MISSING else self._function(*items_of(arguments))


class takewhile(Iterator):
    """The items before the first that fails a test."""

    __slots__ = ("_is_over", "_predicate", "_source")
    __unmodelled__ = ""

    def __init__(self, predicate: _Function, iterable: Iterable[Any], /) -> None:
        self._predicate = predicate
        self._source = iterate(iterable)
        self._is_over = False

    def _step(self) -> Any:
        item = MISSING if self._is_over else native.step(self._source)
        if item is MISSING or self._predicate(item):
            return item
        self._is_over = True
        return MISSING


class dropwhile(Iterator):
    """The items from the first that fails a test."""

    __slots__ = ("_has_begun", "_predicate", "_source")
    __unmodelled__ = ""

    def __init__(self, predicate: _Function, iterable: Iterable[Any], /) -> None:
        self._predicate = predicate
        self._source = iterate(iterable)
        self._has_begun = False

    def _step(self) -> Any:
        while (item := native.step(self._source)) is not MISSING:
            if self._has_begun or not self._predicate(item):
                self._has_begun = True
                break
        return item


class filterfalse(Iterator):
    """The items that fail a test."""

    __slots__ = ("_predicate", "_source")
    __unmodelled__ = ""

    def __init__(self, function: _Function | None, iterable: Iterable[Any], /) -> None:
        self._predicate = function
        self._source = iterate(iterable)

    def _step(self) -> Any:
        while (item := native.step(self._source)) is not MISSING:
            if not (item if self._predicate is None else self._predicate(item)):
                break
        return item


class islice(Iterator):
    """The items of a sequence from a start to a stop, in steps."""

    __slots__ = ("_drawn", "_next", "_source", "_stop", "_stride")
    __unmodelled__ = ""

    def __init__(
        self,
        iterable: Iterable[Any],
        start: int | None,
        stop: int | None = MISSING,
        step: int | None = None,
        /,
    ) -> None:
        if stop is MISSING:
            start, stop = None, start
        self._stop = _position(stop, -1, 0)
        self._next = _position(start, 0, 0)
        self._stride = _position(step, 1, 1)
        self._source: Any = iterate(iterable)
        self._drawn = 0

    def _step(self) -> Any:
        # Whatever goes wrong in the source ends the slice for good.
        source, self._source = self._source, None
        if source is None:
            return MISSING
        while self._drawn < self._next:
            if native.step(source) is MISSING:
                return MISSING
            self._drawn += 1
        item = MISSING if 0 <= self._stop <= self._drawn else native.step(source)
        if item is not MISSING:
            self._source = source
            self._drawn += 1
            self._next += self._stride
            if 0 <= self._stop < self._next:
                self._next = self._stop
        return item


def _position(given: Any, default: int, least: int) -> int:
    if given is None:
        return default
    position: int = native.special(given, "__index__")
    if position is MISSING or not least <= position <= LARGEST_SIZE:
        raise ValueError
    return position


class pairwise(Iterator):
    """Each item paired with the next."""

    __slots__ = ("_previous", "_source")
    __unmodelled__ = ""

    def __init__(self, iterable: Iterable[Any], /) -> None:
        self._source: Any = iterate(iterable)
        self._previous = MISSING

    def _step(self) -> Any:
        source, self._source = self._source, None
        if source is None:
            return MISSING
        first = native.step(source) if self._previous is MISSING else self._previous
        second = MISSING if first is MISSING else native.step(source)
        if second is MISSING:
            return MISSING
        self._source, self._previous = source, second
        return first, second


class groupby(Iterator):
    __slots__ = ("_function", "_group", "_item", "_key", "_source", "_wanted")
    __unmodelled__ = ""

    def __init__(self, iterable: Iterable[Any], key: _Function | None = None) -> None:
        self._source = iterate(iterable)
        self._function = key
        self._item = self._key = self._wanted = MISSING
        self._group: _grouper | None = None

    def _draw(self) -> bool:
        item = native.step(self._source)
        if item is MISSING:
            return False
        self._key = item if self._function is None else self._function(item)
        self._item = item
        return True

    def _step(self) -> Any:
        self._group = None
        while self._key is MISSING or (self._wanted is not MISSING and self._is_in_group()):
            if not self._draw():
                return MISSING
        self._wanted = self._key
        self._group = _grouper(self)
        return self._key, self._group

    def _is_in_group(self) -> bool:
        return matches(self._wanted, self._key)

    def _member(self, group: "_grouper") -> Any:
        if not native.same(group, self._group) or (self._item is MISSING and not self._draw()):
            return MISSING
        if not self._is_in_group():
            return MISSING
        item = self._item
        self._item = self._key = MISSING
        return item


class _grouper(Iterator):
    __slots__ = ("_parent",)
    __unmodelled__ = ""

    def __init__(self, parent: groupby) -> None:
        self._parent = parent

    def _step(self) -> Any:
        return self._parent._member(self)


def tee(iterable: Iterable[Any], n: int = 2, /) -> tuple[Any, ...]:
    n = as_size(n)
    if n < 0:
        raise ValueError("n must be >= 0")
    if n == 0:
        return ()
    source: Any = iterate(iterable)
    first = source if native.has_special(source, "__copy__") else _tee(_Shared(source), 0)
    return (first, *[first.__copy__() for _ in range(n - 1)])


class _Shared:
    """A source, and all that has been drawn from it."""

    __slots__ = ("_is_drawing", "_items", "_source")

    def __init__(self, source: Any) -> None:
        self._source = source
        self._items: list[Any] = []
        self._is_drawing = False

    def _at(self, place: int) -> Any:
        if place < native.count(self._items):
            return native.item(self._items, place)
        if self._is_drawing:
            raise RuntimeError("cannot re-enter the tee iterator")
        self._is_drawing = True
        try:
            item = native.step(self._source)
        finally:
            self._is_drawing = False
        if item is not MISSING:
            native.push(self._items, item)
        return item


class _tee(Iterator):
    __slots__ = ("_place", "_shared")
    __unmodelled__ = ""

    def __init__(self, shared: _Shared, place: int) -> None:
        self._shared = shared
        self._place = place

    def _step(self) -> Any:
        item = self._shared._at(self._place)
        if item is not MISSING:
            self._place += 1
        return item

    def __copy__(self) -> "_tee":
        return _tee(self._shared, self._place)


# Iterators over several sources


class chain(Iterator):
    """The items of several sequences, one sequence after another."""

    __slots__ = ("_current", "_sources")
    __unmodelled__ = ""

    def __init__(self, *iterables: Iterable[Any]) -> None:
        self._sources: Any = iterate(iterables)
        self._current: Any = None

    @classmethod
    def from_iterable(cls, iterable: Iterable[Iterable[Any]], /) -> "chain":
        """Flattens a list of lists by one level."""
        chained = native.allocate(cls)
        chained._sources = iterate(iterable)
        chained._current = None
        return chained

    def _step(self) -> Any:
        while self._current is not None or self._open_next():
            item = native.step(self._current)
            if item is not MISSING:
                return item
            self._current = None
        return MISSING

    def _open_next(self) -> bool:
        if self._sources is None:
            return False
        try:
            iterable = native.step(self._sources)
            self._current = None if iterable is MISSING else iterate(iterable)
        finally:
            if self._current is None:
                self._sources = None
        return self._current is not None


class compress(Iterator):
    """The items whose selector is true."""

    __slots__ = ("_selectors", "_source")
    __unmodelled__ = ""

    def __init__(self, data: Iterable[Any], selectors: Iterable[Any]) -> None:
        self._source = iterate(data)
        self._selectors = iterate(selectors)

    def _step(self) -> Any:
        while (item := native.step(self._source)) is not MISSING:
            selector = native.step(self._selectors)
            if selector is MISSING:
                return MISSING
            if selector:
                break
        return item


class zip_longest(Iterator):
    """Pairs up the items of several sequences, and pads the shorter ones."""

    __slots__ = ("_active", "_filler", "_sources")
    __unmodelled__ = ""

    def __init__(self, *iterables: Iterable[Any], fillvalue: Any = None) -> None:
        self._sources: list[Any] = [iterate(iterable) for iterable in iterables]
        self._active = len(iterables)
        self._filler = fillvalue

    def _step(self) -> Any:
        # An exception in a source leaves none active.
        active, self._active = self._active, 0
        row: list[Any] = []
        while active > 0 and native.count(row) < native.count(self._sources):
            source = native.item(self._sources, native.count(row))
            item = self._filler if source is None else native.step(source)
            if item is MISSING:
                native.set_item(self._sources, native.count(row), None)
                active, item = active - 1, self._filler
            native.push(row, item)
        self._active = active
        return as_tuple(row) if active > 0 else MISSING
