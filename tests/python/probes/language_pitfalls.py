"""Well-known pitfalls: the order of evaluation, aliases, scopes and identity."""

from dice import attempt, show

_TOTAL = 0


def _bump():
    global _TOTAL
    _TOTAL += 1
    return _TOTAL


def operands_are_read_before_later_effects(seed):
    global _TOTAL
    _TOTAL = count = seed

    def step():
        nonlocal count
        count += 10
        return count

    count += step()
    _TOTAL += _bump()
    x = 1
    x += (x := 5)
    return show(count, _TOTAL, x, (x, x := 2, x), count + step(), [x, (x := 7)], max(x, x := 0))


def targets_are_assigned_from_the_left(seed):
    items, at = [1, 2, 0, 4], 0
    at, items[at] = 2, 9
    items[0], items[items[0]] = items[items[0]], items[0]
    node = node["next"] = {}
    stack = [0, 1, 2]
    stack[stack.pop()] = stack.pop() - 2
    for items[3] in range(seed):
        pass
    return show(items, at, node["next"] is node, stack)


def arguments_and_displays_in_order(seed):
    items = [1, 2, 3, 4, 5, 6, 7, 8, 9]
    pair = (lambda a, b: (a, b))(b=items.pop(), a=items.pop())
    table = {items.pop(): items.pop()}
    spread = [*items, items.pop()], (lambda *all: all)(*items, items.pop())
    return show(pair, table, spread, f"{items}{items.pop()}{items}", items + [items.pop()])


def augmented_aliases(seed):
    first = second = [seed]
    first += "ab"
    first = first + [1]
    holder, rows = ([],), [[0] * 2] * 2
    rows[0][0] += 1

    def extend():
        holder[0] += [1]

    left = right = {1}
    left |= {2}
    second *= 2
    return show(first, second, attempt(extend), holder, rows, right)


def _gathering(item, into=[]):
    into.append(item)
    return into


def closures_and_defaults(seed):
    late, early = [], []
    for at in range(3):
        late.append(lambda: at)
        early.append(lambda at=at: at)
    lazy = (at * factor for factor in late[:0] or [1, 2])
    at = seed
    made = [lambda: at for at in range(3)]
    shared = _gathering(1) is _gathering(2)
    return show([f() for f in late + early + made], list(lazy), at, shared)


def attributes_of_classes(seed):
    size = "outer"

    class Base:
        size = 1
        items = []
        seen = [size for _ in range(size)]

        def grow(self):
            self.size += 1
            self.items += [size]

    class Derived(Base):
        pass

    one, other = Derived(), Base()
    one.grow()
    Base.size = seed
    Derived.extra = 1
    return show(one.size, other.size, Derived.size, Base.items, Base.seen, hasattr(other, "extra"))


def _overridden(seed):
    for at in range(3):
        try:
            return at
        finally:
            at = seed
            if seed % 2:
                continue


def exception_variables(seed):
    error = "before"
    try:
        [][seed]
    except IndexError as error:
        kept = error
    return show(attempt(lambda: error), type(kept).__name__, _overridden(seed))  # noqa: F821


def comprehension_scopes(seed):
    x, source = "outer", [1, 2]
    nested = [[x for x in range(x)] for x in source]
    lazy = (x for x in source if x in source)
    source = [2]
    sums = [(total := seed) + x for x in source]
    return show(x, nested, list(lazy), sums, total, any((last := it) > 1 for it in (1, 2, 3)), last)


def changes_during_loops(seed):
    items, table = [1, 2, 3, 4], {1: 1}
    for item in items:
        items.remove(item)

    def grow():
        for key in table:
            table[key + 1] = 0

    count = 3
    for at in range(count):
        count, at = 0, at + 10
    return show(items, attempt(grow), at)


def identities_or_unsupported(seed):
    nan, big, text, pair = float("nan"), 1000 + seed, "a" * seed, (seed, [])
    cases = (
        lambda: (nan in [nan], [nan] == [nan], nan == nan),
        lambda: big is 1000 + seed,
        lambda: text + "b c" is text + "b c",
        lambda: (pair[:] is pair, tuple(pair) is pair, pair[1][:] is pair[1]),
        lambda: (seed is seed + 0, (seed == 4) is True, seed is True, 1.0 is 1),
        lambda: pair[1].append is pair[1].append,
        lambda: tuple([]) is (),
    )
    return show(cases[seed % 7]())
