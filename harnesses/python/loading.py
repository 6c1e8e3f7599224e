"""Finds a name in a file of the sources, whether or not that file imports as a whole."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType
from typing import Any

import replies

OWN_FOLDER = os.path.dirname(os.path.abspath(__file__))


def import_own(name: str) -> Any:
    """Import a part of the worker, so that it and the sources cannot hide each other's modules."""
    path, hidden = sys.path, {key: sys.modules.pop(key) for key in list(sys.modules) if key in OWN}
    sys.path = [OWN_FOLDER, *LIBRARY]
    sys.modules.update(OWN)
    try:
        return import_module(name)
    finally:
        hide_own()
        sys.path = path
        sys.modules.update(hidden)


def hide_own() -> None:
    OWN.update(take_modules(OWN_FOLDER))


def take_modules(folder: str) -> dict[str, ModuleType]:
    names = [name for name, module in sys.modules.items() if is_under(module, folder)]
    return {name: sys.modules.pop(name) for name in names if name != "__main__"}


def is_under(module: object, folder: str) -> bool:
    names = getattr(module, "__dict__", {})
    # A package without `__init__.py` has no file, and its path is computed from `sys.path`.
    places = [names.get("__file__"), *getattr(names.get("__path__"), "_path", [])]
    return any(isinstance(place, str) and place.startswith(folder + os.sep) for place in places)


LIBRARY = [path for path in sys.path if path and os.path.abspath(path) != OWN_FOLDER]
OWN: dict[str, ModuleType] = {}


class Sources:
    """The files that satsy has staged. Each source root has its own modules, whole and cut."""

    def __init__(self, folder: str, libraries: list[str]) -> None:
        self.folder = folder
        hide_own()
        sys.path = list(LIBRARY)
        for library in libraries:
            import_module("site").addsitedir(library)
        self.path, self.finders = list(sys.path), list(sys.meta_path)
        self.world: tuple[str, bool] | None = None
        self.worlds: dict[tuple[str, bool] | None, dict[str, ModuleType]] = {}
        self.broken: set[str] = set()

    def is_own(self, kind: type) -> bool:
        return is_under(sys.modules.get(kind.__module__), self.folder)

    def find(self, file: str, module: str, name: str, alone: bool) -> Any:
        """A file that is not among the sources stands for a module of the library."""
        path = os.path.join(self.folder, file)
        if not os.path.isfile(path):
            self.enter(None)
            return attribute(import_module(module), name)
        if not alone and path not in self.broken:
            with suppress(BaseException):
                found = attribute(self.load(path, is_cut=False), name)
                if not replies.lacks:
                    return found
            self.broken.add(path)
            replies.lacks.clear()
        return attribute(self.load(path, is_cut=True), name)

    def load(self, path: str, is_cut: bool) -> ModuleType:
        root = self.root_of(path)
        self.enter((root, is_cut))
        sys.path = [root, *self.path, os.path.dirname(path)]
        parts = os.path.splitext(os.path.relpath(path, root))[0].split(os.sep)
        if len(parts) > 1:
            return import_module(".".join(parts).removesuffix(".__init__"))
        return load_file(parts[0], path, is_cut)

    def root_of(self, path: str) -> str:
        root = os.path.dirname(path)
        while root != self.folder and os.path.isfile(os.path.join(root, "__init__.py")):
            root = os.path.dirname(root)
        return root

    def enter_program(self, file: str) -> tuple[str, str]:
        """Give its path and its package. One in a package is run as by `python -m`."""
        path = os.path.join(self.folder, file)
        root, folder = self.root_of(path), os.path.dirname(path)
        sys.path = [root, *self.path, folder]
        return path, os.path.relpath(folder, root).strip(".").replace(os.sep, ".")

    @contextmanager
    def forgetting(self) -> Iterator[None]:
        """Have the sources that are imported meanwhile be imported anew the next time."""
        count = len(sys.modules)
        try:
            yield
        finally:
            if len(sys.modules) != count:
                take_modules(self.folder)

    def enter(self, world: tuple[str, bool] | None) -> None:
        if world == self.world:
            return
        self.worlds[self.world] = take_modules(self.folder)
        sys.modules.update(self.worlds.get(world, {}))
        self.world, sys.path = world, list(self.path)
        cutter = [import_own("cutting").Finder(self.folder)] if world and world[1] else []
        sys.meta_path = cutter + self.finders


def load_file(stem: str, path: str, is_cut: bool) -> ModuleType:
    """Load a file that is in no package, even if its name is taken or is no identifier."""
    name = stem
    while name in sys.modules:
        if vars(sys.modules[name]).get("__file__") == path:
            return sys.modules[name]
        name += "_"
    loader = import_own("cutting").Loader(name, path) if is_cut else None
    spec: Any = spec_from_file_location(name, path, loader=loader)
    module = sys.modules[name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def attribute(module: ModuleType, name: str) -> Any:
    try:
        return getattr(module, name)
    except AttributeError:
        raise replies.refusal(f"{name}, which its module does not define when it runs") from None
