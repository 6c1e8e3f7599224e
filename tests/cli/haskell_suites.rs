//! Reading and running tests for hspec, HUnit and QuickCheck.

use crate::project::Project;
use crate::suites::Reading;

fn reading(subject: &str, tests: &str) -> Reading {
    let project = Project::empty();
    project.write(
        "package.yaml",
        "default-extensions:\n  - LambdaCase\nname: code\n",
    );
    project.write("src/Code.hs", format!("module Code where\n{subject}"));
    project.write("test/Tests.hs", tests);
    Reading::of(&project, "src/Code.hs", &[])
}

#[test]
fn examples_are_read_from_hspec_through_stubs() {
    let subject = "
data Size = Small | Large deriving (Eq, Show)
size :: Integral a => a -> Maybe Size
size = undefined
parts :: String -> [String]
parts = undefined
";
    let tests = r#"
import Control.Exception (evaluate)
import Data.Foldable (for_)
import Test.Hspec
import Code

main = hspec . describe "code" $ do
  for_ [(1, Just Small), (-1, Nothing)] $ \(n, expected) -> it (show n) (size n `shouldBe` expected)
  xit "in any order" (parts "" `shouldMatchList` [""])
  it "throws" (evaluate (size 0) `shouldThrow` anyErrorCall)
  it "is only measured" (length (parts "a") `shouldBe` 1)
  it "waits" pending
"#;
    reading(subject, tests)
        .counts([5, 1, 1, 1])
        .gives_examples(&[
            r#"size: 1 -> "Small""#,
            "size: -1 -> null",
            "size: 0 -> throws",
            r#"parts: "" -> [""] (in any order)"#,
        ]);
}

#[test]
fn hunit_and_properties_are_judged() {
    let subject = "half :: Int -> Int\nhalf = \\case { n -> n `div` 2 }\n";
    let tests = r#"
import Test.HUnit
import Test.QuickCheck
import Code

main = runTestTT $ TestList
  [ "even" ~: half 4 ~?= 2
  , TestLabel "odd" (TestCase (assertEqual "rounds up" 3 (half 5)))
  , "doubled" ~: quickCheck (\n -> half (2 * n) == n)
  , "any" ~: quickCheck (\n -> n > 0 ==> 2 * half n === n)
  ]
"#;
    reading(subject, tests).counts([4, 2, 0, 0]).says(&[
        "odd: rounds up: got 2, expected 3",
        "any: for ",
        "half: 5 -> 3",
    ]);
}

#[test]
fn a_type_error_is_not_deferred() {
    let project = Project::empty();
    project.write(
        "src/Code.hs",
        "module Code where\none :: Int\none = 1\nother :: Int\nother = True\n",
    );
    project.write(
        "src/CodeSpec.hs",
        "module CodeSpec where\nimport Test.Hspec\nimport Code\nspec = it \"one\" (one == 1)\n",
    );
    let run = project.run(&["repair", "src/Code.hs", "--in", "src"]);
    run.failed_saying(&["does not compile", "Code.hs:6"]);
}
