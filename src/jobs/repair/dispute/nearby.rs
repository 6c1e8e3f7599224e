//! Inputs near those of the tests, which keep what all of those have in common.
//!
//! Nobody states a function's precondition, but its tests show it: if every list is sorted, then
//! what candidates make of an unsorted one says nothing against them.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use crate::runtime::inputs::{slight_changes, smaller};
use crate::similarity::difference::{Input, each_changed, weight};
use crate::value::Value;

/// Only so many of the tests' inputs are varied, the lightest first.
const MOST_SEEDS: usize = 16;
/// And only so many of the numbers and texts in one of them are passed as another argument.
const MOST_ATOMS: usize = 12;

/// What may hold of all the values of one parameter.
type Trait = fn(&Value) -> bool;

const TRAITS: [Trait; 7] = [
    |value| {
        atoms(value)
            .iter()
            .all(|one| sign(one) != Some(Ordering::Less))
    },
    |value| sign(value).is_none_or(Ordering::is_gt),
    |value| value.size() > 1 || sign(value).is_some(),
    |value| {
        neighbours(value, |one, two| {
            order(one, two).is_none_or(Ordering::is_le)
        })
    },
    |value| neighbours(value, |one, two| length(one) == length(two)),
    |value| has_no_repeats(value),
    |value| !matches!(value, Value::Text(text) if text.contains(|one: char| !one.is_ascii_digit())),
];

/// The inputs that the tests give one function. All have the same length.
pub struct Domain {
    seeds: Vec<Input>,
    /// For each parameter.
    traits: Vec<Vec<Trait>>,
}

impl Domain {
    pub fn new(mut seeds: Vec<Input>) -> Self {
        let of_parameter = |position: usize| {
            let holds = |holds: &Trait| seeds.iter().all(|one| holds(&one[position]));
            TRAITS.into_iter().filter(holds).collect()
        };
        let traits = (0..seeds.first().map_or(0, Vec::len))
            .map(of_parameter)
            .collect();
        seeds.sort_by_cached_key(|input| weight(input));
        Self { seeds, traits }
    }

    /// Whether it is like the tests' inputs, and none of them.
    pub fn admits(&self, input: &[Value]) -> bool {
        let fits = |(value, traits): (_, &Vec<Trait>)| traits.iter().all(|holds| holds(value));
        input.iter().zip(&self.traits).all(fits) && self.seeds.iter().all(|seed| seed != input)
    }

    /// Takes turns among the tests' inputs, and among the ways to change one.
    pub fn inputs(&self, most: usize) -> Vec<Input> {
        let seeds = self.seeds.iter().take(MOST_SEEDS);
        let mut seen = FxHashSet::default();
        let all = in_turn(seeds.map(|seed| self.around(seed))).into_iter();
        let new = all.filter(|input| seen.insert(format!("{input:?}")));
        new.take(most).collect()
    }

    fn around(&self, seed: &Input) -> Vec<Input> {
        let ways = (0..seed.len()).flat_map(|position| {
            [
                each_changed(seed, position, |value| within(seed, value)),
                each_changed(seed, position, |_| self.others(position)),
                each_changed(seed, position, |value| {
                    self.as_list(position, value, slight_changes)
                }),
                each_changed(seed, position, |value| {
                    self.as_list(position, value, smaller)
                }),
            ]
        });
        let admitted = |mut inputs: Vec<Input>| {
            inputs.retain(|input| self.admits(input));
            inputs
        };
        in_turn(ways.map(admitted))
    }

    fn others(&self, position: usize) -> Vec<Value> {
        let seeds = self.seeds.iter().take(MOST_SEEDS);
        seeds.map(|seed| seed[position].clone()).collect()
    }

    /// A tuple whose length varies among the tests is changed as a list is.
    fn as_list(
        &self,
        position: usize,
        value: &Value,
        near: fn(&Value) -> Vec<Value>,
    ) -> Vec<Value> {
        let varies = (self.seeds.iter()).any(|seed| length(&seed[position]) != length(value));
        let as_tuple = |list: Value| Value::Tuple(list.items().unwrap_or_default().into_owned());
        match value {
            Value::Tuple(items) if varies => {
                let lists = near(&Value::List(items.clone())).into_iter();
                lists.map(as_tuple).collect()
            }
            _ => near(value),
        }
    }
}

/// The first of each, then the second of each, and so on.
pub fn in_turn<T>(all: impl IntoIterator<Item = Vec<T>>) -> Vec<T> {
    let mut all = Vec::from_iter(all.into_iter().flat_map(|one| one.into_iter().enumerate()));
    all.sort_by_key(|(place, _)| *place);
    all.into_iter().map(|(_, one)| one).collect()
}

/// What the input holds of this kind, from both ends inwards, since boundaries tell code apart.
fn within(input: &Input, like: &Value) -> Vec<Value> {
    let is_like = |one: &&Value| order(one, like).is_some_and(Ordering::is_ne);
    let all: Vec<_> = input.iter().flat_map(atoms).filter(is_like).collect();
    let both_ways = in_turn([all.iter().rev().collect(), all.iter().collect()]).into_iter();
    both_ways.take(MOST_ATOMS).map(|&one| one.clone()).collect()
}

fn atoms(value: &Value) -> Vec<&Value> {
    match value {
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
            items.iter().flat_map(atoms).collect()
        }
        Value::Map(entries) => entries.iter().flat_map(|(key, _)| atoms(key)).collect(),
        _ => vec![value],
    }
}

fn order(one: &Value, other: &Value) -> Option<Ordering> {
    match (one, other) {
        (Value::Int(one), Value::Int(other)) => Some(one.cmp(other)),
        (Value::Float(one), Value::Float(other)) => one.partial_cmp(other),
        (Value::Text(one), Value::Text(other)) => Some(one.cmp(other)),
        _ => None,
    }
}

fn sign(value: &Value) -> Option<Ordering> {
    order(value, &0.into()).or_else(|| order(value, &Value::Float(0.0)))
}

fn length(value: &Value) -> Option<usize> {
    value.items().map(|items| items.len())
}

fn neighbours(value: &Value, holds: fn(&Value, &Value) -> bool) -> bool {
    let items = value.items().unwrap_or_default();
    items.windows(2).all(|pair| holds(&pair[0], &pair[1]))
}

fn has_no_repeats(value: &Value) -> bool {
    let mut seen = FxHashSet::default();
    let items = value.items().unwrap_or_default();
    items.iter().all(|item| seen.insert(item.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input(text: &str) -> Input {
        Value::parse(text).unwrap().items().unwrap().into_owned()
    }

    #[test]
    fn sorted_lists_stay_sorted_and_their_ends_are_tried() {
        let domain = Domain::new(["[3, [1, 5, 10]]", "[7, [2, 4]]"].map(input).into());
        let inputs = domain.inputs(40);
        assert!(inputs.contains(&input("[10, [1, 5, 10]]")));
        assert!(!inputs.contains(&input("[3, [1, 5, 10]]")));
        let is_rising = |one: &Value, two: &Value| order(one, two) == Some(Ordering::Less);
        assert!(inputs.iter().all(|one| neighbours(&one[1], is_rising)));
    }
}
