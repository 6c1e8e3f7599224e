//! What a learned embedding adds: more pairs of functions to measure, and a say in the order.
//!
//! It never makes a group. A pair that it proposes must pass the same test as any other.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::document::Document;
use super::family::Family;
use super::fragment::Fragment;
use super::likeness::{MOST_TOKENS, may_reach};
use crate::index::{Measures, Watcher};
use crate::jobs::similar::{Grain, Keeper};
use crate::similarity::embedding::{Embedding, Postings, Share, Vector};

/// How many of its coordinates a family looks up.
const LARGEST: usize = 32;
/// How far to look either way among those that have a coordinate, which are in order of length.
const REACH: usize = 24;
const MOST_NEIGHBOURS: usize = 8;

pub struct Embedded {
    /// For each document, and each of its functions.
    vectors: Vec<Vec<Vector>>,
    share: Share,
}

impl Embedded {
    pub fn new(
        embedding: &Embedding,
        documents: &[Arc<Document>],
        measures: &Measures,
        watcher: &dyn Watcher,
    ) -> Self {
        let keeper = Keeper {
            files: &Vec::from_iter(documents.iter().map(|one| one.file.clone())),
            grain: Grain::Functions,
            measures,
            watcher,
        };
        Self {
            vectors: keeper.vectors(embedding),
            share: embedding.share,
        }
    }

    /// Each family with those nearest to it, the shorter first. A pair may come twice.
    pub fn pairs(&self, families: &[Family], threshold: f32) -> Vec<(usize, usize)> {
        let length = |at: usize| families[at].first().tokens().len();
        let none = Vector::default();
        let measurable = (0..families.len()).take_while(|&at| length(at) <= MOST_TOKENS);
        let vectors = measurable.map(|at| self.vector(families[at].first()).unwrap_or(&none));
        let vectors = Vec::from_iter(vectors);
        let postings = Postings::of(vectors.iter().copied());
        let pairs = (0..vectors.len()).into_par_iter().flat_map_iter(|family| {
            let mut others = products(family, vectors[family], &postings);
            let fits = |other| may_reach([length(family), length(other)], threshold);
            others.retain(|&other, _| other != family && fits(other));
            nearest(others).map(move |other| (family.min(other), family.max(other)))
        });
        pairs.collect()
    }

    /// The least between the first member and another. `None` unless all are functions.
    pub fn likeness(&self, members: &[Fragment]) -> Option<f32> {
        let first = self.vector(members.first()?)?;
        (members[1..].iter()).try_fold(1.0, |least: f32, member| {
            Some(least.min(first.likeness(self.vector(member)?)))
        })
    }

    /// Moves a closeness that was measured otherwise towards the embedding's, by its weight.
    pub fn blend(&self, closeness: f32, members: &[Fragment]) -> f32 {
        let likeness = self.likeness(members).unwrap_or(closeness);
        closeness + (likeness - closeness) * self.share.fraction() as f32
    }

    fn vector(&self, fragment: &Fragment) -> Option<&Vector> {
        let node = fragment
            .is_function()
            .then(|| fragment.statements()[0].node)?;
        let functions = &fragment.document.tree.functions;
        let place = functions.binary_search_by_key(&node, |one| one.node).ok()?;
        self.vectors[fragment.file].get(place)
    }
}

/// Parts of a family's products with others, from bounded work.
fn products(family: usize, vector: &Vector, postings: &Postings) -> FxHashMap<usize, f32> {
    let mut products = FxHashMap::default();
    for (number, size) in vector.largest(LARGEST) {
        let list = postings.list(number);
        let own = list.partition_point(|&(other, _)| (other as usize) < family);
        for &(other, theirs) in &list[own.saturating_sub(REACH)..list.len().min(own + REACH + 1)] {
            *products.entry(other as usize).or_default() += size * theirs;
        }
    }
    products
}

fn nearest(products: FxHashMap<usize, f32>) -> impl Iterator<Item = usize> {
    let mut all = Vec::from_iter(products);
    all.sort_unstable_by(|one, other| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0)));
    all.into_iter().take(MOST_NEIGHBOURS).map(|(one, _)| one)
}
