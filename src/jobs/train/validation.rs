//! Searches with the solutions that were held out, to judge an embedding on problems that are new.
//!
//! Each is a query once for every language in which it has an equivalent. Solutions from training
//! join the wrong candidates, because among few problems any measure finds the right one.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::solutions::{Solution, Split, Turns};
use crate::jobs::similar::{Grain, Scores, score};
use crate::similarity::embedding::{Postings, Share, Weights};
use crate::similarity::tokens::{Census, Weighed};
use crate::similarity::tree::Filter;

const MOST_PROBLEMS: usize = 100;
/// For each problem and language.
const MOST_SOLUTIONS: usize = 5;
/// In hundredths, from the least.
const SHARES: [u8; 7] = [1, 10, 20, 30, 40, 50, 60];
/// The gain in MRR that the whole weight would have to earn. Smaller gains are often luck.
const PRICE: f64 = 0.04;

/// How much an embedding should count in a ranking, and what that does to the MRR.
#[derive(Clone, Copy)]
pub struct Blend {
    pub share: Share,
    pub mrr_without: f64,
    pub mrr_with: f64,
}

pub struct Validation<'s> {
    members: Vec<Member<'s>>,
    searches: Vec<Search>,
}

#[derive(Clone, Copy)]
struct Member<'s> {
    problem: usize,
    solution: &'s Solution,
}

struct Search {
    /// Its place among the members.
    query: usize,
    problem: usize,
    candidates: Vec<Candidate>,
}

struct Candidate {
    member: usize,
    is_right: bool,
    /// Those of tokens, and the bound on that of the tree.
    scores: Scores,
}

impl<'s> Validation<'s> {
    pub fn new(split: &'s Split) -> Self {
        let members = members(split);
        let languages = BTreeSet::from_iter(members.iter().map(|one| one.solution.language));
        let queries = members.partition_point(|one| one.problem < split.held_out.len());
        let mut searches = Vec::new();
        for &from in &languages {
            for &to in &languages {
                searches.extend(searches_between(&members, queries, [from, to]));
            }
        }
        Self { members, searches }
    }

    pub fn searches(&self) -> usize {
        self.searches.len()
    }

    /// That of the embedding alone.
    pub fn mrr(&self, weights: &Weights) -> f64 {
        mean(&self.reciprocals(&self.likenesses(weights), |scores| scores.embedding))
    }

    /// Takes the share that is worth most, and so the least one if there is no clear gain.
    pub fn blend(&self, weights: &Weights) -> Blend {
        let likenesses = self.likenesses(weights);
        let ranked = |share| self.reciprocals(&likenesses, |one| one.combined(Grain::Files, share));
        let without = ranked(None);
        let trials = SHARES.into_iter().filter_map(Share::new).map(|share| {
            let with = ranked(Some(share));
            let worth = self.sure_gain(&without, &with) - PRICE * share.fraction();
            (worth.max(0.0), share, mean(&with))
        });
        let best = trials.reduce(|best, next| if next.0 > best.0 { next } else { best });
        let (_, share, mrr_with) = best.expect("there are shares to try");
        Blend {
            share,
            mrr_without: mean(&without),
            mrr_with,
        }
    }

    /// The mean gain of a problem, less its standard error. A problem without gain is added, so
    /// that one alone proves nothing.
    fn sure_gain(&self, without: &[f64], with: &[f64]) -> f64 {
        let problems = BTreeSet::from_iter(self.searches.iter().map(|search| search.problem));
        let gain = |problem| {
            let own = (0..with.len()).filter(|&at| self.searches[at].problem == problem);
            mean(&Vec::from_iter(own.map(|at| with[at] - without[at])))
        };
        let gains = Vec::from_iter(problems.into_iter().map(gain).chain([0.0]));
        let gain = mean(&gains);
        let variance = mean(&Vec::from_iter(
            gains.iter().map(|one| (one - gain).powi(2)),
        ));
        gain - (variance / (gains.len() - 1) as f64).sqrt()
    }

    /// For each search, with each member.
    fn likenesses(&self, weights: &Weights) -> Vec<Vec<f32>> {
        let members = self.members.par_iter();
        let vectors: Vec<_> = (members.map(|one| weights.vector(&one.solution.features))).collect();
        let (postings, searches) = (Postings::of(&vectors), self.searches.par_iter());
        (searches.map(|search| postings.likenesses(&vectors[search.query]))).collect()
    }

    fn reciprocals<K: Ord>(&self, likenesses: &[Vec<f32>], key: impl Fn(Scores) -> K) -> Vec<f64> {
        let reciprocal = |(search, likenesses): (&Search, &Vec<f32>)| {
            search.reciprocal_rank(|candidate| {
                key(Scores {
                    embedding: Some(score(likenesses[candidate.member])),
                    ..candidate.scores
                })
            })
        };
        (self.searches.iter().zip(likenesses).map(reciprocal)).collect()
    }
}

impl Search {
    /// Among the members in one language. Takes the census of the query's language, and of that.
    fn new(members: &[Member], query: usize, language: &str, [own, other]: [&Census; 2]) -> Self {
        let Member { problem, solution } = members[query];
        let weighed = Weighed::new(&solution.profile.bag, own, other);
        let filter = Filter::new(&solution.profile.shape);
        let is_wanted = |&at: &usize| at != query && members[at].solution.language == language;
        let candidate = |member: usize| Candidate {
            member,
            is_right: members[member].problem == problem,
            scores: Scores::at_first(&weighed, &filter, &members[member].solution.profile),
        };
        let wanted = (0..members.len()).filter(is_wanted);
        Self {
            query,
            problem,
            candidates: wanted.map(candidate).collect(),
        }
    }

    /// The highest key is first, and among equal ones the wrong candidates are.
    fn reciprocal_rank<K: Ord>(&self, key: impl Fn(&Candidate) -> K) -> f64 {
        let those =
            |are_right| (self.candidates.iter()).filter(move |one| one.is_right == are_right);
        let best = those(true).map(&key).max();
        let ahead = those(false).filter(|one| Some(key(one)) >= best).count();
        1.0 / (ahead + 1) as f64
    }
}

/// Those that are held out come first.
fn members(split: &Split) -> Vec<Member<'_>> {
    let problems = split.held_out.iter().chain(&split.training);
    let mut members = Vec::new();
    for (problem, solved) in problems.take(MOST_PROBLEMS).enumerate() {
        let mut turns = Turns::default();
        let first =
            (solved.solutions.iter()).filter(|one| turns.take(one.language) < MOST_SOLUTIONS);
        members.extend(first.map(|solution| Member { problem, solution }));
    }
    members
}

/// With those of the first so many members that are in one language, among all in another.
fn searches_between(members: &[Member], queries: usize, [from, to]: [&str; 2]) -> Vec<Search> {
    let (own, other) = (census(members, from), census(members, to));
    let other = if from == to { &own } else { &other };
    let queries = (0..queries).into_par_iter();
    let queries = queries.filter(|&at| members[at].solution.language == from);
    let searches = queries.map(|query| Search::new(members, query, to, [&own, other]));
    (searches.filter(|search| search.candidates.iter().any(|one| one.is_right))).collect()
}

fn census(members: &[Member], language: &str) -> Census {
    let own = members
        .iter()
        .filter(|one| one.solution.language == language);
    Census::of(&Vec::from_iter(own.map(|one| &one.solution.profile.bag)))
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}
