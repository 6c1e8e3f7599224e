"""`bytes`, and all that `bytearray` shares with it.

Bytes are handled as text whose code points are below 256, so the methods of `str` do the work.
"""

from typing import Any

from _builtins import encodings
from _builtins.arguments import as_size, as_text, is_index
from _builtins.bytes_methods import ByteMethods
from _builtins.hashing import reveal, table_hash
from _builtins.percent import interpolate
from _builtins.slices import position, slice
from _satsy import native, pure
from _satsy.native import MISSING
from _satsy.protocol import Iterator, as_index, iterate


class bytes_iterator(Iterator):
    __slots__ = ("_data", "_at")
    __unmodelled__ = "__length_hint__ __reduce__ __setstate__"

    def __init__(self, data: "AnyBytes") -> None:
        self._data = data
        self._at = 0

    def _step(self) -> Any:
        if self._at >= self._data._length():
            self._data = bytes()
            return MISSING
        self._at += 1
        return self._data._code(self._at - 1)


class AnyBytes(ByteMethods):
    __slots__ = ()
    __unmodelled__ = ""

    def _length(self) -> int:
        return native.text_length(self._text())

    def _code(self, at: int) -> int:
        return native.code_at(self._text(), at)

    def __len__(self) -> int:
        return self._length()

    def __iter__(self) -> Any:
        return bytes_iterator(self)

    def __contains__(self, part: Any, /) -> bool:
        return as_part(part) in self._text()

    def __getitem__(self, key: Any, /) -> Any:
        if native.has_class(key, slice):
            return self._like(self._text()[key])
        if not is_index(key):
            raise TypeError
        kind = "" if isinstance(self, bytes) else "bytearray "
        return self._code(position(key, self._length(), kind + "index out of range"))

    def __add__(self, other: object, /) -> Any:
        if not isinstance(other, AnyBytes):
            return NotImplemented
        return self._like(self._text() + other._text())

    def __mul__(self, times: int, /) -> Any:
        return self._like(self._text() * times) if is_index(times) else NotImplemented

    def __rmul__(self, times: int, /) -> Any:
        return AnyBytes.__mul__(self, times)

    def __mod__(self, arguments: object, /) -> Any:
        return self._like(interpolate(self._text(), arguments, True))

    def __eq__(self, other: object, /) -> Any:
        return self._text() == other._text() if isinstance(other, AnyBytes) else NotImplemented

    def __lt__(self, other: object, /) -> Any:
        return self._text() < other._text() if isinstance(other, AnyBytes) else NotImplemented

    def __le__(self, other: object, /) -> Any:
        return self._text() <= other._text() if isinstance(other, AnyBytes) else NotImplemented

    def __gt__(self, other: object, /) -> Any:
        return self._text() > other._text() if isinstance(other, AnyBytes) else NotImplemented

    def __ge__(self, other: object, /) -> Any:
        return self._text() >= other._text() if isinstance(other, AnyBytes) else NotImplemented

    def decode(self, encoding: str = "utf-8", errors: str = "strict") -> str:
        """The bytes as text, from UTF-8 unless told otherwise."""
        return encodings.decode(self._text(), encoding, errors)

    def hex(self, sep: Any = MISSING, bytes_per_sep: int = 1) -> str:
        """The bytes in hexadecimal."""
        digits = "".join([f"{code:02x}" for code in pure.codes(self._text())])
        width = 2 * as_index(bytes_per_sep)
        mark = "" if sep is MISSING else _as_mark(sep)
        if width == 0 or not mark:
            return digits
        # Groups are counted from the right, unless their width is negative.
        first = len(digits) % width if width > 0 else 0
        groups = [digits[at : at + abs(width)] for at in range(first, len(digits), abs(width))]
        return mark.join([digits[:first], *groups] if first else groups)

    @classmethod
    def fromhex(cls: Any, text: str, /) -> Any:
        """The bytes that hexadecimal digits stand for."""
        codes = []
        for word in pure.split_words(as_text(text), -1, True):
            if len(word) % 2 == 1 or word.strip("0123456789abcdefABCDEF"):
                raise ValueError
            codes += [int(word[at : at + 2], 16) for at in range(0, len(word), 2)]
        return cls(bytes(codes))


class bytes(AnyBytes):
    __slots__ = ("_data",)
    __unmodelled__ = "__getnewargs__ __rmod__"

    _data: str

    def __new__(cls, source: Any = MISSING, encoding: str = MISSING, errors: str = MISSING) -> Any:
        if encoding is MISSING and errors is MISSING and source is not MISSING:
            source = _converted(source)
        made = native.allocate(cls)
        made._data = initial_text(source, encoding, errors)
        return made

    def _text(self) -> str:
        return self._data

    def _like(self, text: str) -> Any:
        return bytes_from(text)

    def _table_hash(self) -> int:
        return table_hash(self._data)

    def __hash__(self) -> int:
        return reveal(self._table_hash(), self._data)

    def __bytes__(self) -> Any:
        return bytes_from(self._data)

    def __repr__(self) -> str:
        return "b" + pure.quote_text(self._data, True)


def bytes_from(text: str) -> bytes:
    made = native.allocate(bytes)
    made._data = text
    return made


def _converted(source: object) -> object:
    converted = native.special(source, "__bytes__")
    if converted is not MISSING and not isinstance(converted, bytes):
        raise TypeError
    return source if converted is MISSING else converted


def _as_mark(separator: Any) -> str:
    if len(separator) != 1:
        raise ValueError("sep must be length 1.")
    mark = separator._text() if isinstance(separator, bytes) else as_text(separator)
    if not mark.isascii():
        raise ValueError
    return mark


def initial_text(source: Any, encoding: str, errors: str) -> str:
    """What the arguments of either constructor stand for."""
    if encoding is not MISSING:
        return encodings.encode(
            as_text(source), encoding, "strict" if errors is MISSING else errors
        )
    if errors is not MISSING:
        raise TypeError
    if source is MISSING:
        return ""
    if not is_index(source):
        return text_of_bytes(source)
    if as_size(source) < 0:
        raise ValueError("negative count")
    return "\0" * as_size(source)


def text_of_bytes(source: Any) -> str:
    """Reads bytes, or any iterable of small integers."""
    if isinstance(source, AnyBytes):
        return source._text()
    if isinstance(source, str):
        raise TypeError
    try:
        iterator = iterate(source)
    except TypeError:
        raise TypeError
    codes = [as_byte(code) for code in iterator]
    return native.text_of(codes, 0, native.count(codes))


def as_byte(value: object) -> int:
    code = as_index(value)
    if not 0 <= code <= 0xFF:
        raise ValueError
    return code


def as_data(value: object) -> str:
    if isinstance(value, AnyBytes):
        return value._text()
    raise TypeError


def as_part(value: object) -> str:
    """What a search looks for: bytes, or the number of one."""
    return native.code_text(as_byte(value)) if is_index(value) else as_data(value)
