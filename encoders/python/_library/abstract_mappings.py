"""`Mapping`, `MutableMapping` and their views, with the methods that they give a subclass."""

from abc import abstractmethod
from types import MappingProxyType
from typing import Any

from _builtins.dict_views import dict_items, dict_keys, dict_values
from _library.abstract_sets import Set
from _library.interfaces import Collection, Sized
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import matches


def _look_up(mapping: Any, key: Any) -> Any:
    try:
        return mapping[key]
    except KeyError:
        return MISSING


class Mapping(Collection):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""
    __reversed__ = None

    @staticmethod
    def _admits(value: object) -> bool:
        if not native.has_special(value, "keys"):
            return False
        return isinstance(value, dict) or isinstance(value, MappingProxyType)

    @abstractmethod
    def __getitem__(self, key: Any) -> Any:
        raise KeyError()

    def __contains__(self, key: Any) -> bool:
        return _look_up(self, key) is not MISSING

    def get(self, key: Any, default: Any = None) -> Any:
        value = _look_up(self, key)
        return default if value is MISSING else value

    def keys(self) -> Any:
        return KeysView(self)

    def values(self) -> Any:
        return ValuesView(self)

    def items(self) -> Any:
        return ItemsView(self)

    def __eq__(self, other: object) -> Any:
        if not isinstance(other, Mapping):
            return NotImplemented
        return dict(self.items()) == dict(other.items())


class MutableMapping(Mapping):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, dict)

    @abstractmethod
    def __setitem__(self, key: Any, value: Any) -> None:
        raise KeyError()

    @abstractmethod
    def __delitem__(self, key: Any) -> None:
        raise KeyError()

    def pop(self, key: Any, default: Any = MISSING) -> Any:
        value = self[key] if default is MISSING else _look_up(self, key)
        if value is MISSING:
            return default
        del self[key]
        return value

    def popitem(self) -> Any:
        key = native.step(iter(self))
        if key is MISSING:
            raise KeyError()
        return key, MutableMapping.pop(self, key)

    def clear(self) -> None:
        while True:
            try:
                self.popitem()
            except KeyError:
                return

    def setdefault(self, key: Any, default: Any = None) -> Any:
        value = _look_up(self, key)
        if value is MISSING:
            value = self[key] = default
        return value

    def update(self, other: Any = (), /, **kwds: Any) -> None:
        entries = other
        if hasattr(other, "keys"):
            keys = other if isinstance(other, Mapping) else other.keys()
            entries = ((key, other[key]) for key in keys)
        for source in entries, kwds.items():
            for key, value in source:
                self[key] = value


class MappingView(Sized):
    __module__ = "collections.abc"
    __slots__ = ("_mapping",)
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, (dict_keys, dict_values, dict_items))

    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._mapping!r})"


class KeysView(MappingView, Set):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, dict_keys)

    @classmethod
    def _from_iterable(cls, it: Any) -> Any:
        return set(it)

    def __contains__(self, key: Any) -> bool:
        return key in self._mapping

    def __iter__(self) -> Any:
        yield from self._mapping


class ItemsView(MappingView, Set):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, dict_items)

    @classmethod
    def _from_iterable(cls, it: Any) -> Any:
        return set(it)

    def __contains__(self, item: Any) -> bool:
        key, value = item
        held = _look_up(self._mapping, key)
        return held is not MISSING and matches(held, value)

    def __iter__(self) -> Any:
        return ((key, self._mapping[key]) for key in self._mapping)


class ValuesView(MappingView, Collection):
    __module__ = "collections.abc"
    __slots__ = ()
    __unmodelled__ = ""

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, dict_values)

    def __contains__(self, value: Any) -> bool:
        return any(matches(held, value) for held in ValuesView.__iter__(self))

    def __iter__(self) -> Any:
        return (self._mapping[key] for key in self._mapping)
