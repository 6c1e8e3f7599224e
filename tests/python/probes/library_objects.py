"""copy, types, typing, sys, queue, and what writes or prints."""

import copy
import io
import logging
import pprint
import queue
import sys
import types
import typing
import warnings
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from fractions import Fraction

from dice import Dice, attempt, show

Pair = namedtuple("Pair", "left right")
Number = typing.Union[int, float]
Identifier = typing.NewType("Identifier", int)


class Box:
    def __init__(self, content):
        self.content = content

    def __repr__(self):
        return f"Box({self.content!r}, {getattr(self, 'label', None)!r})"


class Shared(Box):
    def __copy__(self):
        return "shallow"

    def __deepcopy__(self, memo):
        return Box(copy.deepcopy(self.content, memo))


def _nested(d, depth, lists):
    if depth == 0:
        return d.pick(
            1, "a", None, 2.5, b"b", range(2), Fraction(1, 2), set([8, 0, 3]), *lists, *lists
        )
    one, other = _nested(d, depth - 1, lists), _nested(d, depth - 1, lists)
    labelled = Box(one)
    labelled.label = other
    return d.pick(
        [one, other],
        (one, other),
        Pair(one, other),
        {"k": one, 1: other},
        OrderedDict(b=one, a=other),
        defaultdict(list, a=one),
        Counter("aab"),
        deque([one, other], 3),
        labelled,
        Shared(one),
    )


def copying(seed):
    lists = [[1], [2]]
    original = _nested(Dice(seed), seed % 3, lists)
    shallow, (deep, inner) = copy.copy(original), copy.deepcopy([original, lists])
    lists[0].append("old")
    inner[1].append("new")
    return show(original, shallow, deep)


def copying_a_cycle(seed):
    ring = [Box(seed)]
    ring[0].label = ring
    copied = copy.deepcopy(ring)
    return show(copied[0].label is copied, copied[0] is ring[0], copied[0].content)


def kinds(seed):
    values = [None, ..., NotImplemented, len, kinds, Box(1).__repr__, (x for x in ()), sys]
    classes = [types.NoneType, types.EllipsisType, types.NotImplementedType, types.FunctionType]
    classes += [types.BuiltinFunctionType, types.MethodType, types.GeneratorType, types.ModuleType]
    return show([isinstance(values[seed % 8], cls) for cls in classes])


def proxies(seed):
    proxy = types.MappingProxyType({"a": seed, "b": 2})
    return show(
        (proxy, str(proxy), proxy["a"], "c" in proxy, len(proxy), list(reversed(proxy))),
        (proxy.get("c"), proxy.keys(), proxy.values(), proxy.items(), proxy.copy(), dict(proxy)),
        (proxy == {}, proxy | {"a": 0}, {"c": 0} | proxy, list(proxy)),
        [attempt(lambda: types.MappingProxyType([])), attempt(lambda: proxy.pop("a"))],
    )


def hints(seed):
    variable = typing.TypeVar("variable", bound=typing.Optional[Number] | None)
    warnings.warn("shows nothing", DeprecationWarning, stacklevel=2)
    return show(
        (typing.cast(typing.Any, seed), Identifier(seed), typing.TYPE_CHECKING, variable is None),
        attempt(lambda: warnings.warn("text", int)),
    )


def hints_as_classes_or_unsupported(seed):
    return show(isinstance(seed, Number))


def interpreter(seed):
    version, floats = sys.version_info, sys.float_info
    other = Dice(seed).pick((3,), (2, 7), (3, 11), (3, 12), (3, 9, 1), (4, 0))
    sys.setrecursionlimit(2000)
    print("shows nothing", file=sys.stdout)
    return show(
        (sys.maxsize, sys.maxunicode, sys.byteorder, sys.getdefaultencoding(), sys.intern("a")),
        (version < other, version <= other, version == other, version >= other, version > other),
        (sys.hexversion >= 0x30D00A2, sys.hexversion > 0x30B0000, sys.hexversion <= 0x3080000),
        (version[0], version[:2], version.major, version.minor, sys.stdout.write("ab")),
        (floats.max, floats.min, floats.epsilon, floats.dig, floats.mant_dig, floats.max_exp),
    )


def queues(seed):
    d = Dice(seed)
    line = d.pick(queue.Queue, queue.LifoQueue, queue.PriorityQueue)(d.between(0, 3))
    line.put(5)
    actions = [line.get_nowait, line.qsize, line.empty, line.full]
    actions += [lambda: line.put_nowait(d.between(0, 9))] * 3
    return show(line.get(), [attempt(d.pick(*actions)) for _ in range(14)], line.queue)


def printing(seed):
    logger = logging.getLogger(__name__)
    methods = [logger.debug, logger.info, logger.warning, logger.error, logger.exception]
    methods += [logger.critical, logging.debug, logging.info, logging.warning, logging.error]
    return show([method("%d", seed) for method in methods], pprint.pprint([seed], width=20))


def buffers(seed):
    d = Dice(seed)
    with io.StringIO(d.text(6, "ab\r\n")) as buffer:
        actions = [buffer.getvalue, buffer.readline, buffer.readlines, buffer.tell, buffer.flush]
        actions += [lambda: buffer.write(d.pick(d.text(3, "xy\n"), "z", 1)), lambda: list(buffer)]
        actions += [lambda: buffer.read(d.pick(None, -1, 0, 2)), lambda: buffer.writelines("p\n")]
        actions += [lambda: buffer.seek(d.between(-1, 9)), lambda: buffer.readline(2)]
        log = [attempt(d.pick(*actions)) for _ in range(10)] + [buffer.getvalue()]
    return show(log, buffer.closed, attempt(buffer.getvalue))


class Stack(typing.List[int]):
    pass


def aliases(seed):
    kinds = isinstance(Stack(), (typing.Dict, typing.List)), issubclass(Stack, typing.List)
    return show(kinds, typing.List is list, attempt(typing.List), typing.Counter("aab"))


def alias_texts_or_unsupported(seed):
    return show((typing.List, typing.Dict[str, int], typing.List == list)[seed % 3])  # noqa: E721


class Noisy:
    shown = 0

    def __repr__(self):
        self.shown += 1
        return "noisy"


def shown_objects_or_unsupported(seed):
    noisy = Noisy()
    (pprint.pprint, logging.error)[seed % 2](noisy)
    return show(noisy.shown)


def logged_errors(seed):
    try:
        return show({}[seed] if seed % 2 else 1 // 0)
    except (KeyError, ZeroDivisionError) as error:
        return show(logging.debug("%s", error, exc_info=True))
