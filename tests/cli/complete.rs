//! `complete`: which stubs are filled, with what, and how the result reads.

use std::fs;

use crate::project::{Project, Run, assert_mentions};

/// Holds these files. Donors are in `donors/`, and the code with its tests in `src/`.
fn project(files: &[(&str, &str)]) -> Project {
    let project = Project::empty();
    files
        .iter()
        .for_each(|(path, text)| project.write(path, text));
    project
}

fn complete(project: &Project, subject: &str, flags: &[&str]) -> Run {
    project.run(&[&["complete", subject, "--in", "donors"], flags].concat())
}

/// The file after `--write`.
#[track_caller]
fn written(project: &Project, file: &str, flags: &[&str]) -> String {
    complete(project, file, &[&["--write"], flags].concat()).succeeded();
    fs::read_to_string(project.path(file)).unwrap()
}

#[test]
fn a_body_takes_the_names_and_the_indentation_of_its_stub() {
    let donor = "import math\nimport os\n\nBASE = 3\n\n\ndef grow(n):\n    return n * BASE\n\n\n\
        def unused():\n    return os.sep\n\n\n\
        def mix(b, a):\n    width = grow(a)\n    if b:\n        width += math.isqrt(b)\n    return width\n";
    let stub = "\"\"\"Sizes.\"\"\"\n\n\ndef grow():\n\treturn 0\n\n\n\
        def size(width, height):\n\t\"\"\"In cells.\"\"\"\n\t# Keep it short.\n\tpass\n";
    let project = project(&[("donors/old.py", donor), ("src/sizes.py", stub)]);
    let examples = ["-e", "5, 16 -> 19", "-e", "7, 0 -> 21", "-e", "2, 81 -> 15"];
    assert_eq!(
        written(&project, "src/sizes.py", &examples),
        "\"\"\"Sizes.\"\"\"\n\nimport math\n\n\ndef grow():\n\treturn 0\n\n\nBASE = 3\n\n\n\
         def grow2(n):\n\treturn n * BASE\n\n\n\
         def size(width, height):\n\t\"\"\"In cells.\"\"\"\n\t# Keep it short.\n\
         \t# Adapted from mix in old.py.\n\twidth2 = grow2(width)\n\tif height:\n\
         \t\twidth2 += math.isqrt(height)\n\treturn width2\n"
    );
}

#[test]
fn a_recursive_donor_calls_the_stub() {
    let donor = "def f(n):\n    return 1 if n < 2 else n * f(n - 2)\n";
    let stub = "def double_factorial(k): ...\n";
    let project = project(&[("donors/d.py", donor), ("src/m.py", stub)]);
    let text = written(&project, "src/m.py", &["-e", "7 -> 105", "-e", "8 -> 384"]);
    assert_mentions(
        &text,
        &["    return 1 if k < 2 else k * double_factorial(k - 2)\n"],
    );
}

#[test]
fn an_invented_argument_becomes_a_variable() {
    let donor = "def before(text, mark):\n    return text[:text.index(mark)]\n";
    let stub = "def user(address):\n    raise NotImplementedError\n";
    let project = project(&[("donors/d.py", donor), ("src/m.py", stub)]);
    let examples = [
        "-e",
        r#""susie@mail.com" -> "susie""#,
        "-e",
        r#""al@me.us" -> "al""#,
    ];
    let text = written(&project, "src/m.py", &examples);
    assert_mentions(
        &text,
        &["    mark = \"@\"\n    return address[:address.index(mark)]\n"],
    );
}

#[test]
fn a_module_of_the_project_is_imported() {
    let project = project(&[
        (
            "src/tools.py",
            "def shout(text):\n    return text.upper() + '!'\n",
        ),
        ("src/m.py", "def call(name):\n    pass\n"),
    ]);
    let examples = ["-e", r#""al" -> "AL!""#, "-e", r#""bo" -> "BO!""#];
    let arguments = [
        &["complete", "src/m.py", "--in", "src", "--write"],
        &examples[..],
    ]
    .concat();
    project.run(&arguments).succeeded();
    assert_eq!(
        fs::read_to_string(project.path("src/m.py")).unwrap(),
        "from tools import shout\n\n\ndef call(name):\n    return shout(name)\n"
    );
}

#[test]
fn a_table_of_the_answers_is_not_offered() {
    let donor = "def cheat(n):\n    return {17: 403, 23: 911, 31: 587}[n]\n";
    let project = project(&[
        ("donors/d.py", donor),
        ("src/m.py", "def f(n):\n    pass\n"),
    ]);
    let examples = ["-e", "17 -> 403", "-e", "23 -> 911", "-e", "31 -> 587"];
    let run = complete(&project, "src/m.py", &examples);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""), "{run:#?}");
}

#[test]
fn a_match_in_another_language_is_only_shown() {
    let donor = "class Sums { static int odd(int n) { return n * n * 7 + 13 % n; } }\n";
    let stub = "def f(n):\n    pass\n";
    let project = project(&[("donors/Sums.java", donor), ("src/m.py", stub)]);
    let run = complete(
        &project,
        "src/m.py",
        &["-e", "5 -> 178", "-e", "9 -> 571", "--write"],
    );
    assert_eq!(run.code, Some(1), "{run:#?}");
    assert_mentions(&(run.stdout + &run.stderr), &["Sums.java"]);
    assert_eq!(fs::read_to_string(project.path("src/m.py")).unwrap(), stub);
}

#[test]
fn what_is_meant_to_be_empty_is_no_stub() {
    let text = "import abc\nfrom typing import Protocol\n\n\nclass P(Protocol):\n    def a(self): ...\n\n\n\
        class B(abc.ABC):\n    @abc.abstractmethod\n    def b(self): pass\n\n    def c(self):\n        \
        raise NotImplementedError\n\n\nclass C(B):\n    def c(self):\n        return 1\n";
    let project = project(&[("donors/d.py", ""), ("src/m.py", text)]);
    complete(&project, "src/m.py", &["-e", "1 -> 2"]).failed_saying(&["no stub"]);
}

const COUNTER_TESTS: &str = "import unittest\nfrom tally import Tally, spell\n\n\n\
    class Tests(unittest.TestCase):\n    def test_counts(self):\n        tally = Tally(10)\n        \
    tally.add(5)\n        tally.add(7)\n        self.assertEqual(tally.total(), 22)\n\n    \
    def test_refuses(self):\n        with self.assertRaises(ValueError):\n            Tally(1).add(-1)\n\n    \
    def test_spells(self):\n        self.assertEqual(spell(907), 'zq-xv')\n";

#[test]
fn an_object_with_state_is_filled_and_what_is_left_is_said() {
    let donor = "class K:\n    def __init__(self, a):\n        self.total = a\n\n    def g(self):\n        \
        return self.total\n\n    def h(self, b):\n        self.check(b)\n        self.total += b\n\n    \
        def check(self, b):\n        if b < 0:\n            raise ValueError('negative')\n";
    let stub = "class Tally:\n    def __init__(self, start):\n        pass\n\n    def add(self, count):\n        \
        pass\n\n    def total(self):\n        pass\n\n\ndef spell(number):\n    pass\n";
    let project = project(&[
        ("donors/k.py", donor),
        ("src/tally.py", stub),
        ("src/test_tally.py", COUNTER_TESTS),
    ]);
    let run = complete(&project, "src/tally.py", &["--json"]);
    let best = &run.json()["results"][0];
    assert_eq!(
        (best["passed"].as_u64(), best["total"].as_u64()),
        (Some(2), Some(3)),
        "{run:#?}"
    );
    assert_mentions(
        best["patch"].as_str().unwrap(),
        &["self.total2 += count", "def check(self, b)"],
    );
    assert_mentions(&(run.stdout + &run.stderr), &["spell"]);
}

#[test]
fn a_stub_gets_the_defaults_and_the_constants_that_its_tests_need() {
    let donor = "LOW, HIGH = range(2)\n\n\ndef g(a, b=40):\n    return HIGH if a > b else LOW\n";
    let stub = "HIGH = None\nLOW = None\n\n\ndef level(depth):\n    pass\n";
    let tests = "from tank import *\n\n\ndef test_levels():\n    \
        assert level(50) == HIGH != level(50, 60) == level(3) == LOW\n";
    let project = project(&[
        ("donors/d.py", donor),
        ("src/tank.py", stub),
        ("src/test_tank.py", tests),
    ]);
    assert_eq!(
        written(&project, "src/tank.py", &[]),
        "LOW, HIGH = range(2)\n\n\ndef level(depth, b=40):\n    # Adapted from g in d.py.\n    \
         return HIGH if depth > b else LOW\n"
    );
}

#[test]
fn a_changed_literal_is_owned_up_to() {
    let donor = "def gross(net):\n    return net + net * 7 // 100 + 5\n";
    let project = project(&[
        ("donors/d.py", donor),
        ("src/m.py", "def total(price):\n    pass\n"),
    ]);
    let examples = ["-e", "100 -> 124", "-e", "1000 -> 1195", "-e", "300 -> 362"];
    let text = written(&project, "src/m.py", &examples);
    assert_mentions(
        &text,
        &["7 was changed to 19.\n", "price + price * 19 // 100 + 5\n"],
    );
}

const JAVA_STUB: &str = "class Gap {\n  Gap(String left, String right) {\n    \
    throw new UnsupportedOperationException();\n  }\n\n  int size() {\n    \
    throw new UnsupportedOperationException();\n  }\n}\n";
const JAVA_TESTS: &str = "import static org.junit.jupiter.api.Assertions.assertEquals;\n\
    import org.junit.jupiter.api.Test;\nclass GapTest {\n\
    @Test void one() { assertEquals(3, new Gap(\"abcde\", \"axyze\").size()); }\n\
    @Test void two() { assertEquals(4, new Gap(\"aaaaaa\", \"abbabb\").size()); }\n}\n";

fn completed_java(donor: &str) -> String {
    let project = project(&[
        ("donors/D.java", donor),
        ("src/Gap.java", JAVA_STUB),
        ("src/GapTest.java", JAVA_TESTS),
    ]);
    written(&project, "src/Gap.java", &[])
}

#[test]
fn a_java_constructor_takes_the_donors_with_its_fields() {
    let donor = "import java.util.List;\nimport java.util.stream.IntStream;\n\npublic class D {\n    \
        private final long count;\n\n    public D(String a, String b) {\n        \
        count = IntStream.range(0, a.length()).filter(i -> a.charAt(i) != b.charAt(i)).count();\n    }\n\n    \
        public int get() {\n        return (int) count;\n    }\n}\n";
    assert_eq!(
        completed_java(donor),
        "import java.util.stream.IntStream;\n\nclass Gap {\n  private final long count;\n\n  \
         Gap(String left, String right) {\n    // Adapted from D in D.java.\n    \
         count = IntStream.range(0, left.length()).filter(i -> left.charAt(i) != right.charAt(i)).count();\n  }\n\n  \
         int size() {\n    // Adapted from get in D.java.\n    return (int) count;\n  }\n}\n"
    );
}

#[test]
fn a_java_constructor_keeps_its_arguments_for_a_static_donor() {
    let donor = "public class D {\n    public static int apart(String a, String b) {\n        int n = 0;\n        \
        for (int i = 0; i < a.length(); i++) {\n            if (a.charAt(i) != b.charAt(i)) n++;\n        }\n        \
        return n;\n    }\n}\n";
    let kept = [
        "  private final String left;\n",
        "    this.left = left;\n",
        "i < this.left.length()",
    ];
    assert_mentions(&completed_java(donor), &kept);
}

#[test]
fn haskell_equations_keep_their_layout_and_the_stubs_data_type() {
    let donor = "module D (k, R (..)) where\n\nimport Data.List (nub, sort)\n\n\
        data R = Small | Large deriving (Eq, Show, Bounded)\n\nk :: [Int] -> Maybe R\nk [] = Nothing\n\
        k v = case length (nub v) of 1 -> Just Small\n                             _ -> Just maxBound\n";
    let stub = "module Sizes (classify, Size (..)) where\n\ndata Size = Small | Large deriving (Eq, Show)\n\n\
        classify :: [Int] -> Maybe Size\nclassify items = undefined\n";
    let tests = "import Test.Hspec\nimport Sizes\n\nmain :: IO ()\nmain = hspec $ do\n  \
        it \"none\" $ classify [] `shouldBe` Nothing\n  it \"one\" $ classify [4, 4] `shouldBe` Just Small\n  \
        it \"two\" $ classify [4, 5] `shouldBe` Just Large\n";
    let project = project(&[
        ("donors/D.hs", donor),
        ("src/Sizes.hs", stub),
        ("test/Spec.hs", tests),
    ]);
    let text = written(&project, "src/Sizes.hs", &["--tests", "test/Spec.hs"]);
    let head = "classify v = case length (nub v) of ";
    let equations = format!(
        "{head}1 -> Just Small\n{}_ -> Just maxBound\n",
        " ".repeat(head.len())
    );
    assert_mentions(
        &text,
        &[
            "where\n\nimport Data.List (nub)\n\ndata Size",
            "deriving (Eq, Show, Bounded)\n",
            &equations,
        ],
    );
}
