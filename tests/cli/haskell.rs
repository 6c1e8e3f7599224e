//! Haskell as people write and save it, in the evaluator and on GHC. What it means is the probes' job.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields, assert_mentions};

const KIT: &str = r#"{-# LANGUAGE OverloadedStrings #-}
module Shop.Kit where

import Data.Bits (FiniteBits, popCount)
import Data.IntMap (IntMap)
import qualified Data.IntMap as IntMap
import Data.List.NonEmpty (NonEmpty)
import qualified Data.Map as Map
import qualified Data.Set as Set
import qualified Data.Text as Text
import Data.Word (Word8)
import Prelude hiding (lookup)

data Size = Small | Large deriving (Show, Enum)
data Point = Point {x :: Int, y :: Double} deriving (Show)
data Shape = Dot | Circle Int | Box Int Int deriving (Show)
data Tree a = Leaf | Fork (Tree a) a (Tree a) deriving (Show)
newtype Metres = Metres Int deriving (Show)

tagged :: Show a => String -> a -> String
tagged tag value = tag ++ show value

size = tagged "size" :: Size -> String
point = tagged "point" :: Point -> String
shape = tagged "shape" :: Shape -> String
metres = tagged "metres" :: Metres -> String
byte = tagged "byte" :: Word8 -> String
packed = tagged "text" :: Text.Text -> String
choice = tagged "choice" :: Either Char (Maybe Int, ()) -> String
table = tagged "table" :: Map.Map String [Double] -> String
slots = tagged "slots" . IntMap.toList :: IntMap Bool -> String
members = tagged "set" :: Set.Set Char -> String
some = tagged "some" :: NonEmpty Int -> String

tree :: Show a => Tree a -> String
tree = tagged "tree"

anything :: Show a => a -> String
anything = tagged "any"

bits :: FiniteBits a => a -> String
bits = tagged "bits" . popCount

half :: (Fractional a, Show a) => a -> String
half = tagged "half" . (/ 2)

lookup :: Bool -> String
lookup = tagged "own"

(<+>) :: Int -> Int -> String
a <+> b = tagged "sum" (a + b)

grown :: Shape -> (Shape, Size, Point, Metres, Either Char (Maybe Int))
grown (Circle radius) = (Box radius radius, Large, Point radius 0.5, Metres 1, Right Nothing)

counts :: Ord a => [a] -> (Map.Map a Int, Set.Set a)
counts items = (Map.fromListWith (+) [(item, 1) | item <- items], Set.fromList items)
"#;

/// Inputs as `-e` takes them, and the text that one function gives for them.
const EXAMPLES: &[(&str, &str)] = &[
    (r#""Large""#, "sizeLarge"),
    (r#"{"x": -1, "y": 2}"#, "pointPoint {x = -1, y = 2.0}"),
    (r#"{"Box": [1, -2]}"#, "shapeBox 1 (-2)"),
    ("-3", "metresMetres (-3)"),
    ("255", "byte255"),
    (r#""é\u00011\"""#, r#"text"\233\SOH1\"""#),
    (r#"Left "'""#, r"choiceLeft '\''"),
    ("Right (Just 1, ())", "choiceRight (Just 1,())"),
    (
        r#"{"a": [1, 1e30]}"#,
        r#"tablefromList [("a",[1.0,1.0e30])]"#,
    ),
    ("{2: true}", "slots[(2,True)]"),
    (r#"{"b", "a"}"#, r#"setfromList "ab""#),
    ("[1, 2]", "some1 :| [2]"),
    (
        r#"{"Fork": ["Leaf", 1.5, "Leaf"]}"#,
        "treeFork Leaf 1.5 Leaf",
    ),
    (
        r#"[["ab", null], ["", 2]]"#,
        r#"any[("ab",Nothing),("",Just 2)]"#,
    ),
    ("[1, 2.5]", "any[1.0,2.5]"),
    ("-1", "bits64"),
    ("3", "half1.5"),
    ("true", "ownTrue"),
    ("-1, 3", "sum2"),
];

fn with(source: &str) -> Project {
    let project = Project::empty();
    project.write("src/Code.hs", source);
    project
}

fn kit() -> Project {
    let project = Project::empty();
    project.write("src/Shop/Kit.hs", KIT);
    project
}

fn on_ghc(project: &Project, function: &str, values: &[&str]) -> Json {
    let command = ["call", function, "--engine", "run", "--json", "--"];
    project.run(&[&command, values].concat()).json()
}

#[test]
fn a_printed_call_gives_on_ghc_what_satsy_said() {
    let project = kit();
    let (mut imports, mut checks) = (BTreeSet::new(), String::new());
    for (inputs, output) in EXAMPLES {
        let example = format!("{inputs} -> {}", json!(output));
        let report = project.search_for(&[&example], &["--no-run", "--no-relax"]);
        let best = report.result(report.exact_names().first().expect(&example));
        let lines = best["imports"].as_array().unwrap().iter();
        imports.extend(lines.map(|line| format!("{}\n", line.as_str().unwrap())));
        checks += &format!("  putStrLn ({})\n", best["call"].as_str().unwrap());
    }
    let program = format!("{}main = do\n{checks}", String::from_iter(imports));
    project.write("src/Paste.hs", &program);
    let mut ghc = Command::new("ghc");
    ghc.args(["-XExtendedDefaultRules", "-e", "main", "Paste.hs"]);
    let output = ghc.current_dir(project.path("src")).output().unwrap();
    assert_eq!(
        Vec::from_iter(String::from_utf8_lossy(&output.stdout).lines()),
        Vec::from_iter(EXAMPLES.iter().map(|(_, output)| *output)),
        "{program}{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn ghc_and_the_evaluator_give_the_same_plain_values() {
    let project = kit();
    let grown = json!([{"Box": [2, 2]}, "Large", {"x": 2, "y": 0.5}, 1, {"Right": null}]);
    let calls = [
        ("grown", r#"{"Circle": 2}"#, json!({"value": grown})),
        (
            "grown",
            r#""Dot""#,
            json!({"exception": "PatternMatchFail"}),
        ),
        (
            "counts",
            r#""aba""#,
            json!({"value": [{"a": 2, "b": 1}, ["a", "b"]]}),
        ),
        (
            "tree",
            r#"{"Fork": ["Leaf", 1, "Leaf"]}"#,
            json!({"value": "treeFork Leaf 1 Leaf"}),
        ),
        (
            "point",
            r#"{"y": 2, "x": 1}"#,
            json!({"value": "pointPoint {x = 1, y = 2.0}"}),
        ),
        ("slots", "{2: true}", json!({"value": "slots[(2,True)]"})),
        ("bits", "-1", json!({"value": "bits64"})),
        ("lookup", "true", json!({"value": "ownTrue"})),
    ];
    for (name, value, expected) in calls {
        let function = format!("src/Shop/Kit.hs::{name}");
        assert_fields(&project.call(&function, &[value]), &expected);
        assert_fields(&on_ghc(&project, &function, &[value]), &expected);
    }
}

#[test]
fn a_polymorphic_function_takes_the_types_of_its_arguments() {
    let project = with(
        "twice x = x + x
both :: a -> a -> [a]
both x y = [x, y]
parse :: Read a => String -> a
parse = read
count :: (Foldable t, Num n) => t a -> n
count = fromIntegral . length
",
    );
    let call = |name, values| project.call(&format!("src/Code.hs::{name}"), values);
    assert_eq!(
        call("twice", &["9223372036854775807"])["value"],
        json!(u64::MAX - 1)
    );
    assert_eq!(call("twice", &["0.25"])["value"], 0.5);
    assert_eq!(call("both", &["'a'", "'b'"])["value"], "ab");
    assert_eq!(call("both", &["'a'", "'bc'"])["value"], json!(["a", "bc"]));
    assert_eq!(call("count", &["'abc'"])["value"], 3);
    assert_mentions(
        call("parse", &["'1'"])["reason"].as_str().unwrap(),
        &["ambiguous"],
    );
    let names = |example| {
        project
            .search_for(&[example], &["--no-run"])
            .exact_names()
            .join(" ")
    };
    assert_eq!(names(r#""a", "b" -> ["a", "b"]"#), "both");
    assert_eq!(names(r#"1, "b" -> [1, "b"]"#), "");
}

#[test]
fn a_result_is_forced_whole() {
    let project = with(
        "late n = [n, error \"late\"]
ratio n = (n, n `div` 0)
lazy n = take 2 (n : n : undefined)
endless n = cycle [n]
counting n = [n ..]
",
    );
    let call = |name| project.call(&format!("src/Code.hs::{name}"), &["1"]);
    assert_eq!(call("late")["exception"], "ErrorCall");
    assert_eq!(call("ratio")["exception"], "ArithException");
    assert_eq!(call("lazy")["value"], json!([1, 1]));
    for name in ["endless", "counting"] {
        assert_eq!(call(name)["value"], Json::Null);
        assert_ne!(call(name)["outcome"], "returned");
    }
    let run = on_ghc(&project, "src/Code.hs::counting", &["1"]);
    assert_eq!(run["outcome"], call("counting")["outcome"]);
}

#[test]
fn a_call_names_the_public_module_and_exports_decide_what_is_offered() {
    let project = Project::empty();
    project.write(
        "src/Text/Shout/Internal.hs",
        "module Text.Shout.Internal (shout) where
import Data.Char (toUpper)
-- | Raises the 'voice'. Loudly.
shout = bang . map toUpper
bang text = text ++ \"!\"
",
    );
    project.write(
        "src/Text/Shout.hs",
        "module Text.Shout (module Loud) where\nimport Text.Shout.Internal as Loud",
    );
    assert_fields(
        project.search(&["hey", "HEY!"]).result("shout"),
        &json!({
            "qualified_name": "Text.Shout.shout",
            "summary": "Raises the voice.",
            "call": "shout \"hey\"",
            "imports": ["import Text.Shout (shout)"],
        }),
    );
    assert!(
        project
            .search(&["hey", "hey!", "--no-run"])
            .exact_names()
            .is_empty()
    );
    assert_eq!(
        project.search(&["hey", "hey!", "--private"]).exact_names(),
        ["bang"]
    );
}

#[test]
fn the_library_is_searched_under_the_names_that_users_import() {
    let project = Project::empty();
    let search = |example| {
        project
            .run(&["-e", example, "--language", "haskell", "--json"])
            .report()
    };
    assert_fields(
        search("[3, 1, 2, 1] -> [1, 1, 2, 3]").result("sort"),
        &json!({"call": "sort [3, 1, 2, 1]", "imports": ["import Data.List (sort)"]}),
    );
    assert_fields(
        search(r#"" a b " -> "a b""#).result("strip"),
        &json!({
            "call": "Text.strip (Text.pack \" a b \")",
            "imports": ["import qualified Data.Text as Text"],
        }),
    );
}

#[test]
fn a_result_from_the_library_is_verified_on_ghc() {
    let search = [
        "-e",
        "[3, 1, 2, 1] -> [1, 1, 2, 3]",
        "--language",
        "haskell",
        "--verify",
        "--json",
    ];
    let report = Project::empty().run(&search).report();
    assert_eq!(report.result("sort")["verified"], true);
}

#[test]
fn arguments_are_solved_for_and_paths_are_explained() {
    let project = with(
        "scale :: Int -> Int -> Int
scale n k = n * 37 + k * 1009
grade :: Int -> String
grade n | n >= 90 = \"A\"
        | otherwise = \"B\"
",
    );
    let report = project.search_for(&["5 -> 12456290", "6 -> 12456327"], &["--no-run"]);
    assert_eq!(report.result("scale")["call"], "scale 5 12345");
    let explained = project.run(&["explain", "src/Code.hs::grade"]).succeeded();
    assert_mentions(&explained.stdout, &["n >= 90", "\"A\"", "\"B\""]);
}

#[test]
fn every_way_to_save_a_file_gives_the_same_function() {
    let files = [
        (
            "Tabs.hs",
            "f n = a + b\n\twhere\ta = n\n                b = 1",
        ),
        ("Crlf.hs", "\u{feff}f n = a + 1\r\n  where a = n\r\n"),
        ("Braces.hs", "module Braces where { g = 1\n; f n = n + g }"),
        (
            "Bird.lhs",
            "f n = prose\n\n> f n = n + g\n>   where g = 1\n",
        ),
        (
            "Tex.lhs",
            "f = 0\n\\begin{code}\nf n = n + 1\n\\end{code}\nf = 2",
        ),
        (
            "Script.hs",
            "#!/usr/bin/env runghc\nimport safe Data.List\nf n = n + 1",
        ),
        (
            "Macros.hs",
            "{-# LANGUAGE CPP #-}\n#define ONE 1\n#if __GLASGOW_HASKELL__ < 800\nf n = 0\n#else\nf n = n + ONE\n#endif",
        ),
    ];
    let project = Project::empty();
    for (name, source) in files {
        project.write(&format!("src/{name}"), source);
    }
    for (name, _) in files {
        let function = format!("src/{name}::f");
        assert_eq!(project.call(&function, &["2"])["value"], 3, "{name}");
        assert_eq!(
            on_ghc(&project, &function, &["2"])["value"],
            3,
            "{name} on GHC"
        );
    }
}

#[test]
fn a_half_edited_file_keeps_its_other_functions() {
    let project = with(
        "module Code (good, lost) where
import Missing (Thing, absent)

broken 0 = 0
broken n = (n +

mistyped :: Int -> Int
mistyped n = n ++ \"s\"

unknown :: Thing -> Int
unknown = absent

caller :: Int -> Int
caller n = if n > 0 then 1 else broken n

good :: Int -> Int
good n = n * 2 {- never closed

hidden :: Int -> Int
hidden n = n * 3
",
    );
    for call in [Project::call, on_ghc] {
        assert_eq!(call(&project, "src/Code.hs::hidden", &["2"])["value"], 6);
        for name in ["broken", "mistyped", "caller"] {
            let ended = call(&project, &format!("src/Code.hs::{name}"), &["0"]);
            assert_eq!(ended["outcome"], "unsupported", "{name}");
        }
    }
}

#[test]
fn ghc_runs_what_the_evaluator_cannot() {
    let project = with(
        "{-# LANGUAGE GADTs #-}
import qualified Data.ByteString.Char8 as Bytes
import Data.Time (Day, addDays)
import System.FilePath (takeExtension)
import System.IO.Unsafe (unsafePerformIO)

data Some where Some :: Show a => a -> Some
shown :: Int -> String
shown n = case Some n of Some inner -> show inner

later :: Day -> Day
later = addDays 1

width :: Bytes.ByteString -> Int
width = Bytes.length

ending n path = take n (takeExtension path)

peek :: String -> String
peek = unsafePerformIO . readFile
",
    );
    project.write("secret.txt", "secret");
    let secret = json!(project.path("secret.txt")).to_string();
    let calls: [(_, &[_], _); 5] = [
        ("shown", &["4"], json!("4")),
        ("later", &["'2024-02-28'"], json!("2024-02-29")),
        ("width", &["'é'"], json!(2)),
        ("ending", &["2", "'a.hs'"], json!(".h")),
        ("peek", &[&secret], Json::Null),
    ];
    for (name, values, expected) in calls {
        let function = format!("src/Code.hs::{name}");
        assert_eq!(
            project.call(&function, values)["outcome"],
            "unsupported",
            "{name}"
        );
        assert_eq!(
            on_ghc(&project, &function, values)["value"],
            expected,
            "{name}"
        );
    }
}

#[test]
fn a_search_runs_functions_of_types_that_are_not_modelled() {
    let project = with(
        "import Data.ByteString as Bytes
import Data.Time
later :: Day -> ByteString -> Day
later day = flip addDays day . toInteger . Bytes.length
",
    );
    let report = project.search_for(&[r#""2024-02-28", "é" -> "2024-03-01""#], &[]);
    let call = r#"later (read "2024-02-28") (Exts.fromList [195, 169])"#;
    assert_fields(
        report.result("later"),
        &json!({"call": call, "evidence": "executed"}),
    );
}

#[test]
fn a_splice_that_never_ends_is_left_out() {
    let project = with(
        "{-# LANGUAGE TemplateHaskell #-}
stuck :: Int
stuck = $(let spin n = if n < (0 :: Integer) then [| 1 |] else spin (n + 1) in spin 0)

fine :: Int -> Int
fine = (+ 1)
",
    );
    assert_eq!(on_ghc(&project, "src/Code.hs::fine", &["1"])["value"], 2);
}
