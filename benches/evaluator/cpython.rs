//! Runs `oracle/cpython.py`, which writes each case to a file and makes its calls on CPython.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::support::run_timed;

pub fn ask(suite: &str, data: &Path, sources: &Path) -> Result<String> {
    run_oracle("cpython.py", suite, data, sources)
}

/// Runs any oracle that is written in Python.
pub fn run_oracle(script: &str, suite: &str, data: &Path, sources: &Path) -> Result<String> {
    let oracles = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/evaluator/oracle");
    let script = oracles.join(script);
    let mut python = Command::new("python3");
    python.env("PYTHONHASHSEED", "0");
    python.arg(script).arg(suite).arg(data).arg(sources);
    Ok(run_timed(&mut python, &[0])?.0)
}
