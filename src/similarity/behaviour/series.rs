//! The calls of one function for one signature, from the smallest inputs to the largest.

use std::slice::Chunks;

use rustc_hash::FxHashSet;

use super::evidence::Evidence;
use super::signature::{arguments, orders, signature_mark};
use super::subject::is_unsupported;
use super::{End, Extent, FAILED, Fingerprint, Mark, Subject, given, mark, mark_of};
use crate::runtime::inputs::{Inputs, SMALL_CASES, adapt, outline};
use crate::symbolic::{Limit, Stop};
use crate::value::{Type, Value};

const SEED: u64 = 0;
/// So many cases are drawn to find the calls, as small cases repeat.
const CALLS: usize = 256;
const MOST_CASES: usize = 512;
/// What the evaluator may spend on the small cases, in calls that take all their steps, and on
/// the others.
const CALLS_IN_SMALL_CASES: u64 = 20;
const STEPS_FOR_LARGE_CASES: u64 = 30_000;
/// A signature is given up if none of its first calls gives a value, or if the small cases and
/// those around the constants show nothing.
const FIRST_CALLS: usize = 12;
const MOST_CONSTANTS: usize = 8;
const CASES_AROUND_A_CONSTANT: usize = 6;

pub(super) struct Series<'r, 's, 'a> {
    subject: &'r Subject<'s, 'a>,
    types: &'r [Type],
    orders: Vec<Vec<usize>>,
    steps: u64,
    last_step: u64,
    seen: FxHashSet<Mark>,
    pairs: Vec<(Mark, Mark)>,
    evidence: Evidence,
    calls: usize,
    unsupported: usize,
    exhausted: usize,
    /// Whether any call gave more than null.
    has_results: bool,
}

impl<'r, 's, 'a> Series<'r, 's, 'a> {
    pub fn new(subject: &'r Subject<'s, 'a>, types: &'r [Type], steps: u64) -> Self {
        Self {
            subject,
            types,
            orders: orders(types),
            steps,
            last_step: subject.steps_taken() + steps * CALLS_IN_SMALL_CASES,
            seen: FxHashSet::default(),
            pairs: Vec::new(),
            evidence: Evidence::default(),
            calls: 0,
            unsupported: 0,
            exhausted: 0,
            has_results: false,
        }
    }

    /// The bucket, unless the calls are no evidence.
    pub fn run(&mut self, extent: Extent) -> Option<u64> {
        let shared = Inputs::new(SEED);
        let stride = self.orders.len();
        let numbers = Vec::from_iter((0..MOST_CASES).step_by(stride));
        let (small, large) = numbers.split_at(SMALL_CASES / stride);
        let (first, small) = small.split_at((FIRST_CALLS / stride).max(4));
        self.try_cases(&shared, first);
        let mut bucket = self.has_values().then(|| self.bucket())?;
        for some in self.portions(small) {
            if !self.suffices(extent) {
                self.try_cases(&shared, some);
            }
        }
        if extent == Extent::Whole {
            bucket = self.bucket();
        }
        let is_mute = !self.has_results && self.subject.form.returns.is_none();
        if !is_mute && !self.suffices(extent) {
            self.try_large_cases(&shared, large, extent);
        }
        let is_sound = || extent == Extent::Sketch || self.is_repeatable(&shared, small);
        (self.evidence.telling() > 0 && is_sound()).then_some(bucket)
    }

    pub fn has_values(&self) -> bool {
        self.evidence.values > 0
    }

    /// Whether it might have given values with more steps.
    pub fn is_too_heavy(&self) -> bool {
        !self.has_values() && self.exhausted > 0
    }

    pub fn is_much_unsupported(&self) -> bool {
        self.unsupported * 4 > self.calls
    }

    pub fn fingerprint(self) -> Fingerprint {
        Fingerprint::new(self.pairs)
    }

    fn suffices(&self, extent: Extent) -> bool {
        let is_dear = self.subject.makes_its_receiver() && self.calls >= 2 * FIRST_CALLS;
        extent == Extent::Sketch && (self.evidence.telling() > 0 || is_dear)
    }

    fn portions<'n>(&self, numbers: &'n [usize]) -> Chunks<'n, usize> {
        numbers.chunks(FIRST_CALLS.div_ceil(self.orders.len()))
    }

    fn try_large_cases(&mut self, shared: &Inputs, numbers: &[usize], extent: Extent) {
        self.last_step = self.subject.steps_taken() + STEPS_FOR_LARGE_CASES;
        self.try_constants();
        let calls_before = self.calls;
        for some in self.portions(numbers) {
            let is_dull = self.evidence.telling() == 0 && self.calls > calls_before + SMALL_CASES;
            if is_dull || self.calls >= CALLS || self.suffices(extent) {
                break;
            }
            self.try_cases(shared, some);
        }
    }

    fn bucket(&self) -> u64 {
        let outcomes = self.pairs.iter().map(mark_of).fold(0, Mark::wrapping_add);
        u64::from(signature_mark(self.types)) << 32 | u64::from(outcomes)
    }

    /// Functions that have a constant in common have the cases around it in common too.
    fn try_constants(&mut self) {
        let mut seen = FxHashSet::default();
        let constants = self.subject.constants().into_iter().filter(is_remarkable);
        let constants = constants.filter(|one| seen.insert(mark(one)));
        let odd = Vec::from_iter((0..CASES_AROUND_A_CONSTANT).map(|case| 8 * case + 1));
        for constant in constants.take(MOST_CONSTANTS) {
            let inputs = Inputs::new(mark(&constant).into()).around([constant]);
            self.try_cases(&inputs, &odd[..odd.len().div_ceil(self.orders.len())]);
        }
    }

    /// The evaluator is always so, but a real runtime has clocks, chance and state.
    fn is_repeatable(&self, inputs: &Inputs, numbers: &[usize]) -> bool {
        if !self.subject.was_run() {
            return true;
        }
        let mut again = Self::new(self.subject, self.types, self.steps);
        again.try_cases(inputs, numbers);
        again.pairs.iter().all(|pair| self.pairs.contains(pair))
    }

    fn try_cases(&mut self, inputs: &Inputs, numbers: &[usize]) {
        if self.subject.steps_taken() > self.last_step {
            return;
        }
        let (marks, cases): (Vec<_>, Vec<_>) = self.new_cases(inputs, numbers).into_iter().unzip();
        let form = &self.subject.form;
        let calls: Vec<_> = cases
            .iter()
            .map(|case| arguments(form, case.clone()))
            .collect();
        let ends = self.subject.call(&calls, self.steps, self.last_step);
        let width = self.orders.len();
        for (input, (cases, ends)) in marks
            .iter()
            .step_by(width)
            .zip(cases.chunks(width).zip(ends.chunks(width)))
        {
            self.note(*input, cases, ends);
        }
    }

    /// Each case that was not tried before, in all its orders, with the mark that those share.
    fn new_cases(&mut self, inputs: &Inputs, numbers: &[usize]) -> Vec<(Mark, Vec<Value>)> {
        let outlines: Vec<_> = self.types.iter().filter_map(outline).collect();
        let mut cases = Vec::new();
        for case in numbers
            .iter()
            .filter_map(|&number| inputs.case(&outlines, number))
        {
            let input = mark(&Value::Set(case.clone()));
            let ordered = |order: &Vec<usize>| {
                let values = order.iter().zip(self.types);
                let values = values.map(|(&place, kind)| adapt(&case[place], kind));
                Some((input, values.collect::<Option<_>>()?))
            };
            if self.seen.insert(input) {
                let all: Option<Vec<_>> = self.orders.iter().map(ordered).collect();
                cases.extend(all.unwrap_or_default());
            }
        }
        cases
    }

    /// An input counts only if it was decided in all its orders.
    fn note(&mut self, input: Mark, cases: &[Vec<Value>], ends: &[End]) {
        self.calls += ends.len();
        self.unsupported += ends.iter().filter(|end| is_unsupported(end)).count();
        self.exhausted += usize::from(ends.contains(&Err(Stop::Limit(Limit::Steps))));
        let is_decided = |end: &End| end.as_ref().err().is_none_or(|stop| stop.is_no_call());
        for (case, end) in cases
            .iter()
            .zip(ends)
            .filter(|_| ends.iter().all(is_decided))
        {
            let value = end.as_ref().ok().and_then(given);
            self.pairs.push((
                input,
                value.map_or(FAILED, |value| outcome_mark(case, value)),
            ));
            self.has_results |= value.is_some_and(|value| *value != Value::Null);
            value.inspect(|value| self.evidence.note(case, value));
        }
    }
}

/// Giving back an argument is one outcome whatever the argument is, so that it weighs little in
/// code that often does so. Which one it was is told in a way that ignores their order.
fn outcome_mark(arguments: &[Value], given: &Value) -> Mark {
    let is_number =
        |value: &Value| matches!(value, Value::Int(_) | Value::Float(_) | Value::Bool(_));
    let alike = arguments
        .iter()
        .filter(|one| is_number(one) == is_number(given));
    let (marks, own) = (Vec::from_iter(alike.map(mark)), mark(given));
    match marks.contains(&own) {
        true => mark_of((
            is_number(given),
            marks.iter().filter(|&&one| one < own).count(),
        )),
        false => own,
    }
}

/// Whether the shared cases are unlikely to have it.
fn is_remarkable(constant: &Value) -> bool {
    match constant {
        Value::Int(number) => number.bits() > 5,
        Value::Text(text) => (1..=24).contains(&text.len()),
        _ => false,
    }
}
