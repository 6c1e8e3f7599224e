//! The type that `--returns` asks for, named as in any of the languages.

use std::str::FromStr;

use super::Question;
use crate::languages::{Form, Language};
use crate::value::{Type, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum ResultType {
    Nothing,
    /// An integer of any width.
    Integer,
    /// See [`Language::plain_integer`].
    PlainInteger,
    Float,
    Character,
    Plain(Type),
    /// With the type of its items, if that is given.
    List(Option<Box<Self>>),
    Set(Option<Box<Self>>),
    Tuple,
    Map,
}

impl ResultType {
    /// A result that is not declared is taken to have the type of the outputs that it must give.
    pub fn describes(&self, form: &Form, language: &dyn Language, question: &Question) -> bool {
        match &form.returns {
            Some(Type::Any) => question.outputs().all(|output| self.includes(output)),
            Some(kind) => self.covers(kind, &language.plain_integer()),
            None => *self == Self::Nothing,
        }
    }

    fn covers(&self, kind: &Type, plain_integer: &Type) -> bool {
        match (self, kind.main()) {
            (Self::Integer, Type::Int(_) | Type::BigInt)
            | (Self::Float, Type::Float(_))
            | (Self::Character, Type::Char | Type::CodePoint)
            | (Self::Tuple, Type::Tuple(_))
            | (Self::Nothing, Type::Null)
            | (Self::Map, Type::Map(..) | Type::Record(_)) => true,
            (Self::PlainInteger, kind) => kind == plain_integer,
            // Where text is a list of characters, a list of anything may be text.
            (Self::Plain(Type::Text), Type::List(_)) => kind.admits(&"text".into()),
            (Self::Plain(wanted), kind) => wanted == kind,
            (Self::List(wanted), Type::List(item)) | (Self::Set(wanted), Type::Set(item)) => {
                let covers =
                    |wanted: &Self| **item == Type::Any || wanted.covers(item, plain_integer);
                wanted.as_deref().is_none_or(covers)
            }
            _ => false,
        }
    }

    fn includes(&self, output: &Value) -> bool {
        match (self, output) {
            (_, Value::Null)
            | (Self::Nothing, Value::List(_) | Value::Set(_) | Value::Map(_))
            | (Self::Integer | Self::PlainInteger | Self::Float, Value::Int(_))
            | (Self::Float, Value::Float(_))
            | (Self::Tuple, Value::List(_))
            | (Self::Map, Value::Map(_)) => true,
            (Self::Character, _) => Type::CodePoint.admits(output),
            (Self::Plain(kind), _) => kind.admits(output),
            (Self::List(item) | Self::Set(item), Value::List(items) | Value::Set(items)) => item
                .as_ref()
                .is_none_or(|item| items.iter().all(|one| item.includes(one))),
            _ => false,
        }
    }

    fn read(name: &str) -> Option<Self> {
        let name = name.trim();
        let item = |name| Self::read(name).map(Box::new);
        if let Some(name) = name.strip_suffix("[]") {
            return Some(Self::List(Some(item(name)?)));
        }
        if let Some(inner) = name.strip_prefix('(').and_then(|one| one.strip_suffix(')')) {
            return Self::read(inner)
                .filter(|_| !inner.contains(','))
                .or(Some(Self::Tuple));
        }
        let end = name.find(['<', '[', ' ']).unwrap_or(name.len());
        let inner = match name[end..].strip_prefix(['<', '[']) {
            Some(open) => open.strip_suffix(['>', ']'])?,
            None => &name[end..],
        };
        Some(match name[..end].rsplit('.').next()? {
            "" if inner.trim() == "char" => Self::Plain(Type::Text),
            "void" | "none" => Self::Nothing,
            "integer" | "biginteger" => Self::Integer,
            "byte" => Self::Plain(Type::Int(8)),
            "short" => Self::Plain(Type::Int(16)),
            "int" => Self::PlainInteger,
            "long" => Self::Plain(Type::Int(64)),
            "float" | "double" => Self::Float,
            "bool" | "boolean" => Self::Plain(Type::Bool),
            "char" | "character" => Self::Character,
            "str" | "string" | "text" | "charsequence" => Self::Plain(Type::Text),
            "bytes" => Self::Plain(Type::Bytes),
            "" if !name.is_empty() => Self::List(item(inner)),
            "list" | "array" | "arraylist" | "stream" | "iterator" => Self::List(item(inner)),
            "set" | "hashset" | "treeset" | "frozenset" => Self::Set(item(inner)),
            "tuple" => Self::Tuple,
            "map" | "hashmap" | "treemap" | "dict" | "record" => Self::Map,
            "optional" | "maybe" => Self::read(inner)?,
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
            "name a type such as bool, int, long, float, char, String, int[], list[str], [Int], \
             Set, Map, tuple or void",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_type_is_read_as_programmers_write_it() {
        let texts = Type::List(Box::new(Type::Text.or_null())).or_null();
        let output = Value::parse("['a', 'bc']").unwrap();
        for (name, covers) in [
            ("String[]", true),
            ("java.util.List<String>", true),
            ("list[str]", true),
            ("[String]", true),
            ("Maybe [[Char]]", true),
            ("list", true),
            ("int[]", false),
            ("[Int]", false),
            ("String", false),
        ] {
            let wanted: ResultType = name.parse().unwrap();
            assert_eq!(wanted.covers(&texts, &Type::BigInt), covers, "{name}");
            assert_eq!(wanted.includes(&output), covers, "{name}");
        }
        assert!("Widget".parse::<ResultType>().is_err());
        assert!("".parse::<ResultType>().is_err());
    }
}
