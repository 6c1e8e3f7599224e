"""The `logging` module. A message is accepted, and shows nothing."""

from typing import Any

from _library.discarding import discard
from _satsy.native import refuse


class _Logger:
    __slots__ = ()
    __unmodelled__ = "__eq__ __hash__ __reduce__ addHandler isEnabledFor level log name setLevel"

    def debug(self, msg: Any, *args: Any, **kwargs: Any) -> None:
        debug(msg, *args, **kwargs)

    info = warning = error = exception = critical = debug


def getLogger(name: str | None = None) -> _Logger:
    return _Logger()


def debug(msg: Any, *args: Any, **kwargs: Any) -> None:
    if any(name not in ("exc_info", "stack_info", "stacklevel") for name in kwargs):
        refuse("these options of a logged message")
    for value in (msg, *args):
        discard(value)


info = warning = error = exception = critical = debug
