//! Bare statements, whose free variables have no declared types. Every choice of common types
//! under which they can be typed is a way to read them.

use std::cell::Cell;
use std::cmp::Reverse;

use super::Lowerer;
use super::functions::finish;
use crate::ir::{Expr, FunctionId};
use crate::languages::java::link::{Linker, MethodId, Ty};
use crate::languages::java::syntax::{FreeVariable, Primitive, Statement};

const MOST_VARIABLES: usize = 12;
const MOST_READINGS: usize = 6;
const BEAM: usize = 24;
/// How many expressions may be typed in all the attempts together.
const MOST_WORK: u32 = 3_000_000;

#[derive(Clone)]
pub struct Reading {
    pub inputs: Vec<(String, Ty)>,
    pub returns: Ty,
    pub function: FunctionId,
}

struct Bare<'l> {
    linker: &'l Linker<'l>,
    method: MethodId,
    /// The inputs come first, as the parameters.
    variables: Vec<&'l FreeVariable>,
    statements: Vec<Statement>,
    types: Vec<Ty>,
    work: Cell<u32>,
}

/// The likeliest first. If the statements are not supported under any, the one that gets furthest.
pub fn readings(linker: &Linker, method: MethodId) -> Vec<Reading> {
    let decl = linker.method(method).decl();
    let mut variables: Vec<&FreeVariable> = decl.free.iter().flatten().collect();
    variables.sort_by_key(|variable| !variable.is_input);
    let statements = decl
        .body
        .as_ref()
        .map(|body| body.statements())
        .unwrap_or_default();
    let bare = Bare {
        linker,
        method,
        variables,
        statements,
        types: common_types(linker),
        work: Cell::new(0),
    };
    if bare.variables.len() > MOST_VARIABLES {
        return Vec::new();
    }
    let mut choices =
        (0..bare.variables.len()).fold(vec![Vec::new()], |beam, _| bare.extended(&beam));
    let is_whole = |choice: &Vec<usize>| bare.lowered(choice).0.failures.is_empty();
    let whole = choices.iter().take_while(|choice| is_whole(choice)).count();
    choices.truncate(whole.max(1));
    let mut readings: Vec<Reading> = Vec::new();
    for reading in choices.iter().map(|choice| bare.reading(choice)) {
        if readings.len() < MOST_READINGS
            && readings.iter().all(|known| known.inputs != reading.inputs)
        {
            readings.push(reading);
        }
    }
    readings
}

fn common_types(linker: &Linker) -> Vec<Ty> {
    let (string, int) = (linker.string(), Ty::INT);
    let generic = |name, arguments: &[&Ty]| {
        Some(Ty::Class(
            linker.model(name).ok()?,
            arguments.iter().map(|ty| linker.boxed(ty)).collect(),
        ))
    };
    let [double, boolean, char] =
        [Primitive::Double, Primitive::Boolean, Primitive::Char].map(Ty::Primitive);
    let plain = [
        string.clone(),
        int.clone(),
        double.clone(),
        boolean,
        char.clone(),
        Ty::Primitive(Primitive::Long),
    ];
    let arrays = [
        int.clone(),
        string.clone(),
        char,
        double,
        int.clone().array(),
    ]
    .map(Ty::array);
    let others = [
        generic("java.util.List", &[&int]),
        generic("java.util.List", &[&string]),
        generic("java.util.Map", &[&string, &int]),
        generic("java.util.Map", &[&string, &string]),
        generic("java.lang.StringBuilder", &[]),
    ];
    plain
        .into_iter()
        .chain(arrays)
        .chain(others.into_iter().flatten())
        .collect()
}

impl<'l> Bare<'l> {
    /// The best ways to give one more variable a type.
    fn extended(&self, beam: &[Vec<usize>]) -> Vec<Vec<usize>> {
        let longer = beam
            .iter()
            .flat_map(|choice| (0..self.types.len()).map(move |ty| [choice, &[ty][..]].concat()));
        let mut scored = Vec::new();
        for choice in longer {
            if self.work.get() > MOST_WORK {
                return Vec::new();
            }
            let lowerer = self.lowered(&choice).0;
            let progress = if lowerer.failures.is_empty() {
                0
            } else {
                lowerer.work
            };
            let is_mixed = choice.iter().any(|&ty| ty != choice[0]);
            scored.push((
                lowerer.failures.len(),
                Reverse(progress),
                is_mixed,
                choice.iter().sum::<usize>(),
                choice,
            ));
        }
        scored.sort();
        scored
            .into_iter()
            .take(BEAM)
            .map(|(.., choice)| choice)
            .collect()
    }

    /// A variable past the end of the choice is left open.
    fn lowered(&self, choice: &[usize]) -> (Lowerer<'l>, Expr) {
        let mut lowerer = Lowerer::new(
            self.linker,
            self.linker.signature(self.method).scope.clone(),
            false,
            Ty::Open,
        );
        for (index, variable) in self.variables.iter().enumerate() {
            lowerer.declare(
                &variable.name,
                choice
                    .get(index)
                    .map_or(Ty::Open, |&ty| self.types[ty].clone()),
            );
        }
        let body = lowerer.block(&self.statements);
        self.work.set(self.work.get().saturating_add(lowerer.work));
        (lowerer, body)
    }

    fn reading(&self, choice: &[usize]) -> Reading {
        let (mut lowerer, body) = self.lowered(choice);
        let seen = lowerer.frame().returns.seen.clone();
        let returns = match &seen[..] {
            [] => Ty::Void,
            [(first, _), ..] if seen.iter().all(|(ty, _)| ty == first) => first.clone(),
            _ => self.linker.object(),
        };
        let inputs = self
            .variables
            .iter()
            .zip(choice)
            .filter(|(variable, _)| variable.is_input);
        Reading {
            inputs: inputs
                .map(|(variable, &ty)| (variable.name.clone(), self.types[ty].clone()))
                .collect(),
            function: self
                .linker
                .add_function(lowerer.into_function(finish(body, returns == Ty::Void))),
            returns,
        }
    }
}
