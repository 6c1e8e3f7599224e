//! Confirms the results of a search in their real runtimes.

use std::ptr;

use rustc_hash::FxHashMap;

use super::{Found, Query};
use crate::languages::Program;
use crate::matching::{Caller, Evidence};
use crate::runtime::Runtimes;
use crate::symbolic::Stop;

#[derive(Clone, Debug, PartialEq)]
pub enum Verification {
    Confirmed,
    /// Why it could not be run.
    Impossible(String),
}

/// Verifies results until `wanted` of them stand. Takes out and returns those that really differ.
pub fn verify<'a>(
    results: &mut Vec<Found<'a>>,
    wanted: usize,
    query: &Query,
    runtimes: &Runtimes,
) -> Vec<Found<'a>> {
    let steps = results.iter().flat_map(|found| &found.recipe.steps);
    let roots: FxHashMap<_, _> = steps
        .map(|step| (ptr::from_ref(step.root), step.root))
        .collect();
    let linked: Vec<_> = roots
        .into_values()
        .map(|root| (root, root.link()))
        .collect();
    let programs = linked
        .iter()
        .map(|(root, one)| (*root, &**one as &dyn Program));
    let mut caller = Caller::new(programs, query.deadline);
    let mut standing = 0;
    let differs = |found: &mut Found<'a>| {
        if standing == wanted {
            return false;
        }
        found.verification = match found.holds(&mut caller, query, runtimes) {
            Ok(false) => return true,
            Ok(true) => Some(Verification::Confirmed),
            Err(stop) => Some(Verification::Impossible(stop.to_string())),
        };
        standing += 1;
        false
    };
    results.extract_if(.., differs).collect()
}

impl Found<'_> {
    /// The evaluator knows no chance, so its matches need each call only once.
    fn holds(
        &mut self,
        caller: &mut Caller,
        query: &Query,
        runtimes: &Runtimes,
    ) -> Result<bool, Stop> {
        if self.fit.evidence == Evidence::Executed {
            return Ok(true);
        }
        let examples = self.fit.satisfied.iter();
        let ends = examples.map(|one| caller.execute(&self.recipe, &one.inputs, runtimes));
        let holds = self.fit.is_borne_out_by(ends, query.unordered)?;
        if holds && self.fit.evidence == Evidence::Evaluated {
            self.fit.evidence = Evidence::Executed;
        }
        Ok(holds)
    }
}
