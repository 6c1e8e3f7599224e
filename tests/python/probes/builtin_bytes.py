"""bytes, bytearray and the codecs."""

from dice import Dice, attempt, explain, show

CODECS = "utf-8", "UTF8", "ascii", "latin_1", "utf-16", "utf-16-be", "utf-32", "utf-8-sig"


def data(dice, longest, alphabet="aabAB1 \t\n\r\x1c\x85\xe9'\"\\\0"):
    return dice.pick(bytes, bytearray)(dice.text(longest, alphabet), "latin-1")


def encoding(seed):
    dice = Dice(seed)
    text, codec = dice.text(5, "ab\xe9\u4e2d\U0001f600" + chr(0xD800)), dice.pick(*CODECS)
    errors = dice.pick("strict", "ignore", "replace", "backslashreplace", "xmlcharrefreplace")
    return show(
        attempt(text.encode),
        attempt(lambda: text.encode(codec, errors=errors)),
        attempt(lambda: str(text.encode(codec), codec)),
    )


def decoding(seed):
    dice = Dice(seed)
    given = data(dice, 6, "a\0\xc3\xa9\xe4\xb8\xad\xf0\x9f\xed\xa0\xff\xfe\xd8")
    errors = dice.pick("strict", "ignore", "replace", "backslashreplace")
    return show(
        attempt(lambda: given.decode(dice.pick(*CODECS))),
        attempt(lambda: given.decode(dice.pick(*CODECS[:4]), errors)),
    )


def constructing(seed):
    dice = Dice(seed)
    kind = dice.pick(bytes, bytearray)
    choices = (), (3,), (-1,), ("a",), (b"a",), (dice.ints(3),), (1.5,), (["a"],), (b"a", "ascii")
    return show(
        [attempt(lambda: kind(*given)) for given in choices],
        attempt(lambda: kind.fromhex(dice.text(5, "0aF1 1g"))),
    )


def reading(seed):
    dice = Dice(seed)
    left, right, index = data(dice, 6), data(dice, 1), dice.between(-6, 6)
    return show(
        (left, str(left), len(left), list(left), list(reversed(left)), left[index:], left[::-2]),
        (explain(lambda: left[index]), right in left, 97 in left, attempt(lambda: "a" in left)),
        (left + right, left * 2, index * right, left == right, left != right, left == "a"),
        (left < right, left <= right, left > right, left >= right),
        (left.hex(), left.hex(":"), left.hex(b" ", index)),
    )


def cases_and_classes(seed):
    dice = Dice(seed)
    given = data(dice, 5, dice.pick("aAb \xe9\xdf", "a1", " \t\x1c"))
    return show(
        (given.upper(), given.lower(), given.swapcase(), given.capitalize(), given.title()),
        (given.isalnum(), given.isalpha(), given.isascii(), given.isdigit(), given.islower()),
        (given.isspace(), given.istitle(), given.isupper()),
    )


def with_a_part(seed):
    dice = Dice(seed)
    given = data(dice, 8, "aab ")
    part = dice.pick(data(dice, 2, "ab"), data(dice, 1, "ab "), 97, 256, "a", (b"a",))
    methods = (
        *(given.find, given.rfind, given.index, given.rindex, given.count),
        *(given.startswith, given.endswith, given.removeprefix, given.removesuffix),
        *(given.strip, given.lstrip, given.rstrip, given.split, given.rsplit),
        *(given.partition, given.rpartition, lambda old: given.replace(old, b"xy", 2)),
    )
    return show([attempt(lambda: method(part)) for method in methods])


def laying_out(seed):
    dice = Dice(seed)
    given, width = data(dice, 9), dice.between(-1, 12)
    return show(
        (given.split(), given.rsplit(None, 1), given.strip(), given.splitlines(dice.flip())),
        (given.ljust(width), given.rjust(width, b"*"), given.center(width), given.zfill(width)),
        (given.expandtabs(width), given.join([b"x", bytearray(b"y")])),
        (given.translate(bytes.maketrans(b"ab", b"xy"), b" "), given.translate(None, delete=b"a")),
    )


def change(dice, array):
    index, code = dice.between(-5, 5), dice.pick(97, 98, 0, 255, 256, "a")
    part = slice(index, dice.between(-5, 5), dice.pick(None, None, 2))
    return dice.pick(
        *(lambda: array.append(code), lambda: array.extend([code]), lambda: array.remove(code)),
        *(lambda: array.insert(index, code), lambda: array.pop(index), array.reverse),
        lambda: array.__setitem__(index, code),
        lambda: array.__setitem__(part, data(dice, 2)),
        lambda: array.__delitem__(dice.pick(index, part)),
        lambda: array.__iadd__(dice.pick(b"xy", [1])),
        lambda: array.__imul__(2),
        lambda: array.copy().clear(),
    )


def changing(seed):
    dice = Dice(seed)
    array = bytearray(data(dice, 5))
    return "".join(attempt(change(dice, array)) + repr(array) for _ in range(8))
