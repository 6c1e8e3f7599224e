//! The static fields of a class, and what goes wrong with them when an initialiser is unsupported.

use super::Lowerer;
use super::names::global;
use crate::ir::{ClassId, Constant, Expr, Initialiser, Statics};
use crate::languages::java::link::{FieldId, Linker, Origin, Ty};
use crate::languages::java::syntax::{Action, ClassDecl, Expr as Written, TypeRef};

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
            .chain([Constant::Null])
            .collect(),
        guard: decl.fields.len() as u32,
        initialisers: needed.map(initialiser).collect(),
    }
}

/// The code that starts a static method or a constructor. The JVM would initialise the class and
/// its superclasses first, which matters where that can fail or change another class.
pub(super) fn guards(linker: &Linker, class: ClassId) -> Vec<Expr> {
    let guard = |owner| {
        Expr::Global(global(FieldId {
            owner,
            index: linker.class(owner).decl.fields.len(),
        }))
    };
    linker
        .superclasses(class)
        .filter(|&one| runs_own_code(linker, one))
        .map(guard)
        .collect()
}

/// Whether the static initialisers of a class use more than the library.
fn runs_own_code(linker: &Linker, class: ClassId) -> bool {
    let is_own = |class| !linker.file_of(class).source.is_model;
    let (decl, scope) = (&linker.class(class).decl, linker.body_scope(class));
    let names_own_class = |name: &String| {
        name.starts_with(char::is_uppercase)
            && linker
                .dotted_type(name, &scope)
                .and_then(|ty| ty.class())
                .is_some_and(is_own)
    };
    let is_own_name = |name: &String| {
        decl.methods.iter().any(|method| method.name == *name) || names_own_class(name)
    };
    let is_call = |index: usize| {
        matches!(
            decl.fields[index].value,
            Some(Written::Call(_) | Written::New(_))
        )
    };
    let mut initialisers = decl
        .initialisers
        .iter()
        .filter(|one| one.is_static && is_own(class));
    initialisers.any(|one| match one.action {
        Action::Block(_) => true,
        Action::Field(index) => is_call(index) && one.mentions.iter().any(is_own_name),
    })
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
    let is_unbounded = own.is_none()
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
            || !is_settled && !is_set_later(index) && (is_unbounded || mentions(&field.name))
    };
    (0..decl.fields.len())
        .filter(|&index| is_spoiled(index))
        .map(|index| index as u32)
        .collect()
}
