"""The methods and operators of str."""

from dice import Dice, attempt, explain, show

SPACED = "ab  \t\n\r\v\f\x1c\x1f\x85\xa0\u2028\u3000"
CASED = (
    "aAzZ' .1\xdf\xb5\xff\u0130\u0131\u01c5\u01c6\u03a3\u03c3\u0301\u1e9e\ufb01\u10d0\u1f80\u13a0"
)
QUOTED = "a'\"\\\t\n\r\0\x7f\x80\xad\xe9\u200b\U0001f600\U000e0001" + chr(0xD800)


def bound(dice):
    return dice.pick(None, dice.between(-8, 8), dice.between(-3, 3), dice.integer(), True)


def searching(seed):
    dice = Dice(seed)
    text, part = dice.text(8, "aab\u4e2d"), dice.text(2, "ab")
    given = (part, bound(dice), bound(dice))[: dice.between(1, 3)]
    methods = text.find, text.rfind, text.index, text.rindex, text.count
    return show(
        [explain(lambda: method(*given)) for method in (*methods, text.startswith, text.endswith)],
        text.startswith(("b", part), *given[1:]),
        text.endswith((), *given[1:]),
        part in text,
        text.removeprefix(part),
        text.removesuffix(part),
    )


def replacing(seed):
    dice = Dice(seed)
    text, old, new = dice.text(8, "aab"), dice.text(2, "ab"), dice.text(2, "ax")
    return show(text.replace(old, new), text.replace(old, new, dice.between(-1, 4)))


def splitting(seed):
    dice = Dice(seed)
    text, separator, most = dice.text(10, "aa,b"), dice.text(2, "a,"), dice.between(-2, 3)
    return show(
        explain(lambda: text.split(separator)),
        explain(lambda: text.split(sep=separator, maxsplit=most)),
        explain(lambda: text.rsplit(separator)),
        explain(lambda: text.rsplit(separator, most)),
        explain(lambda: text.partition(separator)),
        explain(lambda: text.rpartition(separator)),
    )


def white_space(seed):
    dice = Dice(seed)
    text, most = dice.text(12, SPACED + "ab\r\n"), dice.between(-1, 3)
    return show(
        text.split(),
        text.split(None, most),
        text.rsplit(maxsplit=most),
        text.splitlines(),
        text.splitlines(keepends=True),
        (text.strip(), text.lstrip(), text.rstrip(None)),
        text.expandtabs(),
        text.expandtabs(tabsize=most),
    )


def stripping(seed):
    dice = Dice(seed)
    text, unwanted = dice.text(8, "abc "), dice.text(3, "abc ")
    return show(text.strip(unwanted), text.lstrip(unwanted), text.rstrip(unwanted))


def joining(seed):
    dice = Dice(seed)
    glue, words = dice.text(2), dice.words(dice.pick(5, 100))
    return show(
        glue.join(words),
        glue.join(word for word in words),
        glue.join(dice.text(4)),
        explain(lambda: glue.join(words + [dice.pick(1, None, b"a", ["a"])])),
        explain(lambda: glue.join(3)),
    )


def padding(seed):
    dice = Dice(seed)
    text, width, fill = (
        dice.text(5, "+-1a"),
        dice.between(-2, 9),
        dice.pick("*", "\u4e2d", "", "ab"),
    )
    return show(
        [method(width) for method in (text.ljust, text.rjust, text.center, text.zfill)],
        [explain(lambda: method(width, fill)) for method in (text.ljust, text.rjust, text.center)],
    )


def cases_and_classes(text):
    return show(
        (text.upper(), text.lower(), text.casefold(), text.swapcase()),
        (text.isalnum(), text.isalpha(), text.isascii(), text.isdecimal(), text.isdigit()),
        (text.isidentifier(), text.islower(), text.isnumeric(), text.isprintable()),
        (text.isspace(), text.istitle(), text.isupper()),
    )


def cases(seed):
    dice = Dice(seed)
    text = dice.text(6, dice.pick(CASED, "aA b", "\u03a3a' ", "1_\xb2\xbd\u0663\u4e09", SPACED))
    return cases_and_classes(text) + show(text.title(), text.capitalize())


def any_characters(seed):
    dice = Dice(seed)
    characters = [chr(dice.between(0, dice.pick(0x24F, 0x33FF, 0x1FFFF))) for _ in range(20)]
    return "".join(cases_and_classes(character) for character in characters)


def quoting(seed):
    text = Dice(seed).text(6, QUOTED)
    return repr(text) + ascii(text) + str([text])


def indexing(seed):
    dice = Dice(seed)
    text, index = dice.text(7), dice.between(-8, 8)
    start, stop, step = bound(dice), bound(dice), bound(dice)
    return show(
        explain(lambda: text[index]),
        attempt(lambda: text[dice.integer()]),
        explain(lambda: text[dice.pick("a", 1.0, None, True)]),
        text[start:stop],
        explain(lambda: text[start:stop:step]),
        (text[::-1], list(text), list(reversed(text)), len(text)),
    )


def operators(seed):
    dice = Dice(seed)
    left, right, times = dice.text(3, "ab\U0001f600\uffff"), dice.text(3, "ab"), dice.between(-1, 3)
    return show(
        (left + right, left * times, times * left, left * True),
        (left == right, left != right, left < right, left <= right, left > right, left >= right),
        (left.__lt__(right), left.__ge__(right), left.__eq__(1), left.__add__(right)),
        [attempt(action) for action in (lambda: left + 1, lambda: left * 1.0, lambda: left < 1)],
        explain(lambda: 1 in left),
    )


def translating(seed):
    dice = Dice(seed)
    text, old, new = dice.text(8, "abcd"), dice.text(2, "abc"), dice.text(2, "xya")
    table = {"a": dice.pick("zz", None, 65, ""), 98: dice.pick("", 0x4E2D, -1, 1.5)}
    return show(
        explain(lambda: str.maketrans(old, new)),
        explain(lambda: text.translate(text.maketrans(old, new, "da"))),
        attempt(lambda: text.translate(str.maketrans(table))),
        explain(lambda: str.maketrans({old: 1})),
        text.translate("x" * 99),
    )


def code_points(seed):
    dice = Dice(seed)
    return show(
        explain(lambda: ord(dice.text(2))),
        explain(lambda: ord(dice.pick(1, b"a", b"ab", None))),
        attempt(lambda: chr(dice.integer())),
    )


def arguments_of_other_types(seed):
    dice = Dice(seed)
    given = [dice.pick("a", "", 1, -1, None, 1.5, ("a",), ["a"], b"a", True) for _ in range(3)]
    given = given[: dice.between(0, 3)]
    text = "a b"
    methods = (
        *(text.center, text.count, text.endswith, text.expandtabs, text.find, text.index),
        *(text.join, text.ljust, text.lower, text.partition, text.removeprefix, text.replace),
        *(text.rfind, text.rsplit, text.split, text.splitlines, text.startswith, text.strip),
        *(text.translate, text.maketrans, text.zfill),
    )
    return show([attempt(lambda: method(*given)) for method in methods])
