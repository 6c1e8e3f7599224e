"""Imports modules of which only the statements that a name depends on are run.

A statement that fails spoils the names that it may have changed. Such a name is left unbound, and
reading it ends the request as unsupported, so that nothing can be mistaken for its value.
"""

from __future__ import annotations
import __future__

import ast
import builtins
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

import replies
import usage

# The built-in names that a star import of some missing library is likely to have replaced.
OFTEN_REPLACED = ("abs", "all", "any", "filter", "map", "max", "min", "open", "pow", "round", "sum")


class Finder:
    def __init__(self, sources: str) -> None:
        self.sources = sources

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec is None or not spec.origin or not spec.origin.startswith(self.sources):
            return None
        spec.loader = Loader(name, spec.origin)
        return spec


class Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        Cut(module, ast.parse(self.get_data(self.path), self.path))


class Builtins(dict[str, Any]):
    """Where a function looks for a name that its module lacks."""

    def __init__(self) -> None:
        super().__init__(vars(builtins))
        self.spoilt: dict[str, str] = {}
        self.unrun: set[str] = set()

    def __missing__(self, name: str) -> Any:
        reason = self.spoilt.get(name) or self.spoilt.get("*")
        if not reason and name in self.unrun:
            reason = f"{name}, which was not seen to be needed"
        raise replies.lack(reason) if reason else KeyError(name)


class Cut:
    def __init__(self, module: ModuleType, syntax: ast.Module) -> None:
        self.names = vars(module)
        self.statements = usage.statements(syntax)
        self.started: set[usage.Statement] = set()
        self.builtins = Builtins()
        self.builtins.unrun = {name for one in self.statements for name in one.bound}
        self.names.update(__builtins__=self.builtins, __getattr__=self.get)

    def get(self, name: str) -> Any:
        if name == "__all__" or not name.startswith("__"):
            self.provide(name)
        if name in self.builtins.spoilt:
            raise replies.lack(self.builtins.spoilt[name])
        if name not in self.names:
            raise AttributeError(name)
        return self.names[name]

    def provide(self, name: str) -> None:
        needed, chosen = self.reached_from(name)
        for statement in self.statements:
            if statement.is_star_import():
                self.take_starred(statement.node, needed)
            elif statement in chosen and statement not in self.started:
                self.started.add(statement)
                self.run(statement)

    def reached_from(self, name: str) -> tuple[set[str], set[usage.Statement]]:
        needed, chosen = {name}, set[usage.Statement]()
        while more := [
            one for one in self.statements if one.written & needed and one not in chosen
        ]:
            chosen.update(more)
            needed.update(*(one.mentioned | one.written for one in more))
        return needed, chosen

    def run(self, statement: usage.Statement) -> None:
        reason = self.failure(statement)
        self.builtins.unrun -= statement.bound
        for name in statement.written if reason else statement.bound:
            if reason:
                self.spoil(name, reason)
            elif name in self.names:
                self.builtins.spoilt.pop(name, None)

    def failure(self, statement: usage.Statement) -> str | None:
        """Run a statement, and say what went wrong."""
        later = self.statements[self.statements.index(statement) + 1 :]
        if any(one in self.started and one.written & statement.read for one in later):
            return f"the statement at line {statement.node.lineno}, which cannot run in its turn"
        earlier_lacks, reason = len(replies.lacks), None
        try:
            module, flags = ast.Module([statement.node], []), __future__.annotations.compiler_flag
            exec(compile(module, self.names["__file__"], "exec", flags), self.names)
        except BaseException as error:
            reason = reason_for(error, statement.node)
        lacks = replies.lacks[earlier_lacks:]
        del replies.lacks[earlier_lacks:]
        return lacks[0] if lacks else reason

    def spoil(self, name: str, reason: str) -> None:
        self.names.pop(name, None)
        self.builtins.pop(name, None)
        self.builtins.spoilt[name] = reason

    def take_starred(self, node: Any, needed: set[str]) -> None:
        own = {name for statement in self.statements for name in statement.bound}
        try:
            source = import_module(
                "." * node.level + (node.module or ""), self.names["__package__"]
            )
        except Exception as error:
            for name in {"*", *OFTEN_REPLACED} - own:
                self.spoil(name, reason_for(error, node))
            return
        for name in sorted(needed - own - self.names.keys()):
            self.take(source, name)

    def take(self, source: ModuleType, name: str) -> None:
        earlier_lacks = len(replies.lacks)
        try:
            if name in getattr(source, "__all__", [] if name.startswith("_") else [name]):
                self.names[name] = getattr(source, name)
        except AttributeError:
            pass
        except replies.Early:
            self.spoil(name, replies.lacks[-1])
        del replies.lacks[earlier_lacks:]


def reason_for(error: BaseException, node: ast.stmt) -> str:
    word, value = replies.of_exception(error)
    if word == "unsupported":
        return str(value)
    return f"the statement at line {node.lineno}, which raises {type(error).__name__}"
