"""What Python writes with punctuation and has no function for, so that a search can offer it."""

from collections.abc import Sequence
from typing import Any


def slice(
    sequence: Sequence[Any],
    start: int | None = None,
    stop: int | None = None,
    step: int | None = None,
) -> Sequence[Any]:
    """The items from start up to stop. A negative position counts from the end."""
    return sequence[start:stop:step]
