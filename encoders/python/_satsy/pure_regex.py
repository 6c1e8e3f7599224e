"""Regular expressions on known texts, written in Rust.

Bytes are given as text whose code points are below 256, with `BYTES` among the flags. A match is
given as the start and the end of each group from 0 on, then the last group to end; -1 is none.
"""

from typing import Any


def regex_describe(pattern: str, flags: int) -> list[Any] | None:
    """Gives the flags in force and then each group's name or None. None if it is malformed."""
    raise NotImplementedError


def regex_match(pattern: str, flags: int, text: str, start: int, earliest_end: int) -> list[int]:
    """Gives the first match that begins at `start` and reaches `earliest_end`, or nothing."""
    raise NotImplementedError


def regex_search(pattern: str, flags: int, text: str, start: int, most: int) -> list[int]:
    """Gives the matches from `start` on, one after another. All of them if `most` is zero."""
    raise NotImplementedError
