"""The `functools` module."""

from collections.abc import Callable, Iterable
from typing import Any

from _library.caching import _lru_cache_wrapper
from _satsy import native
from _satsy.native import MISSING, refuse
from _satsy.protocol import iterate
from _satsy.records import total_ordering as total_ordering

__unmodelled__ = "partialmethod singledispatch singledispatchmethod"
__absent__ = "Placeholder"

WRAPPER_ASSIGNMENTS = ("__module__", "__name__", "__qualname__", "__doc__", "__annotations__")
WRAPPER_UPDATES = ("__dict__",)

_Function = Callable[..., Any]


def reduce(
    function: Callable[[Any, Any], Any], iterable: Iterable[Any], initial: Any = MISSING, /
) -> Any:
    """Combines the items from the left."""
    try:
        source = iterate(iterable)
    except TypeError:
        raise TypeError("reduce() arg 2 must support iteration")
    total = native.step(source) if initial is MISSING else initial
    if total is MISSING:
        raise TypeError("reduce() of empty iterable with no initial value")
    while (item := native.step(source)) is not MISSING:
        total = function(total, item)
    return total


class partial:
    __slots__ = ("args", "func", "keywords")
    __unmodelled__ = "__class_getitem__ __dict__ __reduce__ __repr__ __setstate__"

    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        if not callable(func):
            raise TypeError("the first argument must be callable")
        if native.has_class(func, partial) and native.has_class(self, partial):
            func, args, keywords = func.func, func.args + args, func.keywords | keywords
        self.func: Any = func
        self.args: tuple[Any, ...] = args
        self.keywords: dict[str, Any] = keywords

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        if keywords or self.keywords:
            return self.func(*self.args, *args, **(self.keywords | keywords))
        return self.func(*self.args, *args)


def cmp_to_key(mycmp: Callable[[Any, Any], Any]) -> Callable[[Any], Any]:
    return _KeyWrapper(mycmp, MISSING)


class _KeyWrapper:
    __slots__ = ("_compare", "obj")
    __unmodelled__ = ""

    def __init__(self, compare: Callable[[Any, Any], Any], obj: Any) -> None:
        self._compare = compare
        self.obj = obj

    def __call__(self, obj: Any) -> "_KeyWrapper":
        return _KeyWrapper(self._compare, obj)

    def _order(self, other: object) -> Any:
        if not isinstance(other, _KeyWrapper):
            raise TypeError("other argument must be K instance")
        return self._compare(self.obj, other.obj)

    def __lt__(self, other: object) -> Any:
        return self._order(other) < 0

    def __le__(self, other: object) -> Any:
        return self._order(other) <= 0

    def __eq__(self, other: object) -> Any:
        return self._order(other) == 0

    def __ne__(self, other: object) -> Any:
        return self._order(other) != 0

    def __ge__(self, other: object) -> Any:
        return self._order(other) >= 0

    def __gt__(self, other: object) -> Any:
        return self._order(other) > 0


def update_wrapper(
    wrapper: Any,
    wrapped: Any,
    assigned: Iterable[str] = WRAPPER_ASSIGNMENTS,
    updated: Iterable[str] = WRAPPER_UPDATES,
) -> Any:
    # Reading any of the other special attributes is refused, so they need not be copied.
    if updated and updated != WRAPPER_UPDATES:
        refuse("a wrapper that updates other attributes")
    for name in assigned:
        if (name == "__name__" or name not in WRAPPER_ASSIGNMENTS) and hasattr(wrapped, name):
            setattr(wrapper, name, getattr(wrapped, name))
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(
    wrapped: Any,
    assigned: Iterable[str] = WRAPPER_ASSIGNMENTS,
    updated: Iterable[str] = WRAPPER_UPDATES,
) -> _Function:
    return partial(update_wrapper, wrapped=wrapped, assigned=assigned, updated=updated)


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize) and isinstance(typed, bool):
        return _lru_cache_wrapper(maxsize, 128, typed)
    if maxsize is not None and not isinstance(maxsize, int):
        raise TypeError("Expected first argument to be an integer, a callable, or None")
    size = None if maxsize is None else max(maxsize, 0)
    return lambda user_function: _lru_cache_wrapper(user_function, size, typed)


def cache(user_function: _Function, /) -> Any:
    return _lru_cache_wrapper(user_function, None, False)


class cached_property:
    __slots__ = ("attrname", "func")

    def __init__(self, func: Callable[[Any], Any]) -> None:
        self.func = func

    def __set_name__(self, owner: type, name: str) -> None:
        self.attrname = name

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        value = self.func(instance)
        object.__setattr__(instance, self.attrname, value)
        return value
