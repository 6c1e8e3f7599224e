//! The coarse types that values are drawn for, and the way back to a parameter's own type.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::value::{Kind, Kinds, Type, Value};

/// Parameters of one family are dealt their values in the order in which they are declared.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Family {
    Truth,
    Number,
    Character,
    Text,
    List,
    Other,
}

impl Family {
    pub fn of(outline: &Type) -> Self {
        match outline {
            Type::Bool => Self::Truth,
            Type::BigInt | Type::Float(_) => Self::Number,
            Type::Char => Self::Character,
            Type::Text => Self::Text,
            Type::List(_) => Self::List,
            _ => Self::Other,
        }
    }

    pub fn is_sequence(self) -> bool {
        matches!(self, Self::Text | Self::List)
    }
}

/// A type without what languages disagree on: widths, null, the names of fields, and whether a
/// text is a list of characters. `None` if it has no plain values.
pub fn outline(kind: &Type) -> Option<Type> {
    let boxed = |item| outline(item).map(Box::new);
    Some(match kind {
        Type::Any | Type::Int(_) | Type::BigInt => Type::BigInt,
        Type::Float(_) => Type::Float(64),
        Type::Char | Type::CodePoint => Type::Char,
        Type::List(item) if item.is_character() => Type::Text,
        Type::List(item) => Type::List(boxed(item)?),
        Type::Set(item) => Type::Set(boxed(item)?),
        Type::Map(key, value) => Type::Map(boxed(key)?, boxed(value)?),
        Type::Tuple(types) => Type::Tuple(types.iter().map(outline).collect::<Option<_>>()?),
        Type::Record(fields) => {
            let types = fields.iter().map(|(_, field)| outline(field));
            Type::Tuple(types.collect::<Option<_>>()?)
        }
        Type::Either(types) => return types.iter().find_map(outline),
        Type::Choice(names) | Type::Function(names) if names.is_empty() => return None,
        Type::Null | Type::Opaque => return None,
        Type::Bool
        | Type::Text
        | Type::Contents
        | Type::Bytes
        | Type::Choice(_)
        | Type::Function(_) => kind.clone(),
    })
}

/// A value that was drawn for the outline of `kind`, as `kind` admits it. Integers wrap to fit.
pub fn adapt(value: &Value, kind: &Type) -> Option<Value> {
    let all = |items: &[Value], kind| -> Option<Vec<_>> {
        items.iter().map(|item| adapt(item, kind)).collect()
    };
    Some(match (kind, value) {
        (Type::Either(types), _) => return types.iter().find_map(|one| adapt(value, one)),
        (Type::Contents, Value::Text(_)) => value.clone(),
        (Type::Int(bits), Value::Int(number)) => wrapped(number, *bits)?.into(),
        (Type::Float(_), Value::Int(number)) => Value::Float(number.to_f64()?),
        (Type::List(item), Value::Text(text)) if item.is_character() => {
            let letters = text.chars().map(|letter| Value::Text(letter.into()));
            Value::List(letters.filter(|letter| item.admits(letter)).collect())
        }
        (Type::List(item), Value::List(items)) => Value::List(all(items, item)?),
        (Type::Set(item), Value::Set(items)) => Value::Set(distinct(all(items, item)?, |one| one)),
        (Type::Map(keys, values), Value::Map(entries)) => {
            let entry = |(key, value): &_| Some((adapt(key, keys)?, adapt(value, values)?));
            let entries = entries.iter().map(entry).collect::<Option<_>>()?;
            Value::Map(distinct(entries, |(key, _)| key))
        }
        (Type::Tuple(types), Value::Tuple(items)) if types.len() == items.len() => {
            let items = items.iter().zip(types).map(|(one, kind)| adapt(one, kind));
            Value::Tuple(items.collect::<Option<_>>()?)
        }
        (Type::Record(fields), Value::Tuple(items)) if fields.len() == items.len() => {
            let field = |((name, kind), item): (&(String, Type), _)| {
                Some((name.as_str().into(), adapt(item, kind)?))
            };
            Value::Map(fields.iter().zip(items).map(field).collect::<Option<_>>()?)
        }
        _ => return kind.admits(value).then(|| value.clone()),
    })
}

fn wrapped(number: &BigInt, bits: u8) -> Option<i64> {
    let spare = 64 - u32::from(bits.min(64));
    Some((number & BigInt::from(u64::MAX)).to_u64()?.cast_signed() << spare >> spare)
}

pub(super) fn distinct<T>(items: Vec<T>, key: fn(&T) -> &Value) -> Vec<T> {
    let mut kept: Vec<T> = Vec::new();
    for item in items {
        if kept.iter().all(|other| key(other) != key(&item)) {
            kept.push(item);
        }
    }
    kept
}

/// The types worth drawing for a parameter, the commonest first. Where `declared` leaves the type
/// open, they are of the `likely` kinds.
pub fn plausible_types(declared: &Type, likely: Kinds) -> Vec<Type> {
    let within = |item, wrap: &dyn Fn(Box<Type>) -> Type| {
        let items = plausible_types(item, Kinds::ALL).into_iter().take(4);
        items.map(|item| wrap(item.into())).collect()
    };
    match declared {
        Type::Any => {
            let open = open_types().into_iter();
            let open = open.filter(|(kind, _)| likely.contains(*kind));
            open.map(|(_, open)| open).collect()
        }
        Type::Either(types) => {
            let is_hinted = types
                .iter()
                .any(|one| *one != Type::Any && outline(one).is_some());
            let meant = types.iter().filter(|one| !is_hinted || **one != Type::Any);
            meant.flat_map(|one| plausible_types(one, likely)).collect()
        }
        Type::List(item) => within(item, &Type::List),
        Type::Set(item) => within(item, &Type::Set),
        Type::Map(key, value) if key.admits_anything() => {
            within(value, &|value| Type::Map(Type::Text.into(), value))
        }
        _ => Vec::from_iter(outline(declared).map(|_| declared.clone())),
    }
}

fn open_types() -> [(Kind, Type); 12] {
    let list = |item: Type| Type::List(item.into());
    [
        (Kind::Int, Type::BigInt),
        (Kind::List, list(Type::BigInt)),
        (Kind::Text, Type::Text),
        (Kind::Float, Type::Float(64)),
        (Kind::List, list(list(Type::BigInt))),
        (Kind::List, list(Type::Text)),
        (Kind::Text, Type::Char),
        (Kind::List, list(Type::Char)),
        (Kind::Map, Type::Map(Type::Text.into(), Type::BigInt.into())),
        (Kind::List, Type::Set(Type::BigInt.into())),
        (Kind::List, list(list(list(Type::BigInt)))),
        (Kind::Bool, Type::Bool),
    ]
}
