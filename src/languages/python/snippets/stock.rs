//! Which parameters take a function, and the functions of `_satsy/stock.py` that they get.

use std::sync::LazyLock;

use super::annotations::simple_name;
use super::call::{Input, PythonCall};
use crate::languages::python::MODELS;
use crate::languages::python::link::{Linker, Module};
use crate::languages::python::syntax::{Calling, Expr, Literal, Operator, Parameter};
use crate::symbolic::{Machine, Unwind, Val};
use crate::value::{Type, Value};

/// The last words of names that suggest a function.
const NAMES: &[&str] = &["func", "function", "fn", "keyfunc", "pred", "predicate"];
const TESTS: &[&str] = &["pred", "predicate", "test", "cond", "condition"];
/// Defaults that show a parameter to take a function.
const DEFAULTS: &[&str] = &["add", "bool", "identity", "len", "repr"];

/// The name of each function, and its text.
static STOCK: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let file = MODELS.get_file("_satsy/stock.py");
    let source = file.and_then(|file| file.contents_utf8());
    let lines = source.unwrap_or_default().lines();
    lines.filter_map(|line| line.split_once(" = ")).collect()
});

/// How a parameter is called, if anything shows that it takes a function.
pub fn calling(module: &Module, parameter: &Parameter) -> Option<Calling> {
    let declared = parameter.annotation.as_ref();
    let declared = declared.and_then(|annotation| as_declared(module, annotation, 1));
    let is_open = matches!(simple_name(parameter.annotation.as_ref()), "Any" | "object");
    let guessed = || is_open.then(|| by_default_or_name(parameter)).flatten();
    match (declared, parameter.calling) {
        (Some(declared), used) => Some(Calling {
            arity: declared.arity.or(used.and_then(|used| used.arity)),
            ..declared
        }),
        (None, used) => used.or_else(guessed),
    }
}

/// `aliases` is how many names of types may still be looked up.
fn as_declared(module: &Module, annotation: &Expr, aliases: u8) -> Option<Calling> {
    let within = |part: &Expr| as_declared(module, part, aliases);
    match (annotation, simple_name(Some(annotation))) {
        (Expr::Subscript(_, parts), "Callable") => Some(certain(match &**parts {
            Expr::Tuple(parts) if let Some(Expr::List(taken)) = parts.first() => {
                Some(taken.len() as u8)
            }
            _ => None,
        })),
        (_, "Callable") => Some(certain(None)),
        (Expr::Subscript(_, inner), "Optional") => within(inner),
        (Expr::Binary(Operator::BitOr, left, right), _) => {
            let calling = within(left).or_else(|| within(right))?;
            Some(Calling {
                is_certain: calling.is_certain && is_none(right),
                ..calling
            })
        }
        (Expr::Name(name), _) if name.starts_with(|first: char| !first.is_lowercase()) => {
            let aliases = aliases.checked_sub(1)?;
            as_declared(module, module.only_value(name)?, aliases)
        }
        _ => None,
    }
}

fn by_default_or_name(parameter: &Parameter) -> Option<Calling> {
    let word = last_word(&parameter.name);
    let possible = |arity| Calling {
        arity,
        is_certain: false,
    };
    match &parameter.default {
        Some(Expr::Lambda(lambda)) => Some(certain(Some(lambda.parameters.len() as u8))),
        Some(Expr::Name(name)) if DEFAULTS.contains(&name.as_str()) => Some(certain(None)),
        Some(default) if word == "key" && is_none(default) => Some(possible(Some(1))),
        Some(Expr::Literal(literal, _)) if *literal != Literal::None => None,
        _ => NAMES.contains(&word).then(|| possible(None)),
    }
}

fn certain(arity: Option<u8>) -> Calling {
    Calling {
        arity,
        is_certain: true,
    }
}

fn is_none(expr: &Expr) -> bool {
    matches!(expr, Expr::Literal(Literal::None, _))
}

fn last_word(name: &str) -> &str {
    name.rsplit('_').next().unwrap_or(name)
}

impl Input {
    pub(super) fn called(mut self, calling: Option<Calling>) -> Self {
        self.calling = calling.filter(|_| !self.parameter.variadic);
        if self.calling.is_some_and(|calling| calling.is_certain) {
            self.take_function();
        }
        self
    }

    /// `None` stands for a function in `filter(None, items)`, and is the default of most others.
    fn take_function(&mut self) {
        if let Some(calling) = self.calling.take() {
            let kind = kind(&self.parameter.name, calling.arity);
            self.parameter.kind = if self.parameter.optional {
                kind
            } else {
                kind.or_null()
            };
        }
    }

    /// The text of the stock function that this argument is, if it is one.
    pub(super) fn function<'v>(&self, argument: &'v Value) -> Option<&'v str> {
        match argument {
            Value::Text(text) if self.parameter.kind.is_function() => Some(text),
            _ => None,
        }
    }
}

impl PythonCall<'_> {
    /// The same call with a function for each parameter that may take one, if it has any.
    pub(super) fn taking_functions(&self) -> Option<Self> {
        self.inputs.iter().find_map(|input| input.calling)?;
        let mut call = self.clone();
        call.inputs.iter_mut().for_each(Input::take_function);
        Some(call)
    }
}

/// The type of a parameter that is called with so many arguments.
fn kind(name: &str, arity: Option<u8>) -> Type {
    let kinds: &[&str] = match arity {
        None | Some(1) if TESTS.contains(&last_word(name)) => &["test_"],
        None => &["key_", "test_", "pair_"],
        Some(0) => &["maker_"],
        Some(1) => &["key_", "test_"],
        Some(2) => &["pair_"],
        Some(_) => &["pair_greater", "pair_lesser"],
    };
    let is_offered = |name: &str| kinds.iter().any(|kind| name.starts_with(kind));
    let offered = STOCK.iter().filter(|(name, _)| is_offered(name));
    Type::Function(offered.map(|(_, text)| (*text).into()).collect())
}

pub fn build(linker: &Linker, machine: &mut Machine, text: &str) -> Result<Val, Unwind> {
    let found = STOCK.iter().find(|(_, written)| *written == text);
    let ((name, _), module) =
        (found.zip(linker.model("_satsy.stock"))).ok_or_else(Unwind::mistyped)?;
    machine.call(linker.reader(module, name), [])
}

pub fn import(function: &str) -> Option<String> {
    (function.starts_with("operator.")).then(|| "import operator".into())
}
