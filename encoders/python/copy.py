"""The `copy` module. An instance of a class is copied cell by cell."""

from collections import Counter, OrderedDict, defaultdict, deque
from enum import Enum
from typing import Any

from _builtins.dict_views import _View
from _builtins.orders import in_any_order
from _satsy import native, records
from _satsy.generators import generator
from _satsy.native import MISSING, refuse
from _satsy.objects import builtin_function_or_method, function, method, method_descriptor, module
from _satsy.protocol import Iterator, type_name

__absent__ = "replace"


def _is_atom(value: Any) -> bool:
    if value is None or value is MISSING or isinstance(value, (int, float, str)):
        return True
    if isinstance(value, (list, tuple, dict, set)):
        return False
    if isinstance(value, (type, function, builtin_function_or_method, method_descriptor)):
        return True
    return isinstance(value, (bytes, range, complex, Enum)) or value is ...


def _check_plain(value: Any) -> None:
    """Refuses an object that CPython would not copy by its attributes, or not at all."""
    is_opaque = isinstance(value, (Iterator, generator, _View, module, method))
    is_pickled = native.has_special(value, "__reduce__") or native.has_special(
        value, "__reduce_ex__"
    )
    has_state = native.has_special(value, "__getstate__") or native.has_special(
        value, "__setstate__"
    )
    if is_opaque or is_pickled or has_state or not native.inherits(value, "__new__", object):
        refuse(f"a copy of a {type_name(value)}")


def copy(x: Any) -> Any:
    if _is_atom(x) or type(x) in (tuple, frozenset, slice):
        return x
    if type(x) in (list, dict, set, bytearray, Counter, OrderedDict):
        return x.copy()
    if (copied := native.special(x, "__copy__")) is not MISSING:
        return copied
    if not _is_record(x):
        _check_plain(x)
    return native.shallow_copy(x)


def _is_record(value: Any) -> bool:
    return isinstance(value, records.NamedTuple)


def deepcopy(x: Any, memo: Any = None, _nil: Any = None) -> Any:
    return (memo if isinstance(memo, _Memo) else _fresh(memo))._copy(x)


def _fresh(memo: Any) -> "_Memo":
    if memo:
        refuse("a deep copy with a memo of its own")
    return _Memo()


class _Memo:
    """What has been copied, so that shared parts stay shared."""

    __slots__ = ("_copies", "_originals")
    __unmodelled__ = "__bool__ __contains__ __getitem__ __iter__ __len__ __setitem__ get setdefault"

    def __init__(self) -> None:
        self._originals: list[Any] = []
        self._copies: list[Any] = []

    def _note(self, original: Any, copied: Any) -> Any:
        native.push(self._originals, original)
        native.push(self._copies, copied)
        return copied

    def _find(self, value: Any) -> Any:
        place = native.count(self._originals) - 1
        while place >= 0 and not native.same(native.item(self._originals, place), value):
            place -= 1
        return MISSING if place < 0 else native.item(self._copies, place)

    def _copy(self, value: Any) -> Any:
        copied = value if _is_atom(value) else self._find(value)
        return self._copy_anew(value) if copied is MISSING and value is not MISSING else copied

    def _copy_anew(self, value: Any) -> Any:
        kind = type(value)
        if kind is list or kind is tuple or _is_record(value):
            return self._copy_cells(value)
        if kind in (dict, Counter, OrderedDict, defaultdict):
            return self._copy_entries(value)
        if kind in (set, frozenset):
            return self._copy_members(value)
        if kind in (deque, bytearray):
            return self._copy_queue(value)
        if (copied := native.special(value, "__deepcopy__", self)) is not MISSING:
            return self._note(value, copied)
        _check_plain(value)
        return self._copy_cells(value)

    def _copy_cells(self, value: Any) -> Any:
        copied = self._note(value, native.shallow_copy(value))
        for place in range(native.count(value)):
            native.set_item(copied, place, self._copy(native.item(value, place)))
        is_unchanged = type(value) is tuple and all(map(_is_kept, value, copied))
        return self._note(value, value) if is_unchanged else copied

    def _copy_entries(self, value: Any) -> Any:
        copied = self._note(value, value.copy())
        copied.clear()
        for key, item in value.items():
            copied[self._copy(key)] = self._copy(item)
        return copied

    def _copy_members(self, value: Any) -> Any:
        """The members of a set whose order varies go into another such set."""
        return self._note(value, type(value)([self._copy(item) for item in in_any_order(value)]))

    def _copy_queue(self, value: Any) -> Any:
        copied = self._note(value, value.copy())
        for place, item in enumerate(value):
            copied[place] = self._copy(item)
        return copied


def _is_kept(original: Any, copied: Any) -> bool:
    return _is_atom(original) or native.same(original, copied)
