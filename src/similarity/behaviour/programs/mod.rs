//! The behaviour of whole programs that read standard input and write standard output.
//!
//! All programs are fed from the same tapes of tokens. Each is first probed for the layouts in
//! which it wants them, and its fingerprint pairs the tokens that it took with what it printed.

mod inference;
mod layout;
mod neighbours;
mod observation;
mod stock;
mod tape;
mod trial;
mod whole;

use std::collections::BTreeMap;
use std::path::{Component, PathBuf};
use std::time::Instant;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Fingerprint, Mark};
use crate::index::{Digest, Listed, Measures, Origin, Watcher};
use crate::languages::{LANGUAGES, Language};
use crate::runtime::{Programs, Project, ProjectFile, Runtimes};
use neighbours::{Neighbours, Reach};
use stock::Stock;
use trial::Trial;

const MEASURE: &str = "program";

#[derive(Default)]
pub struct Fingerprints {
    /// One for each file that was wanted. It is empty if the file is no program that reads input,
    /// cannot be run, or always prints the same.
    pub each: Vec<Fingerprint>,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
    /// The deadline came before all were run.
    pub cut_short: bool,
}

/// What is kept for a file.
#[derive(Default, Serialize, Deserialize)]
struct Kept {
    fingerprint: Fingerprint,
    /// With the state of the files that they stood for.
    names: Vec<Mark>,
    state: Digest,
}

/// Runs programs, unless it is known already what they do.
pub struct Fingerprinter<'a> {
    neighbours: Neighbours<'a>,
    measures: &'a Measures,
    runtimes: &'a Runtimes,
    watcher: &'a dyn Watcher,
}

impl<'a> Fingerprinter<'a> {
    /// Programs can import any of these `files`.
    pub fn new(
        files: &'a [Listed],
        measures: &'a Measures,
        runtimes: &'a Runtimes,
        watcher: &'a dyn Watcher,
    ) -> Self {
        let neighbours = Neighbours::new(files);
        Self {
            neighbours,
            measures,
            runtimes,
            watcher,
        }
    }

    /// It starts no runtime if all of them are known.
    pub fn fingerprints(&self, wanted: &[&'a Listed]) -> Fingerprints {
        let mut each: Vec<_> = wanted.par_iter().map(|file| self.known(file)).collect();
        let unknown = Vec::from_iter((0..wanted.len()).filter(|&at| each[at].is_none()));
        if !unknown.is_empty() {
            self.watcher.begin("Running", unknown.len());
        }
        let mut complaints = Vec::new();
        for &language in LANGUAGES {
            let is_own = |at: &&usize| wanted[**at].language.name() == language.name();
            let own = Vec::from_iter(unknown.iter().filter(is_own));
            let programs = Vec::from_iter(own.iter().map(|&&at| wanted[at]));
            match self.run_all(language, &programs) {
                Ok(found) => (own.into_iter().zip(found)).for_each(|(&at, one)| each[at] = one),
                Err(complaint) => complaints.push(complaint),
            }
        }
        Fingerprints {
            cut_short: self.is_late() && each.contains(&None),
            each: each.into_iter().map(Option::unwrap_or_default).collect(),
            complaints,
        }
    }

    /// `None` if it takes a run to know.
    fn known(&self, file: &Listed) -> Option<Fingerprint> {
        let kept = self.measures.get::<Kept>(&file.path, MEASURE, file.hash);
        if let Some(kept) =
            kept.filter(|kept| kept.state == self.neighbours.state(file, &kept.names))
        {
            return Some(kept.fingerprint);
        }
        let may_read = |text: String| file.language.harness().may_read_input(&text);
        let is_program = file.origin == Origin::User && file.text().is_ok_and(may_read);
        (!is_program).then(Fingerprint::default)
    }

    /// `None` for those that the deadline kept from being run.
    fn run_all(
        &self,
        language: &'static dyn Language,
        programs: &[&'a Listed],
    ) -> Result<Vec<Option<Fingerprint>>, String> {
        if programs.is_empty() || self.is_late() {
            return Ok(Vec::new());
        }
        let reaches: Vec<_> = programs
            .par_iter()
            .map(|program| self.neighbours.reach(program))
            .collect();
        let workers = self.runtimes.programs(&project(language, &reaches))?;
        let run = |reach| {
            (!self.is_late())
                .then(|| self.run(reach, &workers))
                .transpose()
        };
        reaches.into_par_iter().map(run).collect()
    }

    fn run(
        &self,
        Reach { files, names }: Reach,
        workers: &Programs,
    ) -> Result<Fingerprint, String> {
        let program = files[0];
        let tree = program
            .text()
            .ok()
            .and_then(|text| program.tree(&text).ok());
        let paths = Vec::from_iter(files.into_iter().map(project_path));
        let trial = &mut Trial::new(workers.session(&paths));
        let reading = inference::reading(trial)?;
        let stock = Stock::of(&tree.unwrap_or_default());
        let kept = Kept {
            fingerprint: observation::fingerprint(trial, &reading, &stock)?,
            state: self.neighbours.state(program, &names),
            names,
        };
        self.measures
            .put(&program.path, MEASURE, program.hash, &kept);
        self.watcher.advance();
        Ok(kept.fingerprint)
    }

    fn is_late(&self) -> bool {
        (self.watcher.deadline()).is_some_and(|deadline| Instant::now() >= deadline)
    }
}

fn project<'a>(language: &'static dyn Language, reaches: &[Reach<'a>]) -> Project<'a> {
    let files = reaches.iter().flat_map(|reach| &reach.files);
    let files: BTreeMap<_, &Listed> = files.map(|&file| (project_path(file), file)).collect();
    let staged = |(path, file): (PathBuf, &'a Listed)| ProjectFile {
        path,
        digest: file.hash,
        is_wanted: true,
        text: Box::new(|| file.text().map_err(|error| error.to_string())),
    };
    Project {
        language,
        files: files.into_iter().map(staged).collect(),
        libraries: Vec::new(),
    }
}

fn project_path(file: &Listed) -> PathBuf {
    let is_name = |part: &Component| matches!(part, Component::Normal(_));
    file.path.components().filter(is_name).collect()
}
