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
use crate::index::Watcher;
use crate::languages::Language;
use crate::languages::editing::{Source, Surprise};

use dispute::Probes;
use donors::Library;
use ranking::ranked;
use search::{MOST_WORK, Search};

/// What the likeliest edits get before the solver is asked, and all that they get beside a donor.
const FIRST_WORK: u64 = MOST_WORK / 64;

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

/// The repairs that small edits and solved literals make. If `is_hasty`, as when a donor has given
/// a repair already, only the likeliest edits are tried.
fn edited(subject: &Subject, is_hasty: bool) -> Result<(Vec<Candidate>, Effort)> {
    let is_failing = subject
        .suite
        .baseline()
        .runs()
        .iter()
        .any(|run| run.verdict.is_against());
    let Some(source) = subject.read(subject.text).filter(|_| is_failing) else {
        return Ok(Default::default());
    };
    let mut search = Search::new(subject, &source).map_err(Error::msg)?;
    search.run(FIRST_WORK).map_err(Error::msg)?;
    if !is_hasty {
        if search.repairs.is_empty() && subject.has_time() {
            search.offer(solving::solved(subject, &source)?);
            search.offer(interpolation::interpolated(subject, &source).map_err(Error::msg)?);
        }
        search.run(MOST_WORK).map_err(Error::msg)?;
    }
    let effort = Effort {
        undecided: search.undecided,
        cut_short: search.cut_short,
    };
    let fallback = search
        .unfinished
        .filter(|_| search.repairs.is_empty() && !is_hasty);
    let candidates = search
        .repairs
        .into_iter()
        .take(MOST_REPAIRS)
        .chain(fallback)
        .map(|one| Candidate {
            remedy: Vec::from_iter(one.mistakes.iter().map(|mistake| mistake.remedy()))
                .join(" and "),
            surprise: one.cost,
            text: one.text,
            origins: Vec::new(),
        });
    Ok((candidates.collect(), effort))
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
    let (edits, effort) = edited(&subject, !candidates.is_empty())?;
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
