"""The standard input and output of one run of a program."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType
from typing import Any

LONGEST_OUTPUT = 1 << 14
FRAMES_IN_A_SITE = 3


class Dealer(io.RawIOBase):
    """Makes up each line when it is asked for, by the pattern of the site that asks."""

    def __init__(
        self, path: str, columns: list[str], usual: str, patterns: dict[int, str] | None
    ) -> None:
        self.path, self.usual, self.patterns = path, usual, patterns
        self.columns = [column.split("\n")[:-1] for column in columns]
        self.position = 0
        self.pending = b""
        self.sites: list[int] = []
        self.is_drained = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def close(self) -> None:
        pass

    def readinto(self, buffer: Any) -> int:
        line = self.pending or self.deal()
        count = min(len(line), len(buffer))
        buffer[:count], self.pending = line[:count], line[count:]
        return count

    def deal(self) -> bytes:
        site = 0 if self.patterns is None else site_in(self.path)
        pattern = (self.patterns or {}).get(site, self.usual)
        if self.is_drained or self.position + len(pattern) > len(self.columns[0]):
            self.is_drained = True
            return b""
        tokens = [self.columns[int(kind)][at] for at, kind in enumerate(pattern, self.position)]
        self.position += len(pattern)
        self.sites.append(site)
        return (" ".join(tokens) + "\n").encode()


def site_in(path: str) -> int:
    """Tell the place in this file that is reading from the others."""
    places: list[int] = []
    frame: FrameType | None = sys._getframe(2)
    while frame is not None and len(places) < FRAMES_IN_A_SITE:
        if frame.f_code.co_filename == path:
            places.append(place_of(frame.f_code, frame.f_lasti))
        frame = frame.f_back
    return hash(tuple(places)) & 0x7FFFFFFF


@lru_cache(maxsize=256)
def place_of(code: CodeType, offset: int) -> int:
    """From version 3.11, the offset of a call moves as it gets hot, but its position does not."""
    if not hasattr(code, "co_positions"):
        return hash((code.co_firstlineno, offset))
    position = next(islice(code.co_positions(), offset // 2, None))
    return hash(tuple(part or 0 for part in position))


class Collector(io.RawIOBase):
    def __init__(self, overflow: Callable[[], object]) -> None:
        self.overflow = overflow
        self.written = bytearray()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass

    def write(self, data: Any) -> int:
        if len(self.written) + len(data) > LONGEST_OUTPUT:
            self.overflow()
        self.written += data
        return len(data)
