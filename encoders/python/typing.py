"""The `typing` module. Annotations are never evaluated, so this serves only other uses."""

import collections
from collections import abc

from _satsy.records import NamedTuple as NamedTuple

TYPE_CHECKING = False


class _Hint:
    """Can be passed around and combined, but not looked into."""

    __slots__ = ()
    __unmodelled__ = "__call__ __eq__ __hash__ __instancecheck__ __iter__ __repr__"

    def __getitem__(self, parameters: object) -> "_Hint":
        return _Hint()

    def __or__(self, other: object) -> "_Hint":
        return _Hint()

    def __ror__(self, other: object) -> "_Hint":
        return _Hint()


class _Alias(_Hint):
    """Acts as the class that it stands for in `isinstance`, and as a base."""

    __slots__ = ("_origin",)
    __unmodelled__ = "__bases__ __getattr__"

    def __init__(self, origin: object) -> None:
        self._origin = origin

    def _origin_class(self) -> object:
        return self._origin

    def __call__(self, /, *args: object, **kwargs: object) -> object:
        if self._origin in (dict, frozenset, list, set, tuple):
            raise TypeError
        return self._origin(*args, **kwargs)  # type: ignore[operator]


Callable = _Alias(abc.Callable)
Collection = _Alias(abc.Collection)
Container = _Alias(abc.Container)
Generator = _Alias(abc.Generator)
Hashable = _Alias(abc.Hashable)
Iterable = _Alias(abc.Iterable)
Iterator = _Alias(abc.Iterator)
Mapping = _Alias(abc.Mapping)
MutableMapping = _Alias(abc.MutableMapping)
MutableSequence = _Alias(abc.MutableSequence)
MutableSet = _Alias(abc.MutableSet)
Reversible = _Alias(abc.Reversible)
Sequence = _Alias(abc.Sequence)
Sized = _Alias(abc.Sized)
Counter = _Alias(collections.Counter)
DefaultDict = _Alias(collections.defaultdict)
Deque = _Alias(collections.deque)
OrderedDict = _Alias(collections.OrderedDict)
Dict = _Alias(dict)
FrozenSet = _Alias(frozenset)
List = _Alias(list)
Set = _Alias(set)
Text = str
Tuple = _Alias(tuple)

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
