//! Tests, and what happened when a text was tried on them.

use std::path::PathBuf;

use crate::symbolic::{Outcome, Stop};
use crate::value::{Expected, Value};

/// One test, or one row of a table of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub name: String,
    /// The user's own file, as an absolute path.
    pub file: PathBuf,
    pub line: u32,
    /// Its framework would skip it. It is run like the others, unless it skips itself.
    pub is_disabled: bool,
    /// Why it cannot be run, as a noun phrase.
    pub unread: Option<String>,
}

/// A test to run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    /// Its position among the suite's tests.
    pub test: usize,
    /// Each is about a turn of a loop in compiled code.
    pub steps: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trial {
    /// The text does not compile, and this is the compiler's first message.
    Broken(String),
    /// In the order of the attempts.
    Ran(Vec<Run>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub test: usize,
    pub verdict: Verdict,
    pub steps: u64,
    /// The subject's lines on which a statement began that was run, ascending from 1. `None` if they
    /// were not asked for, or if the language's worker cannot tell.
    pub lines: Option<Vec<u32>>,
    pub calls: Vec<Call>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Passed,
    /// With what came and what was expected.
    Failed(String),
    /// It used up its steps, or the stack.
    OutOfSteps,
    /// With this text it got as far as skipping itself, or as using what a stand-in lacks.
    Unread(String),
    /// A clock, a crash or the sandbox stopped it.
    Undecided(String),
}

/// A function of the subject. Its arguments settle which overload is meant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Callee {
    /// The simple name of the class that declares it. `None` fits any class.
    pub class: Option<String>,
    /// As its snippet's.
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    /// The arguments of the constructor that makes the receiver, if there is a receiver.
    pub making: Option<Vec<Value>>,
    pub arguments: Vec<Value>,
}

/// A call that a test itself made, with its inputs as they were beforehand.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub callee: Callee,
    pub inputs: Inputs,
    /// `None` if the test ended before this call.
    pub outcome: Option<Result<Outcome, Stop>>,
    pub expectation: Option<Expectation>,
}

/// What a test wants of a call.
#[derive(Clone, Debug, PartialEq)]
pub enum Expectation {
    Exactly(Expected),
    /// These items, in any order.
    Unordered(Value),
    Near(Value),
    /// Anything that counts as this in a condition.
    Truth(bool),
}

impl Trial {
    /// None if it is broken.
    pub fn runs(&self) -> &[Run] {
        match self {
            Self::Broken(_) => &[],
            Self::Ran(runs) => runs,
        }
    }

    /// Whether it compiled, and every test that was run passed.
    pub fn is_passed(&self) -> bool {
        matches!(self, Self::Ran(runs) if runs.iter().all(|run| run.verdict == Verdict::Passed))
    }
}

impl Run {
    pub(super) fn undecided(test: usize, reason: String) -> Self {
        Self {
            test,
            verdict: Verdict::Undecided(reason),
            steps: 0,
            lines: None,
            calls: Vec::new(),
        }
    }
}

impl Verdict {
    /// Whether it keeps a text from being accepted.
    pub fn is_against(&self) -> bool {
        !matches!(self, Self::Passed | Self::Unread(_))
    }
}

impl Callee {
    /// Whether a recorded call is of this function.
    pub fn covers(&self, called: &Self) -> bool {
        let classes = self.class.as_ref().zip(called.class.as_ref());
        self.name == called.name && classes.is_none_or(|(own, other)| own == other)
    }
}

impl Inputs {
    /// The constructor's arguments and then the function's own, as an example has them.
    pub fn flattened(&self) -> Vec<Value> {
        let all = self.making.iter().flatten().chain(&self.arguments);
        all.cloned().collect()
    }
}
