"""The `heapq` module. It makes CPython's comparisons in CPython's order, so heaps look alike."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import iterate

__absent__ = "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max"

_Key = Callable[[Any], Any] | None

_OUT_OF_RANGE = "index out of range"


def _size(heap: list[Any]) -> int:
    if not isinstance(heap, list):
        raise TypeError
    return native.count(heap)


def _precedes(heap: list[Any], one: int, other: int, largest_first: bool) -> Any:
    if largest_first:
        return native.item(heap, other) < native.item(heap, one)
    return native.item(heap, one) < native.item(heap, other)


def _swap(heap: list[Any], one: int, other: int) -> None:
    item = native.item(heap, one)
    native.set_item(heap, one, native.item(heap, other))
    native.set_item(heap, other, item)


def _rise(heap: list[Any], place: int, top: int, largest_first: bool) -> None:
    while place > top:
        parent = (place - 1) // 2
        if not _precedes(heap, place, parent, largest_first):
            return
        _swap(heap, place, parent)
        place = parent


def _settle(heap: list[Any], top: int, largest_first: bool) -> None:
    """Sinks an item all the way to a leaf, and lets it rise from there."""
    place, child, size = top, 2 * top + 1, native.count(heap)
    while child < size:
        if child + 1 < size and not _precedes(heap, child, child + 1, largest_first):
            child += 1
        _swap(heap, place, child)
        place, child = child, 2 * child + 1
    _rise(heap, place, top, largest_first)


def _arrange(heap: list[Any], largest_first: bool) -> None:
    for top in range(_size(heap) // 2 - 1, -1, -1):
        _settle(heap, top, largest_first)


def _replace(heap: list[Any], item: Any, largest_first: bool) -> Any:
    if _size(heap) == 0:
        raise IndexError(_OUT_OF_RANGE)
    first = native.item(heap, 0)
    native.set_item(heap, 0, item)
    _settle(heap, 0, largest_first)
    return first


def _pop(heap: list[Any], largest_first: bool) -> Any:
    size = _size(heap)
    if size == 0:
        raise IndexError(_OUT_OF_RANGE)
    last = native.item(heap, size - 1)
    native.resize(heap, size - 1)
    return last if size == 1 else _replace(heap, last, largest_first)


def heapify(heap: list[Any], /) -> None:
    """Rearranges a list into a binary heap, with the smallest item first."""
    _arrange(heap, False)


def heappush(heap: list[Any], item: Any, /) -> None:
    size = _size(heap)
    native.push(heap, item)
    _rise(heap, size, 0, False)


def heappop(heap: list[Any], /) -> Any:
    return _pop(heap, False)


def heapreplace(heap: list[Any], item: Any, /) -> Any:
    return _replace(heap, item, False)


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    if _size(heap) > 0 and native.item(heap, 0) < item:
        return _replace(heap, item, False)
    return item


def _heapify_max(heap: list[Any], /) -> None:
    _arrange(heap, True)


def _heappop_max(heap: list[Any], /) -> Any:
    return _pop(heap, True)


def _heapreplace_max(heap: list[Any], item: Any, /) -> Any:
    return _replace(heap, item, True)


def merge(*iterables: Iterable[Any], key: _Key = None, reverse: bool = False) -> Iterator[Any]:
    """Merges sorted sequences into one that is sorted."""
    heads: list[Any] = []
    largest_first = bool(reverse)
    for place, iterable in enumerate(iterables):
        head = _head(iterate(iterable), -place if largest_first else place, key)
        if head is not MISSING:
            heads.append(head)
    _arrange(heads, largest_first)
    while len(heads) > 1:
        _, rank, item, source = heads[0]
        yield item
        head = _head(source, rank, key)
        if head is MISSING:
            _pop(heads, largest_first)
        else:
            _replace(heads, head, largest_first)
    for _, _, item, source in heads:
        yield item
        yield from source


def _head(source: Iterator[Any], rank: int, key: _Key) -> Any:
    item = native.step(source)
    return item if item is MISSING else [item if key is None else key(item), rank, item, source]


def nsmallest(n: int, iterable: Iterable[Any], key: _Key = None) -> list[Any]:
    """The n smallest items, smallest first."""
    return _extremes(n, iterable, key, False)


def nlargest(n: int, iterable: Iterable[Any], key: _Key = None) -> list[Any]:
    """The n largest items, largest first."""
    return _extremes(n, iterable, key, True)


def _extremes(n: int, iterable: Any, key: Any, largest: bool) -> list[Any]:
    if n == 1:
        best = (max if largest else min)(iterable, key=key, default=_extremes)
        return [] if best is _extremes else [best]
    if native.has_special(iterable, "__len__") and n >= len(iterable):
        return sorted(iterable, key=key, reverse=largest)[:n]
    return _select(iterate(iterable), n, key, largest)


def _select(source: Iterator[Any], n: int, key: _Key, largest: bool) -> list[Any]:
    """Keeps the best n so far in a heap that has the worst of them on top."""
    sign = -1 if largest else 1
    kept = [
        (item if key is None else key(item), sign * place, item)
        for place, item in zip(range(n), source)
    ]
    if not kept:
        return []
    _arrange(kept, not largest)
    for place, item in enumerate(source, n):
        score = item if key is None else key(item)
        if kept[0][0] < score if largest else score < kept[0][0]:
            _replace(kept, (score, sign * place, item), not largest)
    return [item for _, _, item in sorted(kept, reverse=largest)]
