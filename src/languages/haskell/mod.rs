//! Haskell.

mod link;
mod lower;
mod program;
mod pure;
mod read;
mod syntax;
mod types;
