//! Repairs by small edits and solved literals, in each language.

use crate::project::Project;

/// The lines that the best repair adds, without their indentation.
fn added(project: &Project, subject: &str, tests: &str) -> Vec<String> {
    let arguments = ["repair", subject, "--tests", tests, "--in", "src", "--json"];
    let json = project.run(&arguments).succeeded().json();
    let best = &json["results"][0];
    assert_eq!(best["passed"], best["total"]);
    let lines = best["patch"]
        .as_str()
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with("+++"));
    lines
        .filter_map(|line| Some(line.strip_prefix('+')?.trim().to_owned()))
        .collect()
}

fn python(code: &str, assertions: &[&str]) -> Project {
    let project = Project::empty();
    let tests = assertions.iter().enumerate();
    let tests = tests.map(|(number, one)| format!("def test_{number}():\n    assert {one}\n"));
    project.write("shop.py", code);
    project.write(
        "test_shop.py",
        format!("from shop import *\n{}", String::from_iter(tests)),
    );
    project
}

fn added_in_python(code: &str, assertions: &[&str]) -> Vec<String> {
    added(&python(code, assertions), "shop.py", "test_shop.py")
}

#[test]
fn a_loop_that_never_ends_gets_its_missing_step() {
    let code =
        "def digits(n):\n    count = 0\n    while n > 0:\n        count += 1\n    return count\n";
    let tests = [
        "digits(0) == 0",
        "digits(7) == 1",
        "digits(42) == 2",
        "digits(1000) == 4",
    ];
    assert_eq!(added_in_python(code, &tests), ["n //= 10"]);
}

#[test]
fn a_return_is_moved_out_of_its_loop() {
    let code = "def total(xs):\n    s = 0\n    for x in xs:\n        s += x\n        return s\n";
    let tests = ["total([4]) == 4", "total([1, 2]) == 3", "total([]) == 0"];
    assert_eq!(added_in_python(code, &tests), ["return s"]);
}

#[test]
fn two_mistakes_are_mended_one_after_the_other() {
    let code = "def cheapest(xs):\n    return max(xs)\n\ndef adult(age):\n    return age > 18\n";
    let tests = [
        "cheapest([3, 1, 2]) == 1",
        "cheapest([5, 9, 4, 6]) == 4",
        "adult(18)",
        "adult(40)",
        "not adult(17)",
    ];
    assert_eq!(
        added_in_python(code, &tests),
        ["return min(xs)", "return age >= 18"]
    );
}

#[test]
fn a_factor_that_no_guess_reaches_is_solved() {
    let tests = ["feet(2) == 10563", "feet(3) == 15843", "feet(7) == 36963"];
    let lines = added_in_python("def feet(miles):\n    return miles * 17 + 3\n", &tests);
    assert_eq!(lines, ["return miles * 5280 + 3"]);
}

#[test]
fn a_fraction_in_a_constant_is_found() {
    let code = "RATE = 0.12\n\ndef tax(price):\n    return price * RATE\n\ndef gross(price):\n    return round(price + tax(price), 2)\n";
    let tests = ["gross(100) == 119.5", "gross(40) == 47.8", "gross(0) == 0"];
    assert_eq!(added_in_python(code, &tests), ["RATE = 0.195"]);
}

#[test]
fn a_function_is_not_made_to_ignore_its_input() {
    let project = python(
        "def is_ripe(fruit):\n    return fruit\n",
        &["is_ripe('fig') is True", "is_ripe('') is True"],
    );
    let run = project.run(&[
        "repair",
        "shop.py",
        "--tests",
        "test_shop.py",
        "--in",
        "src",
    ]);
    assert!(
        run.stderr.contains("2 failing") && !run.stdout.contains("+    return True\n"),
        "{run:#?}"
    );
}

#[test]
fn the_answers_of_the_tests_are_not_looked_up() {
    let tests = ["pin(5) == 'qa'", "pin(6) == 'zu'", "pin(8) == 'ke'"];
    let project = python("def pin(n):\n    return n\n", &tests);
    let run = project.run(&[
        "repair",
        "shop.py",
        "--tests",
        "test_shop.py",
        "--in",
        "src",
    ]);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
}

#[test]
fn java_gets_another_variable() {
    let project =
        Project::with("static int area(int width, int height) {\nreturn width * width;\n}");
    project.write(
        "src/CodeTest.java",
        "import static org.junit.Assert.*;
        public class CodeTest {
            @org.junit.Test public void square() { assertEquals(9, Code.area(3, 3)); }
            @org.junit.Test public void oblong() { assertEquals(10, Code.area(2, 5)); }
        }",
    );
    let lines = added(&project, "src/Code.java::area", "src/CodeTest.java");
    assert!(["return width * height;", "return height * width;"].contains(&&*lines.concat()));
}

#[test]
fn haskell_gets_another_operator() {
    let project = Project::empty();
    project.write(
        "Shop.hs",
        "module Shop where\nupTo :: Int -> [Int] -> [Int]\nupTo n xs = [x | x <- xs, x < n]\n",
    );
    project.write(
        "Spec.hs",
        "import Test.Hspec\nimport Shop\nmain :: IO ()\nmain = hspec $ do
  it \"keeps the bound\" $ upTo 2 [3, 2, 1] `shouldBe` [2, 1]
  it \"drops the rest\" $ upTo 4 [5, 1] `shouldBe` [1]\n",
    );
    assert_eq!(
        added(&project, "Shop.hs", "Spec.hs"),
        ["upTo n xs = [x | x <- xs, x <= n]"]
    );
}

#[test]
fn a_collection_gets_the_item_that_it_lacks() {
    let code = "def is_teen(n):\n    return n % 100 in (11, 12)\n";
    let tests = [
        "is_teen(11)",
        "is_teen(112)",
        "is_teen(13)",
        "not is_teen(14)",
        "not is_teen(3)",
    ];
    assert_eq!(
        added_in_python(code, &tests),
        ["return n % 100 in (11, 12, 13)"]
    );
}
