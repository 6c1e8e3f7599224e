//! How alike two pieces of code are in what they do: they are called on the same inputs.
//!
//! Agreement is evidence and never proof. A call that is left undecided counts for nothing.

mod evidence;
mod examiner;
mod fingerprint;
mod indexing;
mod observation;
pub mod programs;
pub mod proof;
mod series;
mod signature;
mod subject;

pub use evidence::Evidence;
pub use examiner::{Examiner, Findings, Specimen};
pub use fingerprint::{FAILED, Fingerprint, Likeness, Mark, Rarity, mark, mark_of};
pub use observation::{Behaviour, Extent, Reading};
pub use signature::{arguments, drawn, orders};
pub use subject::{End, Station, Subject, alike, given};
