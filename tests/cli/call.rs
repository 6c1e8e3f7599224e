//! `satsy call`, and the ways to name a function.

use serde_json::json;

use crate::project::{Project, assert_fields, assert_mentions};

const OVERLOADS: &str = r#"public static String kind(int x) { return "int"; }
    public static String kind(String x) { return "text"; }
    public static String kind(List<String> x, int[] y) { return "two"; }"#;

#[test]
fn a_call_has_one_of_four_outcomes() {
    let project = Project::with(
        "static int divide(int x, int y) { return x / y; }
         static long now() { return System.nanoTime(); }
         static int spin() { while (true) {} }
         static int dive(int x) { return dive(x + 1) + 1; }
         static int hoard() { return new long[2000000000].length; }",
    );
    let call = |name, values| project.call(&format!("src/Code.java::{name}"), values);
    assert_fields(
        &call("divide", &["-7", "2"]),
        &json!({"outcome": "returned", "value": -3}),
    );
    assert_fields(
        &call("divide", &["1", "0"]),
        &json!({"outcome": "threw", "exception": "java.lang.ArithmeticException"}),
    );
    let now = call("now", &[]);
    assert_eq!(now["outcome"], "unsupported");
    assert_mentions(now["reason"].as_str().unwrap(), &["nanoTime"]);
    for endless in [call("spin", &[]), call("dive", &["0"]), call("hoard", &[])] {
        assert_eq!(endless["outcome"], "limit", "{endless}");
    }
}

#[test]
fn code_cannot_catch_what_is_unsupported() {
    let project = Project::with(
        "static long now() { try { return System.nanoTime(); } catch (Throwable e) { return 0; } }",
    );
    assert_eq!(
        project.call("src/Code.java::now", &[])["outcome"],
        "unsupported"
    );
}

#[test]
fn a_function_is_named_by_its_types_its_line_or_its_arguments() {
    let project = Project::with(OVERLOADS);
    assert_eq!(
        project.call("src/Code.java::kind(String)", &["null"])["value"],
        "text"
    );
    assert_eq!(
        project.call("src/Code.java::kind(List,int[])", &["[]", "[]"])["value"],
        "two"
    );
    assert_eq!(project.call("src/Code.java:2", &["1"])["value"], "int");
    assert_eq!(
        project.call("src/Code.java::kind", &["\"1\""])["value"],
        "text"
    );
}

#[test]
fn overloads_that_are_spelt_alike_are_told_apart_by_line() {
    let project = Project::empty();
    let source = "class Twin {
        static <T extends Number> int kind(T value) { return 1; }
        static <T extends CharSequence> int kind(T value) { return 2; }
    }";
    project.write("Twin.java", source);
    project
        .run(&["explain", "Twin.java::kind"])
        .failed_saying(&["'Twin.java:2'", "'Twin.java:3'"]);
    assert_eq!(project.call("Twin.java:3", &["null"])["value"], 2);
}

#[test]
fn an_ambiguous_name_gets_the_choices() {
    let run = Project::with(OVERLOADS).run(&["explain", "src/Code.java::kind", "--as", "paths"]);
    run.failed_saying(&["kind(int)", "kind(String)", "kind(List,int[])"]);
}

#[test]
fn an_instance_method_gets_a_default_constructed_receiver() {
    let project = Project::with("int base = 40; int plus(int x) { return base + x; }");
    assert_eq!(project.call("src/Code.java::plus", &["2"])["value"], 42);
}

#[test]
fn values_are_plain_json() {
    let project = Project::with(
        r#"static void clear(int index, int[] items) { items[index] = 0; }
        static double[] edges() { return new double[] {0.0 / 0, -1.0 / 0, 0.5}; }
        static long largest() { return Long.MAX_VALUE; }
        static Map<String, Character> table() { return Map.of("key", 'v'); }"#,
    );
    let value =
        |name, values| project.call(&format!("src/Code.java::{name}"), values)["value"].clone();
    assert_eq!(value("clear", &["1", "[5, 6]"]), json!([5, 0]));
    assert_eq!(value("edges", &[]), json!(["NaN", "-Infinity", 0.5]));
    assert_eq!(value("largest", &[]), i64::MAX);
    assert_eq!(value("table", &[]), json!({"key": "v"}));
}

#[test]
fn a_call_reaches_other_packages_of_its_source_root() {
    let project = Project::empty();
    project.write(
        "src/tax/Rates.java",
        "package tax; public class Rates { public static final int PERCENT = 20; }",
    );
    project.write(
        "src/shop/Prices.java",
        "package shop; import tax.Rates;
        public class Prices { static int tax(int net) { return net * Rates.PERCENT / 100; } }",
    );
    assert_eq!(
        project.call("src/shop/Prices.java::tax", &["50"])["value"],
        10
    );
}

#[test]
fn without_json_the_value_is_printed_alone() {
    let run =
        Project::with(OVERLOADS).run(&["call", "src/Code.java::kind", "--engine", "eval", "-1"]);
    assert_eq!(run.succeeded().stdout, "\"int\"\n");
}
