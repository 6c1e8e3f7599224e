//! Reading and running tests for JUnit, AssertJ and Hamcrest.

use crate::project::{Project, assert_mentions};
use crate::suites::Reading;

const JUPITER: &str = "import java.util.*; import java.util.stream.*;
import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import static org.junit.jupiter.api.Assertions.*; import static org.assertj.core.api.Assertions.*;";
const VINTAGE: &str = "import java.util.*; import org.junit.*; import org.junit.rules.*;
import org.junit.runner.*; import org.junit.runners.*;
import static org.junit.Assert.*; import static org.hamcrest.Matchers.*;";

fn project(members: &str, imports: &str, tests: &str) -> Project {
    let project = Project::with(members);
    project.write("src/CodeTest.java", format!("{imports}\n{tests}"));
    project
}

fn reading(members: &str, imports: &str, tests: &str) -> Reading {
    Reading::of(&project(members, imports, tests), "src/Code.java", &[])
}

#[test]
fn examples_are_read_through_a_constructor_and_methods_that_are_stubs() {
    let stubs = [
        "Code(int start)",
        "long plus(int n)",
        "boolean has(String word)",
        "Optional<Thread.State> state(char letter)",
        "Set<Integer> near(int[] others)",
        "Split split()",
        "void clear()",
        "static void sort(int[] items)",
    ];
    let stubs =
        stubs.map(|head| format!("{head} {{ throw new UnsupportedOperationException(); }}\n"));
    let members =
        stubs.concat() + "private final int start; record Split(int half, boolean odd) {}";
    let tests = r#"class CodeTest {
        Code code;
        @BeforeEach void make() { code = new Code(3); }
        @Test void forms() {
            assertThat(code.plus(4)).isEqualTo(7);
            boolean first = code.has("a"), second = code.has("b");
            assertFalse(second);
            assertTrue(first);
            assertThat(code.state('n')).contains(Thread.State.NEW);
            assertThat(code.near(new int[] {2, 4})).containsExactlyInAnyOrder(4, 2);
            var split = code.split();
            assertAll(() -> assertEquals(1, split.half()), () -> assertTrue(split.odd()));
        }
        @Disabled @Test void throwing() {
            assertThatIllegalArgumentException().isThrownBy(() -> code.plus(-1)).withMessage("less");
        }
        @Test void inPlace() {
            int[] items = {2, 1};
            Code.sort(items);
            assertArrayEquals(new int[] {1, 2}, items);
        }
        @Test void computed() {
            assertEquals(1, new Code(5).plus(5) + 1);
            assertTrue(!new Code(5).has("c"));
            assertEquals(1, new Code(5).plus((int) new Code(5).plus(6)));
        }
        @Test void changed() { code.clear(); assertEquals(8, code.plus(8)); }
    }"#;
    reading(&members, JUPITER, tests)
        .counts([5, 0, 1, 0])
        .gives_examples(&[
            "plus: 3, 4 -> 7",
            r#"plus: 3, -1 -> throws IllegalArgumentException("less")"#,
            r#"has: 3, "a" -> true"#,
            r#"has: 3, "b" -> false"#,
            r#"state: 3, "n" -> "NEW""#,
            "near: 3, [2, 4] -> [4, 2] (in any order)",
            r#"split: 3 -> {"half": 1, "odd": true}"#,
            "sort: [2, 1] -> [1, 2]",
        ]);
}

#[test]
fn each_row_is_a_test_and_what_is_lacking_leaves_its_neighbours_alone() {
    let tests = r#"class CodeTest {
        int step;
        @BeforeEach void outer() { step = 1; }
        @Nested class Inner {
            @BeforeEach void inner() { step *= 2; }
            @Test void order() { assertEquals(2, step); }
        }
        @ParameterizedTest @CsvSource({"a, 1", "'a, b', 4", "'', 1"})
        void cells(String text, long size) { assertEquals(size, Code.size(text)); }
        @ParameterizedTest @NullSource @ValueSource(strings = "a")
        void values(String text) { assertThat(Code.size(text)).isOne(); }
        @ParameterizedTest @MethodSource
        void rows(String text, int size) { assertThat(Code.size(text)).isEqualTo(size); }
        static Stream<Arguments> rows() { return Stream.of(Arguments.of("ab", 2)); }
        @Test void boxed() { assertThat((Object) Code.size("a")).isEqualTo(1); }
        @Test void mocked() { org.mockito.Mockito.mock(List.class); }
        @Test @ExtendWith(Object.class) void extended() {}
        @TestFactory List<DynamicTest> made() { return List.of(); }
        @Test void assuming() { Assumptions.assumeTrue(false); }
    }"#;
    reading(
        "static long size(String text) { return text.length(); }",
        JUPITER,
        tests,
    )
    .counts([8, 5, 0, 4])
    .says(&[
        "CodeTest.cells[3]: expected 1 but was 0",
        "CodeTest.values[1]: threw NullPointerException",
        "CodeTest.boxed: expected 1 but was 1",
        "org.mockito does not exist",
        "the annotation @ExtendWith",
        "the annotation @TestFactory",
        "skips itself",
    ]);
}

#[test]
fn older_frameworks_have_their_tables_rules_and_matchers() {
    let tests = r#"@RunWith(Parameterized.class) public class CodeTest {
        @Parameterized.Parameters public static Object[] rows() { return new Object[] {"1", "x"}; }
        @Parameterized.Parameter public String text;
        @Rule public ExpectedException thrown = ExpectedException.none();
        @Test(timeout = 1) public void matched() { assertThat(Code.read(text), is(1)); }
        @Ignore @Test(expected = IllegalArgumentException.class) public void expected() { Code.read(text + "?"); }
        @Test public void ruled() { thrown.expect(NumberFormatException.class); Code.read("y"); }
    }
    class Oldest extends junit.framework.TestCase {
        public void testCaught() {
            try { Code.read("z"); fail(); } catch (RuntimeException expected) {}
        }
    }"#;
    reading(
        "static int read(String text) { return Integer.parseInt(text); }",
        VINTAGE,
        tests,
    )
    .counts([7, 6, 2, 0])
    .gives_examples(&[
        r#"read: "1" -> 1"#,
        r#"read: "x" -> 1"#,
        r#"read: "1?" -> throws IllegalArgumentException"#,
        r#"read: "x?" -> throws IllegalArgumentException"#,
        r#"read: "y" -> throws NumberFormatException"#,
        r#"read: "z" -> throws RuntimeException"#,
    ]);
}

#[test]
fn endless_and_exploding_code_runs_out_of_steps() {
    let members = r#"
        static void spin() { while (true) try { while (true); } catch (Throwable any) {} }
        static int sink(int n) { return sink(n + 1) + 1; }
        static void grow() { for (String text = "a"; ; text += text); }
        static void search() { for (var all = new ArrayList<Integer>(); !all.contains(-1); ) all.add(1); }"#;
    let tests = "class CodeTest {
        @Test void spin() { assertThrows(Throwable.class, Code::spin); }
        @Test void sink() { Code.sink(0); }
        @Test void grow() { Code.grow(); }
        @Test void search() { Code.search(); }
        @Test void stream() { IntStream.iterate(0, n -> n + 2).anyMatch(n -> n == 1); }
        @Test void exit() { System.exit(0); }
    }";
    reading(members, JUPITER, tests)
        .counts([6, 0, 0, 0])
        .says(&[
            "spin: does not finish",
            "sink: does not finish",
            "grow: does not finish",
            "search: does not finish",
            "stream: does not finish",
            "exit: called System.exit",
        ]);
}

#[test]
fn a_built_project_is_repaired_with_its_helpers_and_data_and_fresh_statics() {
    let project = Project::empty();
    project.write("pom.xml", "");
    let till = "package shop;
public class Till {
    private static int sales;
    public static int ring(Item item) {
        sales++;
        return item.price() - sales;
    }
}
";
    project.write("src/main/java/shop/Till.java", till);
    let item =
        "package shop; public record Item(int price) { int rung() { return Till.ring(this); } }";
    project.write("src/main/java/shop/Item.java", item);
    project.write("src/test/resources/totals.txt", "6 9");
    let tests = r#"class TillTest {
        @Test void counts() {
            var totals = new Scanner(getClass().getResourceAsStream("/totals.txt"));
            assertEquals(totals.nextInt(), new Item(5).rung());
            assertEquals(totals.nextInt(), Till.ring(new Item(7)));
        }
    }"#;
    let saved = format!("\u{feff}package shop;\n{JUPITER}\n{tests}").replace('\n', "\r\n");
    project.write("src/test/java/shop/TillTest.java", saved);
    let subject = "src/main/java/shop/Till.java";
    let run = project.run(&["repair", subject, "--in", subject]);
    assert_mentions(
        &run.succeeded().stdout,
        &["+        return item.price() + sales;"],
    );
}

#[test]
fn an_example_gives_the_constructor_its_leading_inputs() {
    let members = "final int[] items; Code(int[] items) { this.items = items; }
        int at(int index) { return items[0] - index; }";
    let examples = [
        "-e",
        "[4, 5], 0 -> 4",
        "-e",
        "[4, 9], 3 -> 7",
        "-e",
        "[6], 2 -> 8",
    ];
    let subject = ["repair", "src/Code.java::at", "--in", "src/Code.java"];
    let run = Project::with(members).run(&[&subject[..], &examples].concat());
    assert_mentions(&run.succeeded().stdout, &["return items[0] + index;"]);
}

#[test]
fn a_donor_brings_the_classes_that_its_helpers_need() {
    let stub = "static int weigh(int n) { throw new UnsupportedOperationException(); }";
    let tests = "class CodeTest { @Test void weights() {
        assertEquals(38, Code.weigh(1)); assertEquals(75, Code.weigh(2)); assertEquals(186, Code.weigh(5));
    } }";
    let project = project(stub, JUPITER, tests);
    project.write(
        "lib/Scale.java",
        "class Scale { static int read(int n) { return new Pan().load(n) + 1; } }",
    );
    project.write(
        "lib/Pan.java",
        "class Pan { int load(int n) { return new Spring().stretch(n); } }",
    );
    project.write(
        "lib/Spring.java",
        "class Spring { int stretch(int n) { return 37 * n; } }",
    );
    let run = project.run(&["complete", "src/Code.java", "--in", "lib", "--limit=1"]);
    assert_mentions(&run.succeeded().stdout, &["class Pan", "class Spring"]);
}
