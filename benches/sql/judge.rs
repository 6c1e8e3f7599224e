//! Runs a statement on a task's tables, with the types that the task declares, and compares the
//! rows. It shares no code with satsy.

use std::path::Path;

use anyhow::{Context, Result};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, params_from_iter};

/// A CSV file whose header has cells of the form `name:type`.
#[derive(Clone)]
pub struct Sheet {
    pub table: String,
    pub names: Vec<String>,
    types: Vec<&'static str>,
    rows: Vec<csv::StringRecord>,
}

impl Sheet {
    pub fn read(path: &Path) -> Result<Self> {
        let mut reader = csv::Reader::from_path(path)?;
        let column = |cell: &str| match cell.rsplit_once(':').unwrap_or((cell, "")) {
            (name, "int" | "bool") => (name.to_owned(), "INTEGER"),
            (name, "real") => (name.to_owned(), "REAL"),
            (name, _) => (name.to_owned(), "TEXT"),
        };
        let (names, types) = reader.headers()?.iter().map(column).unzip();
        Ok(Self {
            table: path
                .file_stem()
                .context("no file")?
                .to_string_lossy()
                .into(),
            names,
            types,
            rows: reader.records().collect::<Result<_, _>>()?,
        })
    }

    /// With names that say nothing.
    pub fn disguised(mut self, number: usize) -> Self {
        self.table = format!("sheet{number}");
        self.names = (1..=self.names.len())
            .map(|at| format!("c{number}_{at}"))
            .collect();
        self
    }

    /// Without the types, as a user would have it.
    pub fn write(&self, path: &Path) -> Result<()> {
        let mut writer = csv::Writer::from_path(path)?;
        writer.write_record(&self.names)?;
        (self.rows.iter()).try_for_each(|row| writer.write_record(row))?;
        Ok(writer.flush()?)
    }

    fn load(&self, connection: &Connection) -> Result<()> {
        let columns = self.names.iter().zip(&self.types);
        let columns = Vec::from_iter(columns.map(|(name, kind)| format!("\"{name}\" {kind}")));
        let (table, marks) = (&self.table, vec!["?"; columns.len()].join(", "));
        connection.execute(
            &format!("CREATE TABLE \"{table}\" ({})", columns.join(", ")),
            [],
        )?;
        let mut insert =
            connection.prepare(&format!("INSERT INTO \"{table}\" VALUES ({marks})"))?;
        for row in &self.rows {
            let cells = row
                .iter()
                .map(|cell| Some(cell).filter(|cell| !cell.is_empty()));
            insert.execute(params_from_iter(cells))?;
        }
        Ok(())
    }
}

pub struct Judge {
    connection: Connection,
    expected: Vec<Vec<String>>,
}

/// Numbers have ten digits, whether or not they are held as text.
fn plain(cell: &str) -> String {
    (cell.parse::<f64>()).map_or_else(|_| cell.to_owned(), |number| format!("{number:.9e}"))
}

fn spelled(value: ValueRef) -> String {
    plain(&match value {
        ValueRef::Null => String::new(),
        ValueRef::Integer(number) => number.to_string(),
        ValueRef::Real(number) => number.to_string(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
    })
}

impl Judge {
    pub fn new(tables: &[Sheet], expected: &Sheet) -> Result<Self> {
        let connection = Connection::open_in_memory()?;
        connection.execute_batch("BEGIN")?;
        tables
            .iter()
            .try_for_each(|sheet| sheet.load(&connection))?;
        let rows = expected
            .rows
            .iter()
            .map(|row| row.iter().map(plain).collect());
        let mut expected: Vec<_> = rows.collect();
        expected.sort();
        Ok(Self {
            connection,
            expected,
        })
    }

    pub fn accepts(&self, sql: &str) -> bool {
        self.rows(sql).is_ok_and(|rows| rows == self.expected)
    }

    fn rows(&self, sql: &str) -> rusqlite::Result<Vec<Vec<String>>> {
        let mut statement = self.connection.prepare(sql)?;
        let width = statement.column_count();
        let cells =
            |row: &rusqlite::Row| (0..width).map(|at| row.get_ref(at).map(spelled)).collect();
        let mut rows = statement
            .query_map([], cells)?
            .collect::<Result<Vec<_>, _>>()?;
        rows.sort();
        Ok(rows)
    }
}
