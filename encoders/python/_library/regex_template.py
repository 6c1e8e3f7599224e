"""Reads the replacement that `re.sub` is given."""

_DIGITS = "0123456789"
_OCTAL = "01234567"
_CONTROLS = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}


class error(Exception):
    __module__ = "re"
    __unmodelled__ = "colno lineno msg pattern pos"


def parse_template(template: str, names: list[str | None]) -> list[str | int]:
    """Gives literal texts and the numbers of groups. `names` has one entry for each group."""
    parts: list[str | int] = []
    while "\\" in template:
        literal, _, template = template.partition("\\")
        part, length = _escape(template, names)
        if isinstance(part, int) and part > len(names):
            raise error
        parts += [literal, part]
        template = template[length:]
    return [*parts, template]


def _escape(rest: str, names: list[str | None]) -> tuple[str | int, int]:
    """What a backslash means before `rest`, and how much of that it takes."""
    letter = rest[:1]
    if rest.startswith("g<") and ">" in rest:
        name = rest[2 : rest.index(">")]
        return _group(name, names), len(name) + 3
    if letter in _CONTROLS:
        return _CONTROLS[letter], 1
    if not letter or (letter.isascii() and letter.isalpha()):
        raise error
    if letter in _DIGITS:
        return _number(rest)
    return ("\\" if letter == "\\" else "\\" + letter), 1


def _group(name: str, names: list[str | None]) -> int:
    if name.isidentifier():
        if name not in names:
            raise IndexError(f"unknown group name {name!r}")
        return names.index(name) + 1
    try:
        number = int(name)
    except ValueError:
        raise error
    if number < 0:
        raise error
    return number


def _number(rest: str) -> tuple[str | int, int]:
    octal = _leading(rest[:3], _OCTAL)
    if len(octal) == 3 or rest[0] == "0":
        if int(octal, 8) > 255:
            raise error
        return chr(int(octal, 8)), len(octal)
    decimal = _leading(rest[:2], _DIGITS)
    return int(decimal), len(decimal)


def _leading(text: str, wanted: str) -> str:
    return text[: len(text) - len(text.lstrip(wanted))]
