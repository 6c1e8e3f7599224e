//! The benchmark's queries, each with its examples written out as files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
struct Row {
    id: String,
    kind: String,
    examples: Vec<serde_json::Value>,
    accept: Vec<String>,
}

pub struct Query {
    pub id: String,
    /// The names of the functions that count as an answer.
    pub accept: Vec<String>,
    pub all_examples: PathBuf,
    pub first_example: PathBuf,
}

/// The queries that `only` picks by kind or by the end of their id; all if it is empty.
pub fn load(only: &[String], scratch: &Path) -> Result<Vec<Query>> {
    let mut queries = Vec::new();
    for line in include_str!("queries.jsonl").lines() {
        let Row {
            id,
            kind,
            examples,
            accept,
        } = serde_json::from_str(line)?;
        if only.is_empty() || only.iter().any(|word| id.ends_with(word) || *word == kind) {
            queries.push(Query {
                all_examples: write(scratch.join(format!("{id}.jsonl")), &examples)?,
                first_example: write(scratch.join(format!("{id}-first.jsonl")), &examples[..1])?,
                id,
                accept,
            });
        }
    }
    ensure!(!queries.is_empty(), "--only picks no query");
    Ok(queries)
}

fn write(path: PathBuf, examples: &[serde_json::Value]) -> Result<PathBuf> {
    let lines: Vec<String> = examples.iter().map(ToString::to_string).collect();
    fs::write(&path, lines.join("\n"))?;
    Ok(path)
}
