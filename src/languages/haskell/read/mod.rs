//! Reads one file into [`syntax`](super::syntax), without looking at any other.
//!
//! The text loses its prose and its preprocessor directives, becomes tokens, and is cut into
//! top-level pieces. tree-sitter parses each piece, and the [`Assembler`] joins them into a module.

mod assembler;
mod bindings;
mod classes;
mod conditions;
mod damage;
mod data;
mod definitions;
mod doc;
mod expressions;
mod generic;
mod header;
pub mod lexer;
mod literals;
mod literate;
mod mask;
mod patterns;
pub mod pieces;
mod pragmas;
mod preprocess;
mod procedure;
mod scopes;
mod segments;
mod staging;
#[cfg(test)]
mod tests;
mod tree;
mod types;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

use self::assembler::Assembler;
pub use self::generic::tree as generic_tree;
use self::lexer::Token;
use self::pragmas::Pragmas;
pub use self::procedure::procedure;
use super::link::orphan_name;
use super::syntax::{InstanceDecl, Module, Type, TypeDefinition};
use crate::languages::{Segmented, Unit};

pub fn read(path: &Path, text: &str) -> Result<Unit, String> {
    let module = module(&code_of(path, text))?;
    let mut folders: Vec<_> = module.name.split('.').map(String::from).collect();
    folders.pop();
    Ok(Unit {
        code: postcard::to_stdvec(&module).map_err(|error| error.to_string())?,
        provides: provides(&module),
        mentions: mentions(&module),
        folders,
    })
}

pub fn segmented(path: &Path, text: &str) -> Result<Segmented, String> {
    match code_of(path, text) {
        Cow::Borrowed(code) => segments::segmented(text, code, ["\n", ""]),
        Cow::Owned(code) => {
            segments::segmented(text, &code, ["\n\n\\begin{code}\n", "\\end{code}\n"])
        }
    }
}

/// The file as the worker is given it.
pub fn stage(path: &Path, text: &str) -> String {
    staging::stage(&code_of(path, text))
}

fn code_of<'t>(path: &Path, text: &'t str) -> Cow<'t, str> {
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("lhs") => literate::code_of(text).into(),
        _ => text.into(),
    }
}

fn module(text: &str) -> Result<Module, String> {
    let source = preprocess::preprocess(text);
    let tokens = lexer::tokens(&source.text);
    let code: Vec<Token> = tokens
        .iter()
        .filter(|token| token.is_code())
        .cloned()
        .collect();
    let pragmas = Pragmas::of(&tokens);
    let (header, pieces) = pieces::cut(&code);
    let mut assembler = Assembler::new(&pragmas, &source.doubtful);
    for piece in header.into_iter().chain(pieces) {
        assembler.add(piece)?;
    }
    Ok(assembler.finish(&tokens))
}

fn provides(module: &Module) -> Vec<String> {
    let orphans = module
        .instances
        .iter()
        .filter(|instance| is_orphan(instance, module));
    let names = orphans.map(|instance| orphan_name(&instance.class.text));
    Vec::from_iter(names.chain([module.name.clone()]).collect::<BTreeSet<_>>())
}

fn is_orphan(instance: &InstanceDecl, module: &Module) -> bool {
    let class = &instance.class;
    let has_class =
        class.qualifier.is_none() && module.classes.iter().any(|own| own.name == class.text);
    let mut data_types = module
        .types
        .iter()
        .filter(|own| matches!(own.definition, TypeDefinition::Data(_)));
    let has_type = match instance.ty.spine().0 {
        Type::Named(name) => {
            name.qualifier.is_none() && data_types.any(|own| own.name == name.text)
        }
        _ => false,
    };
    !has_class && !has_type
}

/// Only imports lead to other folders.
fn mentions(module: &Module) -> Vec<String> {
    let parts = module
        .imports
        .iter()
        .flat_map(|import| import.module.split('.'));
    let distinct: BTreeSet<_> = parts.collect();
    distinct.into_iter().map(String::from).collect()
}
