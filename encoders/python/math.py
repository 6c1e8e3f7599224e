"""The `math` module. Its inexact functions call the platform's C library, as CPython's do."""

from collections.abc import Iterable
from typing import Any

from _library.reals import INFINITY, as_real, exact_sum, norm
from _satsy import native
from _satsy.native import MISSING, refuse
from _satsy.protocol import as_index, type_name
from _satsy.pure_math import c_binary, c_unary, common_divisor, fraction_and_exponent, square_root

__unmodelled__ = "acosh asinh atanh cbrt erf erfc gamma lgamma"
__absent__ = "fma sumprod fmax fmin isnormal issubnormal signbit"

pi = 3.141592653589793
e = 2.718281828459045
tau = 6.283185307179586
inf = 1e999
nan = float("nan")

_DOMAIN = "math domain error"
_RANGE = "math range error"
_LARGEST_WORD = 9223372036854775807

# Whole numbers


def factorial(n: int, /) -> int:
    """The product of the whole numbers from 1 to n."""
    n = as_index(n)
    if n < 0:
        raise ValueError("factorial() not defined for negative values")
    return _falling(n, n)


def _falling(top: int, count: int) -> int:
    if count > _LARGEST_WORD:
        raise OverflowError
    product = 1
    while count > 0:
        product *= top
        top -= 1
        count -= 1
    return product


def _counts(n: int, k: int) -> tuple[int, int]:
    n, k = as_index(n), as_index(k)
    if n < 0:
        raise ValueError("n must be a non-negative integer")
    if k < 0:
        raise ValueError("k must be a non-negative integer")
    return n, k


def perm(n: int, k: int | None = None, /) -> int:
    """The number of ways to arrange k of n items."""
    if k is None:
        return factorial(n)
    n, k = _counts(n, k)
    return 0 if k > n else _falling(n, k)


def comb(n: int, k: int, /) -> int:
    """The binomial coefficient: the number of ways to choose k of n items."""
    n, k = _counts(n, k)
    if k > n:
        return 0
    k = min(k, n - k)
    return _falling(n, k) // _falling(k, k)


def gcd(*integers: int) -> int:
    """The greatest common divisor."""
    divisor = 0
    for integer in integers:
        divisor = common_divisor(divisor, as_index(integer))
    return divisor


def lcm(*integers: int) -> int:
    """The least common multiple."""
    multiple = 1
    for integer in integers:
        integer = abs(as_index(integer))
        multiple = multiple and multiple // common_divisor(multiple, integer) * integer
    return multiple


def isqrt(n: int, /) -> int:
    """The square root, rounded down to a whole number."""
    n = as_index(n)
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    return square_root(n)


# Rounding


def floor(x: float, /) -> int:
    """Rounds down to a whole number."""
    whole: int = native.special(x, "__floor__")
    return as_real(x).__floor__() if whole is MISSING else whole


def ceil(x: float, /) -> int:
    """Rounds up to a whole number."""
    whole: int = native.special(x, "__ceil__")
    return as_real(x).__ceil__() if whole is MISSING else whole


def trunc(x: float, /) -> int:
    """Rounds towards zero to a whole number."""
    whole: int = native.special(x, "__trunc__")
    if whole is MISSING:
        raise TypeError(f"type {type_name(x)} doesn't define __trunc__ method")
    return whole


# The parts of a float


def isnan(x: float, /) -> bool:
    x = as_real(x)
    return x != x


def isinf(x: float, /) -> bool:
    x = as_real(x)
    return x == INFINITY or x == -INFINITY


def isfinite(x: float, /) -> bool:
    return -INFINITY < as_real(x) < INFINITY


def isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    """Whether two numbers are nearly equal."""
    a, b, rel_tol, abs_tol = as_real(a), as_real(b), as_real(rel_tol), as_real(abs_tol)
    if rel_tol < 0.0 or abs_tol < 0.0:
        raise ValueError("tolerances must be non-negative")
    if a == b or isinf(a) or isinf(b):
        return a == b
    gap = abs(b - a)
    return gap <= abs(rel_tol * b) or gap <= abs(rel_tol * a) or gap <= abs_tol


def fabs(x: float, /) -> float:
    """The absolute value, as a float."""
    return c_unary("fabs", as_real(x))


def copysign(x: float, y: float, /) -> float:
    """The size of x with the sign of y."""
    x, y = as_real(x), as_real(y)
    if y != y:
        refuse("the sign of a NaN")
    return c_binary("copysign", x, y)


def modf(x: float, /) -> tuple[float, float]:
    """The fractional part and the whole part."""
    x = as_real(x)
    fraction = c_binary("copysign", 0.0, x) if isinf(x) else c_binary("fmod", x, 1.0)
    return fraction, c_binary("copysign", x - fraction, x)


def frexp(x: float, /) -> tuple[float, int]:
    fraction, exponent = fraction_and_exponent(as_real(x))
    return fraction, exponent


def ldexp(x: float, i: int, /) -> float:
    x = as_real(x)
    if not isinstance(i, int):
        raise TypeError("Expected an int as second argument to ldexp.")
    return _checked(x, c_binary("ldexp", x, float(max(-9999, min(i, 9999)))), True)


def nextafter(x: float, y: float, /) -> float:
    return c_binary("nextafter", as_real(x), as_real(y))


def ulp(x: float, /) -> float:
    x = fabs(x)
    above = nextafter(x, INFINITY)
    return x - nextafter(x, 0.0) if above == INFINITY else above - x


def _remainder(name: str, x: float, y: float) -> float:
    rest = c_binary(name, x, y)
    if rest != rest and x == x and y == y:
        raise ValueError(_DOMAIN)
    return rest


def fmod(x: float, y: float, /) -> float:
    """The remainder of a division, with the sign of x."""
    return _remainder("fmod", as_real(x), as_real(y))


def remainder(x: float, y: float, /) -> float:
    """What is left of x after the nearest multiple of y."""
    return _remainder("remainder", as_real(x), as_real(y))


# Powers and logarithms


def _checked(argument: float, result: float, may_overflow: bool) -> float:
    if -INFINITY < result < INFINITY or argument != argument:
        return result
    if result == result and isinf(argument):
        return result
    if result == result and may_overflow:
        raise OverflowError(_RANGE)
    raise ValueError(_DOMAIN)


def _bounded(name: str, x: float) -> float:
    x = as_real(x)
    return _checked(x, c_unary(name, x), False)


def _growing(name: str, x: float) -> float:
    x = as_real(x)
    return _checked(x, c_unary(name, x), True)


def sqrt(x: float, /) -> float:
    """The square root."""
    return _bounded("sqrt", x)


def pow(x: float, y: float, /) -> float:
    """Raises x to the power y, as a float."""
    x, y = as_real(x), as_real(y)
    power = c_binary("pow", x, y)
    return _checked(x, power, x != 0.0) if isfinite(y) else power


def exp(x: float, /) -> float:
    """Raises e to the power x."""
    return _growing("exp", x)


def exp2(x: float, /) -> float:
    return _growing("exp2", x)


def expm1(x: float, /) -> float:
    return _growing("expm1", x)


def _logarithm(name: str, x: float) -> float:
    if isinstance(x, int) and x <= 0:
        raise ValueError(_DOMAIN)
    if isinstance(x, int) and native.to_float(as_index(x)) == INFINITY:
        fraction, exponent = frexp(x / (1 << x.bit_length()))
        return c_unary(name, fraction) + c_unary(name, 2.0) * (x.bit_length() + exponent)
    return _bounded(name, x)


def log(x: float, base: float = MISSING, /) -> float:
    """The logarithm, which is natural unless a base is given."""
    natural = _logarithm("log", x)
    return natural if base is MISSING else natural / _logarithm("log", base)


def log2(x: float, /) -> float:
    """The logarithm to base 2."""
    return _logarithm("log2", x)


def log10(x: float, /) -> float:
    """The logarithm to base 10."""
    return _logarithm("log10", x)


def log1p(x: float, /) -> float:
    return _bounded("log1p", x)


# Angles


def degrees(x: float, /) -> float:
    """Converts radians to degrees."""
    return as_real(x) * (180.0 / pi)


def radians(x: float, /) -> float:
    """Converts degrees to radians."""
    return as_real(x) * (pi / 180.0)


def sin(x: float, /) -> float:
    """The sine of an angle in radians."""
    return _bounded("sin", x)


def cos(x: float, /) -> float:
    """The cosine of an angle in radians."""
    return _bounded("cos", x)


def tan(x: float, /) -> float:
    """The tangent of an angle in radians."""
    return _bounded("tan", x)


def asin(x: float, /) -> float:
    """The arc sine, in radians."""
    return _bounded("asin", x)


def acos(x: float, /) -> float:
    """The arc cosine, in radians."""
    return _bounded("acos", x)


def atan(x: float, /) -> float:
    """The arc tangent, in radians."""
    return _bounded("atan", x)


def atan2(y: float, x: float, /) -> float:
    """The angle of the point (x, y), in radians."""
    return c_binary("atan2", as_real(y), as_real(x))


def sinh(x: float, /) -> float:
    return _growing("sinh", x)


def cosh(x: float, /) -> float:
    return _growing("cosh", x)


def tanh(x: float, /) -> float:
    return _bounded("tanh", x)


# Several numbers


def prod(iterable: Iterable[Any], /, *, start: Any = 1) -> Any:
    """The product of some numbers."""
    for factor in iterable:
        start = start * factor
    return start


def fsum(seq: Iterable[float], /) -> float:
    """The sum of some floats, rounded only once."""
    return exact_sum([as_real(term) for term in seq])


def hypot(*coordinates: float) -> float:
    """The length of a vector, such as the hypotenuse of a right triangle."""
    return norm([as_real(coordinate) for coordinate in coordinates])


def dist(p: Iterable[float], q: Iterable[float], /) -> float:
    """The Euclidean distance between two points."""
    p, q = tuple(p), tuple(q)
    if len(p) != len(q):
        raise ValueError("both points must have the same number of dimensions")
    return norm([as_real(one) - as_real(other) for one, other in zip(p, q)])
