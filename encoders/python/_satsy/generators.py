"""Generators, and how `yield from` passes things on."""

from typing import Any

from _satsy import native
from _satsy.native import MISSING
from _satsy.raising import prepared


class Thrown:
    """Sent to a frame, it makes the pending `yield` raise."""

    __slots__ = ("_exception",)

    def __init__(self, exception: BaseException) -> None:
        self._exception = exception


class generator:
    """The lowering makes these, with `False` and `None` in the last two fields."""

    __slots__ = ("_frame", "_has_started", "_result")
    __unmodelled__ = "gi_code gi_frame gi_running gi_suspended gi_yieldfrom __name__ __new__"

    _frame: object
    _has_started: bool
    _result: Any

    def _step(self, sent: Any = None) -> Any:
        if self._frame is MISSING:
            self._result = None
            return MISSING
        self._has_started = True
        try:
            value = native.resume(self._frame, sent)
        except StopIteration:
            raise RuntimeError("generator raised StopIteration")
        if native.is_finished(self._frame):
            self._result = value
            return MISSING
        return value

    def _yielded(self, value: Any) -> Any:
        if value is MISSING:
            raise StopIteration() if self._result is None else StopIteration(self._result)
        return value

    def _throw(self, exception: BaseException) -> Any:
        if not self._has_started:
            self._frame = MISSING
        if self._frame is MISSING or native.is_finished(self._frame):
            raise exception
        return self._step(Thrown(exception))

    def _send(self, value: Any) -> Any:
        if value is not None and not self._has_started and self._frame is not MISSING:
            raise TypeError("can't send non-None value to a just-started generator")
        return self._step(value)

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        return self._yielded(self._step())

    def send(self, value: Any, /) -> Any:
        return self._yielded(self._send(value))

    def throw(self, exception: Any, /, *details: Any) -> Any:
        if details:
            native.refuse("generator.throw with several arguments")
        return self._yielded(self._throw(prepared(exception, MISSING)))

    def close(self) -> None:
        try:
            value = self._throw(GeneratorExit())
        except GeneratorExit:
            return
        if value is not MISSING:
            raise RuntimeError("generator ignored GeneratorExit")


def delegate(source: Any, sent: Any) -> Any:
    """Give the next item of a `yield from`, or `MISSING`."""
    if native.has_class(source, generator) and not native.has_class(sent, Thrown):
        return source._send(sent)
    if sent is None:
        return native.step(source) if native.has_special(source, "_step") else _next(source)
    if native.has_class(sent, Thrown):
        return _pass_on(source, sent._exception)
    if hasattr(source, "send"):
        native.refuse("a value that is sent through `yield from` to an object")
    raise AttributeError


def _next(source: Any) -> Any:
    try:
        return native.special(source, "__next__")
    except StopIteration as stop:
        if stop.args:
            native.refuse("the result of a `yield from` an object")
        return MISSING


def _pass_on(source: Any, exception: BaseException) -> Any:
    if isinstance(exception, GeneratorExit):
        if hasattr(source, "close"):
            source.close()
    elif native.has_class(source, generator):
        return source._throw(exception)
    elif hasattr(source, "throw"):
        native.refuse("an exception that is thrown through `yield from` to an object")
    raise exception


def result_of(source: Any) -> Any:
    return source._result if native.has_class(source, generator) else None
