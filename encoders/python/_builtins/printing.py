"""`print`, which shows nothing but does all else that code could notice."""

from typing import Any

from _builtins.arguments import as_text
from _builtins.dicts import dict
from _builtins.orders import in_any_order
from _builtins.sets import frozenset, set
from _satsy import native

_DEEPEST = 20


def print(
    *values: object,
    sep: str | None = None,
    end: str | None = None,
    file: Any = None,
    flush: bool = False,
) -> None:
    sep = " " if sep is None else as_text(sep)
    end = "\n" if end is None else as_text(end)
    if file is None:
        for value in values:
            if not _is_inert(value, _DEEPEST):
                str(value)
        return
    for at, value in enumerate(values):
        if at > 0:
            file.write(sep)
        file.write(str(value))
    file.write(end)
    if flush:
        file.flush()


def _is_inert(value: Any, depth: int) -> bool:
    """Whether making text of it runs no code and cannot fail, so that the text is not needed."""
    if isinstance(value, int):
        return not native.is_known(value) or value.bit_length() < 10_000
    if value is None or isinstance(value, (str, float)):
        return True
    if type(value) in (list, tuple, set, frozenset, dict):
        parts = value.items() if isinstance(value, dict) else in_any_order(value)
        return depth > 0 and all(_is_inert(part, depth - 1) for part in parts)
    return native.inherits(value, "__repr__", object) and native.inherits(value, "__str__", object)
