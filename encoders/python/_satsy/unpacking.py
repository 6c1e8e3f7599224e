"""Takes iterables and mappings apart for assignments and displays."""

from typing import Any

from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import items_of


def exactly(iterable: Any, count: int) -> Any:
    """Give so many cells, which assigning to the targets cannot change."""
    if native.has_class(iterable, tuple) and native.count(iterable) == count:
        return iterable
    if native.has_class(iterable, list) and native.count(iterable) == count:
        return native.shallow_copy(iterable)
    source = native.iterate(iterable)
    items: list[Any] = []
    while (item := native.step(source)) is not MISSING:
        if native.count(items) == count:
            raise ValueError(f"too many values to unpack (expected {count})")
        native.push(items, item)
    if native.count(items) < count:
        raise ValueError(f"not enough values to unpack (expected {count}, got {len(items)})")
    return items


def around(iterable: Any, count: int, star: int) -> list[Any]:
    """Give a cell for each of so many targets, with a list for the starred one."""
    items = items_of(iterable)
    end = len(items) - (count - star - 1)
    if end < star:
        wanted = f"expected at least {count - 1}, got {len(items)}"
        raise ValueError(f"not enough values to unpack ({wanted})")
    return items[:star] + [items[star:end]] + items[end:]


def entries(mapping: Any) -> list[tuple[Any, Any]]:
    """What `**` takes from a value."""
    if isinstance(mapping, dict) and native.inherits(mapping, "__iter__", dict):
        return items_of(dict.items(mapping))
    if not hasattr(mapping, "keys"):
        raise TypeError
    return [(key, mapping[key]) for key in items_of(mapping.keys())]


def merge(target: dict[Any, Any], mapping: Any) -> None:
    for key, value in entries(mapping):
        target[key] = value
