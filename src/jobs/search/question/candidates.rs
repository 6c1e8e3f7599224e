//! The inputs that might be asked about, those most like the user's own first.

use rustc_hash::FxHashSet;

use crate::jobs::search::Found;
use crate::runtime::inputs::{Inputs, slight_changes, variations};
use crate::similarity::difference::{Input, each_changed};
use crate::value::{Example, Type, Value};

const MOST_NEAR: usize = 40;
const MOST_FAR: usize = 64;
/// The examples whose inputs are varied.
const MOST_VARIED: usize = 2;
const SEED: u64 = 0xa5c;

/// Small changes of the user's inputs and of their miniatures, taken from each in turn.
pub fn near(examples: &[Example]) -> Vec<Input> {
    let mut sources = Vec::new();
    for Example { inputs, .. } in examples.iter().take(MOST_VARIED) {
        let small = miniature(inputs);
        for position in 0..inputs.len() {
            sources.push(each_changed(&small, position, variations));
            sources.push(each_changed(inputs, position, variations));
            sources.push(each_changed(inputs, position, slight_changes));
        }
        sources.push(vec![small]);
        sources.extend((0..inputs.len()).map(|position| each_changed(inputs, position, fractions)));
    }
    let turns = (0..MOST_NEAR).flat_map(|turn| sources.iter().filter_map(move |one| one.get(turn)));
    let mut seen: FxHashSet<_> = examples
        .iter()
        .map(|one| format!("{:?}", one.inputs))
        .collect();
    let new = turns.filter(|input| seen.insert(format!("{input:?}")));
    new.take(MOST_NEAR).cloned().collect()
}

/// On both sides of a half, where the ways to round part.
fn fractions(value: &Value) -> Vec<Value> {
    match value {
        Value::Float(number) => [0.25, 0.75]
            .map(|part| Value::Float(number.floor() + part))
            .into(),
        _ => Vec::new(),
    }
}

/// Other inputs of the same types, around the values that the user gave and that were made up.
pub fn far(examples: &[Example], results: &[Found]) -> Vec<Input> {
    let given = &examples[0].inputs;
    let invented = results
        .iter()
        .flat_map(|found| &found.fit.invented)
        .map(|(_, value)| value);
    let inputs = Inputs::new(SEED).around(given.iter().chain(invented).cloned());
    let types: Vec<_> = given.iter().map(type_of).collect();
    let odd = inputs.clone().with_extremes();
    let modest = inputs.cases(&types).step_by(3).take(MOST_FAR);
    modest
        .chain(odd.cases(&types).skip(3 * MOST_FAR).take(MOST_FAR / 2))
        .collect()
}

/// A collection is taken to hold what its first item is.
pub fn type_of(value: &Value) -> Type {
    let of_first = |items: &[Value]| Box::new(items.first().map_or(Type::BigInt, type_of));
    match value {
        Value::Null | Value::Text(_) => Type::Text,
        Value::Bool(_) => Type::Bool,
        Value::Int(_) => Type::BigInt,
        Value::Float(_) => Type::Float(64),
        Value::Bytes(_) => Type::Bytes,
        Value::List(items) => Type::List(of_first(items)),
        Value::Set(items) => Type::Set(of_first(items)),
        Value::Tuple(items) => Type::Tuple(items.iter().map(type_of).collect()),
        Value::Map(entries) => {
            let (keys, values): (Vec<_>, Vec<_>) = entries.iter().take(1).cloned().unzip();
            Type::Map(of_first(&keys), of_first(&values))
        }
    }
}

/// The input with a letter for each word, the same for the same: `a@b.c` for `susie@mail.com`.
pub fn miniature(input: &[Value]) -> Input {
    let mut words = Vec::new();
    with_texts(input, &mut |text| {
        let letters: Vec<_> = text.chars().collect();
        let runs = letters.chunk_by(|one, next| one.is_alphabetic() && next.is_alphabetic());
        runs.map(|run| letter_for(run, &mut words)).collect()
    })
}

/// The input with its small letters in the order of the alphabet, so that none is like another.
pub fn lettered(input: &[Value]) -> Input {
    let mut alphabet = ('a'..='z').cycle();
    let mut next = |own: char| own.is_ascii_lowercase().then(|| alphabet.next()).flatten();
    with_texts(input, &mut |text| {
        text.chars().map(|own| next(own).unwrap_or(own)).collect()
    })
}

fn with_texts(values: &[Value], change: &mut dyn FnMut(&str) -> String) -> Vec<Value> {
    let changed = |value: &Value| match value {
        Value::Text(text) => Value::Text(change(text)),
        Value::List(items) => Value::List(with_texts(items, change)),
        other => other.clone(),
    };
    values.iter().map(changed).collect()
}

fn letter_for(run: &[char], words: &mut Vec<String>) -> char {
    if !run[0].is_alphabetic() {
        return run[0];
    }
    let word = String::from_iter(run).to_lowercase();
    let known = words.iter().position(|known| *known == word);
    let position = known.unwrap_or(words.len());
    words.extend(known.is_none().then_some(word));
    char::from(if run[0].is_uppercase() { b'A' } else { b'a' } + (position % 26) as u8)
}

/// How much of it makes a question look like a trick: empty parts, zeros and repeats.
pub fn oddness(values: &[Value]) -> usize {
    let of_value = |value: &Value| match value {
        Value::Text(text) => {
            let words: Vec<_> = text.split(|one: char| !one.is_alphanumeric()).collect();
            let letters: Vec<_> = text.chars().filter(|one| one.is_alphabetic()).collect();
            words.iter().filter(|word| word.is_empty()).count()
                + usize::from(repeats(&letters) > letters.len() / 3)
        }
        Value::Map(entries) => usize::from(entries.is_empty()),
        _ => match value.items() {
            Some(items) => usize::from(items.is_empty()) + oddness(&items),
            None => usize::from([0.into(), Value::Float(0.0), Value::Null].contains(value)),
        },
    };
    repeats(values) + values.iter().map(of_value).sum::<usize>()
}

/// Of the first few items, so that a long list is not compared with itself all over.
fn repeats<T: PartialEq>(items: &[T]) -> usize {
    let is_repeated = |&position: &usize| items[..position].contains(&items[position]);
    (0..items.len().min(32)).filter(is_repeated).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miniature_keeps_marks_cases_and_equal_words() {
        let input = ["Susie@mail.com 42".into(), "MAIL".into()];
        assert_eq!(miniature(&input), ["A@b.c 42".into(), "B".into()]);
    }
}
