//! The last word on proposals: each is tried once more, and then by the user's command.

use std::path::PathBuf;

use anyhow::{Error, Result};

use super::command::Ending;
use super::judge::count_passed;
use super::{Diff, Judge, Original, Proposal, TestCommand};
use crate::runtime::suite::{GENEROUS_STEPS, USUAL_STEPS};

/// The user's command may be slow, so it is run until it has passed this many texts…
const MOST_APPROVED: usize = 3;
/// …or has failed this many.
const MOST_REJECTED: usize = 20;

pub struct Patch {
    /// Its position among the proposals.
    pub position: usize,
    pub proposal: Proposal,
    /// The whole file.
    pub bytes: Vec<u8>,
    pub diff: Diff,
    /// Of the tests that are read.
    pub passed: usize,
    pub total: usize,
    /// Whether the user's command passed it.
    pub is_approved: bool,
}

#[derive(Default)]
pub struct Review {
    /// The best first.
    pub patches: Vec<Patch>,
    /// The folder in which the diffs apply, if it is not the working one.
    pub folder: Option<PathBuf>,
    /// For each text that passed the tests but not the user's command, what that printed.
    pub rejections: Vec<String>,
    /// Texts that the file's encoding cannot hold.
    pub unsavable: usize,
}

impl Patch {
    pub fn is_whole(&self) -> bool {
        self.passed == self.total
    }
}

/// Gives at most `limit` patches. Those that fail some tests are kept only if none passes all.
pub fn review(
    proposals: Vec<Proposal>,
    original: &Original,
    judge: &Judge,
    command: Option<&TestCommand>,
    limit: usize,
) -> Result<Review> {
    let (name, folder) = Diff::locate(&original.path);
    let command = command.filter(|_| !judge.is_command());
    let limit = command.map_or(limit, |_| limit.min(MOST_APPROVED));
    let mut review = Review {
        folder,
        ..Review::default()
    };
    for (position, proposal) in proposals.into_iter().enumerate() {
        if review.whole() >= limit || review.rejections.len() >= MOST_REJECTED {
            break;
        }
        let Some(bytes) = original.encode(&proposal.text) else {
            review.unsavable += 1;
            continue;
        };
        let patch = Patch {
            passed: passed(judge, &proposal.text, review.whole() == 0)?,
            total: judge.attempts(USUAL_STEPS).len(),
            diff: Diff::new(&name, &original.bytes, &bytes),
            is_approved: judge.is_command(),
            position,
            proposal,
            bytes,
        };
        review.consider(patch, command)?;
    }
    review.settle(count_passed(judge.baseline()), limit);
    Ok(review)
}

/// The text that may be written gets a worker in which no other can have left a trace.
fn passed(judge: &Judge, text: &str, is_first: bool) -> Result<usize> {
    let trial = match is_first {
        true => judge.confirm(text),
        false => judge.try_text(text, &judge.attempts(GENEROUS_STEPS), false),
    };
    Ok(count_passed(&trial.map_err(Error::msg)?))
}

impl Review {
    fn whole(&self) -> usize {
        self.patches.iter().filter(|patch| patch.is_whole()).count()
    }

    fn consider(&mut self, mut patch: Patch, command: Option<&TestCommand>) -> Result<()> {
        if let Some(command) = command.filter(|_| patch.is_whole()) {
            let rejection = match command.run(&patch.proposal.text)? {
                Ending::Passed => None,
                Ending::Failed(output) => Some(output),
                Ending::TimedOut => Some("It did not end in time.".into()),
            };
            patch.is_approved = rejection.is_none();
            self.rejections.extend(rejection);
        }
        if command.is_none() || patch.is_approved || !patch.is_whole() {
            self.patches.push(patch);
        }
        Ok(())
    }

    fn settle(&mut self, passed_before: usize, limit: usize) {
        let has_whole = self.whole() > 0;
        let is_progress = |patch: &Patch| !has_whole && patch.passed > passed_before;
        self.patches
            .retain(|patch| patch.is_whole() || is_progress(patch));
        self.patches.truncate(limit);
    }
}
