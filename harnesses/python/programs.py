"""Runs a file as the main module, again and again, each time as if it were the first."""

from __future__ import annotations

import atexit
import builtins
import io
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

import replies
from metering import STEP, Meter, metered
from replies import Reply
from streams import Collector, Dealer

MISREADINGS = ("invalid literal", "could not convert", "values to unpack")


class Program:
    def __init__(self, path: str, package: str) -> None:
        self.path, self.package = path, package
        with open(path, encoding="utf-8") as file:
            self.code = metered(file.read(), path)

    def run(
        self, columns: list[str], usual: str, patterns: dict[int, str] | None, steps: int
    ) -> Reply:
        meter = Meter(steps // STEP)
        dealer, collector = Dealer(self.path, columns, usual, patterns), Collector(meter.stop)
        failures: list[BaseException | None] = []
        with restored():
            connect(dealer, collector)
            threading.excepthook = lambda failure: failures.append(failure.exc_value)
            failures.append(self.execute(meter))
        endings = [ending(failure) for failure in failures if not is_success(failure)]
        end = "spent" if meter.is_spent else [*endings, "finished"][0]
        output = collector.written.decode(errors="replace")
        return "ran", [end, output, dealer.sites, dealer.is_drained, meter.used() * STEP]

    def execute(self, meter: Meter) -> BaseException | None:
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(meter.names(), __file__=self.path, __package__=self.package)
        sys.argv = [self.path]
        try:
            try:
                exec(self.code, vars(module))
            finally:
                wind_up()
        except BaseException as error:
            return error
        return None


def wind_up() -> None:
    """Do what the interpreter does before it exits."""
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    if not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()


def is_success(failure: BaseException | None) -> bool:
    return failure is None or (isinstance(failure, SystemExit) and not failure.code)


def ending(failure: Any) -> str:
    if isinstance(failure, (SystemExit, RecursionError)):
        return "failed"
    if isinstance(failure, MemoryError):
        return "spent"
    if isinstance(failure, ImportError) or replies.is_refused(failure):
        raise replies.refusal("a program that needs what it cannot have here")
    is_misread = isinstance(failure, ValueError) and any(
        phrase in str(failure) for phrase in MISREADINGS
    )
    return "misread" if is_misread else "failed"


@contextmanager
def restored() -> Iterator[None]:
    """Undo what programs commonly change outside their own modules."""
    spaces = [(space, dict(space)) for space in map(vars, (builtins, sys))]
    calls = {name: vars(os)[name] for name in ("read", "write", "_exit")}
    main, depth, path = sys.modules["__main__"], sys.getrecursionlimit(), list(sys.path)
    try:
        yield
    finally:
        for space, saved in spaces:
            space.update(saved)
            if len(space) > len(saved):
                for added in space.keys() - saved.keys():
                    del space[added]
        vars(os).update(calls)
        sys.modules["__main__"], sys.path = main, path
        sys.setrecursionlimit(depth)
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())


def connect(dealer: Dealer, collector: Collector) -> None:
    """Lead every usual way to the standard streams to these."""
    real_open, real_read, real_write = open, os.read, os.write

    def reopen(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if file not in (0, 1, "/dev/stdin", "/dev/stdout"):
            return real_open(file, mode, *rest, **options)
        stream = reader(dealer) if file in (0, "/dev/stdin") else writer(collector)
        return stream.detach() if "b" in mode else stream

    stdin, stdout = reader(dealer), writer(collector)
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
    vars(builtins).update(open=reopen, exit=sys.exit, quit=sys.exit, input=read_line)
    vars(os).update(
        read=lambda file, size: dealer.readall() if file == 0 else real_read(file, size),
        write=lambda file, data: collector.write(data) if file == 1 else real_write(file, data),
        _exit=sys.exit,
    )


def read_line(prompt: object = "") -> str:
    """Stand for `input`, which would take the streams for the terminal's by their numbers."""
    sys.stdout.write(str(prompt))
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def reader(dealer: Dealer) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BufferedReader(dealer), "utf-8")


def writer(collector: Any) -> io.TextIOWrapper:
    return io.TextIOWrapper(collector, "utf-8", write_through=True)
