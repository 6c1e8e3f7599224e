"""What a module's statements leave in its names."""

import sys
from math import *  # noqa: F403
from typing import TYPE_CHECKING

from dice import attempt, show

try:
    from functools import reduce
except ImportError:
    reduce = None

try:
    from math import sumprod
except ImportError:
    sumprod = None

if TYPE_CHECKING:
    import not_installed  # noqa: F401

VERSION = 3 if sys.version_info[0] >= 3 else 2
SQUARES = {}
for number in range(5):
    SQUARES[number] = number * number
LIMIT = 1
DOUBLE = LIMIT * 2
LIMIT += 10
REGISTRY = []
ALIAS = REGISTRY
total = 0
built_in_sum = sum


def sum(items):
    return -built_in_sum(items)


def _register(function):
    REGISTRY.append(function.__name__)
    return function


@_register
def _first():
    return 1


FIRST = _first()


def _first():  # noqa: F811
    return 2


def _add(amount):
    global total
    total += amount
    return total


_add(5)
ALIAS.append("alias")


def _labelled():
    return _labelled.label


_labelled.label = "label"


class _Settings:
    level = 1


_Settings.level = 2
_Settings.added = 3

if __name__ == "__main__":
    LIMIT = int(input())


def variables(seed):
    return show(VERSION, SQUARES, number, LIMIT, DOUBLE, REGISTRY, sumprod, _labelled())


def rebinding(seed):
    return show(FIRST, _first(), sum([seed]), _Settings.level, _Settings().added)


def changing_globals(seed):
    return show(_add(seed), _add(-seed), total)


def importing(seed):
    import collections as containers
    from os import path

    return show(
        reduce(max, [1, seed]),
        pow(2, 3),
        floor(pi),  # noqa: F405
        containers.deque([seed]),
        path.basename("a/b"),
        attempt(lambda: sys.maxsize),
    )


class _Patched:
    def answer(self):
        return 1


_Patched.answer = lambda self: 2


def patched_class_or_unsupported(seed):
    return show(_Patched().answer())


def _marker():
    class Marker:
        __class_getitem__ = classmethod(type(list[int]))
        label = "marker"

    caller = sys._getframe(1).f_globals.get("__name__")
    if caller and caller in sys.modules:
        Marker.__module__ = caller
    return Marker()


MARKER = _marker()


def naming_the_caller(seed):
    return show(MARKER.label)
