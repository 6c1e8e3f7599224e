//! How many of the behavioural clone groups in SLACC's programs hold on inputs that satsy never saw.
//!
//! The check shares nothing with satsy: it draws its own inputs, cuts the members out of their
//! files by the lines in the report, and calls them on the JVM and on CPython, with no sandbox.

mod inputs;
mod runtimes;
#[expect(dead_code, reason = "no median is reported here")]
#[path = "../support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::Parser;
use serde::Deserialize;
use serde_json::Value as Json;

use runtimes::{Job, Outcome};
use support::{run_timed, satsy_binary, share};

const INPUTS: usize = 256;
/// A group is not judged unless two members gave values for this many inputs.
const FEWEST_COMPARED: usize = 16;
const TOLERANCE: f64 = 1e-6;

/// Finds the behavioural clones in a folder, and checks each group on 256 fresh inputs.
#[derive(Parser)]
struct Arguments {
    /// `projects/src/main` of DynamicCodeSearch/SLACC, or a folder in it
    folder: PathBuf,
    /// Check this output of `satsy clones --json` in place of a new one
    #[arg(long)]
    report: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Report {
    groups: Vec<Group>,
    stats: Json,
}

#[derive(Deserialize)]
struct Group {
    evidence: String,
    members: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    name: String,
    language: String,
    path: PathBuf,
    start_line: usize,
    end_line: usize,
    kind: String,
    #[serde(default)]
    parameters: Vec<Parameter>,
    result: Option<String>,
}

#[derive(Deserialize)]
struct Parameter {
    name: String,
    r#type: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Holds,
    Fails,
    Unchecked,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let report = match &arguments.report {
        Some(path) => fs::read_to_string(path)?,
        None => find_clones(&arguments.folder)?,
    };
    let Report { mut groups, stats } = serde_json::from_str(&report)?;
    groups.retain(|group| matches!(&*group.evidence, "behaviour" | "proof"));
    let jobs: Vec<_> = groups.iter().enumerate().flat_map(jobs).collect();
    let mut outcomes = runtimes::run(&jobs)?.into_iter();
    let mut tally = BTreeMap::<_, Vec<_>>::new();
    for group in &groups {
        let verdict = judge(
            group,
            &Vec::from_iter(outcomes.by_ref().take(group.members.len())),
        );
        for label in [
            "all",
            languages(group),
            &group.members[0].kind,
            &group.evidence,
        ] {
            tally.entry(label).or_default().push(verdict);
        }
    }
    println!("{stats}\n{} members", jobs.len());
    tally
        .iter()
        .for_each(|(label, verdicts)| summarise(label, verdicts));
    Ok(())
}

fn find_clones(folder: &Path) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let mut satsy = Command::new(satsy_binary());
    satsy.args(["clones", "--type", "4", "--limit", "0", "--json"]);
    // What SLACC itself made from the programs lies beside them.
    satsy.args(["--exclude", "generated_*", "--db"]);
    satsy.arg(scratch.path().join("index.db"));
    let folder = folder.canonicalize()?;
    let jams = ["java/CodeJam", "python/CodeJam"].map(|jam| folder.join(jam));
    match jams.iter().all(|jam| jam.is_dir()) {
        true => satsy.args(jams),
        false => satsy.arg(folder),
    };
    let (report, time) = run_timed(satsy.arg("--segments"), &[0])?;
    println!("clones took {time:.1?}");
    Ok(report)
}

fn jobs((number, group): (usize, &Group)) -> impl Iterator<Item = Job<'_>> {
    group.members.iter().map(move |member| Job {
        member,
        calls: inputs::calls(member, &group.members[0], number as u64, INPUTS),
    })
}

/// One input on which two members give other values, or on which only one throws, fails a group.
fn judge(group: &Group, outcomes: &[Vec<Outcome>]) -> Verdict {
    let mut compared = 0;
    for input in 0..INPUTS {
        let members = group.members.iter().zip(outcomes);
        let known: Vec<_> = members
            .filter_map(|(one, all)| Some((one, all.get(input)?)))
            .collect();
        if let Some(pair) = known.windows(2).find(|pair| !alike(pair[0].1, pair[1].1)) {
            println!("a group of {} fails on input {input}:", group.members.len());
            for (member, outcome) in pair {
                let place = format!(
                    "{}:{}-{}",
                    member.path.display(),
                    member.start_line,
                    member.end_line
                );
                println!(
                    "  {place} gives {:.200}",
                    outcome.as_ref().map_or("no value".into(), Json::to_string)
                );
            }
            return Verdict::Fails;
        }
        compared += usize::from(known.len() > 1 && known[0].1.is_some());
    }
    match compared {
        FEWEST_COMPARED.. => Verdict::Holds,
        _ => Verdict::Unchecked,
    }
}

fn alike(one: &Outcome, other: &Outcome) -> bool {
    match (one, other) {
        (Some(one), Some(other)) => are_equal(one, other),
        _ => one == other,
    }
}

fn are_equal(one: &Json, other: &Json) -> bool {
    match (one, other) {
        (Json::Array(one), Json::Array(other)) => {
            one.len() == other.len()
                && one
                    .iter()
                    .zip(other)
                    .all(|(one, other)| are_equal(one, other))
        }
        _ => match one.as_f64().zip(other.as_f64()) {
            Some((left, right)) if !(one.is_i64() && other.is_i64()) => {
                (left - right).abs() <= TOLERANCE * left.abs().max(right.abs()).max(1.0)
            }
            _ => one == other,
        },
    }
}

fn languages(group: &Group) -> &str {
    let first = &group.members[0].language;
    match group.members.iter().all(|one| one.language == *first) {
        true => first,
        false => "across languages",
    }
}

fn summarise(label: &str, verdicts: &[Verdict]) {
    let count = |wanted| verdicts.iter().filter(|one| **one == wanted).count();
    let (holding, unchecked) = (count(Verdict::Holds), count(Verdict::Unchecked));
    println!(
        "{label}: {} groups; {} hold; {unchecked} could not be checked",
        verdicts.len(),
        share(holding, verdicts.len() - unchecked),
    );
}
