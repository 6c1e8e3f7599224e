//! One of the two functions, called in the evaluator where it can be and else for real.

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::index::NO_SOURCE;
use crate::ir::Units;
use crate::jobs::function::Home;
use crate::languages::{Callable, Form, Program, Snippet};
use crate::matching::Arguments;
use crate::runtime::{Batch, Pool, Runtimes, costs_a_worker};
use crate::similarity::difference::Reply;
use crate::symbolic::{Datum, Limit, Limits, Machine, Stop, Thrown};
use crate::value::Value;

/// After this many hasty calls have cost a worker, no more are run.
const MOST_MISHAPS: u32 = 12;

/// How long a call is waited for.
#[derive(Clone, Copy)]
pub struct Patience {
    pub limits: Limits,
    pub time: Duration,
}

impl Patience {
    /// To see whether a function takes such arguments at all.
    pub const GLANCE: Self = Self::shallow(3_000);
    pub const HASTY: Self = Self::shallow(30_000);
    /// So much more in every way that what is merely slow ends, if it only just outlasted haste.
    pub const FULL: Self = Self {
        limits: Limits::of_steps(3_000_000),
        time: Duration::from_secs(2),
    };

    const fn shallow(steps: u64) -> Self {
        let limits = Limits {
            depth: 1_000,
            ..Limits::of_steps(steps)
        };
        let time = Duration::from_millis(100);
        Self { limits, time }
    }
}

pub struct Side<'a> {
    pub home: &'a Home,
    pub snippet: &'a Snippet,
    pub form: &'a Form,
    pub callable: Box<dyn Callable + 'a>,
    pub machine: RefCell<Machine<'a>>,
    runtimes: Option<&'a Runtimes>,
    /// An error is one line of advice.
    pool: OnceLock<Result<Pool, String>>,
    mishaps: Cell<u32>,
    deadline: Option<Instant>,
}

impl<'a> Side<'a> {
    pub fn new(
        home: &'a Home,
        program: &'a dyn Program,
        (snippet, form): (&'a Snippet, &'a Form),
        runtimes: Option<&'a Runtimes>,
        deadline: Option<Instant>,
    ) -> Result<Self, String> {
        let callable = program.callable(home.file, snippet.key, form.key);
        Ok(Self {
            home,
            snippet,
            form,
            callable: callable.map_err(|reason| reason.to_string())?,
            machine: Machine::new(program).into(),
            runtimes,
            pool: OnceLock::new(),
            mishaps: Cell::new(0),
            deadline,
        })
    }

    pub fn units(&self) -> Units {
        self.callable.units()
    }

    /// What makes its runtime ready, on any thread.
    pub fn starter(&self) -> impl FnOnce() + Send {
        let (pool, root, runtimes) = (&self.pool, &self.home.root, self.runtimes);
        move || {
            if let Some(runtimes) = runtimes {
                pool.get_or_init(|| runtimes.pool(&root.project()));
            }
        }
    }

    /// A worker reports a stack that overflows as a limit, but to a caller it is an exception.
    pub fn with_overflow_thrown(&self, real: Reply) -> Reply {
        match real {
            Reply::Stopped(Stop::Limit(Limit::Depth)) => Reply::Threw(Thrown {
                classes: [self.home.root.language.harness().overflow().to_owned()].into(),
                message: None,
            }),
            other => other,
        }
    }

    /// Why its runtime could not be used, if a call needed it.
    pub fn advice(&self) -> Option<&str> {
        self.pool.get()?.as_ref().err().map(String::as_str)
    }

    /// The parameters beyond the input are left at their defaults.
    pub fn arguments(&self, input: &[Value]) -> Arguments {
        let rest = self.form.parameters[input.len()..].iter();
        let rest = rest.map(|parameter| parameter.variadic.then(|| Value::List(Vec::new())));
        input.iter().cloned().map(Some).chain(rest).collect()
    }

    pub fn admits(&self, input: &[Value]) -> bool {
        let mut pairs = self.form.parameters.iter().zip(input);
        pairs.all(|(parameter, value)| parameter.kind.admits(value))
    }

    pub fn reply(&self, input: &[Value], patience: Patience) -> Reply {
        let reply = self.evaluate(input, patience.limits);
        match reply.stop() {
            Some(Stop::Unsupported(_)) if self.mishaps.get() < MOST_MISHAPS => {
                self.run(input, patience.time).unwrap_or(reply)
            }
            _ => reply,
        }
    }

    pub fn evaluate(&self, input: &[Value], limits: Limits) -> Reply {
        if self.home.root.is_described() {
            return Reply::Stopped(Stop::Unsupported(NO_SOURCE.into()));
        }
        let arguments: Vec<_> = self.arguments(input).into_iter().map(Datum::from).collect();
        let call = |machine: &mut Machine| self.callable.call(machine, &arguments);
        self.machine.borrow_mut().evaluate(limits, call).into()
    }

    /// In the real runtime. `None` if there is none, or if the budget leaves no such time.
    pub fn run(&self, input: &[Value], limit: Duration) -> Option<Reply> {
        let left = (self.deadline).map(|end| end.saturating_duration_since(Instant::now()));
        let allowed = left.map_or(limit, |left| left.min(limit));
        let runtimes = self.runtimes.filter(|_| !allowed.is_zero())?;
        let root = &self.home.root;
        let pool = self.pool.get_or_init(|| runtimes.pool(&root.project()));
        let arguments = self.arguments(input);
        let batch = Batch {
            file: &root.project_path(self.home.file),
            target: &self.callable.target(&arguments).ok()?,
            calls: &[arguments],
            limit: allowed,
        };
        let end = pool.as_ref().ok()?.call(&batch).ok()?.pop()?;
        if end.as_ref().is_err_and(costs_a_worker) {
            self.mishaps.update(|count| count + 1);
        }
        (allowed == limit || end != Err(Stop::Limit(Limit::Time))).then(|| end.into())
    }
}
