//! A function whose types allow a match, with all its overloads and the best that they have done.

use serde::Serialize;

use super::Query;
use crate::index::{Entry, Origin, Root};
use crate::languages::FileId;
use crate::matching::{Attempt, Bench, Cost, Doubt, Halt, Match, Posed, Question, Status};

/// How much further the search looks for a match that takes the user's literals as literals.
const REREAD: Cost = 10;

/// For each step, whether a candidate got to it, or how many did.
#[derive(Default, Serialize)]
pub struct Reached<T> {
    pub evaluator: T,
    pub solver: T,
    pub runtime: T,
}

impl Reached<usize> {
    pub fn add(&mut self, one: &Reached<bool>) {
        self.evaluator += usize::from(one.evaluator);
        self.solver += usize::from(one.solver);
        self.runtime += usize::from(one.runtime);
    }
}

/// `'q` is the life of the questions, and `'a` that of the snapshot.
pub struct Candidate<'q, 'a> {
    /// Its position among the snapshot's roots.
    pub root: usize,
    pub language: &'static str,
    pub origin: Origin,
    /// Whether it has no source, and so can only be run.
    pub is_described: bool,
    overloads: Vec<&'a Entry>,
    /// The cheapest first, then those that change literals.
    pub attempts: Vec<Attempt<'q>>,
    /// Problems that wait for the solver, with the positions of their attempts.
    pub posed: Vec<(usize, Posed)>,
    pub best: Option<(&'a Entry, Match)>,
    /// What the runtime has just found, with the position of its attempt.
    pub unconfirmed: Option<(usize, Match)>,
    /// Why it is not run again.
    pub halt: Option<Halt>,
    /// In the units of cost, which it makes up for.
    pub relevance: Cost,
    /// See [`crate::matching::Promise`].
    pub remoteness: Cost,
    pub reached: Reached<bool>,
    /// Why the attempts do not cover every way to call it.
    gap: Option<&'static str>,
}

impl<'q, 'a: 'q> Candidate<'q, 'a> {
    /// `None` if no form can take the inputs.
    pub fn new(
        root: usize,
        home: &Root,
        overloads: Vec<&'a Entry>,
        questions: &'q [Question],
        query: &Query,
    ) -> Option<Self> {
        let mut attempts = Vec::new();
        let mut gap = None;
        for entry in &overloads {
            for (position, form) in entry.snippet.forms.iter().enumerate() {
                let returns = |question: &&Question| {
                    let wanted = query.returns.as_ref();
                    wanted.is_none_or(|wanted| wanted.describes(form, home.language, question))
                };
                for question in questions.iter().filter(returns) {
                    let (more, own_gap) =
                        Attempt::all(entry, position, home.language.subject(), question);
                    attempts.extend(more);
                    gap = gap.or(own_gap);
                }
            }
        }
        attempts.sort_by_key(|one| (one.least_cost(), one.vagueness()));
        if home.is_described() {
            attempts.iter_mut().for_each(Attempt::leave_to_runtime);
        }
        (!attempts.is_empty() || gap.is_some()).then_some(Self {
            root,
            language: home.language.name(),
            origin: home.origin,
            is_described: home.is_described(),
            unconfirmed: None,
            halt: None,
            overloads,
            attempts,
            posed: Vec::new(),
            best: None,
            relevance: 0,
            remoteness: 0,
            reached: Reached::default(),
            gap,
        })
    }

    pub fn qualified_name(&self) -> &'a str {
        &self.overloads[0].snippet.qualified_name
    }

    /// Its first overload.
    pub fn entry(&self) -> &'a Entry {
        self.overloads[0]
    }

    pub fn file(&self) -> FileId {
        self.overloads[0].file
    }

    /// Whether its best match is with an overload that users are told to avoid.
    pub fn is_deprecated(&self) -> bool {
        self.best
            .as_ref()
            .is_some_and(|(entry, _)| entry.snippet.deprecated)
    }

    pub fn shares_file_with(&self, other: &Self) -> bool {
        (self.root, self.file()) == (other.root, other.file())
    }

    /// The cost of its best match, if that satisfies every example exactly or by an edit.
    pub fn cost_to_beat(&self, relaxed: bool) -> Option<Cost> {
        let (_, found) = self.best.as_ref()?;
        let counts = found.is_exact() || (relaxed && !found.edits.is_empty());
        counts.then_some(found.cost)
    }

    /// The cost of its exact match, less its relevance. The search goes on while that is high.
    pub fn score(&self) -> Option<Cost> {
        let reread = self.best.as_ref().is_some_and(|(_, found)| found.reread);
        let cost = self.cost_to_beat(false)? + Cost::from(reread) * REREAD;
        Some(cost.saturating_sub(self.relevance))
    }

    /// Keeps what an attempt found, if it is the best so far.
    pub fn offer(&mut self, attempt: usize, found: Option<Match>) {
        let made = self.attempts[attempt].entry;
        let entry = self.overloads.iter().find(|one| std::ptr::eq(**one, made));
        if let Some((entry, found)) = entry.zip(found)
            && (self.best.as_ref()).is_none_or(|(_, best)| found.demerit() < best.demerit())
        {
            self.best = Some((entry, found));
        }
    }

    /// Adds attempts that change its literals, where the unchanged code is known not to fit.
    pub fn relax(&mut self, bench: &mut Bench) {
        let failed = self.attempts.iter().filter(|one| {
            !one.is_open() && one.is_evaluable() && one.entry.snippet.segment.is_none()
        });
        let mut relaxed: Vec<_> = failed.flat_map(|one| one.relaxations(bench)).collect();
        relaxed.sort_by_key(Attempt::least_cost);
        self.attempts.extend(relaxed);
    }

    pub fn abandon(&mut self, reason: &'static str) {
        self.attempts.clear();
        self.posed.clear();
        self.gap = Some(reason);
    }

    /// Why it is not known whether the unchanged code fits, if it is not.
    pub fn doubt(&self) -> Option<Doubt> {
        if self.score().is_some() {
            return None;
        }
        let unchanged = self.attempts.iter().filter(|one| !one.is_relaxed());
        let mut doubts = unchanged.filter_map(|attempt| match attempt.status() {
            Status::Open(doubt) => Some(doubt),
            Status::RuledOut | Status::Matched => None,
        });
        let first = doubts.next().cloned();
        let first = self
            .halt
            .as_ref()
            .map(|halt| Doubt::Stopped(halt.stop()))
            .or(first);
        first.or(self.gap.map(Doubt::Because))
    }

    pub fn met_a_clock(&self) -> bool {
        let stopped = Status::Open(Doubt::OutOfTime);
        self.attempts.iter().any(|one| *one.status() == stopped)
    }
}
