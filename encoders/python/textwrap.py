"""The `textwrap` module."""

import re
from collections.abc import Callable
from os.path import commonprefix
from typing import Any

from _satsy.native import refuse

_LETTER = r"[^\W\d]"
_BEFORE_DASH = r"""(?<=[\w!"'&.,?])"""
_HYPHEN = rf"(?:(?<={_LETTER}{_LETTER})|(?<={_LETTER}-{_LETTER}))-(?={_LETTER}-?{_LETTER})"
_SPACE = r"[\t-\r ]"
_WORD = rf"[^\t-\r ]+?(?:{_HYPHEN}|(?={_SPACE}|\Z)|{_BEFORE_DASH}(?=--+\w))"

# What a line is not broken within, unless it is too long for a line of its own.
_CHUNK = rf"{_SPACE}+|{_BEFORE_DASH}--+(?=\w)|{_WORD}"
_PLAIN_CHUNK = rf"{_SPACE}+|[^\t-\r ]+"


class TextWrapper:
    __slots__ = (
        "break_long_words",
        "break_on_hyphens",
        "drop_whitespace",
        "expand_tabs",
        "initial_indent",
        "max_lines",
        "placeholder",
        "replace_whitespace",
        "subsequent_indent",
        "tabsize",
        "width",
    )

    def __init__(
        self,
        width: int = 70,
        initial_indent: str = "",
        subsequent_indent: str = "",
        expand_tabs: bool = True,
        replace_whitespace: bool = True,
        fix_sentence_endings: bool = False,
        break_long_words: bool = True,
        drop_whitespace: bool = True,
        break_on_hyphens: bool = True,
        tabsize: int = 8,
        *,
        max_lines: int | None = None,
        placeholder: str = " [...]",
    ) -> None:
        if fix_sentence_endings or type(self) is not TextWrapper or not isinstance(width, int):
            refuse("an unusual way to wrap text")
        self.width, self.max_lines, self.placeholder = width, max_lines, placeholder
        self.initial_indent, self.subsequent_indent = initial_indent, subsequent_indent
        self.expand_tabs, self.tabsize = expand_tabs, tabsize
        self.replace_whitespace, self.drop_whitespace = replace_whitespace, drop_whitespace
        self.break_long_words, self.break_on_hyphens = break_long_words, break_on_hyphens

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))

    def wrap(self, text: str) -> list[str]:
        pending = self._chunks(text)[::-1]
        self._check_room()
        lines: list[str] = []
        while pending:
            indent = self.subsequent_indent if lines else self.initial_indent
            if lines:
                self._drop_space(pending)
            line = self._take_line(pending, self.width - len(indent))
            if line and self._must_stop(len(lines), pending, _length(line) + len(indent)):
                return self._cut_short(lines, indent, line)
            if line:
                lines.append(indent + "".join(line))
        return lines

    def _chunks(self, text: str) -> list[str]:
        if not isinstance(text, str):
            refuse("wrapping what is not text")
        if self.expand_tabs:
            text = text.expandtabs(self.tabsize)
        if self.replace_whitespace:
            text = re.sub(r"[\t-\r]", " ", text)
        return re.findall(_CHUNK if self.break_on_hyphens is True else _PLAIN_CHUNK, text)

    def _check_room(self) -> None:
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width!r} (must be > 0)")
        if self.max_lines is not None:
            indent = self.subsequent_indent if self.max_lines > 1 else self.initial_indent
            if len(indent + self.placeholder.lstrip()) > self.width:
                raise ValueError("placeholder too large for max width")

    def _drop_space(self, chunks: list[str]) -> None:
        if self.drop_whitespace and chunks and not chunks[-1].strip():
            chunks.pop()

    def _take_line(self, pending: list[str], room: int) -> list[str]:
        line, left = [], room
        while pending and len(pending[-1]) <= left:
            left -= len(pending[-1])
            line.append(pending.pop())
        if pending and len(pending[-1]) > room and self.break_long_words:
            line.append(self._break_off(pending, left if room > 0 else 1))
        elif pending and len(pending[-1]) > room and not line:
            line.append(pending.pop())
        self._drop_space(line)
        return line

    def _break_off(self, pending: list[str], length: int) -> str:
        word = pending[-1]
        hyphen = word.rfind("-", 0, length) if self.break_on_hyphens and len(word) > length else -1
        if hyphen > 0 and word[:hyphen].strip("-"):
            length = hyphen + 1
        pending[-1] = word[length:]
        return word[:length]

    def _must_stop(self, full_lines: int, pending: list[str], length: int) -> bool:
        if self.max_lines is None or full_lines + 1 < self.max_lines:
            return False
        rest = pending[-2:]
        self._drop_space(rest)
        return bool(rest) or length > self.width

    def _cut_short(self, lines: list[str], indent: str, line: list[str]) -> list[str]:
        room = self.width - len(self.placeholder)
        while line and (not line[-1].strip() or len(indent) + _length(line) > room):
            line.pop()
        if line:
            return [*lines, indent + "".join(line) + self.placeholder]
        if lines and len(lines[-1].rstrip()) <= room:
            return [*lines[:-1], lines[-1].rstrip() + self.placeholder]
        return [*lines, indent + self.placeholder.lstrip()]


def _length(chunks: list[str]) -> int:
    return sum(map(len, chunks))


def wrap(text: str, width: int = 70, **kwargs: Any) -> list[str]:
    """Breaks a paragraph into a list of lines that are no wider than the width."""
    return TextWrapper(width, **kwargs).wrap(text)


def fill(text: str, width: int = 70, **kwargs: Any) -> str:
    """Wraps a paragraph, with newlines, to the width."""
    return TextWrapper(width, **kwargs).fill(text)


def shorten(text: str, width: int, **kwargs: Any) -> str:
    """Cuts a text at a word to fit the width, and marks the cut."""
    return fill(" ".join(text.strip().split()), width, max_lines=1, **kwargs)


def dedent(text: str) -> str:
    """Removes the indentation that all lines share."""
    lines = re.sub(r"(?m)^[ \t]+$", "", text).split("\n")
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line]
    shared = len(commonprefix(margins))
    return "\n".join([line[shared:] for line in lines])


def indent(text: str, prefix: str, predicate: Callable[[str], Any] | None = None) -> str:
    """Puts a prefix before each line that is not blank."""
    lines = text.splitlines(True)
    is_wanted = (lambda line: line.strip()) if predicate is None else predicate
    return "".join([prefix + line if is_wanted(line) else line for line in lines])
