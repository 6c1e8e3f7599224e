"""The `typing` module. Annotations are never evaluated, so this serves only other uses."""

import collections
from collections import abc

from _satsy.records import NamedTuple as NamedTuple

TYPE_CHECKING = False

# As base classes and in `isinstance`, these act as the classes that they stand for.
Callable: object = abc.Callable
Collection = abc.Collection
Container = abc.Container
Generator = abc.Generator
Hashable = abc.Hashable
Iterable = abc.Iterable
Iterator = abc.Iterator
Mapping = abc.Mapping
MutableMapping = abc.MutableMapping
MutableSequence = abc.MutableSequence
MutableSet = abc.MutableSet
Reversible = abc.Reversible
Sequence = abc.Sequence
Sized = abc.Sized
Counter = collections.Counter
DefaultDict = collections.defaultdict
Deque = collections.deque
OrderedDict = collections.OrderedDict
Dict = dict
FrozenSet = frozenset
List = list
Set = set
Text = str
Tuple: object = tuple


class _Hint:
    """Can be passed around and combined, but not looked into."""

    __slots__ = ()
    __unmodelled__ = "__call__ __eq__ __hash__ __instancecheck__ __iter__ __repr__"

    def __getitem__(self, parameters: object) -> "_Hint":
        return self

    def __or__(self, other: object) -> "_Hint":
        return self

    def __ror__(self, other: object) -> "_Hint":
        return self


Annotated = _Hint()
Any = _Hint()
AnyStr = _Hint()
ClassVar = _Hint()
Final = _Hint()
Generic = _Hint()
Literal = _Hint()
NoReturn = _Hint()
Optional = _Hint()
Protocol = _Hint()
Self = _Hint()
Type = _Hint()
TypeAlias = _Hint()
Union = _Hint()


def TypeVar(
    name: str,
    *constraints: object,
    bound: object = None,
    covariant: bool = False,
    contravariant: bool = False,
) -> _Hint:
    return _Hint()


def _unchanged(value: object, /) -> object:
    return value


def NewType(name: str, tp: object) -> object:
    return _unchanged


def cast(typ: object, val: object) -> object:
    return val


def final(f: object) -> object:
    return f
