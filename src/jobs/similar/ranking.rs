//! Merges the best candidates of each measure, and puts them in an order that respects dominance.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rayon::prelude::*;

use super::Found;
use super::profile::{Grain, Piece, Profile};
use crate::rank;
use crate::similarity::behaviour::Likeness;
use crate::similarity::embedding::Share;
use crate::similarity::tokens::Weighed;
use crate::similarity::tree::Filter;

const MEASURES: usize = 4;

/// How many candidates each measure puts forward, and how many they put forward together.
const BEST_OF_EACH: usize = 20;
const BEST_OF_ALL: usize = 80;

/// Scores are whole thousandths, so that what is printed is exactly what was ranked.
pub const PERFECT: u32 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// By a weighted sum of the scores.
    Combined,
    /// Front by front, and by that sum within each.
    Fronts,
}

#[derive(Clone, Copy)]
pub struct Scores {
    pub tokens: u32,
    /// Until the candidates are merged, only what it is at most.
    pub tree: u32,
    /// `None` if either side gave no evidence, which ranks as 0 does.
    pub behaviour: Option<Likeness>,
    pub embedding: Option<u32>,
}

pub fn score(likeness: impl Into<f64>) -> u32 {
    (likeness.into() * f64::from(PERFECT)).round() as u32
}

impl Scores {
    /// Those of tokens and tree, for the query that is weighed and filtered by.
    pub fn at_first(weighed: &Weighed, filter: &Filter, candidate: &Profile) -> Self {
        Self {
            tokens: score(weighed.likeness(&candidate.bag)),
            tree: score(filter.bound(&candidate.shape)),
            behaviour: None,
            embedding: None,
        }
    }

    pub fn of_behaviour(&self) -> Option<u32> {
        self.behaviour.map(|likeness| score(likeness.score))
    }

    /// Each measure by its name, with its score if there is one. An embedding is named only if
    /// there is one.
    pub fn named(&self) -> Vec<(&'static str, Option<u32>)> {
        let mut named = vec![
            ("tokens", Some(self.tokens)),
            ("tree", Some(self.tree)),
            ("behaviour", self.of_behaviour()),
        ];
        named.extend(self.embedding.map(|score| ("embedding", Some(score))));
        named
    }

    fn each(&self) -> [u32; MEASURES] {
        let [behaviour, embedding] =
            [self.of_behaviour(), self.embedding].map(|one| one.unwrap_or(0));
        [self.tokens, self.tree, behaviour, embedding]
    }

    /// It grows with every score, so nothing is placed above what dominates it.
    /// The trees of whole files say little, as they differ in much that does not matter.
    /// An embedding takes its weight from tokens, so that behaviour counts as much as without it.
    pub fn combined(&self, grain: Grain, share: Option<Share>) -> u32 {
        let [tokens, tree, behaviour] = match grain {
            Grain::Files => [20, 3, 20],
            Grain::Functions => [10, 6, 10],
        };
        let (whole, share) = (Share::WHOLE, share.map_or(0, Share::hundredths));
        let weights = [
            tokens * (whole - share),
            tree * whole,
            behaviour * whole,
            tokens * share,
        ];
        let scores = self.each().into_iter();
        scores.zip(weights).map(|(one, weight)| one * weight).sum()
    }
}

pub struct Ranking<'a> {
    pub model: &'a Piece<'a>,
    pub grain: Grain,
    pub share: Option<Share>,
    pub order: Order,
    /// 0 for all that the measures put forward.
    pub limit: usize,
}

impl Ranking<'_> {
    pub fn rank<'l>(&self, mut all: Vec<Found<'l>>) -> Vec<Found<'l>> {
        all.retain(|found| found.scores.tokens > 0 || found.scores.of_behaviour() > Some(0));
        let mut merged = self.merge(all);
        merged.par_iter_mut().for_each(|found| {
            let shape = &found.piece.profile.shape;
            found.scores.tree = score(self.model.profile.shape.likeness(shape));
        });
        let shortfalls = |found: &Found| found.scores.each().map(|score| PERFECT - score);
        let fronts = rank::fronts(&Vec::from_iter(merged.iter().map(shortfalls)));
        (merged.iter_mut().zip(fronts)).for_each(|(found, front)| found.front = front);
        merged.sort_by_key(|found| {
            let front = (self.order == Order::Fronts).then_some(found.front);
            (
                front,
                Reverse(found.scores.combined(self.grain, self.share)),
            )
        });
        if self.limit > 0 {
            merged.truncate(self.limit);
        }
        merged
    }

    fn merge<'l>(&self, all: Vec<Found<'l>>) -> Vec<Found<'l>> {
        let best = |count: usize, score: &dyn Fn(&Scores) -> u32| {
            let scored = all.iter().map(|found| Reverse(score(&found.scores)));
            let mut places: Vec<_> = scored.zip(0..).collect();
            places.sort_unstable();
            places.retain(|(Reverse(score), _)| *score > 0);
            places.into_iter().take(count).map(|(_, place)| place)
        };
        let together = self.limit.max(BEST_OF_ALL);
        let mut chosen: BTreeSet<usize> =
            best(together, &|one| one.combined(self.grain, self.share)).collect();
        for measure in 0..MEASURES {
            chosen.extend(best(BEST_OF_EACH, &|one| one.each()[measure]));
        }
        let numbered = all.into_iter().zip(0..);
        let merged = numbered.filter(|(_, place)| chosen.contains(place));
        merged.map(|(found, _)| found).collect()
    }
}
