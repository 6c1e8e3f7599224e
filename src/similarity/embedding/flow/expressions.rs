//! The value of each kind of node but calls.

use super::Flow;
use super::syntax::{Head, Node};
use super::value::{Operation, Origin, Value};
use crate::languages::tree::Kind;
use crate::similarity::embedding::feature::Family;
use crate::similarity::words::{self, Sort, hash};

/// Smaller numbers are told apart exactly.
const LEAST_ROUGH_NUMBER: f64 = 13.0;
/// How many magnitudes there are to each factor of e.
const MAGNITUDES: f64 = 12.0;
/// A line of input that is indexed further than this is a list.
const MOST_FIELDS: u64 = 8;

impl<'a> Flow<'a> {
    pub(super) fn evaluate(&mut self, node: Node<'a>) -> Value {
        match node.kind() {
            Kind::Function => Value::default(),
            Kind::Name => self.variable(node),
            Kind::Number => self.number(node),
            Kind::Text | Kind::Constant => Value::opaque(node.word().hash),
            Kind::Jump => self.operate(node.text(), &[]),
            Kind::Call => self.call(node),
            Kind::Member => self.member(node),
            Kind::Assignment => self.assignment(node),
            Kind::Update => self.update(node),
            Kind::If => self.choice(node),
            Kind::Loop => self.repetition(node),
            _ => {
                let operands = self.evaluate_all(&node.children());
                self.compound(node, &operands)
            }
        }
    }

    pub(super) fn evaluate_all(&mut self, nodes: &[Node<'a>]) -> Vec<Value> {
        nodes.iter().map(|&node| self.evaluate(node)).collect()
    }

    fn compound(&mut self, node: Node, operands: &[Value]) -> Value {
        let read = operands.iter().copied().find(Value::is_read);
        match (node.kind(), operands) {
            (Kind::Return, &[.., result]) => self.give(result),
            (Kind::Index, &[whole, place]) => self.element(whole, place),
            (Kind::Index, _) => self.operate("slice", operands),
            (Kind::Collection, _) => read.unwrap_or_else(|| self.operate("list", operands)),
            (Kind::Not, &[operand]) => operand,
            (Kind::Order, [_, _, _]) => {
                let both = [&operands[..2], &operands[1..]].map(|two| self.operate("<", two));
                self.operate("&&", &both)
            }
            (Kind::Order, _) => self.operate("<", operands),
            (Kind::Equality, _) => self.operate("==", operands),
            (kind, _) if kind.is_operation() => match (node.operator(), read) {
                ("." | "map" | ">>=", Some(read)) => read,
                ("in" | "!", _) => self.operate("contains", operands),
                (operator, _) => self.operate(operator, operands),
            },
            _ => operands.last().copied().unwrap_or_default(),
        }
    }

    fn variable(&mut self, node: Node<'a>) -> Value {
        let known = self.variables.get(node.text()).copied();
        let known = known.or_else(|| self.call_own(node.text(), &[]));
        known.unwrap_or_else(|| match node.word().sort {
            Sort::Common("input") => Value::read(),
            Sort::Name => Value::opaque(hash("free")),
            _ => Value::opaque(node.word().hash),
        })
    }

    fn number(&mut self, node: Node) -> Value {
        let Ok(number) = words::number(node.text()).parse::<u64>() else {
            return Value::opaque(node.word().hash);
        };
        if number as f64 >= LEAST_ROUGH_NUMBER {
            let magnitude = libm::log(number as f64) * MAGNITUDES;
            self.note(Family::Magnitude, magnitude.round() as u64);
        }
        Value::number(number)
    }

    /// A field counts as a variable.
    fn member(&mut self, node: Node<'a>) -> Value {
        match node.children()[..] {
            [whole, field] if field.word().sort == Sort::Common("len") => {
                let whole = self.evaluate(whole);
                self.operate("len", &[whole])
            }
            [.., field] => self.evaluate(field),
            [] => Value::default(),
        }
    }

    fn assignment(&mut self, node: Node<'a>) -> Value {
        let [target, .., source] = node.children()[..] else {
            return Value::default();
        };
        let value = self.evaluate(source);
        self.assign(target, value);
        value
    }

    /// Adding in a loop is like calling `sum`.
    fn update(&mut self, node: Node<'a>) -> Value {
        let children = node.children();
        let Some(&target) = children.first() else {
            return Value::default();
        };
        let mut operands = self.evaluate_all(&children);
        operands.resize(2, Value::number(1));
        let value = match node.operator().trim_end_matches('=') {
            "+" if self.open_loops > 0 => self.operate("sum", &operands[1..]),
            "//" => self.operate("/", &operands),
            operator => self.operate(operator, &operands),
        };
        // The place of an element is not visited again, which would double the work at each level.
        match target.kind() {
            Kind::Name | Kind::Member => self.assign(target, value),
            _ => _ = self.operate("store", &[operands[0], value]),
        }
        value
    }

    /// In a loop, a list and its current element are one value, however that is reached.
    pub(super) fn element(&mut self, whole: Value, place: Value) -> Value {
        let field = (place.as_number()).filter(|&field| whole.is_line && field < MOST_FIELDS);
        match (whole.origin, field) {
            (Origin::Read, _) => whole,
            (Origin::Input(first), Some(field)) => {
                let position = first.saturating_add(field as u8);
                self.inputs = self.inputs.max(position.saturating_add(1));
                Value::input(position)
            }
            _ if place.origin == Origin::Counter => whole.as_line(false),
            _ => self.operate("[", &[whole, place]),
        }
    }

    fn choice(&mut self, node: Node<'a>) -> Value {
        let parts = node.choice();
        let Some((&test, branches)) = parts.split_first() else {
            return Value::default();
        };
        let test = self.evaluate(test);
        self.operate("test", &[test]);
        let values = self.evaluate_all(branches);
        let is_statement = |one: &Node| matches!(one.kind(), Kind::Block | Kind::Statement);
        match branches.len() == 2 && !branches.iter().any(is_statement) {
            true => self.operate("if", &values),
            false => Value::default(),
        }
    }

    fn repetition(&mut self, node: Node<'a>) -> Value {
        let (head, body) = node.turns();
        match self.turn(&head) {
            Some((_, read)) if read.is_read() && node.is_comprehension() => return read,
            Some((variable, value)) => self.assign(variable, value.as_line(false)),
            None => _ = self.operate("while", &[]),
        }
        self.open_loops += 1;
        let last = self.evaluate_all(&body).pop();
        self.open_loops -= 1;
        let element = last.filter(|_| node.is_comprehension());
        element.map_or_else(Value::default, |one| one.as_line(one.is_read()))
    }

    /// The variable of a loop, with its value.
    fn turn(&mut self, head: &Head<'a>) -> Option<(Node<'a>, Value)> {
        match *head {
            Head::Counting {
                counter,
                bounds,
                is_inclusive,
            } => {
                let mut bounds = bounds.map(|bound| self.evaluate(bound));
                if is_inclusive {
                    bounds[1] = Operation::common("+").apply(&[bounds[1], Value::number(1)]);
                }
                Some((counter, self.range(&bounds)))
            }
            Head::Each { element, of } => Some((element, self.evaluate(of))),
            Head::Condition => None,
        }
    }

    pub(super) fn range(&mut self, bounds: &[Value]) -> Value {
        let starts_at_zero = bounds.len() > 1 && bounds[0].as_number() == Some(0);
        self.operate("range", &bounds[starts_at_zero.into()..]);
        Value::counter()
    }
}
