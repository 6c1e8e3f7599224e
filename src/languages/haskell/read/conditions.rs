//! The conditions of `#if`. `None` stands for a value that is not known.

use super::preprocess::{Macro, Macros, split_word};

const PREDEFINED: [(&str, i64); 8] = [
    ("__GLASGOW_HASKELL__", 900),
    ("__GLASGOW_HASKELL_PATCHLEVEL1__", 2),
    ("__GLASGOW_HASKELL_TH__", 1),
    ("linux_HOST_OS", 1),
    ("linux_BUILD_OS", 1),
    ("x86_64_HOST_ARCH", 1),
    ("x86_64_BUILD_ARCH", 1),
    ("__SSE2__", 1),
];

const VERSION_MACRO: &str = "MIN_VERSION_";
const VERSIONS: [(&str, &[i64]); 10] = [
    ("GLASGOW_HASKELL", &[9, 0, 2, 0]),
    ("array", &[0, 5, 4]),
    ("base", &[4, 15, 1]),
    ("bytestring", &[0, 10, 12]),
    ("containers", &[0, 6, 4]),
    ("deepseq", &[1, 4, 5]),
    ("ghc_prim", &[0, 7, 0]),
    ("mtl", &[2, 2, 2]),
    ("text", &[1, 2, 5]),
    ("transformers", &[0, 5, 6]),
];

/// From the loosest to the tightest. In each, an operator comes before those that it starts with.
const OPERATORS: [&[&str]; 6] = [
    &["||"],
    &["&&"],
    &["==", "!="],
    &["<=", ">=", "<", ">"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// How many operands a condition may have, with those of the macros in it.
const MOST_OPERANDS: usize = 200;

type Number = Option<i64>;

pub fn holds(condition: &str, macros: &Macros) -> Option<bool> {
    truth(evaluate(condition, macros, &mut { MOST_OPERANDS })?)
}

pub fn both(one: Option<bool>, other: Option<bool>) -> Option<bool> {
    match (one, other) {
        (Some(false), _) | (_, Some(false)) => Some(false),
        _ => one.and(other),
    }
}

pub fn either(one: Option<bool>, other: Option<bool>) -> Option<bool> {
    match (one, other) {
        (Some(true), _) | (_, Some(true)) => Some(true),
        _ => one.and(other),
    }
}

impl Macros {
    pub fn is_defined(&self, name: &str) -> Option<bool> {
        match self.defined.get(name) {
            Some(Macro::Text(_)) => Some(true),
            Some(Macro::Unclear) => None,
            None if predefined(name).is_some() || version(name).is_some() => Some(true),
            None if name.ends_with("_HOST_OS") || name.ends_with("_HOST_ARCH") => Some(false),
            None if self.after_include || name.contains("VERSION_") => None,
            None => Some(false),
        }
    }
}

/// `None` if the text cannot be read.
fn evaluate(text: &str, macros: &Macros, fuel: &mut usize) -> Option<Number> {
    let mut parser = Parser { text, macros, fuel };
    let number = parser.binary(0)?;
    parser.text.trim().is_empty().then_some(number)
}

struct Parser<'a> {
    text: &'a str,
    macros: &'a Macros,
    fuel: &'a mut usize,
}

impl<'a> Parser<'a> {
    fn binary(&mut self, level: usize) -> Option<Number> {
        let Some(operators) = OPERATORS.get(level) else {
            return self.operand();
        };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            left = apply(operator, left, self.binary(level + 1)?);
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Number> {
        *self.fuel = self.fuel.checked_sub(1)?;
        if self.take("!") {
            return Some(self.operand()?.map(|number| i64::from(number == 0)));
        }
        if self.take("(") {
            return self.binary(0).filter(|_| self.take(")"));
        }
        match self.word()? {
            "defined" => self.definedness(),
            digits if digits.starts_with(|first: char| first.is_ascii_digit()) => {
                let is_decimal = digits == "0" || !digits.starts_with('0');
                Some(digits.parse().ok().filter(|_| is_decimal))
            }
            name if self.take("(") => self.version_test(name),
            name => self.value_of(name),
        }
    }

    fn definedness(&mut self) -> Option<Number> {
        let is_bracketed = self.take("(");
        let is_defined = self.macros.is_defined(self.word()?);
        (!is_bracketed || self.take(")")).then_some(is_defined.map(i64::from))
    }

    fn version_test(&mut self, name: &str) -> Option<Number> {
        let mut wanted = vec![self.binary(0)??];
        while self.take(",") {
            wanted.push(self.binary(0)??);
        }
        let is_met = version(name).map(|version| i64::from(*version >= *wanted));
        self.take(")").then_some(is_met)
    }

    fn value_of(&mut self, name: &str) -> Option<Number> {
        match self.macros.defined.get(name) {
            // A longer body is pasted in as text, and so is not one operand.
            Some(Macro::Text(body)) if split_word(body).1.is_empty() => {
                evaluate(body, self.macros, self.fuel)
            }
            Some(_) => None,
            None => Some(predefined(name).or(self.macros.is_defined(name).map(i64::from))),
        }
    }

    fn word(&mut self) -> Option<&'a str> {
        let word;
        (word, self.text) = split_word(self.text.trim_start());
        Some(word).filter(|word| !word.is_empty())
    }

    fn take(&mut self, token: &str) -> bool {
        let rest = self.text.trim_start().strip_prefix(token);
        self.text = rest.unwrap_or(self.text);
        rest.is_some()
    }
}

fn apply(operator: &str, left: Number, right: Number) -> Number {
    let holds = match operator {
        "||" => either(truth(left), truth(right))?,
        "&&" => both(truth(left), truth(right))?,
        "==" => left? == right?,
        "!=" => left? != right?,
        "<=" => left? <= right?,
        ">=" => left? >= right?,
        "<" => left? < right?,
        ">" => left? > right?,
        "+" => return left?.checked_add(right?),
        "-" => return left?.checked_sub(right?),
        "*" => return left?.checked_mul(right?),
        "/" => return left?.checked_div(right?),
        _ => return left?.checked_rem(right?),
    };
    Some(holds.into())
}

fn truth(number: Number) -> Option<bool> {
    number.map(|number| number != 0)
}

fn predefined(name: &str) -> Number {
    let entry = PREDEFINED.iter().find(|(known, _)| *known == name);
    entry.map(|(_, value)| *value)
}

fn version(name: &str) -> Option<&'static [i64]> {
    let package = name.strip_prefix(VERSION_MACRO)?;
    let entry = VERSIONS.iter().find(|(known, _)| *known == package);
    entry.map(|(_, version)| *version)
}
