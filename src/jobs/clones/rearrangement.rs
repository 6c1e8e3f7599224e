//! Tells the copies that only reorder statements, or use another kind of loop, from edited ones.

use super::bags::{common, sorted};
use super::fragment::Fragment;
use super::statement::Statement;
use crate::languages::tree::Kind;

/// What it may take to step through a collection without the loop that does so by itself.
const STATEMENTS_FOR_A_LOOP: usize = 5;

pub fn is_rearranged(one: &Fragment, other: &Fragment) -> bool {
    let [mut one, mut other] = [one, other].map(Structure::of);
    if one.clauses.len() > other.clauses.len() {
        (one, other) = (other, one);
    }
    let [few, many] = [&one, &other].map(|side| sorted(side.clauses.iter()));
    let changed_loops = one.loops.len() - common(&one.loops, &other.loops);
    one.loops.len() == other.loops.len()
        && common(&few, &many) == few.len()
        && many.len() - few.len() <= STATEMENTS_FOR_A_LOOP * changed_loops
        && (changed_loops > 0 || one.clauses != other.clauses && one.heads == other.heads)
}

struct Structure {
    /// The shapes of all but the heads of loops, in the order of the source.
    clauses: Vec<u64>,
    /// The shapes of those heads, sorted.
    heads: Vec<u64>,
    /// The keywords that they open with, sorted.
    loops: Vec<u32>,
}

impl Structure {
    fn of(fragment: &Fragment) -> Self {
        let statements = fragment.statements().iter();
        let (loops, others): (Vec<_>, Vec<_>) =
            statements.partition(|one| fragment.kind_of(one) == Kind::Loop);
        let shape = |statement: &&Statement| statement.clause.hashes.shape;
        Self {
            clauses: others.iter().map(shape).collect(),
            heads: sorted(loops.iter().map(shape)),
            loops: sorted(
                loops
                    .iter()
                    .map(|one| fragment.document.shapes[one.tokens.start]),
            ),
        }
    }
}
