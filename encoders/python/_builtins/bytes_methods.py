"""The methods that `bytes` and `bytearray` have in common with `str`."""

from collections.abc import Callable
from typing import Any

from _builtins.arguments import as_flag, as_size
from _builtins.binary import as_data, as_part, bytes_from
from _builtins.text_cutting import items_to_join, lines_of, words_from_right
from _satsy import native, pure
from _satsy.native import MISSING

_SPACES = " \t\n\r\v\f"
_BYTE_VALUES = 256


class ByteMethods:
    __slots__ = ()
    __unmodelled__ = ""

    def _text(self) -> str:
        raise NotImplementedError

    def _like(self, text: str) -> Any:
        """A new value of the same builtin class."""
        raise NotImplementedError

    def _each(self, texts: Any) -> list[Any]:
        return [self._like(text) for text in texts]

    def _ascii(self) -> str:
        """With a sign that has no case or class in place of each byte beyond ASCII."""
        return pure.decode(self._text(), "ascii", "replace") or ""

    def _recase(self, change: Callable[[str], str]) -> Any:
        pairs = zip(self._text(), change(self._ascii()))
        return self._like("".join([new if new.isascii() else old for old, new in pairs]))

    def upper(self) -> Any:
        return self._recase(str.upper)

    def lower(self) -> Any:
        return self._recase(str.lower)

    def swapcase(self) -> Any:
        return self._recase(str.swapcase)

    def capitalize(self) -> Any:
        return self._recase(str.capitalize)

    def title(self) -> Any:
        return self._recase(str.title)

    def isalnum(self) -> bool:
        return self._ascii().isalnum()

    def isalpha(self) -> bool:
        return self._ascii().isalpha()

    def isascii(self) -> bool:
        return self._ascii().isascii()

    def isdigit(self) -> bool:
        return self._ascii().isdigit()

    def islower(self) -> bool:
        return self._ascii().islower()

    def istitle(self) -> bool:
        return self._ascii().istitle()

    def isupper(self) -> bool:
        return self._ascii().isupper()

    def isspace(self) -> bool:
        return self._text() != "" and self._text().strip(_SPACES) == ""

    def find(self, part: Any, start: Any = None, end: Any = None, /) -> int:
        return self._text().find(as_part(part), start, end)

    def rfind(self, part: Any, start: Any = None, end: Any = None, /) -> int:
        return self._text().rfind(as_part(part), start, end)

    def count(self, part: Any, start: Any = None, end: Any = None, /) -> int:
        return self._text().count(as_part(part), start, end)

    def index(self, part: Any, start: Any = None, end: Any = None, /) -> int:
        return _found(self._text().find(as_part(part), start, end))

    def rindex(self, part: Any, start: Any = None, end: Any = None, /) -> int:
        return _found(self._text().rfind(as_part(part), start, end))

    def startswith(self, prefix: Any, start: Any = None, end: Any = None, /) -> bool:
        return any(self._text().startswith(as_data(one), start, end) for one in _choices(prefix))

    def endswith(self, suffix: Any, start: Any = None, end: Any = None, /) -> bool:
        return any(self._text().endswith(as_data(one), start, end) for one in _choices(suffix))

    def removeprefix(self, prefix: Any, /) -> Any:
        return self._like(self._text().removeprefix(as_data(prefix)))

    def removesuffix(self, suffix: Any, /) -> Any:
        return self._like(self._text().removesuffix(as_data(suffix)))

    def strip(self, unwanted: Any = None, /) -> Any:
        return self._like(self._text().strip(_SPACES if unwanted is None else as_data(unwanted)))

    def lstrip(self, unwanted: Any = None, /) -> Any:
        return self._like(self._text().lstrip(_SPACES if unwanted is None else as_data(unwanted)))

    def rstrip(self, unwanted: Any = None, /) -> Any:
        return self._like(self._text().rstrip(_SPACES if unwanted is None else as_data(unwanted)))

    def ljust(self, width: int, fill: Any = MISSING, /) -> Any:
        return self._like(self._text().ljust(as_size(width), _as_fill(fill)))

    def rjust(self, width: int, fill: Any = MISSING, /) -> Any:
        return self._like(self._text().rjust(as_size(width), _as_fill(fill)))

    def center(self, width: int, fill: Any = MISSING, /) -> Any:
        return self._like(self._text().center(as_size(width), _as_fill(fill)))

    def partition(self, separator: Any, /) -> tuple[Any, ...]:
        before, found, after = self._each(self._text().partition(as_data(separator)))
        return before, self._separator(separator) if found else found, after

    def rpartition(self, separator: Any, /) -> tuple[Any, ...]:
        before, found, after = self._each(self._text().rpartition(as_data(separator)))
        return before, self._separator(separator) if found else found, after

    def _separator(self, given: Any) -> Any:
        """What a partition puts in the middle."""
        return given

    def zfill(self, width: int, /) -> Any:
        return self._like(self._text().zfill(width))

    def expandtabs(self, tabsize: int = 8) -> Any:
        return self._like(self._text().expandtabs(tabsize))

    def replace(self, old: Any, new: Any, count: int = -1, /) -> Any:
        return self._like(self._text().replace(as_data(old), as_data(new), count))

    def split(self, sep: Any = None, maxsplit: int = -1) -> list[Any]:
        if sep is None:
            return self._each(pure.split_words(self._text(), as_size(maxsplit), True))
        return self._each(self._text().split(as_data(sep), maxsplit))

    def rsplit(self, sep: Any = None, maxsplit: int = -1) -> list[Any]:
        if sep is None:
            return self._each(words_from_right(self._text(), as_size(maxsplit), True))
        return self._each(self._text().rsplit(as_data(sep), maxsplit))

    def splitlines(self, keepends: bool = False) -> list[Any]:
        return self._each(lines_of(self._text(), "\r", as_flag(keepends)))

    def join(self, parts: Any, /) -> Any:
        return self._like(self._text().join([as_data(part) for part in items_to_join(parts)]))

    def translate(self, table: Any, /, delete: Any = MISSING) -> Any:
        mapped = None if table is None else as_data(table)
        if mapped is not None and len(mapped) != _BYTE_VALUES:
            raise ValueError("translation table must be 256 characters long")
        dropped = "" if delete is MISSING else as_data(delete)
        kept = "".join([byte for byte in self._text() if byte not in dropped])
        return self._like(kept if mapped is None else kept.translate(mapped))

    @staticmethod
    def maketrans(old: Any, new: Any, /) -> Any:
        sources, targets = pure.codes(as_data(old)), pure.codes(as_data(new))
        if len(sources) != len(targets):
            raise ValueError("maketrans arguments must have same length")
        table = list(range(_BYTE_VALUES))
        for source, target in zip(sources, targets):
            table[source] = target
        return bytes_from(native.text_of(table, 0, _BYTE_VALUES))


def _found(at: int) -> int:
    if at < 0:
        raise ValueError("subsection not found")
    return at


def _choices(affixes: Any) -> Any:
    return affixes if isinstance(affixes, tuple) else (affixes,)


def _as_fill(fill: object) -> str:
    text = " " if fill is MISSING else as_data(fill)
    if len(text) != 1:
        raise TypeError
    return text
