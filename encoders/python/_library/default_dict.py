"""`collections.defaultdict`."""

from collections.abc import Callable
from typing import Any


class defaultdict(dict[Any, Any]):
    __module__ = "collections"
    __slots__ = ("_factory",)
    __unmodelled__ = "__reduce__"

    def __new__(cls, /, *args: Any, **kwargs: Any) -> Any:
        made = dict.__new__(cls)
        made._factory = None
        return made

    def __init__(self, default_factory: Any = None, /, *args: Any, **kwargs: Any) -> None:
        if default_factory is not None and not callable(default_factory):
            raise TypeError("first argument must be callable or None")
        self._factory: Callable[[], Any] | None = default_factory
        dict.__init__(self, *args, **kwargs)

    @property
    def default_factory(self) -> Callable[[], Any] | None:
        return self._factory

    @default_factory.setter
    def default_factory(self, factory: Callable[[], Any] | None) -> None:
        self._factory = factory

    def __missing__(self, key: Any, /) -> Any:
        if self._factory is None:
            raise KeyError(key)
        value = self[key] = self._factory()
        return value

    def copy(self) -> "defaultdict":
        return type(self)(self._factory, self)

    def __copy__(self) -> "defaultdict":
        return defaultdict.copy(self)

    def _merged(self, first: Any, second: Any) -> Any:
        merged = type(self)(self._factory, first)
        dict.update(merged, second)
        return merged

    def __or__(self, other: object, /) -> Any:
        return self._merged(self, other) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: object, /) -> Any:
        return self._merged(other, self) if isinstance(other, dict) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._factory!r}, {dict.__repr__(self)})"
