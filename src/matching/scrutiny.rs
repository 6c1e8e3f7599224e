//! What a match does on inputs close to the user's, which tells an answer from an accident.
//!
//! People choose an example because it shows what they want. So a function that gives the same
//! output for nearly any input is unlikely to be meant, and so is one that ignores an input.

use super::question::output_of;
use super::{Caller, Cost, Match, Question, Recipe, cost};
use crate::runtime::inputs::{slight_changes, variations};
use crate::symbolic::{Datum, Limits, Outcome, Stop};
use crate::value::{Agreement, Example, Value};

/// The inputs share these.
const CHANGES: usize = 20;
const FEWEST_CHANGES: usize = 6;
const MOST_INPUTS: usize = 6;
/// Of the steps that a hasty call gets, as a slow function is judged by too few changes otherwise.
const PATIENCE: u64 = 4;

const IGNORED_INPUT: Cost = 12;
/// For giving a commonplace output whatever the input.
const INDIFFERENCE: f64 = 12.0;

/// One example's inputs, with one of them changed at a time.
pub struct Scrutiny {
    /// With the position of the input that is changed.
    cases: Vec<(usize, Vec<Value>)>,
    example: Example,
    unordered: bool,
    /// Whether every example has the same output, and one that many functions give.
    is_lax: bool,
    limits: Limits,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// The example's own output.
    Same,
    Other(Value),
    /// It threw, or takes no such input.
    Refused,
    Unknown,
}

/// How one match fared.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// One for each case. Empty if it was not tried.
    pub responses: Vec<Response>,
    /// An input that never made a difference.
    pub ignored: Option<usize>,
    /// Whether it gave the same commonplace output for every changed input.
    pub is_indifferent: bool,
    pub cost: Cost,
}

impl Scrutiny {
    pub fn new(question: &Question) -> Self {
        let example = &question.examples[question.gate];
        let inputs = &example.inputs;
        let each = (CHANGES / inputs.len().max(1)).max(FEWEST_CHANGES);
        let cases = (0..inputs.len().min(MOST_INPUTS)).flat_map(|position| {
            changes(&inputs[position], each)
                .into_iter()
                .map(move |value| {
                    let mut changed = inputs.clone();
                    changed[position] = value;
                    (position, changed)
                })
        });
        Self {
            cases: cases.collect(),
            example: example.clone(),
            unordered: question.unordered,
            is_lax: question.is_lax(),
            limits: Limits::of_steps(PATIENCE * question.hasty.steps),
        }
    }

    /// Whether it is for the reading of the user's words that the match satisfies.
    pub fn suits(&self, found: &Match) -> bool {
        found.satisfied.contains(&self.example)
    }

    pub fn examine(&self, recipe: &Recipe, caller: &mut Caller) -> Findings {
        let mut responses = Vec::new();
        for (_, inputs) in &self.cases {
            let response = self.response(caller.evaluate(recipe, inputs, self.limits));
            if response == Response::Unknown && responses.is_empty() {
                return self.unexamined();
            }
            responses.push(response);
        }
        let ignored =
            (0..self.example.inputs.len()).find(|&input| self.is_ignored(input, &responses));
        let same = responses
            .iter()
            .filter(|one| **one == Response::Same)
            .count();
        let share = same as f64 / responses.len().max(1) as f64;
        Findings {
            ignored,
            is_indifferent: self.is_lax && share == 1.0,
            cost: self.cost_of_share(share) + ignored.map_or(0, |_| IGNORED_INPUT),
            responses,
        }
    }

    /// For a match that is not tried. It pays what a typical one does.
    pub fn unexamined(&self) -> Findings {
        Findings {
            cost: self.cost_of_share(0.4),
            ..Findings::default()
        }
    }

    fn cost_of_share(&self, share: f64) -> Cost {
        Cost::from(self.is_lax) * (INDIFFERENCE * share).round() as Cost
    }

    fn is_ignored(&self, input: usize, responses: &[Response]) -> bool {
        let cases = self.cases.iter().zip(responses);
        let own = cases.filter(|((position, _), _)| *position == input);
        let mut own = own.map(|(_, response)| response).peekable();
        own.peek().is_some() && !self.is_lax && own.all(|response| *response == Response::Same)
    }

    fn response(&self, end: Result<Outcome, Stop>) -> Response {
        match (end, output_of(&self.example)) {
            (Ok(Outcome::Threw(_)), None) => Response::Same,
            (Ok(Outcome::Threw(_)), _) => Response::Refused,
            (
                Ok(
                    Outcome::Returned(result)
                    | Outcome::InPlace(result)
                    | Outcome::Unchanged(result),
                ),
                output,
            ) => {
                let is_same = |value: &Value, output| {
                    value.agreement(output, self.unordered) == Agreement::Equal
                };
                match (result, output) {
                    (Datum::Known(value), Some(output)) if is_same(&value, output) => {
                        Response::Same
                    }
                    (Datum::Known(value), _) => Response::Other(value.with_lists()),
                    _ => Response::Unknown,
                }
            }
            (Err(stop), _) if stop.is_no_call() => Response::Refused,
            (Err(_), _) => Response::Unknown,
        }
    }
}

/// Up to `count`: half of them slight, and half bolder, each spread over all that there are.
fn changes(value: &Value, count: usize) -> Vec<Value> {
    let spread = |all: Vec<Value>, count: usize| {
        let step = all.len().div_ceil(count.max(1)).max(1);
        all.into_iter().step_by(step)
    };
    let mut changes: Vec<_> = spread(slight_changes(value), count / 2).collect();
    changes.extend(spread(variations(value), count - changes.len()));
    changes.retain(|one| cost::length(one) != Some(0));
    changes.extend(with_strangers(value));
    changes
}

/// A text with a character of each sort in its middle, which is what most predicates look for.
fn with_strangers(value: &Value) -> Vec<Value> {
    let Value::Text(text) = value else {
        return Vec::new();
    };
    let middle = text.char_indices().nth(text.chars().count() / 2);
    let (front, back) = text.split_at(middle.map_or(0, |(at, _)| at));
    let with = |stranger| Value::Text(format!("{front}{stranger}{back}"));
    ['x', 'X', '7', '.', ' ', 'é'].map(with).into()
}
