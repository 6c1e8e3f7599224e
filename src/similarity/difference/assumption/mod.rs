//! A condition on the parameters, such as `0 <= n < len(items)`, that narrows the inputs.
//!
//! Its integers never wrap, and division rounds down. A comparison that makes no sense for an
//! input, such as that of a text with a number, excludes the input, with or without a `not`.

mod meaning;
mod parse;
mod words;

use std::fmt;

use crate::ir::Units;
use crate::symbolic::{Datum, Term};
use crate::value::Value;
use meaning::Scope;

#[derive(Clone, Debug)]
pub struct Assumption {
    text: String,
    condition: Condition,
    constants: Vec<Value>,
}

#[derive(Clone, Debug)]
enum Condition {
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Less(Operand, Operand),
    Equal(Operand, Operand),
}

#[derive(Clone, Debug)]
enum Operand {
    Constant(Value),
    Parameter(usize),
    Length(Box<Operand>),
    Magnitude(Box<Operand>),
    Item(Box<[Operand; 2]>),
    Arithmetic(Arithmetic, Box<[Operand; 2]>),
}

#[derive(Clone, Copy, Debug)]
enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot read the assumption `{text}`: {problem}")]
pub struct AssumptionError {
    text: String,
    problem: String,
}

impl Assumption {
    /// `names` are those by which a parameter goes, each with its position. The first wins.
    pub fn parse(text: &str, names: &[(&str, usize)]) -> Result<Self, AssumptionError> {
        let text = text.trim().to_owned();
        match parse::condition(&text, names) {
            Ok((condition, constants)) => Ok(Self {
                text,
                condition,
                constants,
            }),
            Err(problem) => Err(AssumptionError { text, problem }),
        }
    }

    /// The values that it mentions.
    pub fn constants(&self) -> &[Value] {
        &self.constants
    }

    pub fn admits(&self, input: &[Value], units: Units) -> bool {
        let input: Vec<_> = input.iter().cloned().map(Datum::Known).collect();
        let holds = |term: &Term| term.as_bool() == Some(true);
        (self.conjuncts(&input, units)).is_some_and(|terms| terms.iter().all(holds))
    }

    /// What must all hold of an input with unknown parts. `None` if no terms can say it.
    pub fn conjuncts(&self, input: &[Datum], units: Units) -> Option<Vec<Term>> {
        let scope = Scope { input, units };
        let mut waiting = vec![&self.condition];
        let mut terms = Vec::new();
        while let Some(condition) = waiting.pop() {
            match condition {
                Condition::All(parts) => waiting.extend(parts.iter().rev()),
                _ => terms.push(scope.is(condition, true)?),
            }
        }
        Some(terms)
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [(&str, usize); 3] = [("n", 0), ("text", 1), ("items", 2)];

    fn holds(text: &str) -> bool {
        let input = ["-7", "'héllo'", "[3, 1.5, null]"].map(|one| Value::parse(one).unwrap());
        let assumption = Assumption::parse(text, &NAMES).unwrap();
        assumption.admits(&input, Units::CodePoints)
    }

    #[test]
    fn the_spellings_of_all_three_languages_are_read() {
        for text in [
            "n < 0 and not n == -1",
            "n > 0 || !(n != -7) && text /= \"\"",
            "-8 < n <= -7",
            "(n + 1) * 2 == -12",
            "n / 2 == -4 and n // 2 == -4 and n % 2 == 1 and abs(n) == 7",
            "len(text) == text.length() and items.length == items.size() and length items == 3",
            "text is not None and items[2] is None and items[1] >= 1.5 and text[1] == 'é'",
            "not text.isEmpty() and text > 'a' and true",
        ] {
            assert!(holds(text), "{text}");
        }
    }

    #[test]
    fn what_makes_no_sense_for_an_input_excludes_it() {
        for text in [
            "text >= 0",
            "not text < 0",
            "n / 0 != 1",
            "items[3] != 1",
            "len(n) >= 0",
        ] {
            assert!(!holds(text), "{text}");
        }
    }

    #[test]
    fn a_mistake_is_named() {
        let deep = "(".repeat(500);
        for (text, problem) in [
            ("m > 0", "they are n, text, items"),
            ("n = 0", "write `==`"),
            ("n >", "at the end"),
            ("n + 1", "compare it"),
            ("n > 0)", "`)`"),
            ("text == 'a", "quote"),
            ("sorted(items) == items", "`sorted`"),
            (&deep, "too long"),
        ] {
            let error = Assumption::parse(text, &NAMES).unwrap_err().to_string();
            assert!(error.contains(problem), "{error}");
        }
    }
}
