//! What terms can stand for as an argument, and the variables that it takes.

use super::Variable;
use crate::ir::IntKind;
use crate::languages::Parameter;
use crate::symbolic::{Datum, Range, Sort};
use crate::value::{Kind, Kinds, Type};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    One(Scalar),
    Sequence(Scalar),
    Omitted,
}

/// An unknown integer, boolean or text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scalar {
    pub sort: Sort,
    /// That of the value for an integer, and of the length for a text.
    pub range: Range,
}

impl Scalar {
    pub const BOOL: Self = Self::new(Sort::Bool, Range::new(0, 0));
    pub const INTEGER: Self = Self::new(Sort::Int, Range::ALL);
    pub const TEXT: Self = Self::new(Sort::Text, Range::LENGTH);

    const fn new(sort: Sort, range: Range) -> Self {
        Self { sort, range }
    }

    /// The one that stands for every value of a type. A character is its code.
    pub fn of(kind: &Type) -> Option<Self> {
        let integer = |range| Self::new(Sort::Int, range);
        Some(match kind {
            Type::Bool => Self::BOOL,
            Type::Int(bits) => integer(Range::new(-1 << (bits - 1), (1 << (bits - 1)) - 1)),
            Type::BigInt => Self::INTEGER,
            Type::Char => integer(Range::of(IntKind::Unit)),
            Type::CodePoint => integer(Range::of(IntKind::CodePoint)),
            Type::Text => Self::TEXT,
            Type::Either(_) => return Self::of(kind.only()?),
            _ => return None,
        })
    }

    fn variable(self, name: String) -> Variable {
        Variable {
            name,
            sort: self.sort,
            low: self.range.low,
            high: self.range.high,
        }
    }
}

impl Shape {
    /// Those that stand for some values of a type. An untyped value is of the `likely` kinds.
    pub fn all(kind: &Type, likely: Kinds) -> Vec<Self> {
        match kind {
            Type::Any => {
                let shapes = [
                    (Kind::Int, Self::One(Scalar::INTEGER)),
                    (Kind::Text, Self::One(Scalar::TEXT)),
                    (Kind::List, Self::Sequence(Scalar::INTEGER)),
                    (Kind::Bool, Self::One(Scalar::BOOL)),
                ];
                let wanted = likely.to_invent();
                let shapes = shapes.into_iter().filter(|one| wanted.contains(one.0));
                shapes.map(|(_, shape)| shape).collect()
            }
            Type::Either(kinds) => {
                let named = kinds.iter().filter(|one| **one != Type::Any);
                named.flat_map(|one| Self::all(one, likely)).collect()
            }
            Type::List(item) if **item == Type::Any => vec![Self::Sequence(Scalar::INTEGER)],
            Type::List(item) => Vec::from_iter(Scalar::of(item).map(Self::Sequence)),
            _ => Vec::from_iter(Scalar::of(kind).map(Self::One)),
        }
    }

    /// An argument of this shape, whose variables are added to `variables`.
    pub fn argument(self, name: &str, length: usize, variables: &mut Vec<Variable>) -> Datum {
        let mut declare = |scalar: Scalar, name| {
            let variable = scalar.variable(name);
            let term = variable.term();
            variables.push(variable);
            Datum::Term(term)
        };
        match self {
            Self::One(scalar) => declare(scalar, name.to_owned()),
            Self::Sequence(scalar) => {
                let items = (0..length).map(|item| declare(scalar, format!("{name}.{item}")));
                Datum::list(items.collect())
            }
            Self::Omitted => Datum::Omitted,
        }
    }
}

/// The prefix keeps a parameter called `mod` or `let` from meaning something to the solver.
pub fn symbol(parameters: &[Parameter], position: usize) -> String {
    let name = &parameters[position].name;
    let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let is_first = parameters[..position]
        .iter()
        .all(|earlier| earlier.name != *name);
    if is_plain && is_first {
        format!("arg.{name}")
    } else {
        format!("arg.{position}")
    }
}
