"""The methods of `str`."""

from typing import Any

from _builtins import encodings, text_layout
from _builtins.arguments import LARGEST_SIZE, as_size, as_text, is_index
from _builtins.binary import AnyBytes, bytes_from
from _builtins.hashing import hash
from _builtins.percent import interpolate
from _builtins.slices import clamp, position, slice
from _builtins.specs import format_text
from _builtins.templates import Filler
from _builtins.text_classes import capitalize as capitalize
from _builtins.text_classes import casefold as casefold
from _builtins.text_classes import isalnum as isalnum
from _builtins.text_classes import isalpha as isalpha
from _builtins.text_classes import isascii as isascii
from _builtins.text_classes import isdecimal as isdecimal
from _builtins.text_classes import isdigit as isdigit
from _builtins.text_classes import isidentifier as isidentifier
from _builtins.text_classes import islower as islower
from _builtins.text_classes import isnumeric as isnumeric
from _builtins.text_classes import isprintable as isprintable
from _builtins.text_classes import isspace as isspace
from _builtins.text_classes import istitle as istitle
from _builtins.text_classes import isupper as isupper
from _builtins.text_classes import lower as lower
from _builtins.text_classes import swapcase as swapcase
from _builtins.text_classes import title as title
from _builtins.text_classes import upper as upper
from _builtins.text_cutting import join as join
from _builtins.text_cutting import lstrip as lstrip
from _builtins.text_cutting import partition as partition
from _builtins.text_cutting import rpartition as rpartition
from _builtins.text_cutting import rsplit as rsplit
from _builtins.text_cutting import rstrip as rstrip
from _builtins.text_cutting import split as split
from _builtins.text_cutting import splitlines as splitlines
from _builtins.text_cutting import strip as strip
from _builtins.text_layout import center as center
from _builtins.text_layout import expandtabs as expandtabs
from _builtins.text_layout import ljust as ljust
from _builtins.text_layout import maketrans as maketrans
from _builtins.text_layout import rjust as rjust
from _builtins.text_layout import translate as translate
from _builtins.text_layout import zfill as zfill
from _builtins.text_search import count as count
from _builtins.text_search import endswith as endswith
from _builtins.text_search import find as find
from _builtins.text_search import index as index
from _builtins.text_search import removeprefix as removeprefix
from _builtins.text_search import removesuffix as removesuffix
from _builtins.text_search import replace as replace
from _builtins.text_search import rfind as rfind
from _builtins.text_search import rindex as rindex
from _builtins.text_search import startswith as startswith
from _satsy import native, pure
from _satsy.native import MISSING
from _satsy.protocol import Iterator, type_name

__unmodelled__ = "__getnewargs__ __sizeof__"


class str_iterator(Iterator):
    __slots__ = ("_text", "_at")
    __unmodelled__ = "__length_hint__ __reduce__ __setstate__"

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def _step(self) -> Any:
        at = self._at
        if at < native.text_length(self._text):
            self._at = at + 1
            return native.text_slice(self._text, at, at + 1)
        return MISSING


class str_ascii_iterator(str_iterator):
    __slots__ = ()
    __unmodelled__ = ""


def __new__(
    cls: type[str], /, object: Any = MISSING, encoding: str = MISSING, errors: str = MISSING
) -> Any:
    """The value as text."""
    if encoding is not MISSING or errors is not MISSING:
        encoding = "utf-8" if encoding is MISSING else as_text(encoding)
        return _decode(object, encoding, "strict" if errors is MISSING else as_text(errors))
    if native.has_class(object, str):
        return object
    if native.has_class(object, int):
        return object.__repr__()
    return "" if object is MISSING else as_text(native.special(object, "__str__"))


def _decode(data: object, encoding: str, errors: str) -> str:
    if data is MISSING:
        return ""
    if not isinstance(data, AnyBytes):
        raise TypeError
    return data.decode(encoding, errors)


def __str__(self: str, /) -> str:
    return self


def __repr__(self: str, /) -> str:
    return pure.quote_text(self, False)


def __format__(self: str, spec: str, /) -> str:
    return self if spec == "" else format_text(self, spec)


def __hash__(self: str, /) -> int:
    return hash(self)


def __len__(self: str, /) -> int:
    return native.text_length(self)


def __iter__(self: str, /) -> str_iterator:
    is_ascii = native.is_known(self) and pure.is_of_class(self, "ascii")
    return str_ascii_iterator(self) if is_ascii else str_iterator(self)


def __contains__(self: str, part: object, /) -> bool:
    if not isinstance(part, str):
        raise TypeError(f"'in <string>' requires string as left operand, not {type_name(part)}")
    return native.find(self, part, 0) >= 0


def __getitem__(self: str, key: Any, /) -> str:
    if isinstance(key, slice):
        return _slice(self, key)
    if not (native.has_class(key, int) or is_index(key)):
        raise TypeError(f"string indices must be integers, not '{type_name(key)}'")
    at = position(key, native.text_length(self), "string index out of range")
    return native.text_slice(self, at, at + 1)


def _slice(text: str, part: slice) -> str:
    length = native.text_length(text)
    if part.step is not None:
        return _stride(text, *part._bounds(length))
    start = 0 if part.start is None else clamp(part.start, length)
    stop = length if part.stop is None else clamp(part.stop, length)
    return native.text_slice(text, start, native.select(stop < start, start, stop))


def _stride(text: str, start: int, stop: int, step: int) -> str:
    low, high = (start, stop) if step > 0 else (stop + 1, start + 1)
    if low >= high:
        return ""
    span = native.text_slice(text, low, high)
    if native.is_known(span) and native.is_known(step) and -LARGEST_SIZE < step < LARGEST_SIZE:
        return pure.stride_text(span, step)
    return "".join([native.text_slice(text, at, at + 1) for at in range(start, stop, step)])


def __add__(self: str, other: object, /) -> Any:
    return native.concat(self, other) if isinstance(other, str) else NotImplemented


def __mul__(self: str, times: int, /) -> Any:
    return text_layout.repeat(self, as_size(times)) if is_index(times) else NotImplemented


def __rmul__(self: str, times: int, /) -> Any:
    return __mul__(self, times)


def __mod__(self: str, arguments: object, /) -> str:
    return interpolate(self, arguments, False)


def __rmod__(self: str, template: object, /) -> Any:
    return interpolate(template, self, False) if isinstance(template, str) else NotImplemented


def __eq__(self: str, other: object, /) -> Any:
    return native.equal(self, other) if isinstance(other, str) else NotImplemented


def __ne__(self: str, other: object, /) -> Any:
    return not native.equal(self, other) if isinstance(other, str) else NotImplemented


def _compare(left: str, right: str) -> int:
    """A number with the sign of the comparison."""
    if native.is_known(left) and native.is_known(right):
        return pure.compare_texts(left, right)
    at = 0
    while at < native.text_length(right) and at < native.text_length(left):
        difference = native.code_at(left, at) - native.code_at(right, at)
        if difference != 0:
            return difference
        at += 1
    return native.text_length(left) - native.text_length(right)


def __lt__(self: str, other: object, /) -> Any:
    return _compare(self, other) < 0 if isinstance(other, str) else NotImplemented


def __le__(self: str, other: object, /) -> Any:
    return _compare(self, other) <= 0 if isinstance(other, str) else NotImplemented


def __gt__(self: str, other: object, /) -> Any:
    return _compare(self, other) > 0 if isinstance(other, str) else NotImplemented


def __ge__(self: str, other: object, /) -> Any:
    return _compare(self, other) >= 0 if isinstance(other, str) else NotImplemented


def format(self: str, /, *positional: object, **named: object) -> str:
    """The template with the values in its fields."""
    return Filler(positional, named).fill(self)


def format_map(self: str, named: Any, /) -> str:
    return Filler(None, named).fill(self)


def encode(self: str, /, encoding: str = "utf-8", errors: str = "strict") -> Any:
    """The text as bytes, in UTF-8 unless told otherwise."""
    return bytes_from(encodings.encode(self, encoding, errors))
