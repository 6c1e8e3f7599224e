//! The order of results, their classes, and near misses.

use serde_json::json;

use crate::project::{Project, Report, assert_fields, assert_mentions};

#[test]
fn the_less_is_made_up_the_higher_a_result_ranks() {
    let project = Project::with(
        "public static String head(String text, int count) { return text.substring(0, count); }
         public static String before(String text, String mark) { return text.substring(0, text.indexOf(mark)); }
         public static String user(String text) { return text.substring(0, text.indexOf('@')); }",
    );
    let report = project.search(&["susie@mail.com", "susie", "--thorough"]);
    assert_eq!(report.exact_names(), ["user", "before", "head"]);
    let fronts: Vec<_> = report
        .results
        .iter()
        .map(|result| result["front"].as_u64().unwrap())
        .collect();
    assert!(fronts.is_sorted() && fronts[0] == 1, "{fronts:?}");
}

#[test]
fn about_puts_the_relevant_function_first() {
    let project = Project::with(
        "/** Doubles a number. */ public static int twice(int x) { return x + x; }
         /** The area of a square. */ public static int power(int x) { return x * x; }",
    );
    assert_eq!(
        project
            .search(&["2", "4", "--about", "square area"])
            .exact_names(),
        ["power", "twice"]
    );
    assert_eq!(
        project
            .search(&["2", "4", "--about", "twice"])
            .exact_names(),
        ["twice", "power"]
    );
}

#[test]
fn the_class_tells_how_examples_and_paths_cover_each_other() {
    let project =
        Project::with("public static int magnitude(int x) { if (x < 0) { return -x; } return x; }");
    for (examples, class, matched) in [
        (&["3 -> 3", "-4 -> 4"][..], "full", 2),
        (&["3 -> 3", "5 -> 5"], "over", 2),
        (&["3 -> 3", "-4 -> 4", "6 -> 60"], "under", 2),
        (&["3 -> 3", "5 -> 5", "6 -> 60"], "splintered", 2),
    ] {
        let report = project.search_for(examples, &["--no-relax"]);
        let exact = matched == examples.len();
        assert_fields(
            report.result("magnitude"),
            &json!({"class": class, "matched": matched, "exact": exact}),
        );
    }
}

#[test]
fn near_misses_follow_the_exact_results() {
    let project = Project::with(
        "public static int identity(int x) { return x; }
         public static int magnitude(int x) { return Math.abs(x); }",
    );
    let report = project.search_for(&["3 -> 3", "5 -> 5", "-4 -> 4"], &["--thorough"]);
    assert_fields(
        &report.results[0],
        &json!({"name": "magnitude", "exact": true}),
    );
    assert_fields(
        &report.results[1],
        &json!({"name": "identity", "exact": false, "matched": 2}),
    );
}

#[test]
fn agreeing_only_to_the_digits_typed_is_a_near_miss() {
    let project = Project::with("public static double third(double x) { return x / 3; }");
    assert_eq!(
        project.search(&["10", "3.33"]).result("third")["exact"],
        false
    );
    assert_eq!(
        project.search(&["10", "3.333333333333"]).exact_names(),
        ["third"]
    );
}

#[test]
fn overloads_and_copies_are_one_result() {
    let overloads = "public static int next(int x) { return x + 1; }
                     public static long next(long x) { return x + 1; }";
    let project = Project::with(overloads);
    std::fs::create_dir(project.path("src/copy")).unwrap();
    std::fs::copy(
        project.path("src/Code.java"),
        project.path("src/copy/Code.java"),
    )
    .unwrap();
    assert_eq!(project.search(&["4", "5"]).exact_names(), ["next"]);
}

#[test]
fn limit_cuts_the_list_and_zero_lifts_it() {
    let functions = (1..=12).map(|n| {
        format!("public static int atLeast{n}(int x) {{ return Math.max(x, {n}) + 1; }}\n")
    });
    let project = Project::with(&functions.collect::<String>());
    let all = project.search(&["50", "51", "--limit", "0"]);
    assert_eq!(all.results.len(), 12);
    assert_eq!(project.search(&["50", "51"]).results, all.results[..10]);
    assert_eq!(
        project.search(&["50", "51", "--limit", "3"]).results,
        all.results[..3]
    );
}

#[test]
fn a_list_in_the_right_order_beats_a_set_of_the_right_items() {
    let project = Project::with(
        "public static Set<Integer> set(List<Integer> items) { return new TreeSet<>(items); }
         public static void backwards(List<Integer> items) { Collections.reverse(items); }",
    );
    assert_eq!(
        project.search(&["[3,1,2]", "[2,1,3]"]).exact_names(),
        ["backwards", "set"]
    );
}

#[test]
fn one_example_that_an_invented_value_fits_is_no_near_miss() {
    let project = Project::with("public static int plus(int x, int y) { return x + y; }");
    assert!(
        project
            .search_for(&["3 -> 5", "4 -> 90"], &[])
            .results
            .is_empty()
    );
    let report = project.search_for(&["3 -> 5", "4 -> 90", "7 -> 9"], &[]);
    assert_fields(
        report.result("plus"),
        &json!({"exact": false, "matched": 2}),
    );
}

#[test]
fn a_predicate_that_is_seldom_true_beats_one_that_nearly_always_is() {
    let project = Project::with(
        "public static boolean some(String text) { return !text.isEmpty(); }
         public static boolean readsBothWays(String text) {
             return new StringBuilder(text).reverse().toString().equals(text);
         }",
    );
    let report = project.search(&["level", "true"]);
    assert_eq!(report.exact_names(), ["readsBothWays", "some"]);
    assert_mentions(why(&report, "some"), &["the same for every similar input"]);
}

#[test]
fn a_function_that_ignores_an_input_comes_last_and_says_so() {
    let project = Project::with(
        "public static int first(int x, int y) { return x; }
         public static int divisor(int x, int y) { return y == 0 ? x : divisor(y, x % y); }",
    );
    let report = project.search(&["6", "18", "6"]);
    assert_eq!(report.exact_names(), ["divisor", "first"]);
    assert_mentions(
        why(&report, "first"),
        &["Changing input 2 made no difference"],
    );
}

#[test]
fn public_and_documented_code_comes_before_obscure_code() {
    let project = Project::with(
        "private static int a(int x) { return x << 1; }
         public static int b(int x) { return x + x; }
         /** Doubles a number. */ public static int twice(int x) { return 2 * x; }",
    );
    project.write(
        "src/test/Helper.java",
        "public class Helper { public static int c(int x) { return x * 2; } }",
    );
    let report = project.search(&["21", "42", "--private"]);
    assert_eq!(report.exact_names(), ["twice", "b", "c", "a"]);
}

#[test]
fn an_alias_is_folded_into_the_function_that_it_names() {
    for (path, source) in [
        (
            "src/Words.java",
            "public class Words {
                 public static String up(String text) { return Words.shout(text); }
                 public static String shout(String text) { return text.toUpperCase() + '!'; }
                 public static String loud(String text) { return shout(text.trim()); }
             }",
        ),
        (
            "src/words.py",
            "def up(text):\n    return shout(text)\n\ndef shout(text):\n    return text.upper() + '!'\n\ndef loud(text):\n    return shout(text.strip())\n",
        ),
        (
            "src/Words.hs",
            "module Words where\nimport Data.Char\nup :: String -> String\nup = shout\nshout :: String -> String\nshout text = map toUpper text ++ \"!\"\nloud :: String -> String\nloud text = shout (unwords (words text))\n",
        ),
    ] {
        let project = Project::empty();
        project.write(path, source);
        let report = project.search(&["hey", "HEY!"]);
        assert_eq!(report.exact_names(), ["shout", "loud"], "{path}");
        assert_eq!(report.result("shout")["also"][0]["name"], "up", "{path}");
    }
}

#[test]
fn a_renamed_copy_is_folded_but_the_same_text_with_another_callee_is_not() {
    let project = Project::empty();
    let module = |name: &str, limit: u32| {
        format!(
            "def _limit():\n    return {limit}\n\ndef {name}(items):\n    # By {name}.\n    total = 0\n    for item in items:\n        if item < _limit():\n            total += item * item\n    return total\n"
        )
    };
    project.write("src/one.py", module("squares", 99));
    project.write("src/two.py", module("squares_too", 99));
    project.write("src/three.py", module("small", 5));
    let report = project.search(&["[3, 4]", "25"]);
    assert_eq!(report.exact_names(), ["squares", "small"]);
    assert_eq!(report.result("squares")["also"][0]["name"], "squares_too");
}

#[test]
fn a_key_of_an_input_is_a_likely_argument() {
    let project = Project::empty();
    project.write(
        "src/maps.py",
        "def value_of(record, key):\n    return record[key]\n\ndef nth(record, at):\n    return list(record.values())[at]\n",
    );
    let example = r#"{"a": 9, "b": 8, "c": 7, "postcode": 4051} -> 4051"#;
    assert_eq!(
        project.search_for(&[example], &[]).exact_names()[0],
        "value_of"
    );
}

fn why<'a>(report: &'a Report, name: &str) -> &'a str {
    report.result(name)["why"].as_str().unwrap()
}

#[test]
fn of_two_overloads_the_one_that_needs_no_cast_is_shown() {
    let project = Project::with(
        "public static Object loud(Object any) { return loud((String) any); }\n\
         public static String loud(String text) { return text.toUpperCase(); }",
    );
    let report = project.search(&["ab", "AB"]);
    assert_eq!(report.results[0]["call"], "Code.loud(\"ab\")");
}

#[test]
fn your_own_code_comes_before_the_starter_corpus_even_if_it_must_be_run() {
    let project = Project::empty();
    let source = "import gettext\ndef nth(number):\n    \"\"\"As an ordinal.\"\"\"\n    \
                  return str(number) + gettext.gettext('rd')\n";
    project.write("src/words.py", source);
    let report = project
        .run(&["3", "3rd", "--also", "src", "--json"])
        .report();
    assert_eq!(report.exact_names()[..2], ["nth", "ordinal"]);
}
