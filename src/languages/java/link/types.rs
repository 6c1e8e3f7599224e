//! Static types, with as much of generics as it takes to choose overloads and type lambdas.

use std::cell::Cell;
use std::sync::{Arc, OnceLock};

use super::{Linked, Linker, Scope, Shape, refuse, settle};
use crate::ir::{ClassId, Constant, FloatKind, IntKind, Reason};
use crate::languages::java::syntax::{Primitive, TypeParameter, TypeRef};

#[derive(Clone, Debug, PartialEq)]
pub enum Ty {
    Void,
    Null,
    Primitive(Primitive),
    /// A generic class without arguments is raw.
    Class(ClassId, Arc<[Ty]>),
    Array(Arc<Ty>),
    Var(VarId),
    /// Only as a type argument. `?` has null as its lower bound.
    Wildcard(Bound, Arc<Ty>),
    /// A reference type that inference has not fixed.
    Open,
    /// A class that is neither indexed nor modelled.
    Unknown(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Upper,
    Lower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VarId(usize);

pub(super) struct TypeVariable {
    written: Vec<TypeRef>,
    scope: OnceLock<Scope>,
    bounds: OnceLock<Vec<Ty>>,
}

pub type Substitution = Vec<(VarId, Ty)>;

impl Ty {
    pub const BOOLEAN: Self = Self::Primitive(Primitive::Boolean);
    pub const INT: Self = Self::Primitive(Primitive::Int);

    pub fn raw(class: ClassId) -> Self {
        Self::Class(class, Arc::default())
    }

    pub fn array(self) -> Self {
        Self::Array(Arc::new(self))
    }

    pub fn unknown(name: &str) -> Self {
        Self::Unknown(format!("the class {name}").into())
    }

    pub fn class(&self) -> Option<ClassId> {
        match self {
            Self::Class(class, _) => Some(*class),
            _ => None,
        }
    }

    pub fn arguments(&self) -> &[Self] {
        match self {
            Self::Class(_, arguments) => arguments,
            _ => &[],
        }
    }

    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::Array(item) => Some(item),
            _ => None,
        }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Void | Self::Primitive(_))
    }

    /// The bound of a wildcard in place of the wildcard.
    pub fn without_wildcard(&self) -> &Self {
        match self {
            Self::Wildcard(_, bound) => bound,
            other => other,
        }
    }

    pub fn contains(&self, wanted: &impl Fn(&Self) -> bool) -> bool {
        wanted(self)
            || match self {
                Self::Array(inner) | Self::Wildcard(_, inner) => inner.contains(wanted),
                other => other
                    .arguments()
                    .iter()
                    .any(|argument| argument.contains(wanted)),
            }
    }

    /// Each call or superclass can double a type, and no real one has hundreds of parts.
    pub fn is_huge(&self) -> bool {
        let parts = Cell::new(0);
        self.contains(&|_| parts.replace(parts.get() + 1) > 300)
    }

    pub fn is_open(&self) -> bool {
        self.contains(&|part| *part == Self::Open)
    }

    pub fn substitute(&self, substitution: &[(VarId, Self)]) -> Self {
        match self {
            _ if substitution.is_empty() => self.clone(),
            Self::Var(var) => substitution
                .iter()
                .find(|(known, _)| known == var)
                .map_or(self, |(_, ty)| ty)
                .clone(),
            Self::Array(item) => item.substitute(substitution).array(),
            Self::Class(class, arguments) if !arguments.is_empty() => Self::Class(
                *class,
                arguments
                    .iter()
                    .map(|one| one.substitute(substitution))
                    .collect(),
            ),
            Self::Wildcard(side, bound) => match bound.substitute(substitution) {
                Self::Wildcard(inner, _) if inner != *side => {
                    Self::Wildcard(Bound::Lower, Arc::new(Self::Null))
                }
                wildcard @ Self::Wildcard(..) => wildcard,
                bound => Self::Wildcard(*side, Arc::new(bound)),
            },
            _ => self.clone(),
        }
    }
}

impl Primitive {
    pub fn int_kind(self) -> Option<IntKind> {
        match self {
            Self::Byte => Some(IntKind::I8),
            Self::Short => Some(IntKind::I16),
            Self::Char => Some(IntKind::Unit),
            Self::Int => Some(IntKind::I32),
            Self::Long => Some(IntKind::I64),
            _ => None,
        }
    }

    pub fn float_kind(self) -> Option<FloatKind> {
        match self {
            Self::Float => Some(FloatKind::F32),
            Self::Double => Some(FloatKind::F64),
            _ => None,
        }
    }

    pub fn zero(self) -> Constant {
        match (self.int_kind(), self.float_kind()) {
            (Some(kind), _) => Constant::Int(kind, 0),
            (_, Some(kind)) => Constant::Float(kind, 0.0),
            _ => Constant::Bool(false),
        }
    }

    pub fn widens_to(self, wider: Self) -> bool {
        self == wider || (self < wider && self != Self::Boolean && wider != Self::Char)
    }

    pub fn class(self) -> ClassId {
        ClassId(self as u32)
    }

    pub(super) fn box_name(self) -> &'static str {
        [
            "Boolean",
            "Byte",
            "Short",
            "Character",
            "Integer",
            "Long",
            "Float",
            "Double",
        ][self as usize]
    }
}

impl Linker<'_> {
    /// Adds new type variables to a scope, and gives them.
    pub(super) fn declare_variables(
        &self,
        parameters: &[TypeParameter],
        scope: &mut Scope,
    ) -> Vec<VarId> {
        let mut variables = Vec::new();
        for (index, parameter) in parameters.iter().enumerate() {
            // Dropping bounds that point forward leaves no circle among them.
            let is_later = |bound: &TypeRef| {
                parameters[index..]
                    .iter()
                    .any(|later| *bound == TypeRef::named(&later.name))
            };
            let written = parameter
                .bounds
                .iter()
                .filter(|bound| !is_later(bound))
                .cloned()
                .collect();
            let variable = VarId(self.variables.push(TypeVariable {
                written,
                scope: OnceLock::new(),
                bounds: OnceLock::new(),
            }));
            scope
                .names
                .push((parameter.name.clone(), Ty::Var(variable)));
            variables.push(variable);
        }
        for variable in &variables {
            self.variables[variable.0]
                .scope
                .get_or_init(|| scope.clone());
        }
        variables
    }

    /// A type that is all of these, which is what a variable with these bounds is.
    pub(super) fn intersection(&self, types: Vec<Ty>) -> Ty {
        Ty::Var(VarId(self.variables.push(TypeVariable {
            written: Vec::new(),
            scope: OnceLock::new(),
            bounds: types.into(),
        })))
    }

    /// Never empty.
    pub fn bounds(&self, variable: VarId) -> &[Ty] {
        let TypeVariable {
            written,
            scope,
            bounds,
        } = &self.variables[variable.0];
        settle::<Vec<_>>(bounds, || match scope.get() {
            Some(scope) if !written.is_empty() => written
                .iter()
                .map(|bound| self.resolve(bound, scope))
                .collect(),
            _ => vec![self.object()],
        })
    }

    pub fn erasure(&self, ty: &Ty) -> Ty {
        match ty {
            Ty::Class(class, arguments) if !arguments.is_empty() => Ty::raw(*class),
            Ty::Array(item) => self.erasure(item).array(),
            Ty::Var(variable) => self.erasure(&self.bounds(*variable)[0]),
            Ty::Wildcard(Bound::Upper, bound) => self.erasure(bound),
            Ty::Wildcard(Bound::Lower, _) | Ty::Open => self.object(),
            other => other.clone(),
        }
    }

    /// The type of a value that is declared as `declared`, once the variables are known.
    pub fn value_type(&self, declared: &Ty, substitution: &[(VarId, Ty)]) -> Ty {
        match (declared, declared.substitute(substitution)) {
            (Ty::Array(item), _) => self.value_type(item, substitution).array(),
            (_, Ty::Wildcard(Bound::Upper, bound)) => Ty::clone(&bound),
            (_, Ty::Wildcard(Bound::Lower, _)) => self.erasure(declared),
            (_, ty) => ty,
        }
    }

    /// The class that values of this type have at run time.
    pub fn runtime_class(&self, ty: &Ty) -> Linked<ClassId> {
        match self.erasure(ty) {
            Ty::Class(class, _) => Ok(class),
            Ty::Primitive(primitive) => Ok(primitive.class()),
            Ty::Array(item) => Ok(self.array_of(self.runtime_class(&item)?)),
            Ty::Void => Ok(Self::VOID),
            Ty::Unknown(reason) => Err(reason),
            _ => refuse("a type that has no class"),
        }
    }

    /// The raw type of a class that occurs at run time.
    pub fn type_of(&self, class: ClassId) -> Ty {
        match self.class(class).shape {
            Shape::Declared => Ty::raw(class),
            Shape::Array(item) => self.type_of(item).array(),
            Shape::Primitive(primitive) => Ty::Primitive(primitive),
            Shape::Void => Ty::Void,
        }
    }

    pub fn object_class(&self) -> ClassId {
        *settle(&self.object, || self.core_class("Object"))
    }

    pub fn object(&self) -> Ty {
        Ty::raw(self.object_class())
    }

    pub fn string_class(&self) -> ClassId {
        *settle(&self.string, || self.core_class("String"))
    }

    pub fn string(&self) -> Ty {
        Ty::raw(self.string_class())
    }

    pub fn is_string(&self, ty: &Ty) -> bool {
        self.erasure(ty).class() == Some(self.string_class())
    }

    pub fn box_class(&self, primitive: Primitive) -> ClassId {
        *settle(&self.boxes[primitive as usize], || {
            self.core_class(primitive.box_name())
        })
    }

    pub fn boxed(&self, ty: &Ty) -> Ty {
        match ty {
            Ty::Primitive(primitive) => Ty::raw(self.box_class(*primitive)),
            other => other.clone(),
        }
    }

    /// The primitive that a type is, or is the box of.
    pub fn unboxed(&self, ty: &Ty) -> Option<Primitive> {
        match ty {
            Ty::Primitive(primitive) => Some(*primitive),
            Ty::Class(class, _) => self.class(*class).boxes,
            Ty::Var(variable) => self.unboxed(&self.bounds(*variable)[0]),
            _ => None,
        }
    }

    /// A class of `java.lang` whose model is always there.
    pub fn core_class(&self, name: &str) -> ClassId {
        self.model(&format!("java.lang.{name}"))
            .unwrap_or(Self::VOID)
    }

    /// A type as a reason or a printed call names it.
    pub fn describe(&self, ty: &Ty) -> String {
        match self.erasure(ty) {
            Ty::Class(class, _) => self.class(class).nested_name.clone(),
            Ty::Array(item) => self.describe(&item) + "[]",
            Ty::Primitive(primitive) => primitive.keyword().into(),
            Ty::Unknown(reason) => reason.to_string(),
            Ty::Void => "void".into(),
            _ => "null".into(),
        }
    }
}
