"""What is particular to unittest, and the ways of setting up that pytest has taken from it."""

from __future__ import annotations

import inspect
import unittest
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from types import ModuleType
from typing import Any

from suites.assertions import shown
from suites.cases import Case, Sitting
from suites.reading import Reader
from suites.stand_in import Mark, callable_too

# Enough to find the rows of a test, and little to lose on each that does not end.
LISTING_STEPS = 4_000_000
SHARED_STEPS = [
    ("setUpModule", "tearDownModule"),
    ("setup_module", "teardown_module"),
    ("setUpClass", "tearDownClass"),
    ("setup_class", "teardown_class"),
]


def mark_instead_of_skipping() -> None:
    """Have unittest's decorators leave a test as it is, so that a disabled one can be run."""
    vars(unittest).update(
        skip=lambda reason: Mark("skip")(reason) if callable(reason) else Mark("skip"),
        skipIf=lambda condition, reason: Mark("skipif", (bool(condition),)),
        skipUnless=lambda condition, reason: Mark("skipif", (not condition,)),
        expectedFailure=Mark("xfail"),
    )


def set_up(sitting: Sitting, owner: Any) -> None:
    """Do what a module or a class wants done before its first test, and after its last."""
    if hasattr(owner, "doClassCleanups"):
        sitting.cleanups.callback(owner.doClassCleanups)
    for before, after in SHARED_STEPS:
        call_if_there(owner, before, owner)
        sitting.cleanups.callback(call_if_there, owner, after, owner)


def set_up_test(owner: Any, test: Any, cleanups: ExitStack) -> None:
    kind = "function" if isinstance(owner, ModuleType) else "method"
    if hasattr(owner, f"setup_{kind}") or hasattr(owner, f"teardown_{kind}"):
        call_if_there(owner, f"setup_{kind}", test)
        cleanups.callback(call_if_there, owner, f"teardown_{kind}", test)
    if isinstance(owner, unittest.TestCase):
        vars(owner)["addCleanup"] = cleanups.enter_context(ExitStack()).callback
        owner.setUp()
        cleanups.callback(owner.tearDown)


def call_if_there(owner: Any, name: str, argument: Any) -> None:
    if function := getattr(owner, name, None):
        function(*[argument][: function.__code__.co_argcount - inspect.ismethod(function)])


def instance(sitting: Sitting, owner: Any, name: str) -> Any:
    made = owner(name)
    made.subTest = lambda msg=None, **named: sitting.row(
        label(msg, named) if sitting.found is not None else ""
    )
    # The comparisons that are registered by name only spend time on a long message.
    made._type_equality_funcs = {
        kind: check for kind, check in made._type_equality_funcs.items() if callable(check)
    }
    if reader := sitting.reader:
        vars(made).update(dict.fromkeys(ASSERTIONS, ignore), **notes(reader))
    return made


def label(message: object, named: dict[str, Any]) -> str:
    parts = [str(message)] * (message is not None)
    return f"({', '.join(parts + [f'{name}={shown(value)}' for name, value in named.items()])})"


def rows_of(sitting: Sitting, case: Case) -> list[str]:
    found: list[str] = []
    sitting.found = found
    sitting.run(case, {0: LISTING_STEPS}, None)
    sitting.found = None
    return found


def ignore(*_: Any, **__: Any) -> None:
    pass


def notes(reader: Reader) -> dict[str, Callable[..., Any]]:
    """Give assertions that only tell the reader what they expect."""

    def equal(kind: str, first: Any, second: Any, *_: Any, **__: Any) -> None:
        reader.equal(first, second, kind)

    raises = callable_too(lambda kinds, **_: reader.raising(kinds))
    equalities = ["", "List", "Tuple", "Set", "Dict", "Sequence", "MultiLine"]
    return {
        **{f"assert{kind}Equal": partial(equal, "equal") for kind in equalities},
        "assertEquals": partial(equal, "equal"),
        "assertIs": partial(equal, "equal"),
        "assertCountEqual": partial(equal, "unordered"),
        "assertAlmostEqual": partial(equal, "near"),
        "assertIsNone": lambda obj, msg=None: reader.equal(obj, None),
        "assertTrue": lambda expr, msg=None: reader.truth(True, expr),
        "assertFalse": lambda expr, msg=None: reader.truth(False, expr),
        "assertRaises": raises,
        "assertRaisesRegex": lambda kinds, _, *given, **named: raises(kinds, *given, **named),
    }


ASSERTIONS = [name for name in vars(unittest.TestCase) if name.startswith("assert")]
