"""list, tuple, range and slice."""

from dice import Dice, attempt, explain, show


def bound(dice):
    return dice.pick(None, dice.between(-8, 8), dice.between(-3, 3), dice.integer())


def any_slice(dice):
    return slice(bound(dice), bound(dice), dice.pick(None, None, bound(dice)))


def any_range(dice):
    return range(dice.between(-5, 5), dice.between(-9, 9), dice.pick(1, 1, 2, 3, -1, -2))


def reading(seed):
    dice = Dice(seed)
    items = dice.pick(dice.ints(7), tuple(dice.ints(7)), any_range(dice))
    index, part, value = dice.between(-8, 8), any_slice(dice), dice.pick(1, 2, 1.0, True, "a", None)
    return show(
        (items, len(items), bool(items), list(items), list(reversed(items))),
        (explain(lambda: items[index]), explain(lambda: items[part])),
        (attempt(lambda: items[value]), attempt(lambda: items[dice.integer()])),
        (value in items, items.count(value), attempt(lambda: items.index(value))),
    )


def finding_between(seed):
    dice = Dice(seed)
    items = dice.pick(list, tuple)(dice.text(8, "ab"))
    start = dice.pick(dice.between(-9, 9), dice.between(-3, 3), None)
    return explain(lambda: items.index("a", start, dice.integer()))


def comparing(seed):
    dice = Dice(seed)
    kind = dice.pick(list, tuple)
    left, right = [
        kind(dice.pick(0, 1, 1.0, 1, "a", (1,)) for _ in range(dice.between(0, 3))) for _ in "lr"
    ]
    actions = lambda: left < right, lambda: left <= right, lambda: left > right
    return show(
        (left == right, left != right, list(left) == tuple(left)),
        [attempt(action) for action in (*actions, lambda: left >= right)],
    )


def combining(seed):
    dice = Dice(seed)
    left, right = [dice.pick(list, tuple)(dice.ints(3)) for _ in "lr"]
    times = dice.between(-1, 5)
    return show(
        (attempt(lambda: left + right), left * times, times * left, attempt(lambda: left * 1.5)),
        (attempt(lambda: hash(left)), list(), tuple(), attempt(lambda: list(times))),
    )


def change(dice, items):
    index, value = dice.between(-6, 6), dice.between(0, 5)
    return dice.pick(
        lambda: items.append(value),
        lambda: items.extend(dice.pick(items, (1, 2), range(value), "ab")),
        lambda: items.insert(index, value),
        lambda: items.pop(),
        lambda: items.pop(index),
        lambda: items.remove(value),
        lambda: items.reverse(),
        lambda: items.__setitem__(index, value),
        lambda: items.__delitem__(index),
        lambda: items.__iadd__(iter([value])),
        lambda: items.__imul__(value // 2),
        lambda: items.copy().clear(),
    )


def changing(seed):
    dice = Dice(seed)
    items = dice.ints(5)
    return "".join(explain(change(dice, items)) + repr(items) for _ in range(8))


def changing_slices(seed):
    dice = Dice(seed)
    items, others = dice.ints(8), dice.ints(8)
    new = dice.pick(dice.ints(3), items, "ab", 5)
    assigned = attempt(lambda: items.__setitem__(any_slice(dice), new))
    deleted = attempt(lambda: others.__delitem__(any_slice(dice)))
    return show(assigned, items, deleted, others)


def changing_while_iterating(seed):
    dice = Dice(seed)
    items, seen = dice.ints(6), []
    iterator = dice.pick(iter, reversed)(items)
    for item in iterator:
        seen.append(item)
        if len(seen) < 6:
            attempt(change(dice, items))
    items.append(0)
    return show(seen, items, list(iterator))


def sorting(seed):
    dice = Dice(seed)
    items = dice.ints(dice.pick(8, 60, 300))
    key, reverse = dice.pick(None, abs, str, lambda item: item % 3), dice.flip()
    copy = sorted(items, key=key, reverse=reverse)
    items.sort(key=key, reverse=reverse)
    return show(copy, items)


def sorting_without_a_total_order(seed):
    dice = Dice(seed)
    sets = [set(dice.ints(2)) for _ in range(dice.between(0, 20))]
    mixed = dice.ints(4) + [dice.pick("a", None, 2.5)] + dice.ints(3)
    failure = attempt(lambda: mixed.sort(reverse=dice.flip()))
    return show(sorted(sets), failure, mixed)


def sorting_with_a_key_that_looks(seed):
    dice = Dice(seed)
    items = dice.ints(5)
    key = dice.pick(items.count, items.index, lambda item: items.append(0) or item)
    return show(explain(lambda: items.sort(key=key)), items)


def ranges(seed):
    dice = Dice(seed)
    left, right, large = any_range(dice), any_range(dice), range(dice.integer(), dice.integer(), 7)
    return show(
        (left == right, left != right, left.start, left.stop, left.step, len({left, right})),
        (attempt(lambda: len(large)), dice.integer() in large, large[-2:], large[::-3]),
        [attempt(lambda: range(*given)) for given in ((), (1.0,), (True,), (1, 2, 0), ("1", 2))],
    )


def slices(seed):
    dice = Dice(seed)
    part = any_slice(dice)
    return show(
        (part, slice(3), part.start, part.stop, part.step, part == slice(None)),
        explain(lambda: part.indices(dice.between(-1, 6))),
        explain(lambda: [1][dice.pick("a", 1.5) :]),
    )
