"""Search by brute force, for Satsy to be measured against.

Calls every public function of a library on all cores, and prints the names of those that satisfy
every example, best first. Its functions are kept from files, sockets and processes by an audit
hook, which is no sandbox, so give it only a library that you trust.

Usage: python3 baseline.py SOURCES EXAMPLES.jsonl
"""

import contextlib
import copy
import functools
import importlib
import inspect
import itertools
import json
import math
import multiprocessing
import os
import pkgutil
import re
import resource
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

Example = tuple[list[object], object]
# For each argument, the position of an input, or None and a guess.
Slots = list[tuple[int | None, object]]
Function = Callable[..., object]

MOST_SPARE_PARAMETERS = 2
MOST_ITEMS = 1000
MOST_BYTES = 1 << 30
SECONDS_PER_FUNCTION = 0.2
COST_OF_ANY_GUESS = 10
REFUSED_EVENTS = ("open", "os.", "shutil.", "socket.", "subprocess.", "tempfile.", "pdb.")


class Overrun(BaseException):
    """Ends the search of one function. It is no Exception, so that a library does not catch it."""


def main() -> None:
    with multiprocessing.Pool(initializer=prepare_worker) as pool:
        costs = pool.map(least_cost, range(len(FUNCTIONS)), chunksize=8)
    names = (function.__name__ for function in FUNCTIONS)
    matches = [(cost, name) for cost, name in zip(costs, names, strict=True) if cost < math.inf]
    print("\n".join(dict.fromkeys(name for _, name in sorted(matches))))


def public_functions(sources: str) -> list[Function]:
    sys.path.insert(0, sources)
    functions: list[Function] = []
    for module in pkgutil.walk_packages([sources]):
        with contextlib.suppress(ImportError):
            members = inspect.getmembers(importlib.import_module(module.name), inspect.isfunction)
            functions += (
                function
                for name, function in members
                if function.__module__ == module.name and not name.startswith("_")
            )
    return functions


def prepare_worker() -> None:
    def overrun(*_: object) -> None:
        raise Overrun

    signal.signal(signal.SIGALRM, overrun)
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in range(3):
        os.dup2(nowhere, descriptor)
    sys.addaudithook(refuse_effects)


def refuse_effects(event: str, _: object) -> None:
    """A guess such as "/" must not be taken for a real path or host."""
    if event.startswith(REFUSED_EVENTS):
        raise PermissionError(event)


def least_cost(position: int) -> float:
    function = FUNCTIONS[position]
    best = math.inf
    with contextlib.suppress(Overrun):
        signal.setitimer(signal.ITIMER_REAL, SECONDS_PER_FUNCTION)
        for cost, slots in calls(function):
            if cost < best and all(satisfies(function, slots, example) for example in EXAMPLES):
                best = cost
        signal.setitimer(signal.ITIMER_REAL, 0)
    return best


def calls(function: Function) -> Iterator[tuple[int, Slots]]:
    """Each call with its cost."""
    inputs = len(EXAMPLES[0][0])
    for spare in range(MOST_SPARE_PARAMETERS + 1):
        try:
            inspect.signature(function).bind(*range(inputs + spare))
        except TypeError:
            continue
        for places in itertools.permutations(range(inputs + spare), inputs):
            for chosen in itertools.product(guesses(), repeat=spare):
                values = (value for value, _ in chosen)
                slots: Slots = [
                    (places.index(place), None) if place in places else (None, next(values))
                    for place in range(inputs + spare)
                ]
                yield sum(COST_OF_ANY_GUESS + cost for _, cost in chosen), slots


@functools.cache
def guesses() -> list[tuple[object, int]]:
    """Small integers and pieces of the first example, each with its cost, cheapest first."""
    inputs, output = EXAMPLES[0]
    found: list[tuple[object, int]] = [(True, 2), (False, 2), ("", 0)]
    found += ((number, 1 if number <= 1 else 4) for number in range(-1, 33))
    found += (piece for value in [output, *inputs] for piece in pieces(value))
    distinct = {repr(value): (value, cost) for value, cost in reversed(found) if value != output}
    return sorted(distinct.values(), key=lambda guess: guess[1])


def pieces(value: object) -> Iterator[tuple[object, int]]:
    if isinstance(value, str):
        yield len(value), 6
        for text in [*value, *re.findall(r"[^\W\d]+|\d+|\W+", value)]:
            yield text, len(text) + 3 * any(map(str.isalnum, text))
    elif isinstance(value, list | dict):
        for item in value:
            yield from pieces(item)
    else:
        yield value, 6


def satisfies(function: Function, slots: Slots, example: Example) -> bool:
    inputs, output = example
    arguments = [guess if place is None else copy.deepcopy(inputs[place]) for place, guess in slots]
    try:
        return agrees(function(*arguments), output)
    except (Exception, SystemExit):
        return False


def agrees(result: object, wanted: object) -> bool:
    if isinstance(wanted, dict):
        return (
            isinstance(result, dict)
            and result.keys() == wanted.keys()
            and all(agrees(result[key], value) for key, value in wanted.items())
        )
    if isinstance(wanted, list) and isinstance(result, list | tuple | range | Iterator):
        items = list(itertools.islice(result, MOST_ITEMS))
        return len(items) == len(wanted) and all(map(agrees, items, wanted))
    return isinstance(result, bool) == isinstance(wanted, bool) and result == wanted


ROWS = map(json.loads, Path(sys.argv[2]).read_text().splitlines())
EXAMPLES: list[Example] = [(row["in"], row["out"]) for row in ROWS]
FUNCTIONS = public_functions(sys.argv[1])

if __name__ == "__main__":
    main()
