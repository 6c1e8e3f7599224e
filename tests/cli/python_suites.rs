//! Reading and running tests for pytest, unittest and doctest, and scripts of assertions.

use crate::project::{Project, assert_mentions};
use crate::suites::Reading;

const STUB: &str = "def f(*arguments):\n    raise NotImplementedError\n";
const ADD: &str = "def add(a, b=1):\n    return a + b\n";

fn project(subject: &str, tests: &str) -> Project {
    let project = Project::empty();
    project.write("src/code.py", subject);
    project.write("src/test_code.py", tests);
    project
}

fn reading(subject: &str, tests: &str) -> Reading {
    Reading::of(&project(subject, tests), "src/code.py", &[])
}

#[test]
fn examples_are_read_through_a_stub_from_every_form_of_assertion() {
    let tests = r#"
import math, pytest
from code import f

def test_forms():
    assert f(1) == 2
    assert "b" == f("a")
    kept = f(2)
    assert kept is None and f(3) and not f(4)
    assert list(f(5)) == [5]
    assert sorted(f(6)) == [1, 2]
    assert f(7) == pytest.approx(0.5)
    assert math.isclose(f(8), 0.25)
    items = [2, 1]
    f(items)
    assert items == [1, 2]
    with pytest.raises(ValueError) as caught:
        f(9)
    assert str(caught.value) == "nine"

def test_only_of_something_computed():
    assert len(f(10)) == 1 and f(11)[0] == 1 and f(f(12)) == 1 and f(13) != 1
"#;
    reading(STUB, tests)
        .counts([2, 0, 0, 0])
        .says(&["1 test gave no example"])
        .gives_examples(&[
            "f: 1 -> 2",
            r#"f: "a" -> "b""#,
            "f: 2 -> null",
            "f: 3 -> true",
            "f: 4 -> false",
            "f: 5 -> [5]",
            "f: 6 -> [1, 2] (in any order)",
            "f: 7 -> 0.5 (about)",
            "f: 8 -> 0.25 (about)",
            "f: [2, 1] -> [1, 2]",
            r#"f: 9 -> throws ValueError("nine")"#,
        ]);
}

#[test]
fn a_method_has_examples_until_its_receiver_may_have_changed() {
    let subject = "class Box:\n    def __init__(self, v): pass\n    def plus(self, n): pass\n    def clear(self): pass\n";
    let tests = "
from code import Box
def test_box():
    box = Box(3)
    assert box.plus(n=4) == 7
    box.clear()
    assert box.plus(1) == 1
";
    reading(subject, tests).gives_examples(&["plus: 3, 4 -> 7"]);
}

#[test]
fn a_given_example_starts_with_the_constructors_arguments() {
    let subject = "class Box:\n    def __init__(self, v): self.v = v\n    def minus(self, n): return self.v - n\n";
    Reading::of(
        &project(subject, ""),
        "src/code.py::minus",
        &["-e", "5, 2 -> 3"],
    )
    .counts([1, 1, 0, 0]);
}

#[test]
fn each_row_is_a_test_with_its_own_marks() {
    let tests = r#"
import pytest
from code import add

@pytest.fixture(params=[0], ids=["zero"])
def offset(request):
    yield request.param

@pytest.mark.parametrize("a", [1, pytest.param(2, marks=pytest.mark.skip, id="two")])
@pytest.mark.parametrize("b, total", [(1, 2), (2, 3)])
def test_add(a, b, total, offset):
    assert add(a, b) == total + offset
"#;
    reading(ADD, tests)
        .counts([4, 2, 2, 0])
        .says(&["test_add[zero-1-2-two]: got 3, expected 2"]);
}

#[test]
fn what_the_stand_in_lacks_is_unread_and_never_passed() {
    let tests = r#"
import pytest
def test_plugin(mocker): pass
async def test_asynchronous(): pass
def test_skipping(): pytest.skip("slow")
def test_package():
    import no_such_package
def test_provided(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("code.add", print)
    (tmp_path / "a").write_text("b")
    __import__("code").add((tmp_path / "a").read_text())
    assert capsys.readouterr().out == "b\n"
"#;
    reading(ADD, tests).counts([1, 1, 0, 4]).says(&[
        "the fixture mocker",
        "skips itself",
        "the module no_such_package",
    ]);
}

#[test]
fn unittest_has_a_test_for_each_subtest_and_runs_the_skipped() {
    let tests = r#"
import unittest
from code import add

class AddTest(unittest.TestCase):
    def setUp(self):
        self.step = 2

    def test_rows(self):
        for a, total in [(1, 3), (2, 5), (3, 5)]:
            with self.subTest(a=a):
                self.assertEqual(add(a, self.step), total)

    @unittest.skip("later")
    def test_text(self):
        self.assertRaises(TypeError, add, "a")
"#;
    reading(ADD, tests).counts([4, 3, 1, 0]).says(&[
        "AddTest::test_rows (a=2): 4 != 5",
        r#"add: "a" -> throws TypeError"#,
    ]);
}

#[test]
fn doctests_serve_when_there_are_no_other_tests() {
    let project = Project::empty();
    let docstring =
        "'''\n    >>> x = 2\n    >>> double(x)\n    4\n    >>> double(3)\n    6\n    '''";
    project.write(
        "src/code.py",
        format!("def double(n):\n    {docstring}\n    return n * n\n"),
    );
    Reading::of(&project, "src/code.py", &[])
        .counts([2, 1, 0, 0])
        .says(&["double: double(3): got 9, expected 6"])
        .gives_examples(&["double: 2 -> 4", "double: 3 -> 6"]);
}

#[test]
fn a_script_needs_no_import_and_may_be_saved_on_windows() {
    let script = "\u{feff}assert add(1) == 2\r\ntotal = add('é', 'b')\r\nassert total == 'b'";
    reading(ADD, script)
        .counts([2, 1, 0, 0])
        .says(&["got 'éb', expected 'b'"]);
}

#[test]
fn tests_are_found_with_their_helpers_and_data_but_nothing_hidden() {
    let project = Project::empty();
    project.write("pyproject.toml", "");
    project.write("src/shop/__init__.py", "");
    project.write(
        "src/shop/prices.py",
        "from .rates import RATE\ndef gross(net):\n    return net * RATE\n",
    );
    project.write("src/shop/rates.py", "RATE = 2\n");
    project.write(
        "conftest.py",
        "import pytest\ndef pytest_configure(config):\n    pytest.folder = 'cases'\n",
    );
    project.write("cases/gross.json", "[[1, 2], [2, 4]]");
    project.write("cases/.secret.json", "[]");
    let tests = r#"
import json, os, pytest
from shop.prices import gross

@pytest.mark.parametrize("net, total", json.load(open(f"{pytest.folder}/gross.json")))
def test_gross(net, total):
    assert gross(net) == total
    assert os.listdir("cases") == ["gross.json"]
"#;
    project.write("tests/unit/test_prices.py", tests);
    Reading::of(&project, "src/shop/prices.py", &[]).counts([2, 2, 0, 0]);
}

#[test]
fn endless_and_exploding_code_runs_out_of_steps() {
    let subject = "def f(n):\n    while n:\n        try: n = n * n\n        except: pass\n";
    reading(subject, "assert f(0) is None\nassert f(2)\nassert f(1)\n")
        .counts([3, 1, 0, 0])
        .says(&[
            "assert f(2): does not finish",
            "assert f(1): does not finish",
        ]);
}

#[test]
fn a_test_that_is_merely_slow_passes() {
    let subject = "def count(n):\n    return sum(1 for _ in range(n))\n";
    reading(subject, "assert count(1) == 1\nassert count(2_000_000)\n").counts([2, 2, 0, 0]);
}

#[test]
fn a_name_that_the_subject_lacks_fails_its_tests() {
    reading(
        ADD,
        "from code import sub\ndef test_sub():\n    assert sub(2, 1) == 1\n",
    )
    .counts([1, 0, 0, 0])
    .says(&["cannot import name 'sub'"]);
}

#[test]
fn tests_stay_listed_when_the_subject_does_not_parse() {
    reading(
        "def one()\n    return 1\n",
        "from code import one\ndef test_one():\n    assert one()\n",
    )
    .says(&["Read 1 test", "does not build: line 1"]);
}

#[test]
fn no_state_passes_from_one_text_to_the_next() {
    let subject = "SEEN = []\ndef note(n):\n    SEEN.append(n)\n    return len(SEEN) - n\n";
    let tests = "
from code import note
ROWS = [(5, 6), (7, 9)]
def test_first():
    n, total = ROWS.pop(0)
    assert note(n) == total
";
    let project = project(subject, tests);
    let run = project.run(&["repair", "src/code.py", "--in", "src/code.py"]);
    assert_mentions(&run.succeeded().stdout, &["+    return len(SEEN) + n"]);
}
