//! Runs satsy and `ast.parse` under `measure.py`, which can read a process's peak memory.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value as Json;

use crate::support::{run_timed, satsy_binary};

#[derive(Deserialize)]
pub struct Measured {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub megabytes: f64,
    pub output: Json,
}

impl fmt::Display for Measured {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{:.2} s ({:.2} s of CPU), {:.0} MB",
            self.seconds, self.cpu_seconds, self.megabytes
        )
    }
}

pub fn satsy(database: &Path, arguments: &[&dyn AsRef<OsStr>]) -> Result<Measured> {
    let mut command = script("run");
    command.arg(satsy_binary()).args(arguments);
    command.args(["--json", "--quiet", "--db"]).arg(database);
    Ok(serde_json::from_str(&run_timed(&mut command, &[0])?.0)?)
}

/// In seconds.
pub fn ast_parse(folder: &Path) -> Result<f64> {
    let (seconds, _) = run_timed(script("parse").arg(folder), &[0])?;
    Ok(seconds.trim().parse()?)
}

fn script(job: &str) -> Command {
    let mut command = Command::new("python3");
    command.args(["-c", include_str!("measure.py"), job]);
    command
}
