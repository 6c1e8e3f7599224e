//! How alike two families are.
//!
//! The start is the share of their tokens that match in shape. Short functions reach a good share
//! by chance, so two signs of chance count against it: that the differences are many and scattered,
//! and that the names in matching places do not correspond. A loose likeness counts only if
//! the statements correspond too.

use rustc_hash::FxHashMap;

use super::bags::{distinct, paired, sorted};
use super::correspondence::in_counterparts;
use super::document::is_word;
use super::family::{Clause, Family};
use super::fragment::Fragment;
use super::rearrangement::is_rearranged;
use super::subsequence::Table;

/// Longer fragments are found only as copies of one shape.
pub const MOST_TOKENS: usize = 10_000;
/// How far the ratio of two lengths may be below the threshold.
const SHORTFALL: f32 = 0.1;
/// Only copies of one shape are more alike.
const MOST_ALIKE: f32 = 0.99;
/// What it costs that statements must be put in another order to match.
const REORDERING: f32 = 0.1;
/// One edit for this many matching tokens costs nothing more than its own tokens.
const TOKENS_FOR_AN_EDIT: f32 = 20.0;
/// Statements correspond if one of these two shares is reached, or the threshold if that is lower.
const ENOUGH_UNTOUCHED: f32 = 0.66;
const ENOUGH_IN_COUNTERPARTS: f32 = 0.7;
/// Tokens that are this alike need no more, as when statements were only split or joined.
const BEYOND_CHANCE: f32 = 0.92;
/// Names that correspond this well cost nothing.
const ENOUGH_KINSHIP: f32 = 0.9;
const WEIGHT_OF_KINSHIP: f32 = 0.5;

/// `None` if it is below `least`.
pub fn similarity(families: [&Family; 2], least: f32) -> Option<f32> {
    let [one, other] = families.map(Family::first);
    let lengths = [one, other].map(|fragment| fragment.tokens().len());
    if !may_reach(lengths, least) || one.overlaps(other) {
        return None;
    }
    let table = Table::new(one.shapes(), other.shapes());
    let shares = Shares {
        in_order: share(table.length(), lengths),
        untouched: share(untouched(families).map(|[one, _]| one.size).sum(), lengths),
    };
    let ways = [
        by_tokens([one, other], &table, shares, least),
        by_statements(families, shares, least),
    ];
    let judge = |(share, matches): (f32, Matches)| {
        let strangeness = (ENOUGH_KINSHIP - best_kinship(&matches, families)).max(0.0);
        share.min(MOST_ALIKE) - WEIGHT_OF_KINSHIP * strangeness
    };
    let best = ways.into_iter().flatten().map(judge).reduce(f32::max);
    best.filter(|&similarity| similarity >= least)
}

/// The positions of tokens that belong together.
type Matches = Vec<[usize; 2]>;

/// Of the tokens of both sides.
#[derive(Clone, Copy)]
struct Shares {
    /// Those in a longest common subsequence.
    in_order: f32,
    /// Those in the clauses that both have, wherever they stand.
    untouched: f32,
}

impl Shares {
    fn is_mostly_untouched(self, least: f32) -> bool {
        self.untouched >= least.min(ENOUGH_UNTOUCHED)
    }
}

/// Sees through edits within lines, however many lines they touch.
fn by_tokens(
    fragments: [&Fragment; 2],
    table: &Table,
    shares: Shares,
    least: f32,
) -> Option<(f32, Matches)> {
    let matches = (shares.in_order >= least).then(|| table.matches())?;
    if is_rearranged(fragments[0], fragments[1]) {
        return Some((shares.in_order, matches));
    }
    let share = shares.in_order - scatter(&matches, fragments.map(Fragment::shapes));
    let corresponds = || {
        share >= BEYOND_CHANCE
            || shares.is_mostly_untouched(least)
            || in_counterparts(fragments, &matches) >= least.min(ENOUGH_IN_COUNTERPARTS)
    };
    (share >= least && corresponds()).then_some((share, matches))
}

/// Sees through whole statements that were added, removed, replaced or moved.
fn by_statements(families: [&Family; 2], shares: Shares, least: f32) -> Option<(f32, Matches)> {
    let moved = shares.untouched - REORDERING;
    let share = moved.max(shares.untouched.midpoint(shares.in_order));
    let heads = untouched(families).flat_map(|[one, other]| {
        (0..one.head.min(other.head)).map(|at| [one.start + at, other.start + at])
    });
    let is_enough = share >= least && shares.is_mostly_untouched(least);
    is_enough.then(|| (share, heads.collect()))
}

fn untouched<'f>(families: [&'f Family; 2]) -> impl Iterator<Item = [&'f Clause; 2]> {
    let [ours, theirs] = families.map(Family::clauses);
    paired(ours, theirs, |one, other| one.shape.cmp(&other.shape))
}

/// Whether fragments of these lengths can be that alike. One that is much shorter than the other
/// is at most a block of it.
pub fn may_reach(lengths: [usize; 2], least: f32) -> bool {
    let (short, long) = (lengths[0].min(lengths[1]), lengths[0].max(lengths[1]));
    long <= MOST_TOKENS && short as f32 >= (least - SHORTFALL) * long as f32
}

/// The share of both sides that a number of matches covers.
pub fn share(matches: usize, lengths: [usize; 2]) -> f32 {
    2.0 * matches as f32 / (lengths[0] + lengths[1]) as f32
}

/// The edits for each matching token, beyond the free ones. One that is made again counts once.
fn scatter(matches: &[[usize; 2]], shapes: [&[u32]; 2]) -> f32 {
    let gaps = matches
        .windows(2)
        .map(|ends| [0, 1].map(|side| &shapes[side][ends[0][side] + 1..ends[1][side]]));
    let edits = distinct(gaps.filter(|gap| gap.iter().any(|tokens| !tokens.is_empty())));
    (edits.len() as f32 / matches.len() as f32 - 1.0 / TOKENS_FOR_AN_EDIT).max(0.0)
}

/// That of the two spellings which agree in the most words.
fn best_kinship(matches: &[[usize; 2]], families: [&Family; 2]) -> f32 {
    let shapes = families[0].first().shapes();
    let words: Vec<_> = matches.iter().filter(|at| is_word(shapes[at[0]])).collect();
    let [ours, theirs] = families.map(Family::spellings);
    let pairs = ours
        .iter()
        .flat_map(|one| theirs.iter().map(move |other| (one, other)));
    let best = pairs
        .max_by_key(|(one, other)| words.iter().filter(|at| one[at[0]] == other[at[1]]).count());
    best.map_or(0.0, |(one, other)| {
        kinship(sorted(words.iter().map(|at| (one[at[0]], other[at[1]]))))
    })
}

/// The share of these sorted pairs of words that are the same, or the same renaming each time. A
/// word that occurs once may be either renamed or unrelated, and counts half.
fn kinship(pairs: Vec<(u32, u32)>) -> f32 {
    let mut uses = FxHashMap::<_, usize>::default();
    for &(one, other) in &pairs {
        *uses.entry((0, one)).or_default() += 1;
        *uses.entry((1, other)).or_default() += 1;
    }
    let credit = |same: &[(u32, u32)]| {
        let (one, other) = same[0];
        match uses[&(0, one)].max(uses[&(1, other)]) {
            _ if one == other => same.len() as f32,
            1 => 0.5,
            most if 2 * same.len() > most => same.len() as f32,
            _ => 0.0,
        }
    };
    pairs
        .chunk_by(|one, next| one == next)
        .map(credit)
        .sum::<f32>()
        / pairs.len().max(1) as f32
}
