"""The `contextlib` module."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from _satsy import native
from _satsy.native import MISSING, refuse


class suppress:
    __slots__ = ("_classes",)

    def __init__(self, *exceptions: type[BaseException]) -> None:
        self._classes = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, exctype: Any, excinst: Any, exctb: Any) -> bool:
        return exctype is not None and issubclass(exctype, self._classes)


class nullcontext:
    __slots__ = ("enter_result",)

    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, *excinfo: Any) -> None:
        pass


class closing:
    __slots__ = ("thing",)

    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __enter__(self) -> Any:
        return self.thing

    def __exit__(self, *exc_info: Any) -> None:
        self.thing.close()


def contextmanager(func: Callable[..., Any]) -> Any:
    return wraps(func)(lambda *args, **kwds: _GeneratorContextManager(func(*args, **kwds)))


class _GeneratorContextManager:
    __slots__ = ("gen",)
    __unmodelled__ = "__call__ __dict__ args func kwds"

    def __init__(self, gen: Any) -> None:
        self.gen = gen

    def __enter__(self) -> Any:
        value = native.step(self.gen)
        if value is MISSING:
            refuse("a context manager whose generator does not yield")
        return value

    def __exit__(self, typ: Any, value: Any, traceback: Any) -> bool:
        if isinstance(value, StopIteration):
            refuse("a StopIteration through a context manager")
        try:
            if typ is None:
                next(self.gen)
            else:
                self.gen.throw(value)
        except StopIteration:
            return typ is not None
        refuse("a context manager whose generator yields twice")
