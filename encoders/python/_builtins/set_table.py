"""The hash table of a set. It probes and grows as CPython's does, because that gives the order.

A place that was never used has no hash. One whose member was removed has a hash and no member.
"""

from typing import Any

from _builtins.hashing import UNKNOWN, VARYING
from _satsy import native
from _satsy.native import MISSING
from _satsy.protocol import matches

_FEWEST_PLACES = 8
_NEIGHBOURS = 9
"""How many places after an occupied one are tried before a jump."""
_LOW_59_BITS = 0x07FF_FFFF_FFFF_FFFF


class Table:
    __slots__ = ("members", "hashes", "size", "filled", "vague", "shuffled", "order")

    members: list[Any]
    hashes: list[Any]
    size: int
    filled: int
    """How many places are or were used."""
    vague: bool
    """Whether some member is unknown, so that every lookup has to compare."""
    shuffled: bool
    """Whether CPython's layout may differ from this one."""
    order: Any
    """The order that is being explored for a shuffled table, until the table changes."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._empty(_FEWEST_PLACES)
        self.vague = False
        self.shuffled = False

    def _empty(self, places: int) -> None:
        self.members = []
        self.hashes = []
        native.resize(self.members, places)
        native.resize(self.hashes, places)
        self.size = 0
        self.filled = 0
        self.order = None

    def places(self) -> list[int]:
        hashes, members = self.hashes, self.members
        return [
            at
            for at in range(native.count(hashes))
            if native.item(hashes, at) is not None and native.item(members, at) is not MISSING
        ]

    def contents(self) -> list[Any]:
        return [native.item(self.members, at) for at in self.places()]

    def _probe(self, member: object, code: int) -> int:
        """The place of the member, or else -1 minus the place where it would go."""
        hashes = self.hashes
        mask = native.count(hashes) - 1
        start = at = code & mask
        perturbation = code
        vacated = -1
        while (held := native.item(hashes, at)) is not None:
            resident = native.item(self.members, at)
            if resident is MISSING:
                vacated = at
            elif held == code and member is not MISSING and matches(resident, member):
                return at
            if at < start + _NEIGHBOURS <= mask:
                at += 1
            else:
                perturbation = native.int_shift_right(perturbation, 5) & _LOW_59_BITS
                start = at = (5 * start + 1 + perturbation) & mask
        return -1 - (at if vacated < 0 else vacated)

    def find(self, member: object, code: int) -> int:
        """As `_probe`, for unknown members too."""
        if code != UNKNOWN and not self.vague:
            return self._probe(member, code)
        for at in self.places():
            held = self.hashes[at]
            may_match = code == UNKNOWN or held == UNKNOWN or held == code
            if may_match and matches(self.members[at], member):
                return at
        return self._probe(MISSING, code)

    def _put(self, at: int, member: object, code: int) -> None:
        if native.item(self.hashes, at) is None:
            self.filled += 1
        native.set_item(self.hashes, at, code)
        native.set_item(self.members, at, member)
        self.size += 1
        self.order = None
        if code >= VARYING:
            self.shuffled = True
        elif code == UNKNOWN:
            self.vague = True

    def add(self, member: object, code: int) -> None:
        at = self.find(member, code)
        if at < 0:
            filled = self.filled
            self._put(-1 - at, member, code)
            if self.filled > filled and 5 * self.filled >= 3 * (native.count(self.hashes) - 1):
                self._grow()

    def remove(self, at: int) -> Any:
        member = native.item(self.members, at)
        native.set_item(self.members, at, MISSING)
        self.size -= 1
        self.order = None
        return member

    def discard(self, member: object, code: int) -> bool:
        at = self.find(member, code)
        if at >= 0:
            self.remove(at)
        return at >= 0

    def _grow(self) -> None:
        self._resize(self.size * (2 if self.size > 50_000 else 4))

    def _resize(self, more_than: int) -> None:
        places = _FEWEST_PLACES
        while places <= more_than:
            places *= 2
        old = native.shallow_copy(self)
        self._empty(places)
        self._add_distinct(old)

    def _add_distinct(self, source: "Table") -> None:
        members, hashes = source.members, source.hashes
        for at in source.places():
            code = native.item(hashes, at)
            self._put(-1 - self._probe(MISSING, code), native.item(members, at), code)

    def reserve(self, more: int) -> None:
        if 5 * (self.filled + more) >= 3 * (native.count(self.hashes) - 1):
            self._resize(2 * (self.size + more))

    def tidy(self) -> None:
        """Rebuilds the table if many members have left it."""
        if self.filled - self.size > (native.count(self.hashes) - 1) // 4:
            self._grow()

    def follow(self, source: "Table") -> None:
        """Notes that members are about to arrive in the order of another table."""
        if source.size > 1 and (source.shuffled or source.vague):
            self.shuffled = True

    def merge(self, source: "Table") -> None:
        if native.same(source, self) or source.size == 0:
            return
        self.follow(source)
        self.reserve(source.size)
        if self.filled > 0:
            for at in source.places():
                self.add(source.members[at], source.hashes[at])
        elif len(self.hashes) == len(source.hashes) and source.filled == source.size:
            self.become(source)
        else:
            self._add_distinct(source)

    def become(self, source: "Table") -> None:
        self.members = native.shallow_copy(source.members)
        self.hashes = native.shallow_copy(source.hashes)
        self.size = source.size
        self.filled = source.filled
        self.vague = source.vague
        self.shuffled = source.shuffled
        self.order = None
