//! Tries candidates from the cheapest step to the dearest, within counted effort.
//!
//! Work goes in waves of a fixed size, and what is left out is decided between waves, so the
//! number of threads changes nothing.

use std::slice;
use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;

use super::candidate::{Candidate, Freedom, Values};
use super::database::{Database, Databases, Failure};
use super::found::{Found, LEAST_EDIT};
use super::goal::Fit;
use super::guessing::guesses;
use super::is_before;
use super::solving::{self, Solved, TOO_LARGE};
use super::tally::{OUT_OF_EFFORT, OUT_OF_TIME, Tally};

const WAVE: usize = 16;

/// How many candidates are put to z3, and how large the formula of each may be, in bytes.
#[derive(Clone, Copy)]
struct Quota {
    candidates: usize,
    size: usize,
}

const SMALL_FORMULAS: Quota = Quota {
    candidates: 48,
    size: 40_000,
};
/// z3 spends seconds on these, so they come last, and only if nothing was found.
const LARGE_FORMULAS: Quota = Quota {
    candidates: 3,
    size: 400_000,
};

/// In guesses for each hole, and in SQLite's steps for each candidate and for all.
#[derive(Clone, Copy)]
struct Allowance {
    guesses: usize,
    each: u64,
    all: u64,
}

const BEFORE_SOLVING: Allowance = Allowance {
    guesses: 24,
    each: 2_000_000,
    all: 150_000_000,
};
const AFTER_SOLVING: Allowance = Allowance {
    guesses: 2_000,
    each: 40_000_000,
    all: 100_000_000,
};

/// Where a candidate stands, under one freedom.
enum Verdict {
    Fits(Box<Found>),
    FitsIfRounded,
    No,
    /// A dearer step may yet decide.
    Open(String),
    /// No values can make it run.
    Failed(String),
}

pub struct Search<'a> {
    pub databases: &'a Databases<'a>,
    pub deadline: Option<Instant>,
    pub tally: Tally,
}

struct Trial<'a> {
    candidate: &'a Candidate<'a>,
    verdict: Verdict,
}

impl Search<'_> {
    /// Literals are changed only if nothing fits as written, and never to get no rows, which any
    /// filter can be made to give.
    pub fn try_all(&mut self, candidates: &mut [Candidate]) -> Result<()> {
        candidates.sort_by_key(Candidate::cost);
        let mut left = self.try_with(candidates.iter().collect(), Freedom::Placeholders)?;
        let may_edit = !self.tally.has_unadapted();
        left.retain(|one| {
            let has_literals = one.open_holes(Freedom::Literals).len()
                > one.open_holes(Freedom::Placeholders).len();
            has_literals && one.example.goal.table.height() > 0 && may_edit
        });
        self.try_with(left, Freedom::Literals).map(drop)
    }

    /// Gives those that more freedom may help.
    fn try_with<'c>(
        &mut self,
        candidates: Vec<&'c Candidate<'c>>,
        freedom: Freedom,
    ) -> Result<Vec<&'c Candidate<'c>>> {
        let untried = |candidate| Trial {
            candidate,
            verdict: Verdict::Open(OUT_OF_EFFORT.to_owned()),
        };
        let mut trials: Vec<_> = candidates.into_iter().map(untried).collect();
        self.guess(&mut trials, freedom, BEFORE_SOLVING, true)?;
        self.solve(&mut trials, freedom, SMALL_FORMULAS)?;
        self.guess(&mut trials, freedom, AFTER_SOLVING, false)?;
        self.solve_large(&mut trials, freedom)?;
        trials
            .iter()
            .for_each(|trial| self.note_doubt(trial, freedom));
        trials.retain(|trial| !matches!(trial.verdict, Verdict::Failed(_)));
        Ok(trials.into_iter().map(|trial| trial.candidate).collect())
    }

    fn note_doubt(&mut self, trial: &Trial, freedom: Freedom) {
        let reason = match &trial.verdict {
            Verdict::Open(_) if !self.is_worth(trial, freedom) => return,
            Verdict::Open(_) if !is_before(self.deadline) => OUT_OF_TIME,
            Verdict::Open(reason) | Verdict::Failed(reason) => reason,
            _ => return,
        };
        self.tally.doubt(trial.candidate.statement, reason);
    }

    fn is_worth(&self, Trial { candidate, verdict }: &Trial, freedom: Freedom) -> bool {
        let least = candidate.cost() + u32::from(freedom == Freedom::Literals) * LEAST_EDIT;
        let is_beaten =
            (self.tally.found.get(&candidate.statement)).is_some_and(|own| own.cost() <= least);
        matches!(verdict, Verdict::Open(_)) && !is_beaten && self.tally.admits(least)
    }

    fn settle(&mut self, trial: &mut Trial, verdict: Verdict) {
        trial.verdict = match verdict {
            Verdict::Fits(found) => {
                self.tally.add(*found);
                Verdict::No
            }
            Verdict::FitsIfRounded => {
                self.tally.rounded.insert(trial.candidate.statement);
                Verdict::No
            }
            // Too few guesses say less than why z3 could not decide.
            Verdict::Open(reason) if reason == OUT_OF_EFFORT => return,
            other => other,
        };
    }

    /// The first guesses are made for all that are mapped by name, however good the best is.
    fn guess(
        &mut self,
        trials: &mut [Trial],
        freedom: Freedom,
        allowance: Allowance,
        is_first: bool,
    ) -> Result<()> {
        let (mut spent, mut rest, databases) = (0, trials.iter_mut(), self.databases);
        while spent < allowance.all && is_before(self.deadline) {
            let is_due = |trial: &&mut Trial| {
                (is_first && trial.candidate.mapping.cost == 0) || self.is_worth(trial, freedom)
            };
            let wave: Vec<_> = rest.by_ref().filter(is_due).take(WAVE).collect();
            if wave.is_empty() {
                break;
            }
            let attempt = |trial: &&mut Trial| {
                databases.with(|database| {
                    let start = database.steps();
                    (
                        guess(trial.candidate, freedom, allowance, database),
                        database.steps() - start,
                    )
                })
            };
            let attempts: Vec<_> = wave.par_iter().map(attempt).collect::<Result<_>>()?;
            for (trial, (verdict, steps)) in wave.into_iter().zip(attempts) {
                spent += steps;
                self.settle(trial, verdict);
            }
        }
        Ok(())
    }

    fn solve(&mut self, trials: &mut [Trial], freedom: Freedom, quota: Quota) -> Result<()> {
        let mut rest = trials.iter_mut();
        for _ in 0..quota.candidates.div_ceil(WAVE) {
            let is_due = |trial: &&mut Trial| {
                self.is_worth(trial, freedom) && !trial.candidate.open_holes(freedom).is_empty()
            };
            let wave: Vec<_> = (rest
                .by_ref()
                .filter(is_due)
                .take(WAVE.min(quota.candidates)))
            .collect();
            let candidates: Vec<_> = wave.iter().map(|trial| trial.candidate).collect();
            let (answers, calls) = solving::solve(
                &candidates,
                freedom,
                quota.size,
                self.databases,
                self.deadline,
            )?;
            self.tally.solver_calls += calls;
            for (trial, answer) in wave.into_iter().zip(answers) {
                let verdict = self
                    .databases
                    .with(|database| judge(trial.candidate, answer, database))?;
                self.settle(trial, verdict);
            }
        }
        Ok(())
    }

    fn solve_large(&mut self, trials: &mut [Trial], freedom: Freedom) -> Result<()> {
        let is_large = |trial: &&mut Trial| matches!(&trial.verdict, Verdict::Open(reason) if reason.ends_with(TOO_LARGE));
        for trial in trials
            .iter_mut()
            .filter(is_large)
            .take(LARGE_FORMULAS.candidates)
        {
            if self.tally.found.is_empty() {
                self.solve(slice::from_mut(trial), freedom, LARGE_FORMULAS)?;
            }
        }
        Ok(())
    }
}

fn guess(
    candidate: &Candidate,
    freedom: Freedom,
    allowance: Allowance,
    database: &Database,
) -> Verdict {
    let (last_step, has_holes) = (
        database.steps() + allowance.each,
        !candidate.open_holes(freedom).is_empty(),
    );
    let guesses = guesses(candidate, freedom, allowance.guesses).into_iter();
    for values in guesses.take_while(|_| database.steps() < last_step) {
        match candidate.fit(&values, database) {
            Ok(fit) if fit > Fit::Rounded => return fits(candidate, values, fit, database),
            Ok(Fit::Rounded) if !has_holes => return Verdict::FitsIfRounded,
            Ok(_) if !has_holes => return Verdict::No,
            Ok(_) => {}
            Err(failure) => return failed(candidate, failure),
        }
    }
    Verdict::Open(OUT_OF_EFFORT.to_owned())
}

/// Replays the values, if z3 found some.
fn judge(candidate: &Candidate, answer: Solved, database: &Database) -> Verdict {
    let values = match answer {
        Solved::Values(values) => values,
        Solved::Impossible => return Verdict::No,
        Solved::Undecided(reason) => return Verdict::Open(reason),
    };
    match candidate.fit(&values, database) {
        Ok(fit) if fit > Fit::Rounded => fits(candidate, values, fit, database),
        Ok(_) => Verdict::Open("z3's values did not give the expected rows".to_owned()),
        Err(failure) => failed(candidate, failure),
    }
}

fn fits(candidate: &Candidate, values: Values, fit: Fit, database: &Database) -> Verdict {
    Verdict::Fits(Box::new(Found::new(candidate, values, fit, database)))
}

fn failed(candidate: &Candidate, failure: Failure) -> Verdict {
    (failure.reason(candidate.mapping.cost > 0)).map_or(Verdict::No, Verdict::Failed)
}
