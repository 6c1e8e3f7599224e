//! A comparison, for people: the verdict, then what it rests on.

use crate::cli::call::describe;
use crate::cli::output::{BAD, FAINT, GOOD, STRONG, WARNING, count};
use crate::jobs::compare::{Comparison, Counterexample, Replayed, Verdict};
use crate::similarity::difference::Reply;

pub fn report(comparison: &Comparison, assumptions: &[String]) -> String {
    let verdict = &comparison.verdict;
    let (style, headline) = match verdict {
        Verdict::Equivalent(_) => (GOOD, "z3 proved that they return or throw alike".to_owned()),
        Verdict::Agree(_) => (GOOD, agreement(comparison)),
        Verdict::Differ(found) => (BAD, difference(found)),
        Verdict::Unknown(reason) => (WARNING, reason.clone()),
    };
    let mut lines = vec![format!("{style}{}{style:#}: {headline}", verdict.name())];
    if let Verdict::Differ(found) = verdict {
        lines.extend(["left ", "right"].iter().zip(&found.sides).map(outcome));
    }
    let details = details(comparison, assumptions).into_iter();
    lines.extend(details.map(|line| format!("  {line}")));
    if let Verdict::Differ(found) = verdict
        && let Some(test) = &found.test
    {
        lines.push(format!(
            "\n{FAINT}A test that fails until they agree:{FAINT:#}\n{test}"
        ));
    }
    lines.join("\n") + "\n"
}

fn agreement(comparison: &Comparison) -> String {
    let agreed = format!(
        "they gave the same value on {}",
        count(comparison.agreed, "input")
    );
    match comparison.both_threw {
        0 => agreed,
        threw => format!("{agreed}, and both threw on {threw}"),
    }
}

fn difference(found: &Counterexample) -> String {
    let input = Vec::from_iter(found.input.iter().map(ToString::to_string)).join(", ");
    match found.sides.iter().any(|side| side.unfinished().is_some()) {
        _ if input.is_empty() => "without arguments".to_owned(),
        true => format!("on {STRONG}{input}{STRONG:#}, one returned and the other did not finish"),
        false => format!("on {STRONG}{input}{STRONG:#}"),
    }
}

fn outcome((name, side): (&&str, &Replayed)) -> String {
    let did = match &side.reply {
        Reply::Gave(value) => format!("gives {value}"),
        Reply::Kept(value) => format!("leaves {value} as it is"),
        Reply::Threw(thrown) => format!("throws {}", describe(thrown)),
        Reply::Stopped(_) => side.unfinished().unwrap_or_default(),
    };
    let evidence = if side.was_run {
        "executed"
    } else {
        "evaluated"
    };
    format!(
        "  {name}  {}  {STRONG}{did}{STRONG:#}  {FAINT}{evidence}{FAINT:#}",
        side.call
    )
}

fn details(comparison: &Comparison, assumptions: &[String]) -> Vec<String> {
    let verdict = &comparison.verdict;
    let mut lines = Vec::from_iter(verdict.domain().iter().map(|one| format!("for {one}")));
    lines.extend(assumptions.iter().map(|one| format!("assuming {one}")));
    if let Verdict::Agree(agreement) = verdict {
        lines.push(format!("not proved, because of {}", agreement.gap));
        let undecided = comparison.undecided.iter();
        lines.extend(undecided.map(|(reason, &inputs)| {
            format!(
                "{} left undecided, because of {reason}",
                count(inputs, "input")
            )
        }));
    }
    lines.extend(comparison.notes.iter().cloned());
    if comparison.cut_short && !matches!(verdict, Verdict::Unknown(_)) {
        lines.push("the budget cut the comparison short".to_owned());
    }
    lines
}
