//! The inputs that a table is about: a type for each parameter, and the shapes that are split.

use indexmap::IndexSet;

use super::samples::Samples;
use super::typing::{expects_null, is_open, unpassable, widened};
use crate::index::Scalar;
use crate::jobs::compare::{Alone, Side, offers_null, plural};
use crate::languages::{Parameter, Receiver};
use crate::similarity::difference::{Input, Template};
use crate::value::{Type, Value, combinations};

const MOST_SHAPES: usize = 32;
/// The combinations among which shapes are looked for.
const MOST_COMBINATIONS: usize = 2_000;
/// With several lists it is one less.
const LONGEST_LIST: usize = 3;

/// What the rows do not cover, in the order in which it came up.
pub type Gaps = IndexSet<String>;

pub struct Domain<'a, 'p> {
    pub side: &'a Side<'p>,
    /// Those that are given, each with the type that it is given.
    pub parameters: Vec<Parameter>,
    pub samples: Samples,
    /// Inputs whose integers, booleans and texts are to become unknowns.
    shapes: Vec<Input>,
}

/// How the values of a type are gone through.
#[derive(Clone, Copy, PartialEq)]
pub enum Treatment {
    Unknown,
    EachConstant,
    ShortLists,
    Sampled,
}

impl Treatment {
    pub fn of(kind: &Type) -> Self {
        match kind.only() {
            _ if Scalar::of(kind).is_some() => Self::Unknown,
            Some(Type::Choice(_)) => Self::EachConstant,
            Some(Type::List(item)) if Scalar::of(item).is_some() => Self::ShortLists,
            _ => Self::Sampled,
        }
    }
}

impl<'a, 'p> Domain<'a, 'p> {
    /// `None` if no input of these types can be made.
    pub fn new(alone: &'a Alone<'p>, typing: &[Type]) -> Option<Self> {
        let (side, (types, inputs)) = (&alone.side, widened(alone, typing));
        let samples = Samples::among(inputs, side)?;
        let typed = |(position, kind): (usize, Type)| Parameter {
            kind: if expects_null(side, position, &samples.chosen) {
                kind.or_null()
            } else {
                kind
            },
            name: name(&side.form.parameters, position),
            ..side.form.parameters[position].clone()
        };
        let mut domain = Self {
            side,
            parameters: types.into_iter().enumerate().map(typed).collect(),
            samples,
            shapes: Vec::new(),
        };
        domain.shapes = domain.all_shapes();
        Some(domain)
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Input> {
        self.shapes.iter().take(MOST_SHAPES)
    }

    /// A sample stays as it is, even where its parts could be unknown.
    pub fn template(&self, shape: &Input) -> Template {
        let kind = |one: &Parameter| match Treatment::of(&one.kind) {
            Treatment::Sampled => Type::Opaque,
            _ => one.kind.clone(),
        };
        Template::around(shape, &Vec::from_iter(self.parameters.iter().map(kind)))
    }

    /// Whether the shapes stand for only some of the values of these types.
    pub fn is_partial(&self) -> bool {
        self.treated(Treatment::ShortLists)
            .chain(self.treated(Treatment::Sampled))
            .next()
            .is_some()
    }

    pub fn has_guesses(&self) -> bool {
        self.guessed().next().is_some()
    }

    pub fn nullable(&self) -> usize {
        self.parameters
            .iter()
            .filter(|one| offers_null(&one.kind))
            .count()
    }

    fn all_shapes(&self) -> Vec<Input> {
        let nulls = |shape: &Input| shape.iter().filter(|value| **value == Value::Null).count();
        let mut samples = Vec::from_iter(self.samples.chosen.iter().map(|sample| &sample.input));
        samples.extend(samples.is_empty().then_some(&self.samples.first));
        let mut shapes = Vec::new();
        for shape in samples
            .into_iter()
            .flat_map(|sample| self.shapes_around(sample))
        {
            if nulls(&shape) <= 1 && !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        shapes.sort_by_key(nulls);
        shapes
    }

    fn shapes_around(&self, sample: &Input) -> Vec<Input> {
        let pairs = self.parameters.iter().zip(sample);
        let choices = Vec::from_iter(pairs.map(|(one, value)| self.choices(&one.kind, value)));
        let shapes = combinations(&choices, MOST_COMBINATIONS).into_iter();
        shapes
            .map(|shape| shape.into_iter().cloned().collect())
            .collect()
    }

    fn choices(&self, kind: &Type, sample: &Value) -> Vec<Value> {
        let list = |length| Value::List(vec![0.into(); length]);
        let mut values = match (Treatment::of(kind), kind.only()) {
            (Treatment::Unknown, _) => vec![0.into()],
            (_, Some(Type::Choice(names))) => {
                names.iter().map(|name| name.as_str().into()).collect()
            }
            (Treatment::ShortLists, _) => (0..=self.longest_list()).map(list).collect(),
            _ => vec![sample.clone()],
        };
        values.extend(offers_null(kind).then_some(Value::Null));
        values
    }

    fn longest_list(&self) -> usize {
        LONGEST_LIST - usize::from(self.treated(Treatment::ShortLists).count() > 1)
    }

    /// The types that were chosen where the source leaves them open, and what is left out.
    pub fn premises(&self) -> Vec<String> {
        let guessed = self
            .guessed()
            .map(|one| format!("{} for {}", plural(&one.kind), one.name));
        let omitted = self.omitted().map(|one| one.name.clone());
        let sentences = [
            listed("With", guessed),
            listed("With the default of", omitted),
        ];
        sentences
            .into_iter()
            .flatten()
            .map(|sentence| sentence + ".")
            .collect()
    }

    pub fn gaps(&self) -> Gaps {
        let fixed = self.treated(Treatment::Sampled).chain(self.omitted());
        let has_list = self.treated(Treatment::ShortLists).next().is_some();
        let has_holes = |one: &Parameter| matches!(one.kind.only(), Some(Type::List(item)) if offers_null(item));
        let gap = |holds: bool, phrase: &str| holds.then(|| phrase.to_owned());
        let gaps = [
            gap(
                matches!(self.side.form.receiver, Receiver::Made(_)),
                "other states of the receiver, and changes to it",
            ),
            gap(self.has_guesses(), "values of other types"),
            listed(
                "other values of",
                fixed
                    .map(|one| one.name.clone())
                    .chain(unpassable(self.side)),
            ),
            gap(
                has_list,
                &format!("lists of more than {} items", self.longest_list()),
            ),
            gap(
                self.side.form.parameters.iter().any(has_holes),
                "null within a list",
            ),
            gap(
                self.shapes.len() > MOST_SHAPES,
                "further combinations of constants, lengths and nulls",
            ),
        ];
        gaps.into_iter().flatten().collect()
    }

    fn treated(&self, treatment: Treatment) -> impl Iterator<Item = &Parameter> {
        (self.parameters.iter()).filter(move |one| Treatment::of(&one.kind) == treatment)
    }

    fn guessed(&self) -> impl Iterator<Item = &Parameter> {
        let pairs = self.parameters.iter().zip(&self.side.form.parameters);
        pairs
            .filter(|(_, declared)| is_open(&declared.kind))
            .map(|(given, _)| given)
    }

    fn omitted(&self) -> impl Iterator<Item = &Parameter> {
        self.side.form.parameters.iter().skip(self.parameters.len())
    }
}

/// What the receiver is made from may be called as one of the method's own parameters is.
fn name(parameters: &[Parameter], position: usize) -> String {
    let name = &parameters[position].name;
    match parameters[position + 1..]
        .iter()
        .any(|later| later.name == *name)
    {
        true => format!("receiver.{name}"),
        false => name.clone(),
    }
}

fn listed(start: &str, parts: impl Iterator<Item = String>) -> Option<String> {
    let parts = Vec::from_iter(parts);
    (!parts.is_empty()).then(|| format!("{start} {}", parts.join(", ")))
}
