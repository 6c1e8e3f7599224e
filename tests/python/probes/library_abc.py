"""What the classes of collections.abc admit, and the methods that they give a subclass."""

import typing
from array import array
from collections import ChainMap, Counter, OrderedDict, abc, deque
from types import MappingProxyType

from library_collections import _counts, _mapping_actions, _script, _sequence_actions

from dice import Dice, attempt, show


class Row(abc.MutableSequence):
    def __init__(self, items):
        self._items = list(items)

    def __repr__(self):
        return repr(self._items)

    def __len__(self):
        return len(self._items)

    def __getitem__(self, index):
        return self._items[index]

    def __setitem__(self, index, item):
        self._items[index] = item

    def __delitem__(self, index):
        del self._items[index]

    def insert(self, index, item):
        self._items.insert(index, item)


class Table(abc.MutableMapping):
    def __init__(self, entries):
        self.entries = dict(entries)

    def __repr__(self):
        return repr(self.entries)

    def __len__(self):
        return len(self.entries)

    def __iter__(self):
        return iter(self.entries)

    def __getitem__(self, key):
        return self.entries[key]

    def __setitem__(self, key, value):
        self.entries[key] = value

    def __delitem__(self, key):
        del self.entries[key]


class Bag(abc.MutableSet):
    def __init__(self, items):
        self.items = dict.fromkeys(items)

    def __repr__(self):
        return repr(list(self.items))

    def __len__(self):
        return len(self.items)

    def __iter__(self):
        return iter(self.items)

    def __contains__(self, item):
        return item in self.items

    def add(self, item):
        self.items[item] = None

    def discard(self, item):
        self.items.pop(item, None)


class SortedBag(Bag):
    @classmethod
    def _from_iterable(cls, items):
        return cls(sorted(items))


class Countdown(abc.Iterator):
    left = 3

    def __next__(self):
        self.left -= 1
        return self.left if self.left else super().__next__()


class Unfinished(abc.Sequence):
    def __len__(self):
        return 0


def admitting(seed):
    values = [1, None, "a", b"a", bytearray(), (), [], range(1), {}, set(), frozenset(), len]
    values += [deque(), Counter(), OrderedDict(), ChainMap(), array("i"), MappingProxyType({})]
    values += [{}.keys(), {}.values(), {}.items(), iter([]), (x for x in ()), lambda: 0, int]
    values += [Row([]), Table({}), Bag([]), Countdown(), Table({}).keys(), OrderedDict().items()]
    classes = [abc.Hashable, abc.Callable, abc.Sized, abc.Container, abc.Iterable, abc.Collection]
    classes += [abc.Reversible, abc.Iterator, abc.Generator, abc.Sequence, abc.MutableSequence]
    classes += [abc.Set, abc.MutableSet, abc.Mapping, abc.MutableMapping, abc.MappingView]
    classes += [abc.KeysView, abc.ValuesView, abc.ItemsView, Row, Table, typing.List, typing.Sized]
    chosen = values[seed % 16 :: 16]
    return show(*["".join([str(int(isinstance(one, cls))) for cls in classes]) for one in chosen])


def sequences(seed):
    d = Dice(seed)
    row = Row(d.ints(6))
    actions = [
        lambda: row.__iadd__([1]),
        row.clear,
        lambda: list(Countdown()),
        lambda: Unfinished(),
    ]
    return _script(d, row, actions + _sequence_actions(d, row))


def mappings(seed):
    d = Dice(seed)
    table = Table(_counts(d))
    actions = [
        lambda: ("a" in table.keys(), 1 in table.values(), ("a", 1) in table.items()),
        lambda: (list(table.keys()), list(table.values()), len(table.items())),
        lambda: (table.keys() & {"a"}, table.items() <= table.items(), table.update([("q", 1)])),
        lambda: reversed(table),
    ]
    return _script(d, table, actions + _mapping_actions(d, table))


def sets(seed):
    d = Dice(seed)
    bag = d.pick(Bag, SortedBag)(d.ints(6))
    other = d.pick(Bag(d.ints(6)), set(d.ints(6)), d.ints(6), Bag(bag), 3)
    actions = [
        lambda: (bag & other, bag | other, bag - other, bag ^ other),
        lambda: (other & bag, other | bag, other - bag, other ^ bag),
        lambda: (bag == other, bag.isdisjoint(other), attempt(lambda: hash(bag))),
        lambda: (bag < other, bag <= other, bag > other, bag >= other),
        lambda: d.pick(bag.__ior__, bag.__iand__, bag.__isub__, bag.__ixor__)(other),
        lambda: d.pick(bag.__isub__, bag.__ixor__)(d.pick(bag, [1], [2], [3])),
        lambda: bag.remove(d.between(0, 5)),
        bag.pop,
    ]
    return _script(d, bag, actions)
