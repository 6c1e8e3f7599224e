"""Text to bytes and back, by the name of a codec. Bytes are given as text here."""

from _builtins.arguments import as_text
from _satsy import native, pure

_BYTE_ORDER_MARK = "\ufeff"
_MARKED = ("utf8sig", "utf16", "utf32")
"""These begin with a byte-order mark, and write the little end first."""


def _codec(encoding: str) -> str:
    name = pure.replace_text(as_text(encoding), "_", "-", -1).lower()
    if name in ("utf-8", "utf8"):
        return "utf8"
    if name in ("ascii", "us-ascii"):
        return "ascii"
    if name in ("latin-1", "latin1", "latin", "l1", "iso-8859-1", "iso8859-1"):
        return "latin1"
    if name in ("utf-8-sig", "utf-16", "utf16", "utf-32", "utf32"):
        return name.replace("-", "")
    if name[:6] in ("utf-16", "utf-32") and name[6:] in ("le", "be", "-le", "-be"):
        return name.replace("-", "")
    native.refuse("the codec " + name)


def encode(text: str, encoding: str, errors: str) -> str:
    errors, codec = as_text(errors), _codec(encoding)
    if codec in _MARKED:
        text, codec = _BYTE_ORDER_MARK + text, "utf8" if codec == "utf8sig" else codec + "le"
    data = pure.encode(text, codec, errors)
    if data is None:
        raise UnicodeEncodeError  # type: ignore[call-arg]
    return data


def decode(data: str, encoding: str, errors: str) -> str:
    errors, codec = as_text(errors), _codec(encoding)
    if codec in _MARKED:
        big_endian = codec != "utf8sig" and data.startswith(_mark(codec + "be"))
        codec = "utf8" if codec == "utf8sig" else codec + ("be" if big_endian else "le")
        data = data.removeprefix(_mark(codec))
    text = pure.decode(data, codec, errors)
    if text is None:
        raise UnicodeDecodeError  # type: ignore[call-arg]
    return text


def _mark(codec: str) -> str:
    return as_text(pure.encode(_BYTE_ORDER_MARK, codec, "strict"))
