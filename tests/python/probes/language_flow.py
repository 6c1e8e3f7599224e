"""Statements: loops, exceptions, `with`, unpacking and `match`."""

from dice import Dice, attempt, explain, show


def loops(seed):
    d, seen = Dice(seed), []
    for item in d.ints(6):
        if item < 0:
            continue
        if item > 15:
            break
        count = item % 4
        while count:
            count -= 1
            if count == 2:
                break
        else:
            seen.append("ran out")
        seen.append(item)
    else:
        seen.append("finished")
    return show(seen)


def _guarded(kind, log):
    for turn in range(2):
        try:
            try:
                log.append([1, 0, 2, 3, 4, 5][kind] // (kind - 1))
                if kind == 2:
                    continue
                if kind == 3:
                    return "returned"
                if kind == 4:
                    raise KeyError("key") from None
            except (ZeroDivisionError, TypeError):
                log.append("handled")
                raise
            else:
                log.append("else")
            finally:
                log.append("finally")
                if kind == 5:
                    break
        except LookupError as error:
            log.append(type(error).__name__)
    return "end"


def handlers(seed):
    log = []
    return show(attempt(lambda: _guarded(seed % 7, log)), log)


class _Trouble(ValueError):
    def __init__(self, code, detail="none"):
        super().__init__(f"code {code}")
        self.detail = detail


def _raise(exception):
    raise exception


def exceptions(seed):
    classes = (ArithmeticError, ValueError)
    try:
        raise _Trouble(seed, detail="some") from KeyError(1)
    except classes as error:
        caught = error
    return show(
        caught,
        caught.args,
        caught.detail,
        caught.__cause__,
        [explain(lambda: _raise(it)) for it in (KeyError("a"), KeyError, TypeError(1, 2))],
        attempt(lambda: _raise(seed)),
    )


def assertions(seed):
    def check(value):
        assert value % 2, f"{value} is even"
        assert value % 3

    return explain(lambda: check(seed))


class _Manager:
    def __init__(self, log, swallows):
        self.log, self.swallows = log, swallows

    def __enter__(self):
        self.log.append("enter")
        return 1, 2

    def __exit__(self, kind, error, trace):
        self.log.append((kind, trace is None))
        return self.swallows


def managers(seed):
    log = []

    def use():
        with _Manager(log, seed % 2) as (a, b), _Manager(log, False):
            if seed % 3 == 0:
                return a + b
            log.append(1 // (seed % 3 - 1))
        return "after"

    return show(attempt(use), log)


def unpacking(seed):
    items = Dice(seed).ints(4)

    def two():
        a, b = items
        return a, b

    def around():
        first, *middle, last = iter(items)
        return first, middle, last

    (a, b), [c, *rest] = "xy", range(3)
    cells, at = [0, 0, 0], 0
    at, cells[at] = 2, 5
    one = other = []
    cells[0], cells[2] = cells[2], cells[0]
    return show(explain(two), explain(around), a, b, c, rest, cells, one is other)


def changing_in_place(seed):
    items = alias = [seed]
    items += "ab"
    pair = kept = (1,)
    pair += (2,)
    table = {"k": [1]}
    table["k"] *= 2
    nested = ([],)

    def through_a_tuple():
        nested[0] += [1]

    del items[0], table["k"][1:]
    return show(alias, pair, kept, table, attempt(through_a_tuple), nested)


class _Point:
    __match_args__ = ("x", "y")

    def __init__(self, x, y):
        self.x, self.y = x, y


def _describe(subject):
    match subject:
        case None | True:
            return "single"
        case 1 | "a" as value:
            return f"value {value}"
        case int(number) if number > 5:
            return f"large {number}"
        case [] | [_]:
            return "short"
        case [0, other] | [other, 0]:
            return f"beside zero {other}"
        case (first, *middle, [last]):
            return f"nested {first} {middle} {last}"
        case {"k": 1, **rest}:
            return f"mapping {rest}"
        case _Point(0, y=height):
            return f"on the axis {height}"
        case _Point() | str():
            return "point or text"
        case _:
            return "other"


def matching(seed):
    subjects = [None, True, 1, 1.0, "a", "ab", seed, (), [0, 3], (4, 0), [1, 2, 3, (4,)], range(1)]
    subjects += [{"k": 1, "j": 2}, {"k": 2}, _Point(0, seed), _Point(1, 1), b"a", {0}]
    return show([_describe(subject) for subject in subjects])
