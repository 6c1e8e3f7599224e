"""For functions that would make text of a value only to show it."""

from typing import Any

from _builtins.printing import _DEEPEST, _is_inert
from _satsy import native
from _satsy.native import MISSING


def discard(value: Any) -> None:
    """Refuse a value if making text of it, which may happen any number of times, runs code."""
    if _has_standard_text(value):
        value = () if value._args is MISSING else value._args
    if not _is_inert(value, _DEEPEST):
        native.refuse("the text of an object that is logged or pretty-printed")


def _has_standard_text(error: object) -> bool:
    is_standard = native.inherits(error, "__str__", KeyError)
    is_standard = is_standard or native.inherits(error, "__str__", BaseException)
    return is_standard and native.inherits(error, "__repr__", BaseException)
