"""The `pprint` module. Printing is accepted, and shows nothing."""

from typing import Any

from _library.discarding import discard
from _satsy.native import refuse


def pprint(
    object: Any,
    stream: Any = None,
    indent: int = 1,
    width: int = 80,
    depth: int | None = None,
    *,
    compact: bool = False,
    sort_dicts: bool = True,
    underscore_numbers: bool = False,
) -> None:
    if stream is not None or indent < 0 or not width or (depth is not None and depth <= 0):
        refuse("an unusual way to print")
    discard(object)
