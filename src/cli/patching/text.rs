//! Patches, for people and for `git apply`, which takes the first and passes over all else.

use std::fmt::Write;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use anyhow::Result;

use super::Outcome;
use crate::cli::output::{FAINT, GOOD, STRONG, count, print, print_bytes};
use crate::jobs::patching::{Diff, Evidence, Origin, Patch};
use crate::value::decode_text;

const REMOVED: Style = AnsiColor::Red.on_default();
/// Of a result that is not the first.
const LINES_SHOWN: usize = 12;

pub fn print_all(outcome: &Outcome) -> Result<()> {
    let mut patches = outcome.review.patches.iter().zip(1..);
    if let Some((best, number)) = patches.next() {
        print(heading(best, number, outcome))?;
        print_diff(&best.diff, outcome.is_written)?;
    }
    for (other, number) in patches {
        let heading = heading(other, number, outcome);
        print(format_args!("\n{heading}{}", changes(&other.diff)))?;
    }
    print(question(outcome)? + &references(outcome)?)
}

fn heading(patch: &Patch, number: usize, outcome: &Outcome) -> String {
    let proposal = &patch.proposal;
    let names = match proposal.functions.join(", ") {
        none if none.is_empty() => outcome.opened.task.path.display().to_string(),
        names => names,
    };
    let remedy = proposal
        .remedy
        .iter()
        .map(|remedy| format!("   {remedy}\n"));
    let origins = (proposal.origins.iter()).map(|origin| format!("   from {}\n", place(origin)));
    format!(
        "{STRONG}{number:<2} {names}{STRONG:#} {FAINT}· {}{FAINT:#}\n{}",
        evidence(patch, outcome),
        String::from_iter(remedy.chain(origins))
    )
}

fn evidence(patch: &Patch, outcome: &Outcome) -> String {
    let judge = &outcome.opened.task.judge;
    if judge.is_command() {
        return "passes --test-command".into();
    }
    let only = if patch.is_whole() { "" } else { "only " };
    let how = match judge.evidence() {
        _ if patch.is_approved => " and --test-command",
        Evidence::Evaluated => ", evaluated and not run",
        Evidence::Executed => "",
    };
    let unread = match outcome.unread() {
        0 => String::new(),
        unread => format!(" · {unread} more could not be read"),
    };
    let total = count(patch.total, "test");
    format!("passes {only}{} of {total}{how}{unread}", patch.passed)
}

fn place(origin: &Origin) -> String {
    let Origin { name, path, .. } = origin;
    format!("{name}, {path}:{}", origin.start_line)
}

/// One that may yet be applied has the file's own bytes. Others are only read, so they are text.
fn print_diff(diff: &Diff, is_applied: bool) -> Result<()> {
    if !is_applied && AutoStream::choice(&std::io::stdout()) == ColorChoice::Never {
        return print_bytes(&diff.lines.concat());
    }
    let lines = diff.lines.iter().map(|line| painted(line, ""));
    print(String::from_iter(lines))
}

/// Indented, so that no tool takes them for a diff.
fn changes(diff: &Diff) -> String {
    let shown = diff.changes().take(LINES_SHOWN);
    let shown = String::from_iter(shown.map(|line| painted(line, "   ")));
    match diff.changes().count().saturating_sub(LINES_SHOWN) {
        0 => shown,
        rest => format!(
            "{shown}   {FAINT}… and {}{FAINT:#}\n",
            count(rest, "other line")
        ),
    }
}

fn painted(line: &[u8], margin: &str) -> String {
    let style = match line.first() {
        Some(b'+') => GOOD,
        Some(b'-') => REMOVED,
        Some(b'@' | b'\\') => FAINT,
        _ => Style::new(),
    };
    let bytes = Vec::from_iter(line.iter().copied().filter(|byte| *byte != 0));
    let text = decode_text(&bytes).replace(|one: char| one.is_control() && one != '\t', "");
    format!("{margin}{style}{text}{style:#}\n")
}

fn question(outcome: &Outcome) -> Result<String> {
    let (mut text, answers) = (String::new(), outcome.answers());
    let dispute = outcome.report.dispute.as_ref();
    if let Some(dispute) = dispute.filter(|_| !answers.is_empty()) {
        let call = &dispute.call;
        writeln!(
            text,
            "\nThe next test to write: what should {STRONG}{call}{STRONG:#} give?"
        )?;
    }
    for (answer, numbers) in answers {
        let numbers = Vec::from_iter(numbers.iter().map(usize::to_string));
        writeln!(
            text,
            "   {answer}   {FAINT}by {}{FAINT:#}",
            numbers.join(", ")
        )?;
    }
    Ok(text)
}

fn references(outcome: &Outcome) -> Result<String> {
    let mut text = String::new();
    if !outcome.report.references.is_empty() {
        let gap = if outcome.review.patches.is_empty() {
            ""
        } else {
            "\n"
        };
        writeln!(
            text,
            "{gap}For reference, these fit the examples in another language:"
        )?;
    }
    for reference in &outcome.report.references {
        writeln!(text, "   {}: {}", reference.function, reference.call)?;
        for origin in &reference.origins {
            let (language, place) = (origin.language, place(origin));
            writeln!(text, "      {FAINT}{language} · {place}{FAINT:#}")?;
        }
    }
    Ok(text)
}
