"""The fixtures that come with pytest."""

from __future__ import annotations

import inspect
import io
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from suites.stand_in import Fixture

ABSENT: Any = object()


class MonkeyPatch:
    def __init__(self) -> None:
        self.undoing = ExitStack()

    @classmethod
    @contextmanager
    def context(cls) -> Iterator[MonkeyPatch]:
        patch = cls()
        with patch.undoing:
            yield patch

    def undo(self) -> None:
        self.undoing.close()

    def setattr(self, target: Any, name: Any, value: Any = ABSENT, raising: bool = True) -> None:
        if value is ABSENT:
            (target, name), value = owner_and_name(target), name
        self.replace_attribute(target, name, value, raising)

    def delattr(self, target: Any, name: Any = ABSENT, raising: bool = True) -> None:
        target, name = owner_and_name(target) if name is ABSENT else (target, name)
        self.replace_attribute(target, name, ABSENT, raising)

    def replace_attribute(self, target: Any, name: str, value: Any, must_exist: bool) -> None:
        old = getattr(target, name) if must_exist else getattr(target, name, ABSENT)
        old = vars(target).get(name, ABSENT) if inspect.isclass(target) else old
        put_attribute(target, name, value)
        self.undoing.callback(put_attribute, target, name, old)

    def setitem(self, dic: Any, name: Any, value: Any) -> None:
        self.undoing.callback(put_item, dic, name, dic.get(name, ABSENT))
        put_item(dic, name, value)

    def delitem(self, dic: Any, name: Any, raising: bool = True) -> None:
        if raising and name not in dic:
            raise KeyError(name)
        self.setitem(dic, name, ABSENT)

    def setenv(self, name: str, value: Any, prepend: str | None = None) -> None:
        rest = f"{prepend}{os.environ[name]}" if prepend and name in os.environ else ""
        self.setitem(os.environ, name, f"{value}{rest}")

    def delenv(self, name: str, raising: bool = True) -> None:
        self.delitem(os.environ, name, raising)

    def syspath_prepend(self, path: Any) -> None:
        self.setattr(sys, "path", [str(path), *sys.path])

    def chdir(self, path: Any) -> None:
        self.undoing.callback(os.chdir, os.getcwd())
        os.chdir(path)


def owner_and_name(dotted: str) -> tuple[Any, str]:
    owner, _, name = dotted.rpartition(".")
    return resolve_name(owner), name


def put_attribute(target: Any, name: str, value: Any) -> None:
    if value is not ABSENT:
        setattr(target, name, value)
    elif hasattr(target, name):
        delattr(target, name)


def put_item(mapping: Any, key: Any, value: Any) -> None:
    if value is ABSENT:
        mapping.pop(key, None)
    else:
        mapping[key] = value


class Printed(NamedTuple):
    out: str
    err: str


class Capture:
    def __init__(self) -> None:
        self.out, self.err = io.StringIO(), io.StringIO()

    def readouterr(self) -> Printed:
        printed = Printed(self.out.getvalue(), self.err.getvalue())
        for stream in self.out, self.err:
            stream.seek(0)
            stream.truncate()
        return printed

    @contextmanager
    def disabled(self) -> Iterator[None]:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            yield


class Folders:
    def mktemp(self, basename: str, numbered: bool = True) -> Path:
        return Path(tempfile.mkdtemp(prefix=basename, dir=os.environ["HOME"]))


def capsys() -> Iterator[Capture]:
    capture = Capture()
    with redirect_stdout(capture.out), redirect_stderr(capture.err):
        yield capture


def monkeypatch() -> Iterator[MonkeyPatch]:
    with MonkeyPatch.context() as patch:
        yield patch


PROVIDED = {
    "capfd": Fixture(capsys),
    "capsys": Fixture(capsys),
    "monkeypatch": Fixture(monkeypatch),
    "pytestconfig": Fixture(lambda request: request.config),
    "tmp_path": Fixture(lambda: Folders().mktemp("test")),
    "tmp_path_factory": Fixture(lambda: Folders()),
}
