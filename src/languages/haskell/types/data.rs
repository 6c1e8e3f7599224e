//! Data types: the types of their constructors and fields, and how their values are held.
//!
//! Numbers, characters, texts and booleans are the IR's scalars. A newtype is its field. The empty
//! list is null. Any other value is an object, whose class tells its constructor.

use std::sync::Arc;

use super::signatures::bound_scope;
use super::{Result, Scheme, Term, Ty, Typer, refuse};
use crate::ir::{self, FloatKind, IntKind, Unary};
use crate::languages::haskell::link::{ConstructorId, TypeId};
use crate::languages::support::{lock, settle};
use crate::symbolic::Scalar;

/// The module that declares the primitives.
pub const PRIMITIVES: &str = "Satsy.Prim";

pub const NIL: ir::ClassId = ir::ClassId(0);
pub const CONS: ir::ClassId = ir::ClassId(1);
/// The class of arrays, and of records that no code declares.
pub const CELLS: ir::ClassId = ir::ClassId(2);

pub const INT: Scalar = Scalar::Int(IntKind::I64);
pub const INTEGER: Scalar = Scalar::Int(IntKind::Unbounded);
pub const CHAR: Scalar = Scalar::Int(IntKind::CodePoint);
pub const DOUBLE: Scalar = Scalar::Float(FloatKind::F64);

const SCALARS: [(&str, Scalar); 7] = [
    ("Int", INT),
    ("Integer", INTEGER),
    ("Char", CHAR),
    ("Double", DOUBLE),
    ("Float", Scalar::Float(FloatKind::F32)),
    ("Bool", Scalar::Bool),
    ("Text", Scalar::Text),
];

impl Typer<'_> {
    fn scalars(&self) -> &[(TypeId, Scalar)] {
        settle(&self.scalars, || {
            let find =
                |(name, scalar)| Some((self.linker.known_type(PRIMITIVES, name).ok()?, scalar));
            SCALARS.into_iter().filter_map(find).collect()
        })
        .as_slice()
    }

    /// How the values of a primitive type are held.
    pub fn scalar(&self, ty: &Ty) -> Option<Scalar> {
        let is_it = |(id, _): &&(TypeId, Scalar)| *ty == Ty::Constructor(*id);
        self.scalars().iter().find(is_it).map(|(_, scalar)| *scalar)
    }

    pub fn scalar_type(&self, scalar: Scalar) -> Ty {
        let found = self.scalars().iter().find(|(_, held)| *held == scalar);
        found.map_or(Ty::Any, |(id, _)| Ty::Constructor(*id))
    }

    pub fn is_newtype(&self, ty: TypeId) -> bool {
        self.linker.data(ty).is_some_and(|data| data.is_newtype)
    }

    pub fn constructors(&self, ty: TypeId) -> impl Iterator<Item = ConstructorId> + use<> {
        let count = self.linker.data(ty).map_or(0, |it| it.constructors.len());
        (0..count as u32).map(move |index| ConstructorId { ty, index })
    }

    /// [`Ty::Bound`] stands for a parameter of the data type.
    pub fn field_types(&self, id: ConstructorId) -> Result<Arc<[Ty]>> {
        self.fields.get_or(&id, || {
            let scope = bound_scope(&self.linker.type_decl(id.ty).parameters);
            (self.linker.constructor_decl(id).fields.iter())
                .map(|field| self.resolve(id.ty.module, &field.ty, &scope))
                .collect()
        })
    }

    pub fn position_of_label(&self, id: ConstructorId, label: &str) -> Option<usize> {
        let mut fields = self.linker.constructor_decl(id).fields.iter();
        fields.position(|field| field.label.as_deref() == Some(label))
    }

    /// The constructors that have a label, each with the position of that field.
    pub fn holders_of_label(&self, ty: TypeId, label: u32) -> Vec<(ConstructorId, usize)> {
        let labels = self.linker.data(ty).map(|data| &data.labels);
        let label = labels.and_then(|labels| labels.get(label as usize));
        (self.constructors(ty))
            .filter_map(|id| Some((id, self.position_of_label(id, label?)?)))
            .collect()
    }

    pub(super) fn constructor_scheme(&self, id: ConstructorId) -> Result<Scheme> {
        let fields = self.field_types(id)?;
        Ok(self.over_parameters(id.ty, |whole| Ty::function(&fields, &whole)))
    }

    pub(super) fn selector_scheme(&self, ty: TypeId, label: u32) -> Result<Scheme> {
        let Some(&(id, position)) = self.holders_of_label(ty, label).first() else {
            return refuse("a field of no constructor");
        };
        let field = &self.field_types(id)?[position];
        Ok(self.over_parameters(ty, |whole| Ty::function(&[whole], field)))
    }

    fn over_parameters(&self, ty: TypeId, body: impl FnOnce(Ty) -> Ty) -> Scheme {
        let variables = self.linker.type_decl(ty).parameters.clone();
        Scheme {
            body: body(Ty::generic(ty, variables.len())),
            variables,
            context: Vec::new(),
        }
    }

    /// The class of the objects that a constructor makes.
    pub fn class_of(&self, id: ConstructorId) -> ir::ClassId {
        match id {
            ConstructorId::NIL => NIL,
            ConstructorId::CONS => CONS,
            _ => ir::ClassId(CELLS.0 + 1 + lock(&self.classes).insert_full(id).0 as u32),
        }
    }

    pub fn constructor_of(&self, class: ir::ClassId) -> Option<ConstructorId> {
        match class {
            NIL => Some(ConstructorId::NIL),
            CONS => Some(ConstructorId::CONS),
            _ => {
                let index = class.0.checked_sub(CELLS.0 + 1)?;
                lock(&self.classes).get_index(index as usize).copied()
            }
        }
    }

    /// The value of `True` or `False`.
    pub fn truth_of(&self, id: ConstructorId) -> Option<bool> {
        (self.scalar(&Ty::Constructor(id.ty)) == Some(Scalar::Bool)).then_some(id.index == 1)
    }

    /// Gives `then` if a value has the constructor, and fails if not.
    pub fn when_made_by(&self, id: ConstructorId, value: Term, then: Term) -> Term {
        match self.truth_of(id) {
            Some(true) => value.branch(then, Term::Fail),
            Some(false) => value.branch(Term::Fail, then),
            None if self.is_newtype(id.ty) => then,
            None if self.constructors(id.ty).nth(1).is_none() => value.seq(then),
            None => (value.unary(Unary::HasClass(self.class_of(id)))).branch(then, Term::Fail),
        }
    }

    pub fn field_of(&self, id: ConstructorId, value: Term, position: usize) -> Term {
        if self.is_newtype(id.ty) {
            value
        } else {
            value.field(position)
        }
    }
}
