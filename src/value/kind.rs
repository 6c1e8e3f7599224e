//! The coarse kinds of value, by which a parameter without a type is described.

use serde::{Deserialize, Serialize};

use super::{Type, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Bool,
    Int,
    Float,
    Text,
    List,
    Map,
}

/// A set of kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Kinds(u8);

impl Kind {
    /// `None` for null, which is seldom meant and often accepted, and for a byte string.
    pub fn of(value: &Value) -> Option<Self> {
        Some(match value {
            Value::Null | Value::Bytes(_) => return None,
            Value::Bool(_) => Self::Bool,
            Value::Int(_) => Self::Int,
            Value::Float(_) => Self::Float,
            Value::Text(_) => Self::Text,
            Value::List(_) | Value::Tuple(_) | Value::Set(_) => Self::List,
            Value::Map(_) => Self::Map,
        })
    }
}

impl Kinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((2 << Kind::Map as u8) - 1);

    /// Those that a type is meant for. A type that admits anything may still name some.
    pub fn meant_by(declared: &Type) -> Self {
        let kinds: &[Kind] = match declared {
            Type::Any => return Self::ALL,
            Type::Either(types) => {
                let named = types.iter().filter(|one| **one != Type::Any);
                return named.map(Self::meant_by).fold(Self::NONE, Self::union);
            }
            Type::Bool => &[Kind::Bool],
            Type::Int(_) | Type::BigInt => &[Kind::Int],
            Type::Float(_) => &[Kind::Int, Kind::Float],
            Type::Char | Type::CodePoint | Type::Text | Type::Choice(_) | Type::Function(_) => {
                &[Kind::Text]
            }
            Type::Bytes | Type::List(_) | Type::Tuple(_) | Type::Set(_) => &[Kind::List],
            Type::Map(..) | Type::Record(_) => &[Kind::Map],
            Type::Null | Type::Contents | Type::Opaque => &[],
        };
        kinds.iter().copied().fold(Self::NONE, Self::with)
    }

    fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn with(self, kind: Kind) -> Self {
        Self(self.0 | 1 << kind as u8)
    }

    pub fn contains(self, kind: Kind) -> bool {
        self.with(kind) == self
    }

    /// Where integers are taken, true and false are too, but only as a poor spelling of 1 and 0.
    pub fn to_invent(self) -> Self {
        if self.contains(Kind::Int) {
            Self(self.0 & !(1 << Kind::Bool as u8))
        } else {
            self
        }
    }

    /// Whether the value is of one of these kinds, or of no kind at all.
    pub fn cover(self, value: &Value) -> bool {
        Kind::of(value).is_none_or(|kind| self.contains(kind))
    }
}

/// Up to `most` ways to take one of each list of choices. Those with the earliest choices, and
/// those with the same choice throughout, come first.
pub fn combinations<T>(choices: &[Vec<T>], most: usize) -> Vec<Vec<&T>> {
    let mut partial = vec![Vec::new()];
    for options in choices {
        let extended = partial.iter().flat_map(|taken: &Vec<usize>| {
            (0..options.len()).map(|option| [taken.as_slice(), &[option]].concat())
        });
        partial = extended.collect();
        partial.sort_by_key(|taken| {
            (
                taken.chunk_by(usize::eq).count(),
                taken.iter().sum::<usize>(),
            )
        });
        partial.truncate(most);
    }
    let chosen = |taken: Vec<usize>| {
        choices
            .iter()
            .zip(taken)
            .map(|(all, at)| &all[at])
            .collect()
    };
    partial.into_iter().map(chosen).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_choices_are_combined_first() {
        let choices = [vec!['a', 'b'], vec!['a', 'b']];
        let spelled = combinations(&choices, 3).into_iter().map(String::from_iter);
        assert_eq!(Vec::from_iter(spelled), ["aa", "bb", "ab"]);
    }

    #[test]
    fn a_type_that_admits_anything_may_still_mean_one_kind() {
        let hinted = Type::Either(vec![Type::Bool, Type::Any]);
        assert!(hinted.admits(&"text".into()));
        assert_eq!(Kinds::meant_by(&hinted), Kinds::NONE.with(Kind::Bool));
        assert!(Kinds::meant_by(&Type::Any).contains(Kind::Map));
    }
}
