//! Binary operators. The left operand passes the request to the right, so that the answer can be
//! made for the pair of their classes.

use super::super::emit::{Frame, not};
use super::super::link::{
    BOOL, FLOAT, Found, INT, Linked, Linker, NOT_IMPLEMENTED, Operation, Request, STR,
};
use super::super::syntax::{Comparison, Operator};
use super::members::Through;
use super::{Answer, Arguments, SELF};
use crate::ir::{Binary, ClassId, Expr, FloatKind, FloatOperator, Function, Unary};

const OTHER: Expr = Expr::Local(1);

/// A method to try, with what it is called on and with.
type Attempt = (Found, Through, Expr);

/// What an operator does when its operands are not scalars that the IR has an operation for.
pub fn fallback(linker: &Linker, operation: Operation, is_test: bool) -> Function {
    let mut frame = Frame::new(2);
    let result = linker.ask(Request::Operate(operation), [SELF, OTHER]);
    if !is_test {
        return frame.finish(result);
    }
    let slot = frame.slot();
    let is_bool = Expr::set(slot, result).unary(Unary::HasClass(BOOL));
    frame.finish(is_bool.branch(
        Expr::Local(slot),
        linker.ask(Request::Truth, [Expr::Local(slot)]),
    ))
}

fn stem(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "add",
        Operator::Subtract => "sub",
        Operator::Multiply => "mul",
        Operator::MatrixMultiply => "matmul",
        Operator::Divide => "truediv",
        Operator::FloorDivide => "floordiv",
        Operator::Remainder => "mod",
        Operator::Power => "pow",
        Operator::ShiftLeft => "lshift",
        Operator::ShiftRight => "rshift",
        Operator::BitAnd => "and",
        Operator::BitOr => "or",
        Operator::BitXor => "xor",
    }
}

/// The method of the left operand, and that of the right.
fn method_names(operation: Operation) -> [String; 2] {
    let names = match operation {
        Operation::Binary(it) | Operation::InPlace(it) => {
            return [format!("__{}__", stem(it)), format!("__r{}__", stem(it))];
        }
        Operation::Compare(Comparison::Equal) => ["__eq__", "__eq__"],
        Operation::Compare(Comparison::Less) => ["__lt__", "__gt__"],
        Operation::Compare(Comparison::LessOrEqual) => ["__le__", "__ge__"],
        Operation::Compare(Comparison::Greater) => ["__gt__", "__lt__"],
        Operation::Compare(Comparison::GreaterOrEqual) => ["__ge__", "__le__"],
        Operation::Compare(_) => ["__ne__", "__ne__"],
    };
    names.map(String::from)
}

/// The operation of the IR that an operator is on two values of a class.
fn primitive(class: ClassId, operation: Operation) -> Option<Binary> {
    let (Operation::Binary(operator) | Operation::InPlace(operator)) = operation else {
        return None;
    };
    let float = |operator| Some(Binary::Float(operator, FloatKind::F64));
    match (class, operator) {
        (STR, Operator::Add) => Some(Binary::Concat),
        (FLOAT, Operator::Add) => float(FloatOperator::Add),
        (FLOAT, Operator::Subtract) => float(FloatOperator::Subtract),
        (FLOAT, Operator::Multiply) => float(FloatOperator::Multiply),
        _ => None,
    }
}

impl Answer<'_> {
    pub(super) fn operate(&self, operation: Operation) -> Expr {
        let general = self
            .linker
            .ask(Request::OperateWith(operation, self.class), [OTHER, SELF]);
        match primitive(self.class, operation) {
            Some(it) => OTHER
                .unary(Unary::HasClass(self.class))
                .branch(SELF.binary(it, OTHER), general),
            None => general,
        }
    }

    pub(super) fn operate_with(&mut self, operation: Operation, left: ClassId) -> Linked<Expr> {
        let mut result = match operation {
            Operation::Compare(Comparison::Equal) => SELF.binary(Binary::Same, OTHER),
            Operation::Compare(Comparison::NotEqual) => not(SELF.binary(Binary::Same, OTHER)),
            _ => self.linker.throw("TypeError"),
        };
        for (found, through, operand) in self.attempts(operation, left)?.into_iter().rev() {
            let call = self.call_member(found, &through, Arguments::positional([operand]))?;
            result = self.frame.unless(NOT_IMPLEMENTED, call, result);
        }
        Ok(result)
    }

    fn attempts(&self, operation: Operation, left: ClassId) -> Linked<Vec<Attempt>> {
        let (linker, left) = (self.linker, self.linker.type_of(left));
        let [forward, reflected] = method_names(operation);
        let on_left = |name: &str| {
            let found = linker.lookup(left, name)?;
            Linked::Ok(found.map(|found| (found, Through::instance(OTHER, left), SELF)))
        };
        let is_comparison = matches!(operation, Operation::Compare(_));
        let mirrored = self
            .find(&reflected)?
            .filter(|_| is_comparison || left != self.kind);
        let is_overriding = |found: Found| {
            let inherited = linker.lookup(left, &reflected).ok().flatten();
            is_comparison || inherited.map(|it| it.member) != Some(found.member)
        };
        let mut pair = [
            on_left(&forward)?,
            mirrored.map(|found| (found, self.itself(), OTHER)),
        ];
        let is_derived =
            self.order[1..].contains(&left) || left == INT && linker.is_flag(self.class);
        if is_derived && mirrored.is_some_and(is_overriding) {
            pair.reverse();
        }
        let in_place = match operation {
            Operation::InPlace(operator) => on_left(&format!("__i{}__", stem(operator)))?,
            _ => None,
        };
        let may_answer = |(found, ..): &Attempt| forward == "__ne__" || !self.is_default(found);
        Ok(in_place
            .into_iter()
            .chain(pair.into_iter().flatten())
            .filter(may_answer)
            .collect())
    }
}
