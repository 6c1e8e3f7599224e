//! The inputs that a table is about: a type for each parameter, and the shapes that are split.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use crate::index::Scalar;
use crate::jobs::compare::{Alone, Side, offers_null, plural};
use crate::languages::Parameter;
use crate::languages::grafting::Outline;
use crate::similarity::difference::{Input, Reply};
use crate::symbolic::Limits;
use crate::value::{Type, Value, combinations};

pub const LIMITS: Limits = Limits::of_steps(20_000);
const MOST_SHAPES: usize = 32;
/// The combinations among which shapes are looked for.
const MOST_COMBINATIONS: usize = 2_000;
/// With several lists it is one less.
const LONGEST_LIST: usize = 3;
const MOST_SAMPLES: usize = 6;
/// The generated inputs among which samples are looked for.
const CASES: usize = 120;

/// What the rows do not cover, in the order in which it came up.
pub type Gaps = IndexSet<String>;

pub struct Domain<'a, 'p> {
    pub side: &'a Side<'p>,
    /// Those that are given, each with the type that it is given.
    pub parameters: Vec<Parameter>,
    /// Inputs that take different ways through the function's own body.
    pub samples: Vec<Input>,
    /// Inputs whose integers, booleans and texts are to become unknowns.
    pub shapes: Vec<Input>,
    has_more_shapes: bool,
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
        let side = &alone.side;
        let types = [typing, &switches(side, typing.len())].concat();
        let typed = |(parameter, kind): (&Parameter, &Type)| Parameter {
            kind: kind.clone(),
            ..parameter.clone()
        };
        let mut domain = Self {
            side,
            parameters: side.form.parameters.iter().zip(&types).map(typed).collect(),
            samples: samples(side, alone.inputs.cases(&types).take(CASES)),
            shapes: Vec::new(),
            has_more_shapes: false,
        };
        domain.shapes = domain.all_shapes();
        domain.has_more_shapes = domain.shapes.len() > MOST_SHAPES;
        domain.shapes.truncate(MOST_SHAPES);
        (!domain.shapes.is_empty()).then_some(domain)
    }

    pub fn types(&self) -> Vec<Type> {
        self.parameters.iter().map(|one| one.kind.clone()).collect()
    }

    pub fn count(&self, treatment: Treatment) -> usize {
        self.treated(treatment).count()
    }

    fn treated(&self, treatment: Treatment) -> impl Iterator<Item = &Parameter> {
        (self.parameters.iter()).filter(move |one| Treatment::of(&one.kind) == treatment)
    }

    pub fn nullable(&self) -> usize {
        self.parameters
            .iter()
            .filter(|one| offers_null(&one.kind))
            .count()
    }

    fn longest_list(&self) -> usize {
        LONGEST_LIST - usize::from(self.count(Treatment::ShortLists) > 1)
    }

    fn all_shapes(&self) -> Vec<Input> {
        let nulls = |shape: &Input| shape.iter().filter(|value| **value == Value::Null).count();
        let mut shapes = Vec::new();
        for sample in &self.samples {
            let choices = Vec::from_iter(
                self.parameters
                    .iter()
                    .zip(sample)
                    .map(|(one, value)| self.choices(&one.kind, value)),
            );
            for shape in combinations(&choices, MOST_COMBINATIONS) {
                let shape = Input::from_iter(shape.into_iter().cloned());
                if nulls(&shape) <= 1 && !shapes.contains(&shape) {
                    shapes.push(shape);
                }
            }
        }
        shapes.sort_by_key(nulls);
        shapes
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

    /// The types that were chosen where the source leaves them open, and what is left out.
    pub fn premises(&self) -> Vec<String> {
        let chosen = self
            .chosen()
            .map(|one| format!("{} for {}", plural(&one.kind), one.name));
        let sentence = |start: &str, parts: Vec<String>| {
            (!parts.is_empty()).then(|| format!("{start} {}.", parts.join(", ")))
        };
        let sentences = [
            sentence("With", chosen.collect()),
            sentence(
                "With the default of",
                self.omitted().map(|one| one.name.clone()).collect(),
            ),
        ];
        sentences.into_iter().flatten().collect()
    }

    pub fn gaps(&self) -> Gaps {
        let other_types = self
            .chosen()
            .next()
            .map(|_| "values of other types".to_owned());
        let omitted = self
            .omitted()
            .map(|one| format!("other values of {}", one.name));
        let sampled = self
            .treated(Treatment::Sampled)
            .map(|one| format!("other values of {}", one.name));
        let mut lists = self.treated(Treatment::ShortLists);
        let longer = lists
            .next()
            .map(|_| format!("lists of more than {} items", self.longest_list()));
        let holes = self
            .parameters
            .iter()
            .any(has_nullable_items)
            .then(|| "null within a list".to_owned());
        let shapes = self
            .has_more_shapes
            .then(|| "further combinations of constants, lengths and nulls".to_owned());
        other_types
            .into_iter()
            .chain(omitted)
            .chain(sampled)
            .chain(longer)
            .chain(holes)
            .chain(shapes)
            .collect()
    }

    fn chosen(&self) -> impl Iterator<Item = &Parameter> {
        let pairs = self.parameters.iter().zip(&self.side.form.parameters);
        pairs
            .filter(|(given, declared)| given.kind != declared.kind)
            .map(|(given, _)| given)
    }

    fn omitted(&self) -> impl Iterator<Item = &Parameter> {
        self.side.form.parameters.iter().skip(self.parameters.len())
    }
}

fn has_nullable_items(parameter: &Parameter) -> bool {
    matches!(parameter.kind.only(), Some(Type::List(item)) if offers_null(item))
}

/// The types of the next optional parameters, for as long as their defaults are truths or integers.
fn switches(side: &Side, given: usize) -> Vec<Type> {
    let optional = &side.form.parameters[given..];
    let kind = |(parameter, default): (&Parameter, Option<Value>)| match default? {
        Value::Bool(_) => Some(Type::Bool),
        Value::Int(_) if !matches!(parameter.kind.main(), Type::Float(_)) => Some(Type::BigInt),
        _ => None,
    };
    let defaults = defaults(side, optional).unwrap_or_default();
    optional.iter().zip(defaults).map_while(kind).collect()
}

fn defaults(side: &Side, optional: &[Parameter]) -> Option<Vec<Option<Value>>> {
    optional.first()?;
    let root = &side.home.root;
    let outline = Outline::new(root.language.grafting(), &root.text(side.home.file).ok()?).ok()?;
    let function = &outline.definitions()[outline.function_at(side.snippet.end_line)?];
    let default = |parameter: &Parameter| {
        let declared = function
            .parameters
            .iter()
            .find(|one| one.name == parameter.name)?;
        Value::parse(outline.text().get(declared.default.clone()?)?).ok()
    };
    Some(optional.iter().map(default).collect())
}

/// Those that return come first.
fn samples(side: &Side, cases: impl Iterator<Item = Input>) -> Vec<Input> {
    let way = |input: &[Value]| {
        let ending = match side.evaluate(input, LIMITS) {
            Reply::Stopped(_) => return (2, 0),
            Reply::Threw(_) => 1,
            Reply::Gave(_) | Reply::Kept(_) => 0,
        };
        (ending, side.machine.borrow().trace())
    };
    let mut seen = FxHashSet::default();
    let taken = cases
        .filter(|input| side.admits(input))
        .map(|input| (way(&input), input));
    let mut samples = Vec::from_iter(
        taken
            .filter(|(own, _)| seen.insert(*own))
            .take(2 * MOST_SAMPLES),
    );
    samples.sort_by_key(|((ending, _), _)| *ending);
    samples.truncate(MOST_SAMPLES);
    samples.into_iter().map(|(_, input)| input).collect()
}
