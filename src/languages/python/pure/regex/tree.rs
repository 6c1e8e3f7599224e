//! A parsed pattern, with its flags already applied to each part.

use super::characters::{Case, Class, Repertoire};

pub const UNLIMITED: usize = usize::MAX;

#[derive(Debug)]
pub enum Node {
    One(Class),
    Anchor(Anchor),
    Sequence(Vec<Node>),
    Alternatives(Vec<Node>),
    Capture(usize, Box<Node>),
    Repeat(Repetition, Box<Node>),
    Backreference(usize, Case),
    Look(Look, Box<Node>),
    Atomic(Box<Node>),
    /// What must match if the group has taken part so far, and what if it has not.
    Conditional(usize, Box<[Node; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    TextStart,
    TextEnd,
    LineStart,
    LineEnd,
    /// The end of the text, or just before a final newline.
    LastLineEnd,
    Boundary(Repertoire),
    NoBoundary(Repertoire),
}

#[derive(Clone, Copy, Debug)]
pub struct Repetition {
    pub least: usize,
    pub most: usize,
    pub greed: Greed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Greed {
    Greedy,
    Lazy,
    Possessive,
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// How far before the current position the match starts: zero for a lookahead.
    pub back: usize,
    pub negated: bool,
}

impl Node {
    /// The fewest and the most characters that it matches, unless that depends on a group.
    pub fn width(&self) -> Option<(usize, usize)> {
        match self {
            Self::One(_) => Some((1, 1)),
            Self::Anchor(_) | Self::Look(..) => Some((0, 0)),
            Self::Capture(_, inner) | Self::Atomic(inner) => inner.width(),
            Self::Sequence(parts) => {
                Self::combined(parts, (0, 0), usize::saturating_add, usize::saturating_add)
            }
            Self::Alternatives(parts) => {
                Self::combined(parts, (UNLIMITED, 0), usize::min, usize::max)
            }
            Self::Repeat(Repetition { least, most, .. }, inner) => {
                let (low, high) = inner.width()?;
                Some((low.saturating_mul(*least), high.saturating_mul(*most)))
            }
            Self::Backreference(..) | Self::Conditional(..) => None,
        }
    }

    fn combined(
        parts: &[Self],
        start: (usize, usize),
        fewest: fn(usize, usize) -> usize,
        most: fn(usize, usize) -> usize,
    ) -> Option<(usize, usize)> {
        parts.iter().try_fold(start, |(low, high), part| {
            let width = part.width()?;
            Some((fewest(low, width.0), most(high, width.1)))
        })
    }
}
