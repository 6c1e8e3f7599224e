//! What keeps `clones` in a build: settings, the baseline, exit statuses and reports.

use std::fs;

use serde_json::{Value as Json, json};

use crate::clones::{TALLY, WRAP, groups, outline, project};
use crate::project::{Project, Run, assert_fields, assert_mentions};

/// As the first version wrote it. It must open for ever.
const FIRST_BASELINE: &str = r#"{
  "format": "satsy clones baseline",
  "version": 1,
  "groups": [
    [
      {"path":"src/a.py","name":"tally","digest":"cc0d58c9825fef98"},
      {"path":"src/b.py","name":"tally","digest":"cc0d58c9825fef98"}
    ]
  ],
  "functions": {
    "src/a.py": "cc0d58",
    "src/b.py": "cc0d58"
  }
}
"#;

fn pair() -> Project {
    project(&[("a.py", TALLY), ("b.py", TALLY)])
}

fn clones(project: &Project, flags: &[&str]) -> Run {
    project.run(&[&["clones", "src", "--no-run"], flags].concat())
}

fn read(project: &Project, path: &str) -> String {
    fs::read_to_string(project.path(path)).unwrap()
}

/// The places that the first baseline does not excuse.
fn new_in(files: &[(&str, &str)]) -> Vec<String> {
    let project = project(files);
    project.write("known.json", FIRST_BASELINE);
    let run = clones(
        &project,
        &["--baseline", "known.json", "--fail-on", "new", "--json"],
    );
    let json = run.json();
    let members = json["groups"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|group| group["members"].as_array().unwrap());
    let new = members.filter(|member| member["new"] == true);
    let new: Vec<_> = new
        .map(|member| member["path"].as_str().unwrap().to_owned())
        .collect();
    assert_eq!(run.code, Some((!new.is_empty()).into()));
    new
}

#[test]
fn the_baseline_is_written_as_it_always_was() {
    let project = pair();
    clones(&project, &["--baseline", "known.json", "--update-baseline"]).succeeded();
    assert_eq!(read(&project, "known.json"), FIRST_BASELINE);
}

#[test]
fn known_copies_may_move_and_change() {
    let moved = format!("{WRAP}\n\n{}", TALLY.replace(" = ", "="));
    let edited = TALLY.replace("    return", "    print(total)\n    return");
    for files in [
        [("a.py", TALLY), ("b.py", &moved)],
        [("a.py", &edited), ("b.py", TALLY)],
        [("a.py", TALLY), ("old/c.py", TALLY)],
    ] {
        assert!(new_in(&files).is_empty(), "{files:?}");
    }
}

#[test]
fn a_further_copy_is_new() {
    let (twice, with_wrap) = (TALLY.repeat(2), [TALLY, WRAP].concat());
    assert_eq!(
        new_in(&[("0.py", TALLY), ("a.py", TALLY), ("b.py", TALLY)]),
        ["src/0.py"]
    );
    assert_eq!(new_in(&[("a.py", TALLY), ("b.py", &twice)]), ["src/b.py"]);
    assert_eq!(
        new_in(&[("a.py", &with_wrap), ("b.py", &with_wrap)]),
        ["src/a.py", "src/b.py"]
    );
}

#[test]
fn code_that_has_not_changed_is_never_the_new_copy() {
    let project = project(&[("a.py", TALLY), ("b.py", TALLY), ("c.py", WRAP)]);
    let check = ["--baseline", "known.json", "--fail-on", "new"];
    clones(
        &project,
        &[
            "--baseline",
            "known.json",
            "--update-baseline",
            "--min-tokens",
            "500",
        ],
    )
    .succeeded();
    clones(&project, &check).succeeded();
    project.write("src/d.py", WRAP);
    let run = clones(&project, &check);
    assert_eq!(run.code, Some(1));
    assert_mentions(&run.stdout, &["c.py:1-8  wrap\n", "d.py:1-8  wrap  new\n"]);
}

#[test]
fn the_baseline_holds_from_any_folder() {
    let project = pair();
    project.write("known.json", FIRST_BASELINE);
    project.write(
        "satsy.toml",
        "[clones]\nbaseline = 'known.json'\nfail-on = 'new'\n",
    );
    project.write("src/b.py", TALLY.replace("2)", "3)"));
    let mut command = project.command(&["clones", "--no-run"]);
    Run::from(command.current_dir(project.path("src")).output().unwrap()).succeeded();
}

#[test]
fn a_file_that_is_no_usable_baseline_is_left_alone() {
    let project = pair();
    let newer = FIRST_BASELINE.replace("\"version\": 1", "\"version\": 2");
    for (text, words) in [
        ("{\"name\": \"shop\"}", "not a baseline"),
        ("<<<<<<< ours", "not a baseline"),
        (&newer, "newer satsy"),
    ] {
        project.write("known.json", text);
        clones(&project, &["--baseline", "known.json", "--update-baseline"])
            .failed_saying(&["known.json", words]);
        assert_eq!(read(&project, "known.json"), text);
    }
}

#[test]
fn slips_are_refused_with_a_remedy() {
    let project = pair();
    let slips: [(&[&str], &str); 8] = [
        (&["--fail-on", "new"], "--baseline"),
        (&["--baseline", "none.json"], "--update-baseline"),
        (&["--threshold", "80"], "0.5 to 1"),
        (&["--type", "5"], "1, 2, 3 and 4"),
        (&["--exclude", "a[b"], "a[b"),
        (&["--html", "src/a.py"], "source code"),
        (&["--sarif", "-", "--json"], "only one"),
        (&["nowhere"], "does not exist"),
    ];
    for (flags, words) in slips {
        clones(&project, flags).failed_saying(&[words]);
    }
    project.write("satsy.toml", "[clones]\nmin_tokens = 5\n");
    clones(&project, &[]).failed_saying(&["satsy.toml", "line 2", "min_tokens", "min-tokens"]);
}

#[test]
fn a_search_that_was_cut_short_neither_passes_nor_writes_the_baseline() {
    let project = pair();
    assert_eq!(
        clones(&project, &["--budget", "0", "--fail-on", "any"]).code,
        Some(3)
    );
    let run = clones(
        &project,
        &[
            "--budget",
            "0",
            "--baseline",
            "known.json",
            "--update-baseline",
        ],
    );
    assert_eq!(
        (run.code, project.path("known.json").exists()),
        (Some(3), false)
    );
}

#[test]
fn the_limit_hides_nothing_from_a_build() {
    let project = project(&[
        ("a.py", TALLY),
        ("b.py", TALLY),
        ("c.py", WRAP),
        ("d.py", WRAP),
    ]);
    project.write("known.json", FIRST_BASELINE);
    let flags = [
        "--limit",
        "1",
        "--json",
        "--baseline",
        "known.json",
        "--sarif",
        "out/log.sarif",
    ];
    let json = clones(&project, &flags).succeeded().json();
    assert_eq!(json["groups"][0]["members"][0]["name"], "wrap");
    assert_fields(
        &json["stats"],
        &json!({"groups": 2, "not_shown": 1, "new": 1}),
    );
    assert_mentions(
        &read(&project, "out/log.sarif"),
        &["\"unchanged\"", "\"new\""],
    );
    assert_eq!(clones(&project, &["--fail-on", "any"]).code, Some(1));
}

#[test]
fn flags_override_the_settings_file() {
    let project = project(&[("a.py", TALLY), ("b.py", TALLY), ("vendor/c.py", TALLY)]);
    project.write(
        "satsy.toml",
        "[clones]\nexclude = ['src/vendor']\nmin-tokens = 500\nthreshold = 1\ntype = [1]\n",
    );
    assert!(groups(&project, &[]).is_empty());
    assert_eq!(
        outline(&project, &["--min-tokens", "20"]),
        ["1: a.py:1-8 b.py:1-8"]
    );
    for glob in ["a.py", "./src/a.py", "**/a.*"] {
        let found = outline(&project, &["--min-tokens", "20", "--exclude", glob]);
        assert_eq!(found, ["1: b.py:1-8 vendor/c.py:1-8"], "{glob}");
    }
}

#[test]
fn sarif_has_encoded_relative_places_and_lasting_fingerprints() {
    let project = project(&[("a b#.py", TALLY), ("[é].py", TALLY)]);
    let result =
        || clones(&project, &["--sarif", "-"]).succeeded().json()["runs"][0]["results"][0].clone();
    let uri = |location: &Json| location["physicalLocation"]["artifactLocation"]["uri"].clone();
    let before = result();
    assert_eq!(uri(&before["locations"][0]), "src/%5B%C3%A9%5D.py");
    assert_eq!(uri(&before["relatedLocations"][0]), "src/a%20b%23.py");
    project.write("src/[é].py", [WRAP, TALLY].concat());
    let after = result();
    assert_eq!(
        after["locations"][0]["physicalLocation"]["region"],
        json!({"startLine": 9, "endLine": 16})
    );
    assert_eq!(after["partialFingerprints"], before["partialFingerprints"]);
}

#[cfg(unix)]
#[test]
fn source_and_file_names_stay_text_in_the_page() {
    let marked = TALLY.replace("2)", "'</table><script>a &amp; b</script>')");
    let project = project(&[
        ("<img src=x>.py", &marked),
        ("b.py", &marked.replace("limit", "most")),
    ]);
    let page = clones(&project, &["--html", "-"]).succeeded().stdout;
    assert_mentions(
        &page,
        &[
            "&lt;img src=x&gt;.py",
            "&lt;script&gt;a &amp;amp; b",
            "<del>limit</del>",
            "<ins>most</ins>",
        ],
    );
    for markup in ["<img", "<script", "://"] {
        assert!(!page.contains(markup), "{markup}");
    }
}
