//! What the encoders see of a piece of code.
//!
//! Embedding files hold weights for these features by their numbers. So any change to a feature,
//! here or in the trees and words that it is made from, needs a new version of the format.

use crate::similarity::words::{Worded, combine};

use super::{flow, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    // Those of the token encoder.
    PartOfName,
    PartOfFunctionName,
    Number,
    Text,
    PartOfText,
    Symbol,
    Pair,
    PartOfComment,
    // Those of the tree encoder.
    /// An operator or a function that is applied.
    Operation,
    /// What an operation computes from the inputs.
    Result,
    /// An operation, and the one that made an operand.
    Edge,
    /// An operation, and those that made all its operands.
    Shape,
    /// An operation, and the value of an operand.
    Operand,
    /// An operation, and the inputs that reach it.
    Dependence,
    /// Roughly how large a number is, so that 399 is like 400.
    Magnitude,
    InputCount,
    /// Which input it is, and what it is called.
    InputName,
    /// Which input it is, and whether it is one value or many.
    InputForm,
}

impl Family {
    pub const COUNT: usize = Self::InputForm as usize + 1;

    pub fn is_of_tree(self) -> bool {
        self >= Self::Operation
    }
}

/// What part the code around a feature plays, from the most to the least telling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    #[default]
    Live,
    /// A function that only reads input.
    Reader,
    /// A function that the program does not call.
    Unused,
}

impl Part {
    pub const COUNT: usize = Self::Unused as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature {
    /// Its coordinate in a vector.
    pub number: u32,
    pub part: Part,
    pub family: Family,
    /// How often it occurs in that part.
    pub count: u16,
}

impl Feature {
    pub(super) fn new(family: Family, hash: u64, part: Part) -> Self {
        Self {
            number: (join(family as u64, hash) >> 32) as u32,
            part,
            family,
            count: 1,
        }
    }

    /// Those of a node, in the order of their numbers, and each once.
    pub fn all_of(file: &Worded, node: usize) -> Vec<Self> {
        let mut flow = flow::follow(file, node);
        let mut all = std::mem::take(&mut flow.features);
        all.extend(tokens::features(file, node, |token| flow.part_of(token)));
        all.sort_unstable();
        let counted = |same: &[Self]| Self {
            count: same
                .partition_point(|one| one.part == same[0].part)
                .min(999) as u16,
            ..same[0]
        };
        let runs = all.chunk_by(|one, next| one.number == next.number);
        runs.map(counted).collect()
    }
}

/// Unlike [`combine`], it also keeps pairs of small numbers apart.
pub(super) fn join(first: u64, second: u64) -> u64 {
    combine(combine(first, 1), second)
}
