//! The generic tree of each language.

use std::path::Path;

use super::of_file;
use super::tree::{Kind, Tree};

fn tree(file: &str, text: &str) -> Tree {
    let path = Path::new(file);
    of_file(path).unwrap().tree(path, text).unwrap()
}

fn functions(tree: &Tree) -> Vec<(&str, (u32, u32))> {
    let all = tree.functions.iter();
    Vec::from_iter(all.map(|one| (&*one.qualified_name, tree.lines(one.node))))
}

fn spelled(tree: &Tree) -> String {
    Vec::from_iter(tree.tokens.iter().map(|token| tree.text(token))).join(" ")
}

#[test]
fn a_loop_looks_the_same_in_java_and_python() {
    let kinds = |tree: Tree| Vec::from_iter(tree.nodes.iter().map(|node| node.kind));
    let java = kinds(tree("A.java", "while (n > 0) { sum += f(n % 10); }"));
    let python = kinds(tree("a.py", "while n > 0:\n    sum += f(n % 10)\n"));
    assert_eq!(java, python);
    let expected = [Kind::Loop, Kind::Order, Kind::Update, Kind::Remainder];
    assert!(expected.iter().all(|kind| java.contains(kind)));
}

#[test]
fn what_the_grammar_is_not_shown_is_still_there() {
    let text = "def f(*a):  # note\n    '''Doc.\n    '''\n    return g(\n  'é#', *a)\n";
    let tree = tree("m.py", text);
    assert_eq!(spelled(&tree), "def f ( * a ) : return g ( 'é#' , * a )");
    let comments = Vec::from_iter(tree.comments.iter().map(|one| (one.line, one.last_line)));
    assert_eq!(comments, [(1, 1), (2, 3)]);
    assert_eq!(functions(&tree), [("m.f", (1, 5))]);
}

#[test]
fn a_syntax_error_spoils_only_its_function() {
    let java = "package p;\nclass A {\n  int f() {\n    g((;\n  }\n  int h() { return 1; }\n}\n";
    assert!(functions(&tree("A.java", java)).contains(&("p.A.h", (6, 6))));
    let python = "def f():\n    g((\nclass A:\n    def h(self):\n        return 1\n";
    assert!(functions(&tree("p.py", python)).contains(&("p.A.h", (4, 5))));
    let haskell = "module P where\nf = g ((\nh = 1\n";
    assert!(functions(&tree("P.hs", haskell)).contains(&("P.h", (3, 3))));
}

#[test]
fn the_equations_of_a_literate_file_are_one_function() {
    let text = "Prose.\n\n> (<+>) :: Int -> Int -> Int\n> 0 <+> b = b\n> a <+> b = go a\n\
                >   where go x = x\n> one = 1\n";
    let expected = [
        ("Main.<+>", (3, 6)),
        ("Main.<+>.go", (6, 6)),
        ("Main.one", (7, 7)),
    ];
    assert_eq!(functions(&tree("M.lhs", text)), expected);
}

#[test]
fn tokens_are_placed_in_the_text_as_given() {
    let written = |file, text: &str| {
        let tree = tree(file, text);
        Vec::from_iter(tree.tokens.iter().map(|token| &text[token.bytes()])).join(" ")
    };
    assert_eq!(written("m.py", "é = f(*a)  # b"), "é = f ( * a )");
    assert_eq!(
        written("A.java", r"int \u0061 = 'é';"),
        r"int \u0061 = 'é' ;"
    );
    assert_eq!(
        written("M.lhs", "Prosé.\n\n> f\tx = 'é' : x"),
        "f x = 'é' : x"
    );
    let macros = "#define N 10\nf = N\n#if 0\ng = 1\n#endif\nh = 2\n";
    assert_eq!(written("M.hs", macros).trim_start(), "h = 2");
}
