//! How alike two pieces of code are in what they do: they are called on the same inputs.
//!
//! Agreement is evidence and never proof. A call that is left undecided counts for nothing.

mod fingerprint;
pub mod programs;
mod subject;

pub use fingerprint::{FAILED, Fingerprint, Likeness, Mark, Rarity, mark, mark_of};
pub use subject::{End, Station, Subject, alike, given};
