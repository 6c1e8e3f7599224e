//! Compiles and runs the program in `oracle/`, which finds the calls and makes them on the JVM.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value as Json;
use xxhash_rust::xxh3::xxh3_64;

use crate::support::run_timed;

pub struct Suite {
    pub calls: Vec<Call>,
    /// One reason for each call that cannot be compared. Satsy has no say in these.
    pub left_out: Vec<String>,
}

#[derive(Deserialize)]
pub struct Call {
    /// As `FILE::NAME(TYPES)`.
    pub function: String,
    /// Literals, as they are typed on satsy's command line.
    pub arguments: Vec<String>,
    pub outcome: Outcome,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Returned {
        value: Json,
        /// Its fractions are Java's `float`s.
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
    /// Asks the JVM, unless `workspace` has its answers from an earlier run.
    pub fn load(name: &str, folder: &Path, workspace: &Path) -> Result<Self> {
        let key = xxh3_64(folder.as_os_str().as_encoded_bytes());
        let answers = workspace.join(format!("{name}-{key:016x}.jsonl"));
        if !answers.exists() {
            fs::write(&answers, ask(name, folder)?)?;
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

fn ask(suite: &str, folder: &Path) -> Result<String> {
    let (classes, scratch) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let mut javac = Command::new("javac");
    javac.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/evaluator"));
    javac.arg("-d").arg(classes.path());
    run_timed(javac.args(["-sourcepath", ".", "oracle/Oracle.java"]), &[0])?;

    let mut java = Command::new("java");
    java.current_dir(scratch.path());
    java.args([
        "-Xmx1g",
        "-Dfile.encoding=UTF-8",
        "-Duser.language=en",
        "-Duser.country=US",
    ]);
    java.arg("-cp").arg(classes.path());
    java.args(["oracle.Oracle", suite])
        .arg(folder)
        .arg(scratch.path());
    Ok(run_timed(&mut java, &[0])?.0)
}
