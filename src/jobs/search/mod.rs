//! Search by example: the steps from cheap to dear, and when to stop.

mod candidate;
mod guessing;
mod keywords;
mod results;
mod solving;
mod workshop;

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;

pub use results::Found;

use crate::index::{Origin, Snapshot};
use crate::matching::{Cost, Doubt, Question, ResultType};
use crate::value::Example;
use candidate::Candidate;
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
    pub thorough: bool,
    /// Whether complete stored paths go to the solver before any call is made.
    pub stored_paths: bool,
    pub deadline: Option<Instant>,
}

pub struct Report<'a> {
    /// The exact matches, then the near misses.
    pub results: Vec<Found<'a>>,
    pub stats: Stats,
}

/// Overloads count as one function, except in `functions`.
#[derive(Default)]
pub struct Stats {
    pub functions: usize,
    /// The functions whose types allow a match.
    pub candidates: usize,
    pub solver_calls: usize,
    /// The qualified names of the candidates that may or may not fit, by the reason.
    pub undecided: BTreeMap<String, Vec<String>>,
    /// The candidates that were not pursued, because others fit well already.
    pub skipped: usize,
    pub cut_short: bool,
}

impl Stats {
    pub fn undecided_count(&self) -> usize {
        self.undecided.values().map(Vec::len).sum()
    }
}

pub fn search<'a>(snapshot: &'a Snapshot, query: &Query) -> Result<Report<'a>> {
    let readings = query.readings.iter().cloned();
    let questions: Vec<_> = readings
        .map(|examples| Question::new(examples, &query.readings[0][0], query.unordered))
        .collect();
    let mut search = Search {
        query,
        workshop: Workshop::new(&snapshot.roots, query.deadline),
        candidates: candidate::shortlist(&snapshot.roots, &questions, query),
        is_demanding: questions.iter().all(Question::is_demanding),
        solver_calls: 0,
    };
    search.run()?;
    let stats = search.stats(snapshot);
    let found = |candidate: Candidate<'_, 'a>| {
        let printed = search.workshop.print(&candidate)?;
        Found::new(&snapshot.roots[candidate.root], candidate, printed)
    };
    let results = results::ranked(search.candidates.into_iter().filter_map(found).collect())?;
    snapshot.check()?;
    Ok(Report { results, stats })
}

struct Search<'s, 'a> {
    query: &'s Query,
    workshop: Workshop<'s>,
    candidates: Vec<Candidate<'s, 'a>>,
    /// See [`Question::is_demanding`].
    is_demanding: bool,
    solver_calls: usize,
}

impl<'s, 'a: 's> Search<'s, 'a> {
    fn run(&mut self) -> Result<()> {
        let Query {
            thorough, relax, ..
        } = *self.query;
        if self.query.stored_paths {
            self.solve_stored_paths()?;
        }
        self.guess();
        if thorough || !self.fits_well() {
            self.solve(false);
        }
        if relax.unwrap_or_else(|| thorough || !self.fits_well()) {
            self.relax();
        }
        Ok(())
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
        let roots = self.workshop.roots;
        self.workshop
            .each(&mut self.candidates, |candidate, bench| {
                if candidate.score().is_none() && roots[candidate.root].origin != Origin::Library {
                    candidate.relax(bench);
                }
            });
        self.guess_literals();
        self.solve(true);
    }

    fn stats(&self, snapshot: &Snapshot) -> Stats {
        let mut stats = Stats {
            functions: snapshot.roots.iter().map(|root| root.entries.len()).sum(),
            candidates: self.candidates.len(),
            solver_calls: self.solver_calls,
            cut_short: snapshot.cut_short || self.workshop.ran_out_of_time(),
            ..Stats::default()
        };
        let out_of_time = stats.cut_short;
        for candidate in &self.candidates {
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
        stats
    }
}
