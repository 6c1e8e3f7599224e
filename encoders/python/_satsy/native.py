"""The primitives that models are built on. A call of one is lowered in place, to the IR.

They take positional arguments, are not values, and check nothing: an operand of the wrong type
or out of range makes the evaluation unsupported. A `bool` is not an `int` here.

Models differ from other Python in these ways.

- `bool`, `int`, `float`, `str`, `list` and `tuple` get their methods from the modules
  `_builtins.bool_` and so on: each function that is not private, and each `import name as name`.
  `__new__(cls, ...)` is the constructor. A `bool` reaches the methods of `int` as 0 or 1.
- An attribute whose name starts with one underscore is hidden from other code, except for those
  of a named tuple. A class lists its fields in `__slots__`, and `self.field` is then one
  operation. A field holds `MISSING` until it is assigned. Other code may read a public field
  but not assign it.
- `__unmodelled__ = "name name"`, in a class or in one of those modules, lists what CPython's type
  has and the model lacks. Only then is any other name an `AttributeError`. A special method that
  is neither defined nor listed is taken to be absent.
- `__absent__ = "name name"`, in a module, lists names that CPython 3.11 lacks and that code may
  try to import. Any other missing name is unsupported.
- `raise ValueError`, without a call, raises one whose message is not modelled: reading it is
  unsupported. `raise ValueError("text")` promises CPython's own words.
- Arguments that do not fit a model's parameters are a `TypeError`, so declare them all.
- A function that is annotated `-> bool` is trusted to return one.
"""

# mypy: disable-error-code="empty-body"

from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

_T = TypeVar("_T")
_Function = TypeVar("_Function", bound=Callable[..., Any])

MISSING: Any = ...
"""Stands for no value, and must never reach other code. Test for it with `is`."""


def refuse(reason: str, /) -> NoReturn:
    """End the evaluation as unsupported. The reason is a noun phrase."""


def is_known(value: object, /) -> bool:
    """Whether a scalar is concrete, as `_satsy.pure` needs its arguments to be."""


def choose() -> bool:
    """Give an answer that the runtime is free to pick. Both must lead to one outcome."""


def select(condition: bool, then: int, otherwise: int, /) -> int:
    """Pick an integer without splitting the path."""


def both(left: bool, right: bool, /) -> bool:
    """`and`, without splitting the path."""


def either(left: bool, right: bool, /) -> bool:
    """`or`, without splitting the path."""


def same(left: object, right: object, /) -> bool:
    """`is`, where one side is known not to be a number or a text."""


# Classes


def has_class(value: object, cls: type, /) -> bool:
    """`type(value) is cls`, for a class that is named in the call."""


def allocate(cls: type[_T], /) -> _T:
    """Make an instance with no field assigned, or an empty list or tuple of that class."""


def shallow_copy(value: _T, /) -> _T:
    """Make an object of the same class with the same fields or items."""


def special(value: object, name: str, /, *arguments: object) -> Any:
    """Call a method of the value's type, or give `MISSING` if it has none, or has `None`.

    The name is a literal, here and in the next two.
    """


def has_special(value: object, name: str, /) -> bool:
    """Whether the value's type has this attribute, other than as `None`."""


def inherits(value: object, name: str, owner: type, /) -> bool:
    """Whether the value's type gets this attribute from `owner`, which is named in the call."""


def step(iterator: object, /) -> Any:
    """Give the next item, or `MISSING` at the end."""


def getter(function: _Function, /) -> _Function:
    """`property`, for the modules that hold methods. Likewise the next two."""


def static_method(function: _Function, /) -> _Function:
    """`staticmethod`."""


def class_method(function: _Function, /) -> _Function:
    """`classmethod`."""


# Numbers. The operators `+ - * // % & | ^` and the comparisons are already single operations
# on two integers; these are for the methods that define them.


def int_add(left: int, right: int, /) -> int: ...
def int_subtract(left: int, right: int, /) -> int: ...
def int_multiply(left: int, right: int, /) -> int: ...
def int_floor_divide(left: int, right: int, /) -> int: ...
def int_remainder(left: int, right: int, /) -> int: ...
def int_and(left: int, right: int, /) -> int: ...
def int_or(left: int, right: int, /) -> int: ...
def int_xor(left: int, right: int, /) -> int: ...
def int_shift_left(value: int, distance: int, /) -> int: ...
def int_shift_right(value: int, distance: int, /) -> int: ...
def float_add(left: float, right: float, /) -> float: ...
def float_subtract(left: float, right: float, /) -> float: ...
def float_multiply(left: float, right: float, /) -> float: ...
def float_negate(value: float, /) -> float: ...


def float_divide(left: float, right: float, /) -> float:
    """Divide as IEEE 754 does, even by zero."""


def float_remainder(left: float, right: float, /) -> float:
    """Give the remainder with the sign of `left`."""


def to_float(value: int, /) -> float:
    """Give the nearest float, which may be infinite."""


def truncate(value: float, /) -> int:
    """Round a finite float towards zero."""


def decimal(value: int, /) -> str:
    """Give the digits, after a minus sign if there is one."""


def equal(left: _T, right: _T, /) -> bool:
    """Compare two integers, two floats, two booleans or two texts."""


def less(left: _T, right: _T, /) -> bool:
    """Compare two integers, two floats or two known texts. Likewise `less_or_equal`."""


def less_or_equal(left: _T, right: _T, /) -> bool: ...


# Text, in code points


def text_length(text: str, /) -> int: ...
def code_at(text: str, index: int, /) -> int: ...
def code_text(code: int, /) -> str: ...
def concat(left: str, right: str, /) -> str: ...
def text_slice(text: str, start: int, stop: int, /) -> str: ...
def starts_with(text: str, prefix: str, /) -> bool: ...
def ends_with(text: str, suffix: str, /) -> bool: ...


def find(text: str, part: str, start: int, /) -> int:
    """Give the position of the first occurrence from `start` on, or -1."""


def text_of(codes: object, start: int, stop: int, /) -> str:
    """Give the text of the code points in these cells."""


# Cells: the items of a list or a tuple, or of an instance of a subclass


def count(cells: object, /) -> int: ...
def item(cells: object, index: int, /) -> Any: ...
def set_item(cells: object, index: int, value: object, /) -> None: ...
def push(cells: object, value: object, /) -> None: ...


def resize(cells: object, length: int, /) -> None:
    """Drop the last cells, or add some that hold `None`."""


def copy_items(source: object, start: int, target: object, to: int, length: int, /) -> None:
    """Copy cells. The two ranges may overlap."""


# For the object protocol itself


def about(value: object, name: str, /) -> Any:
    """Give the `__name__`, `__qualname__`, `__module__` or `__doc__` of a class or a function.

    The name is a literal.
    """


def qualified_name(cls: object, /) -> str:
    """Give the name that `repr` shows for a class."""


def is_subclass(cls: object, ancestor: object, /) -> bool: ...


def admits(cls: object, value: object, kind: object, /) -> bool:
    """Whether an abstract class claims a value, or `MISSING`, of a type that is not its own."""


def iterate(iterable: object, /) -> Any: ...
def get_attribute(value: object, name: str, /) -> Any: ...
def set_attribute(value: object, name: str, new: object, /) -> None: ...
def delete_attribute(value: object, name: str, /) -> None: ...


def set_directly(value: object, name: str, new: object, /) -> None:
    """As `set_attribute`, but past the class's `__setattr__`. Likewise the next."""


def delete_directly(value: object, name: str, /) -> None: ...


def resume(frame: object, sent: object, /) -> Any:
    """Run a generator's frame on, and give what it yields or returns."""


def is_finished(frame: object, /) -> bool: ...
