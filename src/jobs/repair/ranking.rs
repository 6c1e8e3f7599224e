//! Orders the texts that pass every test, and keeps one of those that behave alike.
//!
//! The tests cannot tell them apart, so they are judged by their size, by what they leave of the
//! code, and by what they do on inputs near the tests' own.

use std::hash::Hash;

use rayon::prelude::*;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::gutting::abandoned;
use super::{Candidate, Subject};
use crate::languages::editing::Source;

use crate::rank;

use crate::similarity::difference::{Reply, Throws};

/// A text that fails on every input where others return is this much less likely.
const FRAGILE: usize = 16;
/// And one that changes the result on every input, this much.
const CHANGED: usize = 2;
/// For each statement that no test reaches any more, and each variable that is no longer read.
const ABANDONED: usize = 2;

/// What a text gives on each of the generated inputs.
pub type Replies = Vec<Reply>;

/// The best first, each with its replies, and none that abandons more code than the best.
/// `call` makes the same calls of every text.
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
    let mut all = Vec::from_iter(points.into_iter().zip(candidates.into_iter().zip(replies)));
    all.sort_by_key(|(point, _)| rank::key(point));
    let [.., tolerated] = all[0].0;
    all.retain(|([.., abandoned], _)| *abandoned <= tolerated);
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
