//! What is read of a text. What readable code means is the probes' job.

use super::lexer::{Kind, tokens};
use super::module;
use super::preprocess::preprocess;
use crate::languages::haskell::syntax::{Binding, InstanceBody, Literal, Module};

/// The names of the variables that are readable throughout, and of those that are not.
fn sorted(source: &str) -> [String; 2] {
    let module = module(source).unwrap();
    [true, false].map(|wanted| {
        let variables = module
            .variables
            .iter()
            .map(|variable| variable.name.as_str());
        let is_sound = |name: &&str| !format!("{:?}", binding(&module, name)).contains("Invalid");
        Vec::from_iter(variables.filter(|name| is_sound(name) == wanted)).join(" ")
    })
}

fn binding(module: &Module, name: &str) -> Binding {
    let variable = module
        .variables
        .iter()
        .find(|variable| variable.name == name);
    module.bindings[variable.unwrap().binding as usize].decode()
}

fn literals(source: &str) -> Vec<Literal> {
    let literal = |kind| match kind {
        Kind::Literal(literal) => Some(literal),
        _ => None,
    };
    tokens(source)
        .into_iter()
        .filter_map(|token| literal(token.kind))
        .collect()
}

fn kept(source: &str) -> String {
    Vec::from_iter(preprocess(source).text.split_whitespace()).join(" ")
}

#[test]
fn every_escape_is_read() {
    let text = "\"\\a\\t\\r\\\\\\\"\\SOH\\SO\\&H\\DEL\\^A\\1234\\&5\\x41\\o17\\ \n \\é\"";
    let codes = vec![7, 9, 13, 92, 34, 1, 14, 72, 127, 1, 1234, 53, 65, 15, 233];
    assert_eq!(literals(text), [Literal::Text(codes)]);
    assert_eq!(
        literals(r#"['\n','\'','"',x']"#),
        [10, 39, 34].map(Literal::Char)
    );
    assert_eq!(literals(r#""\1114112" "\q""#), []);
}

#[test]
fn numbers_are_read_in_every_notation() {
    let whole = ["255", "8", "5", "1000", "1", "3"].map(|digits| Literal::Integer(digits.into()));
    assert_eq!(literals("0xFF 0o10 0b101 1_000 [1..3]"), whole);
    let fractions = [("15", -4), ("1", 3), ("10025", -2)];
    assert_eq!(
        literals("1.5e-3 1E+3 1_00.2_5"),
        fractions.map(|(digits, power)| Literal::Fractional(digits.into(), power))
    );
}

#[test]
fn what_is_syntax_only_under_an_extension_is_ordinary_code() {
    let source = "
a = f.g $x!y
b = [x|x<-xs] where xs = 1
                    ys = 2
c rec mdo pattern forall = \\cases -> (.rec)
d = x#y ?z %w
";
    assert_eq!(sorted(source), ["a b c d", ""]);
}

#[test]
fn a_module_may_have_explicit_braces() {
    assert_eq!(
        sorted("module M where { import N; a = 1\n; b = let { c = 1 } in c }"),
        ["a b", ""]
    );
}

#[test]
fn damage_spoils_one_function() {
    let damaged = [
        "bad x = (x +",
        "bad x = [x, \"open",
        "bad x = 'x",
        "bad x = R { y = x",
        "bad x = x {- open",
        "bad 0 = 1\nbad n =",
        "bad 0 = 1\nbad",
        "bad :: Int ->\nbad x = x",
        "bad x | x = 1\n| otherwise = 2",
        "bad x = if x then 1\nelse 2",
        "bad 0 = 1\nbad x y = 2",
        "{- open\nbad x = 1",
    ];
    for text in damaged {
        let source = format!("before x = (x)\n\n{text}\n\nafter x = R {{ y = \"x\" }} {{- -}}\n");
        assert_eq!(sorted(&source), ["before after", "bad"], "{text}");
    }
    assert_eq!(sorted("0 <+> y = y\nx <+> y = (\nx = 1"), ["x", "<+>"]);
}

#[test]
fn a_damaged_instance_is_not_taken_for_a_missing_one() {
    let module = module("instance Show T where\n  show x = (").unwrap();
    assert!(matches!(module.instances[0].body, InstanceBody::Invalid(_)));
}

#[test]
fn an_extension_that_is_not_modelled_spoils_what_it_affects() {
    let source = "plain x = x - 1\nlist = [1]\nnegative = abs -1\nspliced = f $(g)";
    let under = |extension| sorted(&format!("{{-# LANGUAGE {extension} #-}}\n{source}"))[1].clone();
    assert_eq!(under("LambdaCase"), "");
    assert_eq!(under("OverloadedLists"), "list");
    assert_eq!(under("NegativeLiterals"), "negative");
    assert_eq!(under("TemplateHaskell"), "spliced");
    assert_eq!(under("Strict"), "plain list negative spliced");
}

#[test]
fn deep_nesting_spoils_a_function_and_then_the_file() {
    let nested = |depth| format!("ok = 1\ndeep = {}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(sorted(&nested(50)), ["ok deep", ""]);
    assert_eq!(sorted(&nested(500)), ["ok", "deep"]);
    assert!(module(&nested(5_000)).unwrap_err().contains("nested"));
}

#[test]
fn conditions_hold_as_they_do_for_ghc_on_linux() {
    let branch = |condition| {
        kept(&format!(
            "#define N 3\n#if {condition}\nyes\n#else\nno\n#endif"
        ))
    };
    for condition in [
        "__GLASGOW_HASKELL__ >= 800 && !defined(mingw32_HOST_OS)",
        "MIN_VERSION_base(4,15,0) /* new */",
        "N * 2 == 6 || MIN_VERSION_unknown(1,0,0)",
    ] {
        assert_eq!(branch(condition), "yes", "{condition}");
    }
    for condition in [
        "MIN_VERSION_base(4,16,0)",
        "defined DEBUG",
        "DEBUG",
        "N - 3",
    ] {
        assert_eq!(branch(condition), "no", "{condition}");
    }
    let nested = "#if 0\n#if 1\na\n#else\nb\n#endif\n#elif 1\nc\n#else\nd\n#endif";
    assert_eq!(kept(nested), "c");
    assert_eq!(kept("#define N \\\n 3\nN \"N\" NN"), "3 \"N\" NN");
}

#[test]
fn what_depends_on_an_unknown_macro_is_unsupported() {
    let versioned = "a = 1\n#if MIN_VERSION_unknown(1,0,0)\nb = 1\n#endif\nc = 1";
    assert_eq!(sorted(versioned), ["a c", "b"]);
    let included = "#include \"config.h\"\na = 1\nb = 1\n#ifdef FAST\n  + 1\n#endif";
    assert_eq!(sorted(included), ["a", "b"]);
    assert_eq!(
        sorted("#define F(x) x\n#define G G\na = F(1)\nb = G\nc = 1"),
        ["c", "a b"]
    );
}

#[test]
fn a_function_has_its_lines_its_summary_and_its_warning() {
    let source = "
-- | /O(n)/. Joins 'words', e.g. with
-- a @comma@. Then more.
{-# DEPRECATED join \"Use another\" #-}
join :: Int
join =
  1

-- Not for Haddock.
other = 2
";
    let module = module(source).unwrap();
    let [join, other] = [0, 1].map(|index| &module.variables[index].about);
    assert_eq!(join.summary, "Joins words, e.g. with a comma.");
    assert_eq!((join.lines, join.deprecated), ((5, 7), true));
    assert_eq!((&*other.summary, other.deprecated), ("", false));
}
