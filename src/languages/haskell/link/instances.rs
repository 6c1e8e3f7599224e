//! Finds the instances of a class for a type.
//!
//! An instance is in the module of its class or of its type, unless it is an orphan. A module with
//! orphans provides a name for each of their classes, so no other module has to be loaded.

use super::{ClassId, Linked, Linker, ModuleId, TypeId};
use crate::languages::haskell::syntax::{Name, Type, TypeDefinition};

/// Synonyms that are nested more deeply are taken to be circular.
const DEEPEST_SYNONYM: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum InstanceId {
    Declared(ModuleId, u32),
    /// With an index into the type's `deriving` clauses.
    Derived(TypeId, u32),
}

/// What a module provides if it has an orphan instance of a class with this unqualified name.
pub fn orphan_name(class: &str) -> String {
    format!("instance {class}")
}

impl Linker<'_> {
    /// All whose head is this type constructor, applied to anything.
    pub fn instances(&self, class: ClassId, ty: TypeId) -> Linked<Vec<InstanceId>> {
        self.instances.get_or(&(class, ty), || {
            let mut instances = self.derived(class, ty);
            for module in self.homes(class, ty) {
                instances.extend(self.declared_in(module, class, ty)?);
            }
            Ok(instances)
        })
    }

    fn homes(&self, class: ClassId, ty: TypeId) -> Vec<ModuleId> {
        let orphanages = self.sources.find(&orphan_name(&self.class(class).name));
        let mut modules = vec![class.module, ty.module];
        modules.extend(orphanages.iter().map(|file| file.id));
        modules.sort();
        modules.dedup();
        modules
    }

    fn derived(&self, class: ClassId, ty: TypeId) -> Vec<InstanceId> {
        let clauses = self.data(ty).into_iter().flat_map(|data| &data.deriving);
        (clauses.zip(0..))
            .filter(|((name, _), _)| self.names_class(ty.module, name, class))
            .map(|(_, index)| InstanceId::Derived(ty, index))
            .collect()
    }

    fn declared_in(&self, module: ModuleId, class: ClassId, ty: TypeId) -> Linked<Vec<InstanceId>> {
        let mut found = Vec::new();
        for (instance, index) in self.module(module).instances.iter().zip(0..) {
            if !self.names_class(module, &instance.class, class) {
                continue;
            }
            if matches!(instance.ty.spine().0, Type::Variable(_)) {
                return Err(format!("an instance of {} for every type", instance.class).into());
            }
            if self.head_of(module, &instance.ty, DEEPEST_SYNONYM) == Some(ty) {
                found.push(InstanceId::Declared(module, index));
            }
        }
        Ok(found)
    }

    fn names_class(&self, module: ModuleId, name: &Name, class: ClassId) -> bool {
        name.text == self.class(class).name && self.class_named(module, name) == Ok(class)
    }

    fn head_of(&self, module: ModuleId, ty: &Type, depth: usize) -> Option<TypeId> {
        let Type::Named(name) = ty.spine().0 else {
            return None;
        };
        let head = self.type_named(module, name).ok()?;
        match &self.type_decl(head).definition {
            TypeDefinition::Synonym(ty) => self.head_of(head.module, ty, depth.checked_sub(1)?),
            _ => Some(head),
        }
    }
}
