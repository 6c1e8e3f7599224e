//! Measures `complete` on MBPP and on Exercism's exercises, through the built binary.
//!
//! The solutions of all the tasks, disguised, are the donors. The real test frameworks judge what
//! satsy writes, in a folder that has no donor.

mod disguise;
mod judge;
#[path = "../support/mod.rs"]
mod support;
mod task;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;

use support::{median, run_timed, satsy_binary, share};
use task::{Task, write_files};

/// Fills the stubs of each task, with the renamed solutions of all as donors.
///
/// Java's tests need JUnit 5's console launcher and AssertJ on CLASSPATH, and Haskell's need hspec
/// where GHC finds it. SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "complete", bin_name = "cargo bench --bench complete --")]
struct Arguments {
    /// mbpp_release_v1.jsonl, or a checkout of exercism/python, exercism/java or exercism/haskell
    tasks: PathBuf,
    /// Only every Nth task. All are donors
    #[arg(long, value_name = "N", default_value_t = 1)]
    every: usize,
    /// Only these tasks
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    only: Vec<String>,
    /// Take each task's own solution out of the donors
    #[arg(long)]
    without_own: bool,
    /// Take satsy's word that the tests pass
    #[arg(long)]
    trust: bool,
    /// Work in this folder, and leave the donors, the index and the completed tasks there
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Completed,
    Left,
    /// Satsy wrote something that fails the real tests.
    Wrong,
    /// The task's own solution fails them too, so it is not counted.
    Unusable,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let scratch = tempfile::tempdir()?;
    let folder = std::path::absolute(arguments.keep.as_deref().unwrap_or(scratch.path()))?;
    let tasks = task::read(&arguments.tasks)?;
    for (number, task) in tasks.iter().enumerate() {
        write_files(
            &donor_folder(&folder, number),
            &disguise::donors(task, number),
        )?;
    }
    run_timed(
        satsy(&folder)?.arg("index").arg(folder.join("donors")),
        &[0],
    )?;
    let mut measured = Vec::new();
    for (number, task) in tasks.iter().enumerate().step_by(arguments.every.max(1)) {
        if arguments.only.is_empty() || arguments.only.contains(&task.name) {
            let (outcome, time) = arguments.measure(&folder, number, task)?;
            let kind = if task.is_plain { "plain" } else { "" };
            println!(
                "  {:28} {kind:5} {:5.2} s  {outcome:?}",
                task.name,
                time.as_secs_f64()
            );
            measured.push((task.is_plain, outcome, time));
        }
    }
    measured.retain(|one| one.1 != Outcome::Unusable);
    report("all tasks", &measured);
    measured.retain(|one| one.0);
    report("with plain values", &measured);
    Ok(())
}

fn report(heading: &str, measured: &[(bool, Outcome, Duration)]) {
    let with = |outcome| measured.iter().filter(move |one| one.1 == outcome);
    println!(
        "{heading}: completed {}, wrong {}; median {:.2} s if completed, {:.2} s if left",
        share(with(Outcome::Completed).count(), measured.len()),
        with(Outcome::Wrong).count(),
        median(with(Outcome::Completed).map(|one| one.2)).as_secs_f64(),
        median(with(Outcome::Left).map(|one| one.2)).as_secs_f64(),
    );
}

fn donor_folder(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("donors/d{number}"))
}

/// It finds no framework that the judge is given.
fn satsy(folder: &Path) -> Result<Command> {
    let mut command = Command::new(std::path::absolute(satsy_binary())?);
    command.env("SATSY_DB", folder.join("index.db"));
    command
        .env_remove("CLASSPATH")
        .env_remove("GHC_PACKAGE_PATH");
    Ok(command)
}

impl Arguments {
    fn measure(&self, folder: &Path, number: usize, task: &Task) -> Result<(Outcome, Duration)> {
        let project = folder.join("tasks").join(&task.name);
        write_files(&project, &task.project)?;
        if self.without_own {
            fs::remove_dir_all(donor_folder(folder, number))?;
        }
        let (is_written, time) = complete(folder, &project, task)?;
        if self.without_own {
            write_files(
                &donor_folder(folder, number),
                &disguise::donors(task, number),
            )?;
        }
        if is_written && (self.trust || judge::passes(task, &project)?) {
            return Ok((Outcome::Completed, time));
        }
        let outcome = match is_written {
            _ if !self.trust && !is_usable(task)? => Outcome::Unusable,
            true => Outcome::Wrong,
            false => Outcome::Left,
        };
        Ok((outcome, time))
    }
}

/// Whether satsy says of some file that it has made every test pass.
fn complete(folder: &Path, project: &Path, task: &Task) -> Result<(bool, Duration)> {
    let (mut is_written, mut total) = (false, Duration::ZERO);
    for stub in &task.stubs {
        let mut command = satsy(folder)?;
        command.current_dir(project).arg("complete").arg(stub);
        command.args([
            "--json",
            "--write",
            "--limit=1",
            "--language",
            task.language,
        ]);
        for tests in &task.tests {
            command.arg("--tests").arg(tests);
        }
        let (output, time) = run_timed(&mut command, &[0, 1, 2, 3])?;
        let json: serde_json::Value = serde_json::from_str(&output).unwrap_or_default();
        let best = &json["results"][0];
        is_written |= best["passed"].is_number() && best["passed"] == best["total"];
        total += time;
    }
    Ok((is_written, total))
}

fn is_usable(task: &Task) -> Result<bool> {
    let solved = tempfile::tempdir()?;
    write_files(solved.path(), &task.project)?;
    write_files(solved.path(), &task.solution)?;
    judge::passes(task, solved.path())
}
