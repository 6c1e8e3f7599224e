//! How rare each term is among the pieces of code in one language.
//!
//! Between two languages a term is only as rare as it is in the one that uses it more, or else
//! what is routine in one would pass for a discovery in the other.

use std::ptr;

use super::{Bag, Spellings, TERM_BITS, Term};

/// Fewer bags say too little of what is usual in a language.
const FEWEST_BAGS: u32 = 50;
/// Each term is taken to be in this many more bags, as one that is seen once may be an accident.
const SMOOTHING: f32 = 2.0;
/// Below 1, it narrows the gap between rare terms and common ones.
const CONTRAST: f32 = 0.8;
/// What is left of a term that one of two languages never uses, and so cannot match.
const FOREIGN: f32 = 0.2;
/// A term is worth telling of if at most one in this many bags has it.
const NOTABLE: u32 = 10;

/// The sizes that a census may have, in bits.
const FEWEST_BITS: u32 = 18;
const MOST_BITS: u32 = 25;

/// In how many of a language's bags each term is.
///
/// Terms that begin alike share a counter. That seldom happens and costs a term little of its
/// weight, whereas a map would take most of a query's time.
pub struct Census {
    counts: Vec<u16>,
    /// How many of a term's last bits are ignored.
    shift: u32,
    /// For each count that is possible.
    rarities: Vec<f32>,
}

impl Census {
    pub fn of(bags: &[&Bag]) -> Self {
        let terms: usize = bags.iter().map(|bag| bag.terms().len()).sum();
        let bits = (terms.next_power_of_two().ilog2()).clamp(FEWEST_BITS, MOST_BITS);
        let (mut counts, shift) = (vec![0u16; 1 << bits], TERM_BITS - bits);
        for bag in bags {
            for (term, _) in bag.terms() {
                let count = &mut counts[(term >> shift) as usize];
                *count = count.saturating_add(1);
            }
        }
        let total = bags.len() as u32;
        Self {
            counts,
            shift,
            rarities: (0..=total).map(|count| rarity(count, total)).collect(),
        }
    }

    fn bags(&self) -> u32 {
        self.rarities.len() as u32 - 1
    }

    fn count(&self, term: Term) -> u32 {
        u32::from(self.counts[(term >> self.shift) as usize]).min(self.bags())
    }
}

fn rarity(count: u32, total: u32) -> f32 {
    let share = (count as f32 + SMOOTHING) / (total as f32 + SMOOTHING + 1.0);
    libm::powf(-libm::logf(share), CONTRAST)
}

/// A query, ready to be compared with the code of one language.
pub struct Weighed<'c> {
    own: &'c Census,
    other: &'c Census,
    /// In order.
    weights: Vec<(Term, f32)>,
    square: f32,
}

impl<'c> Weighed<'c> {
    /// Takes the census of the query's language, and that of the other, which may be the same.
    pub fn new(query: &Bag, own: &'c Census, other: &'c Census) -> Self {
        let mut weighed = Self {
            own,
            other,
            weights: Vec::new(),
            square: 0.0,
        };
        for (term, weight) in query.terms() {
            let weight = weight * weighed.rarity(term);
            weighed.weights.push((term, weight));
            weighed.square += weight * weight;
        }
        weighed
    }

    /// From 0 to 1.
    pub fn likeness(&self, bag: &Bag) -> f32 {
        let (mut product, mut square) = (0.0, 0.0);
        let mut ahead = &self.weights[..];
        for (term, weight) in bag.terms() {
            let weight = weight * self.rarity(term);
            product += weight * weight_of(term, &mut ahead).unwrap_or(0.0);
            square += weight * weight;
        }
        (product / (square * self.square).sqrt().max(f32::MIN_POSITIVE)).min(1.0)
    }

    /// The query's rare words that the bag has too, the weightiest first.
    pub fn shared<'s>(&self, bag: &Bag, spellings: &'s Spellings) -> Vec<&'s str> {
        let most = (self.own.bags() + self.other.bags()) / NOTABLE;
        let is_notable = |term| self.own.count(term) + self.other.count(term) <= most.max(4);
        let spelled = |(term, weight): (Term, f32)| {
            let spelling = spellings.0.get(&term).filter(|_| is_notable(term))?;
            Some((
                weight * weight_of(term, &mut &self.weights[..])? * self.rarity(term),
                &**spelling,
            ))
        };
        let mut shared: Vec<_> = bag.terms().filter_map(spelled).collect();
        shared.sort_by(|one, other| other.0.total_cmp(&one.0));
        shared.into_iter().map(|(_, spelling)| spelling).collect()
    }

    fn rarity(&self, term: Term) -> f32 {
        let (own, other) = (self.own, self.other);
        let here = own.count(term);
        if ptr::eq(own, other) {
            return own.rarities[here as usize];
        }
        let there = other.count(term);
        if own.bags().min(other.bags()) < FEWEST_BAGS {
            return rarity(here + there, own.bags() + other.bags());
        }
        let lower = own.rarities[here as usize].min(other.rarities[there as usize]);
        lower * if here.min(there) == 0 { FOREIGN } else { 1.0 }
    }
}

/// Drops the terms before this one.
fn weight_of(term: Term, weights: &mut &[(Term, f32)]) -> Option<f32> {
    while let [(first, weight), rest @ ..] = *weights {
        if *first >= term {
            return (*first == term).then_some(*weight);
        }
        *weights = rest;
    }
    None
}
