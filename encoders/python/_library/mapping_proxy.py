"""A view of a mapping through which it cannot be changed."""

from typing import Any

from _satsy import native


class mappingproxy:
    __module__ = "builtins"
    __slots__ = ("_viewed",)
    __unmodelled__ = "__ge__ __gt__ __ior__ __le__ __lt__ __reduce__"
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, mapping: Any) -> None:
        if isinstance(mapping, (list, tuple)) or not native.has_special(mapping, "__getitem__"):
            raise TypeError
        self._viewed = mapping

    def __getitem__(self, key: Any, /) -> Any:
        return self._viewed[key]

    def __contains__(self, key: Any, /) -> bool:
        return key in self._viewed

    def __len__(self) -> int:
        return len(self._viewed)

    def __iter__(self) -> Any:
        return iter(self._viewed)

    def __reversed__(self) -> Any:
        return self._viewed.__reversed__()

    def __eq__(self, other: Any, /) -> Any:
        return self._viewed == other

    def __or__(self, other: Any, /) -> Any:
        return self._viewed | other

    def __ror__(self, other: Any, /) -> Any:
        return other | self._viewed

    def __repr__(self) -> str:
        return f"mappingproxy({self._viewed!r})"

    def __str__(self) -> str:
        return str(self._viewed)

    def get(self, key: Any, default: Any = None, /) -> Any:
        return self._viewed.get(key, default)

    def keys(self) -> Any:
        return self._viewed.keys()

    def values(self) -> Any:
        return self._viewed.values()

    def items(self) -> Any:
        return self._viewed.items()

    def copy(self) -> Any:
        return self._viewed.copy()
