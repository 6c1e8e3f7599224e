//! Haskell.

mod syntax;
