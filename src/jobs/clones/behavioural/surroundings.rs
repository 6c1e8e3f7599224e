//! The constants that a function may use without spelling them: named ones, and its helpers'.

use crate::languages::tree::{Class, Token};
use crate::similarity::behaviour::Specimen;
use crate::value::Value;

const MOST_NUMBERS: usize = 6;
/// Smaller numbers are drawn in any case.
const LEAST: i64 = 32;

/// The first integers of its file that are outside all functions, and then the nearest others.
pub(super) fn numbers(Specimen { root, entry }: Specimen) -> Vec<Value> {
    let text = root.text(entry.file).unwrap_or_default();
    let tree = root.language.tree(root.identity(entry.file).0, &text);
    let tree = tree.unwrap_or_default();
    let number = |token: &Token| {
        let digits = tree
            .text(token)
            .trim_end_matches(['l', 'L'])
            .replace('_', "");
        let number = digits.parse::<i64>().ok().filter(|&number| number >= LEAST);
        Some((token.line, number?))
    };
    let literals = tree.tokens.iter().filter(|one| one.class == Class::Literal);
    let mut numbers = Vec::from_iter(literals.filter_map(number));
    let functions = Vec::from_iter(tree.functions.iter().map(|one| tree.lines(one.node)));
    numbers.sort_by_cached_key(|&(line, _)| {
        let is_inside = functions
            .iter()
            .any(|&(first, last)| (first..=last).contains(&line));
        is_inside.then(|| line.abs_diff(entry.snippet.start_line))
    });
    let numbers = numbers.into_iter().take(MOST_NUMBERS);
    numbers.map(|(_, number)| number.into()).collect()
}
