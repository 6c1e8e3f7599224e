//! Compiles and runs the brute-force searches in `baseline/`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::ranking::{Answer, Offer, Searcher};
use crate::support::run_timed;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/search/baseline");

/// A run is short and most calls throw, so these make the baseline faster than the defaults do.
const JVM_OPTIONS: &[&str] = &[
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-StackTraceInThrowable",
];

pub struct Python;

pub struct Java {
    jar: PathBuf,
    /// Holds the classes, and is the working directory of the library's functions.
    folder: PathBuf,
}

impl Java {
    pub fn compile(jar: &Path, scratch: &Path) -> Result<Self> {
        let jar = jar
            .canonicalize()
            .with_context(|| format!("cannot find {}", jar.display()))?;
        let folder = scratch.join("baseline");
        fs::create_dir(&folder)?;
        let mut javac = Command::new("javac");
        javac.current_dir(PROGRAMS).arg("-d").arg(&folder);
        run_timed(javac.args(["-sourcepath", ".", "Baseline.java"]), &[0])?;
        Ok(Self { jar, folder })
    }
}

impl Searcher for Java {
    fn search(&self, _: &Path, examples: &Path) -> Result<Answer> {
        let mut java = Command::new("java");
        java.current_dir(&self.folder).args(JVM_OPTIONS);
        java.arg("-cp")
            .arg(env::join_paths([&self.folder, &self.jar])?);
        ask(java.arg("Baseline").arg(&self.jar).arg(examples))
    }
}

impl Searcher for Python {
    fn search(&self, sources: &Path, examples: &Path) -> Result<Answer> {
        let mut python = Command::new("python3");
        // Compiled modules are kept for the next run, but not among the library's sources.
        python.env("PYTHONPYCACHEPREFIX", examples.with_file_name("compiled"));
        python.arg(Path::new(PROGRAMS).join("baseline.py"));
        ask(python.arg(sources).arg(examples))
    }
}

/// Runs a baseline, which prints one name on each line.
fn ask(baseline: &mut Command) -> Result<Answer> {
    let (names, time) = run_timed(baseline, &[0])?;
    let offer = |name: &str| Offer {
        name: name.to_owned(),
        call: format!("{name}(…)"),
    };
    Ok(Answer {
        offers: names.split_whitespace().map(offer).collect(),
        time,
    })
}
