//! Says the conditions of a path in fewer words. z3 proves each change to mean the same.
//!
//! Three rounds of a loop leave `n > 0`, `n > 1`, `n > 2` and `n <= 3`, which is `n == 3`.

use super::branches::Branch;
use crate::solver::{Answer, Effort, Problem, Solution, Unknown, solve_all};
use crate::symbolic::{Range, Sort, Term};

/// For all the rows together.
const MOST_QUESTIONS: usize = 300;
const EFFORT: Effort = Effort {
    work: 10_000,
    deadline: None,
};

pub fn shorten(branches: &mut [Branch]) {
    let mut left = Vec::from_iter(branches.iter().map(|branch| branch.conditions.len()));
    pin(branches);
    let mut questions = 0;
    // From the last to the first, so that the places of those still to be asked about stay.
    while questions < MOST_QUESTIONS && left.iter().any(|&count| count > 0) {
        let asked = Vec::from_iter((0..branches.len()).filter(|&row| left[row] > 0));
        asked.iter().for_each(|&row| left[row] -= 1);
        let problems = asked.iter().map(|&row| without(&branches[row], left[row]));
        for (&row, is_implied) in asked.iter().zip(impossible(problems.collect())) {
            if is_implied {
                branches[row].conditions.remove(left[row]);
            }
        }
        questions += asked.len();
    }
}

/// Adds the value of an integer, or the length of a text, where the conditions leave only one.
fn pin(branches: &mut [Branch]) {
    let rows = branches.iter().enumerate();
    let guesses =
        rows.flat_map(|(row, branch)| guesses(branch).into_iter().map(move |guess| (row, guess)));
    let guesses = Vec::from_iter(guesses.take(MOST_QUESTIONS));
    let problems = guesses
        .iter()
        .map(|(row, guess)| denying(&branches[*row], &branches[*row].conditions, guess));
    let answers = impossible(problems.collect());
    for ((row, guess), is_implied) in guesses.into_iter().zip(answers) {
        branches[row].conditions.extend(is_implied.then_some(guess));
    }
}

fn guesses(branch: &Branch) -> Vec<String> {
    let is_bounded = |unknown: &Unknown| {
        let mentions = branch
            .conditions
            .iter()
            .filter(|one| one.contains(&unknown.name));
        mentions.count() > 1
    };
    let guess = |(unknown, solution): (&Unknown, &Solution)| match solution {
        _ if !is_bounded(unknown) => None,
        Solution::Int(value) => Some(format!("(= {} {})", unknown.name, Term::int(*value))),
        Solution::Text(units) => Some(format!("(= (str.len {}) {})", unknown.name, units.len())),
        Solution::Bool(_) => None,
    };
    let unknowns = branch.shape.template.unknowns().iter();
    unknowns
        .zip(branch.solutions.iter().flatten())
        .filter_map(guess)
        .collect()
}

fn without(branch: &Branch, position: usize) -> Problem {
    let mut others = branch.conditions.clone();
    let denied = others.remove(position);
    denying(branch, &others, &denied)
}

fn denying(branch: &Branch, granted: &[String], denied: &str) -> Problem {
    let condition = format!("(and true {} (not {denied}))", granted.join(" "));
    let condition = Term::opaque(&condition, Sort::Bool, Range::new(0, 0));
    Problem::new(branch.shape.template.unknowns().to_vec(), &condition)
}

fn impossible(problems: Vec<Problem>) -> Vec<bool> {
    let answers = solve_all(&Vec::from_iter(&problems), EFFORT);
    answers
        .into_iter()
        .map(|answer| answer == Answer::Impossible)
        .collect()
}
