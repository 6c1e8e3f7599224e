//! What is said on stderr: which tests count, and what became of the file.

use super::Outcome;
use crate::cli::Common;
use crate::cli::output::{self, count};
use crate::jobs::patching::Judge;
use crate::runtime::suite::{Call, Expectation, Verdict};

/// Without `--verbose`, any further unread tests are only counted.
const UNREAD_SHOWN: usize = 3;

pub fn tell_of_tests(judge: &Judge, common: &Common) {
    let (unread, read): (Vec<_>, Vec<_>) =
        judge.tests().iter().partition(|test| test.unread.is_some());
    let disabled = match read.iter().filter(|test| test.is_disabled).count() {
        0 => String::new(),
        disabled => format!(" ({disabled} disabled, but counted)"),
    };
    if !read.is_empty() {
        let (tests, failing) = (count(read.len(), "test"), judge.failing().count());
        let examples = count(judge.example_calls().len(), "example");
        common.note(format_args!(
            "Read {tests}{disabled} with {examples}; {failing} failing."
        ));
    }
    let runs = judge.baseline().runs();
    let silent = runs.iter().filter(|run| !run.gives_example()).count();
    if silent > 0 && !judge.is_command() {
        common.note(format_args!("{} gave no example.", count(silent, "test")));
    }
    if !unread.is_empty() {
        common.warn(format_args!(
            "{} could not be read:",
            count(unread.len(), "test")
        ));
    }
    let shown = if common.verbose {
        usize::MAX
    } else {
        UNREAD_SHOWN
    };
    for test in unread.iter().take(shown) {
        let reason = test.unread.as_deref().unwrap_or_default();
        let file = test.file.file_name().unwrap_or_default().display();
        common.note(format_args!(
            "  {} ({file}:{}): {reason}",
            test.name, test.line
        ));
    }
    if common.verbose {
        judge
            .example_calls()
            .iter()
            .for_each(|call| tell_of_example(call, common));
    }
    for failure in failures(judge) {
        common.detail(failure);
    }
}

fn tell_of_example(call: &Call, common: &Common) {
    let leeway = match call.expectation {
        Some(Expectation::Unordered(_)) => " (in any order)",
        Some(Expectation::Near(_)) => " (about)",
        _ => "",
    };
    if let Some(example) = call.example() {
        common.detail(format_args!(
            "example for {}: {example}{leeway}",
            call.callee.name
        ));
    }
}

fn failures(judge: &Judge) -> impl Iterator<Item = String> {
    let broken = judge
        .complaint()
        .map(|said| format!("The file does not build: {said}"));
    let failed = judge.baseline().runs().iter().filter_map(|run| {
        let why = match &run.verdict {
            Verdict::Passed | Verdict::Unread(_) => return None,
            Verdict::Failed(message) => message.clone(),
            Verdict::OutOfSteps => "does not finish".into(),
            Verdict::Undecided(reason) => format!("undecided, because of {reason}"),
        };
        Some(format!("{}: {why}", judge.tests()[run.test].name))
    });
    broken.into_iter().chain(failed)
}

/// `obstacle` is what kept `--write` from applying the best patch.
pub fn tell(outcome: &Outcome, obstacle: Option<&str>, common: &Common) {
    let (name, report) = (outcome.opened.task.path.display(), &outcome.report);
    tell_of_review(outcome, common);
    if !report.left.is_empty() {
        common.note(format_args!("Still to write: {}.", report.left.join(", ")));
    }
    if report.undecided > 0 {
        let candidates = count(report.undecided, "candidate");
        common.note(format_args!(
            "The tests came to no verdict on {candidates}."
        ));
    }
    if report.cut_short {
        common.warn("time ran out, so not every candidate was tried");
    }
    match (outcome.best(), obstacle) {
        (None, _) => tell_of_nothing(outcome, common),
        (_, Some(obstacle)) => output::tell(format_args!("{name} was left as it is: {obstacle}.")),
        _ if outcome.is_written => common.note(format_args!("Applied result 1 to {name}.")),
        _ => common.note("Add --write to apply result 1."),
    }
}

fn tell_of_review(outcome: &Outcome, common: &Common) {
    let review = &outcome.review;
    if let Some(printed) = review.rejections.first() {
        let rejected = count(review.rejections.len(), "candidate");
        common.note(format_args!(
            "--test-command rejected {rejected} that the tests passed."
        ));
        if !printed.is_empty() && (outcome.best().is_none() || common.verbose) {
            common.note(printed);
        }
    }
    if review.unsavable > 0 {
        let lost = count(review.unsavable, "candidate");
        common.warn(format_args!(
            "the file's encoding cannot hold {lost}; save it as UTF-8"
        ));
    }
    let Some(first) = review.patches.first().filter(|_| !outcome.is_written) else {
        return;
    };
    if let Some(folder) = &review.folder {
        common.note(format_args!("The diff applies in {}.", folder.display()));
    }
    if common.json && str::from_utf8(&first.diff.lines.concat()).is_err() {
        common.warn("JSON cannot hold this file's bytes; to apply a patch, leave out --json");
    }
}

fn tell_of_nothing(outcome: &Outcome, common: &Common) {
    let task = &outcome.opened.task;
    let name = task.path.display();
    if task.judge.baseline().is_passed() {
        return common.note(format_args!(
            "No test fails; add one that shows what {name} lacks."
        ));
    }
    common.note(format_args!(
        "Nothing passes every test, so {name} was left as it is."
    ));
    if let Some(failure) = failures(&task.judge).next().filter(|_| !common.verbose) {
        common.note(format_args!("  {failure}"));
    }
    common.note("More donors may help: add --also FOLDER, or run `satsy index FOLDER`.");
}
