"""Imports the staged sources from code that is compiled once, into modules that last one text."""

from __future__ import annotations

import ast
import builtins
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import cached_property
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec
from types import CodeType, FunctionType, ModuleType
from typing import Any

from metering import with_steps
from replies import Early
from suites.assertions import with_checks

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Source:
    """A file other than the subject."""

    def __init__(self, path: str, alias: str | None = None) -> None:
        self.path = alias or path
        with open(path, encoding="utf-8") as file:
            self.text = file.read()

    def parse(self) -> ast.Module:
        return ast.parse(self.text, self.path)

    def compile(self, statements: list[ast.stmt]) -> CodeType:
        tree = with_steps(with_checks(ast.Module(statements, [])))
        code: CodeType = compile(tree, self.path, "exec", dont_inherit=True)
        return code

    @cached_property
    def code(self) -> CodeType:
        return self.compile(self.parse().body)

    @cached_property
    def names(self) -> tuple[set[str], set[str]]:
        """Those that it uses and never binds, and those that occur in its imports."""
        used, bound, imported = set[str](), set[str](), set[str]()
        for node in ast.walk(self.parse()):
            if isinstance(node, ast.Name):
                (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
            elif isinstance(node, ast.ImportFrom):
                imported.update((node.module or "").split("."))
            elif isinstance(node, ast.alias):
                imported.update(node.name.split("."))
                bound.add(node.asname or node.name.partition(".")[0])
            else:
                bound.add(getattr(node, "name", None) or getattr(node, "arg", None) or "")
        return used - bound - {"__file__"}, imported


class OwnTests(Source):
    """The tests in the subject's original text. They are kept apart, so no text can change them."""

    def parse(self) -> ast.Module:
        tree = super().parse()
        tree.body = [one for one in tree.body if not isinstance(one, DEFINITIONS) or is_test(one)]
        return tree


def is_test(definition: Any) -> bool:
    above = [*definition.decorator_list, *getattr(definition, "bases", [])]
    is_framed = any(word in ast.unparse(it) for it in above for word in ("TestCase", "fixture"))
    return is_framed or definition.name.lower().startswith("test")


def absent(name: str) -> Any:
    """Stand for a name that tests import, and that the subject lacks."""
    if name.startswith("__"):
        raise AttributeError(name)
    return FunctionType((lambda *_, **__: None).__code__, {}, name)


class Project:
    """It is the finder and the loader of its modules."""

    def __init__(self, folder: str, subject: str, tests: list[str], files: list[str]) -> None:
        self.folder, self.subject = folder, os.path.join(folder, subject)
        self.files = {os.path.join(folder, file) for file in files}
        self.tests = [os.path.join(folder, file) for file in tests]
        self.stems = {part for file in files for part in os.path.splitext(file)[0].split(os.sep)}
        conftests = (file for file in self.files if os.path.basename(file) == "conftest.py")
        self.every_conftest = sorted(conftests, key=lambda file: (len(file), file))
        self.sources: dict[str, Source] = {}
        self.places: dict[str, tuple[str | None, list[str] | None]] = {}
        self.loaded: dict[str, ModuleType] = {}
        self.imported: list[str] = []
        self.pieces: list[CodeType] = []
        self.on_subject: Callable[[ModuleType], None] | None = None
        # Whether the subject is taken to load, and to have every name.
        self.is_lenient = False
        self.own_tests = os.path.splitext(self.subject)[0] + "-tests.py"
        if self.subject in self.tests:
            self.tests.append(self.own_tests)
            self.sources[self.own_tests] = OwnTests(self.subject, self.own_tests)
        self.install()

    def install(self) -> None:
        companions = [path for test in self.tests for path in self.conftests(test)]
        roots = [self.root_of(path) for path in [self.subject, *self.tests, *companions]]
        sys.path[:0] = dict.fromkeys([*roots, self.folder, os.path.join(self.folder, "src")])
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        # The worker's own imports must not hide a subject that is named like one of them.
        top = self.name_of(self.subject).partition(".")[0]
        for name in [name for name in sys.modules if name.partition(".")[0] == top != "__main__"]:
            del sys.modules[name]

    def conftests(self, path: str) -> list[str]:
        """The outermost first."""
        return [it for it in self.every_conftest if path.startswith(it.removesuffix("conftest.py"))]

    def root_of(self, path: str) -> str:
        root = os.path.dirname(path)
        while root != self.folder and os.path.join(root, "__init__.py") in self.files:
            root = os.path.dirname(root)
        return root

    def name_of(self, path: str) -> str:
        below = os.path.splitext(path[len(self.root_of(path)) + 1 :])[0]
        return below.replace(os.sep, ".").removesuffix(".__init__")

    def source(self, path: str) -> Source:
        if path not in self.sources:
            self.sources[path] = Source(path)
        return self.sources[path]

    def begin(self, pieces: list[CodeType]) -> None:
        self.pieces, self.on_subject, self.is_lenient = pieces, None, False

    def forget(self) -> None:
        for name in self.imported:
            sys.modules.pop(name, None)
        self.imported, self.loaded = [], {}

    def load(self, path: str) -> ModuleType:
        """Import a file, even if its name is taken or is no identifier."""
        if path not in self.loaded:
            name = self.name_of(path)
            if package := name.rpartition(".")[0]:
                import_module(package)
            if path not in self.loaded:
                self.load_as(name, path)
        return self.loaded[path]

    def load_as(self, name: str, path: str) -> None:
        while name in sys.modules:
            name += "_"
        is_package = os.path.basename(path) == "__init__.py"
        module = module_from_spec(
            self.spec(name, path, [os.path.dirname(path)] * is_package or None)
        )
        sys.modules[name] = module
        self.exec_module(module)
        package, _, last = name.rpartition(".")
        if package:
            setattr(sys.modules[package], last, module)

    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None) -> Any:
        if name not in self.places:
            found = PathFinder.find_spec(name, path)
            if found is None:
                return None
            origin = found.origin and os.path.normpath(found.origin)
            folders = [*(found.submodule_search_locations or [])]
            if not (origin or folders[0]).startswith(self.folder + os.sep):
                return found
            self.places[name] = origin, folders or None
        return self.spec(name, *self.places[name])

    def spec(self, name: str, origin: str | None, folders: list[str] | None) -> ModuleSpec:
        loader: Any = self
        spec = ModuleSpec(name, loader, origin=origin)
        spec.submodule_search_locations = folders and list(folders)
        spec.has_location = origin is not None
        self.imported.append(name)
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        path = vars(module).get("__file__")
        if path is None:
            return
        if path == self.subject:
            self.exec_subject(module)
        else:
            vars(module).update(self.borrowed(path) if path in self.tests else {})
            exec(self.source(path).code, vars(module))
        self.loaded[path] = module

    def exec_subject(self, module: ModuleType) -> None:
        with suppress(Exception, Early) if self.is_lenient else nullcontext():
            for piece in self.pieces:
                exec(piece, vars(module))
        if self.is_lenient:
            vars(module)["__getattr__"] = absent
        if self.on_subject:
            self.on_subject(module)

    def borrowed(self, path: str) -> dict[str, Any]:
        """What a test file uses of the subject without importing it."""
        free, imported = self.source(path).names
        wanted = free.difference(vars(builtins)) if imported & self.stems else free
        defined = vars(self.load(self.subject)) if wanted else {}
        return {name: defined[name] for name in wanted if name in defined and name[:2] != "__"}
