//! `satsy complete` and `satsy repair`, which take the same flags and print the same kind of result.

pub mod complete;
mod json;
mod opening;
pub mod repair;
mod summary;
mod text;

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::{Args, ValueHint};

use super::examples::Examples;
use super::output::{count, print_json};
use super::{Common, Exit};
use crate::jobs::patching::{Original, Patch, Report, Review, Task, TestCommand, review};
use crate::value::Expected;

#[derive(Args)]
pub struct Flags {
    /// A file, or one function as FILE::NAME or FILE:LINE
    #[arg(value_name = "FILE|FUNCTION", value_hint = ValueHint::FilePath)]
    target: String,

    /// A file or a folder of tests (repeatable) [default: those that are named after the file, or
    /// that import it]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::AnyPath, conflicts_with = "no_run")]
    tests: Vec<PathBuf>,

    /// Let this shell command have the last word. It runs on a copy of the project, with no sandbox
    #[arg(long, value_name = "CMD", value_hint = ValueHint::CommandString, conflicts_with = "no_run")]
    test_command: Option<String>,

    #[command(flatten)]
    examples: Examples,

    /// Apply the best result, if it passed every test
    #[arg(long)]
    write: bool,
}

/// A file that is ready to be worked on.
struct Opened {
    original: Arc<Original>,
    task: Task,
    command: Option<Arc<TestCommand>>,
}

/// All that there is to print.
struct Outcome {
    opened: Opened,
    report: Report,
    review: Review,
    is_written: bool,
}

impl Flags {
    /// Prints an outcome, and writes its best patch if that was asked for.
    fn finish(&self, mut outcome: Outcome, common: &Common) -> Result<Exit> {
        let obstacle = outcome.obstacle().filter(|_| self.write);
        if let Some(best) = outcome.best().filter(|_| self.write && obstacle.is_none()) {
            outcome.opened.original.replace(&best.bytes)?;
            outcome.is_written = true;
        }
        match common.json {
            true => print_json(&json::report(&outcome))?,
            false => text::print_all(&outcome)?,
        }
        summary::tell(&outcome, obstacle.as_deref(), common);
        Ok(match outcome.best() {
            Some(_) if obstacle.is_some() => Exit::Unsure,
            Some(_) => Exit::Yes,
            None if outcome.report.cut_short && common.deadline().is_some() => Exit::Unsure,
            None => Exit::No,
        })
    }
}

impl Outcome {
    /// Reviews the proposals of a job.
    fn new(opened: Opened, mut report: Report, common: &Common) -> Result<Self> {
        let limit = NonZero::new(common.limit).map_or(usize::MAX, NonZero::get);
        let (judge, command) = (&opened.task.judge, opened.command.as_deref());
        let proposals = std::mem::take(&mut report.proposals);
        Ok(Self {
            review: review(proposals, &opened.original, judge, command, limit)?,
            opened,
            report,
            is_written: false,
        })
    }

    /// The first patch, if it passed every test that is read.
    fn best(&self) -> Option<&Patch> {
        self.review.patches.first().filter(|best| best.is_whole())
    }

    fn unread(&self) -> usize {
        let tests = self.opened.task.judge.tests().iter();
        tests.filter(|test| test.unread.is_some()).count()
    }

    /// Why the best patch cannot be said to have passed every test.
    fn obstacle(&self) -> Option<String> {
        let tests = self.opened.task.judge.tests().iter();
        let unchecked = tests.filter(|test| test.unread.is_some() && !test.is_disabled);
        let unchecked = unchecked.count();
        (unchecked > 0 && !self.best()?.is_approved).then(|| {
            format!(
                "{} could not be run; add --test-command, or pipe the diff to `git apply`",
                count(unchecked, "test")
            )
        })
    }

    /// The answers of the dispute that a shown patch gives, each with the numbers of those patches.
    fn answers(&self) -> Vec<(&Expected, Vec<usize>)> {
        let numbers = |positions: &[usize]| {
            let shown = self.review.patches.iter().zip(1..);
            let own = shown.filter(|(patch, _)| positions.contains(&patch.position));
            Vec::from_iter(own.map(|(_, number)| number))
        };
        let all = self.report.dispute.iter().flat_map(|one| &one.answers);
        let mut answers = Vec::from_iter(all.map(|(answer, given)| (answer, numbers(given))));
        answers.retain(|(_, numbers)| !numbers.is_empty());
        answers.truncate(if answers.len() > 1 { usize::MAX } else { 0 });
        answers
    }
}
