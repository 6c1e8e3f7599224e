//! Measures search by example on libraries in Java, Python and Haskell, through the built binary.

mod baseline;
mod constants;
mod engines;
mod query;
mod ranking;
mod satsy;
#[path = "../support/mod.rs"]
mod support;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;

use query::Query;
use satsy::Satsy;

/// Runs the queries in queries.jsonl, which are model-written and model-labelled, through satsy
/// and, in Java and Python, through a brute-force baseline, and reports how well and how fast each answers.
/// SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "search", bin_name = "cargo bench --bench search --")]
struct Arguments {
    /// The folder that holds the source root of each library, under the name that the queries give it
    libraries: PathBuf,
    /// commons-lang3 as a jar, for Java's baseline
    jar: Option<PathBuf>,
    /// Skip the baseline, and list each query's rank, time and first results
    #[arg(long, conflicts_with = "engines")]
    list: bool,
    /// Keep satsy from running code, so that only its evaluator and z3 are measured
    #[arg(long)]
    no_run: bool,
    /// Time z3 on two constants, and compare `--engine smt` with the default engine, instead
    #[arg(long)]
    engines: bool,
    /// Only the queries whose id ends with one of these, or of these kinds or languages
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
    let queries = query::load(&arguments.only, &arguments.libraries, scratch.path())?;
    let satsy = Satsy::new(scratch.path(), !arguments.no_run);
    for same in queries.chunk_by(|one, next| one.sources == next.sources) {
        println!("{}", satsy.index(&same[0].sources)?);
    }
    if arguments.engines {
        constants::solve(scratch.path())?;
        return engines::compare(&satsy, &queries);
    }
    let mut languages = queries.chunk_by(|one, next| one.language == next.language);
    languages.try_for_each(|queries| arguments.rank(&satsy, queries, scratch.path()))
}

impl Arguments {
    /// Measures the queries of one language, beside its baseline if it has one.
    fn rank(&self, satsy: &Satsy, queries: &[Query], scratch: &Path) -> Result<()> {
        let (language, runs) = (queries[0].language.as_str(), self.runs.get());
        println!("\n{language}");
        match (language, &self.jar) {
            _ if self.list => ranking::list(satsy, queries),
            ("java", Some(jar)) => {
                let baseline = baseline::Java::compile(jar, scratch)?;
                ranking::compare(satsy, &baseline, queries, runs)
            }
            ("python", _) => ranking::compare(satsy, &baseline::Python, queries, runs),
            _ => ranking::list(satsy, queries),
        }
    }
}
