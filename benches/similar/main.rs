//! Lays a public set out as folders of equivalent code, and has `satsy evaluate search` grade it.

mod disguise;
mod sets;
#[expect(dead_code, reason = "satsy works out the figures")]
#[path = "../support/mod.rs"]
mod support;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use sets::Set;

/// Asks for code in another language that is like each member of a set, and reports how early the
/// solutions of the same problem come. SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "similar", bin_name = "cargo bench --bench similar --")]
struct Arguments {
    set: SetName,
    /// "Source Codes/AtCoder", "Task" or "transcoder_evaluation_gfg" of the set's repository
    folder: PathBuf,
    /// Take this many problems only, evenly spread
    #[arg(long, value_name = "N")]
    problems: Option<NonZeroUsize>,
    /// Keep the copied files and the index here, so that the next run is warm
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    /// For `satsy evaluate search`, such as `--no-run --queries 300`
    #[arg(last = true)]
    flags: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum SetName {
    Atcoder,
    Rosetta,
    Transcoder,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let temporary = tempfile::tempdir()?;
    let scratch = arguments.keep.as_deref().unwrap_or(temporary.path());
    let (set, code) = (arguments.read()?, scratch.join("code"));
    set.write(&code)?;
    for &(from, to) in set.directions {
        let mut command = Command::new(support::satsy_binary());
        command
            .args(["evaluate", "search", "--from", from, "--language", to])
            .args(matches!(arguments.set, SetName::Transcoder).then_some("--functions"))
            .args(&arguments.flags)
            .arg("--db")
            .args([&scratch.join("index.db"), &code]);
        let (table, time) = support::run_timed(&mut command, &[0])?;
        println!("\n{table}  in {time:.1?}");
    }
    Ok(())
}

impl Arguments {
    fn read(&self) -> Result<Set> {
        let most = self.problems.map_or(usize::MAX, NonZeroUsize::get);
        match self.set {
            SetName::Atcoder => sets::atcoder(&self.folder, most),
            SetName::Rosetta => sets::rosetta(&self.folder, most),
            SetName::Transcoder => sets::transcoder(&self.folder, most),
        }
    }
}
