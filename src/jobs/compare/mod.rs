//! Do two functions behave alike? They are `equivalent` only by z3's proof, and `differ` only on
//! an input that was replayed.

mod alone;
mod constants;
mod counterexample;
mod domain;
mod edges;
mod effects;
mod hunt;
mod pair;
mod proof;
mod replay;
mod revision;
mod shapes;
mod side;
mod signature;
mod typing;
mod verdict;

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, anyhow, bail};

pub use alone::Alone;
pub use counterexample::{Counterexample, Replayed};
pub use domain::{offers_null, plural};
pub use revision::Checkout;
pub use side::Side;
pub use verdict::{Comparison, Verdict};

use super::call::usage;
use super::function::{FunctionName, Home, NOT_PLAIN};
use crate::languages::{Program, Snippet};
use crate::runtime::Runtimes;
use crate::similarity::difference::{Assumption, Throws};
use pair::Pair;
use signature::Way;

pub struct Terms {
    pub assumptions: Vec<String>,
    pub throws: Throws,
    /// `None` if no code may be run.
    pub runtimes: Option<Arc<Runtimes>>,
    pub deadline: Option<Instant>,
}

/// The two snippets that were meant, and how they compare.
pub fn compare(
    functions: [(&FunctionName, &Home); 2],
    terms: &Terms,
) -> Result<([Snippet; 2], Comparison)> {
    let programs = functions.map(|(_, home)| home.root.link());
    let [lefts, rights] = [0, 1].map(|side| {
        functions[side]
            .0
            .candidates(functions[side].1, &*programs[side])
    });
    let candidates = [lefts?, rights?];
    let Some(ways) = choose(functions.map(|(name, _)| name), &candidates)? else {
        let snippets = candidates.map(|mut all| all.swap_remove(0));
        return Ok((snippets, Comparison::unknown(NOT_PLAIN.to_owned())));
    };
    let homes = functions.map(|(_, home)| home);
    let comparison = match pair(homes, programs.each_ref().map(|one| &**one), ways, terms)? {
        Ok(pair) => verdict::reach(&pair, &signature::signatures(ways[0].1, ways[1].1)),
        Err(reason) => Comparison::unknown(reason),
    };
    homes.iter().try_for_each(|home| home.root.check())?;
    Ok((ways.map(|(snippet, _)| snippet.clone()), comparison))
}

/// `None` if one of them takes no plain values.
fn choose<'a>(
    names: [&FunctionName; 2],
    candidates: &'a [Vec<Snippet>; 2],
) -> Result<Option<[Way<'a>; 2]>> {
    let ways = signature::ways(&candidates[0], &candidates[1]);
    let is_plain = |snippet: &Snippet| {
        !signature::ways(std::slice::from_ref(snippet), std::slice::from_ref(snippet)).is_empty()
    };
    match ways.as_slice() {
        [only] => Ok(Some(*only)),
        [] if candidates.iter().any(|all| !all.iter().any(is_plain)) => Ok(None),
        [] => bail!(
            "the two take no input in common; compare functions whose parameters correspond, in order:{}{}",
            usage(&candidates[0]),
            usage(&candidates[1])
        ),
        [first, ..] => {
            let side = usize::from(ways.iter().all(|way| way[0].0.key == first[0].0.key));
            Err(names[side].ambiguous(&candidates[side]))
        }
    }
}

/// The inner error is why one of them cannot be called.
fn pair<'a>(
    homes: [&'a Home; 2],
    programs: [&'a dyn Program; 2],
    ways: [Way<'a>; 2],
    terms: &'a Terms,
) -> Result<Result<Pair<'a>, String>> {
    let assumptions = assumptions(ways, &terms.assumptions)?;
    let runtimes = terms.runtimes.as_deref();
    let side = |at: usize| Side::new(homes[at], programs[at], ways[at], runtimes, terms.deadline);
    Ok(side(0).and_then(|left| {
        let sides = [left, side(1)?];
        let assumed = assumptions.iter().flat_map(|one| one.constants().to_vec());
        Ok(Pair {
            constants: sides
                .iter()
                .flat_map(constants::constants)
                .chain(assumed)
                .collect(),
            sides,
            assumptions,
            throws: terms.throws,
            deadline: terms.deadline,
        })
    }))
}

/// A parameter goes by its name on either side. Where those clash, the left one counts.
fn assumptions(ways: [Way; 2], texts: &[String]) -> Result<Vec<Assumption>> {
    let mut names = Vec::new();
    for (position, parameter) in ways
        .iter()
        .flat_map(|(_, form)| form.parameters.iter().enumerate())
    {
        if names.iter().all(|(name, _)| *name != parameter.name) {
            names.push((parameter.name.as_str(), position));
        }
    }
    texts
        .iter()
        .map(|text| Assumption::parse(text, &names).map_err(|error| anyhow!(error)))
        .collect()
}
