//! Finds pairs of runs of statements that are alike but for a few edits.
//!
//! From an anchor, both runs grow either way, over short gaps, for as long as that pays.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::anchors::{Anchor, anchors};
use super::bags::{paired, sorted};
use super::document::Document;
use super::fragment::Fragment;
use super::likeness::{may_reach, share};
use super::statement::Statement;
use super::subsequence::Table;

/// Statements that are less alike do not count as edits of each other.
const ALIKE: f32 = 0.62;
/// The same for two that differ only in the statements inside them.
const ALIKE_UNDER_ONE_HEAD: f32 = 0.45;
/// How many statements may be passed over on each side, in the order in which they are tried.
const GAPS: [[usize; 2]; 11] = [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
    [2, 0],
    [0, 2],
    [2, 1],
    [1, 2],
    [2, 2],
    [3, 0],
    [0, 3],
];
/// What a token in a gap costs, where a pair of matching ones earns 1.
const GAP_COST: f32 = 0.3;
/// The same for one that has no match in a statement that was edited.
const EDIT_COST: f32 = 0.5;
/// Growth stops when it has lost this much since it was at its best.
const PATIENCE: f32 = 25.0;

pub fn pairs(documents: &[Arc<Document>], least_tokens: u32) -> Vec<[Fragment<'_>; 2]> {
    let anchors = anchors(documents);
    let by_sequences = anchors.par_chunk_by(|one, next| one.sequences == next.sequences);
    let promising = by_sequences
        .filter(|anchors| 2 * anchors.iter().map(|one| one.tokens).sum::<u32>() >= least_tokens);
    let pairs =
        promising.flat_map_iter(|anchors| Aligner::new(documents, anchors[0]).runs(anchors));
    pairs
        .filter(|pair| pair.iter().any(|run| run.variety() >= least_tokens))
        .collect()
}

/// Aligns two sequences, which may be the same one.
struct Aligner<'a> {
    documents: &'a [Arc<Document>],
    files: [usize; 2],
    sequences: [&'a [usize]; 2],
    is_one_sequence: bool,
}

impl<'a> Aligner<'a> {
    fn new(documents: &'a [Arc<Document>], Anchor { sequences, .. }: Anchor) -> Self {
        Self {
            documents,
            files: sequences.map(|(file, _)| file),
            sequences: sequences
                .map(|(file, sequence)| documents[file].sequences[sequence].as_slice()),
            is_one_sequence: sequences[0] == sequences[1],
        }
    }

    /// No statement of the first sequence is aligned twice, which bounds the work.
    fn runs(&self, anchors: &[Anchor]) -> Vec<[Fragment<'a>; 2]> {
        let (mut runs, mut done) = (Vec::new(), 0);
        for positions in anchors
            .chunk_by(|one, next| one.positions == next.positions)
            .map(|same| same[0].positions)
        {
            if positions[0] < done || self.gain(positions).is_none() {
                continue;
            }
            let [first, last] = self.with_swap(positions, done);
            let last = self.grow(last, 1, &self.room(done, last, first[1]));
            let first = self.grow(first, -1, &self.room(done, last, first[1]));
            done = last[0] + 1;
            runs.push([0, 1].map(|side| {
                Fragment::new(
                    self.documents,
                    self.files[side],
                    &self.sequences[side][first[side]..=last[side]],
                )
            }));
        }
        runs
    }

    /// The first and the last positions of an anchor. It may be one of two swapped statements, and
    /// then the other belongs to it too.
    fn with_swap(&self, at: [usize; 2], done: usize) -> [[usize; 2]; 2] {
        let fits = |[first, last]: &[[usize; 2]; 2]| {
            let room = self.room(done, *last, first[1]);
            (0..2).all(|side| room[side].contains(&first[side]) && room[side].contains(&last[side]))
        };
        let [one, other] = at;
        let ways = [
            [[one, other.wrapping_sub(1)], [one + 1, other]],
            [[one.wrapping_sub(1), other], [one, other + 1]],
        ];
        let mut swaps = ways.into_iter().filter(fits);
        let swap = swaps.find(|&[first, last]| self.gain_of_swap(first, last).is_some());
        swap.unwrap_or([at, at])
    }

    /// Where the runs may lie. In one sequence, the first stays before the second.
    fn room(&self, start: usize, last: [usize; 2], second: usize) -> [Range<usize>; 2] {
        let [one, other] = self.sequences.map(<[usize]>::len);
        match self.is_one_sequence {
            true => [start..second, last[0] + 1..other],
            false => [start..one, 0..other],
        }
    }

    /// The pair of statements in this direction at which it is best to stop.
    fn grow(&self, start: [usize; 2], direction: isize, room: &[Range<usize>; 2]) -> [usize; 2] {
        let (mut at, mut best, mut loss) = (start, start, 0.0);
        while loss < PATIENCE {
            let mut steps = GAPS
                .iter()
                .filter_map(|&gap| self.step(at, gap, direction, room));
            let Some((next, gain)) = self.swap(at, direction, room).or_else(|| steps.next()) else {
                break;
            };
            (at, loss) = (next, loss - gain);
            if loss <= 0.0 {
                (best, loss) = (at, 0.0);
            }
        }
        best
    }

    fn step(
        &self,
        at: [usize; 2],
        gap: [usize; 2],
        direction: isize,
        room: &[Range<usize>; 2],
    ) -> Option<([usize; 2], f32)> {
        let moved =
            |side: usize, steps: usize| at[side].wrapping_add_signed(direction * steps as isize);
        let next = [0, 1].map(|side| moved(side, gap[side] + 1));
        let gain = (room[0].contains(&next[0]) && room[1].contains(&next[1]))
            .then(|| self.gain(next))??;
        let passed = (0..2).flat_map(|side| (1..=gap[side]).map(move |steps| (side, steps)));
        let passed: usize = passed
            .map(|(side, steps)| self.statement(side, moved(side, steps)).tokens.len())
            .sum();
        Some((next, gain - GAP_COST * passed as f32))
    }

    /// Over two statements that have changed places.
    fn swap(
        &self,
        at: [usize; 2],
        direction: isize,
        room: &[Range<usize>; 2],
    ) -> Option<([usize; 2], f32)> {
        let [near, far] =
            [1, 2].map(|steps| at.map(|position| position.wrapping_add_signed(direction * steps)));
        let fits = (0..2).all(|side| room[side].contains(&far[side]));
        Some((far, fits.then(|| self.gain_of_swap(near, far))??))
    }

    /// One of the two statements may have been edited too. Some fit as well without a swap.
    fn gain_of_swap(&self, near: [usize; 2], far: [usize; 2]) -> Option<f32> {
        let crossed = [[near[0], far[1]], [far[0], near[1]]];
        let is_same = |positions: [usize; 2]| {
            let [one, other] = [0, 1].map(|side| self.statement(side, positions[side]).whole);
            one.hashes.shape == other.hashes.shape
        };
        let is_likely = crossed.into_iter().any(is_same) && ![near, far].into_iter().any(is_same);
        is_likely.then(|| crossed.into_iter().map(|one| self.gain(one)).sum())?
    }

    /// What pairing two statements earns, if they are alike.
    fn gain(&self, positions: [usize; 2]) -> Option<f32> {
        let statements = [0, 1].map(|side| self.statement(side, positions[side]));
        let lengths = statements.map(|one| one.tokens.len());
        if statements[0].whole.hashes.shape == statements[1].whole.hashes.shape {
            return Some(lengths[0] as f32);
        }
        let [one, other] = [0, 1]
            .map(|side| &self.documents[self.files[side]].shapes[statements[side].tokens.clone()]);
        let (alike, cost) = match statements.map(|one| one.clause.hashes.shape) {
            [head, other] if head == other => (ALIKE_UNDER_ONE_HEAD, GAP_COST),
            _ => (ALIKE, EDIT_COST),
        };
        let in_order = may_reach(lengths, alike).then(|| Table::new(one, other).length())?;
        let matches = in_order.max(self.in_any_order(positions));
        let unmatched = lengths[0] + lengths[1] - 2 * matches;
        (share(matches, lengths) >= alike).then_some(matches as f32 - cost * unmatched as f32)
    }

    /// The tokens of the clauses that two compound statements both have.
    fn in_any_order(&self, positions: [usize; 2]) -> usize {
        let [ours, theirs] = [0, 1].map(|side| {
            let statements = &self.documents[self.files[side]].statements;
            let first = self.sequences[side][positions[side]];
            let clauses = statements[first..statements[first].end].iter();
            sorted(clauses.map(|one| (one.clause.hashes.shape, one.clause.size as usize)))
        });
        paired(&ours, &theirs, Ord::cmp).map(|[one, _]| one.1).sum()
    }

    fn statement(&self, side: usize, position: usize) -> &'a Statement {
        &self.documents[self.files[side]].statements[self.sequences[side][position]]
    }
}
