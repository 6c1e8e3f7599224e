//! Threads with stacks deep enough for the evaluator, which recurses as the code that it runs does.

use std::sync::mpsc;
use std::time::Instant;

use anyhow::{Context, Result};
use rayon::ThreadPoolBuilder;

/// Address space only: a page is not committed until it is used.
const STACK_SIZE: usize = 512 << 20;

const REMEDY: &str = "cannot start the worker threads; try fewer with --jobs";

/// Runs `work`, and all that it does in parallel, on this many threads. The default is one a core.
pub fn run<T: Send>(threads: Option<usize>, work: impl FnOnce() -> T + Send) -> Result<T> {
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .stack_size(STACK_SIZE);
    Ok(pool.build().context(REMEDY)?.install(work))
}

/// Runs `work`, but stops waiting for it at the deadline. It then goes on until the process ends.
pub fn until<T: Send + 'static>(
    deadline: Option<Instant>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<Option<T>> {
    let Some(deadline) = deadline else {
        return Ok(Some(work()));
    };
    let (sender, receiver) = mpsc::channel();
    let thread = std::thread::Builder::new().stack_size(STACK_SIZE);
    thread.spawn(move || sender.send(work())).context(REMEDY)?;
    match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        Err(mpsc::RecvTimeoutError::Timeout) => Ok(None),
        result => result
            .map(Some)
            .context("a worker thread failed; please report this as a bug"),
    }
}
