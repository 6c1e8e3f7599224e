"""The builtins that consume an iterable.

Where the order of a set cannot show in the result, they do not ask for it. They take a key
function to have no effects then.
"""

from collections.abc import Callable, Iterable
from typing import Any

from _builtins.arguments import as_flag
from _builtins.binary import AnyBytes
from _builtins.orders import VARYING_ORDER, in_any_order, is_unordered, pick
from _builtins.sorting import sort_items
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import items_of

_Key = Callable[[Any], Any] | None


def all(iterable: Iterable[Any], /) -> bool:
    """Whether every item is true."""
    for item in in_any_order(iterable):
        if not item:
            return False
    return True


def any(iterable: Iterable[Any], /) -> bool:
    """Whether some item is true."""
    for item in in_any_order(iterable):
        if item:
            return True
    return False


def sum(iterable: Iterable[Any], /, start: Any = 0) -> Any:
    """The sum of the items."""
    if not isinstance(start, int) and isinstance(start, (str, AnyBytes)):
        raise TypeError
    if is_unordered(iterable) and _are_ints([start, *in_any_order(iterable)]):
        iterable = in_any_order(iterable)
    for item in iterable:
        start = start + item
    return start


def _are_ints(items: list[Any]) -> bool:
    return all(isinstance(item, int) for item in items)


def sorted(iterable: Iterable[Any], /, *, key: _Key = None, reverse: bool = False) -> list[Any]:
    """The items in ascending order."""
    if is_unordered(iterable):
        ties = _rank(iterable, key, as_flag(reverse))
        return [tie.pop(pick(len(tie))) for tie in ties for _ in range(len(tie))]
    items = items_of(iterable)
    reverse = as_flag(reverse)
    sort_items(items, items if key is None else [key(item) for item in items], reverse)
    return items


def _rank(members: Any, key: _Key, reverse: bool) -> list[list[Any]]:
    """The members of a set in order, in groups whose keys are equal."""
    items = in_any_order(members)
    try:
        keys = items if key is None else [key(item) for item in items]
        sort_items(items, keys, reverse)
        return _group_ties(items, keys, reverse)
    except Exception:
        native.refuse(VARYING_ORDER)


def _group_ties(items: list[Any], keys: list[Any], reverse: bool) -> list[list[Any]]:
    ties = [items[:1]] if items else []
    for at in range(1, len(items)):
        if keys[at] < keys[at - 1] if reverse else keys[at - 1] < keys[at]:
            ties.append([items[at]])
        elif keys[at - 1] == keys[at]:
            ties[-1].append(items[at])
        else:
            native.refuse(VARYING_ORDER)
    return ties


def min(first: Any, /, *others: Any, key: _Key = None, default: Any = MISSING) -> Any:
    """The least item."""
    return _extreme(first, others, key, default, False)


def max(first: Any, /, *others: Any, key: _Key = None, default: Any = MISSING) -> Any:
    """The greatest item."""
    return _extreme(first, others, key, default, True)


def _extreme(first: Any, others: Any, key: _Key, default: Any, is_greatest: bool) -> Any:
    if native.count(others) > 0:
        if default is not MISSING:
            raise TypeError
        if key is None and native.count(others) == 1:
            other = native.item(others, 0)
            return other if (other > first if is_greatest else other < first) else first
        return _scan([first, *others], key, is_greatest)
    if is_unordered(first) and len(first) > 0:
        best = _rank(first, key, is_greatest)[0]
        return best[pick(len(best))]
    found = _scan(first, key, is_greatest)
    if found is MISSING and default is MISSING:
        raise ValueError(("max" if is_greatest else "min") + "() arg is an empty sequence")
    return default if found is MISSING else found


def _scan(iterable: Iterable[Any], key: _Key, is_greatest: bool) -> Any:
    best = best_rank = MISSING
    for item in iterable:
        rank = item if key is None else key(item)
        if best is MISSING or (rank > best_rank if is_greatest else rank < best_rank):
            best, best_rank = item, rank
    return best
