//! What the tests of each language's suites share: asking satsy what it makes of a file's tests.

use serde_json::Value as Json;

use crate::project::{Project, assert_mentions};

pub struct Reading {
    /// The counts of the tests.
    pub tests: Json,
    /// What `--verbose` says of each.
    pub said: String,
}

impl Reading {
    /// The budget leaves no time to look for a repair.
    pub fn of(project: &Project, subject: &str, flags: &[&str]) -> Self {
        let file = subject.split("::").next().unwrap();
        let usual = [
            "repair",
            subject,
            "--in",
            file,
            "--json",
            "--verbose",
            "--budget=0.001",
        ];
        let run = project.run(&[&usual, flags].concat());
        Self {
            tests: run.json()["tests"].clone(),
            said: run.stderr,
        }
    }

    /// How many tests are read, pass, are disabled and are unread.
    #[track_caller]
    pub fn counts(&self, expected: [u64; 4]) -> &Self {
        let found = ["total", "passed", "disabled", "unread"].map(|name| self.tests[name].as_u64());
        assert_eq!(found, expected.map(Some), "{}", self.said);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &[&str]) -> &Self {
        assert_mentions(&self.said, words);
        self
    }

    /// All of them, each after its function's name.
    #[track_caller]
    pub fn gives_examples(&self, expected: &[&str]) -> &Self {
        let found = self
            .said
            .lines()
            .filter_map(|line| line.strip_prefix("example for "));
        assert_eq!(Vec::from_iter(found), expected, "{}", self.said);
        self
    }
}
