//! Whole programs are found by what they print, however they read their input.

use std::collections::{BTreeMap, BTreeSet};

use crate::project::Project;

/// Holds these sources under names that say nothing, as a judge's archive does.
fn archive(sources: &[(&str, &str)]) -> Project {
    let project = Project::empty();
    for (name, source) in sources {
        project.write(&format!("src/{name}"), source);
    }
    project
}

fn java(members: &str) -> String {
    format!("import java.io.*; import java.util.*; public class Main {{ {members} }}")
}

/// One whose main method has a scanner `in`.
fn scanning(body: &str) -> String {
    java(&format!(
        "public static void main(String[] args) {{ Scanner in = new Scanner(System.in); {body} }}"
    ))
}

impl Project {
    /// How much each file in `src/` behaves like this one, by its name.
    fn behaviours(&self, name: &str, flags: &[&str]) -> BTreeMap<String, f64> {
        let file = format!("src/{name}");
        let arguments = ["similar", &file, "--in", "src", "--limit", "50", "--json"];
        let report = self.run(&[&arguments, flags].concat()).json();
        let entry = |result: &serde_json::Value| {
            let name = result["path"].as_str()?.strip_prefix("src/")?;
            Some((name.to_owned(), result["scores"]["behaviour"].as_f64()?))
        };
        report["results"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(entry)
            .collect()
    }

    pub fn behaving_like(&self, name: &str, flags: &[&str]) -> BTreeSet<String> {
        let mut scores = self.behaviours(name, flags);
        scores.retain(|_, score| *score > 0.7);
        scores.into_keys().collect()
    }
}

#[track_caller]
fn assert_alike(project: &Project, name: &str, others: &[&str]) {
    let expected = others.iter().map(|&other| other.to_owned()).collect();
    assert_eq!(project.behaving_like(name, &[]), expected);
}

const SPREAD: &str = "input()\na = sorted(map(int, input().split()))\nprint(a[-1] - a[0])";

#[test]
fn a_list_is_read_by_token_by_line_or_to_the_end() {
    let by_token = scanning(
        "var all = new TreeSet<Integer>(); for (int n = in.nextInt(); n > 0; n--) all.add(in.nextInt());
         System.out.printf(\"%.3f%n\", 1.0 * all.last() - all.first());",
    );
    let by_line = java(
        "public static void main(String[] args) throws IOException {
           var in = new BufferedReader(new InputStreamReader(System.in)); in.readLine();
           var all = Arrays.stream(in.readLine().split(\" \")).mapToInt(Integer::parseInt).summaryStatistics();
           try (var out = new PrintWriter(System.out)) { out.println(all.getMax() - all.getMin()); } }",
    );
    let project = archive(&[
        ("1.py", SPREAD),
        ("2.java", &by_token),
        ("3.java", &by_line),
        (
            "4.py",
            "n, *a = map(int, open(0).read().split())\nprint(max(a) - min(a))",
        ),
        (
            "5.hs",
            "main = do { _ <- getLine; a <- map read . words <$> getLine; print (maximum a - minimum a) }",
        ),
        ("6.py", &SPREAD.replace("] - a", "] + a")),
    ]);
    assert_alike(&project, "1.py", &["2.java", "3.java", "4.py", "5.hs"]);
    assert!(project.behaving_like("1.py", &["--no-run"]).is_empty());
}

#[test]
fn rows_mix_words_and_numbers() {
    let largest = scanning(
        "String name = null; int most = -99;
         for (int n = in.nextInt(); n > 0; n--) { String one = in.next(); int size = in.nextInt();
           if (size > most) { most = size; name = one; } }
         System.out.println(name.toUpperCase());",
    );
    let script = "rows = [input().split() for _ in range(int(input()))]
print(max(rows, key=lambda row: int(row[1]))[0].upper())";
    let smallest = script.replace("max", "min");
    let project = archive(&[("1.py", script), ("2.java", &largest), ("3.py", &smallest)]);
    assert_alike(&project, "1.py", &["2.java"]);
}

#[test]
fn rows_that_are_used_only_after_all_are_read_get_their_width() {
    let script = "n, m = map(int, input().split())
gains = [list(map(int, input().split())) for _ in range(n)]
losses = [list(map(int, input().split())) for _ in range(m)]
print(sum(row[0] * row[1] for row in gains) - sum(a * b for a, b in losses))";
    let by_token = scanning(
        "int n = in.nextInt(), m = in.nextInt(), sum = 0;
         for (int i = 0; i < n + m; i++) sum += (i < n ? 1 : -1) * in.nextInt() * in.nextInt();
         System.out.println(sum);",
    );
    let project = archive(&[("1.py", script), ("2.java", &by_token)]);
    assert_alike(&project, "1.py", &["2.java"]);
}

#[test]
fn filters_and_rare_answers_are_told_apart() {
    let project = archive(&[
        ("1.hs", "main = interact (unlines . map reverse . lines)"),
        (
            "2.py",
            "import sys\nfor line in sys.stdin:\n    print(line.strip()[::-1])",
        ),
        (
            "3.py",
            "import sys\nfor line in sys.stdin:\n    print(line.strip())",
        ),
        (
            "4.py",
            "print('Yes' if sorted(input().split()) == ['6', '6', '8'] else 'No')",
        ),
        (
            "5.py",
            "a, b, c = sorted(map(int, input().split()))\nprint('Yes' if a == b == 6 and c == 8 else 'No')",
        ),
        (
            "6.py",
            "a, b, c = sorted(map(int, input().split()))\nprint('Yes' if a == 6 and b == c == 8 else 'No')",
        ),
    ]);
    assert_alike(&project, "2.py", &["1.hs"]);
    let scores = project.behaviours("4.py", &[]);
    assert!(scores["5.py"] > 2.0 * scores["6.py"], "{scores:?}");
}

#[test]
fn each_run_starts_afresh_and_may_exit_or_start_threads() {
    let threaded = java(
        "static int total; static Scanner in = new Scanner(System.in);
         public static void main(String[] args) { new Thread(null, () -> { total += 3 * in.nextInt();
           System.out.println(total); System.exit(0); System.out.println(1); }, \"\", 1 << 26).start(); }",
    );
    let script = "import builtins, threading
def main():
    builtins.total = getattr(builtins, 'total', 0) + 3 * int(input())
    print(total)
    exit()
if __name__ == '__main__':
    threading.Thread(target=main).start()";
    let project = archive(&[
        ("1.py", "print(3 * int(input()))"),
        ("2.java", &threaded),
        ("3.py", script),
        (
            "4.hs",
            "import System.Exit\nmain = readLn >>= print . (* 3) >> exitSuccess >> print 1",
        ),
        ("5.java", &scanning("in.nextInt(); while (true) {}")),
        (
            "6.py",
            "input()\nwhile True:\n    try:\n        print(1)\n    except BaseException:\n        pass",
        ),
        ("7.java", &scanning("in.nextInt(); missing();")),
    ]);
    assert_alike(&project, "1.py", &["2.java", "3.py", "4.hs"]);
}

#[test]
fn a_change_to_an_imported_file_is_noticed() {
    let helper =
        |factor| format!("class Scale {{ static int of(int n) {{ return {factor} * n; }} }}");
    let project = archive(&[
        ("1.py", "print(3 * int(input()))"),
        (
            "2.java",
            &scanning("System.out.println(Scale.of(in.nextInt()));"),
        ),
        ("Scale.java", &helper(3)),
        (
            "3.py",
            "import scale\nscale.seen.append(int(input()))\nprint(scale.BY * sum(scale.seen))",
        ),
        ("scale.py", "BY = 3\nseen = []"),
    ]);
    assert_alike(&project, "1.py", &["2.java", "3.py"]);
    project.write("src/Scale.java", helper(4));
    project.write("src/scale.py", "BY = 4\nseen = []");
    assert_alike(&project, "1.py", &[]);
}
