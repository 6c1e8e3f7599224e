"""The methods that `namedtuple`, `dataclass` and `total_ordering` give a class.

The linker adds them, with `_names` and `_defaults` for the fields of a record.
"""

from typing import Any, NoReturn

from _satsy import native
from _satsy.calling import ORDINARY, bind
from _satsy.native import MISSING
from _satsy.protocol import extend, type_name


def namedtuple(*args: Any, **kwargs: Any) -> NoReturn:
    native.refuse("a named tuple with computed names or with options")


def total_ordering(cls: Any) -> NoReturn:
    native.refuse("total_ordering other than as a decorator")


def _bound(names: Any, defaults: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    if not kwargs and len(args) == len(names):
        return args
    optional = tuple([_is_optional(native.item(defaults, at)) for at in range(len(names))])
    return bind(list(args), kwargs, names, (ORDINARY,) * len(names), optional, defaults)


def _is_optional(default: Any) -> bool:
    if isinstance(default, Field):
        return default._default is not MISSING or default._factory is not MISSING
    return default is not MISSING


def _described(name: str, names: Any, values: Any) -> str:
    fields = ", ".join([f"{field}={value!r}" for field, value in zip(names, values)])
    return f"{name}({fields})"


class NamedTuple(tuple[Any, ...]):
    __slots__ = ()
    __unmodelled__ = "_field_defaults"

    _names: tuple[str, ...]
    _defaults: tuple[Any, ...]

    def __new__(cls, /, *args: Any, **kwargs: Any) -> Any:
        return cls._make(_bound(cls._names, cls._defaults, args, kwargs))

    @classmethod
    def _make(cls, iterable: Any) -> Any:
        record = native.allocate(cls)
        extend(record, iterable)
        if native.count(record) != len(cls._names):
            raise TypeError
        return record

    def _replace(self, /, **changes: Any) -> Any:
        record = self._make(map(changes.pop, self._names, self))
        if changes:
            raise ValueError(f"Got unexpected field names: {list(changes)!r}")
        return record

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._names, self))

    def __repr__(self) -> str:
        return _described(type_name(self), self._names, tuple.__iter__(self))


class Field:
    """What `dataclasses.field` gives. It stays in the class, where it stands for its default."""

    __slots__ = ("_default", "_factory", "_init", "_repr", "_compare")

    def __init__(self, default: Any, factory: Any, init: bool, shown: bool, compare: bool) -> None:
        self._default, self._factory = default, factory
        self._init, self._repr, self._compare = init, shown, compare

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if self._default is MISSING:
            raise AttributeError
        return self._default


class FrozenInstanceError(AttributeError):
    pass


def _fields(record: Any) -> list[tuple[str, Field]]:
    names, defaults = record._names, record._defaults
    return [(names[at], _field(native.item(defaults, at))) for at in range(len(names))]


def _field(default: Any) -> Field:
    if isinstance(default, Field):
        return default
    if native.has_special(default, "__get__"):
        native.refuse("a descriptor as the default of a field")
    return Field(default, MISSING, True, True, True)


def check_fields(cls: Any) -> None:
    """Refuse the defaults that CPython rejects as it makes a class."""
    has_optional = False
    for _, field in _fields(cls):
        is_hashable = field._default is MISSING or native.has_special(field._default, "__hash__")
        if not is_hashable and not issubclass(cls, tuple):
            native.refuse("a mutable default of a dataclass's field")
        if field._init and has_optional and not _is_optional(field):
            native.refuse("a field without a default after one with a default")
        has_optional = has_optional or (field._init and _is_optional(field))


def passed_names(record: Any) -> tuple[str, ...]:
    return tuple([name for name, field in _fields(record) if field._init])


def dataclass_init(self: Any, /, *args: Any, **kwargs: Any) -> None:
    fields = _fields(self)
    passed = tuple([field for _, field in fields if field._init])
    given = iter(_bound(passed_names(self), passed, args, kwargs))
    is_frozen = native.has_special(self, "_frozen")
    for name, field in fields:
        value = next(given) if field._init else field
        if value is field:
            value = field._default if field._factory is MISSING else field._factory()
        if value is not MISSING and is_frozen:
            native.set_directly(self, name, value)
        elif value is not MISSING:
            setattr(self, name, value)
    native.special(self, "__post_init__")


def dataclass_repr(self: Any) -> str:
    names = [name for name, field in _fields(self) if field._repr]
    return _described(type(self).__qualname__, names, [getattr(self, name) for name in names])


def _key(record: Any) -> tuple[Any, ...]:
    return tuple([getattr(record, name) for name, field in _fields(record) if field._compare])


def dataclass_hash(self: Any) -> int:
    return hash(_key(self))


def _insist_on_field(record: Any, name: str) -> None:
    if name not in record._names:
        native.refuse("a new attribute of a frozen dataclass")


def dataclass_setattr(self: Any, name: str, value: Any) -> None:
    _insist_on_field(self, name)
    raise FrozenInstanceError(f"cannot assign to field {name!r}")


def dataclass_delattr(self: Any, name: str) -> None:
    _insist_on_field(self, name)
    raise FrozenInstanceError(f"cannot delete field {name!r}")


def dataclass_eq(self: Any, other: Any) -> Any:
    return _key(self) == _key(other) if type(other) is type(self) else NotImplemented


def dataclass_lt(self: Any, other: Any) -> Any:
    return _key(self) < _key(other) if type(other) is type(self) else NotImplemented


def dataclass_le(self: Any, other: Any) -> Any:
    return _key(self) <= _key(other) if type(other) is type(self) else NotImplemented


def dataclass_gt(self: Any, other: Any) -> Any:
    return _key(self) > _key(other) if type(other) is type(self) else NotImplemented


def dataclass_ge(self: Any, other: Any) -> Any:
    return _key(self) >= _key(other) if type(other) is type(self) else NotImplemented


def _given(self: Any, other: Any) -> Any:
    """Compare by the one ordering that the class defines."""
    return native.special(self, "_ordering", other)


def opposite(self: Any, other: Any) -> Any:
    result = _given(self, other)
    return result if result is NotImplemented else not result


def given_or_equal(self: Any, other: Any) -> Any:
    result = _given(self, other)
    return result if result is NotImplemented else result or self == other


def given_and_unequal(self: Any, other: Any) -> Any:
    result = _given(self, other)
    return result if result is NotImplemented else result and self != other


def opposite_or_equal(self: Any, other: Any) -> Any:
    result = _given(self, other)
    return result if result is NotImplemented else not result or self == other


def opposite_and_unequal(self: Any, other: Any) -> Any:
    result = _given(self, other)
    return result if result is NotImplemented else not result and self != other
