"""Reads what tests expect, by running them with calls that give placeholders.

Assertions then only take notes. So it makes no difference whether the subject works.
"""

from __future__ import annotations

import builtins
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import SimpleNamespace
from typing import Any

import results
from suites.assertions import Checks
from suites.matchers import Approx
from suites.recording import Call, NotPlainError, Recorder, copied

real_sorted = sorted


class Opaque:
    """Something that was computed from a result, and so says nothing of it."""

    def absorb(self, *_: Any, **__: Any) -> Any:
        return Opaque()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Opaque()

    def __iter__(self) -> Iterator[Any]:
        yield Opaque()

    def __len__(self) -> int:
        return 1

    def __bool__(self) -> bool:
        """A test that walks a result, as in `while node: node = node.next`, must come to an end."""
        return isinstance(self, Pending)

    __call__ = __getitem__ = __setitem__ = __next__ = __neg__ = __abs__ = absorb
    __add__ = __radd__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __mod__ = absorb
    __lt__ = __le__ = __gt__ = __ge__ = absorb


class Pending(Opaque):
    """The result of a call, of which an equal value would be an expectation of this kind."""

    def __init__(self, call: Call, kind: str = "equal") -> None:
        self._call, self._kind = call, kind

    def __iter__(self) -> Iterator[Any]:
        yield Items(self)

    def __round__(self, _digits: int = 0) -> Pending:
        return Pending(self._call, "near")

    def __sub__(self, other: object) -> Distance:
        return Distance(self, other)

    __rsub__ = __sub__

    def sort(self, **_: Any) -> None:
        self._kind = "unordered"


class Member(Pending):
    """An attribute that a stub's class lacks. It may turn out to be a method."""

    def __init__(self, call: Call, method: Callable[..., Any]) -> None:
        super().__init__(call)
        self._method = method

    def __call__(self, *given: Any, **named: Any) -> Any:
        return self._method(*given, **named)


class Items(Opaque):
    """All the items of a result, in whatever container a test has put them."""

    def __init__(self, whole: Pending) -> None:
        self._whole = whole


class Distance(Opaque):
    def __init__(self, result: Pending, other: object) -> None:
        self._ends = result, other

    def __abs__(self) -> Distance:
        return self


class Text(str):
    """A result that must be a string, or the message of an exception."""

    call: Call
    is_message = False

    def __str__(self) -> str:
        return self


def text_of(call: Call, is_message: bool) -> Text:
    text = Text()
    text.call, text.is_message = call, is_message
    return text


def as_pending(value: Any) -> Pending | None:
    if isinstance(value, Text) and not value.is_message:
        return Pending(value.call)
    if type(value) in (list, tuple, set, frozenset, Counter) and len(value) == 1:
        if isinstance(only := next(iter(value)), Items):
            is_ordered = isinstance(value, (list, tuple))
            return only._whole if is_ordered else Pending(only._whole._call, "unordered")
    return value if isinstance(value, Pending) else None


def sorted_or_pending(items: Any, **options: Any) -> Any:
    pending = as_pending(items)
    return real_sorted(items, **options) if pending is None else Pending(pending._call, "unordered")


def spelt(value: object) -> object:
    """Read an expected date or fraction as the result of a call would be."""
    names = {kind.__name__ for kind in type(value).__mro__}
    if not names & {"Enum", *results.DATED, *results.SPELT}:
        raise NotPlainError
    return results.plain(value, lambda _: False)


class Reader(Recorder, Checks):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.made: list[Call] = []
        vars(builtins).update(self.names(), sorted=sorted_or_pending)

    def wrap_class(self, owner: Any) -> None:
        """A stub's constructor sets no attributes, and tests that read some must go on."""
        super().wrap_class(owner)
        if not hasattr(owner, "__getattr__"):
            owner.__getattr__ = lambda receiver, name: self.missing(receiver, name)

    def missing(self, receiver: object, name: str) -> Member:
        if self.is_inside or name.startswith("_"):
            raise AttributeError(name)
        call = Call(type(receiver).__name__, name, None, [])
        self.place(call, receiver)
        # Looking at an attribute changes nothing.
        self.receivers[id(receiver)][2].remove(call)
        return Member(
            call, partial(self.wrapped(Opaque.absorb, call.owner, name, "method"), receiver)
        )

    def make(self, call: Call, run: Callable[[], Any]) -> Any:
        self.made.append(call)
        self.keep(call)
        if call.name == "__init__":
            with suppress(Exception):
                run()
            return None
        return text_of(call, False) if call.name in ("__str__", "__repr__") else Pending(call)

    def note(self, call: Call, kind: str, value: Any) -> None:
        with suppress(NotPlainError):
            if call.expectation is None or call.expectation[0] == "truth":
                call.expectation = [kind, copied(value, spelt)]
                self.keep(call)

    def equal(self, left: Any, right: Any, kind: str = "equal") -> None:
        for actual, expected in (left, right), (right, left):
            if isinstance(expected, Approx):
                return self.equal(actual, expected.expected, "near")
            if (pending := as_pending(actual)) is not None:
                is_counted = isinstance(actual, Counter) and isinstance(expected, Counter)
                expected = list(expected.elements()) if is_counted else expected
                return self.note(
                    pending._call, kind if kind != "equal" else pending._kind, expected
                )
            if isinstance(actual, Text) and actual.call.expectation and type(expected) is str:
                thrown: Any = actual.call.expectation[1]
                thrown[1] = expected
                return None
            if self.made and is_changed_by(self.made[-1], actual):
                return self.note(self.made[-1], kind, expected)
        if kind != "unordered" and all(type(side) in (list, tuple) for side in (left, right)):
            for pair in zip(left, right) if len(left) == len(right) else ():
                self.equal(*pair, kind)
        return None

    def compare(self, kind: str, is_reversed: bool, left: Any, right: Any) -> bool:
        if kind in ("Eq", "Is"):
            self.equal(left, right)
        elif kind in ("Lt", "LtE") and isinstance(left, Distance):
            self.equal(*left._ends, "near")
        return True

    def truth(self, wanted: bool, value: Any) -> bool:
        if isinstance(value, Pending):
            self.note(value._call, "truth", wanted)
        return True

    def near(self, is_close: Any, left: Any, right: Any, *rest: Any, **options: Any) -> bool:
        self.equal(left, right, "near")
        return True

    @contextmanager
    def raising(self, kinds: Any) -> Iterator[Any]:
        """Give what both frameworks give for an exception that was caught."""
        kind: Any = kinds if isinstance(kinds, type) else Exception
        error = kind.__new__(kind)
        start = len(self.made)
        with suppress(Exception):
            yield SimpleNamespace(value=error, exception=error, type=kind, match=bool)
        calls = self.made[start:]
        # With several calls, there is no telling which one should throw.
        if calls and all(call.name == "__init__" for call in calls[:-1]):
            self.note(calls[-1], "threw", [kind.__name__ if kind is kinds else None, None])
            error.args = (text_of(calls[-1], True),) if calls[-1].expectation else ()


def is_changed_by(call: Call, value: object) -> bool:
    """Whether a test looks at an argument in place of the result."""
    is_passed = any(value is argument for argument in call.passed)
    return is_passed and call.expectation is None and isinstance(value, (list, dict, set))
