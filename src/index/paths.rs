//! The paths of one form, as they are stored: SMT-LIB text over its unknown arguments.

use serde::{Deserialize, Serialize};

use crate::ir::Units;
use crate::symbolic::{Datum, Outcome, Path, Range, Sort, Stop, Term, Thrown};
use crate::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Paths {
    /// One for each kind of the untyped arguments and each length of the sequences, so just one if
    /// there is no gap.
    pub cases: Vec<Case>,
    /// Why the paths do not describe every call. They never describe one that passes null.
    pub gap: Option<String>,
}

impl Paths {
    pub fn none(reason: impl Into<String>) -> Self {
        Self {
            cases: Vec::new(),
            gap: Some(reason.into()),
        }
    }
}

/// The paths for arguments of one shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub variables: Vec<Variable>,
    /// One for each parameter, made of the variables.
    pub arguments: Vec<Formula>,
    pub paths: Vec<StoredPath>,
    /// Whether the paths describe every call with arguments of this shape.
    pub is_complete: bool,
    pub units: Units,
}

/// An unknown argument, or an item of one. A character is an integer: its code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    /// An SMT-LIB symbol.
    pub name: String,
    pub sort: Sort,
    /// The range of an integer, or of the length of a text.
    pub low: i128,
    pub high: i128,
}

impl Variable {
    pub fn term(&self) -> Term {
        Term::opaque(&self.name, self.sort, Range::new(self.low, self.high))
    }

    /// The commands that declare it and keep it within its range.
    pub fn declaration(&self) -> String {
        let Self {
            name,
            sort,
            low,
            high,
        } = self;
        let range = match sort {
            Sort::Int if Range::is_finite(*low) && Range::is_finite(*high) => {
                let (low, high) = (Term::int(*low), Term::int(*high));
                format!("(assert (<= {low} {name} {high}))\n")
            }
            _ => String::new(),
        };
        format!("(declare-const {name} {sort})\n{range}")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPath {
    pub condition: String,
    pub end: End,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    Returned(Formula),
    InPlace(Formula),
    Unchanged(Formula),
    /// As in [`Thrown`].
    Threw {
        classes: Vec<String>,
        message: Option<Formula>,
    },
    /// Why the path was not followed to its end.
    Stopped(String),
}

/// A [`Datum`] as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Formula {
    /// A literal that [`Value::parse`] accepts.
    Known(String),
    Term {
        smt: String,
        sort: Sort,
        low: i128,
        high: i128,
    },
    List(Vec<Formula>),
    Omitted,
}

impl StoredPath {
    pub fn of(path: &Path) -> Self {
        Self {
            condition: path.condition.to_string(),
            end: End::of_path(path),
        }
    }

    pub fn condition(&self) -> Term {
        Term::opaque(&self.condition, Sort::Bool, Range::new(0, 0))
    }

    pub fn outcome(&self) -> Result<Outcome, Stop> {
        Ok(match &self.end {
            End::Returned(result) => Outcome::Returned(result.datum()),
            End::InPlace(result) => Outcome::InPlace(result.datum()),
            End::Unchanged(result) => Outcome::Unchanged(result.datum()),
            End::Threw { classes, message } => Outcome::Threw(Thrown {
                classes: classes.as_slice().into(),
                message: message
                    .as_ref()
                    .and_then(|message| message.datum().into_known()),
            }),
            End::Stopped(reason) => return Err(Stop::Unsupported(reason.as_str().into())),
        })
    }
}

impl End {
    pub(super) fn of_path(path: &Path) -> Self {
        match &path.end {
            Ok(outcome) => Self::of(outcome).unwrap_or_else(|| {
                Self::Stopped("a result that no literal can express".to_owned())
            }),
            Err(stop) => Self::Stopped(stop.to_string()),
        }
    }

    pub(super) fn reason_to_stop(&self) -> Option<String> {
        match self {
            Self::Stopped(reason) => Some(reason.clone()),
            _ => None,
        }
    }

    fn of(outcome: &Outcome) -> Option<Self> {
        Some(match outcome {
            Outcome::Returned(result) => Self::Returned(Formula::of(result)?),
            Outcome::InPlace(result) => Self::InPlace(Formula::of(result)?),
            Outcome::Unchanged(result) => Self::Unchanged(Formula::of(result)?),
            Outcome::Threw(Thrown { classes, message }) => Self::Threw {
                classes: classes.to_vec(),
                message: message.as_ref().and_then(Formula::known),
            },
        })
    }
}

impl Formula {
    /// `None` for a value that would not be read back, such as one nested too deeply.
    pub fn of(datum: &Datum) -> Option<Self> {
        match datum {
            Datum::Known(value) => Self::known(value),
            Datum::Omitted => Some(Self::Omitted),
            Datum::Term(term) => {
                let Range { low, high } = term.range();
                Some(Self::Term {
                    smt: term.to_string(),
                    sort: term.sort(),
                    low,
                    high,
                })
            }
            Datum::List(items) => items
                .iter()
                .map(Self::of)
                .collect::<Option<_>>()
                .map(Self::List),
        }
    }

    fn known(value: &Value) -> Option<Self> {
        let literal = value.to_string();
        Value::parse(&literal)
            .is_ok()
            .then_some(Self::Known(literal))
    }

    pub fn datum(&self) -> Datum {
        match self {
            Self::Known(literal) => {
                Datum::Known(Value::parse(literal).expect("it was parsed before it was stored"))
            }
            Self::Term {
                smt,
                sort,
                low,
                high,
            } => Datum::Term(Term::opaque(smt, *sort, Range::new(*low, *high))),
            Self::Omitted => Datum::Omitted,
            Self::List(items) => Datum::List(items.iter().map(Self::datum).collect()),
        }
    }
}
