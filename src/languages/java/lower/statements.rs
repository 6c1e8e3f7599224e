//! Blocks, declarations, branches, loops and jumps.

use super::expressions::length_of;
use super::operators::int;
use super::patterns::always_leaves;
use super::{Lowerer, Outlet, Typed};
use crate::ir::{Binary, Comparison, Expr, Label, RETURN, Unary};
use crate::languages::java::link::{Linked, Ty, refuse};
use crate::languages::java::syntax::{
    Expr as Written, Local, Operator, ParameterDecl, Statement, TypeRef,
};

/// A statement that code inside it can leave.
pub(super) struct Jump {
    pub kind: JumpKind,
    label: Label,
    is_used: bool,
}

pub(super) enum JumpKind {
    /// A loop or a switch statement.
    Break,
    /// One turn of a loop, with the labels that are written before the loop.
    Continue(Vec<String>),
    Named(String),
    Yield(Outlet),
}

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

    fn statement(&mut self, statement: &Statement) -> Expr {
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

    fn effect(&mut self, expr: &Written) -> Linked<Expr> {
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

    /// Lowers code that jumps of one kind leave. Gives the kind back, with what it has gathered.
    pub(super) fn leavable(
        &mut self,
        kind: JumpKind,
        lower: impl FnOnce(&mut Self) -> Linked<Expr>,
    ) -> Linked<(Expr, Jump)> {
        let label = self.label();
        self.frame().jumps.push(Jump {
            kind,
            label,
            is_used: false,
        });
        let code = lower(self);
        let jump = self.frame().jumps.pop().ok_or("a jump out of nothing")?;
        Ok((
            if jump.is_used {
                code?.labelled(label)
            } else {
                code?
            },
            jump,
        ))
    }

    fn innermost(&mut self, is_wanted: impl Fn(&JumpKind) -> bool) -> Linked<&mut Jump> {
        let jump = self
            .frame()
            .jumps
            .iter_mut()
            .rfind(|jump| is_wanted(&jump.kind))
            .ok_or("a jump out of nothing")?;
        jump.is_used = true;
        Ok(jump)
    }

    fn jump(&mut self, is_wanted: impl Fn(&JumpKind) -> bool) -> Linked<Expr> {
        Ok(Expr::exit(self.innermost(is_wanted)?.label, Expr::NULL))
    }

    pub(super) fn returned(&mut self, value: &Written) -> Linked<Expr> {
        let ty = self.frame().returns.ty.clone();
        let value = self.expression(value, Some(&ty))?;
        self.return_value(value)
    }

    pub(super) fn return_value(&mut self, value: Typed) -> Linked<Expr> {
        let outlet = &mut self.frame().returns;
        outlet.seen.push((value.ty.clone(), value.constant.clone()));
        let ty = outlet.ty.clone();
        // A lambda's return type may have been inferred from the other arguments, and too narrowly.
        let is_guess = self.frames.len() > 1 && ty.is_reference() && value.ty != Ty::Void;
        if is_guess && (self.linker.unboxed(&ty).is_none() || value.constant.is_none()) {
            return Ok(value.code);
        }
        self.delivered(value, &ty)
    }

    fn yielded(&mut self, value: &Written) -> Linked<Expr> {
        let is_switch = |kind: &JumpKind| matches!(kind, JumpKind::Yield(_));
        let Jump {
            kind: JumpKind::Yield(outlet),
            label,
            ..
        } = self.innermost(is_switch)?
        else {
            return refuse("a stray yield");
        };
        let (ty, label) = (outlet.ty.clone(), *label);
        let value = self.expression(value, Some(&ty))?;
        if let JumpKind::Yield(outlet) = &mut self.innermost(is_switch)?.kind {
            outlet.seen.push((value.ty.clone(), value.constant.clone()));
        }
        Ok(Expr::exit(label, self.delivered(value, &ty)?))
    }

    /// A type that is still open takes a value as it is.
    fn delivered(&self, value: Typed, ty: &Ty) -> Linked<Expr> {
        Ok(if *ty == Ty::Open {
            value.code
        } else {
            self.assign(value, ty)?.code
        })
    }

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

    fn for_loop(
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

    fn do_loop(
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

    fn for_each(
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
