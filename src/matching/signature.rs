//! What the type of a result rules out before any call is made.

use std::str::FromStr;

use super::Question;
use crate::languages::Form;
use crate::value::{Kinds, Type, Value};

/// Whether the form could give every output that the examples ask for.
pub(super) fn may_answer(form: &Form, question: &Question) -> bool {
    question.outputs().all(|output| match &form.returns {
        Some(kind) => may_give(kind, output),
        None => {
            let mut kinds = form.parameters.iter().map(|parameter| &parameter.kind);
            matches!(output, Value::Null) || kinds.any(|kind| may_give(kind, output))
        }
    })
}

/// For each parameter, the kinds of value worth trying early. Probing takes an exception for a
/// failure, so it says nothing where one is wanted.
pub(super) fn likely_kinds(form: &Form, probed: &[Kinds], question: &Question) -> Vec<Kinds> {
    if probed.is_empty() || question.outputs().next().is_none() {
        vec![Kinds::ALL; form.parameters.len()]
    } else {
        probed.to_vec()
    }
}

/// Looser than [`Type::admits`], as results are compared by what they mean.
fn may_give(kind: &Type, output: &Value) -> bool {
    match (kind, output) {
        (Type::Any | Type::Opaque, _) => true,
        (Type::Either(kinds), _) => kinds.iter().any(|kind| may_give(kind, output)),
        (Type::Int(_) | Type::BigInt, Value::Float(number)) => {
            (number - number.round()).abs() <= 1e-9 * number.abs()
        }
        (Type::Float(_), Value::Int(_)) | (Type::Map(..) | Type::Record(_), Value::Map(_)) => true,
        (Type::Tuple(kinds), Value::List(items) | Value::Set(items)) => kinds.len() == items.len(),
        (Type::Bytes, Value::List(_) | Value::Set(_)) => true,
        (Type::List(item) | Type::Set(item), Value::List(items) | Value::Set(items)) => {
            items.iter().all(|one| may_give(item, one))
        }
        _ => kind.admits(output),
    }
}

/// The type that results must be declared with, named as in any of the languages.
#[derive(Clone, Debug, PartialEq)]
pub enum ResultType {
    Nothing,
    /// An integer of any width.
    Integer,
    Float,
    Plain(Type),
    /// With the type of its items, if that is given.
    List(Option<Box<Self>>),
    Set(Option<Box<Self>>),
    Map,
}

impl ResultType {
    pub fn describes(&self, form: &Form) -> bool {
        match &form.returns {
            Some(kind) => self.covers(kind),
            None => *self == Self::Nothing,
        }
    }

    fn covers(&self, kind: &Type) -> bool {
        match (self, kind.main()) {
            (Self::Integer, Type::Int(_) | Type::BigInt)
            | (Self::Float, Type::Float(_))
            | (Self::Map, Type::Map(..) | Type::Record(_)) => true,
            (Self::Plain(wanted), kind) => wanted == kind,
            (Self::List(wanted), Type::List(item)) | (Self::Set(wanted), Type::Set(item)) => {
                wanted.as_ref().is_none_or(|wanted| wanted.covers(item))
            }
            _ => false,
        }
    }

    fn read(name: &str) -> Option<Self> {
        let name = name.trim();
        let item = |name| Self::read(name).map(Box::new);
        if let Some(name) = name.strip_suffix("[]") {
            return Some(Self::List(Some(item(name)?)));
        }
        let (outer, inner) = match name.strip_suffix(['>', ']']) {
            Some(open) => open.split_once(['<', '['])?,
            None => (name, ""),
        };
        Some(match outer.rsplit('.').next()?.trim() {
            "void" | "none" => Self::Nothing,
            "integer" | "biginteger" => Self::Integer,
            "byte" => Self::Plain(Type::Int(8)),
            "short" => Self::Plain(Type::Int(16)),
            "int" => Self::Plain(Type::Int(32)),
            "long" => Self::Plain(Type::Int(64)),
            "float" | "double" => Self::Float,
            "bool" | "boolean" => Self::Plain(Type::Bool),
            "char" | "character" => Self::Plain(Type::Char),
            "str" | "string" | "text" | "charsequence" => Self::Plain(Type::Text),
            "list" | "array" | "arraylist" | "stream" => Self::List(item(inner)),
            "set" | "hashset" | "treeset" => Self::Set(item(inner)),
            "map" | "hashmap" | "treemap" | "dict" | "record" => Self::Map,
            "optional" => Self::read(inner)?,
            _ => return None,
        })
    }
}

impl FromStr for ResultType {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        const LONGEST: usize = 200;
        let read = (name.len() <= LONGEST).then(|| Self::read(&name.to_lowercase()));
        read.flatten().ok_or(
            "name a type such as boolean, int, long, double, char, String, int[], List<String>, \
             Set, Map or void",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_type_is_read_as_programmers_write_it() {
        let texts = Type::List(Box::new(Type::Text.or_null())).or_null();
        for (name, covers) in [
            ("String[]", true),
            ("java.util.List<String>", true),
            ("list[str]", true),
            ("list", true),
            ("int[]", false),
            ("Set<String>", false),
            ("String", false),
        ] {
            let wanted: ResultType = name.parse().unwrap();
            assert_eq!(wanted.covers(&texts), covers, "{name}");
        }
        assert!("Widget".parse::<ResultType>().is_err());
    }
}
