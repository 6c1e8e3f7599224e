//! A function as steps, decisions and loops, in the words of its source.
//!
//! It is read from syntax, since the IR has no names for variables, and has turned loops, patterns
//! and operators into jumps and calls of helpers. An expression stays as it is written, so nothing
//! is lost where the evaluator has no model.

mod wording;

pub(super) use wording::{Quoter, Word, join};

/// Why a function that the generic tree has gives no procedure.
pub(super) const UNREADABLE: &str = "its source cannot be parsed";

#[derive(Debug)]
pub struct Procedure {
    /// Its decorators or its type, as they are written above it.
    pub notes: Vec<String>,
    /// As in `function clamp(value, low, high)`.
    pub heading: String,
    pub body: Vec<Step>,
}

impl Procedure {
    /// For those that stand outside any function.
    pub(super) fn of_statements(body: Vec<Step>) -> Self {
        Self {
            notes: Vec::new(),
            heading: "statements".to_owned(),
            body,
        }
    }
}

/// Each text is a whole phrase, which may have several lines.
#[derive(Debug)]
pub enum Step {
    Do(String),
    Return(String),
    Throw(String),
    /// With its label, if it has one.
    Break(Option<String>),
    Continue(Option<String>),
    /// Goes on with the body of the next case.
    FallThrough,
    /// The first arm whose test holds, or else the other steps.
    Choice(Vec<Arm>, Vec<Step>),
    Switch(Switch),
    Loop(Loop),
    Try(Try),
    Scope(Scope),
    Labelled(String, Vec<Step>),
    Define(Procedure),
    /// Source whose flow is not understood.
    Unread(String),
}

#[derive(Debug)]
pub struct Arm {
    pub test: String,
    pub body: Vec<Step>,
}

#[derive(Debug)]
pub struct Switch {
    pub subject: String,
    pub cases: Vec<Arm>,
    /// Whether some case is always taken.
    pub is_total: bool,
    /// Whether a `break` leaves it, and not a loop around it.
    pub takes_breaks: bool,
}

#[derive(Debug)]
pub struct Loop {
    pub repeat: Repeat,
    pub body: Vec<Step>,
    /// What follows unless the loop is broken off.
    pub otherwise: Vec<Step>,
}

#[derive(Debug)]
pub enum Repeat {
    Forever,
    While(String),
    /// The test comes after the body.
    Afterwards(String),
    /// As in `item in items`.
    Each(String),
    Counting {
        start: Option<String>,
        test: Option<String>,
        advance: Option<String>,
    },
}

#[derive(Debug, Default)]
pub struct Try {
    pub body: Vec<Step>,
    /// Each is tested by the class of the exception.
    pub handlers: Vec<Arm>,
    /// Whether the last handler takes every exception.
    pub catches_all: bool,
    /// What follows the body if that throws nothing.
    pub otherwise: Vec<Step>,
    pub finally: Vec<Step>,
}

/// Steps that hold a resource or a lock, or that are joined in a way of their own.
#[derive(Debug)]
pub struct Scope {
    pub opening: String,
    pub body: Vec<Step>,
    /// What happens however the body is left.
    pub closing: Option<String>,
    /// Whether closing may end an exception, so that the next step follows.
    pub may_swallow: bool,
}

/// What becomes of the value of an expression.
#[derive(Clone, Copy)]
pub(super) enum Sink<'a> {
    Returned,
    Assigned(&'a str),
    Dropped,
}

impl Sink<'_> {
    pub fn take(self, value: String) -> Step {
        match self {
            Self::Returned => Step::Return(format!("return {value}")),
            Self::Assigned(target) => Step::Do(format!("{target} ← {value}")),
            Self::Dropped => Step::Do(value),
        }
    }
}

impl Step {
    /// A choice that is all of the other steps becomes further arms.
    pub(super) fn choice(test: String, body: Vec<Self>, mut otherwise: Vec<Self>) -> Self {
        let mut arms = vec![Arm { test, body }];
        if let [Self::Choice(further, rest)] = otherwise.as_mut_slice() {
            arms.append(further);
            otherwise = std::mem::take(rest);
        }
        Self::Choice(arms, otherwise)
    }

    pub(super) fn repeating(repeat: Repeat, body: Vec<Self>) -> Self {
        Self::Loop(Loop {
            repeat,
            body,
            otherwise: Vec::new(),
        })
    }

    pub(super) fn assertion(test: &str, message: Option<String>) -> Self {
        let message = message.map_or_else(String::new, |text| format!(", or fail with {text}"));
        Self::Do(format!("assert {test}{message}"))
    }

    /// Whether it is plain that the next step is not reached from this one.
    pub fn leaves(&self) -> bool {
        let ends = |steps: &[Self]| steps.last().is_some_and(Self::leaves);
        match self {
            Self::Return(_) | Self::Throw(_) | Self::Break(_) | Self::Continue(_) => true,
            Self::Choice(arms, otherwise) => {
                arms.iter().all(|arm| ends(&arm.body)) && ends(otherwise)
            }
            _ => false,
        }
    }
}
