//! Times a search that only the solver can answer: no guess comes near either constant.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value as Json;

use crate::support::{median, run_timed, satsy_binary};

const SNIPPET: &str = "y = x * factor + offset;";
const RUNS: usize = 9;

pub fn solve(scratch: &Path) -> Result<()> {
    let file = scratch.join("Linear.java");
    fs::write(&file, SNIPPET)?;
    let mut satsy = Command::new(satsy_binary());
    satsy
        .args(["-e", "3 -> 7876", "-e", "8 -> 8931", "--json", "--in"])
        .arg(file);
    satsy.arg("--db").arg(scratch.join("linear.db"));
    let (report, _) = run_timed(&mut satsy, &[0])?;
    let found = &serde_json::from_str::<Json>(&report)?["results"][0];
    ensure!(
        found["evidence"] == "solved",
        "z3 did not solve it: {found}"
    );
    let times = (0..RUNS).map(|_| Ok(run_timed(&mut satsy, &[0])?.1));
    let time = median(times.collect::<Result<Vec<_>>>()?);
    println!(
        "`{SNIPPET}` is solved with {} in a median {time:.1?}\n",
        found["invented"]
    );
    Ok(())
}
