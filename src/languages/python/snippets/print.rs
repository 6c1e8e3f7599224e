//! Writes a call as a Python expression whose value is the outcome that was evaluated.

use std::collections::BTreeSet;

use super::address::Address;
use super::annotations::simple_name;
use super::arguments::{arrange, conformed};
use super::call::{Input, PythonCall, Showing, Start};
use super::literals::literal;
use super::results::Laziness;
use crate::languages::python::syntax::Function;
use crate::languages::{PrintedCall, Receiver};
use crate::symbolic::{Datum, Limits, Machine};
use crate::value::Value;

/// Enough for any call that a search has evaluated.
const LIMITS: Limits = Limits::of_steps(20_000_000);
/// The variable that holds an argument which is changed in place.
const CHANGED: &str = "changed";

struct Written<'v> {
    text: String,
    value: &'v Value,
}

pub fn call(call: &PythonCall, arguments: &[Option<Value>]) -> PrintedCall {
    let showing = showing(call, arguments);
    let (start, import) = imported(&Address::of(&call.program.linker, &call.start));
    let mut written = written(call, arguments, showing.changed);
    let own = written.split_off(call.receiver_inputs().min(written.len()));
    let own = listed(call, call.receiver_inputs(), own);
    let target = match call.receiver {
        Receiver::Absent => start,
        Receiver::Given => written.pop().flatten().map_or(start, receiver),
        Receiver::Made(_) => match &call.factory {
            Some(factory) => format!("{start}.{factory}({})", listed(call, 0, written)),
            None => format!("{start}({})", listed(call, 0, written)),
        },
    };
    let text = match &call.member {
        None => format!("{target}({own})"),
        Some(member) if member.is_property => format!("{target}.{}", member.name),
        Some(member) => format!("{target}.{}({own})", member.name),
    };
    let given = call
        .inputs
        .iter()
        .zip(arguments)
        .filter(|(_, value)| value.is_some());
    let imports = given
        .filter_map(|(input, _)| input.parsed?.import())
        .chain(import);
    PrintedCall {
        call: shown(text, &showing) + if call.is_decoded() { ".decode()" } else { "" },
        imports: Vec::from_iter(BTreeSet::from_iter(imports)),
    }
}

/// Only the call itself can tell whether it gives an iterator, or changes an argument.
fn showing(call: &PythonCall, arguments: &[Option<Value>]) -> Showing {
    let datum = |argument: &Option<Value>| argument.clone().map_or(Datum::Omitted, Datum::Known);
    let arguments: Vec<_> = arguments.iter().map(datum).collect();
    let mut showing = Showing::default();
    if !matches!(call.start, Start::Statements(_)) {
        let observe = |machine: &mut Machine| call.observe(machine, &arguments, &mut showing);
        drop(Machine::new(call.program).evaluate(LIMITS, observe));
    }
    showing.laziness.whole |= call.syntax().is_some_and(is_declared_lazy);
    showing
}

/// For a call that only the real runtime can make.
fn is_declared_lazy(function: &Function) -> bool {
    let is_generator = function.is_generator && function.decorators.is_empty();
    is_generator
        || matches!(
            simple_name(function.returns.as_ref()),
            "Iterator" | "Generator"
        )
}

fn shown(call: String, showing: &Showing) -> String {
    match showing.laziness {
        _ if showing.changed.is_some() => format!("{call} or {CHANGED}"),
        Laziness {
            whole: false,
            iterators: 0,
            ..
        } => call,
        Laziness { iterators: 0, .. } => format!("list({call})"),
        Laziness { others: 0, .. } => format!("[list(part) for part in {call}]"),
        _ => format!("[list(part) if hasattr(part, \"__next__\") else part for part in {call}]"),
    }
}

/// How the name is spelt, after which import.
fn imported(
    Address {
        module,
        name,
        is_model,
        ..
    }: &Address,
) -> (String, Option<String>) {
    let is_identifier = |part: &str| {
        !part.starts_with(char::is_numeric)
            && part
                .chars()
                .all(|next| next == '_' || next.is_alphanumeric())
    };
    match module {
        None => (name.clone(), None),
        Some(module) if *is_model => (format!("{module}.{name}"), Some(format!("import {module}"))),
        Some(module) if module.split('.').all(is_identifier) => {
            (name.clone(), Some(format!("from {module} import {name}")))
        }
        Some(module) => (
            format!("import_module({}).{name}", literal(&module.as_str().into())),
            Some("from importlib import import_module".into()),
        ),
    }
}

fn written<'v>(
    call: &PythonCall,
    arguments: &'v [Option<Value>],
    changed: Option<usize>,
) -> Vec<Option<Written<'v>>> {
    let write = |(position, (input, value)): (usize, (&Input, &'v Option<Value>))| {
        let text = match input.parsed {
            Some(parsed) => parsed.written(value.as_ref()?),
            None => literal(&conformed(&input.parameter.kind, value.as_ref()?)),
        };
        let text = if changed == Some(position) {
            format!("({CHANGED} := {text})")
        } else {
            text
        };
        value.as_ref().map(|value| Written { text, value })
    };
    call.inputs
        .iter()
        .zip(arguments)
        .enumerate()
        .map(write)
        .collect()
}

fn receiver(Written { text, value }: Written) -> String {
    match value {
        Value::Int(_) | Value::Float(_) => format!("({text})"),
        _ => text,
    }
}

/// The values are those of the inputs from `first` on.
fn listed<'v>(call: &PythonCall, first: usize, values: Vec<Option<Written<'v>>>) -> String {
    let spread = |list: Written<'v>| {
        let items = list.value.items().unwrap_or_default();
        items
            .iter()
            .map(|item| Written {
                text: literal(item),
                value: list.value,
            })
            .collect()
    };
    let Some(arranged) = arrange(&call.inputs[first..], values, spread) else {
        return "…".into();
    };
    let keywords = arranged
        .keywords
        .into_iter()
        .map(|(name, value)| format!("{name}={}", value.text));
    Vec::from_iter(
        arranged
            .positional
            .into_iter()
            .map(|value| value.text)
            .chain(keywords),
    )
    .join(", ")
}
