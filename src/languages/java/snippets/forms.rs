//! The ways to call one method: which plain values it takes, and where its receiver comes from.

use super::call::{Input, JavaCall, Origin};
use super::contents;
use super::plain::{Kind, Plain};
use super::stock;
use crate::ir::ClassId;
use crate::languages::java::link::{Linker, MethodId, Ty};
use crate::languages::java::lower::Reading;
use crate::languages::java::program::JavaProgram;
use crate::languages::java::syntax::{Access, CONSTRUCTOR, ParameterDecl};

/// Each multiplies the work of a search.
const MOST_MAKERS: usize = 4;

pub fn of_method<'p>(program: &'p JavaProgram<'p>, method: MethodId) -> Vec<JavaCall<'p>> {
    let linker = &program.linker;
    let found = linker.method(method);
    if found.decl().free.is_some() {
        return program
            .readings(method)
            .iter()
            .filter_map(|reading| of_reading(program, method, reading))
            .collect();
    }
    let ways = [
        with_functions(linker, method),
        inputs_with_files(linker, method),
    ];
    let ways = ways.into_iter().flatten();
    Vec::from_iter(ways.flat_map(|own| taking(program, method, &own)))
}

fn taking<'p>(program: &'p JavaProgram<'p>, method: MethodId, own: &[Input]) -> Vec<JavaCall<'p>> {
    let linker = &program.linker;
    let found = linker.method(method);
    let origins = if found.decl().modifiers.is_static {
        vec![(Origin::Static, Vec::new())]
    } else {
        receivers(linker, found.owner)
    };
    let call = |(origin, mut inputs): (Origin, Vec<Input>)| {
        inputs.extend(own.iter().cloned());
        JavaCall {
            program,
            method,
            function: linker.function_of(method),
            gaps: gaps(linker, origin),
            origin,
            inputs,
            returns: linker.signature(method).returns.clone(),
        }
    };
    origins.into_iter().map(call).collect()
}

fn of_reading<'p>(
    program: &'p JavaProgram<'p>,
    method: MethodId,
    reading: &Reading,
) -> Option<JavaCall<'p>> {
    let input = |(name, ty): &(String, Ty)| {
        Some(Input {
            name: name.clone(),
            plain: Plain::of(&program.linker, ty)?,
            is_variadic: false,
        })
    };
    let inputs = reading.inputs.iter().map(input).collect::<Option<_>>()?;
    Some(JavaCall {
        program,
        method,
        function: reading.function,
        origin: Origin::Statements,
        gaps: Vec::new(),
        inputs,
        returns: reading.returns.clone(),
    })
}

fn inputs(linker: &Linker, method: MethodId) -> Option<Vec<Input>> {
    parameters(linker, method).into_iter().collect()
}

/// `None` unless one of the user's parameters stands for a file.
fn inputs_with_files(linker: &Linker, method: MethodId) -> Option<Vec<Input>> {
    let found = linker.method(method);
    let declared = found.decl().parameters.iter();
    let file = |(name, ty): (&String, _)| {
        Some(Input {
            name: name.clone(),
            plain: contents::of_parameter(linker, name, ty)?,
            is_variadic: false,
        })
    };
    let named = (declared.map(|one| &one.name)).zip(&linker.signature(method).parameters);
    let files: Vec<_> = named.map(file).collect();
    let is_model = linker.file_of(found.owner).source.is_model;
    files.iter().flatten().next().filter(|_| !is_model)?;
    let both = files.into_iter().zip(parameters(linker, method));
    both.map(|(file, plain)| file.or(plain)).collect()
}

/// As [`inputs`], with stock functions for the functional interfaces.
fn with_functions(linker: &Linker, method: MethodId) -> Option<Vec<Input>> {
    let declared = linker.method(method).decl().parameters.iter();
    let declared = declared.zip(&linker.signature(method).parameters);
    let input = |(plain, (declared, ty)): (Option<Input>, (&ParameterDecl, _))| {
        plain.or_else(|| {
            Some(Input {
                name: declared.name.clone(),
                plain: stock::of_parameter(linker, ty)?,
                is_variadic: false,
            })
        })
    };
    let all = parameters(linker, method).into_iter().zip(declared);
    all.map(input).collect()
}

/// `None` for each that no plain value can stand for.
fn parameters(linker: &Linker, method: MethodId) -> Vec<Option<Input>> {
    let decl = linker.method(method).decl();
    let input = |(index, ty): (usize, &Ty)| {
        let is_variadic = decl.variadic && index + 1 == decl.parameters.len();
        Some(Input {
            name: decl.parameters[index].name.clone(),
            plain: Plain::of(linker, ty)?,
            is_variadic,
        })
    };
    linker
        .signature(method)
        .parameters
        .iter()
        .enumerate()
        .map(input)
        .collect()
}

fn gaps(linker: &Linker, origin: Origin) -> Vec<usize> {
    let Origin::Made(maker, _) = origin else {
        return Vec::new();
    };
    let all = parameters(linker, maker);
    (0..all.len())
        .filter(|&index| all[index].is_none())
        .collect()
}

fn receivers(linker: &Linker, class: ClassId) -> Vec<(Origin, Vec<Input>)> {
    let given = Plain::of(linker, &linker.own_type(linker.known_as(class)))
        .filter(|plain| !matches!(plain.kind, Kind::Optional(_)));
    let is_made = given
        .as_ref()
        .is_none_or(|plain| matches!(plain.kind, Kind::Record(..) | Kind::Made(_)));
    let mut found = if is_made {
        makers(linker, class)
    } else {
        Vec::new()
    };
    found.extend(given.map(|plain| {
        (
            Origin::Given,
            vec![Input {
                name: "this".into(),
                plain,
                is_variadic: false,
            }],
        )
    }));
    found
}

/// The constructors and factories that take plain values, those with the fewest first. If there
/// are none, the constructors, which then get null for the rest.
fn makers(linker: &Linker, id: ClassId) -> Vec<(Origin, Vec<Input>)> {
    let class = linker.class(id);
    let can_construct = !class.decl.modifiers.is_abstract && !class.around.has_outer;
    let known = linker.known_as(id);
    let makes = |&method: &MethodId| {
        let decl = linker.method(method).decl();
        let is_factory = decl.modifiers.is_static
            && linker
                .signature(method)
                .returns
                .class()
                .is_some_and(|made| [id, known].contains(&made));
        !decl.modifiers.is_native
            && if decl.name == CONSTRUCTOR {
                can_construct && linker.method(method).owner == id
            } else {
                is_factory
            }
    };
    let modifiers = |method: MethodId| linker.method(method).decl().modifiers;
    // A factory may be in the class around it, as that of `Base64.Encoder` is.
    let owners: Vec<_> = linker.enclosing_classes(Some(id)).take(2).collect();
    let methods = owners
        .iter()
        .flat_map(|&owner| linker.declared_methods(owner));
    let candidates = methods.copied().filter(makes);
    let mut found: Vec<(MethodId, Vec<Input>)> = candidates
        .clone()
        .filter_map(|method| Some((method, inputs(linker, method)?)))
        .collect();
    // Many methods of a service never touch the objects that its constructor is handed.
    if found.is_empty() && !linker.file_of(id).source.is_model {
        let constructors =
            candidates.filter(|&method| linker.method(method).decl().name == CONSTRUCTOR);
        found.extend(constructors.map(|method| {
            (
                method,
                parameters(linker, method).into_iter().flatten().collect(),
            )
        }));
    }
    let least = if linker.file_of(id).source.is_model {
        Access::Public
    } else {
        Access::Package
    };
    let widest = found
        .iter()
        .map(|(method, _)| modifiers(*method).access)
        .max()
        .unwrap_or(least)
        .max(least);
    found.retain(|(method, _)| modifiers(*method).access == widest);
    let is_text = |inputs: &[Input]| {
        inputs
            .iter()
            .all(|input| matches!(input.plain.kind, Kind::Text))
    };
    found.sort_by_key(|(method, inputs)| {
        (
            modifiers(*method).deprecated,
            inputs.len(),
            !is_text(inputs),
        )
    });
    found
        .into_iter()
        .take(MOST_MAKERS)
        .map(|(method, inputs)| (Origin::Made(method, inputs.len()), inputs))
        .collect()
}
