//! Turns a trial that shows a contrast into a difference that is small and has been confirmed.

use std::time::Duration;

use super::pair::{Contrast, Pair, Trial};
use super::side::{Patience, Side};
use crate::similarity::difference::{Reply, Throws, shrink};
use crate::value::Value;

/// The inputs that are tried for a smaller one. Fewer where each takes all the steps that it may.
const SHRINKING: usize = 600;
const SHRINKING_UNFINISHED: usize = 80;
/// A call that differs from itself in this many is taken to depend on chance or on its past.
const REPEATS: usize = 6;

pub struct Difference {
    pub trial: Trial,
    /// For each side, whether its reply is that of the real runtime.
    pub was_run: [bool; 2],
}

/// Why a contrast was not confirmed. `None` if the functions turned out to agree.
pub type Refusal = Option<String>;

/// Shrinking under haste also ends a slow function's input just where haste gives up, so that full
/// patience tells it from one that never ends.
pub fn confirm(pair: &Pair, trial: &Trial) -> Result<Difference, Refusal> {
    let contrast = pair.contrast(trial);
    let shows = |input: &[Value]| {
        let found = || pair.contrast(&pair.trial(input, Patience::HASTY));
        pair.has_time() && found().is_some_and(|own| Some(own) <= contrast)
    };
    let tries = match contrast {
        Some(Contrast::Unfinished) => SHRINKING_UNFINISHED,
        _ => SHRINKING,
    };
    let input = shrink(
        trial.input.clone(),
        tries,
        |input| pair.admits(input),
        shows,
    );
    let evaluated =
        (pair.sides.each_ref()).map(|side| side.evaluate(&input, Patience::FULL.limits));
    if evaluated[0].is_like(&evaluated[1], pair.throws) == Some(true) {
        return Err(None);
    }
    let mut difference = Difference {
        trial: Trial {
            input,
            replies: evaluated,
        },
        was_run: [false; 2],
    };
    difference.run(pair)?;
    difference.checked(pair)
}

impl Difference {
    /// Where the runtime cannot make a call, the evaluator's reply stands.
    fn run(&mut self, pair: &Pair) -> Result<(), Refusal> {
        pair.start_runtimes();
        let Trial { input, replies } = &mut self.trial;
        for ((side, reply), was_run) in pair.sides.iter().zip(replies).zip(&mut self.was_run) {
            let real = side.run(input, Patience::FULL.time);
            if let Some(real) = real.filter(|real| real.stop().is_none() || real.is_unfinished()) {
                let is_evaluated = reply.is_like(&real, Throws::ByClass) == Some(true);
                if !is_evaluated && !is_steady(side, input, &real, Patience::FULL.time) {
                    return Err(Some(
                        "results that change from one call to the next".to_owned(),
                    ));
                }
                // A clock says less than a count that was not used up.
                if real.stop().is_none() || reply.stop().is_some() {
                    (*reply, *was_run) = (side.with_overflow_thrown(real), true);
                }
            }
        }
        Ok(())
    }

    fn checked(self, pair: &Pair) -> Result<Self, Refusal> {
        match pair.contrast(&self.trial) {
            Some(_) => Ok(self),
            None => Err(self
                .trial
                .replies
                .iter()
                .find_map(Reply::stop)
                .map(ToString::to_string)),
        }
    }
}

fn is_steady(side: &Side, input: &[Value], first: &Reply, limit: Duration) -> bool {
    let repeats = |_| {
        let again = side.run(input, limit);
        again.is_some_and(|again| again.is_like(first, Throws::ByClass) == Some(true))
    };
    first.is_unfinished() || (0..REPEATS).all(repeats)
}
