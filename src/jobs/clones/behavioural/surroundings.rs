//! The constants that a function may use without spelling them: named ones, and its helpers'.

use std::path::Path;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::languages::tree::{Class, Token};
use crate::similarity::behaviour::Specimen;
use crate::value::Value;

const MOST_NUMBERS: usize = 6;
/// Smaller numbers are drawn in any case.
const LEAST: i64 = 32;

/// The integers of some files, each of which is parsed once.
pub(super) struct Surroundings<'a>(FxHashMap<&'a Path, Vec<Number>>);

struct Number {
    value: i64,
    /// `None` outside all functions.
    line: Option<u32>,
}

impl<'a> Surroundings<'a> {
    pub fn of(specimens: impl Iterator<Item = Specimen<'a>>) -> Self {
        let files = FxHashMap::from_iter(specimens.map(|one| (path(one), one)));
        let read = |(path, specimen)| (path, numbers_in_file(specimen));
        Self(files.into_par_iter().map(read).collect())
    }

    /// The first of its file that are outside all functions, and then the nearest others.
    pub fn numbers(&self, specimen: Specimen) -> Vec<Value> {
        let mut numbers = Vec::from_iter(self.0.get(path(specimen)).into_iter().flatten());
        let start = specimen.entry.snippet.start_line;
        numbers.sort_by_key(|number| number.line.map(|line| line.abs_diff(start)));
        let numbers = numbers.into_iter().take(MOST_NUMBERS);
        numbers.map(|number| number.value.into()).collect()
    }
}

fn path(Specimen { root, entry }: Specimen<'_>) -> &Path {
    root.identity(entry.file).0
}

fn numbers_in_file(specimen @ Specimen { root, entry }: Specimen) -> Vec<Number> {
    let text = root.text(entry.file).unwrap_or_default();
    let tree = root.language.tree(path(specimen), &text);
    let tree = tree.unwrap_or_default();
    let functions = Vec::from_iter(tree.functions.iter().map(|one| tree.lines(one.node)));
    let number = |token: &Token| {
        let digits = tree.text(token).trim_end_matches(['l', 'L']);
        let value = digits.replace('_', "").parse().ok();
        let value = value.filter(|&value| value >= LEAST)?;
        let holds = |&(first, last): &(u32, u32)| (first..=last).contains(&token.line);
        let line = functions.iter().any(holds).then_some(token.line);
        Some(Number { value, line })
    };
    let literals = tree.tokens.iter().filter(|one| one.class == Class::Literal);
    literals.filter_map(number).collect()
}
