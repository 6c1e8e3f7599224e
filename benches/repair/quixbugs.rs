//! Repairs QuixBugs' programs with their own tests, on a copy that holds no corrected program.
//!
//! The best patch is applied by git, and `agree.py` compares it with the reference fix.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value as Json;

use crate::support::{median, run_timed, satsy_binary, share};

const AGREE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/repair/agree.py");
const COPIED: [&str; 6] = [
    "conftest.py",
    "json_testcases",
    "python_programs",
    "python_testcases",
    "java_programs",
    "java_testcases",
];
const ALLOWED: Duration = Duration::from_secs(60);

/// One-line bugs in classic algorithms, with no donors but the defaults
#[derive(clap::Args)]
pub struct QuixBugs {
    /// A checkout of jkoppel/QuixBugs
    data: PathBuf,
    #[arg(long, value_delimiter = ',', default_values = ["python", "java"], value_parser = ["python", "java"])]
    languages: Vec<String>,
    /// Take only every Nth program
    #[arg(long, value_name = "N", default_value_t = NonZeroUsize::MIN)]
    every: NonZeroUsize,
    /// Only the programs with these names
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    only: Vec<String>,
    /// Print each patch
    #[arg(long)]
    show: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Correct,
    OnlyPasses,
    Late,
    Unrepaired,
}

impl QuixBugs {
    pub fn run(&self) -> Result<()> {
        let scratch = tempfile::tempdir()?;
        let copy = scratch.path().join("copy");
        fs::create_dir(&copy)?;
        let parts = COPIED.map(|part| self.data.join(part));
        run_timed(Command::new("cp").arg("-R").args(parts).arg(&copy), &[0])?;
        for language in &self.languages {
            let mut all = Vec::new();
            for name in self.names()? {
                let (ending, time) = self.measure(&copy, language, &name)?;
                println!(
                    "{language:7} {name:28} {:5.1} s  {ending:?}",
                    time.as_secs_f64()
                );
                all.push((ending, time));
            }
            report(language, &all);
        }
        Ok(())
    }

    fn names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.data.join("python_testcases"))? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            let name = file
                .strip_prefix("test_")
                .and_then(|rest| rest.strip_suffix(".py"));
            names.extend(name.map(str::to_owned));
        }
        names.retain(|name| self.only.is_empty() || self.only.contains(name));
        names.sort();
        Ok(names.into_iter().step_by(self.every.get()).collect())
    }

    fn measure(&self, copy: &Path, language: &str, name: &str) -> Result<(Ending, Duration)> {
        let (program, tests) = files(language, name);
        let mut satsy = Command::new(satsy_binary());
        satsy
            .current_dir(copy)
            .env("SATSY_DB", copy.with_file_name("index.db"));
        satsy.args([
            "repair", &program, "--tests", &tests, "--json", "--budget", "55",
        ]);
        let (output, time) = run_timed(&mut satsy, &[0, 1, 2, 3])?;
        let json: Json = serde_json::from_str(&output).unwrap_or_default();
        let best = &json["results"][0];
        let ending = match best["patch"]
            .as_str()
            .filter(|_| best["passed"] == best["total"])
        {
            None => Ending::Unrepaired,
            Some(_) if time > ALLOWED => Ending::Late,
            Some(patch) => self.judge(copy, &program, patch)?,
        };
        Ok((ending, time))
    }

    fn judge(&self, copy: &Path, program: &str, patch: &str) -> Result<Ending> {
        if self.show {
            print!("{patch}");
        }
        let file = copy.with_file_name("best.patch");
        fs::write(&file, patch)?;
        run_timed(
            Command::new("git")
                .current_dir(copy)
                .arg("apply")
                .arg(&file),
            &[0],
        )?;
        let mut agree = Command::new("python3");
        agree
            .args(["-B", AGREE])
            .arg(copy.join(program))
            .arg(&self.data);
        let (verdict, _) = run_timed(&mut agree, &[0])?;
        fs::copy(self.data.join(program), copy.join(program)).context("cannot undo the patch")?;
        Ok(if verdict.trim() == "agrees" {
            Ending::Correct
        } else {
            Ending::OnlyPasses
        })
    }
}

/// A program and its tests.
fn files(language: &str, name: &str) -> (String, String) {
    let class = name.to_uppercase();
    match language {
        "java" => (
            format!("java_programs/{class}.java"),
            format!("java_testcases/junit/{class}_TEST.java"),
        ),
        _ => (
            format!("python_programs/{name}.py"),
            format!("python_testcases/test_{name}.py"),
        ),
    }
}

fn report(language: &str, all: &[(Ending, Duration)]) {
    let count = |ending| all.iter().filter(|one| one.0 == ending).count();
    println!(
        "{language}: {} correct, {} only pass the tests, {} late, median {:.1} s",
        share(count(Ending::Correct), all.len()),
        count(Ending::OnlyPasses),
        count(Ending::Late),
        median(all.iter().map(|one| one.1)).as_secs_f64()
    );
}
