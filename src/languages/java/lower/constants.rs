//! Constant expressions. Their values decide types, case labels and which strings are one object.

use super::{Lowerer, Typed};
use crate::ir::{Binary, Constant, Expr, Unary};
use crate::languages::java::link::{FieldId, Ty};
use crate::languages::java::syntax::{self, Primitive};
use crate::symbolic::fold;

impl Typed {
    pub(super) fn unary(self, operation: Unary, ty: Ty) -> Self {
        let constant = self
            .constant
            .and_then(|value| fold(&Expr::Constant(value).unary(operation)));
        Self {
            constant,
            ..Self::new(self.code.unary(operation), ty)
        }
    }

    pub(super) fn binary(self, operation: Binary, right: Self, ty: Ty) -> Self {
        let both = self.constant.zip(right.constant);
        let constant = both.and_then(|(left, right)| {
            fold(&Expr::Constant(left).binary(operation, Expr::Constant(right)))
        });
        Self {
            constant,
            ..Self::new(self.code.binary(operation, right.code), ty)
        }
    }
}

/// Whether a value is a constant of at most `int` that a narrower type can hold.
pub(super) fn fits(ty: &Ty, constant: Option<&Constant>, narrow: Primitive) -> bool {
    match (ty, constant, narrow.int_kind()) {
        (Ty::Primitive(own), Some(&Constant::Int(_, value)), Some(kind)) => {
            *own <= Primitive::Int && narrow < Primitive::Int && kind.wrap(value) == value
        }
        _ => false,
    }
}

impl Lowerer<'_> {
    pub(super) fn can_be_constant(&self, ty: &Ty) -> bool {
        matches!(ty, Ty::Primitive(_)) || *ty == self.linker.string()
    }

    pub(super) fn field_constant(&self, id: FieldId) -> Option<Constant> {
        let linker = self.linker;
        let field = linker.field(id);
        let value = field
            .value
            .as_ref()
            .filter(|value| field.modifiers.is_final && looks_constant(value))?;
        linker.constant_or(id, || {
            let scope = linker.body_scope(id.owner);
            let ty =
                Some(linker.resolve(&field.ty, &scope)).filter(|ty| self.can_be_constant(ty))?;
            Lowerer::new(linker, scope, !field.modifiers.is_static, Ty::Void)
                .converted(value, &ty)
                .ok()?
                .constant
        })
    }
}

/// Spares typing an initialiser that cannot be constant.
fn looks_constant(expr: &syntax::Expr) -> bool {
    use syntax::Expr::{Binary, Cast, Conditional, Field, Literal, Name, Unary};
    match expr {
        Literal(..) | Name(_) => true,
        Field(inner, _) | Unary(_, inner) | Cast(_, inner) => looks_constant(inner),
        Binary(_, left, right) => looks_constant(left) && looks_constant(right),
        Conditional(parts) => parts.iter().all(looks_constant),
        _ => false,
    }
}
