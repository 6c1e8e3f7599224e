"""`Set` and `MutableSet`, with the methods that they give a subclass."""

from abc import abstractmethod
from typing import Any

from _builtins.dict_views import dict_items, dict_keys
from _library.interfaces import Collection, Iterable
from _satsy import native
from _satsy.native import MISSING


class Set(Collection):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = "_hash"

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, (set, frozenset, dict_keys, dict_items))

    @classmethod
    def _from_iterable(cls: Any, it: Any) -> Any:
        return cls(it)

    def __le__(self, other: Any) -> Any:
        if not isinstance(other, Set):
            return NotImplemented
        return len(self) <= len(other) and all(item in other for item in self)

    def __ge__(self, other: Any) -> Any:
        if not isinstance(other, Set):
            return NotImplemented
        return len(self) >= len(other) and all(item in self for item in other)

    def __lt__(self, other: Any) -> Any:
        if not isinstance(other, Set):
            return NotImplemented
        return len(self) < len(other) and self.__le__(other)

    def __gt__(self, other: Any) -> Any:
        if not isinstance(other, Set):
            return NotImplemented
        return len(self) > len(other) and self.__ge__(other)

    def __eq__(self, other: object) -> Any:
        if not isinstance(other, Set):
            return NotImplemented
        return len(self) == len(other) and self.__le__(other)

    def isdisjoint(self, other: Any) -> bool:
        return not any(item in self for item in other)

    def _as_set(self, items: Any) -> Any:
        return items if isinstance(items, Set) else self._from_iterable(items)

    def __and__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for item in other if item in self)

    def __or__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for side in (self, other) for item in side)

    def __sub__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        unwanted = self._as_set(other)
        return self._from_iterable(item for item in self if item not in unwanted)

    def __rsub__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for item in self._as_set(other) if item not in self)

    def __xor__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        others = self._as_set(other)
        return (self - others) | (others - self)

    def __rand__(self, other: Any) -> Any:
        return Set.__and__(self, other)

    def __ror__(self, other: Any) -> Any:
        return Set.__or__(self, other)

    def __rxor__(self, other: Any) -> Any:
        return Set.__xor__(self, other)


class MutableSet(Set):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, set)

    @abstractmethod
    def add(self, value: Any) -> None:
        raise NotImplementedError()

    @abstractmethod
    def discard(self, value: Any) -> None:
        raise NotImplementedError()

    def remove(self, value: Any) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self) -> Any:
        item = native.step(iter(self))
        if item is MISSING:
            raise KeyError()
        self.discard(item)
        return item

    def clear(self) -> None:
        while True:
            try:
                self.pop()
            except KeyError:
                return

    def __ior__(self, it: Any) -> Any:
        for item in it:
            self.add(item)
        return self

    def __iand__(self, it: Any) -> Any:
        for item in self - it:
            self.discard(item)
        return self

    def __isub__(self, it: Any) -> Any:
        if native.same(self, it):
            self.clear()
            return self
        for item in it:
            self.discard(item)
        return self

    def __ixor__(self, it: Any) -> Any:
        if native.same(self, it):
            self.clear()
            return self
        for item in self._as_set(it):
            (self.discard if item in self else self.add)(item)
        return self
