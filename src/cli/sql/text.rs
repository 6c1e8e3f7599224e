//! Statements, for people: the SQL to paste, then where it is from and how it was adapted.

use std::cmp::Reverse;

use indexmap::IndexMap;

use crate::cli::Common;
use crate::cli::output::{FAINT, GOOD, STRONG, count, nearby};
use crate::jobs::sql::{Found, Located, Report, literal};

/// Without `--verbose`.
const REASONS_SHOWN: usize = 3;

pub fn results(report: &Report) -> String {
    let width = report.results.len().to_string().len();
    let indent = format!("\n{:width$}  ", "");
    let result = |((located, found, _), number): (&(Located, Found, u32), usize)| {
        let (sql, changes) = (found.sql.replace('\n', &indent), changes(found).join(" · "));
        let place = place(*located);
        format!(
            "{number:>width$}  {STRONG}{sql}{STRONG:#}{indent}{FAINT}{place}{FAINT:#} · {changes}\n"
        )
    };
    report.results.iter().zip(1..).map(result).collect()
}

fn place((file, statement): Located) -> String {
    format!(
        "{}:{}",
        nearby(&file.shown.to_string_lossy()),
        statement.start_line
    )
}

fn changes(found: &Found) -> Vec<String> {
    let invented = found.invented.iter().map(|(name, value)| {
        let mark = if name.starts_with(|first: char| first.is_ascii_digit()) {
            "?"
        } else {
            ""
        };
        format!("{mark}{name} = {}", literal(value))
    });
    let edits = found
        .edits
        .iter()
        .map(|edit| format!("{} changed to {}", edit.from, edit.to));
    let renamings = found
        .renamings
        .iter()
        .map(|(old, new)| format!("{new} for {old}"));
    let mut changes: Vec<_> = invented.chain(edits).chain(renamings).collect();
    changes.extend(found.is_rearranged.then(|| "columns reordered".to_owned()));
    if changes.is_empty() {
        changes.push(format!("{GOOD}as written{GOOD:#}"));
    }
    changes.extend(
        found
            .depends_on_order
            .then(|| "depends on the order of your rows".to_owned()),
    );
    changes
}

/// `found` counts the results before `--limit`.
pub fn summarise(report: &Report, found: usize, common: &Common) {
    if report.cut_short {
        common.warn("time ran out before all was tried; allow more with --budget");
    }
    let statements = count(report.statements, "statement");
    match (found, report.statements) {
        (_, 0) if report.cut_short => {}
        (_, 0) => common.note("There are no SELECT statements to search. Name their files or folders with --in, or add them with `satsy index`."),
        (0, _) => common.note(format_args!("Found none that gives the expected rows, among {statements}.")),
        _ if common.json => return,
        _ => common.note(format_args!("\nFound {found} among {statements}.")),
    }
    if let Some(&rounded) = report.rounded.first().filter(|_| found == 0) {
        let place = place(rounded);
        common.note(format_args!("{place} gives them if its numbers are rounded; export the expected table with all its digits."));
    }
    if let Some((column, text)) = &report.stray_text {
        common.note(format_args!(
            "The expected column `{column}` has {text:?}, which is in none of the tables."
        ));
    }
    list_undecided(report, common);
}

fn list_undecided(report: &Report, common: &Common) {
    let mut reasons = IndexMap::<_, Vec<_>>::new();
    for (located, reason) in &report.undecided {
        reasons.entry(reason).or_default().push(*located);
    }
    reasons.sort_by_key(|_, statements| Reverse(statements.len()));
    if !reasons.is_empty() {
        common.note(format_args!(
            "{} undecided; --verbose lists all:",
            count(report.undecided.len(), "statement")
        ));
    }
    for (reason, statements) in reasons.iter().take(if common.verbose {
        usize::MAX
    } else {
        REASONS_SHOWN
    }) {
        let places = statements
            .iter()
            .take(if common.verbose { usize::MAX } else { 1 });
        let places = Vec::from_iter(places.copied().map(place)).join(", ");
        common.note(format_args!(
            "{:>6}  {reason} {FAINT}({places}){FAINT:#}",
            statements.len()
        ));
    }
}
