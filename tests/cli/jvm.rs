//! Java in the real JVM: code that does not build, dependencies, jars and the JDK.

use std::process::Command;

use serde_json::{Value as Json, json};

use crate::project::{Project, assert_fields, assert_mentions};

fn run(project: &Project, function: &str, values: &[&str]) -> Json {
    let arguments = [&["call", function, "--engine", "run", "--json"], values].concat();
    project.run(&arguments).json()
}

#[test]
fn the_jvm_and_the_evaluator_read_values_alike() {
    let project = Project::with(
        "enum Size { SMALL, LARGE }
         record Box(Size size, List<Character> marks, Optional<Float> weight) {}
         private final int base;
         Code(int base) { this.base = 100 / base; }
         static Box same(Box box) { return box; }
         static void sort(int[] unused, List<Long> items) { items.sort(null); }
         static Object any(Object value) { return value; }
         static java.math.BigDecimal half(java.math.BigDecimal x) { return x.divide(java.math.BigDecimal.valueOf(2)); }
         static java.time.LocalDate next(java.time.LocalDate day) { return day.plusDays(1); }
         static int fail(String text) { throw new IllegalStateException(text); }
         int add(int... more) { return base + more.length; }",
    );
    for (name, values) in [
        (
            "same",
            &[r#"{"size": "LARGE", "marks": ["é", null], "weight": 0.1}"#][..],
        ),
        ("sort", &["[1]", "[3, 1, 2]"]),
        (
            "any",
            &[r#"{"a": [1, 5000000000, 1.5, {2}], "😀": (b"x",)}"#],
        ),
        ("half", &["0.3"]),
        ("next", &[r#""2024-02-28""#]),
        ("fail", &[r#""no""#]),
        ("add", &["5", "[1, 2]"]),
    ] {
        let function = format!("src/Code.java::{name}");
        let evaluated = project.call(&function, values);
        assert!(
            evaluated["outcome"] == "returned" || name == "fail",
            "{evaluated}"
        );
        assert_eq!(run(&project, &function, values), evaluated);
    }
}

#[test]
fn code_that_does_not_build_runs_function_by_function() {
    let project = Project::empty();
    project.write(
        "src/Shop.java",
        "import java.util.*;
import org.gone.*;

@Service
public class Shop implements Audited {
    static final Logger LOG = Logger.get();
    static final Map<String, Integer> PRICES = new HashMap<>();
    static { PRICES.put(\"tea\", Config.price()); }
    private final Repository repository;

    Shop(Repository repository) { this.repository = repository; }

    @Override
    public String shout(String text) { return text.toUpperCase(); }

    static int priced() { return PRICES.size(); }

    static String logged(String text) { LOG.info(text); return text; }

    static String hiding(String text) {
        try { return logged(text); } catch (Throwable any) { return \"other\"; }
    }

    static int half(int x) {
        if (x > 1) {
            return (x +
    }

    static java.time.LocalDateTime later(java.time.LocalDateTime when) { return when.plusHours(30); }
}
",
    );
    let call = |name, values| run(&project, &format!("src/Shop.java::{name}"), values);
    assert_eq!(call("shout", &["'a'"])["value"], "A");
    assert_eq!(
        call("later", &["'2024-02-28T00:00'"])["value"],
        "2024-02-29T06:00"
    );
    for (name, values) in [
        ("priced", &[][..]),
        ("logged", &["'a'"]),
        ("hiding", &["'a'"]),
        ("half", &["1"]),
    ] {
        let outcome = call(name, values);
        assert_eq!(outcome["outcome"], "unsupported", "{outcome}");
        assert_mentions(outcome["reason"].as_str().unwrap(), &["does not compile"]);
    }
}

#[test]
fn programs_that_name_their_classes_alike_are_kept_apart() {
    let project = Project::empty();
    for (file, step) in [("one/Main", 1), ("two/Main", 2), ("two/Other", 3)] {
        let body = format!("return new java.util.zip.CRC32().getValue() + x + {step};");
        project.write(
            &format!("src/{file}.java"),
            format!("public class Main {{ static long next(int x) {{ {body} }} }}"),
        );
    }
    for (output, path) in [
        ("11", "src/one/Main.java"),
        ("12", "src/two/Main.java"),
        ("13", "src/two/Other.java"),
    ] {
        let report = project.search(&["10", output]);
        assert_eq!(report.exact_names(), ["next"]);
        assert_fields(
            report.result("next"),
            &json!({"path": path, "evidence": "executed"}),
        );
    }
}

/// Holds `words.jar`, and not its source.
fn with_a_jar() -> Project {
    let project = Project::empty();
    project.write(
        "Words.java",
        "package lib;
         public class Words {
             private final String glue;
             private Words(String glue) { this.glue = glue; }
             public static Words joinedBy(String glue) { return new Words(glue); }
             public <T extends Comparable<T>> String sorted(java.util.List<T> items) {
                 return String.join(glue, items.stream().sorted().map(Object::toString).toList());
             }
             public static String after(String text, char mark) { return text.substring(text.indexOf(mark) + 1); }
             static String hidden(String text) { return text.substring(3); }
         }",
    );
    let script = "javac -g -d classes Words.java && jar cf words.jar -C classes . && rm -r classes Words.java";
    assert!(
        Command::new("sh")
            .args(["-c", script])
            .current_dir(project.path(""))
            .status()
            .unwrap()
            .success()
    );
    project
}

#[test]
fn a_jar_is_searched_without_its_source() {
    let project = with_a_jar();
    assert_eq!(project.index(&["words.jar"])["functions"], 3);
    let search = |example| {
        project
            .run(&["-e", example, "--in", "words.jar", "--json"])
            .report()
    };
    let report = search(r#""me@here" -> "here""#);
    assert_eq!(report.exact_names()[0], "after");
    assert_fields(
        report.result("after"),
        &json!({
            "call": r#"Words.after("me@here", '@')"#,
            "imports": ["import lib.Words;"],
            "invented": {"mark": "@"},
            "path": "words.jar!/lib/Words.java",
            "evidence": "executed",
        }),
    );
    assert_eq!(
        search(r#"[3, 1] -> "1-3""#).result("sorted")["invented"],
        json!({"glue": "-"})
    );
    assert_eq!(
        run(
            &project,
            "words.jar!/lib/Words.java::after",
            &["'a.b'", "'.'"]
        )["value"],
        "b"
    );
}

#[test]
fn a_damaged_jar_is_skipped_with_its_reason() {
    let project = Project::empty();
    project.write("broken.jar", "no archive");
    assert_mentions(
        &project.index(&["broken.jar"])["skipped"].to_string(),
        &["broken.jar", "damaged"],
    );
}

#[test]
fn the_class_path_supplies_dependencies() {
    let project = with_a_jar();
    project.write_class(
        "Code",
        "static String host(String mail) { return lib.Words.after(mail, '@'); }",
    );
    assert_eq!(
        run(&project, "src/Code.java::host", &["'a@b'"])["outcome"],
        "unsupported"
    );
    for path in ["words.jar", "*"] {
        assert_eq!(
            run(
                &project,
                "src/Code.java::host",
                &["'a@b'", "--classpath", path]
            )["value"],
            "b"
        );
    }
    project
        .run(&["1", "2", "--classpath", "gone.jar"])
        .failed_saying(&["gone.jar", "--classpath"]);
}

#[test]
fn the_installed_jdk_is_in_the_default_scope() {
    let project = Project::empty();
    for (example, call) in [
        (
            r#"[1, 26, 127] -> "011a7f""#,
            "HexFormat.of().formatHex(new byte[] {(byte) 1, (byte) 26, (byte) 127})",
        ),
        (
            r#""2024-02-28T23:30", 45 -> "2024-02-29T00:15""#,
            r#"LocalDateTime.parse("2024-02-28T23:30").plusMinutes(45L)"#,
        ),
        (r#""a%20b%21" -> "a b!""#, r#"URLDecoder.decode("a%20b%21""#),
    ] {
        let report = project
            .run(&["-e", example, "--language", "java", "--json"])
            .report();
        let calls: Vec<_> = report
            .results
            .iter()
            .map(|result| result["call"].as_str().unwrap())
            .collect();
        assert!(
            calls.iter().any(|found| found.starts_with(call)),
            "{calls:#?}"
        );
    }
}

#[test]
fn a_missing_runtime_costs_only_its_language_being_run() {
    let project = Project::with(
        "public static int next(int x) { return x + 1; }
         public static long crc(int x) { return new java.util.zip.CRC32().getValue() + 2 * x; }",
    );
    let without_runtimes = |arguments: &[&str]| {
        let mut command = project.command(arguments);
        crate::project::Run::from(
            command
                .env("PATH", "")
                .env_remove("JAVA_HOME")
                .output()
                .unwrap(),
        )
    };
    assert_eq!(
        without_runtimes(&["7", "8", "--in", "src"])
            .succeeded()
            .stderr
            .matches("JDK")
            .count(),
        0
    );
    assert_eq!(
        without_runtimes(&["7", "14", "--in", "src"])
            .stderr
            .matches("there is no JDK")
            .count(),
        1
    );
    let findings = without_runtimes(&["doctor", "--json"]).succeeded().json();
    assert_eq!(
        (&findings["java"]["ok"], &findings["java-runtime"]["ok"]),
        (&json!(true), &json!(false))
    );
}
