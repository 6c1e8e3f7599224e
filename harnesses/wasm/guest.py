"""Starts the Python worker inside a WebAssembly component.

componentize-py imports this module once, and saves the interpreter's memory as the component. The
worker is no part of that, so a new version of satsy can go on with the same component.
"""

import compileall
import importlib
import os
import py_compile
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import wit_world  # type: ignore[import-not-found]

LIBRARY = "/python"
WORKER = "/satsy"

UNUSABLE = ("__pycache__", "config-*", "curses", "ensurepip", "idlelib", "tkinter", "turtle*")

# No module that draws a random seed may be among them, or every worker would have the same.
PRELOADED = ("ast", "collections", "dataclasses", "functools", "importlib.util", "re", "typing")


def save_library(folder: Path) -> None:
    """The component has only the modules that were imported, and finds the others in this copy."""
    ignore = shutil.ignore_patterns(*UNUSABLE)
    for parent, folders, files in os.walk(LIBRARY):
        ignored = ignore(parent, folders + files)
        folders[:] = [name for name in folders if name not in ignored]
        target = folder / Path(parent).relative_to(LIBRARY)
        target.mkdir()
        for name in set(files) - ignored:
            (target / name).write_bytes(Path(parent, name).read_bytes())
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    compileall.compile_dir(folder, ddir=LIBRARY, quiet=2, invalidation_mode=mode)


def requests() -> Iterator[bytes]:
    while True:
        yield wit_world.receive()


class Replies:
    def write(self, reply: bytes) -> None:
        wit_world.send(reply)

    def flush(self) -> None:
        pass


class WitWorld:
    def run(self) -> None:
        for name in "PYTHONHOME", "PYTHONPATH", "PYTHONUNBUFFERED":
            os.environ.pop(name, None)
        os.chdir(os.environ["HOME"])
        sys.dont_write_bytecode = True
        sys.path[:] = [WORKER, LIBRARY]
        importlib.invalidate_caches()
        importlib.import_module("worker").serve(requests(), Replies())


save_library(Path(__file__).with_name("library"))
for module in PRELOADED:
    importlib.import_module(module)
