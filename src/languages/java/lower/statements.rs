//! Blocks, declarations and branches.

use super::Lowerer;
use super::jumps::JumpKind;
use super::patterns::always_leaves;
use crate::ir::{Expr, RETURN, Unary};
use crate::languages::java::link::{Linked, Ty, refuse};
use crate::languages::java::syntax::{Expr as Written, Local, Statement, TypeRef};

impl Lowerer<'_> {
    pub(super) fn block(&mut self, statements: &[Statement]) -> Expr {
        self.scoped(|this| this.sequence(statements))
    }

    /// Like a block, but what it declares stays in scope.
    pub(super) fn sequence(&mut self, statements: &[Statement]) -> Expr {
        Expr::block(
            statements
                .iter()
                .map(|statement| self.statement(statement))
                .collect(),
        )
    }

    pub(super) fn statement(&mut self, statement: &Statement) -> Expr {
        let code = self.labelled_statement(statement, Vec::new());
        self.or_unsupported(code)
    }

    fn labelled_statement(
        &mut self,
        statement: &Statement,
        mut labels: Vec<String>,
    ) -> Linked<Expr> {
        self.spend()?;
        match statement {
            Statement::Block(statements) => Ok(self.block(statements)),
            Statement::Expr(expr) => self.effect(expr),
            Statement::Locals(locals) => Ok(Expr::block(locals.iter().map(|local| self.local(local)).collect())),
            Statement::Class(decl) => Ok(self.local_class(decl)),
            Statement::If(condition, then, otherwise) => self.branch(condition, then, otherwise.as_deref()),
            Statement::For { start, condition, update, body } => self.for_loop(start, condition.as_ref(), update, body, labels),
            Statement::DoWhile(body, condition) => self.do_loop(body, condition, labels),
            Statement::ForEach(variable, source, body) => self.scoped(|this| this.for_each(variable, source, body, labels)),
            Statement::Labelled(name, body) => {
                labels.push(name.clone());
                Ok(self.leavable(JumpKind::Named(name.clone()), |this| this.labelled_statement(body, labels))?.0)
            }
            Statement::Break(None) => self.jump(|kind| matches!(kind, JumpKind::Break)),
            Statement::Break(Some(name)) => self.jump(|kind| matches!(kind, JumpKind::Named(own) if own == name)),
            Statement::Continue(name) => self.jump(|kind| matches!(kind, JumpKind::Continue(own) if name.iter().all(|name| own.contains(name)))),
            Statement::Return(None) => Ok(Expr::exit(RETURN, Expr::NULL)),
            Statement::Return(Some(value)) | Statement::Result(value) => Ok(Expr::exit(RETURN, self.returned(value)?)),
            Statement::Yield(value) => self.yielded(value),
            Statement::Throw(exception) => Ok(Expr::Throw(Box::new(self.expression(exception, None)?.code))),
            Statement::Switch(switch) => Ok(self.leavable(JumpKind::Break, |this| this.switch(switch, false))?.0),
            Statement::Synchronized(lock, body) => {
                Ok(Expr::block(vec![self.expression(lock, None)?.code.unary(Unary::NonNull), self.block(body)]))
            }
            Statement::Try(attempt) => Ok(self.attempt(attempt)),
            Statement::Construct { is_super, outer, arguments } => self.construct(*is_super, outer.as_ref(), arguments),
            Statement::Invalid(reason) => refuse(reason.as_str()),
        }
    }

    pub(super) fn effect(&mut self, expr: &Written) -> Linked<Expr> {
        Ok(match expr {
            Written::Step {
                operator, place, ..
            } => self.step(*operator, true, place)?.code,
            _ => self.expression(expr, None)?.code,
        })
    }

    pub(super) fn local(&mut self, local: &Local) -> Expr {
        let (ty, index) = (self.resolve(&local.ty), self.variables.len());
        let slot = self.declare(&local.name, ty.clone());
        let value = match &local.value {
            None => return Expr::block(Vec::new()),
            Some(value) if local.ty == TypeRef::Inferred => self.expression(value, None),
            Some(value) => self.converted(value, &ty),
        };
        let about = &mut self.variables[index].about;
        match &value {
            Ok(value) => {
                (about.ty, about.constant) = (
                    value.ty.clone(),
                    value.constant.clone().filter(|_| local.is_final),
                )
            }
            Err(reason) if ty == Ty::Open => about.ty = Ty::Unknown(reason.clone()),
            Err(_) => {}
        }
        self.or_unsupported(value.map(|value| Expr::set(slot, value.code)))
    }

    fn branch(
        &mut self,
        condition: &Written,
        then: &Statement,
        otherwise: Option<&Statement>,
    ) -> Linked<Expr> {
        let test = self.condition(condition)?;
        let [when_true, when_false] = [true, false].map(|side| self.bound_when(condition, side));
        let first = self.with_bound(when_true.clone(), |this| this.statement(then));
        let second = self.with_bound(when_false.clone(), |this| {
            otherwise.map_or(Expr::NULL, |code| this.statement(code))
        });
        match (always_leaves(then), otherwise.is_some_and(always_leaves)) {
            (true, false) => self.variables.extend(when_false),
            (false, true) => self.variables.extend(when_true),
            _ => {}
        }
        Ok(test.branch(first, second))
    }
}
