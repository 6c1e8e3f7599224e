"""The builtins that ask about classes and attributes, and those that decorate methods."""

from typing import Any

from _satsy import native
from _satsy.native import MISSING
from _satsy.objects import UnionType, attribute_name, method
from _satsy.objects import object as object
from _satsy.objects import type as type


def isinstance(value: Any, classes: Any, /) -> bool:
    return _belongs(value, type(value), classes)


def issubclass(cls: Any, classes: Any, /) -> bool:
    if _poses_as_class(cls):
        native.refuse("an object in the place of a class")
    if not isinstance(cls, type):
        raise TypeError
    return _belongs(MISSING, cls, classes)


def _poses_as_class(value: Any) -> bool:
    return native.has_special(value, "__bases__")


def _belongs(value: Any, kind: Any, classes: Any) -> bool:
    if isinstance(classes, type):
        return native.admits(classes, value, kind) or native.is_subclass(kind, classes)
    if isinstance(classes, UnionType):
        classes = classes._options
    if native.has_special(classes, "_origin_class"):
        return _belongs(value, kind, classes._origin_class())
    if not isinstance(classes, tuple):
        if native.has_special(classes, "__instancecheck__") or _poses_as_class(classes):
            native.refuse("an object in the place of a class")
        raise TypeError
    for option in classes:
        if _belongs(value, kind, option):
            return True
    return False


def callable(value: Any, /) -> bool:
    return native.has_special(value, "__call__")


def getattr(value: Any, name: str, default: Any = MISSING, /) -> Any:
    try:
        return native.get_attribute(value, attribute_name(name))
    except AttributeError:
        if default is MISSING:
            raise
        return default


def hasattr(value: Any, name: str, /) -> bool:
    try:
        native.get_attribute(value, attribute_name(name))
    except AttributeError:
        return False
    return True


def setattr(value: Any, name: str, new: Any, /) -> None:
    native.set_attribute(value, attribute_name(name), new)


def delattr(value: Any, name: str, /) -> None:
    native.delete_attribute(value, attribute_name(name))


class staticmethod:
    __slots__ = ("__func__",)
    __unmodelled__ = "__doc__ __isabstractmethod__ __module__ __name__ __qualname__ __wrapped__"

    def __init__(self, function: Any, /) -> None:
        self.__func__ = function

    def __get__(self, instance: Any, owner: Any = None, /) -> Any:
        return self.__func__

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self.__func__(*args, **kwargs)


class classmethod:
    __slots__ = ("__func__",)
    __unmodelled__ = "__doc__ __isabstractmethod__ __module__ __name__ __qualname__ __wrapped__"

    def __init__(self, function: Any, /) -> None:
        self.__func__ = function

    def __get__(self, instance: Any, owner: Any = None, /) -> Any:
        cls = type(instance) if owner is None else owner
        if native.has_special(self.__func__, "__get__"):
            return native.special(self.__func__, "__get__", cls, cls)
        return method(self.__func__, cls)


class property:
    __slots__ = ("fget", "fset", "fdel")
    __unmodelled__ = "__doc__ __isabstractmethod__"

    def __init__(
        self, fget: Any = None, fset: Any = None, fdel: Any = None, doc: Any = None
    ) -> None:
        self.fget, self.fset, self.fdel = fget, fset, fdel

    def __set_name__(self, owner: Any, name: str, /) -> None:
        pass

    def getter(self, function: Any, /) -> Any:
        return type(self)(function, self.fset, self.fdel)

    def setter(self, function: Any, /) -> Any:
        return type(self)(self.fget, function, self.fdel)

    def deleter(self, function: Any, /) -> Any:
        return type(self)(self.fget, self.fset, function)

    def __get__(self, instance: Any, owner: Any = None, /) -> Any:
        return self if instance is None else _accessor(self.fget)(instance)

    def __set__(self, instance: Any, value: Any, /) -> None:
        _accessor(self.fset)(instance, value)

    def __delete__(self, instance: Any, /) -> None:
        _accessor(self.fdel)(instance)


def _accessor(function: Any) -> Any:
    if function is None:
        raise AttributeError
    return function
