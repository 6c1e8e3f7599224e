//! Delta debugging: leaves out of a patch all that it can do without.

use std::cmp::Reverse;

use super::code::Code;
use super::difference::Difference;
use super::patch::{Patch, by_line, size};

/// Beyond this many pieces, pairs of them are left out only if they are neighbours.
const FEW: usize = 8;

/// `suffices` must hold of the whole patch. First lines are left out, and then parts of lines.
pub fn minimised(
    own: &Code,
    whole: &[Difference],
    suffices: &mut dyn FnMut(&[Difference]) -> bool,
) -> Patch {
    let lines = without_spare(own, by_line(own, whole), suffices);
    let singles = lines.iter().map(|one| vec![one.clone()]);
    without_spare(own, singles.collect(), suffices)
}

fn without_spare(
    own: &Code,
    mut pieces: Vec<Patch>,
    suffices: &mut dyn FnMut(&[Difference]) -> bool,
) -> Patch {
    let rest = |pieces: &[Patch], spare: &[usize]| -> Vec<Patch> {
        let kept = (0..pieces.len()).filter(|piece| !spare.contains(piece));
        kept.map(|piece| pieces[piece].clone()).collect()
    };
    while pieces.len() > 1 {
        let mut smaller = choices(own, &pieces)
            .into_iter()
            .map(|spare| rest(&pieces, &spare));
        match smaller.find(|pieces| !pieces.is_empty() && suffices(&pieces.concat())) {
            Some(smaller) => pieces = smaller,
            None => break,
        }
    }
    pieces.concat()
}

/// The sets of pieces to try leaving out, by what that would save.
fn choices(own: &Code, pieces: &[Patch]) -> Vec<Vec<usize>> {
    let count = pieces.len();
    let halved = std::iter::successors(Some(count / 2), |width| Some(width / 2));
    let widths = halved.take_while(|&width| width > 2);
    let runs = widths.flat_map(|width| {
        let run = move |start: usize| Vec::from_iter(start..count.min(start + width));
        (0..count).step_by(width).map(run)
    });
    let pairs = (0..count).flat_map(|one| {
        let end = if count <= FEW {
            count
        } else {
            count.min(one + 2)
        };
        (one + 1..end).map(move |two| vec![one, two])
    });
    let all_but_one = (0..count).map(|kept| Vec::from_iter((0..count).filter(|&one| one != kept)));
    let singles = (0..count).map(|one| vec![one]);
    let saving = |spare: &Vec<usize>| {
        spare
            .iter()
            .map(|&one| size(own, &pieces[one]).0)
            .sum::<usize>()
    };
    let by_saving = |mut all: Vec<Vec<usize>>| {
        all.sort_by_cached_key(|spare| Reverse(saving(spare)));
        all
    };
    let likeliest = by_saving(all_but_one.chain(runs).chain(singles).collect());
    [likeliest, by_saving(pairs.collect())].concat()
}
