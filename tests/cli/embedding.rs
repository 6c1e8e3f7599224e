//! Embedding files, which users keep, and what `clones` does with one.
//!
//! `tests/embedding/format-1` was trained on `demo/train` and on six copies of `tests/embedding/code`.
//! If a change to trees, words or features fails a test here, saved files have changed their meaning.
//! Undo it, or raise the version of the format, refuse the older ones, and pin a new file.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value as Json, json};
use xxhash_rust::xxh3::xxh3_64;

use crate::project::{Project, Run, assert_mentions};

const SAVED: &[u8] = include_bytes!("../embedding/format-1");
const CODE: [(&str, &str); 3] = [
    ("Fares.hs", include_str!("../embedding/code/Fares.hs")),
    ("Fares.java", include_str!("../embedding/code/Fares.java")),
    ("fares.py", include_str!("../embedding/code/fares.py")),
];
/// Where the version stands in a file, and where the features begin.
const VERSION: usize = 16;
const FEATURES: usize = 453;

fn project() -> Project {
    let project = Project::empty();
    project.write("saved", SAVED);
    for (name, source) in CODE {
        project.write(&format!("src/{name}"), source);
    }
    project
}

fn similar(project: &Project, query: &str) -> Run {
    let flags = ["--in", "src", "--embedding", "saved", "--no-run", "--json"];
    project.run(&[&["similar", query][..], &flags].concat())
}

fn scores(project: &Project, query: &str) -> Json {
    let report = similar(project, query).succeeded().json();
    let results = report["results"].as_array().unwrap().iter();
    let score = |one: &Json| {
        (
            one["qualified_name"].as_str().unwrap().to_owned(),
            one["scores"]["embedding"].clone(),
        )
    };
    results.take(2).map(score).collect()
}

fn features(file: &[u8]) -> BTreeSet<&[u8]> {
    let features = file[FEATURES..file.len() - 8].chunks(9);
    features.map(|feature| &feature[..4]).collect()
}

/// The saved file with other bytes at one place, and a checksum that fits.
fn resealed(place: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = SAVED[..SAVED.len() - 8].to_vec();
    file[place..][..bytes.len()].copy_from_slice(bytes);
    file.extend(xxh3_64(&file).to_le_bytes());
    file
}

#[test]
fn a_saved_file_gives_the_scores_that_it_always_gave() {
    let project = project();
    assert_eq!(
        scores(&project, "src/fares.py"),
        json!({"src/Fares.java": 0.127, "src/Fares.hs": 0.055})
    );
    assert_eq!(
        scores(&project, "src/fares.py::fare"),
        json!({"Fares.fare": 0.74, "Main.fare": 0.364})
    );
}

#[test]
fn code_has_the_features_that_it_had_when_the_file_was_saved() {
    let project = Project::empty();
    for copy in 0..6 {
        for (name, source) in CODE {
            project.write(&format!("src/{copy}/{name}"), source);
        }
    }
    project.run(&["train", "src", "-o", "new"]).succeeded();
    let new = fs::read(project.path("new")).unwrap();
    assert_eq!(features(&new).len(), 781);
    assert!(features(&new).is_subset(&features(SAVED)));
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_reason() {
    let (project, mut flipped) = (project(), SAVED.to_vec());
    flipped[FEATURES] ^= 1;
    for (bytes, reason) in [
        (Vec::new(), "not an embedding"),
        (
            b"some notes of mine, and no more".to_vec(),
            "not an embedding",
        ),
        (flipped, "damaged"),
        (SAVED[..VERSION].to_vec(), "damaged"),
        (SAVED[..SAVED.len() - 9].to_vec(), "damaged"),
        (resealed(VERSION + 4, &[100]), "damaged"),
        (resealed(VERSION + 5, &f32::NAN.to_le_bytes()), "damaged"),
        (resealed(FEATURES + 4, &[200]), "damaged"),
        (resealed(VERSION, &[2]), "format 2"),
    ] {
        project.write("saved", bytes);
        similar(&project, "src/fares.py").failed_saying(&[
            "embedding saved",
            reason,
            "satsy train",
        ]);
    }
    let absent = project.run(&["clones", "--embedding", "absent"]);
    absent.failed_saying(&["cannot use the embedding absent"]);
}

#[test]
fn deep_nesting_and_long_chains_of_calls_are_embedded() {
    let project = project();
    let nested = format!("{}0{}", "a[".repeat(200), "]++".repeat(200));
    let chain = (0..500).map(|at| format!("int f{at}(int x) {{ return f{}(x); }}", at + 1));
    let members = format!(
        "void main(int[] a) {{ {nested}; f0(1); }} {}",
        String::from_iter(chain)
    );
    project.write_class("Deep", &members);
    project.write_class("Twin", &members);
    assert!(scores(&project, "src/Deep.java")["src/Twin.java"].as_f64() > Some(0.9));
}

#[test]
fn clones_shows_the_embedding_but_claims_nothing_by_it_alone() {
    let project = Project::empty();
    project.write("saved", SAVED);
    let direct = "int f(int a, int b) { return (a + b) * 7919 % 4099; }";
    let stepwise = "int f(int a, int b) { int c; c = b; c += a; c *= 7919; c %= 4099; return c; }";
    project.write_class("Direct", direct);
    project.write_class("Stepwise", stepwise);
    project.write_class("Renamed", &stepwise.replace("c ", "d ").replace("c;", "d;"));
    assert!(scores(&project, "src/Direct.java::f")["Stepwise.f"].as_f64() > Some(0.7));

    let command = [
        "clones",
        "src",
        "--no-run",
        "--min-tokens",
        "10",
        "--embedding",
        "saved",
    ];
    let report = project.run(&[&command[..], &["--json"]].concat()).json();
    let [group] = &report["groups"].as_array().unwrap()[..] else {
        panic!("not one group: {report:#}");
    };
    let members = group["members"].as_array().unwrap().iter();
    let names = Vec::from_iter(members.map(|one| &one["qualified_name"]));
    assert_eq!(names, ["Renamed.f", "Stepwise.f"]);
    assert_eq!(group["evidence"], "tokens");
    let score = scores(&project, "src/Renamed.java::f")["Stepwise.f"].take();
    assert!(score.is_number() && score == group["scores"]["embedding"]);
    assert_mentions(&project.run(&command).stdout, &["embedding"]);
}
