//! Proposes the pairs of families that are worth comparing, with bounded work for each family.
//!
//! An edited copy keeps most of its original's short stretches of tokens, and the rarer a stretch
//! is, the more it tells. So each family looks up its rarest ones, and takes those it meets most.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::family::Family;
use super::likeness::{MOST_TOKENS, may_reach};
use super::statement::mix;

/// The lengths of the stretches: shapes repeat more readily than spellings do.
const SHAPES: usize = 7;
const SPELLINGS: usize = 3;
/// How many of a family's spellings give stretches.
const SPELLINGS_TAKEN: usize = 4;
const RAREST: usize = 96;
/// How far to look either way among those that have a stretch, which are in order of length.
const REACH: usize = 12;
const MOST_NEIGHBOURS: usize = 16;

/// A stretch's hash, and a family that has it.
type Posting = (u32, u32);

/// One of a family's postings, within the list of those for the same stretch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mention {
    list_length: u32,
    list_start: u32,
    position: u32,
}

/// Each pair once, the shorter family first.
pub fn pairs(families: &[Family], threshold: f32) -> Vec<(usize, usize)> {
    let postings = postings(families);
    let lengths: Vec<_> = families
        .iter()
        .map(|one| one.first().tokens().len())
        .collect();
    let mentions = mentions(&postings, families.len())
        .into_par_iter()
        .enumerate();
    let pairs = mentions.flat_map_iter(|(family, mentions)| {
        let fits = |other: usize| {
            other != family && may_reach([lengths[family], lengths[other]], threshold)
        };
        let nearest = nearest(mentions, &postings, fits).into_iter();
        nearest.map(move |other| (family.min(other), family.max(other)))
    });
    let mut pairs: Vec<_> = pairs.collect();
    pairs.par_sort_unstable();
    pairs.dedup();
    pairs
}

fn postings(families: &[Family]) -> Vec<Posting> {
    let families = families.par_iter().enumerate();
    let families = families.filter(|(_, family)| family.first().tokens().len() <= MOST_TOKENS);
    let postings = families.flat_map_iter(|(number, family)| {
        let spellings = family.spellings().iter().take(SPELLINGS_TAKEN);
        let spelled = spellings.flat_map(|one| one.windows(SPELLINGS));
        let stretches = family.first().shapes().windows(SHAPES).chain(spelled);
        stretches.map(move |stretch| (hash(stretch), number as u32))
    });
    let mut postings: Vec<_> = postings.collect();
    postings.par_sort_unstable_by_key(|&(hash, family)| u64::from(hash) << 32 | u64::from(family));
    postings.dedup();
    postings
}

fn hash(stretch: &[u32]) -> u32 {
    stretch
        .iter()
        .fold(0, |hash, &token| mix(hash, token.into())) as u32
}

/// For each family, those of the stretches that it shares with another.
fn mentions(postings: &[Posting], families: usize) -> Vec<Vec<Mention>> {
    let (mut mentions, mut list_start) = (vec![Vec::new(); families], 0);
    for list in postings.chunk_by(|one, next| one.0 == next.0) {
        let list_length = list.len() as u32;
        for (position, &(_, family)) in (0..).zip(list).filter(|_| list_length > 1) {
            mentions[family as usize].push(Mention {
                list_length,
                list_start,
                position,
            });
        }
        list_start += list_length;
    }
    mentions
}

fn nearest(
    mentions: Vec<Mention>,
    postings: &[Posting],
    fits: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let mut scores = FxHashMap::<usize, u32>::default();
    for Mention {
        list_length,
        list_start,
        position,
    } in least(mentions, RAREST)
    {
        let list = &postings[list_start as usize..][..list_length as usize];
        let near = list
            .iter()
            .take(position as usize + REACH + 1)
            .skip((position as usize).saturating_sub(REACH));
        for other in near
            .map(|&(_, other)| other as usize)
            .filter(|&other| fits(other))
        {
            *scores.entry(other).or_default() += 64 / (list_length.ilog2() + 1);
        }
    }
    let ranked = scores
        .into_iter()
        .map(|(other, score)| (Reverse(score), other));
    let best = least(ranked.collect(), MOST_NEIGHBOURS);
    best.into_iter().map(|(_, other)| other).collect()
}

/// In no particular order.
fn least<T: Ord>(mut items: Vec<T>, count: usize) -> Vec<T> {
    if items.len() > count {
        items.select_nth_unstable(count);
        items.truncate(count);
    }
    items
}
