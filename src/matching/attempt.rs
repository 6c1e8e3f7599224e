//! One binding of one function, from the first guess to the verdict.

use std::fmt;
use std::time::Instant;

use super::binding::{Binding, Gap, Source, bindings};
use super::executing::Execution;
use super::guesses::is_exhaustive;
use super::hole::{Hole, Place, value_of};
use super::signature::{Reach, likely_kinds, reach};
use super::trial::{Trial, Verdict};
use super::tuples::Tuples;
use super::{Bench, Cost, Evidence, Match, Question, cost};
use crate::index::{Entry, NO_SOURCE};
use crate::languages::{Form, Subject};
use crate::symbolic::{Limit, Limits, Stop};
use crate::value::{Kinds, Type, Value};

/// A function that cannot be evaluated on this many guesses in a row is given up.
const MOST_STOPS: u32 = 8;
/// An attempt is barren when so many guesses have given nothing like the output.
const BARREN_AFTER: u32 = 8;
/// It then gets this many times fewer steps.
const BARREN_DIVISOR: u64 = 16;
/// The literals of one function that are changed singly, and those that are changed in pairs.
const SINGLE_LITERALS: usize = 24;
const PAIRED_LITERALS: usize = 6;
/// What guesses wait for when an input is of a kind that its parameter is not likely to take.
const UNLIKELY_INPUT: Cost = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// Undecided so far.
    Open(Doubt),
    /// No values of the holes satisfy every example.
    RuledOut,
    Matched,
}

/// Why it is not known whether a function fits.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// A step that might tell has not been taken.
    Pending,
    Stopped(Stop),
    Because(&'static str),
    /// A clock stopped the work, so another run may get further.
    OutOfTime,
}

impl fmt::Display for Doubt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pending => out.write_str("a step that was skipped"),
            Self::Stopped(stop) => stop.fmt(out),
            Self::Because(reason) => out.write_str(reason),
            Self::OutOfTime => out.write_str("the limit on time"),
        }
    }
}

/// How far one round of guessing goes.
#[derive(Clone, Copy)]
pub struct Round {
    /// Only matches that cost no more than this are looked for.
    pub ceiling: Cost,
    /// The evaluator's steps that one attempt may spend on guesses.
    pub steps: u64,
    /// The steps to allow a slow call that has nothing invented. `None` puts it off.
    pub patience: Option<u64>,
    pub deadline: Option<Instant>,
}

pub struct Attempt<'a> {
    pub entry: &'a Entry,
    pub(super) form: &'a Form,
    pub(super) question: &'a Question,
    pub(super) binding: Binding,
    pub(super) holes: Vec<Hole>,
    pub(super) reach: Reach,
    /// Of a match, without the values that go into the holes.
    pub(super) cost: Cost,
    pub(super) status: Status,
    guessing: Guessing,
    pub(super) execution: Execution,
}

/// How far the guesses have got.
#[derive(Default)]
struct Guessing {
    tuples: Option<Tuples>,
    is_over: bool,

    stops_in_a_row: u32,
    guesses: u32,
    came_near: bool,
    /// Why some guess got no verdict.
    stop: Option<Stop>,
}

impl<'a> Attempt<'a> {
    /// One for each binding of the entry's form at this position.
    pub fn all(
        entry: &'a Entry,
        position: usize,
        subject: Subject,
        question: &'a Question,
    ) -> (Vec<Self>, Gap) {
        let form = &entry.snippet.forms[position];
        let Some(reach) = reach(&entry.snippet, form, question) else {
            return (Vec::new(), None);
        };
        let likely = likely_kinds(form, &entry.likely[position], question);
        let is_particular = (form.parameters.iter().zip(&likely))
            .any(|(parameter, likely)| parameter.kind == Type::Any && *likely != Kinds::ALL);
        let result = form.returns.as_ref().zip(question.outputs().next());
        let result = result.map_or(0, |(kind, output)| match reach {
            Reach::Element => cost::PICKED_ELEMENT,
            Reach::Whole | Reach::Either => cost::of_result(kind, output, is_particular),
        });
        let cost = question.cost + cost::of_form(&entry.snippet, form) + result;
        let (bindings, gap) = bindings(form, &likely, subject, question);
        let attempt = |binding: Binding| {
            let positions = 0..form.parameters.len();
            let left_over = positions.filter(|&at| binding.sources[at] == Source::Hole);
            let holes =
                left_over.map(|at| Hole::of_parameter(at, &form.parameters[at], likely[at]));
            let holes = holes.collect();
            Self {
                reach,
                ..Self::new(entry, form, question, cost + binding.cost, binding, holes)
            }
        };
        (bindings.into_iter().map(attempt).collect(), gap)
    }

    fn new(
        entry: &'a Entry,
        form: &'a Form,
        question: &'a Question,
        cost: Cost,
        binding: Binding,
        holes: Vec<Hole>,
    ) -> Self {
        Self {
            entry,
            form,
            question,
            binding,
            cost: cost + holes.iter().map(Hole::cost).sum::<Cost>(),
            holes,
            status: Status::Open(Doubt::Pending),
            guessing: Guessing::default(),
            execution: Execution::Needless,
            reach: Reach::Whole,
        }
    }

    /// The attempts that change one or two of the function's own literals. None if it has holes.
    pub fn relaxations(&self, bench: &mut Bench) -> Vec<Self> {
        let is_plain = self.holes.is_empty() && self.reach != Reach::Element;
        let trial = is_plain.then(|| Trial::new(self, bench));
        let Some(Ok(trial)) = trial else {
            return Vec::new();
        };
        let lines = self.entry.snippet.start_line..=self.entry.snippet.end_line;
        let own = trial.function.literals.iter();
        let own = own.filter(|literal| lines.contains(&literal.site.line));
        let holes: Vec<_> = own.filter_map(Hole::of_literal).collect();
        let mut sets: Vec<_> = holes
            .chunks(1)
            .take(SINGLE_LITERALS)
            .map(Vec::from)
            .collect();
        for (position, second) in holes.iter().enumerate().take(PAIRED_LITERALS) {
            let pair = |first: &Hole| vec![first.clone(), second.clone()];
            sets.extend(holes[..position].iter().map(pair));
        }
        let relaxed = |holes| {
            let binding = self.binding.clone();
            Self::new(
                self.entry,
                self.form,
                self.question,
                self.cost,
                binding,
                holes,
            )
        };
        sets.into_iter().map(relaxed).collect()
    }

    /// For a function that is only declared, and so can only be run.
    pub fn leave_to_runtime(&mut self) {
        let stop = Stop::Unsupported(NO_SOURCE.into());
        self.status = self.guessing.give_up(stop);
        self.execution = Execution::Due;
    }

    /// Whether every call that the evaluator has tried had an outcome.
    pub fn is_evaluable(&self) -> bool {
        matches!(self.execution, Execution::Needless)
    }

    /// Why its code could not be followed. A guess that meets a limit is the guess's own fault.
    pub fn obstacle(&self) -> Option<&Stop> {
        match &self.status {
            Status::Open(Doubt::Stopped(stop @ Stop::Unsupported(_))) => Some(stop),
            Status::Open(Doubt::Stopped(stop)) if !self.has_holes() => Some(stop),
            _ => None,
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn is_open(&self) -> bool {
        matches!(self.status, Status::Open(_))
    }

    pub fn is_relaxed(&self) -> bool {
        let is_literal = |hole: &Hole| matches!(hole.place, Place::Literal(_));
        self.holes.iter().any(is_literal)
    }

    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    /// How many of its types say nothing. Of two overloads that fit, the one with fewer is meant.
    pub fn vagueness(&self) -> usize {
        let parameters = self.form.parameters.iter().map(|one| &one.kind);
        let types = parameters.chain(&self.form.returns);
        types.filter(|one| one.admits_anything()).count()
    }

    /// No match that it gives costs less.
    pub fn least_cost(&self) -> Cost {
        self.cost
    }

    /// Decides when it gets its turn. One call is cheap, so only guessing is ever put off.
    pub fn priority(&self) -> Cost {
        self.cost + Cost::from(self.binding.is_unlikely && self.has_holes()) * UNLIKELY_INPUT
    }

    /// Whether its calls have all thrown or given another kind of value, as most do for an input
    /// that they are not meant for.
    pub fn is_barren(&self) -> bool {
        self.guessing.guesses >= BARREN_AFTER && !self.guessing.came_near
    }

    /// Whether a round with this ceiling has anything to try.
    pub fn has_guesses(&self, ceiling: Cost) -> bool {
        let next = self.guessing.tuples.as_ref().map(Tuples::next_cost);
        let next = next.unwrap_or(Some(self.holes.len() as Cost));
        self.is_open()
            && !self.guessing.is_over
            && next.is_some_and(|next| self.priority() + next <= ceiling)
    }

    /// Tries the next guesses. Gives the cheapest exact match, or else the nearest miss.
    pub fn guess(&mut self, bench: &mut Bench, round: Round) -> Option<Match> {
        let mut guessing = std::mem::take(&mut self.guessing);
        let (status, found) = match Trial::new(self, bench) {
            Err(stop) => (Some(guessing.give_up(stop)), None),
            Ok(trial) if self.holes.is_empty() => self.call_once(trial, &mut guessing, round),
            Ok(trial) => self.try_guesses(trial, &mut guessing, round),
        };
        if guessing.stop.is_some() {
            self.execution = Execution::Due;
        }

        self.guessing = guessing;
        self.status = status.unwrap_or_else(|| self.status.clone());
        found
    }

    fn call_once(&self, mut trial: Trial, guessing: &mut Guessing, round: Round) -> Progress {
        let steps = self.question.hasty.steps.max(round.patience.unwrap_or(0));
        let limits = Limits::of_steps(steps);
        match trial.check(&[], limits, Evidence::Evaluated) {
            Verdict::Exact(found) => (Some(Status::Matched), Some(found)),
            Verdict::Refuted(near) => (Some(Status::RuledOut), near),
            Verdict::GivenAway => (Some(Status::RuledOut), None),
            Verdict::Undecided(stop @ Stop::Limit(Limit::Steps | Limit::Memory))
                if round.patience.is_none() =>
            {
                guessing.stop = Some(stop);
                (None, None)
            }
            Verdict::Undecided(stop) => (Some(guessing.give_up(stop)), None),
        }
    }

    /// A clue is tried earlier than its cost would have it, so a cheaper match may follow the first.
    fn try_guesses(&self, mut trial: Trial, guessing: &mut Guessing, round: Round) -> Progress {
        let tuples = guessing.tuples.get_or_insert_with(|| self.tuples(&trial));
        let mut best: Option<Match> = None;
        let mut ceiling = round.ceiling;
        let steps = |is_barren| round.steps / if is_barren { BARREN_DIVISOR } else { 1 };
        while trial.spent < steps(guessing.guesses >= BARREN_AFTER && !guessing.came_near)
            && guessing.stops_in_a_row < MOST_STOPS
            && tuples
                .next_cost()
                .is_some_and(|next| self.priority() + next <= ceiling)
            && round.deadline.is_none_or(|end| Instant::now() < end)
            && let Some(values) = tuples.take()
        {
            let verdict = trial.check(&values, self.question.hasty, Evidence::Evaluated);
            guessing.guesses += 1;
            guessing.came_near |= trial.came_near;
            let found = match verdict {
                Verdict::Undecided(stop) => {
                    guessing.stops_in_a_row += 1;
                    guessing.stop.get_or_insert(stop);
                    continue;
                }
                Verdict::Exact(found) => {
                    ceiling = ceiling.min(found.cost - 1);
                    Some(found)
                }
                Verdict::Refuted(near) => near,
                Verdict::GivenAway => None,
            };
            guessing.stops_in_a_row = 0;

            best = best.into_iter().chain(found).min_by_key(Match::demerit);
        }
        if best
            .as_ref()
            .is_some_and(|best| best.missed + best.close == 0)
        {
            return (Some(Status::Matched), best);
        }
        let tried_all =
            tuples.next_cost().is_none() && self.holes.iter().all(|hole| is_exhaustive(&hole.kind));
        let is_over = tried_all || guessing.stops_in_a_row >= MOST_STOPS;
        let status = is_over.then(|| match guessing.stop.clone() {
            Some(stop) => guessing.give_up(stop),
            None => Status::RuledOut,
        });
        (status, best)
    }

    pub(super) fn tuples(&self, trial: &Trial) -> Tuples {
        let own = trial.function.literals.iter();
        let own: Vec<_> = own
            .filter_map(|one| value_of(&one.value, trial.units))
            .collect();
        let guesses = &self.question.guesses;
        let pool = |hole: &Hole| {
            let named = match hole.place {
                Place::Parameter(at) => guesses.for_name(&self.form.parameters[at].name),
                Place::Literal(_) => Vec::new(),
            };
            guesses.pool(hole, own.iter().chain(named))
        };
        Tuples::new(self.holes.iter().map(pool).collect())
    }

    /// The arguments for an example. `None` for one that is left out, and for a hole with no value.
    pub(super) fn arguments(&self, example: usize, values: &[&Value]) -> Vec<Option<Value>> {
        let inputs = &self.question.examples[example].inputs;
        let mut values = values.iter().copied().cloned();
        let argument = |(parameter, source): (usize, &Source)| match source {
            Source::Hole => values.next(),
            _ => self.binding.argument(parameter, inputs),
        };
        self.binding
            .sources
            .iter()
            .enumerate()
            .map(argument)
            .collect()
    }
}

/// A new status, if there is one, and the best that was found.
type Progress = (Option<Status>, Option<Match>);

impl Guessing {
    fn give_up(&mut self, stop: Stop) -> Status {
        self.is_over = true;
        self.stop = Some(stop.clone());
        Status::Open(Doubt::Stopped(stop))
    }
}
