//! Gives both functions the same inputs, and keeps count of what came of it.

use std::collections::BTreeMap;
use std::time::Instant;

use rustc_hash::FxHashSet;

use super::side::{Patience, Side};
use crate::ir::Units;
use crate::similarity::difference::{Assumption, Input, Reply, Throws};
use crate::value::Value;

pub struct Pair<'a> {
    pub sides: [Side<'a>; 2],
    /// Those of both functions, and of the assumptions.
    pub constants: Vec<Value>,
    pub assumptions: Vec<Assumption>,
    pub throws: Throws,
    pub deadline: Option<Instant>,
}

/// What both did with one input.
#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub replies: [Reply; 2],
}

/// The more convincing come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contrast {
    Values,
    Exception,
    /// One returns, and the other is still at work.
    Unfinished,
}

/// Counts each input once.
#[derive(Default)]
pub struct Tally {
    /// The inputs for which both gave the same value.
    pub agreed: usize,
    pub both_threw: usize,
    /// How many inputs were left undecided, by the reason.
    pub undecided: BTreeMap<String, usize>,
    /// Whether any call gave more than nothing.
    pub has_results: bool,
    first_value: Option<Value>,
    has_other_values: bool,
    seen: FxHashSet<String>,
}

impl Pair<'_> {
    pub fn has_time(&self) -> bool {
        self.deadline.is_none_or(|end| Instant::now() < end)
    }

    /// Those in which assumptions measure texts.
    pub fn units(&self) -> Units {
        self.sides[0].units()
    }

    /// Both at once, as each may have to compile its sources.
    pub fn start_runtimes(&self) {
        let [left, right] = self.sides.each_ref().map(Side::starter);
        if self.has_time() {
            rayon::join(left, right);
        }
    }

    /// Whether the input is one that the comparison is about.
    pub fn admits(&self, input: &[Value]) -> bool {
        self.sides.iter().all(|side| side.admits(input))
            && (self.assumptions.iter()).all(|one| one.admits(input, self.units()))
    }

    pub fn trial(&self, input: &[Value], patience: Patience) -> Trial {
        Trial {
            input: input.to_vec(),
            replies: self
                .sides
                .each_ref()
                .map(|side| side.reply(input, patience)),
        }
    }

    pub fn contrast(&self, trial: &Trial) -> Option<Contrast> {
        let [left, right] = &trial.replies;
        let values = trial.replies.iter().filter_map(Reply::value).count();
        match (left.is_like(right, self.throws), values) {
            (Some(false), 2) => Some(Contrast::Values),
            (Some(false), _) => Some(Contrast::Exception),
            (None, 1) if left.is_unfinished() || right.is_unfinished() => {
                Some(Contrast::Unfinished)
            }
            _ => None,
        }
    }
}

impl Tally {
    pub fn is_new(&mut self, input: &[Value]) -> bool {
        self.seen.insert(format!("{input:?}"))
    }

    pub fn tried(&self) -> usize {
        self.seen.len()
    }

    pub fn count(&mut self, trial: &Trial, throws: Throws) {
        let [left, right] = &trial.replies;
        match (left.stop().or(right.stop()), left) {
            (Some(stop), _) => self.leave_undecided(stop.to_string()),
            _ if left.is_like(right, throws) == Some(false) => {}
            (None, Reply::Threw(_)) => self.both_threw += 1,
            (None, Reply::Gave(value)) => self.agree_on(value),
            (None, _) => self.agree_on(&Value::Null),
        }
    }

    pub fn leave_undecided(&mut self, reason: String) {
        *self.undecided.entry(reason).or_default() += 1;
    }

    fn agree_on(&mut self, value: &Value) {
        self.agreed += 1;
        self.has_results |= *value != Value::Null;
        self.has_other_values |= self.first_value.get_or_insert_with(|| value.clone()) != value;
    }

    /// The value that all of several inputs gave, which is no evidence of what others give.
    pub fn only_value(&self) -> Option<&Value> {
        let is_monotonous = self.agreed > 1 && !self.has_other_values && self.both_threw == 0;
        self.first_value.as_ref().filter(|_| is_monotonous)
    }
}
