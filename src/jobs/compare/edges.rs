//! The odd inputs that generated ones never are: null, characters that take two units of UTF-16,
//! and lists that mix their items with the code's constants.

use super::domain::offers_null;
use super::pair::Pair;
use crate::similarity::difference::Input;
use crate::value::{Type, Value};

const WIDE_CHARACTER: &str = "😀";
/// The samples that each oddity is put into.
const SAMPLES: usize = 24;
const MOST_CONSTANTS: usize = 12;

pub fn edges(pair: &Pair, typing: &[Type], samples: &[Input]) -> Vec<Input> {
    let mut constants: Vec<_> = pair
        .sides
        .iter()
        .flat_map(|side| side.constants())
        .collect();
    constants.retain(|constant| matches!(constant, Value::Text(_)));
    constants.truncate(MOST_CONSTANTS);
    let mut inputs = Vec::new();
    for sample in samples
        .iter()
        .step_by(samples.len().div_ceil(SAMPLES).max(1))
    {
        for (position, kind) in typing.iter().enumerate() {
            let is_open = |kind: &Type| {
                matches!(kind.main(), Type::Any)
                    || matches!(kind.main(), Type::List(item) if **item == Type::Any)
            };
            let mixes =
                (pair.sides.iter()).all(|side| is_open(&side.form.parameters[position].kind));
            let odd = oddities(
                &sample[position],
                kind,
                if mixes { &constants } else { &[] },
            );
            let with = |value| [&sample[..position], &[value], &sample[position + 1..]].concat();
            inputs.extend(odd.into_iter().map(with));
        }
    }
    inputs
}

fn oddities(value: &Value, kind: &Type, constants: &[Value]) -> Vec<Value> {
    let mut odd = match (value, kind.main()) {
        (Value::Text(text), Type::Text) => vec![Value::Text(format!("{text}{WIDE_CHARACTER}"))],
        (_, Type::CodePoint) => vec![WIDE_CHARACTER.into()],
        (Value::List(items), _) => {
            let with =
                |constant: &Value| Value::List([items, std::slice::from_ref(constant)].concat());
            constants.iter().map(with).collect()
        }
        _ => Vec::new(),
    };
    odd.extend(offers_null(kind).then_some(Value::Null));
    odd
}
