//! Fills the stubs of a file with code from the index.
//!
//! Examples and shapes only propose donors, from the cheapest way to find one to the dearest.
//! The judge decides. Knows no particular language, and nothing of diffs or printing.

mod acquaintance;
mod dealing;
mod jury;
mod lookup;
mod offers;
mod plan;
mod progress;
mod searching;
mod shapes;
mod shelf;
mod stub;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};

use crate::index::Snapshot;
use crate::jobs::patching::{Proposal, Reference, Report, Task};
use crate::languages::grafting::{Kind, Outline};
use jury::Jury;
pub use offers::origin;
use plan::Plan;
use progress::Progress;
use searching::Effort;
use shelf::{File, Shelf};
use stub::Stub;

/// Of the matches of one search that pass every test.
const MOST_SOLUTIONS: usize = 3;

/// `installed` gives the standard libraries that are installed, and is called only if they are to
/// be searched. `tell` gets a line for each text that is tried.
pub fn complete<'a>(
    task: &'a Task,
    snapshot: &'a Snapshot,
    installed: &'a dyn Fn() -> Result<Option<&'a Snapshot>>,
    tell: &dyn Fn(String),
) -> Result<Report> {
    let name = task.path.display();
    let host = shelf::outline(task.language, &task.path, &task.text)
        .map_err(|reason| anyhow!("cannot read {name}: {reason}"))?;
    let jury = Jury::new(&task.judge, tell);
    let stubs = chosen(&host, task).into_iter();
    let stubs = Vec::from_iter(stubs.map(|function| Stub::new(&host, function, &jury)));
    ensure!(
        !stubs.is_empty(),
        "{name} has no stub to fill; to mend a function, use `satsy repair`"
    );
    let shelf = Shelf::new(
        snapshot,
        task.language,
        &task.path,
        &task.text,
        jury.files(),
    );
    let installed = || installed();
    let mut completion = Completion {
        task,
        host: &host,
        stubs: &stubs,
        jury: &jury,
        shelf: &shelf,
        installed: &installed,
        progress: Progress::new(task, &jury, &host, &stubs),
        tested_names: tested_names(task, &jury),
        promising: Vec::new(),
        references: Vec::new(),
        cut_short: false,
    };
    completion.search(Effort::Glance)?;
    if !completion.is_over() {
        completion.deal_by_shape()?;
    }
    completion.search(Effort::Full)?;
    completion.report()
}

/// The stubs that were asked for, with the constructors that they need.
fn chosen(host: &Outline, task: &Task) -> Vec<usize> {
    let stubs = || {
        host.functions()
            .filter(|(_, one)| one.is_stub)
            .map(|(at, _)| at)
    };
    let is_named = |stub: usize| {
        task.chosen.is_empty()
            || task
                .chosen
                .iter()
                .any(|one| host.function_at(one.lines.1) == Some(stub))
    };
    let is_needed = |stub: usize| {
        host[stub].kind == Kind::Constructor
            && stubs().any(|method| is_named(method) && host[method].owner == host[stub].owner)
    };
    stubs()
        .filter(|&stub| is_named(stub) || is_needed(stub))
        .collect()
}

fn tested_names(task: &Task, jury: &Jury) -> Arc<[String]> {
    let outline = |text: &String| Outline::new(task.language.grafting(), text).ok();
    let outlines = Vec::from_iter(jury.sources().iter().filter_map(outline));
    let names = BTreeSet::from_iter(outlines.iter().flat_map(Outline::mentions));
    names.into_iter().map(String::from).collect()
}

struct Completion<'a> {
    task: &'a Task,
    host: &'a Outline,
    stubs: &'a [Stub],
    jury: &'a Jury<'a>,
    shelf: &'a Shelf<'a>,
    installed: &'a dyn Fn() -> Result<Option<&'a Snapshot>>,
    progress: Progress<'a>,
    tested_names: Arc<[String]>,
    /// The files of the latest matches, whose other functions are still to be tried.
    promising: Vec<File<'a>>,
    references: Vec<Reference>,
    cut_short: bool,
}

impl Completion<'_> {
    fn search(&mut self, effort: Effort) -> Result<()> {
        for stub in self.stubs {
            if self.is_open(stub) {
                let has_match = self.look_up(stub, effort)?;
                self.deal_promising()?;
                if has_match && effort == Effort::Full && self.is_open(stub) {
                    self.look_up(stub, Effort::Chains)?;
                }
            }
        }
        Ok(())
    }

    fn is_open(&self, stub: &Stub) -> bool {
        !self.is_over() && !self.progress.is_settled(stub)
    }

    fn is_late(&self) -> bool {
        self.task.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn is_over(&self) -> bool {
        self.progress.is_solved() || self.is_late()
    }

    fn has_enough(&self) -> bool {
        self.progress.solutions.len() >= MOST_SOLUTIONS || self.is_late()
    }

    fn report(mut self) -> Result<Report> {
        let mut plans = Vec::new();
        for solution in self.progress.solutions.clone() {
            plans.push(self.progress.trimmed(solution)?);
        }
        if plans.is_empty() {
            plans.extend(self.progress.sound_part()?);
        }
        let is_left = |stub: &&Stub| !plans.first().is_some_and(|best| best.has(stub.function));
        let left = self.stubs.iter().filter(is_left);
        Ok(Report {
            left: left
                .map(|stub| self.host.qualified_name(stub.function))
                .collect(),
            proposals: plans
                .iter()
                .filter_map(|plan| self.proposal(plan))
                .collect(),
            cut_short: self.cut_short || self.is_late(),
            references: self.references,
            ..Report::default()
        })
    }

    fn proposal(&self, plan: &Plan) -> Option<Proposal> {
        Some(Proposal {
            text: plan.text(self.host)?,
            functions: plan
                .0
                .keys()
                .map(|&stub| self.host[stub].name.clone())
                .collect(),
            origins: plan
                .gifts()
                .flat_map(|(_, gift)| gift.origins.clone())
                .collect(),
            remedy: None,
        })
    }
}
