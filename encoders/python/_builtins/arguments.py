"""Checks of arguments that many builtins share."""

from typing import Any

from _satsy import native
from _satsy.protocol import as_index

LARGEST_SIZE = 0x7FFF_FFFF_FFFF_FFFF


def as_size(value: Any) -> int:
    """An integer that must fit a machine word. An unknown one is taken to."""
    size: int = value if native.has_class(value, int) else as_index(value)
    if native.is_known(size) and not -LARGEST_SIZE - 1 <= size <= LARGEST_SIZE:
        raise OverflowError
    return size


def as_small_int(value: Any) -> int:
    """An integer that must fit 32 bits."""
    number = as_index(value)
    if native.is_known(number) and not -0x8000_0000 <= number <= 0x7FFF_FFFF:
        raise OverflowError
    return number


def as_flag(value: Any) -> bool:
    """A switch that CPython reads as an integer, so that None will not do."""
    if native.has_class(value, bool):
        return bool(value)
    return as_small_int(value) != 0


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    raise TypeError


def is_index(value: object) -> bool:
    return isinstance(value, int) or native.has_special(value, "__index__")
