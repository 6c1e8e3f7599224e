"""Builds what displays and literals stand for, and takes such values apart again."""

from typing import Any

from _builtins.binary import AnyBytes, bytes, bytes_from
from _builtins.dicts import dict, empty
from _builtins.hashing import table_hash
from _builtins.set_algebra import add_all, copy_of
from _builtins.set_table import Table
from _builtins.sets import AnySet, frozenset, set, wrap
from _satsy import native, pure


def dict_of(keys_and_values: list[Any]) -> dict:
    made = empty(dict)
    at = 0
    while at < native.count(keys_and_values):
        key = native.item(keys_and_values, at)
        made._store(key, table_hash(key), native.item(keys_and_values, at + 1))
        at += 2
    return made


def set_of(members: list[Any]) -> Any:
    return wrap(set, add_all(Table(), members))


def constant_set_of(members: list[Any]) -> Any:
    return wrap(set, copy_of(_constant_table(members)))


def given_set_of(members: list[Any]) -> Any:
    """An example's set has an order only if its display and adding one by one give the same."""
    added = set_of(members)
    if native.count(members) > 2:
        displayed = constant_set_of(members)._table
        is_alike = displayed.places() == added._table.places()
        added._table.shuffled = displayed.shuffled or added._table.shuffled or not is_alike
    return added


def constant_frozenset_of(members: list[Any]) -> Any:
    return wrap(frozenset, _constant_table(members))


def _constant_table(members: list[Any]) -> Table:
    """CPython reorders constants when it caches a module, which shows where two collide."""
    table = add_all(Table(), members)
    if not table.shuffled:
        places = len(table.hashes)
        table.shuffled = any(table.hashes[at] % places != at for at in table.places())
    return table


def bytes_of(codes: list[int]) -> bytes:
    return bytes_from(native.text_of(codes, 0, native.count(codes)))


def keys_and_values_of(mapping: dict) -> list[Any]:
    return [part for at in mapping._places() for part in (mapping._keys[at], mapping._values[at])]


def members_of(collection: AnySet) -> list[Any]:
    return collection._table.contents()


def codes_of(data: AnyBytes) -> list[int]:
    return pure.codes(data._text())
