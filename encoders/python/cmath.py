"""The `cmath` module, for finite numbers of moderate size."""

import math
from typing import Any

from _library.reals import as_real
from _satsy.native import refuse
from _satsy.pure_math import c_binary

__unmodelled__ = (
    "acos acosh asin asinh atan atanh cos cosh infj isclose isfinite isinf isnan log log10 nanj "
    "sin sinh tan tanh"
)

pi = math.pi
e = math.e
tau = math.tau
inf = math.inf
nan = math.nan


def _moderate(number: Any) -> complex:
    if isinstance(number, str):
        raise TypeError("must be real number, not str")
    z = complex(number)
    if not all(part == 0.0 or 1e-150 < abs(part) < 1e150 for part in (z.real, z.imag)):
        refuse("a complex number of extreme size")
    return z


def phase(z: complex, /) -> float:
    z = _moderate(z)
    return math.atan2(z.imag, z.real)


def polar(z: complex, /) -> tuple[float, float]:
    return abs(_moderate(z)), phase(z)


def rect(r: float, phi: float, /) -> complex:
    point = _moderate(complex(as_real(r), as_real(phi)))
    return complex(point.real * math.cos(point.imag), point.real * math.sin(point.imag))


def exp(z: complex, /) -> complex:
    z = _moderate(z)
    if abs(z.real) > 300.0:
        refuse("a complex number of extreme size")
    return rect(math.exp(z.real), z.imag)


def sqrt(z: complex, /) -> complex:
    z = _moderate(z)
    if not z:
        return complex(0.0, z.imag)
    across, up = abs(z.real) / 8.0, abs(z.imag)
    larger = 2.0 * math.sqrt(across + c_binary("hypot", across, up / 8.0))
    smaller = up / (2.0 * larger)
    real, imag = (larger, smaller) if z.real >= 0.0 else (smaller, larger)
    return complex(real, math.copysign(imag, z.imag))
