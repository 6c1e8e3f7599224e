//! Splitting asks no solver, so it finds paths that no call takes. They would mislead a reader.

use std::time::Instant;

use super::Explanation;
use super::infix::conjuncts;
use crate::index::{Case, StoredPath, Variable};
use crate::solver::{Answer, Effort, Problem, Unknown, solve_all};
use crate::symbolic::Range;

/// For each path. Contradictions are nearly always found at once.
const WORK: u32 = 20_000;

impl Explanation {
    /// Drops the paths that the solver proves impossible, and keeps those that it cannot decide.
    pub fn drop_impossible_paths(&mut self, deadline: Option<Instant>) {
        for case in &mut self.paths.cases {
            let problems: Vec<_> = case.paths.iter().map(|path| problem(case, path)).collect();
            let effort = Effort {
                work: WORK,
                deadline,
            };
            let mut answers = solve_all(&Vec::from_iter(&problems), effort).into_iter();
            let is_impossible = |_: &mut _| answers.next() == Some(Answer::Impossible);
            let impossible: Vec<_> = case.paths.extract_if(.., is_impossible).collect();
            let dead_ends: Vec<_> = impossible
                .iter()
                .map(|path| conjuncts(&path.condition))
                .collect();
            for path in &mut case.paths {
                path.condition = without_implied(&path.condition, &dead_ends);
            }
        }
    }
}

/// A branch whose other side is a dead end says nothing.
fn without_implied(condition: &str, dead_ends: &[Vec<&str>]) -> String {
    let parts = conjuncts(condition);
    let negates = |one: &str, other: &str| one == format!("(not {other})");
    let is_implied = |position: usize| {
        let mut ends = dead_ends.iter().filter_map(|end| end.split_last());
        ends.any(|(last, before)| {
            *before == parts[..position]
                && (negates(last, parts[position]) || negates(parts[position], last))
        })
    };
    let kept = (0..parts.len()).filter(|&position| !is_implied(position));
    let kept: String = kept
        .map(|position| format!(" {}", parts[position]))
        .collect();
    format!("(and{kept})")
}

fn problem(case: &Case, path: &StoredPath) -> Problem {
    let unknown = |variable: &Variable| Unknown {
        name: variable.name.clone(),
        sort: variable.sort,
        range: Range::new(variable.low, variable.high),
        is_character: false,
    };
    let unknowns = case.variables.iter().map(unknown).collect();
    Problem::new(unknowns, &path.condition())
}
