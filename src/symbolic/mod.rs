//! The evaluator, and path splitting on top of it.
//!
//! A value is concrete or a term, and operations fold when their operands are concrete. Running a
//! function is therefore the one-path case of splitting it: there is no second interpreter.
//! Definitions come through [`Definitions`]. This module knows no language, solver or index.

mod arithmetic;
mod calls;
mod coroutines;
mod decisions;
mod definitions;
mod fold;
mod heap;
mod laziness;
mod machine;
mod objects;
mod operations;
mod outcome;
mod split;
mod statics;
mod term;
#[cfg(test)]
mod tests;
mod text;
mod unbounded;
mod val;

pub use definitions::{Definitions, Fault, Scalar, Target};
pub use fold::fold;
pub use heap::Handle;
pub use machine::{Globals, Limits, Machine};
pub use outcome::{Datum, Limit, Outcome, Stop, Thrown, Unwind};
pub use split::{Bounds, Path, Split};
pub use term::{PRELUDE, Range, Sort, Term};
pub use val::Val;
