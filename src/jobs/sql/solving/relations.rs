//! A query as all the rows that it could give, each with the condition under which it does.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use sqlparser::ast::{
    Expr, LimitClause, OrderByExpr, OrderByKind, Query, SetExpr, SetOperator, SetQuantifier, With,
};

use super::formula::Formula;
use super::subqueries::Subquery;
use super::values::Value;
use super::{Encoded, text};
use crate::jobs::sql::database::{Database, Failure, Rows};
use crate::jobs::sql::literal;
use crate::jobs::sql::syntax::quoted_name;
use crate::symbolic::Term;
use crate::value::Cell;

/// The column with which a row of a [`Link`] is found again.
pub const ROW_NUMBER: &str = "satsy_row";
const MOST_ROWS: usize = 20_000;
const MOST_OUTER_COLUMNS: usize = 16;

#[derive(Clone)]
pub struct Row {
    pub present: Term,
    pub cells: Vec<Value>,
    /// What it is ordered by, if that matters.
    pub keys: Vec<Value>,
}

pub struct Relation {
    pub names: Vec<String>,
    pub rows: Vec<Row>,
}

/// A source of a SELECT that has holes. SQLite joins all its rows, with their numbers.
pub struct Link {
    pub alias: String,
    pub relation: Rc<Relation>,
}

pub struct Encoder<'a> {
    pub formula: Formula<'a>,
    database: &'a Database,
    last_step: u64,
    /// What WITH has defined, as SQL.
    definitions: Vec<String>,
    /// Those of the definitions that have holes, by their names in lower case.
    pub open_definitions: FxHashMap<String, Rc<Relation>>,
    /// By their SQL, and whether they stand for a value.
    pub subqueries: FxHashMap<(String, bool), Rc<Subquery>>,
}

impl Relation {
    pub fn unknown_columns(&self) -> impl Iterator<Item = (usize, &str)> {
        let is_unknown = |at: usize| self.rows.iter().any(|row| row.cells[at].known().is_none());
        (self.names.iter().map(String::as_str).enumerate()).filter(move |(at, _)| is_unknown(*at))
    }

    /// A query for all its rows, with nulls for what is unknown.
    pub fn sql(&self) -> String {
        let row = |(row, number): (&Row, usize)| {
            let cells = row
                .cells
                .iter()
                .map(|cell| literal(cell.known().unwrap_or(&Cell::Null)) + ", ");
            format!("({}{number})", String::from_iter(cells))
        };
        let rows: Vec<_> = self.rows.iter().zip(0..).map(row).collect();
        let names = self
            .names
            .iter()
            .map(String::as_str)
            .chain([ROW_NUMBER])
            .zip(1..);
        let column = |(name, number)| match rows.is_empty() {
            true => format!("NULL AS {}", quoted_name(name)),
            false => format!("column{number} AS {}", quoted_name(name)),
        };
        let columns = Vec::from_iter(names.map(column)).join(", ");
        match rows.is_empty() {
            true => format!("SELECT {columns} WHERE 0"),
            false => format!("SELECT {columns} FROM (VALUES {})", rows.join(", ")),
        }
    }
}

fn complaint(failure: Failure) -> String {
    failure.reason(false).unwrap_or_default()
}

impl<'a> Encoder<'a> {
    pub fn new(formula: Formula<'a>, database: &'a Database, most_steps: u64) -> Self {
        Self {
            formula,
            database,
            last_step: database.steps() + most_steps,
            definitions: Vec::new(),
            open_definitions: FxHashMap::default(),
            subqueries: FxHashMap::default(),
        }
    }

    pub fn is_open(&self, sql: &str) -> bool {
        text::has_hole(sql)
            || self
                .open_definitions
                .keys()
                .any(|name| text::mentions(sql, name))
    }

    fn with_definitions(&self, sql: &str) -> String {
        match self.definitions.is_empty() {
            true => sql.to_owned(),
            false => format!("WITH {} SELECT * FROM ({sql})", self.definitions.join(", ")),
        }
    }

    pub fn header(&self, sql: &str) -> Encoded<Vec<String>> {
        self.database
            .header(&self.with_definitions(sql))
            .map_err(complaint)
    }

    pub fn fetch(&self, sql: &str) -> Encoded<Rows> {
        let steps = self.last_step.checked_sub(self.database.steps());
        let steps = steps.ok_or(Failure::TooLong).map_err(complaint)?;
        (self
            .database
            .run(&self.with_definitions(sql), MOST_ROWS, steps))
        .map_err(complaint)
    }

    /// Those that a subquery takes from the queries around it. They are the ones that SQLite
    /// misses when it is given the subquery alone.
    pub fn outer_columns(&self, sql: &str) -> Encoded<Vec<String>> {
        let (mut sql, mut columns) = (sql.to_owned(), Vec::new());
        while let Err(complaint) = self.header(&sql) {
            let missed = complaint
                .split_once("no such column: ")
                .filter(|_| columns.len() < MOST_OUTER_COLUMNS);
            let (_, name) = missed.ok_or_else(|| complaint.clone())?;
            sql = text::replace(&sql, name, "NULL");
            columns.push(name.to_owned());
        }
        Ok(columns)
    }

    pub fn query(&mut self, query: &Query) -> Encoded<Relation> {
        query.with.iter().try_for_each(|with| self.define(with))?;
        let order = match query.order_by.as_ref().map(|order| &order.kind) {
            Some(OrderByKind::Expressions(keys)) if query.limit_clause.is_some() => keys.as_slice(),
            _ => &[],
        };
        let body = query.body.to_string();
        let order_by = query
            .order_by
            .as_ref()
            .map(ToString::to_string)
            .unwrap_or_default();
        let mut relation = match self.is_open(&body) || self.is_open(&order_by) {
            true => self.body(&query.body, order)?,
            false => self.closed(&format!("{body} {order_by}"))?,
        };
        let (limit, offset) = match &query.limit_clause {
            None => return Ok(relation),
            Some(LimitClause::OffsetCommaLimit { offset, limit }) => (Some(limit), Some(offset)),
            Some(LimitClause::LimitOffset { limit, offset, .. }) => {
                (limit.as_ref(), offset.as_ref().map(|one| &one.value))
            }
        };
        self.limit(&mut relation.rows, order, limit, offset)?;
        Ok(relation)
    }

    fn define(&mut self, with: &With) -> Encoded<()> {
        for definition in &with.cte_tables {
            let name = &definition.alias.name;
            if !self.is_open(&definition.query.to_string()) {
                self.definitions.push(definition.to_string());
                continue;
            }
            let mut relation = self.query(&definition.query)?;
            for (old, new) in relation.names.iter_mut().zip(&definition.alias.columns) {
                old.clone_from(&new.name.value);
            }
            self.definitions
                .push(format!("{name} AS ({})", relation.sql()));
            (self.open_definitions).insert(name.value.to_lowercase(), relation.into());
        }
        Ok(())
    }

    fn closed(&self, sql: &str) -> Encoded<Relation> {
        let row = |cells: Vec<Cell>| Row {
            present: Term::bool(true),
            cells: cells.into_iter().map(Value::Known).collect(),
            keys: Vec::new(),
        };
        Ok(Relation {
            names: self.header(sql)?,
            rows: self.fetch(sql)?.into_iter().map(row).collect(),
        })
    }

    fn body(&mut self, body: &SetExpr, order: &[OrderByExpr]) -> Encoded<Relation> {
        match body {
            _ if order.is_empty() && !self.is_open(&body.to_string()) => {
                self.closed(&body.to_string())
            }
            SetExpr::Select(select) => self.select(select, order),
            SetExpr::SetOperation {
                left,
                op,
                set_quantifier,
                right,
            } => {
                let (mut left, right) = (self.body(left, &[])?, self.body(right, &[])?);
                (left.names.len() == right.names.len())
                    .then_some(())
                    .ok_or("its parts differ in width")?;
                left.rows = self.combine(
                    left.rows,
                    *op,
                    *set_quantifier == SetQuantifier::All,
                    right.rows,
                )?;
                for key in order {
                    let column = output_for(&key.expr, &left.names)
                        .ok_or("it has no model of its ORDER BY")?;
                    (left.rows.iter_mut()).for_each(|row| row.keys.push(row.cells[column].clone()));
                }
                Ok(left)
            }
            _ => Err("it has no model of this kind of query".into()),
        }
    }

    fn combine(
        &mut self,
        left: Vec<Row>,
        operator: SetOperator,
        is_all: bool,
        right: Vec<Row>,
    ) -> Encoded<Vec<Row>> {
        if operator == SetOperator::Union {
            let rows = [left, right].concat();
            return if is_all {
                Ok(rows)
            } else {
                self.distinct(rows)
            };
        }
        let (mut left, right) = (self.merged(left)?, self.merged(right)?);
        for (cells, row) in &mut left {
            let is_in_right = right
                .get(cells)
                .map_or(Term::bool(false), |row| row.present.clone());
            let is_kept = is_in_right.is(operator == SetOperator::Intersect);
            row.present = self
                .formula
                .share(Term::all([row.present.clone(), is_kept]));
        }
        Ok(left.into_values().collect())
    }

    pub fn distinct(&mut self, rows: Vec<Row>) -> Encoded<Vec<Row>> {
        Ok(if rows.len() < 2 {
            rows
        } else {
            self.merged(rows)?.into_values().collect()
        })
    }

    fn merged(&mut self, rows: Vec<Row>) -> Encoded<IndexMap<Vec<Cell>, Row>> {
        let mut merged = IndexMap::<_, Row>::new();
        for row in rows {
            let cells: Option<Vec<_>> =
                row.cells.iter().map(|cell| cell.known().cloned()).collect();
            let cells = cells.ok_or("it has no model of DISTINCT on what its values compute")?;
            let present = row.present.clone();
            let either = |old: &mut Row| {
                old.present = self
                    .formula
                    .share(Term::any([old.present.clone(), present]))
            };
            merged.entry(cells).and_modify(either).or_insert(row);
        }
        Ok(merged)
    }
}

/// The output that a key of ORDER BY names or counts to.
fn output_for(key: &Expr, names: &[String]) -> Option<usize> {
    let key = key.to_string();
    let numbered = key
        .parse::<usize>()
        .ok()
        .filter(|number| (1..=names.len()).contains(number));
    (numbered.map(|number| number - 1)).or_else(|| {
        names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(&key))
    })
}
