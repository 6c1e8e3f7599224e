//! A printed call compiles with its imports, and gives on the JVM what satsy said it gives.

use std::collections::BTreeSet;
use std::process::Command;

use crate::project::Project;

const LIBRARY: &str = r#"package shop;
import java.math.*;
import java.util.*;
import java.util.stream.*;
public class Kit {
    public enum Size { SMALL, LARGE; public String tag() { return "tag" + ordinal(); } }
    public record Point(int x, long y) { public String show() { return "point" + x + y; } }
    public static class Counter<T> {
        final int start;
        public Counter(int start) { this.start = start; }
        public String plus(short more) { return "counter" + (start + more); }
    }
    public static class Service {
        final int base;
        public Service(Runnable job, int base, java.io.File log) { this.base = base; }
        public Service(Thread job, int base, java.io.File log) { this.base = base; }
        public String number(boolean is) { return "service" + base + is; }
    }
    public static class Cell<T> {
        final T held;
        public Cell(T held) { this.held = held; }
        public String beside(T other) { return "cell" + held + other; }
    }
    public static String pick(Object value) { return "object" + value; }
    public static String pick(CharSequence value) { return "sequence" + value; }
    public static String pick(String value) { return "string" + value; }
    public static String pick(int value) { return "int" + value; }
    public static String pick(Integer value) { return "box" + value; }
    public static String pick(Long value) { return "long" + value; }
    public static String pick(float value) { return "float" + value; }
    public static String pick(char value) { return "char" + value; }
    public static String spread(String first, Object... rest) { return first + Arrays.toString(rest); }
    public static String spread(String first, String second) { return "two"; }
    public static String grid(byte[][] rows) { return "grid" + Arrays.deepToString(rows); }
    public static String listed(List<Double> items) { items.add(0.5); return "list" + items; }
    public static String rows(List<String[]> items) { return "rows" + items.size(); }
    public static String ordered(Set<String> items) { return "set" + items; }
    public static String table(Map<String, List<Long>> map) { return "map" + map; }
    public static String sorted(TreeMap<Character, Boolean> map) { return "tree" + map; }
    public static String stacked(Stack<Integer> stack) { return "stack" + stack.pop(); }
    public static String summed(IntStream numbers) { return "sum" + numbers.sum(); }
    public static String next(Iterator<String> items) { return "next" + items.next(); }
    public static String maybe(Optional<String> text) { return "maybe" + text; }
    public static String big(BigInteger whole, BigDecimal part) { return "big" + whole + part; }
    public static String built(StringBuilder text) { return "built" + text.reverse(); }
}"#;

/// Inputs as `-e` takes them, and the text that one function gives for them.
const EXAMPLES: &[(&str, &str)] = &[
    (r#""a\"\\u""#, r#"objecta"\u"#),
    (r#""ab""#, "sequenceab"),
    ("null", "stringnull"),
    ("-1", "int-1"),
    ("-1", "box-1"),
    ("-1", "object-1"),
    ("5000000000", "long5000000000"),
    ("0.1", "float0.1"),
    (r#""'""#, "char'"),
    (r#""a", "b""#, "a[b]"),
    (r#""a", 1, 2.5"#, "a[1, 2.5]"),
    (r#""a", [null]"#, "a[null]"),
    ("[[1, -2], []]", "grid[[1, -2], []]"),
    ("[1, null]", "list[1.0, null, 0.5]"),
    (r#"[["a", "b"]]"#, "rows1"),
    (r#"["z", "a", "m"]"#, "set[z, a, m]"),
    (r#"{"z": [1], "a": []}"#, "map{z=[1], a=[]}"),
    (r#"{"z": true, "a": false}"#, "tree{a=false, z=true}"),
    ("[1, 2]", "stack2"),
    ("[1, 2]", "sum3"),
    (r#"["a", "b"]"#, "nexta"),
    (r#""a""#, "maybeOptional[a]"),
    ("null", "maybeOptional.empty"),
    ("100000000000000000000, 1.5", "big1000000000000000000001.5"),
    (r#""ab""#, "builtba"),
    (r#""LARGE""#, "tag1"),
    (r#"{"x": 1, "y": 2}"#, "point12"),
    ("40000, -3", "counter39997"),
    ("7, true", "service7true"),
    ("7, true", "cell7true"),
];

#[test]
fn printed_calls_give_the_same_on_the_jvm() {
    let project = Project::empty();
    project.write("src/shop/Kit.java", LIBRARY);
    let (mut imports, mut statements) = (BTreeSet::new(), String::new());
    for (inputs, output) in EXAMPLES {
        let example = format!("{inputs} -> {}", serde_json::json!(output));
        let report = project.search_for(&[&example], &["--no-relax"]);
        let names = report.exact_names();
        let result = report.result(
            names
                .first()
                .unwrap_or_else(|| panic!("nothing gives {example}")),
        );
        let needed = result["imports"].as_array().unwrap().iter();
        imports.extend(needed.map(|line| line.as_str().unwrap().to_owned()));
        statements += &format!(
            "System.out.println({});\n",
            result["call"].as_str().unwrap()
        );
    }
    let imports = Vec::from_iter(imports).join("\n");
    let main = format!(
        "{imports}\nclass Main {{ public static void main(String[] none) {{\n{statements}}} }}"
    );
    project.write("Main.java", &main);

    let run = |program, arguments: &[&str]| {
        let output = Command::new(program)
            .args(arguments)
            .current_dir(project.path(""))
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{main}\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    };
    run(
        "javac",
        &["-d", "classes", "-sourcepath", "src", "Main.java"],
    );
    let printed = run("java", &["-cp", "classes", "Main"]);
    let expected: Vec<&str> = EXAMPLES.iter().map(|(_, output)| *output).collect();
    assert_eq!(printed.lines().collect::<Vec<_>>(), expected, "{main}");
}
