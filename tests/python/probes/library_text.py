"""string, textwrap, os.path and unicodedata."""

import os
import string
import textwrap
import unicodedata

from dice import Dice, attempt, show


def constants(seed):
    d = Dice(seed)
    return show(
        (string.printable, string.hexdigits, string.octdigits, string.ascii_uppercase),
        string.capwords(d.text(15), d.pick(None, " ", "a")),
    )


def templates(seed):
    d = Dice(seed)
    scraps = ["$a", "$b", "${a}", "$$", "$", "${", "}", "a", " ", "$c", "1", "\xe9"]
    template = string.Template("".join([d.pick(*scraps) for _ in range(d.between(0, 4))]))
    return show(
        attempt(lambda: template.substitute({"a": 1, "b": 2}, b=None)),
        attempt(lambda: template.substitute(a="x")),
        template.safe_substitute({"a": [1]}),
    )


def _paragraph(d):
    scraps = ["a", "an", "the", "longer", "extraordinary", " ", " ", " ", "  ", "-", "--", ".", "1"]
    return "".join([d.pick(*scraps, "\n", "\t", "\xa0") for _ in range(d.between(0, 16))])


def wrapping(seed):
    d = Dice(seed)
    text, width = _paragraph(d), d.between(0, 16)
    choices = {"initial_indent": "* ", "subsequent_indent": "   ", "expand_tabs": False}
    choices |= {"replace_whitespace": False, "break_long_words": False, "drop_whitespace": False}
    choices |= {"break_on_hyphens": False, "tabsize": 2, "placeholder": "~", "max_lines": 2}
    options = {name: value for name, value in choices.items() if d.between(0, 3) == 0}
    return show(
        (text, width, options),
        attempt(lambda: textwrap.wrap(text, width + 4, **options)),
        attempt(lambda: textwrap.fill(text, width)),
        attempt(lambda: textwrap.shorten(text, width)),
    )


def margins(seed):
    d = Dice(seed)
    lines = [d.pick("  ", "  ", "   ", "\t", "  \t", "") + d.text(3, "a \r") for _ in range(3)]
    text = "\n".join(lines)
    return show(textwrap.dedent(text), textwrap.indent(text, "> ", d.pick(None, str.isspace)))


def paths(seed):
    d = Dice(seed)
    path, other = d.text(9, "ab..//"), d.text(3, "ab/")
    functions = [os.path.split, os.path.basename, os.path.dirname, os.path.splitext]
    return show(
        [function(path) for function in [*functions, os.path.normpath, os.path.isabs]],
        (os.path.join(path, other, "c"), os.path.commonprefix(d.words(3)), os.path.sep),
        attempt(lambda: os.path.basename(None)),
    )


def characters_or_unsupported(seed):
    d = Dice(seed)
    text = d.text(4) + d.text(4, "e\u0301\u0323\ufb01\xb2\uac01\u212b")
    text += chr(d.between(0, 0x2FFF)) + chr(d.between(0xE000, 0x1FFFF))
    return show(
        attempt(lambda: unicodedata.normalize(d.pick("NFC", "NFD", "NFKC", "NFKD", "N"), text)),
        [(unicodedata.category(one), unicodedata.combining(one)) for one in text],
        attempt(lambda: unicodedata.category(d.pick("ab", "", 1))),
    )


def decompositions_or_unsupported(seed):
    code = Dice(seed).pick(97, 0xC0, 0x100, 0x1E00, 0xAC00) + seed % 64
    return unicodedata.decomposition(chr(code))
