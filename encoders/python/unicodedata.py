"""The `unicodedata` module, as of Unicode 14."""

from typing import Any

from _satsy.native import refuse
from _satsy.pure_unicode import combining_class, general_category, normal_form

unidata_version = "14.0.0"


def _code(character: Any) -> int:
    if not isinstance(character, str) or len(character) != 1:
        raise TypeError
    return ord(character)


def category(chr: str, /) -> str:
    """The Unicode category of a character, such as Lu for an upper-case letter."""
    return general_category(_code(chr))


def combining(chr: str, /) -> int:
    return combining_class(_code(chr))


def decomposition(chr: str, /) -> str:
    # The tables hold only full decompositions, which tell the first step if there is just one.
    if 0xAC00 <= _code(chr) <= 0xD7A3 or normalize("NFKD", chr) == chr:
        return ""
    parts = normalize("NFD", chr)
    if len(parts) != 2 or normalize("NFC", parts) != chr:
        refuse("the decomposition of this character")
    return f"{ord(parts[0]):04X} {ord(parts[1]):04X}"


def normalize(form: str, unistr: str, /) -> str:
    """A text in one of Unicode's normal forms: NFC, NFD, NFKC or NFKD."""
    if not isinstance(form, str) or not isinstance(unistr, str):
        raise TypeError
    normal = normal_form(unistr, form) if unistr else unistr
    if normal is None:
        raise ValueError("invalid normalization form")
    return normal
