"""Records the calls that tests make of the subject's functions, and what comes of them."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import wraps
from itertools import tee
from types import FunctionType, ModuleType
from typing import Any

import replies
import results
import wire
from metering import Spent
from replies import Reply
from suites.cases import Sitting
from suites.verdicts import Overdue

MOST_CALLS = 200
MOST_ITEMS = 20_000
SPECIAL_METHODS = ("__init__", "__call__", "__str__", "__repr__")
SCALARS = (type(None), bool, int, float, str, bytes)


class NotPlainError(Exception):
    pass


@dataclass(eq=False)
class Call:
    owner: str | None
    name: str
    # Like the arguments, they are None if they are not plain.
    making: list[object] | None
    arguments: list[object] | None
    # The objects that were passed, which the call may have changed since.
    passed: tuple[Any, ...] = ()
    outcome: Reply | None = None
    expectation: list[object] | None = None
    is_independent: bool = True

    def key(self) -> str:
        return ascii([self.owner, self.name, self.making, self.arguments])

    def encoded(self) -> list[object]:
        expectation = self.expectation if self.is_independent else None
        return [self.owner, self.name, self.making, self.arguments, self.outcome, expectation]


def copied(value: Any, other: Callable[[object], object] | None = None) -> Any:
    """Give a copy for the wire. `other` reads the parts that are not of the built-in kinds."""
    left = iter(range(MOST_ITEMS))

    def copy(part: Any, depth: int) -> object:
        if next(left, None) is None or depth > results.DEEPEST:
            raise NotPlainError
        if type(part) in SCALARS:
            return part
        if isinstance(part, dict):
            return wire.Entries(copy(half, depth + 1) for pair in dict.items(part) for half in pair)
        if isinstance(part, (set, frozenset)):
            members = (copy(member, depth + 1) for member in part)
            return wire.Members(sorted(members, key=results.place_in_set))
        if isinstance(part, (list, tuple, range)):
            items = [copy(item, depth + 1) for item in part]
            return tuple(items) if isinstance(part, tuple) else items
        if other is None:
            raise NotPlainError
        return other(part)

    return copy(value, 0)


def plain_arguments(function: Any, given: tuple[Any, ...], named: Any, skipped: int) -> Any:
    """Give them in the order of the parameters, or None if a list of plain values cannot."""
    try:
        return copied(list(in_order(function, given, named) if named else given)[skipped:])
    except (NotPlainError, ValueError):
        return None


def in_order(function: Any, given: tuple[Any, ...], named: dict[str, Any]) -> tuple[Any, ...]:
    try:
        bound = inspect.signature(function).bind(*given, **named)
    except TypeError:
        # A stub may not have its parameters yet.
        return *given, *named.values()
    bound.apply_defaults()
    if named.keys() & bound.kwargs.keys():
        raise NotPlainError
    last = max(at for at, name in enumerate(bound.signature.parameters) if name in named)
    return bound.args[: last + 1]


def outcome_of(run: Callable[[], Any], passed: Any, is_own: Callable[[type], bool]) -> Reply:
    """Make a call whose result nothing else needs."""
    try:
        changeable = [one for one in passed if isinstance(one, (list, dict, set, bytearray))]
        before = [wire.encode(results.plain(one, is_own)) for one in changeable]
        result = run()
        reply: Reply = "returned", results.plain(result, is_own)
        if result is None and changeable:
            after = [results.plain(one, is_own) for one in changeable]
            changed = [new for new, old in zip(after, before) if wire.encode(new) != old]
            reply = ("changed", changed[0]) if changed else ("unchanged", after[0])
        wire.encode(reply[1])
        return reply
    except (Spent, Overdue) as error:
        return "limit", "steps" if isinstance(error, Spent) else "time"
    except BaseException as error:
        return replies.of_exception(error)


class Recorder:
    """Stands between the tests and the subject. Verdicts come from a run without it."""

    def __init__(self, sitting: Sitting, is_own: Callable[[type], bool]) -> None:
        self.sitting, self.is_own = sitting, is_own
        self.is_inside = False
        # By the identity of a receiver: itself, its constructor's arguments, and the calls on it.
        self.receivers: dict[int, tuple[object, list[object] | None, list[Call]]] = {}

    def wrap_module(self, module: ModuleType) -> None:
        for name, member in list(vars(module).items()):
            if getattr(member, "__module__", None) != module.__name__:
                continue
            if not isinstance(member, type):
                if isinstance(member, FunctionType) or hasattr(member, "__wrapped__"):
                    setattr(module, name, self.wrapped(member, None, name, "function"))
            elif not issubclass(member, (Enum, BaseException)):
                self.wrap_class(member)

    def wrap_class(self, owner: type) -> None:
        for name, member in list(vars(owner).items()):
            if name.startswith("__") and name not in SPECIAL_METHODS:
                continue
            if isinstance(member, FunctionType):
                setattr(owner, name, self.wrapped(member, owner.__name__, name, "method"))
            elif isinstance(member, (staticmethod, classmethod)):
                inner = self.wrapped(member.__func__, owner.__name__, name, type(member).__name__)
                setattr(owner, name, type(member)(inner))
            elif isinstance(member, property) and member.fget:
                getter = self.wrapped(member.fget, owner.__name__, name, "method")
                setattr(owner, name, member.getter(getter))

    def wrapped(self, function: Any, owner: str | None, name: str, kind: str) -> Any:
        @wraps(function)
        def wrapper(*given: Any, **named: Any) -> Any:
            if self.is_inside:
                return function(*given, **named)
            arguments = plain_arguments(function, given, named, kind in ("method", "classmethod"))
            call = Call(owner, name, None, arguments, (*given, *named.values()))
            if kind == "method" and given:
                self.place(call, given[0])
            self.is_inside = True
            try:
                return self.make(call, lambda: function(*given, **named))
            finally:
                self.is_inside = False

        return wrapper

    def place(self, call: Call, receiver: Any) -> None:
        """Tell how the receiver was made, and whether it is still as it was then."""
        if call.name == "__init__":
            self.receivers[id(receiver)] = receiver, call.arguments, []
            return
        making: list[object] | None = [] if type(receiver).__init__ is object.__init__ else None
        _, call.making, earlier = self.receivers.setdefault(id(receiver), (receiver, making, []))
        call.arguments = None if call.making is None else call.arguments
        call.is_independent = len(earlier) < MOST_CALLS and all(
            one.expectation and one.name != call.name or is_query(one, call) for one in earlier
        )
        earlier.append(call)

    def keep(self, call: Call) -> None:
        calls = self.sitting.result.calls
        if call.arguments is not None and len(calls) < MOST_CALLS and call not in calls:
            calls.append(call)

    def make(self, call: Call, run: Callable[[], Any]) -> Any:
        if call.arguments is None or len(self.sitting.result.calls) >= MOST_CALLS:
            return run()
        self.keep(call)
        ends: list[Any] = []
        call.outcome = outcome_of(lambda: shared(run, ends), call.passed, self.is_own)
        if ends and isinstance(ends[0], BaseException):
            raise ends[0]
        return ends[0] if ends else run()


def is_query(earlier: Call, later: Call) -> bool:
    """Whether both ask one method about different things, and no answer was null."""
    is_answered = earlier.expectation not in (None, ["equal", None])
    return is_answered and earlier.arguments != later.arguments


def shared(run: Callable[[], Any], ends: list[Any]) -> Any:
    """Make a call, and leave what it gives or raises in `ends` for the test."""
    try:
        result = run()
    except BaseException as error:
        ends.append(error)
        raise
    for_test, result = tee(result) if isinstance(result, Iterator) else (result, result)
    ends.append(for_test)
    return result
