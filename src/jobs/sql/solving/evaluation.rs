//! Gives a plan its value in a row, or in a group of rows.

use std::cmp::Ordering;
use std::rc::Rc;
use std::slice;

use indexmap::IndexMap;

use super::formula::{real, text_of};
use super::plan::{Operation, Plan, Use};
use super::relations::{Encoder, Link, Relation};
use super::values::{Number, Truth, Value};
use super::{Encoded, text};
use crate::jobs::sql::{literal, statement};
use crate::symbolic::Term;
use crate::value::Cell;

/// A fetched row, and the condition under which it passes the filters.
pub struct Member {
    pub present: Term,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub members: &'a [Member],
    /// The number of each one's row is fetched first, in this order.
    pub links: &'a [Link],
}

impl<'a> Context<'a> {
    pub fn only(self, member: &'a Member) -> Self {
        let members = slice::from_ref(member);
        Self { members, ..self }
    }
}

impl Link {
    pub fn row_of<'a>(&'a self, number: &Cell) -> Encoded<&'a super::relations::Row> {
        let row = number
            .number()
            .and_then(|at| self.relation.rows.get(at as usize));
        row.ok_or("it has an outer join on what its values decide".into())
    }
}

impl Encoder<'_> {
    pub fn value(&mut self, plan: &Plan, context: Context) -> Encoded<Value> {
        self.formula.check_size()?;
        Ok(match (plan, context.members) {
            (Plan::Hole(hole), _) => Value::Hole(*hole, String::new(), String::new()),
            (Plan::Fetched(column), members) => self.bare(*column, members),
            (Plan::Linked(link, column), [first, rest @ ..]) => {
                self.formula.is_approximate |= !rest.is_empty();
                context.links[*link].row_of(&first.cells[*link])?.cells[*column].clone()
            }
            (Plan::Linked(..), []) => Value::Known(Cell::Null),
            (Plan::Apply(operation, operands), _) => {
                let operands = operands.iter().map(|operand| self.value(operand, context));
                let operands = operands.collect::<Encoded<Vec<_>>>()?;
                self.apply(operation, &operands)?
            }
            (Plan::Aggregate(name, is_distinct, argument), _) => {
                let values = self.aggregated(argument, *is_distinct, context)?;
                self.aggregate(name, values)?
            }
            (Plan::Nested(purpose, sql, outer), _) => {
                let relation = self.nested(sql, outer, context)?;
                self.use_relation(purpose, &relation, context)?
            }
        })
    }

    pub fn holds(&mut self, plan: &Plan, context: Context) -> Encoded<Term> {
        let value = self.value(plan, context)?;
        Ok(self.formula.truth(&value)?.yes)
    }

    /// Where the rows of a group differ in a column, SQLite takes it from one of them.
    fn bare(&mut self, column: usize, members: &[Member]) -> Value {
        let mut cells = members.iter().map(|member| &member.cells[column]);
        let first = cells.next().unwrap_or(&Cell::Null);
        if cells.all(|cell| cell == first) {
            return Value::Known(first.clone());
        }
        self.formula.is_approximate = true;
        (self.formula).first(
            members
                .iter()
                .map(|one| (one.present.clone(), one.cells[column].clone())),
        )
    }

    fn apply(&mut self, operation: &Operation, operands: &[Value]) -> Encoded<Value> {
        let formula = &mut self.formula;
        Ok(Value::Truth(match (operation, operands) {
            (Operation::Any, _) => {
                let truths = operands.iter().map(|operand| formula.truth(operand));
                Truth::any(truths.collect::<Encoded<Vec<_>>>()?)
            }
            (Operation::Not, [only]) => formula.truth(only)?.not(),
            (Operation::Compare(order), [left, right]) => formula.compare(left, *order, right)?,
            (Operation::Like, [text, pattern]) => formula.like(text, pattern)?,
            (Operation::IsNull, [only]) => {
                formula.is_approximate |= matches!(only, Value::Hole(..));
                Truth::of(only.is_null())
            }
            (Operation::Compute(operator), [left, right]) => {
                return formula.compute(left, *operator, right);
            }
            (Operation::Join, [left, right]) => return joined(left, right),
            (Operation::Case, [condition, then, rest @ ..]) => {
                let holds = formula.truth(condition)?.yes;
                let otherwise = self.apply(operation, rest)?;
                return self.formula.select(holds, then.clone(), otherwise);
            }
            (Operation::Call(name), _) => return self.call(name, operands),
            _ => {
                return Ok(operands
                    .first()
                    .cloned()
                    .unwrap_or(Value::Known(Cell::Null)));
            }
        }))
    }

    fn call(&mut self, name: &str, arguments: &[Value]) -> Encoded<Value> {
        match (name, arguments) {
            // Its values come from what it is compared with, which are already of this form.
            ("lower" | "upper" | "trim" | "date" | "datetime", [hole @ Value::Hole(..)]) => {
                self.formula.is_approximate = true;
                Ok(hole.clone())
            }
            ("concat", [first, rest @ ..]) => rest
                .iter()
                .try_fold(first.clone(), |all, next| joined(&all, next)),
            ("coalesce" | "ifnull", [only]) => Ok(only.clone()),
            ("coalesce" | "ifnull", [first, rest @ ..]) => {
                let otherwise = self.call(name, rest)?;
                self.formula
                    .select(first.is_null(), otherwise, first.clone())
            }
            ("abs" | "real" | "round", [first, rest @ ..]) => {
                self.call_on_number(name, first, rest)
            }
            _ => Err(format!("it has no model of `{name}`")),
        }
    }

    fn call_on_number(&mut self, name: &str, first: &Value, rest: &[Value]) -> Encoded<Value> {
        let number = self.formula.numeric(first)?;
        let digits = rest.first().and_then(Value::known).and_then(Cell::number);
        let (smt, unit) = (
            &number.smt,
            real(10_f64.powf(digits.unwrap_or(0.0).clamp(0.0, 15.0))),
        );
        self.formula.is_approximate |= name == "round";
        let smt = self.formula.define(match name {
            "abs" => format!("(ite (< {smt} 0.0) (- {smt}) {smt})"),
            "round" => format!("(/ (to_real (to_int (+ (* {smt} {unit}) 0.5))) {unit})"),
            _ => smt.clone(),
        });
        let is_whole = number.is_whole && name == "abs";
        Ok(Value::Number(Number {
            smt,
            is_whole,
            ..number
        }))
    }

    /// The values that an aggregate takes in, each with the condition that it does.
    fn aggregated(
        &mut self,
        argument: &Plan,
        is_distinct: bool,
        context: Context,
    ) -> Encoded<Vec<(Term, Value)>> {
        let mut values = Vec::new();
        for member in context.members {
            let value = self.value(argument, context.only(member))?;
            let counts = Term::all([member.present.clone(), value.is_null().not()]);
            values.extend(
                (counts.as_bool() != Some(false)).then(|| (self.formula.share(counts), value)),
            );
        }
        if !is_distinct {
            return Ok(values);
        }
        let mut conditions = IndexMap::<_, Vec<_>>::new();
        for (condition, cell) in known(values)? {
            conditions.entry(cell).or_default().push(condition);
        }
        let merged = |(cell, conditions)| {
            (
                self.formula.share(Term::any(conditions)),
                Value::Known(cell),
            )
        };
        Ok(conditions.into_iter().map(merged).collect())
    }

    fn aggregate(&mut self, name: &str, values: Vec<(Term, Value)>) -> Encoded<Value> {
        let conditions: Vec<_> = values
            .iter()
            .map(|(condition, _)| condition.clone())
            .collect();
        match name {
            "count" => Ok(Value::Number(Number::whole(self.formula.count(conditions)))),
            "min" | "max" => self.extreme(values, name == "max"),
            "sum" | "total" | "avg" => {
                let numbers = values.iter().map(|(_, value)| self.formula.numeric(value));
                let numbers = numbers.collect::<Encoded<Vec<_>>>()?;
                let is_whole = name == "sum" && numbers.iter().all(|number| number.is_whole);
                let addends = conditions
                    .iter()
                    .cloned()
                    .zip(numbers.into_iter().map(|one| one.smt));
                let mut smt = self.formula.sum(addends);
                if name == "avg" {
                    smt = self.average(&smt, &conditions);
                }
                let has_some =
                    Term::any(conditions.into_iter().chain([Term::bool(name == "total")]));
                let is_null = self.formula.share(has_some.not());
                Ok(Value::Number(Number {
                    smt,
                    is_whole,
                    is_null,
                }))
            }
            _ => Err(format!("it has no model of `{name}`")),
        }
    }

    /// One case for each count, since z3 is poor at dividing by an unknown.
    fn average(&mut self, sum: &str, conditions: &[Term]) -> String {
        let count = self.formula.count(conditions.iter().cloned());
        let case = |rows| {
            (
                self.formula.condition(format!("(= {count} {rows}.0)")),
                format!("(/ {sum} {rows}.0)"),
            )
        };
        let cases: Vec<_> = (1..=conditions.len()).map(case).collect();
        self.formula.sum(cases)
    }

    fn extreme(&mut self, values: Vec<(Term, Value)>, is_greatest: bool) -> Encoded<Value> {
        let order = if is_greatest {
            Ordering::Greater
        } else {
            Ordering::Less
        };
        if let Ok(mut cells) = known(values.clone()) {
            cells.sort_by(|(_, one), (_, other)| {
                if is_greatest {
                    other.cmp(one)
                } else {
                    one.cmp(other)
                }
            });
            return Ok(self.formula.first(cells));
        }
        values
            .into_iter()
            .try_fold(Value::Known(Cell::Null), |best, (counts, value)| {
                let is_better = Term::any([
                    best.is_null(),
                    self.formula.compare(&value, order, &best)?.yes,
                ]);
                self.formula
                    .select(Term::all([counts, is_better]), value, best)
            })
    }

    fn nested(
        &mut self,
        sql: &str,
        outer: &[(String, Plan)],
        context: Context,
    ) -> Encoded<Rc<Relation>> {
        let mut sql = sql.to_owned();
        for (name, plan) in outer {
            let value = self.value(plan, context)?;
            let cell = value
                .known()
                .ok_or("a subquery uses a column that is not grouped by")?;
            sql = text::replace(&sql, name, &literal(cell));
        }
        if let Some(relation) = self.subqueries.get(&sql) {
            return Ok(relation.clone());
        }
        let relation = Rc::new(self.query(&*statement::parse(&sql)?)?);
        self.subqueries.insert(sql, relation.clone());
        Ok(relation)
    }

    fn use_relation(
        &mut self,
        purpose: &Use,
        relation: &Relation,
        context: Context,
    ) -> Encoded<Value> {
        let rows = relation.rows.iter();
        let truth = match purpose {
            Use::Value => {
                let choose = |rest, row: &super::relations::Row| {
                    self.formula
                        .select(row.present.clone(), row.cells[0].clone(), rest)
                };
                return rows.rev().try_fold(Value::Known(Cell::Null), choose);
            }
            Use::Exists => Truth::of(Term::any(rows.map(|row| row.present.clone()))),
            Use::Contains(member) => {
                let member = self.value(member, context)?;
                let test = |row: &super::relations::Row| {
                    let differs = self
                        .formula
                        .compare(&member, Ordering::Equal, &row.cells[0])?
                        .not();
                    Ok(Truth::any([Truth::of(row.present.not()), differs]).not())
                };
                Truth::any(rows.map(test).collect::<Encoded<Vec<_>>>()?)
            }
        };
        Ok(Value::Truth(Truth {
            yes: self.formula.share(truth.yes),
            no: self.formula.share(truth.no),
        }))
    }
}

fn known(values: Vec<(Term, Value)>) -> Encoded<Vec<(Term, Cell)>> {
    let cell = |(condition, value): (Term, Value)| Some((condition, value.known()?.clone()));
    let cells: Option<_> = values.into_iter().map(cell).collect();
    cells.ok_or("it has no model of DISTINCT on what its values compute".into())
}

fn joined(left: &Value, right: &Value) -> Encoded<Value> {
    match (left, right) {
        (Value::Known(text), Value::Hole(hole, before, after)) => {
            Ok(Value::Hole(*hole, text_of(text) + before, after.clone()))
        }
        (Value::Hole(hole, before, after), Value::Known(text)) => Ok(Value::Hole(
            *hole,
            before.clone(),
            after.clone() + &text_of(text),
        )),
        _ => Err("it joins computed texts".into()),
    }
}
