//! Compiles and runs the brute-force search in `baseline/`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::ranking::{Answer, Offer, Searcher};
use crate::support::run_timed;

/// A run is short and most calls throw, so these make the baseline faster than the defaults do.
const JVM_OPTIONS: &[&str] = &[
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-StackTraceInThrowable",
];

pub struct Baseline {
    jar: PathBuf,
    /// Holds the classes, and is the working directory of the library's functions.
    folder: PathBuf,
}

impl Baseline {
    pub fn compile(jar: &Path, scratch: &Path) -> Result<Self> {
        let jar = jar
            .canonicalize()
            .with_context(|| format!("cannot find {}", jar.display()))?;
        let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/search/baseline");
        let folder = scratch.join("baseline");
        fs::create_dir(&folder)?;
        let mut javac = Command::new("javac");
        javac.current_dir(sources).arg("-d").arg(&folder);
        run_timed(javac.args(["-sourcepath", ".", "Baseline.java"]), &[0])?;
        Ok(Self { jar, folder })
    }
}

impl Searcher for Baseline {
    fn search(&self, examples: &Path) -> Result<Answer> {
        let mut java = Command::new("java");
        java.current_dir(&self.folder).args(JVM_OPTIONS);
        java.arg("-cp")
            .arg(env::join_paths([&self.folder, &self.jar])?);
        let (names, time) = run_timed(java.arg("Baseline").arg(&self.jar).arg(examples), &[0])?;
        let offer = |name: &str| Offer {
            name: name.to_owned(),
            call: format!("{name}(…)"),
        };
        Ok(Answer {
            offers: names.lines().map(offer).collect(),
            time,
        })
    }
}
