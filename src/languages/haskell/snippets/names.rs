//! Where a user would import a function or a constructor from, and how types are spelt.

use super::outline::UNKNOWN;
use crate::languages::haskell::link::{BUILT_IN, Linker, ModuleId, TypeId, ValueId};
use crate::languages::haskell::types::{CHAR, Ty, Typer};

/// The library's modules that export what the models define under `Satsy`, the best known first.
const FACADES: [&str; 16] = [
    "Prelude",
    "Data.List",
    "Data.Char",
    "Data.Maybe",
    "Data.Ratio",
    "Numeric",
    "Text.Read",
    "Data.Foldable",
    "Data.Function",
    "Data.List.NonEmpty",
    "Data.Map",
    "Data.Set",
    "Data.Text",
    "Data.Bits",
    "Control.Monad",
    "Control.Applicative",
];

/// The module that a user would import for a value, if any exports it.
pub fn home(linker: &Linker, value: ValueId) -> Option<ModuleId> {
    let own = value.module();
    let exports =
        |module: &ModuleId| linker.exported_value(*module, linker.name_of(value)) == Ok(value);
    let name = &linker.module(own).name;
    if !linker.is_model(own) {
        let facades = public_names(name)
            .into_iter()
            .flat_map(|name| linker.imported(own, &name));
        return facades.chain([own]).find(exports);
    }
    let is_internal = name.starts_with("Satsy.");
    let facades = if is_internal {
        &FACADES[..]
    } else {
        &FACADES[..2]
    };
    let modules = facades.iter().flat_map(|name| linker.model(name));
    modules.chain((!is_internal).then_some(own)).find(exports)
}

/// For `A.B.Internal.C`, the modules that may re-export it: `A.B.C`, `A.B` and `A`.
fn public_names(module: &str) -> Vec<String> {
    let parts: Vec<_> = module.split('.').collect();
    let Some(internal) = parts
        .iter()
        .position(|part| matches!(*part, "Internal" | "Internals"))
    else {
        return Vec::new();
    };
    let without = [&parts[..internal], &parts[internal + 1..]].concat();
    let above = (1..=internal).rev().map(|length| parts[..length].join("."));
    [without.join(".")].into_iter().chain(above).collect()
}

/// The type as it is written, with `variables` for its bound ones.
pub fn spell(typer: &Typer, ty: &Ty, variables: &[String]) -> String {
    let (head, arguments) = ty.spine();
    let whole = |ty: &&Ty| spell(typer, ty, variables);
    let bracketed = |ty: &&Ty| match whole(ty) {
        text if text.contains(' ') && !is_self_bracketing(ty) => format!("({text})"),
        text => text,
    };
    let name = match (head, &arguments[..]) {
        (Ty::Constructor(TypeId::LIST), [item]) if typer.scalar(item) == Some(CHAR) => {
            return "String".into();
        }
        (Ty::Constructor(TypeId::LIST), [item]) => return format!("[{}]", whole(item)),
        (Ty::Constructor(TypeId::FUNCTION), [from, to]) => {
            return format!("{} -> {}", bracketed(from), whole(to));
        }
        (Ty::Constructor(id), _) if id.is_tuple() => {
            return format!(
                "({})",
                Vec::from_iter(arguments.iter().map(whole)).join(", ")
            );
        }
        (Ty::Constructor(id), [width]) if is_sized(&typer.linker, *id) => {
            return whole(width).trim_end_matches("Width").into();
        }
        (Ty::Constructor(id), _) => typer.linker.type_decl(*id).name.clone(),
        (Ty::Bound(index), _) => variable_name(*index, variables),
        _ => "_".into(),
    };
    Vec::from_iter([name].into_iter().chain(arguments.iter().map(bracketed))).join(" ")
}

fn is_self_bracketing(ty: &Ty) -> bool {
    matches!(ty.head(), Ty::Constructor(id) if id.module == BUILT_IN && *id != TypeId::FUNCTION)
}

fn is_sized(linker: &Linker, id: TypeId) -> bool {
    linker.is_model(id.module) && linker.type_decl(id).name == "Sized"
}

fn variable_name(index: u32, variables: &[String]) -> String {
    let written = variables
        .get(index as usize)
        .filter(|name| !name.is_empty());
    written
        .map(|name| name.trim_start_matches(UNKNOWN).into())
        .unwrap_or_else(|| char::from(b'a' + (index % 26) as u8).into())
}
