//! Measures the evaluator against the real runtimes, through the built binary.

mod cpython;
mod ghc;
mod jvm;
mod report;
mod suite;
#[path = "../support/mod.rs"]
mod support;
mod verdict;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use clap::Parser;
use rayon::prelude::*;

use suite::{Call, Oracle, Suite};
use verdict::{Trial, Verdict};

/// Makes the same calls on the real runtime and with `satsy call`, and reports how
/// many were evaluated and which values are wrong. Fails if any is. The runtime has no sandbox, so
/// give it only code that you trust. SATSY_BINARY names another binary to measure.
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
    /// CRUXEval's `cruxeval.jsonl`, for each function with its input
    #[arg(long, value_name = "FILE")]
    cruxeval: Option<PathBuf>,
    /// MBPP as mxeval's `mbpp_release_v1.jsonl`, for each solution with the inputs of its tests
    #[arg(long, value_name = "FILE")]
    mbpp: Option<PathBuf>,
    /// TransCoder's Python files, for each `f_gold` with the inputs in its file
    #[arg(long, value_name = "FOLDER")]
    transcoder_python: Option<PathBuf>,
    /// Exercism's Haskell track, for each reference solution with the inputs of its tests
    #[arg(long, value_name = "FOLDER")]
    exercism: Option<PathBuf>,
    /// A Haskell library's sources, for the `> left == right` lines in its comments
    #[arg(long, value_name = "FOLDER")]
    haddock: Option<PathBuf>,
    /// Haskell sources, for their exported functions on seeded random arguments
    #[arg(long, value_name = "FOLDER")]
    haskell_drawn: Option<PathBuf>,
    /// Measure the evaluator, or satsy's workers
    #[arg(long, value_parser = ["eval", "run"], default_value = "eval")]
    engine: String,
    /// Only functions whose `FILE::NAME(TYPES)` contains this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// Only every Nth call
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
    /// Keep the runtime's answers and the index here, and use them again
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

fn main() -> Result<ExitCode> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(ExitCode::SUCCESS);
    };
    let scratch = tempfile::tempdir()?;
    let workspace = std::path::absolute(arguments.keep.as_deref().unwrap_or(scratch.path()))?;
    std::fs::create_dir_all(&workspace)?;
    let mut is_sound = true;
    for (name, data, oracle) in arguments.sets() {
        let Some(data) = data else { continue };
        let data = data
            .canonicalize()
            .with_context(|| format!("cannot find {}", data.display()))?;
        let mut suite = Suite::load(name, &data, oracle, &workspace)?;
        for call in &mut suite.calls {
            call.engine.clone_from(&arguments.engine);
        }
        let database = workspace.join(format!("{name}.db"));
        if suite
            .calls
            .iter()
            .any(|call| Path::new(&call.function).starts_with(&data))
        {
            index(&data, &database)?;
        }
        let trials = try_all(arguments.pick(&suite.calls), &database);
        println!("{name}: {}", data.display());
        report::print(&trials, &suite.left_out);
        is_sound &= !trials
            .iter()
            .any(|trial| matches!(trial.verdict, Verdict::Wrong(_) | Verdict::Failed(_)));
    }
    Ok(if is_sound {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

impl Arguments {
    fn sets(&self) -> Vec<(&str, &Option<PathBuf>, Oracle)> {
        vec![
            ("javadoc", &self.javadoc, jvm::ask),
            ("transcoder", &self.transcoder, jvm::ask),
            ("drawn", &self.drawn, jvm::ask),
            ("cruxeval", &self.cruxeval, cpython::ask),
            ("mbpp", &self.mbpp, cpython::ask),
            ("transcoder-python", &self.transcoder_python, cpython::ask),
            ("exercism", &self.exercism, ghc::ask),
            ("haddock", &self.haddock, ghc::ask),
            ("haskell-drawn", &self.haskell_drawn, ghc::ask),
        ]
    }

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
