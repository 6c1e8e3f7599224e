//! Makes an input as easy to read as it can be while it still shows something.

use rustc_hash::FxHashSet;

use super::Input;
use crate::runtime::inputs::smaller;
use crate::value::Value;

/// Only so many of an input's numbers and letters are looked at for repeats.
const MOST_ATOMS: usize = 32;

/// Follows simpler inputs for as long as one is allowed and `shows` it too. The latter is dear, and
/// is asked at most `tries` times.
pub fn shrink(
    mut input: Input,
    tries: usize,
    is_allowed: impl Fn(&[Value]) -> bool,
    mut shows: impl FnMut(&[Value]) -> bool,
) -> Input {
    let mut tried = FxHashSet::from_iter([format!("{input:?}")]);
    loop {
        let alone = (0..input.len()).flat_map(|position| each_changed(&input, position, smaller));
        let simpler = alone.chain(std::iter::once_with(|| together(&input)).flatten());
        let left = (tries + 1).saturating_sub(tried.len());
        let new = simpler.filter(|one| is_allowed(one) && tried.insert(format!("{one:?}")));
        match { new.take(left) }.find(|one| shows(one)) {
            Some(next) => input = next,
            None => return input,
        }
    }
}

/// The input with one of its values replaced by each of its `others`.
pub fn each_changed(
    input: &[Value],
    position: usize,
    others: impl Fn(&Value) -> Vec<Value>,
) -> Vec<Input> {
    let with = |other| [&input[..position], &[other], &input[position + 1..]].concat();
    others(&input[position]).into_iter().map(with).collect()
}

/// Changes a number or a letter in all its places, as their being equal may be what matters.
fn together(input: &[Value]) -> Vec<Input> {
    let mut simpler = Vec::new();
    for old in input.iter().flat_map(atoms).take(MOST_ATOMS) {
        let news = match &old {
            Value::Text(letter) => {
                let first = ["a", "b", "c"]
                    .into_iter()
                    .take_while(|first| first != letter);
                first.map(Value::from).collect()
            }
            number => smaller(number),
        };
        let swap = |new: &Value| {
            input
                .iter()
                .map(|value| replaced(value, &old, new))
                .collect()
        };
        simpler.extend(news.iter().map(swap));
    }
    simpler
}

fn atoms(value: &Value) -> Vec<Value> {
    match value {
        Value::Int(_) | Value::Float(_) => vec![value.clone()],
        Value::Text(text) => text.chars().map(|one| Value::Text(one.into())).collect(),
        Value::List(items) | Value::Tuple(items) => items.iter().flat_map(atoms).collect(),
        _ => Vec::new(),
    }
}

fn replaced(value: &Value, old: &Value, new: &Value) -> Value {
    let all = |items: &[Value]| items.iter().map(|item| replaced(item, old, new)).collect();
    match (value, old, new) {
        (Value::Text(text), Value::Text(old), Value::Text(new)) => {
            Value::Text(text.replace(old, new))
        }
        (Value::List(items), ..) => Value::List(all(items)),
        (Value::Tuple(items), ..) => Value::Tuple(all(items)),
        _ => if value == old { new } else { value }.clone(),
    }
}

/// Roughly what it takes to read the values: their length as written, and more for what is odd.
pub fn weight(values: &[Value]) -> usize {
    let of_letter = |letter: char| {
        if letter == '\\' || !letter.is_ascii() {
            4
        } else {
            1
        }
    };
    let of_value = |value: &Value| value.to_string().chars().map(of_letter).sum::<usize>();
    values.iter().map(of_value).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_values_shrink_together() {
        let input = ["[9, 48, 48]", "48"].map(|one| Value::parse(one).unwrap());
        let is_found_twice = |input: &[Value]| {
            let items = input[0].items().unwrap();
            items.iter().filter(|item| **item == input[1]).count() == 2
        };
        let shrunk = shrink(input.into(), 200, |_| true, is_found_twice);
        assert_eq!(
            shrunk,
            ["[0, 0]", "0"].map(|one| Value::parse(one).unwrap())
        );
    }
}
