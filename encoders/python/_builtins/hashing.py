"""Hashes for dicts and sets.

Where CPython's hash is the same in every run, as for numbers, this is that hash. Where it varies,
as for texts and addresses, this is a stand-in from `VARYING` up, which other code must not see.
"""

from typing import Any

from _builtins.binary import bytes
from _builtins.ranges import range
from _builtins.sets import frozenset
from _satsy import native, pure
from _satsy.protocol import as_index, type_name

UNKNOWN = -1
"""Stands for the hash of an unknown value, which may equal any key. No real hash is -1."""

VARYING = 0x7FFF_FF00_0000_0000

_WORD = 0x1_0000_0000_0000_0000
_LARGEST_HASH = 0x7FFF_FFFF_FFFF_FFFF
_MODULUS = 0x1FFF_FFFF_FFFF_FFFF
_TUPLE_SEED = 2870177450012600261


class _Inquiry:
    """A call of `__hash__` on behalf of a table, during which stand-ins may be handed out."""

    __slots__ = ("varies",)

    def __init__(self) -> None:
        self.varies = False


_inquiries: list[_Inquiry] = []


def table_hash(value: Any) -> int:
    if native.has_class(value, str):
        return pure.hash_text(value) | VARYING if native.is_known(value) else UNKNOWN
    if native.has_class(value, int):
        if not native.is_known(value):
            return UNKNOWN
        return value if 0 <= value < _MODULUS else pure.hash_int(value)
    if native.has_class(value, tuple):
        return hash_items(value)
    if native.has_class(value, bool):
        return 1 if value else 0
    if native.has_class(value, float):
        return pure.hash_float(value) if value == value else native.refuse("the hash of NaN")
    return VARYING if value is None else _hash_object(value)


def _hash_object(value: Any) -> int:
    if not native.has_special(value, "__hash__"):
        raise TypeError(f"unhashable type: '{type_name(value)}'")
    if native.inherits(value, "__hash__", object):
        return VARYING
    if native.inherits(value, "__hash__", tuple):
        return hash_items(value)
    if (
        native.inherits(value, "__hash__", frozenset)
        or native.inherits(value, "__hash__", bytes)
        or native.inherits(value, "__hash__", range)
    ):
        return int(value._table_hash())
    return _ask_for_hash(value)


def _ask_for_hash(value: object) -> int:
    inquiry = _Inquiry()
    _inquiries.append(inquiry)
    try:
        answer = native.special(value, "__hash__")
    finally:
        _inquiries.pop()
    if not isinstance(answer, int):
        raise TypeError("__hash__ method should return an integer")
    code = as_index(answer)
    if code == -1 or not -_LARGEST_HASH - 1 <= code <= _LARGEST_HASH:
        code = pure.hash_int(code)
    return stand_in(code) if inquiry.varies else code


def hash_items(items: object) -> int:
    """The hash of a tuple."""
    code = _TUPLE_SEED
    is_known, varies = True, False
    at = 0
    while at < native.count(items):
        part = table_hash(native.item(items, at))
        is_known = is_known and part != UNKNOWN
        varies = varies or part >= VARYING
        code = pure.mix_hash(code, part)
        at += 1
    if not is_known:
        return UNKNOWN
    code = as_word(code + (at ^ _TUPLE_SEED ^ 3527539), 1546275796)
    return stand_in(code) if varies else code


def as_word(code: int, instead_of_unknown: int) -> int:
    """Wraps a hash that has at most 64 bits to a signed one."""
    if code > _LARGEST_HASH:
        code -= _WORD
    return instead_of_unknown if code == UNKNOWN else code


def stand_in(code: int) -> int:
    return code & _LARGEST_HASH | VARYING


def insist_on_known(value: Any) -> None:
    """Leaves the path undecided if the value is a term, or holds one."""
    if isinstance(value, tuple):
        for item in value:
            insist_on_known(item)
    elif not native.is_known(value):
        pure.hash_int(value)


def reveal(code: int, value: object) -> int:
    """The hash of the value, for other code to see."""
    if code == UNKNOWN:
        insist_on_known(value)
        native.refuse("the hash of an unknown value")
    if code >= VARYING:
        if not _inquiries:
            native.refuse("a hash that differs from run to run")
        _inquiries[-1].varies = True
    return code


def hash(value: object, /) -> int:
    return reveal(table_hash(value), value)
