//! Makes Python values of plain ones, and decides which are passed by keyword.

use std::borrow::Cow;

use num_traits::ToPrimitive;

use super::call::Input;
use super::stock;
use crate::ir::{ClassId, FloatKind, IntKind, Units};
use crate::languages::python::link::{LIST, Shape, TUPLE};
use crate::languages::python::program::PythonProgram;
use crate::languages::python::syntax::ParameterKind;
use crate::symbolic::{Datum, Machine, Stop, Unwind, Val};
use crate::value::{Type, Value};

type Built = Result<Val, Unwind>;

pub struct Arranged<'i, T> {
    pub positional: Vec<T>,
    pub keywords: Vec<(&'i str, T)>,
}

impl<T> Arranged<'_, T> {
    pub fn shape(&self) -> Shape {
        Shape::Fixed(
            self.positional.len(),
            self.keywords
                .iter()
                .map(|(name, _)| (*name).into())
                .collect(),
        )
    }

    pub fn values(self) -> impl Iterator<Item = T> {
        self.positional
            .into_iter()
            .chain(self.keywords.into_iter().map(|(_, value)| value))
    }
}

/// Nothing if a value can only be passed by position, and one before it is left out.
pub fn arrange<T>(
    inputs: &[Input],
    values: Vec<Option<T>>,
    spread: impl Fn(T) -> Vec<T>,
) -> Option<Arranged<'_, T>> {
    let expand = |(input, value): (&Input, Option<T>)| match value {
        Some(items) if input.parameter.variadic => spread(items),
        _ => Vec::from_iter(value),
    };
    let given: Vec<_> = inputs.iter().zip(values).map(expand).collect();
    let is_spread = inputs
        .iter()
        .zip(&given)
        .any(|(input, values)| input.parameter.variadic && !values.is_empty());
    let mut arranged = Arranged {
        positional: Vec::new(),
        keywords: Vec::new(),
    };
    let mut has_gap = false;
    for (input, values) in inputs.iter().zip(given) {
        let is_named = input.passing == ParameterKind::KeywordOnly
            || input.passing == ParameterKind::Ordinary
                && (has_gap || input.prefers_keyword && !is_spread);
        has_gap |= is_named || values.is_empty();
        match (is_named, has_gap && !values.is_empty()) {
            (true, _) => arranged.keywords.extend(
                values
                    .into_iter()
                    .map(|value| (&*input.parameter.name, value)),
            ),
            (false, false) => arranged.positional.extend(values),
            (false, true) => return None,
        }
    }
    Some(arranged)
}

/// A value is passed as it is written, unless the parameter takes only one class.
pub fn conformed<'v>(kind: &Type, value: &'v Value) -> Cow<'v, Value> {
    let items = || value.items().unwrap_or_default().into_owned();
    let byte = |item: Value| {
        if let Value::Int(code) = item {
            code.try_into().ok()
        } else {
            None
        }
    };
    Cow::Owned(match (kind, value) {
        (Type::List(_), Value::Tuple(_) | Value::Set(_) | Value::Bytes(_)) => Value::List(items()),
        (Type::Set(_), _) => Value::Set(items()),
        (Type::Bytes, Value::List(_)) => {
            Value::Bytes(items().into_iter().filter_map(byte).collect())
        }
        (Type::Float(_), Value::Int(number)) => Value::Float(number.to_f64().unwrap_or_default()),
        _ => return Cow::Borrowed(value),
    })
}

pub fn build(
    program: &PythonProgram,
    machine: &mut Machine,
    input: &Input,
    argument: &Datum,
) -> Built {
    let kind = &input.parameter.kind;
    let built = match (argument, input.parsed) {
        (Datum::Known(Value::Text(text)), _) if kind.is_function() => {
            stock::build(&program.linker, machine, text)
        }
        (Datum::Known(value), None) => known(program, machine, &conformed(kind, value)),
        (Datum::Known(value), Some(parsed)) => known(program, machine, &parsed.plain(value)?),
        (_, None) => unknown(program, machine, kind, argument),
        (_, Some(_)) => Err(Stop::NeedsConcrete("a byte string or a date").into()),
    };
    // As in `{[1]: 2}`, which no Python program can write.
    built.map_err(|unwind| {
        if matches!(unwind, Unwind::Throw(_)) {
            Stop::Unfit.into()
        } else {
            unwind
        }
    })
}

fn unknown(program: &PythonProgram, machine: &mut Machine, kind: &Type, argument: &Datum) -> Built {
    match (argument, kind.main()) {
        (Datum::Known(value), _) => known(program, machine, value),
        (Datum::Term(term), _) => Val::of_term(term.clone(), IntKind::Unbounded),
        (Datum::List(_), Type::Set(_) | Type::Bytes) => {
            Err(Stop::NeedsConcrete("a set or a byte string").into())
        }
        (Datum::List(items), main) => {
            let cells = items
                .iter()
                .map(|item| unknown(program, machine, &Type::Any, item));
            let cells = cells.collect::<Result<_, _>>()?;
            machine.object(
                if matches!(main, Type::Tuple(_)) {
                    TUPLE
                } else {
                    LIST
                },
                cells,
            )
        }
        (Datum::Omitted, _) => Err(Unwind::mistyped()),
    }
}

fn known(program: &PythonProgram, machine: &mut Machine, value: &Value) -> Built {
    let (maker, parts) = match value {
        Value::Null => return Ok(Val::Null),
        Value::Bool(truth) => return Ok(Val::Bool(*truth)),
        Value::Int(number) => return Ok(number.clone().into()),
        Value::Float(number) => return Ok(Val::Float(FloatKind::F64, *number)),
        Value::Text(text) => return Ok(Val::Text(Units::CodePoints.encode(text))),
        Value::List(items) => return sequence(program, machine, LIST, items),
        Value::Tuple(items) => return sequence(program, machine, TUPLE, items),
        Value::Set(items) => ("given_set_of", sequence(program, machine, LIST, items)?),
        Value::Bytes(_) => (
            "bytes_of",
            sequence(program, machine, LIST, &*value.items().unwrap_or_default())?,
        ),
        Value::Map(entries) => {
            let parts = entries.iter().flat_map(|(key, value)| [key, value]);
            ("dict_of", sequence(program, machine, LIST, parts)?)
        }
    };
    machine.call(program.linker.helper("_builtins.displays", maker), [parts])
}

fn sequence<'v>(
    program: &PythonProgram,
    machine: &mut Machine,
    class: ClassId,
    items: impl IntoIterator<Item = &'v Value>,
) -> Built {
    let cells = items.into_iter().map(|item| known(program, machine, item));
    let cells = cells.collect::<Result<_, _>>()?;
    machine.object(class, cells)
}
