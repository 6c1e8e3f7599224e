//! The methods of a file as things that can be called with plain values.

mod arguments;
mod call;
mod contents;
mod factories;
mod forms;
mod literals;
mod passing;
mod plain;
mod print;
mod result_type;
mod results;
pub mod stock;
mod target;
mod testing;

pub use literals::{quoted, scalar};
pub use passing::{as_returned, pick};
pub use result_type::ARRAY;

use std::sync::Arc;

pub use results::View;

use self::call::JavaCall;
use super::link::{Linked, Linker, MethodId, Ty};
use super::lower::UNREACHABLE;
use super::program::JavaProgram;
use super::syntax::{Access, CONSTRUCTOR, ClassKind};
use crate::ir::{ClassId, Expr, Reason};
use crate::languages::{FileId, Snippet};
use crate::symbolic::Definitions;

pub fn of_file(program: &JavaProgram, file: FileId) -> Vec<Snippet> {
    let all = methods_of(program, file);
    let methods = (0..).zip(all.iter().copied());
    methods
        .filter_map(|(key, method)| snippet(program, key, method))
        .collect()
}

pub fn callable<'p>(
    program: &'p JavaProgram<'p>,
    file: FileId,
    snippet: u32,
    form: u32,
) -> Linked<JavaCall<'p>> {
    let gone = "a function that is no longer there";
    let all = methods_of(program, file);
    let method = *all.get(snippet as usize).ok_or(gone)?;
    Ok(forms::of_method(program, method)
        .into_iter()
        .nth(form as usize)
        .ok_or(gone)?)
}

/// Those of its classes and their member classes. A snippet's key is its position here.
fn methods_of(program: &JavaProgram, file: FileId) -> Arc<[MethodId]> {
    program
        .methods
        .get_or(&file, || in_source_order(&program.linker, file).into())
}

fn in_source_order(linker: &Linker, file: FileId) -> Vec<MethodId> {
    let mut waiting: Vec<ClassId> = linker
        .load(file)
        .map(|file| linker.top_classes(file).to_vec())
        .unwrap_or_default();
    let mut methods = Vec::new();
    while let Some(class) = waiting.pop() {
        methods.extend(linker.declared_methods(class));
        waiting.extend(linker.nested_classes(class));
    }
    methods.sort_by_key(|&method| linker.method(method).decl().lines);
    methods
}

fn snippet(program: &JavaProgram, key: u32, id: MethodId) -> Option<Snippet> {
    let (linker, method) = (&program.linker, program.linker.method(id));
    let (decl, is_model) = (method.decl(), linker.file_of(method.owner).source.is_model);
    let around = || {
        linker
            .enclosing_classes(Some(method.owner))
            .map(|class| linker.class(class).decl.modifiers)
    };
    let is_offered =
        decl.modifiers.searchable || linker.class(method.owner).decl.modifiers.searchable;
    let is_listed = match is_model {
        true => {
            is_offered
                && decl.modifiers.access == Access::Public
                && !decl.modifiers.is_native
                && program.may_be_plain(&linker.signature(id).returns)
        }
        false => decl.body.is_some(),
    };
    let (start_line, end_line) = decl
        .lines
        .filter(|_| is_listed && decl.name != CONSTRUCTOR)?;
    let calls = forms::of_method(program, id);
    // Code in the unnamed package cannot be imported at all, so there only `private` hides.
    let least = if linker.file_of(method.owner).syntax.package.is_empty() {
        Access::Package
    } else {
        Access::Public
    };
    Some(Snippet {
        key,
        name: decl.name.clone(),
        qualified_name: qualified_name(linker, id),
        parameter_types: parameter_types(program, id),
        start_line,
        end_line,
        summary: decl.summary.clone(),
        public: around()
            .chain([decl.modifiers])
            .all(|modifiers| modifiers.access >= least),
        deprecated: around()
            .chain([decl.modifiers])
            .any(|modifiers| modifiers.deprecated),
        forms: (0..)
            .zip(&calls)
            .map(|(key, call)| call.form(key))
            .collect(),
        segment: None,
        unencoded: (!is_model)
            .then(|| unencoded(program, id))
            .flatten()
            .map(|reason| reason.to_string()),
    })
}

fn qualified_name(linker: &Linker, id: MethodId) -> String {
    let (method, class) = (linker.method(id), linker.class(linker.method(id).owner));
    match class.decl.kind {
        ClassKind::Bare if method.decl().free.is_some() => method.decl().name.clone(),
        ClassKind::Bare => format!(
            "{}.{}",
            class.decl.name.trim_matches(['<', '>']),
            method.decl().name
        ),
        _ => format!(
            "{}.{}",
            linker.qualified_name(method.owner),
            method.decl().name
        ),
    }
}

fn parameter_types(program: &JavaProgram, id: MethodId) -> Vec<String> {
    let decl = program.linker.method(id).decl();
    if decl.free.is_none() {
        return decl
            .parameters
            .iter()
            .map(|parameter| parameter.ty.simple_name())
            .collect();
    }
    let name = |(_, ty): &(String, Ty)| program.linker.describe(ty);
    program
        .readings(id)
        .first()
        .map(|reading| reading.inputs.iter().map(name).collect())
        .unwrap_or_default()
}

fn unencoded(program: &JavaProgram, id: MethodId) -> Option<Reason> {
    let function = match program.linker.method(id).decl().free {
        Some(_) => match program.readings(id).first() {
            Some(reading) => reading.function,
            None => {
                return Some(
                    "bare statements that are too long or have too many free variables".into(),
                );
            }
        },
        None => program.linker.function_of(id),
    };
    first_refusal(program, &program.function(function).body)
}

fn first_refusal(program: &JavaProgram, expr: &Expr) -> Option<Reason> {
    match expr {
        Expr::Unsupported(reason) => (&**reason != UNREACHABLE).then(|| reason.clone()),
        Expr::Closure(_, function, _) => first_refusal(program, &program.function(*function).body),
        _ => {
            let mut found = None;
            expr.for_each_child(&mut |child| {
                found = found.take().or_else(|| first_refusal(program, child))
            });
            found
        }
    }
}
