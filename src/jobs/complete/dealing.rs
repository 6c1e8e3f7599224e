//! Fills stubs with the functions of one file whose shapes fit, as the tests direct.

use anyhow::Result;

use super::Completion;
use super::acquaintance::by_likeness;
use super::plan::{Manner, Plan};
use super::progress::Gain;
use super::shapes::{Deal, Family};
use super::shelf::File;

/// The files that are outlined, and the trials that all of them get unless one gains something.
const MOST_FILES: usize = 150;
const MOST_BLIND_TRIALS: usize = 60;
/// What one file gets before and after it has gained something.
const FIRST_DEALS: usize = 6;
const MOST_EXCHANGES: usize = 60;
/// What the likest words make up for, in the units of a deal's distance for each stub.
const LIKENESS: f64 = 24.0;

impl<'a> Completion<'a> {
    /// Tries the files in which a search has found a donor.
    pub(super) fn deal_promising(&mut self) -> Result<()> {
        for file in std::mem::take(&mut self.promising) {
            if let Some(family) = self
                .family(file)
                .filter(|_| !self.is_over() && self.stubs.len() > 1)
            {
                self.deal(&family, FIRST_DEALS)?;
            }
        }
        Ok(())
    }

    /// Tries the files whose words and signatures are the likest.
    pub(super) fn deal_by_shape(&mut self) -> Result<()> {
        let text = format!("{}\n{}", self.host.text(), self.jury.sources().join("\n"));
        let files = by_likeness(self.shelf.files().collect(), &text);
        let best = files.first().map_or(1.0, |first| first.0.max(f64::EPSILON));
        let open = self.open();
        let measured = |&(likeness, file): &(f64, File<'a>)| {
            let family = self.family(file)?;
            let distance =
                f64::from(family.deals(&[], &open).first()?.distance) / open.len() as f64;
            Some((distance - LIKENESS * likeness / best, family))
        };
        let mut families = Vec::from_iter(files.iter().take(MOST_FILES).filter_map(measured));
        families.sort_by(|one, other| one.0.total_cmp(&other.0));
        let end = self.progress.trials() + MOST_BLIND_TRIALS;
        for (rank, (_, family)) in families.iter().enumerate() {
            if self.is_over() || self.progress.trials() >= end {
                break;
            }
            self.deal(family, (2 * FIRST_DEALS / (1 + rank)).max(1))?;
        }
        Ok(())
    }

    fn family(&self, file: File<'a>) -> Option<Family<'a>> {
        Some(Family {
            host: self.host,
            file,
            donor: self.shelf.outline(file)?,
        })
    }

    /// The stubs that still need a donor. A constructor goes with its methods.
    fn open(&self) -> Vec<usize> {
        let open = self
            .stubs
            .iter()
            .filter(|stub| !self.progress.is_settled(stub));
        open.map(|stub| stub.function).collect()
    }

    /// The file's donors that have settled a stub.
    fn settled(&self, family: &Family) -> Vec<(usize, usize)> {
        let open = self.open();
        let gifts = self.progress.plan.gifts().filter(|(stub, gift)| {
            !open.contains(stub) && std::sync::Arc::ptr_eq(&gift.outline, &family.donor)
        });
        gifts.map(|(stub, gift)| (stub, gift.function)).collect()
    }

    fn deal(&mut self, family: &Family, count: usize) -> Result<()> {
        let settled = self.settled(family);
        let mut deals = family.deals(&settled, &self.open());
        // Donors that share state may be right only together, so the settled stubs are dealt too.
        let all = Vec::from_iter(self.stubs.iter().map(|stub| stub.function));
        let whole = family.deals(&[], &all).into_iter().take(1);
        deals.truncate(count);
        let deals = deals.into_iter().map(|deal| (deal, settled.len()));
        for (deal, kept) in deals.chain(whole.map(|deal| (deal, 0))) {
            if self.is_over() {
                break;
            }
            if self.try_pairs(family, &deal.pairs[kept..])? == Gain::Some {
                self.improve(family, deal)?;
            }
        }
        Ok(())
    }

    /// In the first manner that compiles, and then with the parameters that the stubs lack.
    fn try_pairs(&mut self, family: &Family, pairs: &[(usize, usize)]) -> Result<Gain> {
        let mut gain = Gain::Broken;
        for manner in Manner::FAITHFUL {
            if gain == Gain::Broken {
                gain = self.try_plan(family.plan(pairs, manner))?;
            }
        }
        match gain {
            Gain::All => Ok(gain),
            _ => Ok(gain.max(self.try_plan(family.plan(pairs, Manner::Widened))?)),
        }
    }

    /// As it is, and then with what the tests use and no stub declares.
    fn try_plan(&mut self, plan: Plan) -> Result<Gain> {
        Ok(match self.progress.offer(&plan)? {
            Gain::All => Gain::All,
            gain => gain.max(self.progress.offer(&plan.with_extras(&self.tested_names))?),
        })
    }

    /// Gives a stub whose tests fail another donor, for as long as that gains something.
    fn improve(&mut self, family: &Family, deal: Deal) -> Result<()> {
        let (mut pairs, end) = (deal.pairs, self.progress.trials() + MOST_EXCHANGES);
        'gained: loop {
            let open = self.open();
            let others = |&stub: &usize| {
                family
                    .donors(stub)
                    .into_iter()
                    .map(move |(far, donor)| (far, stub, donor))
            };
            let mut moves = Vec::from_iter(open.iter().flat_map(others));
            moves.sort_unstable();
            for (_, stub, donor) in moves {
                if self.is_over() || self.progress.trials() >= end {
                    break;
                }
                if let Some(exchanged) = exchanged(family, &pairs, &open, stub, donor)
                    && self.try_pairs(family, &exchanged)? >= Gain::Some
                {
                    pairs = exchanged;
                    continue 'gained;
                }
            }
            return Ok(());
        }
    }
}

/// The pairs in which `stub` has `donor`, and whichever had that has the stub's.
fn exchanged(
    family: &Family,
    pairs: &[(usize, usize)],
    open: &[usize],
    stub: usize,
    donor: usize,
) -> Option<Vec<(usize, usize)>> {
    let holder = pairs.iter().find(|pair| pair.1 == donor).map(|pair| pair.0);
    let former = pairs.iter().find(|pair| pair.0 == stub).map(|pair| pair.1);
    if holder.is_some_and(|holder| holder == stub || !open.contains(&holder)) {
        return None;
    }
    let mut rest = Vec::from_iter(
        pairs
            .iter()
            .copied()
            .filter(|pair| pair.0 != stub && pair.1 != donor),
    );
    family.can_join(&rest, stub, donor).then_some(())?;
    rest.push((stub, donor));
    rest.extend(holder.zip(former));
    Some(rest)
}
