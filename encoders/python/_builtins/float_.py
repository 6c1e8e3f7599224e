"""The methods of `float`."""

from typing import Any

from _builtins.float_conversions import __new__ as __new__
from _builtins.float_conversions import __round__ as __round__
from _builtins.float_conversions import as_integer_ratio as as_integer_ratio
from _builtins.float_conversions import hex as hex
from _builtins.hashing import hash
from _builtins.numbers import comparable, float_power, float_to_int, int_to_float
from _builtins.specs import format_float
from _satsy import native, pure
from _satsy.protocol import as_index

__unmodelled__ = "__getformat__ __getnewargs__ fromhex"


def _widen(number: Any) -> Any:
    return number if native.has_class(number, float) else int_to_float(as_index(number))


def _divide(dividend: float, divisor: float) -> float:
    if divisor == 0.0:
        raise ZeroDivisionError("float division by zero")
    return native.float_divide(dividend, divisor)


def _divide_whole(dividend: float, divisor: float, complaint: str) -> list[float]:
    if divisor == 0.0:
        raise ZeroDivisionError(complaint)
    return pure.divide_floats_whole(dividend, divisor)


def _floor_divide(dividend: float, divisor: float) -> float:
    return _divide_whole(dividend, divisor, "float floor division by zero")[0]


def _remainder(dividend: float, divisor: float) -> float:
    return _divide_whole(dividend, divisor, "float modulo")[1]


def _divmod(dividend: float, divisor: float) -> tuple[float, ...]:
    return tuple(_divide_whole(dividend, divisor, "float divmod()"))


def __add__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return native.float_add(self, _widen(other))


def __radd__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return native.float_add(_widen(other), self)


def __sub__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return native.float_subtract(self, _widen(other))


def __rsub__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return native.float_subtract(_widen(other), self)


def __mul__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return native.float_multiply(self, _widen(other))


def __rmul__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return native.float_multiply(_widen(other), self)


def __truediv__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return _divide(self, _widen(other))


def __rtruediv__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return _divide(_widen(other), self)


def __floordiv__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return _floor_divide(self, _widen(other))


def __rfloordiv__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return _floor_divide(_widen(other), self)


def __mod__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return _remainder(self, _widen(other))


def __rmod__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return _remainder(_widen(other), self)


def __divmod__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return _divmod(self, _widen(other))


def __rdivmod__(self: float, other: object, /) -> Any:
    if not isinstance(other, (float, int)):
        return NotImplemented
    return _divmod(_widen(other), self)


def __pow__(self: float, other: object, modulus: object = None, /) -> Any:
    if modulus is not None:
        raise TypeError
    return float_power(self, _widen(other)) if isinstance(other, (float, int)) else NotImplemented


def __rpow__(self: float, other: object, modulus: object = None, /) -> Any:
    if modulus is not None:
        raise TypeError
    return float_power(_widen(other), self) if isinstance(other, (float, int)) else NotImplemented


def _rival(value: float, other: Any) -> Any:
    return other if native.has_class(other, float) else comparable(value, as_index(other))


def __eq__(self: float, other: object, /) -> Any:
    return self == _rival(self, other) if isinstance(other, (float, int)) else NotImplemented


def __ne__(self: float, other: object, /) -> Any:
    return self != _rival(self, other) if isinstance(other, (float, int)) else NotImplemented


def __lt__(self: float, other: object, /) -> Any:
    return self < _rival(self, other) if isinstance(other, (float, int)) else NotImplemented


def __le__(self: float, other: object, /) -> Any:
    return self <= _rival(self, other) if isinstance(other, (float, int)) else NotImplemented


def __gt__(self: float, other: object, /) -> Any:
    return self > _rival(self, other) if isinstance(other, (float, int)) else NotImplemented


def __ge__(self: float, other: object, /) -> Any:
    return self >= _rival(self, other) if isinstance(other, (float, int)) else NotImplemented


def __bool__(self: float, /) -> bool:
    return self != 0.0


def __neg__(self: float, /) -> float:
    return native.float_negate(self)


def __abs__(self: float, /) -> float:
    return pure.copy_sign(self, 1.0)


def __pos__(self: float, /) -> float:
    return self


def __float__(self: float, /) -> float:
    return self


def conjugate(self: float, /) -> float:
    return self


def __int__(self: float, /) -> int:
    return float_to_int(self)


def __trunc__(self: float, /) -> int:
    return float_to_int(self)


def __floor__(self: float, /) -> int:
    whole = float_to_int(self)
    return whole - 1 if self < native.to_float(whole) else whole


def __ceil__(self: float, /) -> int:
    whole = float_to_int(self)
    return whole + 1 if self > native.to_float(whole) else whole


def __hash__(self: float, /) -> int:
    return hash(self)


def __repr__(self: float, /) -> str:
    is_negative = self == self and pure.copy_sign(1.0, self) < 0.0
    return ("-" if is_negative else "") + pure.float_digits(self, "r", 0, False)


def __format__(self: float, spec: str, /) -> str:
    return format_float(self, spec)


def is_integer(self: float, /) -> bool:
    """Whether the number is whole."""
    return native.float_remainder(self, 1.0) == 0.0


@native.getter
def real(self: float, /) -> float:
    return self


@native.getter
def imag(self: float, /) -> float:
    return 0.0
