"""The methods of `int`. The commonest cases of its operators never come this far."""

from typing import Any

from _builtins.hashing import hash
from _builtins.int_conversions import __new__ as __new__
from _builtins.int_conversions import from_bytes as from_bytes
from _builtins.int_conversions import to_bytes as to_bytes
from _builtins.numbers import digits_of, divide_to_nearest, float_power, int_to_float
from _builtins.specs import format_int
from _satsy import native, pure
from _satsy.protocol import as_index

__unmodelled__ = "__getnewargs__ __sizeof__"


def _divide(dividend: int, divisor: int) -> float:
    if divisor == 0:
        raise ZeroDivisionError("division by zero")
    quotient = pure.divide_ints(dividend, divisor)
    if quotient is None:
        raise OverflowError("integer division result too large for a float")
    return quotient


def _floor_divide(dividend: int, divisor: int) -> int:
    if divisor == 0:
        raise ZeroDivisionError("integer division or modulo by zero")
    return native.int_floor_divide(dividend, divisor)


def _remainder(dividend: int, divisor: int) -> int:
    if divisor == 0:
        raise ZeroDivisionError("integer modulo by zero")
    return native.int_remainder(dividend, divisor)


def _divide_whole(dividend: int, divisor: int) -> tuple[int, int]:
    return _floor_divide(dividend, divisor), native.int_remainder(dividend, divisor)


def _shift_left(number: int, distance: int) -> int:
    if distance < 0:
        raise ValueError("negative shift count")
    if native.is_known(number) and native.is_known(distance):
        return 0 if number == 0 else native.int_shift_left(number, distance)
    return number * _power_by_steps(2, distance)


def _shift_right(number: int, distance: int) -> int:
    if distance < 0:
        raise ValueError("negative shift count")
    if native.is_known(number) and native.is_known(distance):
        return native.int_shift_right(number, distance)
    return number // _power_by_steps(2, distance)


def _power_by_steps(base: int, exponent: int) -> int:
    """Takes a path for each value of an unknown exponent."""
    if native.is_known(base) and native.is_known(exponent):
        return pure.int_power(base, exponent)
    result = 1
    for _ in range(exponent):
        result *= base
    return result


def _power(base: int, exponent: int, modulus: object) -> Any:
    if modulus is None:
        if exponent < 0:
            return float_power(int_to_float(base), int_to_float(exponent))
        return _power_by_steps(base, exponent)
    if not isinstance(modulus, int):
        return NotImplemented
    result = pure.modular_power(base, exponent, as_index(modulus))
    if result is None:
        raise ValueError
    return result


def __pow__(self: int, other: object, modulus: object = None, /) -> Any:
    return _power(self, as_index(other), modulus) if isinstance(other, int) else NotImplemented


def __rpow__(self: int, other: object, modulus: object = None, /) -> Any:
    return _power(as_index(other), self, modulus) if isinstance(other, int) else NotImplemented


def __add__(self: int, other: object, /) -> Any:
    return native.int_add(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __radd__(self: int, other: object, /) -> Any:
    return native.int_add(as_index(other), self) if isinstance(other, int) else NotImplemented


def __sub__(self: int, other: object, /) -> Any:
    return native.int_subtract(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rsub__(self: int, other: object, /) -> Any:
    return native.int_subtract(as_index(other), self) if isinstance(other, int) else NotImplemented


def __mul__(self: int, other: object, /) -> Any:
    return native.int_multiply(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rmul__(self: int, other: object, /) -> Any:
    return native.int_multiply(as_index(other), self) if isinstance(other, int) else NotImplemented


def __truediv__(self: int, other: object, /) -> Any:
    return _divide(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rtruediv__(self: int, other: object, /) -> Any:
    return _divide(as_index(other), self) if isinstance(other, int) else NotImplemented


def __floordiv__(self: int, other: object, /) -> Any:
    return _floor_divide(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rfloordiv__(self: int, other: object, /) -> Any:
    return _floor_divide(as_index(other), self) if isinstance(other, int) else NotImplemented


def __mod__(self: int, other: object, /) -> Any:
    return _remainder(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rmod__(self: int, other: object, /) -> Any:
    return _remainder(as_index(other), self) if isinstance(other, int) else NotImplemented


def __divmod__(self: int, other: object, /) -> Any:
    return _divide_whole(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rdivmod__(self: int, other: object, /) -> Any:
    return _divide_whole(as_index(other), self) if isinstance(other, int) else NotImplemented


def __lshift__(self: int, other: object, /) -> Any:
    return _shift_left(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rlshift__(self: int, other: object, /) -> Any:
    return _shift_left(as_index(other), self) if isinstance(other, int) else NotImplemented


def __rshift__(self: int, other: object, /) -> Any:
    return _shift_right(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rrshift__(self: int, other: object, /) -> Any:
    return _shift_right(as_index(other), self) if isinstance(other, int) else NotImplemented


def __and__(self: int, other: object, /) -> Any:
    return native.int_and(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rand__(self: int, other: object, /) -> Any:
    return native.int_and(as_index(other), self) if isinstance(other, int) else NotImplemented


def __or__(self: int, other: object, /) -> Any:
    return native.int_or(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __ror__(self: int, other: object, /) -> Any:
    return native.int_or(as_index(other), self) if isinstance(other, int) else NotImplemented


def __xor__(self: int, other: object, /) -> Any:
    return native.int_xor(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __rxor__(self: int, other: object, /) -> Any:
    return native.int_xor(as_index(other), self) if isinstance(other, int) else NotImplemented


def __eq__(self: int, other: object, /) -> Any:
    return native.equal(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __ne__(self: int, other: object, /) -> Any:
    return not native.equal(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __lt__(self: int, other: object, /) -> Any:
    return native.less(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __le__(self: int, other: object, /) -> Any:
    return native.less_or_equal(self, as_index(other)) if isinstance(other, int) else NotImplemented


def __gt__(self: int, other: object, /) -> Any:
    return native.less(as_index(other), self) if isinstance(other, int) else NotImplemented


def __ge__(self: int, other: object, /) -> Any:
    return native.less_or_equal(as_index(other), self) if isinstance(other, int) else NotImplemented


def __bool__(self: int, /) -> bool:
    return self != 0


def __neg__(self: int, /) -> int:
    return 0 - self


def __abs__(self: int, /) -> int:
    return native.select(self < 0, 0 - self, self)


def __invert__(self: int, /) -> int:
    return -1 - self


def __pos__(self: int, /) -> int:
    return self


def __index__(self: int, /) -> int:
    return self


def __int__(self: int, /) -> int:
    return self


def __trunc__(self: int, /) -> int:
    return self


def __floor__(self: int, /) -> int:
    return self


def __ceil__(self: int, /) -> int:
    return self


def conjugate(self: int, /) -> int:
    return self


def __round__(self: int, places: int | None = None, /) -> int:
    if places is None or as_index(places) >= 0:
        return self
    unit = _power_by_steps(10, -as_index(places))
    return divide_to_nearest(self, unit) * unit


def __float__(self: int, /) -> float:
    return int_to_float(self)


def __hash__(self: int, /) -> int:
    return hash(self)


def __repr__(self: int, /) -> str:
    if not native.is_known(self) or -0x7FFF_FFFF_FFFF_FFFF < self < 0x7FFF_FFFF_FFFF_FFFF:
        return native.decimal(self)
    return ("-" if self < 0 else "") + digits_of(self, 10)


def __format__(self: int, spec: str, /) -> str:
    return __repr__(self) if spec == "" else format_int(self, spec)


def bit_length(self: int, /) -> int:
    """How many binary digits the number has, without its sign."""
    return pure.bit_length(self)


def bit_count(self: int, /) -> int:
    """How many of the number's binary digits are ones."""
    return pure.bit_count(self)


def as_integer_ratio(self: int, /) -> tuple[int, int]:
    return self, 1


@native.getter
def real(self: int, /) -> int:
    return self


@native.getter
def imag(self: int, /) -> int:
    return 0


@native.getter
def numerator(self: int, /) -> int:
    return self


@native.getter
def denominator(self: int, /) -> int:
    return 1
