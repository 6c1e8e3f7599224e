//! The numbers and texts that a function is likely to treat specially.

use std::path::Path;

use super::side::Side;
use crate::languages::tree::{Class, Token};
use crate::value::Value;

/// More would crowd out the function's own.
const MOST: usize = 24;
/// A longer literal is a message.
const LONGEST: usize = 40;

/// The literals in its lines, then those that stand in its file outside every function, which it
/// may know by a name.
pub fn constants(side: &Side) -> Vec<Value> {
    let (root, file) = (&side.home.root, side.home.file);
    let text = root.text(file).unwrap_or_default();
    let Ok(tree) = root.language.tree(Path::new(root.path(file)), &text) else {
        return Vec::new();
    };
    let lines = side.snippet.start_line..=side.snippet.end_line;
    let functions = Vec::from_iter(tree.functions.iter().map(|one| tree.lines(one.node)));
    let is_shared = |token: &&Token| {
        !functions
            .iter()
            .any(|&(first, last)| (first..=last).contains(&token.line))
    };
    let literals = tree
        .tokens
        .iter()
        .filter(|token| token.class == Class::Literal);
    let own = literals.clone().filter(|token| lines.contains(&token.line));
    let spellings = own
        .chain(literals.filter(is_shared).take(MOST / 4))
        .map(|token| tree.text(token));
    let mut constants = Vec::new();
    for value in spellings
        .filter(|one| one.len() <= LONGEST)
        .flat_map(Value::parse)
    {
        let is_special = matches!(value, Value::Int(_) | Value::Float(_) | Value::Text(_));
        if is_special && constants.len() < MOST && !constants.contains(&value) {
            constants.push(value);
        }
    }
    constants
}
