"""`collections.Counter`."""

from collections.abc import Callable, Iterable, Mapping
from heapq import nlargest
from itertools import chain, repeat, starmap
from typing import Any, NoReturn


class Counter(dict[Any, Any]):
    """Counts how often each item occurs."""

    __module__ = "collections"
    __slots__ = ()
    __unmodelled__ = "__dict__ __reduce__"

    def __init__(self, iterable: Iterable[Any] | None = None, /, **kwds: int) -> None:
        self.update(iterable, **kwds)

    def __missing__(self, key: Any) -> int:
        return 0

    def __delitem__(self, elem: Any) -> None:
        if elem in self:
            dict.__delitem__(self, elem)

    def update(self, iterable: Any = None, /, **kwds: int) -> None:
        if isinstance(iterable, Mapping):
            self._add_counts(iterable)
        elif iterable is not None:
            for item in iterable:
                self[item] = self.get(item, 0) + 1
        if kwds:
            self.update(kwds)

    def _add_counts(self, counts: Any) -> None:
        if not self:
            dict.update(self, counts)
            return
        for item, count in counts.items():
            self[item] = count + self.get(item, 0)

    def subtract(self, iterable: Any = None, /, **kwds: int) -> None:
        if isinstance(iterable, Mapping):
            for item, count in iterable.items():
                self[item] = self.get(item, 0) - count
        elif iterable is not None:
            for item in iterable:
                self[item] = self.get(item, 0) - 1
        if kwds:
            self.subtract(kwds)

    def total(self) -> Any:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[Any, int]]:
        """The items with their counts, the commonest first."""
        if n is None:
            return sorted(self.items(), key=_count, reverse=True)
        return nlargest(n, self.items(), key=_count)

    def elements(self) -> Iterable[Any]:
        return chain.from_iterable(starmap(repeat, self.items()))

    @classmethod
    def fromkeys(cls, iterable: Any, v: Any = None) -> NoReturn:
        raise NotImplementedError

    def copy(self) -> "Counter":
        return type(self)(self)

    def __repr__(self) -> str:
        try:
            counts = dict(self.most_common())
        except TypeError:
            counts = dict(self)
        return f"{type(self).__name__}({counts if counts else ''})"

    # A missing item counts as zero in comparisons.

    def _pairs(self, other: "Counter") -> Iterable[tuple[Any, Any]]:
        return [(self[item], other[item]) for item in [*self, *other]]

    def __eq__(self, other: object) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        return all(mine == theirs for mine, theirs in self._pairs(other))

    def __ne__(self, other: object) -> Any:
        return not self == other if isinstance(other, Counter) else NotImplemented

    def __le__(self, other: object) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        return all(mine <= theirs for mine, theirs in self._pairs(other))

    def __ge__(self, other: object) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        return all(mine >= theirs for mine, theirs in self._pairs(other))

    def __lt__(self, other: object) -> Any:
        return self <= other and self != other if isinstance(other, Counter) else NotImplemented

    def __gt__(self, other: object) -> Any:
        return self >= other and self != other if isinstance(other, Counter) else NotImplemented

    # Arithmetic keeps only the positive counts.

    def _combined(
        self, other: object, shared: Callable[[Any, Any], Any], alone: Callable[[Any], Any]
    ) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        counts = [(item, shared(count, other[item])) for item, count in self.items()]
        counts += [(item, alone(count)) for item, count in other.items() if item not in self]
        return _positive(counts)

    def __add__(self, other: Any) -> Any:
        return self._combined(other, lambda mine, theirs: mine + theirs, lambda theirs: theirs)

    def __sub__(self, other: Any) -> Any:
        return self._combined(other, lambda mine, theirs: mine - theirs, lambda theirs: 0 - theirs)

    def __or__(self, other: Any) -> Any:
        return self._combined(other, max, lambda theirs: theirs)

    def __and__(self, other: Any) -> Any:
        return self._combined(other, lambda mine, theirs: min(theirs, mine), lambda theirs: 0)

    def __pos__(self) -> "Counter":
        return _positive(self.items())

    def __neg__(self) -> "Counter":
        return _positive([(item, 0 - count) for item, count in self.items()])

    def _pruned(self) -> "Counter":
        for item in [item for item, count in self.items() if not count > 0]:
            del self[item]
        return self

    def __iadd__(self, other: Any) -> Any:
        for item, count in other.items():
            self[item] += count
        return self._pruned()

    def __isub__(self, other: Any) -> Any:
        for item, count in other.items():
            self[item] -= count
        return self._pruned()

    def __ior__(self, other: Any) -> Any:
        for item, count in other.items():
            if count > self[item]:
                self[item] = count
        return self._pruned()

    def __iand__(self, other: Any) -> Any:
        for item, count in self.items():
            if (theirs := other[item]) < count:
                self[item] = theirs
        return self._pruned()


def _count(entry: tuple[Any, Any]) -> Any:
    return entry[1]


def _positive(counts: Iterable[tuple[Any, Any]]) -> Counter:
    return Counter({item: count for item, count in counts if count > 0})
