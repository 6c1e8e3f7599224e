"""The methods of `str` that pad a text to a width, or map its characters."""

from typing import Any

from _builtins.arguments import as_size, as_small_int, as_text
from _satsy import native, pure
from _satsy.native import MISSING


def repeat(text: str, times: int) -> str:
    if native.is_known(text) and native.is_known(times):
        return pure.repeat_text(text, times) if times > 0 else ""
    result = ""
    for _ in range(times):
        result = native.concat(result, text)
    return result


def _gap(text: str, width: int, fill: str) -> int:
    width = as_size(width)
    if native.text_length(as_text(fill)) != 1:
        raise TypeError("The fill character must be exactly one character long")
    return width - native.text_length(text)


def ljust(self: str, width: int, fill: str = " ", /) -> str:
    """The text padded on the right to the width."""
    return self + repeat(fill, _gap(self, width, fill))


def rjust(self: str, width: int, fill: str = " ", /) -> str:
    """The text padded on the left to the width."""
    return repeat(fill, _gap(self, width, fill)) + self


def center(self: str, width: int, fill: str = " ", /) -> str:
    """The text padded on both sides to the width."""
    gap = _gap(self, width, fill)
    # An odd character goes to the left if the width is odd too.
    before = (gap + as_size(width) % 2) // 2
    return repeat(fill, before) + self + repeat(fill, gap - before)


def zfill(self: str, width: int, /) -> str:
    """The text padded with zeros on the left, after any sign, to the width."""
    zeros = repeat("0", _gap(self, width, "0"))
    if native.starts_with(self, "-") or native.starts_with(self, "+"):
        return self[0] + zeros + self[1:]
    return zeros + self


def expandtabs(self: str, /, tabsize: int = 8) -> str:
    """The text with each tab replaced by spaces up to the next tab stop."""
    size = as_small_int(tabsize)
    first, *pieces = pure.split_text(self, "\t", -1)
    for piece in pieces:
        column = len(first) - 1 - max(pure.find_last(first, "\n"), pure.find_last(first, "\r"))
        first += (repeat(" ", size - column % size) if size > 0 else "") + piece
    return first


def translate(self: str, table: Any, /) -> str:
    return "".join([_translate(code, table) for code in pure.codes(self)])


def _translate(code: int, table: Any) -> str:
    try:
        mapped = table.get(code, code) if native.has_class(table, dict) else table[code]
    except LookupError:
        mapped = code
    if isinstance(mapped, int):
        if not 0 <= mapped <= 0x10FFFF:
            raise ValueError
        return chr(mapped)
    return "" if mapped is None else as_text(mapped)


@native.static_method
def maketrans(old: Any, new: str = MISSING, dropped: str = "", /) -> dict[int, Any]:
    if new is MISSING:
        if not native.has_class(old, dict):
            raise TypeError
        return {_as_code(key): value for key, value in old.items()}
    old, new, dropped = as_text(old), as_text(new), as_text(dropped)
    if len(old) != len(new):
        raise ValueError("the first two maketrans arguments must have equal length")
    return dict(zip(pure.codes(old), pure.codes(new))) | dict.fromkeys(pure.codes(dropped))


def _as_code(key: object) -> int:
    if isinstance(key, int):
        return key
    text = as_text(key)
    if len(text) != 1:
        raise ValueError("string keys in translate table must be of length 1")
    return ord(text)
