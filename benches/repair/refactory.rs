//! Repairs Refactory's wrong student programs, with the correct submissions as donors.
//!
//! The best patch is applied by git and judged by plain CPython. Lines are counted by git too.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;

use crate::support::{median, run_timed, satsy_binary, share};

const PROGRAM: &str = "program.py";
const TESTS: &str = "test_program.py";
const RUN_TESTS: &str = "import test_program
for name, test in vars(test_program).items():
    if name.startswith('test_'):
        test()";

/// Student programs, with the correct submissions as donors
#[derive(clap::Args)]
pub struct Refactory {
    /// The folder that data.zip of githubhuyang/refactory unpacks to
    data: PathBuf,
    #[arg(long, value_delimiter = ',', default_values_t = [1, 2], value_name = "NUMBERS")]
    questions: Vec<u32>,
    /// Take only every Nth program
    #[arg(long, value_name = "N", default_value_t = std::num::NonZeroUsize::MIN)]
    every: std::num::NonZeroUsize,
    /// Only the programs whose names contain one of these
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    only: Vec<String>,
    /// Print each patch
    #[arg(long)]
    show: bool,
}

struct Question {
    folder: PathBuf,
    scratch: tempfile::TempDir,
}

struct Measured {
    /// `None` if it was not repaired.
    change: Option<Change>,
    time: Duration,
}

struct Change {
    removed: usize,
    added: usize,
    /// The original's lines that are not blank.
    lines: usize,
}

impl Refactory {
    pub fn run(&self) -> Result<()> {
        let mut all = Vec::new();
        for number in &self.questions {
            let question = Question::new(&self.data.join(format!("question_{number}")))?;
            let before = all.len();
            for program in self.programs(&question)? {
                all.extend(question.measure(&program, self.show)?);
            }
            report(&format!("question {number}"), &all[before..]);
        }
        report("all", &all);
        Ok(())
    }

    fn programs(&self, question: &Question) -> Result<Vec<PathBuf>> {
        let is_wanted = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            self.only.is_empty() || self.only.iter().any(|part| name.contains(part))
        };
        let all = files(&question.folder.join("code/wrong"))?.into_iter();
        Ok(all.filter(is_wanted).step_by(self.every.get()).collect())
    }
}

impl Question {
    fn new(folder: &Path) -> Result<Self> {
        let question = Self {
            folder: std::path::absolute(folder)?,
            scratch: tempfile::tempdir()?,
        };
        fs::create_dir(question.work())?;
        fs::write(question.work().join(TESTS), question.tests()?)?;
        Ok(question)
    }

    fn work(&self) -> PathBuf {
        self.scratch.path().join("work")
    }

    fn tests(&self) -> Result<String> {
        let shared = fs::read_to_string(self.folder.join("code/global.py")).unwrap_or_default();
        let mut tests = format!("from program import *\n{shared}\n");
        for input in files(&self.folder.join("ans"))? {
            let name = input.file_stem().unwrap_or_default().to_string_lossy();
            if let Some(number) = name.strip_prefix("input_") {
                let output = input.with_file_name(format!("output_{number}.txt"));
                let (call, value) = (fs::read_to_string(&input)?, fs::read_to_string(output)?);
                let (call, value) = (call.trim(), value.trim());
                tests += &format!("\ndef test_{number}():\n    assert {call} == {value}\n");
            }
        }
        Ok(tests)
    }

    /// `None` for a program that passes as it is.
    fn measure(&self, program: &Path, show: bool) -> Result<Option<Measured>> {
        let name = program.file_stem().unwrap_or_default().to_string_lossy();
        let original = fs::read(program)?;
        fs::write(self.work().join(PROGRAM), &original)?;
        let (output, time) = run_timed(&mut self.satsy()?, &[0, 1, 2, 3])?;
        let json: Json = serde_json::from_str(&output).unwrap_or_default();
        let patch = json["results"][0]["patch"].as_str();
        if patch.is_none() && self.passes()? {
            println!("  {name}  passes as it is");
            return Ok(None);
        }
        let change = patch.map_or(Ok(None), |patch| self.judge(patch, &original))?;
        let verdict = match (&change, patch) {
            (Some(one), _) => format!("-{} +{} of {} lines", one.removed, one.added, one.lines),
            (None, Some(_)) => "WRONG PATCH".to_owned(),
            (None, None) => "not repaired".to_owned(),
        };
        println!("  {name}  {verdict:22} {:5.2} s", time.as_secs_f64());
        print!("{}", patch.filter(|_| show).unwrap_or_default());
        Ok(Some(Measured { change, time }))
    }

    fn satsy(&self) -> Result<Command> {
        let mut command = Command::new(std::path::absolute(satsy_binary())?);
        command.current_dir(self.work());
        command.args(["repair", PROGRAM, "--tests", TESTS, "--json"]);
        command.arg("--in").arg(self.folder.join("code/correct"));
        command
            .arg("--db")
            .arg(self.scratch.path().join("index.db"));
        Ok(command)
    }

    fn judge(&self, patch: &str, original: &[u8]) -> Result<Option<Change>> {
        let file = self.scratch.path().join("best.patch");
        fs::write(&file, patch)?;
        let mut git = Command::new("git");
        git.current_dir(self.work())
            .args(["apply", "--numstat", "--apply"]);
        let applied = git.arg(file).output().context("cannot start git")?;
        if !applied.status.success() || !self.passes()? {
            return Ok(None);
        }
        let counts = String::from_utf8(applied.stdout)?;
        let counts: Vec<_> = counts.split_whitespace().collect();
        ensure!(counts.len() == 3, "git counted {counts:?}");
        let lines = original.split(|&byte| byte == b'\n');
        Ok(Some(Change {
            added: counts[0].parse()?,
            removed: counts[1].parse()?,
            lines: lines.filter(|line| !line.trim_ascii().is_empty()).count(),
        }))
    }

    /// There is no sandbox here, so `timeout` ends a program that never does.
    fn passes(&self) -> Result<bool> {
        let mut python = Command::new("timeout");
        python.args(["5", "python3", "-BS", "-c", RUN_TESTS]);
        python.current_dir(self.work()).stdin(Stdio::null());
        Ok(python.output()?.status.success())
    }
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let all = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut all: Vec<_> = all.flatten().map(|file| file.path()).collect();
    all.sort();
    Ok(all)
}

fn report(title: &str, all: &[Measured]) {
    let changes: Vec<_> = all.iter().filter_map(|one| one.change.as_ref()).collect();
    let median_share = |changed: fn(&Change) -> usize| {
        let share = |one: &&Change| 100.0 * changed(one) as f64 / one.lines.max(1) as f64;
        let mut shares: Vec<_> = changes.iter().map(share).collect();
        shares.sort_by(f64::total_cmp);
        shares.get(shares.len() / 2).copied().unwrap_or_default()
    };
    println!(
        "{title}: repaired {}; median share of lines changed {:.1}% by the larger of removed and \
         added, {:.1}% by their sum; median {:.2} s\n",
        share(changes.len(), all.len()),
        median_share(|one| one.removed.max(one.added)),
        median_share(|one| one.removed + one.added),
        median(all.iter().map(|one| one.time)).as_secs_f64()
    );
}
