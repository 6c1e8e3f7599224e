//! Tries patches of one text, and keeps those that meet the goal.
//!
//! A part of a donor may pass the tests by luck. So where the whole donors that pass agree on
//! calls that no test makes, a patch that is *faithful* gives what they give.

use rustc_hash::FxHashMap;

use super::super::Subject;
use super::super::dispute::{Probes, differs};
use super::super::reduction::{Code, Difference, Size, apply, size};
use super::goal::Goal;
use crate::jobs::patching::Origin;
use crate::similarity::difference::Reply;

const PROBES: usize = 48;
/// A patch that removes and adds so many lines changes one.
pub const SMALL: usize = 2;

/// A text that meets a goal.
#[derive(Clone)]
pub struct Draft {
    pub text: String,
    pub size: Size,
    pub origins: Vec<Origin>,
    pub is_faithful: bool,
}

impl Draft {
    pub(super) fn unchanged(text: &str) -> Self {
        Self {
            text: text.into(),
            size: (0, 0),
            origins: Vec::new(),
            is_faithful: true,
        }
    }

    /// Whether it is not worth trying to better.
    pub(super) fn is_small(&self) -> bool {
        self.is_faithful && self.size.0 <= SMALL
    }

    /// Both changes together, where `next` was made from this text.
    pub(super) fn then(&self, next: Self) -> Self {
        let new = next
            .origins
            .into_iter()
            .filter(|one| !self.origins.contains(one));
        Self {
            text: next.text,
            size: (self.size.0 + next.size.0, self.size.1 + next.size.1),
            origins: self.origins.iter().cloned().chain(new).collect(),
            is_faithful: self.is_faithful && next.is_faithful,
        }
    }
}

/// How far a patch gets. More is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    /// It passes, and is faithful.
    pub is_complete: bool,
    passes: bool,
    mended: usize,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Manner {
    /// The first failure ends the trial.
    Hasty,
    Thorough,
}

pub struct Drafts<'a, 'g> {
    pub own: &'a Code,
    pub goal: &'a mut Goal<'g>,
    subject: &'a Subject<'a>,
    probes: Probes,
    /// What the donors give for each probe, unless they throw or disagree. Empty without donors.
    consensus: Vec<Option<Reply>>,
    tried: FxHashMap<String, (Progress, Manner)>,
    found: Vec<Draft>,
    /// Why the tests could no longer be run.
    failure: Option<String>,
}

impl<'a, 'g> Drafts<'a, 'g> {
    pub fn new(subject: &'a Subject, own: &'a Code, goal: &'a mut Goal<'g>) -> Self {
        Self {
            own,
            subject,
            probes: Probes::near(goal.group.iter().flat_map(|run| &run.calls), PROBES),
            goal,
            consensus: Vec::new(),
            tried: FxHashMap::default(),
            found: Vec::new(),
            failure: None,
        }
    }

    /// Takes note of what a whole donor that passes does.
    pub fn consult(&mut self, text: &str) -> Result<(), String> {
        let replies = self.probes.replies(self.subject.suite, text)?;
        if self.consensus.is_empty() {
            self.consensus = replies.iter().cloned().map(Some).collect();
        }
        for (known, reply) in self.consensus.iter_mut().zip(&replies) {
            known.take_if(|known| reply.value().is_none() || differs(known, reply));
        }
        Ok(())
    }

    pub fn keep(&mut self, text: String, size: Size, origins: &[&Origin], is_faithful: bool) {
        let mut origins = Vec::from_iter(origins.iter().copied().cloned());
        origins.dedup();
        self.found.push(Draft {
            text,
            size,
            origins,
            is_faithful,
        });
    }

    /// The lines of the smallest faithful patch so far.
    pub fn record(&self) -> usize {
        let faithful = self.found.iter().filter(|one| one.is_faithful);
        faithful.map(|one| one.size.0).min().unwrap_or(usize::MAX)
    }

    /// Whether it passes and is faithful.
    pub fn suffices(&mut self, patch: &[Difference], origins: &[&Origin]) -> bool {
        self.attempt(patch, origins, Manner::Hasty)
            .is_some_and(|progress| progress.is_complete)
    }

    /// `None` if it is not worth a trial.
    pub fn progress(&mut self, patch: &[Difference], origins: &[&Origin]) -> Option<Progress> {
        let is_small = size(self.own, patch).0 <= self.record();
        is_small.then(|| self.attempt(patch, origins, Manner::Thorough))?
    }

    pub fn into_found(self) -> Result<Vec<Draft>, String> {
        self.failure.map_or(Ok(self.found), Err)
    }

    fn attempt(
        &mut self,
        patch: &[Difference],
        origins: &[&Origin],
        manner: Manner,
    ) -> Option<Progress> {
        let text = apply(&self.own.text, patch)?;
        if let Some(&(known, earlier)) = self.tried.get(&text)
            && (known.passes || earlier >= manner)
        {
            return Some(known);
        }
        if self.failure.is_some() || !self.goal.can_go_on() || self.is_flawed(&text) {
            return None;
        }
        let judged = self.judge(&text, manner);
        let progress = judged.map_err(|error| self.failure = Some(error)).ok()?;
        if progress.passes {
            self.keep(
                text.clone(),
                size(self.own, patch),
                origins,
                progress.is_complete,
            );
        }
        self.tried.insert(text, (progress, manner));
        Some(progress)
    }

    fn judge(&mut self, text: &str, manner: Manner) -> Result<Progress, String> {
        let (mended, passes) = match manner {
            Manner::Hasty => (0, self.goal.is_met(text)?),
            Manner::Thorough => self.goal.mended(text)?,
        };
        Ok(Progress {
            is_complete: passes && self.is_faithful(text)?,
            passes,
            mended,
        })
    }

    /// Code that is merely put out of reach would make a small diff and a poor repair.
    fn is_flawed(&self, text: &str) -> bool {
        let code = self.subject.code(text.into());
        code.is_none_or(|code| code.is_worse_than(self.own))
    }

    fn is_faithful(&mut self, text: &str) -> Result<bool, String> {
        if self.consensus.iter().all(Option::is_none) {
            return Ok(true);
        }
        self.goal.charge();
        let replies = self.probes.replies(self.subject.suite, text)?;
        let strays = |(known, reply): (&Option<Reply>, &Reply)| {
            known
                .as_ref()
                .is_some_and(|known| differs(known, reply) || reply.is_unfinished())
        };
        Ok(!self.consensus.iter().zip(&replies).any(strays))
    }
}
