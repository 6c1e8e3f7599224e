//! Measures satsy, or another tool, on known answers.
//!
//! Whatever finds clones is seen only through the regions that it reports, so that satsy and its
//! peers are graded by the same code.

pub mod clones;
mod detection;
pub mod mutants;
mod pair_file;
mod places;
mod region;
pub mod search;
pub mod tool;

pub use detection::Detection;
pub use pair_file::{PairFile, Record};
pub use places::Places;
pub use region::{Pair, Region};

/// `None` if there is no whole to have a share of.
pub fn share(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
