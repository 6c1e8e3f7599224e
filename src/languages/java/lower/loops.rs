//! Loops of every kind.

use super::expressions::length_of;
use super::jumps::{Jump, JumpKind};
use super::operators::int;
use super::{Lowerer, Typed};
use crate::ir::{Binary, Comparison, Expr};
use crate::languages::java::link::{Linked, Ty};
use crate::languages::java::syntax::{
    Expr as Written, Operator, ParameterDecl, Statement, TypeRef,
};

impl Lowerer<'_> {
    fn turn(&mut self, body: &Statement, labels: Vec<String>) -> Linked<Expr> {
        Ok(self
            .leavable(JumpKind::Continue(labels), |this| {
                Ok(this.scoped(|this| this.statement(body)))
            })?
            .0)
    }

    /// Repeats what `lower` gives, which leaves the loop through the exit that it is passed.
    fn repeated(
        &mut self,
        lower: impl FnOnce(&mut Self, Expr) -> Linked<Expr>,
    ) -> Linked<(Expr, Jump)> {
        let end = self.label();
        let (code, jump) = self.leavable(JumpKind::Break, |this| {
            Ok(Expr::Loop(Box::new(lower(
                this,
                Expr::exit(end, Expr::NULL),
            )?)))
        })?;
        Ok((code.labelled(end), jump))
    }

    pub(super) fn for_loop(
        &mut self,
        start: &[Statement],
        condition: Option<&Written>,
        update: &[Written],
        body: &Statement,
        labels: Vec<String>,
    ) -> Linked<Expr> {
        let mut afterwards = Vec::new();
        let (start, (repeated, breaks)) = self.scoped(|this| {
            let start = this.sequence(start);
            let repeated = this.repeated(|this, exit| {
                let test = condition
                    .map(|condition| this.condition(condition))
                    .transpose()?;
                if let Some(condition) = condition {
                    afterwards = this.bound_when(condition, false);
                    this.variables.extend(this.bound_when(condition, true));
                }
                let mut steps = vec![this.turn(body, labels)?];
                steps.extend(
                    update
                        .iter()
                        .map(|step| this.effect(step))
                        .collect::<Linked<Vec<_>>>()?,
                );
                Ok(match test {
                    Some(test) => test.branch(Expr::block(steps), exit),
                    None => Expr::block(steps),
                })
            });
            Linked::Ok((start, repeated?))
        })?;
        self.variables
            .extend(afterwards.into_iter().filter(|_| !breaks.is_used));
        Ok(Expr::block(vec![start, repeated]))
    }

    pub(super) fn do_loop(
        &mut self,
        body: &Statement,
        condition: &Written,
        labels: Vec<String>,
    ) -> Linked<Expr> {
        let (code, breaks) = self.repeated(|this, exit| {
            Ok(Expr::block(vec![
                this.turn(body, labels)?,
                this.condition(condition)?.branch(Expr::NULL, exit),
            ]))
        })?;
        self.variables.extend(
            self.bound_when(condition, false)
                .into_iter()
                .filter(|_| !breaks.is_used),
        );
        Ok(code)
    }

    pub(super) fn for_each(
        &mut self,
        variable: &ParameterDecl,
        source: &Written,
        body: &Statement,
        labels: Vec<String>,
    ) -> Linked<Expr> {
        let source = self.expression(source, None)?;
        let mut steps = Vec::new();
        let (has_next, next) = self.iteration(source, &mut steps)?;
        let ty = if variable.ty == TypeRef::Inferred {
            next.ty.clone()
        } else {
            self.resolve(&variable.ty)
        };
        let next = self.assign(next, &ty)?.code;
        let take = Expr::set(self.declare(&variable.name, ty), next);
        steps.push(
            self.repeated(|this, exit| {
                Ok(has_next.branch(Expr::block(vec![take, this.turn(body, labels)?]), exit))
            })?
            .0,
        );
        Ok(Expr::block(steps))
    }

    /// Whether an array or an iterable has another item, and that item.
    fn iteration(&mut self, source: Typed, setup: &mut Vec<Expr>) -> Linked<(Expr, Typed)> {
        let Some(item) = source.ty.item() else {
            let iterator = self.call_on(source, "iterator", Vec::new())?;
            let iterator = Typed::new(self.saved(iterator.code, setup), iterator.ty);
            return Ok((
                self.call_on(iterator.clone(), "hasNext", Vec::new())?.code,
                self.call_on(iterator, "next", Vec::new())?,
            ));
        };
        let (array, slot) = (self.saved(source.code, setup), self.temporary());
        setup.push(Expr::set(slot, int(-1).code));
        let advanced = Expr::set(
            slot,
            self.operate(
                Operator::Add,
                Typed::new(Expr::Local(slot), Ty::INT),
                int(1),
            )?
            .code,
        );
        let has_next = advanced.binary(Binary::Compare(Comparison::Less), length_of(array.clone()));
        Ok((
            has_next,
            Typed::new(array.binary(Binary::Item, Expr::Local(slot)), item.clone()),
        ))
    }
}
