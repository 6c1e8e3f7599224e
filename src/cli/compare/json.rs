//! A comparison, for scripts.

use serde_json::{Map, Value as Json, json};

use super::Identities;
use crate::cli::call::describe;
use crate::jobs::compare::{Comparison, Replayed, Verdict};
use crate::similarity::difference::Reply;
use crate::value::Value;

pub fn report(comparison: &Comparison, identities: Identities, assumptions: &[String]) -> Json {
    let [left, right] = identities;
    let mut report = json!({
        "verdict": comparison.verdict.name(),
        "input": null,
        "left": left,
        "right": right,
        "test": null,
        "domain": comparison.verdict.domain(),
        "assumptions": assumptions,
        "reason": comparison.verdict.reason(),
        "notes": comparison.notes,
        "stats": {
            "agreed": comparison.agreed,
            "both_threw": comparison.both_threw,
            "undecided": comparison.undecided.values().sum::<usize>(),
            "cut_short": comparison.cut_short,
        },
    });
    if let Verdict::Differ(found) = &comparison.verdict {
        report["input"] = found.input.iter().map(Value::to_json).collect();
        report["left"] = with_outcome(left, &found.sides[0]);
        report["right"] = with_outcome(right, &found.sides[1]);
        report["test"] = json!(found.test);
    }
    report
}

/// The fields are those of `call`.
fn with_outcome(mut fields: Map<String, Json>, side: &Replayed) -> Json {
    let (outcome, reason, exception) = match &side.reply {
        Reply::Gave(_) | Reply::Kept(_) => ("returned", None, None),
        Reply::Threw(thrown) => ("threw", Some(describe(thrown)), thrown.classes.first()),
        Reply::Stopped(_) => ("limit", side.unfinished(), None),
    };
    let own = [
        ("call", json!(side.call)),
        ("outcome", json!(outcome)),
        ("value", json!(side.reply.value().map(Value::to_json))),
        ("reason", json!(reason)),
        ("exception", json!(exception)),
        (
            "evidence",
            json!(if side.was_run {
                "executed"
            } else {
                "evaluated"
            }),
        ),
    ];
    fields.extend(own.map(|(key, value)| (key.to_owned(), value)));
    fields.into()
}
