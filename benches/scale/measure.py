"""Prints the seconds that `ast.parse` takes on a folder, or what a command costs, as JSON."""

import ast
import contextlib
import json
import resource
import subprocess
import sys
import time
import warnings
from pathlib import Path


def parse(folder: Path) -> float:
    """Reading the files is not counted."""
    warnings.simplefilter("ignore")
    sources = [path.read_bytes() for path in folder.rglob("*.py")]
    start = time.perf_counter()
    for source in sources:
        with contextlib.suppress(SyntaxError, ValueError, RecursionError):
            ast.parse(source)
    return time.perf_counter() - start


def run(command: list[str]) -> dict[str, object]:
    start = time.perf_counter()
    process = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    seconds = time.perf_counter() - start
    if process.returncode not in {0, 1, 3}:
        sys.exit(f"{command} ended with {process.returncode}")
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return {
        "seconds": seconds,
        "cpu_seconds": usage.ru_utime + usage.ru_stime,
        "megabytes": usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3),
        "output": json.loads(process.stdout),
    }


if __name__ == "__main__":
    job, *rest = sys.argv[1:]
    print(json.dumps(parse(Path(rest[0])) if job == "parse" else run(rest)))
