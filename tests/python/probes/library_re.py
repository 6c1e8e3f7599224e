"""Random patterns, well formed or not, on random texts."""

import re

from dice import Dice, attempt, explain, show

LETTERS = "aaabbbcAB1 _-\n"
CASED = "sS\u017fkK\u212aiI\u0130\u0131\xe9\xc9\xdf\u1e9e\u03c3\u03c2\u03a3\xb5\u03bc\u0663\xa0"
SINGLES = (
    r"a a b b c A . \d \D \w \W \s \S \n \x61 \141 \- [ab] [^a] [a-c] []a] [\w-] [^\s\d]".split()
)
ANCHORS = r"^ $ \b \B \A \Z".split()
REPEATS = "* + ? * + ? {2} {1,} {,2} {1,3} {0} {,}".split()
SCRAPS = (
    r"( ) ( ) [ ] { } * + ? | \ ^ $ - , 0 1 2 7 8 a b x i (? (?P< (?P= (?< (?# > = ! : #".split()
)


def _atom(d, depth, groups):
    kind = d.between(0, 11 if depth > 0 else 5)
    if kind < 5:
        return d.pick(*SINGLES)
    if kind == 5:
        return f"(?:\\{d.pick(*groups)})" if groups and groups[-1] > 0 else "b"
    opening = d.pick("(", "(", "(", "(", "(?:", "(?:", "(?=", "(?>", "(?i:", "(?s-i:")
    inner = _alternatives(d, depth - 1, groups)
    if opening == "(" and not groups:
        groups.append(1)
    return opening + inner + ")"


def _piece(d, depth, groups):
    kind = d.between(0, 11)
    if kind == 0:
        return d.pick(*ANCHORS)
    if kind == 1:
        return d.pick("(?<=", "(?<!", "(?!") + d.pick(*SINGLES) + d.pick("", "b", "|c") + ")"
    atom = _atom(d, depth, groups)
    if kind < 7:
        return atom
    greed = d.pick("", "", "?", "" if "(" in atom.replace("(?", "") else "+")
    return atom + d.pick(*REPEATS) + greed


def _alternatives(d, depth, groups):
    sequences = []
    for _ in range(d.pick(1, 1, 1, 2, 3)):
        sequences.append("".join([_piece(d, depth, groups) for _ in range(d.between(0, 3))]))
    return "|".join(sequences)


def _pattern(d):
    return _alternatives(d, 2, [])


def _found(match):
    return match and (match.regs, match.lastindex)


def _every_search(pattern, text, flags=0):
    return show(
        [_found(match) for match in re.finditer(pattern, text, flags)],
        _found(re.match(pattern, text, flags)),
        _found(re.fullmatch(pattern, text, flags)),
    )


def searches(seed):
    d = Dice(seed)
    pattern, flags = _pattern(d), d.pick(0, 0, re.I, re.M, re.S | re.M, re.A | re.I)
    texts = [d.text(8, LETTERS) for _ in range(4)]
    return show(pattern, texts, [attempt(lambda: _every_search(pattern, t, flags)) for t in texts])


def syntax_or_unsupported(seed):
    d = Dice(seed)
    pattern = d.pick("", "", "(?x)", "(a)") + "".join(
        [d.pick(*SCRAPS, " ") for _ in range(seed % 7)]
    )
    text = d.text(6, "ab1{},- #") + pattern
    return show(pattern, attempt(lambda: _every_search(pattern, text)))


def case_beyond_ascii(seed):
    d = Dice(seed)
    one, other = sorted([d.pick(*CASED), d.pick(*CASED)])
    patterns = [
        one,
        f"[^{one}]",
        f"[{one}{other}]",
        f"[{one}-{other}]",
        r"(.)\1",
        r"\w\b",
        r"[\s\d]",
    ]
    text, flags = d.text(25, CASED), d.pick(re.I, re.I, re.I | re.A, 0)
    return show(patterns, text, [re.findall(pattern, text, flags) for pattern in patterns])


def replacing(seed):
    d = Dice(seed)
    pattern, text, count = _pattern(d), d.text(10, LETTERS), d.between(-1, 3)
    scraps = r"x \1 \2 \g<0> \g<1> \g<n> \g< \n \\ \q \. \0 \07 \101 \477 \18 \ \g<-1>".split()
    template = d.pick(*scraps) + d.pick("", *scraps[:4])
    return show(
        (pattern, text, template),
        attempt(lambda: re.sub(pattern, template, text)),
        attempt(lambda: re.subn("(?P<n>a)(b)?", template, text, count=count)),
        attempt(lambda: re.sub(pattern, lambda match: match[0].upper() or None, text, count)),
        attempt(lambda: re.sub(pattern, lambda match: 1, text)),
        attempt(lambda: re.split(pattern, text, maxsplit=count)),
        attempt(lambda: re.findall(pattern, text)),
        re.sub("a", "-", text, re.I),
        re.escape(d.text(12) + d.text(9, "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\v\f\r")),
    )


def matches(seed):
    d = Dice(seed)
    pattern = re.compile(r"(?P<first>a+)?(b)(?(first)c?|(?P<last>.))(?P=first)?  # why", re.X)
    text, start = d.text(12, "aabbc"), d.between(-1, 3)
    match = pattern.search(text, start, d.between(4, 14))
    if not match:
        return show(match, pattern.match(text, start), pattern.fullmatch(text, start))
    group = d.pick(0, 1, 2, 3, 4, -1, True, "first", "last", "none", None, 1.0)
    return show(
        (match, match.pos, match.endpos, match.string, match.re == pattern, match.lastgroup),
        (match.group(), match.groups(), match.groups("-"), match.groupdict(), match.group(1, 2)),
        explain(lambda: (match[group], match.start(group), match.end(group), match.span(group))),
        match.expand(r"\g<last>:\2"),
        attempt(lambda: list(match)),
    )


def patterns(seed):
    d = Dice(seed)
    source = d.pick("a", "(?i)(a)", "(?P<n>a)|(b)", "(?a)(?m)'", b"a(b)")
    pattern = re.compile(source, d.pick(0, re.I, re.M | re.S, re.X + re.I, re.NOFLAG))
    re.purge()
    return show(
        (pattern, pattern.pattern, pattern.flags, pattern.groups, dict(pattern.groupindex)),
        (re.compile(pattern) is pattern, pattern != re.compile(source), pattern in {pattern}),
        (bool(pattern.flags & re.I), re.I == 2, isinstance(pattern, re.Pattern)),
        explain(lambda: re.search(pattern, d.pick("ab", b"ab", 3, None, ["a"]))),
        explain(lambda: re.compile(pattern, re.I)),
        attempt(lambda: re.compile(d.pick(3, None, ["a"]))),
        attempt(lambda: re.sub("a", d.pick(3, None, ["a"]), "b")),
    )


def on_bytes(seed):
    d = Dice(seed)
    pattern, data = _pattern(d).encode(), d.text(8, LETTERS + "\xe9\xc9\xa0").encode("latin-1")
    return show(
        attempt(lambda: re.findall(pattern, data, re.I)),
        attempt(lambda: re.split(pattern, data)),
        attempt(lambda: re.sub(pattern, rb"<\g<0>\n>", data)),
        re.escape(data),
    )


def endless_backtracking_or_unsupported(seed):
    return show(re.match("(a+)+b", "a" * (seed % 21)))


def messages_for_wrong_types_or_unsupported(seed):
    calls = [lambda: re.compile("a", None), lambda: re.escape(True), lambda: re.split("a", "", "")]
    return explain(calls[seed % 3])


def gathered_flags(seed):
    flags = 0
    flags |= re.I
    return show(re.findall("a", "aA", flags), bool(seed & re.I), flags == 2, re.I == re.M)


def flags_as_integers_or_unsupported(seed):
    return show((lambda: isinstance(re.I, int), lambda: 1 < re.I, lambda: 2.0 * re.I)[seed % 3]())
