//! Search by example: the steps from cheap to dear, and when to stop.

mod about;
mod candidate;
mod chains;
mod folding;
mod guessing;
mod question;
mod ranking;

mod results;
mod running;
mod segments;
mod shortlist;
mod solving;
mod unchecked;
mod verifying;
mod workshop;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;

pub use about::Mention;
pub use chains::MOST_STEPS;
pub use question::{Answer, Asking, Poll};
pub use results::Found;
pub use unchecked::Unchecked;
pub use verifying::{Verification, verify};

use crate::index::{Depth, Origin, Snapshot};
use crate::matching::{Caller, Cost, Doubt, Halt, Question, ResultType, Scrutiny};
use crate::runtime::Runtimes;
use crate::value::Example;
use about::About;
use candidate::{Candidate, Reached};
use chains::Chains;
use workshop::Workshop;

/// A match that costs more is as likely to be an accident as an answer.
const FITS_WELL: Cost = 48;

pub struct Query {
    /// The ways to read the user's examples, the likeliest first. None is empty.
    pub readings: Vec<Vec<Example>>,
    pub about: String,
    pub returns: Option<ResultType>,
    pub unordered: bool,
    pub private: bool,
    /// Whether to change literals. `None` does so only when nothing fits well.
    pub relax: Option<bool>,
    /// The most calls in a chain. `None` allows two, and only when nothing fits well.
    pub steps: Option<u8>,
    pub thorough: bool,
    /// Whether to stop after the cheapest guesses, even if nothing fits.
    pub is_hasty: bool,
    /// Whether the real runtimes get only a small share of their usual work.
    pub is_sparing: bool,
    /// Files and folders whose functions are not tried, as absolute paths.
    pub barred: Vec<PathBuf>,
    /// Whether complete stored paths go to the solver before any call is made.
    pub stored_paths: bool,
    pub asking: Asking,
    /// `None` if no code may be run.
    pub runtimes: Option<Arc<Runtimes>>,
    pub deadline: Option<Instant>,
}

impl Query {
    /// How far the index must be brought up to date for it.
    pub fn depth(&self) -> Depth {
        match (self.stored_paths, self.private) {
            (true, _) => Depth::Paths,
            (false, true) => Depth::Entries,
            (false, false) => Depth::Public,
        }
    }
}

#[derive(Default)]
pub struct Report<'a> {
    /// The exact matches, then the near misses.
    pub results: Vec<Found<'a>>,
    pub unchecked: Vec<Unchecked<'a>>,
    /// The question that tells the exact matches apart.
    pub poll: Option<Poll>,
    pub stats: Stats,
}

/// Overloads count as one function, except in `functions`.
#[derive(Default)]
pub struct Stats {
    pub functions: usize,
    /// Of those, the ones that are offered but to which no plain values can be passed.
    pub out_of_reach: usize,
    /// The functions whose types allow a match.
    pub candidates: usize,
    pub reached: Reached<usize>,
    pub solver_calls: usize,
    /// The qualified names of the candidates that may or may not fit, by the reason.
    pub undecided: BTreeMap<String, Vec<String>>,
    /// The candidates that were not pursued, because others fit well already or promised more.
    pub skipped: usize,
    /// For each line of advice on a runtime, the undecided candidates that it would have run.
    pub not_run: BTreeMap<String, usize>,
    pub cut_short: bool,
}

impl Stats {
    pub fn undecided_count(&self) -> usize {
        self.undecided.values().map(Vec::len).sum()
    }
}

/// `installed` gives the standard libraries that are installed, and is called only if they are to
/// be searched.
pub fn search<'a>(
    snapshot: &'a Snapshot,
    installed: impl FnOnce() -> Result<Option<&'a Snapshot>>,
    query: &Query,
) -> Result<Report<'a>> {
    let readings = query.readings.iter().cloned();
    let questions: Vec<_> = readings
        .map(|examples| Question::new(examples, &query.readings[0][0], query.unordered))
        .collect();
    let mut report = Report::default();
    let mut own = Search::new(snapshot, &questions, query);
    own.try_unchanged(&questions[0])?;
    let mut fits_well = own.fits_well();
    let mut others = None;
    if query.runtimes.is_some()
        && !own.is_convinced()
        && own.workshop.has_time()
        && let Some(installed) = installed()?
    {
        let search = others.insert(Search::new(installed, &questions, query));
        search.execute();
        fits_well |= search.fits_well();
        search.add_to(&mut report)?;
    }
    if query
        .relax
        .unwrap_or(query.thorough || !fits_well && !own.chains.is_convincing)
    {
        own.relax();
    }
    own.add_to(&mut report)?;
    if !fits_well || query.asks_for_chains() {
        own.chains.add_to(&mut report);
    }
    let searches = std::iter::once(&own).chain(&others);
    let mut caller = Caller::new(
        searches.flat_map(|one| one.workshop.programs()),
        query.deadline,
    );
    let scrutinies: Vec<_> = questions.iter().map(Scrutiny::new).collect();
    let results = segments::without_overlaps(report.results);
    report.results = ranking::ranked(results, &scrutinies, &mut caller)?;
    report.poll = question::ask(&report.results, query, &mut caller);
    report.unchecked = unchecked::ranked(report.unchecked);
    Ok(report)
}

struct Search<'s, 'a> {
    snapshot: &'a Snapshot,
    query: &'s Query,
    workshop: Workshop<'s>,
    about: About,
    candidates: Vec<Candidate<'s, 'a>>,
    chains: Chains<'a>,
    /// The functions that a large scope had no room for.
    left_out: usize,
    /// See [`Question::is_demanding`].
    is_demanding: bool,
    has_numbers: bool,
    solver_calls: usize,
}

impl<'s, 'a: 's> Search<'s, 'a> {
    fn new(snapshot: &'a Snapshot, questions: &'s [Question], query: &'s Query) -> Self {
        let about = About::new(&query.about, &snapshot.roots);
        let shortlist = shortlist::shortlist(&snapshot.roots, questions, query, &about);
        Self {
            snapshot,
            query,
            workshop: Workshop::new(&snapshot.roots, query.deadline),
            candidates: shortlist.candidates,
            left_out: shortlist.left_out,
            about,
            chains: Chains::default(),
            is_demanding: questions.iter().all(Question::is_demanding),
            has_numbers: questions.iter().any(Question::has_numbers),
            solver_calls: 0,
        }
    }

    fn try_unchanged(&mut self, likeliest: &Question) -> Result<()> {
        if self.query.stored_paths {
            self.solve_stored_paths()?;
        }
        self.guess(likeliest);
        if self.query.is_hasty {
            return Ok(());
        }
        self.chain(likeliest);
        let has_users_code = self.candidates.iter().any(|one| one.origin == Origin::User);
        let is_answered = self.fits_well() || self.chains.is_convincing && !has_users_code;
        if self.query.thorough || !is_answered {
            self.solve(false);
        }
        self.execute();
        Ok(())
    }

    /// Leaves the workshop, so that the results can be tried on other inputs.
    fn add_to(&mut self, report: &mut Report<'a>) -> Result<()> {
        self.count(&mut report.stats);
        report.unchecked.extend(self.unchecked());
        let mut caller = Caller::new(self.workshop.programs(), self.query.deadline);
        let found = |candidate: Candidate<'_, 'a>| {
            let root = &self.snapshot.roots[candidate.root];
            Found::single(root, candidate, &self.about, &mut caller)
        };
        report
            .results
            .extend(self.candidates.drain(..).filter_map(found));
        Ok(self.snapshot.check()?)
    }

    fn fits_well(&self) -> bool {
        self.scores().any(|score| score <= FITS_WELL)
    }

    /// For each function that matches exactly, its cost less its relevance.
    fn scores(&self) -> impl Iterator<Item = Cost> {
        self.candidates.iter().filter_map(Candidate::score)
    }

    /// The literals of a library's model are not those of the library.
    fn relax(&mut self) {
        self.workshop
            .each(&mut self.candidates, |candidate, bench| {
                if candidate.score().is_none() && candidate.origin != Origin::Library {
                    candidate.relax(bench);
                }
            });
        self.guess_literals();
        self.solve(true);
    }

    fn count(&self, stats: &mut Stats) {
        let roots = &self.snapshot.roots;
        let out_of_time = self.snapshot.cut_short || self.workshop.ran_out_of_time();
        stats.functions += roots
            .iter()
            .map(|root| root.counts.functions)
            .sum::<usize>();
        let snippets = roots
            .iter()
            .flat_map(|root| &root.entries)
            .map(|entry| &entry.snippet);
        let offered = snippets.filter(|snippet| snippet.public || self.query.private);
        stats.out_of_reach += offered.filter(|snippet| snippet.forms.is_empty()).count();
        stats.candidates += self.candidates.len() + self.left_out;
        stats.skipped += self.left_out;
        stats.solver_calls += self.solver_calls;
        stats.cut_short |= out_of_time;
        for candidate in &self.candidates {
            if let Some(Halt::NoRuntime(advice)) = &candidate.halt {
                *stats.not_run.entry(advice.clone()).or_default() += 1;
            }
            stats.reached.add(&candidate.reached);
            stats.cut_short |= candidate.met_a_clock();
            let reason = match candidate.doubt() {
                None => continue,
                Some(Doubt::Pending) if out_of_time => Doubt::OutOfTime,
                Some(Doubt::Pending) => {
                    stats.skipped += 1;
                    continue;
                }
                Some(doubt) => doubt,
            };
            let names = stats.undecided.entry(reason.to_string()).or_default();
            names.push(candidate.qualified_name().to_owned());
        }
    }
}
