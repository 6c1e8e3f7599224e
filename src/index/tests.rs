//! The index as a whole: what it redoes, and what it must never answer from.

use std::fs;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rusqlite::Connection;

use super::database::Lock;
use super::testing::{Project, snapshot_of};
use super::*;

const CALLER: &str = "package shop; import shop.tax.Rate; public class Price { public static int of() { return Rate.of(); } }";
const CALLEE: &str =
    "package shop.tax; public class Rate { public static int of() { return Base.RATE; } }";
const LONER: &str = "package shop; public class Sign { public static int of(int x) { if (x < 0) return -1; return 1; } }";
const BASE: &str = "shop/tax/Base.java";

fn base(rate: u8) -> String {
    format!("package shop.tax; class Base {{ static int RATE = {rate}; }}")
}

fn shop() -> Project {
    Project::of(&[
        ("shop/Price.java", CALLER),
        ("shop/Sign.java", LONER),
        ("shop/tax/Rate.java", CALLEE),
        (BASE, &base(7)),
    ])
}

/// Counts the files encoded, and gives up after a number of them.
#[derive(Default)]
struct Counter {
    activity: Mutex<&'static str>,
    encoded: AtomicUsize,
    patience: Option<usize>,
}

impl Watcher for Counter {
    fn begin(&self, activity: &'static str, _files: usize) {
        *self.activity.lock().unwrap() = activity;
    }

    fn advance(&self) {
        let is_encoding = *self.activity.lock().unwrap() == "Encoding";
        self.encoded
            .fetch_add(is_encoding.into(), Ordering::Relaxed);
    }

    fn deadline(&self) -> Option<Instant> {
        (self.encoded.load(Ordering::Relaxed) >= self.patience?).then(Instant::now)
    }
}

fn files_encoded(project: &Project, name: &str) -> usize {
    let counter = Counter::default();
    project.snapshot(name, &counter);
    counter.encoded.into_inner()
}

/// Of the first snippet.
fn stored_paths(snapshot: &Snapshot) -> Paths {
    let (root, entry) = (&snapshot.roots[0], &snapshot.roots[0].entries[0]);
    root.paths(entry, entry.snippet.forms[0].key).unwrap()
}

fn price(snapshot: &Snapshot) -> String {
    match &stored_paths(snapshot).cases[0].paths[0].end {
        End::Returned(Formula::Known(price)) => price.clone(),
        _ => "unknown".to_owned(),
    }
}

fn alter(project: &Project, statement: &str) {
    let connection = Connection::open(project.path(".index.db")).unwrap();
    connection.execute_batch(statement).unwrap();
}

#[test]
fn a_changed_callee_redoes_its_callers_and_nothing_else() {
    let project = shop();
    assert_eq!(
        [files_encoded(&project, ""), files_encoded(&project, "")],
        [4, 0]
    );
    project.write(BASE, &base(7));
    assert_eq!(files_encoded(&project, ""), 0);
    project.write(BASE, &base(8));
    assert_eq!(files_encoded(&project, ""), 3);
    assert_eq!(price(&project.snapshot("", &())), "8");
}

#[test]
fn a_callee_that_goes_or_comes_is_noticed() {
    let project = shop();
    assert_eq!(price(&project.snapshot("", &())), "7");
    fs::remove_file(project.path(BASE)).unwrap();
    assert_eq!(price(&project.snapshot("", &())), "unknown");
    project.write(BASE, &base(9));
    assert_eq!(price(&project.snapshot("", &())), "9");
}

#[test]
fn a_lone_file_is_linked_with_only_the_folders_that_it_names() {
    let project = shop();
    project.write("elsewhere/Other.java", "class Other {}");
    let snapshot = project.snapshot("shop/Price.java", &());
    assert_eq!(price(&snapshot), "7");
    let root = &snapshot.roots[0];
    assert_eq!((root.files().len(), root.changeable().len()), (1, 4));
    project.write(BASE, &base(8));
    assert_eq!(price(&project.snapshot("shop/Price.java", &())), "8");
}

#[test]
fn a_part_shares_the_work_done_for_the_whole() {
    let project = shop();
    project.snapshot("", &());
    for part in ["shop", "shop/tax", "shop/Price.java"] {
        assert_eq!(files_encoded(&project, part), 0);
    }
}

#[test]
fn a_snapshot_outlives_later_writes() {
    let project = shop();
    let early = project.snapshot("", &());
    project.write(BASE, &base(8));
    let late = project.snapshot("", &());
    assert_eq!([price(&early), price(&late)], ["7", "8"]);
}

#[test]
fn a_query_with_nothing_to_write_does_not_wait_for_a_writer() {
    let project = shop();
    project.snapshot("", &());
    let _writer = Lock::wait(&project.path(".index.db"), &()).unwrap();
    let impatient = Counter {
        patience: Some(0),
        ..Counter::default()
    };
    assert_eq!(price(&project.snapshot("", &impatient)), "7");
    project.write(BASE, &base(8));
    assert!(project.snapshot("", &impatient).cut_short);
}

#[test]
fn interrupted_work_is_resumed() {
    let project = shop();
    let counter = Counter {
        patience: Some(1),
        ..Counter::default()
    };
    let one_thread = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    let snapshot = one_thread.install(|| project.snapshot("", &counter));
    assert!(snapshot.cut_short && snapshot.roots.is_empty());
    assert_eq!(files_encoded(&project, ""), 3);
}

#[test]
fn another_build_keeps_only_what_was_added() {
    let project = shop();
    project.index().add(&[project.path("shop")], &()).unwrap();
    project.snapshot("", &());
    alter(&project, "UPDATE build SET hash = 'another'");
    assert_eq!(files_encoded(&project, ""), 4);
    assert_eq!(project.index().added().unwrap(), [project.path("shop")]);
}

#[test]
fn garbled_contents_are_damage() {
    let project = shop();
    project.snapshot("", &());
    alter(&project, "UPDATE units SET code = zeroblob(40)");
    let snapshot = project.snapshot("", &());
    snapshot.roots[0]
        .link()
        .snippets(snapshot.roots[0].entries[0].file);
    assert!(matches!(snapshot.check(), Err(Error::Damaged { .. })));
}

#[test]
fn the_data_of_another_file_is_damage() {
    let project = shop();
    project.snapshot("", &());
    alter(
        &project,
        "UPDATE analyses SET snippets = (SELECT max(snippets) FROM analyses)",
    );
    let scope = Scope {
        paths: vec![project.path("")],
        ..Scope::default()
    };
    let snapshot = project.index().snapshot(&scope, Depth::Paths, &());
    assert!(matches!(snapshot, Err(Error::Damaged { .. })));
}

#[test]
fn a_source_that_is_gone_is_reported_and_can_be_removed() {
    let project = shop();
    let added = [project.path("shop/tax")];
    project.index().add(&added, &()).unwrap();
    fs::remove_dir_all(&added[0]).unwrap();
    let scope = Scope {
        added: true,
        ..Scope::default()
    };
    let snapshot = project.index().snapshot(&scope, Depth::Paths, &()).unwrap();
    assert_eq!(snapshot.skipped[0].path, added[0]);
    project.index().remove(&added, &()).unwrap();
    assert!(matches!(
        project.index().remove(&added, &()),
        Err(Error::NotAdded(_))
    ));
}

#[test]
fn a_large_file_is_skipped_with_its_reason() {
    let (_project, snapshot) =
        snapshot_of(&[("Large.java", &" ".repeat(3 << 20)), ("Sign.java", LONER)]);
    assert_eq!(snapshot.skipped[0].reason, "larger than 2 MB");
    assert_eq!(snapshot.roots[0].files().len(), 1);
}

#[test]
fn paths_are_complete_only_if_they_cover_every_argument() {
    let gap = |method: &str| {
        stored_paths(&snapshot_of(&[("A.java", &format!("class A {{ static {method} }}"))]).1).gap
    };
    assert_eq!(
        gap("int f(String s, char c) { return s.isEmpty() ? c : s.length(); }"),
        None
    );
    assert!(gap("int f(int[] a) { return a.length; }").is_some());
    assert!(gap("int f(Object o) { return 1; }").is_some());
    assert!(gap("int f(int n) { int i = 0; while (i < n) i++; return i; }").is_some());
}
