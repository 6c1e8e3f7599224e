//! Haskell.

mod link;
mod pure;
mod read;
mod syntax;
