"""The `warnings` module. A warning is accepted, and shows nothing."""

from typing import Any


def warn(message: Any, category: Any = None, stacklevel: int = 1, source: Any = None) -> None:
    if category is None or isinstance(message, Warning):
        return
    if not isinstance(category, type) or not issubclass(category, Warning):
        raise TypeError
