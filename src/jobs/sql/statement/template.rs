//! A statement as SQLite spells it, with its tables, columns and values left open.

use std::mem;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::clauses::{Clause, Position};
use super::dialect::Word;
use super::holes::Holes;
use super::lexer::Kind;
use super::names::{Names, Reference};
use crate::value::Cell;

#[derive(Serialize, Deserialize)]
pub struct Template {
    pub parts: Vec<Part>,
    pub tables: Vec<String>,
    pub columns: Vec<ColumnUse>,
    pub holes: Vec<Hole>,
    /// Columns that are compared with each other.
    pub links: Vec<(usize, usize)>,
    /// `None` if it selects a star.
    pub outputs: Option<Vec<Output>>,
    /// The parts of each output, if exchanging them changes nothing else.
    pub items: Vec<Range<usize>>,
    /// Whether the result as a whole has an ORDER BY.
    pub is_ordered: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Part {
    Text(String),
    /// Its number, and how it is written here.
    Table(usize, String),
    Column(usize, String),
    /// For a placeholder inside a text, with what stands before and after it there.
    Hole(usize, Option<(String, String)>),
}

#[derive(Serialize, Deserialize)]
pub struct ColumnUse {
    pub name: String,
    /// It is in one of these tables.
    pub tables: Vec<usize>,
    /// Or, if none has it, in one of these of the queries around.
    pub outer: Vec<usize>,
    pub is_numeric: bool,
}

/// A placeholder or a literal.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hole {
    pub written: String,
    pub line: u32,
    /// `None` for a placeholder.
    pub original: Option<Cell>,
    pub role: Role,
    /// The column that it is compared with.
    pub subject: Option<usize>,
    /// A text in double quotes, which is a name if there is such a column.
    pub may_be_name: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Equal,
    Bound,
    Pattern,
    Limit,
    Offset,
    /// A literal with this role is never changed.
    Other,
}

#[derive(Serialize, Deserialize)]
pub struct Output {
    pub name: String,
    pub source: Source,
}

/// What all the values of an output are, but for nulls.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Column(usize),
    Count,
    Number,
    Any,
}

impl ColumnUse {
    pub(super) fn new(name: String, tables: Vec<usize>, outer: Vec<usize>) -> Self {
        Self {
            name,
            tables,
            outer,
            is_numeric: false,
        }
    }
}

impl Hole {
    /// That of a placeholder, which a number may be.
    pub fn name(&self) -> Option<&str> {
        let written = self.written.as_str();
        let name = match written.strip_prefix("%(") {
            Some(rest) => rest.trim_end_matches(")s"),
            None if written.starts_with('%') => "",
            None => written.trim_matches(['?', ':', '@', '$', '#', '{', '}', ' ']),
        };
        (self.original.is_none() && !name.is_empty()).then_some(name)
    }
}

impl Template {
    pub(super) fn new(
        words: &[Word],
        clauses: &[Position],
        mut names: Names,
        mut holes: Holes,
    ) -> Self {
        let outermost = || (words.iter().zip(clauses)).filter(|(_, position)| position.depth == 0);
        let is_whole = |items: &Vec<_>| {
            holes
                .outputs
                .as_ref()
                .is_some_and(|all| all.len() == items.len())
        };
        let items = Some(items(words, clauses))
            .filter(is_whole)
            .unwrap_or_default();
        let bounds: Vec<_> = items
            .iter()
            .flat_map(|item| [item.start, item.end])
            .collect();
        let (parts, bounds) = parts(words, &names, &holes, &bounds);
        for &column in &holes.numeric {
            names.columns[column].is_numeric = true;
        }
        if words.iter().any(|word| word.is_any(&["UNION"])) {
            (holes.outputs.iter_mut().flatten()).for_each(|output| output.source = Source::Any);
        }
        Self {
            parts,
            tables: names.tables,
            columns: names.columns,
            holes: holes.holes,
            links: holes.links,
            outputs: holes.outputs,
            items: bounds
                .chunks_exact(2)
                .map(|ends| ends[0]..ends[1])
                .collect(),
            is_ordered: outermost().any(|(_, position)| position.clause == Clause::Order),
        }
    }
}

/// The words of each output. None if the statement has several lists, or counts on their order.
fn items(words: &[Word], clauses: &[Position]) -> Vec<Range<usize>> {
    let outermost = || (0..words.len()).filter(|&at| clauses[at].depth == 0);
    let selects: Vec<_> = outermost()
        .filter(|&at| words[at].is_any(&["SELECT"]))
        .collect();
    let is_position = |at: usize| {
        words[at].kind == Kind::Number
            && matches!(clauses[at].clause, Clause::Group | Clause::Order)
    };
    let (&[select], false) = (selects.as_slice(), outermost().any(is_position)) else {
        return Vec::new();
    };
    let is_quantified =
        (words.get(select + 1)).is_some_and(|next| next.is_any(&["DISTINCT", "ALL"]));
    let mut start = select + 1 + usize::from(is_quantified);
    let mut items = Vec::new();
    for at in outermost().filter(|&at| at > select && words[at].is_any(&[",", "FROM"])) {
        items.push(mem::replace(&mut start, at + 1)..at);
        if words[at].sql != "," {
            return items;
        }
    }
    Vec::new()
}

/// Also the part at which each of these words begins. The space before an item is not in it.
fn parts(
    words: &[Word],
    names: &Names,
    holes: &Holes,
    bounds: &[usize],
) -> (Vec<Part>, Vec<usize>) {
    let (mut parts, mut starts, mut text) = (Vec::new(), Vec::new(), String::new());
    for (place, word) in words.iter().enumerate() {
        let bound = bounds.iter().position(|bound| *bound == place);
        let (before, after) = match bound {
            Some(bound) if bound % 2 == 1 => ("", word.gap.as_str()),
            _ => (word.gap.as_str(), ""),
        };
        text += before;
        if bound.is_some() {
            parts.push(Part::Text(mem::take(&mut text)));
            starts.push(parts.len());
        }
        text += after;
        let part = match (names.references.get(&place), holes.places.get(&place)) {
            (Some(Reference::Schema), _) => continue,
            (Some(&Reference::Table(table)), _) => Part::Table(table, word.sql.clone()),
            (Some(&Reference::Column(column)), _) => Part::Column(column, word.sql.clone()),
            (_, Some(&hole)) => Part::Hole(hole, word.around.clone()),
            _ => {
                text += &word.sql;
                continue;
            }
        };
        parts.extend([Part::Text(mem::take(&mut text)), part]);
    }
    parts.push(Part::Text(text));
    (parts, starts)
}
