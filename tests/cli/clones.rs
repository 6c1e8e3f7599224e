//! What `clones` finds, and what it leaves out.

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields, assert_mentions};

pub const TALLY: &str = "\
def tally(orders, limit):
    total = 0
    seen = set()
    for order in orders:
        if order.price > limit and order.key not in seen:
            total += order.price * order.count
            seen.add(order.key)
    return round(total / len(orders), 2)
";

pub const WRAP: &str = "\
def wrap(text, width):
    lines = ['']
    while text:
        word, _, text = text.partition(' ')
        if len(lines[-1]) + len(word) >= width:
            lines.append('')
        lines[-1] += word
    return lines
";

const LONGEST: &str = "\
static int longest(int[] values, int floor) {
    int best = 0;
    long run = values.length > 0 ? 0 : -1;
    for (int i = 0; i < values.length; i++) {
        run = values[i] > floor ? run + 1 : 0;
        best = Math.max(best, (int) run);
    }
    return best;
}";

pub fn project(files: &[(&str, &str)]) -> Project {
    let project = Project::empty();
    for (name, text) in files {
        project.write(&format!("src/{name}"), text);
    }
    project
}

pub fn groups(project: &Project, flags: &[&str]) -> Vec<Json> {
    let run = project.run(&[&["clones", "src", "--no-run", "--json"], flags].concat());
    run.succeeded().json()["groups"].as_array().unwrap().clone()
}

/// Each group as in `2: a.py:1-8 b.py:1-8`.
pub fn outline(project: &Project, flags: &[&str]) -> Vec<String> {
    let place = |member: &Json| {
        let file = member["path"].as_str().unwrap().trim_start_matches("src/");
        format!(" {file}:{}-{}", member["start_line"], member["end_line"])
    };
    let line = |group: &Json| {
        let members = group["members"].as_array().unwrap().iter();
        format!(
            "{}:{}",
            group["type"],
            members.map(place).collect::<String>()
        )
    };
    groups(project, flags).iter().map(line).collect()
}

fn types(name: &str, original: &str, copy: &str) -> Vec<u64> {
    let project = project(&[
        (&format!("a/{name}"), original),
        (&format!("b/{name}"), copy),
    ]);
    let groups = groups(&project, &[]);
    groups
        .iter()
        .map(|group| group["type"].as_u64().unwrap())
        .collect()
}

#[test]
fn python_copies_get_their_types() {
    let edits = [
        (
            "    total = 0\n",
            "    \"\"\"Adds up.\"\"\"\n\n    total  =  0  # so far\n",
            1,
        ),
        ("order", "item", 2),
        ("2)", "4)", 2),
        (
            "    return",
            "    log.debug('%d seen', len(seen))\n    return",
            3,
        ),
        ("    seen = set()\n", "", 3),
        ("* order.count", "* (order.count + 1)", 3),
        ("            seen.add", "        seen.add", 3),
        (
            "    total = 0\n    seen = set()\n",
            "    seen = set()\n    total = 0\n",
            4,
        ),
        (
            "for order in orders:",
            "while orders:\n        order = orders.pop()",
            4,
        ),
    ];
    for (from, to, kind) in edits {
        assert_eq!(
            types("m.py", TALLY, &TALLY.replace(from, to)),
            [kind],
            "{to}"
        );
    }
    assert!(types("m.py", TALLY, WRAP).is_empty());
}

#[test]
fn java_copies_get_their_types() {
    let class = |member: &str| format!("class M {{\n{member}\n}}");
    let with_while = LONGEST
        .replace(
            "for (int i = 0; i < values.length; i++)",
            "int i = 0; while (i < values.length)",
        )
        .replace("(int) run);", "(int) run); i++;");
    let copies = [
        (LONGEST.replace('\n', " /* so */ "), 1),
        (LONGEST.replace("int", "short"), 2),
        (LONGEST.replace("return", "check(best); return"), 3),
        (with_while, 4),
    ];
    for (copy, kind) in copies {
        assert_eq!(
            types("M.java", &class(LONGEST), &class(&copy)),
            [kind],
            "{copy}"
        );
    }
}

#[test]
fn haskell_copies_get_their_types() {
    let runs = "\
runs :: Eq a => [a] -> [(a, Int)]
runs [] = []
runs (x : xs) = (x, length same + 1) : runs rest
  where
    (same, rest) = span (== x) xs
";
    for (from, to, kind) in [
        ("  where", "  -- so\n  where", 1),
        ("xs", "others", 2),
        ("runs rest", "runs (drop 1 rest)", 3),
    ] {
        assert_eq!(types("M.hs", runs, &runs.replace(from, to)), [kind], "{to}");
    }
}

#[test]
fn members_have_the_fields_of_all_code() {
    let project = project(&[
        ("shop/__init__.py", ""),
        ("shop/a.py", TALLY),
        ("shop/b.py", TALLY),
    ]);
    let groups = groups(&project, &[]);
    assert_fields(
        &groups[0],
        &json!({"type": 1, "evidence": "tokens", "lines_to_save": 8}),
    );
    let member = json!({"name": "tally", "qualified_name": "shop.b.tally", "language": "python",
        "path": "src/shop/b.py", "start_line": 1, "end_line": 8, "kind": "function"});
    assert_eq!(groups[0]["members"][1], member);
}

#[test]
fn a_block_is_found_inside_different_functions() {
    let (_, body) = TALLY.split_once('\n').unwrap();
    let (before, _) = WRAP.rsplit_once("    return").unwrap();
    let edited = body.replace("    for", "    print(limit)\n    for");
    for (copy, expected) in [
        (body, "1: a.py:2-8 b.py:8-14"),
        (&edited, "3: a.py:2-8 b.py:8-15"),
    ] {
        let project = project(&[("a.py", TALLY), ("b.py", &format!("{before}{copy}"))]);
        assert_eq!(outline(&project, &[]), [expected]);
    }
}

#[test]
fn a_group_within_another_shows_only_when_its_type_is_asked_for() {
    let renamed = TALLY.replace("order", "item");
    let edited = TALLY.replace("    return", "    print(total)\n    return");
    let project = project(&[
        ("a.py", TALLY),
        ("b.py", TALLY),
        ("c.py", &renamed),
        ("d.py", &edited),
    ]);
    assert_eq!(
        outline(&project, &[]),
        ["3: a.py:1-8 b.py:1-8 c.py:1-8 d.py:1-9"]
    );
    let has = |flags, group: &str| outline(&project, flags).contains(&group.to_owned());
    assert!(has(&["--type", "1"], "1: a.py:1-8 b.py:1-8"));
    assert!(has(&["--type", "1,2"], "2: a.py:1-8 b.py:1-8 c.py:1-8"));
    assert!(has(&["--threshold", "1"], "2: a.py:1-8 b.py:1-8 c.py:1-8"));
    assert!(outline(&project, &["--min-tokens", "100"]).is_empty());
}

#[test]
fn a_chain_of_small_edits_makes_no_group_of_its_ends() {
    let line = |step: usize| {
        format!(
            "    v = {}v{}\n",
            "-~".repeat(step % 3),
            [" + 1", "[0]", "(2)", " or {}", ".a", " < 3"][step % 6].repeat(2 + step / 6)
        )
    };
    let project = Project::empty();
    for start in 0..12 {
        let body: String = (start..start + 8).map(line).collect();
        project.write(&format!("src/m{start:02}.py"), format!("def f(v):\n{body}"));
    }
    let groups = outline(&project, &["--limit", "0", "--threshold", "0.8"]);
    assert!(
        groups
            .iter()
            .any(|group| group.contains("m00") && group.contains("m01"))
    );
    assert!(
        !groups
            .iter()
            .any(|group| group.contains("m00") && group.contains("m11")),
        "{groups:?}"
    );
}

#[test]
fn a_repeat_never_overlaps_its_copy() {
    let step = "    if a[0] > b:\n        a, b = f(a, b + 1), g(b)\n";
    let project = project(&[("a.py", &format!("def f(a, b):\n{}", step.repeat(9)))]);
    assert_eq!(
        outline(&project, &[]),
        ["1: a.py:2-5 a.py:6-9 a.py:10-13 a.py:14-17"]
    );
}

#[test]
fn a_thousand_copies_are_one_group() {
    let copy =
        |number: usize| TALLY.replace("2)", &format!("{number}{})", " + 1".repeat(number % 3)));
    let project = project(&[("a.py", &(0..1000).map(copy).collect::<String>())]);
    let groups = groups(&project, &[]);
    assert_eq!(groups.len(), 1);
    assert_eq!(groups[0]["members"].as_array().unwrap().len(), 1000);
}

#[test]
fn boilerplate_is_left_out_unless_asked_for() {
    let numbered = |line: &str| {
        (0..30)
            .map(|number| line.replace('#', &number.to_string()))
            .collect::<String>()
    };
    let accessor = "class A:\n    def name(self):\n        return self.parts.name\n";
    let files = [
        numbered("import module#\n"),
        numbered("LIMIT_# = #\n"),
        format!(
            "def table():\n    return {{{}}}\n",
            numbered("'key#': -#, ")
        ),
        format!("# Generated by a tool. DO NOT EDIT.\n{TALLY}"),
        accessor.to_owned(),
    ];
    for text in &files {
        let project = project(&[("a.py", text), ("b.py", text)]);
        let least = ["--min-tokens", if text == accessor { "10" } else { "40" }];
        assert!(groups(&project, &least).is_empty(), "{text}");
        let included = groups(&project, &[least[0], least[1], "--include-boilerplate"]);
        assert!(!included.is_empty(), "{text}");
    }
}

#[test]
fn tests_rank_below_other_code() {
    let project = project(&[
        ("test_a.py", TALLY),
        ("test_b.py", TALLY),
        ("test_c.py", TALLY),
        ("x.py", WRAP),
        ("y.py", WRAP),
    ]);
    assert_eq!(outline(&project, &[])[0], "1: x.py:1-8 y.py:1-8");
}

#[test]
fn a_comment_silences_one_place() {
    let silenced = [
        format!("# satsy: ignore\n@cache\n{TALLY}"),
        TALLY.replacen(":\n", ":  # satsy: ignore, it must stay apart\n", 1),
        TALLY.replace("    for", "    # satsy:ignore\n    for"),
    ];
    for text in silenced {
        let project = project(&[
            ("a.py", TALLY),
            ("b.py", TALLY),
            ("c.py", &format!("{WRAP}{text}{TALLY}")),
        ]);
        let last = WRAP.lines().count() + text.lines().count();
        assert_eq!(
            outline(&project, &[]),
            [format!(
                "1: a.py:1-8 b.py:1-8 c.py:{}-{}",
                last + 1,
                last + 8
            )]
        );
    }
    let java = format!("class M {{\n// satsy: ignore\n/** Counts. */\n@Deprecated\n{LONGEST}\n}}");
    assert!(types("M.java", &format!("class M {{\n{LONGEST}\n}}"), &java).is_empty());
}

#[test]
fn damage_and_odd_encodings_spoil_nothing_else() {
    let project = project(&[
        ("a.py", &format!("{TALLY}\ndef broken(:\n")),
        ("empty.py", ""),
    ]);
    let windows = format!(
        "\u{feff}{}",
        TALLY.trim_end().replace('\n', "\r\n").replace("    ", "\t")
    );
    project.write(
        "src/b.py",
        windows
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    assert_eq!(outline(&project, &[]), ["1: a.py:1-8 b.py:1-8"]);
}

#[test]
fn people_get_the_places_and_what_was_left_out() {
    let project = project(&[
        ("a.py", &[TALLY, WRAP].concat()),
        ("b.py", &[TALLY, WRAP].concat()),
    ]);
    let run = project
        .run(&["clones", "--no-run", "--limit", "1"])
        .succeeded();
    assert_eq!(
        run.stdout,
        "1  2 functions that are identical  type 1 · 8 lines to save\n   src/a.py:1-8  tally\n   src/b.py:1-8  tally\n"
    );
    assert_mentions(&run.stderr, &["2 clone groups in 2 files", "1 not shown"]);
}

#[test]
fn code_that_behaves_alike_is_grouped_across_languages_unless_nothing_may_run() {
    let java = "class A {\nstatic int vowels(String text) {\nint found = 0;\n\
        for (char letter : text.toCharArray()) if (\"aeiou\".indexOf(letter) >= 0) found++;\nreturn found;\n}\n}";
    let python = "def count(word: str) -> int:\n    return sum(1 for c in word if c in 'aeiou')\n";
    let silenced = format!("# satsy: ignore\n{python}");
    let project = project(&[
        ("A.java", java),
        ("b.py", python),
        ("c.py", &silenced),
        ("d.py", python),
    ]);
    assert!(groups(&project, &[]).is_empty());
    let json = project
        .run(&["clones", "--json", "--exclude", "d.py"])
        .succeeded()
        .json();
    assert_fields(
        &json["groups"][0],
        &json!({"type": 4, "evidence": "behaviour"}),
    );
    let members = json["groups"][0]["members"].as_array().unwrap().iter();
    assert_eq!(
        members.map(|one| &one["path"]).collect::<Vec<_>>(),
        ["src/A.java", "src/b.py"]
    );
}

#[test]
fn a_local_function_does_not_end_a_block() {
    let report = "\
def report(rows, out):
    out.write(header(rows) % 3)
    widths = [max(len(cell) for cell in column) for column in zip(*rows)]
    def padded(cell, width):
        return cell.ljust(width + 2)
    for row in rows:
        out.write(''.join(map(padded, row, widths)))
    while out.pending() and not out.closed:
        out.flush()
";
    let show = "\
def show(table):
    assert table, {'error': [1, 2, 3], 'why': (table, None)}
    with open(PATH + '.txt', mode='w', encoding='utf-8') as sink, lock:
        del cache[table.key], cache[table.other:]
    sizes = [max(len(item) for item in part) for part in zip(*table)]
    def fitted(item, size):
        return item.ljust(size + 1)
    for line in table:
        sink.write(''.join(map(fitted, line, sizes)))
    raise SystemExit(-1 if table[0][0] is None else ~2)
";
    let project = project(&[("a.py", report), ("b.py", show)]);
    assert_eq!(outline(&project, &[]), ["2: a.py:3-7 b.py:5-9"]);
}
