//! Reads pairs from CSV: `path,start,end` twice, or BigCloneEval's `folder,file,start,end` twice.
//!
//! A header is optional. If it names all those columns, they may stand in any order.

use anyhow::{Result, anyhow};

use super::{Pair, Places, Region};
use crate::value::{LineError, Row, decode_text, split_rows};

const FORMS: &str = "write each pair as path,start,end,path,start,end \
    or as folder,file,start,end,folder,file,start,end";

const FEWEST_COLUMNS: usize = 6;
/// A reference may have millions of rows, whose cells would not fit in memory together.
const LINES_AT_ONCE: usize = 10_000;

#[derive(Default)]
pub struct PairFile {
    /// The names of the further columns, if there is a header.
    pub further: Option<Vec<String>>,
    pub records: Vec<Record>,
}

pub struct Record {
    pub line: usize,
    pub pair: Pair,
    /// The cells that are no part of the pair.
    pub further: Vec<String>,
}

impl PairFile {
    /// `name` is for errors.
    pub fn read(bytes: &[u8], name: &str, places: &mut Places) -> Result<Self> {
        Self::parse(&decode_text(bytes), places)
            .map_err(|LineError { line, problem }| anyhow!("{name}, line {line}: {problem}"))
    }

    pub fn pairs(self) -> impl Iterator<Item = Pair> {
        self.records.into_iter().map(|record| record.pair)
    }

    fn parse(text: &str, places: &mut Places) -> Result<Self, LineError> {
        let lines = Vec::from_iter(text.lines());
        let mut parts = (0..)
            .step_by(LINES_AT_ONCE)
            .zip(lines.chunks(LINES_AT_ONCE));
        let opening = parts.next().map_or(Ok(Vec::new()), rows)?;
        let (header, body) = header_and_body(&opening);
        let Some(first) = body.first() else {
            return Ok(Self::default());
        };
        let layout = header.and_then(Layout::named);
        let layout = layout.unwrap_or_else(|| Layout::usual(first));
        let mut records = layout.records(body, places)?;
        for part in parts {
            records.extend(layout.records(&rows(part)?, places)?);
        }
        Ok(Self {
            further: header.map(|row| layout.further(row)),
            records,
        })
    }
}

/// Those of some lines that have so many before them, without comments.
fn rows((before, lines): (usize, &[&str])) -> Result<Vec<Row>, LineError> {
    let kept = lines
        .iter()
        .map(|&line| if line.starts_with('#') { "" } else { line });
    let text = Vec::from_iter(kept).join("\n");
    let mut rows = split_rows(&text, b',').map_err(|error| LineError {
        line: before + error.line,
        ..error
    })?;
    rows.iter_mut().for_each(|row| row.line += before);
    Ok(rows)
}

/// A title may stand above the header.
fn header_and_body(rows: &[Row]) -> (Option<&Row>, &[Row]) {
    let has_no_number = |row: &&Row| row.cells.iter().all(|cell| number(cell).is_none());
    let (above, body) = rows.split_at(rows.iter().take_while(has_no_number).count());
    match above.last() {
        Some(header) if header.cells.len() >= FEWEST_COLUMNS => (Some(header), body),
        _ => (None, rows),
    }
}

/// Data frames write whole numbers as `12.0`.
fn number(cell: &str) -> Option<u32> {
    let cell = cell.trim();
    cell.strip_suffix(".0").unwrap_or(cell).parse().ok()
}

/// The columns of one region.
#[derive(Clone, Copy)]
struct Side {
    folder: Option<usize>,
    file: usize,
    start: usize,
    end: usize,
}

struct Layout([Side; 2]);

impl Layout {
    fn usual(row: &Row) -> Self {
        let is_number = |column| row.cells.get(column).and_then(|one: &String| number(one));
        let has_folders = is_number(1).is_none() && is_number(3).is_some();
        let width = 3 + usize::from(has_folders);
        Self([width, 2 * width].map(|after| Side {
            folder: has_folders.then(|| after - 4),
            file: after - 3,
            start: after - 2,
            end: after - 1,
        }))
    }

    fn named(header: &Row) -> Option<Self> {
        let both = |words: &[&str], unless: &[&str]| {
            let is_it = |&column: &usize| {
                let name = header.cells[column].to_lowercase();
                let has = |word: &&str| name.contains(word);
                words.iter().any(has) && !unless.iter().any(has)
            };
            <[usize; 2]>::try_from(Vec::from_iter((0..header.cells.len()).filter(is_it))).ok()
        };
        let folders = both(&["dir", "folder"], &[]);
        let files = both(&["path", "file"], &["start", "begin", "end", "dir"])?;
        let starts = both(&["start", "begin"], &["col"])?;
        let ends = both(&["end"], &["col"])?;
        Some(Self([0, 1].map(|side| Side {
            folder: folders.map(|columns| columns[side]),
            file: files[side],
            start: starts[side],
            end: ends[side],
        })))
    }

    fn records(&self, rows: &[Row], places: &mut Places) -> Result<Vec<Record>, LineError> {
        rows.iter().map(|row| self.record(row, places)).collect()
    }

    fn record(&self, row: &Row, places: &mut Places) -> Result<Record, LineError> {
        let [one, other] = self.0.map(|side| side.region(row, places));
        let pair = one.and_then(|one| Ok(Pair::new(one, other?)));
        Ok(Record {
            line: row.line,
            pair: pair.map_err(|problem| row.error(problem))?,
            further: self.further(row),
        })
    }

    fn further(&self, row: &Row) -> Vec<String> {
        let is_taken = |column| self.0.iter().any(|side| side.has(column));
        let cells = (row.cells.iter().enumerate()).filter(|&(column, _)| !is_taken(column));
        cells.map(|(_, cell)| cell.trim().to_owned()).collect()
    }
}

impl Side {
    fn has(self, column: usize) -> bool {
        [self.file, self.start, self.end].contains(&column) || self.folder == Some(column)
    }

    fn region(self, row: &Row, places: &mut Places) -> Result<Region, String> {
        let file = cell(row, self.file)?;
        let (start_line, end_line) = (line(row, self.start)?, line(row, self.end)?);
        if end_line < start_line {
            return Err(format!(
                "a region ends at line {end_line}, before its start at {start_line}; {FORMS}"
            ));
        }
        let path = match self.folder.and_then(|column| cell(row, column).ok()) {
            Some(folder) => places.find(&format!("{folder}/{file}"))?,
            None => places.find(file)?,
        };
        Ok(Region {
            path,
            start_line,
            end_line,
        })
    }
}

fn cell(row: &Row, column: usize) -> Result<&str, String> {
    let text = row.cells.get(column).map(|cell| cell.trim());
    let text = text.filter(|text| !text.is_empty());
    text.ok_or_else(|| format!("there is nothing in column {}; {FORMS}", column + 1))
}

fn line(row: &Row, column: usize) -> Result<u32, String> {
    let text = cell(row, column)?;
    match number(text) {
        Some(0) => Err("there is no line 0; count lines from 1".to_owned()),
        Some(line) => Ok(line),
        None => Err(format!("`{text}` is not the number of a line; {FORMS}")),
    }
}
