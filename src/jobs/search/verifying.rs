//! Confirms the results of a search in their real runtimes.

use std::ptr;

use rustc_hash::FxHashMap;

use super::{Found, Query};
use crate::index::Root;
use crate::matching::{Evidence, Halt, Remote};
use crate::runtime::{Pool, Runtimes};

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
    let mut pools = FxHashMap::<*const Root, Result<Pool, String>>::default();
    let mut standing = 0;
    let differs = |found: &mut Found<'a>| {
        if standing == wanted {
            return false;
        }
        let pool = pools.entry(ptr::from_ref(found.root));
        let pool = pool.or_insert_with(|| runtimes.pool(&found.root.project()));
        found.verification = match pool
            .as_ref()
            .map_err(String::clone)
            .and_then(|pool| found.holds(pool, query))
        {
            Ok(false) => return true,
            Ok(true) => Some(Verification::Confirmed),
            Err(reason) => Some(Verification::Impossible(reason)),
        };
        standing += 1;
        false
    };
    results.extract_if(.., differs).collect()
}

impl Found<'_> {
    fn holds(&mut self, pool: &Pool, query: &Query) -> Result<bool, String> {
        if self.fit.evidence == Evidence::Executed {
            return Ok(true);
        }
        let program = self.root.link();
        let callable = program.callable(self.entry.file, self.entry.snippet.key, self.fit.form);
        let callable = callable.map_err(|reason| reason.to_string())?;
        let remote = Remote::new(
            pool,
            self.root.project_path(self.entry.file),
            query.deadline,
        );
        let holds = self.fit.confirm(&*callable, &remote, query.unordered);
        if holds == Ok(true) && self.fit.evidence == Evidence::Evaluated {
            self.fit.evidence = Evidence::Executed;
        }
        holds.map_err(|stop| match remote.halt() {
            Some(Halt::NoRuntime(advice)) => advice.clone(),
            _ => stop.to_string(),
        })
    }
}
