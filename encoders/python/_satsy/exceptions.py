"""The built-in exceptions."""

from typing import Any

from _satsy import native
from _satsy.native import MISSING


class BaseException:
    """Its arguments are `MISSING` where CPython would give a message that is not modelled."""

    __slots__ = ("_args", "_cause", "__dict__")
    __unmodelled__ = "add_note __context__ __suppress_context__ __traceback__"

    _cause: Any

    def __new__(cls, /, *args: Any, **kwargs: Any) -> Any:
        exception = native.allocate(cls)
        exception._args = args
        return exception

    def __init__(self, /, *args: Any) -> None:
        self._args = args

    @property
    def args(self) -> tuple[Any, ...]:
        if self._args is MISSING:
            native.refuse("the message of an exception that the library raised")
        return self._args

    @property
    def __cause__(self) -> Any:
        return None if self._cause is MISSING else self._cause

    def with_traceback(self, traceback: Any, /) -> Any:
        return self

    def __str__(self) -> str:
        args = self.args
        return str(args[0] if len(args) == 1 else args) if args else ""

    def __repr__(self) -> str:
        args = self.args
        return type(self).__name__ + (f"({args[0]!r})" if len(args) == 1 else repr(args))


def _without_details(self: Any, /, *args: Any, **kwargs: Any) -> None:
    """For the exceptions that make attributes of their further arguments."""
    if len(args) > 1 or kwargs:
        native.refuse("the details of an exception")
    self._args = args


class Exception(BaseException):
    pass


class GeneratorExit(BaseException):
    pass


class KeyboardInterrupt(BaseException):
    pass


class SystemExit(BaseException):
    __unmodelled__ = "code"


class ArithmeticError(Exception):
    pass


class FloatingPointError(ArithmeticError):
    pass


class OverflowError(ArithmeticError):
    pass


class ZeroDivisionError(ArithmeticError):
    pass


class AssertionError(Exception):
    pass


class AttributeError(Exception):
    __unmodelled__ = "name obj"

    __init__ = _without_details


class BufferError(Exception):
    pass


class EOFError(Exception):
    pass


class ImportError(Exception):
    __unmodelled__ = "msg name path"

    __init__ = _without_details


class ModuleNotFoundError(ImportError):
    pass


class LookupError(Exception):
    pass


class IndexError(LookupError):
    pass


class KeyError(LookupError):
    __unmodelled__ = ""

    def __str__(self) -> str:
        args = self.args
        return repr(args[0]) if len(args) == 1 else super().__str__()


class MemoryError(Exception):
    pass


class NameError(Exception):
    __unmodelled__ = "name"

    __init__ = _without_details


class UnboundLocalError(NameError):
    pass


class OSError(Exception):
    __unmodelled__ = "characters_written errno filename filename2 strerror"

    __init__ = _without_details


class ConnectionError(OSError):
    pass


class FileExistsError(OSError):
    pass


class FileNotFoundError(OSError):
    pass


class PermissionError(OSError):
    pass


class TimeoutError(OSError):
    pass


class RuntimeError(Exception):
    pass


class NotImplementedError(RuntimeError):
    pass


class RecursionError(RuntimeError):
    pass


class StopIteration(Exception):
    __unmodelled__ = ""

    @property
    def value(self) -> Any:
        return self.args[0] if self.args else None


class SyntaxError(Exception):
    __unmodelled__ = "filename lineno msg offset text end_lineno end_offset"

    __init__ = _without_details


class SystemError(Exception):
    pass


class TypeError(Exception):
    pass


class ValueError(Exception):
    pass


class UnicodeError(ValueError):
    pass


class UnicodeDecodeError(UnicodeError):
    __unmodelled__ = "__init__ encoding end object reason start"


class UnicodeEncodeError(UnicodeError):
    __unmodelled__ = "__init__ encoding end object reason start"


class Warning(Exception):
    pass


class DeprecationWarning(Warning):
    pass


class FutureWarning(Warning):
    pass


class PendingDeprecationWarning(Warning):
    pass


class RuntimeWarning(Warning):
    pass


class UserWarning(Warning):
    pass


EnvironmentError = IOError = OSError
