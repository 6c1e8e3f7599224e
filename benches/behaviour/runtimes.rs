//! Has the programs in `recheck/` call the members in their real runtimes.
//!
//! Each reads a file with one job on a line, and answers each with a line of outcomes. After a call
//! that takes too long, it answers with the outcomes so far and ends, and is started again.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value as Json;

use crate::Member;
use crate::support::run_timed;

/// `None` for a call that threw.
pub type Outcome = Option<Json>;

pub struct Job<'a> {
    pub member: &'a Member,
    /// Arrays of arguments.
    pub calls: Vec<Json>,
}

/// For each job, the outcomes of its first calls: none, if its member could not be cut out.
pub fn run(jobs: &[Job]) -> Result<Vec<Vec<Outcome>>> {
    let scratch = tempfile::tempdir()?;
    let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/behaviour");
    let mut javac = Command::new("javac");
    javac.current_dir(&home).arg("-d").arg(scratch.path());
    run_timed(
        javac.args(["-sourcepath", ".", "recheck/Recheck.java"]),
        &[0],
    )?;
    let mut java = Command::new("java");
    java.args([
        "-Xmx1g",
        "-XX:TieredStopAtLevel=1",
        "-Duser.language=en",
        "-cp",
        ".",
        "recheck.Recheck",
    ]);
    let mut python = Command::new("python3");
    python.arg("-B").arg(home.join("recheck/recheck.py"));

    let mut outcomes = vec![Vec::new(); jobs.len()];
    for (language, mut command) in [("java", java), ("python", python)] {
        let all = jobs.iter().zip(&mut outcomes);
        let (own, places): (Vec<_>, Vec<_>) = all
            .filter(|(job, _)| job.member.language == language)
            .unzip();
        let answers = ask(command.current_dir(scratch.path()), &own, scratch.path())?;
        places
            .into_iter()
            .zip(answers)
            .for_each(|(place, answer)| *place = answer);
    }
    Ok(outcomes)
}

fn ask(command: &mut Command, jobs: &[&Job], scratch: &Path) -> Result<Vec<Vec<Outcome>>> {
    let mut answers = Vec::new();
    while answers.len() < jobs.len() {
        let left = jobs[answers.len()..].iter().map(|job| line(job));
        fs::write(scratch.join("jobs.tsv"), String::from_iter(left))?;
        let (output, _) = run_timed(command, &[0])?;
        ensure!(!output.is_empty(), "{command:?} gave no answer");
        answers.extend(output.lines().map(outcomes));
    }
    Ok(answers)
}

fn line(Job { member, calls }: &Job) -> String {
    let names: Vec<_> = member.parameters.iter().map(|one| &*one.name).collect();
    let fields = [
        member.path.display().to_string(),
        member.kind.clone(),
        member.name.clone(),
        member.start_line.to_string(),
        member.end_line.to_string(),
        names.join(","),
        member.result.clone().unwrap_or_default(),
    ];
    let calls = calls.iter().map(Json::to_string);
    Vec::from_iter(fields.into_iter().chain(calls)).join("\t") + "\n"
}

/// JSON or `threw`, between tabs.
fn outcomes(line: &str) -> Vec<Outcome> {
    let fields = line.split('\t').filter(|field| !field.is_empty());
    fields
        .map(|field| serde_json::from_str(field).ok())
        .collect()
}
