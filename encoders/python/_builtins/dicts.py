"""`dict`.

Entries lie in the order of insertion, and those of one bucket are chained. A removed entry keeps
its place, without a key, until the buckets are rebuilt.
"""

from collections.abc import Iterable
from typing import Any

from _builtins import dict_views as views
from _builtins.hashing import UNKNOWN, table_hash
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import items_of, iterate, matches

_FEWEST_BUCKETS = 7


class dict:
    """A dictionary of these pairs."""

    __slots__ = ("_keys", "_values", "_hashes", "_links", "_buckets", "_size", "_changes", "_vague")
    __unmodelled__ = "__class_getitem__ __sizeof__"
    __hash__ = None  # type: ignore[assignment]

    _keys: list[Any]
    _values: list[Any]
    _hashes: list[int]
    _links: list[int | None]
    _buckets: list[int | None]
    _size: int
    _changes: int
    _vague: bool
    """Whether some key is unknown, so that every lookup has to compare."""

    def __new__(cls, /, *arguments: object, **keywords: object) -> Any:
        return empty(cls)

    def __init__(self, source: Any = MISSING, /, **named: Any) -> None:
        self._absorb(source)
        self._absorb(named)

    def _reset(self, buckets: int) -> None:
        self._keys = []
        self._values = []
        self._hashes = []
        self._links = []
        self._buckets = []
        native.resize(self._buckets, buckets)
        self._size = 0
        self._vague = False

    def _find(self, key: object, code: int) -> int:
        """The place of the entry, or -1."""
        if code == UNKNOWN or self._vague:
            return self._search(key, code)
        at: int = native.item(self._buckets, code % native.count(self._buckets))
        while at is not None:
            if native.item(self._hashes, at) == code and matches(native.item(self._keys, at), key):
                return at
            at = native.item(self._links, at)
        return -1

    def _search(self, key: object, code: int) -> int:
        for at, held in enumerate(self._keys):
            held_code = self._hashes[at]
            may_match = code == UNKNOWN or held_code == UNKNOWN or held_code == code
            if may_match and held is not MISSING and matches(held, key):
                return at
        return -1

    def _append(self, key: object, code: int, value: object) -> None:
        if native.count(self._keys) >= native.count(self._buckets):
            self._rebuild()
        bucket = code % native.count(self._buckets)
        native.push(self._links, native.item(self._buckets, bucket))
        native.set_item(self._buckets, bucket, native.count(self._keys))
        native.push(self._keys, key)
        native.push(self._values, value)
        native.push(self._hashes, code)
        self._size += 1
        self._changes += 1
        if code == UNKNOWN:
            self._vague = True

    def _rebuild(self) -> None:
        keys, hashes, values = self._keys, self._hashes, self._values
        self._reset(4 * self._size + _FEWEST_BUCKETS)
        for at in range(native.count(keys)):
            key = native.item(keys, at)
            if key is not MISSING:
                self._append(key, native.item(hashes, at), native.item(values, at))

    def _store(self, key: object, code: int, value: object) -> None:
        at = self._find(key, code)
        if at < 0:
            self._append(key, code, value)
        else:
            native.set_item(self._values, at, value)

    def _remove(self, at: int) -> Any:
        chain, link = self._buckets, self._hashes[at] % native.count(self._buckets)
        while native.item(chain, link) != at:
            chain, link = self._links, native.item(chain, link)
        native.set_item(chain, link, native.item(self._links, at))
        native.set_item(self._keys, at, MISSING)
        self._size -= 1
        self._changes += 1
        return native.item(self._values, at)

    def _places(self) -> list[int]:
        keys = self._keys
        return [at for at in range(native.count(keys)) if native.item(keys, at) is not MISSING]

    def _absorb(self, source: Any) -> None:
        if isinstance(source, dict) and native.inherits(source, "__iter__", dict):
            if source._size > 0:
                for at in source._places():
                    self._store(source._keys[at], source._hashes[at], source._values[at])
        elif source is not MISSING:
            self._absorb_foreign(source)

    def _absorb_foreign(self, source: Any) -> None:
        if hasattr(source, "keys"):
            for key in items_of(source.keys()):
                value = source[key]
                self._store(key, table_hash(key), value)
            return
        for entry in source:
            pair = _as_pair(entry)
            self._store(pair[0], table_hash(pair[0]), pair[1])

    def __len__(self) -> int:
        return self._size

    def __contains__(self, key: object, /) -> bool:
        return self._find(key, table_hash(key)) >= 0

    def __getitem__(self, key: object, /) -> Any:
        at = self._find(key, table_hash(key))
        if at >= 0:
            return native.item(self._values, at)
        value = native.special(self, "__missing__", key)
        if value is MISSING:
            raise KeyError(key)
        return value

    def __setitem__(self, key: object, value: object, /) -> None:
        self._store(key, table_hash(key), value)

    def __delitem__(self, key: object, /) -> None:
        at = self._find(key, table_hash(key))
        if at < 0:
            raise KeyError(key)
        self._remove(at)

    def __iter__(self) -> Any:
        return views.dict_keyiterator(self, 1)

    def __reversed__(self) -> Any:
        return views.dict_reversekeyiterator(self, -1)

    def __eq__(self, other: object, /) -> Any:
        return self._equals(other) if isinstance(other, dict) else NotImplemented

    def __ne__(self, other: object, /) -> Any:
        return not self._equals(other) if isinstance(other, dict) else NotImplemented

    def _equals(self, other: "dict") -> bool:
        if self._size != other._size:
            return False
        for at in self._places():
            found = other._find(self._keys[at], self._hashes[at])
            if found < 0 or not matches(self._values[at], other._values[found]):
                return False
        return True

    def __or__(self, other: object, /) -> Any:
        return _merged(self, other) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: object, /) -> Any:
        return _merged(other, self) if isinstance(other, dict) else NotImplemented

    def __ior__(self, other: object, /) -> Any:
        self._absorb(other)
        return self

    def __repr__(self) -> str:
        entries = [f"{self._keys[at]!r}: {self._values[at]!r}" for at in self._places()]
        return "{" + ", ".join(entries) + "}"

    def keys(self) -> Any:
        """The keys, in the order of their insertion."""
        return views.dict_keys(self)

    def values(self) -> Any:
        """The values, in the order of their keys."""
        return views.dict_values(self)

    def items(self) -> Any:
        """The pairs of a key and its value."""
        return views.dict_items(self)

    def get(self, key: Any, default: Any = None, /) -> Any:
        """The value for the key, or the default if there is none."""
        at = self._find(key, table_hash(key))
        return default if at < 0 else native.item(self._values, at)

    def setdefault(self, key: object, default: object = None, /) -> Any:
        code = table_hash(key)
        at = self._find(key, code)
        if at >= 0:
            return native.item(self._values, at)
        self._append(key, code, default)
        return default

    def pop(self, key: object, default: object = MISSING, /) -> Any:
        # An empty dict does not hash the key, so an unhashable one passes.
        at = self._find(key, table_hash(key)) if self._size > 0 else -1
        if at >= 0:
            return self._remove(at)
        if default is MISSING:
            raise KeyError(key)
        return default

    def popitem(self) -> tuple[Any, Any]:
        if self._size == 0:
            raise KeyError("popitem(): dictionary is empty")
        at = native.count(self._keys) - 1
        while native.item(self._keys, at) is MISSING:
            at -= 1
        entry = native.item(self._keys, at), self._remove(at)
        for column in self._keys, self._values, self._hashes, self._links:
            native.resize(column, at)
        return entry

    def update(self, source: Any = MISSING, /, **named: Any) -> None:
        self._absorb(source)
        self._absorb(named)

    def clear(self) -> None:
        self._reset(_FEWEST_BUCKETS)
        self._changes += 1

    def copy(self) -> Any:
        return _merged(self, MISSING)

    @classmethod
    def fromkeys(cls, keys: Iterable[Any], value: object = None, /) -> Any:
        made = cls()
        for key in keys:
            made[key] = value
        return made


def empty(cls: type[dict]) -> dict:
    made = native.allocate(cls)
    made._reset(_FEWEST_BUCKETS)
    made._changes = 0
    return made


def _merged(first: object, second: object) -> dict:
    merged = empty(dict)
    merged._absorb(first)
    merged._absorb(second)
    return merged


def _as_pair(entry: Any) -> Any:
    if not (native.has_class(entry, tuple) or native.has_class(entry, list)):
        try:
            entry = items_of(iterate(entry))
        except TypeError:
            raise TypeError
    if native.count(entry) != 2:
        raise ValueError
    return entry
