//! Checks a front end and its models against the real runtime.
//!
//! A probe is a function of a seed in `tests/<language>/probes`. For each seed it must give the
//! same text, or throw the same class, in both. One whose name ends in "or unsupported" may also be
//! unsupported. `SATSY_PROBES` picks the probes whose `file` or `file.function` has it as a part,
//! and `SATSY_SEEDS` sets the number of seeds. Models are read from disk, so a change to one needs
//! no new build.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;

use super::Files;
use super::recording::Recording;
use crate::languages::{Callable, FileId, Language, Program, Snippet};
use crate::symbolic::{Datum, Limits, Machine, Outcome, Stop};
use crate::value::Value;

const LIMITS: Limits = Limits::of_steps(20_000_000);
const STACK_BYTES: usize = 512 << 20;

pub struct Probes<'a> {
    pub language: &'a dyn Language,
    /// The name of the real runtime, for reports.
    pub runtime: &'a str,
    /// Whether each model is one function of the IR, so that running it can be noticed.
    pub can_trace_models: bool,
}

/// What the real runtime gave for each seed, by the stem of the probe's file and its name.
type Expected<'a> = BTreeMap<(&'a str, &'a str), Vec<&'a str>>;

impl Probes<'_> {
    /// Panics if a probe disagrees, or if all are run and none reaches some public model.
    ///
    /// `run` runs the probes of some files on the real runtime, for a number of seeds from zero up.
    /// It gives a line for each run: the file's stem, the probe's name, and `gives TEXT` or
    /// `throws CLASS`, with tabs between. All but printable ASCII is escaped as `\u{hex}`.
    pub fn check(&self, run: impl FnOnce(&[PathBuf], u32) -> String) {
        let filter = env::var("SATSY_PROBES").unwrap_or_default();
        let (file_part, name_part) = filter.split_once('.').unwrap_or((&filter, ""));
        let seeds = env::var("SATSY_SEEDS").map_or(25, |count| count.parse().unwrap());
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
        let pool = pool.build().unwrap();
        let name = self.language.name();
        let places = [format!("encoders/{name}"), format!("tests/{name}")];
        let files = pool.install(|| Files::read(self.language, &places));
        let chosen: Vec<PathBuf> = probe_files(&files)
            .filter(|(_, path)| stem(path).contains(file_part))
            .map(|(_, path)| path.into())
            .collect();
        let output = run(&chosen, seeds);
        let expected = grouped(&output, name_part);
        assert!(!expected.is_empty(), "no probe has {filter:?} in its name");
        let faults = pool.install(|| self.faults(&files, &expected, filter.is_empty()));
        let (count, total, list) = (faults.len(), expected.len(), faults.join("\n"));
        assert!(count == 0, "{count} faults, with {total} probes:\n{list}");
    }

    fn faults(&self, files: &Files, expected: &Expected, is_complete: bool) -> Vec<String> {
        let program = self.language.link(files);
        let recording = Recording::of(&*program);
        let snippets: BTreeMap<_, _> = probe_files(files)
            .filter(|(_, path)| expected.keys().any(|(file, _)| *file == stem(path)))
            .map(|(file, path)| (stem(path), (file, program.snippets(file))))
            .collect();
        let fault = |(&(stem, name), outcomes): (&(&str, &str), &Vec<&str>)| {
            let (file, snippets) = &snippets[stem];
            let snippet = snippets.iter().find(|snippet| snippet.name == name);
            let fault = match snippet.and_then(|snippet| callable(&*program, *file, snippet)) {
                Some(probe) => self.disagreement(&recording, &*probe, name, outcomes)?,
                None => " cannot be called".into(),
            };
            Some(format!("{stem}.{name}{fault}"))
        };
        let mut faults: Vec<String> = expected.par_iter().filter_map(fault).collect();
        if is_complete && self.can_trace_models {
            faults.extend(unreached(&*program, files, &recording));
        }
        faults
    }

    /// The first seed on which a probe disagrees with the real runtime.
    fn disagreement(
        &self,
        recording: &Recording,
        probe: &dyn Callable,
        name: &str,
        expected: &[&str],
    ) -> Option<String> {
        let may_refuse = name.ends_with("OrUnsupported") || name.ends_with("_or_unsupported");
        let mut machine = Machine::new(recording);
        (0_i64..).zip(expected).find_map(|(seed, expected)| {
            let arguments = [Datum::Known(seed.into())];
            let outcome = machine.evaluate(LIMITS, |machine| probe.call(machine, &arguments));
            let (runtime, is_excused) = (self.runtime, may_refuse && outcome.is_err());
            let found = described(outcome);
            (!is_excused && found != *expected)
                .then(|| format!("({seed})\n{runtime:>11} {expected}\n      satsy {found}"))
        })
    }
}

/// The standard output of a command that must succeed.
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
    String::from_utf8(output.stdout).unwrap()
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn probe_files(files: &Files) -> impl Iterator<Item = (FileId, &Path)> {
    let all = files
        .0
        .iter()
        .map(|(file, _)| (file.id, Path::new(&file.path)));
    all.filter(|(_, path)| {
        path.parent()
            .is_some_and(|folder| folder.ends_with("probes"))
    })
}

fn grouped<'a>(output: &'a str, name_part: &str) -> Expected<'a> {
    let mut expected = Expected::new();
    for line in output.lines() {
        let parts: Vec<&str> = line.splitn(3, '\t').collect();
        expected
            .entry((parts[0], parts[1]))
            .or_default()
            .push(parts[2]);
    }
    expected.retain(|(_, name), _| name.contains(name_part));
    expected
}

fn callable<'a>(
    program: &'a dyn Program,
    file: FileId,
    snippet: &Snippet,
) -> Option<Box<dyn Callable + 'a>> {
    program
        .callable(file, snippet.key, snippet.forms.first()?.key)
        .ok()
}

fn described(outcome: Result<Outcome, Stop>) -> String {
    let escaped = |character| match character {
        ' '..='~' => character.to_string(),
        _ => character.escape_unicode().to_string(),
    };
    match outcome {
        Ok(Outcome::Returned(Datum::Known(Value::Text(text)))) => {
            format!("gives {}", text.chars().map(escaped).collect::<String>())
        }
        Ok(Outcome::Threw(thrown)) => format!("throws {}", thrown.simple_name()),
        Ok(other) => format!("gives no text, but {other:?}"),
        Err(stop) => format!("is unsupported: {stop}"),
    }
}

/// The models that a search offers but that nothing has run. Those that stand for a piece of syntax
/// have no name in the real runtime, so it is the syntax itself that is probed.
fn unreached(program: &dyn Program, files: &Files, recording: &Recording) -> Vec<String> {
    let is_syntax = |path: &str| {
        std::path::Path::new(path)
            .with_extension("")
            .ends_with("syntax")
    };
    let models = files
        .0
        .iter()
        .filter(|(file, _)| file.is_model && !is_syntax(&file.path));
    let missed_in = |file: FileId| {
        let is_missed = move |snippet: &Snippet| {
            let model = snippet.public.then(|| callable(program, file, snippet));
            model
                .flatten()
                .is_some_and(|model| !recording.has_run(model.function()))
        };
        program.snippets(file).into_iter().filter(is_missed)
    };
    let missed = models.flat_map(|(file, _)| missed_in(file.id));
    missed
        .map(|model| format!("no probe reaches {}", model.qualified_name))
        .collect()
}
