//! The odd inputs that generated ones never are: null, characters that take two units of UTF-16,
//! and lists that mix their items with the code's constants.

use super::domain::offers_null;
use super::pair::Pair;
use crate::similarity::difference::{Input, each_changed};
use crate::value::{Type, Value};

const WIDE_CHARACTER: &str = "😀";
/// The samples that each oddity is put into.
const SAMPLES: usize = 24;
const MOST_CONSTANTS: usize = 12;

pub fn edges(pair: &Pair, typing: &[Type], samples: &[Input]) -> Vec<Input> {
    let texts = pair
        .constants
        .iter()
        .filter(|one| matches!(one, Value::Text(_)));
    let texts: Vec<_> = texts.take(MOST_CONSTANTS).cloned().collect();
    let mut inputs = Vec::new();
    for sample in samples
        .iter()
        .step_by(samples.len().div_ceil(SAMPLES).max(1))
    {
        for (position, kind) in typing.iter().enumerate() {
            let mut declared = pair
                .sides
                .iter()
                .map(|side| &side.form.parameters[position].kind);
            let mixed = if declared.all(holds_anything) {
                &texts[..]
            } else {
                &[]
            };
            inputs.extend(each_changed(sample, position, |value| {
                oddities(value, kind, mixed)
            }));
        }
    }
    inputs
}

fn holds_anything(kind: &Type) -> bool {
    match kind.main() {
        Type::List(item) => **item == Type::Any,
        other => *other == Type::Any,
    }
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
