//! Aggregates over rows that may or may not be there.

use std::cmp::Ordering;

use indexmap::IndexMap;

use super::Encoded;
use super::evaluation::Context;
use super::plan::Plan;
use super::relations::Encoder;
use super::values::{Number, Value};
use crate::symbolic::Term;
use crate::value::Cell;

impl Encoder<'_> {
    /// The values that an aggregate takes in, each with the condition that it does.
    pub fn aggregated(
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

    pub fn aggregate(&mut self, name: &str, values: Vec<(Term, Value)>) -> Encoded<Value> {
        let conditions: Vec<_> = values
            .iter()
            .map(|(condition, _)| condition.clone())
            .collect();
        match name {
            "count" => Ok(Value::Number(Number::whole(self.formula.count(conditions)))),
            "min" | "max" => self.extreme(values, name == "max"),
            "sum" | "total" | "avg" => {
                let has_some = Term::any(
                    conditions
                        .iter()
                        .cloned()
                        .chain([Term::bool(name == "total")]),
                );
                let sum = self.sum(values, has_some.not())?;
                let is_whole = sum.is_whole && name == "sum";
                let sum = Number { is_whole, ..sum };
                Ok(Value::Number(if name == "avg" {
                    self.average(sum, &conditions)
                } else {
                    sum
                }))
            }
            _ => Err(format!("it has no model of `{name}`")),
        }
    }

    fn sum(&mut self, values: Vec<(Term, Value)>, is_null: Term) -> Encoded<Number> {
        let (mut addends, mut is_whole) = (Vec::new(), true);
        for (condition, value) in values {
            let number = self.formula.numeric(&value)?;
            is_whole &= number.is_whole;
            addends.push((condition, number.smt));
        }
        Ok(Number::new(
            self.formula.sum(addends),
            is_whole,
            self.formula.share(is_null),
        ))
    }

    /// One case for each count, since z3 is poor at dividing by an unknown.
    fn average(&mut self, sum: Number, conditions: &[Term]) -> Number {
        let count = self.formula.count(conditions.iter().cloned());
        let case = |rows| {
            let is_count = self.formula.condition(format!("(= {count} {rows}.0)"));
            (is_count, format!("(/ {} {rows}.0)", sum.smt))
        };
        let cases: Vec<_> = (1..=conditions.len()).map(case).collect();
        Number {
            smt: self.formula.sum(cases),
            quotient: Some((sum.smt, count)),
            ..sum
        }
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
}

fn known(values: Vec<(Term, Value)>) -> Encoded<Vec<(Term, Cell)>> {
    let cell = |(condition, value): (Term, Value)| Some((condition, value.known()?.clone()));
    let cells: Option<_> = values.into_iter().map(cell).collect();
    cells.ok_or("it has no model of DISTINCT on what its values compute".into())
}
