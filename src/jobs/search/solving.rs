//! Gives what is still open to the solver, the user's code and the easiest problems first.

use anyhow::Result;

use super::{Candidate, Search};
use crate::index::Origin;
use crate::matching::{Attempt, Bench, Cost, Posed};
use crate::solver::{self, Effort};

/// Problems are solved this many at a time. Those whose function has matched since are dropped.
const WAVE: usize = 32;
/// Unless the search is thorough, no more problems than this are solved in one step.
const MOST_PROBLEMS: usize = 2 * WAVE;
/// Nor are more attempts split into paths to pose them.
const MOST_SPLITS: usize = 600;
const MOST_BARREN_SPLITS: usize = 40;
/// Nor are those with four holes or more, which the solver is slow on and can fit to anything.
const UNLIKELY: Cost = 40;
/// The solver's work, which the problems of one step share.
const WORK: usize = 4_000_000;
/// For literals that the user did not ask to have changed.
const UNASKED_WORK: usize = 500_000;
const THOROUGH_WORK: usize = 12_000_000;
const SHARE: std::ops::RangeInclusive<usize> = 40_000..=1_000_000;

/// A problem, with the positions of the candidate and the attempt that posed it.
struct Waiting {
    candidate: usize,
    attempt: usize,
    posed: Posed,
}

impl<'s, 'a: 's> Search<'s, 'a> {
    /// Solves either for invented arguments or for changed literals.
    pub(super) fn solve(&mut self, relaxed: bool) {
        let thorough = self.query.thorough;
        if !thorough {
            self.pass_over_dearest(relaxed);
        }
        self.workshop
            .each(&mut self.candidates, |candidate, bench| {
                if candidate.cost_to_beat(relaxed).is_none() && !candidate.is_described {
                    candidate.pose(bench, relaxed, thorough);
                }
            });
        let mut waiting = self.take_problems();
        if !thorough && waiting.len() > MOST_PROBLEMS {
            for one in waiting.split_off(MOST_PROBLEMS) {
                self.candidates[one.candidate].attempts[one.attempt].pass_over();
            }
        }
        let work = match (thorough, relaxed && self.query.relax.is_none()) {
            (true, _) => THOROUGH_WORK,
            (false, true) => UNASKED_WORK,
            (false, false) => WORK,
        };
        let effort = self.effort(waiting.len(), work);
        let mut waiting = waiting.into_iter();
        while thorough || relaxed || !self.fits_well() {
            let is_wanted = |one: &Waiting| {
                let candidate = &self.candidates[one.candidate];
                let cost = candidate
                    .attempts
                    .get(one.attempt)
                    .map(|one| one.least_cost());
                cost.is_some_and(|cost| candidate.cost_to_beat(relaxed).is_none_or(|to| cost < to))
            };
            let wave: Vec<_> = waiting.by_ref().filter(is_wanted).take(WAVE).collect();
            if wave.is_empty() || !self.workshop.has_time() {
                break;
            }
            self.ask(&wave, effort);
        }
    }

    /// The user's code has limits of its own, so that what comes with satsy cannot crowd it out.
    fn pass_over_dearest(&mut self, relaxed: bool) {
        let (users, others): (Vec<_>, _) =
            (self.candidates.iter_mut()).partition(|one| one.origin == Origin::User);
        for candidates in [users, others] {
            pass_over_dearest(candidates, relaxed);
        }
    }

    pub(super) fn solve_stored_paths(&mut self) -> Result<()> {
        for candidate in self.candidates.iter_mut().filter(|one| !one.is_described) {
            let root = &self.workshop.roots[candidate.root];
            for (position, attempt) in candidate.attempts.iter().enumerate() {
                let posed = attempt.pose_stored(root)?;
                candidate
                    .posed
                    .extend(posed.into_iter().map(|posed| (position, posed)));
            }
        }
        let waiting = self.take_problems();
        self.ask(&waiting, self.effort(waiting.len(), THOROUGH_WORK));
        Ok(())
    }

    fn take_problems(&mut self) -> Vec<Waiting> {
        let mut waiting = Vec::new();
        for (position, candidate) in self.candidates.iter_mut().enumerate() {
            waiting.extend(candidate.posed.drain(..).map(|(attempt, posed)| Waiting {
                candidate: position,
                attempt,
                posed,
            }));
        }
        let is_built_in = |one: &Waiting| self.candidates[one.candidate].origin != Origin::User;
        waiting.sort_by_key(|one| (is_built_in(one), one.posed.problem.difficulty()));
        waiting
    }

    fn effort(&self, problems: usize, work: usize) -> Effort {
        Effort {
            work: (work / problems.max(1)).clamp(*SHARE.start(), *SHARE.end()) as u32,
            deadline: self.query.deadline,
        }
    }

    fn ask(&mut self, waiting: &[Waiting], effort: Effort) {
        let problems: Vec<_> = waiting.iter().map(|one| &one.posed.problem).collect();
        let answers = solver::solve_all(&problems, effort);
        self.solver_calls += answers.len();
        let mut worker = self.workshop.worker();
        for (one, answer) in waiting.iter().zip(&answers) {
            worker.work_on(&mut self.candidates[one.candidate], |candidate, bench| {
                candidate.reached.solver = true;
                if let Some(attempt) = candidate.attempts.get_mut(one.attempt) {
                    let found = attempt.hear(bench, &one.posed, answer);
                    candidate.offer(one.attempt, found);
                }
            });
        }
    }
}

fn pass_over_dearest(candidates: Vec<&mut Candidate>, relaxed: bool) {
    let attempts = candidates.into_iter().flat_map(|one| &mut one.attempts);
    let mut open: Vec<_> = attempts
        .filter(|one| one.is_relaxed() == relaxed && one.needs_solver(false))
        .collect();
    open.sort_by_key(|attempt| attempt.priority());
    let barren = open.extract_if(.., |attempt| attempt.is_barren());
    let mut barren: Vec<_> = barren.collect();
    open.extend(barren.drain(..barren.len().min(MOST_BARREN_SPLITS)));
    barren.into_iter().for_each(Attempt::pass_over);
    open.sort_by_key(|attempt| attempt.priority());
    let likely = open.partition_point(|attempt| attempt.priority() < UNLIKELY);
    open.into_iter()
        .skip(likely.min(MOST_SPLITS))
        .for_each(Attempt::pass_over);
}

impl<'q, 'a: 'q> Candidate<'q, 'a> {
    fn pose(&mut self, bench: &mut Bench, relaxed: bool, thorough: bool) {
        for (position, attempt) in self.attempts.iter_mut().enumerate() {
            if attempt.is_relaxed() == relaxed && attempt.needs_solver(thorough) {
                let posed = attempt.pose(bench);
                self.posed
                    .extend(posed.into_iter().map(|posed| (position, posed)));
            }
        }
    }
}
