//! An in-memory SQLite that holds the user's tables, and in which a statement can only read them.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result};
use rusqlite::config::DbConfig;
use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::limits::Limit;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Error, ErrorCode, params_from_iter};

use super::is_before;
use super::syntax::quoted_name;
use super::tally::OUT_OF_TIME;
use crate::value::{Cell, ColumnType, Table};

/// SQLite reports once in this many steps.
const STRIDE: u64 = 200;
/// What preparing a statement costs, in steps.
const OVERHEAD: u64 = 2_000;
/// A value may be this much longer than four of the longest row.
const SPARE_LENGTH: usize = 4 << 10;
const LONGEST_PATTERN: i32 = 200;
/// For each thread, beside its copy of the tables. It is a backstop behind the counts.
const HEAP: usize = 128 << 20;
/// A step counts this many times in a statement that can make long values from nothing.
const INFLATION: u64 = 16;
const INFLATING_FUNCTIONS: &str = "printf format zeroblob";

/// They give another value each time, or tell of the database and not of the tables.
const UNSTEADY: &str = "random randomblob current_date current_time current_timestamp changes \
    total_changes last_insert_rowid load_extension fts3_tokenizer";
const CLOCK_FUNCTIONS: &str = "date time datetime julianday strftime unixepoch timediff";

pub type Rows = Vec<Vec<Cell>>;

pub enum Failure {
    /// SQLite's message.
    Refused(String),
    TooManyRows,
    TooLong,
    OutOfTime,
}

/// A connection for each thread that asks for one.
pub struct Databases<'a> {
    tables: &'a [Table],
    longest_value: usize,
    deadline: Option<Instant>,
    idle: Mutex<Vec<Database>>,
}

pub struct Database {
    connection: Connection,
    gauges: Arc<Gauges>,
    deadline: Option<Instant>,
}

#[derive(Default)]
struct Gauges {
    steps: AtomicU64,
    last_step: AtomicU64,
    /// Whether the last statement calls a function that can read the clock.
    has_dates: AtomicBool,
    /// Whether it is recursive, or calls one of the [`INFLATING_FUNCTIONS`].
    is_inflating: AtomicBool,
    is_reversing: AtomicBool,
}

impl<'a> Databases<'a> {
    pub fn new(tables: &'a [Table], expected: &Table, deadline: Option<Instant>) -> Result<Self> {
        let columns = tables
            .iter()
            .chain([expected])
            .flat_map(|table| &table.columns);
        let longest = columns.map(|column| {
            column
                .cells
                .iter()
                .filter_map(Cell::text)
                .map(str::len)
                .max()
        });
        let databases = Self {
            tables,
            longest_value: SPARE_LENGTH
                + 4 * longest.map(|one| one.unwrap_or(0) + 16).sum::<usize>(),
            deadline,
            idle: Mutex::default(),
        };
        databases.with(|_| ()).map(|()| databases)
    }

    pub fn with<T>(&self, work: impl FnOnce(&Database) -> T) -> Result<T> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let database = spare.map_or_else(|| self.open(), Ok)?;
        let result = work(&database);
        idle().push(database);
        Ok(result)
    }

    /// For all of SQLite in this process.
    fn heap(&self) -> i64 {
        let columns = self.tables.iter().flat_map(|table| &table.columns);
        let sizes = columns
            .flat_map(|column| &column.cells)
            .map(|cell| 16 + cell.text().map_or(0, str::len));
        ((HEAP + 4 * sizes.sum::<usize>()) * rayon::current_num_threads()) as i64
    }

    fn open(&self) -> Result<Database> {
        let mut connection = Connection::open_in_memory()?;
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        connection.pragma_update_and_check(None, "hard_heap_limit", self.heap(), |_| Ok(()))?;
        for table in self.tables {
            load(&mut connection, table).with_context(|| {
                format!("cannot make the table `{}`; change its file", table.name)
            })?;
        }
        let mut database = Database {
            connection,
            gauges: Arc::default(),
            deadline: self.deadline,
        };
        database.confine(self.longest_value)?;
        Ok(database)
    }
}

fn load(connection: &mut Connection, table: &Table) -> rusqlite::Result<()> {
    let declarations = table.columns.iter().map(|column| {
        let kind = match column.kind {
            ColumnType::Integer => "INTEGER",
            ColumnType::Real => "REAL",
            ColumnType::Text => "TEXT",
            ColumnType::Any => "",
        };
        format!("{} {kind}", quoted_name(&column.name))
    });
    let (name, declarations) = (
        quoted_name(&table.name),
        Vec::from_iter(declarations).join(", "),
    );
    let transaction = connection.transaction()?;
    transaction.execute(&format!("CREATE TABLE {name} ({declarations})"), [])?;
    let marks = vec!["?"; table.columns.len()].join(", ");
    let mut insert = transaction.prepare(&format!("INSERT INTO {name} VALUES ({marks})"))?;
    for row in 0..table.height() {
        insert.execute(params_from_iter(table.row(row).map(parameter)))?;
    }
    drop(insert);
    transaction.commit()
}

fn parameter(cell: &Cell) -> ValueRef<'_> {
    match cell {
        Cell::Null => ValueRef::Null,
        Cell::Integer(number) => ValueRef::Integer(*number),
        Cell::Real(number) => ValueRef::Real(*number),
        Cell::Text(text) => ValueRef::Text(text.as_bytes()),
    }
}

fn cell(value: ValueRef) -> Cell {
    match value {
        ValueRef::Null => Cell::Null,
        ValueRef::Integer(number) => Cell::Integer(number),
        ValueRef::Real(number) => Cell::Real(number),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
            Cell::Text(String::from_utf8_lossy(bytes).into())
        }
    }
}

impl Gauges {
    fn allows(&self, action: AuthAction) -> bool {
        let is_in =
            |list: &str, name: &str| list.split(' ').any(|one| one.eq_ignore_ascii_case(name));
        match action {
            AuthAction::Select | AuthAction::Read { .. } => true,
            AuthAction::Recursive => {
                self.is_inflating.store(true, Relaxed);
                true
            }
            AuthAction::Function { function_name } => {
                (self.is_inflating).fetch_or(is_in(INFLATING_FUNCTIONS, function_name), Relaxed);
                (self.has_dates).fetch_or(is_in(CLOCK_FUNCTIONS, function_name), Relaxed);
                !is_in(UNSTEADY, function_name) && !function_name.starts_with("sqlite_")
            }
            AuthAction::Pragma { .. } => self.is_reversing.load(Relaxed),
            _ => false,
        }
    }
}

impl Database {
    fn confine(&mut self, longest_value: usize) -> rusqlite::Result<()> {
        let (connection, deadline) = (&mut self.connection, self.deadline);
        connection.pragma_update(None, "query_only", true)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DML, false)?;
        connection.set_limit(Limit::SQLITE_LIMIT_ATTACHED, 0)?;
        connection.set_limit(Limit::SQLITE_LIMIT_LIKE_PATTERN_LENGTH, LONGEST_PATTERN)?;
        connection.set_limit(
            Limit::SQLITE_LIMIT_LENGTH,
            longest_value.try_into().unwrap_or(i32::MAX),
        )?;
        let gauges = self.gauges.clone();
        connection.authorizer(Some(move |context: AuthContext| {
            match gauges.allows(context.action) {
                true => Authorization::Allow,
                false => Authorization::Deny,
            }
        }))?;
        let gauges = self.gauges.clone();
        let must_stop = move || {
            let weight = if gauges.is_inflating.load(Relaxed) {
                INFLATION
            } else {
                1
            };
            let steps = gauges.steps.fetch_add(STRIDE * weight, Relaxed);
            steps > gauges.last_step.load(Relaxed) || !is_before(deadline)
        };
        connection.progress_handler(STRIDE as i32, Some(must_stop))
    }

    /// All that it has taken so far.
    pub fn steps(&self) -> u64 {
        self.gauges.steps.load(Relaxed)
    }

    /// The names of the columns that a statement gives.
    pub fn header(&self, sql: &str) -> Result<Vec<String>, Failure> {
        let statement = self.prepare(sql, u64::from(u32::MAX))?;
        Ok(statement.column_names().map(str::to_owned).collect())
    }

    pub fn run(&self, sql: &str, most_rows: usize, most_steps: u64) -> Result<Rows, Failure> {
        let mut statement = self.prepare(sql, most_steps)?;
        let width = statement.column_count();
        let cells = |row: &rusqlite::Row| (0..width).map(|at| row.get_ref(at).map(cell)).collect();
        let rows = statement.query_map([], cells);
        let rows = rows.and_then(|rows| rows.take(most_rows + 1).collect::<Result<Rows, _>>());
        let rows = rows.map_err(|error| self.failure(error))?;
        (rows.len() <= most_rows)
            .then_some(rows)
            .ok_or(Failure::TooManyRows)
    }

    /// Does `work` with SQLite reading its tables from the last row to the first.
    pub fn backwards<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let reverse = |is_on: bool| {
            self.gauges.is_reversing.store(true, Relaxed);
            let done = (self.connection).pragma_update(None, "reverse_unordered_selects", is_on);
            self.gauges.is_reversing.store(false, Relaxed);
            done.ok()
        };
        reverse(true)?;
        let result = work();
        reverse(false).map(|()| result)
    }

    fn prepare(&self, sql: &str, most_steps: u64) -> Result<rusqlite::Statement<'_>, Failure> {
        let steps = self.gauges.steps.fetch_add(OVERHEAD, Relaxed) + OVERHEAD;
        self.gauges.last_step.store(steps + most_steps, Relaxed);
        self.gauges.has_dates.store(false, Relaxed);
        self.gauges.is_inflating.store(false, Relaxed);
        let statement = self
            .connection
            .prepare(sql)
            .map_err(|error| self.failure(error))?;
        if self.gauges.has_dates.load(Relaxed) && reads_clock(sql) {
            return Err(Failure::Refused(
                "it depends on the present time".to_owned(),
            ));
        }
        Ok(statement)
    }

    fn failure(&self, error: Error) -> Failure {
        match (error.sqlite_error_code(), error) {
            (Some(ErrorCode::OperationInterrupted), _) if is_before(self.deadline) => {
                Failure::TooLong
            }
            (Some(ErrorCode::OperationInterrupted), _) => Failure::OutOfTime,
            (Some(ErrorCode::TooBig | ErrorCode::OutOfMemory), _) => {
                Failure::Refused("it needs too much memory".to_owned())
            }
            (_, Error::SqlInputError { msg, .. } | Error::SqliteFailure(_, Some(msg))) => {
                Failure::Refused(match msg.strip_prefix("not authorized to use function: ") {
                    Some(function) => format!("`{function}` does not always give the same"),
                    None => format!("SQLite cannot run it: {msg}"),
                })
            }
            (_, error) => Failure::Refused(format!("SQLite cannot run it: {error}")),
        }
    }
}

/// For a statement that calls a function of dates. Given no date, those take the present one.
fn reads_clock(sql: &str) -> bool {
    let sql = sql.to_lowercase().replace(char::is_whitespace, "");
    let lacks_date = |(at, start): (usize, &str)| {
        let after_format = sql[at + start.len()..].split_once('\'');
        after_format.is_some_and(|(_, after)| after.starts_with(')'))
    };
    ["'now'", "'localtime'", "'utc'"]
        .iter()
        .any(|word| sql.contains(word))
        || (CLOCK_FUNCTIONS.split(' ')).any(|name| sql.contains(&format!("{name}()")))
        || sql.match_indices("strftime('").any(lacks_date)
}

impl Failure {
    /// Why a statement is undecided. `None` if a renaming is at fault, and not the statement.
    pub fn reason(self, is_renamed: bool) -> Option<String> {
        Some(match self {
            Self::Refused(message) if is_renamed && message.contains("ambiguous column") => {
                return None;
            }
            Self::Refused(message) => message,
            Self::TooManyRows => "it has too many rows".to_owned(),
            Self::TooLong => "it takes too many steps".to_owned(),
            Self::OutOfTime => OUT_OF_TIME.to_owned(),
        })
    }
}
