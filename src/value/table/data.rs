//! A table of data, with named columns and cells as a database has them.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::path::Path;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::numerals::Mark;
use super::{records, sheet};
use crate::value::example_file::LineError;
use crate::value::{ExampleError, decode_text};

/// Ordered as in SQLite: null, numbers, text. `1` equals `1.0`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Cell {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColumnType {
    Integer,
    Real,
    Text,
    /// Numbers beside text, or nothing but nulls.
    Any,
}

#[derive(Debug)]
pub struct Column {
    /// Unlike any other in its table, whatever the case.
    pub name: String,
    pub kind: ColumnType,
    pub cells: Vec<Cell>,
    /// The cells as the file has them. Empty if its format has types.
    pub written: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Table {
    /// That of its file, without the ending.
    pub name: String,
    pub columns: Vec<Column>,
    /// Rows that were left out, and that may be spacing or may be all nulls.
    pub blank_rows: usize,
    /// Choices made in reading it, which the user should hear of.
    pub remarks: Vec<String>,
    /// The decimal mark, if its numbers show one.
    pub(super) mark: Option<Mark>,
}

impl Table {
    /// Reads CSV, TSV or JSON. For a table that was made from `sources`, they settle what is a
    /// header and what is a decimal mark.
    pub fn read(path: &Path, bytes: &[u8], sources: &[Self]) -> Result<Self, ExampleError> {
        let (name, text) = (path.display().to_string(), decode_text(bytes));
        if text.contains('\0') {
            let problem = "is not text; save the table as CSV";
            return Err(ExampleError::File { name, problem });
        }
        if text.trim().is_empty() {
            let problem = "is empty; give it at least a row of column names";
            return Err(ExampleError::File { name, problem });
        }
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let table = match ending.to_str() {
            Some("json" | "jsonl" | "ndjson") => records::read(&text),
            Some("csv" | "tsv") => sheet::read(&text, sources),
            _ => records::read(&text).or_else(|_| sheet::read(&text, sources)),
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        match table {
            Ok(table) => Ok(table.named(stem.into())),
            Err(LineError { line, problem }) => Err(ExampleError::Line {
                name,
                line,
                problem,
            }),
        }
    }

    pub fn height(&self) -> usize {
        self.columns.first().map_or(0, |column| column.cells.len())
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = &Cell> {
        self.columns.iter().map(move |column| &column.cells[row])
    }

    /// Also gives each column a name of its own.
    fn named(mut self, name: String) -> Self {
        let mut taken = FxHashSet::default();
        for (column, number) in self.columns.iter_mut().zip(1..) {
            let wanted = match column.name.trim() {
                "" => format!("column{number}"),
                name => name.to_owned(),
            };
            let numbered = (2..).map(|copy| format!("{wanted}_{copy}"));
            let mut names = [wanted.clone()].into_iter().chain(numbered);
            column.name =
                (names.find(|name| taken.insert(name.to_lowercase()))).unwrap_or_default();
            if column.name != wanted {
                let remark = format!("`{wanted}` is repeated, so one is `{}`", column.name);
                self.remarks.push(remark);
            }
        }
        Self { name, ..self }
    }
}

impl Column {
    /// Takes back the reading of its cells as numbers or truth values, if its format has no types.
    pub fn make_text(&mut self) {
        for (cell, written) in self.cells.iter_mut().zip(&self.written) {
            *cell = if cell.is_null() {
                Cell::Null
            } else {
                Cell::Text(written.clone())
            };
            self.kind = ColumnType::Text;
        }
    }
    /// Integers beside reals become reals.
    pub(super) fn new(name: String, mut cells: Vec<Cell>, written: Vec<String>) -> Self {
        let has = |is_it: fn(&Cell) -> bool| cells.iter().any(is_it);
        let kind = match (
            has(|cell| matches!(cell, Cell::Integer(_))),
            has(|cell| matches!(cell, Cell::Real(_))),
            has(|cell| matches!(cell, Cell::Text(_))),
        ) {
            (true, false, false) => ColumnType::Integer,
            (_, true, false) => ColumnType::Real,
            (false, false, true) => ColumnType::Text,
            _ => ColumnType::Any,
        };
        for cell in cells.iter_mut().filter(|_| kind == ColumnType::Real) {
            *cell = cell.number().map_or(Cell::Null, Cell::Real);
        }
        Self {
            name,
            kind,
            cells,
            written,
        }
    }
}

impl Cell {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Integer(number) => Some(number as f64),
            Self::Real(number) => Some(number),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The number that a text spells plainly, or else the cell itself.
    pub fn as_number_if_plain(&self) -> Self {
        (self.text().and_then(super::numerals::plain)).unwrap_or_else(|| self.clone())
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |cell: &Self| (cell.text().is_some(), cell.number());
        match (self, other) {
            (Self::Integer(one), Self::Integer(other)) => one.cmp(other),
            (Self::Text(one), Self::Text(other)) => one.cmp(other),
            // A real is never NaN.
            _ => (key(self).partial_cmp(&key(other))).unwrap_or(Ordering::Equal),
        }
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Cell {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Cell {}

impl Hash for Cell {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding zero turns -0.0 into 0.0, and the bits that differ are the high ones.
        let bits = |number: f64| (number + 0.0).to_bits().swap_bytes();
        (self.text(), self.number().map(bits)).hash(state);
    }
}
