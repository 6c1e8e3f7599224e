"""The `abc` module. The linker reads `abstractmethod` from the source."""

from typing import Any


class ABCMeta(type):
    __slots__ = ()
    __unmodelled__ = "register"


class ABC(metaclass=ABCMeta):
    __slots__ = ()
    __unmodelled__ = ""


def abstractmethod(funcobj: Any) -> Any:
    return funcobj
