//! The examples of a search, and what follows from them whatever the function.

use super::guesses::Guesses;
use super::{Cost, cost};
use crate::ir::Units;
use crate::symbolic::{Limits, Outcome, Stop, Thrown};
use crate::value::{Agreement, Example, Expected, Value};

/// What a call may take before it is put off until later, beyond a share for each item and letter.
const HASTY_STEPS: u64 = 3_000;
const STEPS_PER_ITEM: u64 = 100;
const MOST_HASTY_STEPS: u64 = 300_000;
const SPARE_LETTERS: usize = 48;
const LAST_CHARACTER_OF_TERMS: char = '\u{2FFFF}';

/// One reading of what the user asked.
pub struct Question {
    /// At least one, all with the same number of inputs.
    pub(super) examples: Vec<Example>,
    pub(super) unordered: bool,
    /// What a match pays for reading the user's words in this way.
    pub(super) cost: Cost,
    /// The example that is tried first, because it is the hardest to satisfy by accident.
    pub(super) gate: usize,
    pub(super) guesses: Guesses,
    pub(super) hasty: Limits,
    /// The longest text that the solver may invent. It is slow to build a long one, and that
    /// would be no answer.
    pub(super) longest_text: usize,
    has_rare_character: bool,
}

impl Question {
    /// `likeliest` is the first example in the likeliest way to read the user's words.
    pub fn new(examples: Vec<Example>, likeliest: &Example, unordered: bool) -> Self {
        let examples: Vec<_> = examples.into_iter().map(with_list_output).collect();
        let likeliest = &with_list_output(likeliest.clone());
        let gate = examples.iter().position(is_telling).unwrap_or(0);
        let largest = examples.iter().map(example_size).max().unwrap_or(0);
        let steps = HASTY_STEPS + STEPS_PER_ITEM * largest as u64;
        let is_rare = |letter| letter > LAST_CHARACTER_OF_TERMS;
        Self {
            has_rare_character: examples.iter().any(|one| one.to_string().contains(is_rare)),
            guesses: Guesses::new(&examples, gate),
            cost: cost::of_reading(&examples[0], likeliest),
            examples,
            unordered,
            gate,
            longest_text: largest + SPARE_LETTERS,
            hasty: Limits::of_steps(steps.min(MOST_HASTY_STEPS)),
        }
    }

    pub fn has_numbers(&self) -> bool {
        let has_digit = |one: &Example| {
            one.to_string()
                .contains(|letter: char| letter.is_ascii_digit())
        };
        self.examples.iter().any(has_digit)
    }

    /// Whether a match is unlikely to be an accident: two examples ask for different outputs, and
    /// neither for one that many functions give.
    pub fn is_demanding(&self) -> bool {
        let mut telling = self
            .outputs()
            .filter(|output| !cost::is_commonplace(output));
        telling
            .next()
            .is_some_and(|first| telling.any(|other| other != first))
    }

    /// Whether all examples ask for one output that many functions give, or for an exception.
    pub fn is_lax(&self) -> bool {
        let first = &self.examples[0];
        output_of(first).is_none_or(cost::is_commonplace)
            && self.examples.iter().all(|one| one.output == first.output)
    }

    /// What a match pays for giving a set in place of a list.
    pub(super) fn cost_of_a_set(&self) -> Cost {
        Cost::from(!self.unordered) * cost::of_set_for_list(&self.examples[self.gate])
    }

    /// Whether z3 has a way to write every character of the examples.
    pub(super) fn suits_solver(&self, units: Units) -> bool {
        units == Units::Utf16 || !self.has_rare_character
    }

    pub(super) fn outputs(&self) -> impl Iterator<Item = &Value> + Clone {
        self.examples.iter().filter_map(output_of)
    }

    /// The positions of the examples, the gate first.
    pub(super) fn order(&self) -> impl Iterator<Item = usize> + use<> {
        let gate = self.gate;
        let others = (0..self.examples.len()).filter(move |&other| other != gate);
        std::iter::once(gate).chain(others)
    }
}

/// Whether a concrete call did what an example asks for.
pub fn judge(
    end: Result<Outcome, Stop>,
    expected: &Expected,
    unordered: bool,
) -> Result<Agreement, Stop> {
    match (end, expected) {
        (Err(stop), _) if !stop.is_no_call() => Err(stop),
        (Ok(Outcome::Threw(thrown)), Expected::Throws { class, message }) => {
            match is_exception(&thrown, class.as_deref(), message.as_deref()) {
                Some(true) => Ok(Agreement::Equal),
                Some(false) => Ok(Agreement::Different),
                None => Err(Stop::Unsupported("the message of an exception".into())),
            }
        }
        (Ok(Outcome::Unchanged(_)), Expected::Value(Value::Null)) => Ok(Agreement::Equal),
        (
            Ok(Outcome::Returned(result) | Outcome::InPlace(result) | Outcome::Unchanged(result)),
            Expected::Value(wanted),
        ) => {
            let result = result.known().ok_or(Stop::NeedsConcrete("a result"))?;
            Ok(result.agreement(wanted, unordered))
        }
        _ => Ok(Agreement::Different),
    }
}

/// An output is only compared, so it need not be known which kind of sequence was typed.
fn with_list_output(mut example: Example) -> Example {
    if let Expected::Value(output) = &mut example.output {
        *output = output.with_lists();
    }
    example
}

pub(super) fn output_of(example: &Example) -> Option<&Value> {
    match &example.output {
        Expected::Value(value) => Some(value),
        Expected::Throws { .. } => None,
    }
}

/// A subclass counts as the class. `None` if all depends on a message that is not known.
pub(super) fn is_exception(
    thrown: &Thrown,
    class: Option<&str>,
    message: Option<&str>,
) -> Option<bool> {
    let is_named = |name: &String| {
        let qualifier = name.strip_suffix(class.unwrap_or(name));
        qualifier.is_some_and(|qualifier| qualifier.is_empty() || qualifier.ends_with('.'))
    };
    if class.is_some() && !thrown.classes.iter().any(is_named) {
        return Some(false);
    }
    match message {
        Some(message) => Some(*thrown.message.as_ref()? == Value::from(message)),
        None => Some(true),
    }
}

/// Many functions give back an input, or give nothing much, when their other arguments are off.
fn is_telling(example: &Example) -> bool {
    output_of(example).is_some_and(|output| match output {
        Value::Bool(truth) => *truth,
        _ => !cost::is_commonplace(output) && !example.inputs.contains(output),
    })
}

fn example_size(example: &Example) -> usize {
    let values = example.inputs.iter().chain(output_of(example));
    values.map(Value::size).sum()
}
