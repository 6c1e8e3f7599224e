//! Chains: answers that take two or three calls, within one language.
//!
//! The search goes bottom up over the values that calls give on the examples, and keeps one way to
//! each. It runs in rounds of growing effort, each language on a thread of its own.

mod explorer;
mod goal;
mod joining;
mod moves;
mod operations;
mod pursuit;
mod terms;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Candidate, FITS_WELL, Found, Query, Report, Search};
use crate::index::Root;
use crate::matching::{Cost, Question};
use pursuit::{Bounds, Chain, Pursuit};

pub const MOST_STEPS: u8 = 3;
const DEFAULT_STEPS: u8 = 2;

/// In the evaluator's steps, which the languages share. Each round doubles it, up to the longest.
const FIRST_ROUND: u64 = 600_000;
const LONGEST_ROUND: u64 = 6_000_000;
const ROUNDS_UNASKED: usize = 3;
const ROUNDS_ASKED: usize = 6;
/// The share of a budget that chains may take, so that the later steps get some.
const SHARE_OF_TIME: f64 = 0.85;

/// What a chain may cost beyond what the examples tell, if it was not asked for and if it was.
const CREDIT_UNASKED: Cost = 16;
const CREDIT_ASKED: Cost = 70;
/// Of one language, so many are listed, and none that costs this much more than its best.
const MOST_LISTED: usize = 2;
const MARGIN: Cost = 8;

#[derive(Default)]
pub struct Chains<'a> {
    pub found: Vec<Found<'a>>,
    /// Whether one is so unlikely to be an accident that dearer steps are not worth taking.
    pub is_convincing: bool,
    cut_short: bool,
    were_sought: bool,
}

impl<'a> Chains<'a> {
    /// One call with inputs repeated or left out is a chain too, but no news if it is a result.
    pub fn add_to(&mut self, report: &mut Report<'a>) {
        let exact = report.results.iter().filter(|found| found.fit.is_exact());
        let known: FxHashSet<_> = exact
            .map(|found| &*found.entry.snippet.qualified_name)
            .collect();
        let is_news = |chain: &Found| {
            chain.recipe.steps.len() > 1 || !known.contains(&*chain.entry.snippet.qualified_name)
        };
        report.results.extend(self.found.drain(..).filter(is_news));
        report.stats.cut_short |= self.cut_short;
    }
}

impl Query {
    /// Whether chains are looked for even if a single function fits well.
    pub(super) fn asks_for_chains(&self) -> bool {
        self.steps.map_or(self.thorough, |steps| steps > 1)
    }
}

impl<'s, 'a: 's> Search<'s, 'a> {
    /// Looks for chains if they are wanted, and only once.
    pub(super) fn chain(&mut self, question: &Question) {
        let is_wanted =
            self.query.asks_for_chains() || self.query.steps.is_none() && !self.fits_well();
        if is_wanted && !self.chains.were_sought {
            self.chains = self.seek_chains(question);
        }
    }

    fn seek_chains(&self, question: &Question) -> Chains<'a> {
        let bounds = bounds(self.query, question);
        // What fits well alone would only be padded with a needless call.
        let fits_well = |one: &&Candidate| one.score().is_some_and(|score| score <= FITS_WELL);
        let fitting = self.candidates.iter().filter(fits_well);
        let fitting: FxHashSet<_> = fitting.map(Candidate::qualified_name).collect();
        let list = |roots: Vec<&'a Root>| {
            let mut all = operations::list(&roots, question, self.query, &self.about);
            all.retain(|one| !fitting.contains(&*one.entry.snippet.qualified_name));
            all
        };
        let operations = Vec::from_iter(self.languages_in_scope().into_iter().map(list));
        let pursuits = operations
            .iter()
            .filter_map(|own| Pursuit::new(own, question, bounds));
        let mut pursuits: Vec<_> = pursuits.collect();
        let cut_short = self.pursue(&mut pursuits, question);
        let chains = best(pursuits, question);
        Chains {
            is_convincing: chains.iter().any(|chain| is_convincing(chain, question)),
            found: (chains.into_iter())
                .filter_map(|chain| self.found(chain, question))
                .collect(),
            cut_short,
            were_sought: true,
        }
    }

    /// It is as relevant as its most relevant function.
    fn found(&self, chain: Chain<'a>, question: &Question) -> Option<Found<'a>> {
        let steps = chain.recipe.steps.iter();
        let relevance = steps.map(|step| self.about.worth(step.entry)).max()?;
        let is_doubtful = chain.fit.cost > question.evidence() + CREDIT_UNASKED / 2;
        let found = Found::of(chain.recipe, chain.fit, chain.printed, relevance)?;
        Some(Found {
            is_doubtful,
            ..found
        })
    }

    /// The roots that can be evaluated, by language.
    fn languages_in_scope(&self) -> Vec<Vec<&'a Root>> {
        let mut languages = IndexMap::<_, Vec<_>>::new();
        for root in self
            .snapshot
            .roots
            .iter()
            .filter(|root| !root.is_described() && !root.holds_segments())
        {
            languages
                .entry(root.language.name())
                .or_default()
                .push(root);
        }
        languages.into_values().collect()
    }

    /// Whether the clock stopped it.
    fn pursue(&self, pursuits: &mut [Pursuit], question: &Question) -> bool {
        let now = Instant::now();
        let share = |end: Instant| now + end.saturating_duration_since(now).mul_f64(SHARE_OF_TIME);
        let deadline = self.query.deadline.map(share);
        let has_time = || deadline.is_none_or(|end| Instant::now() < end);
        let efforts =
            std::iter::successors(Some(FIRST_ROUND), |last| Some(LONGEST_ROUND.min(2 * last)));
        let mut has_answer = false;
        let languages = pursuits.len().max(1) as u64;
        for effort in efforts.take(self.rounds()).map(|all| all / languages) {
            let open = pursuits.par_iter_mut().with_max_len(1);
            open.filter(|one| !one.is_exhausted).for_each(|pursuit| {
                // A bug that one function provokes ends the chains of its language, and no more.
                let round = AssertUnwindSafe(|| pursuit.round(effort, &self.workshop, has_time));
                pursuit.is_exhausted |= catch_unwind(round).is_err();
            });
            let mut chains = pursuits.iter().flat_map(|one| &one.chains);
            let had_answer = std::mem::replace(&mut has_answer, chains.clone().next().is_some());
            if !has_time() {
                return true;
            } else if had_answer
                || chains.any(|chain| is_convincing(chain, question))
                || pursuits.iter().all(|one| one.is_exhausted)
            {
                break;
            }
        }
        false
    }

    fn rounds(&self) -> usize {
        let is_wanted = self.query.asks_for_chains() && !self.fits_well();
        match (is_wanted, self.query.deadline) {
            (false, _) => ROUNDS_UNASKED,
            (true, None) => ROUNDS_ASKED,
            (true, Some(_)) => usize::MAX,
        }
    }
}

fn bounds(query: &Query, question: &Question) -> Bounds {
    let credit = if query.asks_for_chains() {
        CREDIT_ASKED
    } else {
        CREDIT_UNASKED
    };
    Bounds {
        steps: query.steps.unwrap_or(DEFAULT_STEPS),
        ceiling: question.evidence() + credit,
        unordered: query.unordered,
        may_ignore_inputs: query.steps.is_some(),
    }
}

fn is_convincing(chain: &Chain, question: &Question) -> bool {
    question.is_demanding() && uses_all(chain, question) && chain.fit.cost <= question.evidence()
}

fn uses_all(chain: &Chain, question: &Question) -> bool {
    let inputs = question.examples()[0].inputs.len();
    chain.recipe.unused_inputs(inputs).is_empty()
}

/// A few of each language, which are no variants of each other. They use every input if any does.
fn best<'a>(pursuits: Vec<Pursuit<'_, 'a>>, question: &Question) -> Vec<Chain<'a>> {
    let mut all = pursuits.iter().flat_map(|one| &one.chains);
    let can_use_all = all.any(|chain| uses_all(chain, question));
    let of_language = |Pursuit { mut chains, .. }: Pursuit<'_, 'a>| {
        chains.retain(|chain| !can_use_all || uses_all(chain, question));
        chains.sort_by_key(|chain| {
            (
                chain.fit.cost,
                chain.printed.imports.len(),
                chain.printed.call.len(),
            )
        });
        let dearest = chains.first().map_or(0, |best| best.fit.cost + MARGIN);
        let mut seen = FxHashSet::default();
        chains.retain(|chain| chain.fit.cost <= dearest && seen.insert(gist(chain)));
        chains.truncate(MOST_LISTED);
        chains
    };
    pursuits.into_iter().flat_map(of_language).collect()
}

/// What variants share: what they invent and pick, or without that their functions.
fn gist(Chain { recipe, fit, .. }: &Chain) -> Vec<String> {
    let invented = fit.invented.iter().map(|(_, value)| value.to_string());
    let picks = recipe.steps.iter().filter_map(|step| step.pick);
    let mut gist = Vec::from_iter(invented.chain(picks.map(|pick| pick.to_string())));
    if gist.is_empty() {
        gist.extend(
            recipe
                .steps
                .iter()
                .map(|step| step.entry.snippet.name.clone()),
        );
    }
    gist.sort_unstable();
    gist
}
