"""Format specs, templates with braces, and formatting with %."""

from dice import Dice, attempt, show


def maybe(dice, *choices):
    return dice.pick(*choices) if dice.between(0, 2) == 0 else ""


def spec(dice, styles):
    return (
        maybe(dice, "<", ">", "^", "=", "*<", "0>", "0=", "x^", "\u4e2d=", "<<")
        + maybe(dice, "+", "-", " ")
        + maybe(dice, "z", "#", "#", "")
        + dice.pick("", "", "0")
        + dice.pick("", str(dice.between(0, 16)))
        + maybe(dice, ",", "_", ",", ",_")
        + dice.pick(*styles)
    )


def precise(dice, styles):
    precision = dice.pick("", "." + str(dice.between(0, 4)), "." + str(dice.between(0, 25)))
    return [precision + style for style in styles]


def formatted(value, template):
    return show(value, template, attempt(lambda: format(value, template)))


def integer_specs(seed):
    dice = Dice(seed)
    styles = ["", "", "d", "b", "o", "x", "X", "c", "n", "s", ".2f", "e", "%", ".1", "."]
    numbers = [dice.pick(dice.integer(), dice.between(-99999, 99999), True) for _ in range(8)]
    return "".join(formatted(number, spec(dice, styles)) for number in numbers)


def float_specs(seed):
    dice = Dice(seed)
    styles = ["", "", "e", "E", "f", "f", "F", "g", "g", "G", "n", "%", "d"]
    return "".join(formatted(dice.real(), spec(dice, precise(dice, styles))) for _ in range(8))


def text_specs(seed):
    dice = Dice(seed)
    plain = maybe(dice, "<", ">", "^", "*^", "0") + str(dice.between(0, 9)) + maybe(dice, ".2", "s")
    return formatted(dice.text(5), plain) + formatted("ab", spec(dice, precise(dice, ["", "s"])))


def conversion(dice, styles):
    return (
        "%"
        + dice.text(2, "-+ #0")
        + dice.pick("", str(dice.between(1, 12)))
        + maybe(dice, ".", ".0", ".2", ".7")
        + maybe(dice, "l", "", "")
        + dice.pick(*styles)
    )


def percent_of_one(seed):
    dice = Dice(seed)
    shown = ""
    for _ in range(8):
        template = conversion(dice, "ddiuoxXeEffFgGcssra%yb")
        value = dice.pick(dice.integer(), dice.real(), dice.text(2), True, None, [1], b"a", 65)
        shown += show(template, value, attempt(lambda: template % (value,)))
        shown += attempt(lambda: template.encode() % (value,))
    return shown


def percent_arguments(seed):
    dice = Dice(seed)
    parts = "%s", "%d", "%%", "%(a)s", "%(b(c))3d", "%(z)s", "%*d", "%.*f", "x", " ", "%", "%(a"
    template = "".join(dice.pick(*parts) for _ in range(dice.between(0, 3)))
    choices = (), 1, (1,), (-4, 2), (2, 3, 4), "a", [1], {"a": 1, "b(c)": 2}, ((1, 2),), None
    return show(template, [attempt(lambda: template % given) for given in choices])


def templates(seed):
    dice = Dice(seed)
    parts = (
        *("{}", "{}", "{0}", "{1}", "{2}", "{a}", "{z}", "{{", "}}", "x", "{!r}", "{0!a:>8}"),
        *("{:{}}", "{0:{1}}", "{a:{w}.{w}}", "{b[0]}", "{b[1][k]}", "{1.real}", "{:{:{}}}"),
    )
    template = "".join(dice.pick(*parts) for _ in range(dice.between(0, 3)))
    named = {"a": 1.2345, "w": 3, "b": [7, {"k": "v"}]}
    return show(
        template,
        attempt(lambda: template.format("\xe9", 4, **named)),
        attempt(lambda: template.format_map(named)),
    )


def malformed_templates(seed):
    dice = Dice(seed)
    texts = [dice.pick("{%s}", "%s") % dice.text(4, "{}{}0:![]ra") for _ in range(8)]
    return show([(text, attempt(lambda: text.format("ab", 2, a="c"))) for text in texts])


class Recorder:
    def __init__(self):
        self.written = []

    def write(self, text):
        self.written.append(text)

    def __str__(self):
        self.written.append("shown")
        return "recorder"


def printing(seed):
    dice = Dice(seed)
    recorder = Recorder()
    print(recorder, set("abcdefgh"), object(), {1: [dice.real()]})
    print(*dice.ints(3), sep=dice.pick(None, "-"), end=dice.pick(None, "!"), file=recorder)
    return show(recorder.written, attempt(lambda: print(1, sep=1)))
