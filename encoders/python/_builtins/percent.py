"""Formatting with `%`, for texts and for bytes."""

from typing import Any

from _builtins.arguments import as_size, as_small_int, is_index
from _builtins.binary import AnyBytes
from _builtins.numbers import as_float
from _builtins.specs import Reader, Spec, character, pad, write_float, write_int
from _satsy import native
from _satsy.protocol import as_index


class _Arguments:
    __slots__ = ("_left", "_mapping", "as_bytes")

    def __init__(self, given: Any, as_bytes: bool) -> None:
        self._left = list(given)[::-1] if isinstance(given, tuple) else [given]
        is_single = isinstance(given, (tuple, str)) or (as_bytes and isinstance(given, AnyBytes))
        is_mapping = not is_single and native.has_special(given, "__getitem__")
        self._mapping = given if is_mapping else None
        self.as_bytes = as_bytes

    def take(self) -> Any:
        if not self._left:
            raise TypeError("not enough arguments for format string")
        return self._left.pop()

    def take_int(self) -> int:
        number = self.take()
        if not isinstance(number, int):
            raise TypeError("* wants int")
        return as_size(number)

    def look_up(self, reader: Reader) -> None:
        if self._mapping is None:
            raise TypeError("format requires a mapping")
        key = _read_key(reader)
        self._left = [self._mapping[key.encode("latin1") if self.as_bytes else key]]

    def finish(self) -> None:
        if self._left and self._mapping is None:
            kind = "bytes" if self.as_bytes else "string"
            raise TypeError(f"not all arguments converted during {kind} formatting")


def interpolate(template: str, given: object, as_bytes: bool) -> str:
    reader, arguments = Reader(template), _Arguments(given, as_bytes)
    result = reader.take_until("%")
    while reader.take():
        result += reader.take_any("%") or _convert(_read_spec(reader, arguments), arguments)
        result += reader.take_until("%")
    arguments.finish()
    return result


def _read_key(reader: Reader) -> str:
    start, depth = reader.at, 1
    while depth > 0:
        reader.take_until("()")
        if reader.is_done():
            raise ValueError("incomplete format key")
        depth += 1 if reader.take() == "(" else -1
    return reader.text[start : reader.at - 1]


def _read_spec(reader: Reader, arguments: _Arguments) -> Spec:
    if reader.take_any("("):
        arguments.look_up(reader)
    flags = ""
    while flag := reader.take_any("-+ #0"):
        flags += flag
    spec = _spec_of(flags, _read_number(reader, arguments))
    if reader.take_any("."):
        spec.precision = max(as_small_int(_read_number(reader, arguments)), 0)
    reader.take_any("hlL")
    spec.style = reader.take()
    if not spec.style:
        raise ValueError("incomplete format")
    return spec


def _read_number(reader: Reader, arguments: _Arguments) -> int:
    if reader.take_any("*"):
        return arguments.take_int()
    number = 0
    while digit := reader.take_any("0123456789"):
        number = 10 * number + int(digit)
    return number


def _spec_of(flags: str, width: int) -> Spec:
    spec = Spec("<" if width < 0 or "-" in flags else ">")
    spec.width = abs(width)
    if flags:
        spec.sign = "+" if "+" in flags else " " if " " in flags else ""
        spec.alternate = "#" in flags
        if "0" in flags and spec.align == ">":
            spec.fill, spec.align = "0", "="
    return spec


def _convert(spec: Spec, arguments: _Arguments) -> str:
    value, style = arguments.take(), spec.style
    if style in "diu":
        spec.style = "d"
        return write_int(_as_whole(value), spec)
    if style in "oxX":
        if not is_index(value):
            raise TypeError
        return write_int(as_index(value), spec)
    if style in "eEfFgG":
        return write_float(as_float(value), spec)
    spec.fill = " "
    text = _as_bytes(value, style) if arguments.as_bytes else _as_text(value, style)
    return pad(text if style == "c" or spec.precision is None else text[: spec.precision], spec)


def _as_whole(value: Any) -> int:
    if not (is_index(value) or native.has_special(value, "__int__")):
        raise TypeError
    return int(value)


def _as_text(value: Any, style: str) -> str:
    if style in "sra":
        return str(value) if style == "s" else repr(value) if style == "r" else ascii(value)
    if style != "c":
        raise ValueError
    if isinstance(value, str) and len(value) == 1:
        return value
    if not is_index(value):
        raise TypeError("%c requires int or char")
    return character(as_index(value))


def _as_bytes(value: Any, style: str) -> str:
    if style in "ra":
        return ascii(value)
    if style not in "sbc":
        raise ValueError
    if style != "c" and native.has_special(value, "__bytes__"):
        value = value.__bytes__()
    if isinstance(value, AnyBytes) and (style != "c" or len(value) == 1):
        return value._text()
    if style != "c" or not is_index(value):
        raise TypeError
    if not 0 <= as_index(value) <= 0xFF:
        raise OverflowError
    return character(as_index(value))
