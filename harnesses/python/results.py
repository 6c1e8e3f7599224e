"""Reads a result as a plain value, by the same rules as the evaluator."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from enum import Enum
from itertools import islice
from typing import Any

from replies import Early, refusal
from wire import Entries, Members

LONGEST = 100_000
DEEPEST = 200

# Classes that are read as their usual text, by name, so that their modules need not be imported.
DATED = {"date", "time"}
SPELT = {"Decimal", "Fraction", "PurePath", "UUID", "timedelta", "_IPAddressBase"}


def plain(result: Any, is_own: Callable[[type], bool]) -> object:
    """`is_own` tells the classes that the sources define, whose instances are records."""
    reader = Reader(is_own)
    is_sequence = isinstance(result, (list, tuple))
    if isinstance(result, Iterator) or is_sequence and any(map(is_iterator, result)):
        # An iterator is drained before the next item is made, since they may share one source.
        result = listed(listed(item) if is_iterator(item) else item for item in result)
    return reader.read(result)


def is_iterator(value: object) -> bool:
    return hasattr(type(value), "__next__")


def listed(items: Iterable[Any]) -> list[Any]:
    found = list(islice(items, LONGEST + 1))
    if len(found) > LONGEST:
        raise Early("limit", "length")
    return found


class Reader:
    def __init__(self, is_own: Callable[[type], bool]) -> None:
        self.is_own = is_own
        self.open: list[int] = []

    def read(self, value: Any) -> object:
        if isinstance(value, Enum):
            return value.name
        if value is None or isinstance(value, (int, float, str, bytes, bytearray)):
            return value
        if id(value) in self.open:
            raise refusal("a result that holds itself")
        if len(self.open) > DEEPEST:
            raise refusal("a result that is nested too deeply")
        self.open.append(id(value))
        read = self.container(value)
        self.open.pop()
        return read

    def all(self, items: Iterable[Any]) -> list[object]:
        return [self.read(item) for item in listed(items)]

    def entries(self, pairs: Iterable[tuple[Any, Any]]) -> Entries:
        return Entries(self.read(part) for pair in listed(pairs) for part in pair)

    def container(self, value: Any) -> object:
        if isinstance(value, (list, tuple)):
            return self.all(value) if isinstance(value, list) else tuple(self.all(value))
        if isinstance(value, Mapping):
            return self.entries(value.items())
        if isinstance(value, Set) and not type(value).__name__.endswith(("_keys", "_items")):
            return Members(sorted(self.all(value), key=place_in_set))
        return self.other(value)

    def other(self, value: Any) -> object:
        kind = type(value)
        ancestors = {one.__name__ for one in kind.__mro__ if not self.is_own(one)}
        if ancestors & DATED:
            return value.isoformat()
        if ancestors & SPELT:
            return str(value)
        if hasattr(kind, "tolist"):
            return self.read(value.tolist())
        if is_iterator(value):
            raise refusal("an iterator deep inside a result")
        if isinstance(value, Iterable):
            return self.all(value)
        is_record = self.is_own(kind) or hasattr(kind, "__dataclass_fields__")
        if is_record and not isinstance(value, BaseException) and (fields := attributes(value)):
            return self.entries(fields.items())
        raise refusal(f"a result of the class {kind.__name__}, which is no plain value")


def place_in_set(member: object) -> tuple[int, Any]:
    return (0, member) if type(member) is int else (1, repr(member))


def attributes(record: object) -> dict[str, Any]:
    owners = reversed(type(record).__mro__)
    members = (member for owner in owners for member in vars(owner).items())
    slots = [name for name, member in members if type(member).__name__ == "member_descriptor"]
    filled = {name: getattr(record, name) for name in slots if hasattr(record, name)}
    return {**filled, **getattr(record, "__dict__", {})}
