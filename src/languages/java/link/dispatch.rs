//! Which method a virtual call runs.

use super::{Candidate, Linked, Linker, MethodId, Origin, Shape, Ty, refuse};
use crate::ir::ClassId;
use crate::languages::java::syntax::Access;
use crate::symbolic::Target;

impl Linker<'_> {
    /// Only a lambda has an interface as its class.
    pub fn target(&self, class: ClassId, called: MethodId) -> Linked<Target> {
        let found = self.implementation(class, called)?;
        let decl = self.method(found).decl();
        if decl.modifiers.is_abstract {
            return match self.class(class).is_interface() {
                true => Ok(Target::Closure),
                false => refuse(format!(
                    "the method {}.{}",
                    self.class(class).nested_name,
                    decl.name
                )),
            };
        }
        let erased = |method| {
            self.signature(method)
                .parameters
                .iter()
                .map(|ty| self.erasure(ty))
        };
        Ok(Target::Function(match erased(found).eq(erased(called)) {
            true => self.function_of(found),
            false => self.defer_function(Origin::Bridge(found)),
        }))
    }

    /// The declaration that overrides `called` in a class. It is abstract if none has a body.
    pub fn implementation(&self, class: ClassId, called: MethodId) -> Linked<MethodId> {
        let class = if self.class(class).shape == Shape::Declared {
            class
        } else {
            self.object_class()
        };
        if !self.inherits(class, self.method(called).owner) {
            return refuse("a call on an object of an unexpected class");
        }
        let is_class = |&owner: &ClassId| !self.class(owner).is_interface();
        let ancestors = self.hierarchy(class).ancestors.iter().filter_map(Ty::class);
        let (classes, interfaces): (Vec<_>, Vec<_>) = ancestors.partition(is_class);
        let mut found: Vec<MethodId> = Vec::new();
        for owner in classes.into_iter().chain(interfaces) {
            let mut named = self.declared_as(owner, &self.method(called).decl().name)?;
            let Some(method) = named.find(|&method| self.overrides(method, called, class)) else {
                continue;
            };
            if is_class(&owner) {
                return Ok(method);
            }
            if !found
                .iter()
                .any(|&earlier| self.inherits(self.method(earlier).owner, owner))
            {
                found.push(method);
            }
        }
        let has_body = |&&method: &&MethodId| !self.method(method).decl().modifiers.is_abstract;
        Ok(*found
            .iter()
            .find(has_body)
            .or(found.first())
            .unwrap_or(&called))
    }

    fn overrides(&self, method: MethodId, called: MethodId, class: ClassId) -> bool {
        let (own, other) = (self.method(method), self.method(called));
        if own.owner == other.owner {
            return method == called;
        }
        let agree_in = |ty: Ty| {
            let [one, other] =
                [method, called].map(|method| self.erased_parameters(&self.candidate(method, &ty)));
            one == other
        };
        let modifiers = own.decl().modifiers;
        let least = if self.class(other.owner).is_interface() {
            Access::Protected
        } else {
            Access::Package
        };
        !modifiers.is_static
            && modifiers.access >= least
            && own.decl().parameters.len() == other.decl().parameters.len()
            && self.can_override(own.owner, called)
            && (agree_in(self.own_type(class))
                || agree_in(self.own_type(own.owner))
                || agree_in(Ty::Open))
    }

    fn can_override(&self, class: ClassId, method: MethodId) -> bool {
        let method = self.method(method);
        let access = method.decl().modifiers.access;
        access > Access::Package || self.can_access(&self.body_scope(class), method.owner, access)
    }

    /// The one abstract method of a functional interface.
    pub fn functional_method(&self, ty: &Ty) -> Option<Candidate> {
        let class = ty
            .class()
            .filter(|&class| self.class(class).is_interface())?;
        let ancestors = self.hierarchy(class).ancestors.iter().filter_map(Ty::class);
        let is_abstract = |method| self.method(method).decl().modifiers.is_abstract;
        let declared = ancestors
            .flat_map(|owner| self.declared_methods(owner))
            .filter(|&&method| is_abstract(method));
        let mut open = declared
            .filter_map(|&method| self.implementation(class, method).ok())
            .filter(|&method| is_abstract(method));
        let first = open.next()?;
        open.all(|method| method == first)
            .then(|| self.candidate(first, ty))
    }
}
