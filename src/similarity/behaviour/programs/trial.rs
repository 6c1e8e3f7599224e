//! The runs of one program, within a budget that is counted and so is the same on every machine.

use super::layout::Layout;
use super::stock::PROBES;
use super::tape::Tape;
use crate::runtime::{Ending, Run, Session};

/// For one run. It lets a program fill a table of some hundred thousand entries first.
const MOST_STEPS: u64 = 24_000_000;
/// A run may take this many, however few the probes took.
const FEWEST_STEPS: u64 = 1_000_000;
/// For all runs.
const BUDGET: u64 = 200_000_000;
/// What a run is charged for starting.
const FARE: u64 = 250_000;

pub struct Trial<'a> {
    session: Session<'a>,
    spent: u64,
    /// The steps of the longest probe that finished.
    longest: u64,
}

impl<'a> Trial<'a> {
    pub fn new(session: Session<'a>) -> Self {
        Self {
            session,
            spent: 0,
            longest: 0,
        }
    }

    /// Half of the budget is kept for the runs that count.
    pub fn may_probe(&self) -> bool {
        self.spent < BUDGET / 2 && !self.session.is_given_up()
    }

    pub fn may_run(&self) -> bool {
        self.spent < BUDGET && !self.session.is_given_up()
    }

    /// One run on each of the [`PROBES`].
    pub fn probe(&mut self, layout: &Layout) -> Result<Vec<Run>, String> {
        let feeds = PROBES
            .each_ref()
            .map(|tape| layout.feed(tape, true, MOST_STEPS));
        let runs = self.session.run(&feeds)?;
        let finished = runs.iter().filter(|run| run.ending == Ending::Finished);
        self.longest = finished.fold(self.longest, |most, run| most.max(run.steps));
        Ok(self.charged(runs))
    }

    pub fn run(&mut self, inputs: &[(&Layout, &Tape)]) -> Result<Vec<Run>, String> {
        let steps = (3 * self.longest).clamp(FEWEST_STEPS, MOST_STEPS);
        let feeds = inputs
            .iter()
            .map(|(layout, tape)| layout.feed(tape, false, steps));
        let runs = self.session.run(&Vec::from_iter(feeds))?;
        Ok(self.charged(runs))
    }

    fn charged(&mut self, runs: Vec<Run>) -> Vec<Run> {
        self.spent += runs.iter().map(|run| FARE + run.steps).sum::<u64>();
        runs
    }
}
