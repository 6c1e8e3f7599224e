//! Finds inputs on which code differs: what `compare` and a search's question have in common.
//!
//! The solver only proposes inputs. A difference is one between replies that were really computed.
//! Knows nothing of how the code was chosen, nor of printing.

mod assumption;
mod contrast;
mod reply;
mod shrink;
mod template;

pub use assumption::Assumption;
pub use contrast::{Explored, disagreement};
pub use reply::{Reply, Throws, alike};
pub use shrink::{each_changed, shrink, weight};
pub use template::Template;

use crate::value::Value;

/// One value for each parameter.
pub type Input = Vec<Value>;
