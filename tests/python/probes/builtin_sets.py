"""set and frozenset, with their order where it is the same in every run."""

from dice import Dice, attempt, explain, show


def member(dice):
    small = dice.between(-9, 70)
    return dice.pick(small, small, small, small * 8, small / 4, (small, 1), dice.integer())


def members(dice):
    return [member(dice) for _ in range(dice.between(0, dice.pick(4, 12, 40)))]


def operand(dice, pool):
    chosen = [item for item in pool if dice.flip()] + members(dice)[: dice.pick(1, 40)]
    return dice.pick(set, set, frozenset, list, dict.fromkeys)(chosen)


def building(seed):
    dice = Dice(seed)
    items = members(dice)
    return show(
        (set(items), frozenset(items), set(set(items)), set(dict.fromkeys(items))),
        ({item for item in items}, {*items, 3}, {member(dice), member(dice), member(dice)}),
        hash(frozenset(items)),
    )


def constant_displays(seed):
    return show({3, 1, 2}, {10, 20, 33, 47, 5}, [item for item in {17, 2, 3, 4, 5}], seed in {1, 9})


def algebra(seed):
    dice = Dice(seed)
    pool = members(dice)
    left, right, third = dice.pick(set, frozenset)(pool), operand(dice, pool), operand(dice, pool)
    methods = left.union, left.intersection, left.difference
    return show(
        [(method(), method(right), method(right, third), method(left)) for method in methods],
        (left.symmetric_difference(right), left.copy()),
        (left.issubset(right), left.issuperset(right), left.isdisjoint(right)),
    )


def operators(seed):
    dice = Dice(seed)
    pool = members(dice)
    left, right = dice.pick(set, frozenset)(pool), operand(dice, pool)
    actions = (
        *(lambda: left | right, lambda: left & right, lambda: left - right, lambda: left ^ right),
        *(lambda: left < right, lambda: left <= right, lambda: left > right, lambda: left >= right),
    )
    return show([attempt(action) for action in actions], left == right, left != right)


def change(dice, target, pool):
    item, other = dice.pick(member(dice), *pool[:3]), operand(dice, pool)
    return dice.pick(
        *(lambda: target.add(item), lambda: target.add(item), lambda: target.pop()),
        *(lambda: target.discard(item), lambda: target.remove(item), lambda: item in target),
        lambda: target.update(other),
        lambda: target.intersection_update(other),
        lambda: target.difference_update(other),
        lambda: target.symmetric_difference_update(other),
        lambda: dice.pick(target.__ior__, target.__iand__, target.__isub__, target.__ixor__)(other),
        lambda: dice.flip() and target.clear(),
    )


def changing(seed):
    dice = Dice(seed)
    pool = members(dice)
    target = set(pool)
    return "".join(explain(change(dice, target, pool)) + repr(target) for _ in range(12))


def reusing_places(seed):
    dice = Dice(seed)
    target = set()
    for _ in range(100):
        dice.pick(target.add, target.discard)(dice.between(0, 12) * 16)
    return repr(target)


def changing_while_iterating(seed):
    dice = Dice(seed)
    target = set(dice.ints(6))
    iterator = iter(target)
    first = next(iterator, None)
    target.discard(dice.between(0, 9))
    target.add(dice.between(0, 9))
    return show(first, explain(lambda: list(iterator)))


def unhashable_members(seed):
    item = Dice(seed).pick([1], {1}, {}, (1, [2]))
    target = {frozenset([1])}
    actions = target.__contains__, target.add, target.discard, lambda item: set([item])
    return show([explain(lambda: action(item)) for action in actions], target)


def texts_in_any_order(seed):
    dice = Dice(seed)
    left, right = set(dice.words(30)), frozenset(dice.words(30))
    return show(
        (sorted(left), sorted(left & right, reverse=True), sorted(left ^ right), len(left | right)),
        (min(left, default=None), max(right, key=lambda word: (len(word), word), default=None)),
        (any(left), all(left), "a" in left, left == set(left), left.isdisjoint(right)),
    )


def every_order_of_few_texts(seed):
    few = set(Dice(seed).text(6, "abc"))
    return show(sorted([letter.upper() for letter in few]), len("".join(few)))
