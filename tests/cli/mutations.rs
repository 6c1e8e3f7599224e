//! Seeded damage to source files and examples, which must never make satsy panic or hang.
//!
//! `SATSY_MUTATIONS` is the seed, for trying damage other than the usual.

use std::{env, fs};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::project::{Project, Run};

const MUTANTS_OF_EACH_FILE: usize = 12;
const MUTANTS_OF_EACH_EXAMPLE: usize = 12;

/// Pieces that mean something to one of the grammars.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "(", ")", "[", "]", "{", "}", "\"", "'", "\"\"\"", "`", "\\", "\\u", "\\x", "\\N{", "#", "--", "{-", "-}", "/*",
    "*/", "\n", "\n\n", "\t", "    ", "\0", "\x0c", "\u{1f600}", "\u{2028}", ",", ":", "::", ";", ".", "..", "=",
    "->", "<-", "=>", "|", "*", "**", "-", "@", "_", "$", "%", "0", "-1", "0x", "1e999", "99999999999999999999",
    " if ", " else ", " for ", " in ", " where ", " let ", " case ", " class ", " import ", " lambda ", " yield ",
    " return ", " null ", " None ", " Just ", " throws ", "f\"{", "b'", "\n#if ", "\n#else\n", "\ninfixl 9 ",
];

const EXAMPLES: &[&str] = &[
    r#""susie@mail.com", '@' -> "susie""#,
    "[3, 1.5e3, -2], (1, None) -> {1: [True], 2: []}",
    r#"b"\xff\x00", {1, 2} -> throws ValueError("no")"#,
    r#"Just (-3), Left "x", 5L -> Point {x = 0x1F, y = '\n'}"#,
    r#"fromList [(1, "\u00e9")] -> frozenset({()})"#,
];

fn random() -> StdRng {
    let seed = env::var("SATSY_MUTATIONS").map_or(0, |seed| seed.parse().unwrap());
    StdRng::seed_from_u64(seed)
}

fn mutant(original: &[u8], random: &mut StdRng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.random_range(1..=2 + original.len() / 300) {
        let start = random.random_range(0..=bytes.len());
        let end = bytes.len().min(start + random.random_range(0..12));
        let piece = PIECES.choose(random).unwrap().as_bytes();
        let (range, replacement) = match random.random_range(0..40) {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..start, piece.repeat(random.random_range(2..400))),
            2 => (start..end, vec![random.random()]),
            3..10 => (start..end, Vec::new()),
            10..16 => (start..start, bytes[start..end].to_vec()),
            16..28 => word_for_another(&bytes, start, random),
            _ => (start..start, piece.to_vec()),
        };
        bytes.splice(range, replacement);
    }
    bytes
}

/// This damage often still parses, and so reaches the linker, the lowering and the evaluator.
fn word_for_another(
    bytes: &[u8],
    at: usize,
    random: &mut StdRng,
) -> (std::ops::Range<usize>, Vec<u8>) {
    let word_at = |at: usize| {
        let is_letter = |byte: &&u8| byte.is_ascii_alphanumeric();
        let start = at - bytes[..at].iter().rev().take_while(is_letter).count();
        start..at + bytes[at..].iter().take_while(is_letter).count()
    };
    let other = word_at(random.random_range(0..=bytes.len()));
    (word_at(at), bytes[other].to_vec())
}

/// [`Run`] has refused a panic that was not caught. A hang is killed, and has no exit code.
#[track_caller]
fn assert_survived(run: &Run, codes: &[i32]) {
    assert!(
        run.code.is_some_and(|code| codes.contains(&code)),
        "{run:#?}"
    );
    assert!(
        !(run.stdout.clone() + &run.stderr).contains("bug in satsy"),
        "{run:#?}"
    );
}

fn damage_the_corpus(language: &str) {
    let (project, mut random) = (Project::empty(), random());
    let files = ignore::WalkBuilder::new(format!("corpus/{language}"))
        .sort_by_file_name(Ord::cmp)
        .build();
    for file in files
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
    {
        let (name, original) = (
            file.file_name().unwrap().display(),
            fs::read(&file).unwrap(),
        );
        for number in 0..MUTANTS_OF_EACH_FILE {
            project.write(
                &format!("src/m{number}/{name}"),
                mutant(&original, &mut random),
            );
        }
    }
    let indexed = project.run(&["index", "src", "--json"]);
    assert_survived(&indexed, &[0]);
    assert!(
        indexed.json()["encoded"].as_u64() > Some(100),
        "{indexed:#?}"
    );
    for example in [r#""a@b c" -> "q""#, "[3, 1, 2], 2 -> [9]", "12 -> 77"] {
        assert_survived(
            &project.run(&["-e", example, "--in", "src", "--no-run"]),
            &[0, 1],
        );
    }
}

#[test]
fn damaged_java() {
    damage_the_corpus("java");
}

#[test]
fn damaged_python() {
    damage_the_corpus("python");
}

#[test]
fn damaged_haskell() {
    damage_the_corpus("haskell");
}

#[test]
fn damaged_examples() {
    let (project, mut random) = (Project::empty(), random());
    project.write_class(
        "Code",
        "public static Object first(Object a, Object b) { return a; }",
    );
    project.write(
        "src/code.py",
        "def pair(a, b=1, *rest):\n    return (a, b)\n",
    );
    project.write("src/Code.hs", "module Code where\npair a b = (a, b)\n");
    let mut read = 0;
    for example in EXAMPLES
        .iter()
        .flat_map(|example| [example; MUTANTS_OF_EACH_EXAMPLE])
    {
        let damaged = mutant(example.as_bytes(), &mut random);
        let damaged = String::from_utf8_lossy(&damaged).replace('\0', "");
        let run = project.run(&[&format!("--example={damaged}"), "--in", "src", "--no-run"]);
        assert_survived(&run, &[0, 1, 2]);
        read += usize::from(run.code != Some(2));
    }
    assert!(read > 0, "no damaged example got as far as a search");
}

#[test]
fn damaged_example_files() {
    let (project, mut random) = (
        Project::with("public static int one(String s) { return 1; }"),
        random(),
    );
    for (name, original) in [
        ("cases.csv", "Totals\n\nname;price\n\"a;b\";1,5\nc;2\n"),
        (
            "cases.jsonl",
            "{\"in\": [\"a\"], \"out\": 1}\n[[\"b\"], {\"x\": [2.5]}]\n",
        ),
    ] {
        for _ in 0..3 * MUTANTS_OF_EACH_EXAMPLE {
            project.write(name, mutant(original.as_bytes(), &mut random));
            assert_survived(
                &project.run(&["--examples", name, "--in", "src", "--no-run"]),
                &[0, 1, 2],
            );
        }
    }
}
