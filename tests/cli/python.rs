//! Python sources: what is found in them, what calls give, and what is printed to paste.

use std::process::Command;

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields, assert_mentions};

pub fn with(source: &str) -> Project {
    let project = Project::empty();
    project.write("src/code_kit.py", source);
    project
}

fn call(project: &Project, name: &str, values: &[&str]) -> Json {
    project.call(&format!("src/code_kit.py::{name}"), values)
}

#[track_caller]
pub fn assert_unsupported(answer: &Json, words: &[&str]) {
    assert_eq!(answer["outcome"], "unsupported", "{answer:#}");
    assert_mentions(answer["reason"].as_str().unwrap(), words);
}

/// Functions of every kind, each with values to call it with and the result.
pub const KIT: &str = r#"
import dataclasses, enum, functools
from collections import Counter, namedtuple

Span = namedtuple("Span", "start end")

class Colour(enum.Enum):
    RED = 1

@dataclasses.dataclass
class Point:
    x: int
    y: int = 0
    def mirrored(self): return Point(self.y, self.x)

class Tally:
    def __init__(self, start=10): self.total = start
    def plus(self, more): return self.total + more
    @property
    def label(self): return "tally %s" % self.total
    @staticmethod
    def twice(text): return text + "/" + text
    @classmethod
    def from_words(cls, first, second): return cls(first + "&" + second)

class Refused(ValueError): pass

def wrap(text, left="<", *, right=">"): return left + text + right
def joined(glue, *parts): return glue.join(parts)
starred = functools.partial(wrap, left="*")
halved = lambda number: number / 2
bracketed = wrap

@functools.lru_cache(maxsize=None)
def steps(n): return 1 if n < 2 else steps(n - 1) + steps(n - 2)
def countdown(n):
    yield from range(n, 0, -1)
def halves(items): return iter(items[:1]), iter(items[1:])
def shuffle(items): items.append(items.pop(0))
def span(items): return Span(min(items), max(items))
def colour(number): return Colour(number)
def letters(text): return Counter(text)
def odd(numbers): return {number for number in numbers if number % 2}
def utf8(text): return text.encode()
def refuse(text): raise Refused("no " + text)
def forever(n):
    while True: yield n
def knot(items):
    items.append(items)
    return items
"#;

/// What either engine must give for [`KIT`].
pub fn kit_calls() -> Vec<(&'static str, &'static [&'static str], Json)> {
    vec![
        ("wrap", &["'a'"], json!("<a>")),
        ("wrap", &["'a'", "right='!'"], json!("<a!")),
        ("joined", &["'-'", "'a'", "'b'"], json!("a-b")),
        ("starred", &["'a'"], json!("*a>")),
        ("halved", &["3"], json!(1.5)),
        ("bracketed", &["'a'", "'('"], json!("(a>")),
        ("steps", &["80"], json!(37_889_062_373_143_906_i64)),
        ("countdown", &["3"], json!([3, 2, 1])),
        ("halves", &["[1, 2, 3]"], json!([[1], [2, 3]])),
        ("shuffle", &["[1, 2, 3]"], json!([2, 3, 1])),
        ("shuffle", &["[1]"], json!(null)),
        ("span", &["(4, 2)"], json!([2, 4])),
        ("colour", &["1"], json!("RED")),
        ("letters", &["'aba'"], json!({"a": 2, "b": 1})),
        ("odd", &["{11, 2, 3}"], json!([3, 11])),
        ("utf8", &["'é'"], json!([195, 169])),
        ("plus", &["1"], json!(11)),
        ("label", &[], json!("tally 10")),
        ("twice", &["'a'"], json!("a/a")),
        ("mirrored", &["1", "2"], json!({"x": 2, "y": 1})),
    ]
}

#[test]
fn every_kind_of_function_is_called_with_plain_values() {
    let project = with(KIT);
    for (name, values, value) in kit_calls() {
        let expected = json!({"outcome": "returned", "value": value});
        assert_fields(&call(&project, name, values), &expected);
    }
    let threw = json!({"outcome": "threw", "exception": "code_kit.Refused"});
    assert_fields(&call(&project, "refuse", &["'x'"]), &threw);
    assert_unsupported(&call(&project, "forever", &["1"]), &["never end"]);
    assert_unsupported(&call(&project, "knot", &["[]"]), &["holds itself"]);
    let report = project.search_for(&[r#""x" -> throws ValueError("no x")"#], &["--no-run"]);
    assert_eq!(report.exact_names()[0], "refuse");
}

#[test]
fn a_printed_call_gives_its_value_on_cpython() {
    let project = with(KIT);
    project.write("src/odd-name.py", "def shout(text): return text + '!!'");
    let mut script = String::new();
    for (inputs, output, name) in [
        (r#""a\"\\é""#, r#""<a\"\\é>""#, "wrap"),
        ("'a', '}'", "'<a}'", "wrap"),
        ("'-', 'a', 'b', 'c'", "'a-b-c'", "joined"),
        ("3", "[3, 2, 1]", "countdown"),
        ("[1, 2, 3]", "[[1], [2, 3]]", "halves"),
        ("[1, 2, 3]", "[2, 3, 1]", "shuffle"),
        ("5, 7", "12", "plus"),
        ("'a', 'b'", "'tally a&b'", "label"),
        ("'hey'", "'hey!!'", "shout"),
        ("'a@b'", "['a', 'b']", "split"),
        ("[3, 1, 2]", "[3, 2, 1]", "sorted"),
        ("84, 36", "12", "gcd"),
        ("[1, 2, 4]", "[1, 3, 7]", "accumulate"),
        ("{'k': 5}", "['k']", "keys"),
        ("255", "8", "bit_length"),
    ] {
        let example = format!("{inputs} -> {output}");
        let flags = [
            "--also",
            "src",
            "--language",
            "python",
            "--limit",
            "0",
            "--no-run",
            "--json",
        ];
        let report = project
            .run(&[&["-e", &example][..], &flags].concat())
            .report();
        let result = report.result(name);
        for import in result["imports"].as_array().unwrap() {
            script += &format!("{}\n", import.as_str().unwrap());
        }
        let call = result["call"].as_str().unwrap();
        script += &format!("assert ({call}) == {output}, {name:?}\n");
    }
    let mut python = Command::new("python3");
    let run = python
        .args(["-B", "-c", &script])
        .current_dir(project.path("src"))
        .output()
        .unwrap();
    assert!(
        run.status.success(),
        "{script}{}",
        String::from_utf8_lossy(&run.stderr)
    );
}

#[test]
fn the_first_query_finds_a_python_function() {
    let report = Project::empty()
        .run(&["susie@mail.com", "susie", "--json"])
        .report();
    let expected = json!({
        "call": r#"email_alias("susie@mail.com")"#,
        "imports": ["from addresses import email_alias"],
    });
    assert_fields(report.result("email_alias"), &expected);
}

#[test]
fn an_optional_argument_is_invented_by_keyword() {
    let project = with("def pad(text, width=5, fill=' '): return text.rjust(width, fill)");
    let report = project.search_for(&["'ab' -> '***ab'", "'c' -> '****c'"], &["--no-run"]);
    assert_eq!(report.result("pad")["call"], r#"pad("ab", fill="*")"#);
}

#[test]
fn a_function_is_imported_from_the_package_that_offers_it() {
    let project = Project::empty();
    project.write("src/shop/__init__.py", "from ._prices import *\n");
    project.write("src/shop/rates.py", "TAX = 7\n");
    let prices = "from .rates import TAX\n__all__ = ['taxed']\ndef taxed(n): return n + TAX\ndef kept(n): return n + 7\n";
    project.write("src/shop/_prices.py", prices);
    project.write("src/shop/math.py", "def _own(n): return n + 7\n");
    project.write("src/shop/tests/__init__.py", "");
    project.write("src/shop/tests/aids.py", "def aid(n): return n + 7\n");
    let examples = ["1 -> 8", "20 -> 27"];
    let report = project.search_for(&examples, &["--no-run"]);
    assert_eq!(report.exact_names(), ["taxed"]);
    assert_eq!(
        report.result("taxed")["imports"],
        json!(["from shop import taxed"])
    );
    assert_eq!(
        project
            .search_for(&examples, &["--no-run", "--private"])
            .exact_names()
            .len(),
        4
    );
    assert_eq!(
        project.call("src/shop/_prices.py::taxed", &["2"])["value"],
        9
    );
}

#[test]
fn bare_statements_take_their_free_variables() {
    let project = with("total = 0\nfor word in words:\n    total += len(word)\nprint(total)\n");
    let report = project.search_for(&["['ab', 'cde'] -> 5"], &["--no-run"]);
    assert_eq!(
        report.result("code_kit")["call"],
        r#"code_kit(words=["ab", "cde"])"#
    );
}

#[test]
fn explain_shows_the_paths_of_an_untyped_function() {
    let project = with("def sign(n):\n    if n < 0:\n        return 'minus'\n    return 'plus'\n");
    let run = project
        .run(&["explain", "src/code_kit.py::sign"])
        .succeeded();
    assert_mentions(&run.stdout, &["n < 0", "minus", "plus"]);
}

#[test]
fn python_2_is_never_evaluated_as_python_3() {
    let project = with("def half(n):\n    return n / 2\n\nprint half(3)\n");
    assert_unsupported(
        &call(&project, "half", &["3"]),
        &["Python 2", "print statement"],
    );
    assert!(
        project
            .search_for(&["3 -> 1.5"], &[])
            .exact_names()
            .is_empty()
    );
    project.write(
        "src/user.py",
        "from code_kit import half\ndef use(n): return half(n)\n",
    );
    assert_unsupported(&project.call("src/user.py::use", &["3"]), &["Python 2"]);
}

pub const HALF_EDITED: &str = "TABLE = {'a': 1,\n\ndef before(n): return n + 1\n\nclass Box:\n    def broken(self, n):\n        return max(n, [\n\n    def after(self, n): return n + 2\n\ndef caller(n):\n    try: return TABLE['a']\n    except: return 0\n";

#[test]
fn a_half_edited_file_keeps_its_other_functions() {
    let project = with(HALF_EDITED);
    assert_eq!(call(&project, "before", &["1"])["value"], 2);
    assert_eq!(call(&project, "after", &["1"])["value"], 3);
    assert_unsupported(
        &call(&project, "broken", &["1"]),
        &["syntax error at line 7"],
    );
    assert_unsupported(
        &call(&project, "caller", &["1"]),
        &["syntax error at line 1"],
    );
}

#[test]
fn a_function_is_imported_under_the_name_that_its_package_gives_it() {
    let project = Project::empty();
    project.write(
        "src/shop/__init__.py",
        "from ._text import slug as slugify\n",
    );
    project.write(
        "src/shop/_text.py",
        "def slug(text):\n    return '-'.join(text.lower().split())\n",
    );
    let expected = json!({"call": r#"slugify("A b")"#, "imports": ["from shop import slugify"]});
    assert_fields(project.search(&["A b", "a-b"]).result("slug"), &expected);
}

#[test]
fn in_the_standard_library_itself_an_import_gives_the_model() {
    let project = Project::empty();
    project.write("src/re.py", "def sub(*arguments): return 'own'");
    let user = "import re\ndef dashed(text): return re.sub(' ', '-', text)";
    project.write("src/user.py", user);
    let dashed = || project.call("src/user.py::dashed", &["'a b'"])["value"].clone();
    assert_eq!(dashed(), "own");
    project.write("src/os.py", "");
    project.write("src/_collections_abc.py", "");
    assert_eq!(dashed(), "a-b");
}
