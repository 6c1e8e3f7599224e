//! The linked programs of a search, and the threads that work on its candidates.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::Candidate;
use crate::index::{Entry, Root};
use crate::languages::{Callable, Program};
use crate::matching::{Bench, Remote};
use crate::runtime::{Pool, Runtimes};
use crate::symbolic::Globals;

/// Of one file's candidates, so that few threads have to initialise its globals.
const TAKEN_AT_ONCE: usize = 24;

pub struct Workshop<'s> {
    pub roots: &'s [Root],
    programs: Vec<Box<dyn Program + 's>>,
    building: Vec<Mutex<()>>,
    /// For each root, what its idle machines have initialised.
    globals: Vec<Mutex<Vec<Globals>>>,
    deadline: Option<Instant>,
    out_of_time: AtomicBool,
}

/// To free all that was linked takes a tenth of a search, and the process is about to end.
impl Drop for Workshop<'_> {
    fn drop(&mut self) {
        mem::forget((mem::take(&mut self.programs), mem::take(&mut self.globals)));
    }
}

/// One thread's bench. It is kept while candidates share a root, and with it their globals.
pub struct Worker<'w> {
    workshop: &'w Workshop<'w>,
    bench: Option<(usize, Bench<'w>)>,
}

impl<'s> Workshop<'s> {
    pub fn new(roots: &'s [Root], deadline: Option<Instant>) -> Self {
        Self {
            roots,
            programs: roots.iter().map(Root::link).collect(),
            building: roots.iter().map(|_| Mutex::default()).collect(),
            globals: roots.iter().map(|_| Mutex::default()).collect(),
            deadline,
            out_of_time: AtomicBool::new(false),
        }
    }

    /// Asked before work that is then left undone if the answer is no.
    pub fn has_time(&self) -> bool {
        let is_late = self.deadline.is_some_and(|end| Instant::now() >= end);
        self.out_of_time.fetch_or(is_late, Ordering::Relaxed);
        !is_late
    }

    pub fn ran_out_of_time(&self) -> bool {
        self.out_of_time.load(Ordering::Relaxed)
    }

    /// For a [`Caller`](crate::matching::Caller).
    pub fn programs(&self) -> impl Iterator<Item = (&Root, &dyn Program)> {
        let programs = self.programs.iter().map(|one| &**one as &dyn Program);
        self.roots.iter().zip(programs)
    }

    pub fn callable(
        &self,
        root: usize,
        entry: &Entry,
        form: u32,
    ) -> Option<Box<dyn Callable + '_>> {
        self.programs[root]
            .callable(entry.file, entry.snippet.key, form)
            .ok()
    }

    /// New workers for a root. An error is one line of advice.
    pub fn pool(&self, root: usize, runtimes: &Runtimes) -> Result<Pool, String> {
        // The first to come builds the root, and the others find it built.
        let _building = self.building[root].lock();
        runtimes.pool(&self.roots[root].project())
    }

    pub fn remote<'p>(&self, pool: &'p Pool, candidate: &Candidate) -> Remote<'p> {
        let file = self.roots[candidate.root].project_path(candidate.file());
        Remote::new(pool, file, self.deadline)
    }

    fn idle_globals(&self, root: usize) -> MutexGuard<'_, Vec<Globals>> {
        self.globals[root]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub fn worker(&self) -> Worker<'_> {
        Worker {
            workshop: self,
            bench: None,
        }
    }

    /// Works on the candidates in parallel, until the deadline.
    ///
    /// A machine is dear to warm up, so each thread keeps one and
    /// takes candidates from a queue. No candidate's fate depends on which thread takes it.
    pub fn each<'q, 'a: 'q>(
        &self,
        candidates: &mut [Candidate<'q, 'a>],
        work: impl Fn(&mut Candidate<'q, 'a>, &mut Bench) + Sync,
    ) {
        let files = candidates.chunk_by_mut(Candidate::shares_file_with);
        let queue = Mutex::new(files.flat_map(|file| file.chunks_mut(TAKEN_AT_ONCE)));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        rayon::broadcast(|_| {
            let mut worker = self.worker();
            let taken = std::iter::from_fn(next).flatten();
            for candidate in taken.take_while(|_| self.has_time()) {
                worker.work_on(candidate, &work);
            }
        });
        self.has_time();
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.put_away();
    }
}

impl<'w> Worker<'w> {
    fn bench_for(&mut self, root: usize) -> Bench<'w> {
        if let Some((_, bench)) = self.bench.take_if(|(kept, _)| *kept == root) {
            return bench;
        }
        self.put_away();
        let globals = self.workshop.idle_globals(root).pop();
        Bench::with_globals(&*self.workshop.programs[root], globals.unwrap_or_default())
    }

    fn put_away(&mut self) {
        if let Some((root, bench)) = self.bench.take() {
            let globals = bench.machine.into_globals();
            self.workshop.idle_globals(root).push(globals);
        }
    }

    /// A bug that one function provokes leaves that function undecided, and spoils no other.
    pub fn work_on<'q, 'a: 'q>(
        &mut self,
        candidate: &mut Candidate<'q, 'a>,
        work: impl FnOnce(&mut Candidate<'q, 'a>, &mut Bench),
    ) {
        let mut bench = self.bench_for(candidate.root);
        match catch_unwind(AssertUnwindSafe(|| work(candidate, &mut bench))) {
            Ok(()) => self.bench = Some((candidate.root, bench)),
            Err(_) => candidate.abandon("a bug in satsy"),
        }
    }
}
