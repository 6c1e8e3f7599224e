"""The module `builtins`, apart from the classes and functions that the language itself needs."""

from collections.abc import Sized
from typing import Any

from _builtins.arguments import as_size, as_small_int, as_text
from _builtins.binary import AnyBytes
from _builtins.binary import bytes as bytes
from _builtins.bytearrays import bytearray as bytearray
from _builtins.complexes import complex as complex
from _builtins.dicts import dict as dict
from _builtins.hashing import hash as hash
from _builtins.iterators import enumerate as enumerate
from _builtins.iterators import filter as filter
from _builtins.iterators import iter as iter
from _builtins.iterators import map as map
from _builtins.iterators import next as next
from _builtins.iterators import reversed as reversed
from _builtins.iterators import zip as zip
from _builtins.numbers import digits_of
from _builtins.printing import print as print
from _builtins.ranges import range as range
from _builtins.reductions import all as all
from _builtins.reductions import any as any
from _builtins.reductions import max as max
from _builtins.reductions import min as min
from _builtins.reductions import sorted as sorted
from _builtins.reductions import sum as sum
from _builtins.sets import frozenset as frozenset
from _builtins.sets import set as set
from _builtins.slices import slice as slice
from _satsy import native, pure
from _satsy.native import MISSING
from _satsy.protocol import as_index, type_name


def len(sized: Sized, /) -> int:
    """How many items or characters there are."""
    if native.has_class(sized, str):
        return native.text_length(sized)  # type: ignore[arg-type]
    if native.has_class(sized, list) or native.has_class(sized, tuple):
        return native.count(sized)
    length = native.special(sized, "__len__")
    if length is MISSING:
        raise TypeError(f"object of type '{type_name(sized)}' has no len()")
    if as_index(length) < 0:
        raise ValueError("__len__() should return >= 0")
    return as_size(length)


def repr(value: Any, /) -> str:
    """The value as it would be written in Python."""
    return as_text(native.special(value, "__repr__"))


def ascii(value: Any, /) -> str:
    return as_text(pure.encode(repr(value), "ascii", "backslashreplace"))


def format(value: Any, spec: str = "", /) -> str:
    """The value as text, laid out as the format spec says."""
    return as_text(native.special(value, "__format__", as_text(spec)))


def abs(number: Any, /) -> Any:
    """The size of the number, without its sign."""
    size = native.special(number, "__abs__")
    if size is MISSING:
        raise TypeError(f"bad operand type for abs(): '{type_name(number)}'")
    return size


def round(number: Any, ndigits: int | None = None) -> Any:
    """The number rounded to so many decimal places, with a half going to the even side."""
    if not native.has_special(number, "__round__"):
        raise TypeError(f"type {type_name(number)} doesn't define __round__ method")
    if ndigits is None:
        return native.special(number, "__round__")
    return native.special(number, "__round__", ndigits)


def pow(base: Any, exp: Any, mod: int | None = None) -> Any:
    """The base raised to a power, or the remainder of that on division by a modulus."""
    if mod is None:
        return base**exp
    result = native.special(base, "__pow__", exp, mod)
    if result is MISSING or result is NotImplemented:
        raise ValueError if complex in (type(exp), type(mod)) else TypeError
    return result


def divmod(dividend: Any, divisor: Any, /) -> Any:
    """The quotient, rounded down, and the remainder."""
    result = native.special(dividend, "__divmod__", divisor)
    if (result is MISSING or result is NotImplemented) and type(dividend) is not type(divisor):
        result = native.special(divisor, "__rdivmod__", dividend)
    if result is MISSING or result is NotImplemented:
        raise TypeError
    return result


def _numeral(number: int, prefix: str, base: int) -> str:
    number = as_index(number)
    return ("-" if number < 0 else "") + prefix + digits_of(number, base)


def bin(number: int, /) -> str:
    """The number in binary, after 0b."""
    return _numeral(number, "0b", 2)


def oct(number: int, /) -> str:
    """The number in octal, after 0o."""
    return _numeral(number, "0o", 8)


def hex(number: int, /) -> str:
    """The number in hexadecimal, after 0x."""
    return _numeral(number, "0x", 16)


def chr(code: int, /) -> str:
    """The character that has this code point."""
    code = as_small_int(code)
    if not native.both(code >= 0, code <= 0x10FFFF):
        raise ValueError("chr() arg not in range(0x110000)")
    return native.code_text(code)


def ord(character: str, /) -> int:
    """The code point of the character."""
    text = character if isinstance(character, str) else _text_of_byte(character)
    if native.text_length(text) != 1:
        raise TypeError(f"ord() expected a character, but string of length {len(text)} found")
    return native.code_at(text, 0)


def _text_of_byte(value: object) -> str:
    if not isinstance(value, AnyBytes):
        raise TypeError(f"ord() expected string of length 1, but {type_name(value)} found")
    return value._text()
