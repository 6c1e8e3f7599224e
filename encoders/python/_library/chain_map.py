"""`collections.ChainMap`."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from _library.abstract_mappings import MutableMapping


class ChainMap(MutableMapping):
    __module__ = "collections"
    __slots__ = ("maps",)
    __unmodelled__ = "__dict__"

    def __init__(self, *maps: Any) -> None:
        self.maps = [*maps] if maps else [{}]

    @classmethod
    def fromkeys(cls, iterable: Iterable[Any], *args: Any) -> "ChainMap":
        return cls(dict.fromkeys(iterable, *args))

    def __missing__(self, key: Any) -> Any:
        raise KeyError(key)

    def __getitem__(self, key: Any) -> Any:
        for layer in self.maps:
            try:
                return layer[key]
            except KeyError:
                continue
        return self.__missing__(key)

    def __contains__(self, key: Any) -> bool:
        return any(key in layer for layer in self.maps)

    def get(self, key: Any, default: Any = None) -> Any:
        if key not in self:
            return default
        return self[key]

    def _all_keys(self) -> dict[Any, None]:
        return {key: None for layer in self.maps[::-1] for key in layer}

    def __iter__(self) -> Iterator[Any]:
        return iter(self._all_keys())

    def __len__(self) -> int:
        return len(self._all_keys())

    def __bool__(self) -> bool:
        return any(self.maps)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({repr(self.maps)[1:-1]})"

    @property
    def parents(self) -> "ChainMap":
        return type(self)(*self.maps[1:])

    def new_child(self, m: Any = None, **kwargs: Any) -> "ChainMap":
        if m is not None and kwargs:
            m.update(kwargs)
        return type(self)(kwargs if m is None else m, *self.maps)

    def copy(self) -> "ChainMap":
        first, *rest = self.maps
        return type(self)(first.copy(), *rest)

    def __copy__(self) -> "ChainMap":
        return ChainMap.copy(self)

    # Only the first mapping is ever changed.

    def __setitem__(self, key: Any, value: Any) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: Any) -> None:
        _in_first(lambda: self.maps[0].__delitem__(key))

    def pop(self, key: Any, *args: Any) -> Any:
        return _in_first(lambda: self.maps[0].pop(key, *args))

    def popitem(self) -> Any:
        return _in_first(lambda: self.maps[0].popitem())

    def clear(self) -> None:
        self.maps[0].clear()

    def __ior__(self, other: Any) -> "ChainMap":
        self.maps[0].update(other)
        return self

    def __or__(self, other: Any) -> Any:
        return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        if not isinstance(other, Mapping):
            return NotImplemented
        merged = dict(other)
        for layer in self.maps[::-1]:
            merged.update(layer)
        return type(self)(merged)


def _in_first(change: Any) -> Any:
    try:
        return change()
    except KeyError:
        raise KeyError
