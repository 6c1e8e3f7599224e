//! Haskell.

mod link;
mod read;
mod syntax;
