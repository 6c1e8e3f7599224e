//! Times a cold `satsy clones --no-run` beside jscpd, and a warm `satsy similar`, on Python's standard library.

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use ignore::WalkBuilder;
use serde_json::Value as Json;

use support::{median, run_timed, satsy_binary, share};

const QUICK: Duration = Duration::from_millis(300);
const LEFT_OUT: [&str; 4] = ["test", "tests", "idle_test", "site-packages"];

/// Times a cold `satsy clones --no-run` beside jscpd 5, and a warm `satsy similar`
#[derive(Parser)]
struct Arguments {
    /// The folder of Python's standard library, such as /usr/lib/python3.11
    library: PathBuf,
    /// The program that `npm install jscpd` provides
    #[arg(long, default_value = "jscpd")]
    jscpd: PathBuf,
    /// How often each tool runs
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// How many functions `similar` is asked about, evenly spread
    #[arg(long, default_value_t = 60)]
    queries: usize,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let scratch = tempfile::tempdir()?;
    let code = scratch.path().join("library");
    let (files, lines) = copy_sources(&arguments.library, &code)?;
    ensure!(
        files > 0,
        "there are no Python files in {}",
        arguments.library.display()
    );
    let (mut ours, mut theirs, mut groups) = (Vec::new(), Vec::new(), 0);
    // In turns, so that a change in the machine's load falls on both.
    for round in 0..arguments.rounds {
        let (found, time) = satsy(&code, &scratch.path().join(format!("{round}.db")))?;
        groups = found;
        ours.push(time);
        theirs.push(jscpd(&arguments.jscpd, &code)?);
    }
    let [ours, theirs] = [ours, theirs].map(|times| median(times).as_secs_f64());
    println!(
        "{files} files, {lines} lines; the median of {} runs",
        arguments.rounds
    );
    println!("satsy clones --no-run          {ours:.2} s, {groups} groups");
    println!("jscpd --similarity --kind ast  {theirs:.2} s");
    let queries = functions(&code, arguments.queries)?;
    time_similar(&code, &scratch.path().join("similar.db"), &queries)
}

/// Warm means that the library has been read, whether or not the query was asked before.
fn time_similar(code: &Path, index: &Path, queries: &[String]) -> Result<()> {
    let ask = |query: &String| {
        let mut command = Command::new(satsy_binary());
        command.args(["similar", query, "--json", "--db"]);
        Ok(run_timed(command.arg(index).arg("--in").arg(code), &[0, 1])?.1)
    };
    let Some((first, others)) = queries.split_first() else {
        return Ok(());
    };
    println!("satsy similar, cold            {:.2?}", ask(first)?);
    for title in ["a new query", "asked before"] {
        let times = others.iter().map(ask).collect::<Result<Vec<_>>>()?;
        let quick = times.iter().filter(|&&time| time < QUICK).count();
        let slowest = times.iter().max().copied().unwrap_or_default();
        println!(
            "satsy similar, {title:15} median {:.2?}, at most {slowest:.2?}, {} under {QUICK:?}",
            median(times),
            share(quick, others.len())
        );
    }
    Ok(())
}

/// About so many of the functions at the top level, as `FILE:LINE`.
fn functions(code: &Path, count: usize) -> Result<Vec<String>> {
    let mut all = Vec::new();
    for entry in WalkBuilder::new(code).sort_by_file_path(Path::cmp).build() {
        let path = entry?.into_path();
        let text = fs::read_to_string(&path).unwrap_or_default();
        let heads = (1..).zip(text.lines());
        let heads = heads.filter(|(_, line)| line.starts_with("def "));
        all.extend(heads.map(|(number, _)| format!("{}:{number}", path.display())));
    }
    let stride = (all.len() / count.max(1)).max(1);
    Ok(all.into_iter().step_by(stride).take(count + 1).collect())
}

/// Both tools get the same files, whatever their own rules for tests are. Counts files and lines.
fn copy_sources(library: &Path, copy: &Path) -> Result<(usize, usize)> {
    let mut walker = WalkBuilder::new(library);
    walker
        .standard_filters(false)
        .filter_entry(|entry| LEFT_OUT.iter().all(|name| entry.file_name() != *name));
    let (mut files, mut lines) = (0, 0);
    for entry in walker.build() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| ending == "py") {
            let (bytes, target) = (fs::read(&path)?, copy.join(path.strip_prefix(library)?));
            fs::create_dir_all(target.parent().unwrap_or(copy))?;
            fs::write(target, &bytes)?;
            files += 1;
            lines += bytes.iter().filter(|&&byte| byte == b'\n').count();
        }
    }
    Ok((files, lines))
}

fn satsy(code: &Path, index: &Path) -> Result<(usize, Duration)> {
    let mut command = Command::new(satsy_binary());
    command.args(["clones", "--no-run", "--json", "--limit", "0", "--db"]);
    let (output, time) = run_timed(command.arg(index).arg(code), &[0])?;
    let report: Json = serde_json::from_str(&output)?;
    Ok((report["groups"].as_array().map_or(0, Vec::len), time))
}

fn jscpd(program: &Path, code: &Path) -> Result<Duration> {
    let mut command = Command::new(program);
    command
        .arg(code)
        .args(["--similarity", "--kind", "ast", "--reporters", "silent"]);
    Ok(run_timed(&mut command, &[0])?.1)
}
