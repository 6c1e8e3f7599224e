"""How a test ended, and the limits within which it runs."""

from __future__ import annotations

import builtins
import re
import signal
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import replies
from metering import STEP, Meter, Spent
from suites.weighing import Scales

# Work inside one operation takes no steps, so the processor's time backs them up.
LEAST_SECONDS = 0.5
SECONDS_A_STEP = 2e-6
LONGEST_MESSAGE = 200
SKIPPING = "a test that skips itself"
# It would make a message differ from run to run.
ADDRESS = re.compile(r" at 0x[0-9a-f]*")


class Failed(BaseException):
    """Fails a test, whatever the test catches."""


class Overdue(BaseException):
    pass


@dataclass
class Result:
    verdict: str = "passed"
    message: str | None = None
    steps: int = 0
    lines: set[int] = field(default_factory=set)
    calls: list[Any] = field(default_factory=list)

    def is_against(self) -> bool:
        return self.verdict not in ("passed", "unread")


def verdict_of(error: BaseException, folder: str) -> tuple[str, str | None]:
    """`folder` holds the staged sources."""
    if isinstance(error, (Spent, RecursionError)):
        return "spent", None
    if isinstance(error, (Overdue, MemoryError)):
        return "undecided", "memory" if isinstance(error, MemoryError) else "the limit on time"
    if isinstance(error, unittest.SkipTest):
        return "unread", SKIPPING
    if isinstance(error, FileNotFoundError) and str(error.filename).startswith(folder):
        return "unread", f"the file {str(error.filename)[len(folder) + 1 :]}, which is not there"
    is_missing = isinstance(error, ModuleNotFoundError)
    if is_missing or isinstance(error, replies.Early) or replies.is_refused(error):
        return "unread", str(replies.of_exception(error)[1])
    return "failed", ADDRESS.sub("", described(error).replace(folder + "/", ""))[:LONGEST_MESSAGE]


def described(error: BaseException) -> str:
    said = " ".join((replies.message(error) or "")[: 4 * LONGEST_MESSAGE].split())
    if isinstance(error, (AssertionError, Failed)):
        return said or "an assertion failed"
    return f"raised {type(error).__name__}: {said}".removesuffix(": ")


class Limits:
    """Those of the code that is running. Metered code finds them among the built-in names."""

    def __init__(self) -> None:
        self.meter = Meter(0)
        self.has_timer = hasattr(signal, "setitimer")
        if self.has_timer:
            signal.signal(signal.SIGVTALRM, interrupt)

    @contextmanager
    def of(self, steps: int) -> Iterator[Meter]:
        """Raise `Spent` in the end if they were used up, even if the code has caught that."""
        outer, meter = self.meter, Meter(steps // STEP)
        seconds_left = self.switch(meter, LEAST_SECONDS + meter.allowed * SECONDS_A_STEP)
        try:
            yield meter
        finally:
            self.switch(outer, seconds_left)
            if meter.is_spent:
                raise Spent

    def switch(self, meter: Meter, seconds: float) -> float:
        self.meter = meter
        vars(builtins).update(meter.names(), **Scales(meter).names())
        return signal.setitimer(signal.ITIMER_VIRTUAL, seconds)[0] if self.has_timer else 0


def interrupt(*_: object) -> None:
    raise Overdue
