//! Judges whether two regions are clones, by a diff of their statements.
//!
//! It finds nothing, and shares no code and no measure with the detector. Code is printed with one
//! statement to a line, and with one symbol for all names, one for literals and one for types.

use std::ops::{Range, RangeInclusive};

use xxhash_rust::xxh3::xxh3_64;

use crate::languages::tree::{Class, Kind, Tree};

/// Of the symbols of each side, the share that the other must have too.
pub const LEAST_LIKENESS: f64 = 0.7;
/// Anything shorter looks like much else once its names are gone.
const FEWEST_SYMBOLS: usize = 15;
/// A diff of longer regions takes too long.
const MOST_STATEMENTS: usize = 5000;

type Symbol = u32;

/// A file, as the validator sees it.
#[derive(Default)]
pub struct Printout {
    symbols: Vec<Symbol>,
    /// For each symbol, its line in the source.
    lines: Vec<u32>,
    /// The symbols that start a statement, in order.
    starts: Vec<usize>,
}

/// Some lines of a file.
#[derive(Clone)]
pub struct Excerpt<'a> {
    statements: Vec<&'a [Symbol]>,
    size: usize,
}

impl Printout {
    pub fn of(tree: &Tree) -> Self {
        let (breaks, types) = (breaks(tree), types(tree));
        let (mut printout, mut is_new) = (Self::default(), false);
        for (at, token) in tree.tokens.iter().enumerate() {
            is_new |= breaks[at];
            let word = match (types[at], token.class, tree.text(token)) {
                (Some(first), ..) if first != at => continue,
                (Some(_), ..) => "a type",
                (_, _, "{" | "}" | ";") => continue,
                (_, Class::Identifier, _) => "a name",
                (_, Class::Literal, _) => "a literal",
                (.., text) => text,
            };
            printout.push(word, token.line, std::mem::take(&mut is_new));
        }
        printout
    }

    fn push(&mut self, word: &str, line: u32, starts_statement: bool) {
        if starts_statement {
            self.starts.push(self.symbols.len());
        }
        self.symbols.push(xxh3_64(word.as_bytes()) as Symbol);
        self.lines.push(line);
    }

    fn symbols_on(&self, lines: RangeInclusive<u32>) -> Range<usize> {
        let start = self.lines.partition_point(|line| line < lines.start());
        start
            ..self
                .lines
                .partition_point(|line| line <= lines.end())
                .max(start)
    }

    /// Those among `lines` with more than braces and comments.
    pub fn lines_of_code(&self, lines: RangeInclusive<u32>) -> impl Iterator<Item = u32> {
        let all = self.lines[self.symbols_on(lines)].chunk_by(|one, next| one == next);
        all.map(|line| line[0])
    }

    pub fn excerpt(&self, lines: RangeInclusive<u32>) -> Excerpt<'_> {
        let all = self.symbols_on(lines);
        let later = &self.starts[self.starts.partition_point(|&start| start <= all.start)..];
        let ends = later.iter().copied().take_while(|&start| start < all.end);
        let statements = ends.chain([all.end]).scan(all.start, |start, end| {
            Some(&self.symbols[std::mem::replace(start, end)..end])
        });
        Excerpt {
            statements: statements.collect(),
            size: all.len(),
        }
    }
}

/// For each token, whether a statement starts there.
fn breaks(tree: &Tree) -> Vec<bool> {
    let mut breaks = vec![false; tree.tokens.len() + 1];
    for (parent, outer) in tree.nodes.iter().enumerate() {
        for node in tree.children(parent).map(|child| &tree.nodes[child]) {
            let is_apart = match (outer.kind, node.kind) {
                (Kind::File | Kind::Class | Kind::Block, _) => true,
                (Kind::Function, kind) => matches!(kind, Kind::If | Kind::Return),
                (_, kind) => matches!(
                    kind,
                    Kind::Statement | Kind::Return | Kind::Throw | Kind::Jump
                ),
            };
            if is_apart {
                (breaks[node.tokens().start], breaks[node.tokens().end]) = (true, true);
            }
        }
    }
    breaks
}

/// For each token of a type, the first one.
fn types(tree: &Tree) -> Vec<Option<usize>> {
    let mut firsts = vec![None; tree.tokens.len()];
    for node in tree.nodes.iter().filter(|node| node.kind == Kind::Type) {
        firsts[node.tokens()].fill(Some(node.tokens().start));
    }
    firsts
}

impl Excerpt<'_> {
    /// Whether their sizes leave room for this likeness.
    pub fn may_reach(&self, other: &Self, likeness: f64) -> bool {
        self.size.min(other.size) as f64 >= likeness * self.size.max(other.size) as f64
    }

    /// The share of the longer one that a diff keeps. `None` if they are too long to compare.
    pub fn likeness(&self, other: &Self) -> Option<f64> {
        if self.statements.len().max(other.statements.len()) > MOST_STATEMENTS {
            return None;
        }
        let mut kept = vec![0; other.statements.len() + 1];
        for ours in &self.statements {
            let mut diagonal = 0;
            for (at, theirs) in other.statements.iter().enumerate() {
                let best = (diagonal + in_common(ours, theirs))
                    .max(kept[at])
                    .max(kept[at + 1]);
                diagonal = std::mem::replace(&mut kept[at + 1], best);
            }
        }
        Some(kept[other.statements.len()] as f64 / self.size.max(other.size).max(1) as f64)
    }

    /// `None` if it cannot tell.
    pub fn is_clone_of(&self, other: &Self) -> Option<bool> {
        if self.size.min(other.size) < FEWEST_SYMBOLS || !self.may_reach(other, LEAST_LIKENESS) {
            return Some(false);
        }
        Some(self.likeness(other)? >= LEAST_LIKENESS)
    }
}

/// The symbols around one edit, if they are at least half of each statement.
fn in_common(ours: &[Symbol], theirs: &[Symbol]) -> usize {
    let is_same = |(one, other): &(&Symbol, &Symbol)| one == other;
    let before = ours.iter().zip(theirs).take_while(is_same).count();
    let rests = ours[before..]
        .iter()
        .rev()
        .zip(theirs[before..].iter().rev());
    let shared = before + rests.take_while(is_same).count();
    if 2 * shared >= ours.len().max(theirs.len()) {
        shared
    } else {
        0
    }
}
