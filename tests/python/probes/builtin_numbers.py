"""int, bool, float and complex, and the builtin functions of numbers."""

from dice import Dice, attempt, explain, show


def number(dice):
    return dice.pick(dice.integer(), dice.integer(), dice.real(), dice.real(), dice.flip())


def arithmetic(seed):
    dice = Dice(seed)
    left, right = number(dice), number(dice)
    actions = (
        *(lambda: left + right, lambda: left - right, lambda: left * right),
        *(lambda: left / right, lambda: left // right, lambda: left % right),
        lambda: divmod(left, right),
    )
    return show(left, right, [attempt(action) for action in actions], explain(lambda: left / 0))


def comparisons(seed):
    dice = Dice(seed)
    left = number(dice)
    right = dice.pick(number(dice), left * 1.0, left + 1, 10**400)
    return show(
        (left == right, left != right, left < right, left <= right, left > right, left >= right),
        (right == left, right < left, left == "1", attempt(lambda: left < "1")),
    )


def methods_of_operators(seed):
    dice = Dice(seed)
    left, right = number(dice), number(dice)
    methods = (
        *(left.__add__, left.__radd__, left.__sub__, left.__rsub__, left.__mul__, left.__rmul__),
        *(left.__truediv__, left.__rtruediv__, left.__floordiv__, left.__rfloordiv__),
        *(left.__mod__, left.__rmod__, left.__divmod__, left.__rdivmod__),
        *(left.__eq__, left.__ne__, left.__lt__, left.__le__, left.__gt__, left.__ge__),
    )
    return show([attempt(lambda: method(right)) for method in methods])


def bits(seed):
    dice = Dice(seed)
    left, right = dice.pick(dice.integer(), dice.flip()), dice.pick(dice.integer(), dice.flip())
    distance = dice.between(-2, 130)
    return show(
        (left & right, left | right, left ^ right, ~left, left.bit_length(), left.bit_count()),
        (explain(lambda: left << distance), explain(lambda: left >> distance)),
        (bin(left), oct(left), hex(left), attempt(lambda: left & 1.0)),
    )


def powers(seed):
    dice = Dice(seed)
    base, small, real = dice.integer(), dice.between(-3, 12), dice.real()
    return show(
        explain(lambda: base**small),
        attempt(lambda: real**small),
        attempt(lambda: pow(abs(real), dice.real())),
        attempt(lambda: base**0.5),
        attempt(lambda: pow(base, dice.integer(), dice.integer())),
        attempt(lambda: pow(base=2.0, exp=2, mod=3)),
        (-1) ** abs(dice.integer()),
    )


def division_of_large_integers(seed):
    dice = Dice(seed)
    dividend = dice.integer() * 2 ** dice.pick(0, 53, 1000, 1020) + dice.between(-1, 1)
    divisor = dice.integer() * 2 ** dice.pick(0, 1, 1000, 1070) + dice.between(0, 1)
    return show(explain(lambda: dividend / divisor), explain(lambda: float(dividend)))


def rounding(seed):
    dice = Dice(seed)
    value = dice.pick(number(dice), dice.between(-50, 50) / 4, dice.between(-50, 50) * 5)
    places = dice.pick(dice.between(-3, 5), dice.between(-330, 330))
    return show(
        (explain(lambda: round(value)), explain(lambda: round(value, places))),
        (explain(lambda: int(value)), attempt(value.__floor__), attempt(value.__ceil__)),
        (attempt(value.__trunc__), explain(lambda: round("1"))),
    )


def properties(seed):
    dice = Dice(seed)
    value, real = number(dice), dice.real()
    return show(
        (value, -value, +value, abs(value), bool(value), str(value), float(value)),
        (value.real, value.imag, value.conjugate(), explain(value.as_integer_ratio)),
        (real.is_integer(), real.hex(), (7).numerator, True.denominator),
        value != value or hash(value),
        explain(lambda: abs("1")),
    )


def shortest_digits(seed):
    dice = Dice(seed)
    sizes = [dice.between(1, 999999) / dice.between(1, 999) for _ in range(5)]
    halves = [dice.between(1, 999999) * 2.0 ** dice.between(-60, 60) for _ in range(5)]
    return show([size * 10.0 ** dice.between(-25, 25) for size in sizes], halves)


def reading_integers(seed):
    dice = Dice(seed)
    text = dice.pick("", " ", "-", "+", "0", "0x", "-0B", "0o") + dice.text(4, "001179_fz \u0663")
    base = dice.pick(0, 0, 2, 8, 10, 16, 36, 1)
    return show(
        explain(lambda: int(text)),
        explain(lambda: int(text, base=base)),
        attempt(lambda: int(text.encode(), base)),
        [attempt(lambda: int(*given)) for given in ((), (None,), (1, 10), ([1],), ("1" * 4301,))],
    )


def reading_floats(seed):
    dice = Dice(seed)
    word = dice.pick("inf", "-Infinity", "NaN", "infinit", "1e400", " 1_0.5\n", "\u0663.5", "0x1")
    texts = [word, repr(dice.real())] + [dice.text(5, "0115..e-+_ ") for _ in range(5)]
    return show(
        [explain(lambda: float(text)) for text in texts],
        [attempt(lambda: float(*given)) for given in ((), (None,), (b"1.5",), ([],))],
    )


def integers_and_bytes(seed):
    dice = Dice(seed)
    value, length = dice.integer(), dice.between(-1, 9)
    order, signed = dice.pick("big", "little", "little", "odd"), dice.flip()
    data = [dice.between(0, 255) for _ in range(length)]
    return show(
        explain(lambda: value.to_bytes(length, order, signed=signed)),
        explain(lambda: int.from_bytes(data, order, signed=signed)),
        int.from_bytes(bytes(data)),
    )


def complex_numbers(seed):
    dice = Dice(seed)
    left = complex(dice.real(), dice.real())
    right = dice.pick(number(dice), complex(dice.between(-2, 2), dice.real()), 2j)
    actions = (
        *(lambda: left + right, lambda: right - left, lambda: left * right, lambda: left / right),
        *(lambda: right / left, lambda: left ** dice.between(-3, 5), lambda: left < right),
        *(lambda: abs(left), lambda: complex(left, right), lambda: complex(right)),
    )
    return show(
        (left, -left, +left, left.conjugate(), left.real, left.imag, bool(left), left == right),
        [attempt(action) for action in actions],
        left != left or hash(left),
    )
