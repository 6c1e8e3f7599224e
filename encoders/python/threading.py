"""The locks of the `threading` module, in a program that has one thread."""

from typing import Any

from _satsy.native import refuse


class _Lock:
    __slots__ = ("_depth", "_is_reentrant")
    __unmodelled__ = "__reduce__ locked"

    def __init__(self, is_reentrant: bool) -> None:
        self._is_reentrant = is_reentrant
        self._depth = 0

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if timeout != -1 or (self._depth > 0 and not self._is_reentrant):
            refuse("waiting for a lock")
        self._depth += 1
        return True

    def release(self) -> None:
        if self._depth == 0:
            raise RuntimeError
        self._depth -= 1

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *details: Any) -> None:
        self.release()


def Lock() -> _Lock:
    return _Lock(False)


def RLock(*args: Any, **kwargs: Any) -> _Lock:
    return _Lock(True)
