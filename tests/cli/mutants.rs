//! The mutants of `evaluate mutants`, as the real compilers see them.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use serde_json::Value as Json;

use crate::project::Project;

const JAVA: &str = r#"class Sample {
    static String walk(int[] values, java.util.List<String> words) {
        int total = 0;
        String text = "";
        int last = values.length;
        for (int i = 0, j = last; i < j; i++, j--) {
            total += values[i] * j; // weighted
            last = total;
        }
        for (int i = 0; i < 4; i++) {
            if (i == 2) continue;
            total++;
            text = text.concat("." + i);
        }
        for (final String word : words) {
            text += word;
            last--;
        }
        for (int value : values) {
            while (value > 3) {
                value /= 2;
                total -= 1;
            }
        }
        try {
            last = 7;
            total = values[total];
            last = 9;
        } catch (RuntimeException error) {
            text += last;
        }
        return text + total + last;
    }

    static String show() {
        return walk(new int[] {9, 4, 17}, java.util.List.of("a", "b"));
    }
}
"#;

const PYTHON: &str = r#"def walk(values, words):
    """Stirs its arguments."""
    total = 0
    seen = []
    size = len(values)
    peek = lambda: total
    for i in range(1, size):
        seen.append(peek())  # before the count
        total += 1
    for j in range(size):
        if j == 1:
            continue
        size -= 1
        seen.append(f"{size}")
    for j, word in enumerate(words, start=j):
        seen.append(word * j)
        total += 2
    step = 1
    for k in 1, 2:
        while total > k:
            step += 1
            total //= 2
    try:
        last = 7
        seen.append(values[99])
    except IndexError:
        seen.extend(one for one in [last, j])
    return seen, total, size, step
"#;

const HASKELL: &str = r#"walk :: [Int] -> Maybe Int -> IO Int
walk values limit = do let total = sum values
                           size = length values
                       print (total, size)
                       if total > size then print (half total) else do print 0
                                                                       print size
                       return $ case limit of
                         Nothing -> half (total + size)
                         Just most -> min most total
  where
    base = 2
    half n
      | n < 0 = 0
      | otherwise = n `div` base
"#;

struct Mutant {
    operator: String,
    /// The file, with the mutant in the place of its original.
    file: String,
}

/// Several for each operator, from a file whose first function is its only fragment.
fn mutants(name: &str, text: &str, seeds: u32, operators: &[&str]) -> Vec<Mutant> {
    let project = Project::empty();
    project.write(&format!("src/{name}"), text);
    let of_seed = |seed: u32| {
        let (seed, kept) = (seed.to_string(), format!("kept{seed}"));
        let flags = [
            "evaluate", "mutants", "src", "--tool", "true", "--seed", &seed, "--keep", &kept,
        ];
        project.run(&[&flags, operators].concat()).succeeded();
        let read =
            |path: &str| fs::read_to_string(project.path(&format!("{kept}/{path}"))).unwrap();
        let manifest: Json = serde_json::from_str(&read("manifest.json")).unwrap();
        let all = manifest["mutants"].as_array().unwrap().iter();
        Vec::from_iter(
            all.map(|one| mutant(one, text, &read(&format!("{}/src/{name}", one["copy"])))),
        )
    };
    (1..=seeds).flat_map(of_seed).collect()
}

fn mutant(entry: &Json, text: &str, copy: &str) -> Mutant {
    let [original, mutant] = ["original", "mutant"].map(|side| {
        let line = |name: &str| entry[side][name].as_u64().unwrap() as usize;
        let lines = copy.split_inclusive('\n').take(line("end_line"));
        String::from_iter(lines.skip(line("start_line") - 1))
    });
    assert!(text.contains(&original) && original != mutant, "{entry}");
    Mutant {
        operator: entry["operator"].as_str().unwrap().to_owned(),
        file: text.replace(&original, &mutant),
    }
}

const REWRITING: [&str; 2] = ["--operator", "mRDs,mROS,mCR"];

#[track_caller]
fn assert_all_operators(mutants: &[Mutant]) {
    let names = BTreeSet::from_iter(mutants.iter().map(|one| &one.operator));
    assert_eq!(names.len(), 14 + 5, "{names:?}");
}

/// What a program prints in the project, on both streams.
fn output(project: &Project, program: &str, arguments: &[&str]) -> (String, String) {
    let run = Command::new(program)
        .args(arguments)
        .current_dir(project.path(""))
        .output();
    let run = run.unwrap_or_else(|error| panic!("cannot start {program}: {error}"));
    [run.stdout, run.stderr]
        .map(|bytes| String::from_utf8(bytes).unwrap())
        .into()
}

/// Runs a program whose first line comes from the original, and the others from its mutants.
#[track_caller]
fn assert_alike(name: &str, text: &str, program: &str, mutants: &[Mutant]) {
    let project = Project::empty();
    project.write(name, text);
    let (out, errors) = output(&project, program, &[name]);
    let lines = Vec::from_iter(out.lines());
    assert_eq!(lines.len(), 1 + mutants.len(), "{errors}");
    for (line, mutant) in lines[1..].iter().zip(mutants) {
        assert_eq!(*line, lines[0], "{}:\n{}", mutant.operator, mutant.file);
    }
}

fn with_original<'a>(
    original: &'a str,
    mutants: &'a [Mutant],
) -> impl Iterator<Item = (usize, &'a str)> {
    let files = mutants.iter().map(|one| one.file.as_str());
    std::iter::once(original).chain(files).enumerate()
}

#[test]
fn javac_parses_every_mutant() {
    let (project, mutants) = (Project::empty(), mutants("Sample.java", JAVA, 4, &[]));
    assert_all_operators(&mutants);
    project.write(
        "All.java",
        String::from_iter(mutants.into_iter().map(|one| one.file)),
    );
    let stops = [
        "-XDshould-stop.ifError=PARSE",
        "-XDshould-stop.ifNoError=PARSE",
    ];
    assert_eq!(
        output(&project, "javac", &[stops[0], stops[1], "All.java"]).1,
        ""
    );
}

#[test]
fn cpython_parses_every_mutant() {
    let (project, mutants) = (Project::empty(), mutants("sample.py", PYTHON, 4, &[]));
    assert_all_operators(&mutants);
    project.write(
        "all.py",
        String::from_iter(mutants.into_iter().map(|one| one.file)),
    );
    assert_eq!(output(&project, "python3", &["-m", "ast", "all.py"]).1, "");
}

#[test]
fn ghc_parses_every_mutant() {
    let (project, mutants) = (Project::empty(), mutants("Sample.hs", HASKELL, 4, &[]));
    assert_all_operators(&mutants);
    project.write(
        "All.hs",
        String::from_iter(mutants.into_iter().map(|one| one.file)),
    );
    let (out, errors) = output(&project, "ghc", &["-fno-code", "-ddump-parsed", "All.hs"]);
    assert!(out.contains("= Parser ="), "{errors}");
}

#[test]
fn rewritten_java_means_the_same() {
    let mutants = mutants("Sample.java", JAVA, 12, &REWRITING);
    let calls = (0..=mutants.len()).map(|at| format!("System.out.println(Sample{at}.show());"));
    let mut text = format!(
        "class Main {{ public static void main(String[] all) {{ {} }} }}\n",
        String::from_iter(calls)
    );
    text.extend(
        with_original(JAVA, &mutants)
            .map(|(at, file)| file.replace("Sample", &format!("Sample{at}"))),
    );
    assert_alike("Main.java", &text, "java", &mutants);
}

#[test]
fn rewritten_python_means_the_same() {
    let mutants = mutants("sample.py", PYTHON, 12, &REWRITING);
    let files = with_original(PYTHON, &mutants)
        .map(|(_, file)| format!("{file}print(walk([9, 4, 17], 'ab'))\n"));
    assert_alike("all.py", &String::from_iter(files), "python3", &mutants);
}

#[test]
fn rewritten_haskell_means_the_same() {
    let mutants = mutants("Sample.hs", HASKELL, 2, &REWRITING);
    let calls = (0..=mutants.len())
        .map(|at| format!("  print =<< mapM (\\(xs, n) -> wa{at}k xs n) cases\n"));
    let mut text = format!(
        "cases = [([9, 4], Nothing), ([0], Just (-3))]\nshown x = putStr (show x)\nmain = do\n{}",
        String::from_iter(calls)
    );
    // The names keep their lengths, for the layout.
    let renamed = |(at, file): (usize, &str)| {
        file.replace("walk", &format!("wa{at}k"))
            .replace("print", "shown")
    };
    text.extend(with_original(HASKELL, &mutants).map(renamed));
    assert_alike("All.hs", &text, "runghc", &mutants);
}
