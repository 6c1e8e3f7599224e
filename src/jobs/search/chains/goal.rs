//! What the outputs say of a value on the way to them: how near it is, and whether it is there.
//!
//! Nearness only decides the order in which values are tried.

use crate::matching::Cost;
use crate::value::{Agreement, Example, Expected, Kind, Pick, Value};

const LONGEST_SPELLING: usize = 600;
/// Between the items of a list, and at both ends of everything.
const BREAK: char = '\0';

/// What a value waits for.
const NEARER: Cost = 0;
const AS_NEAR: Cost = 3;
/// A number or a truth on the way to a sequence, or anything on the way to one of those.
const UNRELATED: Cost = 3;
const FURTHER: Cost = 7;
const HAS_LOST_SOME: Cost = 12;
/// One value for all examples is seldom more than a dear constant.
const SAME_FOR_ALL: Cost = 6;

/// The outputs of the sample.
pub struct Goal {
    pub outputs: Vec<Value>,
    targets: Vec<Target>,
    unordered: bool,
    /// No larger value is kept.
    largest: usize,
}

struct Target {
    spelling: Spelling,
    /// Of the nearest input.
    start: Distance,
}

/// A value as characters, whatever its type. Both lists are sorted.
struct Spelling {
    /// In lower case, and without breaks.
    letters: Vec<char>,
    pairs: Vec<[char; 2]>,
}

#[derive(Clone, Copy, Default)]
struct Distance {
    lost_letters: usize,
    wrong_pairs: usize,
}

impl Goal {
    pub fn new(sample: &[&Example], unordered: bool) -> Self {
        let outputs = sample.iter().map(|example| match &example.output {
            Expected::Value(output) => output.clone(),
            Expected::Throws { .. } => Value::Null,
        });
        let outputs: Vec<_> = outputs.collect();
        let target = |(example, output): (&&Example, &Value)| {
            let spelling = Spelling::of(output);
            let distances = example.inputs.iter().map(|one| spelling.distance(one));
            let start = distances.min_by_key(|one| (one.lost_letters, one.wrong_pairs));
            Target {
                start: start.unwrap_or_default(),
                spelling,
            }
        };
        let inputs = sample.iter().flat_map(|example| &example.inputs);
        Self {
            targets: sample.iter().zip(&outputs).map(target).collect(),
            largest: 40 + 4 * inputs.chain(&outputs).map(Value::size).max().unwrap_or(0),
            outputs,
            unordered,
        }
    }

    pub fn is_met(&self, example: usize, value: &Value) -> bool {
        value.agreement(&self.outputs[example], self.unordered) == Agreement::Equal
    }

    /// The ways in which a result is the first output: as it is, or by a pick.
    pub fn ways_from(&self, result: &Value) -> Vec<Option<Pick>> {
        let whole = self.is_met(0, result).then_some(None);
        let picks = Pick::all(result).filter(|(_, element)| self.is_met(0, element));
        let picks = picks.map(|(pick, _)| Some(pick));
        whole.into_iter().chain(picks).collect()
    }

    /// Whether a function that gave this might give an output, or something that holds one.
    pub fn is_like(&self, result: &Value) -> bool {
        let broad =
            |value| Kind::of(value).map(|kind| if kind == Kind::Float { Kind::Int } else { kind });
        let is_like = |value| {
            broad(value).is_none() || self.outputs.iter().any(|one| broad(one) == broad(value))
        };
        match result {
            Value::List(items) | Value::Tuple(items) => {
                is_like(result) || items.is_empty() || items.iter().any(is_like)
            }
            _ => is_like(result),
        }
    }

    /// How long a term with these values waits. `None` if it is not worth keeping.
    pub fn wait(&self, values: &[Value]) -> Option<Cost> {
        if values.iter().any(|value| value.size() > self.largest) {
            return None;
        }
        let waits = (0..values.len()).map(|at| self.wait_on(at, &values[at]));
        let (sum, most) = waits.fold((0, 0), |(sum, most), one| (sum + one, one.max(most)));
        let is_constant = values.len() > 1 && values.iter().all(|value| *value == values[0]);
        Some((sum / values.len() as Cost + most) / 2 + SAME_FOR_ALL * Cost::from(is_constant))
    }

    fn wait_on(&self, example: usize, value: &Value) -> Cost {
        let is_scalar =
            |value: &Value| matches!(value, Value::Bool(_) | Value::Int(_) | Value::Float(_));
        let Target { spelling, start } = &self.targets[example];
        let distance = || spelling.distance(value);
        match (is_scalar(&self.outputs[example]), is_scalar(value)) {
            (true, _) if distance().wrong_pairs == 0 => NEARER,
            (true, _) => UNRELATED,
            (false, true) if matches!(value, Value::Int(_)) => UNRELATED + 1,
            (false, true) => FURTHER,
            (false, false) => distance().wait(*start),
        }
    }
}

impl Distance {
    fn wait(self, start: Self) -> Cost {
        match self.wrong_pairs {
            _ if self.lost_letters > start.lost_letters => HAS_LOST_SOME,
            wrong if 2 * wrong <= start.wrong_pairs => NEARER,
            wrong if wrong < start.wrong_pairs => NEARER + 1,
            wrong if wrong <= start.wrong_pairs + 1 => AS_NEAR,
            _ => FURTHER,
        }
    }
}

impl Spelling {
    fn of(value: &Value) -> Self {
        let mut all = vec![BREAK];
        spell(value, &mut all);
        let mut pairs: Vec<_> = all.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        pairs.sort_unstable();
        all.retain(|one| one.is_alphanumeric());
        all.iter_mut().for_each(char::make_ascii_lowercase);
        all.sort_unstable();
        Self {
            letters: all,
            pairs,
        }
    }

    fn distance(&self, value: &Value) -> Distance {
        let other = Self::of(value);
        let shared = common(&self.pairs, &other.pairs);
        Distance {
            lost_letters: self.letters.len() - common(&self.letters, &other.letters),
            wrong_pairs: 2 * (self.pairs.len() - shared) + other.pairs.len() - shared,
        }
    }
}

fn spell(value: &Value, into: &mut Vec<char>) {
    let room = LONGEST_SPELLING.saturating_sub(into.len());
    match value {
        _ if room == 0 => {}
        Value::Text(text) => into.extend(text.chars().take(room).chain([BREAK])),
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
            items.iter().for_each(|item| spell(item, into));
        }
        Value::Map(entries) => {
            let parts = entries.iter().flat_map(|(key, value)| [key, value]);
            parts.for_each(|part| spell(part, into));
        }
        scalar => into.extend(scalar.to_string().chars().take(room).chain([BREAK])),
    }
}

/// The size of what two sorted lists share, repeats counted.
fn common<T: Ord>(mut one: &[T], mut other: &[T]) -> usize {
    let mut count = 0;
    while let ([first, rest @ ..], [second, others @ ..]) = (one, other) {
        count += usize::from(first == second);
        one = if first <= second { rest } else { one };
        other = if second <= first { others } else { other };
    }
    count
}
