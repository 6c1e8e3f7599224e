//! Gives a plan its value in a row, or in a group of rows.

use std::slice;

use super::Encoded;
use super::formula::{real, text_of};
use super::plan::{Operation, Plan};
use super::relations::{Encoder, Link, Row};
use super::values::{Number, Truth, Value};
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
    pub fn row_of<'a>(&'a self, number: &Cell) -> Encoded<&'a Row> {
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
            (Plan::Nested(purpose, sql, outer), _) => self.nested(purpose, sql, outer, context)?,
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
        Ok(Value::Number(Number::new(smt, is_whole, number.is_null)))
    }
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
