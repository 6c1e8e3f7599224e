"""The `fractions` module."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any

from _satsy import native
from _satsy.pure_math import common_divisor

__absent__ = "gcd"

_DIGITS = r"\d+(?:_\d+)*"
_LITERAL = (
    rf"([-+]?)(?=\.?\d)({_DIGITS})?"
    rf"(?:/({_DIGITS})|(?:\.({_DIGITS})?)?(?:[eE]([-+]?{_DIGITS}))?)"
)
_HASH_MODULUS = 2305843009213693951

_Operation = Callable[[Any, Any], Any]


class Fraction:
    __slots__ = ("denominator", "numerator")
    __unmodelled__ = "__reduce__ _denominator _numerator from_decimal"

    numerator: int
    denominator: int

    def __new__(cls, numerator: Any = 0, denominator: Any = None) -> "Fraction":
        if denominator is None:
            top, bottom = _as_ratio(numerator)
        elif _is_rational(numerator) and _is_rational(denominator):
            top, bottom = _over_one_denominator(numerator, denominator)
        else:
            raise TypeError("both arguments should be Rational instances")
        return _lowest_terms(cls, top, bottom)

    @classmethod
    def from_float(cls, f: float) -> "Fraction":
        if not isinstance(f, (int, float)):
            raise TypeError
        return cls(*f.as_integer_ratio())

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.numerator, self.denominator

    def limit_denominator(self, max_denominator: int = 1000000) -> "Fraction":
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self.denominator <= max_denominator:
            return Fraction(self)
        convergent, between = _neighbours(self, max_denominator)
        return between if abs(between - self) < abs(convergent - self) else convergent

    @property
    def real(self) -> "Fraction":
        return +self

    @property
    def imag(self) -> int:
        return 0

    def conjugate(self) -> "Fraction":
        return +self

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.numerator}, {self.denominator})"

    def __str__(self) -> str:
        return str(self.numerator) + ("" if self.denominator == 1 else f"/{self.denominator}")

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __complex__(self) -> complex:
        return complex(float(self))

    def __int__(self) -> int:
        return Fraction.__trunc__(self)

    def __trunc__(self) -> int:
        return Fraction.__ceil__(self) if self.numerator < 0 else Fraction.__floor__(self)

    def __floor__(self) -> int:
        return self.numerator // self.denominator

    def __ceil__(self) -> int:
        return -(-self.numerator // self.denominator)

    def __round__(self, ndigits: int | None = None) -> Any:
        if ndigits is not None:
            unit = Fraction(10) ** -operator.index(ndigits)
            return round(self / unit) * unit
        nearest, rest = divmod(2 * self.numerator + self.denominator, 2 * self.denominator)
        return nearest - nearest % 2 if rest == 0 else nearest

    def __hash__(self) -> int:
        if self.denominator % _HASH_MODULUS == 0:
            return hash(math.inf if self.numerator > 0 else -math.inf)
        return hash(self.numerator * pow(self.denominator, -1, _HASH_MODULUS))

    def __pos__(self) -> "Fraction":
        return _made(self.numerator, self.denominator)

    def __neg__(self) -> "Fraction":
        return _made(-self.numerator, self.denominator)

    def __abs__(self) -> "Fraction":
        return _made(abs(self.numerator), self.denominator)

    def __add__(self, other: Any, /) -> Any:
        return _apply(_add, operator.add, self, other)

    def __radd__(self, other: Any, /) -> Any:
        return _apply(_add, operator.add, other, self)

    def __sub__(self, other: Any, /) -> Any:
        return _apply(_subtract, operator.sub, self, other)

    def __rsub__(self, other: Any, /) -> Any:
        return _apply(_subtract, operator.sub, other, self)

    def __mul__(self, other: Any, /) -> Any:
        return _apply(_multiply, operator.mul, self, other)

    def __rmul__(self, other: Any, /) -> Any:
        return _apply(_multiply, operator.mul, other, self)

    def __truediv__(self, other: Any, /) -> Any:
        return _apply(_divide, operator.truediv, self, other)

    def __rtruediv__(self, other: Any, /) -> Any:
        return _apply(_divide, operator.truediv, other, self)

    def __floordiv__(self, other: Any, /) -> Any:
        return _apply(_floor_divide, operator.floordiv, self, other)

    def __rfloordiv__(self, other: Any, /) -> Any:
        return _apply(_floor_divide, operator.floordiv, other, self)

    def __mod__(self, other: Any, /) -> Any:
        return _apply(_remainder, operator.mod, self, other)

    def __rmod__(self, other: Any, /) -> Any:
        return _apply(_remainder, operator.mod, other, self)

    def __divmod__(self, other: Any, /) -> Any:
        return _apply(_divide_whole, divmod, self, other)

    def __rdivmod__(self, other: Any, /) -> Any:
        return _apply(_divide_whole, divmod, other, self)

    def __pow__(self, other: Any, /) -> Any:
        if not _is_rational(other):
            return float(self) ** other
        if other.denominator != 1:
            return float(self) ** float(other)
        top, bottom = (
            self.numerator ** abs(other.numerator),
            self.denominator ** abs(other.numerator),
        )
        return _made(top, bottom) if other.numerator >= 0 else _made(bottom, top)

    def __rpow__(self, other: Any, /) -> Any:
        if _is_rational(other) and (self.denominator != 1 or self.numerator < 0):
            return Fraction(other) ** self
        return other ** (self.numerator if self.denominator == 1 else float(self))

    def _compare(self, holds: _Operation, other: Any) -> Any:
        if isinstance(other, float):
            return (
                self._compare(holds, Fraction(other)) if math.isfinite(other) else holds(0, other)
            )
        return holds(*_over_one_denominator(self, other)) if _is_rational(other) else NotImplemented

    def __eq__(self, other: Any, /) -> Any:
        is_real = isinstance(other, complex) and other.imag == 0
        return self._compare(operator.eq, other.real if is_real else other)

    def __lt__(self, other: Any, /) -> Any:
        return self._compare(operator.lt, other)

    def __le__(self, other: Any, /) -> Any:
        return self._compare(operator.le, other)

    def __gt__(self, other: Any, /) -> Any:
        return self._compare(operator.gt, other)

    def __ge__(self, other: Any, /) -> Any:
        return self._compare(operator.ge, other)

    def __copy__(self) -> "Fraction":
        return self if type(self) is Fraction else type(self)(self.numerator, self.denominator)

    def __deepcopy__(self, memo: Any) -> "Fraction":
        return Fraction.__copy__(self)


def _is_rational(value: Any) -> bool:
    return isinstance(value, (int, Fraction))


def _as_ratio(value: Any) -> tuple[int, int]:
    if isinstance(value, (int, float, Fraction)):
        return value.as_integer_ratio()
    if not isinstance(value, str):
        raise TypeError("argument should be a string or a Rational instance")
    parts = re.fullmatch(_LITERAL, value.strip())
    if parts is None:
        raise ValueError(f"Invalid literal for Fraction: {value!r}")
    sign, whole, denominator, decimals, exponent = parts.groups("")
    top = int(sign + (whole + decimals))
    shift = int(exponent or 0) - len(decimals.replace("_", ""))
    return top * 10 ** max(shift, 0), int(denominator or 1) * 10 ** max(-shift, 0)


def _lowest_terms(cls: type[Fraction], top: int, bottom: int) -> Fraction:
    if bottom == 0:
        raise ZeroDivisionError
    divisor = common_divisor(top, bottom) * (1 if bottom > 0 else -1)
    made = native.allocate(cls)
    made.numerator, made.denominator = top // divisor, bottom // divisor
    return made


def _made(top: int, bottom: int) -> Fraction:
    return _lowest_terms(Fraction, top, bottom)


def _over_one_denominator(left: Any, right: Any) -> tuple[int, int]:
    return left.numerator * right.denominator, right.numerator * left.denominator


def _neighbours(number: Fraction, limit: int) -> tuple[Fraction, Fraction]:
    """The nearest fraction on each side whose denominator is within the limit."""
    earlier, latest = (1, 0), (math.floor(number), 1)
    rest = number - latest[0]
    while True:
        whole, rest = divmod(1 / rest, 1)
        steps = min(whole, (limit - earlier[1]) // latest[1])
        following = (earlier[0] + steps * latest[0], earlier[1] + steps * latest[1])
        if steps < whole:
            return Fraction(*latest), Fraction(*following)
        earlier, latest = latest, following


def _apply(
    exact: Callable[[int, int, int], Any], inexact: _Operation, left: Any, right: Any
) -> Any:
    """`exact` gets the two numerators and their shared denominator."""
    if _is_rational(left) and _is_rational(right):
        return exact(*_over_one_denominator(left, right), left.denominator * right.denominator)
    if isinstance(left, float) or isinstance(right, float):
        return inexact(float(left), float(right))
    if isinstance(left, complex) or isinstance(right, complex):
        return inexact(complex(left), complex(right))
    return NotImplemented


def _add(left: int, right: int, denominator: int) -> Fraction:
    return _made(left + right, denominator)


def _subtract(left: int, right: int, denominator: int) -> Fraction:
    return _made(left - right, denominator)


def _multiply(left: int, right: int, denominator: int) -> Fraction:
    return _made(left * right, denominator * denominator)


def _divide(left: int, right: int, denominator: int) -> Fraction:
    return _made(left, right)


def _floor_divide(left: int, right: int, denominator: int) -> int:
    return left // right


def _remainder(left: int, right: int, denominator: int) -> Fraction:
    return _made(left % right, denominator)


def _divide_whole(left: int, right: int, denominator: int) -> tuple[int, Fraction]:
    whole, rest = divmod(left, right)
    return whole, _made(rest, denominator)
