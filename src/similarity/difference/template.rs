//! An input of a fixed shape, whose integers, booleans and texts are for the solver to find.

use crate::index::Scalar;
use crate::ir::Units;
use crate::solver::{Solution, Unknown};
use crate::symbolic::{Datum, Sort};
use crate::value::{Type, Value};

#[derive(Clone, Debug, Default)]
pub struct Template {
    parts: Vec<Part>,
    unknowns: Vec<Unknown>,
}

#[derive(Clone, Debug)]
enum Part {
    Fixed(Value),
    /// Its position among the unknowns.
    Unknown(usize),
    List(Vec<Part>),
}

impl Template {
    /// Has the lists of `input`, with an unknown in each place whose type a term can stand for.
    pub fn around(input: &[Value], types: &[Type]) -> Self {
        let mut template = Self::default();
        for (value, kind) in input.iter().zip(types) {
            let part = template.part(value, kind);
            template.parts.push(part);
        }
        template
    }

    fn part(&mut self, value: &Value, kind: &Type) -> Part {
        match (value, kind.only(), Scalar::of(kind)) {
            (Value::Null, ..) => Part::Fixed(Value::Null),
            (_, _, Some(Scalar { sort, range })) => {
                self.unknowns.push(Unknown {
                    name: format!("input.{}", self.unknowns.len()),
                    sort,
                    range,
                    is_character: kind.is_character(),
                });
                Part::Unknown(self.unknowns.len() - 1)
            }
            (Value::List(items), Some(Type::List(item)), _) => {
                Part::List(items.iter().map(|one| self.part(one, item)).collect())
            }
            _ => Part::Fixed(value.clone()),
        }
    }

    pub fn arity(&self) -> usize {
        self.parts.len()
    }

    pub fn unknowns(&self) -> &[Unknown] {
        &self.unknowns
    }

    /// The input as plain values are, with a character as a text.
    pub fn plain(&self) -> Vec<Datum> {
        let plain = |part| self.datum(part, &Type::Any);
        self.parts.iter().filter_map(plain).collect()
    }

    /// One input, for a parameter of this type. `None` if that would have to convert a term.
    pub fn argument(&self, position: usize, kind: &Type) -> Option<Datum> {
        self.datum(self.parts.get(position)?, kind)
    }

    fn datum(&self, part: &Part, kind: &Type) -> Option<Datum> {
        match (part, kind) {
            (Part::Fixed(value), _) => kind.admits(value).then(|| Datum::Known(value.clone())),
            (_, Type::Either(kinds)) => kinds.iter().find_map(|one| self.datum(part, one)),
            (Part::Unknown(position), _) => term_for(&self.unknowns[*position], kind),
            (Part::List(items), Type::Any) => self.list(items, kind),
            (Part::List(items), Type::List(item)) => self.list(items, item),
            (Part::List(_), _) => None,
        }
    }

    fn list(&self, items: &[Part], kind: &Type) -> Option<Datum> {
        let items: Option<_> = items.iter().map(|one| self.datum(one, kind)).collect();
        items.map(Datum::list)
    }

    /// The input that a model stands for. `None` if it holds text that is no valid Unicode.
    pub fn read(&self, solutions: &[Solution], units: Units) -> Option<Vec<Value>> {
        let read = |part| self.value(part, solutions, units);
        self.parts.iter().map(read).collect()
    }

    fn value(&self, part: &Part, solutions: &[Solution], units: Units) -> Option<Value> {
        match part {
            Part::Fixed(value) => Some(value.clone()),
            Part::Unknown(position) => self.unknowns[*position].read(&solutions[*position], units),
            Part::List(items) => {
                let items = items.iter().map(|one| self.value(one, solutions, units));
                items.collect::<Option<_>>().map(Value::List)
            }
        }
    }
}

fn term_for(unknown: &Unknown, kind: &Type) -> Option<Datum> {
    let holds_it = Scalar::of(kind).is_some_and(|Scalar { sort, range }| {
        let is_wide_enough = range.low <= unknown.range.low && unknown.range.high <= range.high;
        sort == unknown.sort
            && kind.is_character() == unknown.is_character
            && (sort != Sort::Int || is_wide_enough)
    });
    let term = match kind {
        Type::Any | Type::Text if unknown.is_character => unknown.term().unit_text(),
        _ if holds_it || *kind == Type::Any => unknown.term(),
        _ => return None,
    };
    Some(Datum::Term(term))
}
