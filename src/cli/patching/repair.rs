//! `satsy repair`.

use anyhow::Result;
use clap::Args;

use super::{Flags, Opened, Outcome};
use crate::cli::progress::waiting;
use crate::cli::{Common, Exit};
use crate::jobs::patching::{Report, functions};
use crate::jobs::repair::repair;

const EXAMPLES: &str = r#"Examples:
  satsy repair dates.py --tests test_dates.py
  satsy repair src/main/java/Dates.java::isLeap --test-command 'mvn -q test' --write
  satsy repair dates.py::is_leap -e '1900 -> false' -e '2000 -> true' | git apply

Exit status: 0 a result passes every test, 1 none does or no test fails, 2 an error, 3 could not tell."#;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    flags: Flags,
}

pub fn run(Arguments { flags }: Arguments, common: &Common) -> Result<Exit> {
    let mut opened = flags.open(functions, common)?;
    if !opened.has_tests() || opened.task.judge.baseline().is_passed() {
        opened = opened.deferring_to_command()?;
    }
    opened.require_tests()?;
    let mut outcome = attempt(opened, common)?;
    // The command knows something that the tests do not, so the search must hear it too.
    if outcome.best().is_none() && !outcome.review.rejections.is_empty() {
        let rejections = outcome.review.rejections;
        outcome = attempt(outcome.opened.deferring_to_command()?, common)?;
        outcome.review.rejections = rejections;
    }
    flags.finish(outcome, common)
}

fn attempt(opened: Opened, common: &Common) -> Result<Outcome> {
    let report = match opened.task.judge.baseline().is_passed() {
        true => Report::default(),
        false => waiting("Trying changes", common.quiet, |_| {
            repair(&opened.task, &common.progress())
        })?,
    };
    Outcome::new(opened, report, common)
}
