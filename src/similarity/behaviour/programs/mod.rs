//! The behaviour of whole programs that read standard input and write standard output.
//!
//! All programs are fed from the same tapes of tokens. Each is first probed for the layouts in
//! which it wants them, and its fingerprint pairs the tokens that it took with what it printed.

mod guess;
mod inference;
mod layout;
mod neighbours;
mod observation;
mod stock;
mod tape;
mod trial;
mod variants;
mod whole;

use std::collections::BTreeMap;
use std::path::{Component, PathBuf};
use std::time::Instant;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Fingerprint, Mark};
use crate::index::{Digest, Listed, Measures, Origin, Watcher, digest};
use crate::languages::tree::Tree;
use crate::languages::{LANGUAGES, Language};
use crate::runtime::{Programs, Project, ProjectFile, Runtimes};
use neighbours::{Neighbours, Reach};
use stock::{Edition, Stock};
use trial::Trial;

const MEASURE: &str = "program";

#[derive(Default)]
pub struct Fingerprints {
    /// One for each file that was wanted. It is empty if the file is no program that reads input,
    /// cannot be run, or always prints the same.
    pub each: Vec<Fingerprint>,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
    /// The deadline came while they were run.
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

/// What to do with the program at some position.
type Job<'a> = dyn Fn(usize, Reach, &Programs) -> Result<Fingerprint, String> + Sync + 'a;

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
        let known: Vec<_> = wanted.par_iter().map(|file| self.known(file)).collect();
        let unknown = wanted
            .iter()
            .zip(&known)
            .filter(|(_, known)| known.is_none());
        let unknown = Vec::from_iter(unknown.map(|(&file, _)| file));
        let mut found = self.run_all(&unknown, &|_, reach, workers| self.measure(reach, workers));
        let mut new = found.each.into_iter();
        let each = known
            .into_iter()
            .filter_map(|known| known.or_else(|| new.next()));
        found.each = each.collect();
        found
    }

    /// For each member of each group, a fingerprint from other tapes than the usual, and around
    /// the literals of the whole group. It is empty if the member could not be run.
    pub fn afresh(&self, groups: &[Vec<&'a Listed>]) -> Vec<Vec<Fingerprint>> {
        let stock = |group: &Vec<&Listed>| Stock::new(Edition::Fresh, &trees(group));
        let stocks: Vec<_> = groups.par_iter().map(stock).collect();
        let by_member = groups
            .iter()
            .zip(&stocks)
            .flat_map(|(group, stock)| vec![stock; group.len()]);
        let stocks = Vec::from_iter(by_member);
        let observe = |member: usize, reach: Reach, workers: &Programs| {
            observe(&reach, stocks[member], workers)
        };
        let mut found = self.run_all(&groups.concat(), &observe).each.into_iter();
        let of_group = |group: &Vec<_>| found.by_ref().take(group.len()).collect();
        groups.iter().map(of_group).collect()
    }

    /// `None` if it takes a run to know.
    fn known(&self, file: &Listed) -> Option<Fingerprint> {
        let is_current = |kept: &Kept| kept.state == self.neighbours.state(file, &kept.names);
        if let Some(kept) = self
            .measures
            .get(&file.path, MEASURE, self.key(file))
            .filter(is_current)
        {
            return Some(kept.fingerprint);
        }
        let may_read = |text: String| file.language.harness().may_read_input(&text);
        let is_program = file.origin == Origin::User && file.text().is_ok_and(may_read);
        (!is_program).then(Fingerprint::default)
    }

    /// A program that lacks a library may run once the user names it.
    fn key(&self, file: &Listed) -> Digest {
        let setup = self.runtimes.setup(file.language);
        digest((file.hash, setup.program, setup.libraries))
    }

    fn measure(&self, reach: Reach, workers: &Programs) -> Result<Fingerprint, String> {
        let program = reach.files[0];
        let stock = Stock::new(Edition::Shared, &trees(&[program]));
        let kept = Kept {
            fingerprint: observe(&reach, &stock, workers)?,
            state: self.neighbours.state(program, &reach.names),
            names: reach.names,
        };
        self.measures
            .put(&program.path, MEASURE, self.key(program), &kept);
        Ok(kept.fingerprint)
    }

    /// Does a job for each program, until the deadline.
    fn run_all(&self, programs: &[&'a Listed], job: &Job) -> Fingerprints {
        let mut found = Fingerprints::default();
        found.each.resize(programs.len(), Fingerprint::default());
        if !programs.is_empty() {
            self.watcher.begin("Running", programs.len());
        }
        for &language in LANGUAGES {
            let is_own = |&at: &usize| programs[at].language.name() == language.name();
            let own = (0..programs.len()).into_par_iter().filter(is_own);
            let reaches = own.map(|at| (at, self.neighbours.reach(programs[at])));
            match self.run_language(language, reaches.collect(), job) {
                Ok(done) => done.into_iter().for_each(|(at, one)| found.each[at] = one),
                Err(complaint) => found.complaints.push(complaint),
            }
        }
        found.cut_short = !programs.is_empty() && self.is_late();
        found
    }

    fn run_language(
        &self,
        language: &'static dyn Language,
        reaches: Vec<(usize, Reach)>,
        job: &Job,
    ) -> Result<Vec<(usize, Fingerprint)>, String> {
        if reaches.is_empty() || self.is_late() {
            return Ok(Vec::new());
        }
        let files = reaches.iter().flat_map(|(_, reach)| &reach.files);
        let workers = self.runtimes.programs(&project(language, files.copied()))?;
        (reaches.into_par_iter().filter(|_| !self.is_late()))
            .map(|(at, reach)| Ok((at, job(at, reach, &workers)?)))
            .inspect(|_| self.watcher.advance())
            .collect()
    }

    fn is_late(&self) -> bool {
        (self.watcher.deadline()).is_some_and(|deadline| Instant::now() >= deadline)
    }
}

fn observe(reach: &Reach, stock: &Stock, workers: &Programs) -> Result<Fingerprint, String> {
    let paths = Vec::from_iter(reach.files.iter().copied().map(project_path));
    let trial = &mut Trial::new(workers.session(&paths));
    let reading = inference::reading(trial)?;
    observation::fingerprint(trial, &reading, stock)
}

fn trees(files: &[&Listed]) -> Vec<Tree> {
    let tree = |file: &&Listed| file.tree(&file.text().ok()?).ok();
    files.iter().filter_map(tree).collect()
}

fn project<'a>(
    language: &'static dyn Language,
    files: impl Iterator<Item = &'a Listed>,
) -> Project<'a> {
    let files: BTreeMap<_, _> = files.map(|file| (project_path(file), file)).collect();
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
