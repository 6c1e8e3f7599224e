"""Runs Python functions for satsy. `../README.md` has the protocol."""

from __future__ import annotations

import _thread
import builtins
import io
import os
import sys
from collections.abc import Iterable
from typing import Any, BinaryIO

import loading
import replies
import wire
from calls import SYNTAX, Function, sliced
from replies import Reply

# For the verbs that cannot be the names of methods.
METHODS = {"try": "try_text"}


class Worker:
    def __init__(self) -> None:
        self.sources: loading.Sources
        self.function: Function | None = None
        self.program: Any = None
        self.suite: Any = None

    def answer(self, verb: str, encoded: str) -> str:
        replies.lacks.clear()
        try:
            word, value = getattr(self, METHODS.get(verb, verb))(wire.decode(encoded))
            reply = f"{word} {wire.encode(value)}"
        except BaseException as error:
            word, value = replies.of_exception(error)
            if word == "threw" and verb != "call":
                word, value = "unsupported", f"code that raises {type(error).__name__} as it loads"
            reply = f"{word} {wire.encode(value)}"
        return f"unsupported {wire.encode(replies.lacks[0])}" if replies.lacks else reply

    def open(self, places: list[Any]) -> Reply:
        sources, _, libraries = places
        self.sources = loading.Sources(sources, libraries)
        return "ready", None

    def load(self, request: list[Any]) -> Reply:
        file, target, alone = request
        self.function = None
        if target["module"] == SYNTAX:
            start = sliced
        else:
            start = self.sources.find(file, target["module"], target["name"], alone)
        self.function = Function(start, target, self.sources.is_own)
        return "ready", None

    def call(self, arguments: list[Any]) -> Reply:
        if self.function is None:
            raise replies.refusal("a function that did not load")
        return self.function.call(arguments)

    def start(self, files: list[str]) -> Reply:
        self.program = None
        self.sources.enter(None)
        programs = loading.import_own("programs")
        self.program = programs.Program(*self.sources.enter_program(files[0]))
        return "ready", None

    def run(self, request: list[Any]) -> Reply:
        if self.program is None:
            raise replies.refusal("a program that did not start")
        with self.sources.forgetting():
            reply: Reply = self.program.run(*request)
        return reply

    def collect(self, request: list[Any]) -> Reply:
        self.suite = loading.import_own("suites.serving").Suite(self.sources.folder, *request)
        return "ready", self.suite.listing()

    def try_text(self, request: list[Any]) -> Reply:
        reply: Reply = self.suite.try_text(*request)
        return reply

    def apply(self, request: list[Any]) -> Reply:
        reply: Reply = self.suite.apply(*request)
        return reply

    def describe(self, _library: str | None) -> Reply:
        self.sources.enter(None)
        return "ready", loading.import_own("describe").standard_library()


class Discarding(io.RawIOBase):
    """A stream that is empty, and that takes anything."""

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, _buffer: Any) -> int:
        return 0

    def write(self, data: Any) -> int:
        return len(data)

    def close(self) -> None:
        pass


def silence() -> None:
    reader, writer = io.BufferedReader(Discarding()), io.BufferedWriter(Discarding())
    sys.stdin = io.TextIOWrapper(reader, "utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(writer, "utf-8", "replace")


def take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Move the protocol out of the code's way, as far as the host allows."""
    try:
        requests, answers = os.dup(0), os.dup(1)
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        os.dup2(nothing, 1)
    except (AttributeError, OSError):
        requests, answers = 0, 1
    return open(requests, "rb", closefd=False), open(answers, "wb", closefd=False)


def serve(requests: Iterable[bytes], answers: BinaryIO) -> None:
    worker = Worker()
    vars(builtins)["__satsy_lack__"] = replies.stand_in
    silence()
    for line in requests:
        tag, verb, encoded = line.decode().rstrip("\n").split(" ", 2)
        threads = _thread._count()
        answers.write(f"\n{tag} {worker.answer(verb, encoded)}\n".encode())
        answers.flush()
        if verb in ("call", "run", "try", "apply") and _thread._count() > threads:
            return


if __name__ == "__main__":
    serve(*take_streams())
    # Neither the threads nor the exit handlers that the code has left may keep a worker alive.
    os._exit(0)
