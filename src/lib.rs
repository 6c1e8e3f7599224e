//! Satsy finds code by what it does.

mod cli;
mod index;
mod ir;
mod jobs;
mod languages;
mod matching;
mod rank;
mod runtime;
mod similarity;
mod solver;
mod symbolic;
mod value;

#[doc(hidden)]
pub use cli::main;
