//! Drops the groups that others make needless, and puts the most worthwhile first.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::embedded::Embedded;
use super::fragment::Fragment;
use super::{Evidence, Group, Type, boilerplate};

/// A block is needless if this much of it lies in what is reported already.
const MOSTLY: f32 = 0.8;
const WORTH_OF_TESTS: f32 = 0.3;
/// Agreeing on inputs makes two functions less easy to merge than sharing their text does.
const WORTH_OF_BEHAVIOUR: f32 = 0.6;

/// A group, while its members are fragments.
pub struct Draft<'a> {
    pub kind: Type,
    pub evidence: Evidence,
    /// By place.
    pub members: Vec<Fragment<'a>>,
}

impl Draft<'_> {
    fn saving(&self) -> usize {
        let lines = self
            .members
            .iter()
            .map(|one| one.document.lines_of_code(one.tokens()));
        let (total, most) = lines.fold((0, 0), |(total, most), lines| {
            (total + lines, lines.max(most))
        });
        total - most
    }

    /// The lines that merging would save, less for what is loosely alike, repetitive, or a test.
    fn worth(&self, embedded: Option<&Embedded>) -> f32 {
        let closeness = match self.evidence {
            Evidence::Tokens(similarity) => similarity.powi(4),
            Evidence::Tree | Evidence::Proof(_) => 1.0,
            Evidence::Behaviour(_) => WORTH_OF_BEHAVIOUR,
        };
        let closeness = embedded.map_or(closeness, |one| one.blend(closeness, &self.members));
        let weight = |member: &Fragment| {
            let is_test = boilerplate::is_test(Path::new(&member.document.file.shown));
            let variety = member.variety() as f32 / member.tokens().len() as f32;
            variety * if is_test { WORTH_OF_TESTS } else { 1.0 }
        };
        let weights: f32 = self.members.iter().map(weight).sum();
        self.saving() as f32 * closeness * weights / self.members.len() as f32
    }

    fn group(&self, embedded: Option<&Embedded>) -> Group {
        Group {
            kind: self.kind,
            evidence: self.evidence,
            members: self.members.iter().map(Fragment::member).collect(),
            saving: self.saving(),
            embedding: embedded.and_then(|one| one.likeness(&self.members)),
        }
    }
}

/// The groups that will be reported.
#[derive(Default)]
pub struct Selection<'a> {
    drafts: Vec<Draft<'a>>,
    /// For each file, the tokens of each member in it, with the number of its group.
    members: FxHashMap<usize, Vec<(Range<usize>, usize)>>,
}

impl<'a> Selection<'a> {
    /// Takes those that no earlier or larger group covers.
    pub fn extend(&mut self, mut drafts: Vec<Draft<'a>>) {
        drafts.sort_by_cached_key(|draft| {
            let tokens: usize = draft.members.iter().map(|one| one.tokens().len()).sum();
            (
                Reverse(tokens),
                draft.kind,
                draft
                    .members
                    .iter()
                    .map(Fragment::place)
                    .collect::<Vec<_>>(),
            )
        });
        for draft in drafts {
            if self.covers(&draft.members) {
                continue;
            }
            for member in &draft.members {
                self.members
                    .entry(member.file)
                    .or_default()
                    .push((member.tokens(), self.drafts.len()));
            }
            self.drafts.push(draft);
        }
    }

    pub fn ranked(self, embedded: Option<&Embedded>) -> Vec<Group> {
        let mut drafts: Vec<_> = self
            .drafts
            .iter()
            .map(|draft| (draft.worth(embedded), draft))
            .collect();
        drafts.sort_by(|one, other| other.0.total_cmp(&one.0));
        drafts
            .into_iter()
            .map(|(_, draft)| draft.group(embedded))
            .collect()
    }

    /// Whether a group of these, which are in order, would be needless.
    pub fn covers(&self, members: &[Fragment]) -> bool {
        let first = &members[0];
        let tokens = first.tokens();
        let near = self.members.get(&first.file).into_iter().flatten();
        let mut around = near.filter(|(other, _)| lies_in(&tokens, other, first.is_function()));
        around.any(|&(_, group)| is_within(members, &self.drafts[group]))
    }
}

/// Whether each member lies in a member of `outer` of its own. Two in the same one are a repeat
/// that merging `outer` would leave.
fn is_within(members: &[Fragment], outer: &Draft) -> bool {
    let mut last = None;
    members.iter().all(|member| {
        let tokens = member.tokens();
        let middle = (member.file, tokens.start.midpoint(tokens.end));
        let host = outer
            .members
            .partition_point(|one| (one.file, one.tokens().end) <= middle);
        let holds = |one: &Fragment| {
            one.file == member.file && lies_in(&tokens, &one.tokens(), member.is_function())
        };
        last.replace(host) != Some(host) && outer.members.get(host).is_some_and(holds)
    })
}

fn lies_in(inner: &Range<usize>, outer: &Range<usize>, wholly: bool) -> bool {
    let shared = inner
        .end
        .min(outer.end)
        .saturating_sub(inner.start.max(outer.start));
    shared as f32 >= inner.len() as f32 * if wholly { 1.0 } else { MOSTLY }
}
