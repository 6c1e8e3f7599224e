"""What `int` and `float` share: conversions, powers, and exact comparison."""

from typing import Any

from _satsy import native, pure
from _satsy.native import MISSING
from _satsy.protocol import as_index

INFINITY = 1e999

_EXACT = 0x20_0000_0000_0000
"""Every integer up to this size is a float too."""


def is_finite(value: float) -> bool:
    return value - value == 0.0


def int_to_float(number: int) -> float:
    value = native.to_float(number)
    if value == INFINITY or value == -INFINITY:
        raise OverflowError("int too large to convert to float")
    return value


def float_to_int(value: float) -> int:
    whole = pure.truncate_float(value)
    if whole is not None:
        return whole
    if value != value:
        raise ValueError("cannot convert float NaN to integer")
    raise OverflowError("cannot convert float infinity to integer")


def as_float(value: Any) -> float:
    """Converts a number, as the functions of `math` do."""
    if native.has_class(value, float):
        return value  # type: ignore[no-any-return]
    converted = native.special(value, "__float__")
    if converted is MISSING:
        if not native.has_special(value, "__index__"):
            raise TypeError
        return int_to_float(as_index(value))
    if not isinstance(converted, float):
        raise TypeError
    return converted


def comparable(value: float, number: int) -> float:
    """A float to which the value compares as it does to the integer."""
    if -_EXACT <= number <= _EXACT:
        return native.to_float(number)
    whole = pure.truncate_float(value)
    if whole is None:
        return 0.0
    if whole == number:
        return value
    return INFINITY if number > whole else -INFINITY


def float_power(base: float, exponent: float) -> Any:
    result = pure.float_power(base, exponent)
    if is_finite(result) and base >= 0.0 or not (is_finite(base) and is_finite(exponent)):
        return result
    if base == 0.0:
        raise ZeroDivisionError("0.0 cannot be raised to a negative power")
    if base < 0.0 and native.float_remainder(exponent, 1.0) != 0.0:
        return complex(base) ** exponent
    if not is_finite(result):
        raise OverflowError
    return result


def divide_to_nearest(dividend: int, divisor: int) -> int:
    """Rounds a half to the even side. The divisor is positive."""
    quotient = dividend // divisor
    excess = 2 * (dividend % divisor) - divisor
    rounds_up = native.either(excess > 0, native.both(excess == 0, quotient % 2 == 1))
    return native.select(rounds_up, quotient + 1, quotient)


def digits_of(number: int, base: int) -> str:
    """Without the sign."""
    if base == 10 and not native.is_known(number):
        return native.decimal(abs(number))
    digits = pure.int_digits(number, base)
    if digits is None:
        raise ValueError
    return digits
