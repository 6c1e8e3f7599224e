//! `satsy search`, which is also what `satsy` does when no command is named.

mod json;
mod question;
mod segment;
mod slips;
mod summary;
mod text;
mod why;

use std::cell::OnceCell;
use std::num::NonZero;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};

use super::examples::Examples;
use super::output::{print, print_json};
use super::progress::waiting;
use super::{Common, Exit};
use crate::index;
use crate::jobs::search::{MOST_STEPS, Query, Report, search, verify};
use crate::matching::ResultType;
use crate::value::{Example, check_arity};

const EXAMPLES: &str = r#"Examples:
  satsy "susie@mail.com" "susie"
  satsy -e '"a-b" -> "a_b"' --about replace
  satsy -e '"x" -> throws ValueError'
  satsy --examples cases.csv --in src

Exit status: 0 a function fits exactly, 1 none does, 2 an error, 3 the budget ran out first."#;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The inputs, then the output. Each is tried as a literal first and as text second
    #[arg(value_name = "VALUE")]
    words: Vec<String>,

    #[command(flatten)]
    examples: Examples,

    /// Rank functions higher whose names and comments have these words, and list those that cannot be checked
    #[arg(long, value_name = "WORDS")]
    about: Vec<String>,

    /// Offer only functions that return this type, such as int, String, 'list[str]' or '[Int]'.
    /// Arrays, lists and streams are alike
    #[arg(long, value_name = "TYPE")]
    returns: Option<ResultType>,

    /// Ignore the order of the output's items
    #[arg(long)]
    unordered: bool,

    /// Also offer functions that a caller could not import
    #[arg(long)]
    private: bool,

    /// Also search runs of statements inside functions, and local bindings in Haskell
    #[arg(long)]
    segments: bool,

    /// Try changing literals, even if an unchanged function fits well
    #[arg(long, overrides_with = "no_relax")]
    relax: bool,

    /// Never change literals
    #[arg(long)]
    no_relax: bool,

    /// Chain up to N calls, even if a single function fits well. 1 forbids chains
    /// [default: 2, when no single function fits well]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MOST_STEPS)))]
    steps: Option<u8>,

    /// Take the dearer steps too, even if a cheap one has a good answer
    #[arg(long)]
    thorough: bool,

    /// Confirm each result that is shown in its real runtime
    #[arg(long, conflicts_with = "no_run")]
    verify: bool,

    /// Ask what other inputs should give, until the functions that are left behave alike
    #[arg(long)]
    interactive: bool,

    /// What decides first whether a function fits
    #[arg(long, default_value = "eval")]
    engine: Engine,

    /// Print the source of each result
    #[arg(long)]
    show: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Engine {
    /// Calls in the evaluator, with z3 for the values that no guess reaches
    Eval,
    /// z3, over all stored paths that are complete
    Smt,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    slips::check(&arguments.words, common)?;
    let limit = NonZero::new(common.limit).map_or(usize::MAX, NonZero::get);
    let mut query = Query {
        readings: arguments.readings()?,
        about: arguments.about.join(" "),
        returns: arguments.returns,
        unordered: arguments.unordered,
        private: arguments.private,
        relax: (arguments.relax || arguments.no_relax).then_some(arguments.relax),
        steps: arguments.steps,
        thorough: arguments.thorough,
        is_hasty: false,
        is_sparing: false,
        barred: Vec::new(),
        stored_paths: arguments.engine == Engine::Smt,
        asking: question::asking(limit, arguments.interactive),
        runtimes: common.runtimes()?,
        deadline: common.deadline(),
    };
    slips::check_consistency(&query.readings[0], common);
    let scope = index::Scope {
        segments: arguments.segments,
        ..common.scope()?
    };
    let snapshot = common.snapshot(&scope, query.depth())?;
    let installed = OnceCell::new();
    let load_installed = || match installed.get() {
        None => Ok(common.installed()?.map(|one| installed.get_or_init(|| one))),
        loaded => Ok(loaded),
    };
    let find = |query: &Query| {
        waiting("Searching", common.quiet, |line| {
            search(&snapshot, || line.suspend(load_installed), query)
        })
    };
    let Report {
        mut results,
        unchecked,
        mut poll,
        stats,
    } = match arguments.interactive {
        true => question::converse(&mut query, find, common)?,
        false => find(&query)?,
    };
    if let Some(runtimes) = query.runtimes.as_ref().filter(|_| arguments.verify) {
        let refuted = verify(&mut results, limit, &query, runtimes);
        summary::warn_of_refuted(common, &refuted);
        poll.take_if(|_| !refuted.is_empty());
    }
    summary::advise(common, &stats);
    let (shown, unchecked) = share_out(limit, &results, &unchecked);
    let poll = poll.and_then(|poll| poll.among(shown.len()));
    if common.json {
        let mut report = json::report(shown, unchecked, &stats, arguments.show)?;
        report["question"] = poll.as_ref().map(question::json).into();
        print_json(&report)?;
    } else {
        print(text::results(shown, arguments.show)? + &text::unchecked(unchecked, shown.len())?)?;
        print(poll.as_ref().map(question::text).unwrap_or_default())?;
        summary::tell(common, &results, shown.len(), &stats);
    }
    let has_match = results.first().is_some_and(|best| best.fit.is_exact());
    if !has_match && !arguments.examples.files.is_empty() {
        summary::repeat_examples(common, &query.readings[0]);
    }
    summary::explain_undecided(common, &stats);
    Ok(if has_match {
        Exit::Yes
    } else if stats.cut_short && query.deadline.is_some() {
        Exit::Unsure
    } else {
        Exit::No
    })
}

/// Unchecked code gets what the matches leave of the limit, and at least a third of it.
fn share_out<'r, F, U>(limit: usize, results: &'r [F], unchecked: &'r [U]) -> (&'r [F], &'r [U]) {
    let room = limit.saturating_sub(results.len()).max(limit / 3);
    let unchecked = &unchecked[..room.min(unchecked.len())];
    (
        &results[..results.len().min(limit - unchecked.len())],
        unchecked,
    )
}

impl Arguments {
    /// All the examples, once for each way to read the positional one.
    fn readings(&self) -> Result<Vec<Vec<Example>>> {
        ensure!(
            !(self.interactive && self.examples.files.iter().any(|path| path == "-")),
            "--interactive reads its answers from standard input; put the examples in a file"
        );
        let exact = self.examples.read()?;
        let readings = if self.words.is_empty() {
            vec![exact]
        } else {
            let with_exact = |first| std::iter::once(first).chain(exact.clone()).collect();
            let firsts = Example::readings(&self.words)?;
            firsts.into_iter().map(with_exact).collect()
        };
        readings.iter().try_for_each(|one| check_arity(one))?;
        Ok(readings)
    }
}
