//! Names in small programs, with no models.

use std::path::Path;

use super::{Linker, Tree, bracket};
use crate::languages::FileId;
use crate::languages::haskell::read::read;
use crate::languages::haskell::syntax::{Binding, Expr, Name};
use crate::languages::support::Files;

const LIBRARY: &str = "module Library (shown, T (..), U, C (method)) where
shown = 1
hidden = 2
data T = A | B { label :: T }
data U = U
class C a where { method, other :: a }";

fn files(sources: &[&str]) -> Files {
    let mut files = Files(Vec::new());
    for (index, source) in sources.iter().enumerate() {
        let name = format!("File{index}.hs");
        files.add(Path::new(&name), read(Path::new(&name), source).unwrap());
    }
    files
}

/// The module that declares what a name means in the first, or why it means nothing.
fn origin(sources: &[&str], name: &str) -> String {
    let files = files(sources);
    let linker = Linker::new(&files);
    let name = name
        .rsplit_once('.')
        .map_or(Name::plain(name), |(qualifier, text)| Name {
            qualifier: Some(qualifier.into()),
            text: text.into(),
        });
    match linker.value(FileId(0), &name) {
        Ok(value) => linker.module(value.module()).name.clone(),
        Err(reason) => reason.to_string(),
    }
}

fn visible(import: &str) -> String {
    let names = [
        "shown",
        "hidden",
        "A",
        "label",
        "U",
        "method",
        "other",
        "Library.A",
        "L.A",
    ];
    let is_visible = |name: &&str| origin(&[import, LIBRARY], name) == "Library";
    Vec::from_iter(names.into_iter().filter(is_visible)).join(" ")
}

#[test]
fn an_import_brings_what_both_lists_let_through() {
    assert_eq!(visible("import Library"), "shown A label method Library.A");
    assert_eq!(visible("import safe qualified Library"), "Library.A");
    assert_eq!(visible("import Library qualified as L"), "L.A");
    assert_eq!(
        visible("import Library as L (T (A), C (..))"),
        "A method L.A"
    );
    assert_eq!(visible("import Library hiding (T (..), method)"), "shown");
    assert_eq!(visible("import Library hiding (A)"), "shown label method");
    assert_eq!(visible("import Library (T)"), "");
}

#[test]
fn re_exports_are_followed_through_cycles() {
    let first = "module First (module Second, module L) where\nimport Second\nimport qualified Library as L";
    let second = "module Second (module First, shown) where\nimport First\nimport Library";
    let origin = |name| origin(&["import First", first, second, LIBRARY], name);
    assert_eq!(origin("shown"), "Library");
    assert!(
        origin("A").starts_with("A"),
        "only qualified, so not re-exported"
    );
}

#[test]
fn two_entities_with_one_name_are_ambiguous() {
    let sources = [
        "import Library\nimport Other",
        LIBRARY,
        "module Other where\nshown = 3",
    ];
    assert_eq!(origin(&sources, "shown"), "the ambiguous name shown");
    assert_eq!(origin(&sources, "Other.shown"), "Other");
}

#[test]
fn an_unknown_module_spoils_only_what_may_come_from_it() {
    let open = ["import Unknown\nimport Library", LIBRARY];
    assert_eq!(origin(&open, "shown"), "Library");
    assert!(origin(&open, "absent").contains("the module Unknown"));
    let listed = ["import Unknown (shown)\nimport Library", LIBRARY];
    assert!(origin(&listed, "shown").contains("the module Unknown"));
}

#[test]
fn an_operator_whose_fixity_is_damaged_cannot_be_used() {
    assert_eq!(
        origin(&["infixr 5 +++,\na +++ b = a"], "+++"),
        "a syntax error"
    );
}

fn bracketed(chain: &str) -> String {
    let operators = "infixl 6 +, -\ninfixl 7 *\ninfixr 8 ^\ninfix 4 ==\n(+) = 0\n(-) = 0\n(*) = 0\n(^) = 0\n(==) = 0";
    let files = files(&[&format!("it = {chain}\n{operators}")]);
    let linker = Linker::new(&files);
    let Binding::Function(_, equations) = linker.module(FileId(0)).bindings[0].decode() else {
        panic!("{chain} is not read");
    };
    let Expr::Chain(chain) = &equations[0].body.branches[0].value else {
        panic!("{chain} is no chain");
    };
    let tree = bracket(chain, |name| {
        Ok(linker.fixity(linker.value(FileId(0), name)?))
    });
    tree.map_or_else(|reason| reason.to_string(), |tree| shown(&tree))
}

fn shown(tree: &Tree<Expr>) -> String {
    match tree {
        Tree::Leaf(Expr::Name(name)) => name.to_string(),
        Tree::Leaf(other) => format!("{other:?}"),
        Tree::Negate(inner) => format!("(-{})", shown(inner)),
        Tree::Apply(operator, left, right) => {
            format!("({}{operator}{})", shown(left), shown(right))
        }
    }
}

#[test]
fn chains_are_bracketed_by_fixity() {
    assert_eq!(bracketed("a - b - c * d ^ e ^ f"), "((a-b)-(c*(d^(e^f))))");
    assert_eq!(bracketed("- a ^ b * c + d"), "((-((a^b)*c))+d)");
    assert_eq!(bracketed("a == - b + c"), "(a==((-b)+c))");
    assert_eq!(bracketed("a + b : c : d"), "((a+b):(c:d))");
    assert!(bracketed("a == b == c").contains("needs brackets"));
    assert!(bracketed("a * - b").contains("needs brackets"));
}
