//! A question for the solver. It is text, so that it can cross threads where terms cannot.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::Solution;
use crate::ir::Units;
use crate::symbolic::{Range, Sort, Term};
use crate::value::Value;

/// A value to be found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unknown {
    /// An SMT-LIB symbol.
    pub name: String,
    pub sort: Sort,
    /// That of the value for an integer, and of the length for a text.
    pub range: Range,
    /// Whether an integer is the code of a character, so that printable beats small.
    pub is_character: bool,
}

/// Asks for values of the unknowns that make a condition true.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Problem {
    pub unknowns: Vec<Unknown>,
    condition: String,
}

impl Unknown {
    pub fn term(&self) -> Term {
        Term::opaque(&self.name, self.sort, self.range)
    }

    /// The value that a model gives it. `None` for text that is no valid Unicode.
    pub fn read(&self, solution: &Solution, units: Units) -> Option<Value> {
        let text = |codes: &[u32]| units.decode(codes).map(Value::Text);
        match solution {
            Solution::Bool(truth) => Some(Value::Bool(*truth)),
            Solution::Int(code) if self.is_character => text(&[*code as u32]),
            Solution::Int(number) => Some(Value::Int((*number).into())),
            Solution::Text(codes) => text(codes),
        }
    }

    /// The term that `range` bounds.
    pub(super) fn measure(&self) -> String {
        match self.sort {
            Sort::Text => format!("(str.len {})", self.name),
            Sort::Bool | Sort::Int => self.name.clone(),
        }
    }

    pub(super) fn within(&self, Range { low, high }: Range) -> String {
        let (low, high) = (Term::int(low), Term::int(high));
        format!("(<= {low} {} {high})", self.measure())
    }
}

impl Problem {
    pub fn new(unknowns: Vec<Unknown>, condition: &Term) -> Self {
        Self {
            unknowns,
            condition: condition.to_string(),
        }
    }

    /// A rough measure of how hard it is. Unknown text is by far the slowest thing to solve for.
    pub fn difficulty(&self) -> usize {
        let weight = |unknown: &Unknown| if unknown.sort == Sort::Text { 8 } else { 1 };
        self.condition.len() * (1 + self.unknowns.iter().map(weight).sum::<usize>())
    }

    pub(super) fn commands(&self) -> String {
        let mut commands = String::new();
        for unknown in &self.unknowns {
            let _ = writeln!(
                commands,
                "(declare-const {} {})",
                unknown.name, unknown.sort
            );
            // No model has a text too long for its type, and saying so slows z3 down.
            let is_free = [ANY_TEXT, ANY_INTEGER].contains(&(unknown.sort, unknown.range));
            if unknown.sort != Sort::Bool && !is_free {
                let _ = writeln!(commands, "(assert {})", unknown.within(unknown.range));
            }
        }
        commands + "(assert " + &self.condition + ")"
    }
}

const ANY_INTEGER: (Sort, Range) = (Sort::Int, Range::ALL);
const ANY_TEXT: (Sort, Range) = (Sort::Text, Range::LENGTH);
