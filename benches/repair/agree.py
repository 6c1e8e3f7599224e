"""Says whether a patched program of QuixBugs agrees with the reference fix on generated inputs.

Usage: agree.py PATCHED_FILE QUIXBUGS_FOLDER. Prints `agrees` or `differs`. Inputs on which the
reference throws do not count.
"""

import json
import runpy
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from preconditions import Case, Vertex, cases

COUNT = 150
SECONDS = 30
THREW = "threw"
TAKE_ARRAYS = {
    "find_first_in_sorted",
    "find_in_sorted",
    "knapsack",
    "lis",
    "max_sublist_sum",
    "next_palindrome",
    "possible_change",
}


class Node(SimpleNamespace):
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __lt__(self, other: "Node") -> bool:
        return bool(self.value < other.value)


def python_arguments(case: Case) -> Any:
    nodes = [Node(value=number) for number in range(case.nodes)]
    for node in nodes:
        node.successors = node.outgoing_nodes = [
            nodes[b] for a, b in case.edges or [] if a == node.value
        ]
        node.predecessors = node.incoming_nodes = [
            nodes[a] for a, b in case.edges or [] if b == node.value
        ]
        node.successor = next(iter(node.successors), None)

    def built(value: Any) -> Any:
        if isinstance(value, dict):
            return {built(key): item for key, item in value.items()}
        if isinstance(value, (list, tuple)):
            return type(value)(map(built, value))
        return nodes[value.number] if isinstance(value, Vertex) else value

    return built(case.arguments)


def plain(value: Any, depth: int = 12) -> Any:
    if isinstance(value, Node):
        return [value.value, depth and plain(value.successor, depth - 1)]
    if isinstance(value, (dict, set)):
        return sorted(value.items() if isinstance(value, dict) else value)
    if isinstance(value, (list, tuple, Iterator)):
        return [plain(item, depth) for item in value]
    return value


def python_answers(file: Path) -> Iterator[Any]:
    function = runpy.run_path(str(file))[file.stem]
    for case in cases(file.stem, COUNT):
        try:
            yield plain(function(*python_arguments(case)))
        except Exception:  # noqa: BLE001
            yield THREW


def java(value: Any) -> str:
    if isinstance(value, dict):
        return f"map({', '.join(java(part) for pair in value.items() for part in pair)})"
    if isinstance(value, (list, tuple)):
        return f"list(new Object[] {{{', '.join(map(java, value))}}})"
    return f"node[{value.number}]" if isinstance(value, Vertex) else json.dumps(value)


def java_call(program: str, case: Case) -> str:
    arguments = list(map(java, case.arguments))
    if program in TAKE_ARRAYS:
        kind = "int[][]" if program == "knapsack" else "int[]"
        arguments = [
            f"new {kind} " + str(one).replace("[", "{").replace("]", "}")
            if isinstance(one, list)
            else str(one)
            for one in case.arguments
        ]
    elif program == "minimum_spanning_tree":
        arguments = [f"edges({arguments[0]})"]
    ends = "".join(f", {end}" for edge in case.edges or [] for end in edge)
    return f"show(node -> {program.upper()}.{program}({', '.join(arguments)}), {case.nodes}{ends});"


def java_answers(file: Path, data: Path) -> list[str]:
    program = file.stem.lower()
    calls = "\n".join(java_call(program, case) for case in cases(program, COUNT))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for helper in ("Node", "WeightedEdge"):
            shutil.copy(data / "java_programs" / f"{helper}.java", folder)
        (folder / file.name).write_text(
            file.read_text().replace("correct_java_programs", "java_programs")
        )
        driver = Path(__file__).with_name("Driver.java.in").read_text()
        (folder / "Driver.java").write_text(driver.replace("CALLS", calls))
        compiler = ["javac", "-J-XX:TieredStopAtLevel=1", "-d", name, *map(str, folder.iterdir())]
        subprocess.run(compiler, check=True, capture_output=True)
        command = ["timeout", str(SECONDS), "java", "-Xmx256m", "-cp", name, "java_programs.Driver"]
        return subprocess.run(
            command, check=False, capture_output=True, text=True
        ).stdout.splitlines()


def give_up(*_: object) -> None:
    print("differs")
    sys.exit()


def main(patched: Path, data: Path) -> None:
    reference = data / f"correct_{patched.parent.name}" / patched.name
    if patched.suffix == ".java":
        expected, given = java_answers(reference, data), java_answers(patched, data)
    else:
        expected = list(python_answers(reference))
        signal.signal(signal.SIGALRM, give_up)
        signal.alarm(SECONDS)
        given = list(python_answers(patched))
    if len(expected) != COUNT or expected.count(THREW) > COUNT // 2:
        sys.exit(f"the inputs do not suit {reference}")
    agrees = len(given) == COUNT and all(
        one in (THREW, other) for one, other in zip(expected, given, strict=True)
    )
    print("agrees" if agrees else "differs")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
