//! A scratch folder with sources in `src/` and an index, and the ways to run satsy in it.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use serde_json::Value as Json;
use tempfile::TempDir;

const SATSY: &str = env!("CARGO_BIN_EXE_satsy");
/// Only turns a hang into a failure. No test depends on speed.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Project {
    folder: TempDir,
}

impl Project {
    pub fn empty() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("src")).unwrap();
        Self { folder }
    }

    /// Holds `src/Code.java`, a public class with these members, which start on line 2.
    pub fn with(members: &str) -> Self {
        let project = Self::empty();
        project.write_class("Code", members);
        project
    }

    pub fn write_class(&self, name: &str, members: &str) {
        let source = format!("import java.util.*; public class {name} {{\n{members}\n}}\n");
        self.write(&format!("src/{name}.java"), source);
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn database(&self) -> PathBuf {
        self.path("index.db")
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.program(SATSY, arguments)
    }

    fn program(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.folder.path())
            .env("SATSY_DB", self.database())
            .env("HOME", self.folder.path())
            // Shared, as compiling a worker takes seconds.
            .env(
                "SATSY_CACHE",
                concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"),
            )
            .env_remove("VIRTUAL_ENV")
            .env_remove("CONDA_PREFIX")
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_DATA_HOME")
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &[&str], input: &str) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        command
            .write_stdin(input)
            .timeout(PATIENCE)
            .output()
            .unwrap()
            .into()
    }

    /// Runs a line as a user would type it, with satsy on the path.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Run {
        let script = format!("PATH=$(dirname \"$0\"):$PATH\n{line}");
        let mut command =
            assert_cmd::Command::from_std(self.program("sh", &["-c", &script, SATSY]));
        command.timeout(PATIENCE).output().unwrap().into()
    }

    /// Searches `src/` alone.
    pub fn search(&self, arguments: &[&str]) -> Report {
        self.run(&[arguments, &["--in", "src", "--json"]].concat())
            .report()
    }

    /// Searches `src/` for examples in the form of `-e`.
    pub fn search_for(&self, examples: &[&str], flags: &[&str]) -> Report {
        let examples = examples.iter().flat_map(|example| ["-e", example]);
        self.search(&examples.chain(flags.iter().copied()).collect::<Vec<_>>())
    }

    pub fn index(&self, arguments: &[&str]) -> Json {
        self.run(&[&["index", "--json"], arguments].concat())
            .succeeded()
            .json()
    }

    pub fn call(&self, function: &str, values: &[&str]) -> Json {
        self.run(
            &[
                &["call", function, "--engine", "eval", "--json", "--"],
                values,
            ]
            .concat(),
        )
        .json()
    }
}

/// A finished process, which did not panic.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let run = Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        };
        assert!(!run.stderr.contains("panicked"), "{}", run.stderr);
        run
    }
}

impl Run {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self
    }

    /// Checks for exit code 2, with a message that has all these words and no results.
    #[track_caller]
    pub fn failed_saying(&self, words: &[&str]) {
        assert_eq!(
            (self.code, self.stdout.as_str()),
            (Some(2), ""),
            "{self:#?}"
        );
        assert_mentions(&self.stderr, words);
    }

    #[track_caller]
    pub fn json(&self) -> Json {
        match serde_json::from_str(&self.stdout) {
            Ok(json @ Json::Object(_)) => json,
            _ => panic!("not one JSON object: {self:#?}"),
        }
    }

    /// Reads a search's JSON, and checks that the exit code tells the same story.
    #[track_caller]
    pub fn report(&self) -> Report {
        let json = self.json();
        let report = Report {
            results: json["results"].as_array().expect("results").clone(),
            stats: json["stats"].clone(),
        };
        let code = if report.exact_names().is_empty() {
            1
        } else {
            0
        };
        assert_eq!(self.code, Some(code), "{self:#?}");
        report
    }
}

#[derive(Debug)]
pub struct Report {
    pub results: Vec<Json>,
    pub stats: Json,
}

impl Report {
    /// The names of the exact results, best first.
    pub fn exact_names(&self) -> Vec<&str> {
        let exact = self.results.iter().filter(|result| result["exact"] == true);
        exact
            .map(|result| result["name"].as_str().unwrap())
            .collect()
    }

    #[track_caller]
    pub fn result(&self, name: &str) -> &Json {
        match self.results.iter().find(|result| result["name"] == name) {
            Some(result) => result,
            None => panic!("no result is named {name}: {self:#?}"),
        }
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "`{word}` is missing from:\n{text}");
    }
}

/// Checks the fields that `expected` has, and no others.
#[track_caller]
pub fn assert_fields(actual: &Json, expected: &Json) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(field), Some(value), "`{field}` of {actual:#}");
    }
}
