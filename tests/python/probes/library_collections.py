"""Random sequences of operations on the containers of collections, and on array."""

import operator
from array import array
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque

from dice import Dice, attempt, explain, show


def _script(d, target, actions):
    return show(*[attempt(d.pick(*actions)) + repr(target) for _ in range(14)])


def _key(d):
    return d.pick("a", "b", "c", "d", 1, 1.0)


def _counts(d):
    return {_key(d): d.between(-2, 4) for _ in range(d.between(0, 4))}


def _mapping_actions(d, mapping):
    return [
        lambda: mapping[_key(d)],
        lambda: mapping.get(_key(d)),
        lambda: mapping.__setitem__(_key(d), d.between(0, 3)),
        lambda: mapping.__delitem__(_key(d)),
        lambda: mapping.pop(_key(d), *d.pick([], [0])),
        lambda: mapping.popitem(),
        lambda: mapping.setdefault(_key(d), 7),
        lambda: mapping.update(d.pick(dict, OrderedDict)(_counts(d)), **d.pick({}, {"z": 1})),
        lambda: (mapping.copy(), len(mapping), bool(mapping), _key(d) in mapping),
        lambda: (mapping.keys(), mapping.values(), mapping.items(), list(mapping.items())),
        lambda: (mapping | _counts(d), _counts(d) | mapping),
        lambda: operator.ior(mapping, _counts(d)),
        lambda: (mapping == _counts(d), mapping != dict(mapping), dict(mapping) == mapping),
        lambda: type(mapping).fromkeys("ab", 0),
        lambda: d.flip() or mapping.clear(),
        lambda: hash(mapping),
    ]


def counters(seed):
    d = Dice(seed)
    counter = Counter(d.pick(d.text(9, "abc"), _counts(d), None))
    actions = [
        lambda: counter.update(d.text(4, "abc")),
        lambda: counter.subtract(d.pick(d.text(4, "abc"), _counts(d)), **d.pick({}, {"z": 1})),
        lambda: counter.most_common(d.pick(None, 0, 1, 2, 9)),
        lambda: (list(counter.elements()), counter.total(), +counter, -counter),
        lambda: (Counter(a="x", b=1), attempt(lambda: Counter(3)), attempt(lambda: Counter([[]]))),
    ]
    return _script(d, counter, actions * 2 + _mapping_actions(d, counter))


def counter_arithmetic(seed):
    d = Dice(seed)
    x, y = Counter(_counts(d)), Counter(_counts(d))
    changed = [x.copy() for _ in range(4)]
    changed[0] += y
    changed[1] -= y
    changed[2] |= y
    changed[3] &= y
    orders = [(x == z, x != z, x < z, x <= z, x > z, x >= z) for z in (y, +x, x | y)]
    return show(x + y, x - y, x | y, x & y, changed, orders, attempt(lambda: x + {}))


def default_dicts(seed):
    d = Dice(seed)
    mapping = defaultdict(d.pick(int, list, None), _counts(d))
    actions = [
        lambda: setattr(mapping, "default_factory", str),
        lambda: (mapping.default_factory, explain(lambda: defaultdict(3))),
    ]
    return _script(d, mapping, actions + _mapping_actions(d, mapping))


def _change_while_iterating(d, container, change):
    seen, moment = [], d.between(0, 3)
    for item in d.pick(iter, reversed)(container):
        if len(seen) == moment:
            change()
        seen.append(item)
    return seen


def ordered_dicts(seed):
    d = Dice(seed)
    mapping = OrderedDict(list(_counts(d).items()), e=1)
    actions = [
        lambda: mapping.move_to_end(_key(d), last=d.flip()),
        lambda: mapping.popitem(last=d.flip()),
        lambda: [
            list(reversed(view)) for view in (mapping.keys(), mapping.values(), mapping.items())
        ],
        lambda: (mapping == OrderedDict(reversed(mapping.items())), list(mapping.values())),
        lambda: _change_while_iterating(d, mapping, lambda: mapping.setdefault(_key(d))),
        lambda: _change_while_iterating(d, mapping, lambda: mapping.move_to_end(_key(d))),
    ]
    return _script(d, mapping, actions * 2 + _mapping_actions(d, mapping))


def chain_maps(seed):
    d = Dice(seed)
    mapping = ChainMap(*[_counts(d) for _ in range(d.between(0, 3))])
    actions = [
        lambda: (mapping.parents, mapping.maps, mapping.new_child(d.pick(None, {1: 2}), z=1))
    ]
    return _script(d, mapping, actions + _mapping_actions(d, mapping))


def _sequence_actions(d, sequence):
    return [
        lambda: sequence.append(d.between(0, 5)),
        lambda: sequence.extend(d.pick(d.ints(3), sequence)),
        lambda: sequence.insert(d.between(-6, 6), 4),
        lambda: sequence.pop(),
        lambda: sequence.remove(d.between(0, 5)),
        lambda: sequence.reverse(),
        lambda: sequence.index(d.between(0, 5), *d.pick([], [1], [-3, -1])),
        lambda: (sequence.count(4), 4 in sequence, len(sequence), list(reversed(sequence))),
        lambda: sequence[d.pick(d.between(-6, 6), "a", slice(1, None))],
        lambda: sequence.__setitem__(d.between(-6, 6), 3),
        lambda: sequence.__delitem__(d.between(-6, 6)),
        lambda: (sequence * d.between(-1, 2), 2 * sequence, sequence == list(sequence)),
    ]


def deques(seed):
    d = Dice(seed)
    queue = deque(d.ints(6), d.pick(None, None, 0, 3, 5))
    actions = [
        lambda: queue.appendleft(d.between(0, 5)),
        lambda: queue.extendleft(d.pick(d.ints(6), queue)),
        lambda: queue.popleft(),
        lambda: queue.rotate(*d.pick([], [-2], [7], [0])),
        lambda: (queue.copy(), queue.maxlen, queue + deque([1]), queue.__iadd__([2])),
        lambda: [
            (queue == z, queue < z, queue <= z, queue > z, queue >= z) for z in [deque(d.ints(2))]
        ],
        lambda: _change_while_iterating(d, queue, d.pick(queue.pop, queue.rotate, queue.clear)),
        lambda: (explain(lambda: deque([], d.pick(-1, "a"))), explain(lambda: queue + [1])),
    ]
    return _script(d, queue, actions + _sequence_actions(d, queue))


def arrays(seed):
    d = Dice(seed)
    numbers = array(d.pick(*"bBhHiIlLqQd"), map(abs, d.ints(6)))
    actions = [
        lambda: numbers.append(d.pick(d.integer(), 1.5, "a")),
        lambda: (numbers.tolist(), numbers.typecode, numbers.itemsize, numbers == numbers[:]),
    ]
    return _script(d, numbers, actions * 2 + _sequence_actions(d, numbers))


class Recent(OrderedDict):
    def __setitem__(self, key, value):
        super().__setitem__(key, value)
        self.move_to_end(key)


class Tally(Counter):
    def __missing__(self, key):
        return 10


def subclasses(seed):
    d = Dice(seed)
    mapping = d.pick(Recent, Tally)(_counts(d))
    return _script(d, mapping, _mapping_actions(d, mapping))
