//! `break`, `continue`, `return` and `yield`.

use super::{Lowerer, Outlet, Typed};
use crate::ir::{Expr, Label};
use crate::languages::java::link::{Linked, Ty, refuse};
use crate::languages::java::syntax::Expr as Written;

/// A statement that code inside it can leave.
pub(super) struct Jump {
    pub kind: JumpKind,
    label: Label,
    pub is_used: bool,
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

    pub(super) fn jump(&mut self, is_wanted: impl Fn(&JumpKind) -> bool) -> Linked<Expr> {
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

    pub(super) fn yielded(&mut self, value: &Written) -> Linked<Expr> {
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
}
