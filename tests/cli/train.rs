//! `satsy train`, and the commands that take `--embedding`.

use std::fs;

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields, assert_mentions};

const OPERATORS: [&str; 4] = ["-", "*", "/", "%"];
const ORDERS: [[usize; 3]; 3] = [[0, 1, 2], [2, 0, 1], [1, 2, 0]];
const NAMES: [&str; 7] = ["a", "k", "n", "rows", "width", "x", "y"];
const EMBEDDING: [&str; 2] = ["--embedding", "satsy.embedding"];

/// A formula of three inputs, in Python and in Java. Their tokens hardly tell which one it is.
fn solutions(problem: usize, variant: usize) -> [(String, String); 2] {
    let names = |shift| [0, 1, 2].map(|at| NAMES[(problem + shift + at * 2) % NAMES.len()]);
    let (first, second) = (OPERATORS[problem % 4], OPERATORS[problem / 4 % 4]);
    let order = ORDERS[problem / 16];
    let (inputs, [a, b, c]) = (names(variant), order.map(|at| names(variant)[at]));
    let inputs = inputs.join(", ");
    let python =
        format!("{inputs} = map(int, input().split())\nprint(({a} {first} {b}) {second} {c})\n");
    let reads = names(variant + 3).map(|name| format!("int {name} = in.nextInt();"));
    let (reads, [a, b, c]) = (reads.join(" "), order.map(|at| names(variant + 3)[at]));
    let java = format!(
        "class Main {{ public static void main(String[] args) {{ Scanner in = new Scanner(System.in);
         {reads} int part = {a} {first} {b}; part {second}= {c}; System.out.println(part); }} }}"
    );
    [
        (format!("{variant}.py"), python),
        (format!("{variant}.java"), java),
    ]
}

/// Rare words that an author puts into solutions of several problems. Only training can tell that
/// they mislead.
fn signature(author: usize) -> String {
    let letter = |number: usize| char::from(b'a' + number as u8);
    String::from_iter((0..20).map(|word| format!(" q{}{}x", letter(author), letter(word))))
}

fn write(project: &Project, folder: &str, problem: usize, variant: usize) {
    for (language, (name, source)) in solutions(problem, variant).into_iter().enumerate() {
        let signature = signature((problem + variant * 5 + language * 11) % 23);
        let comment = ["#", "//"][language];
        project.write(
            &format!("{folder}/{name}"),
            format!("{comment}{signature}\n{source}"),
        );
    }
}

/// Has 32 problems in `known`, two folders deep, and 16 others in `src`.
fn project() -> Project {
    let project = Project::empty();
    for problem in 0..48 {
        let folder = match problem % 3 {
            0 => format!("src/{problem}"),
            round => format!("known/round{round}/{problem}"),
        };
        (0..2).for_each(|variant| write(&project, &folder, problem, variant));
    }
    project
}

fn json(project: &Project, arguments: &[&str], flags: &[&str]) -> Json {
    let arguments = [arguments, flags, &["--no-run", "--json"]].concat();
    project.run(&arguments).succeeded().json()
}

fn train(project: &Project, flags: &[&str]) -> Json {
    json(project, &["train", "known"], flags)
}

fn number(json: &Json) -> f64 {
    json.as_f64().expect("a number")
}

#[test]
fn an_embedding_improves_the_search_among_problems_that_it_never_saw() {
    let project = project();
    let report = train(&project, &[]);
    let expected = json!({"output": "satsy.embedding", "problems": 25, "files": 100, "seed": 0});
    assert_fields(&report, &expected);
    let (validation, epochs) = (&report["validation"], report["epochs"].as_array().unwrap());
    let held_out = validation["problems"].as_array().unwrap();
    assert_eq!((held_out.len(), &validation["queries"]), (7, &json!(56)));
    assert!(
        project
            .path("known")
            .join(held_out[0].as_str().unwrap())
            .is_dir()
    );
    assert!(number(&epochs[11]["loss"]) < number(&epochs[0]["loss"]));
    let mrrs = epochs.iter().map(|epoch| number(&epoch["mrr"]));
    let best = mrrs.fold(number(&validation["mrr_before"]), f64::max);
    assert_eq!(number(&validation["mrr_after"]), best);
    assert!(best > number(&validation["mrr_before"]));

    let graded = |flags| json(&project, &["evaluate", "search", "src"], flags)["across"].take();
    let (without, with) = (graded(&[]), graded(&EMBEDDING));
    assert!(
        number(&with["mrr"]) > number(&without["mrr"]) + 0.2,
        "{with} {without}"
    );
    assert!(with["measures"]["embedding"].is_object());
    assert!(without["measures"]["embedding"].is_null());
}

#[test]
fn folders_that_mean_nothing_give_an_embedding_that_hardly_counts() {
    let project = Project::empty();
    for file in 0..48 {
        let (name, source) = &solutions(file * 29 % 48, file)[file % 2];
        project.write(&format!("known/{}/{name}", file / 2), source);
    }
    let run = project.run(&["train", "known", "--json"]).succeeded();
    assert_eq!(run.json()["weight"], 0.01);
    assert_mentions(&run.stderr, &["no clear gain", "more problems"]);
}

#[test]
fn the_file_depends_on_the_seed_and_not_on_the_threads() {
    let project = project();
    let trained = |flags: &[&str]| {
        let held_out = train(&project, flags)["validation"]["problems"].take();
        (held_out, fs::read(project.path("satsy.embedding")).unwrap())
    };
    let (alone, reseeded) = (trained(&["--jobs", "1"]), trained(&["--seed", "1"]));
    assert!(alone == trained(&["--jobs", "3"]));
    assert!(alone.0 != reseeded.0 && alone.1 != reseeded.1);
}

#[test]
fn progress_goes_to_stderr_and_the_figures_to_stdout() {
    let project = project();
    let run = project
        .run(&["train", "known", "-o", "out/mine"])
        .succeeded();
    assert_mentions(&run.stderr, &["Epoch 12 of 12: loss"]);
    let words = [
        "100 files of 25 problems",
        "Held out 7",
        "Validation MRR",
        "Wrote out/mine",
    ];
    assert_mentions(&run.stdout, &words);
    let quiet = project.run(&["train", "known", "-o", "out/mine", "--quiet"]);
    assert_eq!((quiet.stdout, &*quiet.stderr), (run.stdout, ""));
}

#[test]
fn similar_scores_by_the_embedding_that_it_is_given_whatever_was_stored() {
    let (project, query) = (
        project(),
        ["similar", "src/9/0.py", "--in", "src", "--language", "java"],
    );
    let results = |flags: &[&str]| json(&project, &query, flags)["results"].take();
    let plain = results(&[]);
    assert_eq!(plain[0]["scores"].get("embedding"), None);
    train(&project, &[]);
    let first = results(&EMBEDDING);
    assert!(first[0]["path"].as_str().unwrap().starts_with("src/9/"));
    assert!(
        ["tokens", "tree", "embedding"]
            .iter()
            .all(|name| number(&first[0]["scores"][name]) > 0.0)
    );
    assert_eq!((results(&EMBEDDING), results(&[])), (first.clone(), plain));

    train(&project, &["--seed", "1"]);
    let fresh = |db| results(&[&EMBEDDING[..], &["--db", db]].concat());
    assert!(results(&EMBEDDING) != first && results(&EMBEDDING) == fresh("second.db"));
    write(&project, "src/9", 10, 1);
    assert_eq!(results(&EMBEDDING), fresh("third.db"));
    let text = project.run(&[&query[..], &EMBEDDING, &["--no-run"]].concat());
    assert_mentions(&text.stdout, &["tokens", "structure", "embedding"]);
}

#[test]
fn too_little_data_is_an_error() {
    let project = Project::empty();
    (0..2).for_each(|problem| write(&project, &format!("src/{problem}"), problem, 0));
    write(&project, "src", 2, 0);
    project.write("src/lonely/one.py", "print(1)\n");
    let words = ["too little to train on", "at least 3 folders", "it has 2"];
    project.run(&["train", "src"]).failed_saying(&words);
    project
        .run(&["train", "absent"])
        .failed_saying(&["absent is no folder"]);
    assert!(!project.path("satsy.embedding").exists());

    write(&project, "src/2", 2, 0);
    project.run(&["train", "src"]).succeeded();
    project
        .run(&["train", "src", "--language", "java"])
        .failed_saying(&["it has 0"]);
    project
        .run(&["train", "src", "--also", "."])
        .failed_saying(&["--also"]);
}

#[test]
fn no_file_is_lost_to_training() {
    let project = project();
    project.write("notes.txt", "mine");
    let run = project.run(&["train", "known", "--output", "notes.txt"]);
    run.failed_saying(&["notes.txt exists and is not an embedding"]);
    assert_eq!(fs::read(project.path("notes.txt")).unwrap(), b"mine");

    let late = project.run(&["train", "known", "--budget", "0", "--json"]);
    assert_eq!(
        (late.code, &late.json()["stats"]["cut_short"]),
        (Some(3), &json!(true))
    );
    assert!(!project.path("satsy.embedding").exists());
}
