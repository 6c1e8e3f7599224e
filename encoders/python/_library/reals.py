"""Arguments that must be real numbers, and sums and roots that are rounded only once."""

from collections.abc import Iterable
from typing import Any

from _satsy import native
from _satsy.native import refuse
from _satsy.protocol import type_name
from _satsy.pure_math import square_root

INFINITY = 1e999

# Bits of a root beyond a float's own, which show how near it lies to a tie.
_SPARE_BITS = 24


def as_real(value: Any) -> float:
    if native.has_class(value, float):
        real: float = value
        return real
    if native.has_special(value, "__float__") or native.has_special(value, "__index__"):
        return float(value)
    raise TypeError(f"must be real number, not {type_name(value)}")


def _over_one_denominator(reals: Iterable[float]) -> tuple[list[int], int]:
    ratios = [real.as_integer_ratio() for real in reals]
    common = max([denominator for _, denominator in ratios], default=1)
    return [numerator * (common // denominator) for numerator, denominator in ratios], common


def exact_sum(terms: list[float]) -> float:
    if any(1e300 < abs(term) < INFINITY for term in terms):
        refuse("a sum that may overflow on the way")
    if INFINITY in terms and -INFINITY in terms:
        raise ValueError("-inf + inf in fsum")
    special = [term for term in terms if not abs(term) < INFINITY]
    if special:
        return sum(special)
    numerators, denominator = _over_one_denominator(terms)
    return sum(numerators) / denominator


def norm(coordinates: list[float]) -> float:
    """CPython rounds this correctly, except perhaps near a tie and at extreme sizes."""
    sizes = [abs(coordinate) for coordinate in coordinates if coordinate != 0.0]
    if INFINITY in sizes:
        return INFINITY
    if len(sizes) < 2 or any(size != size for size in sizes):
        return sum(sizes, 0.0)
    if not 1e-300 < max(sizes) < 1e300:
        refuse("the length of a vector of extreme size")
    numerators, denominator = _over_one_denominator(sizes)
    root = square_root(sum([numerator * numerator for numerator in numerators]) << 160)
    margin = root >> (53 + _SPARE_BITS)
    length = (root - margin) / (denominator << 80)
    if length != (root + margin) / (denominator << 80):
        refuse("a floating-point result whose last bit is in doubt")
    return length
