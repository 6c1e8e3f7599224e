"""`bytearray`: a list of small integers, with the methods of `bytes`."""

from typing import Any

from _builtins.arguments import as_size, is_index
from _builtins.binary import AnyBytes, as_byte, as_data, bytes_iterator, initial_text, text_of_bytes
from _builtins.slices import position, slice
from _satsy import native, pure
from _satsy.native import MISSING


class bytearray_iterator(bytes_iterator):
    __slots__ = ()
    __unmodelled__ = ""


class bytearray(AnyBytes):
    __slots__ = ("_codes",)
    __unmodelled__ = "__alloc__ __reduce__ __reduce_ex__ __rmod__ __sizeof__"
    __hash__ = None  # type: ignore[assignment]

    _codes: list[int]

    def __new__(cls, /, *arguments: object, **keywords: object) -> Any:
        made = native.allocate(cls)
        made._codes = []
        return made

    def __init__(
        self, source: Any = MISSING, encoding: str = MISSING, errors: str = MISSING
    ) -> None:
        self._codes = pure.codes(initial_text(source, encoding, errors))

    def _text(self) -> str:
        return native.text_of(self._codes, 0, native.count(self._codes))

    def _length(self) -> int:
        return native.count(self._codes)

    def _code(self, at: int) -> int:
        return self._codes[at]

    def _like(self, text: str) -> Any:
        made = native.allocate(bytearray)
        made._codes = pure.codes(text)
        return made

    def _separator(self, given: Any) -> Any:
        return self._like(as_data(given))

    def _position(self, index: object) -> int:
        if not is_index(index):
            raise TypeError
        return position(index, self._length(), "bytearray index out of range")

    def __iter__(self) -> Any:
        return bytearray_iterator(self)

    def __repr__(self) -> str:
        literal = pure.quote_text(self._text(), True)
        if literal[0] == '"':
            # Unlike bytes, it escapes a single quote even between double ones.
            literal = literal.replace("'", "\\'")
        return f"{type(self).__name__}(b{literal})"

    def __setitem__(self, key: Any, value: Any, /) -> None:
        if not native.has_class(key, slice):
            code = as_byte(value) if is_index(key) else 0
            self._codes[self._position(key)] = code
            return
        key._bounds(self._length())
        codes = pure.codes(text_of_bytes(value))
        if codes:
            self._codes[key] = codes
        else:
            del self._codes[key]

    def __delitem__(self, key: Any, /) -> None:
        del self._codes[key if native.has_class(key, slice) else self._position(key)]

    def __iadd__(self, other: object, /) -> Any:
        self._codes += pure.codes(as_data(other))
        return self

    def __imul__(self, times: int, /) -> Any:
        if not is_index(times):
            return NotImplemented
        self._codes *= times
        return self

    def append(self, code: int, /) -> None:
        self._codes.append(as_byte(code))

    def extend(self, codes: Any, /) -> None:
        if codes != "":
            self._codes += pure.codes(text_of_bytes(codes))

    def insert(self, index: int, code: int, /) -> None:
        self._codes.insert(as_size(index), as_byte(code))

    def pop(self, index: int = -1, /) -> int:
        index = as_size(index)
        if not self._codes:
            raise IndexError("pop from empty bytearray")
        return self._codes.pop(index)

    def remove(self, code: int, /) -> None:
        if as_byte(code) not in self._codes:
            raise ValueError("value not found in bytearray")
        self._codes.remove(as_byte(code))

    def clear(self) -> None:
        self._codes.clear()

    def reverse(self) -> None:
        self._codes.reverse()

    def copy(self) -> Any:
        return self._like(self._text())
