"""The views of a `dict`, and their iterators."""

from typing import Any

from _builtins import dicts
from _builtins.hashing import table_hash
from _builtins.orders import in_any_order
from _builtins.set_algebra import add_each_if
from _builtins.sets import frozenset, set
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import Iterator, matches


class _EntryIterator(Iterator):
    __slots__ = ("_owner", "_keys", "_values", "_at", "_direction", "_size", "_changes")
    __unmodelled__ = "__length_hint__ __reduce__"

    def __init__(self, owner: "dicts.dict", direction: int) -> None:
        self._owner: dicts.dict | None = owner
        self._keys = owner._keys
        self._values = owner._values
        self._at = -1 if direction > 0 else native.count(self._keys)
        self._direction = direction
        self._size = owner._size
        self._changes = owner._changes

    def _advance(self) -> bool:
        owner = self._owner
        if owner is None:
            return False
        if owner._changes != self._changes:
            self._object_to_change(owner)
        at = self._at + self._direction
        while 0 <= at < native.count(self._keys):
            if native.item(self._keys, at) is not MISSING:
                self._at = at
                return True
            at += self._direction
        self._owner = None
        return False

    def _object_to_change(self, owner: "dicts.dict") -> None:
        if owner._size == self._size:
            # What CPython does next depends on how much room its table had left.
            native.refuse("a dict whose keys are replaced during iteration")
        self._size = -1
        raise RuntimeError("dictionary changed size during iteration")


class dict_keyiterator(_EntryIterator):
    __slots__ = ()
    __unmodelled__ = ""

    def _step(self) -> Any:
        return native.item(self._keys, self._at) if self._advance() else MISSING


class dict_valueiterator(_EntryIterator):
    __slots__ = ()
    __unmodelled__ = ""

    def _step(self) -> Any:
        return native.item(self._values, self._at) if self._advance() else MISSING


class dict_itemiterator(_EntryIterator):
    __slots__ = ()
    __unmodelled__ = ""

    def _step(self) -> Any:
        if not self._advance():
            return MISSING
        return native.item(self._keys, self._at), native.item(self._values, self._at)


class dict_reversekeyiterator(dict_keyiterator):
    __slots__ = ()
    __unmodelled__ = ""


class dict_reversevalueiterator(dict_valueiterator):
    __slots__ = ()
    __unmodelled__ = ""


class dict_reverseitemiterator(dict_itemiterator):
    __slots__ = ()
    __unmodelled__ = ""


class _View:
    __slots__ = ("_owner",)
    __unmodelled__ = "mapping"

    def __init__(self, owner: "dicts.dict") -> None:
        self._owner = owner

    def __len__(self) -> int:
        return self._owner._size

    def __repr__(self: Any) -> str:
        return f"{type(self).__name__}({list(self)!r})"


class dict_values(_View):
    __slots__ = ()
    __unmodelled__ = ""

    def __iter__(self) -> Any:
        return dict_valueiterator(self._owner, 1)

    def __reversed__(self) -> Any:
        return dict_reversevalueiterator(self._owner, -1)


class _SetView(_View):
    """Builds each result in the order in which CPython does, since that orders the set."""

    __slots__ = ()
    __unmodelled__ = ""
    __hash__ = None  # type: ignore[assignment]

    def __eq__(self, other: Any, /) -> Any:
        if not _is_set_like(other):
            return NotImplemented
        return len(self) == len(other) and _is_within(self, other)

    def __le__(self, other: Any, /) -> Any:
        if not _is_set_like(other):
            return NotImplemented
        return len(self) <= len(other) and _is_within(self, other)

    def __lt__(self, other: Any, /) -> Any:
        if not _is_set_like(other):
            return NotImplemented
        return len(self) < len(other) and _is_within(self, other)

    def __ge__(self, other: Any, /) -> Any:
        if not _is_set_like(other):
            return NotImplemented
        return len(self) >= len(other) and _is_within(other, self)

    def __gt__(self, other: Any, /) -> Any:
        if not _is_set_like(other):
            return NotImplemented
        return len(self) > len(other) and _is_within(other, self)

    def __and__(self: Any, other: Any, /) -> Any:
        if native.has_class(other, set) and len(self) <= len(other):
            return other.intersection(self)
        if isinstance(other, _SetView) and len(other) > len(self):
            self, other = other, self
        return add_each_if(set(), other, self.__contains__)

    def __rand__(self, other: Any, /) -> Any:
        return self.__and__(other)

    def __or__(self, other: Any, /) -> Any:
        return _combine(self, set.update, other)

    def __ror__(self, other: Any, /) -> Any:
        return _combine(other, set.update, self)

    def __sub__(self, other: Any, /) -> Any:
        return _combine(self, set.difference_update, other)

    def __rsub__(self, other: Any, /) -> Any:
        return _combine(other, set.difference_update, self)

    def __xor__(self, other: Any, /) -> Any:
        if isinstance(self, dict_items) and isinstance(other, dict_items):
            unshared = [item for item in other if item not in self]
            return set(unshared + [item for item in self if item not in other])
        return _combine(self, set.symmetric_difference_update, other)

    def __rxor__(self, other: Any, /) -> Any:
        return _combine(other, set.symmetric_difference_update, self)

    def isdisjoint(self: Any, other: Any, /) -> bool:
        if _is_set_like(other) and len(other) > len(self):
            self, other = other, self
        return not any(item in self for item in in_any_order(other))


class dict_keys(_SetView):
    __slots__ = ()
    __unmodelled__ = ""

    def __iter__(self) -> Any:
        return dict_keyiterator(self._owner, 1)

    def __reversed__(self) -> Any:
        return dict_reversekeyiterator(self._owner, -1)

    def __contains__(self, key: object, /) -> bool:
        return self._owner._find(key, table_hash(key)) >= 0


class dict_items(_SetView):
    __slots__ = ()
    __unmodelled__ = ""

    def __iter__(self) -> Any:
        return dict_itemiterator(self._owner, 1)

    def __reversed__(self) -> Any:
        return dict_reverseitemiterator(self._owner, -1)

    def __contains__(self, item: object, /) -> bool:
        if not isinstance(item, tuple) or native.count(item) != 2:
            return False
        key = native.item(item, 0)
        at = self._owner._find(key, table_hash(key))
        return at >= 0 and matches(self._owner._values[at], native.item(item, 1))


def _is_set_like(value: object) -> bool:
    return isinstance(value, (set, frozenset, _SetView))


def _is_within(part: Any, whole: Any) -> bool:
    return all(item in whole for item in in_any_order(part))


def _combine(left: Any, change: Any, right: object) -> set:
    is_plain = isinstance(left, dict_keys) and native.has_class(left._owner, dicts.dict)
    result = set(left._owner if is_plain else left)
    change(result, right)
    return result
