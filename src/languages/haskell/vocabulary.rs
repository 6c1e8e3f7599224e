//! Haskell's spellings of the common words.

use std::sync::LazyLock;

use crate::languages::vocabulary::{NOISE, Vocabulary};

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::new(WORDS));

/// Almost any words are a Haskell expression, among them `f(x)`, `a[i]` and `[x for x in xs]`.
pub fn oddities(text: &str) -> usize {
    let clings = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && matches!(pair[1], b'(' | b'[');
    let lines = text.lines().filter(|line| !line.contains("--"));
    let count = |line: &str| {
        line.as_bytes().windows(2).filter(clings).count() + line.matches(" for ").count()
    };
    lines.map(count).sum()
}

const WORDS: &[(&str, &str)] = &[
    (
        NOISE,
        "let in where do of then module main Int Integer Char Bool String IO",
    ),
    (
        NOISE,
        "fromIntegral fromInteger toInteger pure _ $ $! . :: -> => >>= >>",
    ),
    ("=", "<-"),
    ("if", "| case guard"),
    ("else", "otherwise"),
    ("for", "forM forM_ mapM mapM_ for_ traverse traverse_"),
    ("lambda", "\\"),
    ("throw", "error throwIO"),
    ("!", "not"),
    ("!=", "/="),
    ("/", "div quot"),
    ("%", "mod rem"),
    ("+", "++ <>"),
    ("&", ".&."),
    ("^", "xor"),
    ("<<", "shiftL"),
    (">>", "shiftR"),
    ("[", "!! !"),
    ("true", "True"),
    ("false", "False"),
    ("null", "Nothing"),
    ("len", "length size genericLength"),
    ("print", "print putStrLn putStr printf"),
    ("input", "getLine readLn getContents interact"),
    ("parse", "read"),
    ("str", "show"),
    ("float", "Double Float"),
    ("list", "toList fromList"),
    ("dict", "Map IntMap"),
    ("set", "Set IntSet nub"),
    ("deque", "Seq"),
    ("append", "insert :"),
    ("remove", "delete"),
    ("contains", "elem member isInfixOf"),
    ("find", "elemIndex findIndex"),
    ("sort", "sort sortBy sortOn"),
    ("reverse", "reverse"),
    ("min", "min minimum minimumBy"),
    ("max", "max maximum maximumBy"),
    ("abs", "abs"),
    ("pow", "^ ^^ **"),
    ("sqrt", "sqrt"),
    ("ceil", "ceiling"),
    ("floor", "floor"),
    ("round", "round"),
    ("gcd", "gcd"),
    ("sum", "sum"),
    ("map", "map fmap <$>"),
    ("filter", "filter"),
    ("reduce", "foldl foldl' foldl1 foldr foldr1"),
    ("any", "any or"),
    ("all", "all and"),
    ("range", ".."),
    ("split", "words lines splitOn"),
    ("join", "unwords unlines intercalate"),
    ("strip", "strip"),
    ("replace", "replace"),
    ("lower", "toLower"),
    ("upper", "toUpper"),
    ("startswith", "isPrefixOf"),
    ("endswith", "isSuffixOf"),
    ("isdigit", "isDigit"),
    ("isalpha", "isAlpha isLetter"),
    ("isalnum", "isAlphaNum"),
    ("isspace", "isSpace"),
    ("isupper", "isUpper"),
    ("islower", "isLower"),
    ("empty", "null"),
    ("keys", "keys"),
    ("values", "elems"),
    ("items", "assocs"),
    ("infinity", "maxBound minBound"),
    ("pi", "pi"),
];
