//! What `complete` and `repair` share: the file to change, the judge of its new texts, and the
//! patches that come of them. Knows nothing of how a text is found.

mod command;
mod diff;
mod evaluator;
mod given;
mod judge;
mod literals;
mod original;
mod review;
mod scratch;
mod target;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

pub use command::{TestCommand, tail, wait};
pub use diff::Diff;
pub use judge::{Evidence, Judge, Trials};
pub use literals::literals_of;
pub use original::Original;
pub use review::{Patch, Review, review};
pub use target::{Chosen, Target, functions, stubs};

use crate::index::Scope;
use crate::languages::Language;
use crate::runtime::Runtimes;
use crate::value::{Expected, Value};

pub struct Task {
    /// As the user wrote it.
    pub path: PathBuf,
    pub language: &'static dyn Language,
    pub text: String,
    /// The functions that may be changed. Empty for the whole file.
    pub chosen: Vec<Chosen>,
    pub judge: Judge,
    /// The index, and what of it may give donors.
    pub index: PathBuf,
    pub scope: Scope,
    /// `None` if no code may be run.
    pub runtimes: Option<Arc<Runtimes>>,
    pub deadline: Option<Instant>,
}

#[derive(Default)]
pub struct Report {
    /// The best first.
    pub proposals: Vec<Proposal>,
    /// The stubs that the best proposal does not fill.
    pub left: Vec<String>,
    pub references: Vec<Reference>,
    pub dispute: Option<Dispute>,
    /// Texts on which the judge came to no verdict.
    pub undecided: usize,
    pub cut_short: bool,
}

/// A whole new text for the file.
#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub text: String,
    /// The simple names of those that it changes.
    pub functions: Vec<String>,
    /// The donors.
    pub origins: Vec<Origin>,
    /// What was done, in plain words, if the donors do not say it all.
    pub remedy: Option<String>,
}

/// Where some code is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    pub name: String,
    pub qualified_name: String,
    pub language: &'static str,
    pub path: String,
    pub start_line: u32,
    pub end_line: u32,
}

/// A match in another language, which is shown and never inserted.
pub struct Reference {
    /// The stub that it fits.
    pub function: String,
    pub call: String,
    pub origins: Vec<Origin>,
}

/// An input on which proposals disagree, so the next test to write.
pub struct Dispute {
    pub function: String,
    pub call: String,
    pub input: Vec<Value>,
    /// Each with the positions of the proposals that give it.
    pub answers: Vec<(Expected, Vec<usize>)>,
}
