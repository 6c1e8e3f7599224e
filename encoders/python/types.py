"""The `types` module."""

from _library import mapping_proxy
from _satsy import generators, objects
from _satsy.native import refuse

BuiltinFunctionType = objects.builtin_function_or_method
EllipsisType = objects.ellipsis
FunctionType = objects.function
GeneratorType = generators.generator
LambdaType = objects.function
MappingProxyType = mapping_proxy.mappingproxy
MethodType = objects.method
ModuleType = objects.module
NoneType = objects.NoneType
NotImplementedType = objects.NotImplementedType


class GenericAlias:
    """Classes name it for their `__class_getitem__`, which annotations never call."""

    __slots__ = ()

    def __new__(cls, *args: object) -> "GenericAlias":
        refuse("a generic alias")
