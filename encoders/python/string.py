"""The `string` module."""

import re
from collections import ChainMap
from typing import Any

from _satsy.native import MISSING, refuse

__unmodelled__ = "Formatter"
__absent__ = "letters lowercase maketrans uppercase"

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = "0123456789abcdefABCDEF"
octdigits = "01234567"
punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace

_PLACEHOLDER = r"\$(?:(\$)|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})?"


def capwords(s: str, sep: str | None = None) -> str:
    """Capitalises each word, and leaves one space between words."""
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class Template:
    __slots__ = ("template",)
    __unmodelled__ = (
        "braceidpattern delimiter flags get_identifiers idpattern is_valid pattern "
        "__init_subclass__"
    )

    def __init__(self, template: str) -> None:
        if type(self) is not Template:
            refuse("a subclass of string.Template")
        self.template = template

    def substitute(self, mapping: Any = MISSING, /, **kws: Any) -> str:
        return self._filled(mapping, kws, False)

    def safe_substitute(self, mapping: Any = MISSING, /, **kws: Any) -> str:
        return self._filled(mapping, kws, True)

    def _filled(self, mapping: Any, keywords: dict[str, Any], is_lenient: bool) -> str:
        values = keywords if mapping is MISSING else ChainMap(keywords, mapping)
        values = values if keywords or mapping is MISSING else mapping

        def value_of(found: Any) -> Any:
            name = found[2] or found[3]
            if name is None:
                if found[1] or is_lenient:
                    return "$"
                raise ValueError
            try:
                return str(values[name])
            except KeyError:
                if is_lenient:
                    return found[0]
                raise

        return re.sub(_PLACEHOLDER, value_of, self.template, flags=re.ASCII)
