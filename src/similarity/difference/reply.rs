//! What code does with one input, and when two pieces of code do the same.

use crate::symbolic::{Datum, Limit, Outcome, Stop, Thrown};
use crate::value::{Agreement, Expected, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// The result, or the argument that was changed in its place.
    Gave(Value),
    /// It returned nothing and left this argument as it was, so it gives that or null.
    Kept(Value),
    Threw(Thrown),
    /// Nothing is known of what it does.
    Stopped(Stop),
}

/// When two exceptions count as the same behaviour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Throws {
    Alike,
    ByClass,
}

impl Throws {
    pub fn equates(self, one: &Thrown, other: &Thrown) -> bool {
        self == Self::Alike || one.simple_name() == other.simple_name()
    }
}

impl From<Result<Outcome, Stop>> for Reply {
    fn from(end: Result<Outcome, Stop>) -> Self {
        match end {
            Ok(Outcome::Returned(Datum::Known(value)) | Outcome::InPlace(Datum::Known(value))) => {
                Self::Gave(value)
            }
            Ok(Outcome::Unchanged(Datum::Known(value))) => Self::Kept(value),
            Ok(Outcome::Threw(thrown)) => Self::Threw(thrown),
            Ok(_) => Self::Stopped(Stop::NeedsConcrete("a result")),
            Err(stop) => Self::Stopped(stop),
        }
    }
}

impl Reply {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::Gave(value) | Self::Kept(value) => Some(value),
            Self::Threw(_) | Self::Stopped(_) => None,
        }
    }

    /// As the output of an example.
    pub fn expected(&self) -> Option<Expected> {
        match self {
            Self::Threw(thrown) => Some(Expected::Throws {
                class: Some(thrown.simple_name().to_owned()),
                message: None,
            }),
            _ => self.value().cloned().map(Expected::Value),
        }
    }

    pub fn stop(&self) -> Option<&Stop> {
        match self {
            Self::Stopped(stop) => Some(stop),
            _ => None,
        }
    }

    /// Whether it was still at work when a limit was reached.
    pub fn is_unfinished(&self) -> bool {
        use Limit::{Depth, Memory, ResultLength, Steps, Time};
        matches!(
            self.stop(),
            Some(Stop::Limit(Steps | Depth | Memory | ResultLength | Time))
        )
    }

    /// `None` if either is not known.
    pub fn is_like(&self, other: &Self, throws: Throws) -> Option<bool> {
        Some(match (self, other) {
            (Self::Stopped(_), _) | (_, Self::Stopped(_)) => return None,
            (Self::Threw(one), Self::Threw(other)) => throws.equates(one, other),
            (Self::Kept(_), Self::Kept(_) | Self::Gave(Value::Null))
            | (Self::Gave(Value::Null), Self::Kept(_)) => true,
            _ => (self.value().zip(other.value())).is_some_and(|(one, other)| alike(one, other)),
        })
    }
}

/// Whether each value would satisfy an example that asks for the other.
pub fn alike(one: &Value, other: &Value) -> bool {
    one.agreement(other, false) == Agreement::Equal
        && other.agreement(one, false) == Agreement::Equal
}
