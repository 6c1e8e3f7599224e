//! The ways in which an evaluation ends.

use std::fmt;
use std::sync::Arc;

use super::{Handle, Term};
use crate::ir::{Label, Reason};
use crate::value::Value;

/// A plain value, parts of which may be unknown.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Known(Value),
    Term(Term),
    /// A sequence with at least one unknown part.
    List(Vec<Datum>),
    /// In place of an optional argument that is left out. Never a result, nor an item.
    Omitted,
}

/// `None` is an argument that is left out.
impl From<Option<Value>> for Datum {
    fn from(argument: Option<Value>) -> Self {
        argument.map_or(Self::Omitted, Self::Known)
    }
}

impl Datum {
    pub fn list(items: Vec<Self>) -> Self {
        if items.iter().any(|item| item.known().is_none()) {
            return Self::List(items);
        }
        Self::Known(Value::List(
            items.into_iter().filter_map(Self::into_known).collect(),
        ))
    }

    pub fn known(&self) -> Option<&Value> {
        match self {
            Self::Known(value) => Some(value),
            _ => None,
        }
    }

    pub fn into_known(self) -> Option<Value> {
        match self {
            Self::Known(value) => Some(value),
            _ => None,
        }
    }
}

/// What a call did, as its caller sees it.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Returned(Datum),
    /// The function returned nothing, and this is the argument that it worked on.
    InPlace(Datum),
    /// The function returned nothing and changed nothing. That is null to its caller, but to a
    /// search it may also be this argument, as when a sort is given what is sorted already.
    Unchanged(Datum),
    Threw(Thrown),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thrown {
    /// The qualified names of the exception's class and of its ancestors, nearest first.
    pub classes: Arc<[String]>,
    /// Text or null. `None` when it is not known.
    pub message: Option<Value>,
}

impl Thrown {
    pub fn simple_name(&self) -> &str {
        let name = self.classes.first().map_or("", String::as_str);
        name.rsplit('.').next().unwrap_or(name)
    }
}

/// Why an evaluation has no outcome. Only `NoReceiver` and `Unfit` say anything about the real one.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Unsupported(Reason),
    /// The operation is modelled, but not for unknown values.
    NeedsConcrete(&'static str),
    Limit(Limit),
    /// Making the object to call the method on threw, so the call never began.
    NoReceiver,
    /// The arguments do not fit together, so there is no such call.
    Unfit,
}

impl Stop {
    /// Whether it is known that no call with these arguments has an outcome.
    pub fn is_no_call(&self) -> bool {
        matches!(self, Self::NoReceiver | Self::Unfit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Steps,
    Depth,
    Memory,
    Decisions,
    TermSize,
    Paths,
    ArgumentLength,
    ResultLength,
    /// Only a real runtime is stopped by a clock.
    Time,
}

impl fmt::Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unsupported(reason) => out.write_str(reason),
            Self::NeedsConcrete(what) => write!(out, "{what} of an unknown value"),
            Self::NoReceiver => out.write_str("an exception while the receiver is made"),
            Self::Unfit => out.write_str("arguments whose types do not fit together"),
            Self::Limit(limit) => out.write_str(match limit {
                Limit::Steps => "the limit on steps",
                Limit::Depth => "the limit on call depth",
                Limit::Memory => "the limit on memory",
                Limit::Decisions => "the limit on branches in one path",
                Limit::TermSize => "the limit on the size of a constraint",
                Limit::ResultLength => "the limit on the length of a result",
                Limit::Time => "the limit on the time of a call",
                Limit::Paths => "the limit on paths",
                Limit::ArgumentLength => "the limit on the length of an unknown sequence",
            }),
        }
    }
}

/// Why an expression gave no value. Kept small, as every evaluation step returns one or a value.
#[derive(Debug)]
pub enum Unwind {
    /// The value that goes with it waits in the machine.
    Exit(Label),
    Throw(Handle),
    Stop(Box<Stop>),
}

impl Unwind {
    pub fn unsupported(reason: impl Into<Reason>) -> Self {
        Stop::Unsupported(reason.into()).into()
    }

    /// An operand is not of the type that its operation takes, so the source is ill-typed.
    #[cold]
    pub fn mistyped() -> Self {
        Self::unsupported("an operand of an unexpected type")
    }

    /// The end of an evaluation for which nothing handled this.
    pub fn into_stop(self) -> Stop {
        match self {
            Self::Stop(stop) => *stop,
            Self::Throw(_) => Stop::Unsupported(
                "an exception while an argument is made or the result is read".into(),
            ),
            Self::Exit(_) => Stop::Unsupported("a jump out of its function".into()),
        }
    }
}

impl From<Stop> for Unwind {
    #[cold]
    fn from(stop: Stop) -> Self {
        Self::Stop(Box::new(stop))
    }
}

impl From<Limit> for Unwind {
    #[cold]
    fn from(limit: Limit) -> Self {
        Stop::Limit(limit).into()
    }
}
