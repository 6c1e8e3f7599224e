//! Meets one goal by changing one function: finds its donors, and takes as little of them as will do.

use anyhow::{Error, Result};

use super::super::reduction::{Code, Transfer, minimised, size};
use super::adapting::{Host, Namesakes};
use super::borrowing::Loans;
use super::combining::combine;
use super::draft::{Draft, Drafts, SMALL};
use super::finishing::finish;
use super::goal::Goal;
use super::lookup::Answers;
use super::shelf::{Donor, nearest_first};
use super::stock::{Extent, Stock};
use crate::jobs::patching::Origin;
use crate::runtime::suite::Call;

/// Of the donors that one way finds: how many are put to the tests, and how many need pass.
const MOST_TRIED: usize = 10;
const ENOUGH: usize = 4;
const MOST_LENDERS: usize = 32;
/// The share of tokens, in hundredths, that may differ in a function that is tried for its likeness.
const FARTHEST: usize = 55;

/// The user's file with the whole body of a donor.
type Whole = (Code, Origin);

pub fn mend(host: &Host, goal: &mut Goal, stock: &Stock) -> Result<Vec<Draft>> {
    let calls = Vec::from_iter(goal.group.iter().flat_map(|run| &run.calls));
    let answers = Answers::new(
        host.code,
        &Vec::from_iter(calls.iter().copied().filter_map(Call::example)),
    );
    let is_honest = |(donor, _): &(Donor, usize)| !answers.are_listed_in(&donor.code, donor.node());
    let (own, node, name) = (host.code, host.function.node, &host.function.name);
    let mut near = stock.shelf.near(own, node, name);
    near.retain(|one| is_honest(one) && (one.1 <= FARTHEST || one.0.origin.name == *name));
    let mut wholes = passing(host, goal, &near, Namesakes::Shared)?;
    for extent in [Extent::Functions, Extent::Segments] {
        if wholes.is_empty() {
            let mut matches = nearest_first(own, node, stock.matches(host, &calls, extent)?);
            matches.retain(is_honest);
            wholes = passing(host, goal, &matches, Namesakes::Shared)?;
            if wholes.is_empty() {
                let near = near.iter().filter(|_| extent == Extent::Functions);
                wholes = passing(host, goal, matches.iter().chain(near), Namesakes::Brought)?;
            }
        }
    }
    let mut drafts = Drafts::new(host.subject, own, goal);
    for (whole, _) in &wholes {
        drafts.consult(&whole.text).map_err(Error::msg)?;
    }
    let mut wholes = wholes.iter();
    if let Some(nearest) = wholes.next() {
        reduce(nearest, &mut drafts);
    }
    borrow(host, &near, &mut drafts);
    for whole in wholes {
        if drafts.record() > SMALL {
            reduce(whole, &mut drafts);
        }
    }
    if drafts.record() > SMALL {
        finish(host, &calls, stock, &mut drafts)?;
    }
    drafts.into_found().map_err(Error::msg)
}

fn passing<'d>(
    host: &Host,
    goal: &mut Goal,
    donors: impl IntoIterator<Item = &'d (Donor, usize)>,
    namesakes: Namesakes,
) -> Result<Vec<Whole>> {
    let whole = |(donor, _): &(Donor, usize)| {
        Some((host.with_body(donor, namesakes)?, donor.origin.clone()))
    };
    let mut passing = Vec::new();
    for (code, origin) in donors.into_iter().filter_map(whole).take(MOST_TRIED) {
        if passing.len() == ENOUGH
            || !host.subject.has_time()
            || !passing.is_empty() && !goal.can_go_on()
        {
            break;
        }
        if goal.is_met_patiently(&code.text).map_err(Error::msg)? {
            passing.push((code, origin));
        }
    }
    Ok(passing)
}

fn reduce((donor, origin): &Whole, drafts: &mut Drafts) {
    let own = drafts.own;
    let differences = Transfer { own, donor }.differences(&own.part(0), &donor.part(0));
    if !drafts.suffices(&differences, &[origin]) {
        let (lines, letters) = size(own, &differences);
        drafts.keep(donor.text.clone(), (lines + 1, letters), &[origin], true);
    }
    minimised(own, &differences, &mut |patch| {
        drafts.suffices(patch, &[origin])
    });
}

fn borrow(host: &Host, near: &[(Donor, usize)], drafts: &mut Drafts) {
    let function = host.code.part(host.function.node);
    let mut loans = Loans::new(host.code, &function);
    for (donor, _) in near
        .iter()
        .filter(|one| one.1 <= FARTHEST)
        .take(MOST_LENDERS)
    {
        if let Some((code, foreign)) = host.lender(donor) {
            let part = code.part(code.tree.functions[donor.function].node);
            loans.add(&donor.origin, &code, &part, &foreign);
        }
    }
    combine(&loans.ranked(), drafts);
}
