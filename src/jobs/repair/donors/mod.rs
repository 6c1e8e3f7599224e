//! Repairs that come from the index: whole functions, cut down to what is needed of them, and
//! statements and expressions of similar code.
//!
//! Several functions may be broken, so a repair goes step by step, and the tests are watched anew
//! after each. Knows no particular language, and nothing of ranking or printing.

mod adapting;
mod borrowing;
mod combining;
mod draft;
mod finishing;
mod goal;
mod lookup;
mod mending;
mod rescue;
mod shelf;
mod stock;

use std::collections::BTreeSet;

use anyhow::{Error, Result};

pub use stock::Library;

use super::reduction::Code;
use super::{Candidate, Subject};
use crate::index::{Index, Listed, Scope, resolve_what_exists};
use crate::jobs::similar::{Grain, Keeper, Survey};
use crate::languages::editing::Surprise;
use crate::languages::tree::Function;
use crate::runtime::suite::{Run, Trial, USUAL_STEPS};
use adapting::Host;
use draft::Draft;
use goal::Goal;
use shelf::Shelf;
use stock::Stock;

const MOST_STEPS: usize = 8;
/// How many groups of tests, and how many functions for each, one step looks at.
const MOST_GOALS: usize = 4;
const MOST_SUSPECTS: usize = 4;
const MOST_DRAFTS: usize = 4;
/// How a draft compares with the small edits, by whether it behaves like its donors.
const FAITHFUL: Surprise = 4;
const LUCKY: Surprise = 8;

/// Texts that pass every test. Those that are faithful to their donors come first, then the smallest.
pub fn candidates(subject: &Subject, library: &Library) -> Result<Vec<Candidate>> {
    if subject.suite.is_command() {
        return Ok(Vec::new());
    }
    let library = Library {
        scope: Scope {
            languages: vec![subject.language],
            segments: false,
            installed: false,
            ..library.scope.clone()
        },
        ..*library
    };
    let index = Index::open(library.index)?;
    let files = without_tests(subject, index.list(&library.scope)?.files);
    let keeper = Keeper {
        files: &files,
        grain: Grain::Functions,
        measures: &index.measures()?,
        watcher: library.watcher,
    };
    let survey = Survey::of(&keeper, None);
    let drafts = mended(subject, &Stock::new(&library, Shelf::new(survey.pieces)))?;
    let lines = drafts.first().map_or(0, |best| best.size.0);
    Ok(drafts
        .into_iter()
        .map(|draft| candidate(subject, draft, lines))
        .collect())
}

/// One that is not faithful gains nothing by having fewer lines than the best.
fn candidate(subject: &Subject, mut draft: Draft, lines_of_best: usize) -> Candidate {
    if subject.text.is_empty() {
        draft.text = draft.text.trim_start().into();
    } else if !subject.text.ends_with('\n') {
        draft.text.truncate(draft.text.trim_end_matches('\n').len());
    }
    let saved = lines_of_best.saturating_sub(draft.size.0) as Surprise;
    Candidate {
        text: draft.text,
        remedy: String::from_iter(draft.origins.is_empty().then_some("rename a function")),
        surprise: if draft.is_faithful {
            FAITHFUL
        } else {
            LUCKY + 3 * saved
        },
        origins: draft.origins,
    }
}

/// The tests hold the answers, and the subject the fault.
fn without_tests(subject: &Subject, mut files: Vec<Listed>) -> Vec<Listed> {
    let own = resolve_what_exists(subject.path);
    let tests = BTreeSet::from_iter(subject.suite.tests().iter().map(|test| &test.file));
    files.retain(|file| file.path != own && !tests.contains(&file.path));
    files
}

fn mended(subject: &Subject, stock: &Stock) -> Result<Vec<Draft>> {
    let (suite, attempts) = (subject.suite, subject.suite.attempts(USUAL_STEPS));
    let (mut so_far, mut trial) = (Draft::unchanged(subject.text), suite.baseline().clone());
    for _ in 0..MOST_STEPS {
        let Some(own) = subject
            .code(so_far.text.clone())
            .filter(|_| !trial.is_passed())
        else {
            break;
        };
        let drafts = best(step(subject, stock, &own, &trial)?);
        let mut drafts = drafts.into_iter().map(|draft| so_far.then(draft));
        let Some(first) = drafts.next() else { break };
        trial = suite.watch(&first.text, &attempts).map_err(Error::msg)?;
        if trial.is_passed() {
            let passes = |draft: &Draft| {
                suite
                    .try_text(&draft.text, &attempts, true)
                    .is_ok_and(|one| one.is_passed())
            };
            return Ok([first].into_iter().chain(drafts.filter(passes)).collect());
        }
        so_far = first;
    }
    Ok(Vec::new())
}

/// The ways to get further. Tests that call nothing may only lack a function, so they wait.
fn step(subject: &Subject, stock: &Stock, own: &Code, trial: &Trial) -> Result<Vec<Draft>> {
    let (blind, calling) = (Goal::all(subject, trial.runs()).into_iter())
        .partition(|goal| goal.group[0].calls.is_empty());
    let mut drafts = first_met(subject, stock, own, calling)?;
    if drafts.is_empty() {
        drafts.extend(rescue::rescued(subject, &stock.shelf, own, trial).map_err(Error::msg)?);
    }
    match drafts.is_empty() {
        true => first_met(subject, stock, own, blind),
        false => Ok(drafts),
    }
}

/// The ways to meet the first of these goals that can be met.
fn first_met(subject: &Subject, stock: &Stock, own: &Code, goals: Vec<Goal>) -> Result<Vec<Draft>> {
    let mut drafts = Vec::<Draft>::new();
    for mut goal in goals.into_iter().take(MOST_GOALS) {
        for function in suspects(subject, own, &goal.group) {
            if subject.has_time() && !drafts.iter().any(Draft::is_small) {
                goal.renew();
                let host = Host::new(subject, own, function);
                drafts.extend(mending::mend(&host, &mut goal, stock)?);
            }
        }
        if !drafts.is_empty() {
            break;
        }
    }
    Ok(drafts)
}

/// The functions that the failing tests of a group run, those that most of them do first.
/// Where lines are not known, those that they call and what these name.
fn suspects<'c>(subject: &Subject, own: &'c Code, group: &[&Run]) -> Vec<&'c Function> {
    let is_called = |run: &Run, function: &Function| {
        run.calls
            .iter()
            .any(|call| call.callee.name == function.name)
    };
    let is_reached = |run: &Run, function: &Function| {
        let (first, last) = own.tree.lines(function.node);
        let names = |caller: &Function| {
            own.tree.nodes[caller.node]
                .tokens()
                .any(|token| own.word(token) == function.name)
        };
        match run.lines.as_ref().filter(|lines| !lines.is_empty()) {
            Some(lines) => lines
                .iter()
                .any(|&line| (last.min(first + 1)..=last).contains(&line)),
            None => {
                run.calls.is_empty()
                    || own
                        .functions()
                        .any(|caller| is_called(run, caller) && names(caller))
            }
        }
    };
    let failed = || group.iter().filter(|run| run.verdict.is_against());
    let suspicion = |function: &Function| {
        let reaching = failed().filter(|run| is_called(run, function) || is_reached(run, function));
        (
            reaching.count(),
            failed().any(|run| is_called(run, function)),
        )
    };
    let is_allowed = |one: &&Function| {
        subject
            .chosen
            .is_none_or(|chosen| chosen.contains(&one.qualified_name))
    };
    let mut suspects = Vec::from_iter(
        own.functions()
            .filter(is_allowed)
            .filter(|one| suspicion(one).0 > 0),
    );
    suspects.sort_by_cached_key(|one| std::cmp::Reverse(suspicion(one)));
    suspects.truncate(MOST_SUSPECTS);
    suspects
}

/// Of those that are not faithful, only one that is smaller than all others is worth a look.
fn best(mut drafts: Vec<Draft>) -> Vec<Draft> {
    drafts.sort_by_key(|draft| (!draft.is_faithful, draft.size));
    drafts.dedup_by(|one, other| one.text == other.text);
    let Some(lines) = drafts.first().map(|first| first.size.0) else {
        return drafts;
    };
    let (mut faithful, others): (Vec<_>, Vec<_>) =
        drafts.into_iter().partition(|one| one.is_faithful);
    faithful.retain(|one| one.size.0 <= lines + 1);
    faithful.truncate(MOST_DRAFTS - 1);
    let is_worthwhile = |one: &Draft| faithful.is_empty() || one.size.0 < lines;
    let other = others.into_iter().find(is_worthwhile);
    faithful.into_iter().chain(other).collect()
}

impl Subject<'_> {
    fn code(&self, text: String) -> Option<Code> {
        Code::read(self.language, self.path, text)
    }
}
