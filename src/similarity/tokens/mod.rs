//! Likeness by tokens: the cosine between bags of terms, in which the rare ones weigh most.

mod rarity;

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use self::rarity::{Census, Weighed};
use super::words::{Sort, Word, Worded, combine, hash, split, stem};
use crate::languages::tree::Kind;

// What one occurrence of each sort of term weighs.
const PART_OF_NAME: f32 = 1.0;
const PART_OF_TEXT: f32 = 1.5;
const PART_OF_COMMENT: f32 = 1.0;
const PART_OF_FUNCTION_NAME: f32 = 2.0;
const LITERAL: f32 = 1.5;
const SYMBOL: f32 = 1.0;
const PAIR: f32 = 0.9;
const NAMELESS_TRIPLE: f32 = 1.0;
const NAMELESS_QUADRUPLE: f32 = 0.7;
/// How much a term gains with the logarithm of its count.
const GROWTH: f32 = 0.6;

/// The lengths of the words that are named as shared.
const QUOTABLE: Range<usize> = 2..25;

const WEIGHT_BITS: u32 = 5;
const TERM_BITS: u32 = 32 - WEIGHT_BITS;
const HEAVIEST: u32 = (1 << WEIGHT_BITS) - 1;
const STEPS_OF_WEIGHT: f32 = 4.0;

/// The start of a hash.
type Term = u32;

fn term(hash: u64) -> Term {
    (hash >> (64 - TERM_BITS)) as Term
}

/// Terms in order, each packed with its weight into four bytes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Bag(#[serde(with = "serde_bytes")] Vec<u8>);

impl Bag {
    pub fn of(file: &Worded, node: usize) -> Self {
        let mut counts = Counts::default();
        let words: Vec<_> = telling(file, node).map(|token| file.word(token)).collect();
        words.iter().for_each(|word| counts.add_word(word));
        counts.add_runs(&words);
        for comment in comments(file, node) {
            counts.add_all(file.comment(comment), PART_OF_COMMENT);
        }
        for function in file.tree.functions_in(node) {
            split(&function.name).for_each(|part| counts.add(stem(part), PART_OF_FUNCTION_NAME));
        }
        counts.into_bag()
    }

    fn terms(&self) -> impl ExactSizeIterator<Item = (Term, f32)> + '_ {
        let packed = self.0.as_chunks().0.iter().copied();
        (packed.map(u32::from_le_bytes)).map(|one| (one >> WEIGHT_BITS, (one & HEAVIEST) as f32))
    }
}

/// How the source spells the single terms of a piece of code.
pub struct Spellings(FxHashMap<Term, String>);

impl Spellings {
    pub fn of(file: &Worded, node: usize) -> Self {
        let mut spellings = FxHashMap::default();
        let mut note = |hash, text: &str| {
            if is_quotable(text) {
                spellings.entry(term(hash)).or_insert(text.to_owned());
            }
        };
        for token in telling(file, node) {
            let (word, text) = (file.word(token), file.tree.text(&file.tree.tokens[token]));
            match word.sort {
                Sort::Name => split(text).for_each(|part| note(stem(part), &part.to_lowercase())),
                _ => note(word.hash, text),
            }
        }
        Self(spellings)
    }
}

/// Whether it reads well in a list of words.
fn is_quotable(text: &str) -> bool {
    QUOTABLE.contains(&text.chars().count())
        && text.contains(|letter: char| letter.is_alphanumeric() || "'\"".contains(letter))
        && !text.contains(char::is_control)
}

/// The tokens of a node, without the noise and the imports.
pub(super) fn telling<'f>(file: &'f Worded, node: usize) -> impl Iterator<Item = usize> + 'f {
    let nodes = &file.tree.nodes;
    let imports = nodes[file.tree.subtree(node)].iter();
    let imports = imports.filter(|inner| inner.kind == Kind::Import);
    let mut imported = imports.flat_map(|import| import.tokens()).peekable();
    nodes[node].tokens().filter(move |token| {
        imported.next_if_eq(token).is_none() && file.word(*token).sort != Sort::Noise
    })
}

/// Those inside a node, and those between it and the code before it.
pub(super) fn comments(file: &Worded, node: usize) -> Range<usize> {
    let tree = file.tree;
    let before = tree.nodes[node].tokens().start.checked_sub(1);
    let start = before.map_or(0, |token| tree.tokens[token].last_line);
    let up_to = |line| tree.comments.partition_point(|one| one.line <= line);
    let (first, last) = tree.lines(node);
    up_to(start.min(first - 1))..up_to(last)
}

/// For each term, the most that an occurrence weighs, and how many there are.
#[derive(Default)]
struct Counts(FxHashMap<Term, (f32, u32)>);

impl Counts {
    fn add(&mut self, hash: u64, weight: f32) {
        let (most, count) = self.0.entry(term(hash)).or_default();
        (*most, *count) = (most.max(weight), *count + 1);
    }

    fn add_all(&mut self, hashes: &[u64], weight: f32) {
        hashes.iter().for_each(|&hash| self.add(hash, weight));
    }

    fn add_word(&mut self, word: &Word) {
        match word.sort {
            Sort::Name => self.add_all(&word.parts, PART_OF_NAME),
            Sort::Number => self.add(word.hash, LITERAL),
            Sort::Text => {
                self.add(word.hash, LITERAL);
                self.add_all(&word.parts, PART_OF_TEXT);
            }
            _ => self.add(word.hash, SYMBOL),
        }
    }

    /// Runs without their names still match when all is renamed.
    fn add_runs(&mut self, words: &[&Word]) {
        let any_name = hash("a name");
        let nameless = |word: &&Word| match word.sort {
            Sort::Name => any_name,
            _ => word.hash,
        };
        for pair in words.windows(2) {
            self.add(combine(pair[0].hash, pair[1].hash), PAIR);
        }
        for (length, weight) in [(3, NAMELESS_TRIPLE), (4, NAMELESS_QUADRUPLE)] {
            for run in words.windows(length) {
                self.add(run.iter().map(nameless).fold(any_name, combine), weight);
            }
        }
    }

    fn into_bag(self) -> Bag {
        let pack = |(term, (weight, count)): (Term, (f32, u32))| {
            let steps = STEPS_OF_WEIGHT * weight * (1.0 + GROWTH * libm::logf(count as f32));
            term << WEIGHT_BITS | (steps.round() as u32).min(HEAVIEST)
        };
        let mut packed: Vec<_> = self.0.into_iter().map(pack).collect();
        packed.sort_unstable();
        Bag(packed.into_iter().flat_map(u32::to_le_bytes).collect())
    }
}
