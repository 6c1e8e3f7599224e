"""Named tuples, dataclasses, enumerations and total orderings."""

import collections
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, field, replace
from enum import Enum, auto
from functools import total_ordering
from typing import ClassVar, NamedTuple

from dice import Dice, attempt, show

Point = collections.namedtuple("Point", "x, y")


class Span(collections.namedtuple("Span", ["start", "stop"])):
    def length(self):
        return self.stop - self.start


class Entry(NamedTuple):
    name: str
    count: int = 1

    def twice(self):
        return self.count * 2


def named_tuples(seed):
    point = Point(seed, y=2)
    x, y = point
    return show(
        (point, point.y, x + y, point == (seed, 2), point._replace(x=0), point._asdict()),
        (Point._fields, Point._make("ab"), Span(1, seed), Span(1, seed).length()),
        (Entry("a"), Entry(count=seed, name="b").twice(), {point: 1}[seed, 2]),
        [attempt(it) for it in (lambda: Point(1), lambda: point.z, lambda: setattr(point, "x", 1))],
    )


@dataclass
class Item:
    name: str
    price: int = 0
    tags: list = field(default_factory=list, repr=False)
    made: ClassVar[int] = 7


@dataclass
class Offer(Item):
    share: int = 50
    total: int = field(init=False)

    def __post_init__(self):
        self.total = self.price * self.share // 100


@dataclass(frozen=True, order=True)
class Version:
    major: int
    minor: int = 0
    note: str = field(default="", compare=False)


def dataclasses(seed):
    d = Dice(seed)
    a, b = Version(d.between(0, 1), d.between(0, 1)), Version(d.between(0, 1), note="b")
    return show(
        (Item("a"), Item("a") == Item("a", 0), Item("a").tags is Item("a").tags, Item.made),
        (Offer("b", seed, share=10), Offer("a") == Item("a"), replace(a, minor=9), Item.price),
        (asdict(Item("a", tags=[a, {1: Point(b, 0)}])), astuple(a)),
        (a == b, a < b, a <= b, a > b, a >= b, len({a, b})),
        [attempt(it) for it in (Item, lambda: {Item("a")}, lambda: setattr(a, "major", 1))],
    )


class Colour(Enum):
    RED = 1
    GREEN = auto()
    CRIMSON = 1

    def is_warm(self):
        return self is Colour.RED


def enumerations(seed):
    return show(
        (list(Colour), len(Colour), Colour["GREEN"].value, Colour.CRIMSON.name, f"{Colour.RED}"),
        (Colour.RED.is_warm(), Colour.RED == 1, {Colour.RED: 1}[Colour(1)], Colour.RED in Colour),
        attempt(lambda: Colour(seed % 4)),
        attempt(lambda: Colour["BLUE"]),
    )


class _Ranked:
    def __init__(self, rank):
        self.rank = rank

    def __eq__(self, other):
        return self.rank == other.rank


@total_ordering
class _ByLess(_Ranked):
    def __lt__(self, other):
        return self.rank < other.rank


@total_ordering
class _ByAtLeast(_Ranked):
    def __ge__(self, other):
        return self.rank >= other.rank


def total_orderings(seed):
    pairs = [(cls(1), cls(seed % 3)) for cls in (_ByLess, _ByAtLeast)]
    return show([(a < b, a <= b, a > b, a >= b) for a, b in pairs])


@dataclass(slots=True)
class Slim:
    size: int
    unit: str = "m"


def dataclass_slots(seed):
    slim = Slim(seed)
    slim.unit = "km"
    return show(slim, Slim(1), attempt(lambda: setattr(slim, "other", 1)))


def _misordered():
    @dataclass
    class Record:
        first: int = 0
        second: int


def _shared_default():
    @dataclass
    class Record:
        items: list = []


def _ordered_without_equality():
    @dataclass(order=True, eq=False)
    class Record:
        pass


def _thawed():
    @dataclass
    class Record(Version):
        pass


def _slot_with_a_value():
    class Record:
        __slots__ = ("size",)
        size = 1


def rejected_classes_or_unsupported(seed):
    makers = _misordered, _shared_default, _ordered_without_equality, _thawed, _slot_with_a_value
    return attempt(makers[seed % 5])


class _Incomparable:
    @property
    def __eq__(self):
        raise KeyError


def comparison_as_a_property_or_unsupported(seed):
    return attempt(lambda: _Incomparable() == seed)


class _Watched(Sequence):
    def __init__(self):
        self.read = []

    def __len__(self):
        return 3

    def __getitem__(self, index):
        self.read.append(index)
        return "abc"[index]


def pattern_for_own_sequence_or_unsupported(seed):
    match watched := _Watched():
        case [first, *_]:
            return show(first, watched.read)
