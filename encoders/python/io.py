"""The one stream of the `io` module that is neither a file nor bytes."""

from collections.abc import Iterable
from typing import Any

from _library.sizes import as_size
from _satsy.native import MISSING, refuse
from _satsy.protocol import Iterator


class StringIO(Iterator):
    __module__ = "_io"
    __slots__ = ("_position", "_text", "closed")
    __unmodelled__ = (
        "detach encoding errors fileno isatty line_buffering newlines readable seekable truncate "
        "writable"
    )

    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        if newline != "\n" or not (initial_value is None or isinstance(initial_value, str)):
            refuse("an unusual StringIO")
        self._text = initial_value or ""
        self._position = 0
        self.closed = False

    def _check_open(self) -> None:
        if self.closed:
            raise ValueError

    def close(self) -> None:
        self.closed = True

    def __enter__(self) -> "StringIO":
        self._check_open()
        return self

    def __exit__(self, *details: Any) -> None:
        self.close()

    def flush(self) -> None:
        pass

    def getvalue(self) -> str:
        self._check_open()
        return self._text

    def tell(self) -> int:
        self._check_open()
        return self._position

    def seek(self, pos: int, whence: int = 0, /) -> int:
        self._check_open()
        if whence != 0:
            refuse("a relative seek")
        if as_size(pos) < 0:
            raise ValueError
        self._position = as_size(pos)
        return self._position

    def write(self, s: str, /) -> int:
        if not isinstance(s, str):
            raise TypeError
        self._check_open()
        if s:
            start, self._position = self._position, self._position + len(s)
            self._text = self._text[:start].ljust(start, "\0") + s + self._text[self._position :]
        return len(s)

    def writelines(self, lines: Iterable[str], /) -> None:
        self._check_open()
        for line in lines:
            self.write(line)

    def _take(self, end: int, size: int | None) -> str:
        self._check_open()
        taken = self._text[self._position : end]
        taken = taken if size is None or as_size(size) < 0 else taken[:size]
        self._position += len(taken)
        return taken

    def read(self, size: int | None = -1, /) -> str:
        return self._take(len(self._text), size)

    def readline(self, size: int | None = -1, /) -> str:
        return self._take(self._text.find("\n", self._position) + 1 or len(self._text), size)

    def readlines(self, hint: int = -1, /) -> list[str]:
        return list(self) if hint == -1 else refuse("a hint for readlines")

    def _step(self) -> Any:
        return self.readline() or MISSING
