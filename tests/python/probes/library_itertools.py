"""What the iterators of itertools give, and when they draw from their sources."""

import itertools
from itertools import islice

from dice import Dice, attempt, explain, show


class Watched:
    """Notes each draw, and goes on after its end and after an exception."""

    def __init__(self, d, log):
        self.items = [
            d.pick(0, 1, 1, 2, 3, 3, 4, 5, 6, "end", "fail") for _ in range(d.between(0, 7))
        ]
        self.log = log

    def __iter__(self):
        return self

    def __next__(self):
        item = self.items.pop() if self.items else "end"
        self.log.append(f"<{item}")
        if item == "end":
            raise StopIteration
        if item == "fail":
            raise KeyError
        return item


def _drawn(d, make):
    log = []
    iterator = make(lambda: Watched(d, log))
    for _ in range(9):
        log.append(attempt(lambda: next(iterator)))
    return " ".join(log)


def _is_small(number):
    return 6 // number > 1


def drawing(seed):
    d = Dice(seed)
    bounds = [d.pick(None, 0, 1, 2, 5) for _ in range(d.between(1, 2))]
    makers = [
        lambda source: itertools.accumulate(source(), d.pick(None, max), initial=d.pick(None, 9)),
        lambda source: itertools.chain(source(), source(), d.pick(3, []), source()),
        lambda source: itertools.chain.from_iterable(map(range, source())),
        lambda source: itertools.compress(source(), source()),
        lambda source: itertools.cycle(source()),
        lambda source: itertools.dropwhile(_is_small, source()),
        lambda source: itertools.takewhile(_is_small, source()),
        lambda source: itertools.filterfalse(d.pick(None, _is_small), source()),
        lambda source: itertools.starmap(divmod, zip(source(), source())),
        lambda source: itertools.starmap(next, [[source()]] * 5),
        lambda source: itertools.pairwise(source()),
        lambda source: itertools.zip_longest(source(), source(), fillvalue="-"),
        lambda source: islice(source(), *bounds),
        lambda source: islice(source(), bounds[0], bounds[-1], d.pick(None, 2, 3)),
        lambda source: zip(*itertools.tee(source(), 2)),
        lambda source: ((key, list(group)) for key, group in itertools.groupby(source())),
    ]
    return show(*[_drawn(d, make) for make in makers])


def endless(seed):
    d = Dice(seed)
    counter = itertools.count(d.pick(0, True, -3, 2**63 - 2, 0.5), d.pick(1, 1, -2, 0.1, 1.0))
    repeater = itertools.repeat("x", *d.pick([], [0], [-1], [2], [5]))
    return show(
        (list(islice(counter, 3)), counter, list(islice(repeater, 3)), repeater),
        explain(lambda: itertools.count("a")),
        explain(lambda: itertools.repeat(1, d.pick(None, 1.5))),
        attempt(lambda: list(islice("abc", d.pick(-1, 1.0, "a", 2**70, True)))),
        attempt(lambda: list(islice("abc", 0, 2, d.between(-1, 1)))),
        (list(itertools.zip_longest()), type(counter).__name__, iter(counter) is counter),
    )


def arrangements(seed):
    d = Dice(seed)
    pool, r = d.text(4, "abcd"), d.pick(0, 1, 2, 2, 3, 4, 5, -1, None, 1.0)
    return show(
        explain(lambda: list(itertools.permutations(pool, r))),
        explain(lambda: list(itertools.combinations(pool, r))),
        explain(lambda: list(itertools.combinations_with_replacement(pool, r=r))),
        explain(lambda: list(itertools.product(pool[:2], repeat=r))),
        list(itertools.product(*d.words(3))),
    )


def groups(seed):
    d = Dice(seed)
    text, seen, log = d.text(12, "aaAAb"), [], []
    for key, group in itertools.groupby(text, key=d.pick(None, str.lower)):
        seen.append(group)
        log.append((key, list(islice(d.pick(group, group, seen[0]), d.between(0, 3)))))
    return show(log, [list(group) for group in seen])


def copies(seed):
    d = Dice(seed)
    first, second = itertools.tee(range(9))
    next(first)
    iterators = [second, *itertools.tee(first, d.between(0, 3)), first]
    return show(
        [next(d.pick(*iterators), None) for _ in range(14)],
        explain(lambda: itertools.tee([], -1)),
    )
