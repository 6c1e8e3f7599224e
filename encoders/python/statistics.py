"""The `statistics` module. Sums are exact, and a result is rounded once."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from _satsy.native import refuse

__unmodelled__ = (
    "NormalDist correlation covariance geometric_mean harmonic_mean linear_regression "
    "median_grouped quantiles"
)


class StatisticsError(ValueError):
    pass


def _exactly(numbers: list[Any]) -> list[Fraction]:
    for number in numbers:
        if not isinstance(number, (int, float, Fraction)):
            raise TypeError
        if isinstance(number, float) and not math.isfinite(number):
            refuse("statistics of an infinity or a NaN")
    return [Fraction(number) for number in numbers]


def _in_kind(result: Any, numbers: list[Any]) -> Any:
    if any(isinstance(number, float) for number in numbers):
        return float(result)
    if any(isinstance(number, Fraction) for number in numbers):
        return result
    return int(result) if result.denominator == 1 else float(result)


def mean(data: Iterable[float]) -> Any:
    """The arithmetic mean, or average, of some numbers."""
    numbers = list(data)
    if not numbers:
        raise StatisticsError("mean requires at least one data point")
    return _in_kind(sum(_exactly(numbers)) / len(numbers), numbers)


def fmean(data: Iterable[float], weights: Iterable[float] | None = None) -> float:
    if weights is not None:
        refuse("a weighted mean")
    numbers = list(data)
    if not numbers:
        raise StatisticsError("fmean requires at least one data point")
    return math.fsum(numbers) / len(numbers)


def _middle(data: Iterable[Any]) -> list[Any]:
    """The one or two items in the middle."""
    ordered = sorted(data)
    if not ordered:
        raise StatisticsError("no median for empty data")
    return ordered[(len(ordered) - 1) // 2 : len(ordered) // 2 + 1]


def median(data: Iterable[float]) -> Any:
    """The middle value, or the mean of the two in the middle."""
    middle = _middle(data)
    return middle[0] if len(middle) == 1 else (middle[0] + middle[1]) / 2


def median_low(data: Iterable[Any]) -> Any:
    """The middle value, or the lower of the two in the middle."""
    return _middle(data)[0]


def median_high(data: Iterable[Any]) -> Any:
    """The middle value, or the higher of the two in the middle."""
    return _middle(data)[-1]


def mode(data: Iterable[Any]) -> Any:
    """The most common item."""
    commonest = multimode(data)
    if not commonest:
        raise StatisticsError("no mode for empty data")
    return commonest[0]


def multimode(data: Iterable[Any]) -> list[Any]:
    """All the items that are the most common."""
    counts = Counter(item for item in data)
    highest = max(counts.values(), default=0)
    return [item for item, count in counts.items() if count == highest]


def _spread(data: Iterable[Any], centre: Any, lost_degrees: int) -> tuple[Any, list[Any]]:
    """The exact variance, and the numbers that decide its type."""
    if centre is None:
        numbers = list(data)
        exact = _exactly(numbers)
        centre = sum(exact) / Fraction(len(exact) or 1)
        squares = [(number - centre) ** 2 for number in exact]
    else:
        numbers = [(number - centre) * (number - centre) for number in data]
        squares = _exactly(numbers)
    if len(numbers) <= lost_degrees:
        raise StatisticsError
    return sum(squares) / (len(numbers) - lost_degrees), numbers


def _root(square: Fraction) -> float:
    """An odd last bit marks an inexact root, so that the division rounds it correctly."""
    shift = 64 + square.denominator.bit_length()
    scaled, rest = divmod(square.numerator << 2 * shift, square.denominator)
    root = math.isqrt(scaled)
    return (root | (rest > 0 or root * root < scaled)) / (1 << shift)


def variance(data: Iterable[float], xbar: float | None = None) -> Any:
    """The variance of a sample."""
    return _in_kind(*_spread(data, xbar, 1))


def pvariance(data: Iterable[float], mu: float | None = None) -> Any:
    """The variance of a whole population."""
    return _in_kind(*_spread(data, mu, 0))


def stdev(data: Iterable[float], xbar: float | None = None) -> float:
    """The standard deviation of a sample."""
    return _root(_spread(data, xbar, 1)[0])


def pstdev(data: Iterable[float], mu: float | None = None) -> float:
    """The standard deviation of a whole population."""
    return _root(_spread(data, mu, 0)[0])
