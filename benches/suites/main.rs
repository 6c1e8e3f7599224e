//! Measures how many of Exercism's suites give examples while the stub is in place.
//!
//! The reference solution judges the rest: it must pass each test that is read, and agree with each
//! example.

mod exercise;
#[path = "../support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use serde_json::Value as Json;
use tempfile::TempDir;

use exercise::Exercise;
use support::{median, run_timed, satsy_binary, share};

/// Reads the tests of Exercism's exercises.
#[derive(Parser)]
struct Arguments {
    /// Checkouts of exercism/java, exercism/python or exercism/haskell.
    #[arg(required = true)]
    repositories: Vec<PathBuf>,
    /// Take only every Nth exercise.
    #[arg(long, default_value_t = 1)]
    every: usize,
    /// Leave out the checks against the reference solutions.
    #[arg(long)]
    stubs_only: bool,
}

/// Each pair counts a part and its whole.
#[derive(Default)]
struct Tally {
    suites_with_examples: [usize; 2],
    tests_read: [usize; 2],
    references_built: [usize; 2],
    tests_passed: [usize; 2],
    examples_agreeing: [usize; 2],
    times: Vec<Duration>,
}

/// What satsy has said of a file and its tests.
struct Reading {
    tests: Json,
    said: String,
    time: Duration,
}

/// A copy of an exercise.
struct Bench<'a> {
    exercise: &'a Exercise,
    copy: TempDir,
    index: &'a Path,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let scratch = tempfile::tempdir()?;
    for repository in &arguments.repositories {
        let all = Exercise::all_in(repository)?;
        let plain: Vec<_> = all.iter().filter(|one| one.is_plain()).collect();
        println!(
            "{}: {} are plain",
            repository.display(),
            share(plain.len(), all.len())
        );
        let mut tally = Tally::default();
        for exercise in plain.into_iter().step_by(arguments.every.max(1)) {
            let bench = Bench::new(exercise, scratch.path())?;
            let reading = bench.read_stub(&mut tally)?;
            if !arguments.stubs_only && bench.check_reference(&mut tally)? {
                bench.check_examples(&reading, &mut tally)?;
            }
        }
        tally.print();
    }
    Ok(())
}

impl<'a> Bench<'a> {
    fn new(exercise: &'a Exercise, index: &'a Path) -> Result<Self> {
        let copy = tempfile::tempdir()?;
        copy_visible(&exercise.folder, copy.path())?;
        Ok(Self {
            exercise,
            copy,
            index,
        })
    }

    fn read_stub(&self, tally: &mut Tally) -> Result<Reading> {
        let reading = self.with_tests()?;
        let [read, unread, examples] = ["total", "unread", "examples"].map(|it| reading.count(it));
        add(
            &mut tally.suites_with_examples,
            usize::from(examples > 0),
            1,
        );
        tally.times.push(reading.time);
        // A suite of which nothing is read counts as one unread test.
        add(&mut tally.tests_read, read, (read + unread).max(1));
        if examples == 0 || unread > 0 {
            println!(
                "  {}: {read} read, {unread} unread, {examples} examples",
                self.exercise.name
            );
        }
        Ok(reading)
    }

    /// Puts the reference in the stub's place. Some need packages, and so do not build.
    fn check_reference(&self, tally: &mut Tally) -> Result<bool> {
        let stub = self.copy.path().join(&self.exercise.stub);
        for (at, file) in self.exercise.references.iter().enumerate() {
            let is_renamed = at == 0 && file.file_stem().is_some_and(|stem| stem == "example");
            let name = file.file_name().filter(|_| !is_renamed);
            let place = name.map_or(stub.clone(), |name| stub.with_file_name(name));
            fs::copy(self.exercise.folder.join(file), place)?;
        }
        let reading = self.with_tests()?;
        let (passed, read) = (reading.count("passed"), reading.count("total"));
        add(&mut tally.references_built, usize::from(read > 0), 1);
        add(&mut tally.tests_passed, passed, read);
        if passed < read || read == 0 {
            println!(
                "  {}: the reference passes {passed} of {read}",
                self.exercise.name
            );
        }
        Ok(read > 0)
    }

    /// Gives the examples back with `-e`, where they are compared as values and not by the tests.
    fn check_examples(&self, stub: &Reading, tally: &mut Tally) -> Result<()> {
        for (function, examples) in stub.exact_examples() {
            let target = format!("{}::{function}", self.exercise.stub.display());
            let flags = examples.iter().map(|example| format!("-e={example}"));
            let reading = self.read(&target, flags)?;
            let (agreeing, given) = (reading.count("passed"), reading.count("total"));
            add(&mut tally.examples_agreeing, agreeing, given);
            if agreeing < given || given == 0 {
                println!(
                    "  {}: {agreeing} of {given} examples of {function} agree",
                    self.exercise.name
                );
            }
        }
        Ok(())
    }

    fn with_tests(&self) -> Result<Reading> {
        let flags = self
            .exercise
            .tests
            .iter()
            .map(|test| format!("--tests={}", test.display()));
        self.read(&self.exercise.stub.to_string_lossy(), flags)
    }

    /// The budget leaves no time to look for a repair.
    fn read(&self, target: &str, flags: impl Iterator<Item = String>) -> Result<Reading> {
        let said = self.index.join("said.txt");
        let mut satsy = Command::new(satsy_binary());
        satsy
            .args(["repair", target, "--json", "--verbose", "--budget=0.001"])
            .args(flags)
            .arg("--in")
            .arg(&self.exercise.stub)
            .env("SATSY_DB", self.index.join("index.db"))
            .current_dir(self.copy.path())
            .stderr(fs::File::create(&said)?);
        let (json, time) = run_timed(&mut satsy, &[0, 1, 2, 3])?;
        let json: Json = serde_json::from_str(&json).unwrap_or_default();
        Ok(Reading {
            tests: json["tests"].clone(),
            said: fs::read_to_string(said)?,
            time,
        })
    }
}

impl Reading {
    fn count(&self, name: &str) -> usize {
        self.tests[name].as_u64().unwrap_or_default() as usize
    }

    fn exact_examples(&self) -> BTreeMap<&str, Vec<&str>> {
        let mut found = BTreeMap::<_, Vec<_>>::new();
        let lines = self
            .said
            .lines()
            .filter_map(|line| line.strip_prefix("example for "));
        let exact =
            lines.filter(|line| !line.ends_with("(about)") && !line.ends_with("any order)"));
        for (function, example) in exact.filter_map(|line| line.split_once(": ")) {
            found.entry(function).or_default().push(example);
        }
        found
    }
}

impl Tally {
    fn print(&self) {
        for (name, [part, whole]) in [
            ("plain suites that give examples", self.suites_with_examples),
            ("tests that are read", self.tests_read),
            ("references that build", self.references_built),
            ("tests that the reference passes", self.tests_passed),
            ("exact examples that it agrees with", self.examples_agreeing),
        ] {
            println!("{name:>36}  {}", share(part, whole));
        }
        let time = median(self.times.iter().copied());
        println!("{:>36}  {time:.2?}", "median time to read a suite");
    }
}

fn add(counts: &mut [usize; 2], part: usize, whole: usize) {
    *counts = [counts[0] + part, counts[1] + whole];
}

fn copy_visible(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let target = to.join(entry.file_name());
        match entry.file_type()?.is_dir() {
            _ if entry.file_name().to_string_lossy().starts_with('.') => {}
            true => copy_visible(&entry.path(), &target)?,
            false => drop(fs::copy(entry.path(), target)?),
        }
    }
    Ok(())
}
