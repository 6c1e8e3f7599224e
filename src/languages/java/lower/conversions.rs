//! Assignment, casts, boxing and promotion. A box is the same value as its primitive, so boxing
//! is no code and unboxing is a check for null.

use super::constants::fits;
use super::{Lowerer, Typed};
use crate::ir::{Expr, IntKind, Unary};
use crate::languages::java::link::{Linked, Ty, refuse};
use crate::languages::java::syntax::{self, Primitive};

impl Lowerer<'_> {
    /// An expression as a value for a variable of this type.
    pub(super) fn converted(&mut self, expr: &syntax::Expr, ty: &Ty) -> Linked<Typed> {
        let value = self.expression(expr, Some(ty))?;
        self.assign(value, ty)
    }

    pub(super) fn condition(&mut self, expr: &syntax::Expr) -> Linked<Expr> {
        Ok(self.converted(expr, &Ty::BOOLEAN)?.code)
    }

    pub(super) fn assign(&self, value: Typed, ty: &Ty) -> Linked<Typed> {
        let wanted = self.linker.unboxed(ty);
        let value = match wanted {
            Some(narrow) if fits(&value.ty, value.constant.as_ref(), narrow) => {
                convert(value, narrow)
            }
            _ => value,
        };
        if let Ty::Primitive(wide) = *ty {
            let (value, own) = self.unbox_as(value, wide)?;
            return if own.widens_to(wide) {
                Ok(convert(value, wide))
            } else {
                self.mismatch(&value.ty, ty)
            };
        }
        if self.linker.is_subtype(&self.linker.boxed(&value.ty), ty) == Some(false) {
            return self.mismatch(&value.ty, ty);
        }
        let constant = value.constant.filter(|_| value.ty == *ty);
        let code = if value.ty == Ty::Open {
            self.expect(value.code, &Ty::Open, ty)
        } else {
            value.code
        };
        Ok(Typed {
            constant,
            ..Typed::new(code, ty.clone())
        })
    }

    pub(super) fn mismatch<T>(&self, found: &Ty, wanted: &Ty) -> Linked<T> {
        match (found, wanted) {
            (Ty::Unknown(reason), _) | (_, Ty::Unknown(reason)) => Err(reason.clone()),
            _ => refuse(format!(
                "{} where {} is wanted",
                self.linker.describe(found),
                self.linker.describe(wanted)
            )),
        }
    }

    /// Checks that a value which is declared as one type has the narrower one that generics give
    /// it. If not, the heap is polluted or inference was wrong, and neither is modelled.
    pub(super) fn expect(&self, code: Expr, declared: &Ty, ty: &Ty) -> Expr {
        let linker = self.linker;
        match linker.runtime_class(ty) {
            Ok(class)
                if ty.is_reference()
                    && linker.is_subtype(&linker.erasure(declared), ty) == Some(false) =>
            {
                code.unary(Unary::Expect(class))
            }
            _ => code,
        }
    }

    pub(super) fn unbox(&self, value: Typed) -> Linked<(Typed, Primitive)> {
        match self.linker.unboxed(&value.ty) {
            Some(primitive) if value.ty.is_reference() => Ok((
                Typed::new(value.code.unary(Unary::NonNull), Ty::Primitive(primitive)),
                primitive,
            )),
            Some(primitive) => Ok((value, primitive)),
            None => self.mismatch(&value.ty, &Ty::INT),
        }
    }

    /// Unboxes a value whose type, if it is still open, is the box of `likely`.
    fn unbox_as(&self, value: Typed, likely: Primitive) -> Linked<(Typed, Primitive)> {
        match value.ty {
            Ty::Open | Ty::Null => {
                self.unbox(self.assign(value, &self.linker.boxed(&Ty::Primitive(likely)))?)
            }
            _ if self.linker.unboxed(&value.ty).is_none() => {
                self.mismatch(&value.ty, &Ty::Primitive(likely))
            }
            _ => self.unbox(value),
        }
    }

    pub(super) fn cast(&self, value: Typed, ty: &Ty) -> Linked<Typed> {
        let linker = self.linker;
        if let Ty::Primitive(primitive) = *ty {
            let is_wider = linker.unboxed(&value.ty).is_none();
            let value = if is_wider {
                self.cast(value, &linker.boxed(ty))?
            } else {
                value
            };
            let (value, own) = self.unbox(value)?;
            let are_alike = (own == Primitive::Boolean) == (primitive == Primitive::Boolean);
            return if are_alike {
                Ok(convert(value, primitive))
            } else {
                self.mismatch(&value.ty, ty)
            };
        }
        if linker.is_subtype(&linker.boxed(&value.ty), ty) == Some(true) {
            return self.assign(value, ty);
        }
        if !value.ty.is_reference() {
            return self.mismatch(&value.ty, ty);
        }
        Ok(Typed::new(
            value.code.unary(Unary::Cast(linker.runtime_class(ty)?)),
            ty.clone(),
        ))
    }
}

/// The type in which an operator works on two numbers.
pub(super) fn promoted(one: Primitive, other: Primitive) -> Primitive {
    one.max(other).max(Primitive::Int)
}

/// From one primitive type to another.
pub(super) fn convert(value: Typed, to: Primitive) -> Typed {
    let ty = Ty::Primitive(to);
    let is_float = matches!(
        value.ty,
        Ty::Primitive(Primitive::Float | Primitive::Double)
    );
    match (to.int_kind(), to.float_kind()) {
        _ if value.ty == ty => value,
        // A float saturates at the bounds of `int`, and only then wraps.
        (Some(kind), _) if is_float && to < Primitive::Int => value
            .unary(Unary::ToInt(IntKind::I32), Ty::INT)
            .unary(Unary::ToInt(kind), ty),
        (Some(kind), _) => value.unary(Unary::ToInt(kind), ty),
        (_, Some(kind)) => value.unary(Unary::ToFloat(kind), ty),
        _ => value,
    }
}
