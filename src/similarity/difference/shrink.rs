//! Makes an input as easy to read as it can be while it still shows something.

use rustc_hash::FxHashSet;

use super::Input;
use crate::runtime::inputs::smaller;
use crate::value::Value;

/// Follows simpler inputs for as long as one `shows` it too. That is asked at most `tries` times.
pub fn shrink(mut input: Input, tries: usize, mut shows: impl FnMut(&[Value]) -> bool) -> Input {
    let mut tried = FxHashSet::default();
    loop {
        let mut is_worth_it = |one: &Input| tried.len() < tries && tried.insert(format!("{one:?}"));
        let next = simpler(&input).find(|one| is_worth_it(one) && shows(one));
        match next {
            Some(next) => input = next,
            None => return input,
        }
    }
}

/// Equal values change together first, as it may be their being equal that shows something.
fn simpler(input: &[Value]) -> impl Iterator<Item = Input> {
    let together = input.iter().flat_map(move |old| {
        let swap = move |new: Value| {
            let pick = |own: &Value| if own == old { &new } else { own }.clone();
            input.iter().map(pick).collect()
        };
        smaller(old).into_iter().map(swap)
    });
    let alone = input.iter().enumerate().flat_map(move |(position, old)| {
        let swap = move |new| [&input[..position], &[new], &input[position + 1..]].concat();
        smaller(old).into_iter().map(swap)
    });
    together.chain(alone)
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
