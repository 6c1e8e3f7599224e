//! Runs what the evaluator left undecided, the most promising first.
//!
//! A call may leave state behind in its worker. So the candidates are dealt into lanes by their
//! order alone, each with workers of its own, and no result depends on the number of threads.

use rayon::prelude::*;

use super::workshop::Workshop;
use super::{Candidate, FITS_WELL, Search};
use crate::index::Origin;
use crate::matching::{Bench, Cost, Halt, Remote};
use crate::runtime::{Pool, Runtimes};

struct Pass {
    ceiling: Cost,
    /// The guesses that the attempts share, so a small scope is searched more deeply.
    guesses: usize,
}

/// The first makes the calls in which nothing is invented.
const PASSES: [Pass; 3] = [
    Pass {
        ceiling: 10,
        guesses: 0,
    },
    Pass {
        ceiling: 26,
        guesses: 30_000,
    },
    Pass {
        ceiling: 46,
        guesses: 30_000,
    },
];
const GUESSES_FOR_ONE: std::ops::RangeInclusive<usize> = 6..=2_000;
/// With one example, a match that costs more leaves room for a better one in code that must run.
const CONVINCING: Cost = 22;
/// Running is slow, so beside a match that fits well it looks only for those better by this much.
const LEAD: Cost = 10;
/// Unless the search is thorough, one pass runs no more functions, nor starts more lanes.
const MOST_FUNCTIONS: usize = 2_000;
const MOST_LANES: usize = 48;
/// Nor is a larger root compiled, which would take minutes.
const MOST_FILES_TO_COMPILE: usize = 1_000;
const LANE_LENGTH: usize = 400;
/// Each of these takes about a second, and a new worker.
const MOST_MISHAPS_IN_A_LANE: usize = 30;
/// What divides the guesses and the mishaps of a sparing search.
const THRIFT: usize = 10;

type Lane<'l, 's, 'a> = Vec<&'l mut Candidate<'s, 'a>>;

impl<'s, 'a: 's> Search<'s, 'a> {
    pub(super) fn execute(&mut self) {
        let Some(runtimes) = &self.query.runtimes else {
            return;
        };
        for pass in &PASSES {
            let is_users = |candidate: &&Candidate| candidate.origin == Origin::User;
            let users = self.candidates.iter().filter(is_users);
            if self.is_convinced_by(users) {
                return;
            }
            // An answer elsewhere may be an accident, so the user's own code still gets its turn.
            let only_users = self.is_convinced();
            if !only_users || pass.ceiling <= PASSES[1].ceiling {
                let ceiling = if only_users {
                    pass.ceiling
                } else {
                    pass.ceiling.min(self.worth_running())
                };
                self.make_pass(&Pass { ceiling, ..*pass }, runtimes, only_users);
                if ceiling < pass.ceiling {
                    return;
                }
            }
        }
    }

    /// Only the user's own code, and with nothing invented.
    pub(super) fn execute_plain_calls(&mut self) {
        if let Some(runtimes) = &self.query.runtimes {
            self.make_pass(&PASSES[0], runtimes, true);
        }
    }

    /// The most that a match may cost to be a rival of those that there are.
    fn worth_running(&self) -> Cost {
        let best = self.candidates.iter().filter_map(Candidate::score).min();
        let is_users = |one: &Candidate| one.origin == Origin::User;
        let is_users_best =
            (self.candidates.iter()).any(|one| is_users(one) && one.score() == best);
        match best {
            Some(best) if is_users_best && best <= FITS_WELL && !self.query.thorough => {
                best.saturating_sub(LEAD).max(PASSES[0].ceiling)
            }
            _ => Cost::MAX,
        }
    }

    /// Whether there is an answer for which no runtime is worth starting.
    pub(super) fn is_convinced(&self) -> bool {
        self.is_convinced_by(self.candidates.iter())
            || self.chains.is_convincing && !self.query.thorough
    }

    fn is_convinced_by<'c>(&self, candidates: impl Iterator<Item = &'c Candidate<'s, 'a>>) -> bool
    where
        's: 'c,
    {
        let enough = if self.is_demanding {
            FITS_WELL
        } else {
            CONVINCING
        };
        !self.query.thorough
            && candidates
                .filter(|one| !one.is_deprecated())
                .filter_map(Candidate::score)
                .any(|score| score <= enough)
    }

    fn make_pass(&mut self, pass: &Pass, runtimes: &Runtimes, only_users: bool) {
        let takes_part = |one: &&mut Candidate| !only_users || one.origin == Origin::User;
        let candidates = self.candidates.iter_mut().filter(takes_part);
        let lanes = lanes(candidates, pass.ceiling, self.query.thorough);
        let attempts: usize = lanes
            .iter()
            .flatten()
            .map(|one| one.to_run(pass.ceiling).count())
            .sum();
        let thrift = if self.query.is_sparing && pass.guesses > 0 {
            THRIFT
        } else {
            1
        };
        let share = pass.guesses / thrift / attempts.max(1);
        let runner = Runner {
            workshop: &self.workshop,
            runtimes,
            ceiling: pass.ceiling,
            guesses: share.clamp(*GUESSES_FOR_ONE.start(), *GUESSES_FOR_ONE.end()),
            most_mishaps: MOST_MISHAPS_IN_A_LANE / thrift,
            unordered: self.query.unordered,
            thorough: self.query.thorough,
        };
        lanes
            .into_par_iter()
            .with_max_len(1)
            .for_each(|lane| runner.run(lane));
        self.workshop.has_time();
    }
}

/// The candidates that are worth running, by root, and within each the most promising first.
fn lanes<'l, 's, 'a: 's>(
    candidates: impl Iterator<Item = &'l mut Candidate<'s, 'a>>,
    ceiling: Cost,
    thorough: bool,
) -> Vec<Lane<'l, 's, 'a>> {
    let mut waiting: Vec<_> = candidates
        .filter(|one| one.to_run(ceiling).next().is_some())
        .collect();
    waiting.sort_by_cached_key(|one| (one.origin, one.promise(ceiling)));
    let most = |count| if thorough { usize::MAX } else { count };
    let mut lanes: Vec<Lane> = Vec::new();
    for candidate in waiting.into_iter().take(most(MOST_FUNCTIONS)) {
        let has_room =
            |lane: &&mut Lane| lane[0].root == candidate.root && lane.len() < LANE_LENGTH;
        match lanes.iter_mut().find(has_room) {
            Some(lane) => lane.push(candidate),
            None => lanes.push(vec![candidate]),
        }
    }
    lanes.truncate(most(MOST_LANES));
    lanes
}

struct Runner<'r> {
    workshop: &'r Workshop<'r>,
    runtimes: &'r Runtimes,
    ceiling: Cost,
    guesses: usize,
    most_mishaps: usize,
    unordered: bool,
    thorough: bool,
}

impl Runner<'_> {
    fn run<'s, 'a: 's>(&self, mut lane: Lane<'_, 's, 'a>) {
        if !self.workshop.has_time() {
            return;
        }
        match self.pool(lane[0].root) {
            Ok(pool) => self.run_in(&pool, &mut lane),
            Err(advice) => {
                let halt = Halt::NoRuntime(advice);
                lane.iter_mut()
                    .for_each(|one| one.halt = Some(halt.clone()));
            }
        }
    }

    fn pool(&self, root: usize) -> Result<Pool, String> {
        let home = &self.workshop.roots[root];
        let files = home.files().len();
        if files > MOST_FILES_TO_COMPILE
            && !self.thorough
            && !home.is_described()
            && self.runtimes.get(home.language)?.launch.builds
        {
            return Err(format!(
                "to compile {files} files takes long; pass --thorough, or name a smaller folder with --in"
            ));
        }
        self.workshop.pool(root, self.runtimes)
    }

    fn run_in<'s, 'a: 's>(&self, pool: &Pool, lane: &mut Lane<'_, 's, 'a>) {
        let mut worker = self.workshop.worker();
        let mut mishaps = 0;
        let mut outage = None;
        for candidate in lane.iter_mut() {
            if outage.is_some() {
                candidate.halt.clone_from(&outage);
            } else if mishaps < self.most_mishaps && self.workshop.has_time() {
                let remote = self.workshop.remote(pool, candidate);
                worker.work_on(candidate, |one, bench| self.try_out(one, bench, &remote));
                candidate.reached.runtime = true;
                candidate.halt = remote.halt().cloned();
                mishaps += usize::from(candidate.halt.is_some());
                outage = candidate
                    .halt
                    .clone()
                    .filter(|halt| matches!(halt, Halt::NoRuntime(_)));
            }
        }
        pool.refresh();
        for candidate in lane.iter_mut().filter(|one| one.unconfirmed.is_some()) {
            self.confirm(pool, candidate);
        }
    }

    fn try_out<'s, 'a: 's>(
        &self,
        candidate: &mut Candidate<'s, 'a>,
        bench: &mut Bench,
        remote: &Remote,
    ) {
        for position in 0..candidate.attempts.len() {
            let exact = candidate
                .unconfirmed
                .as_ref()
                .filter(|(_, found)| found.is_exact());
            let to_beat = exact.map_or(Cost::MAX, |(_, found)| found.cost.saturating_sub(1));
            let ceiling = candidate.running_ceiling(self.ceiling).min(to_beat);
            let attempt = &mut candidate.attempts[position];
            if remote.halt().is_none() && attempt.is_worth_running(ceiling) {
                let found = attempt.execute(bench, remote, ceiling, self.guesses);
                let all = candidate
                    .unconfirmed
                    .take()
                    .into_iter()
                    .chain(found.map(|one| (position, one)));
                candidate.unconfirmed = all.min_by_key(|(_, found)| found.demerit());
            }
        }
    }

    /// In a fresh worker and many times over, so that neither state nor chance makes a match.
    fn confirm<'s, 'a: 's>(&self, pool: &Pool, candidate: &mut Candidate<'s, 'a>) {
        let Some((position, found)) = candidate.unconfirmed.take() else {
            return;
        };
        let Some(attempt) = candidate.attempts.get(position) else {
            return;
        };
        let remote = self.workshop.remote(pool, candidate);
        let callable = self
            .workshop
            .callable(candidate.root, attempt.entry, found.form);
        match callable.map(|callable| found.confirm(&*callable, &remote, self.unordered)) {
            Some(Ok(true)) => candidate.offer(position, Some(found)),
            Some(Ok(false)) => candidate.abandon("a result that changes from call to call"),
            _ => candidate.abandon("a match that could not be repeated"),
        }
    }
}

impl<'q, 'a: 'q> Candidate<'q, 'a> {
    fn running_ceiling(&self, ceiling: Cost) -> Cost {
        let to_beat = self.cost_to_beat(false).unwrap_or(Cost::MAX);
        (ceiling + self.relevance).min(to_beat.saturating_sub(1))
    }

    /// The priorities of the attempts that are worth running.
    fn to_run(&self, ceiling: Cost) -> impl Iterator<Item = Cost> {
        let ceiling = self.running_ceiling(ceiling);
        let attempts = self.attempts.iter().filter(|_| self.halt.is_none());
        attempts
            .filter(move |one| one.is_worth_running(ceiling))
            .map(|one| one.priority())
    }

    /// Less is better.
    fn promise(&self, ceiling: Cost) -> i64 {
        i64::from(self.to_run(ceiling).min().unwrap_or(Cost::MAX)) - i64::from(self.relevance)
    }
}
