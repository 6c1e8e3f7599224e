//! How Java declares variables, and what its programmers get wrong.

use super::Java;
use crate::languages::editing::{Binding, Editing, Idiom, Sort, Source, Statements};
use crate::languages::tree::Kind;

impl Editing for Java {
    fn idiom(&self) -> &'static Idiom {
        &IDIOM
    }

    fn binding(&self, source: &Source, name: usize) -> Option<Binding> {
        let parent = source.parent(name);
        let is_declarator = source.kind(parent) == Kind::Assignment && source.is_target(name);
        let declared = match source.kind(parent) {
            _ if is_declarator => Some(first_type(source, source.parent(parent), Kind::Statement)?),
            Kind::Loop if source.word_after(name) == ":" => first_type(source, parent, Kind::Loop),
            Kind::Parameters | Kind::Catch if source.kind(name - 1) == Kind::Type => Some(name - 1),
            Kind::Parameters => None,
            Kind::Lambda if source.word_after(name) == "->" => None,
            _ => return None,
        };
        let suffix = if source.word_after(name) == "[" || source.word_before(name) == "..." {
            "[]"
        } else {
            ""
        };
        Some(Binding {
            scope: scope(source, name, if is_declarator { parent } else { name }),
            declared: declared.map(|node| source.spelling(node).replace(' ', "") + suffix),
        })
    }

    fn sort_of(&self, declared: &str) -> Sort {
        let class = declared.split('<').next().unwrap_or_default();
        match class.rsplit('.').next().unwrap_or_default() {
            _ if declared.ends_with(']') => Sort::Array,
            "int" | "long" | "short" | "byte" | "double" | "float" => Sort::Number,
            "Integer" | "Long" | "Short" | "Byte" | "Double" | "Float" => Sort::Number,
            "boolean" | "Boolean" => Sort::Truth,
            "char" | "Character" => Sort::Character,
            "String" => Sort::Text,
            "var" | "" => Sort::Unknown,
            name if name.ends_with("Map") => Sort::Map,
            name if name.ends_with("Set") => Sort::Set,
            name if LISTS.iter().any(|ending| name.ends_with(ending)) => Sort::List,
            _ => Sort::Object,
        }
    }

    fn shortened(&self, source: &Source, template: &str) -> String {
        let is_imported = |class: &str| {
            let imports = [class, "*"].map(|name| format!("import java.util.{name};"));
            let mut all = source.tree.children(0);
            all.any(|one| imports.iter().any(|import| import == source.spelling(one)))
        };
        let mut parts = template.split("java.util.");
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |before, rest| {
            let class = rest.split(['<', '.']).next().unwrap_or_default();
            before + if is_imported(class) { "" } else { "java.util." } + rest
        })
    }

    fn refuses(&self, given: &str, wanted: &str) -> bool {
        let is_fraction = |name: &str| ["double", "float"].contains(&&*name.to_lowercase());
        let items = |name: &str| Some(name.split_once('<')?.1.to_owned());
        match (self.sort_of(given), self.sort_of(wanted)) {
            (Sort::Number, Sort::Number) => is_fraction(given) && !is_fraction(wanted),
            (Sort::Array, Sort::Array) => given != wanted,
            _ => items(given)
                .zip(items(wanted))
                .is_some_and(|(given, wanted)| given != wanted),
        }
    }
}

const LISTS: [&str; 6] = ["List", "Deque", "Queue", "Stack", "Collection", "Vector"];

fn first_type(source: &Source, node: usize, kind: Kind) -> Option<usize> {
    let mut children = source
        .tree
        .children(node)
        .filter(|_| source.kind(node) == kind);
    children.find(|&child| source.kind(child) == Kind::Type)
}

fn scope(source: &Source, name: usize, declarator: usize) -> std::ops::Range<usize> {
    use Kind::{Block, Catch, Class, Function, Lambda, Loop};
    let owner = source.around(name, &[Block, Loop, Lambda, Catch, Function, Class]);
    match source.kind(owner) {
        Class => source.tokens(owner),
        _ => source.tokens(declarator).end..source.tokens(owner).end,
    }
}

static IDIOM: Idiom = Idiom {
    is_typed: true,
    juxtaposes: false,
    compiling: 3_500_000,
    slowness: 1,
    confusions: &[
        ("< <=", 1),
        ("> >=", 1),
        ("== !=", 2),
        ("< <= > >= == !=", 3),
        ("+ -", 2),
        ("+ - * / %", 4),
        ("& | ^ << >>", 3),
        (">> >>>", 2),
        ("&& ||", 2),
        ("& &&", 4),
        ("+= -= =", 3),
        ("+= -= *= /= %=", 4),
        ("&= |= ^= >>= <<=", 3),
        ("++ --", 3),
        ("true false", 2),
        ("break continue", 3),
        ("else·if if", 5),
        ("if while", 5),
        ("int long double", 7),
        ("min max", 2),
        ("floor ceil round", 3),
        ("MIN_VALUE MAX_VALUE", 2),
        ("NEGATIVE_INFINITY POSITIVE_INFINITY", 2),
        ("anyMatch allMatch noneMatch", 2),
        ("indexOf lastIndexOf", 3),
        ("startsWith endsWith contains equals", 3),
        ("equals equalsIgnoreCase", 3),
        ("toLowerCase toUpperCase", 3),
        ("replace replaceAll replaceFirst", 4),
        (
            "isLetter isLetterOrDigit isDigit isWhitespace isUpperCase isLowerCase",
            4,
        ),
        ("matches find", 4),
        ("add addAll remove", 5),
        ("add set", 4),
        ("add push", 4),
        ("pop peek", 3),
        ("poll peek", 3),
        ("get remove", 5),
        ("addFirst addLast", 3),
        ("removeFirst removeLast", 3),
        ("pollFirst pollLast", 3),
        ("peekFirst peekLast", 3),
        ("getFirst getLast", 3),
        ("first last", 3),
        ("put putIfAbsent", 4),
        ("keySet values", 3),
        ("getKey getValue", 3),
        ("containsKey containsValue", 3),
        ("addAll retainAll removeAll", 3),
        ("range rangeClosed", 2),
        ("limit skip", 3),
        ("add subtract multiply divide", 6),
        ("naturalOrder reverseOrder", 2),
        ("sum count", 5),
        ("isEmpty isBlank", 4),
        ("isBefore isAfter", 2),
        ("sin cos tan", 4),
        ("log log10", 4),
        ("HashMap LinkedHashMap TreeMap", 6),
        ("HashSet LinkedHashSet TreeSet", 6),
        ("IllegalArgumentException IllegalStateException", 4),
    ],
    results: &[
        (
            Sort::Number,
            "size length abs min max pow sqrt floor ceil round indexOf lastIndexOf parseInt parseLong compareTo intValue sum count",
        ),
        (
            Sort::Text,
            "substring toString trim strip toLowerCase toUpperCase replace replaceAll join format repeat",
        ),
        (Sort::Character, "charAt"),
        (Sort::List, "asList subList toList nCopies values"),
        (Sort::Array, "toCharArray split copyOf copyOfRange toArray"),
        (Sort::Set, "keySet entrySet"),
        (
            Sort::Truth,
            "equals isEmpty contains containsKey containsAll startsWith endsWith matches hasNext isDigit isLetter anyMatch allMatch",
        ),
    ],
    subjects: &[],
    rewrites: &[
        (
            Sort::Number,
            &[
                ("{e} + 1", 3),
                ("{e} - 1", 3),
                ("-{e}", 6),
                ("Math.abs({e})", 6),
                ("{e} * 2", 7),
                ("{e} / 2", 7),
                ("{e} * {e}", 7),
                ("{e} + {n}", 7),
                ("{e} - {n}", 7),
                ("{e} * {n}", 8),
                ("{e} % {n}", 8),
                ("{e} / {n}", 9),
                ("{n} - {e}", 9),
                ("Math.max(0, {e})", 7),
                ("Math.max(1, {e})", 9),
                ("Math.max({n}, {e})", 7),
                ("Math.min({n}, {e})", 7),
                ("(double) {e}", 7),
                ("(long) {e}", 7),
                ("{a}.length", 7),
                ("{l}.size()", 7),
                ("{t}.length()", 7),
                ("{a}.length - 1", 8),
                ("{l}.size() - 1", 8),
                ("{t}.length() - 1", 8),
                ("{a}[{e}]", 8),
                ("{l}.get({e})", 8),
                ("{e} + 2", 8),
                ("{e} - 2", 8),
            ],
        ),
        (
            Sort::Text,
            &[
                ("{e}.toLowerCase()", 5),
                ("{e}.toUpperCase()", 6),
                ("{e}.trim()", 5),
                ("{e}.substring(1)", 6),
                ("{e}.substring(0, {e}.length() - 1)", 7),
                ("{e}.substring({n})", 8),
                ("{e}.substring(0, {n})", 8),
                ("{e} + {v}", 8),
                ("{v} + {e}", 8),
            ],
        ),
        (
            Sort::Character,
            &[
                ("Character.toLowerCase({e})", 6),
                ("Character.toUpperCase({e})", 6),
                ("{e} - '0'", 6),
                ("{e} - 'a'", 7),
            ],
        ),
        (
            Sort::List,
            &[
                ("new java.util.ArrayList<>({e})", 7),
                ("{e}.subList(1, {e}.size())", 7),
                ("{e}.subList({n}, {e}.size())", 7),
                ("{e}.subList(0, {n})", 8),
                ("{e}.subList(0, {e}.size() - 1)", 8),
            ],
        ),
        (
            Sort::Array,
            &[("{e}.clone()", 6), ("java.util.Arrays.copyOf({e}, {n})", 8)],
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
                ("Integer.MAX_VALUE", 3),
                ("Integer.MIN_VALUE", 3),
            ],
        ),
        (Sort::Truth, &[("false", 0), ("true", 0)]),
        (Sort::Text, &[("\"\"", 0), ("\" \"", 2), ("null", 3)]),
        (
            Sort::List,
            &[
                ("new java.util.ArrayList<>()", 0),
                ("new java.util.ArrayList<>(java.util.Arrays.asList({v}))", 1),
                (
                    "new java.util.ArrayList<>(java.util.Arrays.asList(new java.util.ArrayList<>()))",
                    2,
                ),
                ("null", 3),
            ],
        ),
        (Sort::Array, &[("new int[0]", 1), ("null", 3)]),
        (Sort::Map, &[("new java.util.HashMap<>()", 0)]),
        (Sort::Set, &[("new java.util.HashSet<>()", 0)]),
        (Sort::Object, &[("null", 0)]),
    ],
    cases: &[
        ("{c}.isEmpty()", "!{c}.isEmpty()", 0),
        ("{a}.length == 0", "{a}.length > 0", 0),
        ("{o} == null", "{o} != null", 1),
        ("{n} == 0", "{n} != 0", 1),
        ("{n} < 0", "{n} >= 0", 2),
        ("{n} <= 0", "{n} > 0", 2),
        ("{n} <= 1", "{n} > 1", 3),
        ("{b}", "!{b}", 1),
        ("{n} >= {a}.length", "{n} < {a}.length", 2),
        ("{n} >= {l}.size()", "{n} < {l}.size()", 2),
        ("{n} >= {t}.length()", "{n} < {t}.length()", 2),
        ("{n} == {n}", "{n} != {n}", 3),
        ("{n} > {n}", "{n} <= {n}", 3),
        ("{n} >= {n}", "{n} < {n}", 3),
        ("{u}.contains({v})", "!{u}.contains({v})", 2),
        ("{l}.contains({v})", "!{l}.contains({v})", 3),
        ("{m}.containsKey({v})", "!{m}.containsKey({v})", 2),
    ],
    operators: &[
        ("==", ("{e}.equals({r})", 4)),
        ("!=", ("!{e}.equals({r})", 4)),
        ("%", ("Math.floorMod({e}, {r})", 6)),
        ("^", ("(int) Math.pow({e}, {r})", 6)),
    ],
    arguments: &[
        ("split", ("{e}, -1", 5)),
        ("add", ("0, {e}", 7)),
        ("parseInt", ("{e}, 2", 7)),
    ],
    filter: None,
    and: "&&",
    or: "||",
    negation: "!{e}",
    choice: "{?} ? {r} : {e}",
    statements: Some(Statements {
        forgotten: &[
            ("{l}.add({v})", 0),
            ("{u}.add({v})", 0),
            ("{v} = {s}", 1),
            ("{n}++", 0),
            ("{n}--", 1),
            ("{n} = 0", 1),
            ("{n} += {n}", 2),
            ("{n} -= {n}", 3),
            ("{n} /= 10", 4),
            ("{n} /= 2", 4),
            ("{n} = Math.abs({N})", 4),
            ("{b} = true", 0),
            ("{b} = false", 0),
            ("{l}.clear()", 2),
            ("{t} = \"\"", 2),
            ("{t} += {v}", 2),
            ("{l}.remove({L}.size() - 1)", 2),
            ("{l}.addAll({l})", 2),
            ("java.util.Collections.sort({l})", 2),
            ("java.util.Collections.reverse({l})", 2),
            ("java.util.Arrays.sort({a})", 2),
            ("{u}.remove({v})", 2),
            ("{m}.put({v}, {v})", 3),
            ("{t} = {T}.toLowerCase()", 2),
            ("{t} = {T}.trim()", 2),
        ],
        uses: &[
            ("return {e}", 4),
            ("{r} = {e}", 3),
            ("{v} = {e}", 7),
            ("{n} += {e}", 8),
            ("throw {e}", 7),
        ],
        updates: &[
            ("Math.max({r}, {e})", 4),
            ("Math.min({r}, {e})", 4),
            ("{r} || {e}", 7),
            ("{r} && {e}", 7),
        ],
        conditional: ("if ({?}) {", "}"),
        end: ";",
        nothing: "{ }",
        refusals: &[("throw new IllegalArgumentException()", 3)],
    }),
};
