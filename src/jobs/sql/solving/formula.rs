//! The formula that z3 is given, as named terms, and its unknowns.
//!
//! Every unknown is an integer. A number counts in units of its last decimal. A text is a place
//! in the sorted list of the texts that it is compared with, and of patterns made from them. Both
//! are known only once all rows are encoded, so their terms are written last.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::{Encoded, TOO_LARGE};
use crate::jobs::sql::patterns::{self, Shape};
use crate::jobs::sql::statement::{Hole, Role};
use crate::solver::{Problem, Solution, Unknown};
use crate::symbolic::{Range, Sort, Term};
use crate::value::Cell;

const MOST_STEPS: usize = 3_000_000;
const MOST_DECIMALS: usize = 9;
/// Patterns times the texts that they are matched with.
const MOST_MATCHES: usize = 1_000_000;
const MOST_PATTERNS: usize = 20_000;

#[derive(PartialEq, Eq, Hash)]
enum Definition {
    Written(String),
    Number(usize),
    Test(usize, Test, String),
}

/// What is asked of an unknown text and a known one.
#[derive(PartialEq, Eq, Hash)]
pub enum Test {
    Compares(Ordering),
    /// With what stands before and after the unknown in the pattern.
    Matches(String, String),
}

pub struct Formula<'a> {
    holes: &'a [Hole],
    definitions: IndexSet<Definition>,
    size: usize,
    largest: usize,
    steps: usize,
    /// Of each hole that is used as a number.
    decimals: BTreeMap<usize, usize>,
    /// Whether values that it rules out may still fit.
    pub is_approximate: bool,
}

enum Domain {
    Numbers { decimals: usize },
    Texts(Vec<String>),
}

pub struct Finished {
    holes: Vec<Hole>,
    domains: BTreeMap<usize, Domain>,
    /// The `let`s, which are left open.
    bindings: Vec<String>,
    condition: Term,
    pub is_approximate: bool,
}

pub fn real(number: f64) -> String {
    let point = if number.fract() == 0.0 { ".0" } else { "" };
    match number < 0.0 {
        true => format!("(- {}{point})", -number),
        false => format!("{}{point}", number.abs()),
    }
}

pub fn decimals_of(number: f64) -> usize {
    (number.to_string().split_once('.')).map_or(0, |(_, decimals)| decimals.len())
}

pub fn symbol(order: Ordering) -> &'static str {
    match order {
        Ordering::Less => "<",
        Ordering::Equal => "=",
        Ordering::Greater => ">",
    }
}

fn predicate(smt: &str) -> Term {
    Term::opaque(smt, Sort::Bool, Range::ALL)
}

impl<'a> Formula<'a> {
    pub fn new(holes: &'a [Hole], largest: usize) -> Self {
        Self {
            holes,
            definitions: IndexSet::new(),
            size: 0,
            largest,
            steps: 0,
            decimals: BTreeMap::new(),
            is_approximate: false,
        }
    }

    pub fn original(&self, hole: usize) -> Option<&'a Cell> {
        self.holes[hole].original.as_ref()
    }

    /// Counts one step of encoding.
    pub fn check_size(&mut self) -> Encoded<()> {
        self.steps += 1;
        (self.size < self.largest && self.steps < MOST_STEPS)
            .then_some(())
            .ok_or(TOO_LARGE.into())
    }

    fn name(&mut self, definition: Definition) -> String {
        let size = match &definition {
            Definition::Written(smt) => smt.len(),
            _ => 0,
        };
        let (place, is_new) = self.definitions.insert_full(definition);
        self.size += usize::from(is_new) * (16 + size);
        format!("d{place}")
    }

    /// A short name for a term of any sort.
    pub fn define(&mut self, smt: String) -> String {
        self.name(Definition::Written(smt))
    }

    pub fn condition(&mut self, smt: String) -> Term {
        predicate(&self.define(smt))
    }

    /// The same condition, and short enough to repeat.
    pub fn share(&mut self, condition: Term) -> Term {
        match condition.size() {
            ..=2 => condition,
            _ => self.condition(condition.to_string()),
        }
    }

    /// An unknown number, as a real, which is to have at least these decimals.
    pub fn number(&mut self, hole: usize, decimals: usize) -> String {
        let own = self
            .original(hole)
            .and_then(|cell| cell.as_number_if_plain().number());
        let known = self
            .decimals
            .entry(hole)
            .or_insert(own.map_or(0, decimals_of));
        *known = decimals.max(*known).min(MOST_DECIMALS);
        self.is_approximate |= decimals > MOST_DECIMALS;
        self.name(Definition::Number(hole))
    }

    pub fn test(&mut self, hole: usize, test: Test, text: &str) -> Term {
        self.is_approximate |= matches!(test, Test::Matches(..));
        predicate(&self.name(Definition::Test(hole, test, text.to_owned())))
    }

    pub fn finish(self, condition: Term) -> Encoded<Finished> {
        let numbers = self
            .decimals
            .iter()
            .map(|(&hole, &decimals)| (hole, Domain::Numbers { decimals }));
        let mut domains: BTreeMap<_, _> = numbers.collect();
        for hole in 0..self.holes.len() {
            if let Some(texts) = self.texts(hole)
                && domains.insert(hole, Domain::Texts(texts)).is_some()
            {
                return Err("a value is compared with both numbers and texts".into());
            }
        }
        let binding =
            |(place, definition)| format!("(let ((d{place} {})) ", written(definition, &domains));
        Ok(Finished {
            holes: self.holes.to_vec(),
            bindings: self.definitions.iter().enumerate().map(binding).collect(),
            domains,
            condition,
            is_approximate: self.is_approximate,
        })
    }

    /// The values of a hole that is used as a text, with one below and one above all the rest.
    fn texts(&self, hole: usize) -> Option<Vec<String>> {
        let (mut texts, mut matched, mut around) = (BTreeSet::new(), Vec::new(), None);
        for definition in &self.definitions {
            match definition {
                Definition::Test(own, Test::Matches(before, after), text) if *own == hole => {
                    matched.push(text.as_str());
                    around = Some((before.as_str(), after.as_str()));
                }
                Definition::Test(own, _, text) if *own == hole => drop(texts.insert(text.clone())),
                _ => {}
            }
        }
        texts.extend(
            around
                .into_iter()
                .flat_map(|around| self.patterns(hole, around, &matched)),
        );
        let above = format!("{}~", texts.last()?);
        texts.extend(
            [String::new(), above]
                .into_iter()
                .chain(self.original(hole).map(text_of)),
        );
        Some(texts.into_iter().collect())
    }

    /// One for each set of texts that some pattern matches.
    fn patterns(&self, hole: usize, (before, after): (&str, &str), texts: &[&str]) -> Vec<String> {
        let is_whole = before.is_empty() && after.is_empty();
        let shape = Shape::of(&match self.original(hole) {
            Some(original) => text_of(original),
            None if is_whole => "%".to_owned(),
            None => format!("{before} {after}"),
        });
        let parts = shape.parts(texts, (MOST_MATCHES / texts.len()).min(MOST_PATTERNS));
        let values = parts.into_iter().map(|part| {
            if is_whole {
                shape.around(part)
            } else {
                part.to_owned()
            }
        });
        let mut seen = FxHashSet::default();
        let is_new = |value: &String| {
            let pattern = format!("{before}{value}{after}");
            seen.insert(Vec::from_iter(
                (0..texts.len()).filter(|&at| patterns::matches(&pattern, texts[at])),
            ))
        };
        values.filter(is_new).collect()
    }
}

pub fn text_of(cell: &Cell) -> String {
    (cell.text()).map_or_else(|| crate::jobs::sql::literal(cell), str::to_owned)
}

fn written(definition: &Definition, domains: &BTreeMap<usize, Domain>) -> String {
    let hole = match definition {
        Definition::Written(smt) => return smt.clone(),
        Definition::Number(hole) | Definition::Test(hole, ..) => hole,
    };
    match (definition, &domains[hole]) {
        (Definition::Test(_, Test::Compares(ordering), text), Domain::Texts(texts)) => {
            let operator = symbol(*ordering);
            format!(
                "({operator} h{hole} {})",
                texts.partition_point(|one| one < text)
            )
        }
        (Definition::Test(_, Test::Matches(before, after), text), Domain::Texts(texts)) => {
            let places = (0..texts.len())
                .filter(|&at| patterns::matches(&format!("{before}{}{after}", texts[at]), text));
            Term::any(places.map(|at| predicate(&format!("(= h{hole} {at})")))).to_string()
        }
        (_, Domain::Numbers { decimals }) => {
            format!("(/ (to_real h{hole}) {}.0)", 10_u64.pow(*decimals as u32))
        }
        _ => unreachable!("a hole with tests has texts, and any other has numbers"),
    }
}

impl Finished {
    /// The number of the literals that it may change.
    pub fn literals(&self) -> usize {
        self.originals().count()
    }

    /// Each literal, with the value of its unknown that leaves it as it is.
    fn originals(&self) -> impl Iterator<Item = (usize, Option<i128>)> {
        self.domains.iter().filter_map(|(&hole, domain)| {
            let original = self.holes[hole].original.as_ref()?;
            Some((
                hole,
                match domain {
                    Domain::Texts(texts) => texts
                        .binary_search(&text_of(original))
                        .ok()
                        .map(|at| at as i128),
                    Domain::Numbers { decimals } => (original.as_number_if_plain().number())
                        .map(|number| (number * 10_f64.powi(*decimals as i32)).round() as i128),
                },
            ))
        })
    }

    pub fn problem(&self, most_edits: usize) -> Problem {
        let unknown = |(&hole, domain): (&usize, &Domain)| Unknown {
            name: format!("h{hole}"),
            sort: Sort::Int,
            range: match (domain, self.holes[hole].role) {
                (Domain::Texts(texts), _) => Range::new(0, texts.len() as i128 - 1),
                (_, Role::Limit | Role::Offset) => Range::LENGTH,
                _ => Range::ALL,
            },
            is_character: false,
        };
        let edit = |(hole, original): (usize, Option<i128>)| {
            original.map_or(" 1".to_owned(), |value| {
                format!(" (ite (= h{hole} {}) 0 1)", Term::int(value))
            })
        };
        let edits: String = self.originals().map(edit).collect();
        let (start, end) = (self.bindings.concat(), ")".repeat(self.bindings.len()));
        let smt = format!(
            "{start}(and {} (<= (+ 0 0{edits}) {most_edits})){end}",
            self.condition
        );
        Problem::new(self.domains.iter().map(unknown).collect(), &predicate(&smt))
    }

    /// For each hole. A placeholder that does not matter is zero.
    pub fn values(&self, solutions: &[Solution]) -> Vec<Option<Cell>> {
        let unused = |hole: &Hole| hole.original.is_none().then_some(Cell::Integer(0));
        let mut values: Vec<_> = self.holes.iter().map(unused).collect();
        for ((&hole, domain), solution) in self.domains.iter().zip(solutions) {
            if let Solution::Int(number) = *solution
                && !self.originals().any(|one| one == (hole, Some(number)))
            {
                values[hole] = Some(domain.value(number));
            }
        }
        values
    }
}

impl Domain {
    fn value(&self, number: i128) -> Cell {
        match (self, i64::try_from(number)) {
            (Self::Texts(texts), _) => Cell::Text(texts[number as usize].clone()),
            (Self::Numbers { decimals: 0 }, Ok(whole)) => Cell::Integer(whole),
            (Self::Numbers { decimals }, _) => {
                Cell::Real(number as f64 / 10_f64.powi(*decimals as i32))
            }
        }
    }
}
