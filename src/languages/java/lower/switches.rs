//! Switch statements and switch expressions.

use super::jumps::JumpKind;
use super::operators::int;
use super::{Lowerer, Outlet, Typed, UNREACHABLE};
use crate::ir::{Binary, Cases, Comparison, Expr, Unary};
use crate::languages::java::link::{Linked, Ty, refuse};
use crate::languages::java::syntax::{
    CaseLabel, ClassKind, Expr as Written, Literal, Operator, Switch, last_part,
};

/// Where a constant of an enum keeps its name and its ordinal.
pub const NAME_CELL: u32 = 0;
pub(super) const ORDINAL_CELL: u32 = 1;

impl Lowerer<'_> {
    pub(super) fn switch_expression(
        &mut self,
        switch: &Switch,
        target: Option<&Ty>,
    ) -> Linked<Typed> {
        let ty = match target.filter(|ty| !ty.is_open()) {
            Some(ty) => ty.clone(),
            None => {
                let (first, is_whole) = self.trial(|this| this.yielding(switch, Ty::Open));
                let ty = self.joint_type(&first?.1.seen);
                if !is_whole && self.linker.unboxed(&ty).is_some() {
                    return refuse("a switch whose type depends on an unsupported arm");
                }
                ty
            }
        };
        let (code, _) = self.yielding(switch, ty.clone())?;
        Ok(Typed {
            is_poly: true,
            ..Typed::new(code, ty)
        })
    }

    fn yielding(&mut self, switch: &Switch, ty: Ty) -> Linked<(Expr, Outlet)> {
        let (code, jump) = self.leavable(JumpKind::Yield(Outlet::new(ty)), |this| {
            this.switch(switch, true)
        })?;
        let JumpKind::Yield(outlet) = jump.kind else {
            return refuse("a stray yield");
        };
        Ok((code, outlet))
    }

    pub(super) fn switch(&mut self, switch: &Switch, must_match: bool) -> Linked<Expr> {
        let mut labels = switch.arms.iter().flat_map(|arm| &arm.labels);
        let takes_null = labels
            .any(|label| matches!(label, CaseLabel::Value(Written::Literal(Literal::Null, _))));
        let subject = self.expression(&switch.subject, None)?;
        let code = if takes_null || !subject.ty.is_reference() {
            subject.code
        } else {
            subject.code.unary(Unary::NonNull)
        };
        let mut steps = Vec::new();
        let subject = Typed::new(self.saved(code, &mut steps), subject.ty);
        let mut cases = self.scoped(|this| this.cases(switch, &subject))?;
        if must_match && cases.otherwise == cases.arms.len() {
            cases.arms.push(Expr::Unsupported(UNREACHABLE.into()));
        }
        steps.push(Expr::Cases(Box::new(cases)));
        Ok(Expr::block(steps))
    }

    fn cases(&mut self, switch: &Switch, subject: &Typed) -> Linked<Cases> {
        let mut cases = Cases {
            tests: Vec::new(),
            otherwise: switch.arms.len(),
            arms: Vec::new(),
        };
        for (index, arm) in switch.arms.iter().enumerate() {
            let before = self.variables.len();
            for label in &arm.labels {
                match label {
                    CaseLabel::Default => cases.otherwise = index,
                    // Null is tried first, as the other tests would fail on it.
                    CaseLabel::Value(Written::Literal(Literal::Null, _)) => {
                        cases.tests.insert(
                            0,
                            (subject.code.clone().binary(Binary::Same, Expr::NULL), index),
                        );
                    }
                    CaseLabel::Value(value) => cases
                        .tests
                        .push((self.is_case(subject.clone(), value)?, index)),
                    CaseLabel::Pattern(pattern, guard) => {
                        let mut test = self.test(subject.clone(), pattern, false)?;
                        self.variables.extend(self.bound_by(pattern));
                        if let Some(guard) = guard {
                            test = test.branch(self.condition(guard)?, Expr::bool(false));
                            self.variables.extend(self.bound_when(guard, true));
                        }
                        cases.tests.push((test, index));
                    }
                }
            }
            // What an arm declares is in scope in later arms, but what its patterns bind is not.
            let bound = before..self.variables.len();
            cases.arms.push(self.sequence(&arm.body));
            self.variables.drain(bound);
        }
        Ok(cases)
    }

    fn is_case(&mut self, subject: Typed, value: &Written) -> Linked<Expr> {
        let linker = self.linker;
        let decl = &linker.class(linker.runtime_class(&subject.ty)?).decl;
        if decl.kind == ClassKind::Enum {
            let name = value.dotted().unwrap_or_default();
            let ordinal = decl
                .enum_constants()
                .position(|constant| constant == last_part(&name));
            let ordinal = ordinal.ok_or_else(|| format!("the field {}.{name}", decl.name))?;
            return Ok(subject
                .code
                .field(ORDINAL_CELL)
                .binary(Binary::Compare(Comparison::Equal), int(ordinal as i64).code));
        }
        let value = self.expression(value, None)?;
        if linker.is_string(&subject.ty) && linker.is_string(&value.ty) {
            return Ok(subject
                .code
                .binary(Binary::Compare(Comparison::Equal), value.code));
        }
        Ok(self.operate(Operator::Equal, subject, value)?.code)
    }
}
