"""Makes one call, as `snippets/target.rs` has described it."""

from __future__ import annotations

import io
import operator
import os
from collections.abc import Callable
from importlib import import_module
from typing import Any, Optional

import results
import wire
from replies import Early, Reply, of_exception

# For each argument that is passed, its position in the request, and "*", a keyword or nothing.
Passing = list[tuple[int, Optional[str]]]

# The module of the model that stands for a slice.
SYNTAX = "_satsy.syntax"


class Function:
    def __init__(self, start: Any, target: dict[str, Any], is_own: Callable[[type], bool]) -> None:
        self.start = start
        self.is_own = is_own
        self.factory: str | None = target["factory"]
        self.making: Passing | None = target["making"]
        self.is_given: bool = target["is_given"]
        self.member: str | None = target["member"]
        self.passing: Passing | None = target["passing"]
        self.parsed: list[tuple[int, str]] = target["parsed"]
        self.is_decoded: bool = target["is_decoded"]
        self.watched: list[int] = target["watched"]

    def call(self, values: list[Any]) -> Reply:
        for position, kind in self.parsed:
            values[position] = parse(kind, position, values[position])
        if self.is_given:
            values[0] = self.start(values[0])
        before = [self.spelling(values[position]) for position in self.watched]
        result = self.receiver(values)
        if self.member is not None:
            result = getattr(result, self.member)
        if self.passing is not None:
            result = apply(result, self.passing, values)
        if self.is_decoded:
            return "returned", decoded(result)
        if result is None and self.watched:
            return self.in_place([values[position] for position in self.watched], before)
        return "returned", results.plain(result, self.is_own)

    def receiver(self, values: list[Any]) -> Any:
        if self.making is None:
            return values[0] if self.is_given else self.start
        maker = getattr(self.start, self.factory) if self.factory else self.start
        try:
            return apply(maker, self.making, values)
        except Exception as error:
            if of_exception(error)[0] == "threw":
                raise Early("no-receiver") from None
            raise

    def spelling(self, value: object) -> str:
        return wire.encode(results.plain(value, self.is_own))

    def in_place(self, arguments: list[object], before: list[str]) -> Reply:
        for argument, spelling in zip(arguments, before):
            if self.spelling(argument) != spelling:
                return "changed", results.plain(argument, self.is_own)
        return "unchanged", results.plain(arguments[0], self.is_own)


def sliced(sequence: Any, start: Any = None, stop: Any = None, step: Any = None) -> Any:
    return sequence[start:stop:step]


def parse(kind: str, position: int, text: str | None) -> object:
    if text is None:
        return None
    if kind == "function":
        # Satsy sends only the texts of its own stock.
        return eval(text, {"operator": operator})
    if kind == "stream":
        return io.StringIO(text)
    if kind == "path":
        return written(f"argument{position}.txt", text)
    if kind == "bytes":
        return text.encode()
    try:
        return getattr(import_module("datetime"), kind).fromisoformat(text)
    except ValueError:
        raise Early("unfit") from None


def written(name: str, text: str) -> str:
    """The path of a file in the worker's own folder."""
    path = os.path.join(os.environ["TMPDIR"], name)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    return path


def decoded(result: Any) -> str:
    try:
        return str(result, "utf-8")
    except (TypeError, UnicodeDecodeError):
        raise Early("unfit") from None


def apply(function: Any, passing: Passing, values: list[Any]) -> Any:
    positional, keywords = [], {}
    for position, keyword in passing:
        if keyword is None:
            positional.append(values[position])
        elif keyword == "*":
            positional.extend(values[position])
        else:
            keywords[keyword] = values[position]
    return function(*positional, **keywords)
