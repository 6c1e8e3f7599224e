"""Which parts of the standard library are pure, and so worth a search."""

from __future__ import annotations

import re
from typing import NamedTuple


class Entry(NamedTuple):
    """Names are separated by spaces. One that this version of Python lacks is passed over."""

    module: str
    # Where the module has impure functions that their names do not give away. Otherwise all.
    functions: str | None = None
    # Classes, and functions that make objects, whose instances' members are offered.
    makers: str = ""


CATALOGUE = (
    Entry("ast", "literal_eval"),
    Entry("base64"),
    Entry("binascii"),
    Entry("calendar", "isleap leapdays month monthcalendar monthrange timegm weekday weekheader"),
    Entry("cmath", "phase polar"),
    Entry("codecs", "decode encode"),
    Entry("colorsys"),
    Entry("datetime", "", "date datetime time timedelta"),
    Entry("decimal", "", "Decimal"),
    Entry("difflib", None, "SequenceMatcher"),
    Entry("email.header", "decode_header"),
    Entry("email.utils", "formataddr getaddresses parseaddr parsedate quote unquote"),
    Entry("fnmatch"),
    Entry("fractions", "", "Fraction"),
    Entry("glob", "escape"),
    Entry("graphlib", "", "TopologicalSorter"),
    Entry("hashlib", "", "blake2b blake2s md5 sha1 sha224 sha256 sha384 sha3_256 sha3_512 sha512"),
    Entry("hmac", "digest"),
    Entry("html"),
    Entry("http", "", "HTTPStatus"),
    Entry("inspect", "cleandoc"),
    Entry("ipaddress", "", "ip_address ip_interface ip_network"),
    Entry("json", "dumps loads"),
    Entry("keyword"),
    Entry("math"),
    Entry("ntpath", "basename dirname normpath splitdrive"),
    Entry("os.path", "basename commonpath dirname isabs join normpath split splitext"),
    Entry("pathlib", "", "PurePath PureWindowsPath"),
    Entry("pprint", "pformat"),
    Entry("quopri", "decodestring encodestring"),
    Entry("re", "escape findall split sub"),
    Entry("shlex"),
    Entry("statistics", None, "NormalDist"),
    Entry("string"),
    Entry("struct", "calcsize pack unpack"),
    Entry("textwrap"),
    Entry("tomllib"),
    Entry("unicodedata"),
    Entry("urllib.parse", None, "urldefrag urlparse urlsplit"),
    Entry("uuid", "", "UUID"),
    Entry("xml.sax.saxutils", "escape quoteattr unescape"),
    Entry("zlib", "adler32 compress crc32 decompress"),
)

_IMPURE_NAME = re.compile(
    r"now|today|utcnow|astimezone|timestamp|fromtimestamp"  # The clock and the time zone
    r"|samples|kde_random"  # Randomness
    r"|main|test|(set|clear|register|reset)(_.*)?"  # Programs and settings
)
_UNINFORMATIVE = frozenset({"block_size", "copy", "digest_size"})
_STREAM_PARAMETERS = frozenset({"file", "fileobj", "fp", "input", "output", "stream"})


def is_pure(name: str, parameters: list[str]) -> bool:
    return not _IMPURE_NAME.fullmatch(name) and _STREAM_PARAMETERS.isdisjoint(parameters)


def is_informative(member: str) -> bool:
    """Whether it can say anything about the object that it is asked of."""
    return not member.isupper() and member not in _UNINFORMATIVE
