"""dict and its views."""

from dice import Dice, attempt, explain, show

KEYS = (
    0,
    1,
    1.0,
    True,
    -1,
    -2,
    2**61,
    "a",
    "b",
    "",
    None,
    (1, "a"),
    (1.0, "a"),
    b"a",
    frozenset([1]),
)


def any_dict(dice):
    return {dice.between(0, 9): dice.between(0, 2) for _ in range(dice.between(0, 7))}


def change(dice, mapping):
    key, value = dice.pick(*KEYS, [1], ({},)), dice.between(0, 9)
    return dice.pick(
        lambda: mapping.__setitem__(key, value),
        lambda: mapping.__setitem__(key, value),
        lambda: mapping.setdefault(key, value),
        lambda: mapping.setdefault(key),
        lambda: mapping.update({key: value}, b=value),
        lambda: mapping.update([(key, value), "ab"]),
        lambda: mapping.__ior__([[value, key]]),
        lambda: mapping.__delitem__(key),
        lambda: mapping.pop(key),
        lambda: mapping.pop(key, None),
        lambda: mapping.popitem(),
        lambda: mapping[key],
        lambda: (mapping.get(key), mapping.get(key, value), key in mapping),
        lambda: value == 0 and mapping.clear(),
    )


def changing(seed):
    dice = Dice(seed)
    mapping = {}
    outcomes = [explain(change(dice, mapping)) for _ in range(40)]
    return show(outcomes, mapping, len(mapping), mapping.copy(), list(reversed(mapping)))


def growing_large(seed):
    dice = Dice(seed)
    counts = {}
    for _ in range(dice.between(100, 600)):
        key = dice.pick(dice.between(0, 200), str(dice.between(0, 200)))
        counts[key] = counts.get(key, 0) + 1
        counts.pop(dice.between(0, 200), None)
    return repr(counts)


class Keyed:
    def keys(self):
        return "ba"

    def __getitem__(self, key):
        return key * 2


def constructing(seed):
    dice = Dice(seed)
    source = dice.pick(
        any_dict(dice), Keyed(), dice.words(2), [1], 1, None, zip("ab", dice.ints(3))
    )
    return show(
        attempt(lambda: dict(source, a=1)),
        (dict(), dict.fromkeys(dice.text(4)), {}.fromkeys(dice.ints(3), [])),
    )


def operators(seed):
    dice = Dice(seed)
    left, right = any_dict(dice), any_dict(dice)
    return show(
        (left | right, left == right, left != right, left == dict(reversed(left.items()))),
        (attempt(lambda: left | [1]), attempt(lambda: left < right), attempt(lambda: hash(left))),
    )


def views(seed):
    dice = Dice(seed)
    mapping = any_dict(dice)
    made = mapping.keys(), mapping.values(), mapping.items()
    mapping[dice.between(0, 9)] = 1
    wanted = dice.pick(1, (1, 1), [1, 1], (1, 1, 1))
    return show(
        [(view, len(view), list(reversed(view)), attempt(lambda: wanted in view)) for view in made],
        attempt(lambda: made[0][0]),
    )


def views_as_sets(seed):
    dice = Dice(seed)
    view = dice.pick(dict.keys, dict.items)
    left = view(any_dict(dice))
    right = dice.pick(view(any_dict(dice)), set(view(any_dict(dice))), dice.ints(5))
    actions = lambda: left < right, lambda: left <= right, lambda: left > right
    return show(
        (left & right, left | right, left - right, left ^ right),
        (right & left, right | left, right - left, right ^ left),
        (left == right, left != right, left.isdisjoint(right)),
        [attempt(action) for action in (*actions, lambda: left >= right)],
    )


def changing_while_iterating(seed):
    dice = Dice(seed)
    mapping, key = any_dict(dice), dice.between(0, 9)
    iterator = iter(dice.pick(mapping, mapping.values(), mapping.items()))
    first = next(iterator, None)
    dice.pick(lambda: mapping.pop(key, 0), lambda: mapping.update({key: 5}), mapping.clear)()
    return show(first, explain(lambda: list(iterator)), explain(lambda: next(iterator)))


class Named:
    def __init__(self, name):
        self.name = name

    def __eq__(self, other):
        return self.name == getattr(other, "name", other)

    def __hash__(self):
        return hash(self.name)


class Lengths(dict):
    def __missing__(self, key):
        return len(key)


def own_keys_and_subclasses(seed):
    dice = Dice(seed)
    words = dice.words(6)
    numbered = {Named(word): at for at, word in enumerate(words)}
    lengths = Lengths.fromkeys(words, 0)
    return show(
        (list(numbered.values()), numbered.get("a"), Named("") in numbered),
        (lengths, lengths["abcd"], lengths.get("abcd"), type(lengths.copy()).__name__),
    )
