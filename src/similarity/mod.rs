//! How alike two pieces of code are: by their tokens, their trees, their behaviour and what was learned.
//!
//! Knows no particular language, and nothing of commands or printing.

pub mod behaviour;
pub mod difference;
pub mod embedding;
pub mod tokens;
pub mod tree;
pub mod words;
