"""Values as words on a line. `../README.md` defines them."""

from __future__ import annotations

import struct
import sys
from collections.abc import Callable, Iterator
from typing import Any

from replies import Early, refusal

MOST_DIGITS = 100_000


class Members(list[object]):
    """A set whose members need not be hashable."""


class Entries(list[object]):
    """A map, as its keys and values in turn."""


CONSTANTS = {"n": None, "T": True, "F": False, "_": None}
CONTAINERS: dict[str, Callable[[Iterator[Any]], object]] = {"l": list, "t": tuple, "e": set}
LETTERS: dict[type, str] = {list: "l", tuple: "t", Members: "e", Entries: "m"}


def decode(line: str) -> Any:
    try:
        with AnyLength():
            return read(iter(line.split(" ")))
    except TypeError:
        # As in `{[1]: 2}`, which no Python program can write.
        raise Early("unfit") from None


def read(words: Iterator[str]) -> Any:
    word = next(words)
    letter, rest = word[0], word[1:]
    if letter in CONTAINERS:
        return CONTAINERS[letter](read(words) for _ in range(int(rest)))
    if letter == "m":
        return {read(words): read(words) for _ in range(int(rest))}
    if letter == "i":
        return int(rest)
    if letter == "f":
        return struct.unpack(">d", bytes.fromhex(rest))[0]
    if letter == "s":
        return bytes.fromhex(rest).decode()
    return bytes.fromhex(rest) if letter == "b" else CONSTANTS[letter]


def encode(value: object) -> str:
    try:
        with AnyLength():
            return " ".join(words_of(value))
    except UnicodeError:
        raise refusal("a result with a surrogate") from None


def words_of(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = Entries(part for entry in value.items() for part in entry)
    if type(value) not in LETTERS:
        yield scalar(value)
        return
    yield f"{LETTERS[type(value)]}{len(value) // 2 if type(value) is Entries else len(value)}"
    for part in value:
        yield from words_of(part)


def scalar(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "n", True: "T", False: "F"}[value]
    if isinstance(value, int):
        if value.bit_length() > 3 * MOST_DIGITS:
            raise Early("limit", "length")
        return f"i{int.__repr__(value)}"
    if isinstance(value, float):
        return f"f{struct.pack('>d', value).hex()}"
    return f"s{str.encode(value).hex()}" if isinstance(value, str) else f"b{value.hex()}"


class AnyLength:
    """Lifts the limit on the digits of an integer, which the code itself must still meet."""

    def __enter__(self) -> None:
        self.limit = getattr(sys, "get_int_max_str_digits", int)()
        if self.limit:
            sys.set_int_max_str_digits(0)

    def __exit__(self, *_: object) -> None:
        if self.limit:
            sys.set_int_max_str_digits(self.limit)
