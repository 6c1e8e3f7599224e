//! The ways to call a form with drawn values: which parameters get one, and of which types.

use super::{Mark, indexing, mark_of};
use crate::index::Entry;
use crate::languages::{Form, Parameter, Receiver};
use crate::matching::Arguments;
use crate::runtime::inputs::{outline, plausible_types};
use crate::value::{Kinds, Type, Value, combinations};

const MOST_PARAMETERS: usize = 7;
/// Arguments of one type are passed in every order, unless there are more orders than this.
const MOST_ORDERS: usize = 6;
/// Of the combinations of types that no [`preferences`] lead to.
const MOST_MIXTURES: usize = 24;

/// One form of a snippet, with the types that each parameter that needs a value may take.
pub struct Opening<'a> {
    pub form: &'a Form,
    choices: Vec<Vec<Type>>,
}

/// The forms that can be given drawn values, the plainest first. A `main` is a program's to run.
///
/// The snippet's source, if it is given, narrows the choices for parameters without types.
pub fn openings<'a>(entry: &'a Entry, source: &str) -> Vec<Opening<'a>> {
    let forms = entry.snippet.forms.iter().enumerate();
    let opening = |(index, form)| Opening::of(form, entry.likely.get(index), source);
    let mut openings: Vec<_> = forms.filter_map(opening).collect();
    openings.retain(|_| entry.snippet.name != "main" || entry.snippet.segment.is_some());
    openings.sort_by_key(|one| matches!(one.form.receiver, Receiver::Made(1..)));
    openings
}

impl<'a> Opening<'a> {
    fn of(form: &'a Form, likely: Option<&Vec<Kinds>>, source: &str) -> Option<Self> {
        let choices = |(position, parameter): (usize, &Parameter)| {
            let likely = likely.and_then(|kinds| kinds.get(position)).copied();
            let likely = likely.filter(|kinds| *kinds != Kinds::NONE);
            let depth = indexing::depth(source, &parameter.name);
            let mut indexable = plausible_types(&parameter.kind, Kinds::ALL);
            indexable.retain(|kind| depth > 0 && indexing::suits(kind, depth));
            match indexable.is_empty() {
                true => plausible_types(&parameter.kind, likely.unwrap_or(Kinds::ALL)),
                false => indexable,
            }
        };
        let parameters = form.parameters.iter().enumerate();
        let drawn = parameters.filter(|(_, parameter)| is_drawn(form, parameter));
        let choices: Vec<_> = drawn.map(choices).collect();
        let is_callable = (1..=MOST_PARAMETERS).contains(&choices.len())
            && choices.iter().all(|types| !types.is_empty());
        is_callable.then_some(Self { form, choices })
    }

    /// The signatures that code is most often written for, in that order.
    pub fn usual_signatures(&self) -> Vec<Vec<Type>> {
        let mut signatures = Vec::new();
        for preference in preferences() {
            let preferred = |types: &Vec<Type>| {
                let found = preference.iter().find(|one| types.contains(one));
                found.unwrap_or(&types[0]).clone()
            };
            let signature = self.choices.iter().map(preferred).collect();
            if !signatures.contains(&signature) {
                signatures.push(signature);
            }
        }
        signatures
    }

    /// The most usual signature with `collection` in place of one of its numbers, and then of two.
    pub fn signatures_with(&self, collection: &Type) -> Vec<Vec<Type>> {
        let usual = self.usual_signatures().swap_remove(0);
        let is_open = |place: &usize| {
            usual[*place] == Type::BigInt && self.choices[*place].contains(collection)
        };
        let open = Vec::from_iter((0..usual.len()).filter(is_open));
        let pairs = open
            .iter()
            .flat_map(|&one| open.iter().map(move |&other| [one, other]));
        let mut pairs = Vec::from_iter(pairs.filter(|[one, other]| one <= other));
        pairs.sort_by_key(|[one, other]| one != other);
        let with = |places: [usize; 2]| {
            let mut signature = usual.clone();
            places
                .into_iter()
                .for_each(|place| signature[place] = collection.clone());
            signature
        };
        pairs.into_iter().map(with).collect()
    }

    pub fn other_signatures(&self) -> Vec<Vec<Type>> {
        let usual = self.usual_signatures();
        let mixtures = combinations(&self.choices, MOST_MIXTURES).into_iter();
        let mixtures = mixtures.map(|types| types.into_iter().cloned().collect());
        mixtures.filter(|types| !usual.contains(types)).collect()
    }

    /// Whether some of its signatures could share inputs with this one.
    pub fn resembles(&self, types: &[Type]) -> bool {
        let is_taken = |wanted: &Type| {
            let mut all = self.choices.iter().flatten();
            all.any(|one| coarse(one) == coarse(wanted))
        };
        self.choices.len() == types.len() && types.iter().all(is_taken)
    }
}

/// Each parameter takes the first type in a list that it can. One that can take a number is seldom
/// meant for a collection, even if it can take that too.
fn preferences() -> Vec<Vec<Type>> {
    use Type::{BigInt, Char, Text};
    let list = |item: Type| Type::List(item.into());
    let (numbers, real) = (list(BigInt), Type::Float(64));
    vec![
        vec![BigInt, numbers.clone()],
        vec![BigInt, Text],
        vec![Text],
        vec![Char, Text],
        vec![BigInt, list(numbers.clone())],
        vec![real.clone(), BigInt, list(real)],
        vec![BigInt, list(Char)],
        vec![numbers],
        vec![BigInt, list(Text)],
        vec![Text, list(Text)],
        vec![Type::Map(Text.into(), BigInt.into())],
        vec![BigInt, Type::Set(BigInt.into())],
    ]
}

/// The same for types whose drawn values are often equal.
fn coarse(kind: &Type) -> Option<Type> {
    Some(match outline(kind)? {
        Type::Float(_) => Type::BigInt,
        Type::Char => Type::Text,
        Type::List(item) => Type::List(coarse(&item)?.into()),
        other => other,
    })
}

/// An optional parameter keeps its default, unless the call would then have no input.
fn is_drawn(form: &Form, parameter: &Parameter) -> bool {
    let mut parameters = form.parameters.iter();
    !parameter.optional
        || (parameters.clone().all(|one| one.optional) && parameters.next() == Some(parameter))
}

/// The parameters that need a value.
pub fn drawn(form: &Form) -> impl Iterator<Item = &Parameter> {
    form.parameters.iter().filter(|one| is_drawn(form, one))
}

/// The arguments of a call in which the parameters that need a value get these.
pub fn arguments(form: &Form, values: impl IntoIterator<Item = Value>) -> Arguments {
    let mut values = values.into_iter();
    let argument = |parameter: &Parameter| match is_drawn(form, parameter) {
        true => values.next(),
        false => parameter.variadic.then(|| Value::List(Vec::new())),
    };
    form.parameters.iter().map(argument).collect()
}

/// The same for signatures that get the same inputs, in whatever order.
pub fn signature_mark(types: &[Type]) -> Mark {
    let marks = types.iter().map(|one| mark_of(outline(one)));
    marks.fold(0, Mark::wrapping_add)
}

/// The ways to exchange arguments of one type, as the place that each comes from. The first
/// exchanges none.
pub fn orders(types: &[Type]) -> Vec<Vec<usize>> {
    let outlines: Vec<_> = types.iter().map(outline).collect();
    let mut orders = vec![Vec::new()];
    for wanted in &outlines {
        let extended = |order: &Vec<usize>| {
            let fits = |place: &usize| outlines[*place] == *wanted && !order.contains(place);
            let places = (0..types.len()).filter(fits);
            Vec::from_iter(places.map(|place| [order.as_slice(), &[place]].concat()))
        };
        orders = orders.iter().flat_map(extended).collect();
        if orders.len() > MOST_ORDERS {
            return vec![(0..types.len()).collect()];
        }
    }
    orders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_few_arguments_of_one_type_are_exchanged() {
        let mixed = [Type::Int(32), Type::Text, Type::Int(64)];
        assert_eq!(orders(&mixed), [[0, 1, 2], [2, 1, 0]]);
        assert_eq!(orders(&vec![Type::Text; 4]), [[0, 1, 2, 3]]);
    }
}
