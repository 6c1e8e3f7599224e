"""math, cmath, fractions, numbers and statistics."""

import cmath
import math
import numbers
import statistics
from fractions import Fraction

from dice import Dice, attempt, explain, show


def _number(d):
    kind = d.between(0, 11)
    if kind == 0:
        return d.pick(True, "1", None, 10**400, Fraction(7, 2), 0.5, -1, 1, 710.0)
    return d.integer() if kind < 3 else d.real()


def _moderate(d):
    return d.pick(d.between(-9, 9), d.between(-9999, 9999) / 100)


def _fraction(d):
    return Fraction(d.between(-40, 40), d.between(1, 12))


def of_one_number(seed):
    x = _number(Dice(seed))
    functions = [math.floor, math.ceil, math.trunc, math.fabs, math.modf, math.frexp, math.ulp]
    functions += [math.isnan, math.isinf, math.isfinite, math.sqrt, math.exp, math.exp2, math.expm1]
    functions += [math.log, math.log2, math.log10, math.log1p, math.degrees, math.radians]
    functions += [math.sin, math.cos, math.tan, math.asin, math.acos, math.atan]
    functions += [math.sinh, math.cosh, math.tanh]
    return show(x, [explain(lambda: function(x)) for function in functions])


def of_two_numbers(seed):
    d = Dice(seed)
    x, y = _number(d), _number(d)
    functions = [math.pow, math.log, math.fmod, math.remainder, math.atan2, math.nextafter]
    return show(
        (x, y, math.pi, math.e, math.tau, math.inf, math.nan),
        [explain(lambda: function(x, y)) for function in functions],
        explain(lambda: math.copysign(x, d.pick(-0.0, 0, 2, -3.5))),
        explain(lambda: math.ldexp(x, d.pick(d.integer(), -1070, 1020, 2.0))),
        explain(lambda: math.isclose(x, y, rel_tol=d.pick(1e-9, 0.9, -1), abs_tol=d.pick(0, 50))),
    )


def of_whole_numbers(seed):
    d = Dice(seed)
    n, k = d.between(-1, 40), d.pick(d.between(-1, 12), d.between(0, 45), True, 2.0, None)
    integers = [d.integer() * 6 for _ in range(d.between(0, 3))]
    return show(
        [explain(lambda: function(n, k)) for function in (math.comb, math.perm, math.gcd)],
        explain(lambda: math.factorial(k)),
        explain(lambda: math.isqrt(d.integer())),
        (math.gcd(*integers), math.lcm(*integers), math.prod(integers, start=n)),
    )


def of_several_numbers(seed):
    d = Dice(seed)
    p = [_moderate(d) for _ in range(d.between(0, 4))]
    q = [_moderate(d) for _ in range(d.pick(len(p), 2))]
    return show(math.fsum(p), math.hypot(*p), math.prod(p), explain(lambda: math.dist(p, q)))


def of_extreme_numbers_or_unsupported(seed):
    d = Dice(seed)
    reals = [d.real() for _ in range(d.between(0, 4))]
    return show(reals, explain(lambda: math.fsum(reals)), math.hypot(*reals))


def of_complex_numbers(seed):
    d = Dice(seed)
    x, y = _moderate(d), _moderate(d)
    z = d.pick(x, complex(x, y), complex(x, -0.0), complex(0, y))
    return show(z, cmath.phase(z), cmath.polar(z), cmath.sqrt(z), cmath.exp(z), cmath.rect(x, y))


def fraction_arithmetic(seed):
    d = Dice(seed)
    x, y = _fraction(d), d.pick(_fraction(d), _moderate(d), 0, "1", True)
    if d.flip():
        x, y = y, x
    return show(
        (x, y, x == y, x != y),
        [attempt(lambda: x + y), attempt(lambda: x - y), attempt(lambda: x * y)],
        [attempt(lambda: x / y), attempt(lambda: x // y), attempt(lambda: divmod(x, y))],
        isinstance(x, str) or [attempt(lambda: x % y), attempt(lambda: abs(x) ** y)],
        attempt(lambda: (x < y, x <= y, x > y, x >= y)),
    )


def fraction_conversions(seed):
    d = Dice(seed)
    x, text = _fraction(d), d.text(6, "1120._/-e ")
    return show(
        (str(x), bool(x), float(x), int(x), math.floor(x), math.ceil(x), math.trunc(x), hash(x)),
        (round(x), round(x, d.between(-1, 2)), -x, +x, x.real, x.imag, x.conjugate(), x < math.inf),
        (x.as_integer_ratio(), x in {0.5, 1, 2, -3}, Fraction(x, 3), Fraction.from_float(0.75)),
        Fraction(_moderate(d)).limit_denominator(d.between(1, 60)),
        attempt(lambda: x ** d.between(-2, 2)),
        attempt(lambda: Fraction(d.real())),
        (text, attempt(lambda: "e" in text[:2] or Fraction(text))),
    )


def abstract_numbers(seed):
    value = Dice(seed).pick(1, True, 1.5, Fraction(1, 2), 2j, "1", None)
    tower = [numbers.Number, numbers.Complex, numbers.Real, numbers.Rational, numbers.Integral]
    return show([isinstance(value, level) for level in tower])


def summaries(seed):
    d = Dice(seed)
    draw = d.pick(_moderate, _fraction, lambda d: d.between(0, 5), lambda d: d.between(0, 5))
    data = [draw(d) for _ in range(d.between(0, 6))]
    spreads = [statistics.variance, statistics.pvariance, statistics.stdev, statistics.pstdev]
    functions = [statistics.mean, statistics.fmean, statistics.mode, statistics.multimode]
    functions += [statistics.median, statistics.median_low, statistics.median_high]
    return show(
        data,
        [explain(lambda: function(data)) for function in functions],
        [attempt(lambda: function(iter(data))) for function in spreads],
        [attempt(lambda: function(data, 1.5)) for function in spreads],
        attempt(lambda: statistics.mean(["a"])),
    )
