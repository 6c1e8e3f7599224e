//! The values worth inventing in a chain. Their number multiplies with each call, so they are far
//! fewer than a single call gets: mostly what the examples have in common.

use indexmap::IndexMap;

use super::guesses::Guess;
use super::pieces::Pieces;
use super::question::output_of;
use super::{Cost, Question, cost};
use crate::value::{Example, Value};

const EXAMPLES_TAKEN_APART: usize = 6;
const MOST_CONSTANTS: usize = 72;
const MOST_CHARACTERS: usize = 400;

const NUMBERS: &[(i64, Cost)] = &[
    (0, 1),
    (1, 1),
    (2, 2),
    (-1, 2),
    (3, 4),
    (-2, 5),
    (4, 6),
    (10, 6),
    (-3, 7),
    (5, 7),
    (100, 8),
    (16, 8),
    (60, 9),
];
const TEXTS: &[(&str, Cost)] = &[("", 2), (" ", 5), ("0", 8), ("0123456789", 8)];
const REGEXES: &[(&str, Cost)] = &[
    (r"\d+", 3),
    (r"\d", 4),
    (r"\D", 4),
    (r"\w+", 4),
    (r"\s+", 4),
    (r"\W+", 5),
    (r"\D+", 5),
    ("[A-Z]", 5),
    ("[A-Za-z]+", 5),
    (r"\b\w", 6),
    ("[a-z]+", 6),
    ("[aeiou]", 7),
    ("<[^>]*>", 7),
    (r"[\d.]+", 7),
    ("(?=[A-Z])", 7),
];

impl Question {
    /// The cheapest first.
    pub fn constants(&self) -> Vec<Guess> {
        let numbers = NUMBERS.iter().map(|&(one, cost)| (one.into(), cost));
        let texts = TEXTS.iter().map(|&(one, cost)| (one.into(), cost));
        let truths = [(true.into(), 1), (false.into(), 3)];
        let plain = numbers.chain(texts).chain(truths);
        cheapest(plain.chain(self.marks()).chain(self.shared()))
    }

    /// For a parameter that takes a regular expression.
    pub fn patterns(&self) -> Vec<Guess> {
        let escape = |mark: char| match r"\.+*?()|[]{^$".contains(mark) {
            true => format!(r"\{mark}"),
            false => mark.to_string(),
        };
        let marks = self.marks().filter_map(|(mark, cost)| match mark {
            Value::Text(mark) => Some((String::from_iter(mark.chars().map(escape)), cost)),
            _ => None,
        });
        let lost = self.lost_marks();
        let class = String::from_iter(lost.iter().map(|&mark| match mark {
            '-' | '&' => format!(r"\{mark}"),
            _ => escape(mark),
        }));
        let class = (lost.len() > 1).then(|| (format!("[{class}]"), 4));
        let own = marks
            .chain(class)
            .map(|(one, cost)| (Value::Text(one), cost));
        let common = REGEXES.iter().map(|&(one, cost)| (one.into(), cost));
        cheapest(own.chain(common).chain([("".into(), 4)]))
    }

    fn taken_apart(&self) -> impl Iterator<Item = &Example> + Clone {
        let order = self.order().take(EXAMPLES_TAKEN_APART);
        Vec::from_iter(order.map(|at| &self.examples[at])).into_iter()
    }

    /// Each character that is no letter or digit, and each run of them. The rarer, the dearer.
    fn marks(&self) -> impl Iterator<Item = (Value, Cost)> {
        let of_example = |example: &Example| {
            let letters = letters(example.inputs.iter().chain(output_of(example)));
            let runs = letters.split(|one| one.is_alphanumeric() || *one == '\0');
            let runs = runs.filter(|run| !run.is_empty());
            let marks = runs.flat_map(|run| run.chunks(1).chain([run]));
            Vec::from_iter(marks.map(|mark| Value::Text(mark.iter().collect())))
        };
        let total = self.taken_apart().count();
        let counted = counted(self.taken_apart().map(of_example));
        counted.into_iter().map(move |(mark, count)| {
            let cost = cost::of_value(&mark).min(5) - 1 + 2 * Cost::from(count < total);
            (mark, cost)
        })
    }

    /// Those of the inputs that no output has.
    fn lost_marks(&self) -> Vec<char> {
        let kept = letters(self.taken_apart().filter_map(output_of));
        let mut lost = letters(self.taken_apart().flat_map(|one| &one.inputs));
        lost.retain(|one| !one.is_alphanumeric() && *one != '\0' && !kept.contains(one));
        lost.sort_unstable();
        lost.dedup();
        lost
    }

    /// The clues and the words that several examples have, or that the only one has.
    fn shared(&self) -> impl Iterator<Item = (Value, Cost)> {
        let total = self.taken_apart().count();
        let (clues, parts): (Vec<_>, Vec<_>) = (self.taken_apart().map(Pieces::of))
            .map(|pieces| (pieces.clues, pieces.parts))
            .unzip();
        let priced = move |least: Cost| {
            move |(value, count): (Value, usize)| {
                let doubt = match count {
                    _ if total == 1 => 3,
                    _ if count == total => 0,
                    1 => return None,
                    _ => 3,
                };
                let is_letter = cost::length(&value) == Some(1);
                Some((value, least + doubt + 3 * Cost::from(is_letter)))
            }
        };
        let clues = Vec::from_iter(counted(clues).into_iter().filter_map(priced(3)));
        let from_the_end = clues.clone().into_iter().filter_map(|clue| match clue {
            (Value::Int(number), cost) => Some((Value::Int(-number), cost + 1)),
            _ => None,
        });
        let parts = counted(parts).into_iter().filter_map(priced(6));
        clues.into_iter().chain(from_the_end).chain(parts)
    }
}

/// The characters of the texts in these values, with `\0` after each text.
fn letters<'v>(values: impl Iterator<Item = &'v Value>) -> Vec<char> {
    let of = |value: &Value| match value {
        Value::Text(text) => text.chars().take(MOST_CHARACTERS).chain(['\0']).collect(),
        _ => letters(value.items().unwrap_or_default().iter()),
    };
    values.flat_map(of).collect()
}

/// In how many of the groups each value is.
fn counted(groups: impl IntoIterator<Item = Vec<Value>>) -> Vec<(Value, usize)> {
    let mut counts = IndexMap::<_, (Value, usize)>::new();
    for group in groups {
        let distinct = group.into_iter().map(|value| (value.to_string(), value));
        for (key, value) in IndexMap::<_, _>::from_iter(distinct) {
            counts.entry(key).or_insert((value, 0)).1 += 1;
        }
    }
    counts.into_values().collect()
}

fn cheapest(all: impl Iterator<Item = (Value, Cost)>) -> Vec<Guess> {
    let guesses = all.map(|(value, cost)| Guess { value, cost });
    super::guesses::cheapest(guesses.collect(), MOST_CONSTANTS)
}
