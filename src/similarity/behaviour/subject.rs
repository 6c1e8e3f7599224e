//! A function that is called many times: by the evaluator, and where that cannot tell, for real.

use std::cell::{Cell, OnceCell, RefCell};
use std::ptr;
use std::sync::Mutex;
use std::time::Instant;

use crate::index::{NO_SOURCE, Root};
use crate::ir::{Constant, IntKind, Units};
use crate::languages::{Callable, FileId, Form, Program, Receiver};
use crate::matching::{Arguments, Remote};
use crate::runtime::{Pool, Runtimes};
use crate::symbolic::{Bounds, Datum, Limit, Limits, Machine, Outcome, Split, Stop, Unwind};
use crate::value::{Agreement, Value};

/// A call in the real runtime is counted as this many of the evaluator's steps.
const STEPS_FOR_A_RUN: u64 = 100;

/// What a call did, or why that is not known.
pub type End = Result<Outcome, Stop>;

/// What the subjects of one root share on one thread.
pub struct Station<'a> {
    root: &'a Root,
    program: &'a dyn Program,
    machine: RefCell<Machine<'a>>,
    runtimes: Option<&'a Runtimes>,
    pool: OnceCell<Result<Pool, String>>,
    deadline: Option<Instant>,
}

/// One form of a snippet.
pub struct Subject<'s, 'a> {
    station: &'s Station<'a>,
    file: FileId,
    pub form: Form,
    pub callable: Box<dyn Callable + 'a>,
    remote: OnceCell<Option<Remote<'s>>>,
    steps: Cell<u64>,
}

impl<'a> Station<'a> {
    /// Without runtimes, no code is run. No worker starts before a call needs one.
    pub fn new(
        root: &'a Root,
        program: &'a dyn Program,
        runtimes: Option<&'a Runtimes>,
        deadline: Option<Instant>,
    ) -> Self {
        Self {
            root,
            program,
            machine: Machine::new(program).into(),
            runtimes,
            pool: OnceCell::new(),
            deadline,
        }
    }

    /// `snippet` is the key of the snippet that has this form.
    pub fn subject(
        &self,
        file: FileId,
        snippet: u32,
        form: &Form,
    ) -> Result<Subject<'_, 'a>, Stop> {
        let callable = self.program.callable(file, snippet, form.key);
        Ok(Subject {
            station: self,
            file,
            form: form.clone(),
            callable: callable.map_err(Stop::Unsupported)?,
            remote: OnceCell::new(),
            steps: Cell::new(0),
        })
    }

    /// One line on why the runtime, which a call needed, did not start.
    pub fn advice(&self) -> Option<&str> {
        self.pool.get()?.as_ref().err().map(String::as_str)
    }

    /// Whether all that its calls needed was there, so that what they showed may be kept.
    pub fn is_sound(&self) -> bool {
        self.advice().is_none() && self.root.check().is_ok()
    }

    fn pool(&self) -> Option<&Pool> {
        let runtimes = self.runtimes?;
        let pool = self.pool.get_or_init(|| {
            // The first to come builds the root, and the others find it built.
            static BUILDING: Mutex<()> = Mutex::new(());
            let _turn = BUILDING.lock();
            runtimes.pool(&self.root.project())
        });
        pool.as_ref().ok()
    }
}

impl Subject<'_, '_> {
    /// One end for each call. What the evaluator does not support is run, if that is allowed. What
    /// takes it more than `steps` is left at that limit.
    /// No call is begun once [`Self::steps_taken`] is beyond `last_step`.
    pub fn call(&self, calls: &[Arguments], steps: u64, last_step: u64) -> Vec<End> {
        let evaluate = |arguments: &Arguments| match self.steps_taken() > last_step {
            true => Err(Stop::Limit(Limit::Steps)),
            false => self.evaluate(arguments, steps),
        };
        let mut ends: Vec<_> = calls.iter().map(evaluate).collect();
        let open = ends
            .iter_mut()
            .zip(calls)
            .filter(|(end, _)| is_unsupported(end));
        let (open, calls): (Vec<_>, Vec<_>) = open.map(|(end, one)| (end, one.clone())).unzip();
        if !calls.is_empty() {
            for (end, made) in open.into_iter().zip(self.run(&calls).unwrap_or_default()) {
                *end = made;
            }
        }
        ends
    }

    /// In the evaluator alone.
    pub fn evaluate(&self, arguments: &[Option<Value>], steps: u64) -> End {
        let station = self.station;
        if station.root.is_described() {
            return Err(Stop::Unsupported(NO_SOURCE.into()));
        }
        if station.deadline.is_some_and(|end| Instant::now() >= end) {
            return Err(Stop::Limit(Limit::Time));
        }
        let arguments: Vec<_> = arguments.iter().cloned().map(Datum::from).collect();
        let (mut machine, limits) = (station.machine.borrow_mut(), Limits::of_steps(steps));
        // Where the runtime is free to choose, the call is made many times, and all those count.
        machine.evaluate(limits, |machine| {
            let outcome = self.callable.call(machine, &arguments);
            self.steps.update(|all| all + machine.steps_taken(limits));
            outcome
        })
    }

    /// Whether the evaluator enters the body of one of the others during this call. `None` if it
    /// gives no value.
    pub fn calls_any<'o>(
        &'o self,
        others: impl Iterator<Item = &'o Self>,
        arguments: &[Option<Value>],
        steps: u64,
    ) -> Option<bool> {
        let linked = others.filter(|other| ptr::eq(other.station, self.station));
        let mut functions = Vec::from_iter(linked.map(|other| other.callable.function()));
        functions.retain(|function| *function != self.callable.function());
        let machine = &self.station.machine;
        machine.borrow_mut().forget_entering(&functions);
        given(&self.evaluate(arguments, steps).ok()?)?;
        Some(machine.borrow().has_entered_any(&functions))
    }

    /// `None` if one cannot be followed to its end, or changes a global that later calls may see.
    pub fn complete_paths(&self, arguments: &[Datum], bounds: Bounds) -> Option<Split> {
        let call = |machine: &mut Machine| {
            let outcome = self.callable.call(machine, arguments)?;
            match machine.has_changed_globals() {
                true => Err(Unwind::unsupported("a change to a global")),
                false => Ok(outcome),
            }
        };
        let station = self.station;
        let mut machine = (!station.root.is_described()).then(|| station.machine.borrow_mut())?;
        let split = machine.split_while(bounds, call, |path| path.end.is_ok());
        split.gap().is_none().then_some(split)
    }

    /// In the real runtime alone, if there is one. A call gets a second, and after one that takes
    /// longer or ends its worker, no more are made.
    pub fn run(&self, calls: &[Arguments]) -> Option<Vec<End>> {
        let station = self.station;
        let remote = self.remote.get_or_init(|| {
            let file = station.root.project_path(self.file);
            Some(Remote::new(station.pool()?, file, station.deadline))
        });
        let remote = remote.as_ref()?;
        remote.ration();
        self.steps
            .update(|all| all + STEPS_FOR_A_RUN * calls.len() as u64);
        Some(remote.call(&*self.callable, calls))
    }

    /// Whether some of its inputs go to a constructor.
    pub fn makes_its_receiver(&self) -> bool {
        matches!(self.form.receiver, Receiver::Made(1..))
    }

    /// Whether any call was made in the real runtime.
    pub fn was_run(&self) -> bool {
        self.remote.get().is_some_and(Option::is_some)
    }

    /// What all its calls have cost so far.
    pub fn steps_taken(&self) -> u64 {
        self.steps.get()
    }

    /// The numbers and texts that are written in its own body.
    pub fn constants(&self) -> Vec<Value> {
        let function = self.station.program.function(self.callable.function());
        let literals = function.literals.iter();
        let units = self.callable.units();
        Vec::from_iter(literals.filter_map(|literal| plain(&literal.value, units)))
    }
}

pub(super) fn is_unsupported(end: &End) -> bool {
    matches!(end, Err(Stop::Unsupported(_) | Stop::NeedsConcrete(_)))
}

fn plain(constant: &Constant, units: Units) -> Option<Value> {
    Some(match constant {
        Constant::Null | Constant::Bool(_) => return None,
        Constant::Int(IntKind::Unit | IntKind::CodePoint, code) => {
            Value::Text(char::from_u32(u32::try_from(*code).ok()?)?.into())
        }
        Constant::Int(_, number) => (*number).into(),
        Constant::Big(number) => Value::Int((**number).clone()),
        Constant::Float(_, number) => Value::Float(*number),
        Constant::Text(text) => Value::Text(units.decode(text)?),
    })
}

/// The value that a call gave: what it returned, or else the argument that it worked on.
pub fn given(outcome: &Outcome) -> Option<&Value> {
    match outcome {
        Outcome::Returned(datum) | Outcome::InPlace(datum) | Outcome::Unchanged(datum) => {
            datum.known()
        }
        Outcome::Threw(_) => None,
    }
}

/// Whether two calls gave equal values, or both threw. `None` unless both have an outcome.
pub fn alike(one: &End, other: &End) -> Option<bool> {
    let (one, other) = (one.as_ref().ok()?, other.as_ref().ok()?);
    let is_equal = |one: &Value, other| one.agreement(other, false) == Agreement::Equal;
    Some(match (given(one), given(other)) {
        (Some(one), Some(other)) => is_equal(one, other) && is_equal(other, one),
        (one, other) => one.is_none() && other.is_none(),
    })
}
