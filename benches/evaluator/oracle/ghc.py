"""Makes the calls of a Haskell set on GHC, and prints one line of JSON for each.

Usage: ghc.py exercism|haddock|haskell-drawn DATA FOLDER. What satsy is to read goes under FOLDER.
Whether a function takes and gives plain values is decided by GHC, from `haskell/Plain.hs`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SUPPORT = Path(__file__).with_name("haskell")
PATIENCE_SECONDS = 300
DRAWN_CALLS = 6
USUAL_IMPORTS = """Control.Monad Data.Char Data.Either Data.Function Data.Functor Data.List
    Data.Maybe Data.Monoid Data.Tuple""".split()

Line = dict[str, Any]


@dataclass
class Interpreter:
    """Runs commands in GHCi, with the recorder already compiled."""

    scratch: Path

    def __post_init__(self) -> None:
        shutil.copytree(SUPPORT, self.scratch / "support")
        compile_all = ["ghc", "-v0", "-dynamic", "Test.Hspec.Runner"]
        subprocess.run(compile_all, cwd=self.scratch / "support", check=True)

    def run(self, folders: list[Path], commands: Iterable[str]) -> str:
        search = ":".join(map(str, [*folders, self.scratch / "support"]))
        ghci = ["ghci", "-v0", "-w", "-ignore-dot-ghci", f"-i{search}", "+RTS", "-M1g"]
        script = "\n".join([*commands, ""])
        options: dict[str, Any] = {"cwd": self.scratch, "timeout": PATIENCE_SECONDS}
        options["env"] = {**os.environ, "LC_ALL": "C.UTF-8"}
        try:
            done = subprocess.run(ghci, input=script.encode(), capture_output=True, **options)
        except subprocess.TimeoutExpired as overrun:
            return (overrun.stdout or b"").decode(errors="replace")
        return str(done.stdout.decode(errors="replace"))


@dataclass
class Module:
    root: Path
    path: Path

    @property
    def name(self) -> str:
        return ".".join(self.path.relative_to(self.root).with_suffix("").parts)

    def exports(self, ghci: Interpreter) -> str:
        """Its declarations, each on one line. Empty if GHC cannot load it."""
        commands = [f"{command} {self.name}" for command in [":load", ":module", ":browse"]]
        return re.sub(r"\n +", " ", ghci.run([self.root], commands))

    def own_functions(self, declarations: str) -> list[str]:
        defined = set(re.findall(r"^[\w']+", self.path.read_text(), re.MULTILINE))
        exported = re.findall(r"^([a-z_][\w']*) ::", declarations, re.MULTILINE)
        return [name for name in exported if name in defined]


def instances_for(declarations: str) -> Iterator[str]:
    """Makes plain each type that is a choice of constructors with simple fields and no labels."""
    field = r" (?:[a-z]|Int|Integer|Char|String|Bool)\b"
    constructor = rf"[A-Z]\w*(?:{field})*"
    pattern = rf"^data (\w+)((?: \w)*) = ({constructor}(?: \| {constructor})+)$"
    for name, variables, choices in re.findall(pattern, declarations, re.MULTILINE):
        cases = [choice.split() for choice in choices.split(" | ")]
        context = ", ".join(f"Plain.Plain {variable}" for variable in variables.split())
        drawn = ", ".join(f"Real.{case}" + " (Plain.draw ns)" * len(rest) for case, *rest in cases)
        methods = [equation(case, len(rest)) for case, *rest in cases]
        methods.append(f"draw ns = Plain.pick [{drawn}] ns")
        head = f"({context}) => Plain.Plain (Real.{name}{variables})"
        yield f"instance {head} where {{{'; '.join(methods)}}}"


def equation(constructor: str, arity: int) -> str:
    fields = [f"x{position}" for position in range(arity)]
    values = ", ".join(f"Plain.value {field}" for field in fields)
    return (
        f'value (Real.{constructor} {" ".join(fields)}) = Plain.tagged "{constructor}" [{values}]'
    )


def drawing(name: str, expression: str) -> str:
    return f"Recorder.callDrawn {DRAWN_CALLS} {json.dumps(name)} ({expression})"


def records(output: str) -> list[Line]:
    distinct = dict.fromkeys(line for line in output.split("\n") if line.startswith('{"function"'))
    return [json.loads(line) for line in distinct]


def reported(path: Path, names: list[str], found: list[Line], why_none: str) -> Iterator[Line]:
    for record in found:
        if "left_out" in record:
            yield {"left_out": f"a call: {record['left_out']}"}
        else:
            yield {"call": {**record, "function": f"{path}::{record['function']}"}}
    for _ in set(names) - {record["function"] for record in found}:
        yield {"left_out": why_none}


def on_drawn_arguments(
    ghci: Interpreter, module: Module, declarations: str, names: list[str]
) -> list[Line]:
    commands = [f":load Recorder {module.name}", ":module", "import qualified Recorder"]
    commands += ["import qualified Plain", f"import qualified {module.name} as Real"]
    commands += ["default (Int, Double, [])", *instances_for(declarations)]
    commands += [drawing(name, f"Real.{name}") for name in names]
    return records(ghci.run([module.root], commands)) if names else []


def on_test_arguments(
    ghci: Interpreter, module: Module, declarations: str, tests: Path
) -> list[Line]:
    """Runs the tests against a module of the same name that records each call and passes it on."""
    names = module.own_functions(declarations)
    hidden = ", ".join(names)
    stand_in = [
        "{-# LANGUAGE FlexibleContexts, NoMonomorphismRestriction #-}",
        f"module {module.name} (module Exported, {hidden}) where",
        f"import Solution as Exported hiding ({hidden})",
        "import Prelude ()",
        "import qualified Solution as Real",
        "import qualified Plain",
        "import qualified Recorder",
        *instances_for(declarations),
        *(f'{name} = Recorder.recorded "{name}" Real.{name}' for name in names),
    ]
    solution = module.path.read_text()
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        renamed = re.sub(rf"\bmodule\s+{module.name}\b", "module Solution", solution)
        (folder / "Solution.hs").write_text(renamed)
        (folder / f"{module.name}.hs").write_text("\n".join(stand_in))
        pragma = "{-# LANGUAGE ExtendedDefaultRules, FlexibleContexts #-}\n"
        (folder / "Tests.hs").write_text(pragma + tests.read_text())
        return records(ghci.run([folder, module.root], [f":load {folder}/Tests.hs", "main"]))


def calls_of(ghci: Interpreter, module: Module, tests: Path | None) -> Iterator[Line]:
    declarations = module.exports(ghci)
    names = module.own_functions(declarations)
    if not declarations.strip():
        yield {"left_out": "a module that GHC cannot load with the packages installed"}
        return
    found = on_test_arguments(ghci, module, declarations, tests) if tests and names else []
    called = {record["function"] for record in found if "outcome" in record}
    others = [name for name in names if name not in called]
    found += on_drawn_arguments(ghci, module, declarations, others)
    yield from reported(module.path, names, found, "a function whose types are not all plain")


def exercism(ghci: Interpreter, data: Path, _: Path) -> Iterator[Line]:
    for root in sorted(data.glob("exercises/*/*/.meta/examples/success*/src")):
        for path in sorted(root.glob("*.hs")):
            yield from calls_of(ghci, Module(root, path), root.parents[3] / "test/Tests.hs")


def drawn(ghci: Interpreter, data: Path, _: Path) -> Iterator[Line]:
    for module in modules_under(data):
        yield from calls_of(ghci, module, None)


def modules_under(folder: Path) -> Iterator[Module]:
    for path in sorted(folder.rglob("*.hs")):
        if header := re.search(r"^module\s+([\w.]+)", path.read_text(), re.MULTILINE):
            yield Module(path.parents[header[1].count(".")], path)


def examples_in(source: str) -> Iterator[str]:
    """The equations in a module's comments. A closed one shows its left side."""
    for line in re.findall(r"^\s*-- > (.* == .*)$", source, re.MULTILINE):
        example = line.split(" -- ")[0].strip()
        left, _, right = example.partition(" == ")
        is_split = not example.startswith("\\") and left.count("(") == left.count(")")
        yield f"show (asTypeOf ({left}) ({right}))" if is_split else example


def haddock(ghci: Interpreter, data: Path, sources: Path) -> Iterator[Line]:
    shutil.copytree(data, sources, dirs_exist_ok=True)
    for module in list(modules_under(sources)):
        examples = examples_in(module.path.read_text())
        named = {f"example{number}": text for number, text in enumerate(examples, 1)}
        if not named:
            continue
        imports = [f"import {name}" for name in [module.name, *USUAL_IMPORTS]]
        commands = [f":load Recorder {module.name}", ":module", "import qualified Recorder"]
        commands += [*imports, "default (Integer, Double, [])"]
        commands += [drawing(name, text) for name, text in named.items()]
        found = records(ghci.run([module.root], commands))
        path = module.root / f"{module.name.replace('.', '')}Examples.hs"
        made = dict.fromkeys(record["function"] for record in found)
        header = ["{-# LANGUAGE ExtendedDefaultRules, NoMonomorphismRestriction #-}"]
        header += [f"module {path.stem} where", *imports]
        path.write_text("\n".join([*header, *(f"{name} = {named[name]}" for name in made), ""]))
        why_none = "an example that GHC rejects, or that takes a function or does I/O"
        yield from reported(path, list(named), found, why_none)


def main() -> None:
    suite, data, sources = sys.argv[1:]
    find = {"exercism": exercism, "haddock": haddock, "haskell-drawn": drawn}[suite]
    with tempfile.TemporaryDirectory() as scratch:
        for line in find(Interpreter(Path(scratch)), Path(data), Path(sources)):
            print(json.dumps(line), flush=True)


if __name__ == "__main__":
    main()
