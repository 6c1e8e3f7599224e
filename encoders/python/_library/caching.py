"""The functions that `functools.lru_cache` makes."""

from collections.abc import Callable
from types import MethodType
from typing import Any, NamedTuple

from _satsy import native
from _satsy.native import MISSING


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


class _lru_cache_wrapper:
    __module__ = "functools"
    __slots__ = ("__wrapped__", "_hits", "_is_typed", "_misses", "_results", "_size")

    def __init__(self, function: Callable[..., Any], size: int | None, is_typed: bool) -> None:
        if not callable(function):
            raise TypeError("the first argument must be callable")
        self.__wrapped__ = function
        self._size = size
        self._is_typed = is_typed
        self.cache_clear()

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if self._size == 0:
            self._misses += 1
            return self.__wrapped__(*args, **kwargs)
        key = self._key(args, kwargs)
        result = self._results.get(key, MISSING)
        if result is MISSING:
            self._misses += 1
            result = self.__wrapped__(*args, **kwargs)
            self._remember(key, result)
        else:
            self._hits += 1
            self._refresh(key)
        return result

    def _key(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """A lone int or str is its own key, so that `f(1)` and `f(1.0)` are kept apart."""
        if self._is_typed:
            types = [type(value) for value in (*args, *kwargs.values())]
            return (*args, _lru_cache_wrapper, *kwargs.items(), *types)
        if kwargs:
            return (*args, _lru_cache_wrapper, *kwargs.items())
        if len(args) == 1 and (native.has_class(args[0], int) or native.has_class(args[0], str)):
            return args[0]
        return args

    def _remember(self, key: Any, result: Any) -> None:
        if self._size is None:
            self._results[key] = result
        elif key not in self._results:
            if len(self._results) == self._size:
                del self._results[next(iter(self._results))]
            self._results[key] = result

    def _refresh(self, key: Any) -> None:
        if self._size is not None:
            self._results[key] = self._results.pop(key)

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        return self if instance is None else MethodType(self, instance)

    @property
    def __name__(self) -> str:
        return self.__wrapped__.__name__

    def __copy__(self) -> "_lru_cache_wrapper":
        return self

    def __deepcopy__(self, memo: Any, /) -> "_lru_cache_wrapper":
        return self

    def cache_clear(self) -> None:
        self._results: dict[Any, Any] = {}
        self._hits = self._misses = 0

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self._hits, self._misses, self._size, len(self._results))

    def cache_parameters(self) -> dict[str, Any]:
        return {"maxsize": self._size, "typed": self._is_typed}
