//! `satsy sql`.

mod json;
mod text;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueHint};

use super::output::{print, print_json};
use super::progress::waiting;
use super::{Common, Exit};
use crate::jobs::sql::{Catalogue, Query, search};
use crate::value::Table;

const EXAMPLES: &str = "Examples:
  satsy sql --table orders.csv --expect totals.csv --in src
  satsy sql --table orders.csv customers.csv --expect top.csv --ordered

Exit status: 0 found, 1 nothing found, 2 an error, 3 the budget ran out first.";

const LARGEST_TABLE: u64 = 64 << 20;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// CSV, TSV or JSON files, each a table that is named after its file (repeatable)
    #[arg(long, required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    table: Vec<PathBuf>,

    /// The files after the first of a `--table`, which arrive as values of the command.
    #[arg(hide = true, value_name = "FILE")]
    further_tables: Vec<PathBuf>,

    /// The table that a statement should give
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    expect: PathBuf,

    /// Require the rows in the order in which the expected table has them
    #[arg(long)]
    ordered: bool,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    let mut tables = arguments.tables(common)?;
    let expected = read(&arguments.expect, &tables, common)?;
    let catalogue = Catalogue::of(&common.index()?, &common.scope()?, &common.progress())?;
    common.warn_of(&catalogue.skipped);
    catalogue.settle_truths(&mut tables);
    let query = Query {
        tables: &tables,
        expected: &expected,
        is_ordered: arguments.ordered,
        deadline: common.deadline(),
    };
    let mut report = waiting("Trying statements", common.quiet, |_| {
        search(&query, &catalogue)
    })?;
    let found = report.results.len();
    if common.limit > 0 {
        report.results.truncate(common.limit);
    }
    match common.json {
        true => print_json(&json::report(&report))?,
        false => print(text::results(&report))?,
    }
    text::summarise(&report, found, common);
    Ok(match (found, report.cut_short) {
        (0, true) => Exit::Unsure,
        (0, false) => Exit::No,
        _ => Exit::Yes,
    })
}

impl Arguments {
    /// In the order of their names, so that the order of the files changes nothing.
    fn tables(&self, common: &Common) -> Result<Vec<Table>> {
        let mut tables = Vec::<Table>::new();
        for path in self.table.iter().chain(&self.further_tables) {
            let table = read(path, &[], common)?;
            let (shown, name) = (path.display(), &table.name);
            ensure!(
                !table.columns.is_empty(),
                "{shown} has no columns; give it a row, or their names"
            );
            if tables
                .iter()
                .any(|other| other.name.eq_ignore_ascii_case(name))
            {
                bail!(
                    "{shown} would be a second table named `{name}`; rename the file, or leave it out"
                );
            }
            tables.push(table);
        }
        tables.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(tables)
    }
}

fn read(path: &Path, sources: &[Table], common: &Common) -> Result<Table> {
    let shown = path.display();
    let unreadable = || format!("cannot read the table {shown}; name a CSV, TSV or JSON file");
    ensure!(
        fs::metadata(path).with_context(unreadable)?.len() <= LARGEST_TABLE,
        "{shown} is larger than {} MB; give a sample of its rows",
        LARGEST_TABLE >> 20
    );
    let table = Table::read(path, &fs::read(path).with_context(unreadable)?, sources)?;
    (table.remarks.iter()).for_each(|remark| common.warn(format_args!("{shown}: {remark}")));
    Ok(table)
}
