//! Fields and methods, and finding them by name.

use std::sync::{Arc, OnceLock};

use super::{
    Bound, Linked, Linker, Origin, Scope, Substitution, Ty, VarId, refuse, settle,
    settle_unless_circular,
};
use crate::ir::{ClassId, Constant, FunctionId};
use crate::languages::java::syntax::{Access, CONSTRUCTOR, ClassDecl, FieldDecl, MethodDecl};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldId {
    pub owner: ClassId,
    /// Among all the fields that its class declares. For a static one, also its global's index.
    pub index: usize,
}

pub(super) struct Members {
    methods: Vec<MethodId>,
    constants: Vec<OnceLock<Option<Constant>>>,
}

pub struct Method {
    pub owner: ClassId,
    class: Arc<ClassDecl>,
    index: usize,
    signature: OnceLock<Signature>,
    function: OnceLock<FunctionId>,
}

pub struct Signature {
    pub variables: Vec<VarId>,
    pub parameters: Vec<Ty>,
    pub returns: Ty,
    pub scope: Scope,
}

/// A method as a member of one type.
#[derive(Clone)]
pub struct Candidate {
    pub method: MethodId,
    /// What the type variables of the method's class are in that type.
    pub bindings: Substitution,
    /// The type is raw, so the whole signature is erased.
    pub is_raw: bool,
}

impl Method {
    pub fn decl(&self) -> &MethodDecl {
        &self.class.methods[self.index]
    }
}

impl Linker<'_> {
    fn members(&self, owner: ClassId) -> &Members {
        let class = self.class(owner);
        let add = |index| {
            let class = Arc::clone(&class.decl);
            MethodId(self.methods.push(Method {
                owner,
                class,
                index,
                signature: OnceLock::new(),
                function: OnceLock::new(),
            }) as u32)
        };
        settle(&class.members, || Members {
            methods: (0..class.decl.methods.len()).map(add).collect(),
            constants: class.decl.fields.iter().map(|_| OnceLock::new()).collect(),
        })
    }

    pub fn method(&self, id: MethodId) -> &Method {
        &self.methods[id.0 as usize]
    }

    pub fn declared_methods(&self, class: ClassId) -> &[MethodId] {
        &self.members(class).methods
    }

    pub(super) fn declared_as(
        &self,
        class: ClassId,
        name: &str,
    ) -> Linked<impl Iterator<Item = MethodId>> {
        let decl = &self.class(class).decl;
        let written = if name == CONSTRUCTOR {
            &decl.name
        } else {
            name
        };
        if decl.damaged.iter().any(|damaged| damaged == written) {
            return refuse(format!("a syntax error near {written} in {}", decl.name));
        }
        let named = decl
            .methods
            .iter()
            .enumerate()
            .filter(move |(_, method)| method.name == name);
        Ok(named.map(move |(index, _)| self.declared_methods(class)[index]))
    }

    pub fn function_of(&self, method: MethodId) -> FunctionId {
        *settle(&self.method(method).function, || {
            self.defer_function(Origin::Method(method))
        })
    }

    pub fn signature(&self, id: MethodId) -> &Signature {
        let method = self.method(id);
        settle(&method.signature, || {
            let (decl, mut scope) = (method.decl(), self.body_scope(method.owner));
            Signature {
                variables: self.declare_variables(&decl.type_parameters, &mut scope),
                parameters: decl
                    .parameters
                    .iter()
                    .map(|one| self.resolve(&one.ty, &scope))
                    .collect(),
                returns: self.resolve(&decl.returns, &scope),
                scope,
            }
        })
    }

    /// A method as a member of `ty`, which has the method's class among its ancestors.
    pub fn candidate(&self, method: MethodId, ty: &Ty) -> Candidate {
        let found = self.method(method);
        let holder = self
            .upcast(ty, found.owner)
            .filter(|_| !found.decl().modifiers.is_static);
        let bindings = holder
            .as_ref()
            .map(|holder| self.bindings(holder))
            .unwrap_or_default();
        let is_raw =
            !bindings.is_empty() && holder.is_some_and(|holder| holder.arguments().is_empty());
        Candidate {
            method,
            bindings,
            is_raw,
        }
    }

    pub fn parameter_types(&self, candidate: &Candidate) -> Vec<Ty> {
        // What a `Stream<? extends T>` hands to a lambda is a `T`.
        let captured = |(variable, ty): &(VarId, Ty)| match ty {
            Ty::Wildcard(Bound::Upper, bound) => (*variable, Ty::clone(bound)),
            other => (*variable, other.clone()),
        };
        let bindings: Substitution = candidate.bindings.iter().map(captured).collect();
        let seen = |declared: &Ty| match declared.substitute(&bindings) {
            _ if candidate.is_raw => self.erasure(declared),
            Ty::Wildcard(_, bound) if *bound == Ty::Null => self.erasure(declared),
            ty => ty.without_wildcard().clone(),
        };
        self.signature(candidate.method)
            .parameters
            .iter()
            .map(seen)
            .collect()
    }

    pub fn erased_parameters(&self, candidate: &Candidate) -> Vec<Ty> {
        self.parameter_types(candidate)
            .iter()
            .map(|ty| self.erasure(ty))
            .collect()
    }

    /// The methods of a type that code in `from` can call by this name, without overridden ones.
    pub fn methods_named(&self, ty: &Ty, name: &str, from: &Scope) -> Linked<Vec<Candidate>> {
        let mut found: Vec<Candidate> = Vec::new();
        for owner in self.owners(ty)? {
            let is_own = ty.class() == Some(owner);
            for method in self.declared_as(owner, name)? {
                let modifiers = self.method(method).decl().modifiers;
                let stays_behind =
                    name == CONSTRUCTOR || modifiers.is_static && self.class(owner).is_interface();
                if stays_behind && !is_own || !self.can_access(from, owner, modifiers.access) {
                    continue;
                }
                let candidate = self.candidate(method, ty);
                if !found.iter().any(|earlier| self.hides(earlier, &candidate)) {
                    found.push(candidate);
                }
            }
        }
        Ok(found)
    }

    fn hides(&self, earlier: &Candidate, later: &Candidate) -> bool {
        let (one, other) = (self.method(earlier.method), self.method(later.method));
        let raw = |candidate: &Candidate| Candidate {
            is_raw: true,
            ..candidate.clone()
        };
        one.owner != other.owner
            && one.decl().parameters.len() == other.decl().parameters.len()
            && (self.erased_parameters(earlier) == self.erased_parameters(later)
                || self.erased_parameters(&raw(earlier)) == self.erased_parameters(&raw(later)))
    }

    /// The classes that give a type its members, the most specific first.
    pub(super) fn owners(&self, ty: &Ty) -> Linked<Vec<ClassId>> {
        match ty {
            Ty::Class(class, _) => Ok(self
                .hierarchy(*class)
                .ancestors
                .iter()
                .filter_map(Ty::class)
                .collect()),
            Ty::Var(variable) => {
                let mut owners = Vec::new();
                for bound in self.bounds(*variable) {
                    let more = self.owners(bound)?;
                    owners.retain(|owner| !more.contains(owner));
                    owners.extend(more);
                }
                Ok(owners)
            }
            Ty::Array(_) | Ty::Open => Ok(vec![self.object_class()]),
            Ty::Unknown(reason) => Err(reason.clone()),
            _ => refuse(format!("a member of {}", self.describe(ty))),
        }
    }

    pub fn field_named(&self, ty: &Ty, name: &str, from: &Scope) -> Linked<Option<FieldId>> {
        let declared = |owner| {
            let index = self
                .class(owner)
                .decl
                .fields
                .iter()
                .position(|field| field.name == name)?;
            let access = self.field(FieldId { owner, index }).modifiers.access;
            let is_inherited = access != Access::Private || self.erasure(ty).class() == Some(owner);
            (is_inherited && self.can_access(from, owner, access))
                .then_some(FieldId { owner, index })
        };
        Ok(self.owners(ty)?.into_iter().find_map(declared))
    }

    pub fn field(&self, id: FieldId) -> &FieldDecl {
        &self.class(id.owner).decl.fields[id.index]
    }

    /// The type of a field as a member of `holder`.
    pub fn field_type(&self, id: FieldId, holder: &Ty) -> Ty {
        let declared = self.resolve(&self.field(id).ty, &self.body_scope(id.owner));
        let holder = self
            .upcast(holder, id.owner)
            .filter(|_| !self.field(id).modifiers.is_static);
        self.value_type(
            &declared,
            &holder
                .map(|holder| self.bindings(&holder))
                .unwrap_or_default(),
        )
    }

    /// Where an object keeps an instance field.
    pub fn cell(&self, id: FieldId) -> u32 {
        let class = self.class(id.owner);
        let before = class.decl.fields[..id.index]
            .iter()
            .filter(|field| !field.modifiers.is_static);
        self.hierarchy(id.owner).inherited_cells + class.hidden_cells() + before.count() as u32
    }

    /// The value of a field that is a compile-time constant, as `compute` finds it the first time.
    pub fn constant_or(
        &self,
        id: FieldId,
        compute: impl FnOnce() -> Option<Constant>,
    ) -> Option<Constant> {
        settle_unless_circular(&self.members(id.owner).constants[id.index], compute)?.clone()
    }

    /// The only method that a model declares with this name and number of parameters.
    pub fn model_method(&self, class: &str, name: &str, arity: usize) -> Linked<MethodId> {
        let fits = |&method: &MethodId| self.method(method).decl().parameters.len() == arity;
        let found = self.declared_as(self.model(class)?, name)?.find(fits);
        found.ok_or_else(|| format!("the method {class}.{name}").into())
    }
}
