"""The builtins that make iterators, and those that consume them."""

from dice import Dice, attempt, explain, show


def iterable(dice):
    items = dice.ints(5)
    return dice.pick(items, tuple(items), iter(items), set(items), dice.text(4), range(3), 5)


def pairing(seed):
    dice = Dice(seed)
    sources = [iterable(dice) for _ in range(dice.between(0, 3))]
    return show(
        attempt(lambda: list(zip(*sources, strict=dice.flip()))),
        attempt(lambda: list(map(lambda *items: items, *sources))),
        attempt(lambda: list(enumerate(iterable(dice), start=dice.pick(0, -2, 2**64, True, "a")))),
    )


def laziness(seed):
    dice = Dice(seed)
    source, seen = iter(dice.ints(9)), []
    mapped = map(lambda item: seen.append(item) or item, source)
    pairs = zip(filter(dice.pick(None, lambda item: item % 2), mapped), range(2))
    return show(list(seen), next(pairs, None), list(seen), list(pairs), list(source))


def stepping(seed):
    dice = Dice(seed)
    items = dice.ints(6) + [0]
    iterators = [iter(dice.ints(2)) for _ in range(3)]
    return show(
        list(iter(iter(items).__next__, 3)),
        list(map(next, iterators)),
        (explain(lambda: next(iterators[0])), explain(lambda: next(items))),
        attempt(lambda: list(reversed(iterable(dice)))),
        explain(lambda: len(iterable(dice))),
    )


def extremes(seed):
    dice = Dice(seed)
    items = [dice.pick(dice.between(-3, 3), dice.real(), True) for _ in range(dice.between(0, 4))]
    key = dice.pick(None, abs, str)
    return show(
        [
            (
                explain(lambda: choose(items, key=key)),
                choose(iter(items), default=None),
                attempt(lambda: choose(*items, key=key)),
                attempt(lambda: choose(*items, default=1)),
                attempt(lambda: choose(1, "a")),
            )
            for choose in (min, max)
        ]
    )


def totals(seed):
    dice = Dice(seed)
    items = [dice.pick(dice.integer(), dice.real(), dice.flip()) for _ in range(dice.between(0, 5))]
    return show(
        (sum(items), sum(iter(items), start=0.5), all(items), any(items)),
        (sum([[item] for item in items], []), attempt(lambda: sum(dice.words(2)))),
        attempt(lambda: sum([], "")),
    )
