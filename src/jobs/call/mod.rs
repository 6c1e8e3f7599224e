//! One call of a named function, in the evaluator.

mod overloads;

use anyhow::{Result, bail};

use super::function::{FunctionName, Home, NOT_PLAIN, signature};
use crate::languages::{Program, Snippet};
use crate::symbolic::{Datum, Limits, Machine, Outcome, Stop, Thrown};
use crate::value::Value;
use overloads::{Choice, Fit};

/// A single call can afford far more than each of the thousands in a search.
const LIMITS: Limits = Limits::of_steps(200_000_000);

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

pub fn call(name: &FunctionName, home: &Home, values: &[Value]) -> Result<Called> {
    let program = home.root.link();
    let candidates = name.candidates(home, &*program)?;
    let (snippet, end) = match overloads::choose(&candidates, values) {
        Choice::One(fit) => (fit.snippet, evaluate(&*program, home, &fit)),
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

fn evaluate(program: &dyn Program, home: &Home, fit: &Fit) -> Result<Answer, Stop> {
    let callable = program
        .callable(home.file, fit.snippet.key, fit.form.key)
        .map_err(Stop::Unsupported)?;
    let arguments: Vec<_> = fit.arguments.iter().cloned().map(Datum::Known).collect();
    let outcome =
        Machine::new(program).evaluate(LIMITS, |machine| callable.call(machine, &arguments))?;
    let known = |datum: Datum| datum.into_known().ok_or(Stop::NeedsConcrete("a result"));
    match outcome {
        Outcome::Returned(datum) => known(datum).map(Answer::Returned),
        Outcome::InPlace(datum) => known(datum).map(Answer::InPlace),
        Outcome::Threw(thrown) => Ok(Answer::Threw(thrown)),
    }
}

/// A line for each snippet, saying what it takes in its plainest form.
fn usage(snippets: &[Snippet]) -> String {
    let line = |snippet: &Snippet| {
        let takes = match overloads::forms(snippet).next() {
            None => "no plain values".to_owned(),
            Some(form) if form.parameters.is_empty() => "nothing".to_owned(),
            Some(form) => {
                let parameters = form
                    .parameters
                    .iter()
                    .map(|one| format!("{} ({})", one.name, one.kind));
                parameters.collect::<Vec<_>>().join(", ")
            }
        };
        format!("\n  {} takes {takes}", signature(snippet))
    };
    snippets.iter().map(line).collect()
}
