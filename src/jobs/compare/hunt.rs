//! Looks for an input on which the two differ, from the cheap and plain to the dear and odd.

use std::ops::ControlFlow::{self, Break, Continue};

use super::edges::edges;
use super::pair::{Contrast, Pair, Tally, Trial};
use super::proof::inquire;
use super::replay::{Difference, confirm};
use super::shapes::all_shapes;
use super::side::Patience;
use super::typing::{Typing, typings};
use crate::runtime::inputs::{Inputs, variations};
use crate::similarity::difference::{Input, each_changed, weight};
use crate::value::{Type, Value};

const SEED: u64 = 0x5a75;
/// The inputs that are tried for the likeliest typing, for each other, and at the extremes.
const MAIN_CASES: usize = 1_024;
const OTHER_CASES: usize = 256;
const EXTREME_CASES: usize = 256;
/// For each input that is wanted, so many are drawn at most, as assumptions may reject them.
const DRAWS: usize = 16;
/// After the first contrast, so many more inputs may still bring a more convincing one.
const AFTERTHOUGHTS: usize = 64;
/// A round ends when this many calls have not finished, as each costs all that it is allowed.
const MOST_UNFINISHED: usize = 96;
const MOST_CONFIRMED: usize = 3;

/// Ends early with a difference.
type Hunted = ControlFlow<Difference>;

pub struct Hunt<'p, 'a> {
    pair: &'p Pair<'a>,
    inputs: Inputs,
    pub kinds: Vec<Kind>,
    pub tally: Tally,
    /// The trials that show a contrast and have not been replayed.
    leads: Vec<(Contrast, Trial)>,
    /// Whether a contrast was seen that could be neither confirmed nor explained.
    pub doubt: Option<String>,
}

/// One typing of the inputs.
pub struct Kind {
    pub typing: Typing,
    /// Whether it is the likeliest for its number of arguments.
    pub is_main: bool,
    /// Why it is not proved that the two are alike on it.
    pub gap: Option<String>,
}

impl<'p, 'a> Hunt<'p, 'a> {
    pub fn new(pair: &'p Pair<'a>, signatures: &[Vec<Type>]) -> Self {
        let inputs = Inputs::new(SEED).around(pair.constants.iter().cloned());
        let kind = |(rank, typing)| Kind {
            typing,
            is_main: rank == 0,
            gap: Some("the budget".to_owned()),
        };
        let typed = |types: &Vec<Type>| typings(pair, types, &inputs).into_iter().enumerate();
        let mut kinds: Vec<_> = signatures.iter().flat_map(typed).map(kind).collect();
        kinds.sort_by_key(|kind| !kind.is_main);
        Self {
            pair,
            inputs,
            kinds,
            tally: Tally::default(),
            leads: Vec::new(),
            doubt: None,
        }
    }

    pub fn run(&mut self) -> Option<Difference> {
        let kinds = 0..self.kinds.len();
        let (main, others): (Vec<_>, Vec<_>) = kinds.partition(|&kind| self.kinds[kind].is_main);
        let mut hunt = || {
            self.pursue(&main, MAIN_CASES)?;
            self.pursue(&others, OTHER_CASES)
        };
        hunt().break_value()
    }

    fn pursue(&mut self, kinds: &[usize], cases: usize) -> Hunted {
        let extreme = self.inputs.clone().with_extremes();
        for &kind in kinds {
            self.try_all(self.draw(&self.inputs, kind, cases));
            self.follow(Contrast::Exception)?;
        }
        for &kind in kinds {
            self.solve(kind)?;
        }
        self.follow(Contrast::Unfinished)?;
        for &kind in kinds {
            let samples = self.draw(&self.inputs, kind, OTHER_CASES);
            self.try_all(edges(self.pair, &self.kinds[kind].typing, &samples));
            self.try_all(self.draw(&extreme, kind, EXTREME_CASES));
            self.follow(Contrast::Unfinished)?;
        }
        Continue(())
    }

    /// Some of the plainest inputs.
    pub fn samples(&self) -> Vec<Input> {
        let kinds = (0..self.kinds.len()).filter(|&kind| self.kinds[kind].is_main);
        Vec::from_iter(kinds.flat_map(|kind| self.draw(&self.inputs, kind, AFTERTHOUGHTS)))
    }

    fn draw(&self, inputs: &Inputs, kind: usize, wanted: usize) -> Vec<Input> {
        let drawn = inputs.cases(&self.kinds[kind].typing).take(wanted * DRAWS);
        drawn
            .filter(|input| self.pair.admits(input))
            .take(wanted)
            .collect()
    }

    /// Other typings than the likeliest are worth the solver's time only to widen a proof.
    fn solve(&mut self, kind: usize) -> Hunted {
        let is_proved = |kind: &Kind| !kind.is_main || kind.gap.is_none();
        let Kind {
            typing, is_main, ..
        } = &self.kinds[kind];
        let is_wanted = *is_main || self.kinds.iter().all(is_proved) && all_shapes(typing).is_ok();
        let sample = self
            .draw(&self.inputs, kind, 16)
            .pop()
            .or_else(|| self.inputs.case(typing, 16));
        if let Some(sample) = sample.filter(|_| is_wanted && self.pair.has_time()) {
            let inquiry = inquire(self.pair, typing, &sample);
            let near: Vec<_> = inquiry
                .inputs
                .iter()
                .flat_map(|input| near(input))
                .collect();
            self.kinds[kind].gap = inquiry.gap;
            self.try_all(inquiry.inputs.into_iter().chain(near).collect());
        }
        self.follow(Contrast::Exception)
    }

    fn try_all(&mut self, inputs: Vec<Input>) {
        let pair = self.pair;
        let (mut unfinished, mut afterthoughts) = (0, 0);
        for input in inputs.iter().filter(|input| pair.admits(input)) {
            if unfinished == MOST_UNFINISHED || afterthoughts == AFTERTHOUGHTS || !pair.has_time() {
                break;
            }
            if self.tally.is_new(input) {
                let trial = pair.trial(input, Patience::HASTY);
                self.tally.count(&trial, pair.throws);
                unfinished += usize::from(trial.replies.iter().any(|one| one.is_unfinished()));
                self.leads
                    .extend(pair.contrast(&trial).map(|contrast| (contrast, trial)));
                afterthoughts +=
                    usize::from(self.leads.iter().any(|lead| lead.0 < Contrast::Unfinished));
            }
        }
    }

    /// Replays the best of the leads that are at least this convincing, and drops the rest of them.
    fn follow(&mut self, weakest: Contrast) -> Hunted {
        let mut leads: Vec<_> = self
            .leads
            .extract_if(.., |lead| lead.0 <= weakest)
            .collect();
        leads.sort_by_cached_key(|(contrast, trial)| (*contrast, weight(&trial.input)));
        for (contrast, trial) in leads.iter().take(MOST_CONFIRMED) {
            match confirm(self.pair, trial) {
                Ok(difference) => return Break(difference),
                // The smallest such input was merely slow, and so will the larger ones be.
                Err(_) if *contrast == Contrast::Unfinished => break,
                Err(reason) => {
                    let reason = reason.unwrap_or("a difference that did not repeat".to_owned());
                    self.doubt.get_or_insert(reason);
                }
            }
        }
        Continue(())
    }
}

/// What the solver finds is often the only way into a rare branch, so its neighbours are tried too.
fn near(input: &[Value]) -> Vec<Input> {
    let vary = |position| {
        each_changed(input, position, variations)
            .into_iter()
            .take(8)
    };
    (0..input.len()).flat_map(vary).collect()
}
