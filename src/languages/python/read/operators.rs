//! Operators, grouped by Python's precedence.
//!
//! The grammar groups some wrongly, such as `a ^ b & c` and `x := a if b else c`. So its tree is
//! flattened into operands and operators, and grouped again.

use std::iter::Peekable;
use std::vec::IntoIter;

use tree_sitter::Node;

use super::{Reader, tokens};
use crate::languages::python::syntax::{Comparison, Expr, Operator, UnaryOperator};

/// From the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Named,
    Conditional,
    Or,
    And,
    Not,
    Comparison,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}

type Run<'t> = Peekable<IntoIter<Node<'t>>>;

pub fn is_operation(node: Node) -> bool {
    node.is_named()
        && matches!(
            node.kind(),
            "binary_operator"
                | "unary_operator"
                | "not_operator"
                | "boolean_operator"
                | "comparison_operator"
                | "conditional_expression"
                | "named_expression"
                | "await"
                | "lambda"
                | "as_pattern"
        )
}

fn flattened(node: Node) -> Run {
    let (mut run, mut pending) = (Vec::new(), vec![node]);
    while let Some(node) = pending.pop() {
        match is_operation(node) {
            true => pending.extend(tokens(node).into_iter().rev()),
            false => run.push(node),
        }
    }
    run.into_iter().peekable()
}

fn take<'t>(run: &mut Run<'t>, kind: &str) -> Option<Node<'t>> {
    run.next_if(|node| node.kind() == kind)
}

impl Reader<'_> {
    pub(super) fn operation(&mut self, node: Node) -> Option<Expr> {
        let (value, alias) = self.aliased(node)?;
        alias.is_none().then_some(value)
    }

    /// An expression, with what follows its `as`.
    pub(super) fn aliased<'t>(&mut self, node: Node<'t>) -> Option<(Expr, Option<Node<'t>>)> {
        let mut run = flattened(node);
        let value = self.grouped(&mut run, Level::Named)?;
        let alias = take(&mut run, "as").and_then(|_| run.next());
        let alias = alias.map(|alias| alias.named_child(0).unwrap_or(alias));
        run.next().is_none().then_some((value, alias))
    }

    /// As much of the run as holds together at this level or a tighter one.
    fn grouped(&mut self, run: &mut Run, loosest: Level) -> Option<Expr> {
        let mut left = self.prefixed(run, loosest)?;
        while let Some(level) = run.peek().and_then(|next| level_of(next.kind()))
            && level >= loosest
        {
            left = self.continued(left, run, level)?;
        }
        Some(left)
    }

    fn prefixed(&mut self, run: &mut Run, loosest: Level) -> Option<Expr> {
        let first = run.next()?;
        let (operator, level) = match first.kind() {
            "lambda" if loosest <= Level::Conditional => {
                let parameters = take(run, "lambda_parameters");
                take(run, ":")?;
                return self.lambda(first, parameters, |reader| {
                    reader.grouped(run, Level::Conditional)
                });
            }
            "await" => return Some(Expr::Await(self.grouped(run, Level::Atom)?.into())),
            "not" if loosest <= Level::Not => (UnaryOperator::Not, Level::Not),
            "+" => (UnaryOperator::Plus, Level::Sign),
            "-" => (UnaryOperator::Minus, Level::Sign),
            "~" => (UnaryOperator::Invert, Level::Sign),
            _ => return self.expression(first),
        };
        Some(Expr::Unary(operator, self.grouped(run, level)?.into()))
    }

    fn continued(&mut self, left: Expr, run: &mut Run, level: Level) -> Option<Expr> {
        match level {
            Level::Named => self.named(left, run),
            Level::Conditional => self.conditional(left, run),
            Level::Or => self.joined_by("or", left, run, Level::And).map(Expr::Or),
            Level::And => self.joined_by("and", left, run, Level::Not).map(Expr::And),
            Level::Comparison => self.comparisons(left, run),
            _ => {
                let (operator, _, right_level) = arithmetic(run.next()?.kind())?;
                let right = self.grouped(run, right_level)?;
                Some(Expr::Binary(operator, left.into(), right.into()))
            }
        }
    }

    fn named(&mut self, target: Expr, run: &mut Run) -> Option<Expr> {
        let Expr::Name(name) = target else {
            return None;
        };
        take(run, ":=")?;
        self.evidence.note_binding(&name);
        Some(Expr::Named(
            name,
            self.grouped(run, Level::Conditional)?.into(),
        ))
    }

    fn conditional(&mut self, value: Expr, run: &mut Run) -> Option<Expr> {
        take(run, "if")?;
        let condition = self.grouped(run, Level::Or)?;
        take(run, "else")?;
        let otherwise = self.grouped(run, Level::Conditional)?;
        Some(Expr::Conditional([condition, value, otherwise].into()))
    }

    fn joined_by(
        &mut self,
        word: &str,
        first: Expr,
        run: &mut Run,
        level: Level,
    ) -> Option<Vec<Expr>> {
        let mut operands = vec![first];
        while take(run, word).is_some() {
            operands.push(self.grouped(run, level)?);
        }
        Some(operands)
    }

    fn comparisons(&mut self, first: Expr, run: &mut Run) -> Option<Expr> {
        let mut links = Vec::new();
        while let Some(comparison) = run.peek().and_then(|next| comparison(next.kind())) {
            if run.next()?.kind() == "<>" {
                return self.obsolete("the operator <>");
            }
            links.push((comparison, self.grouped(run, Level::BitOr)?));
        }
        Some(Expr::Compare(first.into(), links))
    }
}

fn level_of(symbol: &str) -> Option<Level> {
    match symbol {
        ":=" => Some(Level::Named),
        "if" => Some(Level::Conditional),
        "or" => Some(Level::Or),
        "and" => Some(Level::And),
        _ if comparison(symbol).is_some() => Some(Level::Comparison),
        _ => arithmetic(symbol).map(|(_, level, _)| level),
    }
}

pub fn operator(symbol: &str) -> Option<Operator> {
    arithmetic(symbol).map(|(operator, ..)| operator)
}

/// With its own level, and that of its right operand.
fn arithmetic(symbol: &str) -> Option<(Operator, Level, Level)> {
    Some(match symbol {
        "|" => (Operator::BitOr, Level::BitOr, Level::BitXor),
        "^" => (Operator::BitXor, Level::BitXor, Level::BitAnd),
        "&" => (Operator::BitAnd, Level::BitAnd, Level::Shift),
        "<<" => (Operator::ShiftLeft, Level::Shift, Level::Sum),
        ">>" => (Operator::ShiftRight, Level::Shift, Level::Sum),
        "+" => (Operator::Add, Level::Sum, Level::Product),
        "-" => (Operator::Subtract, Level::Sum, Level::Product),
        "*" => (Operator::Multiply, Level::Product, Level::Sign),
        "@" => (Operator::MatrixMultiply, Level::Product, Level::Sign),
        "/" => (Operator::Divide, Level::Product, Level::Sign),
        "//" => (Operator::FloorDivide, Level::Product, Level::Sign),
        "%" => (Operator::Remainder, Level::Product, Level::Sign),
        "**" => (Operator::Power, Level::Power, Level::Sign),
        _ => return None,
    })
}

fn comparison(symbol: &str) -> Option<Comparison> {
    Some(match symbol {
        "==" => Comparison::Equal,
        "!=" | "<>" => Comparison::NotEqual,
        "<" => Comparison::Less,
        "<=" => Comparison::LessOrEqual,
        ">" => Comparison::Greater,
        ">=" => Comparison::GreaterOrEqual,
        "is" => Comparison::Is,
        "is not" => Comparison::IsNot,
        "in" => Comparison::In,
        "not in" => Comparison::NotIn,
        _ => return None,
    })
}
