//! Tries edits, the likeliest first, until a repair is found and no better one is likely to follow.
//!
//! A text that mends some tests and breaks none is edited further. Texts are tried in batches of a
//! fixed size and all effort is counted in steps, so the number of threads changes nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Subject;
use super::edits::{Clues, Edit, Mistake, edits};
use super::gutting::constant_functions;
use super::suspects::Suspicion;
use super::trials::{Finding, Gauntlet, Runner, depend_on_order};
use crate::languages::editing::{Idiom, Source, Surprise};
use crate::runtime::suite::{Run, USUAL_STEPS, Verdict};

const BATCH: usize = 16;
/// In steps: about 40 seconds of one core.
pub const MOST_WORK: u64 = 16_000_000_000;
/// After the first repair, edits that are this much less likely are still tried, for this long.
const MARGIN: Surprise = 3;
const AFTERTHOUGHT: u64 = MOST_WORK / 16;
/// With the user's command as the judge, each text takes a whole run of it.
const MOST_COMMANDS: u64 = 100;
/// Edits that are less likely are many, and get only a narrow margin.
const RARE: Surprise = 8;
const MOST_EDITS: usize = 3;
/// The texts that are edited further, for each number of edits in them.
const MOST_BASES: usize = 6;
/// What a text's own edits add to the cost of a further one, at the least.
const FURTHER: Surprise = 3;
/// What it adds to an edit's cost that it needed more steps.
const SLOWNESS: Surprise = 6;

/// A text, with the edits that made it from the user's.
#[derive(Clone)]
pub struct Edited {
    pub text: String,
    pub mistakes: Vec<Mistake>,
    pub cost: Surprise,
}

/// A text that is being edited.
struct Base {
    edited: Edited,
    gauntlet: Gauntlet,
    edits: Vec<Edit>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    priority: Surprise,
    base: usize,
    edit: usize,
    is_patient: bool,
}

pub struct Search<'a> {
    subject: &'a Subject<'a>,
    clues: Clues,
    is_ordered: bool,
    bases: Vec<Base>,
    queue: BinaryHeap<Reverse<Ticket>>,
    seen: FxHashSet<u64>,
    work: u64,
    most_work: u64,
    last_priority: Surprise,
    /// Those that pass every test.
    pub repairs: Vec<Edited>,

    /// The first text that passes all the tests which it finishes. The review gives it more steps.
    pub unfinished: Option<Edited>,
    pub undecided: usize,
    pub cut_short: bool,
}

impl<'a> Search<'a> {
    pub fn new(subject: &'a Subject<'a>, source: &Source) -> Result<Self, String> {
        let runs = subject.suite.baseline().runs();
        let failed = runs.iter().filter(|run| run.verdict.is_against());
        let mut search = Self {
            subject,
            clues: Clues::among(failed.flat_map(|run| &run.calls)),
            is_ordered: depend_on_order(subject.suite, subject.text)?,
            bases: Vec::new(),
            queue: BinaryHeap::new(),
            seen: FxHashSet::from_iter([FxBuildHasher.hash_one(&source.text)]),
            work: 0,
            most_work: MOST_WORK,
            last_priority: Surprise::MAX,
            repairs: Vec::new(),

            unfinished: None,
            undecided: 0,
            cut_short: false,
        };
        let original = Edited {
            text: source.text.clone(),
            mistakes: Vec::new(),
            cost: 0,
        };
        search.add_base(original, source, runs, 0);
        Ok(search)
    }

    /// Adds edits of the user's text.
    pub fn offer(&mut self, edits: Vec<Edit>) {
        for edit in edits {
            let ticket = Ticket {
                priority: edit.cost(),
                base: 0,
                edit: self.bases[0].edits.len(),
                is_patient: false,
            };
            self.queue.push(Reverse(ticket));
            self.bases[0].edits.push(edit);
        }
    }

    /// Goes on until so much work has been done in all, or until no more is worth doing.
    pub fn run(&mut self, work: u64) -> Result<(), String> {
        while self.work < work.min(self.most_work) {
            let batch = self.next_batch();
            self.cut_short = !batch.is_empty() && !self.subject.has_time();
            if batch.is_empty() || self.cut_short {
                break;
            }
            let judged = batch
                .par_iter()
                .map(|(ticket, text)| self.judge(*ticket, text));
            let judged: Vec<_> = judged.collect::<Result<_, _>>()?;
            for ((ticket, text), (finding, work)) in batch.into_iter().zip(judged) {
                self.work += work;
                self.hear(ticket, text, finding)?;
            }
        }
        Ok(())
    }

    fn next_batch(&mut self) -> Vec<(Ticket, String)> {
        let mut batch = Vec::new();
        while batch.len() < BATCH
            && let Some(Reverse(ticket)) = self.queue.pop()
            && ticket.priority <= self.last_priority
        {
            let base = &self.bases[ticket.base];
            let text = base.edits[ticket.edit].applied(&base.edited.text);
            if self.seen.insert(FxBuildHasher.hash_one(&text)) || ticket.is_patient {
                batch.push((ticket, text));
            }
        }
        batch
    }

    fn judge(&self, ticket: Ticket, text: &str) -> Result<(Finding, u64), String> {
        if !self.subject.has_time() {
            return Ok((Finding::Undecided, 0));
        }
        let Idiom {
            compiling: usual,
            slowness,
            ..
        } = *self.subject.language.editing().idiom();
        let compiling = match self.subject.suite.is_command() {
            true => MOST_WORK / MOST_COMMANDS,
            false => usual + usual * text.len() as u64 / 8_000,
        };
        let mut runner = Runner {
            suite: self.subject.suite,
            text,
            compiling,
            slowness,
            work: 0,
        };
        let finding = self.bases[ticket.base]
            .gauntlet
            .judge(&mut runner, ticket.is_patient)?;
        Ok((finding, runner.work))
    }

    fn hear(&mut self, ticket: Ticket, text: String, finding: Finding) -> Result<(), String> {
        match finding {
            Finding::Passes if self.ignores_inputs(&text) => {}
            Finding::Unfinished(mended) => {
                if self.unfinished.is_none() {
                    self.unfinished = Some(self.edited(ticket, text.clone()));
                    self.most_work = self.most_work.min(self.work + 2 * AFTERTHOUGHT);
                }
                self.hear(ticket, text, Finding::Mends(mended))?;
            }
            Finding::Passes => {
                self.repairs.push(self.edited(ticket, text));
                self.queue.retain(|waiting| !waiting.0.is_patient);
                let last = (ticket.priority + MARGIN).min(RARE.max(ticket.priority + 1));
                self.last_priority = self.last_priority.min(last);
                self.most_work = self.most_work.min(self.work + AFTERTHOUGHT);
            }
            Finding::Mends(mended) if self.repairs.is_empty() => {
                self.pursue(ticket, text, mended)?
            }
            Finding::Refuted(Some(test)) => self.bases[ticket.base].gauntlet.credit(test),
            Finding::Slow if !self.repairs.is_empty() => {}
            Finding::Slow | Finding::Promising => {
                let delay = if finding == Finding::Slow {
                    SLOWNESS
                } else {
                    SLOWNESS / 3
                };
                let priority = ticket.priority + delay;
                self.queue.push(Reverse(Ticket {
                    priority,
                    is_patient: true,
                    ..ticket
                }));
            }
            Finding::Undecided => self.undecided += 1,
            Finding::Mends(_) | Finding::Refuted(None) => {}
        }
        Ok(())
    }

    /// Then it only gives the answer that the tests happen to share.
    fn ignores_inputs(&self, text: &str) -> bool {
        let constants = |text| {
            self.subject
                .read(text)
                .map(|source| constant_functions(&source))
        };
        constants(text) > constants(self.subject.text)
    }

    fn edited(&self, ticket: Ticket, text: String) -> Edited {
        let base = &self.bases[ticket.base];
        let edit = &base.edits[ticket.edit];
        let mistakes = [base.edited.mistakes.as_slice(), &[edit.mistake]].concat();
        Edited {
            text,
            mistakes,
            cost: base.edited.cost + edit.cost(),
        }
    }

    /// Makes a base of a text, unless it leaves as many failures as several others do.
    fn pursue(&mut self, ticket: Ticket, text: String, mended: usize) -> Result<(), String> {
        let failures = self.bases[ticket.base].gauntlet.failures();
        let edited = self.edited(ticket, text);
        let peers = self
            .bases
            .iter()
            .filter(|one| one.edited.mistakes.len() == edited.mistakes.len());
        let rivals = peers
            .clone()
            .filter(|one| one.gauntlet.failures() <= failures - mended)
            .count();
        if edited.mistakes.len() == MOST_EDITS
            || rivals >= MOST_BASES / 2
            || rivals > 0 && peers.count() >= MOST_BASES
        {
            return Ok(());
        }
        let suite = self.subject.suite;
        let trial = suite.trace(&edited.text, &suite.attempts(USUAL_STEPS / 8))?;
        self.work += trial.runs().iter().map(|run| run.steps).sum::<u64>();
        let has_failures = trial
            .runs()
            .iter()
            .any(|run| run.verdict != Verdict::Passed);
        if let Some(source) = self.subject.read(&edited.text).filter(|_| has_failures) {
            let handicap = FURTHER
                + ticket.priority / 3
                + Surprise::from(2 * mended < failures)
                + rivals as Surprise;
            self.add_base(edited, &source, trial.runs(), handicap);
        }
        Ok(())
    }

    /// One guard may be a forgotten case, but several would be a table of the tests' answers.
    fn add_base(&mut self, edited: Edited, source: &Source, runs: &[Run], handicap: Surprise) {
        let mut edits = edits(
            source,
            &Suspicion::new(runs, self.subject.chosen),
            &self.clues,
        );
        edits.retain(|edit| {
            edit.mistake != Mistake::Guard || !edited.mistakes.contains(&Mistake::Guard)
        });
        let base = self.bases.len();
        self.queue
            .extend(edits.iter().enumerate().map(|(edit, one)| {
                Reverse(Ticket {
                    priority: handicap + one.cost(),
                    base,
                    edit,
                    is_patient: false,
                })
            }));
        self.bases.push(Base {
            edited,
            gauntlet: Gauntlet::new(runs, self.is_ordered),
            edits,
        });
    }
}
