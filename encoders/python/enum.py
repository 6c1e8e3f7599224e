"""Plain enumerations, whose members are not also numbers or texts."""

from typing import Any, NoReturn

from _satsy import native
from _satsy.attributes import lacking


class auto:
    __slots__ = ()


class EnumType(type):
    __slots__ = ()
    __unmodelled__ = ""

    _by_name: dict[str, Any]

    def _begin(cls: Any) -> None:
        cls._by_name = {}

    def _adopt(cls: Any, name: str, value: Any) -> Any:
        """Make a member of what the body of the class has assigned."""
        if native.has_special(value, "__get__"):
            return value
        if name.startswith("_") or isinstance(value, type):
            native.refuse("an enumeration with a private name or an inner class")
        if isinstance(value, auto):
            value = max([member._value_ for member in cls], default=0) + 1
        member = cls._find(value)
        cls._by_name[name] = cls._create(name, value) if member is None else member
        return cls._by_name[name]

    def _create(cls: Any, name: str, value: Any) -> Any:
        member = native.allocate(cls)
        if not native.inherits(member, "__new__", object):
            native.refuse("an enumeration with `__new__`")
        member._name_, member._value_ = name, value
        if not native.inherits(member, "__init__", object):
            member.__init__(*(value if isinstance(value, tuple) else (value,)))
        return member

    def _find(cls: Any, value: Any) -> Any:
        return next((member for member in cls if member._value_ == value), None)

    def __call__(cls: Any, value: Any, *names: Any) -> Any:
        if names:
            native.refuse("an enumeration that is made by a call")
        member = value if type(value) is cls else cls._find(value)
        if member is None and (member := cls._missing_(value)) is None:
            raise ValueError
        if type(member) is not cls:
            raise TypeError
        return member

    def __getitem__(cls: Any, name: str) -> Any:
        return cls._by_name[name]

    def __iter__(cls: Any) -> Any:
        return (member for name, member in cls._by_name.items() if member._name_ == name)

    def __reversed__(cls: Any) -> Any:
        return (member for member in [*cls][::-1])

    def __len__(cls: Any) -> int:
        return len([*cls])

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls: Any, member: Any) -> bool:
        if not isinstance(member, Enum):
            raise TypeError
        return type(member) is cls

    def __getattr__(cls, name: str) -> Any:
        return lacking(cls, name, not name.startswith("_"))

    def __setattr__(cls, name: str, value: Any) -> NoReturn:
        native.refuse("a change to an enumeration")

    def __repr__(cls) -> str:
        return f"<enum {cls.__name__!r}>"


EnumMeta = EnumType


class Enum(metaclass=EnumType):
    __slots__ = ("_name_", "_value_", "__dict__")
    __unmodelled__ = "_member_map_ _member_names_ _value2member_map_"

    _name_: str
    _value_: Any

    @property
    def name(self) -> str:
        return self._name_

    @property
    def value(self) -> Any:
        return self._value_

    @classmethod
    def _missing_(cls, value: Any) -> Any:
        return None

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


def unique(enumeration: Any) -> NoReturn:
    native.refuse("unique other than as a decorator")
