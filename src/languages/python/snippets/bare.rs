//! A file of statements outside any function, as people paste them.
//!
//! Their inputs are their free variables. Their result is what they return, else the value that
//! the last statement has or prints, else the variable that they assign last.

use std::sync::Arc;

use super::items::{Item, Kind};
use crate::languages::python::link::{Linker, Meaning, ModuleId, Names, Place, Usage};
use crate::languages::python::syntax::{Code, Expr, Function, Parameter, ParameterKind, Statement};

/// More of them show a script that lacks its imports.
const MOST_INPUTS: usize = 4;

pub fn statements(linker: &Linker, id: ModuleId) -> Option<Item> {
    let module = linker.module(id);
    let mut body = Code::new(&module.syntax.body).statements();
    body.retain(|statement| {
        !matches!(
            statement,
            Statement::Import(_) | Statement::ImportFrom { .. }
        )
    });
    let inputs =
        inputs(linker, id, &body).filter(|inputs| (1..=MOST_INPUTS).contains(&inputs.len()))?;
    return_result(&mut body);
    let function = Function {
        name: module.name.rsplit('.').next()?.into(),
        parameters: inputs.into_iter().map(parameter).collect(),
        returns_value: matches!(body.last()?, Statement::Return(_)),
        lines: module.syntax.lines,
        ..Function::default()
    }
    .with_body(&body);
    Some(Item {
        module: id,
        class: None,
        name: function.name.clone(),
        kind: Kind::Statements,
        lines: function.lines,
        summary: String::new(),
        def: Some(linker.adopt(id, Arc::new(function))),
    })
}

/// The variables that are read before they are assigned. A file that defines a class has none.
fn inputs(linker: &Linker, module: ModuleId, body: &[Statement]) -> Option<Vec<String>> {
    let whole = Usage::of(body);
    let is_undefined =
        |name: &String| linker.global(Place::in_function(module), name) == Meaning::Undefined;
    let (mut inputs, mut known) = (Vec::new(), Names::new());
    for statement in body {
        let usage = Usage::of([statement]);
        if !matches!(
            statement,
            Statement::Assign { .. } | Statement::AugmentedAssign(..)
        ) {
            known.extend(usage.bound.iter().cloned());
        }
        let read = usage.read.iter().cloned().chain(usage.captured());
        let unseen = read.filter(|name| known.insert(name.clone()));
        inputs.extend(unseen.filter(|name| whole.bound.contains(name) || is_undefined(name)));
        known.extend(usage.bound);
    }
    whole.classes.is_empty().then_some(inputs)
}

fn return_result(body: &mut Vec<Statement>) {
    let result = match body.pop_if(|last| matches!(last, Statement::Expr(_))) {
        Some(Statement::Expr(Expr::Call(callee, mut arguments, _)))
            if arguments.len() == 1 && callee.dotted().as_deref() == Some("print") =>
        {
            arguments.pop()
        }
        Some(Statement::Expr(value)) => Some(value),
        _ => last_assigned(body).map(Expr::Name),
    };
    body.extend(result.map(|result| Statement::Return(Some(result))));
}

fn last_assigned(block: &[Statement]) -> Option<String> {
    block.iter().rev().find_map(|statement| match statement {
        Statement::Assign { targets, .. } => targets.iter().find_map(variable),
        Statement::AugmentedAssign(target, ..) | Statement::AnnotatedAssign { target, .. } => {
            variable(target)
        }
        Statement::For { body, .. } | Statement::While(_, body, _) => last_assigned(body),
        Statement::If(_, then, otherwise) => {
            last_assigned(otherwise).or_else(|| last_assigned(then))
        }
        _ => None,
    })
}

fn variable(target: &Expr) -> Option<String> {
    match target {
        Expr::Name(name) => Some(name.clone()),
        Expr::Subscript(owner, _) => variable(owner),
        _ => None,
    }
}

fn parameter(name: String) -> Parameter {
    Parameter {
        name,
        kind: ParameterKind::Ordinary,
        annotation: None,
        default: None,
        calling: None,
    }
}
