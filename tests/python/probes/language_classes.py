"""Classes, their attributes and their special methods."""

from abc import ABC, abstractmethod

from dice import Dice, attempt, show


class _Base:
    kind = "base"
    shared = []
    doubled = [size * 2 for size in range(3)]

    def __init__(self, value):
        self.value = value
        self.__secret = -value

    def names(self):
        return ["base"]

    def secret(self):
        return self.__secret

    @classmethod
    def make(cls, value):
        return cls(value + 1)

    @staticmethod
    def add(left, right=1):
        return left + right

    @property
    def square(self):
        return self.value**2

    @property
    def size(self):
        return abs(self.value)

    @size.setter
    def size(self, size):
        self.value = -size

    called = names


class _Left(_Base):
    kind = "left"

    def names(self):
        parent = super()
        return ["left", *parent.names(), parent.kind]

    @classmethod
    def make(cls, value):
        return super().make(value * 2)


class _Right(_Base):
    def names(self):
        return ["right", *super(_Right, self).names()]


class _Both(_Left, _Right):
    def __init__(self, value, extra=None):
        super().__init__(value)
        self.extra = extra


def inheritance(seed):
    both = _Both.make(seed)
    return show(
        both.names(),
        both.called(),
        _Right.names(both),
        (both.kind, both.value, both.extra, both.secret(), both._Base__secret, both.doubled),
        (both.add(1), _Both.add(1, right=5), type(both).__name__, both.__class__ is _Both),
        [isinstance(both, it) for it in (_Base, _Right, int, (str, _Left), object, int | _Left)],
        [issubclass(_Left, it) for it in (_Base, _Right, _Left)],
    )


def attributes(seed):
    one, other = _Base(seed), _Base(0)
    one.kind, one.added, one.size = "own", 1, 4
    setattr(one, "by" + "name", 2)
    found = [getattr(one, name, None) for name in ("kind", "added", "byname", "square", "no")]
    del one.kind, one.added
    return show(
        found,
        (one.kind, other.kind, one.shared is other.shared, hasattr(one, "added"), one.size),
        attempt(lambda: other.added),
        attempt(lambda: setattr(one, "square", 1)),
        attempt(lambda: delattr(other, "kind")),
        attempt(lambda: _Base.value),
        [hasattr(it, "__iter__") for it in (one, "", [], 1, None)],
        attempt(lambda: "".nothing),
        attempt(lambda: None.value),
    )


class _Counted:
    count = 0

    def __init__(self):
        _Counted.count += 1
        type(self).last = self


def class_attributes(seed):
    before = _Counted.count
    made = [_Counted() for _ in range(seed % 3 + 1)]
    return show(made[0].count - before, made[0].last is made[-1], attempt(lambda: _Counted(1)))


class _Slotted:
    __slots__ = ("x", "y")

    def __init__(self, x):
        self.x = x


class _Watching:
    def __init__(self):
        object.__setattr__(self, "log", [])

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return name.upper()

    def __setattr__(self, name, value):
        self.log.append(name)
        super().__setattr__(name, value * 2)


class _Positive:
    def __set_name__(self, owner, name):
        self.name = "_" + name

    def __get__(self, instance, owner):
        return getattr(instance, self.name)

    def __set__(self, instance, value):
        setattr(instance, self.name, max(value, 0))


class _Account:
    balance = _Positive()

    def __init__(self, balance):
        self.balance = balance


def intercepting(seed):
    slotted, watching = _Slotted(seed), _Watching()
    watching.size = seed
    return show(
        attempt(lambda: slotted.y),
        attempt(lambda: setattr(slotted, "z", 1)),
        (watching.size, watching.other, watching.log, hasattr(watching, "_hidden")),
        _Account(5 - seed).balance,
    )


class _Money:
    def __init__(self, amount):
        self.amount = amount

    def __repr__(self):
        return f"{type(self).__name__}({self.amount})"

    def __add__(self, other):
        return _Money(self.amount + other.amount) if isinstance(other, _Money) else NotImplemented

    def __radd__(self, other):
        return self if other == 0 else NotImplemented

    def __eq__(self, other):
        return self.amount == getattr(other, "amount", other)

    def __lt__(self, other):
        return [self.amount] if self.amount < other.amount else []

    def __neg__(self):
        return _Money(-self.amount)

    def __bool__(self):
        return self.amount != 0

    def __call__(self, factor):
        return self.amount * factor


class _Debt(_Money):
    def __radd__(self, other):
        return "the subclass first"


def operators(seed):
    d = Dice(seed)
    a, b = _Money(d.between(0, 2)), _Money(d.between(0, 2))
    return show(
        (a + b, sum([a, b]), a + _Debt(1), -a, a(3), bool(a), str(a), f"{a}"),
        (a == b, a != b, 1 == a, a < b, a > b, sorted([a, b]), a in [b]),
        [attempt(it) for it in (lambda: a + 1, lambda: 1 + a, lambda: a <= b, lambda: {a})],
    )


class _Squares:
    def __init__(self, count):
        self.count = count

    def __len__(self):
        return self.count

    def __getitem__(self, index):
        if isinstance(index, slice):
            return index.start, index.stop, index.step
        if index >= self.count:
            raise IndexError
        return index * index


class _Countdown:
    def __init__(self, start):
        self.left = start

    def __iter__(self):
        return self

    def __next__(self):
        if not self.left:
            raise StopIteration
        self.left -= 1
        return self.left


def containers(seed):
    squares = _Squares(seed % 4)
    counted = list(_Countdown(seed % 4)), 1 in _Countdown(3)
    return show(list(squares), 4 in squares, not squares, squares[1::2], counted)


class _Stack(list):
    def top(self):
        return self[-1]


class _Pair(tuple):
    def __new__(cls, left, right):
        return super().__new__(cls, (left, right))


class _Table(dict):
    def __init__(self, name):
        super().__init__(first=1)
        self._keys = name

    def __missing__(self, key):
        return self._keys


def built_in_bases(seed):
    stack, table = _Stack("ab"), _Table("mine")
    stack.append(seed)
    return show(stack.top(), stack == ["a", "b", seed], _Pair(1, 2), table, table["other"])


class _Shape(ABC):
    @abstractmethod
    def area(self): ...

    def twice(self):
        return 2 * self.area()


class _Square(_Shape):
    def area(self):
        return 4


def abstract_classes(seed):
    return show(_Square().twice(), attempt(_Shape), isinstance(_Square(), _Shape))


def local_classes(seed):
    class Inner:
        offset = seed

        def __init__(self, value):
            self.value = value + seed

        def __len__(self):
            return self.value

        @staticmethod
        def zero():
            return 0

    class Derived(Inner):
        def __init__(self):
            super().__init__(self.offset)

    return show(len(Inner(1)), len(Derived()), Derived.zero())


def _marker(label):
    class Marker:
        """Stands for nothing."""

        made = 0

        def __repr__(self):
            return label

    class Special(Marker):
        def __repr__(self):
            return super(Special, self).__repr__().upper()

    Marker.made += 1
    return Marker, Special


FIRST, _ = _marker("first")


def classes_made_twice(seed):
    plain, special = _marker(f"n{seed}")
    return show(
        (FIRST(), plain(), special(), plain is FIRST, special.made, type(special()) is special),
        (isinstance(special(), plain), isinstance(special(), FIRST), issubclass(special, plain)),
        (plain.__qualname__, plain.__doc__, plain.__repr__.__qualname__, _marker.__doc__),
    )


class _Switching:
    def __init__(self):
        self.action = abs

    def switch(self):
        self.action = str
        return -1


def lookup_before_arguments(seed):
    switching = _Switching()
    return show(switching.action(switching.switch()), attempt(lambda: seed.nothing(1 // 0)))
