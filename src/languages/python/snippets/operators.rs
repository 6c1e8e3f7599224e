//! The calls that programmers write with operators.

use super::address::Address;
use super::print::Written;

/// The functions of `operator` that stand between their arguments.
const INFIX: &[(&str, &str)] = &[
    ("add", "+"),
    ("and_", "&"),
    ("eq", "=="),
    ("floordiv", "//"),
    ("le", "<="),
    ("lt", "<"),
    ("mod", "%"),
    ("mul", "*"),
    ("or_", "|"),
    ("sub", "-"),
    ("truediv", "/"),
    ("xor", "^"),
];

pub fn operation(address: &Address, arguments: &[Option<Written>]) -> Option<Written> {
    let module = address.module.as_deref();
    match (address.is_model, module, &*address.name, arguments) {
        (true, None, "slice", [Some(sequence), bounds @ ..]) => Some(slice(sequence, bounds)),
        (true, Some("operator"), name, [Some(only)]) => prefix(name, only),
        (true, Some("operator"), name, [Some(left), Some(right)]) => infix(name, left, right),
        _ => None,
    }
}

fn slice(sequence: &Written, bounds: &[Option<Written>]) -> Written {
    let shown = if matches!(bounds, [_, _, Some(_)]) {
        3
    } else {
        2
    };
    let bounds = bounds.iter().take(shown);
    let bounds = Vec::from_iter(bounds.map(|one| one.as_ref().map_or("", |one| &one.text)));
    Written::tight(format!("{}[{}]", sequence.operand(), bounds.join(":")))
}

fn prefix(name: &str, only: &Written) -> Option<Written> {
    match name {
        "neg" => Some(Written::loose(format!("-{}", only.operand()))),
        "not_" => Some(Written::loose(format!("not {}", only.operand()))),
        _ => None,
    }
}

fn infix(name: &str, left: &Written, right: &Written) -> Option<Written> {
    let between = |symbol, left: String, right: &Written| {
        Written::loose(format!("{left} {symbol} {}", right.operand()))
    };
    let (_, symbol) = match name {
        "getitem" => {
            return Some(Written::tight(format!(
                "{}[{}]",
                left.operand(),
                right.text
            )));
        }
        "contains" => return Some(between("in", right.operand(), left)),
        _ => INFIX.iter().find(|(known, _)| *known == name)?,
    };
    let is_sum = matches!(*symbol, "+" | "-");
    let left = if is_sum && left.is_sum {
        left.text.clone()
    } else {
        left.operand()
    };
    Some(Written {
        is_sum,
        ..between(symbol, left, right)
    })
}
