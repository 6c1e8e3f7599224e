"""The functions of `os.path` that read no file, as they are on POSIX systems."""

from collections.abc import Sequence
from typing import Any

from _satsy.native import refuse

sep = "/"


def _text(path: Any) -> str:
    if isinstance(path, str):
        return path
    if isinstance(path, bytes) or hasattr(path, "__fspath__"):
        refuse("a path that is not text")
    raise TypeError


def commonprefix(m: Sequence[str]) -> str:
    """The longest prefix that some texts share."""
    if not m:
        return ""
    if not isinstance(m[0], (list, tuple)):
        m = [_text(one) for one in m]
    first, last = min(m), max(m)
    shared = 0
    while shared < len(first) and first[shared] == last[shared]:
        shared += 1
    return first[:shared]


def isabs(s: str) -> bool:
    return _text(s).startswith("/")


def join(a: str, *p: str) -> str:
    """Joins the parts of a path with slashes."""
    path = _text(a)
    for part in p:
        if isabs(part) or not path:
            path = part
        else:
            path += part if path.endswith("/") else "/" + part
    return path


def split(p: str) -> tuple[str, str]:
    """Splits a path into its folder and its last part."""
    return dirname(p), basename(p)


def basename(p: str) -> str:
    """The last part of a path: the name of the file."""
    return _text(p).rpartition("/")[2]


def dirname(p: str) -> str:
    """The folder of a path."""
    folder = _text(p)[: p.rfind("/") + 1]
    return folder.rstrip("/") or folder


def splitext(p: str) -> tuple[str, str]:
    """Splits the extension from the name of a file."""
    if "." not in basename(p).lstrip("."):
        return p, ""
    return p[: p.rfind(".")], p[p.rfind(".") :]


def normpath(path: str) -> str:
    """Removes the doubled slashes and the dots that a path can do without."""
    slashes = len(_text(path)) - len(path.lstrip("/"))
    if "\0" in path:
        refuse("a null character in a path")
    root = "/" * (slashes if slashes < 3 else 1)
    parts: list[str] = []
    for part in path.split("/"):
        if part == ".." and parts and parts[-1] != "..":
            parts.pop()
        elif part not in ("", ".") and not (part == ".." and root):
            parts.append(part)
    return root + "/".join(parts) or "."
