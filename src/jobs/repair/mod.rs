//! Repairs a file whose tests fail: finds the texts near it that pass them all, and ranks those.
//!
//! Only the tests judge a text. This module knows no language, and nothing of diffs or of writing.

mod dispute;
mod donors;
mod edits;
mod gutting;
mod interpolation;
mod ranking;
mod reduction;
mod search;
mod solving;
mod suspects;
mod trials;

use std::path::Path;
use std::time::Instant;

use anyhow::{Error, Result};

use super::patching::{Dispute, Judge, Origin, Proposal, Report, Task};
use crate::index::{BUILT_IN, Watcher};
use crate::languages::Language;
use crate::languages::editing::{Source, Surprise};

use dispute::Probes;
use donors::Library;
use ranking::ranked;
use search::{Edited, MOST_WORK, Search};

/// What the likeliest edits get before the solver is asked, and all that they get beside a donor.
const FIRST_WORK: u64 = MOST_WORK / 64;
/// Where compiling is dear, the solver still waits for this many texts.
const FIRST_TEXTS: u64 = 96;

/// Of the edits that pass, only the likeliest are compared.
const MOST_REPAIRS: usize = 24;

/// How many calls of each function tell the candidates apart.
const PROBES: usize = 64;

/// The file that is to be repaired.
pub struct Subject<'a> {
    pub language: &'static dyn Language,
    pub path: &'a Path,
    pub text: &'a str,
    /// The qualified names of the functions that may be changed. `None` allows the whole file.
    pub chosen: Option<&'a [String]>,
    pub suite: &'a Judge,
    pub deadline: Option<Instant>,
}

/// A whole new text that passes every test.
pub struct Candidate {
    pub text: String,
    /// What was done, in plain words.
    pub remedy: String,
    /// How unlikely the mistake is that it undoes.
    pub surprise: Surprise,
    /// The donors that it draws on.
    pub origins: Vec<Origin>,
}

#[derive(Default)]
struct Effort {
    undecided: usize,
    cut_short: bool,
}

impl Subject<'_> {
    fn has_time(&self) -> bool {
        self.deadline
            .is_none_or(|deadline| Instant::now() < deadline)
    }

    fn read(&self, text: &str) -> Option<Source> {
        Source::read(self.language, self.path, text.to_owned())
    }

    /// The names of the functions that read otherwise in another text.
    fn changed(&self, text: &str) -> Vec<String> {
        let [before, after] = [self.text, text].map(|text| {
            let Some(source) = self.read(text) else {
                return Vec::new();
            };
            let outer = source.tree.functions.iter().filter(|one| !one.is_local);
            Vec::from_iter(
                outer.map(|one| (one.name.clone(), source.spelling(one.node).to_owned())),
            )
        });
        after
            .into_iter()
            .filter(|one| !before.contains(one))
            .map(|(name, _)| name)
            .collect()
    }

    fn allows(&self, source: &Source, line: u32) -> bool {
        self.chosen.is_none_or(|chosen| {
            let functions = source
                .tree
                .functions
                .iter()
                .filter(|one| chosen.contains(&one.qualified_name));
            functions
                .map(|one| source.tree.lines(one.node))
                .any(|(first, last)| (first..=last).contains(&line))
        })
    }
}

/// The repairs that small edits and solved literals make, beside those that donors have `given`.
fn edited(subject: &Subject, given: &[Candidate]) -> Result<(Vec<Candidate>, Effort)> {
    let mut runs = subject.suite.baseline().runs().iter();
    let is_failing = runs.any(|run| run.verdict.is_against());
    let Some(source) = subject.read(subject.text).filter(|_| is_failing) else {
        return Ok(Default::default());
    };
    let (mut search, work) = (
        Search::new(subject, &source).map_err(Error::msg)?,
        allowance(given),
    );
    let first = FIRST_WORK.max(FIRST_TEXTS * source.idiom.compiling);
    search.run(first.min(work)).map_err(Error::msg)?;
    if given.is_empty() && search.repairs.is_empty() && subject.has_time() {
        search.offer(solving::solved(subject, &source)?);
        search.offer(interpolation::interpolated(subject, &source).map_err(Error::msg)?);
    }
    search.run(work).map_err(Error::msg)?;
    let effort = Effort {
        undecided: search.undecided,
        cut_short: search.cut_short,
    };
    let fallback = search
        .unfinished
        .filter(|_| search.repairs.is_empty() && given.is_empty());
    let repairs = search
        .repairs
        .into_iter()
        .take(MOST_REPAIRS)
        .chain(fallback);
    Ok((repairs.map(Candidate::from).collect(), effort))
}

/// A donor among the user's own code is hard to beat. A built-in one is seldom written like the
/// function that it repairs, so a smaller change is likely.
fn allowance(given: &[Candidate]) -> u64 {
    let mut origins = given.iter().flat_map(|one| &one.origins);
    match given {
        [] => MOST_WORK,
        _ if origins.all(|origin| origin.path.starts_with(BUILT_IN)) => MOST_WORK / 4,
        _ => FIRST_WORK,
    }
}

impl From<Edited> for Candidate {
    fn from(
        Edited {
            text,
            mistakes,
            cost,
        }: Edited,
    ) -> Self {
        let remedies = Vec::from_iter(mistakes.iter().map(|mistake| mistake.remedy()));
        Self {
            text,
            remedy: remedies.join(" and "),
            surprise: cost,
            origins: Vec::new(),
        }
    }
}

pub fn repair(task: &Task, watcher: &dyn Watcher) -> Result<Report> {
    let chosen = Vec::from_iter(task.chosen.iter().map(|one| one.qualified_name.clone()));
    let subject = Subject {
        language: task.language,
        path: &task.path,
        text: &task.text,
        chosen: (!chosen.is_empty()).then_some(&chosen),
        suite: &task.judge,
        deadline: task.deadline,
    };
    let library = Library {
        index: &task.index,
        scope: task.scope.clone(),
        watcher,
    };
    let mut candidates = donors::candidates(&subject, &library)?;
    let (edits, effort) = edited(&subject, &candidates)?;
    candidates.extend(edits);
    let (candidates, dispute) = compared(&subject, candidates).map_err(Error::msg)?;
    let proposal = |candidate: Candidate| Proposal {
        functions: subject.changed(&candidate.text),
        text: candidate.text,
        remedy: Some(candidate.remedy).filter(|remedy| !remedy.is_empty()),
        origins: candidate.origins,
    };
    Ok(Report {
        proposals: candidates.into_iter().map(proposal).collect(),
        dispute,
        undecided: effort.undecided,
        cut_short: effort.cut_short || !subject.has_time(),
        ..Report::default()
    })
}

/// The best first, with an input on which they disagree.
fn compared(
    subject: &Subject,
    candidates: Vec<Candidate>,
) -> Result<(Vec<Candidate>, Option<Dispute>), String> {
    let judge = subject.suite;
    let probes = Probes::near(
        judge.baseline().runs().iter().flat_map(|run| &run.calls),
        PROBES,
    );
    let ranked = ranked(subject, candidates, |text| probes.replies(judge, text))?;
    let texts = Vec::from_iter(
        ranked
            .iter()
            .map(|(one, replies)| (&*one.text, &replies[..])),
    );
    let dispute = probes.dispute(judge, &texts)?;
    Ok((ranked.into_iter().map(|(one, _)| one).collect(), dispute))
}
