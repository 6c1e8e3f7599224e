//! Calls of one function under one binding, and the match that they amount to.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::hole::{Hole, Place, replace};
use super::picking::{picked, picks};
use super::promise::resembles;
use super::question::{judge, output_of};
use super::remote::Remote;
use super::signature::Reach;
use super::{Attempt, Bench, Class, Cost, Edit, Evidence, Match, cost};
use crate::ir::{Function, Units};
use crate::languages::Callable;
use crate::symbolic::{Bounds, Datum, Limits, Machine, Outcome, Split, Stop, Unwind};
use crate::value::{Agreement, Expected, Pick, Value};

/// What building the arguments and reading the result take, in the evaluator's steps.
const STEPS_PER_CALL: u64 = 20;
/// What a call in the real runtime counts as, so that it ranks like a typical one that is evaluated.
const STEPS_PER_EXECUTION: u64 = 500;
/// A function that has failed this many more examples than it has satisfied is no near miss.
const LONGEST_LAG: usize = 8;

/// What became of one set of values for the holes.
pub enum Verdict {
    Exact(Match),
    /// Some example is not satisfied. It may still be a near miss.
    Refuted(Option<Match>),
    /// It satisfies every example, but only because a value spells the output.
    GivenAway,
    /// No example is known to fail, but one could not be evaluated.
    Undecided(Stop),
}

pub struct Trial<'a, 'm> {
    attempt: &'a Attempt<'a>,
    machine: &'a mut Machine<'m>,
    callable: Rc<dyn Callable + 'm>,
    pub function: &'m Function,
    pub units: Units,
    /// The example whose inputs are in `arguments`.
    loaded: Option<usize>,
    /// In the last check. A set fits a list in any order, and so by accident.
    gave_set_for_list: bool,
    /// The element of the result that is being judged, unless all of it is.
    pick: Option<Pick>,
    /// In the last check, the elements of the result that satisfied the gate.
    picks: Vec<Pick>,
    arguments: Vec<Datum>,
    pub spent: u64,
    /// Whether some call has given the sort of thing that is wanted.
    pub came_near: bool,
    /// What makes the calls in place of the evaluator.
    remote: Option<&'a Remote<'a>>,
}

/// How the examples have fared so far.
#[derive(Default)]
struct Tally {
    satisfied: Vec<usize>,
    close: usize,
    failed: Vec<usize>,
    stop: Option<Stop>,
    paths: FxHashSet<u64>,
    steps: u64,
}

impl<'a, 'm> Trial<'a, 'm> {
    pub fn new(attempt: &'a Attempt, bench: &'a mut Bench<'m>) -> Result<Self, Stop> {
        let callable = bench.callable(attempt.entry, attempt.form.key)?;
        Ok(Self {
            attempt,
            function: bench.program.function(callable.function()),
            units: callable.units(),
            machine: &mut bench.machine,
            callable,
            loaded: None,
            gave_set_for_list: false,
            pick: None,
            picks: Vec::new(),
            arguments: Vec::new(),
            spent: 0,
            came_near: false,
            remote: None,
        })
    }

    pub fn through(self, remote: &'a Remote<'a>) -> Self {
        Self {
            remote: Some(remote),
            ..self
        }
    }

    /// For each set of values for the holes, whether the real runtime may pass the gate with it.
    pub fn screen(&self, batch: &[Vec<Value>]) -> Vec<Result<bool, Stop>> {
        let question = self.attempt.question;
        let arguments = |values| {
            self.attempt
                .arguments(question.gate, &Vec::from_iter(values))
        };
        let calls: Vec<_> = batch.iter().map(arguments).collect();
        let ends = self
            .remote
            .into_iter()
            .flat_map(|remote| remote.call(&*self.callable, &calls));
        let expected = &question.examples[question.gate].output;
        let passes = |end| {
            let has_pick = !self.picks_of(&end).is_empty();
            Ok(has_pick || judge(end, expected, question.unordered)? != Agreement::Different)
        };
        ends.map(passes).collect()
    }

    /// The elements of a result that satisfy the gate.
    fn picks_of(&self, end: &Result<Outcome, Stop>) -> Vec<Pick> {
        let question = self.attempt.question;
        match self.attempt.reach {
            Reach::Whole => Vec::new(),
            _ => picks(end, &question.examples[question.gate], question.unordered),
        }
    }

    pub fn check_remotely(&mut self, values: &[&Value]) -> Verdict {
        self.check(values, self.attempt.question.hasty, Evidence::Executed)
    }

    /// Calls the function on the examples, with these values in the holes.
    pub fn check(&mut self, values: &[&Value], limits: Limits, evidence: Evidence) -> Verdict {
        self.pick = None;
        let mut verdict = self.check_pick(values, limits, evidence);
        for pick in std::mem::take(&mut self.picks) {
            if let Verdict::Refuted(_) = verdict {
                self.pick = Some(pick);
                match self.check_pick(values, limits, evidence) {
                    Verdict::Refuted(_) | Verdict::GivenAway => {}
                    better => verdict = better,
                }
            }
        }
        verdict
    }

    /// Where values are invented, nearly all of them fail, so the first failure ends it unless
    /// the gate has been passed.
    fn check_pick(&mut self, values: &[&Value], limits: Limits, evidence: Evidence) -> Verdict {
        let question = self.attempt.question;
        let filling: Vec<_> = values
            .iter()
            .map(|&one| Datum::Known(one.clone()))
            .collect();
        let mut tally = Tally::default();
        self.gave_set_for_list = false;
        for example in question.order() {
            match self.evaluate(example, &filling, limits) {
                Ok(Agreement::Different) => tally.failed.push(example),
                Ok(agreement) => {
                    tally.satisfied.push(example);
                    tally.close += usize::from(agreement == Agreement::Close);
                    self.record_path(&mut tally, limits);
                }
                Err(stop) => {
                    tally.stop = Some(stop);
                    break;
                }
            }
            let is_guess = !values.is_empty() || self.attempt.reach == Reach::Element;
            let is_hopeless = (tally.satisfied.is_empty() && is_guess)
                || tally.failed.len() > tally.satisfied.len() + LONGEST_LAG;
            if is_hopeless || 2 * tally.failed.len() > question.examples.len() {
                return Verdict::Refuted(None);
            }
        }
        self.conclude(values, tally, evidence)
    }

    /// The paths that a call on one example's inputs can take, with this in the holes.
    pub fn split(&mut self, example: usize, filling: &[Datum], bounds: Bounds) -> Split {
        self.load(example, filling);
        let (callable, holes) = (&*self.callable, &self.attempt.holes);
        self.machine.split(bounds, |machine| {
            call(machine, callable, &self.arguments, holes, filling)
        })
    }

    fn evaluate(
        &mut self,
        example: usize,
        filling: &[Datum],
        limits: Limits,
    ) -> Result<Agreement, Stop> {
        self.load(example, filling);
        let (callable, holes) = (&*self.callable, &self.attempt.holes);
        let end = match self.remote {
            Some(remote) => {
                let arguments = self.arguments.iter().map(|one| one.known().cloned());
                remote.call(callable, &[arguments.collect()]).remove(0)
            }
            None => self.machine.evaluate(limits, |machine| {
                call(machine, callable, &self.arguments, holes, filling)
            }),
        };
        self.spent += STEPS_PER_CALL + self.machine.steps_taken(limits);
        let question = self.attempt.question;
        let expected = &question.examples[example].output;
        self.came_near |= end.as_ref().is_ok_and(|end| resembles(end, expected));
        if self.pick.is_none() && example == question.gate {
            self.picks = self.picks_of(&end);
        }
        let end = end.and_then(|outcome| picked(self.pick, outcome));
        let is_set = matches!(end, Ok(Outcome::Returned(Datum::Known(Value::Set(_)))));
        self.gave_set_for_list |= is_set && matches!(expected, Expected::Value(Value::List(_)));
        judge(end, expected, question.unordered)
    }

    fn record_path(&self, tally: &mut Tally, limits: Limits) {
        if self.remote.is_some() {
            tally.steps += STEPS_PER_EXECUTION;
        } else {
            tally.paths.insert(self.machine.trace());
            tally.steps += self.machine.steps_taken(limits);
        }
    }

    fn load(&mut self, example: usize, filling: &[Datum]) {
        if self.loaded.replace(example) != Some(example) {
            let arguments = self.attempt.arguments(example, &[]);
            self.arguments = arguments.into_iter().map(Datum::from).collect();
        }
        for (hole, datum) in self.attempt.holes.iter().zip(filling) {
            if let Place::Parameter(parameter) = hole.place {
                self.arguments[parameter] = datum.clone();
            }
        }
    }

    fn conclude(&self, values: &[&Value], mut tally: Tally, evidence: Evidence) -> Verdict {
        let is_refuted = tally.failed.len() + tally.close > 0;
        match tally.stop.take() {
            Some(_) if is_refuted => return Verdict::Refuted(None),
            Some(stop) => return Verdict::Undecided(stop),
            None => {}
        }
        tally.satisfied.sort_unstable();
        match self.describe(values, &tally, evidence) {
            Some(found) if !is_refuted => Verdict::Exact(found),
            None if !is_refuted => Verdict::GivenAway,
            found => Verdict::Refuted(found.filter(|_| self.is_near(&tally))),
        }
    }

    /// Whether what was satisfied says more than that the function likes to give `false` or null,
    /// or that a value can be invented for any one example.
    fn is_near(&self, tally: &Tally) -> bool {
        let examples = &self.attempt.question.examples;
        let mut outputs = tally.satisfied.iter().map(|&at| output_of(&examples[at]));
        let first = outputs.next().flatten();
        let is_telling = first.is_some_and(|first| !cost::is_commonplace(first))
            || outputs.any(|output| output != first);
        let is_enough = tally.satisfied.len() > usize::from(self.attempt.has_holes());
        !self.attempt.is_relaxed() && ((is_telling && is_enough) || tally.failed.is_empty())
    }

    fn describe(&self, values: &[&Value], tally: &Tally, evidence: Evidence) -> Option<Match> {
        let Attempt { form, question, .. } = self.attempt;
        let is_spelled = |&at: &usize| cost::piece_together(values, &question.examples[at]);
        if tally.satisfied.iter().all(is_spelled) {
            return None;
        }
        let paths = self
            .function
            .body
            .path_count()
            .filter(|_| self.remote.is_none());
        let all_paths = paths.is_some_and(|paths| tally.paths.len() as u64 >= paths);
        let is_telling = !question.outputs().all(cost::is_commonplace);
        let example = |&at: &usize| question.examples[at].clone();
        let mut found = Match {
            form: form.key,
            arguments: self.attempt.binding.filled(values),
            pick: self.pick,
            satisfied: tally.satisfied.iter().map(example).collect(),
            invented: Vec::new(),
            edits: Vec::new(),
            matched: tally.satisfied.len(),
            missed: tally.failed.len(),
            failure: tally
                .failed
                .iter()
                .min()
                .map(|&at| question.examples[at].clone()),
            close: tally.close,
            class: Class::of(tally.failed.is_empty(), all_paths),
            cost: self.attempt.cost
                + self.cost_of_pick()
                + Cost::from(self.gave_set_for_list) * question.cost_of_a_set(),
            evidence,
            reread: question.cost > 0,
            steps: is_telling.then(|| tally.steps / tally.satisfied.len() as u64),
        };
        for (hole, &value) in self.attempt.holes.iter().zip(values) {
            found.cost += self.cost_of(hole, value, tally)?;
            match &hole.place {
                Place::Parameter(parameter) => {
                    let name = form.parameters[*parameter].name.clone();
                    found.invented.push((name, value.clone()));
                }
                Place::Literal(literal) => found.edits.push(Edit {
                    site: literal.site,
                    from: hole
                        .original(self.units)
                        .filter(|original| original != value)?,
                    to: value.clone(),
                }),
            }
        }
        Some(found)
    }

    /// An attempt that can only match by a pick has paid for that already.
    fn cost_of_pick(&self) -> Cost {
        let is_unpaid = self.attempt.reach != Reach::Element;
        self.pick.map_or(0, |pick| {
            cost::of_pick(pick) + Cost::from(is_unpaid) * cost::PICKED_ELEMENT
        })
    }

    fn cost_of(&self, hole: &Hole, value: &Value, tally: &Tally) -> Option<Cost> {
        let examples = &self.attempt.question.examples;
        let satisfied = tally.satisfied.iter();
        // The text of a function is no data, so it gives nothing away.
        let outputs = satisfied.filter_map(|&at| output_of(&examples[at]));
        let outputs = outputs.filter(|_| !hole.kind.is_function());
        let unlikely = Cost::from(!hole.likely.cover(value)) * cost::UNLIKELY_KIND;
        let inputs = &examples[self.attempt.question.gate].inputs;
        let is_key = inputs.iter().any(|input| cost::has_key(input, value));
        let most = if is_key { cost::KEY } else { Cost::MAX };
        Some(
            cost::of_argument(&hole.kind, value).min(most)
                + unlikely
                + cost::of_giving_away(value, outputs)?.max(cost::of_cutting(value, examples)),
        )
    }
}

fn call(
    machine: &mut Machine,
    callable: &dyn Callable,
    arguments: &[Datum],
    holes: &[Hole],
    filling: &[Datum],
) -> Result<Outcome, Unwind> {
    for (hole, datum) in holes.iter().zip(filling) {
        if let Place::Literal(literal) = &hole.place {
            replace(machine, literal, datum, callable.units())?;
        }
    }
    callable.call(machine, arguments)
}
