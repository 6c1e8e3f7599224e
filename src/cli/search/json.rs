//! The results of a search, for scripts.

use anyhow::Result;
use serde_json::{Map, Value as Json, json};

use super::segment::Shown;
use super::text::{class_name, spell};
use super::why;
use crate::cli::output::identity;
use crate::index::{Entry, Root};
use crate::jobs::search::{Found, Stats, Unchecked, Verification};
use crate::matching::Evidence;

pub fn report(results: &[Found], others: &[Unchecked], stats: &Stats, show: bool) -> Result<Json> {
    let results = results.iter().map(|found| result(found, show));
    let results = results.chain(others.iter().map(|one| Ok(unchecked(one))));
    Ok(json!({
        "results": results.collect::<Result<Vec<_>>>()?,
        "stats": {
            "functions": stats.functions,
            "candidates": stats.candidates,
            "reached": stats.reached,
            "solver_calls": stats.solver_calls,
            "undecided": stats.undecided_count(),
            "skipped": stats.skipped,
            "not_run": stats.not_run.values().sum::<usize>(),
            "cut_short": stats.cut_short,
        },
    }))
}

fn result(found: &Found, show: bool) -> Result<Json> {
    let Found { fit, printed, .. } = found;
    let edits = spell(found)?.into_iter();
    let edits = edits.map(|edit| json!({"line": edit.line, "from": edit.from, "to": edit.to}));
    let evidence = match fit.evidence {
        Evidence::Evaluated => "evaluated",
        Evidence::Solved => "solved",
        Evidence::Executed => "executed",
    };
    let own = [
        ("summary", json!(found.entry.snippet.summary)),
        ("call", json!(printed.call)),
        ("imports", json!(printed.imports)),
        ("invented", invented(found).into()),
        ("edits", edits.collect()),
        ("exact", json!(fit.is_exact())),
        ("matched", json!(fit.matched)),
        ("class", json!(class_name(fit.class))),
        ("evidence", json!(evidence)),
        ("front", json!(found.front)),
        ("why", json!(why::plain(found))),
        (
            "also",
            found
                .also
                .iter()
                .map(|&(root, entry)| place(root, entry))
                .collect(),
        ),
        ("paths_complete", json!(found.has_complete_paths())),
    ];
    let mut fields = place(found.root, found.entry);
    fields.extend(own.map(|(key, value)| (key.to_owned(), value)));
    if found.recipe.steps.len() > 1 {
        let steps = found.recipe.steps.iter();
        let steps = steps.map(|step| place(step.root, step.entry));
        fields.insert("steps".to_owned(), steps.collect());
    }
    let unused = found.unused_inputs();
    if !unused.is_empty() {
        fields.insert("unused_inputs".to_owned(), unused.into());
    }
    fields.extend(Shown::of(found).as_ref().map(Shown::json));
    if let Some(verification) = &found.verification {
        let is_confirmed = *verification == Verification::Confirmed;
        fields.insert("verified".to_owned(), is_confirmed.into());
    }
    if let Some(Verification::Impossible(reason)) = &found.verification {
        fields.insert("unverified_reason".to_owned(), json!(reason));
    }
    if show {
        fields.insert("source".to_owned(), found.source()?.join("\n").into());
    }
    Ok(fields.into())
}

fn place(root: &Root, entry: &Entry) -> Map<String, Json> {
    identity(&entry.snippet, root.language, root.path(entry.file))
}

/// It has the fields of a match, so that a script which asks for `exact` needs no other case.
fn unchecked(one: &Unchecked) -> Json {
    let own = [
        ("summary", json!(one.entry.snippet.summary)),
        ("call", Json::Null),
        ("imports", json!([])),
        ("invented", json!({})),
        ("edits", json!([])),
        ("exact", json!(false)),
        ("matched", json!(0)),
        ("class", Json::Null),
        ("evidence", json!("unchecked")),
        ("front", Json::Null),
        ("why", json!(why::unchecked(one))),
        ("also", json!([])),
    ];
    let mut fields = place(one.root, one.entry);
    fields.extend(own.map(|(key, value)| (key.to_owned(), value)));
    fields.into()
}

/// A constructor's parameter may have the name of a method's. The later one gets a prime.
fn invented(found: &Found) -> Map<String, Json> {
    let mut invented = Map::new();
    for (name, value) in &found.fit.invented {
        let mut key = name.clone();
        while invented.contains_key(&key) {
            key.push('\'');
        }
        invented.insert(key, value.to_json());
    }
    invented
}
