//! How close rebuilt code is to the original, and how well a text has the form that was asked for.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::index::digest;
use crate::languages::tree::{Kind, Tree};

const LONGEST_GRAM: usize = 4;
/// A text is a copy if it has this share of the source's 4-grams, whatever else it has.
const COPIED: f64 = 0.85;
/// In lines.
const SHORT_BODY: u32 = 2;

/// A function in the tree of its file.
pub type Code<'a> = (&'a Tree, usize);

#[derive(Clone, Copy, Default)]
pub struct Likeness {
    pub tokens: f64,
    pub subtrees: f64,
}

impl Likeness {
    pub fn of(original: Code, rebuilt: Code) -> Self {
        let (ours, theirs) = (tokens(original), tokens(rebuilt));
        let of_length = |length| overlap(ours.windows(length), theirs.windows(length));
        Self {
            tokens: (1..=LONGEST_GRAM).map(of_length).sum::<f64>() / LONGEST_GRAM as f64,
            subtrees: overlap(subtrees(original), subtrees(rebuilt)),
        }
    }

    pub fn semantic(self) -> f64 {
        self.tokens.midpoint(self.subtrees)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Constraint {
    /// The text holds the source.
    Copied,
    /// It lacks the marks of its form, or is code itself.
    Misshapen,
    /// By a model.
    Rated(f64),
    /// The model gave no number, so only the two checks above speak for it.
    Unrated,
}

impl Constraint {
    pub fn score(self) -> f64 {
        match self {
            Self::Copied | Self::Misshapen => 0.0,
            Self::Rated(rating) => rating,
            Self::Unrated => 1.0,
        }
    }
}

/// Spaces do not count, so that a copy with another layout is one too.
pub fn is_copied(original: Code, text: &str) -> bool {
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    let (tokens, text) = (substance(original), squeezed(text));
    let grams = tokens.windows(LONGEST_GRAM.min(tokens.len()).max(1));
    let found = grams
        .clone()
        .filter(|gram| text.contains(&squeezed(&gram.concat())));
    found.count() as f64 >= COPIED * grams.len() as f64
}

/// What follows the parameters, since a new heading makes no description. A short body is left with
/// its heading, as a description may have to quote one formula.
fn substance(code @ (tree, node): Code<'_>) -> Vec<&str> {
    let (first, (_, last_line)) = (tree.nodes[node].tokens().start, tree.lines(node));
    let parameters = tree
        .children(node)
        .find(|&child| tree.nodes[child].kind == Kind::Parameters);
    let heading = parameters.filter(|&child| tree.lines(child).1 + SHORT_BODY < last_line);
    tokens(code).split_off(heading.map_or(0, |child| tree.nodes[child].tokens().end - first))
}

fn tokens((tree, node): Code<'_>) -> Vec<&str> {
    let tokens = &tree.tokens[tree.nodes[node].tokens()];
    tokens.iter().map(|token| tree.text(token)).collect()
}

/// A hash of the kinds in each subtree that is more than a leaf.
fn subtrees((tree, node): Code) -> Vec<i64> {
    let mut hashes = vec![0; tree.subtree(node).len()];
    for inner in tree.subtree(node).rev() {
        let children = Vec::from_iter(tree.children(inner).map(|child| hashes[child - node]));
        hashes[inner - node] = digest((tree.nodes[inner].kind, children));
    }
    let branching = tree
        .subtree(node)
        .filter(|&inner| tree.subtree(inner).len() > 1);
    branching.map(|inner| hashes[inner - node]).collect()
}

/// What both have, as a share of the larger, so that neither leaving out nor adding is free.
fn overlap<T: Hash + Eq>(
    ours: impl IntoIterator<Item = T>,
    theirs: impl IntoIterator<Item = T>,
) -> f64 {
    let mut counts: FxHashMap<T, [u32; 2]> = FxHashMap::default();
    ours.into_iter()
        .for_each(|item| counts.entry(item).or_default()[0] += 1);
    theirs
        .into_iter()
        .for_each(|item| counts.entry(item).or_default()[1] += 1);
    let total = |count: fn(&[u32; 2]) -> u32| counts.values().map(count).sum::<u32>();
    match total(|both| both[0]).max(total(|both| both[1])) {
        0 => 1.0,
        larger => f64::from(total(|both| both[0].min(both[1]))) / f64::from(larger),
    }
}
