"""`object`, `type`, and the types of functions, modules and the single values."""

from typing import Any, NoReturn

from _satsy import native
from _satsy.attributes import lacking, refuse_if_copied


class object:
    __slots__ = ()
    __unmodelled__ = "__dict__ __getattribute__ __init_subclass__"

    def __new__(cls, /, *args: Any) -> Any:
        if args and not native.same(cls, object):
            native.refuse("arguments for object.__new__")
        return native.allocate(cls)

    def __init__(self, /, *args: Any, **kwargs: Any) -> None:
        if args or kwargs:
            if native.inherits(self, "__new__", object):
                raise TypeError
            native.refuse("arguments for object.__init__")

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        return type(self)

    def __eq__(self, other: Any, /) -> Any:
        return True if self is other else NotImplemented

    def __ne__(self, other: Any, /) -> Any:
        equal = native.special(self, "__eq__", other)
        return NotImplemented if equal is NotImplemented else not equal

    def __lt__(self, other: Any, /) -> Any:
        return NotImplemented

    __le__ = __gt__ = __ge__ = __lt__

    def __hash__(self) -> NoReturn:
        native.refuse("a hash that differs from run to run")

    def __repr__(self) -> str:
        native.refuse("the address of an object")

    def __str__(self) -> Any:
        return native.special(self, "__repr__")

    def __format__(self, spec: str, /) -> str:
        if spec != "":
            raise TypeError
        return str(self)

    def __setattr__(self, name: str, value: Any, /) -> None:
        native.set_directly(self, attribute_name(name), value)

    def __delattr__(self, name: str, /) -> None:
        native.delete_directly(self, attribute_name(name))


def attribute_name(name: Any) -> str:
    if not isinstance(name, str):
        raise TypeError
    if native.starts_with(name, "#"):
        native.refuse("an attribute whose name is no identifier")
    return name


class type:
    __slots__ = ()
    __unmodelled__ = "mro __getitem__ __instancecheck__ __subclasscheck__"

    def __new__(cls, value: Any, /, *rest: Any) -> Any:
        if rest:
            native.refuse("a class that is made by a call")
        return type(value)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        native.refuse("type.__call__")

    @property
    def __name__(self) -> Any:
        return native.about(self, "__name__")

    @property
    def __qualname__(self) -> Any:
        return native.about(self, "__qualname__")

    def __repr__(self) -> str:
        return f"<class '{native.qualified_name(self)}'>"

    def __or__(self, other: Any, /) -> Any:
        return UnionType((self,)).__or__(other)

    def __ror__(self, other: Any, /) -> Any:
        return UnionType((self,)).__or__(other)


class UnionType:
    """What `|` makes of classes. It serves only for `isinstance`."""

    __slots__ = ("_options",)
    __unmodelled__ = "__eq__ __hash__ __getitem__ __call__ __ne__"

    def __init__(self, options: tuple[Any, ...]) -> None:
        self._options = options

    def __or__(self, other: Any, /) -> Any:
        option = NoneType if other is None else other
        if not isinstance(option, (type, UnionType)):
            native.refuse("a union with something that is not a class")
        return UnionType((*self._options, option))

    __ror__ = __or__


class NoneType:
    __slots__ = ()
    __unmodelled__ = ""

    def __new__(cls) -> Any:
        return None

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "None"


class NotImplementedType:
    __slots__ = ()
    __unmodelled__ = "__bool__ __new__"

    def __repr__(self) -> str:
        return "NotImplemented"


class ellipsis:
    __slots__ = ()
    __unmodelled__ = "__new__"

    def __repr__(self) -> str:
        return "Ellipsis"


class Missing:
    """The type of `MISSING`, which shows only if a model lets that out."""

    __slots__ = ()
    __unmodelled__ = "__bool__ __eq__ __hash__ __iter__ __len__ __ne__"


class super:
    """A call of `super` that is kept as a value. Its one cell holds the receiver."""

    __slots__ = ()
    __unmodelled__ = "__get__ __new__"


class module:
    __slots__ = ()


class function:
    __slots__ = ()
    __unmodelled__ = "__code__ __defaults__ __kwdefaults__ __new__"

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self(*args, **kwargs)

    def __get__(self, instance: Any, owner: Any = None, /) -> Any:
        return self if instance is None else method(self, instance)

    def __getattr__(self, name: str, /) -> Any:
        return _about(self, name)


def _about(function: Any, name: str) -> Any:
    if name == "__name__":
        return native.about(function, "__name__")
    refuse_if_copied(function, name)
    if name == "__qualname__":
        return native.about(function, "__qualname__")
    if name == "__module__":
        return native.about(function, "__module__")
    if name == "__doc__":
        return native.about(function, "__doc__")
    return lacking(function, name, True)


class builtin_function_or_method:
    """Only the functions of modules. A built-in method that has its receiver is a `method`."""

    __slots__ = ()
    __unmodelled__ = "__new__"

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self(*args, **kwargs)

    def __getattr__(self, name: str, /) -> Any:
        return _about(self, name)


class method_descriptor:
    __slots__ = ()
    __unmodelled__ = "__new__"

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self(*args, **kwargs)

    def __get__(self, instance: Any, owner: Any = None, /) -> Any:
        return self if instance is None else method(self, instance)

    def __getattr__(self, name: str, /) -> Any:
        return _about(self, name)


class method:
    __slots__ = ("__func__", "__self__")
    __unmodelled__ = ""

    def __init__(self, function: Any, instance: Any, /) -> None:
        self.__func__ = function
        self.__self__ = instance

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self(*args, **kwargs)

    def __eq__(self, other: Any, /) -> Any:
        if not isinstance(other, method):
            return NotImplemented
        return self.__func__ == other.__func__ and self.__self__ is other.__self__

    def __hash__(self) -> int:
        return hash((self.__func__, ""))

    def __getattr__(self, name: str, /) -> Any:
        return getattr(self.__func__, name)
