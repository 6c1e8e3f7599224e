"""Iteration over sets, whose order in CPython may differ from run to run.

Where it does, every order of a few members is explored, and more members are refused. Consumers
that do not depend on the order go round that, with `in_any_order`.
"""

from typing import Any

from _builtins.hashing import insist_on_known
from _builtins.set_table import Table
from _builtins.sets import AnySet
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import Iterator

VARYING_ORDER = "the order of a set, which differs from run to run"
_MOST_EXPLORED = 5


def is_unordered(iterable: object) -> bool:
    if not (isinstance(iterable, AnySet) and native.inherits(iterable, "__iter__", AnySet)):
        return False
    return iterable._table.shuffled or iterable._table.vague


def in_any_order(iterable: Any) -> Any:
    return iterable._table.contents() if is_unordered(iterable) else iterable


def pick(count: int) -> int:
    """Any number below the count."""
    if count > _MOST_EXPLORED:
        native.refuse(VARYING_ORDER)
    picked = 0
    while picked < count - 1 and native.choose():
        picked += 1
    return picked


def has_fixed_order(table: Table) -> bool:
    if table.vague and table.size > 1:
        insist_on_known(tuple(table.contents()))
    return not (table.shuffled or table.vague)


class _Order:
    """One order of some members, chosen as far as it is asked for."""

    __slots__ = ("_chosen", "_rest")

    def __init__(self, members: list[Any]) -> None:
        self._chosen: list[Any] = []
        self._rest = members

    def _member(self, at: int) -> Any:
        if at == len(self._chosen):
            if not self._rest:
                return MISSING
            self._chosen.append(self._rest.pop(pick(len(self._rest))))
        return self._chosen[at]


class set_iterator(Iterator):
    __slots__ = ("_table", "_size", "_at", "_order")
    __unmodelled__ = "__length_hint__ __reduce__"

    def __init__(self, table: Table) -> None:
        self._table: Table | None = table
        self._size = table.size
        self._at = 0
        if table.order is None and not has_fixed_order(table):
            table.order = _Order(table.contents())
        self._order = table.order

    def _step(self) -> Any:
        table = self._table
        if table is None:
            return MISSING
        if table.size != self._size:
            self._size = -1
            raise RuntimeError("Set changed size during iteration")
        is_fixed = self._order is None and not (table.shuffled or table.vague)
        member = self._next_in_place(table) if is_fixed else self._next_chosen(table)
        self._at += 1
        if member is MISSING:
            self._table = None
        return member

    def _next_chosen(self, table: Table) -> Any:
        if self._order is None or self._order is not table.order:
            native.refuse(VARYING_ORDER)
        return self._order._member(self._at)

    def _next_in_place(self, table: Table) -> Any:
        hashes, members = table.hashes, table.members
        at = self._at
        while at < native.count(hashes):
            if native.item(hashes, at) is not None and native.item(members, at) is not MISSING:
                self._at = at
                return native.item(members, at)
            at += 1
        return MISSING
