"""The `dataclasses` module. The linker works out what the decorator adds to a class."""

from typing import Any, NoReturn

from _satsy import native
from _satsy.native import MISSING as _NOTHING
from _satsy.records import Field, passed_names
from _satsy.records import FrozenInstanceError as FrozenInstanceError


def dataclass(*args: Any, **kwargs: Any) -> NoReturn:
    native.refuse("dataclass other than as a decorator")


def field(
    *,
    default: Any = _NOTHING,
    default_factory: Any = _NOTHING,
    init: bool = True,
    repr: bool = True,
    compare: bool = True,
    metadata: Any = None,
    **others: Any,
) -> Any:
    if others or (default is not _NOTHING and default_factory is not _NOTHING):
        native.refuse("these options of a dataclass's field")
    return Field(default, default_factory, init, repr, compare)


def _is_record(value: Any) -> bool:
    return native.has_special(value, "_names") and not isinstance(value, tuple)


def replace(obj: Any, /, **changes: Any) -> Any:
    if not _is_record(obj):
        raise TypeError
    names = passed_names(obj)
    if any(name in obj._names and name not in names for name in changes):
        raise ValueError
    return type(obj)(**({name: getattr(obj, name) for name in names} | changes))
