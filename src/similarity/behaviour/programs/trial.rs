//! The runs of one program, within a budget that is counted and so is the same on every machine.

use super::layout::Layout;
use super::stock::PROBES;
use super::tape::Tape;
use crate::runtime::{Ending, Feed, Run, Session};

/// For one run. It lets a program fill a table of some hundred thousand entries first.
const MOST_STEPS: u64 = 24_000_000;
/// A run may take this many, however few the probes took.
const FEWEST_STEPS: u64 = 1_000_000;
/// For all runs.
const BUDGET: u64 = 120_000_000;
/// What a run is charged for starting.
const FARE: u64 = 200_000;

pub struct Trial<'a> {
    session: Session<'a>,
    spent: u64,
    /// The steps of the longest probe that finished.
    longest: Option<u64>,
    /// The probes that were stopped.
    overruns: u32,
}

impl<'a> Trial<'a> {
    pub fn new(session: Session<'a>) -> Self {
        Self {
            session,
            spent: 0,
            longest: None,
            overruns: 0,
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
        let mut runs = Vec::new();
        for tape in PROBES.iter() {
            let is_patient = self.overruns < if self.longest.is_some() { 1 } else { 2 };
            let steps = if is_patient {
                MOST_STEPS
            } else {
                self.usual_steps()
            };
            for run in self.charge(&[layout.feed(tape, true, steps)])? {
                self.learn_from(&run);
                runs.push(run);
            }
        }
        Ok(runs)
    }

    pub fn run(&mut self, inputs: &[(&Layout, &Tape)]) -> Result<Vec<Run>, String> {
        let steps = self.usual_steps();
        let feeds = inputs
            .iter()
            .map(|(layout, tape)| layout.feed(tape, false, steps));
        self.charge(&Vec::from_iter(feeds))
    }

    fn usual_steps(&self) -> u64 {
        (3 * self.longest.unwrap_or(0)).clamp(FEWEST_STEPS, MOST_STEPS)
    }

    fn learn_from(&mut self, probe: &Run) {
        match probe.ending {
            Ending::Finished => self.longest = self.longest.max(Some(probe.steps)),
            Ending::Undecided => self.overruns += 1,
            Ending::Misread | Ending::Failed => {}
        }
    }

    fn charge(&mut self, feeds: &[Feed]) -> Result<Vec<Run>, String> {
        let runs = self.session.run(feeds)?;
        self.spent += runs.iter().map(|run| FARE + run.steps).sum::<u64>();
        Ok(runs)
    }
}
