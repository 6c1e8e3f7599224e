//! Statements, and the flow of control through them.

use super::super::emit::{is, then, unsupported, when};
use super::super::link::{MISSING, Request, settled_condition};
use super::super::syntax::Statement;
use super::variables::Assigned;
use super::{Body, Source};
use crate::ir::{Expr, Label, RETURN};

impl Body<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) -> Vec<Expr> {
        let lowered = statements.iter().map(|statement| self.statement(statement));
        lowered
            .filter(|step| !matches!(step, Expr::Constant(_)))
            .collect()
    }

    pub(super) fn block(&mut self, statements: &[Statement]) -> Expr {
        Expr::block(self.statements(statements))
    }

    pub(super) fn statement(&mut self, statement: &Statement) -> Expr {
        match statement {
            Statement::Function(function) => self.definition(function),
            Statement::Class(class) => self.class_statement(class),
            Statement::Return(value) => self.return_statement(value.as_ref()),
            Statement::Delete(targets) => self.delete_all(targets),
            Statement::Assign { targets, value, .. } => self.assignment(targets, value),
            Statement::AugmentedAssign(target, operator, value) => {
                self.augmented_assignment(target, *operator, value)
            }
            Statement::AnnotatedAssign {
                target,
                value: Some(value),
                ..
            } => self.assignment(std::slice::from_ref(target), value),
            Statement::For {
                target,
                iterable,
                body,
                otherwise,
            } => self.for_statement(target, iterable, body, otherwise),
            Statement::While(condition, body, otherwise) => {
                self.while_statement(condition, body, otherwise)
            }
            Statement::If(condition, then, otherwise) => {
                self.if_statement(condition, then, otherwise)
            }
            Statement::With(items, body) => self.with(items, body),
            Statement::Match(subject, cases) => self.match_statement(subject, cases),
            Statement::Raise(exception, cause) => self.raise(exception.as_ref(), cause.as_ref()),
            Statement::Try(attempt) => self.try_statement(attempt),
            Statement::Assert(condition, message) => self.assertion(condition, message.as_ref()),
            Statement::Import(names) | Statement::ImportFrom { names, .. } => {
                self.import(statement, names)
            }
            Statement::Break => self.jump(self.loops.last().map(|labels| labels[0])),
            Statement::Continue => self.jump(self.loops.last().map(|labels| labels[1])),
            Statement::Invalid { reason, .. } => unsupported(reason.as_str()),
            Statement::Expr(Source::Literal(..))
            | Statement::AnnotatedAssign { .. }
            | Statement::Global(_)
            | Statement::Nonlocal(_)
            | Statement::Pass => Expr::NULL,
            Statement::Expr(value) => self.expression(value),
        }
    }

    fn return_statement(&mut self, value: Option<&Source>) -> Expr {
        let mut steps = Vec::new();
        let value = value.map_or(Expr::NULL, |value| self.operand(value, &mut steps));
        self.assigned = Assigned::UNREACHABLE;
        then(steps, Expr::exit(RETURN, value))
    }

    fn jump(&mut self, label: Option<Label>) -> Expr {
        self.assigned = Assigned::UNREACHABLE;
        label.map_or_else(
            || unsupported("a jump outside a loop"),
            |it| Expr::exit(it, Expr::NULL),
        )
    }

    fn if_statement(
        &mut self,
        condition: &Source,
        then: &[Statement],
        otherwise: &[Statement],
    ) -> Expr {
        if let Some(holds) = settled_condition(condition) {
            return self.block(if holds { then } else { otherwise });
        }
        let (condition, before) = (self.condition(condition), self.assigned);
        let then = self.block(then);
        let after_then = std::mem::replace(&mut self.assigned, before);
        let otherwise = self.block(otherwise);
        self.assigned = self.assigned.or(after_then);
        condition.branch(then, otherwise)
    }

    fn while_statement(
        &mut self,
        condition: &Source,
        body: &[Statement],
        otherwise: &[Statement],
    ) -> Expr {
        self.loop_statement(otherwise, |this, broken| {
            let (condition, end) = (this.condition(condition), this.frame.label());
            let turn = condition.branch(this.loop_body(body, broken), Expr::exit(end, Expr::NULL));
            Expr::Loop(Box::new(turn)).labelled(end)
        })
    }

    fn for_statement(
        &mut self,
        target: &Source,
        iterable: &Source,
        body: &[Statement],
        otherwise: &[Statement],
    ) -> Expr {
        let iterator = self.iterator(iterable);
        self.loop_statement(otherwise, |this, broken| {
            this.for_each(target, iterator, |this| this.loop_body(body, broken))
        })
    }

    /// A loop, made with the label that `break` goes to, and then its `else` block.
    fn loop_statement(
        &mut self,
        otherwise: &[Statement],
        repeat: impl FnOnce(&mut Self, Label) -> Expr,
    ) -> Expr {
        let (before, broken) = (self.assigned, self.frame.label());
        let mut steps = vec![repeat(self, broken)];
        self.assigned = before;
        steps.extend(self.statements(otherwise));
        self.assigned = before;
        Expr::block(steps).labelled(broken)
    }

    fn loop_body(&mut self, body: &[Statement], broken: Label) -> Expr {
        let continued = self.frame.label();
        self.loops.push([broken, continued]);
        let body = self.block(body);
        self.loops.pop();
        body.labelled(continued)
    }

    pub(super) fn iterator(&mut self, iterable: &Source) -> Expr {
        let iterable = self
            .frozen_display(iterable)
            .unwrap_or_else(|| self.expression(iterable));
        self.linker.ask(Request::Iterate, [iterable])
    }

    /// Assigns each item of an iterator to a target, and runs `body`.
    pub(super) fn for_each(
        &mut self,
        target: &Source,
        iterator: Expr,
        body: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let (item, end, mut steps) = (self.frame.slot(), self.frame.label(), Vec::new());
        let next = self
            .linker
            .ask(Request::Step, [self.frame.keep(iterator, &mut steps)]);
        let turn = vec![
            when(
                is(Expr::set(item, next), MISSING),
                Expr::exit(end, Expr::NULL),
            ),
            self.assign(target, Expr::Local(item)),
            body(self),
        ];
        then(steps, Expr::Loop(Box::new(Expr::Block(turn))).labelled(end))
    }
}
