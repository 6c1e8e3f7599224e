"""The `operator` module."""

import builtins
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from _satsy import native
from _satsy.native import refuse
from _satsy.protocol import as_index, matches, type_name

__absent__ = "is_none is_not_none"


def lt(a: Any, b: Any, /) -> Any:
    """Whether a is less than b."""
    return a < b


def le(a: Any, b: Any, /) -> Any:
    """Whether a is at most b."""
    return a <= b


def eq(a: Any, b: Any, /) -> Any:
    """Whether two values are equal."""
    return a == b


def ne(a: Any, b: Any, /) -> Any:
    return a != b


def ge(a: Any, b: Any, /) -> Any:
    return a >= b


def gt(a: Any, b: Any, /) -> Any:
    return a > b


def is_(a: Any, b: Any, /) -> bool:
    return a is b


def is_not(a: Any, b: Any, /) -> bool:
    return a is not b


def not_(a: Any, /) -> bool:
    """Whether a value is false, zero or empty."""
    return not a


def truth(a: Any, /) -> bool:
    return bool(a)


def abs(a: Any, /) -> Any:
    return builtins.abs(a)


def neg(a: Any, /) -> Any:
    """Changes the sign of a number."""
    return -a


def pos(a: Any, /) -> Any:
    return +a


def invert(a: Any, /) -> Any:
    return ~a


def inv(a: Any, /) -> Any:
    return ~a


def index(a: Any, /) -> int:
    return as_index(a)


def add(a: Any, b: Any, /) -> Any:
    """Adds two numbers, or joins two sequences."""
    return a + b


def sub(a: Any, b: Any, /) -> Any:
    """Subtracts b from a."""
    return a - b


def mul(a: Any, b: Any, /) -> Any:
    """Multiplies two numbers, or repeats a sequence."""
    return a * b


def matmul(a: Any, b: Any, /) -> Any:
    return a @ b


def truediv(a: Any, b: Any, /) -> Any:
    """Divides a by b."""
    return a / b


def floordiv(a: Any, b: Any, /) -> Any:
    """Divides a by b and rounds down."""
    return a // b


def mod(a: Any, b: Any, /) -> Any:
    """The remainder of a divided by b."""
    return a % b


def pow(a: Any, b: Any, /) -> Any:
    return a**b


def lshift(a: Any, b: Any, /) -> Any:
    return a << b


def rshift(a: Any, b: Any, /) -> Any:
    return a >> b


def and_(a: Any, b: Any, /) -> Any:
    """The bitwise and."""
    return a & b


def or_(a: Any, b: Any, /) -> Any:
    """The bitwise or."""
    return a | b


def xor(a: Any, b: Any, /) -> Any:
    """The bitwise exclusive or."""
    return a ^ b


def iadd(a: Any, b: Any, /) -> Any:
    a += b
    return a


def isub(a: Any, b: Any, /) -> Any:
    a -= b
    return a


def imul(a: Any, b: Any, /) -> Any:
    a *= b
    return a


def imatmul(a: Any, b: Any, /) -> Any:
    a @= b
    return a


def itruediv(a: Any, b: Any, /) -> Any:
    a /= b
    return a


def ifloordiv(a: Any, b: Any, /) -> Any:
    a //= b
    return a


def imod(a: Any, b: Any, /) -> Any:
    a %= b
    return a


def ipow(a: Any, b: Any, /) -> Any:
    a **= b
    return a


def ilshift(a: Any, b: Any, /) -> Any:
    a <<= b
    return a


def irshift(a: Any, b: Any, /) -> Any:
    a >>= b
    return a


def iand(a: Any, b: Any, /) -> Any:
    a &= b
    return a


def ior(a: Any, b: Any, /) -> Any:
    a |= b
    return a


def ixor(a: Any, b: Any, /) -> Any:
    a ^= b
    return a


def _sequence(a: Any) -> Any:
    if isinstance(a, dict) or not native.has_special(a, "__getitem__"):
        raise TypeError(f"'{type_name(a)}' object can't be concatenated")
    return a


def concat(a: Any, b: Any, /) -> Any:
    return _sequence(a) + b


def iconcat(a: Any, b: Any, /) -> Any:
    return iadd(_sequence(a), b)


def contains(a: Iterable[Any], b: Any, /) -> bool:
    """Whether b is in a."""
    return b in a


def countOf(a: Iterable[Any], b: Any, /) -> int:
    return sum(1 for item in _searched(a) if matches(item, b))


def indexOf(a: Iterable[Any], b: Any, /) -> int:
    for place, item in enumerate(_searched(a)):
        if matches(item, b):
            return place
    raise ValueError("sequence.index(x): x not in sequence")


def _searched(a: Iterable[Any]) -> Iterable[Any]:
    try:
        return iter(a)
    except TypeError:
        raise TypeError(f"argument of type '{type_name(a)}' is not iterable")


def getitem(a: Any, b: Any, /) -> Any:
    """The item at an index, or the value for a key."""
    return a[b]


def setitem(a: Any, b: Any, c: Any, /) -> None:
    a[b] = c


def delitem(a: Any, b: Any, /) -> None:
    del a[b]


def length_hint(obj: Any, default: int = 0, /) -> int:
    default = as_index(default)
    if native.has_special(obj, "__len__"):
        return len(obj)
    if native.has_special(obj, "__next__") or native.has_special(obj, "__length_hint__"):
        refuse("the length hint of an iterator")
    return default


def call(obj: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    return obj(*args, **kwargs)


def _described(name: str, arguments: Sequence[Any]) -> str:
    return f"operator.{name}({', '.join([repr(argument) for argument in arguments])})"


class itemgetter:
    __slots__ = ("_first", "_others")
    __unmodelled__ = "__reduce__"

    def __init__(self, item: Any, /, *items: Any) -> None:
        self._first = item
        self._others = items

    def __call__(self, obj: Any, /) -> Any:
        if native.count(self._others) == 0:
            return obj[self._first]
        return (obj[self._first], *[obj[item] for item in self._others])

    def __repr__(self) -> str:
        return _described("itemgetter", (self._first, *self._others))


class attrgetter:
    __slots__ = ("_paths",)
    __unmodelled__ = "__reduce__"

    def __init__(self, attr: str, /, *attrs: str) -> None:
        self._paths = (attr, *attrs)
        if not all(isinstance(path, str) for path in self._paths):
            raise TypeError("attribute name must be a string")

    def __call__(self, obj: Any, /) -> Any:
        values = [_follow(obj, path) for path in self._paths]
        return values[0] if len(values) == 1 else tuple(values)

    def __repr__(self) -> str:
        return _described("attrgetter", self._paths)


def _follow(value: Any, path: str) -> Any:
    for name in path.split("."):
        value = getattr(value, name)
    return value


class methodcaller:
    __slots__ = ("_args", "_kwargs", "_name")
    __unmodelled__ = "__reduce__ __repr__"

    def __init__(self, name: str, /, *args: Any, **kwargs: Any) -> None:
        if not isinstance(name, str):
            raise TypeError("method name must be a string")
        self._name = name
        self._args = args
        self._kwargs = kwargs

    def __call__(self, obj: Any, /) -> Any:
        return getattr(obj, self._name)(*self._args, **self._kwargs)
