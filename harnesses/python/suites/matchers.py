"""What stands for pytest's `approx`, `raises` and `warns`."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from numbers import Number
from typing import Any

import replies
from metering import Spent
from suites.verdicts import Failed, Overdue


class Approx:
    def __init__(
        self, expected: Any, rel: Any = None, abs: Any = None, nan_ok: bool = False
    ) -> None:
        self.expected, self.takes_nan = expected, nan_ok
        self.relative = rel if rel is not None else 1e-6 if abs is None else 0
        self.absolute = 1e-12 if abs is None else abs

    def __repr__(self) -> str:
        return f"about {self.expected!r}"

    def __eq__(self, actual: object) -> bool:
        return self.is_near(actual, self.expected)

    def is_near(self, actual: Any, expected: Any) -> bool:
        actual, expected = (
            it.tolist() if hasattr(it, "tolist") else it for it in (actual, expected)
        )
        if isinstance(expected, Mapping):
            is_alike = isinstance(actual, Mapping) and actual.keys() == expected.keys()
            return is_alike and all(self.is_near(actual[key], expected[key]) for key in expected)
        if isinstance(expected, Sequence) and not isinstance(expected, (str, bytes)):
            is_alike = isinstance(actual, Sequence) and len(actual) == len(expected)
            return is_alike and all(map(self.is_near, actual, expected))
        if isinstance(expected, bool):
            return actual is expected
        if actual == expected or not all(isinstance(it, Number) for it in (actual, expected)):
            return bool(actual == expected)
        if expected != expected:
            return self.takes_nan and actual != actual
        tolerance = max(float(self.relative) * float(abs(expected)), float(self.absolute))
        return bool(abs(actual - expected) <= tolerance < float("inf"))


class Raises:
    """The context, and afterwards the description of what it caught."""

    def __init__(self, kinds: Any, match: Any = None) -> None:
        self.kinds, self.pattern = kinds, match

    def __enter__(self) -> Raises:
        return self

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> bool:
        if error is None:
            raise Failed(f"raised nothing, expected {getattr(self.kinds, '__name__', self.kinds)}")
        if not isinstance(error, self.kinds) or isinstance(error, (Spent, Overdue, replies.Early)):
            return False
        self.type, self.value, self.tb, self.typename = kind, error, traceback, kind.__name__
        return self.pattern is None or self.match(self.pattern)

    def __getattr__(self, name: str) -> Any:
        raise replies.lack(f"the attribute {name} of what pytest.raises gives")

    def __repr__(self) -> str:
        return f"<ExceptionInfo {vars(self).get('value')!r}>"

    def match(self, pattern: Any) -> bool:
        said = "\n".join([str(self.value), *getattr(self.value, "__notes__", [])])
        if not re.search(pattern, said):
            raise AssertionError(f"got the message {said!r}, expected one like {pattern!r}")
        return True

    def errisinstance(self, kinds: Any) -> bool:
        return isinstance(self.value, kinds)

    def exconly(self) -> str:
        return f"{replies.class_name(self.type)}: {self.value}"


@contextmanager
def warns(kinds: Any = Warning, match: Any = "") -> Iterator[list[warnings.WarningMessage]]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield caught
    fitting = (one for one in caught if issubclass(one.category, kinds))
    if not any(re.search(match or "", str(one.message)) for one in fitting):
        raise Failed("gave no such warning as was expected")
