//! Runs the user's own test command on a scratch copy of the project.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, anyhow, ensure};

use super::Original;
use super::scratch::Scratch;
use crate::runtime::suite::{Run, Test, USUAL_STEPS, Verdict};
use crate::{index::cause, languages};

/// For the first run, which has no other to be measured against.
const LONGEST_RUN: Duration = Duration::from_secs(600);
/// A later one may take this many times as long as the slowest that ended, and [`GRACE`] more.
const SLOWDOWN: u32 = 5;
const GRACE: Duration = Duration::from_secs(10);
/// In bytes, of the end of the output.
const OUTPUT_KEPT: u64 = 2000;
/// The statuses with which a shell says that it could not run a program.
const NOT_RUN: [i32; 2] = [126, 127];

pub struct TestCommand {
    pub line: String,
    original: Arc<Original>,
    deadline: Option<Instant>,
    /// Held during a run, as a project's tests seldom expect company.
    slowest: Mutex<Option<Duration>>,
}

pub enum Ending {
    Passed,
    /// With the end of what it printed.
    Failed(String),
    TimedOut,
}

impl TestCommand {
    pub fn new(line: String, original: Arc<Original>, deadline: Option<Instant>) -> Self {
        Self {
            line,
            original,
            deadline,
            slowest: Mutex::default(),
        }
    }

    /// The other source files that it names, which are likely to be the tests.
    pub fn named_files(&self) -> Vec<PathBuf> {
        let language = self.original.language.name();
        let words = self
            .line
            .split(|letter: char| letter.is_whitespace() || "'\";&:".contains(letter));
        let is_source = |path: &PathBuf| {
            path.is_file() && languages::of_file(path).is_some_and(|own| own.name() == language)
        };
        let is_other =
            |path: &PathBuf| path.canonicalize().ok() != self.original.path.canonicalize().ok();
        words
            .map(PathBuf::from)
            .filter(is_source)
            .filter(is_other)
            .collect()
    }

    /// Runs it in a new copy, in which the file has this text.
    pub fn run(&self, text: &str) -> Result<Ending> {
        let Some(bytes) = self.original.encode(text) else {
            return Ok(Ending::Failed(
                "The file's encoding cannot hold the text.".into(),
            ));
        };
        let mut slowest = self.slowest.lock().unwrap_or_else(PoisonError::into_inner);
        let scratch = Scratch::new(&self.original.path)?;
        let unusable = |error| anyhow!("cannot run --test-command: {}", cause(&error));
        fs::write(&scratch.file, bytes).map_err(unusable)?;
        let mut log = tempfile::tempfile().map_err(unusable)?;
        let (start, limit) = (
            Instant::now(),
            slowest.map_or(LONGEST_RUN, |one| one * SLOWDOWN + GRACE),
        );
        let end = self
            .deadline
            .map_or(start + limit, |end| end.min(start + limit));
        let child = self.start(&scratch, &log).map_err(unusable)?;
        let Some(status) = wait(child, || Instant::now() < end).map_err(unusable)? else {
            return Ok(Ending::TimedOut);
        };
        *slowest = (*slowest).max(Some(start.elapsed()));
        let output = tail(&mut log).context("cannot read the output of --test-command")?;
        ensure!(
            !status.code().is_some_and(|code| NOT_RUN.contains(&code)),
            "--test-command could not be run; check that it works from this folder:\n{output}"
        );
        Ok(match status.success() {
            true => Ending::Passed,
            false => Ending::Failed(output),
        })
    }

    fn start(&self, scratch: &Scratch, log: &File) -> io::Result<Child> {
        let (shell, flag) = if cfg!(windows) {
            ("cmd", "/C")
        } else {
            ("sh", "-c")
        };
        let mut command = Command::new(shell);
        command
            .args([flag, &scratch.redirect(&self.line)])
            .current_dir(&scratch.working_folder)
            .env("PWD", &scratch.working_folder)
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?);
        for (name, value) in env::vars_os().filter(|(name, _)| is_search_path(name.as_ref())) {
            command.env(name, scratch.redirect(&value.to_string_lossy()));
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn()
    }

    pub(super) fn as_test(&self) -> Test {
        Test {
            name: self.line.clone(),
            file: PathBuf::new(),
            line: 0,
            is_disabled: false,
            unread: None,
        }
    }

    pub(super) fn as_run(&self, text: &str) -> Result<Run, String> {
        let verdict = match self.run(text).map_err(|error| format!("{error:#}"))? {
            Ending::Passed => Verdict::Passed,
            Ending::Failed(output) => Verdict::Failed(output.lines().last().unwrap_or("").into()),
            Ending::TimedOut => Verdict::Undecided("a command that did not end".into()),
        };
        Ok(Run {
            test: 0,
            verdict,
            // It is as dear as the dearest test.
            steps: USUAL_STEPS,
            lines: None,
            calls: Vec::new(),
        })
    }
}

/// Such as `CLASSPATH`, which must not lead back to the project itself.
fn is_search_path(name: &Path) -> bool {
    name.to_string_lossy().ends_with("PATH") && name != "PATH"
}

/// `None` if it had to be stopped.
pub fn wait(mut child: Child, may_go_on: impl Fn() -> bool) -> io::Result<Option<ExitStatus>> {
    let guard = guard(&child);
    let mut status = child.try_wait()?;
    while status.is_none() && may_go_on() {
        thread::sleep(Duration::from_millis(5));
        status = child.try_wait()?;
    }
    if let Ok(mut guard) = guard {
        // Waiting closes its input.
        guard.wait()?;
    }
    child.kill()?;
    child.wait().map(|_| status)
}

/// Stops the child and all that it started as soon as its own input closes, which also happens
/// when satsy is interrupted or killed.
fn guard(child: &Child) -> io::Result<Child> {
    let mut guard = Command::new("sh");
    let script = format!("read -r _; kill -9 -{}", child.id());
    guard.args(["-c", &script]).stdin(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut guard, 0);
    guard.stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

pub fn tail(log: &mut File) -> io::Result<String> {
    let start = log.metadata()?.len().saturating_sub(OUTPUT_KEPT);
    let mut bytes = Vec::new();
    log.seek(SeekFrom::Start(start))?;
    log.take(OUTPUT_KEPT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim().to_owned())
}
