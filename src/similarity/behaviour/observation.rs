//! Calls one function on the inputs that all functions of its signature get.
//!
//! Nothing but the function decides what it is called with, so its fingerprints can be kept.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::signature::{Opening, arguments, openings, orders, signature_mark};
use super::subject::is_unsupported;
use super::{End, FAILED, Fingerprint, Likeness, Mark, Rarity, Station, Subject};
use super::{given, mark, mark_of};
use crate::index::Entry;
use crate::runtime::inputs::{Inputs, SMALL_CASES, adapt, outline};
use crate::symbolic::{Limit, Stop};
use crate::value::{Type, Value};

const SEED: u64 = 0;
/// For one signature. So many cases are drawn to find them, as small cases repeat.
const CALLS: usize = 256;
const MOST_CASES: usize = 512;
/// What the evaluator may spend on one call, and on one of code that never does with so little.
const STEPS: u64 = 4_000;
const STEPS_FOR_HEAVY_CODE: u64 = 20_000;
/// What it may spend on the small cases of one signature and on the others, in such calls.
const CALLS_IN_SMALL_CASES: u64 = 20;
const STEPS_FOR_LARGE_CASES: u64 = 30_000;
/// After this many, no further signature is tried.
const STEPS_FOR_A_FUNCTION: u64 = 120_000;
/// A signature is given up if none of its first calls gives a value, or if the small cases and
/// those around the constants show nothing.
const FIRST_CALLS: usize = 12;
const MOST_CONSTANTS: usize = 8;
const CASES_AROUND_A_CONSTANT: usize = 6;
const MOST_FORMS: usize = 3;
const MOST_READINGS: usize = 4;

/// What is known of a function from calling it.
#[derive(Default, Serialize, Deserialize)]
pub struct Behaviour {
    /// None if its calls are no evidence. A function without types may have several.
    pub readings: Vec<Reading>,
    /// Whether the real runtime might show much more.
    pub is_open: bool,
}

/// What a function does with arguments of certain types.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    /// The key of the form that was called.
    pub form: u32,
    pub types: Vec<Type>,
    pub fingerprint: Fingerprint,
    /// The same for functions of compatible signatures that agree on the small cases.
    pub bucket: u64,
}

impl Behaviour {
    pub(super) fn observe(station: &Station, entry: &Entry, source: &str) -> Self {
        let mut behaviour = Self::default();
        for opening in openings(entry, source).iter().take(MOST_FORMS) {
            if behaviour.readings.is_empty()
                && let Ok(subject) = station.subject(entry.file, entry.snippet.key, opening.form)
            {
                behaviour.read(&subject, opening);
            }
        }
        behaviour
    }

    fn read(&mut self, subject: &Subject, opening: &Opening) {
        let mut usual = opening.usual_signatures().into_iter();
        self.try_until_read(subject, usual.by_ref().take(1));
        if self.readings.is_empty() {
            for collection in [Type::List(Type::BigInt.into()), Type::Text] {
                self.try_until_read(subject, opening.signatures_with(&collection));
            }
        }
        usual.for_each(|types| self.try_signature(subject, types));
        if self.readings.is_empty() {
            self.try_until_read(subject, opening.other_signatures());
        }
    }

    fn try_until_read(
        &mut self,
        subject: &Subject,
        signatures: impl IntoIterator<Item = Vec<Type>>,
    ) {
        let known = self.readings.len();
        for types in signatures {
            if self.readings.len() == known {
                self.try_signature(subject, types);
            }
        }
    }

    fn try_signature(&mut self, subject: &Subject, types: Vec<Type>) {
        let is_known = |known: &Reading| {
            known
                .types
                .iter()
                .map(outline)
                .eq(types.iter().map(outline))
        };
        let is_slow = subject.steps_taken() > STEPS_FOR_A_FUNCTION;
        if self.readings.len() == MOST_READINGS || is_slow || self.readings.iter().any(is_known) {
            return;
        }
        let mut series = Series::new(subject, &types, STEPS);
        let mut bucket = series.run();
        if series.evidence.values == 0 && series.exhausted > 0 {
            series = Series::new(subject, &types, STEPS_FOR_HEAVY_CODE);
            bucket = series.run();
        }
        let is_much_unsupported = series.unsupported * 4 > series.calls;
        self.is_open = match self.readings.is_empty() {
            true => is_much_unsupported || (self.is_open && bucket.is_none()),
            false => self.is_open,
        };
        let fingerprint = Fingerprint::new(series.pairs);
        self.readings.extend(bucket.map(|bucket| Reading {
            form: subject.form.key,
            types,
            fingerprint,
            bucket,
        }));
    }

    pub fn fingerprints(&self) -> impl Iterator<Item = &Fingerprint> {
        self.readings.iter().map(|reading| &reading.fingerprint)
    }

    /// Whether no signature that both were called with shows them to differ.
    pub fn is_consistent_with(&self, other: &Self) -> bool {
        self.readings.iter().all(|ours| {
            let signature = signature_mark(&ours.types);
            let mut theirs = other
                .readings
                .iter()
                .filter(|one| signature_mark(&one.types) == signature);
            theirs.all(|theirs| ours.fingerprint.is_consistent_with(&theirs.fingerprint))
        })
    }

    /// That of the readings which are most alike. `None` if no input tells anything of both.
    pub fn likeness(&self, other: &Self, rarity: &Rarity) -> Option<Likeness> {
        let pairs = self.fingerprints().flat_map(|ours| {
            let others = other.fingerprints();
            others.map(|theirs| ours.likeness(theirs, rarity))
        });
        let compared = pairs.filter(|likeness| likeness.compared > 0);
        compared.max_by(|one, other| one.score.total_cmp(&other.score))
    }
}

/// The calls for one signature.
struct Series<'r, 's, 'a> {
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
}

impl<'r, 's, 'a> Series<'r, 's, 'a> {
    fn new(subject: &'r Subject<'s, 'a>, types: &'r [Type], steps: u64) -> Self {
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
        }
    }

    /// The bucket, unless the calls are no evidence.
    fn run(&mut self) -> Option<u64> {
        let shared = Inputs::new(SEED);
        let stride = self.orders.len();
        let numbers = Vec::from_iter((0..MOST_CASES).step_by(stride));
        let (small, large) = numbers.split_at(SMALL_CASES / stride);
        let (first, small) = small.split_at((FIRST_CALLS / stride).max(4));
        self.try_cases(&shared, first);
        if self.evidence.values == 0 {
            return None;
        }
        self.try_cases(&shared, small);
        let bucket = self.bucket();
        self.last_step = self.subject.steps_taken() + STEPS_FOR_LARGE_CASES;
        self.try_constants();
        let calls_before = self.calls;
        for some in large.chunks(FIRST_CALLS.div_ceil(stride)) {
            let is_dull = self.evidence.telling() == 0 && self.calls > calls_before + SMALL_CASES;
            if is_dull || self.calls >= CALLS {
                break;
            }
            self.try_cases(&shared, some);
        }
        (self.evidence.telling() > 0 && self.is_repeatable(&shared, small)).then_some(bucket)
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
    fn is_repeatable(&mut self, inputs: &Inputs, numbers: &[usize]) -> bool {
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
