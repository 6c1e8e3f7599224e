//! Takes from a donor only what makes a difference, and writes it in the user's own terms.
//!
//! Works on the generic tree, and knows nothing of tests or of where donors come from.

mod alignment;
mod code;
mod difference;
mod minimising;
mod parts;
mod patch;
mod spelling;
mod variables;

pub use alignment::{distance, paired};
pub use code::Code;
pub use difference::{Difference, Transfer, apply};
pub use minimising::minimised;
pub use parts::Part;
pub use patch::{Patch, Size, by_line, size};
pub use spelling::respelled;
pub use variables::{Mapping, Variables};
