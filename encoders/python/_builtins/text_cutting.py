"""The methods of `str` that cut a text into pieces, trim it, or join pieces."""

from collections.abc import Iterable
from typing import Any

from _builtins.arguments import as_flag, as_size, as_text
from _builtins.text_search import are_known, find_last, pieces
from _satsy import native, protocol, pure

_SPACES = (
    "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007"
    "\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000"
)
_LINE_BREAKS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
_MOST_JOINED_IN_TURN = 32


def _as_separator(value: object) -> str:
    separator = as_text(value)
    if separator == "":
        raise ValueError("empty separator")
    return separator


def split(self: str, /, sep: str | None = None, maxsplit: int = -1) -> list[str]:
    """The pieces between the separators, or the words between white space."""
    most = as_size(maxsplit)
    if sep is None:
        return pure.split_words(self, most, False)
    return pieces(self, _as_separator(sep), most)


def rsplit(self: str, /, sep: str | None = None, maxsplit: int = -1) -> list[str]:
    """The pieces between the separators, which are counted from the right."""
    most = as_size(maxsplit)
    if sep is None:
        return words_from_right(self, most, False)
    separator = _as_separator(sep)
    found: list[str] = []
    while len(found) != most and (at := find_last(self, separator)) >= 0:
        found.append(native.text_slice(self, at + len(separator), len(self)))
        self = native.text_slice(self, 0, at)
    found.append(self)
    return found[::-1]


def words_from_right(text: str, most: int, as_bytes: bool) -> list[str]:
    mirrored = pure.split_words(pure.stride_text(text, -1), most, as_bytes)
    return [pure.stride_text(word, -1) for word in reversed(mirrored)]


def splitlines(self: str, /, keepends: bool = False) -> list[str]:
    """The lines of the text."""
    return lines_of(self, _LINE_BREAKS, as_flag(keepends))


def lines_of(text: str, breaks: str, keeps_ends: bool) -> list[str]:
    # With every break made a line feed, one search finds the next of any kind.
    marked = text
    for mark in pure.characters(breaks):
        marked = pure.replace_text(marked, mark, "\n", -1)
    lines, start = [], 0
    while (end := native.find(marked, "\n", start)) >= 0:
        after = end + (2 if text[end : end + 2] == "\r\n" else 1)
        lines.append(native.text_slice(text, start, after if keeps_ends else end))
        start = after
    return lines + [text[start:]] if start < len(text) else lines


def _around(text: str, at: int, separator: str) -> tuple[str, str, str]:
    after = native.text_slice(text, at + native.text_length(separator), native.text_length(text))
    return native.text_slice(text, 0, at), separator, after


def partition(self: str, separator: str, /) -> tuple[str, str, str]:
    """What comes before the first separator, the separator, and what comes after."""
    at = native.find(self, _as_separator(separator), 0)
    return (self, "", "") if at < 0 else _around(self, at, separator)


def rpartition(self: str, separator: str, /) -> tuple[str, str, str]:
    """What comes before the last separator, the separator, and what comes after."""
    at = find_last(self, _as_separator(separator))
    return ("", "", self) if at < 0 else _around(self, at, separator)


def _strip(text: str, characters: object, left: bool, right: bool) -> str:
    unwanted = _SPACES if characters is None else as_text(characters)
    if characters is None or are_known(text, unwanted):
        return pure.strip_text(text, unwanted, left, right)
    start, end = 0, native.text_length(text)
    while left and start < end and native.text_slice(text, start, start + 1) in unwanted:
        start += 1
    while right and start < end and native.text_slice(text, end - 1, end) in unwanted:
        end -= 1
    return native.text_slice(text, start, end)


def strip(self: str, characters: str | None = None, /) -> str:
    """The text without white space, or these characters, at either end."""
    return _strip(self, characters, True, True)


def lstrip(self: str, characters: str | None = None, /) -> str:
    """The text without white space, or these characters, at its start."""
    return _strip(self, characters, True, False)


def rstrip(self: str, characters: str | None = None, /) -> str:
    """The text without white space, or these characters, at its end."""
    return _strip(self, characters, False, True)


def join(self: str, texts: Iterable[str], /) -> str:
    """The texts one after another, with this one between them."""
    parts = texts if native.has_class(texts, list) else items_to_join(texts)
    return _join_part(self, parts, 0, native.count(parts))


def items_to_join(iterable: Any) -> list[Any]:
    try:
        iterator = protocol.iterate(iterable)
    except TypeError:
        raise TypeError("can only join an iterable")
    return protocol.items_of(iterator)


def _join_part(glue: str, parts: object, low: int, high: int) -> str:
    """Joins many parts by halves, so that no character is copied often."""
    if high - low > _MOST_JOINED_IN_TURN:
        middle = (low + high) // 2
        return _join_part(glue, parts, low, middle) + glue + _join_part(glue, parts, middle, high)
    result = ""
    at = low
    while at < high:
        part = native.item(parts, at)
        if not isinstance(part, str):
            name = protocol.type_name(part)
            raise TypeError(f"sequence item {at}: expected str instance, {name} found")
        result = part if at == low else native.concat(native.concat(result, glue), part)
        at += 1
    return result
