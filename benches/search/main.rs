//! Measures search by example on commons-lang3, through the built binary.

mod baseline;
mod constants;
mod engines;
mod query;
mod ranking;
mod satsy;
#[path = "../support/mod.rs"]
mod support;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use baseline::Baseline;
use satsy::Satsy;

/// Runs the queries in queries.jsonl, which are model-written and model-labelled, through satsy
/// and through a brute-force baseline, and reports how well and how fast each answers.
/// SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "search", bin_name = "cargo bench --bench search --")]
struct Arguments {
    /// The source root of commons-lang3 3.12
    sources: PathBuf,
    /// The same library as a jar, for the baseline
    #[arg(required_unless_present_any = ["list", "engines"])]
    jar: Option<PathBuf>,
    /// Skip the baseline, and list each query's rank, time and first results
    #[arg(long, conflicts_with = "engines")]
    list: bool,
    /// Time z3 on two constants, and compare `--engine smt` with the default engine, instead
    #[arg(long)]
    engines: bool,
    /// Only the queries whose id ends with one of these, or of these kinds
    #[arg(long, value_delimiter = ',', value_name = "IDS")]
    only: Vec<String>,
    /// A query's time is the median of this many runs
    #[arg(long, default_value = "3", conflicts_with_all = ["list", "engines"])]
    runs: NonZeroUsize,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let scratch = tempfile::tempdir()?;
    let queries = query::load(&arguments.only, scratch.path())?;
    let satsy = Satsy::new(arguments.sources, scratch.path());
    println!("{}\n", satsy.index()?);
    if arguments.engines {
        constants::solve(scratch.path())?;
        return engines::compare(&satsy, &queries);
    }
    match arguments.jar {
        Some(jar) if !arguments.list => {
            let baseline = Baseline::compile(&jar, scratch.path())?;
            ranking::compare(&satsy, &baseline, &queries, arguments.runs.get())
        }
        _ => ranking::list(&satsy, &queries),
    }
}
