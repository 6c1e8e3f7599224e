//! The methods of `satsy.Pure`: the parts of the Java library that are written in Rust.

use crate::ir::Pure;

/// The implementation of the method of `satsy.Pure` that has this name.
pub fn named(_name: &str) -> Option<Pure> {
    None
}
