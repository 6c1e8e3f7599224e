//! Reads the types of a signature from their text, and converts between those that hold one value.

use super::super::read::lexer::{self, Token};
use super::super::snippets::conversions;
use super::split;
use crate::languages::Expression;
use crate::languages::expression::TypeName;
use crate::value::Value;

const LIST: &str = "[]";
/// Bounds the recursion over a type.
const MOST_TOKENS: usize = 200;

/// A type as it is written, in the names that the results of calls have.
pub fn type_name(written: &str) -> TypeName {
    let tokens = lexer::tokens(written);
    match tokens.len() <= MOST_TOKENS {
        true => read(&tokens),
        false => TypeName::default(),
    }
}

fn read(tokens: &[Token]) -> TypeName {
    match tokens {
        [open, item @ .., _] if open.text == "[" => TypeName::new(LIST, [read(item)]),
        [open, inside @ .., _] if open.text == "(" => match &split(inside, ",")[..] {
            [only] => read(only),
            parts => TypeName::new("()", parts.iter().map(|part| read(part))),
        },
        [head, argument @ ..] => match &*head.name().text {
            "String" => TypeName::new(LIST, [TypeName::simple("Char")]),
            "Bool" => TypeName::simple("Prelude.Bool"),
            name @ ("Int" | "Integer" | "Double" | "Char" | "Text") => TypeName::simple(name),
            "Maybe" => TypeName::new("Maybe", [read(argument)]),
            "Set" => TypeName::new("Data.Set", [read(argument)]),
            _ => TypeName::default(),
        },
        [] => TypeName::default(),
    }
}

/// The type that a value has where no signature says.
pub fn natural(value: &Value) -> TypeName {
    match value {
        Value::Bool(_) => type_name("Bool"),
        Value::Int(_) => type_name("Integer"),
        Value::Float(_) => type_name("Double"),
        Value::Text(_) => type_name("String"),
        Value::List(items) => TypeName::new(LIST, [items.first().map(natural).unwrap_or_default()]),
        Value::Tuple(parts) => TypeName::new("()", parts.iter().map(natural)),
        _ => TypeName::default(),
    }
}

/// The same value as the type that is written so, where there is a plain way.
pub fn converted(mut result: Expression, wanted: &str) -> Expression {
    let steps = conversions(&result.ty, &type_name(wanted), &true.into());
    let is_listed = matches!(result.value, Value::Set(_)) && type_name(wanted).name == LIST;
    let steps = steps.or_else(|| is_listed.then(|| vec![(Some("Data.Foldable"), "toList")]));
    for (module, function) in steps.unwrap_or_default() {
        let qualifier = module.map_or(String::new(), |module| format!("{module}."));
        (result.imports).extend(module.map(|module| format!("import qualified {module}")));
        result.text = format!("{qualifier}{function} {}", result.operand());
        result.is_compound = true;
    }
    result
}
