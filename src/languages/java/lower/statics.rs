//! The static fields of a class, and what goes wrong with them when an initialiser is unsupported.

use super::Lowerer;
use crate::ir::{ClassId, Initialiser, Statics};
use crate::languages::java::link::{FieldId, Linker, Origin, Ty};
use crate::languages::java::syntax::{Action, ClassDecl, TypeRef};

pub fn statics(linker: &Linker, class: ClassId) -> Statics {
    let decl = &linker.class(class).decl;
    let lowerer = Lowerer::new(linker, linker.body_scope(class), false, Ty::Void);
    // Each use of a constant holds its value, so nothing reads its variable.
    let is_constant = |action: &Action| matches!(*action, Action::Field(index) if lowerer.field_constant(FieldId { owner: class, index }).is_some());
    let needed = decl
        .initialisers
        .iter()
        .enumerate()
        .filter(|(_, one)| one.is_static && !is_constant(&one.action));
    let initialiser = |(index, _)| Initialiser {
        function: linker.defer_function(Origin::StaticInitialiser(class, index)),
        spoils: spoiled_by(decl, index),
    };
    Statics {
        defaults: decl
            .fields
            .iter()
            .map(|field| field.ty.default_value())
            .collect(),
        initialisers: needed.map(initialiser).collect(),
    }
}

/// The fields that an initialiser may have been about to change when it stopped.
fn spoiled_by(decl: &ClassDecl, position: usize) -> Vec<u32> {
    let initialiser = &decl.initialisers[position];
    let mentions = |name: &String| initialiser.mentions.contains(name);
    let own = if let Action::Field(index) = initialiser.action {
        Some(index)
    } else {
        None
    };
    let runs_own_code = own.is_none()
        || mentions(&decl.name)
        || decl.methods.iter().any(|method| mentions(&method.name));
    let is_set_later = |index| {
        decl.initialisers[position + 1..]
            .iter()
            .any(|later| matches!(later.action, Action::Field(own) if own == index))
    };
    let is_spoiled = |index: usize| {
        let field = &decl.fields[index];
        let is_immutable =
            matches!(field.ty, TypeRef::Primitive(_)) || field.ty == TypeRef::named("String");
        let is_settled = field.modifiers.is_final
            && if field.value.is_some() {
                is_immutable
            } else {
                own.is_some() && is_immutable
            };
        own == Some(index)
            || !is_settled && !is_set_later(index) && (runs_own_code || mentions(&field.name))
    };
    (0..decl.fields.len())
        .filter(|&index| is_spoiled(index))
        .map(|index| index as u32)
        .collect()
}
