"""The module that tests get when they import pytest."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn
from unittest import SkipTest

import replies
from suites.matchers import Approx, Raises, warns
from suites.verdicts import SKIPPING, Failed

# Tests name these only in annotations.
TYPES = "CaptureFixture Config ExceptionInfo FixtureRequest Item LogCaptureFixture Metafunc Parser"
LACKING = "Pytester RaisesExc RaisesGroup exit freeze_includes set_trace version_tuple __version__"


@dataclass(frozen=True)
class Mark:
    name: str
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = field(default_factory=dict)

    def __call__(self, *given: Any, **named: Any) -> Any:
        if len(given) == 1 and not named and is_markable(given[0]):
            given[0].pytestmark = [*as_marks(vars(given[0]).get("pytestmark", [])), self]
            return given[0]
        return Mark(self.name, self.args + given, {**self.kwargs, **named})


def is_markable(target: object) -> bool:
    return callable(target) and getattr(target, "__name__", "<lambda>") != "<lambda>"


def as_marks(marks: Any) -> list[Mark]:
    return [marks] if isinstance(marks, Mark) else list(marks)


class Marks:
    def __getattr__(self, name: str) -> Mark:
        return Mark(name)


class Row:
    """What `pytest.param` gives."""

    def __init__(self, *values: Any, marks: Any = (), id: str | None = None) -> None:
        self.values, self.marks, self.id = values, as_marks(marks), id


@dataclass(eq=False)
class Fixture:
    function: Any
    scope: Any = "function"
    params: Any = None
    autouse: bool = False
    ids: Any = None
    name: str | None = None


def fixture(function: Any = None, **options: Any) -> Any:
    if options.get("params") is not None:
        options["params"] = list(options["params"])
    return Fixture(function, **options) if function else lambda later: Fixture(later, **options)


def skip(reason: str = "", **_: Any) -> NoReturn:
    replies.lack(SKIPPING)
    raise SkipTest(reason)


def fail(reason: str = "", *_: Any, **__: Any) -> NoReturn:
    raise Failed(reason)


def import_or_skip(name: str, *_: Any, **__: Any) -> ModuleType:
    try:
        return import_module(name)
    except ImportError:
        raise replies.lack(f"the module {name}, which does not import") from None


def callable_too(context: Callable[..., Any]) -> Callable[..., Any]:
    """Let a context also be given the function to call in it."""

    def either(expected_exception: Any = Warning, *given: Any, **named: Any) -> Any:
        if not given:
            return context(expected_exception, **named)
        with context(expected_exception) as caught:
            given[0](*given[1:], **named)
        return caught

    return either


def missing(name: str) -> NoReturn:
    if name in LACKING.split():
        raise replies.lack(f"pytest.{name}")
    raise AttributeError(f"module 'pytest' has no attribute {name!r}")


vars(skip)["Exception"], vars(fail)["Exception"] = SkipTest, Failed

MEMBERS = {
    **dict.fromkeys([*TYPES.split(), "TempPathFactory"], list),
    "__getattr__": missing,
    "approx": Approx,
    "deprecated_call": lambda **named: warns((DeprecationWarning, FutureWarning), **named),
    "fail": fail,
    "fixture": fixture,
    "hookimpl": lambda hook=None, **_: hook or (lambda later: later),
    "importorskip": import_or_skip,
    "main": lambda *_: 0,
    "param": Row,
    "raises": callable_too(Raises),
    "register_assert_rewrite": lambda *_: None,
    "skip": skip,
    "warns": callable_too(warns),
    "xfail": skip,
}


def new_module(**members: Any) -> ModuleType:
    """Projects keep settings on it, so each text gets its own."""
    module = ModuleType("pytest")
    vars(module).update(MEMBERS, mark=Marks(), **members)
    return module


class Config:
    """Both the parser and the configuration of a run without options."""

    def __init__(self) -> None:
        self.option = SimpleNamespace()

    def addoption(self, *flags: str, **settings: Any) -> None:
        usual = {"store_true": False, "store_false": True}.get(settings.get("action", ""))
        for name in [*map(option_name, flags), settings.get("dest", "")]:
            setattr(self.option, name, settings.get("default", usual))

    def getoption(self, name: str, default: Any = None, **_: Any) -> Any:
        return getattr(self.option, option_name(name), default)

    def getgroup(self, *_: Any, **__: Any) -> Config:
        return self

    def addinivalue_line(self, *_: Any, **__: Any) -> None:
        pass

    addini, getvalue = addinivalue_line, getoption

    def __getattr__(self, name: str) -> Any:
        raise replies.lack(f"{name} of pytest's configuration")


def option_name(flag: str) -> str:
    return flag.lstrip("-").replace("-", "_")
