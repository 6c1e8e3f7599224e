//! How much had to be made up for a function to fit.
//!
//! One example is easily satisfied by accident, and the more so the more is invented. A cost is
//! roughly how surprising a choice is, in half bits, so costs add up.

use num_traits::ToPrimitive;

use super::question::output_of;
use crate::languages::{Form, Receiver, Snippet};
use crate::value::{Agreement, Example, Pick, Type, Value};

pub type Cost = u32;

pub const INVENTED_ARGUMENT: Cost = 10;
pub const CHANGED_LITERAL: Cost = 14;
pub const REORDERED_INPUTS: Cost = 1;
pub const GATHERED_INPUTS: Cost = 2;
pub const OMITTED_ARGUMENTS: Cost = 2;
pub const SKIPPED_OPTION: Cost = 1;
/// A list whose items are written as separate arguments.
pub const SPREAD_INPUT: Cost = 4;
/// An invented value of a kind that its parameter does not seem to be meant for.
pub const UNLIKELY_KIND: Cost = 6;
/// One of the constants of an enumeration.
pub const CONSTANT: Cost = 3;
/// For inventing a function at all. Which one adds [`of_stock`].
pub const STOCK_FUNCTION: Cost = 5;
/// A function's subject is seldom the invented one of two values of a type.
pub const INVENTED_SUBJECT: Cost = 4;
/// For taking one element of a result, whichever it is.
pub const PICKED_ELEMENT: Cost = 12;
/// Statements have to be cut out before they can be used, and there are many more of them.
const SEGMENT: Cost = 9;
/// The most for a key of a map among the inputs, however long it is.
pub const KEY: Cost = 3;
/// Every input only sets an option, and what the function works on is invented.
pub const INPUTS_AS_OPTIONS: Cost = 14;
const DEPRECATED: Cost = 2;
/// A set agrees with a list in any order, so it has explained less.
const SET_FOR_LIST: Cost = 14;
/// An object that is declared as no plain value, and only turns out to read as one.
const OBJECT_FOR_VALUE: Cost = 14;
const MADE_RECEIVER: Cost = 2;
const RECEIVER_FROM_ARGUMENTS: Cost = 14;
const SCALAR_AS_TEXT: Cost = 3;
const COLLECTION_AS_TEXT: Cost = 30;
/// Cutting or padding to the right length, or by it, fits any single example.
const LENGTH_OF_THE_OUTPUT: Cost = 8;
const COMMONPLACE_OUTPUT: Cost = 14;
const MOST_FOR_ONE_VALUE: usize = 200;

/// For taking as text the words that `likeliest` takes as literals.
pub fn of_reading(reading: &Example, likeliest: &Example) -> Cost {
    let pairs = values_of(likeliest).zip(values_of(reading));
    let costs = pairs
        .filter(|(one, other)| one != other)
        .map(|(literal, _)| match literal {
            Value::List(_) | Value::Tuple(_) | Value::Bytes(_) | Value::Set(_) | Value::Map(_) => {
                COLLECTION_AS_TEXT
            }
            _ => SCALAR_AS_TEXT,
        });
    let is_all_text = values_of(reading).all(|value| matches!(value, Value::Text(_)));
    let cost = costs.max().unwrap_or(0);
    cost + Cost::from(reading != likeliest && !is_all_text)
}

fn values_of(example: &Example) -> impl Iterator<Item = &Value> {
    example.inputs.iter().chain(output_of(example))
}

pub fn of_form(snippet: &Snippet, form: &Form) -> Cost {
    let receiver = match form.receiver {
        Receiver::Absent | Receiver::Given => 0,
        Receiver::Made(0) => MADE_RECEIVER,
        Receiver::Made(_) => RECEIVER_FROM_ARGUMENTS,
    };
    Cost::from(snippet.deprecated) * DEPRECATED
        + Cost::from(snippet.segment.is_some()) * SEGMENT
        + receiver
}

/// For giving an output as a type that its literal does not have.
///
/// A function that is particular about its untyped arguments is no catch-all, whatever it returns.
pub fn of_result(kind: &Type, output: &Value, is_particular: bool) -> Cost {
    match (kind.main(), output) {
        (Type::Any, _) if is_particular => 0,
        (Type::Opaque, Value::Map(_)) => 0,
        (Type::Opaque, _) => OBJECT_FOR_VALUE,

        (Type::Any, _) | (Type::Int(8 | 16), _) => 2,
        (Type::Int(64), Value::Int(number)) => number.to_i32().map_or(0, |_| 1),
        (Type::Float(32), _)
        | (Type::Float(_), Value::Int(_))
        | (Type::Int(_), Value::Float(_)) => 1,
        _ => 0,
    }
}

/// For giving a set where the example has a list. If that list only reorders an input, its order
/// was all that the example asked for.
pub fn of_set_for_list(example: &Example) -> Cost {
    let reorders = |input: &Value| {
        output_of(example).is_some_and(|output| input.agreement(output, true) == Agreement::Equal)
    };
    SET_FOR_LIST
        * if example.inputs.iter().any(reorders) {
            3
        } else {
            1
        }
}

/// What a pick costs beyond [`PICKED_ELEMENT`]. The ends of a list are wanted most often, and
/// something far inside is there by chance.
pub fn of_pick(pick: Pick) -> Cost {
    match pick {
        Pick::At(0) => 0,
        Pick::Last | Pick::At(1) => 1,
        Pick::At(position) => 4 * position.min(6) as Cost - 2,
    }
}

/// For passing a value as a type that its literal does not have.
pub fn of_conversion(kind: &Type, value: &Value) -> Cost {
    match (kind, value) {
        // A number that may be null is an object, which has to be made.
        (Type::Either(kinds), Value::Int(number)) if *kinds == [Type::BigInt, Type::Null] => {
            number.to_i64().map_or(0, |_| 4)
        }
        (Type::Either(kinds), _) => {
            let admitting = kinds.iter().filter(|kind| kind.admits(value));
            let costs = admitting.map(|kind| of_conversion(kind, value));
            costs.min().unwrap_or(0)
        }
        (Type::List(item), Value::List(items) | Value::Tuple(items))
        | (Type::Set(item), Value::Set(items)) => {
            items.first().map_or(0, |one| of_conversion(item, one))
        }
        (Type::Int(64), Value::Int(number)) => number.to_i32().map_or(0, |_| 1),
        (Type::Any | Type::Char | Type::CodePoint, _) | (Type::Float(32), Value::Float(_)) => 1,
        (Type::Int(8 | 16) | Type::List(_) | Type::Set(_), _) | (Type::Float(_), Value::Int(_)) => {
            2
        }
        _ => 0,
    }
}

/// For inventing this value of this type.
pub fn of_argument(kind: &Type, value: &Value) -> Cost {
    match (kind.main(), value) {
        (Type::Choice(_), _) => CONSTANT,
        (Type::Function(stock), Value::Text(text)) => of_stock(stock, text),
        _ => of_value(value) + of_conversion(kind, value) / 2,
    }
}

/// For choosing a function from a stock, which has the likeliest first.
pub fn of_stock(stock: &[String], function: &str) -> Cost {
    let position = stock.iter().position(|text| text == function);
    1 + position.unwrap_or(0) as Cost / 10
}

/// For a value as such, whatever the examples.
pub fn of_value(value: &Value) -> Cost {
    let cost = match value {
        Value::Null => 1,
        Value::Bool(truth) => 1 + usize::from(*truth),
        Value::Int(number) => match number.to_i64() {
            Some(small @ 0..=2) => 2 + small as usize,
            Some(-1) => 4,
            Some(10 | 16 | 100 | 1000) => 7,
            other => 2 + 2 * number.bits() as usize + if other < Some(0) { 4 } else { 0 },
        },
        Value::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            of_value(&Value::from(*number as i64)) as usize
        }
        Value::Float(number) => 3 * number.to_string().len(),
        Value::Text(text) => of_text(text),
        Value::List(items) | Value::Set(items) if items.is_empty() => 3,
        Value::List(items) | Value::Set(items) => {
            items.iter().map(|item| 1 + of_value(item) as usize).sum()
        }
        Value::Tuple(_) | Value::Bytes(_) => of_value(&value.with_lists()) as usize,
        Value::Map(entries) => {
            let each = |(key, one): &(Value, Value)| (of_value(key) + of_value(one)) as usize;
            3 + entries.iter().map(each).sum::<usize>()
        }
    };
    cost.min(MOST_FOR_ONE_VALUE) as Cost
}

/// A mark such as `@` is a likely argument. A letter is likelier to be a coincidence.
fn of_text(text: &str) -> usize {
    let mut letters = text.chars();
    match (letters.next(), letters.next()) {
        (None, _) => 4,
        (Some('0'), None) => 4,
        (Some(only), None) if only.is_alphanumeric() => 9,
        (Some(' '..='~' | '\n' | '\t'), None) => 2,
        (Some(_), None) => 12,
        _ if !text.contains(char::is_alphanumeric) => 2 * text.chars().count(),
        _ if is_affix(text) => 4 + text.chars().count(),
        _ => 7 + 3 * text.chars().count() / 2,
    }
}

pub fn has_key(value: &Value, key: &Value) -> bool {
    match value {
        Value::Map(entries) => (entries.iter()).any(|(own, item)| own == key || has_key(item, key)),
        Value::List(items) | Value::Tuple(items) => {
            items.first().is_some_and(|one| has_key(one, key))
        }
        _ => false,
    }
}

/// A word with a mark at one end, such as `.json` or `tmp_`.
fn is_affix(text: &str) -> bool {
    let word = text.trim_matches(|letter: char| letter.is_ascii_punctuation());
    word.len() + 1 == text.len() && word.chars().all(char::is_alphabetic)
}

/// What a number pays for being the length that the only example takes from an input.
pub fn of_cutting(value: &Value, examples: &[Example]) -> Cost {
    let cuts = |example: &Example| {
        let left = output_of(example).and_then(length);
        let lengths = example.inputs.iter().filter_map(length);
        let mut cuts = lengths.filter_map(|whole| whole.checked_sub(left?));
        cuts.any(|cut| cut > 1 && *value == Value::from(cut as i64))
    };
    Cost::from(matches!(examples, [only] if cuts(only))) * LENGTH_OF_THE_OUTPUT
}

/// What an invented value pays on top for what it gives away of the outputs. `None` if it spells
/// them, and so is no answer.
pub fn of_giving_away<'a>(
    value: &Value,
    outputs: impl Iterator<Item = &'a Value> + Clone,
) -> Option<Cost> {
    let Some(first) = outputs.clone().next() else {
        return Some(0);
    };
    if outputs.clone().all(|output| spells(value, output)) {
        return is_commonplace(first).then_some(COMMONPLACE_OUTPUT);
    }
    let is_alone = outputs.clone().all(|output| output == first);
    let is_length = length(first).is_some_and(|length| *value == Value::from(length as i64));
    Some(Cost::from(is_alone && is_length) * LENGTH_OF_THE_OUTPUT)
}

/// Whether invented texts spell most of the output between them, while no input shows in it.
pub fn piece_together(values: &[&Value], example: &Example) -> bool {
    let Some(Value::Text(output)) = output_of(example) else {
        return false;
    };
    let shown = |value: &Value| match value {
        Value::Text(text) if output.contains(text) => text.len(),
        Value::Int(_) | Value::Float(_) if output.contains(&value.to_string()) => 1,
        _ => 0,
    };
    let spelled: usize = values
        .iter()
        .map(|value| shown(value))
        .filter(|&size| size > 1)
        .sum();
    spelled > 0
        && 3 * spelled >= 2 * output.len()
        && example.inputs.iter().all(|input| shown(input) == 0)
}

/// Whether a value is so often a result, and so often an argument, that being both means little.
pub fn is_commonplace(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(_) => true,
        Value::Int(number) => number.bits() <= 1,
        Value::Float(number) => *number == 0.0 || number.abs() == 1.0,
        _ => length(value) == Some(0),
    }
}

pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::Text(text) => Some(text.chars().count()),
        Value::Bytes(bytes) => Some(bytes.len()),
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => Some(items.len()),
        Value::Map(entries) => Some(entries.len()),
        _ => None,
    }
}

fn spells(value: &Value, output: &Value) -> bool {
    match (value, output) {
        (Value::Text(text), Value::Text(output)) if !output.is_empty() => {
            text.to_lowercase().contains(&output.to_lowercase())
        }
        (Value::Text(text), number @ (Value::Int(_) | Value::Float(_)))
        | (number @ (Value::Int(_) | Value::Float(_)), Value::Text(text)) => {
            *text == number.to_string()
        }
        _ if value.agreement(output, true) == Agreement::Equal => true,
        (Value::List(items), _) => items.iter().any(|item| spells(item, output)),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(literal: &str) -> Value {
        Value::parse(literal).unwrap()
    }

    fn giving_away(invented: &str, outputs: &[&str]) -> Option<Cost> {
        let outputs: Vec<_> = outputs.iter().map(|output| value(output)).collect();
        of_giving_away(&value(invented), outputs.iter())
    }

    #[test]
    fn marks_and_small_numbers_are_cheapest() {
        let costs =
            ["'@'", "1", "5", "'.json'", "'zebra'", "7243"].map(|one| of_value(&value(one)));
        assert!(costs.is_sorted_by(|one, next| one < next), "{costs:?}");
    }

    #[test]
    fn a_value_that_spells_every_output_is_no_answer() {
        for (invented, output) in [("'Susie!'", "'susie'"), ("42", "'42'"), ("[7]", "7.0")] {
            assert_eq!(giving_away(invented, &[output]), None, "{invented}");
        }
        assert_eq!(giving_away("7", &["250", "7"]), Some(0));
        assert_eq!(giving_away("-1", &["-1"]), Some(COMMONPLACE_OUTPUT));
    }

    #[test]
    fn texts_that_piece_the_output_together_are_no_answer() {
        for (invented, example, spells) in [
            ("'zebr'", "'cat' -> 'zebra'", true),
            ("'1:01:01'", "3661000 -> '01:01:01'", true),
            ("'Hello, '", "'Al' -> 'Hello, Al'", false),
            ("'...'", "'Quarterly sales' -> 'Quarterly...'", false),
        ] {
            let example = Example::parse(example).unwrap();
            assert_eq!(
                piece_together(&[&value(invented)], &example),
                spells,
                "{invented}"
            );
        }
    }

    #[test]
    fn the_length_of_the_output_is_dear_unless_other_outputs_share_it() {
        assert_eq!(giving_away("3", &["'abc'"]), Some(LENGTH_OF_THE_OUTPUT));
        assert_eq!(giving_away("3", &["'abc'", "'xyz'"]), Some(0));
    }
}
