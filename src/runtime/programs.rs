//! Runs whole programs, on input that a worker deals line by line as the program asks for it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use num_traits::ToPrimitive;

use super::pool::{Hired, Pool, text_of};
use super::wire;
use super::worker::{Failure, Reply};
use crate::value::Value;

/// Steps end nearly every run long before this. It is for sleeping, and for work inside a library.
const LONGEST_RUN: Duration = Duration::from_secs(2);
/// The same for all its runs, as a short sleep in each of hundreds adds up.
const LONGEST_SESSION: Duration = Duration::from_secs(12);
/// A program is given up when it has hung or crashed this many workers.
const MOST_LOSSES: u32 = 2;

/// The workers for the programs of one project.
pub struct Programs(pub(super) Pool);

/// A standard input. Each line takes the next tokens, one for each digit of a pattern, and each
/// from the column with that number.
pub struct Feed {
    /// Of equally many tokens, each of which ends with a newline.
    pub columns: Vec<String>,
    /// The pattern for a site that has none of its own.
    pub usual: String,
    /// By the site in the program that reads. `None` saves the work of telling sites apart.
    pub patterns: Option<Vec<(u32, String)>>,
    /// Each is about a turn of a loop in compiled code.
    pub steps: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The site that read each line.
    pub sites: Vec<u32>,
    /// Whether it asked for more than there was.
    pub is_drained: bool,
    pub steps: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Finished,
    /// It could not convert a token, or a line had the wrong number of them.
    Misread,
    Failed,
    /// A limit or the sandbox stopped it, so nothing is known of what it would have done.
    Undecided,
}

/// One program, with the worker that has it ready.
pub struct Session<'a> {
    pool: &'a Pool,
    files: Value,
    hired: Option<Hired>,
    losses: u32,
    spent: Duration,
}

impl Programs {
    /// The first of the project's `files` is the program, and the others are those that it may need.
    pub fn session(&self, files: &[PathBuf]) -> Session<'_> {
        Session {
            pool: &self.0,
            files: Value::List(files.iter().map(|file| text_of(file)).collect()),
            hired: None,
            losses: 0,
            spent: Duration::ZERO,
        }
    }
}

impl Session<'_> {
    /// One run for each feed, each from a fresh state. An error is one line of advice on a runtime
    /// that does not start.
    pub fn run(&mut self, feeds: &[Feed]) -> Result<Vec<Run>, String> {
        let mut runs = Vec::new();
        while runs.len() < feeds.len() && !self.is_given_up() {
            match self.hired.take() {
                None => self.start()?,
                Some(mut hired) => match self.run_on(&mut hired, &feeds[runs.len()..], &mut runs) {
                    Ok(()) => self.hired = Some(hired),
                    Err(_) => {
                        self.losses += 1;
                        runs.push(Run::undecided());
                    }
                },
            }
        }
        runs.resize(feeds.len(), Run::undecided());
        Ok(runs)
    }

    /// Whether it does not compile, or has cost too many workers or too much time.
    pub fn is_given_up(&self) -> bool {
        self.losses >= MOST_LOSSES || self.spent > LONGEST_SESSION
    }

    fn run_on(
        &mut self,
        hired: &mut Hired,
        feeds: &[Feed],
        runs: &mut Vec<Run>,
    ) -> Result<(), Failure> {
        let requests = feeds.iter().map(|feed| wire::encode(&feed.request()));
        hired.worker.send("run", requests);
        for _ in feeds {
            if self.is_given_up() {
                return Err(Failure::Overran);
            }
            let start = Instant::now();
            let reply = hired.worker.receive(LONGEST_RUN)?;
            self.spent += start.elapsed();
            runs.push(match reply.word.as_str() {
                "ran" => Run::read(reply.value).ok_or(Failure::Garbled)?,
                _ if is_harmless(&reply) => Run::undecided(),
                _ => return Err(Failure::Ended),
            });
        }
        Ok(())
    }

    fn start(&mut self) -> Result<(), String> {
        let veteran = self.pool.borrow();
        let is_veteran = veteran.is_some();
        let mut hired = veteran.map_or_else(|| self.pool.hire(), Ok)?;
        // The first program also pays for the compiler's start.
        let patience = 4 * self.pool.runtime.launch.patience;
        match hired.worker.ask("start", &self.files, patience) {
            Ok(reply) if reply.word == "ready" => self.hired = Some(hired),
            // An earlier program may be to blame.
            Err(Failure::Ended) if is_veteran => {}
            refusal => {
                self.losses = MOST_LOSSES;
                self.hired = refusal.ok().filter(is_harmless).map(|_| hired);
            }
        }
        Ok(())
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        if let Some(hired) = self.hired.take() {
            self.pool.give_back(hired);
        }
    }
}

/// A worker that has run out of memory is not to be trusted again.
fn is_harmless(reply: &Reply) -> bool {
    reply.word != "limit"
}

impl Feed {
    fn request(&self) -> Value {
        let text = |text: &String| Value::Text(text.clone());
        let entry = |(site, pattern): &(u32, String)| (Value::Int((*site).into()), text(pattern));
        let patterns = self.patterns.as_ref();
        Value::List(vec![
            Value::List(self.columns.iter().map(text).collect()),
            text(&self.usual),
            patterns.map_or(Value::Null, |all| {
                Value::Map(all.iter().map(entry).collect())
            }),
            Value::Int(self.steps.into()),
        ])
    }
}

impl Run {
    fn undecided() -> Self {
        Self {
            ending: Ending::Undecided,
            output: String::new(),
            sites: Vec::new(),
            is_drained: false,
            steps: 0,
        }
    }

    fn read(value: Value) -> Option<Self> {
        use Value::{Bool, Int, List, Text};
        let List(parts) = value else { return None };
        let Ok(
            [
                Text(ending),
                Text(output),
                List(sites),
                Bool(is_drained),
                Int(steps),
            ],
        ) = <[Value; 5]>::try_from(parts)
        else {
            return None;
        };
        let site = |site: &Value| match site {
            Int(number) => number.to_u32(),
            _ => None,
        };
        Some(Self {
            ending: match ending.as_str() {
                "finished" => Ending::Finished,
                "misread" => Ending::Misread,
                "failed" => Ending::Failed,
                _ => Ending::Undecided,
            },
            output,
            sites: sites.iter().map(site).collect::<Option<_>>()?,
            is_drained,
            steps: steps.to_u32()?.into(),
        })
    }
}
