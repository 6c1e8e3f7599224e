//! Splits one form with its arguments unknown, once for each likely way to give them shapes. No
//! solver is asked, so a path may be one that no call takes.

use super::kinds::{fails, probe};
use super::paths::StoredPath;
use super::shape::{Scalar, Shape, symbol};
use super::{Case, End, Formula, Paths};
use crate::languages::{Callable, FileId, Form, Parameter, Program, Snippet};
use crate::symbolic::{Bounds, Limit, Limits, Machine, Path, Split, Stop};
use crate::value::{Kinds, Type, combinations};

/// Small, because a function that exceeds them nearly always has a loop that no bound would cover.
const BOUNDS: Bounds = Bounds {
    limits: Limits::of_steps(2_000),
    paths: 32,
    decisions: 16,
};

const LONGEST_SEQUENCE: usize = 2;
/// The combinations of shapes that are tried, and of those the ones that are kept.
const MOST_TRIED: usize = 12;
const MOST_KEPT: usize = 3;

/// The paths of a form, and for each parameter the kinds that it is likely to take.
pub fn split_form(
    machine: &mut Machine,
    program: &dyn Program,
    file: FileId,
    snippet: &Snippet,
    form: &Form,
) -> (Paths, Vec<Kinds>) {
    match program.callable(file, snippet.key, form.key) {
        Ok(callable) => {
            let (likely, _) = probe(machine, &*callable, form);
            (split(machine, &*callable, form, &likely), likely)
        }
        Err(reason) => (Paths::none(&*reason), Vec::new()),
    }
}

/// Why the paths of a form do not describe every call. It splits no further than it takes to tell.
pub fn gap_of(machine: &mut Machine, callable: &dyn Callable, form: &Form) -> Option<String> {
    let parameters = &form.parameters;
    let mut arguments = Vec::new();
    for (position, parameter) in parameters.iter().enumerate() {
        let Some(&shape) = shapes_of((parameter, &Kinds::ALL)).first() else {
            return Some(what_it_takes(&parameter.kind));
        };
        arguments.push(shape.argument(&symbol(parameters, position), 0, &mut Vec::new()));
    }
    parameters.iter().find_map(uncovered).or_else(|| {
        let call = |machine: &mut Machine| callable.call(machine, &arguments);
        let stop = |path: &Path| End::of_path(path).reason_to_stop();
        let split = machine.split_while(BOUNDS, call, |path| stop(path).is_none());
        split
            .paths
            .last()
            .and_then(stop)
            .or_else(|| truncation(&split))
    })
}

fn truncation(split: &Split) -> Option<String> {
    (split.truncated).then(|| Stop::Limit(Limit::Paths).to_string())
}

pub(super) fn split(
    machine: &mut Machine,
    callable: &dyn Callable,
    form: &Form,
    likely: &[Kinds],
) -> Paths {
    let parameters = &form.parameters;
    let shapes: Vec<_> = parameters.iter().zip(likely).map(shapes_of).collect();
    if let Some(position) = shapes.iter().position(Vec::is_empty) {
        return Paths::none(what_it_takes(&parameters[position].kind));
    }
    let alternatives = combinations(&shapes, MOST_TRIED);
    let has_choice = alternatives.len() > 1;
    let split_for = |shapes: Vec<&Shape>| {
        let (cases, all_fail) = split_shapes(machine, callable, parameters, &shapes);
        (!(all_fail && has_choice)).then_some(cases)
    };
    let kept = alternatives.into_iter().filter_map(split_for);
    let (cases, gaps): (Vec<_>, Vec<_>) = kept.take(MOST_KEPT).flatten().unzip();
    let uncovered = parameters.iter().find_map(uncovered);
    let gap = uncovered.or_else(|| gaps.into_iter().flatten().next());
    Paths { cases, gap }
}

fn shapes_of((parameter, likely): (&Parameter, &Kinds)) -> Vec<Shape> {
    if parameter.may_be_omitted() {
        vec![Shape::Omitted]
    } else {
        Shape::all(&parameter.kind, *likely)
    }
}

/// Why the shapes of a parameter do not stand for all its arguments but null.
fn uncovered(parameter: &Parameter) -> Option<String> {
    match parameter.kind.only() {
        _ if parameter.may_be_omitted() => {
            Some("a parameter that is left at its default".to_owned())
        }
        Some(Type::List(_)) => Some(Stop::Limit(Limit::ArgumentLength).to_string()),
        Some(kind) if Scalar::of(kind).is_some() => None,
        _ => Some(what_it_takes(&parameter.kind)),
    }
}

/// A case for each length of the sequences, with its gap; and whether all their paths fail.
fn split_shapes(
    machine: &mut Machine,
    callable: &dyn Callable,
    parameters: &[Parameter],
    shapes: &[&Shape],
) -> (Vec<(Case, Option<String>)>, bool) {
    let mut all_fail = true;
    let split_case = |length| {
        let mut variables = Vec::new();
        let argument = |(position, shape): (usize, &&Shape)| {
            shape.argument(&symbol(parameters, position), length, &mut variables)
        };
        let arguments: Vec<_> = shapes.iter().enumerate().map(argument).collect();
        let split = machine.split(BOUNDS, |machine| callable.call(machine, &arguments));
        all_fail &= !split.truncated && split.paths.iter().all(fails);
        let paths: Vec<_> = split.paths.iter().map(StoredPath::of).collect();
        let stop = paths.iter().find_map(|path| path.end.reason_to_stop());
        let gap = stop.or_else(|| truncation(&split));
        let case = Case {
            variables,
            arguments: arguments.iter().filter_map(Formula::of).collect(),
            paths,
            is_complete: gap.is_none(),
            units: callable.units(),
        };
        (case, gap)
    };
    let has_sequence = shapes.iter().any(|one| matches!(one, Shape::Sequence(_)));
    let longest = if has_sequence { LONGEST_SEQUENCE } else { 0 };
    let cases = (0..=longest).map(split_case).collect();
    (cases, all_fail)
}

/// Coarser than the type's own description, so that reasons can be counted.
fn what_it_takes(kind: &Type) -> String {
    let taken = match kind.only() {
        Some(Type::Float(_)) => "a floating-point number",
        Some(Type::List(_)) => "a list of other than integers, booleans or texts",
        Some(Type::Bytes) => "bytes",
        Some(Type::Tuple(_)) => "a tuple",
        Some(Type::Set(_) | Type::Map(..)) => "a set or a map",
        Some(Type::Choice(_)) => "one of several constants",
        Some(Type::Function(_)) => "a function",
        Some(Type::Any) | None => "values of several types",
        Some(_) => "an object",
    };
    format!("a parameter that takes {taken}")
}
