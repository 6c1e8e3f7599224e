//! Values near a given one. They keep its kind, but a narrow type may not admit them all.

use num_bigint::BigInt;
use num_traits::Signed;

use super::outline::distinct;
use crate::value::Value;

/// Only so many items of a sequence are changed one by one.
const MOST_PLACES: usize = 24;

/// Simpler values, the simplest first. Following them always comes to an end.
pub fn smaller(value: &Value) -> Vec<Value> {
    let simpler = match value {
        Value::Null => Vec::new(),
        Value::Bool(_) => vec![false.into()],
        Value::Int(number) => nearer_zero(number).into_iter().map(Value::Int).collect(),
        Value::Float(number) if !number.is_finite() => vec![Value::Float(0.0)],
        Value::Float(number) => {
            let wholes = [0.0, (number / 2.0).trunc(), number.trunc(), number.abs()];
            let is_simpler = |one: &f64| one.abs() < number.abs() || one > number;
            Vec::from_iter(wholes.into_iter().filter(is_simpler).map(Value::Float))
        }
        Value::Text(text) => {
            let letters: Vec<_> = text.chars().collect();
            let plainer = changed(&letters, |&one| Vec::from_iter((one != 'a').then_some('a')));
            texts([shorter(&letters), plainer].concat())
        }
        Value::Bytes(bytes) => shorter(bytes).into_iter().map(Value::Bytes).collect(),
        Value::List(items) => lists([shorter(items), changed(items, smaller)].concat()),
        Value::Tuple(items) => {
            Vec::from_iter(changed(items, smaller).into_iter().map(Value::Tuple))
        }
        Value::Set(items) => sets([shorter(items), changed(items, smaller)].concat()),
        Value::Map(entries) => maps([shorter(entries), with_values(entries, smaller)].concat()),
    };
    other_than(value, simpler)
}

/// Values that a person would see as small changes of this one, the most natural first.
pub fn variations(value: &Value) -> Vec<Value> {
    let varied = match value {
        Value::Null => Vec::new(),
        Value::Bool(truth) => vec![(!truth).into()],
        Value::Int(number) => {
            let near = [number + 1, number - 1, -number, number * 2, number * 10];
            near.map(Value::Int).into()
        }
        Value::Float(number) => {
            let near = [number + 1.0, number + 0.5, -number, number * 10.0];
            near.map(Value::Float).into()
        }
        Value::Text(text) => varied_texts(text),
        Value::Bytes(bytes) => rearranged(bytes).into_iter().map(Value::Bytes).collect(),
        Value::List(items) => lists([rearranged(items), changed(items, variations)].concat()),
        Value::Tuple(items) => {
            Vec::from_iter(changed(items, variations).into_iter().map(Value::Tuple))
        }
        Value::Set(items) => sets(changed(items, variations)),
        Value::Map(entries) => maps(with_values(entries, variations)),
    };
    other_than(value, [varied, smaller(value)].concat())
}

/// Values of the same shape: one letter, digit or item is changed, dropped, doubled or swapped.
pub fn slight_changes(value: &Value) -> Vec<Value> {
    let near = match value {
        Value::Int(number) => [1, -1, 2, 3, 7]
            .map(|step| Value::Int(number + step))
            .into(),
        Value::Text(text) => {
            let letters: Vec<_> = text.chars().collect();
            let replaced = changed(&letters, |&one| Vec::from_iter(next_letter(one)));
            let moved = moved(&letters, |one| one.is_alphanumeric());
            texts(alternately(replaced, moved))
        }
        Value::List(items) => {
            let replaced = changed(items, |one| {
                slight_changes(one).into_iter().take(2).collect()
            });
            lists(alternately(replaced, moved(items, |_| true)))
        }
        Value::Tuple(items) => {
            Vec::from_iter(changed(items, slight_changes).into_iter().map(Value::Tuple))
        }
        Value::Set(items) => sets(changed(items, slight_changes)),
        Value::Map(entries) => maps(with_values(entries, slight_changes)),
        _ => return variations(value),
    };
    other_than(value, near)
}

fn next_letter(letter: char) -> Option<char> {
    match letter {
        'z' => Some('a'),
        'Z' => Some('A'),
        '9' => Some('1'),
        _ if letter.is_ascii_alphanumeric() => char::from_u32(u32::from(letter) + 1),
        _ => None,
    }
}

/// Each item that `may_move` is doubled, dropped, and swapped with the next.
fn moved<T: Clone>(items: &[T], may_move: fn(&T) -> bool) -> Vec<Vec<T>> {
    let mut all = Vec::new();
    for place in (0..items.len().min(MOST_PLACES)).filter(|&place| may_move(&items[place])) {
        all.push([&items[..=place], &items[place..]].concat());
        all.extend((items.len() > 1).then(|| [&items[..place], &items[place + 1..]].concat()));
        if items.get(place + 1).is_some_and(may_move) {
            let mut swapped = items.to_vec();
            swapped.swap(place, place + 1);
            all.push(swapped);
        }
    }
    all
}

fn alternately<T>(first: Vec<T>, second: Vec<T>) -> Vec<T> {
    let [first, second] = [first, second].map(|all| all.into_iter().enumerate());
    let mut all = Vec::from_iter(first.chain(second));
    all.sort_by_key(|(place, _)| *place);
    all.into_iter().map(|(_, one)| one).collect()
}

fn nearer_zero(number: &BigInt) -> Vec<BigInt> {
    let near = [
        BigInt::ZERO,
        number.signum(),
        number.abs(),
        number / 10,
        number / 2,
        number - number / 8,
        number - number.signum(),
    ];
    near.into()
}

fn varied_texts(text: &str) -> Vec<Value> {
    let marks = text.chars().filter(|one| !one.is_alphanumeric());
    let with_marks = marks.take(3).flat_map(|mark| {
        [
            format!("{text}{mark}x"),
            text.replace(mark, ""),
            text.replace(mark, &format!("{mark}{mark}")),
            format!("{mark}{text}"),
            format!("{text}{mark}"),
        ]
    });
    let others = [
        text.to_uppercase(),
        text.to_lowercase(),
        format!(" {text} "),
        format!("{text} {text}"),
        format!("{text}1"),
    ];
    let moved = texts(rearranged(&Vec::from_iter(text.chars())));
    let varied = with_marks.chain(others).map(Value::Text);
    varied.chain(moved).collect()
}

/// Reversed, rotated, and with repeats.
fn rearranged<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let (first, rest) = items.split_at(items.len().min(1));
    vec![
        items.iter().rev().cloned().collect(),
        [items, first].concat(),
        [first, items].concat(),
        [rest, first].concat(),
        [items, items].concat(),
    ]
}

/// None of the items, each half, and all but one.
fn shorter<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let (front, back) = items.split_at(items.len() / 2);
    let without = |place| [&items[..place], &items[place + 1..]].concat();
    let parts = [&[], front, back].map(<[T]>::to_vec).into_iter();
    let places = 0..items.len().min(MOST_PLACES);
    parts.chain(places.map(without)).collect()
}

/// The items, with one at a time replaced by each of its `others`.
fn changed<T: Clone>(items: &[T], others: impl Fn(&T) -> Vec<T>) -> Vec<Vec<T>> {
    let at = |(place, item)| {
        let with = move |other| [&items[..place], &[other], &items[place + 1..]].concat();
        others(item).into_iter().map(with)
    };
    let places = items.iter().enumerate().take(MOST_PLACES);
    places.flat_map(at).collect()
}

type Entries = Vec<(Value, Value)>;

fn with_values(entries: &Entries, others: fn(&Value) -> Vec<Value>) -> Vec<Entries> {
    changed(entries, |(key, value)| {
        Vec::from_iter(others(value).into_iter().map(|other| (key.clone(), other)))
    })
}

fn texts(all: Vec<Vec<char>>) -> Vec<Value> {
    let text = |letters| Value::Text(String::from_iter(letters));
    all.into_iter().map(text).collect()
}

fn lists(all: Vec<Vec<Value>>) -> Vec<Value> {
    all.into_iter().map(Value::List).collect()
}

fn sets(all: Vec<Vec<Value>>) -> Vec<Value> {
    let set = |items| Value::Set(distinct(items, |one| one));
    all.into_iter().map(set).collect()
}

fn maps(all: Vec<Entries>) -> Vec<Value> {
    all.into_iter().map(Value::Map).collect()
}

fn other_than(value: &Value, mut near: Vec<Value>) -> Vec<Value> {
    near.retain(|one| one != value);
    distinct(near, |one| one)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_ends_whichever_neighbour_is_taken() {
        let start = Value::parse("[-70, 2.5, 'hi', (true, {1: [3]}), {4, 5}]").unwrap();
        let steps = std::iter::successors(Some(start), |value| smaller(value).pop());
        assert_eq!(steps.take(1_000).last(), Some(Value::List(Vec::new())));
    }

    #[test]
    fn a_separator_is_repeated_first() {
        assert_eq!(variations(&"a@b".into())[0], "a@b@x".into());
    }
}
