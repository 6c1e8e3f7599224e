//! Solves a batch in a process of its own.
//!
//! z3 4.8.12 crashes on some ordinary problems over text, and does not always heed its timeout.
//! In a worker, that costs one answer. The worker is this same program, started with [`FLAG`]: it
//! reads one request, and writes one line for each answer.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::{Answer, Effort, Problem, SolverError, solve};

const FLAG: &str = "--z3-worker";
/// One answer may take several checks. A worker that takes the time of this many is ended.
const CHECKS: u32 = 4;
/// z3 recurses over its terms. This is address space only.
const STACK_SIZE: usize = 256 << 20;

static PROGRAM: OnceLock<PathBuf> = OnceLock::new();

/// The problems, the work allowed for each, and the time left for all.
type Request<P> = (Vec<P>, u32, Option<Duration>);

/// To be called first in `main`. In a worker, does its work and gives the code to exit with.
/// Elsewhere, lets this program be started as a worker; until then, z3 runs in this process.
pub fn serve_if_asked() -> Option<ExitCode> {
    if !env::args_os().skip(1).eq([FLAG]) {
        let program = env::current_exe().ok()?;
        PROGRAM.get_or_init(|| program);
        return None;
    }
    let thread = thread::Builder::new().stack_size(STACK_SIZE).spawn(serve);
    Some(match thread.map(thread::JoinHandle::join) {
        Ok(Ok(Ok(()))) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    })
}

fn serve() -> io::Result<()> {
    let (problems, work, left): Request<Problem> = serde_json::from_reader(io::stdin().lock())?;
    let deadline = left.and_then(|left| Instant::now().checked_add(left));
    let mut session = None;
    for problem in &problems {
        let answer = solve(&mut session, problem, Effort { work, deadline });
        writeln!(io::stdout(), "{}", serde_json::to_string(&answer)?)?;
    }
    Ok(())
}

/// The answers, or `None` where no worker can be started.
pub(super) fn solve_batch(batch: &[&Problem], effort: Effort) -> Option<Vec<Answer>> {
    solve_with(PROGRAM.get()?, batch, effort).ok()
}

/// A worker that is lost takes only its current problem with it. The next starts after that.
fn solve_with(program: &Path, batch: &[&Problem], effort: Effort) -> io::Result<Vec<Answer>> {
    let mut answers = Vec::new();
    while answers.len() < batch.len() && !effort.time_left().is_zero() {
        let worker = Worker::start(program, &batch[answers.len()..], effort)?;
        let mut is_alive = true;
        while is_alive && answers.len() < batch.len() {
            let answer = worker.next_answer(effort);
            is_alive = answer.is_ok();
            answers.push(answer.unwrap_or_else(|in_its_place| in_its_place));
        }
    }
    answers.resize(batch.len(), Answer::OutOfTime);
    Ok(answers)
}

struct Worker {
    process: Child,
    lines: Receiver<String>,
}

impl Worker {
    fn start(program: &Path, problems: &[&Problem], effort: Effort) -> io::Result<Self> {
        let request: Request<_> = (problems.to_vec(), effort.work, effort.until_deadline());
        let request = serde_json::to_vec(&request)?;
        let mut process = Command::new(program)
            .arg(FLAG)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (sender, lines) = mpsc::channel();
        let worker = Self { process, lines };
        thread::Builder::new().spawn(move || {
            let (mut input, output) = pipes?;
            input.write_all(&request).ok()?;
            drop(input);
            let mut replies = BufReader::new(output).lines().map_while(Result::ok);
            replies.try_for_each(|line| sender.send(line)).ok()
        })?;
        Ok(worker)
    }

    /// An error is what stands in for the answer of a worker that is lost.
    fn next_answer(&self, effort: Effort) -> Result<Answer, Answer> {
        let crashed = || Answer::Failed(SolverError("it crashed".into()));
        let wait = effort.time_left() * CHECKS;
        let wait = effort.until_deadline().unwrap_or(wait).min(wait);
        match self.lines.recv_timeout(wait) {
            Ok(line) => serde_json::from_str(&line).map_err(|_| crashed()),
            Err(RecvTimeoutError::Timeout) => Err(Answer::OutOfTime),
            Err(RecvTimeoutError::Disconnected) => Err(crashed()),
        }
    }
}

impl Drop for Worker {
    /// Either call fails only if the process has ended already.
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::symbolic::Term;

    #[test]
    fn a_worker_that_dies_leaves_its_problem_undecided() {
        let problem = Problem::new(Vec::new(), &Term::bool(true));
        let effort = Effort {
            work: 1_000,
            deadline: None,
        };
        let answers = solve_with(Path::new("false"), &[&problem, &problem], effort).unwrap();
        assert!(
            matches!(answers[..], [Answer::Failed(_), Answer::Failed(_)]),
            "{answers:?}"
        );
    }
}
