//! Writes a call as a Python expression whose value is the outcome that was evaluated.

use super::address::Address;
use super::annotations::simple_name;
use super::arguments::{arrange, conformed};
use super::call::{Input, PythonCall, Showing, Start};
use super::literals::literal;
use super::operators::operation;
use super::passing::{as_kind, has_lost_order, ignores_order, is_consumer, passed, type_name};
use super::results::Laziness;
use super::stock;
use crate::languages::expression::imports_of;
use crate::languages::python::syntax::Function;
use crate::languages::{Expression, Operand, Receiver};
use crate::symbolic::{Datum, Limits, Machine};
use crate::value::{Type, Value};

/// Enough for any call that a search has evaluated.
const LIMITS: Limits = Limits::of_steps(20_000_000);
/// The variable that holds an argument which is changed in place.
const CHANGED: &str = "changed";

#[derive(Default)]
pub struct Written {
    pub text: String,
    /// Whether it needs brackets to be an operand.
    pub is_compound: bool,
    pub is_sum: bool,
    pub is_number: bool,
    /// What is written in its place for a variadic parameter.
    pub items: Vec<Written>,
}

impl Written {
    pub fn tight(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    pub fn loose(text: String) -> Self {
        Self {
            is_compound: true,
            ..Self::tight(text)
        }
    }

    pub fn of_result(result: &Expression) -> Self {
        Self {
            is_compound: result.is_compound,
            is_sum: result.is_sum,
            ..Self::tight(result.text.clone())
        }
    }

    fn of_value(value: &Value) -> Self {
        Self {
            is_number: matches!(value, Value::Int(_) | Value::Float(_)),
            ..Self::tight(literal(value))
        }
    }

    pub fn operand(&self) -> String {
        match self.is_compound {
            true => format!("({})", self.text),
            false => self.text.clone(),
        }
    }

    fn receiver(mut self) -> String {
        self.is_compound |= self.is_number;
        self.operand()
    }
}

pub fn call(call: &PythonCall, operands: &[Operand], result: &Value) -> Option<Expression> {
    let showing = showing(call, operands);
    let address = Address::of(&call.program.linker, &call.start);
    let written = written(call, &address, operands, showing.changed)?;
    let (bare, import) = match operation(&address, &written) {
        Some(operation) => (operation, None),
        None => {
            let (start, import) = imported(&address);
            (Written::tight(applied(call, start, written)), import)
        }
    };
    let shown = shown(bare, &showing);
    let given = (call.inputs.iter().zip(operands))
        .filter(|(_, operand)| !matches!(operand, Operand::Omitted));
    let imports = given.filter_map(|(input, operand)| match input.parsed {
        Some(parsed) => parsed.import(),
        None => stock::import(input.function(&operand.value()?)?),
    });
    let is_listed = showing.laziness.whole && showing.laziness.iterators == 0;
    Some(Expression {
        text: shown.text + if call.is_decoded() { ".decode()" } else { "" },
        imports: imports.chain(import).chain(imports_of(operands)).collect(),
        is_compound: shown.is_compound,
        is_sum: shown.is_sum,
        ty: type_name(showing.likeness, is_listed),
        value: result.clone(),
    })
}

fn applied(call: &PythonCall, start: String, mut written: Vec<Option<Written>>) -> String {
    let own = written.split_off(call.receiver_inputs().min(written.len()));
    let own = listed(call, call.receiver_inputs(), own);
    let target = match call.receiver {
        Receiver::Absent => start,
        Receiver::Given => written.pop().flatten().map_or(start, Written::receiver),
        Receiver::Made(_) => match &call.factory {
            Some(factory) => format!("{start}.{factory}({})", listed(call, 0, written)),
            None => format!("{start}({})", listed(call, 0, written)),
        },
    };
    match &call.member {
        None => format!("{target}({own})"),
        Some(member) if member.is_property => format!("{target}.{}", member.name),
        Some(member) => format!("{target}.{}({own})", member.name),
    }
}

/// Only the call itself can tell whether it gives an iterator, or changes an argument.
fn showing(call: &PythonCall, operands: &[Operand]) -> Showing {
    let arguments: Vec<Datum> = operands.iter().map(|one| one.value().into()).collect();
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

fn shown(bare: Written, showing: &Showing) -> Written {
    let call = &bare.text;
    Written::tight(match showing.laziness {
        _ if showing.changed.is_some() => return Written::loose(format!("{call} or {CHANGED}")),
        Laziness {
            whole: false,
            iterators: 0,
            ..
        } => return bare,
        Laziness { iterators: 0, .. } => format!("list({call})"),
        Laziness { others: 0, .. } => format!("[list(part) for part in {call}]"),
        _ => format!("[list(part) if hasattr(part, \"__next__\") else part for part in {call}]"),
    })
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

fn written(
    call: &PythonCall,
    address: &Address,
    operands: &[Operand],
    changed: Option<usize>,
) -> Option<Vec<Option<Written>>> {
    let name = call
        .member
        .as_ref()
        .map_or(&address.name, |member| &member.name);
    let mut results = operands.iter().flat_map(Operand::expressions);
    if results.any(|one| has_lost_order(&one.value)) && !(address.is_model && ignores_order(name)) {
        return None;
    }
    let is_consuming = address.module.is_none() && is_consumer(name);
    let write = |(position, (input, operand)): (usize, (&Input, &Operand))| {
        if matches!(operand, Operand::Omitted) {
            return Some(None);
        }
        let is_consumed = is_consuming && position == call.receiver_inputs();
        let written = argument(input, operand, is_consumed)?;
        Some(Some(match changed == Some(position) {
            true => Written::tight(format!("({CHANGED} := {})", written.text)),
            false => written,
        }))
    };
    let pairs = call.inputs.iter().zip(operands);
    pairs.enumerate().map(write).collect()
}

fn argument(input: &Input, operand: &Operand, is_consumed: bool) -> Option<Written> {
    let item = |item: &Operand| match item {
        Operand::Result(result) => as_kind(result, &Type::Any, is_consumed),
        _ => Some(Written::of_value(&item.value()?)),
    };
    let (whole, items) = match operand {
        Operand::Result(result) => {
            let whole = passed(result, input, is_consumed)?;
            let spread = Written::tight(format!("*{}", whole.operand()));
            (whole, vec![spread])
        }
        Operand::Items(items) => {
            let items: Vec<_> = items.iter().map(item).collect::<Option<_>>()?;
            let texts = Vec::from_iter(items.iter().map(|item| &*item.text));
            (Written::tight(format!("[{}]", texts.join(", "))), items)
        }
        _ => {
            let value = operand.value()?;
            let whole = match input.parsed {
                Some(parsed) => Written::tight(parsed.written(&value)),
                None if let Some(text) = input.function(&value) => Written::tight(text.into()),
                None => Written::of_value(&conformed(&input.parameter.kind, &value)),
            };
            let items = value.items().unwrap_or_default();
            (whole, items.iter().map(Written::of_value).collect())
        }
    };
    Some(Written { items, ..whole })
}

/// The values are those of the inputs from `first` on.
fn listed(call: &PythonCall, first: usize, values: Vec<Option<Written>>) -> String {
    let spread = |list: Written| list.items;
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
