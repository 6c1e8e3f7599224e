"""The methods that `bool` does not take from `int`."""

from typing import Any

from _builtins.specs import format_int
from _satsy import native

__unmodelled__ = "from_bytes"


def __new__(cls: type[bool], value: object = False, /) -> bool:
    return not not value


def __bool__(self: bool, /) -> bool:
    return self


def __repr__(self: bool, /) -> str:
    return "True" if self else "False"


def __format__(self: bool, spec: str, /) -> str:
    return __repr__(self) if spec == "" else format_int(int(self), spec)


def __and__(self: bool, other: Any, /) -> Any:
    if isinstance(other, bool):
        return native.both(self, other)
    return int(self).__and__(other)


def __rand__(self: bool, other: Any, /) -> Any:
    return __and__(self, other)


def __or__(self: bool, other: Any, /) -> Any:
    if isinstance(other, bool):
        return native.either(self, other)
    return int(self).__or__(other)


def __ror__(self: bool, other: Any, /) -> Any:
    return __or__(self, other)


def __xor__(self: bool, other: Any, /) -> Any:
    if isinstance(other, bool):
        return not native.equal(self, other)
    return int(self).__xor__(other)


def __rxor__(self: bool, other: Any, /) -> Any:
    return __xor__(self, other)
