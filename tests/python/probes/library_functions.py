"""functools, operator and contextlib."""

import contextlib
import functools
import operator as op
import threading

from dice import Dice, attempt, explain, show


def _operand(d):
    return d.pick(d.between(-3, 5), d.between(0, 3), 2.5, True, "ab", [1, 2], (1,), {1: 2}, None)


def operators(seed):
    d = Dice(seed)
    unary = [op.not_, op.truth, op.abs, op.neg, op.pos, op.invert, op.inv, op.index, op.length_hint]
    binary = [op.lt, op.le, op.eq, op.ne, op.ge, op.gt, op.add, op.sub, op.mul, op.matmul]
    binary += [op.truediv, op.floordiv, op.mod, op.lshift, op.rshift, op.and_, op.or_, op.xor]
    binary += [op.iadd, op.isub, op.imul, op.imatmul, op.itruediv, op.ifloordiv, op.imod]
    binary += [op.ilshift, op.irshift, op.iand, op.ior, op.ixor, op.concat, op.iconcat]
    binary += [op.contains, op.countOf, op.indexOf, op.getitem, op.delitem]
    items = [1, 2]
    return show(
        [attempt(lambda: function(_operand(d))) for function in unary],
        [attempt(lambda: function(_operand(d), _operand(d))) for function in binary],
        (op.pow(seed, 2), op.ipow(2, seed % 9), op.is_(items, items), op.is_not(items, None)),
        (op.setitem(items, 0, seed), items, op.call(int, "11", base=2)),
    )


def getters(seed):
    d = Dice(seed)
    by_item = op.itemgetter(*[d.between(-1, 4) for _ in range(d.between(1, 3))])
    by_name = op.attrgetter(*d.pick(["real"], ["real.imag", "denominator"], ["nothing"]))
    return show(
        (by_item, attempt(lambda: by_item("abcd")), by_name, attempt(lambda: by_name(seed))),
        op.methodcaller("split", "a", maxsplit=1)(d.text(6, "ab")),
        [attempt(make) for make in (op.itemgetter, lambda: op.attrgetter(1))],
    )


def _echo(*args, **kwargs):
    """Gives back its arguments."""
    return args, kwargs


def reducing(seed):
    d = Dice(seed)
    items = d.pick(d.ints(4), d.ints(1), 3)
    inner = functools.partial(_echo, *d.ints(2), **d.pick({}, {"a": 1, "b": 2}))
    outer = functools.partial(inner, 0, **d.pick({}, {"a": 3}))
    key = functools.cmp_to_key(lambda one, other: one % 3 - other % 3)
    x, y = key(d.between(0, 5)), key(d.between(0, 5))
    return show(
        explain(lambda: functools.reduce(op.sub, items, *d.pick([], [10]))),
        (outer(1), outer(c=4, b=5), outer.args, outer.keywords, outer.func is _echo),
        (sorted(d.ints(9), key=key), x.obj, x < y, x <= y, x == y, x != y, x >= y, x > y),
        (explain(lambda: functools.partial(3)), explain(lambda: x < 3)),
    )


def caching(seed):
    d = Dice(seed)
    caches = [functools.cache, functools.lru_cache, functools.lru_cache(typed=True)]
    cached = d.pick(*caches, functools.lru_cache(d.pick(None, -1, 0, 1, 2, 3)))(_echo)
    log = []
    for _ in range(14):
        arguments = [d.pick(1, 1.0, True, 2, "a", 1, 2, []) for _ in range(d.pick(0, 1, 1, 1, 2))]
        log.append(attempt(lambda: cached(*arguments, **d.pick({}, {}, {}, {"k": 1}))))
    info = cached.cache_info()
    cached.cache_clear()
    return show(log, info, cached.cache_info(), cached.cache_parameters(), cached.__name__)


@functools.lru_cache(maxsize=None)
def _ways(steps):
    return 1 if steps < 2 else _ways(steps - 1) + _ways(steps - 2)


def _doubled(function):
    @functools.wraps(function)
    def wrapper(*args):
        return function(*args) * 2

    return wrapper


class Square:
    def __init__(self, side):
        self.side = side
        self.computed = 0

    @functools.cached_property
    def area(self):
        self.computed += 1
        return self.side**2

    @functools.cache
    def scaled(self, factor):
        self.computed += 10
        return self.side * factor

    @_doubled
    def half_way_round(self):
        return self.side


def decorators(seed):
    square, wrapped = Square(seed), _doubled(_echo)
    return show(
        (square.area, square.area, square.scaled(2), square.scaled(2), square.computed),
        (_ways(seed % 60), square.half_way_round(), wrapped(1), wrapped.__wrapped__ is _echo),
        (wrapped.__name__, _doubled(len).__name__),
    )


@contextlib.contextmanager
def _guarded(log):
    try:
        yield len(log)
    except KeyError:
        log.append("caught")
    finally:
        log.append("left")


class Door:
    is_open = True

    def close(self):
        self.is_open = False


def contexts(seed):
    d = Dice(seed)
    log, door, lock = [], Door(), threading.RLock()
    with contextlib.suppress(d.pick(LookupError, IndexError), ZeroDivisionError):
        with contextlib.nullcontext(1) as one, contextlib.closing(door), lock, lock:
            with threading.Lock(), _guarded(log) as length:
                log.append(d.pick({}, [], [5, 6])[one] // d.pick(length, 1))
    return show(log, door.is_open, attempt(lock.release))
