"""Stable sorting.

A short list is sorted by the very comparisons that CPython makes, so even an order that is not
total gives its result. A long one is merged in another way, and its order must be total.
"""

from typing import Any

from _builtins.cells import append_part, reverse_part
from _satsy import native

_SHORT = 63
_NO_TOTAL_ORDER = "a long sort of values that are not totally ordered"


def sort_items(items: list[Any], keys: list[Any], reverse: bool) -> None:
    """Sorts both lists by the keys. They may be one list."""
    length = native.count(items)
    if reverse:
        _reverse(items, keys, 0, length)
    try:
        if length > _SHORT:
            _sort_long(items, keys)
        elif length > 1:
            _insert_each(items, keys, 0, length)
    finally:
        if reverse:
            _reverse(items, keys, 0, length)


def _reverse(items: list[Any], keys: list[Any], low: int, high: int) -> None:
    reverse_part(keys, low, high)
    if not native.same(items, keys):
        reverse_part(items, low, high)


def _order_first_run(items: list[Any], keys: list[Any], low: int, high: int) -> int:
    """Finds where the keys stop rising or strictly falling, and makes them rise up to there."""
    falls = bool(native.item(keys, low + 1) < native.item(keys, low))
    end = low + 2
    while end < high and bool(native.item(keys, end) < native.item(keys, end - 1)) == falls:
        end += 1
    if falls:
        _reverse(items, keys, low, end)
    return end


def _insert_each(items: list[Any], keys: list[Any], low: int, high: int) -> None:
    for at in range(_order_first_run(items, keys, low, high), high):
        key = native.item(keys, at)
        left, right = low, at
        while left < right:
            middle = (left + right) // 2
            if key < native.item(keys, middle):
                right = middle
            else:
                left = middle + 1
        _move_back(keys, at, left)
        if not native.same(items, keys):
            _move_back(items, at, left)


def _move_back(cells: list[Any], source: int, target: int) -> None:
    moved = native.item(cells, source)
    native.copy_items(cells, target, cells, target + 1, source - target)
    native.set_item(cells, target, moved)


def _sort_long(items: list[Any], keys: list[Any]) -> None:
    try:
        _merge_sort(items, keys, 0, native.count(keys))
    except Exception:
        native.refuse(_NO_TOTAL_ORDER)
    for at in range(1, native.count(keys)):
        before, after = native.item(keys, at - 1), native.item(keys, at)
        if after < before or not (before < after or before == after):
            native.refuse(_NO_TOTAL_ORDER)


def _merge_sort(items: list[Any], keys: list[Any], low: int, high: int) -> None:
    if high - low <= _SHORT:
        _insert_each(items, keys, low, high)
        return
    middle = (low + high) // 2
    _merge_sort(items, keys, low, middle)
    _merge_sort(items, keys, middle, high)
    if native.item(keys, middle) < native.item(keys, middle - 1):
        _merge(items, keys, low, middle, high)


def _merge(items: list[Any], keys: list[Any], at: int, right: int, high: int) -> None:
    left_keys = append_part([], keys, at, right - at)
    left_items = append_part([], items, at, right - at)
    left = 0
    while at < right:
        if right < high and native.item(keys, right) < native.item(left_keys, left):
            native.set_item(keys, at, native.item(keys, right))
            native.set_item(items, at, native.item(items, right))
            right += 1
        else:
            native.set_item(keys, at, native.item(left_keys, left))
            native.set_item(items, at, native.item(left_items, left))
            left += 1
        at += 1
