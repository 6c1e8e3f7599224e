//! Drives the built binary on a scratch index.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;

use crate::ranking::{Answer, Offer, Searcher};
use crate::support::{run_timed, satsy_binary};

pub struct Satsy {
    database: PathBuf,
    may_run: bool,
}

#[derive(Deserialize)]
struct IndexReport {
    files: usize,
    functions: usize,
    encoded: usize,
}

#[derive(Deserialize)]
struct SearchReport {
    results: Vec<Match>,
}

#[derive(Deserialize)]
pub struct Match {
    name: String,
    call: String,
    pub qualified_name: String,
    exact: bool,
    pub paths_complete: bool,
    invented: serde_json::Map<String, serde_json::Value>,
    evidence: String,
}

impl Match {
    /// Whether it has invented arguments that did not come from z3.
    pub fn is_guessed(&self) -> bool {
        !self.invented.is_empty() && self.evidence != "solved"
    }
}

impl Satsy {
    pub fn new(scratch: &Path, may_run: bool) -> Self {
        Self {
            database: scratch.join("index.db"),
            may_run,
        }
    }

    fn command(&self, subcommand: &str) -> Command {
        let mut command = Command::new(satsy_binary());
        command
            .args([subcommand, "--json", "--db"])
            .arg(&self.database);
        command
    }

    /// Indexes a library for the first time, and describes what that took.
    pub fn index(&self, sources: &Path) -> Result<String> {
        let size = || fs::metadata(&self.database).map_or(0, |file| file.len());
        let before = size();
        let (json, time) = run_timed(self.command("index").arg(sources), &[0])?;
        let IndexReport {
            files,
            functions,
            encoded,
        } = serde_json::from_str(&json)?;
        let megabytes = (size() - before) as f64 / 1e6;
        let name = sources.file_name().unwrap_or_default().display();
        Ok(format!(
            "Cold index of {name}: {time:.2?}, {megabytes:.1} MB, {files} files, \
             {functions} functions, {encoded} encoded"
        ))
    }

    /// The exact matches, best first, and the time of the whole process.
    pub fn exact_matches(
        &self,
        sources: &Path,
        examples: &Path,
        flags: &[&str],
    ) -> Result<(Vec<Match>, Duration)> {
        let mut command = self.command("search");
        command
            .arg("--examples")
            .arg(examples)
            .arg("--in")
            .arg(sources)
            .args((!self.may_run).then_some("--no-run"))
            .args(flags);
        let (json, time) = run_timed(&mut command, &[0, 1])?;
        let SearchReport { mut results } = serde_json::from_str(&json)?;
        results.retain(|result| result.exact);
        Ok((results, time))
    }
}

impl Searcher for Satsy {
    fn search(&self, sources: &Path, examples: &Path) -> Result<Answer> {
        let (matches, time) = self.exact_matches(sources, examples, &[])?;
        Ok(Answer {
            offers: matches
                .into_iter()
                .map(|Match { name, call, .. }| Offer { name, call })
                .collect(),
            time,
        })
    }
}
