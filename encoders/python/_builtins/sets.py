"""`set` and `frozenset`."""

from collections.abc import Iterable
from typing import Any

from _builtins import set_algebra as algebra
from _builtins.hashing import UNKNOWN, VARYING, as_word, reveal, stand_in, table_hash
from _builtins.orders import has_fixed_order, in_any_order, pick, set_iterator
from _builtins.set_table import Table
from _satsy import native
from _satsy.native import MISSING

_WORD_MASK = 0xFFFF_FFFF_FFFF_FFFF


class AnySet:
    __slots__ = ("_table",)
    __unmodelled__ = "__class_getitem__ __reduce__ __sizeof__"

    _table: Table

    def _with(self, table: Table) -> Any:
        """A result is of the builtin class, even for an instance of a subclass."""
        return wrap(set if isinstance(self, set) else frozenset, table)

    def _find(self, member: object) -> int:
        # A set cannot be a member, but stands for the frozenset that could.
        if isinstance(member, set):
            member = frozenset(member)
        return self._table.find(member, table_hash(member))

    def __len__(self) -> int:
        return self._table.size

    def __contains__(self, member: object, /) -> bool:
        return self._find(member) >= 0

    def __iter__(self) -> Any:
        return set_iterator(self._table)

    def __repr__(self) -> str:
        name = type(self).__name__
        if self._table.size == 0:
            return name + "()"
        display = "{" + ", ".join([repr(member) for member in self]) + "}"
        return display if native.has_class(self, set) else f"{name}({display})"

    def __eq__(self, other: object, /) -> Any:
        if not isinstance(other, AnySet):
            return NotImplemented
        return self._table.size == other._table.size and _is_subset(self, other)

    def __le__(self, other: object, /) -> Any:
        return _is_subset(self, other) if isinstance(other, AnySet) else NotImplemented

    def __ge__(self, other: object, /) -> Any:
        return _is_subset(other, self) if isinstance(other, AnySet) else NotImplemented

    def __lt__(self, other: object, /) -> Any:
        return _is_proper_subset(self, other) if isinstance(other, AnySet) else NotImplemented

    def __gt__(self, other: object, /) -> Any:
        return _is_proper_subset(other, self) if isinstance(other, AnySet) else NotImplemented

    def __or__(self, other: Any, /) -> Any:
        return AnySet.union(self, other) if isinstance(other, AnySet) else NotImplemented

    def __and__(self, other: Any, /) -> Any:
        return AnySet.intersection(self, other) if isinstance(other, AnySet) else NotImplemented

    def __sub__(self, other: Any, /) -> Any:
        return AnySet.difference(self, other) if isinstance(other, AnySet) else NotImplemented

    def __xor__(self, other: Any, /) -> Any:
        if not isinstance(other, AnySet):
            return NotImplemented
        return AnySet.symmetric_difference(self, other)

    def __ror__(self, other: object, /) -> Any:
        return AnySet.__or__(other, self) if isinstance(other, AnySet) else NotImplemented

    def __rand__(self, other: object, /) -> Any:
        return AnySet.__and__(other, self) if isinstance(other, AnySet) else NotImplemented

    def __rsub__(self, other: object, /) -> Any:
        return AnySet.__sub__(other, self) if isinstance(other, AnySet) else NotImplemented

    def __rxor__(self, other: object, /) -> Any:
        return AnySet.__xor__(other, self) if isinstance(other, AnySet) else NotImplemented

    def copy(self) -> Any:
        return self if native.has_class(self, frozenset) else AnySet.union(self)

    def union(self, /, *others: Iterable[Any]) -> Any:
        """The members of any of the collections."""
        table = algebra.copy_of(self._table)
        for other in others:
            if not native.same(self, other):
                algebra.add_all(table, other)
        return self._with(table)

    def intersection(self, /, *others: Iterable[Any]) -> Any:
        """The members that all the collections share."""
        table = self._table if others else algebra.copy_of(self._table)
        for other in others:
            table = algebra.intersect(table, other)
        return self._with(table)

    def difference(self, /, *others: Iterable[Any]) -> Any:
        """The members that none of the other collections has."""
        if not others:
            return AnySet.union(self)
        table = algebra.subtract(self._table, others[0])
        for other in others[1:]:
            algebra.discard_all(table, other)
        return self._with(table)

    def symmetric_difference(self, other: Iterable[Any], /) -> Any:
        """The members of exactly one of the two collections."""
        return self._with(algebra.toggle_all(algebra.add_all(Table(), other), self))

    def issubset(self, other: Iterable[Any], /) -> bool:
        """Whether the other collection has every member."""
        if isinstance(other, AnySet):
            return _is_subset(self, other)
        return algebra.intersect(self._table, other).size == self._table.size

    def issuperset(self, other: Iterable[Any], /) -> bool:
        """Whether every item of the other collection is a member."""
        return all(self._table.find(item, table_hash(item)) >= 0 for item in in_any_order(other))

    def isdisjoint(self, other: Iterable[Any], /) -> bool:
        """Whether the two collections share nothing."""
        return all(self._table.find(item, table_hash(item)) < 0 for item in in_any_order(other))


class frozenset(AnySet):
    __slots__ = ()
    __unmodelled__ = ""

    def __new__(cls, iterable: Iterable[Any] = (), /) -> Any:
        if cls is frozenset and native.has_class(iterable, frozenset):
            return iterable
        return wrap(cls, algebra.add_all(Table(), iterable))

    def _table_hash(self) -> int:
        hashes = [self._table.hashes[at] for at in self._table.places()]
        if UNKNOWN in hashes:
            return UNKNOWN
        code = (len(hashes) + 1) * 1927868237
        for part in hashes:
            code ^= (part ^ 89869747 ^ part << 16) * 3644798167 & _WORD_MASK
        code ^= code >> 11 ^ code >> 25
        code = as_word(code * 69069 + 907133923 & _WORD_MASK, 590923713)
        return stand_in(code) if max(hashes, default=0) >= VARYING else code

    def __hash__(self) -> int:
        return reveal(self._table_hash(), tuple(self._table.contents()))


class set(AnySet):
    """The distinct items."""

    __slots__ = ("_finger",)
    __unmodelled__ = ""
    __hash__ = None  # type: ignore[assignment]

    _finger: int
    """Where `pop` goes on looking."""

    def __new__(cls, /, *arguments: object, **keywords: object) -> Any:
        return wrap(cls, Table())

    def __init__(self, iterable: Iterable[Any] = MISSING, /) -> None:
        if self._table.filled > 0:
            self._table.clear()
        if iterable is not MISSING:
            algebra.add_all(self._table, iterable)

    def add(self, member: object, /) -> None:
        self._table.add(member, table_hash(member))

    def discard(self, member: object, /) -> None:
        at = self._find(member)
        if at >= 0:
            self._table.remove(at)

    def remove(self, member: object, /) -> None:
        at = self._find(member)
        if at < 0:
            raise KeyError(member)
        self._table.remove(at)

    def pop(self) -> Any:
        table = self._table
        if table.size == 0:
            raise KeyError("pop from an empty set")
        if self._finger < 0 or not has_fixed_order(table):
            # From now on it is not known where CPython would go on.
            self._finger = -1
            return table.remove(table.places()[pick(table.size)])
        at = self._finger % len(table.hashes)
        while table.hashes[at] is None or native.item(table.members, at) is MISSING:
            at = (at + 1) % len(table.hashes)
        self._finger = at + 1
        return table.remove(at)

    def clear(self) -> None:
        self._table.clear()

    def update(self, /, *others: Iterable[Any]) -> None:
        for other in others:
            algebra.add_all(self._table, other)

    def intersection_update(self, /, *others: Iterable[Any]) -> None:
        self._table.become(AnySet.intersection(self, *others)._table)

    def difference_update(self, /, *others: Iterable[Any]) -> None:
        for other in others:
            algebra.discard_all(self._table, other)

    def symmetric_difference_update(self, other: Iterable[Any], /) -> None:
        algebra.toggle_all(self._table, other)

    def _change(self, update: Any, other: object) -> Any:
        if not isinstance(other, AnySet):
            return NotImplemented
        update(self, other)
        return self

    def __ior__(self, other: Any, /) -> Any:
        return self._change(set.update, other)

    def __iand__(self, other: Any, /) -> Any:
        return self._change(set.intersection_update, other)

    def __isub__(self, other: Any, /) -> Any:
        return self._change(set.difference_update, other)

    def __ixor__(self, other: Any, /) -> Any:
        return self._change(set.symmetric_difference_update, other)


def wrap(cls: type[AnySet], table: Table) -> Any:
    made = native.allocate(cls)
    made._table = table
    if isinstance(made, set):
        made._finger = 0
    return made


def _is_subset(part: AnySet, whole: AnySet) -> bool:
    return algebra.is_within(part._table, whole._table)


def _is_proper_subset(part: AnySet, whole: AnySet) -> bool:
    return part._table.size < whole._table.size and _is_subset(part, whole)
