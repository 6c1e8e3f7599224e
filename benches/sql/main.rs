//! Measures `sql` on the Spider tasks of CUBES, through the built binary.

mod judge;
#[path = "../support/mod.rs"]
mod support;
mod task;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde_json::Value as Json;

use judge::{Judge, Sheet};
use support::{median, run_timed, satsy_binary, share};
use task::Task;

/// Indexes the statements of all tasks, and searches them with the tables of a sample.
/// SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "sql", bin_name = "cargo bench --bench sql --")]
struct Arguments {
    /// The folder tests-examples/spider of OutSystems/CUBES
    spider: PathBuf,
    #[arg(long, value_delimiter = ',', default_value = "written,changed")]
    trials: Vec<Trial>,
    /// The tasks in each trial
    #[arg(long, default_value_t = 300)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keep the scripts and tables in this folder
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Trial {
    /// The statements are stored as they are
    Written,
    /// The sample is of tasks with a literal, and each is stored with one changed
    Changed,
    /// The tables and columns have names that say nothing
    Renamed,
}

struct Outcome {
    is_right: bool,
    is_own: bool,
    lists_own: bool,
    is_edited: bool,
    /// Whether the judge accepts the task's own statement, unchanged.
    is_sound: bool,
    solver_calls: u64,
    time: Duration,
}

/// The file and the line of each task's statement, by the task's name.
type Places<'a> = BTreeMap<&'a str, (PathBuf, usize)>;

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let (tasks, scratch) = (task::all(&arguments.spider)?, tempfile::tempdir()?);
    for &trial in &arguments.trials {
        let folder = arguments.keep.as_deref().unwrap_or(scratch.path());
        println!("{trial:?}");
        arguments.measure(trial, &tasks, &folder.join(format!("{trial:?}")))?;
    }
    Ok(())
}

impl Arguments {
    fn measure(&self, trial: Trial, tasks: &[Task], folder: &Path) -> Result<()> {
        let mut random = StdRng::seed_from_u64(self.seed);
        let sample = self.sample(trial, tasks, &mut random);
        let changed = sample.iter().filter(|_| trial == Trial::Changed);
        let changed = changed.map(|task| (task.name.as_str(), task.changed(tasks, &mut random)));
        let places = write_scripts(tasks, &changed.collect(), &folder.join("queries"))?;
        let (indexed, time) = run_timed(satsy(folder).args(["index", "queries"]), &[0])?;
        let statements = &serde_json::from_str::<Json>(&indexed)?["statements"];
        println!(
            "  indexed {statements} statements of {} tasks in {time:.2?}",
            tasks.len()
        );
        let outcomes = sample
            .iter()
            .map(|task| ask(task, trial, &places[task.name.as_str()], folder));
        report(&outcomes.collect::<Result<Vec<_>>>()?);
        Ok(())
    }

    /// A task that lacks a file is named, and the next takes its place.
    fn sample<'a>(&self, trial: Trial, tasks: &'a [Task], random: &mut StdRng) -> Vec<&'a Task> {
        let mut sample: Vec<_> = tasks.iter().collect();
        sample.retain(|task| trial != Trial::Changed || !task.literals().is_empty());
        sample.shuffle(random);
        let is_whole = |task: &&Task| {
            let missing = task.missing_file().and_then(|file| file.file_name());
            missing
                .inspect(|file| println!("  left out {}: no {}", task.name, file.display()))
                .is_none()
        };
        sample
            .into_iter()
            .filter(is_whole)
            .take(self.count)
            .collect()
    }
}

fn satsy(folder: &Path) -> Command {
    let mut command = Command::new(satsy_binary());
    command
        .current_dir(folder)
        .args(["--db", "index.db", "--json"]);
    command
}

/// One script for each database.
fn write_scripts<'a>(
    tasks: &'a [Task],
    changed: &BTreeMap<&str, String>,
    folder: &Path,
) -> Result<Places<'a>> {
    fs::create_dir_all(folder)?;
    let mut places = Places::new();
    for tasks in tasks.chunk_by(|one, other| one.database() == other.database()) {
        let (file, mut script) = (
            PathBuf::from(format!("{}.sql", tasks[0].database())),
            String::new(),
        );
        for task in tasks {
            places.insert(&task.name, (file.clone(), script.lines().count() + 1));
            script += changed.get(task.name.as_str()).unwrap_or(&task.sql);
            script += ";\n";
        }
        fs::write(folder.join(file), script)?;
    }
    Ok(places)
}

fn ask(
    task: &Task,
    trial: Trial,
    (file, line): &(PathBuf, usize),
    folder: &Path,
) -> Result<Outcome> {
    let tables = task.inputs.iter().map(|path| Sheet::read(path));
    let (mut tables, mut expected) = (
        tables.collect::<Result<Vec<_>>>()?,
        Sheet::read(&task.output)?,
    );
    let mut judge = Judge::new(&tables, &expected)?;
    let is_sound = judge.accepts(&task.sql);
    if trial == Trial::Renamed {
        tables = (tables
            .into_iter()
            .zip(1..)
            .map(|(sheet, number)| sheet.disguised(number)))
        .collect();
        expected = expected.disguised(0);
        judge = Judge::new(&tables, &expected)?;
    }
    let (answer, time) = search(&tables, &expected, folder, Path::new(&task.name))?;
    let results = answer["results"].as_array().map_or(&[][..], Vec::as_slice);
    let is_own = |result: &Json| {
        result["start_line"] == *line
            && result["path"]
                .as_str()
                .is_some_and(|path| Path::new(path).ends_with(file))
    };
    let first = answer["results"][0]["sql"].as_str();
    let outcome = Outcome {
        is_right: first.is_some_and(|sql| judge.accepts(sql)),
        is_own: results.first().is_some_and(is_own),
        lists_own: results.iter().any(is_own),
        is_edited: answer["results"][0]["edits"][0].is_object(),
        is_sound,
        solver_calls: answer["stats"]["solver_calls"].as_u64().unwrap_or(0),
        time,
    };
    outcome.remark(&task.name, first.is_some());
    Ok(outcome)
}

fn search(
    tables: &[Sheet],
    expected: &Sheet,
    folder: &Path,
    own: &Path,
) -> Result<(Json, Duration)> {
    fs::create_dir_all(folder.join(own))?;
    let mut command = satsy(folder);
    command.arg("sql");
    for (flag, sheet) in
        (tables.iter().map(|table| ("--table", table))).chain([("--expect", expected)])
    {
        let file = own.join(format!("{}.csv", sheet.table));
        sheet.write(&folder.join(&file))?;
        command.arg(flag).arg(file);
    }
    let (output, time) = run_timed(&mut command, &[0, 1, 2, 3])?;
    Ok((serde_json::from_str(&output).unwrap_or_default(), time))
}

impl Outcome {
    fn remark(&self, task: &str, has_result: bool) {
        let excuse = if self.is_sound {
            ""
        } else {
            ", and its own statement gives other rows too"
        };
        match (self.is_right, has_result) {
            (false, true) => println!("  {task}: the first result gives other rows{excuse}"),
            (false, false) => println!("  {task}: no result{excuse}"),
            _ if self.time > Duration::from_secs(5) => println!("  {task}: took {:.1?}", self.time),
            _ => {}
        }
    }
}

fn report(outcomes: &[Outcome]) {
    let figure = |label: &str, holds: fn(&Outcome) -> bool| {
        let count = outcomes.iter().filter(|one| holds(one)).count();
        println!("  {label}: {}", share(count, outcomes.len()));
    };
    figure("the first result gives the expected rows", |one| {
        one.is_right
    });
    figure("it is the task's own statement", |one| one.is_own);
    figure("that is among the first ten", |one| one.lists_own);
    figure("the first result has a changed literal", |one| {
        one.is_edited
    });
    figure("z3 was asked", |one| one.solver_calls > 0);
    figure("the task's statement gives its expected rows", |one| {
        one.is_sound
    });
    let times = || outcomes.iter().map(|one| one.time);
    let (longest, total) = (times().max().unwrap_or_default(), times().sum::<Duration>());
    println!(
        "  time: median {:.2?}, longest {longest:.2?}, in all {total:.1?}",
        median(times())
    );
}
