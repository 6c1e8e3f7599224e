"""The `types` module."""

from _library import mapping_proxy
from _satsy import generators, objects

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
