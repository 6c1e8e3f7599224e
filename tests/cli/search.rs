//! What a search finds: how inputs are bound, what is invented, and how outputs are compared.

use serde_json::json;

use crate::project::{Project, assert_fields};

const BEFORE: &str = r#"/** The text before a separator. */
    public static String before(String text, String separator) {
        int end = text.indexOf(separator);
        return end < 0 ? text : text.substring(0, end);
    }"#;

#[test]
fn a_result_says_what_to_call_and_where_it_is() {
    let project = Project::empty();
    project.write(
        "src/mail/Texts.java",
        format!("package mail;\npublic class Texts {{\n{BEFORE}\n}}"),
    );
    let report = project.search(&["susie@mail.com", "susie"]);
    let result = report.result("before");
    assert_fields(
        result,
        &json!({
            "qualified_name": "mail.Texts.before",
            "language": "java",
            "start_line": 4,
            "end_line": 7,
            "call": r#"Texts.before("susie@mail.com", "@")"#,
            "imports": ["import mail.Texts;"],
            "invented": {"separator": "@"},
            "edits": [],
            "exact": true,
            "matched": 1,
            "evidence": "evaluated",
        }),
    );
    assert!(project.path(result["path"].as_str().unwrap()).is_file());
    assert_fields(
        &report.stats,
        &json!({"functions": 1, "candidates": 1, "undecided": 0, "cut_short": false}),
    );
}

#[test]
fn inputs_bind_in_any_order() {
    let report = Project::with(BEFORE).search_for(&[r#""-", "a-b" -> "a""#], &[]);
    assert_fields(
        report.result("before"),
        &json!({"call": r#"Code.before("a-b", "-")"#, "invented": {}}),
    );
}

#[test]
fn every_input_is_used() {
    let project = Project::with("public static int twice(int x) { return 2 * x; }");
    assert_eq!(project.search(&["4", "8"]).exact_names(), ["twice"]);
    assert!(project.search(&["4", "99", "8"]).exact_names().is_empty());
}

#[test]
fn an_invented_argument_is_the_same_for_all_examples() {
    let project = Project::with(BEFORE);
    let same = project.search_for(&[r#""ab@c" -> "ab""#, r#""d@e" -> "d""#], &[]);
    assert_fields(
        same.result("before"),
        &json!({"exact": true, "matched": 2, "invented": {"separator": "@"}}),
    );
    let different =
        project.search_for(&[r#""ab@c" -> "ab""#, r#""d:e" -> "d""#], &["--steps", "1"]);
    assert!(different.exact_names().is_empty());
}

#[test]
fn an_argument_that_spells_the_output_is_no_answer() {
    let project = Project::with(
        "public static String second(String ignored, String answer) { return answer; }",
    );
    assert!(project.search(&["cat", "zebra"]).exact_names().is_empty());
}

#[test]
fn receivers_are_built_from_nothing_from_inputs_or_from_constants() {
    let project = Project::with(r#"public String shout(String text) { return text + "!"; }"#);
    project.write(
        "src/Box.java",
        "public record Box(int width, int height) { public int area() { return width * height; } }",
    );
    project.write(
        "src/Unit.java",
        "public enum Unit {
        FOOT(12), YARD(36);
        private final int inches;
        Unit(int inches) { this.inches = inches; }
        public int toInches(int count) { return count * inches; }
    }",
    );
    let call =
        |examples: &[&str], name| project.search_for(examples, &[]).result(name)["call"].clone();
    assert_eq!(
        call(&[r#""hi" -> "hi!""#], "shout"),
        r#"new Code().shout("hi")"#
    );
    assert_eq!(call(&["3, 7 -> 21"], "area"), "new Box(3, 7).area()");
    assert_eq!(
        call(&["2 -> 72", "3 -> 108"], "toInches"),
        "Unit.YARD.toInches(2)"
    );
}

#[test]
fn a_function_that_returns_nothing_gives_the_argument_that_it_changed() {
    let project = Project::with(
        "public static void order(int[] numbers) { Arrays.sort(numbers); }
         public static void flip(List<Integer> numbers) { Collections.reverse(numbers); }",
    );
    assert_eq!(
        project.search(&["[3,1,2]", "[1,2,3]"]).exact_names(),
        ["order"]
    );
    assert_eq!(
        project.search(&["[3,1,2]", "[2,1,3]"]).exact_names(),
        ["flip"]
    );
}

#[test]
fn throws_narrows_by_class_and_then_by_message() {
    let project = Project::with(
        r#"public static int positive(int x) {
            if (x <= 0) throw new IllegalArgumentException("not positive");
            return x;
        }"#,
    );
    for (output, found) in [
        ("throws", true),
        ("throws IllegalArgumentException", true),
        ("throws java.lang.IllegalArgumentException", true),
        (r#"throws IllegalArgumentException("not positive")"#, true),
        (r#"throws IllegalArgumentException("too large")"#, false),
        ("throws ArithmeticException", false),
    ] {
        let report = project.search_for(&["5 -> 5", &format!("0 -> {output}")], &[]);
        assert_eq!(report.exact_names() == ["positive"], found, "{output}");
    }
}

#[test]
fn values_are_compared_by_what_they_mean() {
    let project = Project::with(
        "public static char initial(String text) { return text.charAt(0); }
         public static double half(int x) { return x / 2.0; }
         public static Set<Integer> distinct(List<Integer> items) { return new TreeSet<>(items); }
         public static Optional<String> unlessBlank(String text) {
             return text.isBlank() ? Optional.empty() : Optional.of(text);
         }
         public record Split(int tens, int ones) {}
         public static Split split(int x) { return new Split(x / 10, x % 10); }",
    );
    for (example, name) in [
        (r#""word" -> "w""#, "initial"),
        ("14 -> 7", "half"),
        ("[2, 1, 2] -> [2, 1]", "distinct"),
        (r#"" " -> None"#, "unlessBlank"),
        (r#"42 -> {"ones": 2, "tens": 4}"#, "split"),
    ] {
        assert_eq!(
            project.search_for(&[example], &[]).exact_names(),
            [name],
            "{example}"
        );
    }
}

#[test]
fn true_is_not_one() {
    let project = Project::with("public static boolean isOdd(int x) { return x % 2 != 0; }");
    assert_eq!(
        project.search_for(&["3 -> true"], &[]).exact_names(),
        ["isOdd"]
    );
    assert!(
        project
            .search_for(&["3 -> 1"], &[])
            .exact_names()
            .is_empty()
    );
}

#[test]
fn unordered_ignores_the_order_of_the_outputs_items() {
    let project =
        Project::with(r#"public static String[] words(String text) { return text.split(" "); }"#);
    let example = [r#""a b c" -> ["c", "a", "b"]"#];
    assert!(project.search_for(&example, &[]).exact_names().is_empty());
    assert_eq!(
        project.search_for(&example, &["--unordered"]).exact_names(),
        ["words"]
    );
}

#[test]
fn returns_narrows_by_result_type() {
    let project = Project::with(
        "public static int whole(int x) { return x + 1; }
         public static double real(int x) { return x + 1.0; }",
    );
    assert_eq!(project.search(&["4", "5"]).exact_names().len(), 2);
    assert_eq!(
        project
            .search(&["4", "5", "--returns", "double"])
            .exact_names(),
        ["real"]
    );
}

#[test]
fn private_functions_are_offered_only_on_request() {
    let project = Project::with("private static int square(int x) { return x * x; }");
    assert!(project.search(&["9", "81"]).results.is_empty());
    assert_eq!(
        project.search(&["9", "81", "--private"]).exact_names(),
        ["square"]
    );
}

#[test]
fn a_bare_method_is_a_snippet() {
    let project = Project::empty();
    project.write("src/cube.java", "int cube(int x) { return x * x * x; }");
    assert_eq!(project.search(&["3", "27"]).exact_names(), ["cube"]);
}

#[test]
fn the_free_variables_of_bare_statements_are_their_inputs() {
    let project = Project::empty();
    project.write(
        "src/alias.java",
        "int at = address.indexOf('@');\nString alias = address.substring(0, at);\n",
    );
    let report = project.search(&["susie@mail.com", "susie"]);
    assert_fields(
        &report.results[0],
        &json!({"exact": true, "start_line": 1, "end_line": 2}),
    );
}

#[test]
fn what_cannot_be_evaluated_is_undecided_and_hides_nothing_else() {
    let project = Project::with(
        "public static long late(long x) { return x + System.nanoTime(); }
         public static long spin(long x) { while (true) { x++; } }
         public static long next(long x) { return x + 1; }",
    );
    let report = project.search(&["1", "2", "--thorough", "--no-relax", "--no-run"]);
    assert_eq!(report.exact_names(), ["next"]);
    assert_eq!(report.stats["undecided"], 2);
}

#[test]
fn unsupported_code_spoils_only_the_paths_that_reach_it() {
    let project = Project::with(
        "public static long orNow(long time) { return time < 0 ? System.nanoTime() : time * 1000; }",
    );
    assert_eq!(project.search(&["2", "2000"]).exact_names(), ["orNow"]);
}

#[test]
fn searching_never_runs_the_code() {
    let project = Project::with(
        r#"public static boolean touch(String name) throws Exception {
            return new java.io.File(name).createNewFile();
        }"#,
    );
    assert!(
        project
            .search(&["marker", "true", "--no-run"])
            .exact_names()
            .is_empty()
    );
    assert!(!project.path("marker").exists());
}

#[test]
fn a_variadic_parameter_gathers_inputs_or_is_left_out() {
    let project = Project::with(
        "public static int total(int first, int... others) { return 2 * first + Arrays.stream(others).sum(); }",
    );
    for (example, call) in [
        ("5, 20, 30 -> 60", "Code.total(5, 20, 30)"),
        ("7 -> 14", "Code.total(7)"),
    ] {
        assert_fields(
            project.search_for(&[example], &[]).result("total"),
            &json!({"call": call, "invented": {}}),
        );
    }
}

#[test]
fn guesses_come_from_the_functions_literals_and_its_parameters_names() {
    let project = Project::with(
        r#"public static double convert(double miles, String unit) { return unit.equals("furlong") ? miles * 8 : miles; }
           public static String without(String text, String regex) { return text.replaceAll(regex, ""); }
           public static String show(int number, String format) { return String.format(format, number); }"#,
    );
    for (examples, name, invented) in [
        (
            ["1.5 -> 12", "2 -> 16"],
            "convert",
            json!({"unit": "furlong"}),
        ),
        (
            ["'a1b22' -> 'ab'", "'9c' -> 'c'"],
            "without",
            json!({"regex": r"\d"}),
        ),
        (
            ["5 -> '0005'", "81 -> '0081'"],
            "show",
            json!({"format": "%04d"}),
        ),
    ] {
        assert_fields(
            project.search_for(&examples, &[]).result(name),
            &json!({"exact": true, "invented": invented}),
        );
    }
}

#[test]
fn a_slow_call_gets_its_turn_when_nothing_quick_fits() {
    let project = Project::with(
        "public static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }",
    );
    assert_eq!(
        project.search(&["25", "75025"]).exact_names(),
        ["fibonacci"]
    );
}

#[test]
fn a_receiver_that_cannot_be_made_is_no_match_and_not_undecided() {
    let project = Project::with(
        "private final int value;
         public Code(String digits) { value = Integer.parseInt(digits); }
         public int next() { return value + 1; }",
    );
    for example in ["'x' -> 5", "'x' -> throws"] {
        let report = project.search_for(&[example], &["--no-relax"]);
        assert!(report.results.is_empty(), "{example}");
        assert_fields(&report.stats, &json!({"candidates": 1, "undecided": 0}));
    }
}

#[test]
fn what_a_good_answer_makes_needless_is_counted_as_skipped() {
    let project = Project::with(
        "public static int next(int x) { return x + 1; }
         public static int even(int x, int y) { return 2 * (x + y); }",
    );
    let quick = project.search_for(&["4 -> 5"], &[]);
    assert_fields(
        &quick.stats,
        &json!({"skipped": 1, "undecided": 0, "solver_calls": 0}),
    );
    let thorough = project.search_for(&["4 -> 5"], &["--thorough"]);
    assert_fields(&thorough.stats, &json!({"skipped": 0, "undecided": 0}));
}
