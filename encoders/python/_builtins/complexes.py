"""`complex`. Imaginary exponents, format specs and reading one from text are refused."""

import math
from typing import Any

from _builtins.arguments import as_text
from _builtins.hashing import as_word
from _builtins.numbers import INFINITY, as_float, is_finite
from _satsy import native, pure
from _satsy.native import MISSING

_LARGEST_WHOLE_POWER = 100


class complex:
    __slots__ = ("real", "imag")
    __unmodelled__ = "__getnewargs__"

    real: float
    imag: float

    def __new__(cls, real: Any = 0.0, imag: Any = MISSING) -> "complex":
        if isinstance(real, str) and imag is MISSING:
            native.refuse("a complex number that is read from text")
        if native.has_special(real, "__complex__"):
            real = real.__complex__()
        made = native.allocate(cls)
        made.real = real.real if isinstance(real, complex) else as_float(real)
        made.imag = real.imag if isinstance(real, complex) else 0.0
        if imag is not MISSING:
            turned = imag.real if isinstance(imag, complex) else as_float(imag)
            made.imag = made.imag + turned if isinstance(real, complex) else turned
            made.real -= imag.imag if isinstance(imag, complex) else 0.0
        return made

    def __complex__(self) -> "complex":
        return complex(self.real, self.imag)

    def __repr__(self) -> str:
        imag = repr(self.imag).removesuffix(".0") + "j"
        real = repr(self.real).removesuffix(".0")
        return imag if real == "0" else f"({real}{'' if imag[0] == '-' else '+'}{imag})"

    def __format__(self, spec: str, /) -> str:
        return native.refuse("a format spec for a complex number") if as_text(spec) else str(self)

    def __bool__(self) -> bool:
        return self.real != 0.0 or self.imag != 0.0

    def __eq__(self, other: object, /) -> Any:
        if isinstance(other, complex):
            return self.real == other.real and self.imag == other.imag
        if isinstance(other, (int, float)):
            return self.real == other and self.imag == 0.0
        return NotImplemented

    def __hash__(self) -> int:
        return as_word((hash(self.real) + 1000003 * hash(self.imag)) % (1 << 64), -2)

    def __abs__(self) -> float:
        size = pure.float_hypot(self.real, self.imag)
        if size == INFINITY and is_finite(self.real) and is_finite(self.imag):
            raise OverflowError("absolute value too large")
        return size

    def __neg__(self) -> "complex":
        return complex(-self.real, -self.imag)

    def __pos__(self) -> "complex":
        return complex(self.real, self.imag)

    def conjugate(self) -> "complex":
        return complex(self.real, -self.imag)

    def __add__(self, other: object, /) -> Any:
        return _operate(_add, self, other)

    def __radd__(self, other: object, /) -> Any:
        return _operate(_add, other, self)

    def __sub__(self, other: object, /) -> Any:
        return _operate(_subtract, self, other)

    def __rsub__(self, other: object, /) -> Any:
        return _operate(_subtract, other, self)

    def __mul__(self, other: object, /) -> Any:
        return _operate(_multiply, self, other)

    def __rmul__(self, other: object, /) -> Any:
        return _operate(_multiply, other, self)

    def __truediv__(self, other: object, /) -> Any:
        return _operate(_divide, self, other)

    def __rtruediv__(self, other: object, /) -> Any:
        return _operate(_divide, other, self)

    def __pow__(self, other: object, modulus: object = None, /) -> Any:
        if modulus is not None:
            native.refuse("a complex power with a modulus")
        return _operate(_power, self, other)

    def __rpow__(self, other: object, /) -> Any:
        return _operate(_power, other, self)


def _operate(operation: Any, left: object, right: object) -> Any:
    if isinstance(left, (complex, float, int)) and isinstance(right, (complex, float, int)):
        return operation(complex(left), complex(right))
    return NotImplemented


def _add(left: complex, right: complex) -> complex:
    return complex(left.real + right.real, left.imag + right.imag)


def _subtract(left: complex, right: complex) -> complex:
    return complex(left.real - right.real, left.imag - right.imag)


def _multiply(left: complex, right: complex) -> complex:
    real = left.real * right.real - left.imag * right.imag
    return complex(real, left.real * right.imag + left.imag * right.real)


def _divide(left: complex, right: complex) -> complex:
    """Smith's method, which scales by the larger part of the divisor."""
    if not right:
        raise ZeroDivisionError("complex division by zero")
    if right != right:
        return complex(INFINITY - INFINITY, INFINITY - INFINITY)
    if abs(right.real) >= abs(right.imag):
        ratio = right.imag / right.real
        scale = right.real + right.imag * ratio
        real, imag = left.real + left.imag * ratio, left.imag - left.real * ratio
    else:
        ratio = right.real / right.imag
        scale = right.real * ratio + right.imag
        real, imag = left.real * ratio + left.imag, left.imag * ratio - left.real
    return complex(real / scale, imag / scale)


def _power(base: complex, exponent: complex) -> complex:
    is_whole = exponent.imag == 0.0 and exponent.real.is_integer()
    if is_whole and abs(exponent.real) <= _LARGEST_WHOLE_POWER:
        result = _whole_power(base, int(exponent.real))
    else:
        result = _polar_power(base, exponent)
    if INFINITY in (abs(result.real), abs(result.imag)):
        raise OverflowError("complex exponentiation")
    return result


def _whole_power(base: complex, exponent: int) -> complex:
    result = complex(1.0)
    for digit in reversed(f"{abs(exponent):b}"):
        result = _multiply(result, base) if digit == "1" else result
        base = _multiply(base, base)
    if exponent < 0 and not result:
        raise ZeroDivisionError
    return _divide(complex(1.0), result) if exponent < 0 else result


def _polar_power(base: complex, exponent: complex) -> complex:
    radius = pure.float_hypot(base.real, base.imag)
    size = pure.float_power(radius, exponent.real)
    angle = math.atan2(base.imag, base.real) * exponent.real
    if exponent.imag != 0.0 or radius == 0.0 or not is_finite(angle):
        native.refuse("this complex power")
    return complex(size * math.cos(angle), size * math.sin(angle))
