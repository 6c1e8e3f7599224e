//! Writes a result where the next call, or a pick, needs exactly the value that was evaluated.

use super::arguments::conformed;
use super::call::Input;
use super::parsed::Parsed;
use super::print::Written;
use super::results::Likeness;
use crate::languages::Expression;
use crate::languages::expression::TypeName;
use crate::value::{Pick, Type, Value};

const EXACT: &str = "exact";
const DERIVED: &str = "derived";
/// Its text is `list(…)` around an iterable.
const LISTED: &str = "listed";

/// The built-ins that only run through their first argument, once.
const CONSUMERS: &[&str] = &[
    "all",
    "any",
    "frozenset",
    "join",
    "list",
    "max",
    "min",
    "set",
    "sorted",
    "sum",
    "tuple",
];

/// The functions of the standard library to which the order of a set makes no difference.
const UNORDERED: &str = "all and_ any contains difference eq fsum intersection isdisjoint issubset \
    issuperset le len lt max mean median min or_ prod set sorted sub sum symmetric_difference \
    union xor";

pub fn type_name(likeness: Likeness, is_listed: bool) -> TypeName {
    match likeness {
        Likeness::Exact if is_listed => TypeName::simple(LISTED),
        Likeness::Exact => TypeName::simple(EXACT),
        Likeness::Derived => TypeName::simple(DERIVED),
        Likeness::Remote => TypeName::default(),
    }
}

pub fn is_consumer(built_in: &str) -> bool {
    CONSUMERS.contains(&built_in)
}

pub fn ignores_order(model: &str) -> bool {
    UNORDERED.split(' ').any(|name| name == model)
}

/// Whether it has a set whose order depends on how it was built, which its value does not keep.
/// The evaluator tries every order of a set of texts.
pub fn has_lost_order(value: &Value) -> bool {
    match value {
        Value::Set(members) => !matches!(members.first(), Some(Value::Text(_))),
        Value::List(items) | Value::Tuple(items) => items.iter().any(has_lost_order),
        Value::Map(entries) => entries.iter().any(|(_, one)| has_lost_order(one)),
        _ => false,
    }
}

pub fn passed(result: &Expression, input: &Input, is_consumed: bool) -> Option<Written> {
    let parsed = match input.parsed {
        None => return as_kind(result, &input.parameter.kind, is_consumed),
        Some(Parsed::Utf8) => format!("{}.encode()", result.operand()),
        Some(iso) => format!("{}.fromisoformat({})", iso.class(), result.text),
    };
    result.ty.is_known().then(|| Written::tight(parsed))
}

pub fn as_kind(result: &Expression, kind: &Type, is_consumed: bool) -> Option<Written> {
    let wanted = class_of(&conformed(kind, &result.value));
    let is_wanted = wanted == class_of(&result.value);
    let unlisted = || result.text.strip_prefix("list(")?.strip_suffix(')');
    Some(match &*result.ty.name {
        LISTED if is_wanted && is_consumed => Written::tight(unlisted()?.into()),
        EXACT | LISTED if is_wanted => Written::of_result(result),
        // The order in which a set gives its members is not that of the value.
        _ if !is_wanted && matches!(result.value, Value::Set(_)) => return None,
        DERIVED if is_wanted && is_consumed => Written::of_result(result),
        EXACT | LISTED | DERIVED => Written::tight(format!("{}({})", wanted?, result.text)),
        _ => return None,
    })
}

/// A variable that holds this value.
pub fn variable(name: &str, value: &Value) -> Expression {
    Expression::variable(name, TypeName::simple(EXACT), value)
}

/// The result as a collection of the class that `expected` has, since tests tell them apart.
pub fn as_returned(mut result: Expression, expected: &Value) -> Expression {
    if let (Some(own), Some(wanted)) = (class_of(&result.value), class_of(expected))
        && (own != wanted || result.ty.name == DERIVED)
        && expected.items().is_some()
    {
        let unlisted = result
            .text
            .strip_prefix("list(")
            .filter(|_| result.ty.name == LISTED);
        // A set's own order would pass the tests only by chance.
        let wanted = if (own, wanted) == ("set", "list") {
            "sorted"
        } else {
            wanted
        };
        result.text = match unlisted {
            Some(rest) => format!("{wanted}({rest}"),
            None => format!("{wanted}({})", result.text),
        };
    }
    result
}

fn class_of(value: &Value) -> Option<&'static str> {
    Some(match value {
        Value::Int(_) => "int",
        Value::Float(_) => "float",
        Value::List(_) => "list",
        Value::Tuple(_) => "tuple",
        Value::Bytes(_) => "bytes",
        Value::Set(_) => "set",
        Value::Map(_) => "dict",
        _ => return None,
    })
}

pub fn pick(whole: &Expression, pick: Pick) -> Option<Expression> {
    let text = match pick {
        Pick::At(position) => format!("{}[{position}]", whole.operand()),
        Pick::Last => format!("{}[-1]", whole.operand()),
    };
    let ty = match whole.ty.is_known() {
        true => TypeName::simple(EXACT),
        false => TypeName::default(),
    };
    Some(whole.element(pick, text, ty))
}
