//! Thins out the segments that fit, since a run of statements mostly fits with its neighbours too.

use super::Found;

/// Of those that overlap, keeps the smallest, unless a larger one fits better or with less
/// invented. Drops those whose own function fits as well.
pub fn without_overlaps(results: Vec<Found>) -> Vec<Found> {
    let (mut segments, mut kept): (Vec<_>, Vec<_>) =
        (results.into_iter()).partition(|found| found.entry.snippet.segment.is_some());
    segments.sort_by_key(|found| {
        let segment = found.entry.snippet.segment.as_ref();
        (demerit(found), segment.map(|one| one.statements.len()))
    });
    for segment in segments {
        if !kept.iter().any(|other| supersedes(other, &segment)) {
            kept.push(segment);
        }
    }
    kept
}

fn demerit(found: &Found) -> (u32, usize) {
    (found.fit.shortfall(), found.fit.invented.len())
}

fn supersedes(other: &Found, segment: &Found) -> bool {
    let (one, two) = (&other.entry.snippet, &segment.entry.snippet);
    one.start_line <= two.end_line
        && two.start_line <= one.end_line
        && other.path() == segment.path()
        && other.recipe.steps.len() == 1
        && demerit(other) <= demerit(segment)
}
