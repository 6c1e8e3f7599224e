//! Patches, for scripts.

use serde_json::{Value as Json, json};

use super::Outcome;
use crate::jobs::patching::{Evidence, Judge, Origin, Patch, Reference, functions};
use crate::runtime::suite::Test;
use crate::value::{Expected, Value};

pub fn report(outcome: &Outcome) -> Json {
    let Outcome { report, review, .. } = outcome;
    let results = review.patches.iter().map(|patch| result(patch, outcome));
    json!({
        "results": Vec::from_iter(results),
        "left": report.left,
        "references": Vec::from_iter(report.references.iter().map(reference)),
        "question": question(outcome),
        "tests": tests(&outcome.opened.task.judge),
        "written": outcome.is_written,
        "stats": {"undecided": report.undecided, "cut_short": report.cut_short},
    })
}

fn result(patch: &Patch, outcome: &Outcome) -> Json {
    let proposal = &patch.proposal;
    let first = proposal.origins.first().cloned();
    let evidence = match outcome.opened.task.judge.evidence() {
        Evidence::Evaluated => "evaluated",
        Evidence::Executed => "executed",
    };
    json!({
        "functions": proposal.functions,
        "patch": String::from_utf8_lossy(&patch.diff.lines.concat()),
        "origin": first.or_else(|| edited(patch, outcome)).as_ref().map(origin),
        "donors": Vec::from_iter(proposal.origins.iter().map(origin)),
        "edit": proposal.remedy,
        "passed": patch.passed,
        "total": patch.total,
        "unread": outcome.unread(),
        "evidence": evidence,
        "command_passed": outcome.opened.command.as_ref().map(|_| patch.is_approved),
    })
}

/// Code without a donor comes from the function that is edited.
fn edited(patch: &Patch, outcome: &Outcome) -> Option<Origin> {
    let original = &outcome.opened.original;
    let mut all = functions(original).ok()?.into_iter();
    let own = all.find(|one| patch.proposal.functions.contains(&one.name))?;
    Some(own.origin(original))
}

fn origin(origin: &Origin) -> Json {
    json!({
        "name": origin.name,
        "qualified_name": origin.qualified_name,
        "language": origin.language,
        "path": origin.path,
        "start_line": origin.start_line,
        "end_line": origin.end_line,
    })
}

fn reference(reference: &Reference) -> Json {
    json!({
        "function": reference.function,
        "call": reference.call,
        "origin": reference.origins.first().map(origin),
    })
}

/// Shaped like a search's.
fn question(outcome: &Outcome) -> Option<Json> {
    let (dispute, answers) = (outcome.report.dispute.as_ref()?, outcome.answers());
    let answer = |(expected, results): &(&Expected, _)| match expected {
        Expected::Value(value) => json!({"value": value.to_json(), "results": results}),
        Expected::Throws { class, .. } => {
            json!({"throws": true, "exception": class, "results": results})
        }
    };
    (!answers.is_empty()).then(|| {
        json!({
            "function": dispute.function,
            "input": Vec::from_iter(dispute.input.iter().map(Value::to_json)),
            "answers": Vec::from_iter(answers.iter().map(answer)),
        })
    })
}

fn tests(judge: &Judge) -> Json {
    let count = |is_counted: fn(&&Test) -> bool| judge.tests().iter().filter(is_counted).count();
    json!({
        "total": count(|test| test.unread.is_none()),
        "disabled": count(|test| test.unread.is_none() && test.is_disabled),
        "unread": count(|test| test.unread.is_some()),
        "passed": count(|test| test.unread.is_none()) - judge.failing().count(),
        "examples": judge.example_calls().len(),
    })
}
