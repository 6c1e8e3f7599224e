//! How Haskell binds variables, and what its programmers get wrong.

use std::ops::Range;

use super::Haskell;
use crate::languages::editing::{Binding, Editing, Idiom, Sort, Source};
use crate::languages::tree::Kind;

impl Editing for Haskell {
    fn idiom(&self) -> &'static Idiom {
        &IDIOM
    }

    fn binding(&self, source: &Source, name: usize) -> Option<Binding> {
        if !source.spelling(name).starts_with(char::is_lowercase) {
            return None;
        }
        let is_pattern = |&node: &usize| {
            matches!(
                source.kind(node),
                Kind::Collection | Kind::Call | Kind::Operation
            )
        };
        let pattern = source
            .ancestors(name)
            .take_while(is_pattern)
            .last()
            .unwrap_or(name);
        let binder = source.parent(pattern);
        let scope = match source.kind(binder) {
            Kind::Parameters => equation(source, binder),
            Kind::Case if pattern == binder + 1 => source.tokens(binder),
            Kind::Assignment if pattern == binder + 1 => equation(source, source.parent(binder)),
            Kind::Loop if source.word_after(pattern) == "<-" => source.tokens(binder),
            _ => return None,
        };
        Some(Binding {
            scope,
            declared: None,
        })
    }

    /// That of what a signature gives in the end.
    fn sort_of(&self, declared: &str) -> Sort {
        match declared.rsplit("->").next().unwrap_or_default().trim() {
            "Int" | "Integer" | "Double" | "Float" => Sort::Number,
            "Bool" => Sort::Truth,
            "Char" => Sort::Character,
            "String" => Sort::Text,
            other if other.starts_with('[') => Sort::List,
            other if other.starts_with("Maybe") => Sort::Object,
            _ => Sort::Unknown,
        }
    }
}

/// The tokens of the lambda or the equation that a node is a part of.
fn equation(source: &Source, node: usize) -> Range<usize> {
    let owner = source.around(node, &[Kind::Function, Kind::Lambda]);
    let (whole, at) = (source.tokens(owner), source.tokens(node).start);
    let heads = source
        .tree
        .children(owner)
        .filter(|&one| source.kind(one) == Kind::Parameters);
    let starts = Vec::from_iter(heads.map(|one| source.tokens(one).start));
    let next = starts.partition_point(|&start| start <= at);
    *starts[..next].last().unwrap_or(&whole.start)..*starts.get(next).unwrap_or(&whole.end)
}

static IDIOM: Idiom = Idiom {
    is_typed: true,
    juxtaposes: true,
    compiling: 16_000_000,
    slowness: 10,
    confusions: &[
        ("< <=", 1),
        ("> >=", 1),
        ("== /=", 2),
        ("< <= > >= == /=", 3),
        ("+ -", 2),
        ("+ - *", 4),
        ("* / ^", 5),
        ("* `div` `mod`", 5),
        ("&& ||", 2),
        ("div mod", 3),
        ("div quot", 4),
        ("mod rem", 4),
        ("divMod quotRem", 4),
        ("True False", 2),
        ("LT GT EQ", 3),
        ("Left Right", 4),
        ("min max", 2),
        ("minimum maximum", 2),
        ("minimumBy maximumBy", 2),
        ("any all", 2),
        ("and or", 2),
        ("even odd", 2),
        ("sum product length maximum", 4),
        ("head last", 3),
        ("init tail", 3),
        ("inits tails", 3),
        ("take drop", 3),
        ("fst snd", 2),
        ("takeWhile dropWhile filter", 3),
        ("span break partition", 3),
        ("foldl foldr", 4),
        ("foldl1 foldr1", 3),
        ("scanl scanr", 4),
        ("floor ceiling round truncate", 3),
        ("succ pred", 2),
        ("toUpper toLower", 3),
        ("elem notElem", 3),
        ("words lines", 4),
        ("unwords unlines concat", 4),
        ("isAlpha isAlphaNum isDigit isSpace isUpper isLower", 4),
        ("isPrefixOf isSuffixOf isInfixOf", 3),
        ("union intersect", 3),
        ("isJust isNothing", 3),
        ("sort reverse nub", 5),
        ("negate abs", 4),
        ("gcd lcm", 3),
    ],
    results: &[
        (
            Sort::Number,
            "length sum product abs div mod quot rem fromIntegral ord floor ceiling round gcd",
        ),
        (
            Sort::List,
            "map filter reverse take drop tail init sort zip zipWith concat concatMap words replicate takeWhile dropWhile nub",
        ),
        (Sort::Text, "show unwords unlines"),
        (
            Sort::Truth,
            "null not even odd any all and or elem isDigit isAlpha isSpace",
        ),
    ],
    subjects: &[
        (Sort::Number, "even odd abs negate fromIntegral"),
        (
            Sort::List,
            "length null sum product head last tail init reverse sort maximum minimum concat",
        ),
    ],
    rewrites: &[
        (
            Sort::Number,
            &[
                ("{e} + 1", 3),
                ("{e} - 1", 3),
                ("negate {e}", 6),
                ("abs {e}", 6),
                ("{e} * 2", 7),
                ("{e} `div` 2", 7),
                ("{e} * {e}", 7),
                ("{e} + {n}", 7),
                ("{e} - {n}", 7),
                ("{e} * {n}", 7),
                ("{e} `mod` {n}", 8),
                ("max 0 {e}", 7),
                ("max {n} {e}", 7),
                ("min {n} {e}", 7),
            ],
        ),
        (
            Sort::List,
            &[
                ("reverse {e}", 5),
                ("tail {e}", 6),
                ("init {e}", 6),
                ("sort {e}", 7),
                ("drop {n} {e}", 7),
                ("take {n} {e}", 7),
                ("{v} : {e}", 6),
                ("{e} ++ {l}", 7),
                ("{l} ++ {e}", 7),
                ("{e} ++ [{v}]", 8),
            ],
        ),
        (
            Sort::Text,
            &[
                ("reverse {e}", 6),
                ("map toLower {e}", 6),
                ("map toUpper {e}", 7),
                ("tail {e}", 7),
                ("init {e}", 7),
            ],
        ),
    ],
    values: &[
        (Sort::Number, &[("0", 0), ("1", 0), ("-1", 1), ("2", 2)]),
        (Sort::Truth, &[("False", 0), ("True", 0)]),
        (Sort::Text, &[("\"\"", 0), ("\" \"", 2)]),
        (Sort::List, &[("[]", 0), ("[[]]", 1), ("[{v}]", 1)]),
        (Sort::Object, &[("Nothing", 0), ("Just {v}", 1)]),
    ],
    cases: &[
        ("null {c}", "not (null {c})", 0),
        ("{n} == 0", "{n} /= 0", 1),
        ("{n} < 0", "{n} >= 0", 2),
        ("{n} <= 0", "{n} > 0", 2),
        ("{n} <= 1", "{n} > 1", 3),
        ("{v} == {s}", "{v} /= {s}", 3),
        ("{n} > {n}", "{n} <= {n}", 3),
        ("{v} `elem` {l}", "{v} `notElem` {l}", 4),
    ],
    operators: &[(":", ("{r} ++ [{e}]", 4)), ("++", ("{e} : {r}", 7))],
    arguments: &[],
    filter: Some(", {?}"),
    and: "&&",
    or: "||",
    negation: "not ({e})",
    choice: "if {?} then {r} else {e}",
    statements: None,
};
