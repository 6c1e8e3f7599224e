"""Compares what the models declare with the real modules, and prints each difference.

A model must take the arguments that the real function takes. A name or a special method that it
lacks must be listed as unmodelled wherever its absence would pass for CPython's own.
"""

import ast
import builtins
import collections
import functools
import importlib
import inspect
import sys
import warnings
from collections import abc
from pathlib import Path

MODELS = Path("encoders/python")
PRIMITIVES = (bool, int, float, str, list, tuple)
ORDERINGS = ("__lt__", "__le__", "__gt__", "__ge__")
# A type in C that has one comparison has all six, so only these are known to be ordered.
ORDERED_IN_C = (int, float, str, bytes, bytearray, list, tuple, slice, abc.Set, collections.deque)

# The linker fills these in, no instance of them is ever made, or their instances have more.
UNCHECKED = "CacheInfo Complex Real Rational Integral Field GenericAlias _lru_cache_wrapper".split()
EXPANDED = ("namedtuple", "dataclass", "field")
BUILT_IN = ("_builtins", "_satsy.exceptions", "_satsy.objects", "_satsy.reflection")

# These do what the model does without them.
REDUNDANT = """NotImplementedType.__bool__ builtin_function_or_method.__eq__ EnumType.__getattr__
    bytes.__str__ bytearray.__str__""".split()

# The evaluator never looks for these, or supplies them itself.
NOT_LOOKED_FOR = set(
    """__abstractmethods__ __annotations__ __class__ __class_getitem__ __del__ __delattr__ __dict__
    __dir__ __doc__ __getattribute__ __getformat__ __getnewargs__ __getstate__ __init__
    __init_subclass__ __module__ __ne__ __new__ __reduce__ __reduce_ex__ __setattr__ __setstate__
    __sizeof__ __slots__ __subclasshook__ __weakref__ __alloc__ __match_args__
    __vectorcalloffset__ __aenter__ __aexit__ __prepare__ __subclasses__
    __length_hint__""".split()
)


@functools.cache
def body_of(module):
    path = MODELS.joinpath(*module.split("."))
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return ast.parse(path.read_text()).body if path.exists() else []


def bindings(module, body):
    """Each name's module and statement, with imports that are offered followed to their source."""
    found = {}
    for statement in body:
        match statement:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                found[name] = module, statement
            case ast.Assign(targets=targets):
                found |= {one.id: (module, statement) for one in targets if hasattr(one, "id")}
            case ast.AnnAssign(target=ast.Name(id=name)):
                found[name] = module, statement
            case ast.ImportFrom(module=source, names=names):
                offered = [one.name for one in names if one.asname == one.name]
                found |= {name: resolved(source, name) for name in offered}
    return found


def resolved(module, name):
    for statement in body_of(module):
        if isinstance(statement, ast.ImportFrom):
            for one in statement.names:
                if (one.asname or one.name) == name:
                    return resolved(statement.module, one.name)
    own = [one for one in body_of(module) if not isinstance(one, ast.ImportFrom)]
    found = bindings(module, own).get(name)
    if found is None and module not in BUILT_IN:
        homes = (resolved(home, name) for home in BUILT_IN)
        found = next((one for one in homes if one[1] is not None), None)
    return found or (module, None)


def listed(names, key):
    if key not in names:
        return None
    value = ast.literal_eval(names[key][1].value)
    return set(value.split() if isinstance(value, str) else value)


def is_public(name):
    return not name.startswith("_")


def is_special(name):
    return name.startswith("__") and name.endswith("__") and name not in NOT_LOOKED_FOR


def shape(parameters):
    """What a caller can tell: how each parameter is passed, and whether it may be left out."""
    named = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    return [
        (one.kind.name, one.name if one.kind in named else "", one.default is not one.empty)
        for one in parameters
    ]


def signature_of(definition):
    return inspect.signature(eval(f"lambda {ast.unparse(without_values(definition.args))}: None"))


def without_values(arguments):
    bare = ast.parse(f"def f({ast.unparse(arguments)}): pass").body[0].args
    for node in ast.walk(bare):
        if isinstance(node, ast.arg):
            node.annotation = None
    bare.defaults = [ast.Constant(0) for _ in bare.defaults]
    bare.kw_defaults = [default and ast.Constant(0) for default in bare.kw_defaults]
    return bare


def check_function(label, definition, real, is_method):
    try:
        expected = list(inspect.signature(real).parameters.values())
    except (TypeError, ValueError):
        return
    modelled = list(signature_of(definition).parameters.values())
    if is_method:
        is_bound = hasattr(real, "__self__") and real.__self__ is not None
        modelled, expected = modelled[1:], expected[0 if is_bound else 1 :]
    if shape(modelled) != shape(expected):
        yield f"{label} should take ({', '.join(map(str, expected))})"


def members(module, definition):
    """Those of a class and its bases, what they list as unmodelled, and whether all have a list."""
    own = bindings(module, definition.body)
    names = dict.fromkeys(listed(own, "__slots__") or ()) | own
    unmodelled = listed(own, "__unmodelled__")
    is_complete, unmodelled = unmodelled is not None, unmodelled or set()
    for base in definition.bases:
        name = ast.unparse(
            getattr(base, "value", base) if isinstance(base, ast.Subscript) else base
        )
        home, _, name = name.rpartition(".")
        home, parent = resolved(resolved_module(module, home), name)
        if isinstance(parent, ast.ClassDef):
            inherited, more, has_list = members(home, parent)
            names, unmodelled = inherited | names, unmodelled | more
            is_complete &= has_list
    return names, unmodelled, is_complete


def resolved_module(module, name):
    for statement in body_of(module):
        if isinstance(statement, ast.ImportFrom) and name in [one.name for one in statement.names]:
            return f"{statement.module}.{name}"
    return module


def has_own(real, name):
    """Whether its special method differs from one that the model gets from `object`."""
    method = next((vars(one)[name] for one in real.__mro__[:-1] if name in vars(one)), None)
    if name in ORDERINGS and not inspect.isfunction(method):
        return method is not None and issubclass(real, ORDERED_IN_C)
    # The repr and the hash of `object` refuse.
    is_harmless = name in ("__repr__", "__hash__") or f"{real.__name__}.{name}" in REDUNDANT
    return callable(method) and not is_harmless


def check_members(real, names, unmodelled, is_complete):
    label = real.__name__
    for name in dir(real):
        matters = is_special(name) and has_own(real, name) or is_public(name) and is_complete
        if matters and name not in names and name not in unmodelled:
            yield f"{label}.{name} is neither modelled nor listed"
    for name, found in names.items():
        if found and isinstance(found[1], ast.FunctionDef) and is_public(name):
            is_static = "static" in " ".join(map(ast.unparse, found[1].decorator_list))
            if any(name in vars(one) for one in real.__mro__):
                yield from check_function(
                    f"{label}.{name}", found[1], getattr(real, name, None), not is_static
                )
            else:
                yield f"{label}.{name} is not in CPython"


def check_module(name, real):
    names = bindings(name, body_of(name))
    unmodelled = listed(names, "__unmodelled__")
    for one in filter(is_public, [*names, *(unmodelled or ())]):
        if not hasattr(real, one):
            yield f"{name}.{one} is not in CPython"
        elif one in names and isinstance(names[one][1], ast.FunctionDef):
            if not inspect.isclass(getattr(real, one)) and one not in EXPANDED:
                yield from check_function(f"{name}.{one}", names[one][1], getattr(real, one), False)
    yield from (
        f"{name}.{one} is not absent"
        for one in listed(names, "__absent__") or ()
        if hasattr(real, one)
    )
    if unmodelled is not None and name != "_builtins":
        offered = getattr(real, "__all__", None) or filter(is_public, dir(real))
        lacking = set(offered) - set(names) - unmodelled
        yield from (f"{name}.{one} is neither modelled nor listed" for one in sorted(lacking))


def real_classes(modules):
    """By name: the classes of these modules, even those that the modules do not export."""
    found, pending = collections.defaultdict(list), [object]
    while pending:
        cls = pending.pop()
        pending += type.__subclasses__(cls)
        if cls.__module__.lstrip("_") in modules and cls not in found[cls.__name__]:
            found[cls.__name__].append(cls)
    return {name: classes[0] for name, classes in found.items() if len(classes) == 1}


def faults():
    files = [path.relative_to(MODELS).with_suffix("") for path in sorted(MODELS.rglob("*.py"))]
    modules = [".".join(path.parts).removesuffix(".__init__") for path in files]
    public = list(filter(is_public, modules))
    for name in public:
        yield from check_module(name, importlib.import_module(name))
    yield from check_module("_builtins", builtins)
    for real in PRIMITIVES:
        home = f"_builtins.{real.__name__}_"
        names = bindings(home, body_of(home))
        inherited = bindings("_builtins.int_", body_of("_builtins.int_")) if real is bool else {}
        unmodelled = (listed(names, "__unmodelled__") or set()) | (
            listed(inherited, "__unmodelled__") or set()
        )
        yield from check_members(real, inherited | names, unmodelled, True)
    classes = real_classes({"builtins", *public})
    for module in modules:
        for one in body_of(module):
            if isinstance(one, ast.ClassDef) and one.name in classes and one.name not in UNCHECKED:
                yield from check_members(classes[one.name], *members(module, one))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    sys.exit("\n".join(dict.fromkeys(faults())) or None)
