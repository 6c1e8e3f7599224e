//! Of the functions with one name, picks the one that the values would call if they were literals.

use super::Given;
use crate::languages::{Form, Receiver, Snippet};
use crate::value::{Type, Value};

pub enum Choice<'a> {
    One(Fit<'a>),
    Tied(Vec<&'a Snippet>),
    /// None fits, but this one might if there were values for its types.
    NotPlain(&'a Snippet),
    None,
}

/// A way to pass the values to a snippet.
pub struct Fit<'a> {
    pub snippet: &'a Snippet,
    pub form: &'a Form,
    /// One for each parameter. `None` leaves it out.
    pub arguments: Vec<Option<Value>>,
    /// Whether the last values were gathered into one argument.
    gathered: bool,
}

pub fn choose<'a>(snippets: &'a [Snippet], given: &Given) -> Choice<'a> {
    let mut fits: Vec<_> = snippets
        .iter()
        .filter_map(|snippet| fit(snippet, given))
        .collect();
    let least = fits.iter().map(Fit::strain).min();
    fits.retain(|fit| Some(fit.strain()) == least);
    if fits.len() > 1 {
        return Choice::Tied(fits.iter().map(|fit| fit.snippet).collect());
    }
    let is_out_of_reach = |snippet: &&Snippet| {
        snippet.parameter_types.len() == given.count() && forms(snippet).all(takes_object)
    };
    let out_of_reach = snippets.iter().find(is_out_of_reach);
    fits.pop()
        .map(Choice::One)
        .or(out_of_reach.map(Choice::NotPlain))
        .unwrap_or(Choice::None)
}

/// The form with a default-constructed receiver, then the others in order.
pub fn forms(snippet: &Snippet) -> impl Iterator<Item = &Form> {
    let with = |default| {
        snippet
            .forms
            .iter()
            .filter(move |form| (form.receiver == Receiver::Made(0)) == default)
    };
    with(true).chain(with(false))
}

fn takes_object(form: &Form) -> bool {
    form.parameters.iter().any(|parameter| {
        matches!(
            parameter.kind.main(),
            Type::Opaque | Type::Contents | Type::Null
        )
    })
}

fn fit<'a>(snippet: &'a Snippet, given: &Given) -> Option<Fit<'a>> {
    forms(snippet).find_map(|form| {
        [false, true].into_iter().find_map(|gathered| {
            Some(Fit {
                snippet,
                form,
                arguments: given.arguments(&form.parameters, gathered)?,
                gathered,
            })
        })
    })
}

impl Fit<'_> {
    /// How far the call is from what the values say. The least wins.
    fn strain(&self) -> (bool, bool, u32, bool) {
        let spends_values_on_receiver =
            !matches!(self.form.receiver, Receiver::Absent | Receiver::Made(0));
        let pairs = self.form.parameters.iter().zip(&self.arguments);
        let conversions = pairs
            .filter_map(|(parameter, value)| Some(distance(&parameter.kind, value.as_ref()?)))
            .sum();
        let has_receiver = self.form.receiver != Receiver::Absent;
        (
            spends_values_on_receiver,
            self.gathered,
            conversions,
            has_receiver,
        )
    }
}

/// From the type that a value has as a literal to one that admits it.
fn distance(kind: &Type, value: &Value) -> u32 {
    match (kind, value) {
        (Type::Either(kinds), _) => {
            let admitting = kinds.iter().filter(|kind| kind.admits(value));
            let others = kinds
                .iter()
                .filter(|kind| **kind != Type::Null)
                .count()
                .max(1) as u32;
            others
                + admitting
                    .map(|kind| distance(kind, value))
                    .min()
                    .unwrap_or(0)
        }
        (Type::List(item), Value::List(items) | Value::Tuple(items))
        | (Type::Set(item), Value::Set(items)) => furthest(item, items),
        (Type::List(item), Value::Set(items)) | (Type::Set(item), Value::List(items)) => {
            10 + furthest(item, items)
        }
        (Type::List(_), Value::Bytes(_)) => distance(kind, &value.with_lists()),
        (Type::Int(64) | Type::Char, _) => 10,
        (Type::Int(8 | 16) | Type::Choice(_) | Type::Record(_), _) => 20,
        (Type::BigInt, _) => 30,
        // Java widens an integer to the narrower float, but a decimal literal is a double.
        (Type::Float(bits), Value::Int(_)) => 40 + u32::from(*bits > 32),
        (Type::Float(32), _) => 10,
        (Type::Any, _) => 100,
        _ => 0,
    }
}

/// Stays below the distance to `Any`, which a list of anything is still nearer than.
fn furthest(kind: &Type, items: &[Value]) -> u32 {
    items
        .iter()
        .map(|item| distance(kind, item))
        .max()
        .unwrap_or(0)
        .min(80)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_literal_prefers_its_own_type() {
        let list = |item| Type::List(Box::new(item));
        let orders = [
            (
                "1",
                vec![
                    Type::Int(32),
                    Type::Int(32).or_null(),
                    Type::Int(64),
                    Type::Int(8),
                    Type::Float(32),
                    Type::Float(64),
                    Type::Any,
                ],
            ),
            ("1.5", vec![Type::Float(64), Type::Float(32), Type::Any]),
            ("'a'", vec![Type::Text.or_null(), Type::Char, Type::Any]),
            (
                "[1]",
                vec![
                    list(Type::Int(32)),
                    list(Type::Int(64)),
                    list(Type::Any).or_null(),
                    Type::Any,
                ],
            ),
        ];
        for (literal, kinds) in orders {
            let value = Value::parse(literal).unwrap();
            let distances: Vec<_> = kinds.iter().map(|kind| distance(kind, &value)).collect();
            assert!(
                distances.is_sorted_by(|one, next| one < next),
                "{literal}: {distances:?}"
            );
        }
    }
}
