//! SQL's values and operators where holes make them unknown. Known ones fold.

use std::cmp::Ordering;

use super::Encoded;
use super::formula::{Formula, Test, decimals_of, real, symbol, text_of};
use crate::jobs::sql::patterns;
use crate::symbolic::Term;
use crate::value::Cell;

/// For a number that is compared with a computed real.
const USUAL_DECIMALS: usize = 2;

#[derive(Clone)]
pub enum Value {
    Known(Cell),
    /// With any text that is joined on before and after it.
    Hole(usize, String, String),
    Number(Number),
    /// The cell whose condition holds, which at most one does, or else null.
    Choice(Vec<(Term, Cell)>),
    Truth(Truth),
}

#[derive(Clone)]
pub struct Number {
    /// A term of sort Real.
    pub smt: String,
    pub is_whole: bool,
    pub is_null: Term,
    /// For an average, its sum and its count, with which a comparison needs no division.
    pub quotient: Option<(String, String)>,
}

/// Null when neither holds.
#[derive(Clone)]
pub struct Truth {
    pub yes: Term,
    pub no: Term,
}

impl Truth {
    pub fn of(holds: Term) -> Self {
        Self {
            no: holds.not(),
            yes: holds,
        }
    }

    fn null() -> Self {
        Self::of(Term::bool(false)).given(&Term::bool(false))
    }

    pub fn not(self) -> Self {
        Self {
            yes: self.no,
            no: self.yes,
        }
    }

    pub fn any(truths: impl IntoIterator<Item = Self>) -> Self {
        let (yes, no): (Vec<_>, Vec<_>) = truths.into_iter().map(|one| (one.yes, one.no)).unzip();
        Self {
            yes: Term::any(yes),
            no: Term::all(no),
        }
    }

    /// Null unless the condition holds.
    fn given(self, condition: &Term) -> Self {
        Self {
            yes: Term::all([condition.clone(), self.yes]),
            no: Term::all([condition.clone(), self.no]),
        }
    }
}

impl Number {
    pub fn new(smt: String, is_whole: bool, is_null: Term) -> Self {
        Self {
            smt,
            is_whole,
            is_null,
            quotient: None,
        }
    }

    pub fn whole(smt: String) -> Self {
        Self::new(smt, true, Term::bool(false))
    }

    /// The condition that it stands so to a constant.
    pub fn against(&self, operator: &str, constant: &str) -> String {
        match &self.quotient {
            Some((sum, count)) => format!("({operator} {sum} (* {constant} {count}))"),
            None => format!("({operator} {} {constant})", self.smt),
        }
    }
}

impl Value {
    pub fn known(&self) -> Option<&Cell> {
        match self {
            Self::Known(cell) => Some(cell),
            _ => None,
        }
    }

    pub fn is_null(&self) -> Term {
        match self {
            Self::Known(cell) => Term::bool(cell.is_null()),
            Self::Hole(..) => Term::bool(false),
            Self::Number(number) => number.is_null.clone(),
            Self::Choice(cells) => {
                let filled = cells.iter().filter(|(_, cell)| !cell.is_null());
                Term::any(filled.map(|(condition, _)| condition.clone())).not()
            }
            Self::Truth(Truth { yes, no }) => Term::any([yes.clone(), no.clone()]).not(),
        }
    }

    /// The decimals that an unknown needs in order to fall on either side of it.
    fn decimals(&self) -> usize {
        match self {
            Self::Known(cell) => cell.number().map_or(0, decimals_of),
            Self::Number(number) if !number.is_whole => USUAL_DECIMALS,
            _ => 0,
        }
    }
}

impl Formula<'_> {
    pub fn truth(&mut self, value: &Value) -> Encoded<Truth> {
        match value {
            Value::Truth(truth) => Ok(truth.clone()),
            _ => Ok(self
                .compare(value, Ordering::Equal, &Value::Known(Cell::Integer(0)))?
                .not()),
        }
    }

    /// As an operand of arithmetic, where a hole keeps the type of its literal.
    pub fn numeric(&mut self, value: &Value) -> Encoded<Number> {
        let is_whole = |cell: &Cell| !matches!(cell, Cell::Real(_));
        let (smt, is_whole) = match value {
            Value::Number(number) => return Ok(number.clone()),
            Value::Known(cell) if cell.is_null() => (real(0.0), true),
            Value::Known(cell) => {
                let cell = cell.as_number_if_plain();
                let number = cell.number().filter(|number| number.is_finite());
                (
                    real(number.ok_or("it computes with text")?),
                    is_whole(&cell),
                )
            }
            Value::Hole(hole, ..) => {
                let is_whole = self.original(*hole).is_some_and(is_whole);
                self.is_approximate = true;
                (
                    self.number(*hole, if is_whole { 0 } else { USUAL_DECIMALS }),
                    is_whole,
                )
            }
            Value::Truth(truth) => (self.define(format!("(ite {} 1.0 0.0)", truth.yes)), true),
            Value::Choice(cells) => {
                let term = |(condition, cell): &(Term, Cell)| {
                    Ok((
                        condition.clone(),
                        self.numeric(&Value::Known(cell.clone()))?.smt,
                    ))
                };
                let terms = cells.iter().map(term).collect::<Encoded<Vec<_>>>()?;
                (
                    self.sum(terms),
                    cells.iter().all(|(_, cell)| is_whole(cell)),
                )
            }
        };
        let is_null = self.share(value.is_null());
        Ok(Number::new(smt, is_whole, is_null))
    }

    /// That of the terms whose conditions hold.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Term, String)>) -> String {
        let mut counted = indexmap::IndexMap::<_, u32>::new();
        for term in (terms.into_iter()).filter(|(condition, _)| condition.as_bool() != Some(false))
        {
            *counted.entry(term).or_default() += 1;
        }
        let addend = |((condition, smt), times): ((Term, String), u32)| match times {
            1 => format!(" (ite {condition} {smt} 0.0)"),
            _ => format!(" (ite {condition} (* {times}.0 {smt}) 0.0)"),
        };
        let addends: String = counted.into_iter().map(addend).collect();
        self.define(format!("(+ 0.0 0.0{addends})"))
    }

    pub fn count(&mut self, conditions: impl IntoIterator<Item = Term>) -> String {
        self.sum(
            conditions
                .into_iter()
                .map(|condition| (condition, real(1.0))),
        )
    }

    /// Whether `left` stands in this order to `right`.
    pub fn compare(&mut self, left: &Value, order: Ordering, right: &Value) -> Encoded<Truth> {
        self.check_size()?;
        Ok(match (left, right) {
            (Value::Known(Cell::Null), _) | (_, Value::Known(Cell::Null)) => Truth::null(),
            (Value::Known(one), Value::Known(other)) => {
                Truth::of(Term::bool(order_of(one, other) == order))
            }
            (Value::Choice(cells), _) => {
                self.by_cases(cells, |this, cell| this.compare(cell, order, right))?
            }
            (_, Value::Choice(_)) | (Value::Known(_) | Value::Number(_), Value::Hole(..)) => {
                self.compare(right, order.reverse(), left)?
            }
            (Value::Hole(_, before, after), _) if !before.is_empty() || !after.is_empty() => {
                return Err("a value is compared as a part of a text".into());
            }
            (Value::Hole(hole, ..), Value::Known(Cell::Text(text))) => {
                Truth::of(self.test(*hole, Test::Compares(order), text))
            }
            _ => self.compare_numbers(left, order, right)?,
        })
    }

    fn compare_numbers(&mut self, left: &Value, order: Ordering, right: &Value) -> Encoded<Truth> {
        let one = match left {
            Value::Hole(hole, ..) => Number::whole(self.number(*hole, right.decimals())),
            _ => self.numeric(left)?,
        };
        let other = self.numeric(right)?;
        let operator = symbol(order);
        let holds = self.condition(match right {
            Value::Known(_) => one.against(operator, &other.smt),
            _ => format!("({operator} {} {})", one.smt, other.smt),
        });
        Ok(Truth::of(holds).given(&Term::any([one.is_null, other.is_null]).not()))
    }

    fn by_cases(
        &mut self,
        cells: &[(Term, Cell)],
        mut test: impl FnMut(&mut Self, &Value) -> Encoded<Truth>,
    ) -> Encoded<Truth> {
        let (mut yes, mut no) = (Vec::new(), Vec::new());
        for (condition, cell) in cells {
            let truth = test(self, &Value::Known(cell.clone()))?.given(condition);
            yes.push(truth.yes);
            no.push(truth.no);
        }
        Ok(Truth {
            yes: self.share(Term::any(yes)),
            no: self.share(Term::any(no)),
        })
    }

    pub fn like(&mut self, text: &Value, pattern: &Value) -> Encoded<Truth> {
        Ok(match (text, pattern) {
            (Value::Known(Cell::Null), _) => Truth::null(),
            (Value::Choice(cells), _) => {
                self.by_cases(cells, |this, cell| this.like(cell, pattern))?
            }
            (Value::Known(text), Value::Known(pattern)) => Truth::of(Term::bool(
                patterns::matches(&text_of(pattern), &text_of(text)),
            )),
            (Value::Known(text), Value::Hole(hole, before, after)) => Truth::of(self.test(
                *hole,
                Test::Matches(before.clone(), after.clone()),
                &text_of(text),
            )),
            _ => return Err("it matches a computed text".into()),
        })
    }

    /// `operator` is one of `+-*/%`.
    pub fn compute(&mut self, left: &Value, operator: char, right: &Value) -> Encoded<Value> {
        let (left, right) = (self.numeric(left)?, self.numeric(right)?);
        let (one, other, is_whole) = (&left.smt, &right.smt, left.is_whole && right.is_whole);
        let truncated = format!(
            "(let ((q (/ {one} {other}))) (to_real (ite (< q 0.0) (- (to_int (- q))) (to_int q))))"
        );
        let smt = match operator {
            '/' if is_whole => truncated,
            '%' => format!("(- {one} (* {other} {truncated}))"),
            _ => format!("({operator} {one} {other})"),
        };
        let by_zero = "/%"
            .contains(operator)
            .then(|| self.condition(format!("(= {other} 0.0)")));
        let is_null = self.share(Term::any(
            [left.is_null, right.is_null].into_iter().chain(by_zero),
        ));
        Ok(Value::Number(Number::new(
            self.define(smt),
            is_whole,
            is_null,
        )))
    }

    pub fn select(&mut self, condition: Term, then: Value, otherwise: Value) -> Encoded<Value> {
        let condition = self.share(condition);
        let cases = |value: &Value, condition: &Term| match value {
            Value::Known(cell) => Some(vec![(condition.clone(), cell.clone())]),
            Value::Choice(cells) => {
                let narrowed = |(own, cell): &(Term, Cell)| {
                    (Term::all([condition.clone(), own.clone()]), cell.clone())
                };
                Some(cells.iter().map(narrowed).collect())
            }
            _ => None,
        };
        if let Some(holds) = condition.as_bool() {
            return Ok(if holds { then } else { otherwise });
        }
        if let Some((one, other)) =
            cases(&then, &condition).zip(cases(&otherwise, &condition.not()))
        {
            return Ok(Value::Choice([one, other].concat()));
        }
        let (one, other) = (self.numeric(&then)?, self.numeric(&otherwise)?);
        let smt = self.define(format!("(ite {condition} {} {})", one.smt, other.smt));
        let is_null = self.share(condition.select(&one.is_null, &other.is_null));
        Ok(Value::Number(Number::new(
            smt,
            one.is_whole && other.is_whole,
            is_null,
        )))
    }

    /// The first of these cells whose condition holds.
    pub fn first(&mut self, cells: impl IntoIterator<Item = (Term, Cell)>) -> Value {
        let (mut before, mut cases) = (Term::bool(false), Vec::<(Term, Cell)>::new());
        for (condition, cell) in cells {
            let is_first = self.share(Term::all([before.not(), condition.clone()]));
            before = self.share(Term::any([before, condition]));
            match cases.last_mut() {
                _ if is_first.as_bool() == Some(false) => {}
                Some((own, last)) if *last == cell => {
                    *own = self.share(Term::any([own.clone(), is_first]))
                }
                _ => cases.push((is_first, cell)),
            }
        }
        match cases.as_slice() {
            [(always, only)] if always.as_bool() == Some(true) => Value::Known(only.clone()),
            _ => Value::Choice(cases),
        }
    }
}

/// A text that is compared with a number is taken as one, as a column's type would make it.
fn order_of(one: &Cell, other: &Cell) -> Ordering {
    match one.text().is_some() == other.text().is_some() {
        true => one.cmp(other),
        false => one.as_number_if_plain().cmp(&other.as_number_if_plain()),
    }
}
