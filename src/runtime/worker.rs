//! One worker process. Nothing that it does, or fails to do, can block the caller past a limit.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use super::{Runtime, sandbox, wasm, wire};
use crate::value::Value;

const LONGEST_LINE: u64 = 32 << 20;
/// Enough that a worker need not wait for the caller between two replies.
const REPLIES_AHEAD: usize = 16;

pub struct Worker {
    process: Child,
    requests: Sender<String>,
    replies: Receiver<String>,
    /// Begins every tag. It is random, so that nothing printed is taken for a reply.
    mark: String,
    sent: u64,
    answered: u64,
}

pub struct Reply {
    pub word: String,
    pub value: Value,
}

/// Why there is no reply. The worker is of no further use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Overran,
    Ended,
    Garbled,
}

impl Worker {
    /// Starts one that can write only to `scratch`. It dies with the thread that starts it.
    pub fn start(
        runtime: &Runtime,
        readable: &[PathBuf],
        scratch: &Path,
        is_varied: bool,
    ) -> io::Result<Self> {
        let launch = &runtime.launch;
        let mut command = Command::new(&launch.program);
        command
            .args(&launch.arguments)
            .env_clear()
            .envs(launch.environment.iter().cloned())
            .envs(launch.variation.iter().filter(|_| is_varied).cloned())
            .envs([("HOME", scratch), ("TMPDIR", scratch)])
            .current_dir(scratch)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(errors());
        if runtime.is_wasm {
            command.args(wasm::sharing(readable));
        }
        if runtime.is_sandboxed {
            let readable = [&launch.readable, &launch.libraries, readable].concat();
            sandbox::confine(&mut command, &readable, scratch)?;
        }
        Self::attach(command.spawn()?)
    }

    fn attach(mut process: Child) -> io::Result<Self> {
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (requests, outgoing) = mpsc::channel();
        let (incoming, replies) = mpsc::sync_channel(REPLIES_AHEAD);
        let mark = format!("{:016x}.", RandomState::new().hash_one(process.id()));
        let worker = Self {
            process,
            requests,
            replies,
            mark: mark.clone(),
            sent: 0,
            answered: 0,
        };
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || write_requests(input, outgoing))?;
        thread::Builder::new().spawn(move || read_replies(output, &mark, &incoming))?;
        Ok(worker)
    }

    /// Sends requests with these encoded values, without waiting.
    pub fn send(&mut self, verb: &str, values: impl IntoIterator<Item = String>) {
        let mut lines = String::new();
        for value in values {
            self.sent += 1;
            lines += &format!("{}{} {verb} {value}\n", self.mark, self.sent);
        }
        // If the worker has ended, `receive` says so.
        let _ = self.requests.send(lines);
    }

    /// The reply to the oldest request that has none yet.
    pub fn receive(&mut self, limit: Duration) -> Result<Reply, Failure> {
        let line = self
            .replies
            .recv_timeout(limit)
            .map_err(|error| match error {
                RecvTimeoutError::Timeout => Failure::Overran,
                RecvTimeoutError::Disconnected => Failure::Ended,
            })?;
        self.answered += 1;
        let read = || {
            let (number, rest) = line.split_once(' ')?;
            let (word, value) = rest.split_once(' ')?;
            let value = wire::decode(value).filter(|_| number.parse() == Ok(self.answered))?;
            Some(Reply {
                word: word.to_owned(),
                value,
            })
        };
        read().ok_or(Failure::Garbled)
    }

    pub fn ask(&mut self, verb: &str, value: &Value, limit: Duration) -> Result<Reply, Failure> {
        self.send(verb, [wire::encode(value)]);
        self.receive(limit)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // Both fail only if it is gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Discarded, unless someone who works on a harness asks to see them.
fn errors() -> Stdio {
    let is_release = env!("SATSY_PROFILE") == "release";
    let is_wanted = !is_release && std::env::var_os("SATSY_WORKER_ERRORS").is_some();
    if is_wanted {
        Stdio::inherit()
    } else {
        Stdio::null()
    }
}

fn write_requests(mut input: ChildStdin, requests: Receiver<String>) -> io::Result<()> {
    requests
        .into_iter()
        .try_for_each(|lines| input.write_all(lines.as_bytes()))
}

/// Passes on what follows the mark in each line that has it. A longer line than any reply is cut
/// into pieces, so endless printing takes no memory.
fn read_replies(output: ChildStdout, mark: &str, replies: &SyncSender<String>) {
    let (mut output, mut line) = (BufReader::new(output), Vec::new());
    while let Ok(1..) = output
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
    {
        if let Some(reply) = line.strip_prefix(mark.as_bytes()) {
            let whole = reply.strip_suffix(b"\n").unwrap_or_default();
            if replies
                .send(String::from_utf8_lossy(whole.trim_ascii_end()).into_owned())
                .is_err()
            {
                return;
            }
        }
        line.clear();
    }
}
