//! The workers of one project: started when they are needed, timed, and replaced when they fail.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;
use tempfile::TempDir;

use super::worker::{Failure, Reply, Worker};
use super::{Project, Runtime, wire};
use crate::languages::tools::{cached, stamp, temporary};
use crate::symbolic::{Datum, Limit, Outcome, Stop, Thrown};
use crate::value::Value;

/// For a runtime to start, on a busy machine.
const STARTING: Duration = Duration::from_secs(60);
/// For a whole project to be compiled, or a library to be described.
const BUILDING: Duration = Duration::from_secs(300);

/// A worker ends after a call that leaves a thread behind. One batch may cost so many that way.
const MOST_SUCCESSORS: usize = 4;

pub struct Pool {
    pub(super) runtime: Arc<Runtime>,
    sources: PathBuf,
    built: Option<PathBuf>,
    libraries: Vec<PathBuf>,
    idle: Mutex<Vec<Hired>>,
    is_varied: AtomicBool,
    /// The files that have hung or crashed a worker while they were loaded.
    hazards: Mutex<FxHashSet<PathBuf>>,
}

/// Calls of one function.
pub struct Batch<'a> {
    /// One of the project's paths.
    pub file: &'a Path,
    /// From [`Callable::target`](crate::languages::Callable::target).
    pub target: &'a Value,
    pub calls: &'a [Vec<Option<Value>>],
    /// For each call.
    pub limit: Duration,
}

type End = Result<Outcome, Stop>;

pub(super) struct Hired {
    /// Dropped first, so that it is dead when its folder is removed.
    pub worker: Worker,
    _scratch: TempDir,
}

/// How a batch ended early.
enum Mishap {
    Loading(Failure),
    Calling(Failure),
    /// The worker has reported that it is out of memory.
    Spent,
}

impl Pool {
    pub(super) fn new(
        runtime: Arc<Runtime>,
        project: &Project,
        deadline: Option<Instant>,
    ) -> Result<Self, String> {
        let mut pool = Self::unbuilt(runtime, project)?;
        if pool.runtime.launch.builds && !project.files.is_empty() {
            pool.built = Some(pool.build(project, deadline)?);
        }
        Ok(pool)
    }

    pub(super) fn unbuilt(runtime: Arc<Runtime>, project: &Project) -> Result<Self, String> {
        let sources = project.stage(project.language.harness())?;
        Ok(Self::over(runtime, sources, &project.libraries))
    }

    /// For sources that are staged already.
    pub(super) fn over(runtime: Arc<Runtime>, sources: PathBuf, libraries: &[PathBuf]) -> Self {
        Self {
            sources,
            built: None,
            libraries: [libraries, &runtime.launch.libraries].concat(),
            runtime,
            idle: Mutex::default(),
            is_varied: AtomicBool::new(false),
            hazards: Mutex::default(),
        }
    }

    /// The worker that builds runs none of the code, so what it leaves can be kept.
    fn build(&self, project: &Project, deadline: Option<Instant>) -> Result<PathBuf, String> {
        let wanted = project.files.iter().filter(|file| file.is_wanted);
        let wanted: Vec<_> = wanted.map(|file| &file.path).collect();
        let program = std::iter::once(&self.runtime.launch.program);
        let stamps: Vec<_> = program
            .chain(&self.libraries)
            .map(|path| stamp(path))
            .collect();
        cached("builds", (&self.sources, &wanted, stamps), |folder| {
            let files = Value::List(wanted.iter().map(|path| text_of(path)).collect());
            let mut worker = self.start(folder, false)?;
            let left = deadline.map(|end| end.saturating_duration_since(Instant::now()));
            let limit = left.map_or(BUILDING, |left| left.min(BUILDING));
            self.require(&mut worker, "build", &files, limit)
                .map_err(
                    |advice| match deadline.is_some_and(|end| Instant::now() >= end) {
                        true => "the budget ran out while the code was compiled".to_owned(),
                        false => advice,
                    },
                )?;
            Ok(())
        })
    }

    /// Sources that declare the functions of a library, or of the runtime's own.
    pub(super) fn describe(&self, library: Option<&Path>) -> Result<Value, String> {
        let library = library.map_or(Value::Null, text_of);
        self.require(&mut self.hire()?.worker, "describe", &library, BUILDING)
    }

    /// Checks that a worker starts, and keeps it for the first batch.
    pub fn warm_up(&self) -> Result<(), String> {
        let hired = self.hire()?;
        lock(&self.idle).push(hired);
        Ok(())
    }

    /// Dismisses the idle workers, so that later calls see nothing that earlier ones have changed.
    /// Their successors get the [variation](crate::languages::Launch::variation).
    pub fn refresh(&self) {
        self.is_varied.store(true, Ordering::Relaxed);
        lock(&self.idle).clear();
    }

    /// What the calls did, in order. If there are fewer ends than calls, the last says why the
    /// rest were not made. An error is one line of advice on a runtime that does not start.
    pub fn call(&self, batch: &Batch) -> Result<Vec<End>, String> {
        let mut ends = Vec::new();
        let (mut veteran, mut successors) = (lock(&self.idle).pop(), 0);
        loop {
            let is_veteran = veteran.is_some();
            let mut hired = veteran.take().map_or_else(|| self.hire(), Ok)?;
            let alone = lock(&self.hazards).contains(batch.file);
            let done = ends.len();
            match self.run(&mut hired.worker, batch, alone, &mut ends) {
                Ok(()) => lock(&self.idle).push(hired),
                Err(Mishap::Spent) => {}
                // An earlier call may be to blame.
                Err(Mishap::Loading(Failure::Ended)) if is_veteran => continue,
                Err(Mishap::Calling(Failure::Ended))
                    if (is_veteran || ends.len() > done) && successors < MOST_SUCCESSORS =>
                {
                    successors += 1;
                    continue;
                }
                Err(Mishap::Loading(_)) if !alone => {
                    lock(&self.hazards).insert(batch.file.to_owned());
                    continue;
                }
                Err(Mishap::Loading(failure) | Mishap::Calling(failure)) => {
                    ends.push(Err(failure.into()))
                }
            }
            return Ok(ends);
        }
    }

    /// Makes the calls that have no end yet.
    fn run(
        &self,
        worker: &mut Worker,
        batch: &Batch,
        alone: bool,
        ends: &mut Vec<End>,
    ) -> Result<(), Mishap> {
        let function = Value::List(vec![
            text_of(batch.file),
            batch.target.clone(),
            alone.into(),
        ]);
        let loaded = worker.ask("load", &function, self.runtime.launch.patience);
        let loaded = loaded.map_err(Mishap::Loading)?;
        if loaded.word != "ready" {
            return record(loaded, ends);
        }
        let calls = &batch.calls[ends.len()..];
        worker.send(
            "call",
            calls.iter().map(|arguments| wire::arguments(arguments)),
        );
        calls
            .iter()
            .try_for_each(|_| record(worker.receive(batch.limit).map_err(Mishap::Calling)?, ends))
    }

    /// An idle worker, if there is one.
    pub(super) fn borrow(&self) -> Option<Hired> {
        lock(&self.idle).pop()
    }

    pub(super) fn give_back(&self, hired: Hired) {
        lock(&self.idle).push(hired);
    }

    pub(super) fn hire(&self) -> Result<Hired, String> {
        self.hire_varied(self.is_varied.load(Ordering::Relaxed))
    }

    /// A new worker, with the [variation](crate::languages::Launch::variation) or without.
    pub(super) fn hire_varied(&self, is_varied: bool) -> Result<Hired, String> {
        let scratch = temporary("scratch")?;
        let worker = self.start(scratch.path(), is_varied)?;
        Ok(Hired {
            worker,
            _scratch: scratch,
        })
    }

    fn start(&self, scratch: &Path, is_varied: bool) -> Result<Worker, String> {
        let folders = std::iter::once(&self.sources).chain(&self.built);
        let readable: Vec<_> = folders.chain(&self.libraries).cloned().collect();
        let program = self.runtime.launch.program.display();
        let mut worker = Worker::start(&self.runtime, &readable, scratch, is_varied)
            .map_err(|error| format!("cannot start {program}: {error}"))?;
        let places = Value::List(vec![
            text_of(&self.sources),
            self.built.as_deref().map_or(Value::Null, text_of),
            Value::List(self.libraries.iter().map(|path| text_of(path)).collect()),
        ]);
        self.require(&mut worker, "open", &places, STARTING)?;
        Ok(worker)
    }

    /// A request that must succeed for the runtime to be of any use.
    pub(super) fn require(
        &self,
        worker: &mut Worker,
        verb: &str,
        value: &Value,
        limit: Duration,
    ) -> Result<Value, String> {
        let reason = match worker.ask(verb, value, limit) {
            Ok(reply) if reply.word == "ready" => return Ok(reply.value),
            Ok(Reply {
                value: Value::Text(reason),
                ..
            }) => printable(&reason),

            Err(Failure::Overran) => format!("it took over {} seconds", limit.as_secs()),
            Ok(_) | Err(Failure::Ended | Failure::Garbled) => "it crashed".to_owned(),
        };
        let runtime = &self.runtime.launch.description;
        Err(format!(
            "the worker for {runtime} could not {verb} it: {reason}"
        ))
    }
}

fn record(reply: Reply, ends: &mut Vec<End>) -> Result<(), Mishap> {
    let end = end_of(reply).ok_or(Mishap::Calling(Failure::Garbled))?;
    let is_spent = end == Err(Stop::Limit(Limit::Memory));
    ends.push(end);
    if is_spent { Err(Mishap::Spent) } else { Ok(()) }
}

pub(super) fn end_of(Reply { word, value }: Reply) -> Option<End> {
    Some(match (word.as_str(), value) {
        ("returned", value) => Ok(Outcome::Returned(Datum::Known(value))),
        ("changed", value) => Ok(Outcome::InPlace(Datum::Known(value))),
        ("unchanged", value) => Ok(Outcome::Unchanged(Datum::Known(value))),
        ("threw", Value::List(parts)) => Ok(Outcome::Threw(thrown(&parts)?)),
        ("unfit", _) => Err(Stop::Unfit),
        ("no-receiver", _) => Err(Stop::NoReceiver),
        ("unsupported", Value::Text(reason)) => Err(Stop::Unsupported(printable(&reason).into())),
        ("limit", Value::Text(what)) => Err(Stop::Limit(match what.as_str() {
            "memory" => Limit::Memory,
            "depth" => Limit::Depth,
            "steps" => Limit::Steps,
            _ => Limit::ResultLength,
        })),
        _ => return None,
    })
}

fn thrown(parts: &[Value]) -> Option<Thrown> {
    let [Value::List(classes), message] = parts else {
        return None;
    };
    let name = |class: &Value| match class {
        Value::Text(name) => Some(printable(name)),
        _ => None,
    };
    Some(Thrown {
        classes: classes.iter().map(name).collect::<Option<_>>()?,
        message: Some(message.clone()),
    })
}

/// Text from a worker ends up on the user's terminal.
pub(super) fn printable(text: &str) -> String {
    text.chars()
        .filter(|letter| !letter.is_control())
        .take(200)
        .collect()
}

/// Whether a call that ends so has had its worker replaced.
pub fn costs_a_worker(stop: &Stop) -> bool {
    let failures = [Failure::Overran, Failure::Ended].map(Stop::from);
    failures.contains(stop) || *stop == Stop::Limit(Limit::Memory)
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Overran => Self::Limit(Limit::Time),
            Failure::Ended => Self::Unsupported("code that exits or crashes its runtime".into()),
            Failure::Garbled => Self::Unsupported("a result that cannot be read".into()),
        }
    }
}

pub(super) fn text_of(path: &Path) -> Value {
    Value::Text(path.to_string_lossy().into_owned())
}

fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
