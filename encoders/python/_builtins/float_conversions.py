"""Makes a `float` of other values, and exact or rounded values of a `float`."""

from typing import Any

from _builtins.binary import AnyBytes
from _builtins.int_conversions import ascii_text_of
from _builtins.numbers import as_float, divide_to_nearest, float_to_int, is_finite
from _satsy import native, pure
from _satsy.protocol import as_index

_MOST_PLACES = 323
_FEWEST_PLACES = -308
_FRACTION_BITS = 52


def __new__(cls: type[float], value: Any = 0.0, /) -> float:
    """The float that a text spells."""
    if not isinstance(value, str):
        is_number = isinstance(value, (int, float)) or not isinstance(value, AnyBytes)
        if is_number:
            return as_float(value)
    parsed = pure.parse_float(value if isinstance(value, str) else ascii_text_of(value))
    if parsed is None:
        raise ValueError(f"could not convert string to float: {value!r}")
    return parsed


def as_integer_ratio(self: float, /) -> tuple[int, int]:
    """The number as a fraction in its lowest terms."""
    if self != self:
        raise ValueError("cannot convert NaN to integer ratio")
    if not is_finite(self):
        raise OverflowError("cannot convert Infinity to integer ratio")
    if self == 0.0:
        return 0, 1
    whole, exponent = pure.float_parts(self)
    zeros = pure.bit_length(whole & -whole) - 1
    odd, exponent = whole >> zeros, exponent + zeros
    return (odd << exponent, 1) if exponent >= 0 else (odd, 1 << -exponent)


def __round__(self: float, places: int | None = None, /) -> Any:
    if places is None:
        return divide_to_nearest(*as_integer_ratio(self)) if is_finite(self) else float_to_int(self)
    places = as_index(places)
    if not is_finite(self) or places > _MOST_PLACES:
        return self
    size = 0.0 if places < _FEWEST_PLACES else _round_size(self, places)
    if not is_finite(size):
        raise OverflowError("rounded value too large to represent")
    return pure.copy_sign(size, self)


def _round_size(value: float, places: int) -> float:
    if places >= 0:
        return float(pure.float_digits(value, "f", places, False))
    numerator, denominator = as_integer_ratio(value)
    unit = pure.int_power(10, -places)
    return native.to_float(divide_to_nearest(numerator, denominator * unit) * unit)


def hex(self: float, /) -> str:
    if not is_finite(self):
        return repr(self)
    sign = "-" if pure.copy_sign(1.0, self) < 0.0 else ""
    if self == 0.0:
        return sign + "0x0.0p+0"
    whole, exponent = pure.float_parts(abs(self))
    if exponent < -1074:
        whole, exponent = whole >> 1, exponent + 1
    digits = f"{whole:014x}"
    return f"{sign}0x{digits[0]}.{digits[1:]}p{exponent + _FRACTION_BITS:+}"
