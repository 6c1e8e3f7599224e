"""The abstract classes that admit whatever has the right special methods."""

from abc import ABC, abstractmethod
from typing import Any

from _builtins.dict_views import dict_values
from _library import abstract_sequences
from _satsy import native


class Hashable(ABC):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return native.has_special(value, "__hash__")

    @abstractmethod
    def __hash__(self) -> int:
        return 0


class Callable(ABC):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return callable(value)

    @abstractmethod
    def __call__(self, *args: Any, **kwds: Any) -> Any:
        return False


class Sized(ABC):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return native.has_special(value, "__len__")

    @abstractmethod
    def __len__(self) -> int:
        return 0


class Container(ABC):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return native.has_special(value, "__contains__") or isinstance(value, dict_values)

    @abstractmethod
    def __contains__(self, x: Any) -> bool:
        return False


class Iterable(ABC):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return native.has_special(value, "__iter__")

    @abstractmethod
    def __iter__(self) -> Any:
        yield from ()


class Collection(Sized, Iterable, Container):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return Sized._admits(value) and Iterable._admits(value) and Container._admits(value)


class Reversible(Iterable):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        has_methods = Iterable._admits(value) and native.has_special(value, "__reversed__")
        return has_methods or abstract_sequences.Sequence._admits(value)

    @abstractmethod
    def __reversed__(self) -> Any:
        yield from ()


class Iterator(Iterable):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return Iterable._admits(value) and native.has_special(value, "__next__")

    @abstractmethod
    def __next__(self) -> Any:
        raise StopIteration()

    def __iter__(self) -> Any:
        return self


class Generator(Iterator):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = "close"

    @staticmethod
    def _admits(value: object) -> bool:
        if not Iterator._admits(value) or not native.has_special(value, "send"):
            return False
        return native.has_special(value, "throw") and native.has_special(value, "close")

    @abstractmethod
    def send(self, value: Any) -> Any:
        raise StopIteration()

    @abstractmethod
    def throw(self, typ: Any, val: Any = None, tb: Any = None) -> Any:
        native.refuse("the inherited throw of a generator class")

    def __next__(self) -> Any:
        return self.send(None)
