"""`collections.OrderedDict`, which keeps its order in the `dict` that it is."""

from collections.abc import Iterable
from typing import Any

from _builtins.dict_views import dict_items, dict_keys, dict_values
from _builtins.hashing import table_hash
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import Iterator, as_index, matches


class OrderedDict(dict[Any, Any]):
    __module__ = "collections"
    __slots__ = ()
    __unmodelled__ = "__dict__ __reduce__"

    def __init__(self, other: Any = (), /, **kwds: Any) -> None:
        self._take(other)
        self._take(kwds)

    def update(self, other: Any = (), /, **kwds: Any) -> None:
        self._take(other)
        self._take(kwds)

    def _take(self, source: Any) -> None:
        """Unlike `dict`, this goes through the `__setitem__` of a subclass."""
        if hasattr(source, "keys"):
            for key in source.keys():
                self[key] = source[key]
            return
        for entry in source.items() if hasattr(source, "items") else source:
            pair = [*entry]
            if len(pair) != 2:
                raise ValueError
            self[pair[0]] = pair[1]

    def __iter__(self) -> Any:
        return odict_iterator(self, dict.__iter__(self), _key)

    def __reversed__(self) -> Any:
        return odict_iterator(self, dict.__reversed__(self), _key)

    def keys(self: Any) -> Any:
        return odict_keys(self)

    def values(self: Any) -> Any:
        return odict_values(self)

    def items(self: Any) -> Any:
        return odict_items(self)

    def _end_key(self, last: bool) -> Any:
        return native.step(dict.__reversed__(self) if last else dict.__iter__(self))

    def _held(self, key: Any) -> Any:
        """The key that is in the table, which may be of another class than one equal to it."""
        table: Any = self
        place = table._find(key, table_hash(key))
        if place < 0:
            raise KeyError(key)
        return table._keys[place]

    def move_to_end(self, key: Any, last: bool = True) -> None:
        last, key = bool(as_index(last)), self._held(key)
        if matches(key, self._end_key(last)):
            return
        value = dict.pop(self, key)
        others = [] if last else list(dict.items(self))
        if not last:
            dict.clear(self)
        dict.update(self, [(key, value), *others])

    def popitem(self, last: bool = True) -> tuple[Any, Any]:
        key = self._end_key(bool(as_index(last)))
        if key is MISSING:
            raise KeyError("dictionary is empty")
        return key, dict.pop(self, key)

    def pop(self, key: Any, default: Any = MISSING) -> Any:
        if dict.__contains__(self, key):
            return dict.pop(self, key)
        if default is MISSING:
            raise KeyError(key)
        return default

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key in self:
            return self[key]
        self[key] = default
        return default

    @classmethod
    def fromkeys(cls, iterable: Iterable[Any], value: Any = None) -> Any:
        return super().fromkeys(iterable, value)

    def copy(self) -> "OrderedDict":
        copied = type(self)()
        for key in dict.__iter__(self):
            copied[key] = self[key]
        return copied

    def __eq__(self, other: object, /) -> Any:
        equal = dict.__eq__(self, other)
        if isinstance(other, OrderedDict) and equal:
            return list(self.keys()) == list(other.keys())
        return equal

    def __ne__(self, other: object, /) -> Any:
        return not OrderedDict.__eq__(self, other) if isinstance(other, dict) else NotImplemented

    def _merged(self, first: Any, second: Any) -> Any:
        merged = type(self)(first)
        merged._take(second)
        return merged

    def __or__(self, other: Any, /) -> Any:
        return self._merged(self, other) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: object, /) -> Any:
        return self._merged(other, self) if isinstance(other, dict) else NotImplemented

    def __ior__(self, other: Any, /) -> Any:
        self._take(other)
        return self

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self.items()) if self else ''})"


def _key(owner: OrderedDict, key: Any) -> Any:
    return key


def _value(owner: OrderedDict, key: Any) -> Any:
    return dict.__getitem__(owner, key)


def _item(owner: OrderedDict, key: Any) -> Any:
    return key, dict.__getitem__(owner, key)


class odict_iterator(Iterator):
    """Looks one key ahead, so a change during the last round goes unnoticed."""

    __module__ = "builtins"
    __slots__ = ("_changes", "_keys", "_next", "_owner", "_read")
    __unmodelled__ = ""

    def __init__(self, owner: Any, keys: Any, read: Any) -> None:
        self._owner = owner
        self._changes = owner._changes
        self._keys = keys
        self._next = native.step(keys)
        self._read = read

    def _step(self) -> Any:
        key, self._next = self._next, MISSING
        if key is MISSING:
            return MISSING
        if self._owner._changes != self._changes:
            raise RuntimeError
        self._next = native.step(self._keys)
        return self._read(self._owner, key)


class odict_keys(dict_keys):
    __module__ = "builtins"
    __slots__ = ()
    __unmodelled__ = ""

    def __iter__(self: Any) -> Any:
        return odict_iterator(self._owner, dict.__iter__(self._owner), _key)

    def __reversed__(self: Any) -> Any:
        return odict_iterator(self._owner, dict.__reversed__(self._owner), _key)


class odict_values(dict_values):
    __module__ = "builtins"
    __slots__ = ()
    __unmodelled__ = ""

    def __iter__(self: Any) -> Any:
        return odict_iterator(self._owner, dict.__iter__(self._owner), _value)

    def __reversed__(self: Any) -> Any:
        return odict_iterator(self._owner, dict.__reversed__(self._owner), _value)


class odict_items(dict_items):
    __module__ = "builtins"
    __slots__ = ()
    __unmodelled__ = ""

    def __iter__(self: Any) -> Any:
        return odict_iterator(self._owner, dict.__iter__(self._owner), _item)

    def __reversed__(self: Any) -> Any:
        return odict_iterator(self._owner, dict.__reversed__(self._owner), _item)
