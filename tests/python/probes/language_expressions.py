"""Operators, displays, comprehensions and generators."""

from dice import Dice, attempt, explain, show


def short_circuits(seed):
    d = Dice(seed)
    a, b, c = (d.pick(0, 1, "", "x", None, [], [0], 0.0, (), {}, range(0)) for _ in range(3))
    return show(a and b, a or b, a and b or c, not a, b if a else c, not (a or b) and c)


def chained_comparisons(seed):
    d, seen = Dice(seed), []

    def draw():
        seen.append(d.pick(0, 1, 2, 1.0, True))
        return seen[-1]

    return show(draw() <= draw() < draw(), draw() == draw() != draw(), 1 in [draw()] == [1], seen)


def mixed_operands(seed):
    d = Dice(seed)
    a, b = (d.pick(None, True, 2, 2.5, "a", [1], (1,), {1}, 2**70) for _ in range(2))
    actions = (lambda: a + b, lambda: a - b, lambda: a < b, lambda: a == b, lambda: a != b)
    return show([attempt(action) for action in actions], attempt(lambda: -a))


def identity(seed):
    items, text, small = [seed], "a long text", seed % 200
    same = text
    return show(items is items, items is [seed], text is same, small is small + 0, 1 is True)


def identity_of_equal_values_or_unsupported(seed):
    number = seed + 1000
    return show(number is seed + 1000, (1, 2) is (1, 2), -seed - 6 is -seed - 6)


def displays(seed):
    items = Dice(seed).ints(3)
    return show(
        [*items, 0, *"ab"],
        (*items, *items),
        sorted({1, *items, 2}),
        {"a": 1, **{"b": 2, "a": 3}, "c": 4},
        attempt(lambda: {**items}),
    )


def comprehensions(seed):
    items, item = Dice(seed).ints(5), "kept"
    pairs = [(item, other) for item in items if item > 0 for other in range(item % 3) if other]
    totals = [total := 0] + [total := total + item for item in items]
    found = any((last := item) > 10 for item in items + [11])
    nested = [[row * column for column in range(row)] for row in range(3)]
    return show(pairs, item, totals, total, found, last, nested, {k: v for k, v in pairs})


def formatted(seed):
    width, text = seed % 7, "\xe9"
    return f"{seed:>{width}}|{text!r}|{text!a:^8}|{seed=}|{seed / 3:.2f}|{{}}|{[seed]!s}"


def lazy_generators(seed):
    items, factor = [1, 2], 1
    scaled = (item * factor for item in items)
    items.append(seed)
    items, factor = [], 10
    return show(next(scaled), list(scaled), list(scaled), attempt(lambda: (x for x in seed)))


def _echo(log):
    try:
        while (received := None) is None:
            try:
                received = yield len(log)
            except KeyError:
                received = "recovered"
            if received == "stop":
                return "stopped"
            log.append(received)
    finally:
        log.append("closed")


def _delegating(log):
    result = yield from _echo(log)
    yield from (result, "last")


def talking_to_generators(seed):
    d, log = Dice(seed), []
    generator = d.pick(_echo, _delegating)(log)
    actions = (
        lambda: next(generator),
        lambda: next(generator),
        lambda: generator.send("a"),
        lambda: generator.send("stop"),
        lambda: generator.throw(KeyError("k")),
        lambda: generator.throw(ValueError),
        lambda: generator.close(),
    )
    return show([attempt(d.pick(*actions)) for _ in range(6)], generator.close(), log)


def ending_generators(seed):
    def returning():
        yield 1
        return seed

    def leaking():
        yield next(iter(()))

    generator = returning()
    steps = [explain(lambda: next(generator)) for _ in range(3)]
    return show(steps, explain(lambda: list(leaking())), list(map(next, [iter("a"), iter("")])))
