"""The `re` module."""

from collections.abc import Callable, Iterator
from typing import Any

from _library.regex_flags import RegexFlag as RegexFlag
from _library.regex_match import Match as Match
from _library.regex_pattern import Pattern as Pattern
from _library.regex_template import error as error
from _library.regex_text import as_text, like
from _satsy import native
from _satsy.protocol import as_index

__unmodelled__ = "DEBUG L LOCALE Scanner T TEMPLATE template"
__absent__ = "PatternError"

NOFLAG = RegexFlag(0)
I = IGNORECASE = RegexFlag(2)
M = MULTILINE = RegexFlag(8)
S = DOTALL = RegexFlag(16)
U = UNICODE = RegexFlag(32)
X = VERBOSE = RegexFlag(64)
A = ASCII = RegexFlag(256)

_Replacement = str | Callable[[Match], str]


def compile(pattern: Any, flags: int = 0) -> Pattern:
    if native.has_class(pattern, Pattern):
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        compiled: Pattern = pattern
        return compiled
    if not isinstance(pattern, (str, bytes)) or not native.has_special(flags, "__index__"):
        raise TypeError
    return Pattern(pattern, as_index(flags))


def purge() -> None:
    pass


def search(pattern: str, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).search(string)


def match(pattern: str, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: str, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).fullmatch(string)


def finditer(pattern: str, string: str, flags: int = 0) -> Iterator[Match]:
    return compile(pattern, flags).finditer(string)


def findall(pattern: str, string: str, flags: int = 0) -> list[Any]:
    """All the matches of a regular expression."""
    return compile(pattern, flags).findall(string)


def split(pattern: str, string: str, maxsplit: int = 0, flags: int = 0) -> list[Any]:
    """Splits a text at the matches of a regular expression."""
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern: str, repl: _Replacement, string: str, count: int = 0, flags: int = 0) -> str:
    """Replaces the matches of a regular expression."""
    return subn(pattern, repl, string, count, flags)[0]


def subn(
    pattern: str, repl: _Replacement, string: str, count: int = 0, flags: int = 0
) -> tuple[str, int]:
    return compile(pattern, flags).subn(repl, string, count)


def escape(pattern: str) -> str:
    """Puts a backslash before each character that is special in a regular expression."""
    if not isinstance(pattern, (str, bytes, bytearray)):
        raise TypeError
    special = "\t\n\v\f\r #$&()*+-.?[\\]^{|}~"
    escaped = ["\\" + one if one in special else one for one in as_text(pattern)]
    text: str = like(pattern, "".join(escaped))
    return text
