"""Runs probes on CPython: probe_runner.py SEEDS FILE... prints a line for each probe and seed."""

import contextlib
import importlib
import inspect
import io
import sys
import warnings
from pathlib import Path


def probes_of(module):
    for name, function in inspect.getmembers(module, inspect.isfunction):
        is_own = function.__module__ == module.__name__ and not name.startswith("_")
        if is_own and list(inspect.signature(function).parameters) == ["seed"]:
            yield name, function


def escaped(text):
    return "".join(one if " " <= one <= "~" else f"\\u{{{ord(one):x}}}" for one in text)


def outcome(probe, seed):
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            text = probe(seed)
    except BaseException as error:
        return f"throws {type(error).__name__}"
    if not isinstance(text, str):
        sys.exit(f"{probe.__name__} must return a str, not {text!r}")
    return f"gives {escaped(text)}"


def main(seeds, *files):
    sys.dont_write_bytecode = True
    warnings.simplefilter("ignore")
    sys.path.insert(0, str(Path(__file__).parent / "probes"))
    for file in map(Path, files):
        for name, probe in probes_of(importlib.import_module(file.stem)):
            for seed in range(int(seeds)):
                print(file.stem, name, outcome(probe, seed), sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
