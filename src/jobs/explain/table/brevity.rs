//! Says a path in fewer words. z3 proves each change to mean the same.
//!
//! Three rounds of a loop leave `n > 0`, `n > 1`, `n > 2` and `n <= 3`, which is `n == 3`.

use super::branches::{Branch, answers};
use crate::index::{End, Formula};
use crate::jobs::explain::infix::operands;
use crate::solver::{Answer, Problem, Solution, Unknown};
use crate::symbolic::Term;

/// For each kind of change, in all the rows together.
const MOST_QUESTIONS: usize = 200;
const WORK: u32 = 10_000;
/// How deeply nested choices are resolved.
const ROUNDS: usize = 3;
/// In bytes of SMT-LIB. A larger row will not become one that can be read.
const LARGEST_ROW: usize = 3_000;

pub fn shorten(branches: &mut [Branch]) {
    let is_worth_it = |branch: &&mut Branch| {
        branch.solutions.is_some() && branch.conditions.concat().len() <= LARGEST_ROW
    };
    let mut branches = Vec::from_iter(branches.iter_mut().filter(is_worth_it));
    resolve(&mut branches);
    let counts = Vec::from_iter(branches.iter().map(|branch| branch.conditions.len()));
    pin(&mut branches);
    drop_implied(&mut branches, counts);
    branches
        .into_iter()
        .for_each(|branch| join_bounds(&mut branch.conditions));
}

/// That a term equals a part of itself, given the conditions before the first that has it.
#[derive(Clone, PartialEq)]
struct Rewrite {
    row: usize,
    first: usize,
    from: String,
    to: String,
}

/// Takes out the choices that always go one way, and the wrapping that never happens.
fn resolve(branches: &mut [&mut Branch]) {
    let mut asked = Vec::new();
    for _ in 0..ROUNDS {
        let all = branches
            .iter_mut()
            .enumerate()
            .flat_map(|(row, branch)| rewrites(row, branch));
        let new = Vec::from_iter(
            all.filter(|one| !asked.contains(one))
                .take(MOST_QUESTIONS - asked.len()),
        );
        let problem = |Rewrite {
                           row,
                           first,
                           from,
                           to,
                       }: &Rewrite| {
            branches[*row].problem(
                &branches[*row].conditions[..*first],
                &format!("(not (= {from} {to}))"),
            )
        };
        for (rewrite, _) in new
            .iter()
            .zip(impossible(new.iter().map(problem)))
            .filter(|(_, holds)| *holds)
        {
            for term in terms(branches[rewrite.row]).into_iter().skip(rewrite.first) {
                *term = term.replace(&rewrite.from, &rewrite.to);
            }
        }
        asked.extend(new);
    }
}

/// The conditions, then the parts of the result.
fn terms(branch: &mut Branch) -> Vec<&mut String> {
    fn parts(formula: &mut Formula) -> Vec<&mut String> {
        match formula {
            Formula::Term { smt, .. } => vec![smt],
            Formula::List(items) => items.iter_mut().flat_map(parts).collect(),
            Formula::Known(_) | Formula::Omitted => Vec::new(),
        }
    }
    let mut terms = Vec::from_iter(&mut branch.conditions);
    if let End::Returned(result) | End::InPlace(result) = &mut branch.end {
        terms.extend(parts(result));
    }
    terms
}

/// Outer terms come first, since changing an inner one would hide them.
fn rewrites(row: usize, branch: &mut Branch) -> Vec<Rewrite> {
    let (count, mut found) = (branch.conditions.len(), Vec::<Rewrite>::new());
    for (position, term) in terms(branch)
        .into_iter()
        .enumerate()
        .filter(|(_, term)| term.len() <= LARGEST_ROW)
    {
        for (from, to) in candidates(term) {
            if !found
                .iter()
                .any(|known| known.from == from && known.to == to)
            {
                let (first, from, to) = (position.min(count), from.to_owned(), to.to_owned());
                found.push(Rewrite {
                    row,
                    first,
                    from,
                    to,
                });
            }
        }
    }
    found
}

/// Each choice and each wrapping within a term, with what it might be replaced by.
fn candidates(term: &str) -> Vec<(&str, &str)> {
    let (operator, parts) = operands(term);
    let own = match (operator, parts.as_slice()) {
        ("ite", [_, sides @ ..]) => sides,
        (_, [_]) if operator.starts_with("wrap.") => parts.as_slice(),
        _ => &[],
    };
    let inner = parts.iter().flat_map(|part| candidates(part));
    own.iter().map(|part| (term, *part)).chain(inner).collect()
}

/// Adds the value of an integer, or the length of a text, where the conditions leave only one.
fn pin(branches: &mut [&mut Branch]) {
    let rows = branches.iter().enumerate();
    let guesses =
        rows.flat_map(|(row, branch)| guesses(branch).into_iter().map(move |guess| (row, guess)));
    let guesses = Vec::from_iter(guesses.take(MOST_QUESTIONS));
    let problem = |(row, guess): &(usize, String)| {
        branches[*row].problem(&branches[*row].conditions, &format!("(not {guess})"))
    };
    let answers = impossible(guesses.iter().map(problem));
    for ((row, guess), is_implied) in guesses.into_iter().zip(answers) {
        branches[row].conditions.extend(is_implied.then_some(guess));
    }
}

fn guesses(branch: &Branch) -> Vec<String> {
    let mentions = |unknown: &Unknown| {
        branch
            .conditions
            .iter()
            .filter(|one| one.contains(&unknown.name))
            .count()
    };
    let guess = |(unknown, solution): (&Unknown, &Solution)| match (solution, mentions(unknown)) {
        (Solution::Int(value), 2..) => Some(format!("(= {} {})", unknown.name, Term::int(*value))),
        (Solution::Text(units), count @ 1..) if count > 1 || units.is_empty() => {
            Some(format!("(= (str.len {}) {})", unknown.name, units.len()))
        }
        _ => None,
    };
    let unknowns = branch.shape.template.unknowns().iter();
    let guesses = unknowns
        .zip(branch.solutions.iter().flatten())
        .filter_map(guess);
    guesses
        .filter(|guess| !branch.conditions.contains(guess))
        .collect()
}

/// Among the first so many of each row, from the last, so that the places of the others stay.
fn drop_implied(branches: &mut [&mut Branch], mut left: Vec<usize>) {
    let mut questions = 0;
    while questions < MOST_QUESTIONS && left.iter().any(|&count| count > 0) {
        let asked = Vec::from_iter((0..branches.len()).filter(|&row| left[row] > 0));
        asked.iter().for_each(|&row| left[row] -= 1);
        let answers = impossible(asked.iter().map(|&row| without(branches[row], left[row])));
        for (&row, _) in asked
            .iter()
            .zip(answers)
            .filter(|(_, is_implied)| *is_implied)
        {
            branches[row].conditions.remove(left[row]);
        }
        questions += asked.len();
    }
}

fn without(branch: &Branch, position: usize) -> Problem {
    let mut others = branch.conditions.clone();
    let denied = others.remove(position);
    branch.problem(&others, &format!("(not {denied})"))
}

/// `n != 0 and n >= 0` is `n > 0`.
fn join_bounds(conditions: &mut Vec<String>) {
    for unequal in conditions.clone() {
        let denied = unequal
            .strip_prefix("(not ")
            .and_then(|rest| rest.strip_suffix(')'));
        let ("=", sides) = operands(denied.unwrap_or_default()) else {
            continue;
        };
        for [low, high] in [[sides[0], sides[1]], [sides[1], sides[0]]] {
            if let Some(bound) = conditions
                .iter_mut()
                .find(|one| **one == format!("(not (< {high} {low}))"))
            {
                *bound = format!("(< {low} {high})");
                conditions.retain(|one| *one != unequal);
            }
        }
    }
}

fn impossible(problems: impl Iterator<Item = Problem>) -> Vec<bool> {
    let answers = answers(problems, WORK).into_iter();
    answers.map(|answer| answer == Answer::Impossible).collect()
}
