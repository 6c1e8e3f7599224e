"""The `dataclasses` module. The linker works out what the decorator adds to a class."""

from copy import deepcopy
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


def asdict(obj: Any, *, dict_factory: Any = dict) -> Any:
    if not _is_record(obj):
        raise TypeError
    return _converted(obj, dict_factory)


def astuple(obj: Any, *, tuple_factory: Any = tuple) -> Any:
    if not _is_record(obj):
        raise TypeError
    return _converted(obj, lambda fields: tuple_factory([value for _, value in fields]))


def _converted(value: Any, build: Any) -> Any:
    """Copy a value, with what `build` makes of the names and values of each record in it."""
    if _is_record(value):
        return build([(name, _converted(getattr(value, name), build)) for name in value._names])
    if isinstance(value, dict):
        return type(value)((_converted(k, build), _converted(v, build)) for k, v in value.items())
    if not isinstance(value, (list, tuple)):
        return deepcopy(value)
    items = [_converted(item, build) for item in value]
    return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
