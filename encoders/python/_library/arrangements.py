"""The iterators of `itertools` that choose and arrange items, each by a list of positions."""

from collections.abc import Iterable
from typing import Any

from _library.sizes import as_size
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import Iterator, as_tuple, items_of


class _Arrangements(Iterator):
    """Gives the items at `_places`, each from its own pool, until `_advance` finds no more."""

    __slots__ = ("_has_begun", "_is_over", "_places", "_pools")
    __unmodelled__ = ""

    def _begin(self, pools: list[list[Any]], places: list[int], is_over: bool) -> None:
        self._pools = pools
        self._places = places
        self._is_over = is_over
        self._has_begun = False

    def _advance(self) -> bool:
        raise NotImplementedError

    def _step(self) -> Any:
        if self._is_over or (self._has_begun and not self._advance()):
            self._is_over = True
            return MISSING
        self._has_begun = True
        row: list[Any] = []
        for pool in self._pools:
            native.push(row, native.item(pool, native.item(self._places, native.count(row))))
        return as_tuple(row)


def _length(r: int) -> int:
    if r < 0:
        raise ValueError("r must be non-negative")
    return r


class product(_Arrangements):
    """The Cartesian product: every way to take one item from each sequence."""

    __module__ = "itertools"
    __slots__ = ()
    __unmodelled__ = ""

    def __init__(self, *iterables: Iterable[Any], repeat: int = 1) -> None:
        repeat = as_size(repeat)
        if repeat < 0:
            raise ValueError("repeat argument cannot be negative")
        pools = [items_of(iterable) for iterable in iterables if repeat > 0] * repeat
        self._begin(pools, [0] * len(pools), not all(pools))

    def _advance(self) -> bool:
        places, column = self._places, native.count(self._pools)
        while column > 0:
            column -= 1
            places[column] += 1
            if places[column] < native.count(self._pools[column]):
                return True
            places[column] = 0
        return False


class combinations(_Arrangements):
    """Every way to choose r of the items, in their own order."""

    __module__ = "itertools"
    __slots__ = ()
    __unmodelled__ = ""

    def __init__(self, iterable: Iterable[Any], r: int) -> None:
        r, pool = as_size(r), items_of(iterable)
        width = min(_length(r), len(pool))
        self._begin([pool] * width, list(range(width)), r > len(pool))

    def _advance(self) -> bool:
        places, width = self._places, native.count(self._places)
        column = width - 1
        while column >= 0 and places[column] == native.count(self._pools[0]) - width + column:
            column -= 1
        if column < 0:
            return False
        places[column] += 1
        while column + 1 < width:
            places[column + 1] = places[column] + 1
            column += 1
        return True


class combinations_with_replacement(_Arrangements):
    """Every way to choose r of the items, where one may be chosen again."""

    __module__ = "itertools"
    __slots__ = ()
    __unmodelled__ = ""

    def __init__(self, iterable: Iterable[Any], r: int) -> None:
        r, pool = as_size(r), items_of(iterable)
        self._begin([pool] * _length(r), [0] * r, r > 0 and not pool)

    def _advance(self) -> bool:
        places, width = self._places, native.count(self._places)
        column = width - 1
        while column >= 0 and places[column] == native.count(self._pools[0]) - 1:
            column -= 1
        if column < 0:
            return False
        places[column:] = [places[column] + 1] * (width - column)
        return True


class permutations(_Arrangements):
    """Every way to put the items, or r of them, in order."""

    __module__ = "itertools"
    __slots__ = ()
    __unmodelled__ = ""

    def __init__(self, iterable: Iterable[Any], r: int | None = None) -> None:
        pool = items_of(iterable)
        if r is not None and not isinstance(r, int):
            raise TypeError("Expected int as r")
        r = len(pool) if r is None else _length(as_size(r))
        self._begin([pool] * min(r, len(pool)), list(range(len(pool))), r > len(pool))

    def _advance(self) -> bool:
        """Goes to the next ordering of all the places, skipping those that change no column."""
        places, last = self._places, native.count(self._places) - 1
        _reverse(places, native.count(self._pools), last)
        column = last - 1
        while column >= 0 and places[column] > places[column + 1]:
            column -= 1
        if column < 0:
            return False
        larger = last
        while places[larger] < places[column]:
            larger -= 1
        places[column], places[larger] = places[larger], places[column]
        _reverse(places, column + 1, last)
        return True


def _reverse(places: list[int], first: int, last: int) -> None:
    while first < last:
        places[first], places[last] = places[last], places[first]
        first += 1
        last -= 1
