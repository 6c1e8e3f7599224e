//! Checks that the shortcuts lose nothing: on functions whose paths are complete, sending every
//! path to z3 must give the same exact matches as evaluating.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;

use crate::query::Query;
use crate::satsy::{Match, Satsy};
use crate::support::{median, share};

/// Keeps both engines from stopping at the first good answers.
const EVERY_MATCH: &[&str] = &["--limit", "0", "--no-relax", "--thorough"];

struct Run {
    /// The qualified names of the exact matches whose paths are complete.
    matches: BTreeSet<String>,
    /// Those of all exact matches. A function may be listed under an overload with a loop.
    all: BTreeSet<String>,
    /// How many of `matches` needed a guess. With `--engine smt`, z3 gave up on those.
    guessed: usize,
    time: Duration,
}

pub fn compare(satsy: &Satsy, queries: &[Query]) -> Result<()> {
    let (mut default_runs, mut smt_runs) = (Vec::new(), Vec::new());
    let mut same = 0;
    for query in queries {
        let default = run(satsy, query, &[])?;
        let smt = run(satsy, query, &["--engine", "smt"])?;
        println!(
            "{} default {:>8.1?}  smt {:>8.1?}",
            query.id, default.time, smt.time
        );
        for function in default.matches.difference(&smt.all) {
            println!("    only the default finds {function}");
        }
        for function in smt.matches.difference(&default.all) {
            println!("    only smt finds {function}");
        }
        let agree = default.matches.is_subset(&smt.all) && smt.matches.is_subset(&default.all);
        same += usize::from(agree);
        default_runs.push(default);
        smt_runs.push(smt);
    }
    println!(
        "\nQueries with the same matches: {}",
        share(same, queries.len())
    );
    print_totals("default", &default_runs);
    print_totals("smt", &smt_runs);
    Ok(())
}

fn run(satsy: &Satsy, query: &Query, engine: &[&str]) -> Result<Run> {
    let flags = [engine, EVERY_MATCH].concat();
    let (matches, time) = satsy.exact_matches(&query.sources, &query.all_examples, &flags)?;
    let name = |found: &Match| found.qualified_name.clone();
    let complete = matches.iter().filter(|found| found.paths_complete);
    Ok(Run {
        guessed: complete.clone().filter(|found| found.is_guessed()).count(),
        matches: complete.map(name).collect(),
        all: matches.iter().map(name).collect(),
        time,
    })
}

/// Two empty sets agree trivially, so this says how much there was to agree on.
fn print_totals(name: &str, runs: &[Run]) {
    let times = || runs.iter().map(|run| run.time);
    println!(
        "{name}: {} matches with complete paths ({} by a guess), in {} queries; median {:.1?}, worst {:.1?}",
        runs.iter().map(|run| run.matches.len()).sum::<usize>(),
        runs.iter().map(|run| run.guessed).sum::<usize>(),
        runs.iter().filter(|run| !run.matches.is_empty()).count(),
        median(times()),
        times().max().unwrap_or_default()
    );
}
