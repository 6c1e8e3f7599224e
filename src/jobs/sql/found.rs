//! A statement that gave the expected rows: its values made plain, and what it cost to get there.

use super::candidate::{Candidate, Values};
use super::database::Database;
use super::goal::{Fit, key};
use super::statement::{Hole, Role};
use super::syntax;
use crate::value::Cell;

pub const LEAST_EDIT: u32 = 3;
/// Rows that hold only as long as the tables are read in one order are a poor match.
const FRAGILE: u32 = 1;
const IGNORED_BLANKS: u32 = 3;
/// For `--ordered` rows from a statement that asks for no order.
const UNORDERED: u32 = 6;
/// No bound is rounded to more digits than these.
const ROUND_DIGITS: i32 = 6;

pub struct Found {
    /// The place of its statement in the catalogue.
    pub statement: usize,
    pub sql: String,
    /// The name of each placeholder, and its value.
    pub invented: Vec<(String, Cell)>,
    pub edits: Vec<Edit>,
    pub renamings: Vec<(String, String)>,
    pub is_rearranged: bool,
    /// Whether it gives other rows when the tables are read backwards.
    pub depends_on_order: bool,
    /// Whether it was adapted at all, then the costs of renaming, of values, of what it ignores
    /// in the example, and of luck.
    pub objectives: [u32; 5],
}

pub struct Edit {
    pub line: u32,
    pub from: String,
    pub to: String,
}

impl Found {
    /// For values with which the candidate fits so.
    pub fn new(candidate: &Candidate, mut values: Values, fit: Fit, database: &Database) -> Self {
        let fits = |values: &Values| candidate.fit(values, database).is_ok_and(|new| new >= fit);
        simplify(candidate, &mut values, &fits);
        let depends_on_order = database.backwards(|| !fits(&values)).unwrap_or(false);
        let holes = || {
            (candidate.template.holes.iter().zip(&values))
                .filter_map(|(hole, value)| Some((hole, value.as_ref()?)))
        };
        let edits: Vec<_> = holes()
            .filter_map(|(hole, value)| Edit::new(hole, value))
            .collect();
        let is_unordered = candidate.example.goal.is_ordered && !candidate.template.is_ordered;
        let luck = u32::from(depends_on_order) * if is_unordered { UNORDERED } else { FRAGILE }
            + u32::from(fit == Fit::WithoutBlanks) * IGNORED_BLANKS;
        let renamings = candidate.renamings().into_iter();
        Self {
            statement: candidate.statement,
            sql: candidate.sql(&values),
            invented: invented(holes().filter(|(hole, _)| hole.original.is_none())),
            renamings: renamings
                .map(|(old, new)| (old.into(), new.into()))
                .collect(),
            is_rearranged: !candidate.arrangement.is_sorted(),
            depends_on_order,
            objectives: [
                u32::from(candidate.mapping.cost > 0 || !edits.is_empty()),
                candidate.mapping.cost,
                holes()
                    .map(|(hole, value)| value_cost(candidate, hole, value))
                    .sum(),
                candidate.strangeness,
                luck,
            ],
            edits,
        }
    }

    pub fn is_adapted(&self) -> bool {
        self.objectives[0] > 0
    }

    pub fn cost(&self) -> u32 {
        self.objectives[1..].iter().sum()
    }
}

impl Edit {
    fn new(hole: &Hole, value: &Cell) -> Option<Self> {
        hole.original.as_ref().map(|_| Self {
            line: hole.line,
            from: hole.written.clone(),
            to: syntax::literal(value),
        })
    }
}

/// A placeholder without a name has its number.
fn invented<'a>(placeholders: impl Iterator<Item = (&'a Hole, &'a Cell)>) -> Vec<(String, Cell)> {
    let named = |((hole, value), number): ((&Hole, &Cell), u32)| {
        (
            hole.name()
                .map_or_else(|| number.to_string(), str::to_owned),
            value.clone(),
        )
    };
    placeholders.zip(1..).map(named).collect()
}

/// Undoes each edit that is not needed, makes each bound as round as it can be, and drops wildcards
/// that the statement has already.
fn simplify(candidate: &Candidate, values: &mut Values, fits: &dyn Fn(&Values) -> bool) {
    for (at, hole) in candidate.template.holes.iter().enumerate() {
        let Some(found) = values[at].clone() else {
            continue;
        };
        let undone = hole.original.as_ref().map(|_| None);
        let rounder = found
            .number()
            .filter(|_| hole.role == Role::Bound)
            .map(rounder);
        let bare = (found
            .text()
            .filter(|_| hole.role == Role::Pattern && hole.original.is_none()))
        .map(|pattern| Cell::Text(pattern.trim_matches('%').to_owned()));
        let others = rounder.into_iter().flatten().chain(bare);
        let mut plainer = undone.into_iter().chain(others.map(Some));
        let is_replaced = plainer.any(|value| {
            values[at] = value;
            fits(values)
        });
        if !is_replaced {
            values[at] = Some(found);
        }
    }
}

/// The numbers on either side of it with one significant digit, then with two, and so on.
fn rounder(number: f64) -> Vec<Cell> {
    let magnitude = number
        .abs()
        .max(f64::MIN_POSITIVE)
        .log10()
        .floor()
        .clamp(-6.0, 15.0) as i32;
    let mut cells = Vec::new();
    for exponent in (magnitude - ROUND_DIGITS + 1..=magnitude + 1).rev() {
        let units = number / 10_f64.powi(exponent);
        for near in [units.floor(), units.ceil()] {
            let near: f64 = format!("{near}e{exponent}").parse().unwrap_or(number);
            let is_whole = near.fract() == 0.0 && near.abs() < 1e15;
            cells.push(if is_whole {
                Cell::Integer(near as i64)
            } else {
                Cell::Real(near)
            });
            if near == number {
                return cells;
            }
        }
    }
    cells
}

/// How much is made up. Some bound or limit gives nearly any count, and a value that the output
/// shows picks its row by force.
fn value_cost(candidate: &Candidate, hole: &Hole, value: &Cell) -> u32 {
    let (example, subject) = (candidate.example, candidate.subject(hole));
    let is_shown = example
        .wanted
        .iter()
        .any(|wanted| wanted.contains(&key(value)));
    let is_missing = |value| subject.is_some_and(|place| !example.holds(place, value));
    let Some(original) = &hole.original else {
        return 1 + 2 * u32::from(is_shown && hole.role == Role::Other);
    };
    LEAST_EDIT
        + match hole.role {
            Role::Equal if is_missing(value) => 4,
            Role::Equal => {
                u32::from(!is_missing(original)) + u32::from(is_shown && value.text().is_some())
            }
            _ => 2,
        }
}
