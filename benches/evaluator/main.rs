//! Measures the evaluator against the real JVM, through the built binary.

mod jvm;
mod report;
#[path = "../support/mod.rs"]
mod support;
mod verdict;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use clap::Parser;
use rayon::prelude::*;

use jvm::{Call, Suite};
use verdict::{Trial, Verdict};

/// Makes the same calls on the JVM and with `satsy call --engine eval`, and reports how many were
/// evaluated and which values are wrong. Fails if any is. The JVM runs the code with no sandbox,
/// so give it only code that you trust. SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "evaluator", bin_name = "cargo bench --bench evaluator --")]
struct Arguments {
    /// A library's source root, for the `Class.method(…) = result` lines in its Javadoc
    #[arg(long, value_name = "FOLDER")]
    javadoc: Option<PathBuf>,
    /// TransCoder's Java files, for each `f_gold` with the inputs in its file
    #[arg(long, value_name = "FOLDER")]
    transcoder: Option<PathBuf>,
    /// A source root, for its public static functions on seeded random arguments
    #[arg(long, value_name = "FOLDER")]
    drawn: Option<PathBuf>,
    /// Only functions whose `FILE::NAME(TYPES)` contains this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// Only every Nth call
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
    /// Keep the JVM's answers and the index here, and use them again
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

fn main() -> Result<ExitCode> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(ExitCode::SUCCESS);
    };
    let scratch = tempfile::tempdir()?;
    let workspace = arguments.keep.as_deref().unwrap_or(scratch.path());
    std::fs::create_dir_all(workspace)?;
    let mut exit_code = ExitCode::SUCCESS;
    for (name, folder) in [
        ("javadoc", &arguments.javadoc),
        ("transcoder", &arguments.transcoder),
        ("drawn", &arguments.drawn),
    ] {
        let Some(folder) = folder else { continue };
        let folder = folder
            .canonicalize()
            .with_context(|| format!("cannot find {}", folder.display()))?;
        let suite = Suite::load(name, &folder, workspace)?;
        let database = workspace.join(format!("{name}.db"));
        index(&folder, &database)?;
        let trials = try_all(arguments.pick(&suite.calls), &database);
        println!("{name}: {}", folder.display());
        report::print(&trials, &suite.left_out);
        if trials
            .iter()
            .any(|trial| matches!(trial.verdict, Verdict::Wrong(_) | Verdict::Failed(_)))
        {
            exit_code = ExitCode::FAILURE;
        }
    }
    Ok(exit_code)
}

impl Arguments {
    fn pick<'a>(&self, calls: &'a [Call]) -> Vec<&'a Call> {
        let wanted = calls
            .iter()
            .filter(|call| call.function.contains(&self.only));
        wanted.step_by(self.every.get()).collect()
    }
}

fn index(folder: &Path, database: &Path) -> Result<()> {
    let mut satsy = Command::new(support::satsy_binary());
    satsy.arg("index").arg(folder).arg("--db").arg(database);
    support::run_timed(&mut satsy, &[0]).map(drop)
}

fn try_all<'a>(calls: Vec<&'a Call>, database: &Path) -> Vec<Trial<'a>> {
    let progress = indicatif::ProgressBar::new(calls.len() as u64);
    let trials = calls.into_par_iter().map(|call| Trial::run(call, database));
    trials.inspect(|_| progress.inc(1)).collect()
}
