//! The benchmark's queries, each with its examples written out as files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
struct Row {
    id: String,
    language: String,
    library: String,
    kind: String,
    examples: Vec<serde_json::Value>,
    accept: Vec<String>,
}

pub struct Query {
    pub id: String,
    pub language: String,
    /// The source root of the library that it searches.
    pub sources: PathBuf,
    /// The names of the functions that count as an answer.
    pub accept: Vec<String>,
    pub all_examples: PathBuf,
    pub first_example: PathBuf,
}

/// The queries that `only` picks by language, by kind or by the end of their id; all if it is empty.
pub fn load(only: &[String], libraries: &Path, scratch: &Path) -> Result<Vec<Query>> {
    let mut queries = Vec::new();
    for line in include_str!("queries.jsonl").lines() {
        let Row {
            id,
            language,
            library,
            kind,
            examples,
            accept,
        } = serde_json::from_str(line)?;
        let picks = |word: &String| id.ends_with(word) || *word == kind || *word == language;
        if only.is_empty() || only.iter().any(picks) {
            queries.push(Query {
                all_examples: write(scratch.join(format!("{id}.jsonl")), &examples)?,
                first_example: write(scratch.join(format!("{id}-first.jsonl")), &examples[..1])?,
                sources: libraries.join(library),
                id,
                language,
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
