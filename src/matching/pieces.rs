//! The values that an example suggests: its own parts, and what lies between inputs and output.

use num_traits::ToPrimitive;

use super::cost::length;
use super::question::output_of;
use crate::value::{Example, Value};

/// Only this many of a list's items, and of a text's characters, are looked at one by one.
const MOST_ITEMS: usize = 24;
const MOST_CHARACTERS: usize = 400;

#[derive(Default)]
pub struct Pieces {
    /// What merely occurs in the example.
    pub parts: Vec<Value>,
    /// What would explain how the output differs from an input.
    pub clues: Vec<Value>,
}

impl Pieces {
    pub fn of(example: &Example) -> Self {
        let mut pieces = Self::default();
        pieces.add(example);
        pieces
    }

    fn add(&mut self, example: &Example) {
        let output = output_of(example);
        let inputs: Vec<_> = example.inputs.iter().map(Value::with_lists).collect();
        for value in inputs.iter().chain(output) {
            self.take_apart(value);
            self.parts.extend(length(value).map(number));
        }
        if let Some(output) = output {
            self.measure(output);
            for input in &inputs {
                self.compare(input, output);
            }
        }
    }

    fn take_apart(&mut self, value: &Value) {
        match value {
            Value::Text(text) => {
                let letters: Vec<_> = text.chars().take(MOST_CHARACTERS).collect();
                let runs = letters.chunk_by(|one, next| kind(*one) == kind(*next));
                self.parts
                    .extend(letters.chunks(1).chain(runs).map(text_of));
            }
            Value::List(items) | Value::Set(items) => {
                for item in items.iter().take(MOST_ITEMS) {
                    self.take_apart(item);
                    self.parts.push(item.clone());
                }
            }
            Value::Map(entries) => {
                for (key, value) in entries.iter().take(MOST_ITEMS) {
                    self.clues.push(key.clone());
                    self.parts.push(value.clone());
                }
            }
            Value::Int(_) | Value::Float(_) => self.parts.push(value.clone()),
            _ => {}
        }
    }

    /// Widths and sizes that the output may have been made to.
    fn measure(&mut self, output: &Value) {
        let widest = match output {
            Value::Text(text) => text.lines().map(|line| line.chars().count()).max(),
            Value::List(items) => items.iter().filter_map(length).max(),
            _ => None,
        };
        let sizes = length(output).into_iter().chain(widest);
        self.clues
            .extend(sizes.flat_map(|size| [size, size + 1]).map(number));
    }

    fn compare(&mut self, input: &Value, output: &Value) {
        match (input, output) {
            (Value::Text(input), Value::Text(output)) => {
                let letters = |text: &str| text.chars().collect::<Vec<_>>();
                self.compare_sequences(&letters(input), &letters(output), text_of);
            }
            (Value::List(input), Value::List(output)) => {
                self.compare_sequences(input, output, |items| Value::List(items.to_vec()));
                if let Some((one, other)) = input.iter().zip(output).find(|(a, b)| a != b) {
                    self.compare(one, other);
                }
            }
            (Value::Text(whole), Value::List(items)) | (Value::List(items), Value::Text(whole)) => {
                self.find_separators(whole, items);
            }
            (Value::Text(text), Value::Int(position)) => {
                let found = position.to_usize().and_then(|at| text.chars().nth(at));
                self.clues.extend(found.map(|one| text_of(&[one])));
            }
            (Value::List(items), _) => {
                let position = items.iter().position(|item| item == output);
                self.clues.extend(position.map(number));
            }
            _ => self.compare_numbers(input, output),
        }
    }

    fn compare_sequences<T: PartialEq + Clone>(
        &mut self,
        input: &[T],
        output: &[T],
        value: fn(&[T]) -> Value,
    ) {
        let same = |(one, other): &(&T, &T)| one == other;
        let head = input.iter().zip(output).take_while(same).count();
        let ends = input[head..].iter().rev().zip(output[head..].iter().rev());
        let tail = ends.take_while(same).count();
        let mut sizes = vec![head, input.len() - tail, input.len().abs_diff(output.len())];
        for (whole, part) in [(input, output), (output, input)] {
            let mut stretches = vec![&whole[head..whole.len() - tail]];
            if let Some(start) = find(whole, part) {
                let (before, after) = (&whole[..start], &whole[start + part.len()..]);
                sizes.extend([start, start + part.len(), after.len()]);
                stretches.extend([before, after, last_of(before), &after[..after.len().min(1)]]);
            }
            let whole = &whole[..whole.len().min(MOST_CHARACTERS)];
            let runs = whole.split(|item| part.contains(item));
            let lacking = distinct(runs.clone().flatten());
            stretches.extend(runs.filter(|run| !run.is_empty()).take(2));
            stretches.push(&lacking);
            stretches.extend(lacking.chunks(1).filter(|_| lacking.len() <= 3));
            stretches.retain(|stretch| !stretch.is_empty());
            self.clues.extend(stretches.into_iter().map(value));
        }
        self.clues.extend(sizes.into_iter().map(number));
    }

    /// What `whole` has before, between and after the items.
    fn find_separators(&mut self, whole: &str, items: &[Value]) {
        let mut rest = whole;
        let mut gaps = Vec::new();
        for item in items.iter().take(MOST_ITEMS) {
            let spelled = match item {
                Value::Text(text) => text.clone(),
                other => other.to_string(),
            };
            let Some((gap, after)) = rest.split_once(&spelled) else {
                break;
            };
            gaps.push(gap);
            rest = after;
        }
        gaps.push(rest);
        let letters: Vec<_> = gaps.concat().chars().take(MOST_CHARACTERS).collect();
        self.clues.push(text_of(&distinct(&letters)));
        self.clues.extend(gaps.into_iter().map(Value::from));
        self.clues.push(number(items.len()));
    }

    fn compare_numbers(&mut self, input: &Value, output: &Value) {
        let real = |value: &Value| match value {
            Value::Int(number) => number.to_f64(),
            Value::Float(number) => Some(*number),
            _ => None,
        };
        if let (Some(input), Some(output)) = (real(input), real(output)) {
            let steps = [
                output - input,
                input - output,
                output / input,
                input / output,
                output / input - 1.0,
                1.0 - output / input,
                100.0 * (output / input - 1.0).abs(),
            ];
            self.parts.extend(steps.into_iter().filter_map(tidy));
        }
    }
}

/// Without the noise that arithmetic leaves in the last digits, and as an integer if it is one.
fn tidy(number: f64) -> Option<Value> {
    let number: f64 = format!("{number:.11e}").parse().ok()?;
    match number.to_i64() {
        Some(whole) if number.fract() == 0.0 => Some(whole.into()),
        _ => number.is_finite().then_some(Value::Float(number)),
    }
}

fn find<T: PartialEq>(whole: &[T], part: &[T]) -> Option<usize> {
    let mut windows = whole.windows(part.len().max(1)).take(MOST_CHARACTERS);
    windows.position(|window| window == part)
}

fn last_of<T>(items: &[T]) -> &[T] {
    &items[items.len().saturating_sub(1)..]
}

fn distinct<'a, T: PartialEq + Clone + 'a>(items: impl IntoIterator<Item = &'a T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(item) {
            seen.push(item.clone());
        }
    }
    seen
}

fn kind(letter: char) -> (bool, bool) {
    (letter.is_alphabetic(), letter.is_numeric())
}

fn text_of(letters: &[char]) -> Value {
    Value::Text(letters.iter().collect())
}

fn number(size: usize) -> Value {
    Value::from(size as i64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clues_explain_how_the_output_differs() {
        for (example, clue) in [
            ("'notes.txt' -> 'notes'", "'.txt'"),
            ("'id=17;' -> '17'", "'='"),
            ("'id=17;' -> '17'", "5"),
            ("'a-b-c' -> 'a::b::c'", "'::'"),
            ("'a and b' -> ['a', 'b']", "' and '"),
            ("[1, 2] -> '1 + 2'", "' + '"),
            ("[4, 0, 5, 0] -> [4, 5]", "[0]"),
            ("[7, 8, 9] -> 9", "2"),
        ] {
            let pieces = Pieces::of(&Example::parse(example).unwrap());
            let clue = Value::parse(clue).unwrap();
            assert!(pieces.clues.contains(&clue), "{example}: {clue}");
        }
    }
}
