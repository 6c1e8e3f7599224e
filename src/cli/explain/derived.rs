//! The forms that need no model.

use std::time::Instant;

use anyhow::Result;
use serde_json::{Value as Json, json};

use super::Shown;
use crate::cli::Exit;
use crate::cli::output::identity;
use crate::jobs::explain::table::{Contents, Example, Row, table};
use crate::jobs::explain::{Explanation, Flowchart, Source, explain, pseudocode};
use crate::jobs::function::{FunctionName, Home};
use crate::languages::procedure::Procedure;
use crate::similarity::difference::Reply;
use crate::value::Value;

/// It is given the deadline.
pub type Derivation = fn(&FunctionName, &Home, Option<Instant>) -> Result<Shown>;

pub fn paths(name: &FunctionName, home: &Home, deadline: Option<Instant>) -> Result<Shown> {
    let mut explanation = explain(name, home)?;
    explanation.drop_impossible_paths(deadline);
    Ok(of_paths(explanation.prose(), &explanation, name, home))
}

pub fn script(name: &FunctionName, home: &Home, _: Option<Instant>) -> Result<Shown> {
    let explanation = explain(name, home)?;
    Ok(of_paths(explanation.script(), &explanation, name, home))
}

fn of_paths(text: String, explanation: &Explanation, name: &FunctionName, home: &Home) -> Shown {
    let function = identity(&explanation.snippet, home.root.language, &name.file);
    Shown {
        text,
        fields: json!({ "complete": explanation.paths.gap.is_none(), "function": function }),
        exit: found(!explanation.paths.cases.is_empty()),
    }
}

pub fn steps(name: &FunctionName, home: &Home, _: Option<Instant>) -> Result<Shown> {
    of_source(name, home, |procedure| Ok(pseudocode(procedure)))
}

pub fn mermaid(name: &FunctionName, home: &Home, _: Option<Instant>) -> Result<Shown> {
    of_source(name, home, |procedure| {
        Ok(Flowchart::of(procedure)?.mermaid())
    })
}

pub fn dot(name: &FunctionName, home: &Home, _: Option<Instant>) -> Result<Shown> {
    of_source(name, home, |procedure| Ok(Flowchart::of(procedure)?.dot()))
}

fn of_source(
    name: &FunctionName,
    home: &Home,
    write: fn(&Procedure) -> Result<String>,
) -> Result<Shown> {
    let source = Source::find(name, home)?;
    Ok(Shown {
        text: write(&source.procedure()?)?,
        fields: json!({ "function": identity(&source.snippet, source.language, &name.file) }),
        exit: Exit::Yes,
    })
}

pub fn decisions(name: &FunctionName, home: &Home, _: Option<Instant>) -> Result<Shown> {
    let table = table(name, home)?;
    let contents = &table.contents;
    Ok(Shown {
        text: table.text(),
        fields: json!({
            "complete": contents.gaps.is_empty(),
            "function": identity(&table.snippet, home.root.language, &name.file),
            "parameters": contents.parameters,
            "rows": Vec::from_iter(contents.rows.iter().map(|one| row(contents, one))),
            "gaps": contents.gaps,
        }),
        exit: found(!contents.rows.is_empty()),
    })
}

fn row(contents: &Contents, row: &Row) -> Json {
    json!({
        "condition": contents.when(row),
        "result": row.result,
        "example": row.example.as_ref().map(|one| example(one, row.is_sample)),
    })
}

/// The outcome has the fields of `call`.
fn example(Example { input, reply, .. }: &Example, is_sample: bool) -> Json {
    let (outcome, value, exception) = match reply {
        Reply::Gave(value) => ("returned", Some(value.to_json()), None),
        Reply::Kept(_) => ("returned", None, None),
        Reply::Threw(thrown) => ("threw", None, thrown.classes.first()),
        Reply::Stopped(_) if reply.is_unfinished() => ("limit", None, None),
        Reply::Stopped(_) => ("unsupported", None, None),
    };
    json!({
        "input": Vec::from_iter(input.iter().map(Value::to_json)),
        "outcome": outcome,
        "value": value,
        "exception": exception,
        "evidence": if is_sample { "evaluated" } else { "solved" },
    })
}

fn found(is_any: bool) -> Exit {
    if is_any { Exit::Yes } else { Exit::Unsure }
}
