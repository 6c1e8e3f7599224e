//! Measures chains on the SyGuS string tasks, through the built binary.

mod pasting;
#[path = "../support/mod.rs"]
mod support;
mod task;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use serde::Deserialize;

use support::{median, run_timed, satsy_binary, share};
use task::Task;

/// How the paths of the starter corpus begin.
const CORPUS: &str = "satsy:corpus/";

/// Searches for each task with `--steps 3` in an index to which nothing has been added. A task is
/// solved by an exact result that calls nothing but a standard library. Each such expression is
/// then run in its real runtime. SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "chains", bin_name = "cargo bench --bench chains --")]
struct Arguments {
    /// lib/PBE_SLIA_Track in SyGuS-Org/benchmarks
    tasks: PathBuf,
    /// The seconds for each task. With 0, effort is bounded by counts
    #[arg(long, default_value = "5")]
    budget: f64,
    /// Leave out the tasks that repeat another with more or fewer examples
    #[arg(long)]
    distinct: bool,
    /// Only every Nth task
    #[arg(long, default_value = "1", value_name = "N")]
    every: std::num::NonZeroUsize,
    /// Leave out the installed standard libraries, so that only the models are searched
    #[arg(long)]
    no_run: bool,
}

#[derive(Deserialize)]
struct Report {
    results: Vec<Offer>,
}

#[derive(Deserialize)]
struct Offer {
    language: String,
    call: Option<String>,
    imports: Vec<String>,
    exact: bool,
    #[serde(flatten)]
    last: Place,
    #[serde(default)]
    steps: Vec<Place>,
    #[serde(default)]
    unused_inputs: Vec<usize>,
}

#[derive(Deserialize)]
struct Place {
    path: String,
}

struct Outcome {
    task: Task,
    answer: Option<Offer>,
    time: Duration,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let scratch = tempfile::tempdir()?;
    let mut tasks = task::load(&arguments.tasks)?;
    tasks.retain(|task| !arguments.distinct || !task.is_variant());
    // Nothing fits, so this indexes all that a search can reach.
    let mut warming = arguments.search(scratch.path());
    run_timed(
        warming.args(["-e", "[[[]]] -> throws Nothing", "--steps", "1"]),
        &[0, 1],
    )?;
    let tasks = tasks.into_iter().step_by(arguments.every.get());
    let outcomes = tasks.map(|task| arguments.attempt(task, scratch.path()));
    let outcomes = outcomes.collect::<Result<Vec<_>>>()?;
    summarise(&outcomes);
    ["java", "python", "haskell"]
        .into_iter()
        .try_for_each(|language| paste(language, &outcomes, scratch.path()))
}

impl Arguments {
    fn search(&self, scratch: &Path) -> Command {
        let mut command = Command::new(satsy_binary());
        command.args(["search", "--json", "--limit", "0", "--db"]);
        command.arg(scratch.join("index.db"));
        command.args(self.no_run.then_some("--no-run"));
        command
    }

    fn attempt(&self, task: Task, scratch: &Path) -> Result<Outcome> {
        let (mut answer, mut time) = (None, Duration::ZERO);
        if !task.examples.is_empty() {
            let examples = scratch.join("examples.jsonl");
            fs::write(&examples, task.json_lines())?;
            let mut command = self.search(scratch);
            command.args(["--steps", "3", "--examples"]).arg(examples);
            command.args((self.budget > 0.0).then(|| format!("--budget={}", self.budget)));
            let json;
            (json, time) = run_timed(&mut command, &[0, 1, 3])?;
            let Report { results } = serde_json::from_str(&json)?;
            answer = results
                .into_iter()
                .find(|offer| offer.exact && offer.is_standard());
        }
        let call = answer.as_ref().and_then(|offer| offer.call.as_deref());
        println!(
            "{:<48} {:>5.2} s  {}",
            task.name,
            time.as_secs_f64(),
            call.unwrap_or("-")
        );
        Ok(Outcome { task, answer, time })
    }
}

impl Offer {
    fn is_standard(&self) -> bool {
        let mut places = self.steps.iter().chain([&self.last]);
        places.all(|place| !place.path.starts_with(CORPUS))
    }
}

fn summarise(outcomes: &[Outcome]) {
    let solved = || outcomes.iter().filter(|one| one.answer.is_some());
    let answers = || outcomes.iter().filter_map(|one| one.answer.as_ref());
    let distinct = |one: &&Outcome| !one.task.is_variant();
    println!("\nSolved: {}", share(solved().count(), outcomes.len()));
    let all = outcomes.iter().filter(distinct).count();
    println!(
        "Of the distinct tasks: {}",
        share(solved().filter(distinct).count(), all)
    );
    for calls in 1..=3 {
        let count = answers()
            .filter(|one| one.steps.len().max(1) == calls)
            .count();
        println!("With {calls} of the 3 steps: {count}");
    }
    let partial = answers()
        .filter(|one| !one.unused_inputs.is_empty())
        .count();
    println!("With an input left unused: {partial}");
    println!(
        "Median time of those solved: {:.2?}",
        median(solved().map(|one| one.time))
    );
}

/// The expression is printed for the first example.
fn paste(language: &str, outcomes: &[Outcome], scratch: &Path) -> Result<()> {
    let answered = outcomes
        .iter()
        .filter_map(|one| Some((&one.task, one.answer.as_ref()?)));
    let (tasks, offers): (Vec<_>, Vec<_>) =
        answered.filter(|(_, one)| one.language == language).unzip();
    if offers.is_empty() {
        return Ok(());
    }
    let mut confirmed = 0;
    for (task, line) in tasks
        .iter()
        .zip(pasting::printed(language, &offers, scratch)?)
    {
        match pasting::shows(&line, &task.examples[0].1) {
            true => confirmed += 1,
            false => println!("{} really gives {line}", task.name),
        }
    }
    println!(
        "Confirmed by pasting, {language}: {}",
        share(confirmed, offers.len())
    );
    Ok(())
}
