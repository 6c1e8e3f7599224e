//! One call of a named function, in the evaluator or in its real runtime.

mod arguments;
mod overloads;

use std::time::Duration;

use anyhow::{Error, Result, bail};

pub use arguments::Given;

use super::function::{FunctionName, Home, NOT_PLAIN, signature};
use crate::index::NO_SOURCE;
use crate::languages::{Callable, FileId, Program, Snippet};
use crate::runtime::{Batch, Runtimes};
use crate::symbolic::{Datum, Limits, Machine, Outcome, Stop, Thrown};
use crate::value::Value;
use overloads::{Choice, Fit};

/// A single call can afford far more than each of the thousands in a search.
const LIMITS: Limits = Limits::of_steps(200_000_000);
const TIME_LIMIT: Duration = Duration::from_secs(3);

pub struct Called {
    pub snippet: Snippet,
    pub end: Result<Answer, Stop>,
}

pub enum Answer {
    Returned(Value),
    /// It returned nothing, and left an argument like this.
    InPlace(Value),
    Threw(Thrown),
}

/// Without runtimes, the evaluator makes the call.
pub fn call(
    name: &FunctionName,
    home: &Home,
    given: &Given,
    runtimes: Option<&Runtimes>,
) -> Result<Called> {
    let program = home.root.link();
    let candidates = name.candidates(home, &*program)?;
    let (snippet, end) = match overloads::choose(&candidates, given) {
        Choice::One(fit) => {
            let end = match (
                program.callable(home.file, fit.snippet.key, fit.form.key),
                runtimes,
            ) {
                (Err(reason), _) => Err(Stop::Unsupported(reason)),
                (Ok(_), None) if home.root.is_described() => {
                    Err(Stop::Unsupported(NO_SOURCE.into()))
                }
                (Ok(callable), None) => evaluate(&*program, &*callable, &fit, LIMITS),
                (Ok(callable), Some(runtimes)) => execute(runtimes, home, &*callable, &fit)?,
            };
            (fit.snippet, end.and_then(answer))
        }
        Choice::Tied(snippets) => return Err(name.ambiguous(snippets)),
        Choice::NotPlain(snippet) => (snippet, Err(Stop::Unsupported(NOT_PLAIN.into()))),
        Choice::None => bail!(
            "the values do not fit; give those that one of these takes:{}",
            usage(&candidates)
        ),
    };
    home.root.check()?;
    Ok(Called {
        snippet: snippet.clone(),
        end,
    })
}

/// Evaluates the one of these overloads of a file that the values fit.
pub fn evaluate_one_of(
    snippets: &[Snippet],
    (program, file): (&dyn Program, FileId),
    given: &Given,
    limits: Limits,
) -> Result<Outcome, Stop> {
    match overloads::choose(snippets, given) {
        Choice::One(fit) => {
            let callable = program.callable(file, fit.snippet.key, fit.form.key);
            evaluate(
                program,
                &*callable.map_err(Stop::Unsupported)?,
                &fit,
                limits,
            )
        }
        Choice::Tied(_) => Err(Stop::Unsupported("a choice between overloads".into())),
        Choice::NotPlain(_) => Err(Stop::Unsupported(NOT_PLAIN.into())),
        Choice::None => Err(Stop::Unfit),
    }
}

fn evaluate(
    program: &dyn Program,
    callable: &dyn Callable,
    fit: &Fit,
    limits: Limits,
) -> Result<Outcome, Stop> {
    let arguments: Vec<_> = fit.arguments.iter().cloned().map(Datum::from).collect();
    Machine::new(program).evaluate(limits, |machine| callable.call(machine, &arguments))
}

fn execute(
    runtimes: &Runtimes,
    home: &Home,
    callable: &dyn Callable,
    fit: &Fit,
) -> Result<Result<Outcome, Stop>> {
    let arguments = fit.arguments.clone();
    let target = match callable.target(&arguments) {
        Ok(target) => target,
        Err(stop) => return Ok(Err(stop)),
    };
    let batch = Batch {
        file: &home.root.project_path(home.file),
        target: &target,
        calls: &[arguments],
        limit: TIME_LIMIT,
    };
    let ends = runtimes
        .pool(&home.root.project())
        .and_then(|pool| pool.call(&batch));
    Ok(ends.map_err(Error::msg)?.remove(0))
}

fn answer(outcome: Outcome) -> Result<Answer, Stop> {
    let known = |datum: Datum| datum.into_known().ok_or(Stop::NeedsConcrete("a result"));
    match outcome {
        Outcome::Returned(datum) => known(datum).map(Answer::Returned),
        Outcome::InPlace(datum) => known(datum).map(Answer::InPlace),
        Outcome::Unchanged(_) => Ok(Answer::Returned(Value::Null)),
        Outcome::Threw(thrown) => Ok(Answer::Threw(thrown)),
    }
}

/// A line for each snippet, saying what it takes in its plainest form.
pub fn usage(snippets: &[Snippet]) -> String {
    let line = |snippet: &Snippet| {
        let takes = match overloads::forms(snippet).next() {
            None => "no plain values".to_owned(),
            Some(form) if form.parameters.is_empty() => "nothing".to_owned(),
            Some(form) => {
                let parameters = form.parameters.iter().map(|one| {
                    let optional = if one.optional { ", optional" } else { "" };
                    format!("{} ({}{optional})", one.name, one.kind)
                });
                parameters.collect::<Vec<_>>().join(", ")
            }
        };
        format!("\n  {} takes {takes}", signature(snippet))
    };
    snippets.iter().map(line).collect()
}
