//! Grades clone detectors by mutation and injection, after Roy and Cordy.
//!
//! Mutants are made and judged with no knowledge of any detector.

mod code;
mod copy;
mod plan;
mod score;
mod validator;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

pub use code::{Code, FEWEST_LINES, FEWEST_TOKENS};
pub use copy::Known;
pub use plan::Design;
pub use score::{Claim, Outcome, Tally};

use super::tool::{Settings, Task, Tool};
use super::{Detection, Region};
use crate::index::{Index, Scope, Watcher, resolve_what_exists};
use copy::Copy;

pub struct Experiment<'a> {
    pub code: &'a Code,
    pub design: &'a Design,
    pub tools: &'a [Tool],
    pub settings: &'a Settings,
    /// Its paths are replaced by that of each copy.
    pub scope: &'a Scope,
    /// Where to leave the copies, in folders that are numbered from 1.
    pub keep: Option<&'a Path>,
    pub watcher: &'a dyn Watcher,
}

#[derive(Default)]
pub struct Report {
    /// For each tool, in the same order of mutants.
    pub outcomes: Vec<Vec<Outcome>>,
    pub copies: usize,
    pub complaints: BTreeSet<String>,
    /// The copies that were not searched by all tools count for none.
    pub cut_short: bool,
}

/// Has the copy that is being searched, and an index, so that the user's own stays as it is.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self> {
        // Tools pass over hidden folders, which is what the usual prefix would make.
        let folder = TempDir::with_prefix("satsy-");
        Ok(Self(folder.context(
            "cannot make a scratch folder; name another place in TMPDIR",
        )?))
    }

    pub fn index(&self) -> PathBuf {
        self.0.path().join("index.db")
    }

    /// Always at the same place, so that the index spares the work for files without a mutant.
    fn lay_out(&self, copy: &Copy) -> Result<PathBuf> {
        let folder = resolve_what_exists(self.0.path()).join("copy");
        if folder.exists() {
            fs::remove_dir_all(&folder).context("cannot clear the scratch copy")?;
        }
        copy.write(&folder).map(|()| folder)
    }
}

impl Experiment<'_> {
    pub fn run(&self, scratch: &Scratch) -> Result<Report> {
        let hands = self.design.deal(self.code, self.design.draw(self.code));
        ensure!(
            !hands.is_empty(),
            "no fragment has anything for that operator to change; choose another, or name more code"
        );
        let mut report = Report::default();
        report.outcomes.resize_with(self.tools.len(), Vec::new);
        for (number, injections) in (1..).zip(&hands) {
            self.grade(
                &Copy::new(self.code, number, injections),
                scratch,
                &mut report,
            )?;
            if report.cut_short {
                break;
            }
        }
        Ok(report)
    }

    fn grade(&self, copy: &Copy, scratch: &Scratch, report: &mut Report) -> Result<()> {
        if let Some(folder) = self.keep {
            copy.write(&folder.join((report.copies + 1).to_string()))?;
        }
        let detections = self
            .tools
            .iter()
            .map(|tool| self.search(tool, copy, scratch));
        let detections = detections.collect::<Result<Vec<_>>>()?;
        report.cut_short = detections.iter().any(|one| one.cut_short);
        if !report.cut_short {
            report.copies += 1;
            for (detection, outcomes) in detections.into_iter().zip(&mut report.outcomes) {
                outcomes.extend(score::outcomes(copy, &detection.groups));
                report.complaints.extend(detection.complaints);
            }
        }
        Ok(())
    }

    /// Each tool gets a fresh copy, whatever the last one did to it.
    fn search(&self, tool: &Tool, copy: &Copy, scratch: &Scratch) -> Result<Detection> {
        let (folder, index) = (scratch.lay_out(copy)?, scratch.index());
        let scope = Scope {
            paths: Vec::from_iter(self.code.roots.iter().map(|root| folder.join(root))),
            ..self.scope.clone()
        };
        let mut detection = tool.detect(&Task {
            files: &Index::open(&index)?.list(&scope)?.files,
            scope: &scope,
            scratch: Some(&folder),
            index: &index,
            settings: self.settings,
            watcher: self.watcher,
        })?;
        for region in detection.groups.iter_mut().flatten() {
            localise(region, &folder, tool)?;
        }
        Ok(detection)
    }
}

fn localise(region: &mut Region, folder: &Path, tool: &Tool) -> Result<()> {
    let inside = region.path.strip_prefix(folder).ok().with_context(|| {
        format!(
            "`{}` reported {}, which is outside the scratch copy; make it search the folder that it is given",
            tool.name(),
            region.path.display()
        )
    })?;
    region.path = inside.into();
    Ok(())
}
