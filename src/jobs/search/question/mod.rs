//! The question that tells results apart: one short input, and what each of them gives for it.
//!
//! It is part of every search, so the evaluator and a few dozen inputs are all that it usually
//! takes. Every answer is one that a call gave.

mod candidates;
mod panel;
mod poll;
mod solving;

pub use poll::{Answer, Poll};

use super::{Found, Query};
use crate::matching::{Caller, Evidence};
use crate::similarity::difference::{Input, shrink};
use crate::value::Value;
use panel::Panel;

/// The input is chosen for the sake of this many results, and then put to all.
const MOST_HEARD: usize = 12;
const SHRINKING: usize = 48;

/// What the user wants of the question.
#[derive(Clone, Default)]
pub struct Asking {
    /// How many of the best results it is about.
    pub among: usize,
    /// Whether z3 and the real runtimes are worth their time.
    pub is_eager: bool,
    /// The inputs that the user would not answer for.
    pub skipped: Vec<Input>,
}

/// `None` if no input was found on which the exact results differ.
pub fn ask(results: &[Found], query: &Query, caller: &mut Caller) -> Option<Poll> {
    let exact = results.iter().take_while(|found| found.fit.is_exact());
    let results = &results[..exact.take(query.asking.among).count()];
    let examples = &results.get(..2)?[0].fit.satisfied;
    let is_eager = query.asking.is_eager || query.thorough;
    let heard = &results[..results.len().min(MOST_HEARD)];
    let mut panel = Panel::new(query, caller, examples, is_eager);
    let near = candidates::near(examples);
    let mut best = panel.best(heard, near.iter().cloned());
    best = best.or_else(|| panel.best(heard, candidates::far(examples, heard)));
    if best.is_none()
        && !is_eager
        && heard
            .iter()
            .any(|one| one.fit.evidence == Evidence::Executed)
    {
        panel.allow_running();
        best = panel.best(heard, near);
    }
    if best.is_none() && is_eager {
        let solved = solving::inputs(heard, &examples[0].inputs, &mut panel);
        best = panel.best(heard, solved);
    }
    let input = simplest(best?, heard, &mut panel);
    panel
        .poll(results, &input)
        .or_else(|| panel.poll(heard, &input))
}

/// Shrinks an input while it tells as much, and keeps the shape that makes it look like the user's.
fn simplest(poll: Poll, heard: &[Found], panel: &mut Panel) -> Input {
    let (worth, oddness) = (poll.separation(), candidates::oddness(&poll.input));
    let mut tells_as_much = |input: &[Value]| {
        let told = panel
            .has_effort()
            .then(|| panel.poll(heard, input))
            .flatten();
        told.is_some_and(|told| told.separation() >= worth)
    };
    let is_in_shape = |input: &[Value]| candidates::oddness(input) <= oddness;
    let shrunk = shrink(poll.input, SHRINKING, is_in_shape, &mut tells_as_much);
    let plainer = [
        candidates::lettered(&shrunk),
        candidates::miniature(&shrunk),
    ];
    let plain = plainer
        .into_iter()
        .find(|one| *one == shrunk || tells_as_much(one));
    plain.unwrap_or(shrunk)
}
