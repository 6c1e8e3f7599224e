//! Orders the texts that pass every test, and keeps one of those that behave alike.
//!
//! The tests cannot tell them apart, so they are judged by their size, by what they leave of the
//! code, and by what they do on inputs near the tests' own.

use std::hash::Hash;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::{Candidate, Subject};
use crate::languages::editing::Source;
use crate::languages::tree::Kind;
use crate::rank;
use crate::runtime::suite::{Run, USUAL_STEPS};
use crate::similarity::difference::{Reply, Throws};

/// A text that fails on every input where others return is this much less likely.
const FRAGILE: usize = 16;
/// And one that changes the result on every input, this much.
const CHANGED: usize = 2;
/// For each statement that no test reaches any more, and each variable that is no longer read.
const ABANDONED: usize = 2;

/// What a text gives on each of the generated inputs.
pub type Replies = Vec<Reply>;

/// The best first, each with its replies. `call` makes the same calls of every text.
pub fn ranked(
    subject: &Subject,
    candidates: Vec<Candidate>,
    call: impl Fn(&str) -> Result<Replies, String> + Sync,
) -> Result<Vec<(Candidate, Replies)>, String> {
    if candidates.len() < 2 {
        return Ok(candidates
            .into_iter()
            .map(|one| (one, Replies::new()))
            .collect());
    }
    let (original, before) = (call(subject.text)?, subject.read(subject.text));
    let replies: Vec<_> = candidates
        .par_iter()
        .map(|one| call(&one.text))
        .collect::<Result<_, _>>()?;
    let point = |(candidate, own): (&Candidate, &Replies)| {
        let (size, abandoned) = match before.as_ref().zip(subject.read(&candidate.text)) {
            Some((before, after)) => (size(before, &after), abandoned(subject, before, &after)?),
            None => (0, 0),
        };
        let fragile = share(own, FRAGILE, |at, reply| {
            has_failed(reply) && replies.iter().any(|other| other[at].value().is_some())
        });
        let changed = share(own, CHANGED, |at, reply| {
            original[at].value().is_some() && !is_alike(reply, &original[at])
        });
        let objectives = [
            0,
            size,
            candidate.surprise as usize,
            fragile,
            changed,
            ABANDONED * abandoned,
        ];
        Ok(objectives.map(|one| one as u32))
    };
    let points: Vec<_> = candidates
        .par_iter()
        .zip(&replies)
        .map(point)
        .collect::<Result<_, String>>()?;
    let mut all = Vec::from_iter(
        points
            .iter()
            .map(rank::key)
            .zip(candidates.into_iter().zip(replies)),
    );
    all.sort_by_key(|(key, _)| *key);
    Ok(distinct(all.into_iter().map(|(_, one)| one)))
}

/// Without inputs to tell by, texts are taken to differ.
fn distinct(all: impl Iterator<Item = (Candidate, Replies)>) -> Vec<(Candidate, Replies)> {
    let mut kept = Vec::<(Candidate, Replies)>::new();
    for (candidate, replies) in all {
        let is_same = |(other, theirs): &(Candidate, Replies)| {
            let agrees = replies
                .iter()
                .zip(theirs)
                .all(|(one, other)| is_alike(one, other));
            other.text == candidate.text
                || agrees && replies.iter().any(|reply| reply.value().is_some())
        };
        if !kept.iter().any(is_same) {
            kept.push((candidate, replies));
        }
    }
    kept
}

fn is_alike(one: &Reply, other: &Reply) -> bool {
    one.is_like(other, Throws::Alike)
        .unwrap_or(one.stop() == other.stop())
}

fn has_failed(reply: &Reply) -> bool {
    reply.is_unfinished() || reply.value().is_none() && reply.stop().is_none()
}

/// Out of `whole`, and rounded up.
fn share(replies: &[Reply], whole: usize, counts: impl Fn(usize, &Reply) -> bool) -> usize {
    let counted = replies
        .iter()
        .enumerate()
        .filter(|&(at, reply)| counts(at, reply));
    (whole * counted.count()).div_ceil(replies.len().max(1))
}

/// Mostly the lines that are removed and added, and a little the tokens.
fn size(before: &Source, after: &Source) -> usize {
    let [old, new] = [before, after].map(|source| Vec::from_iter(source.text.lines()));
    let words = [before, after]
        .map(|source| Vec::from_iter(source.tokens(0).map(|token| source.word(token))));
    distance(&old, &new) + distance(&words[0], &words[1]) / 6
}

fn distance<T: Hash + Ord>(old: &[T], new: &[T]) -> usize {
    let steps = capture_diff_slices(Algorithm::Myers, old, new).into_iter();
    let changes = steps.filter(|step| step.tag() != DiffTag::Equal);
    changes
        .map(|step| step.old_range().len() + step.new_range().len())
        .sum()
}

/// A patch that guts a function leaves more code without a purpose than there was before.
fn abandoned(subject: &Subject, before: &Source, after: &Source) -> Result<usize, String> {
    let trial = subject
        .suite
        .trace(&after.text, &subject.suite.attempts(USUAL_STEPS / 8))?;
    let unread = |source: &Source| {
        source
            .variables
            .iter()
            .filter(|one| one.reads.is_empty())
            .count()
    };
    let idle = unread(after) + unreached(after, trial.runs());
    Ok(idle.saturating_sub(unread(before))
        + 3 * calls(before).len().saturating_sub(calls(after).len())
        + statements(before)
            .count()
            .saturating_sub(statements(after).count()))
}

/// Which function calls which of the file's own.
fn calls(source: &Source) -> FxHashSet<(usize, &str)> {
    let is_own = |name: &&str| source.tree.functions.iter().any(|one| one.name == *name);
    let call = |node| {
        Some((
            source.around(node, &[Kind::Function]),
            source.name_used(node).filter(is_own)?,
        ))
    };
    source.nodes_of(0, Kind::Call).filter_map(call).collect()
}

fn statements(source: &Source) -> impl Iterator<Item = usize> {
    source
        .tree
        .subtree(0)
        .filter(|&node| source.is_statement(node))
}

/// Of the simple statements in functions.
fn unreached(source: &Source, runs: &[Run]) -> usize {
    let is_reached = |line| {
        runs.iter().any(|run| {
            run.lines
                .as_ref()
                .is_none_or(|lines| lines.binary_search(&line).is_ok())
        })
    };
    let is_simple = |&node: &usize| {
        matches!(source.kind(node), Kind::Statement | Kind::Return)
            && source.around(node, &[Kind::Function]) != 0
    };
    statements(source)
        .filter(is_simple)
        .filter(|&node| !is_reached(source.tree.lines(node).0))
        .count()
}
