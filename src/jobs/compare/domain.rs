//! Says in words which inputs a verdict is about.

use super::pair::Pair;
use crate::ir::Units;
use crate::value::Type;

/// As in "n: 32-bit integers; s: texts or null".
pub fn describe(pair: &Pair, typing: &[Type]) -> String {
    let parameters = pair.sides[0].form.parameters.iter().zip(typing);
    let parts = parameters.map(|(parameter, kind)| format!("{}: {}", parameter.name, plural(kind)));
    match Vec::from_iter(parts).join("; ") {
        nothing if nothing.is_empty() => "no arguments".to_owned(),
        parts => parts,
    }
}

/// What a proof for this typing leaves out, although one of the functions would take it.
pub fn exclusions(pair: &Pair, typing: &[Type]) -> Vec<&'static str> {
    let is_text = |kind: &Type| matches!(kind.main(), Type::Text | Type::CodePoint);
    let units = pair.sides.each_ref().map(|side| side.units());
    let characters = match units {
        _ if !typing.iter().any(is_text) => None,
        [Units::Utf16, Units::Utf16] => None,
        [Units::CodePoints, Units::CodePoints] => Some("characters beyond U+2FFFF"),
        _ => Some("characters beyond U+FFFF"),
    };
    let mut declared = (pair.sides.iter()).flat_map(|side| side.form.parameters.iter().zip(typing));
    let omits_null = declared.any(|(own, shared)| offers_null(&own.kind) && !offers_null(shared));
    let null = omits_null.then_some("null");
    characters.into_iter().chain(null).collect()
}

pub fn offers_null(kind: &Type) -> bool {
    matches!(kind, Type::Either(kinds) if kinds.contains(&Type::Null))
}

pub fn plural(kind: &Type) -> String {
    match kind {
        Type::Int(bits) => format!("{bits}-bit integers"),
        Type::BigInt => "integers".to_owned(),
        Type::Float(_) => "floating-point numbers".to_owned(),
        Type::Char | Type::CodePoint => "characters".to_owned(),
        Type::Text => "texts".to_owned(),
        Type::List(item) => format!("lists of {}", plural(item.main())),
        Type::Set(item) => format!("sets of {}", plural(item.main())),
        Type::Tuple(_) => "tuples".to_owned(),
        Type::Function(_) => "stock functions".to_owned(),
        Type::Map(..) => "maps".to_owned(),
        Type::Record(_) => "records".to_owned(),
        Type::Either(kinds) => Vec::from_iter(kinds.iter().map(plural)).join(" or "),
        other => other.to_string(),
    }
}
