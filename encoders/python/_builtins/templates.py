"""`str.format` and `str.format_map`, which fill the fields between braces."""

from typing import Any

from _builtins.specs import Reader

_DEEPEST_SPEC = 2


class Filler:
    __slots__ = ("_positional", "_named", "_next", "_is_numbered")

    def __init__(self, positional: tuple[object, ...] | None, named: Any) -> None:
        self._positional = positional
        self._named = named
        self._next = 0
        self._is_numbered = False

    def fill(self, template: str, depth: int = _DEEPEST_SPEC) -> str:
        if depth == 0:
            raise ValueError("Max string recursion exceeded")
        reader = Reader(template)
        result = reader.take_until("{}")
        while brace := reader.take():
            if reader.take_any(brace):
                result += brace
            elif brace == "}" or reader.is_done():
                raise ValueError(f"Single '{brace}' encountered in format string")
            else:
                result += self._fill_field(reader, depth)
            result += reader.take_until("{}")
        return result

    def _fill_field(self, reader: Reader, depth: int) -> str:
        name = _read_name(reader)
        conversion = _read_conversion(reader)
        spec = "" if reader.take() == "}" else _read_spec(reader)
        value = _convert(self._value(name), conversion)
        return format(value, self.fill(spec, depth - 1) if "{" in spec else spec)

    def _value(self, name: str) -> Any:
        reader = Reader(name)
        value = self._argument(_as_key(reader.take_until(".[")))
        while mark := reader.take():
            if mark not in ".[":
                raise ValueError
            part = reader.take_until(".[" if mark == "." else "]")
            if not part or (mark == "[" and not reader.take()):
                raise ValueError
            value = getattr(value, part) if mark == "." else value[_as_key(part)]
        return value

    def _argument(self, key: int | str) -> Any:
        if isinstance(key, int):
            self._is_numbered = True
        elif key:
            return self._named[key]
        else:
            key = self._next
            self._next += 1
        if self._positional is None or (self._is_numbered and self._next > 0):
            raise ValueError
        if key >= len(self._positional):
            raise IndexError(f"Replacement index {key} out of range for positional args tuple")
        return self._positional[key]


def _as_key(text: str) -> int | str:
    reader = Reader(text)
    number = reader.take_number()
    return number if number is not None and reader.is_done() else text


def _read_name(reader: Reader) -> str:
    """Stops at the mark that ends the name. Between square brackets, no mark counts."""
    name = reader.take_until("{}[:!")
    while reader.peek() == "[":
        name += reader.take_until("]") + reader.take_until("{}[:!")
    if reader.peek() in ("", "{"):
        raise ValueError
    return name


def _read_conversion(reader: Reader) -> str:
    if not reader.take_any("!"):
        return ""
    conversion = reader.take()
    if reader.peek() not in (":", "}"):
        raise ValueError
    return conversion


def _read_spec(reader: Reader) -> str:
    start, depth = reader.at, 1
    while depth > 0:
        reader.take_until("{}")
        if reader.is_done():
            raise ValueError("unmatched '{' in format spec")
        depth += 1 if reader.take() == "{" else -1
    return reader.text[start : reader.at - 1]


def _convert(value: object, conversion: str) -> object:
    if conversion in ("", "\0"):
        return value
    if conversion not in "sra":
        raise ValueError
    return str(value) if conversion == "s" else repr(value) if conversion == "r" else ascii(value)
