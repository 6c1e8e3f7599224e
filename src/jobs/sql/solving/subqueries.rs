//! Subqueries in expressions. Each is encoded once for each set of values that it takes from outside.

use std::cmp::Ordering;
use std::rc::Rc;

use indexmap::IndexMap;

use super::evaluation::Context;
use super::plan::{Plan, Use};
use super::relations::{Encoder, Row};
use super::values::{Truth, Value};
use super::{Encoded, text};
use crate::jobs::sql::{literal, statement};
use crate::symbolic::Term;
use crate::value::Cell;

/// A value that is one of more numbers than this is cheaper to compare as one term.
const MOST_CASES: usize = 8;

/// What is asked of the first column of a subquery.
pub struct Subquery {
    rows: Vec<Row>,
    /// The condition under which each value is among the rows, if all are known.
    members: Option<IndexMap<Cell, Term>>,
    exists: Term,
    value: Encoded<Value>,
}

impl Encoder<'_> {
    pub fn nested(
        &mut self,
        purpose: &Use,
        sql: &str,
        outer: &[(String, Plan)],
        context: Context,
    ) -> Encoded<Value> {
        let mut sql = sql.to_owned();
        for (name, plan) in outer {
            let value = self.value(plan, context)?;
            let cell = value
                .known()
                .ok_or("a subquery uses a column that is not grouped by")?;
            sql = text::replace(&sql, name, &literal(cell));
        }
        let subquery = self.subquery(sql, matches!(purpose, Use::Value))?;
        match purpose {
            Use::Value => subquery.value.clone(),
            Use::Exists => Ok(Value::Truth(Truth::of(subquery.exists.clone()))),
            Use::Contains(member) => {
                let member = self.value(member, context)?;
                self.contains(&subquery, &member).map(Value::Truth)
            }
        }
    }

    fn subquery(&mut self, sql: String, is_value: bool) -> Encoded<Rc<Subquery>> {
        let key = (sql, is_value);
        if let Some(known) = self.subqueries.get(&key) {
            return Ok(known.clone());
        }
        let rows = self.query(&*statement::parse(&key.0)?)?.rows;
        let subquery = Rc::new(Subquery {
            members: self.conditions_by_value(&rows),
            exists: self
                .formula
                .share(Term::any(rows.iter().map(|row| row.present.clone()))),
            value: self.first_value(if is_value { &rows } else { &[] }),
            rows,
        });
        self.subqueries.insert(key, subquery.clone());
        Ok(subquery)
    }

    fn conditions_by_value(&mut self, rows: &[Row]) -> Option<IndexMap<Cell, Term>> {
        let mut conditions = IndexMap::<_, Vec<_>>::new();
        for row in rows {
            let cell = row.cells[0].known()?.as_number_if_plain();
            conditions
                .entry(cell)
                .or_default()
                .push(row.present.clone());
        }
        let merged = |(cell, conditions)| (cell, self.formula.share(Term::any(conditions)));
        Some(conditions.into_iter().map(merged).collect())
    }

    fn first_value(&mut self, rows: &[Row]) -> Encoded<Value> {
        let known = |row: &Row| Some((row.present.clone(), row.cells[0].known()?.clone()));
        let choose = |rest, row: &Row| {
            (self.formula).select(row.present.clone(), row.cells[0].clone(), rest)
        };
        let value = match rows.iter().map(known).collect::<Option<Vec<_>>>() {
            Some(cells) => self.formula.first(cells),
            None => rows
                .iter()
                .rev()
                .try_fold(Value::Known(Cell::Null), choose)?,
        };
        let is_number = |(_, cell): &(Term, Cell)| cell.text().is_none();
        match &value {
            Value::Choice(cases) if cases.len() > MOST_CASES && cases.iter().all(is_number) => {
                self.formula.numeric(&value).map(Value::Number)
            }
            _ => Ok(value),
        }
    }

    fn contains(&mut self, subquery: &Subquery, member: &Value) -> Encoded<Truth> {
        if let Some((members, cell)) = subquery.members.as_ref().zip(member.known()) {
            let has = |cell: &Cell| members.get(cell).cloned().unwrap_or(Term::bool(false));
            let (yes, is_doubtful) = match cell {
                Cell::Null => (Term::bool(false), subquery.exists.clone()),
                _ => (has(&cell.as_number_if_plain()), has(&Cell::Null)),
            };
            let no = Term::any([yes.clone(), is_doubtful]).not();
            return Ok(Truth { yes, no });
        }
        let test = |row: &Row| {
            let differs = self
                .formula
                .compare(member, Ordering::Equal, &row.cells[0])?
                .not();
            Ok(Truth::any([Truth::of(row.present.not()), differs]).not())
        };
        Ok(Truth::any(
            subquery
                .rows
                .iter()
                .map(test)
                .collect::<Encoded<Vec<_>>>()?,
        ))
    }
}
