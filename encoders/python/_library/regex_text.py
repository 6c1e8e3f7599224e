"""Lets regular expressions treat bytes as text whose code points are below 256."""

from typing import Any

from _satsy import native
from _satsy.native import refuse
from _satsy.protocol import type_name


def as_text(value: Any) -> str:
    if native.has_class(value, str):
        text: str = value
        return text
    if native.has_class(value, bytes):
        return str(value, "latin-1")
    if isinstance(value, (str, bytes, bytearray)) or native.has_special(value, "tobytes"):
        refuse(f"a regex with a {type_name(value)}")
    raise TypeError(f"expected string or bytes-like object, got '{type_name(value)}'")


def like(example: Any, text: str) -> Any:
    return text if native.has_class(example, str) else text.encode("latin-1")
