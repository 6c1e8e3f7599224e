//! Splitting asks no solver, so it finds paths that no call takes. They would mislead a reader.

use std::time::Instant;

use super::Explanation;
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
            case.paths
                .retain(|_| answers.next() != Some(Answer::Impossible));
        }
    }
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
