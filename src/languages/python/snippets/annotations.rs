//! What annotations and defaults say about the values that are meant.
//!
//! Python enforces neither, so each type here is only the first choice beside any other value.

use crate::languages::python::link::last_name;
use crate::languages::python::syntax::{Expr, Literal, Operator};
use crate::value::Type;

/// The type of a parameter or of a result.
pub fn meant(annotation: Option<&Expr>, default: Option<&Expr>) -> Type {
    let declared = annotation.map(declared).filter(|kind| *kind != Type::Any);
    match declared.or_else(|| default.and_then(of_default)) {
        Some(Type::Either(choices)) => Type::Either([choices, vec![Type::Any]].concat()),
        Some(kind) => Type::Either(vec![kind, Type::Any]),
        None => Type::Any,
    }
}

/// Without qualifiers and type arguments.
pub fn simple_name(annotation: Option<&Expr>) -> &str {
    match annotation {
        Some(Expr::Subscript(generic, _)) => simple_name(Some(generic)),
        other => other
            .and_then(|name| name.as_text().or(last_name(name)))
            .unwrap_or("Any"),
    }
}

fn of_default(default: &Expr) -> Option<Type> {
    match default {
        Expr::Literal(Literal::Bool(_), _) => Some(Type::Bool),
        Expr::Literal(Literal::Int(_), _) => Some(Type::BigInt),
        Expr::Literal(Literal::Float(_), _) => Some(Type::Float(64)),
        Expr::Literal(Literal::Text(_), _) => Some(Type::Text),
        Expr::Unary(_, number) => of_default(number),
        _ => None,
    }
}

fn declared(annotation: &Expr) -> Type {
    match annotation {
        Expr::Literal(Literal::None, _) => Type::Null,
        Expr::Literal(Literal::Text(name), _) => named(name, &[]),
        Expr::Binary(Operator::BitOr, left, right) => union([&**left, &**right]),
        Expr::Subscript(_, arguments) => match &**arguments {
            Expr::Tuple(arguments) => named(simple_name(Some(annotation)), arguments),
            only => named(simple_name(Some(annotation)), std::slice::from_ref(only)),
        },
        _ => named(simple_name(Some(annotation)), &[]),
    }
}

fn named(name: &str, arguments: &[Expr]) -> Type {
    let argument = |index: usize| arguments.get(index).map_or(Type::Any, declared);
    let is_open = matches!(arguments, [] | [_, Expr::Literal(Literal::Ellipsis, _)]);
    match name {
        "bool" => Type::Bool,
        "int" | "SupportsIndex" => Type::BigInt,
        "float" => Type::Float(64),
        "str" => Type::Text,
        "bytes" => Type::Bytes,
        "tuple" | "Tuple" if !is_open => Type::Tuple(arguments.iter().map(declared).collect()),
        "list" | "List" | "tuple" | "Tuple" | "MutableSequence" => Type::List(argument(0).into()),
        "Sequence" | "Iterable" | "Collection" | "Iterator" | "Generator" => sequence(argument(0)),
        "set" | "Set" | "frozenset" | "FrozenSet" => Type::Set(argument(0).into()),
        "dict" | "Dict" | "Mapping" | "MutableMapping" => {
            Type::Map(argument(0).into(), argument(1).into())
        }
        "Optional" => argument(0).or_null(),
        "Union" => union(arguments),
        "Annotated" => argument(0),
        "Literal" => choice(arguments).unwrap_or(Type::Any),
        "Callable" => Type::Opaque,
        _ => Type::Any,
    }
}

/// A text is a sequence of texts too.
fn sequence(item: Type) -> Type {
    match item {
        Type::Any | Type::Text => Type::Either(vec![Type::List(item.into()), Type::Text]),
        _ => Type::List(item.into()),
    }
}

fn union<'a>(members: impl IntoIterator<Item = &'a Expr>) -> Type {
    let choices = members
        .into_iter()
        .flat_map(|member| match declared(member) {
            Type::Either(choices) => choices,
            kind => vec![kind],
        });
    let mut choices: Vec<_> = choices.collect();
    choices.sort_by_key(|choice| *choice == Type::Null);
    match choices.contains(&Type::Any) {
        true => Type::Any,
        false => Type::Either(choices),
    }
}

fn choice(literals: &[Expr]) -> Option<Type> {
    let names = literals
        .iter()
        .map(|literal| literal.as_text().map(String::from));
    names.collect::<Option<_>>().map(Type::Choice)
}
