//! How Python binds variables, and what its programmers get wrong.

use super::Python;
use crate::languages::editing::{Binding, Editing, Idiom, Sort, Source, Statements};
use crate::languages::tree::Kind;

impl Editing for Python {
    fn idiom(&self) -> &'static Idiom {
        &IDIOM
    }

    fn binding(&self, source: &Source, name: usize) -> Option<Binding> {
        let is_pattern = |&node: &usize| source.kind(node) == Kind::Collection;
        let target = source
            .ancestors(name)
            .take_while(is_pattern)
            .last()
            .unwrap_or(name);
        let parent = source.parent(target);
        let is_bound = match source.kind(parent) {
            Kind::Parameters => source.word_before(target) != "=",
            Kind::Assignment => source.is_target(target),
            Kind::Loop => source.word_before(target) == "for",
            _ => source.word_before(name) == "as",
        };
        is_bound.then(|| Binding {
            scope: scope(source, parent, name),
            declared: None,
        })
    }
}

/// A variable that a loop assigns may be read earlier in the next turn, but seldom is.
fn scope(source: &Source, binder: usize, name: usize) -> std::ops::Range<usize> {
    if source.kind(binder) == Kind::Loop && !source.is_statement(binder) {
        return source.tokens(binder);
    }
    let owner = source.around(name, &[Kind::Function, Kind::Lambda, Kind::Class]);
    let start = match source.kind(binder) {
        Kind::Assignment => source.tokens(binder).end,
        _ => source.tokens(name).end,
    };
    match source.kind(owner) {
        Kind::File => source.tokens(owner),
        Kind::Class => start..start,
        _ => start..source.tokens(owner).end + 1,
    }
}

static IDIOM: Idiom = Idiom {
    is_typed: false,
    juxtaposes: false,
    compiling: 500_000,
    confusions: &[
        ("< <=", 1),
        ("> >=", 1),
        ("< <= > >= == !=", 3),
        ("+ -", 2),
        ("/ //", 1),
        ("+ - * / // % **", 4),
        ("& | ^ << >>", 3),
        ("^ & **", 3),
        ("and or", 2),
        ("+= -= =", 3),
        ("/= //=", 1),
        ("+= -= *= //= %=", 4),
        ("&= |= ^= >>= <<=", 3),
        ("is ==", 3),
        ("is·not !=", 3),
        ("is is·not", 3),
        ("in not·in", 3),
        ("True False", 2),
        ("break continue pass", 3),
        ("if elif", 4),
        ("if while", 5),
        ("return yield", 6),
        ("min max", 2),
        ("any all", 2),
        ("sum len max min", 5),
        ("int float round abs str", 4),
        ("floor ceil round", 3),
        ("sorted reversed list set tuple", 4),
        ("ord chr int", 5),
        ("map filter", 4),
        ("append extend", 3),
        ("append add remove", 5),
        ("append appendleft", 3),
        ("pop popleft", 3),
        ("pop remove", 4),
        ("add update discard", 4),
        ("sort reverse", 4),
        ("keys values items", 3),
        ("lower upper title capitalize", 3),
        ("strip lstrip rstrip", 3),
        ("startswith endswith", 3),
        ("find rfind index count", 4),
        ("index rindex", 3),
        ("split rsplit splitlines", 4),
        ("partition rpartition", 3),
        ("ljust rjust center", 3),
        ("get pop setdefault", 5),
        ("isalpha isalnum isdigit isspace isupper islower", 4),
        ("match search fullmatch", 3),
        ("union intersection difference", 3),
        ("issubset issuperset", 3),
        ("heappush heappushpop heapreplace", 4),
        ("bisect_left bisect_right", 2),
        ("permutations combinations product", 4),
        ("takewhile dropwhile", 3),
        ("nsmallest nlargest", 3),
        ("sin cos tan", 4),
        ("log log2 log10", 4),
        ("copy deepcopy", 4),
        ("ValueError TypeError IndexError KeyError", 4),
    ],
    results: &[
        (
            Sort::Number,
            "len abs int float round sum ord index find count sqrt pow floor ceil",
        ),
        (
            Sort::Text,
            "str chr join lower upper strip lstrip rstrip replace format title",
        ),
        (
            Sort::List,
            "list sorted reversed range split tuple deque enumerate zip keys values items",
        ),
        (Sort::Set, "set frozenset"),
        (Sort::Map, "dict defaultdict Counter OrderedDict"),
        (
            Sort::Truth,
            "any all isinstance bool startswith endswith isdigit isalpha issubset issuperset",
        ),
    ],
    subjects: &[
        (Sort::Number, "range abs chr sqrt"),
        (
            Sort::Text,
            "lower upper strip split rfind find startswith endswith replace isdigit isalpha",
        ),
        (
            Sort::List,
            "len sum sorted enumerate reversed append extend insert sort pop popleft max min",
        ),
        (Sort::Set, "add discard"),
        (Sort::Map, "get keys values items setdefault"),
    ],
    rewrites: &[
        (
            Sort::Number,
            &[
                ("{e} + 1", 3),
                ("{e} - 1", 3),
                ("-{e}", 6),
                ("abs({e})", 6),
                ("{e} * 2", 7),
                ("{e} // 2", 7),
                ("{e} ** 2", 7),
                ("{e} + {n}", 7),
                ("{e} - {n}", 7),
                ("{e} * {n}", 8),
                ("{e} % {n}", 8),
                ("{e} / {n}", 9),
                ("{e} // {n}", 9),
                ("{n} - {e}", 9),
                ("max(0, {e})", 7),
                ("max(1, {e})", 9),
                ("max({n}, {e})", 7),
                ("min({n}, {e})", 7),
                ("int({e})", 7),
                ("round({e})", 8),
                ("str({e})", 8),
                ("len({c})", 7),
                ("len({c}) - 1", 8),
                ("{e} % len({l})", 9),
                ("{l}[{e}]", 8),
                ("{e} + 2", 8),
                ("{e} - 2", 8),
            ],
        ),
        (
            Sort::List,
            &[
                ("{e}[1:]", 6),
                ("{e}[:-1]", 6),
                ("{e}[::-1]", 6),
                ("{e}[:]", 6),
                ("sorted({e})", 6),
                ("{e}[{n}:]", 7),
                ("{e}[:{n}]", 7),
                ("{e}[0]", 7),
                ("{e}[-1]", 7),
                ("len({e})", 7),
                ("range(len({e}))", 7),
                ("set({e})", 8),
                ("list({e})", 7),
                ("tuple({e})", 7),
                ("[{e}]", 7),
                ("{l} + {e}", 7),
                ("{e} + {l}", 7),
                ("{e} + [{v}]", 8),
                ("[{v}] + {e}", 8),
            ],
        ),
        (
            Sort::Text,
            &[
                ("{e}.lower()", 5),
                ("{e}.upper()", 6),
                ("{e}.strip()", 5),
                ("{e}[1:]", 6),
                ("{e}[:-1]", 6),
                ("{e}[::-1]", 7),
                ("{e}[0]", 7),
                ("{e}[-1]", 7),
                ("int({e})", 7),
                ("len({e})", 7),
                ("{e}.split()", 7),
                ("{e} + {t}", 7),
                ("{t} + {e}", 7),
                ("{e}[{n}:]", 8),
                ("{e}[:{n}]", 8),
            ],
        ),
        (
            Sort::Map,
            &[
                ("{e}.items()", 5),
                ("{e}.values()", 5),
                ("dict({e})", 7),
                ("{e}[{v}]", 8),
            ],
        ),
        (
            Sort::Set,
            &[("sorted({e})", 6), ("list({e})", 6), ("len({e})", 7)],
        ),
        (
            Sort::Unknown,
            &[("[{e}]", 9), ("({e},)", 9), ("str({e})", 9), ("{e}()", 9)],
        ),
    ],
    values: &[
        (
            Sort::Number,
            &[
                ("0", 0),
                ("1", 0),
                ("-1", 1),
                ("2", 2),
                ("float('inf')", 3),
                ("float('-inf')", 3),
            ],
        ),
        (Sort::Truth, &[("False", 0), ("True", 0)]),
        (Sort::Text, &[("''", 0), ("' '", 2)]),
        (
            Sort::List,
            &[
                ("[]", 0),
                ("[[]]", 1),
                ("[{v}]", 1),
                ("[0]", 2),
                ("[1]", 2),
                ("()", 2),
            ],
        ),
        (Sort::Map, &[("{}", 0)]),
        (Sort::Set, &[("set()", 0), ("set([{v}])", 2)]),
        (Sort::Unknown, &[("None", 2)]),
    ],
    cases: &[
        ("not {c}", "{c}", 0),
        ("{o} is None", "{o} is not None", 1),
        ("{n} == 0", "{n} != 0", 1),
        ("{n} < 0", "{n} >= 0", 2),
        ("{n} <= 0", "{n} > 0", 2),
        ("{n} == 1", "{n} != 1", 3),
        ("{n} <= 1", "{n} > 1", 3),
        ("len({c}) <= 1", "len({c}) > 1", 3),
        ("{b}", "not {b}", 1),
        ("{n} >= len({c})", "{n} < len({c})", 2),
        ("{n} == {n}", "{n} != {n}", 3),
        ("{n} > {n}", "{n} <= {n}", 3),
        ("{n} >= {n}", "{n} < {n}", 3),
        ("{v} in {c}", "{v} not in {c}", 3),
    ],
    and: "and",
    or: "or",
    negation: "not {e}",
    choice: "{r} if {?} else {e}",
    statements: Some(Statements {
        forgotten: &[
            ("{l}.append({v})", 0),
            ("{u}.add({v})", 0),
            ("{v} = {s}", 1),
            ("{n} += 1", 0),
            ("{n} -= 1", 1),
            ("{n} = 0", 1),
            ("{n} += {n}", 2),
            ("{n} -= {n}", 3),
            ("{n} //= 10", 4),
            ("{n} //= 2", 4),
            ("{n} = abs({N})", 4),
            ("{b} = True", 0),
            ("{b} = False", 0),
            ("{l} = []", 2),
            ("{t} = ''", 2),
            ("{t} += {v}", 2),
            ("{l}.pop()", 2),
            ("{l}.sort()", 2),
            ("{l}.reverse()", 2),
            ("{l}.extend({l})", 2),
            ("{l} = list({L})", 3),
            ("{u}.remove({v})", 2),
            ("{l}.remove({v})", 3),
            ("{m}[{v}] = {v}", 3),
            ("{t} = {T}.lower()", 2),
            ("{t} = {T}.strip()", 2),
        ],
        uses: &[
            ("return {e}", 3),
            ("{r} = {e}", 3),
            ("yield from {e}", 6),
            ("{v} = {e}", 6),
            ("{v} += {e}", 7),
            ("{l}.append({e})", 7),
            ("raise {e}", 6),
        ],
        conditional: ("if {?}:", ""),
        end: "",
        nothing: "pass",
        refusals: &[("raise ValueError()", 3)],
    }),
};
