//! Haskell.

mod link;
mod syntax;
