"""The ways in which a request ends without a value."""

from __future__ import annotations

import errno
import sys

Reply = tuple[str, object]

REFUSED = (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSYS)
SYSTEM_MODULES = ("os", "select", "signal", "socket", "time")


class Early(BaseException):
    """Ends a request with this reply."""

    def __init__(self, word: str, value: str | None = None) -> None:
        self.reply: Reply = (word, value)


def refusal(reason: str) -> Early:
    return Early("unsupported", reason)


# The reasons why the current request needed something that is not there.
lacks: list[str] = []


def lack(reason: str) -> Early:
    """Give a refusal that stands even if the code catches it."""
    lacks.append(reason)
    return refusal(reason)


def stand_in(reason: str) -> None:
    """Stand where satsy has taken damaged code out of the sources."""
    raise lack(reason)


def of_exception(error: BaseException) -> Reply:
    """Tell what the code itself raises from what its surroundings cause."""
    if isinstance(error, Early):
        return error.reply
    if isinstance(error, (MemoryError, RecursionError)):
        return "limit", "memory" if isinstance(error, MemoryError) else "depth"
    if isinstance(error, SystemExit):
        return "unsupported", "code that exits"
    if isinstance(error, ImportError) and error.name:
        return "unsupported", f"the module {error.name}, which does not import"
    if is_refused(error):
        return "unsupported", "something that the sandbox refused"
    classes = [class_name(one) for one in type(error).__mro__[:-1]]
    return "threw", [classes, message(error)]


def is_refused(error: BaseException | None) -> bool:
    for _ in range(8):
        if isinstance(error, OSError) and error.errno in REFUSED:
            return True
        if sys.platform == "wasi" and is_hidden_by_wasi(error):
            return True
        error = error and (error.__cause__ or error.__context__)
    return False


def is_hidden_by_wasi(error: BaseException | None) -> bool:
    """There, the files outside and much of the operating system just seem not to exist."""
    if isinstance(error, AttributeError):
        return getattr(getattr(error, "obj", None), "__name__", None) in SYSTEM_MODULES
    if isinstance(error, RuntimeError):
        return error.args == ("can't start new thread",)
    return isinstance(error, OSError) and error.errno is not None


def class_name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")


def message(error: BaseException) -> str | None:
    try:
        return str(error).encode().decode()
    except Exception:
        return None
