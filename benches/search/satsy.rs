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
    sources: PathBuf,
    database: PathBuf,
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
    pub fn new(sources: PathBuf, scratch: &Path) -> Self {
        Self {
            sources,
            database: scratch.join("index.db"),
        }
    }

    fn command(&self, subcommand: &str) -> Command {
        let mut command = Command::new(satsy_binary());
        command
            .args([subcommand, "--json", "--db"])
            .arg(&self.database);
        command
    }

    /// Builds the index from nothing, and describes what that took.
    pub fn index(&self) -> Result<String> {
        let (json, time) = run_timed(self.command("index").arg(&self.sources), &[0])?;
        let IndexReport {
            files,
            functions,
            encoded,
        } = serde_json::from_str(&json)?;
        let megabytes = fs::metadata(&self.database)?.len() as f64 / 1e6;
        Ok(format!(
            "Cold index: {time:.2?}, {megabytes:.1} MB, {files} files, \
             {functions} functions, {encoded} encoded"
        ))
    }

    /// The exact matches, best first, and the time of the whole process.
    pub fn exact_matches(&self, examples: &Path, flags: &[&str]) -> Result<(Vec<Match>, Duration)> {
        let mut command = self.command("search");
        command
            .arg("--examples")
            .arg(examples)
            .arg("--in")
            .arg(&self.sources)
            .args(flags);
        let (json, time) = run_timed(&mut command, &[0, 1])?;
        let SearchReport { mut results } = serde_json::from_str(&json)?;
        results.retain(|result| result.exact);
        Ok((results, time))
    }
}

impl Searcher for Satsy {
    fn search(&self, examples: &Path) -> Result<Answer> {
        let (matches, time) = self.exact_matches(examples, &[])?;
        Ok(Answer {
            offers: matches
                .into_iter()
                .map(|Match { name, call, .. }| Offer { name, call })
                .collect(),
            time,
        })
    }
}
