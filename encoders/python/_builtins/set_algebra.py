"""Operations between a set's table and any iterable.

Each visits and inserts members in the order in which CPython does.
"""

from collections.abc import Callable
from typing import Any

from _builtins.dicts import dict
from _builtins.hashing import table_hash
from _builtins.set_table import Table
from _builtins.sets import AnySet
from _satsy import native


def copy_of(table: Table) -> Table:
    copy = Table()
    copy.merge(table)
    return copy


def table_of(iterable: Any) -> Table:
    """The table of a set, which must not be changed, or a new one."""
    return iterable._table if isinstance(iterable, AnySet) else add_all(Table(), iterable)


def add_all(table: Table, iterable: Any) -> Table:
    if isinstance(iterable, AnySet):
        table.merge(iterable._table)
        return table
    if native.has_class(iterable, dict):
        table.reserve(len(iterable))
    for member in iterable:
        table.add(member, table_hash(member))
    return table


def add_each_if(target: Any, iterable: Any, is_wanted: Callable[[Any], bool]) -> Any:
    if isinstance(iterable, AnySet):
        target._table.follow(iterable._table)
        iterable = iterable._table.contents()
    for member in iterable:
        if is_wanted(member):
            target.add(member)
    return target


def _sift(source: Table, other: Table, keeps_shared: bool) -> Table:
    result = Table()
    result.follow(source)
    for at in source.places():
        member, code = source.members[at], source.hashes[at]
        if (other.find(member, code) >= 0) == keeps_shared:
            result.add(member, code)
    return result


def intersect(table: Table, iterable: Any) -> Table:
    if isinstance(iterable, AnySet):
        other = iterable._table
        if other is table:
            return copy_of(table)
        return _sift(table, other, True) if other.size > table.size else _sift(other, table, True)
    result = Table()
    for member in iterable:
        code = table_hash(member)
        if table.find(member, code) >= 0:
            result.add(member, code)
            if result.size >= table.size:
                break
    return result


def subtract(table: Table, iterable: Any) -> Table:
    is_table = isinstance(iterable, AnySet) or native.has_class(iterable, dict)
    if is_table and table.size // 4 <= (other := table_of(iterable)).size:
        return _sift(table, other, False)
    return discard_all(copy_of(table), iterable)


def discard_all(table: Table, iterable: Any) -> Table:
    if isinstance(iterable, AnySet):
        if iterable._table is table:
            table.clear()
        iterable = iterable._table.contents()
    for member in iterable:
        table.discard(member, table_hash(member))
    table.tidy()
    return table


def toggle_all(table: Table, iterable: Any) -> Table:
    if not native.has_class(iterable, dict):
        other = table_of(iterable)
        if other is table:
            table.clear()
        table.follow(other)
        iterable = other.contents()
    for member in iterable:
        code = table_hash(member)
        if not table.discard(member, code):
            table.add(member, code)
    return table


def is_within(part: Table, whole: Table) -> bool:
    if part.size > whole.size:
        return False
    for at in part.places():
        if whole.find(part.members[at], part.hashes[at]) < 0:
            return False
    return True
