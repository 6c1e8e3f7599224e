//! The figures of `evaluate clones`, on cases that are small enough to work out on paper.

use serde_json::{Value as Json, json};

use crate::clones::{TALLY, WRAP, project};
use crate::project::{Project, Run, assert_fields, assert_mentions};

/// The first is reported as it is, the second only within a longer pair, and the third not at all.
const KNOWN: &str = "a.py,1,8,b.py,1,8\nc.py,1,4,a.py,1,4\na.py,1,8,d.py,1,8\n";

/// Satsy reports four pairs of lines 1 to 8 here: ab, ac, bc and de.
fn five_files() -> Project {
    let tallies = ["a.py", "b.py", "c.py"].map(|name| (name, TALLY));
    project(&[&tallies[..], &[("d.py", WRAP), ("e.py", WRAP)]].concat())
}

fn run(project: &Project, reference: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    project.write("known.csv", reference);
    let command = ["evaluate", "clones", "--reference", "known.csv", "src"];
    project.run(&[&command, flags].concat())
}

fn graded(project: &Project, reference: impl AsRef<[u8]>) -> Json {
    let run = run(project, reference, &["--no-run", "--json"]);
    run.succeeded().json()
}

/// Precision, recall and F1.
#[track_caller]
fn assert_figures(json: &Json, expected: [f64; 3]) {
    for (name, expected) in ["precision", "recall", "f1"].into_iter().zip(expected) {
        let is_close = |actual: f64| (actual - expected).abs() < 1e-9;
        assert!(json[name].as_f64().is_some_and(is_close), "{name}: {json}");
    }
}

#[test]
fn good_wants_the_same_lines_and_ok_takes_a_part() {
    let json = graded(&five_files(), KNOWN);
    assert_fields(&json, &json!({"known": 3, "reported": 4, "trust": {}}));
    assert_figures(&json["good"], [1. / 4., 1. / 3., 2. / 7.]);
    assert_figures(&json["ok"], [2. / 4., 2. / 3., 4. / 7.]);
    assert_figures(&json, [1. / 4., 1. / 3., 2. / 7.]);
}

#[test]
fn the_text_says_what_precision_takes_for_granted() {
    let run = run(&five_files(), KNOWN, &["--no-run"]).succeeded();
    let words = Vec::from_iter(run.stdout.split_whitespace()).join(" ");
    assert_mentions(&words, &["good 25.0% 33.3% 28.6% 1 of 4 1 of 3"]);
    assert_mentions(&run.stderr, &["3 reported pairs that the reference lacks"]);
}

#[test]
fn an_overlap_of_seven_tenths_on_the_worse_side_is_enough() {
    let project = five_files();
    // Against lines 1 to 8: 7 of 10 in all, 7 of 11 in all, and 5 of the shorter 8.
    for (lines, found) in [("2,10", [1, 1]), ("2,11", [0, 1]), ("4,13", [0, 0])] {
        let json = graded(&project, format!("a.py,1,8,b.py,{lines}"));
        let actual = ["good", "ok"].map(|overlap| json[overlap]["found"].clone());
        assert_eq!(actual, found, "{lines}");
    }
}

#[test]
fn a_pair_counts_once_whichever_side_is_first() {
    let json = graded(&five_files(), "a.py,1,8,b.py,1,8\nb.py,1,8,a.py,1,8\n");
    assert_figures(&json, [1. / 4., 1., 2. / 5.]);
    assert_fields(&json, &json!({"known": 1, "trust": {}}));
}

#[test]
fn a_detector_that_reports_nothing_has_no_precision() {
    let flags = ["--no-run", "--json", "--min-tokens", "1000"];
    let json = run(&five_files(), KNOWN, &flags).succeeded().json();
    let nothing = json!({"precision": null, "recall": 0.0, "f1": 0.0});
    assert_fields(&json["good"], &nothing);
    assert_fields(&json["ok"], &nothing);
}

#[test]
fn a_detector_that_reports_everything_has_all_the_recall() {
    let project = project(&["a.py", "b.py", "c.py", "d.py", "e.py"].map(|name| (name, TALLY)));
    let json = graded(&project, KNOWN);
    assert_figures(&json["ok"], [3. / 10., 1., 6. / 13.]);
}

#[test]
fn the_threshold_is_that_of_clones() {
    let edited = TALLY.replace("    seen = set()", "    seen = set()\n    print(limit, 2)");
    let project = project(&[("a.py", TALLY), ("b.py", &edited)]);
    for (threshold, recall) in [("0.7", 1.0), ("1", 0.0)] {
        let flags = ["--no-run", "--json", "--threshold", threshold];
        let json = run(&project, "a.py,1,8,b.py,1,9", &flags).json();
        assert_eq!(json["recall"], recall, "{threshold}");
    }
}

#[test]
fn each_level_of_trust_has_its_own_figures() {
    let in_columns = "file1,start1,end1,file2,start2,end2,type,ann,bo,cy
        a.py,1,8,b.py,1,8,1,yes,yes,yes
        a.py,1,8,d.py,1,8,1,yes,no,yes
        a.py,1,8,c.py,1,8,1,no,,yes
        d.py,1,8,e.py,1,8,1,no,no,no";
    let in_rows = "a.py,1,8,b.py,1,8,1\na.py,1,8,b.py,1,8,1
        a.py,1,8,d.py,1,8,1\na.py,1,8,d.py,1,8,0\nd.py,1,8,a.py,1,8,1
        a.py,1,8,c.py,1,8,0\na.py,1,8,c.py,1,8,1\nd.py,1,8,e.py,1,8,0";
    let project = five_files();
    for reference in [in_columns, in_rows] {
        let json = graded(&project, reference);
        assert_figures(&json["trust"]["good"], [1. / 4., 1., 2. / 5.]);
        assert_figures(&json["trust"]["fair"], [1. / 4., 1. / 2., 1. / 3.]);
        assert_figures(&json["trust"]["small"], [2. / 4., 2. / 3., 4. / 7.]);
        let most = json!({"found": 1, "right": 1, "wrong": 2, "unjudged": 1});
        assert_fields(&json["good"], &most);
    }
}

#[test]
fn a_reference_reads_alike_however_it_was_saved() {
    let project = five_files();
    let with_header = format!("path,start,end,other path,other start,other end\n{KNOWN}");
    let wide = format!("\u{feff}{}", with_header.replace(',', "\t"));
    let absolute = format!("{}", project.path("src/a.py").display());
    let forms: [Vec<u8>; 11] = [
        format!("Known clones\n\n{with_header}").into(),
        format!("{}{KNOWN}", "a.py,1,8,b.py,1,8\n".repeat(9_999)).into(),
        format!("\u{feff}{}", with_header.replace('\n', "\r\n")).into(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        KNOWN.replace(',', ";").trim_end().into(),
        format!("# by Ann, 2020\n\n{}", KNOWN.replace(',', ", ")).into(),
        KNOWN.replace("a.py", &format!("\"{absolute}\"")).into(),
        KNOWN.replace("a.py", r"src\a.py").into(),
        KNOWN.replace("b.py", "./src/b.py").into(),
        "src,a.py,1,8,src,b.py,1,8\nsrc,c.py,1,4,src,a.py,1,4\nsrc,a.py,1,8,src,d.py,1,8".into(),
        ",file_a,file_b,start_a,start_b,end_a,end_b\n0,a.py,b.py,1,1,8,8\n\
         1,c.py,a.py,1,1,4,4\n2,a.py,d.py,1,1,8,8"
            .into(),
    ];
    let expected = graded(&project, KNOWN);
    for form in forms {
        let shown = String::from_utf8_lossy(&form);
        assert_eq!(graded(&project, &form), expected, "{shown}");
    }
}

#[test]
fn the_folders_of_big_clone_eval_may_lie_deeper() {
    let files = [("2/selected/10.py", TALLY), ("2/default/11.py", TALLY)];
    let json = graded(&project(&files), "selected,10.py,1,8,default,11.py,1,8");
    assert_figures(&json, [1., 1., 1.]);
}

#[test]
fn files_that_were_not_searched_are_named() {
    let reference = format!("{KNOWN}a.py,1,8,gone.py,1,8");
    let run = run(&five_files(), reference, &["--no-run", "--json"]).succeeded();
    assert_eq!(run.json()["recall"], 0.25);
    assert_mentions(&run.stderr, &["gone.py", "count as missed"]);
}

#[test]
fn a_bad_reference_is_an_error_that_says_where() {
    let project = five_files();
    project.write("src/one/x.py", TALLY);
    project.write("src/two/x.py", WRAP);
    let long = format!("{}a.py,1,8", KNOWN.repeat(4_000));
    let cases: [(&str, &[&str]); 9] = [
        (&long, &["line 12001", "column 4"]),
        ("", &["known.csv has no pairs"]),
        ("a.py,1,8,b.py,1", &["line 1", "column 6"]),
        ("a.py,1,8,b.py,1,8\na.py,1,x,b.py,1,8", &["line 2", "`x`"]),
        ("a.py,8,1,b.py,1,8", &["before its start"]),
        ("a.py,0,7,b.py,0,7", &["count lines from 1"]),
        ("y.py,1,8,z.py,1,8", &["none of the reference's files"]),
        ("x.py,1,8,a.py,1,8", &["one/x.py", "two/x.py"]),
        (
            "a.py,1,8,b.py,1,8,yes\na.py,1,8,c.py,1,8,yse",
            &["line 2", "`yse` is no verdict"],
        ),
    ];
    for (reference, words) in cases {
        run(&project, reference, &["--no-run"]).failed_saying(words);
    }
}
