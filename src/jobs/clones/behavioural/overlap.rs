//! Says each thing once: a segment is left out where the code around it says the same.

use std::cmp::Reverse;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::{Candidate, Group};
use crate::similarity::behaviour::Specimen;

#[derive(Clone, Copy)]
struct Span<'a> {
    file: &'a Path,
    first: u32,
    last: u32,
    is_segment: bool,
}

impl<'a> Span<'a> {
    fn of(Specimen { root, entry }: Specimen<'a>) -> Self {
        Self {
            file: root.identity(entry.file).0,
            first: entry.snippet.start_line,
            last: entry.snippet.end_line,
            is_segment: entry.snippet.segment.is_some(),
        }
    }

    fn lines(self) -> u32 {
        self.last - self.first + 1
    }

    fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last && self.file == other.file
    }
}

/// Of those that overlap, a whole function is kept, or else the segment with the least to spare.
pub(super) fn apart<'a, 'b>(candidates: Vec<Candidate<'a, 'b>>) -> Vec<Candidate<'a, 'b>> {
    let spans = candidates.iter().map(|one| Span::of(one.specimen));
    let mut spans = Vec::from_iter(spans.enumerate());
    spans.sort_by_key(|(_, span)| (span.is_segment, span.lines()));
    let mut kept: Vec<(usize, Span)> = Vec::new();
    for (place, span) in spans {
        if !kept.iter().any(|(_, other)| span.overlaps(*other)) {
            kept.push((place, span));
        }
    }
    kept.sort_by_key(|(place, _)| *place);
    kept.iter().map(|(place, _)| candidates[*place]).collect()
}

/// Leaves out each group whose members all overlap those of one that has more to it.
pub(super) fn outermost(mut groups: Vec<Group>) -> Vec<Group> {
    groups.sort_by_cached_key(|group| {
        let spans = || group.members.iter().map(|one| Span::of(*one));
        let functions = spans().filter(|span| !span.is_segment).count();
        let lines: u32 = spans().map(Span::lines).sum();
        Reverse((group.members.len(), functions, lines, group.agreed))
    });
    let mut taken = FxHashMap::<&Path, Vec<(usize, Span)>>::default();
    let mut number = 0;
    groups.retain(|group| {
        let spans = Vec::from_iter(group.members.iter().map(|one| Span::of(*one)));
        let covering = |span: &Span| {
            let near = taken.get(span.file).into_iter().flatten();
            let covers =
                |other: Span| other.overlaps(*span) && (span.is_segment || !other.is_segment);
            Vec::from_iter(
                near.filter(|(_, other)| covers(*other))
                    .map(|(group, _)| *group),
            )
        };
        let covers_all = |group: &usize| spans.iter().all(|span| covering(span).contains(group));
        let is_news = !covering(&spans[0]).iter().any(covers_all);
        number += 1;
        for span in spans.into_iter().filter(|_| is_news) {
            taken.entry(span.file).or_default().push((number, span));
        }
        is_news
    });
    groups
}
