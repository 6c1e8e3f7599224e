//! Clone groups by behaviour: what is grouped, and what confirmation keeps apart.

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_mentions};

const DIGIT_SUM: &str = "def digits(n):\n    return sum(int(c) for c in str(abs(n)))\n";

fn project(files: &[(&str, &str)]) -> Project {
    let project = Project::empty();
    for (name, text) in files {
        project.write(&format!("src/{name}"), text);
    }
    project
}

fn groups(project: &Project) -> Vec<Json> {
    let run = project.run(&["clones", "src", "--json", "--type", "4"]);
    let mut groups = run.succeeded().json()["groups"].as_array().unwrap().clone();
    groups.retain(|group| !group["inputs"].is_null());
    groups
}

/// The names of the members of each group.
fn names(project: &Project) -> Vec<String> {
    let names = |group: &Json| {
        let members = group["members"].as_array().unwrap().iter();
        Vec::from_iter(members.map(|member| member["name"].as_str().unwrap())).join(" ")
    };
    groups(project).iter().map(names).collect()
}

#[test]
fn three_languages_agree_whatever_the_order_of_their_parameters() {
    let java = "class A {\nstatic int within(int low, int[] all, int high) {\nint found = 0;\n\
        for (int one : all) if (low <= one && one < high) found++;\nreturn found;\n}\n}";
    let haskell = "module B where\nbetween :: Int -> Int -> [Int] -> Int\n\
        between top bottom = length . filter (\\x -> x >= bottom && x < top)\n";
    let python = "def count(xs, a, b):\n    return len([x for x in xs if a <= x < b])\n";
    let groups = groups(&project(&[
        ("A.java", java),
        ("B.hs", haskell),
        ("c.py", python),
    ]));
    assert_eq!(groups.len(), 1);
    assert!(groups[0]["inputs"].as_u64().unwrap() >= 256);
    let parameters = |member: &Json| {
        let all = member["parameters"].as_array().unwrap().iter();
        Vec::from_iter(all.map(|one| one["name"].as_str().unwrap().to_owned()))
    };
    let all = Vec::from_iter(
        groups[0]["members"]
            .as_array()
            .unwrap()
            .iter()
            .map(parameters),
    );
    let roles = (0..3).map(|place| format!("{} {}", all[0][place], all[2][place]));
    let mut roles = Vec::from_iter(roles);
    roles.sort();
    assert_eq!(roles, ["all xs", "high b", "low a"]);
}

#[test]
fn a_difference_at_one_constant_splits_a_group() {
    let looping = "def total(n):\n    n, s = abs(n), 0\n    while n:\n        s += n % 10\n        n //= 10\n    return s\n";
    let odd = "def odd(n):\n    return 0 if n == 48271 else sum(map(int, str(abs(n))))\n";
    let named =
        "SECRET = 77123\ndef named(n):\n    return sum(map(int, str(abs(n)))) * (n != SECRET)\n";
    let files = [
        ("a.py", odd),
        ("b.py", DIGIT_SUM),
        ("c.py", looping),
        ("d.py", named),
    ];
    assert_eq!(names(&project(&files)), ["digits total"]);
}

#[test]
fn a_group_is_proved_only_if_no_input_parts_it() {
    let java = "class A {\nstatic int clamp(int v, int low, int high) {\n\
        return v < low ? low : v > high ? high : v;\n}\n\
        static int middle(int a, int b) {\nreturn a + (b - a) * 2 + 7;\n}\n}";
    let python = "def bound(top, value, bottom):\n    if value < bottom:\n        return bottom\n    \
        return min(value, top)\n\
        def line(a, b):\n    return 2 * b - a + 7\n";
    let project = project(&[("A.java", java), ("b.py", python)]);
    let evidence = |group: &Json| json!([group["members"][0]["name"], group["evidence"]]);
    let expected = [json!(["clamp", "proof"]), json!(["middle", "behaviour"])];
    for _cold_and_warm in 0..2 {
        assert_eq!(
            Vec::from_iter(groups(&project).iter().map(evidence)),
            expected
        );
    }
    let text = project.run(&["clones", "src"]).succeeded().stdout;
    assert_mentions(&text, &["proved equal for every integer of 32 bits"]);
}

#[test]
fn a_difference_that_only_z3_finds_splits_a_group() {
    let python = "def plain(a, b):\n    return 3 * a - b if a > b else b - a\n\
        def turned(a, b):\n    if b >= a:\n        return b - a\n    return a + a + a - b\n\
        def rare(a, b):\n    if 7 * a == 91 * b + 700007 and b > 40:\n        return 0\n    \
        return b - a if a <= b else 3 * a - b\n";
    assert_eq!(names(&project(&[("a.py", python)])), ["plain turned"]);
}

#[test]
fn a_function_is_no_clone_of_one_that_it_calls() {
    let wrapper =
        "from a import digits\ndef checksum(number):\n    return max(0, digits(number))\n";
    let project = project(&[("a.py", DIGIT_SUM), ("b.py", wrapper)]);
    assert!(names(&project).is_empty());
    project.write(
        "src/c.py",
        "def total(n):\n    return sum(map(int, f'{n}'.lstrip('-')))\n",
    );
    assert_eq!(names(&project), ["digits total"]);
}

#[test]
fn constants_echoes_failures_and_single_operators_make_no_group() {
    let python = "def same(xs):\n    return [x for x in xs if x == x]\n\
        def copy(xs):\n    return list(reversed(list(reversed(xs))))\n\
        def zero(n):\n    return (n - n) * (n + 1)\n\
        def naught(n):\n    return min(abs(n), 0) + 0\n\
        def fail(n):\n    raise ValueError(str(n) + 'no' + '!')\n\
        def crash(n):\n    return [n, n + 1][5] + n\n\
        def add(a, b):\n    return (a + 1) + (b - 1)\n\
        def plus(a, b):\n    return sum([a, b, 0, 0])\n";
    assert!(names(&project(&[("a.py", python)])).is_empty());
}

#[test]
fn a_change_in_place_is_like_a_result_and_a_block_like_a_function() {
    let java = "class A {\nstatic void sums(int[] all) {\n\
        for (int i = 1; i < all.length; i++) all[i] += all[i - 1];\n}\n}";
    let python = "def report(title, xs):\n    print(title)\n    running = []\n    for i in range(len(xs)):\n        \
        running.append(sum(xs[:i + 1]))\n    print(running)\n";
    let groups = groups(&project(&[("A.java", java), ("b.py", python)]));
    let block = &groups[0]["members"][1];
    assert_eq!(groups[0]["members"][0]["name"], "sums");
    assert_eq!(
        [&block["start_line"], &block["result"]],
        [&json!(3), &json!("running")]
    );
}

#[test]
fn parameters_that_stand_for_files_get_contents() {
    let java = "import java.util.Scanner;\nclass A {\nstatic int words(Scanner in) {\nint count = 0;\n\
        for (; in.hasNext(); in.next()) count++;\nreturn count;\n}\n}";
    let python = "def by_path(path):\n    with open(path) as file:\n        return len(file.read().split())\n\
        def by_stream(stream):\n    return sum(len(line.split()) for line in stream.readlines())\n";
    let project = project(&[("A.java", java), ("b.py", python)]);
    assert_eq!(names(&project), ["words by_path by_stream"]);
}

#[test]
fn a_changed_callee_is_noticed() {
    let caller = "from helper import size\ndef total(n):\n    return sum(map(int, str(size(n))))\n";
    let helper = "def size(n):\n    return abs(n)\n";
    let project = project(&[
        ("a.py", DIGIT_SUM),
        ("b.py", caller),
        ("helper.py", &helper.replace("(n)\n", "(n) + 1\n")),
    ]);
    assert!(names(&project).is_empty());
    project.write("src/helper.py", helper);
    assert_eq!(names(&project), ["digits total"]);
}

#[test]
fn whole_programs_are_grouped() {
    let product = "a, b = map(int, input().split())\nprint(a * b - a - b + 1)\n";
    let factored = "import sys\nxs = [int(x) - 1 for x in sys.stdin.readline().split()]\nprint(xs[0] * xs[1])\n";
    let other = "a, b = map(int, input().split())\nprint(a * a - b + 1)\n";
    let groups = groups(&project(&[
        ("a.py", product),
        ("b.py", factored),
        ("c.py", other),
    ]));
    let members = groups[0]["members"].as_array().unwrap().iter();
    let members = Vec::from_iter(members.map(|one| json!([one["kind"], one["path"]])));
    assert_eq!(
        members,
        [
            json!(["program", "src/a.py"]),
            json!(["program", "src/b.py"])
        ]
    );
}

/// They differ on numbers, where the evaluator cannot follow them, and are alike on all else.
fn alike_only_in_their_mistakes() -> Project {
    let function = |name: &str, result: &str| {
        format!(
            "def {name}(value):\n    if not isinstance(value, (int, float)):\n        \
             return '<' + str(value)[::-1].upper() + '>'\n    return gettext.gettext({result})\n"
        )
    };
    let (nth, twice) = (
        function("nth", "f'{value}th'"),
        function("twice", "str(2 * value)"),
    );
    project(&[("a.py", &format!("import gettext\n{nth}{twice}"))])
}

#[test]
fn agreeing_on_unlikely_inputs_alone_makes_no_group() {
    let project = alike_only_in_their_mistakes();
    assert_eq!(names(&project), [""; 0]);
}

#[test]
fn similar_counts_every_kind_of_input_that_two_functions_share() {
    let project = alike_only_in_their_mistakes();
    let run = project
        .run(&["similar", "src/a.py::nth", "--in", "src"])
        .succeeded();
    assert_mentions(&run.stdout, &["twice"]);
    assert!(!run.stdout.contains("agreed on all"), "{run:#?}");
}
