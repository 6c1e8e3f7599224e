//! The calls of one set, with the answers of the real runtime.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value as Json;
use xxhash_rust::xxh3::xxh3_64;

/// Finds a set's calls and makes them on the real runtime. It is given the name of the set, its
/// data, and a folder for any source files that it writes. It gives one [`Line`] of JSON for each.
pub type Oracle = fn(&str, &Path, &Path) -> Result<String>;

pub struct Suite {
    pub calls: Vec<Call>,
    /// One reason for each call that cannot be compared. Satsy has no say in these.
    pub left_out: Vec<String>,
}

#[derive(Deserialize)]
pub struct Call {
    /// As `FILE::NAME` or `FILE::NAME(TYPES)`.
    pub function: String,
    /// Literals, as they are typed on satsy's command line.
    pub arguments: Vec<String>,
    pub outcome: Outcome,
    /// The one that satsy is to use.
    #[serde(skip)]
    pub engine: String,
}

/// The only key of an object that stands for a set, in [`Outcome::Returned`].
pub const SET: &str = "in any order";

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Returned {
        value: Json,
        /// Its fractions are Java's `float`s.
        #[serde(default)]
        single_precision: bool,
    },
    /// The exception's qualified name.
    Threw(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Call(Call),
    LeftOut(String),
}

impl Suite {
    /// Asks the oracle, unless `workspace` has its answers from an earlier run.
    pub fn load(name: &str, data: &Path, oracle: Oracle, workspace: &Path) -> Result<Self> {
        let key = xxh3_64(data.as_os_str().as_encoded_bytes());
        let sources = workspace.join(format!("{name}-{key:016x}"));
        let answers = sources.with_extension("jsonl");
        if !answers.exists() {
            fs::write(&answers, oracle(name, data, &sources)?)?;
        }
        let (mut calls, mut left_out) = (Vec::new(), Vec::new());
        for line in fs::read_to_string(answers)?.lines() {
            match serde_json::from_str(line)? {
                Line::Call(call) => calls.push(call),
                Line::LeftOut(reason) => left_out.push(reason),
            }
        }
        Ok(Self { calls, left_out })
    }
}
