"""Parameters, closures, scopes and decorators."""

from functools import wraps

from dice import Dice, attempt, show


def _everything(a, b=2, /, c=3, *rest, d, e=5, **others):
    return a, b, c, rest, d, e, others


def _plain(a, b, c=0):
    return a, b, c


def binding(seed):
    return show(
        _everything(seed, d=1),
        _everything(1, 2, 3, 4, 5, e=6, d=7, a=8, z=9),
        _plain(b=seed, a=1),
        attempt(lambda: _everything(1)),
        attempt(lambda: _plain(1)),
        attempt(lambda: _plain(1, 2, 3, 4)),
        attempt(lambda: _plain(1, 2, a=3)),
        attempt(lambda: _plain(1, 2, z=3)),
    )


def spreading(seed):
    d = Dice(seed)
    positional = d.ints(4)
    keywords = {d.pick("a", "b", "c", "d", "e", "z"): at for at in range(d.between(0, 3))}
    return show(
        attempt(lambda: _everything(*positional, **keywords)),
        attempt(lambda: _plain(*positional, **keywords)),
        attempt(lambda: _plain(0, *positional, c=1, **keywords)),
        attempt(lambda: _plain(*"ab", *positional[:1])),
        attempt(lambda: _plain(*3)),
        attempt(lambda: _plain(1, 2, **{3: 4})),
        attempt(lambda: "a,b".split(*[","])),
    )


def order_of_arguments(seed):
    seen = []

    def note(value):
        seen.append(value)
        return value

    _plain(c=note(1), b=note(2), a=note(3))
    note(_plain)(note(4), *note([5]), c=note(6))
    attempt(lambda: _plain(note(7)))
    return show([one for one in seen if one is not _plain])


def _remembering(item, items=[]):
    items.append(item)
    return items


def mutable_defaults(seed):
    first = _remembering(seed)
    return show(first is _remembering(1), _remembering(2, []), first[-2:])


def closures(seed):
    count = seed

    def bump(by=1):
        nonlocal count
        count += by
        return lambda: count

    late = [lambda: at for at in range(3)]
    early = [lambda at=at: at for at in range(3)]
    reader = bump()
    bump(5)
    return show(reader(), count, [one() for one in late], [one() for one in early])


def unbound(seed):
    def read(flag):
        if flag:
            value = 1
        return value

    def deleted():
        value = 1
        del value
        return value  # noqa: F821

    def after_handler():
        try:
            1 // 0
        except ZeroDivisionError as error:
            pass
        return error  # noqa: F821

    def free():
        result = attempt(lambda: later)
        later = 1
        return result

    def after_loop(items):
        for item in items:
            pass
        return item

    actions = (deleted, after_handler, free, lambda: nowhere)  # noqa: F821
    return show(
        attempt(lambda: read(seed % 2)),
        attempt(lambda: after_loop(range(seed % 3))),
        [attempt(action) for action in actions],
    )


def _twice(function):
    def wrapper(*args, **kwargs):
        wrapper.calls += 1
        return function(function(*args, **kwargs))

    wrapper.calls = 0
    return wrapper


def _adding(amount):
    return lambda function: lambda value: function(value) + amount


@_twice
@_adding(3)
def _doubled(value):
    return value * 2


def decorators(seed):
    before = _doubled.calls
    return show(_doubled(seed), _doubled(value=1), _doubled.calls - before, _doubled.__name__)


def copied_attributes_or_unsupported(seed):
    def inner():
        """Documented."""

    inner.calls = seed
    outer = wraps(inner)(lambda: None)
    return show(outer.calls if seed % 2 else outer.__doc__)


def functions_as_values(seed):
    actions = {"plain": _plain, "upper": str.upper, "join": "-".join, "length": len}
    return show(
        actions["plain"] is _plain,
        actions["upper"]("a"),
        actions["join"]("abc"),
        attempt(lambda: actions["upper"](seed)),
        attempt(lambda: seed()),
        [callable(one) for one in (len, int, _plain, "".join, seed, None)],
        [type(one).__name__ for one in (len, int, _plain, None, ..., NotImplemented)],
    )


def _depth(count):
    return count and 1 + _depth(count - 1)


def recursion(seed):
    return show(_depth(500 + seed))


def runaway_recursion_or_unsupported(seed):
    return attempt(lambda: _depth(1000 + seed))
