//! Asks z3 for values with which a statement gives the expected rows.
//!
//! The tables are known, so SQLite computes all that does not depend on a hole. What is left is
//! a condition for each row that could be in the result. z3 only proposes: callers replay.

mod aggregates;
mod evaluation;
mod formula;
mod limits;
mod plan;
mod relations;
mod select;
mod subqueries;
mod text;
mod values;

use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;

use super::candidate::{Candidate, Freedom, Values};
use super::database::{Database, Databases};
use super::goal::{Goal, TOLERANCE, key};
use super::statement::{self, Part};
use super::tally::{OUT_OF_TIME, SOLVER_OUT_OF_TIME};
use super::{is_before, literal};
use crate::solver::{Answer, Effort, solve_all};
use crate::symbolic::Term;
use crate::value::Cell;
use formula::{Finished, Formula, real};
use relations::{Encoder, Row};
use values::Value;

/// For one check, in z3's units.
const WORK: u32 = 600_000;
/// z3 is asked to change at most this many literals, in turn.
const EDITS: [usize; 3] = [1, 2, usize::MAX];
const MOST_HOLES: usize = 64;
/// Rows that could be in the result, times the expected ones.
const MOST_PAIRS: usize = 4_000_000;

pub const TOO_LARGE: &str = "the tables are too large";

/// An error says why a statement cannot be put to z3.
type Encoded<T> = Result<T, String>;

pub enum Solved {
    Values(Values),
    Impossible,
    Undecided(String),
}

/// An answer for each candidate, and the number of checks that they took.
pub fn solve(
    candidates: &[&Candidate],
    freedom: Freedom,
    largest: usize,
    databases: &Databases,
    deadline: Option<Instant>,
) -> Result<(Vec<Solved>, usize)> {
    let encoded = candidates
        .par_iter()
        .map(|candidate| databases.with(|database| encode(candidate, freedom, largest, database)));
    let formulas: Vec<_> = encoded.collect::<Result<_>>()?;
    let unasked = |formula: &Encoded<_>| match formula {
        Ok(_) => Solved::Impossible,
        Err(reason) => Solved::Undecided(format!("z3 cannot be asked for its values, as {reason}")),
    };
    let mut answers: Vec<_> = formulas.iter().map(unasked).collect();
    let mut open: Vec<_> = (formulas.iter().enumerate())
        .filter_map(|(at, formula)| Some((at, formula.as_ref().ok()?)))
        .collect();
    let mut calls = 0;
    for most in EDITS {
        let problems: Vec<_> = open
            .iter()
            .map(|(_, formula)| formula.problem(most.min(formula.literals())))
            .collect();
        let replies = solve_all(
            &Vec::from_iter(&problems),
            Effort {
                work: WORK,
                deadline,
            },
        );
        calls += problems.len();
        for (&(at, formula), reply) in open.iter().zip(replies) {
            answers[at] = answer(reply, formula, deadline);
        }
        open.retain(|&(at, formula)| {
            formula.literals() > most && !matches!(answers[at], Solved::Values(_))
        });
    }
    Ok((answers, calls))
}

fn answer(reply: Answer, formula: &Finished, deadline: Option<Instant>) -> Solved {
    Solved::Undecided(match reply {
        Answer::Satisfied(solutions) => return Solved::Values(formula.values(&solutions)),
        Answer::Impossible if !formula.is_approximate => return Solved::Impossible,
        Answer::Impossible => "z3 found no values, but did not cover all".to_owned(),
        Answer::OutOfTime if !is_before(deadline) => OUT_OF_TIME.to_owned(),
        Answer::OutOfTime => SOLVER_OUT_OF_TIME.to_owned(),
        Answer::TooHard => "its values are too hard for z3".to_owned(),
        Answer::Failed(error) => error.to_string(),
    })
}

fn encode(
    candidate: &Candidate,
    freedom: Freedom,
    largest: usize,
    database: &Database,
) -> Encoded<Finished> {
    let open = candidate.open_holes(freedom);
    (open.len() <= MOST_HOLES)
        .then_some(())
        .ok_or("it has too many")?;
    let sql = candidate.spelled(&|part| match part {
        Part::Hole(hole, around) if open.contains(hole) => Some(marked(*hole, around.as_ref())),
        _ => None,
    });
    let mut encoder = Encoder::new(
        Formula::new(&candidate.template.holes, largest),
        database,
        candidate.most_steps(),
    );
    let rows = encoder.query(&*statement::parse(&sql)?)?.rows;
    let is_whole = |row: &Row| row.cells.len() == candidate.arrangement.len();
    (rows.iter().all(is_whole).then_some(())).ok_or("it has no model of its columns")?;
    let mut formula = encoder.formula;
    // Many libraries let such a placeholder stand for a list.
    let is_list = |&hole: &usize| {
        sql.to_lowercase()
            .contains(&format!("in ({})", text::hole(hole)))
    };
    formula.is_approximate |= candidate
        .open_holes(Freedom::Placeholders)
        .iter()
        .any(is_list);
    let condition = gives(
        &mut formula,
        &rows,
        &candidate.arrangement,
        &candidate.example.goal,
    )?;
    formula.check_size()?;
    formula.finish(condition)
}

fn marked(hole: usize, around: Option<&(String, String)>) -> String {
    let quoted = |text: &String| literal(&Cell::Text(text.clone()));
    match around {
        Some((before, after)) => format!(
            "({} || {} || {})",
            quoted(before),
            text::hole(hole),
            quoted(after)
        ),
        None => text::hole(hole),
    }
}

/// That each expected row is there as often as it should be, and no other. Their order is left to
/// the replay.
fn gives(formula: &mut Formula, rows: &[Row], arrangement: &[usize], goal: &Goal) -> Encoded<Term> {
    let mut expected = indexmap::IndexMap::<_, (usize, usize)>::new();
    for row in 0..goal.table.height() {
        expected
            .entry(Vec::from_iter(goal.table.row(row).map(key)))
            .or_insert((row, 0))
            .1 += 1;
    }
    (rows.len() * expected.len() <= MOST_PAIRS)
        .then_some(())
        .ok_or(TOO_LARGE)?;
    let may_be_blank = |row: &Row| {
        Term::all(
            [Term::bool(goal.table.blank_rows > 0)]
                .into_iter()
                .chain(row.cells.iter().map(Value::is_null)),
        )
    };
    let mut excuses: Vec<_> = rows
        .iter()
        .map(|row| vec![row.present.not(), may_be_blank(row)])
        .collect();
    let mut conditions = Vec::new();
    for &(wanted, times) in expected.values() {
        let mut copies = Vec::new();
        for (row, excuses) in rows.iter().zip(&mut excuses) {
            let is_it = is_row(formula, row, arrangement, goal, wanted)?;
            if is_it.as_bool() != Some(false) {
                copies.push(Term::all([row.present.clone(), is_it.clone()]));
                excuses.push(is_it);
            }
        }
        let count = formula.count(copies);
        conditions.push(formula.condition(format!("(= {count} {times}.0)")));
    }
    Ok(Term::all(
        conditions
            .into_iter()
            .chain(excuses.into_iter().map(Term::any)),
    ))
}

fn is_row(
    formula: &mut Formula,
    row: &Row,
    arrangement: &[usize],
    goal: &Goal,
    wanted: usize,
) -> Encoded<Term> {
    let cells = || {
        arrangement
            .iter()
            .map(|&output| &row.cells[output])
            .enumerate()
    };
    if cells().any(|(column, value)| {
        value
            .known()
            .is_some_and(|cell| !goal.has_cell(wanted, column, cell))
    }) {
        return Ok(Term::bool(false));
    }
    let is_cell = |(column, value)| is_cell(formula, value, goal, wanted, column);
    let conditions = cells().map(is_cell).collect::<Encoded<Vec<_>>>()?;
    Ok(formula.share(Term::all(conditions)))
}

fn is_cell(
    formula: &mut Formula,
    value: &Value,
    goal: &Goal,
    row: usize,
    column: usize,
) -> Encoded<Term> {
    let wanted = &goal.table.columns[column].cells[row];
    Ok(match (value, key(wanted).number()) {
        (Value::Known(cell), _) => Term::bool(goal.has_cell(row, column, cell)),
        _ if wanted.is_null() => value.is_null(),
        (Value::Choice(cells), _) => {
            let right = cells
                .iter()
                .filter(|(_, cell)| goal.has_cell(row, column, cell));
            Term::any(right.map(|(condition, _)| condition.clone()))
        }
        (Value::Number(number), Some(wanted)) if !number.is_whole => {
            let margin = wanted.abs() * TOLERANCE;
            let (low, high) = (real(wanted - margin), real(wanted + margin));
            let is_near = format!(
                "(and {} {})",
                number.against(">=", &low),
                number.against("<=", &high)
            );
            Term::all([number.is_null.not(), formula.condition(is_near)])
        }
        (Value::Number(_) | Value::Truth(_), None) => Term::bool(false),
        _ => {
            formula
                .compare(
                    value,
                    std::cmp::Ordering::Equal,
                    &Value::Known(wanted.clone()),
                )?
                .yes
        }
    })
}
