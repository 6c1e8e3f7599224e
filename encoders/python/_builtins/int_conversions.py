"""Makes an `int` of other values, and bytes of an `int`."""

from collections.abc import Iterable
from typing import Any

from _builtins.arguments import as_size, as_text
from _builtins.binary import AnyBytes, bytes, text_of_bytes
from _satsy import native, pure
from _satsy.native import MISSING
from _satsy.protocol import as_index

_LONGEST_QUOTED = 200


def __new__(cls: type[int], value: Any = MISSING, /, base: int = MISSING) -> Any:
    """The integer that a text spells, or a number rounded towards zero."""
    if base is not MISSING:
        return _parse(value, as_index(base))
    if native.has_class(value, int):
        return value
    if value is MISSING:
        return 0
    converted = MISSING if isinstance(value, str) else native.special(value, "__int__")
    if converted is MISSING:
        return _convert(value)
    if not isinstance(converted, int):
        raise TypeError
    return as_index(converted)


def _convert(value: Any) -> int:
    if native.has_special(value, "__index__"):
        return as_index(value)
    if native.has_special(value, "__trunc__"):
        return as_index(value.__trunc__())
    return _parse(value, 10)


def _parse(numeral: Any, base: int) -> int:
    if numeral is MISSING:
        raise TypeError
    if base != 0 and not 2 <= base <= 36:
        raise ValueError("int() base must be >= 2 and <= 36, or 0")
    text = numeral if isinstance(numeral, str) else ascii_text_of(numeral)
    number = pure.parse_int(text, base)
    if number is not None:
        return number
    if not isinstance(numeral, str) or len(repr(numeral)) > _LONGEST_QUOTED:
        raise ValueError
    raise ValueError(f"invalid literal for int() with base {base}: {numeral!r}")


def ascii_text_of(numeral: object) -> str:
    if not isinstance(numeral, AnyBytes):
        raise TypeError
    text = numeral._text()
    if not text.isascii():
        raise ValueError
    return text


def _is_big_endian(byteorder: object) -> bool:
    if as_text(byteorder) not in ("big", "little"):
        raise ValueError("byteorder must be either 'little' or 'big'")
    return byteorder == "big"


def to_bytes(self: int, /, length: int = 1, byteorder: str = "big", *, signed: bool = False) -> Any:
    length = as_size(length)
    is_big_endian = _is_big_endian(byteorder)
    if length < 0:
        raise ValueError("length argument must be non-negative")
    if self < 0 and not signed:
        raise OverflowError("can't convert negative int to unsigned")
    spare_bits = 8 * length - (1 if signed and length > 0 else 0)
    if self >> spare_bits not in (0, -1):
        raise OverflowError("int too big to convert")
    codes = [self >> 8 * at & 0xFF for at in range(length)]
    return bytes(codes[::-1] if is_big_endian else codes)


@native.class_method
def from_bytes(
    cls: type[int], /, bytes: Iterable[int], byteorder: str = "big", *, signed: bool = False
) -> int:
    is_big_endian = _is_big_endian(byteorder)
    codes = pure.codes(text_of_bytes(bytes))
    number = 0
    for code in codes if is_big_endian else reversed(codes):
        number = number * 256 + code
    span = 1 << 8 * len(codes)
    return number - span if signed and 2 * number >= span else number
