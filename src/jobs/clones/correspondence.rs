//! How far two fragments are alike statement by statement.
//!
//! Unrelated statements still share their brackets, dots and names, and those add up. In a copy,
//! either most statements are untouched, or most tokens match in the counterpart of their statement.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::bags::sorted;
use super::fragment::Fragment;

/// The share of the longer fragment that matches in statements which have at least half in common.
/// `matches` are the positions of tokens that belong together, in order.
pub fn in_counterparts(fragments: [&Fragment; 2], matches: &[[usize; 2]]) -> f32 {
    let mut owners = fragments.map(owners);
    for gap in repeated_edits(fragments, matches) {
        (0..2).for_each(|side| owners[side][gap[side].clone()].fill(None));
    }
    let sizes = [0, 1].map(|side| sizes(fragments[side], &owners[side]));
    let couple = |at: &[usize; 2]| owners[0][at[0]].zip(owners[1][at[1]]);
    let couples = sorted(matches.iter().filter_map(couple));
    let counterparts = couples.chunk_by(|one, next| one == next).filter(|same| {
        let (one, other) = same[0];
        2 * same.len() >= sizes[0][one].max(sizes[1][other])
    });
    let [one, other] = sizes.each_ref().map(|sizes| sizes.iter().sum::<usize>());
    counterparts.flatten().count() as f32 / one.max(other).max(1) as f32
}

/// For each token, the innermost statement that has it. Those that only delimit one have none.
fn owners(fragment: &Fragment) -> Vec<Option<usize>> {
    let (tree, tokens) = (&fragment.document.tree, fragment.tokens());
    let mut owners = vec![None; tokens.len()];
    for (number, statement) in fragment.statements().iter().enumerate() {
        let own = &statement.tokens;
        owners[own.start - tokens.start..own.end - tokens.start].fill(Some(number));
    }
    for (owner, token) in owners.iter_mut().zip(&tree.tokens[tokens]) {
        owner.take_if(|_| matches!(tree.text(token), "{" | "}" | ";"));
    }
    owners
}

/// How many tokens each statement owns.
fn sizes(fragment: &Fragment, owners: &[Option<usize>]) -> Vec<usize> {
    let mut sizes = vec![0; fragment.statements().len()];
    owners.iter().flatten().for_each(|&owner| sizes[owner] += 1);
    sizes
}

/// The edits that were made before, as when an expression takes the place of a name throughout.
fn repeated_edits(
    fragments: [&Fragment; 2],
    matches: &[[usize; 2]],
) -> impl Iterator<Item = [Range<usize>; 2]> {
    let mut seen = FxHashSet::default();
    let gaps = (matches.windows(2)).map(|ends| [0, 1].map(|side| ends[0][side] + 1..ends[1][side]));
    let gaps = gaps.filter(|gap| gap.iter().any(|tokens| !tokens.is_empty()));
    let shapes = fragments.map(Fragment::shapes);
    gaps.filter(move |gap| !seen.insert([0, 1].map(|side| &shapes[side][gap[side].clone()])))
}
