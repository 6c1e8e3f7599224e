//! Java as people save it, and Java that is made to be too much work. What it means is the probes' job.

use serde_json::json;

use crate::project::{Project, assert_fields, assert_mentions};

fn reason_for(body: &str) -> String {
    let project = Project::with(&format!("static Object run(int x) {{ {body} }}"));
    project.call("src/Code.java::run", &["3"])["reason"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn the_free_variables_of_bare_statements_get_the_types_that_fit() {
    let project = Project::empty();
    project.write(
        "src/Total.java",
        "int total = 0;\nfor (int one : values) total += one;",
    );
    project.write("src/Cut.java", "text.substring(text.indexOf(mark) + skip)");
    project.write("src/Join.java", "both = left + right;");
    assert_eq!(project.search(&["[1, 2, 4]", "7"]).exact_names(), ["Total"]);
    assert_eq!(
        project
            .search_for(&[r#""a=bc", "=", 2 -> "c""#], &[])
            .exact_names(),
        ["Cut"]
    );
    for example in [
        r#""ab", "cd" -> "abcd""#,
        "20, 31 -> 51",
        "1.5, 2.25 -> 3.75",
    ] {
        assert_eq!(
            project.search_for(&[example], &[]).exact_names(),
            ["Join"],
            "{example}"
        );
    }
}

#[test]
fn a_class_of_an_unrelated_program_hides_none_of_the_library() {
    let project =
        Project::with("public static boolean digit(char one) { return Character.isDigit(one); }");
    project.write(
        "src/game/Character.java",
        "class Character { static boolean isDigit(char one) { return false; } }",
    );
    project.write(
        "src/game/Game.java",
        "class Game { static boolean own(char one) { return Character.isDigit(one); } }",
    );
    assert_eq!(
        project
            .search_for(&["'7' -> true"], &["--no-relax"])
            .exact_names(),
        ["digit"]
    );
    assert_eq!(
        project.call("src/game/Game.java::own", &["'7'"])["value"],
        false
    );
}

#[test]
fn an_object_comes_back_as_the_map_of_its_fields() {
    let project = Project::with(
        "static class Base { int id = 7; }
         static class Node extends Base { float weight = 0.1f; Node next; }
         static Node chain() { Node first = new Node(); first.next = new Node(); return first; }",
    );
    let last = json!({"id": 7, "weight": 0.1, "next": null});
    assert_fields(
        &project.call("src/Code.java::chain", &[]),
        &json!({"value": {"id": 7, "weight": 0.1, "next": last}}),
    );
}

#[test]
fn members_that_lombok_writes_are_unsupported() {
    let project = Project::with(
        "@lombok.Data static class Tag { int id; }
         @lombok.Value static class Pair { int id; int twice() { return 2 * id; } }
         static boolean same() { return new Tag().equals(new Tag()); }",
    );
    assert_eq!(
        project.call("src/Code.java::same", &[])["outcome"],
        "unsupported"
    );
    assert_eq!(
        project.call("src/Code.java::twice", &[])["outcome"],
        "unsupported"
    );
}

#[test]
fn a_service_is_searched_without_the_objects_that_it_is_handed() {
    let project = Project::with(
        r#"interface Store { String name(int id); }
           public static class Orders {
               private final Store store;
               public Orders(Store store) { this.store = store; }
               public String number(int id) { return "ORD-" + id; }
               public String owner(int id) { return store.name(id); }
           }"#,
    );
    let report = project.search_for(&[r#"42 -> "ORD-42""#], &["--no-relax"]);
    assert_eq!(
        report.result("number")["call"],
        "new Code.Orders(null).number(42)"
    );
    assert_eq!(report.stats["undecided"], 1);
}

#[test]
fn a_result_that_holds_itself_is_refused() {
    let reason =
        reason_for("Object[] both = new Object[2]; both[0] = both; both[1] = both; return both;");
    assert_mentions(&reason, &["nested too deeply"]);
}

#[test]
fn typing_that_would_take_exponential_time_is_refused() {
    let nested = format!(
        "return {}{};",
        "new java.util.ArrayList<>(".repeat(60),
        ")".repeat(60)
    );
    assert_mentions(&reason_for(&nested), &["too long to type"]);
    let doubled = |n| format!("var a{} = java.util.Map.of(a{n}, a{n});", n + 1);
    let doubled = format!(
        "var a0 = x; {} return 1;",
        (0..60).map(doubled).collect::<String>()
    );
    assert_mentions(&reason_for(&doubled), &["too many parts"]);
}

#[test]
fn long_chains_are_ordinary_code() {
    let project = Project::with(&format!(
        "static int run(int x) {{ return {}x; }}",
        "x + ".repeat(1_499)
    ));
    assert_eq!(project.call("src/Code.java::run", &["2"])["value"], 3_000);
}

#[test]
fn the_source_of_a_modelled_class_never_meets_the_objects_of_its_model() {
    let project = Project::empty();
    let source = "package java.util; public class ArrayList<E> {
        private int size = 7;
        public boolean isSameClass() { return ((Object) this) instanceof java.util.ArrayList; }
        public static int grown(int capacity) { return capacity + (capacity >> 1); }
    }";
    project.write("src/java/util/ArrayList.java", source);
    let call =
        |name, values| project.call(&format!("src/java/util/ArrayList.java::{name}"), values);
    assert_fields(&call("grown", &["10"]), &json!({"value": 15}));
    assert_fields(
        &call("isSameClass", &["[]"]),
        &json!({"outcome": "unsupported"}),
    );
}
