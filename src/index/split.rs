//! Splits one form with all its arguments unknown. No solver is asked, so a path may be one that
//! no call takes.

use super::paths::StoredPath;
use super::{Case, End, Formula, Paths, Variable};
use crate::ir::IntKind;
use crate::languages::{Callable, FileId, Form, Parameter, Program, Snippet};
use crate::symbolic::{Bounds, Datum, Limit, Limits, Machine, Range, Sort, Stop};
use crate::value::Type;

/// Small, because a function that exceeds them nearly always has a loop that no bound would cover.
const BOUNDS: Bounds = Bounds {
    limits: Limits::of_steps(2_000),
    paths: 32,
    decisions: 16,
};

const LONGEST_SEQUENCE: usize = 2;

pub fn split_form(
    machine: &mut Machine,
    program: &dyn Program,
    file: FileId,
    snippet: &Snippet,
    form: &Form,
) -> Paths {
    match program.callable(file, snippet.key, form.key) {
        Ok(callable) => split(machine, &*callable, form),
        Err(reason) => Paths::none(&*reason),
    }
}

fn split(machine: &mut Machine, callable: &dyn Callable, form: &Form) -> Paths {
    let unknowns = form
        .parameters
        .iter()
        .map(|parameter| Unknown::of(&parameter.kind).ok_or(&parameter.kind));
    let unknowns = match unknowns.collect::<Result<Vec<_>, _>>() {
        Ok(unknowns) => unknowns,
        Err(kind) => return Paths::none(format!("a parameter that takes {}", describe(kind))),
    };
    let has_sequence = unknowns.iter().any(|unknown| unknown.is_sequence);
    let mut gap = has_sequence.then(|| Stop::Limit(Limit::ArgumentLength).to_string());
    let mut split_case = |length| {
        let (variables, arguments) = arguments(&form.parameters, &unknowns, length);
        let split = machine.split(BOUNDS, |machine| callable.call(machine, &arguments));
        let paths: Vec<_> = split.paths.iter().map(StoredPath::of).collect();
        let truncated = split
            .truncated
            .then(|| Stop::Limit(Limit::Paths).to_string());
        gap = gap
            .take()
            .or_else(|| paths.iter().find_map(reason_to_stop))
            .or(truncated);
        Case {
            variables,
            arguments: arguments.iter().filter_map(Formula::of).collect(),
            paths,
        }
    };
    let longest = if has_sequence { LONGEST_SEQUENCE } else { 0 };
    let cases = (0..=longest).map(&mut split_case).collect();
    Paths { cases, gap }
}

fn reason_to_stop(path: &StoredPath) -> Option<String> {
    match &path.end {
        End::Stopped(reason) => Some(reason.clone()),
        _ => None,
    }
}

/// What terms can stand for: a scalar, or a sequence of them.
struct Unknown {
    sort: Sort,
    range: Range,
    is_sequence: bool,
}

impl Unknown {
    fn of(kind: &Type) -> Option<Self> {
        let scalar = |sort, range| {
            Some(Self {
                sort,
                range,
                is_sequence: false,
            })
        };
        match kind {
            Type::Bool => scalar(Sort::Bool, Range::new(0, 0)),
            Type::Int(bits) => scalar(
                Sort::Int,
                Range::new(-1 << (bits - 1), (1 << (bits - 1)) - 1),
            ),
            Type::Char => scalar(Sort::Int, Range::of(IntKind::Unit)),
            Type::Text => scalar(Sort::Text, Range::LENGTH),
            Type::List(item) => Self::of(item)
                .filter(|item| !item.is_sequence)
                .map(|item| Self {
                    is_sequence: true,
                    ..item
                }),
            Type::Either(kinds) => match kinds.as_slice() {
                [kind] | [kind, Type::Null] => Self::of(kind),
                _ => None,
            },
            _ => None,
        }
    }
}

/// Coarser than the type's own description, so that reasons can be counted.
fn describe(kind: &Type) -> &'static str {
    match kind {
        Type::Float(_) => "a floating-point number",
        Type::BigInt => "an unbounded integer",
        Type::List(_) => "a list of other than integers, booleans or texts",
        Type::Set(_) | Type::Map(..) => "a set or a map",
        Type::Choice(_) => "one of several constants",
        Type::Either(kinds) if matches!(kinds.as_slice(), [_, Type::Null]) => describe(kind.main()),
        Type::Any | Type::Either(_) => "values of several types",
        _ => "an object",
    }
}

/// Unknown arguments in which every sequence has this length.
fn arguments(
    parameters: &[Parameter],
    unknowns: &[Unknown],
    length: usize,
) -> (Vec<Variable>, Vec<Datum>) {
    let mut variables = Vec::new();
    let argument = |(position, unknown): (usize, &Unknown)| {
        let Unknown {
            sort,
            range: Range { low, high },
            is_sequence,
        } = *unknown;
        let mut declare = |name| {
            let variable = Variable {
                name,
                sort,
                low,
                high,
            };
            let term = variable.term();
            variables.push(variable);
            Datum::Term(term)
        };
        let name = symbol(parameters, position);
        if is_sequence {
            Datum::list(
                (0..length)
                    .map(|item| declare(format!("{name}.{item}")))
                    .collect(),
            )
        } else {
            declare(name)
        }
    };
    let arguments = unknowns.iter().enumerate().map(argument).collect();
    (variables, arguments)
}

/// The prefix keeps a parameter called `mod` or `let` from meaning something to the solver.
fn symbol(parameters: &[Parameter], position: usize) -> String {
    let name = &parameters[position].name;
    let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let is_first = parameters[..position]
        .iter()
        .all(|earlier| earlier.name != *name);
    if is_plain && is_first {
        format!("arg.{name}")
    } else {
        format!("arg.{position}")
    }
}
