"""Arguments that CPython holds in a machine word."""

from typing import Any

from _satsy.protocol import as_index

LARGEST_SIZE = 9223372036854775807


def as_size(value: Any) -> int:
    size = as_index(value)
    if not -LARGEST_SIZE - 1 <= size <= LARGEST_SIZE:
        raise OverflowError
    return size
