"""The `logging` module. A message is accepted, and shows nothing."""

from typing import Any


class _Logger:
    __slots__ = ()
    __unmodelled__ = "__eq__ __hash__ __reduce__ addHandler isEnabledFor level log name setLevel"

    def debug(self, msg: Any, *args: Any, **kwargs: Any) -> None:
        pass

    info = warning = error = exception = critical = debug


def getLogger(name: str | None = None) -> _Logger:
    return _Logger()


def debug(msg: Any, *args: Any, **kwargs: Any) -> None:
    pass


info = warning = error = exception = critical = debug
