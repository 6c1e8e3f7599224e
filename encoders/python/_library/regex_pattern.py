"""A compiled regular expression. Each method finds all that it needs in one native call."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import Any

from _library.regex_match import Match
from _library.regex_template import error, parse_template
from _library.regex_text import as_text, like
from _library.sizes import LARGEST_SIZE, as_size
from _satsy import native, protocol
from _satsy.native import refuse
from _satsy.pure_regex import regex_describe, regex_match, regex_search

_BYTES = 65536
_FLAG_NAMES = ((2, "IGNORECASE"), (8, "MULTILINE"), (16, "DOTALL"), (64, "VERBOSE"), (256, "ASCII"))


class Pattern:
    __module__ = "re"
    __slots__ = ("_names", "_options", "_source", "flags", "groups", "pattern")
    __unmodelled__ = "__class_getitem__ scanner"

    def __init__(self, pattern: Any, flags: int) -> None:
        if not 0 <= flags < _BYTES:
            refuse("an unknown regex flag")
        self.pattern = pattern
        self._source = as_text(pattern)
        self._options = flags if native.has_class(pattern, str) else flags + _BYTES
        description = regex_describe(self._source, self._options)
        if description is None:
            raise error
        self.flags: int = description[0]
        self._names: list[str | None] = description[1:]
        self.groups = len(self._names)

    @property
    def groupindex(self) -> Any:
        numbers = {name: number for number, name in enumerate(self._names, 1) if name}
        return MappingProxyType(numbers) if numbers else numbers

    def _window(self, string: Any, pos: int, endpos: int) -> tuple[str, int]:
        """The text up to where a search ends, and where in it the search starts."""
        pos, endpos, text = as_size(pos), as_size(endpos), as_text(string)
        if self._options < _BYTES and not native.has_class(string, str):
            raise TypeError("cannot use a string pattern on a bytes-like object")
        if self._options >= _BYTES and native.has_class(string, str):
            raise TypeError("cannot use a bytes pattern on a string-like object")
        if pos == 0 and endpos == LARGEST_SIZE:
            return text, 0
        return text[: max(endpos, 0)], min(max(pos, 0), len(text))

    def _matches(self, string: Any, pos: int, endpos: int, most: int) -> list[Match]:
        text, pos = self._window(string, pos, endpos)
        marks = regex_search(self._source, self._options, text, pos, most) if most >= 0 else []
        width = 2 * self.groups + 3
        starts = range(0, len(marks), width)
        return [Match(self, string, pos, len(text), marks[at : at + width]) for at in starts]

    def _anchored(self, string: Any, pos: int, endpos: int, is_whole: bool) -> Match | None:
        text, pos = self._window(string, pos, endpos)
        marks = regex_match(self._source, self._options, text, pos, len(text) if is_whole else 0)
        return Match(self, string, pos, len(text), marks) if marks else None

    def match(self, string: Any, pos: int = 0, endpos: int = LARGEST_SIZE) -> Match | None:
        return self._anchored(string, pos, endpos, False)

    def fullmatch(self, string: Any, pos: int = 0, endpos: int = LARGEST_SIZE) -> Match | None:
        return self._anchored(string, pos, endpos, True)

    def search(self, string: Any, pos: int = 0, endpos: int = LARGEST_SIZE) -> Match | None:
        found = self._matches(string, pos, endpos, 1)
        return found[0] if found else None

    def finditer(self, string: Any, pos: int = 0, endpos: int = LARGEST_SIZE) -> Iterator[Match]:
        return callable_iterator(self._matches(string, pos, endpos, 0))

    def findall(self, string: Any, pos: int = 0, endpos: int = LARGEST_SIZE) -> list[Any]:
        found = self._matches(string, pos, endpos, 0)
        if self.groups > 1:
            return [match.groups(string[:0]) for match in found]
        return [match._text(self.groups, string[:0]) for match in found]

    def split(self, string: Any, maxsplit: int = 0) -> list[Any]:
        parts, end = [], 0
        for match in self._matches(string, 0, LARGEST_SIZE, as_size(maxsplit)):
            parts.append(string[end : match._marks[0]])
            if self.groups > 0:
                parts += match.groups()
            end = match._marks[1]
        return [*parts, string[end:]]

    def sub(self, repl: Any, string: Any, count: int = 0) -> Any:
        return self.subn(repl, string, count)[0]

    def subn(self, repl: Any, string: Any, count: int = 0) -> tuple[Any, int]:
        count, parts, end = as_size(count), [], 0
        template = None if callable(repl) else self._template(repl)
        found = self._matches(string, 0, LARGEST_SIZE, count)
        for match in found:
            parts.append(string[end : match._marks[0]])
            if template is not None:
                parts.append(template[0] if len(template) == 1 else match._filled(template))
            elif (replacement := repl(match)) is not None:
                parts.append(replacement)
            end = match._marks[1]
        parts.append(string[end:])
        return _joined(string[:0], parts), len(found)

    def _template(self, template: Any) -> list[Any]:
        if not isinstance(template, (str, bytes, bytearray)):
            raise TypeError
        parts = parse_template(as_text(template), self._names)
        if len(parts) > 1 and type(template) is not type(self.pattern):
            refuse("a regex template of the other kind of text")
        return [part if isinstance(part, int) else like(template, part) for part in parts]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pattern):
            return NotImplemented
        return self.flags == other.flags and self.pattern == other.pattern

    def __hash__(self) -> int:
        return hash((self.pattern, self.flags))

    def __repr__(self) -> str:
        flags = "|".join(["re." + name for flag, name in _FLAG_NAMES if self.flags & flag])
        return f"re.compile({repr(self.pattern)[:200]}{', ' if flags else ''}{flags})"

    def __copy__(self) -> "Pattern":
        return self

    def __deepcopy__(self, memo: Any, /) -> "Pattern":
        return self


def _joined(empty: Any, parts: list[Any]) -> Any:
    try:
        return empty.join(parts)
    except TypeError:
        # CPython leaves out the empty parts, so its message counts them differently.
        raise TypeError


class callable_iterator(protocol.Iterator):
    __module__ = "builtins"
    __slots__ = ("_matches",)
    __unmodelled__ = ""

    def __init__(self, matches: list[Match]) -> None:
        self._matches = iter(matches)

    def _step(self) -> Any:
        return native.step(self._matches)
