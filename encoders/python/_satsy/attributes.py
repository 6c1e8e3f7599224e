"""The parts of reading and changing attributes that depend on values.

Extras are the attributes that have no field: `MISSING`, or a list of names and values that is
never changed, so that a shallow copy of an object has attributes of its own.
"""

from typing import Any

from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import type_name

# Special names that a type either has as a method that models define, or does not have.
_OPTIONAL = (
    " abs add and bool bytes call ceil complex contains copy deepcopy delete delitem divmod enter"
    " exit float floor floordiv fspath get getattr getitem iadd index int invert"
    " isabstractmethod iter len lshift missing mod mul name neg next or pos pow qualname radd"
    " reversed rmul round rshift set set_name setitem sub truediv trunc wrapped xor "
)


def extra(extras: Any, name: str) -> Any:
    at = _position(extras, name)
    return MISSING if at < 0 else native.item(extras, at + 1)


def _position(extras: Any, name: str) -> int:
    at = -2 if extras is MISSING else native.count(extras) - 2
    while at >= 0 and native.item(extras, at) != name:
        at -= 2
    return at


def with_extra(extras: Any, name: str, value: Any) -> list[Any]:
    at = _position(extras, name)
    changed = [] if extras is MISSING else native.shallow_copy(extras)
    if at < 0 and value is MISSING:
        raise AttributeError
    if at < 0:
        native.push(changed, name)
        native.push(changed, value)
    elif value is MISSING:
        del changed[at : at + 2]
    else:
        native.set_item(changed, at + 1, value)
    return changed


def _is_special(name: str) -> bool:
    return native.starts_with(name, "__") and native.ends_with(name, "__")


def ordinary(name: str) -> str:
    """Give a name that a class may get after its statement."""
    if _is_special(name) and name != "__doc__" and name != "__module__":
        native.refuse("a special method that is added to a class")
    return name


def refuse_if_copied(value: Any, name: str) -> None:
    """`functools.wraps` gives a wrapper attributes that its model does not copy."""
    if name != "__wrapped__" and hasattr(value, "__wrapped__") and hasattr(value.__wrapped__, name):
        native.refuse("an attribute that a wrapper takes from its function")


def lacking(value: Any, name: str, is_complete: bool) -> Any:
    """End a search for an attribute, in a type whose names are all known or are not."""
    refuse_if_copied(value, name)
    if name == "__module__":
        return native.about(value if isinstance(value, type) else type(value), "__module__")
    if name == "__doc__":
        return native.about(value if isinstance(value, type) else type(value), "__doc__")
    if _is_special(name):
        is_complete = native.find(_OPTIONAL, f" {name[2:-2]} ", 0) >= 0
    if not is_complete or native.starts_with(name, "#"):
        owner = native.about(value, "__name__") if isinstance(value, type) else type_name(value)
        native.refuse(f"{owner}.{name}")
    raise AttributeError


def described(attribute: Any, instance: Any, cls: Any) -> Any:
    if attribute is MISSING:
        native.refuse("an attribute that the body of its class did not assign")
    if native.has_special(attribute, "__get__"):
        return native.special(attribute, "__get__", instance, cls)
    return attribute


def _governs(attribute: Any) -> bool:
    return native.has_special(attribute, "__set__") or native.has_special(attribute, "__delete__")


def overlaid(attribute: Any, own: Any, instance: Any, cls: Any) -> Any:
    """Read a name that both a class and its instance may have."""
    if own is MISSING or (_governs(attribute) and native.has_special(attribute, "__get__")):
        return described(attribute, instance, cls)
    return own


def delegated(attribute: Any, instance: Any, value: Any) -> bool:
    """Leave a change to the attribute of the class, if that is a descriptor that governs it."""
    if not _governs(attribute):
        return False
    if value is MISSING:
        result = native.special(attribute, "__delete__", instance)
    else:
        result = native.special(attribute, "__set__", instance, value)
    if result is MISSING:
        raise AttributeError
    return True


def complete_class(cls: Any, names: tuple[str | None, ...], namespace: Any) -> None:
    """Follow the body of a class. There is a name for each cell that holds a variable."""
    native.special(cls, "_begin")
    cell = 0
    while cell < native.count(names):
        name = native.item(names, cell)
        cell += 1
        value = native.item(namespace, cell)
        if name is not None and value is not MISSING:
            native.special(value, "__set_name__", cls, name)
            if native.has_special(cls, "_adopt") and not _is_special(name):
                native.set_item(namespace, cell, native.special(cls, "_adopt", name, value))
