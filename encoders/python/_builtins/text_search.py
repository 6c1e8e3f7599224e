"""The methods of `str` that look for a part. They work on unknown texts too."""

from typing import Any

from _builtins.arguments import as_size, as_text
from _builtins.slices import clamp, from_start
from _satsy import native, pure


def are_known(text: str, part: str) -> bool:
    return native.is_known(text) and native.is_known(part)


def _window(text: str, start: Any, end: Any) -> tuple[int, str | None]:
    """Where a search begins and what it sees, which is nothing if it begins after its end."""
    if start is None and end is None:
        return 0, text
    length = native.text_length(text)
    low = 0 if start is None else from_start(start, length)
    high = length if end is None else clamp(end, length)
    return low, None if low > high else native.text_slice(text, low, high)


def find(self: str, part: str, start: int | None = None, end: int | None = None, /) -> int:
    """The position where the part first occurs, or -1."""
    offset, text = _window(self, start, end)
    part = as_text(part)
    at = -1 if text is None else native.find(text, part, 0)
    return at if start is None else native.select(at < 0, -1, at + offset)


def rfind(self: str, part: str, start: int | None = None, end: int | None = None, /) -> int:
    """The position where the part last occurs, or -1."""
    offset, text = _window(self, start, end)
    part = as_text(part)
    at = -1 if text is None else find_last(text, part)
    return native.select(at < 0, -1, at + offset)


def find_last(text: str, part: str) -> int:
    if are_known(text, part):
        return pure.find_last(text, part)
    if part == "":
        return native.text_length(text)
    last, at = -1, native.find(text, part, 0)
    while at >= 0:
        last, at = at, native.find(text, part, at + 1)
    return last


def _found(at: int) -> int:
    if at < 0:
        raise ValueError("substring not found")
    return at


def index(self: str, part: str, start: int | None = None, end: int | None = None, /) -> int:
    """The position where the part first occurs, which it must."""
    return _found(find(self, part, start, end))


def rindex(self: str, part: str, start: int | None = None, end: int | None = None, /) -> int:
    """The position where the part last occurs, which it must."""
    return _found(rfind(self, part, start, end))


def count(self: str, part: str, start: int | None = None, end: int | None = None, /) -> int:
    """How often the part occurs, without overlaps."""
    _, text = _window(self, start, end)
    part = as_text(part)
    if text is None:
        return 0
    if are_known(text, part):
        return pure.count_text(text, part)
    return len(text) + 1 if part == "" else len(pieces(text, part, -1)) - 1


def pieces(text: str, separator: str, most: int) -> list[str]:
    """What lies between the first `most` separators, or all if that is negative."""
    if are_known(text, separator) and native.is_known(most):
        return pure.split_text(text, separator, most)
    found: list[str] = []
    start = 0
    while native.count(found) != most and (at := native.find(text, separator, start)) >= 0:
        native.push(found, native.text_slice(text, start, at))
        start = at + native.text_length(separator)
    native.push(found, native.text_slice(text, start, native.text_length(text)))
    return found


def replace(self: str, old: str, new: str, count: int = -1, /) -> str:
    """The text with each occurrence of one part replaced by another."""
    old, new, count = as_text(old), as_text(new), as_size(count)
    if are_known(self, old) and native.is_known(new) and native.is_known(count):
        return pure.replace_text(self, old, new, count)
    if old != "":
        return new.join(pieces(self, old, count))
    if 0 <= count <= len(self):
        return "".join([new + character for character in self[:count]]) + self[count:]
    return new.join(["", *self, ""])


def _has_affix(text: str | None, affixes: Any, is_prefix: bool) -> bool:
    if isinstance(affixes, tuple):
        return any(_has_affix(text, as_text(affix), is_prefix) for affix in affixes)
    affix = as_text(affixes)
    if text is None:
        return False
    return native.starts_with(text, affix) if is_prefix else native.ends_with(text, affix)


def startswith(self: str, prefix: str, start: int | None = None, end: int | None = None, /) -> bool:
    """Whether the text begins with the prefix."""
    return _has_affix(_window(self, start, end)[1], prefix, True)


def endswith(self: str, suffix: str, start: int | None = None, end: int | None = None, /) -> bool:
    """Whether the text ends with the suffix."""
    return _has_affix(_window(self, start, end)[1], suffix, False)


def removeprefix(self: str, prefix: str, /) -> str:
    """The text without the prefix, if it begins with it."""
    if not native.starts_with(self, as_text(prefix)):
        return self
    return native.text_slice(self, native.text_length(prefix), native.text_length(self))


def removesuffix(self: str, suffix: str, /) -> str:
    """The text without the suffix, if it ends with it."""
    if not native.ends_with(self, as_text(suffix)):
        return self
    return native.text_slice(self, 0, native.text_length(self) - native.text_length(suffix))
