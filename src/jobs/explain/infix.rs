//! Rewrites the SMT-LIB of stored paths in the notation that programmers read.

use rustc_hash::FxHashMap;

use crate::index::Formula;
use crate::languages::Parameter;
use crate::value::{Type, Value};

enum Node<'a> {
    Atom(&'a str),
    Apply(&'a str, Vec<Node<'a>>),
}

impl<'a> Node<'a> {
    /// Takes one term off the front of `rest`. Printed texts hold no quotes but their own two.
    fn take(rest: &mut &'a str) -> Self {
        *rest = rest.trim_start();
        let Some(inner) = rest.strip_prefix('(') else {
            return Self::Atom(take_atom(rest));
        };
        *rest = inner;
        let operator = take_atom(rest);
        let mut operands = Vec::new();
        while rest.starts_with(' ') {
            operands.push(Self::take(rest));
        }
        *rest = rest.strip_prefix(')').unwrap_or(rest);
        Self::Apply(operator, operands)
    }

    fn is_number(&self) -> bool {
        match self {
            Self::Atom(atom) => atom.starts_with(|first: char| first.is_ascii_digit()),
            Self::Apply(operator, operands) => {
                *operator == "-" && operands.iter().all(Self::is_number)
            }
        }
    }
}

/// The parts of a conjunction, as they are written.
pub fn conjuncts(smt: &str) -> Vec<&str> {
    match operands(smt) {
        ("and", parts) => parts,
        _ => Vec::from_iter((smt != "true").then_some(smt)),
    }
}

/// The operator of a term and its operands, as they are written. An atom has neither.
pub fn operands(smt: &str) -> (&str, Vec<&str>) {
    let Some(mut rest) = smt.strip_prefix('(') else {
        return ("", Vec::new());
    };
    let (operator, mut parts) = (take_atom(&mut rest), Vec::new());
    while let Some(start) = rest.strip_prefix(' ') {
        Node::take(&mut rest);
        parts.push(&start[..start.len() - rest.len()]);
    }
    (operator, parts)
}

fn take_atom<'a>(rest: &mut &'a str) -> &'a str {
    let end = match rest.strip_prefix('"') {
        Some(text) => text.find('"').map(|quote| quote + 2),
        None => rest.find([' ', ')']),
    };
    let (atom, after) = rest.split_at(end.unwrap_or(rest.len()));
    *rest = after;
    atom
}

/// How tightly a piece of notation binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Choice,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Atom,
}

fn binary(operator: &str) -> Option<(&'static str, Level)> {
    Some(match operator {
        "or" => ("or", Level::Or),
        "and" => ("and", Level::And),
        "+" | "str.++" => ("+", Level::Sum),
        "-" => ("-", Level::Sum),
        "*" => ("*", Level::Product),
        "trunc.div" => ("/", Level::Product),
        "trunc.rem" => ("%", Level::Product),
        _ => return None,
    })
}

fn function_name(operator: &str) -> &str {
    match operator {
        "div" | "floor.div" => "floorDiv",
        "mod" | "floor.rem" => "floorMod",
        "wrap.i8" => "int8",
        "wrap.i16" => "int16",
        "wrap.u16" => "uint16",
        "wrap.i32" => "int32",
        "wrap.i64" => "int64",
        "str.len" => "length",
        "str.indexof" => "indexOf",
        "str.from_code" => "character",
        "text.decimal" => "decimal",
        other => other,
    }
}

#[derive(Default)]
pub struct Infix {
    /// For each variable, how to write it and whether it is a character.
    variables: FxHashMap<String, (String, bool)>,
}

impl Infix {
    pub fn new(parameters: &[Parameter], arguments: &[Formula]) -> Self {
        let mut infix = Self::default();
        for (parameter, argument) in parameters.iter().zip(arguments) {
            infix.name(argument, parameter.name.clone(), &parameter.kind);
        }
        infix
    }

    fn name(&mut self, argument: &Formula, name: String, kind: &Type) {
        match (argument, kind.main()) {
            (Formula::Term { smt, .. }, kind) => {
                self.variables
                    .insert(smt.clone(), (name, kind.is_character()));
            }
            (Formula::List(items), kind) => {
                let kind = match kind {
                    Type::List(item) => item,
                    untyped => untyped,
                };
                for (position, item) in items.iter().enumerate() {
                    self.name(item, format!("{name}[{position}]"), kind);
                }
            }
            _ => {}
        }
    }

    pub fn formula(&self, formula: &Formula) -> String {
        match formula {
            Formula::Omitted => "its default".to_owned(),
            Formula::Known(literal) => literal.clone(),
            Formula::Term { smt, .. } => self.write(&Node::take(&mut smt.as_str())).0,
            Formula::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.formula(item)).collect();
                format!("[{}]", items.join(", "))
            }
        }
    }

    /// The parts of a conjunction. There are none if it always holds.
    pub fn conditions(&self, smt: &str) -> Vec<String> {
        let write = |mut part| self.above(Level::Or, &Node::take(&mut part));
        conjuncts(smt).into_iter().map(write).collect()
    }

    fn write(&self, node: &Node) -> (String, Level) {
        let (operator, operands) = match node {
            Node::Atom(atom) => return (self.atom(atom), Level::Atom),
            Node::Apply(operator, operands) => (*operator, operands.as_slice()),
        };
        let call = |name: &str, operands: &[&Node]| {
            let operands: Vec<_> = operands
                .iter()
                .map(|operand| self.write(operand).0)
                .collect();
            (format!("{name}({})", operands.join(", ")), Level::Atom)
        };
        let tight = |operand| self.above(Level::Product, operand);
        match (operator, operands) {
            ("-", [operand]) => (format!("-{}", tight(operand)), Level::Atom),
            ("+", [left, Node::Apply("-", negated)]) if negated.len() == 1 => {
                self.chain("-", Level::Sum, &[left, &negated[0]])
            }
            ("=", sides) => self.compare("==", "==", sides),
            ("<", sides) => self.compare("<", ">", sides),
            ("not", [Node::Apply("=", sides)]) => self.compare("!=", "!=", sides),
            ("not", [Node::Apply("<", sides)]) => self.compare(">=", "<=", sides),
            ("not", [operand]) => (format!("not {}", tight(operand)), Level::Comparison),
            ("ite", parts @ [_, _, _]) => {
                let [test, then, otherwise] =
                    [0, 1, 2].map(|part| self.above(Level::Choice, &parts[part]));
                (format!("{test} ? {then} : {otherwise}"), Level::Choice)
            }
            ("text.unit", [text, index]) => (
                format!("{}[{}]", tight(text), self.write(index).0),
                Level::Atom,
            ),
            ("str.substr", [text, start, length]) => (
                format!(
                    "substr({}, from {}, length {})",
                    self.write(text).0,
                    self.write(start).0,
                    self.write(length).0
                ),
                Level::Atom,
            ),
            ("str.prefixof", [part, text]) => call("startsWith", &[text, part]),
            ("str.suffixof", [part, text]) => call("endsWith", &[text, part]),
            _ => match binary(operator) {
                Some((sign, level)) => self.chain(sign, level, &Vec::from_iter(operands)),
                None => call(function_name(operator), &Vec::from_iter(operands)),
            },
        }
    }

    /// Puts a number on the right, where readers expect it.
    fn compare(&self, sign: &str, mirrored: &str, sides: &[Node]) -> (String, Level) {
        match sides {
            [left, right] if left.is_number() => {
                self.chain(mirrored, Level::Comparison, &[right, left])
            }
            _ => self.chain(sign, Level::Comparison, &Vec::from_iter(sides)),
        }
    }

    /// Operators that bind alike group to the left.
    fn chain(&self, sign: &str, level: Level, operands: &[&Node]) -> (String, Level) {
        let of_characters =
            level == Level::Comparison && operands.iter().any(|operand| self.is_character(operand));
        let write = |(position, operand): (usize, &Node)| match (
            as_character(operand),
            self.write(operand),
        ) {
            (Some(letter), _) if of_characters => format!("{letter:?}"),
            (_, (text, own))
                if own > level || (own == level && position == 0 && level != Level::Comparison) =>
            {
                text
            }
            (_, (text, _)) => format!("({text})"),
        };
        let operands: Vec<_> = operands.iter().copied().enumerate().map(write).collect();
        (operands.join(&format!(" {sign} ")), level)
    }

    /// In brackets, unless it binds more tightly than `level`.
    fn above(&self, level: Level, node: &Node) -> String {
        match self.write(node) {
            (text, own) if own > level => text,
            (text, _) => format!("({text})"),
        }
    }

    fn atom(&self, atom: &str) -> String {
        match self.variables.get(atom) {
            Some((name, _)) => name.clone(),
            None => readable_text(atom).unwrap_or_else(|| atom.to_owned()),
        }
    }

    fn is_character(&self, node: &Node) -> bool {
        match node {
            Node::Atom(atom) => matches!(self.variables.get(*atom), Some((_, true))),
            Node::Apply(operator, _) => *operator == "text.unit",
        }
    }
}

fn as_character(node: &Node) -> Option<char> {
    let Node::Atom(digits) = node else {
        return None;
    };
    digits
        .parse::<u8>()
        .ok()
        .filter(u8::is_ascii)
        .map(char::from)
}

/// `None` unless the atom is a text whose units are whole characters.
fn readable_text(atom: &str) -> Option<String> {
    let mut pieces = atom.strip_prefix('"')?.strip_suffix('"')?.split("\\u{");
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (code, plain) = piece.split_once('}')?;
        text.push(char::from_u32(u32::from_str_radix(code, 16).ok()?)?);
        text.push_str(plain);
    }
    Some(Value::Text(text).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(smt: &str) -> String {
        Infix::default().conditions(smt).join("; ")
    }

    #[test]
    fn brackets_appear_only_where_they_matter() {
        assert_eq!(
            written("(< (* (+ a b) (- 2)) (- (- a b) (- c d)))"),
            "(a + b) * -2 < a - b - (c - d)"
        );
        assert_eq!(
            written("(and (not (< a 0)) (or p (not q)))"),
            "a >= 0; (p or not q)"
        );
        assert_eq!(written("true"), "");
    }

    #[test]
    fn numbers_stand_on_the_right_of_a_comparison() {
        assert_eq!(written("(and (< 0 a) (not (< (- 1) b)))"), "a > 0; b <= -1");
    }

    #[test]
    fn texts_and_characters_are_shown_as_such() {
        assert_eq!(
            written(r#"(str.prefixof "a) \u{22}\u{a}" s)"#),
            r#"startsWith(s, "a) \"\n")"#
        );
        assert_eq!(written("(not (= (text.unit s 0) 64))"), "s[0] != '@'");
    }
}
