//! Probes which kinds of value the untyped parameters of a form can take.
//!
//! A kind is unlikely when every path of every call that was tried with it fails. That is evidence
//! and no proof, as a few samples stand for all lists and maps. So a search may put off what is
//! unlikely, but must never rule it out.

use serde::{Deserialize, Serialize};

use super::shape::{Scalar, Shape, symbol};
use crate::languages::{Callable, Form, Parameter};
use crate::symbolic::{Bounds, Datum, Limits, Machine, Outcome, Path, Sort, Stop};
use crate::value::{Kind, Kinds, Type, Value, combinations};

/// A value of the wrong kind fails soon, so a call that gets further has taken its arguments.
const LIMITS: Limits = Limits::of_steps(600);
const MOST_PATHS: usize = 6;
/// With more combinations of samples than this, nothing is found out.
const MOST_COMBINATIONS: usize = 100;
/// The calls that return, in which each optional parameter is varied.
const WITNESSES: usize = 2;

/// What the calls with samples came to. It orders the work of a search, and rules nothing out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    /// The kinds of the results.
    pub gives: Kinds,
    /// Whether some call returned.
    pub returns: bool,
    /// Whether some call reached what the evaluator does not support.
    pub gets_stuck: bool,
    /// Whether some call ended without telling anything, or none was made.
    pub is_open: bool,
}

impl Prospect {
    pub const UNKNOWN: Self = Self {
        is_open: true,
        ..Self::BLANK
    };
    const BLANK: Self = Self {
        gives: Kinds::NONE,
        returns: false,
        gets_stuck: false,
        is_open: false,
    };

    fn note(&mut self, path: &Path) {
        match &path.end {
            Ok(Outcome::Returned(result) | Outcome::InPlace(result)) => {
                self.returns = true;
                self.gives = kind_of(result).map_or(self.gives, |kind| self.gives.with(kind));
            }
            Ok(Outcome::Unchanged(_)) => self.returns = true,
            Ok(Outcome::Threw(_)) | Err(Stop::NoReceiver | Stop::Unfit) => {}
            Err(Stop::Unsupported(_)) => self.gets_stuck = true,
            Err(Stop::NeedsConcrete(_) | Stop::Limit(_)) => self.is_open = true,
        }
    }
}

fn kind_of(result: &Datum) -> Option<Kind> {
    match result {
        Datum::Known(value) => Kind::of(value),
        Datum::Term(term) => Some(match term.sort() {
            Sort::Bool => Kind::Bool,
            Sort::Int => Kind::Int,
            Sort::Text => Kind::Text,
        }),
        Datum::List(_) => Some(Kind::List),
        Datum::Omitted => None,
    }
}

/// For each parameter, the kinds that it is likely to take.
pub fn probe(
    machine: &mut Machine,
    callable: &dyn Callable,
    form: &Form,
) -> (Vec<Kinds>, Prospect) {
    let parameters = &form.parameters;
    let declared = parameters.iter().map(|one| Kinds::meant_by(&one.kind));
    let mut probe = Probe {
        machine,
        callable,
        parameters,
        likely: declared.collect(),
        witnesses: Vec::new(),
        prospect: Prospect::BLANK,
    };
    probe.vary_required();
    probe.vary_optional();
    (probe.likely, probe.prospect)
}

fn is_untyped(parameter: &Parameter) -> bool {
    parameter.kind == Type::Any
}

struct Probe<'a, 'm> {
    machine: &'a mut Machine<'m>,
    callable: &'a dyn Callable,
    parameters: &'a [Parameter],
    likely: Vec<Kinds>,
    witnesses: Vec<Vec<Datum>>,
    prospect: Prospect,
}

/// An argument to try. It has a kind if it is one of several for an untyped parameter.
type Sample = (Option<Kind>, Datum);

#[derive(PartialEq)]
enum Reaction {
    Returned,
    Unknown,
    Failed,
}

impl Probe<'_, '_> {
    fn vary_required(&mut self) {
        let positions = 0..self.parameters.len();
        let samples: Vec<_> = positions.map(|one| self.required_samples(one)).collect();
        let count = (samples.iter().map(Vec::len)).fold(1, usize::saturating_mul);
        if !(1..=MOST_COMBINATIONS).contains(&count) {
            self.prospect = Prospect::UNKNOWN;
            return;
        }
        for (likely, samples) in self.likely.iter_mut().zip(&samples) {
            if samples.len() > 1 {
                *likely = Kinds::NONE;
            }
        }
        for combination in combinations(&samples, count) {
            self.try_out(&combination);
        }
    }

    fn required_samples(&self, position: usize) -> Vec<Sample> {
        let parameter = &self.parameters[position];
        let name = symbol(self.parameters, position);
        let only = match Shape::all(&parameter.kind, Kinds::ALL).first() {
            _ if parameter.may_be_omitted() => Some(Datum::Omitted),
            _ if parameter.variadic => Some(Datum::list(Vec::new())),
            _ if is_untyped(parameter) => return samples(&name),
            shape => shape.map(|shape| shape.argument(&name, 2, &mut Vec::new())),
        };
        Vec::from_iter(only.map(|datum| (None, datum)))
    }

    fn try_out(&mut self, combination: &[&Sample]) {
        let is_news = |(sample, likely): (&&Sample, &Kinds)| {
            sample.0.is_some_and(|kind| !likely.contains(kind))
        };
        let is_first = self.prospect == Prospect::BLANK;
        if !(is_first || combination.iter().zip(&self.likely).any(is_news) || self.wants_witness())
        {
            return;
        }
        let arguments: Vec<_> = combination.iter().map(|sample| sample.1.clone()).collect();
        let reaction = self.react(&arguments);
        if reaction != Reaction::Failed {
            for ((kind, _), likely) in combination.iter().zip(&mut self.likely) {
                *likely = kind.map_or(*likely, |kind| likely.with(kind));
            }
        }
        if reaction == Reaction::Returned && self.wants_witness() {
            self.witnesses.push(arguments);
        }
    }

    fn wants_witness(&self) -> bool {
        let is_varied = |one: &Parameter| one.may_be_omitted() && is_untyped(one);
        self.witnesses.len() < WITNESSES && self.parameters.iter().any(is_varied)
    }

    fn vary_optional(&mut self) {
        let witnesses = std::mem::take(&mut self.witnesses);
        for (position, parameter) in self.parameters.iter().enumerate() {
            if parameter.may_be_omitted() && is_untyped(parameter) && !witnesses.is_empty() {
                self.likely[position] = self.kinds_at(position, &witnesses);
            }
        }
    }

    fn kinds_at(&mut self, position: usize, witnesses: &[Vec<Datum>]) -> Kinds {
        let mut likely = Kinds::NONE;
        for (kind, datum) in samples(&symbol(self.parameters, position)) {
            let is_taken = |witness: &Vec<Datum>| {
                let mut arguments = witness.clone();
                arguments[position] = datum.clone();
                self.react(&arguments) != Reaction::Failed
            };
            let untried = kind.filter(|&kind| !likely.contains(kind));
            if let Some(kind) = untried.filter(|_| witnesses.iter().any(is_taken)) {
                likely = likely.with(kind);
            }
        }
        likely
    }

    /// Most calls are settled by their first path.
    fn react(&mut self, arguments: &[Datum]) -> Reaction {
        for paths in [1, MOST_PATHS] {
            let bounds = Bounds {
                limits: LIMITS,
                paths,
                decisions: MOST_PATHS,
            };
            let call = |machine: &mut Machine| self.callable.call(machine, arguments);
            let split = self.machine.split(bounds, call);
            split.paths.iter().for_each(|path| self.prospect.note(path));
            match split.paths.iter().find(|path| !fails(path)) {
                Some(path) if path.end.is_ok() => return Reaction::Returned,
                Some(_) if self.prospect.returns || !split.truncated => return Reaction::Unknown,
                Some(_) if paths == MOST_PATHS => break,
                Some(_) => {}
                None if !split.truncated => return Reaction::Failed,
                None => {}
            }
        }
        self.prospect.is_open = true;
        Reaction::Unknown
    }
}

pub(super) fn fails(path: &Path) -> bool {
    match &path.end {
        Ok(outcome) => matches!(outcome, Outcome::Threw(_)),
        Err(stop) => Stop::is_no_call(stop),
    }
}

/// The empty list stands for those whose items no sample resembles.
fn samples(name: &str) -> Vec<Sample> {
    let unknown = |shape: Shape| shape.argument(name, 2, &mut Vec::new());
    let pair = |first: i64| Value::List(vec![first.into(), (first + 1).into()]);
    let samples = [
        (Kind::List, Datum::Known(pair(1))),
        (Kind::Text, unknown(Shape::One(Scalar::TEXT))),
        (Kind::Int, unknown(Shape::One(Scalar::INTEGER))),
        (
            Kind::Map,
            Datum::Known(Value::Map(vec![("a".into(), 1.into())])),
        ),
        (Kind::Float, Datum::Known(Value::Float(2.0))),
        (Kind::Bool, unknown(Shape::One(Scalar::BOOL))),
        (Kind::List, unknown(Shape::Sequence(Scalar::TEXT))),
        (
            Kind::List,
            Datum::Known(Value::List(vec![pair(1), pair(3)])),
        ),
        (Kind::List, Datum::Known(Value::List(Vec::new()))),
    ];
    samples.map(|(kind, datum)| (Some(kind), datum)).into()
}
