//! Tries loans alone, and builds on those that mend some tests and break none.

use std::cmp::Reverse;

use super::super::reduction::{Patch, size};
use super::borrowing::Loan;
use super::draft::{Drafts, Progress};

/// For the first loan of a patch, the second and the third: on how many patches to build, and how
/// many loans to try on each.
const WIDTHS: [(usize, usize); 3] = [(1, 70), (3, 24), (2, 16)];

#[derive(Clone, Default)]
struct Combination {
    /// By their positions.
    loans: Vec<usize>,
    progress: Progress,
}

pub fn combine(loans: &[Loan], drafts: &mut Drafts) {
    let (mut bases, mut order) = (vec![Combination::default()], Vec::from_iter(0..loans.len()));
    for (most_bases, most_loans) in WIDTHS {
        let extend = |base: &Combination| base.extended(loans, &order, most_loans, drafts);
        bases = bases.iter().take(most_bases).flat_map(extend).collect();
        let rank =
            |one: &Combination| (Reverse(one.progress), size(drafts.own, &one.patch(loans)).0);
        bases.sort_by_cached_key(rank);
        order.sort_by_key(|loan| !bases.iter().any(|base| base.loans.contains(loan)));
        bases.dedup_by_key(|one| one.progress);
    }
}

impl Combination {
    /// Those that get further with one more loan, but not all the way.
    fn extended(
        &self,
        loans: &[Loan],
        order: &[usize],
        most: usize,
        drafts: &mut Drafts,
    ) -> Vec<Self> {
        let (mut better, mut tried) = (Vec::new(), 0);
        for &loan in order.iter().filter(|loan| !self.loans.contains(loan)) {
            let mut next = self.clone();
            next.loans.push(loan);
            let origins = Vec::from_iter(next.loans.iter().map(|&one| loans[one].origin));
            let Some(progress) = drafts.progress(&next.patch(loans), &origins) else {
                continue;
            };
            next.progress = progress;
            better.extend((progress > self.progress && !progress.is_complete).then_some(next));
            tried += 1;
            if tried == most {
                break;
            }
        }
        better
    }

    fn patch(&self, loans: &[Loan]) -> Patch {
        self.loans
            .iter()
            .flat_map(|&one| loans[one].patch.clone())
            .collect()
    }
}
