//! Measures `similar` across languages, through the built binary.

mod disguise;
mod figures;
mod sets;
#[path = "../support/mod.rs"]
mod support;

use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use serde_json::{Value as Json, json};

use figures::{Answer, Hit};
use sets::{Member, Set};

/// Asks for code in another language that is like each member of a set, and reports how early the
/// solutions of the same problem come. SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "similar", bin_name = "cargo bench --bench similar --")]
struct Arguments {
    set: SetName,
    /// "Source Codes/AtCoder", "Task" or "transcoder_evaluation_gfg" of the set's repository
    folder: PathBuf,
    /// Ask for every Nth member only. All stay candidates
    #[arg(long, default_value = "1", value_name = "N")]
    every: NonZeroUsize,
    /// Take this many problems only, evenly spread
    #[arg(long, value_name = "N")]
    problems: Option<NonZeroUsize>,
    /// Keep satsy from running code
    #[arg(long)]
    no_run: bool,
    /// Keep the copied files and the index here, so that the next run is warm
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    /// Write each query's results and their scores to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    dump: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum SetName {
    Atcoder,
    Rosetta,
    Transcoder,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let temporary = tempfile::tempdir()?;
    let scratch = arguments.keep.as_deref().unwrap_or(temporary.path());
    let set = arguments.read()?;
    set.write(&scratch.join("code"))?;
    let mut dump = arguments.dump.as_ref().map(File::create).transpose()?;
    for &(from, to) in set.directions {
        let queries = set.members.iter().filter(|member| member.language == from);
        let (mut answers, mut times) = (Vec::new(), Vec::new());
        for query in queries.step_by(arguments.every.get()) {
            let (results, time) = arguments.ask(query, to, scratch)?;
            let hits = results.iter().map(|result| hit(result, query, &set));
            let answer = Answer(hits.collect::<Result<_>>()?);
            if let Some(dump) = &mut dump {
                writeln!(dump, "{}", dumped(query, &answer))?;
            }
            answers.push(answer);
            times.push(time);
        }
        figures::print(&format!("{from} to {to}"), &answers, &times);
    }
    Ok(())
}

impl Arguments {
    fn read(&self) -> Result<Set> {
        let most = self.problems.map_or(usize::MAX, NonZeroUsize::get);
        match self.set {
            SetName::Atcoder => sets::atcoder(&self.folder, most),
            SetName::Rosetta => sets::rosetta(&self.folder, most),
            SetName::Transcoder => sets::transcoder(&self.folder, most),
        }
    }

    /// A member that satsy cannot read has no results.
    fn ask(&self, query: &Member, language: &str, scratch: &Path) -> Result<(Vec<Json>, Duration)> {
        let mut command = Command::new(support::satsy_binary());
        command
            .current_dir(scratch)
            .args(["similar", &format!("code/{}", query.name())])
            .args(["--in", "code", "--language", language, "--db", "index.db"])
            .args(["--limit", "0", "--json"])
            .args(self.no_run.then_some("--no-run"));
        let (output, time) = support::run_timed(&mut command, &[0, 1, 2])?;
        let report: Json = serde_json::from_str(&output).unwrap_or_default();
        let results = report["results"].as_array().cloned();
        if results.is_none() {
            eprintln!("no answer for {} of {}", query.name(), query.problem);
        }
        Ok((results.unwrap_or_default(), time))
    }
}

fn hit(result: &Json, query: &Member, set: &Set) -> Result<Hit> {
    let path = result["path"].as_str().context("a result without a path")?;
    let mut members = set.members.iter();
    let member = members.find(|member| path.ends_with(&member.file));
    let problem = member.context("a result outside the set")?.problem.clone();
    Ok(Hit {
        is_right: problem == query.problem,
        problem,
        scores: figures::MEASURES.map(|measure| result["scores"][measure].as_f64()),
        front: result["front"].as_u64().unwrap_or_default(),
    })
}

fn dumped(query: &Member, answer: &Answer) -> Json {
    let hits = (answer.0.iter()).map(|hit| json!([hit.problem, hit.scores]));
    json!({"query": query.file, "problem": query.problem, "results": Json::from_iter(hits)})
}
