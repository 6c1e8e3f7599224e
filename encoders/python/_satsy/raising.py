"""What `raise`, `except` and `with` do with values."""

from typing import Any, NoReturn

from _satsy import native
from _satsy.native import MISSING


def throw(cls: Any) -> NoReturn:
    """Raise an exception whose arguments are not modelled."""
    raise cls


def _is_exception_class(value: Any) -> bool:
    return isinstance(value, type) and native.is_subclass(value, BaseException)


def _instance(value: Any) -> Any:
    exception = value() if _is_exception_class(value) else value
    if not isinstance(exception, BaseException):
        throw(TypeError)
    return exception


def prepared(value: Any, cause: Any) -> Any:
    exception = _instance(value)
    if cause is not MISSING:
        exception._cause = None if cause is None else _instance(cause)
    return exception


def unexplained(value: Any) -> Any:
    """What a model raises, where a class stands for an exception with some message."""
    return native.allocate(value) if isinstance(value, type) else value


def catches(exception: Any, classes: Any) -> bool:
    options = classes if isinstance(classes, tuple) else (classes,)
    if not all(map(_is_exception_class, options)):
        raise TypeError
    return any(native.is_subclass(type(exception), cls) for cls in options)


def assigned(value: Any, is_free: bool) -> Any:
    if value is MISSING:
        raise NameError if is_free else UnboundLocalError
    return value


class traceback:
    __slots__ = ()


def enter(manager: Any) -> Any:
    if not native.has_special(manager, "__enter__") or not native.has_special(manager, "__exit__"):
        raise TypeError
    return native.special(manager, "__enter__")


def leave(manager: Any, exception: Any) -> None:
    if exception is None:
        native.special(manager, "__exit__", None, None, None)
    elif not native.special(manager, "__exit__", type(exception), exception, traceback()):
        raise exception
