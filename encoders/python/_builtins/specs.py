"""Format specs, such as `>10,.2f`, and how they lay out texts and numbers."""

from _builtins.arguments import LARGEST_SIZE, as_text
from _builtins.hashing import insist_on_known
from _builtins.numbers import digits_of, int_to_float
from _satsy import native, pure

_FLOAT_STYLES = ("e", "E", "f", "F", "g", "G", "%")
_ALIGNMENTS = ("<", ">", "=", "^")


class Reader:
    """Reads a template from left to right."""

    __slots__ = ("text", "at")

    def __init__(self, text: str) -> None:
        insist_on_known(text)
        self.text = text
        self.at = 0

    def is_done(self) -> bool:
        return self.at >= native.text_length(self.text)

    def peek(self) -> str:
        return "" if self.is_done() else native.text_slice(self.text, self.at, self.at + 1)

    def take(self) -> str:
        taken = self.peek()
        self.at += native.text_length(taken)
        return taken

    def take_any(self, wanted: str) -> str:
        """The next character if it is one of these, or else nothing."""
        return self.take() if native.find(wanted, self.peek(), 0) >= 0 else ""

    def take_until(self, stops: str) -> str:
        start, end = self.at, native.text_length(self.text)
        for stop in pure.characters(stops):
            found = native.find(self.text, stop, start)
            if 0 <= found < end:
                end = found
        self.at = end
        return native.text_slice(self.text, start, end)

    def take_number(self) -> int | None:
        start = self.at
        while pure.is_of_class(self.peek(), "decimal"):
            self.at += 1
        if self.at == start:
            return None
        number = int(self.text[start : self.at])
        if number > LARGEST_SIZE:
            raise ValueError
        return number


class Spec:
    __slots__ = (
        "fill",
        "align",
        "sign",
        "no_negative_zero",
        "alternate",
        "width",
        "separator",
        "precision",
        "style",
    )

    def __init__(self, align: str) -> None:
        self.fill = " "
        self.align = align
        self.sign = ""
        self.no_negative_zero = False
        self.alternate = False
        self.width = 0
        self.separator = ""
        self.precision: int | None = None
        self.style = ""


def _parse(text: str, default_align: str) -> Spec:
    reader, spec = Reader(as_text(text)), Spec(default_align)
    fill = reader.take() if text[1:2] in _ALIGNMENTS else ""
    align = reader.take_any("<>=^")
    spec.sign = reader.take_any("+- ")
    spec.no_negative_zero = reader.take_any("z") != ""
    spec.alternate = reader.take_any("#") != ""
    if not fill and reader.take_any("0"):
        fill, align = "0", align or ("=" if default_align == ">" else "")
    spec.fill, spec.align = fill or " ", align or default_align
    spec.width = reader.take_number() or 0
    spec.separator = reader.take_any(",_")
    if reader.take_any("."):
        spec.precision = reader.take_number()
        if spec.precision is None:
            raise ValueError("Format specifier missing precision")
    spec.style = reader.take()
    if not reader.is_done():
        raise ValueError
    return spec


def pad(text: str, spec: Spec) -> str:
    if spec.width == 0:
        return text
    gap = spec.width - native.text_length(text)
    before = 0 if spec.align == "<" else gap // 2 if spec.align == "^" else gap
    return spec.fill * before + text + spec.fill * (gap - before)


def format_text(text: str, template: str) -> str:
    spec = _parse(template, "<")
    is_numeric = spec.sign or spec.no_negative_zero or spec.alternate or spec.separator
    if is_numeric or spec.align == "=" or spec.style not in ("", "s"):
        raise ValueError
    return pad(text[: spec.precision], spec)


def format_int(number: int, template: str) -> str:
    spec = _parse(template, ">")
    if spec.style in _FLOAT_STYLES:
        return write_float(int_to_float(number), spec)
    if spec.precision is not None or spec.no_negative_zero:
        raise ValueError
    if spec.style != "c":
        return write_int(number, spec)
    if spec.sign or spec.alternate or spec.separator:
        raise ValueError
    return _lay_out(False, "", "", character(number), spec)


def character(code: int) -> str:
    if not 0 <= code <= 0x10FFFF:
        raise OverflowError
    return native.code_text(code)


def _base(spec: Spec) -> int:
    style = spec.style
    if style in ("", "d") or (style == "n" and not spec.separator):
        return 10
    if style not in ("b", "o", "x", "X") or spec.separator == ",":
        raise ValueError
    return 2 if style == "b" else 8 if style == "o" else 16


def write_int(number: int, spec: Spec) -> str:
    """A precision is the least number of digits, which only `%` allows."""
    base = _base(spec)
    digits = digits_of(number, base)
    if spec.precision is not None:
        digits = digits.rjust(spec.precision, "0")
    prefix = "0" + spec.style if spec.alternate and base != 10 else ""
    return _lay_out(number < 0, prefix, digits.upper() if spec.style == "X" else digits, "", spec)


def format_float(value: float, template: str) -> str:
    spec = _parse(template, ">")
    if spec.style == "n" and not spec.separator:
        spec.style = "g"
    if spec.style and spec.style not in _FLOAT_STYLES:
        raise ValueError
    return write_float(value, spec)


def write_float(value: float, spec: Spec) -> str:
    text = _float_size(value, spec)
    is_negative = value == value and pure.copy_sign(1.0, value) < 0.0
    if spec.no_negative_zero and float(text.rstrip("%")) == 0.0:
        is_negative = False
    rest = pure.strip_text(text, "0123456789", True, False)
    return _lay_out(is_negative, "", text[: len(text) - len(rest)], rest, spec)


def _float_size(value: float, spec: Spec) -> str:
    style, precision = spec.style, 6 if spec.precision is None else spec.precision
    if style == "%":
        return pure.float_digits(value * 100.0, "f", precision, spec.alternate) + "%"
    if style == "" and spec.precision is None:
        style = "r"
    text = pure.float_digits(value, style.lower(), precision, spec.alternate)
    return text.upper() if style.isupper() else text


def _lay_out(is_negative: bool, prefix: str, digits: str, rest: str, spec: Spec) -> str:
    """Only the digits before any point are grouped."""
    prefix = ("-" if is_negative else "" if spec.sign == "-" else spec.sign) + prefix
    if spec.separator and digits:
        pads_with_zeros = spec.align == "=" and spec.fill == "0"
        digits = _group(digits, spec.width - len(prefix + rest) if pads_with_zeros else 0, spec)
    if spec.align == "=":
        return prefix + (digits + rest).rjust(spec.width - len(prefix), spec.fill)
    return pad(prefix + digits + rest, spec)


def _group(digits: str, least_width: int, spec: Spec) -> str:
    size = 4 if spec.style in ("b", "o", "x", "X") else 3
    digits = digits.rjust(least_width - (least_width - 1) // (size + 1), "0")
    grouped = ""
    while len(digits) > size:
        digits, grouped = digits[:-size], spec.separator + digits[-size:] + grouped
    return digits + grouped
