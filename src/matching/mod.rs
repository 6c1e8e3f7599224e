//! Does this function fit these examples?
//!
//! A binding says which input goes to which parameter, and what is left over is a hole. An
//! [`Attempt`] looks for values of the holes, the same for all examples: first among guesses, then
//! with the solver, and last in the real runtime.
//! Each step ends in a match, in no match, or in a reason why it could not tell.
//! Whoever proposes the values, only a concrete call makes a [`Match`].
//!
//! Knows no particular language, and nothing of threads, ranking or printing.

mod attempt;
mod bench;
mod binding;
mod caller;
mod chained;
mod constants;
mod constraint;
mod cost;
mod executing;
mod guesses;
mod hole;
mod picking;
mod pieces;
mod printing;
mod promise;
mod question;
mod recipe;
mod remote;
mod result_type;
mod scrutiny;
mod signature;
mod solving;
mod stored;
mod trial;
mod tuples;

pub use attempt::{Attempt, Doubt, Round, Status};
pub use bench::Bench;
pub use caller::Caller;
pub use chained::{Refusal, is_staple};
pub use constraint::term_of;
pub use cost::Cost;
pub use guesses::Guess;
pub use promise::Promise;
pub use question::{Question, judge};
pub use recipe::{Argument, Recipe, Step};
pub use remote::{Arguments, Halt, Remote};
pub use result_type::ResultType;
pub use scrutiny::{Findings, Response, Scrutiny};
pub use solving::Posed;
pub use stored::has_complete_paths;

use crate::ir::Site;
use crate::value::{Example, Pick, Value};

/// A way to call a function that satisfies all the examples, or enough to be a near miss.
#[derive(Clone, Debug)]
pub struct Match {
    /// The key of the form that is called.
    pub form: u32,
    /// One for each parameter.
    pub arguments: Vec<Argument>,
    /// The element of the result that is the output, unless all of it is.
    pub pick: Option<Pick>,
    /// The examples that it satisfies, in the user's order. There is at least one.
    pub satisfied: Vec<Example>,
    /// With the names of their parameters.
    pub invented: Vec<(String, Value)>,
    pub edits: Vec<Edit>,
    /// The number of examples that it satisfies, those in `close` included.
    pub matched: usize,
    pub missed: usize,
    /// The first example that it fails.
    pub failure: Option<Example>,
    /// The number of examples that agree only to the digits typed.
    pub close: usize,
    pub class: Class,
    pub cost: Cost,
    pub evidence: Evidence,
    /// Whether it takes as text a word that reads as a literal.
    pub reread: bool,
    /// What the evaluator took for one example, on average. `None` where the outputs are such as
    /// `true`, which the functions that do least give most readily.
    pub steps: Option<u64>,
}

impl Match {
    /// Whether the unchanged code satisfies every example.
    pub fn is_exact(&self) -> bool {
        self.shortfall() == 0
    }

    /// Its arguments for one example. Only for a match of a single call.
    pub fn arguments_for(&self, example: &Example) -> Arguments {
        let arguments = self.arguments.iter();
        arguments
            .map(|one| one.value(&example.inputs, &[]))
            .collect()
    }

    /// Of two matches of one function, the one with less is kept.
    pub fn demerit(&self) -> (u32, Cost) {
        (self.shortfall(), self.cost)
    }

    /// How far it is from exact. Any example missed counts for more than rounding or an edit.
    pub fn shortfall(&self) -> u32 {
        let missed = u32::try_from(self.missed).unwrap_or(u32::MAX);
        let flaws = u32::from(self.close > 0) + 2 * u32::from(!self.edits.is_empty());
        missed.saturating_mul(4).saturating_add(flaws)
    }
}

/// A literal that was changed.
#[derive(Clone, Debug)]
pub struct Edit {
    pub site: Site,
    pub from: Value,
    pub to: Value,
}

/// How the examples and the paths of the function's own body cover each other, best first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// All examples, some paths.
    Over,
    /// All examples, all paths.
    Full,
    /// Some examples, all paths.
    Under,
    /// Some examples, some paths.
    Splintered,
}

impl Class {
    fn of(all_examples: bool, all_paths: bool) -> Self {
        match (all_examples, all_paths) {
            (true, false) => Self::Over,
            (true, true) => Self::Full,
            (false, true) => Self::Under,
            (false, false) => Self::Splintered,
        }
    }
}

/// Where the values of the holes came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// They were guessed, or there are none.
    Evaluated,
    Solved,
    /// They were guessed, or there are none, and the real runtime made the calls.
    Executed,
}
