//! How types relate. Type arguments are carried along but not compared: the code is taken to
//! compile, so erasures settle nearly every question.

use super::{Linked, Linker, Shape, Ty};
use crate::ir::ClassId;

impl Linker<'_> {
    /// Whether `ancestor` is among the known supertypes of a declared class, or is that class.
    pub fn inherits(&self, class: ClassId, ancestor: ClassId) -> bool {
        class == ancestor
            || self
                .hierarchy(class)
                .ancestors
                .iter()
                .any(|known| known.class() == Some(ancestor))
    }

    /// The supertype of `ty` that has this class, with its type arguments.
    pub fn upcast(&self, ty: &Ty, ancestor: ClassId) -> Option<Ty> {
        match ty {
            Ty::Class(class, _) if *class == ancestor => Some(ty.clone()),
            Ty::Class(class, _) => {
                let found = self
                    .hierarchy(*class)
                    .ancestors
                    .iter()
                    .find(|known| known.class() == Some(ancestor))?;
                Some(self.seen_from(found, ty))
            }
            Ty::Var(variable) => self
                .bounds(*variable)
                .iter()
                .find_map(|bound| self.upcast(bound, ancestor)),
            _ => None,
        }
    }

    /// `None` when it depends on a type that is open or unknown.
    pub fn is_subtype(&self, ty: &Ty, of: &Ty) -> Option<bool> {
        match (ty, &self.erasure(of)) {
            (Ty::Primitive(narrow), Ty::Primitive(wide)) => Some(narrow.widens_to(*wide)),
            (ty, of) if !ty.is_reference() || !of.is_reference() => Some(false),
            (Ty::Null, _) => Some(true),
            (_, Ty::Class(class, _)) if *class == self.object_class() => Some(true),
            (Ty::Var(variable), of) => {
                let answers: Vec<_> = self
                    .bounds(*variable)
                    .iter()
                    .map(|bound| self.is_subtype(bound, of))
                    .collect();
                if answers.contains(&Some(true)) {
                    Some(true)
                } else {
                    answers[0]
                }
            }
            (Ty::Wildcard(..), of) => self.is_subtype(&self.erasure(ty), of),
            (Ty::Array(item), Ty::Array(of)) if item.is_reference() => self.is_subtype(item, of),
            (Ty::Array(item), Ty::Array(of)) => Some(item == of),
            (Ty::Array(_), Ty::Class(class, _)) => Some(matches!(
                &*self.qualified_name(*class),
                "java.lang.Cloneable" | "java.io.Serializable"
            )),
            (Ty::Class(class, _), Ty::Class(ancestor, _)) if self.inherits(*class, *ancestor) => {
                Some(true)
            }
            (Ty::Unknown(one), Ty::Unknown(other)) if one == other => Some(true),
            (Ty::Open, _) => None,
            (_, Ty::Class(ancestor, _)) if self.class(*ancestor).decl.modifiers.is_final => {
                Some(false)
            }
            (Ty::Class(class, _), Ty::Class(..) | Ty::Unknown(_)) => {
                self.hierarchy(*class).unknown.is_none().then_some(false)
            }
            (Ty::Unknown(_), Ty::Class(..) | Ty::Unknown(_)) => None,
            _ => Some(false),
        }
    }

    /// For classes at run time, where an object's superclasses are all known.
    pub fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> Linked<bool> {
        let (own, other) = (self.class(class), self.class(ancestor));
        if matches!(own.shape, Shape::Primitive(_) | Shape::Void) {
            return Ok(class == ancestor);
        }
        match self.is_subtype(&self.type_of(class), &self.type_of(ancestor)) {
            Some(answer) => Ok(answer),
            None if own.shape == Shape::Declared
                && !other.is_interface()
                && self.blank_cells(class).is_ok() =>
            {
                Ok(false)
            }
            None => {
                Err(format!("the supertypes of {}", self.describe(&self.type_of(class))).into())
            }
        }
    }

    /// The most telling type that values of both have.
    pub fn common_type(&self, one: &Ty, other: &Ty) -> Ty {
        match (one, other) {
            _ if one == other => one.clone(),
            (Ty::Null | Ty::Open, known) | (known, Ty::Null | Ty::Open) => known.clone(),
            (unknown @ Ty::Unknown(_), _) | (_, unknown @ Ty::Unknown(_)) => unknown.clone(),
            (Ty::Array(one), Ty::Array(other)) if one.is_reference() && other.is_reference() => {
                self.common_type(one, other).array()
            }
            (Ty::Class(..) | Ty::Var(_), Ty::Class(..) | Ty::Var(_)) => {
                self.shared_ancestors(one, other)
            }
            _ => self.object(),
        }
    }

    fn shared_ancestors(&self, one: &Ty, other: &Ty) -> Ty {
        let [mut shared, others] = [one, other].map(|ty| self.owners(ty).unwrap_or_default());
        shared.retain(|&class| others.contains(&class) && class != self.object_class());
        // Inside a model its own helper classes count, but they are no type of a user's value.
        let is_given = |class| [one.class(), other.class()].contains(&Some(class));
        shared.retain(|&class| is_given(class) || !self.is_scaffolding(class));
        let is_least = |&&class: &&ClassId| {
            shared
                .iter()
                .all(|&below| below == class || !self.inherits(below, class))
        };
        let mut least: Vec<ClassId> = shared.iter().filter(is_least).copied().collect();
        least.sort_by_key(|&class| self.class(class).is_interface());
        let mut types: Vec<Ty> = least
            .into_iter()
            .map(|class| self.common_arguments(class, one, other))
            .collect();
        match types.len() {
            0 => self.object(),
            1 => types.remove(0),
            _ => self.intersection(types),
        }
    }

    fn common_arguments(&self, class: ClassId, one: &Ty, other: &Ty) -> Ty {
        let (Some(one), Some(other)) = (self.upcast(one, class), self.upcast(other, class)) else {
            return Ty::raw(class);
        };
        let common = |(one, other): (&Ty, &Ty)| match (one.is_open(), other.is_open()) {
            (true, _) => other.clone(),
            (_, true) => one.clone(),
            _ if one == other => one.clone(),
            _ if self.is_subtype(one, other) == Some(true) => other.clone(),
            _ if self.is_subtype(other, one) == Some(true) => one.clone(),
            _ => self.object(),
        };
        Ty::Class(
            class,
            one.arguments()
                .iter()
                .zip(other.arguments())
                .map(common)
                .collect(),
        )
    }
}
