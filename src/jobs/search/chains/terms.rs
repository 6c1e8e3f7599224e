//! The values that calls have reached so far, each with the cheapest way to it.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use rustc_hash::{FxHashMap, FxHasher};

use crate::matching::{Argument, Cost};
use crate::value::{Pick, Value};

/// The first terms are the inputs.
pub type TermId = usize;

#[derive(Clone)]
pub struct Term {
    /// `None` for an input.
    pub call: Option<Call>,
    pub steps: u8,
    /// Of all that is chosen on the way to it.
    pub weight: Cost,
    /// Its weight, with what it waits for because it is far from the outputs.
    pub priority: Cost,
}

#[derive(Clone)]
pub struct Call {
    /// Its position among the operations.
    pub operation: usize,
    /// Each [`Argument::Result`] is a term, and none is an [`Argument::Input`].
    pub arguments: Vec<Argument>,
    pub pick: Option<Pick>,
}

/// What it takes to reach a term.
#[derive(Clone, Copy, Default)]
pub struct Price {
    pub steps: u8,
    pub weight: Cost,
}

pub struct Bank {
    pub terms: Vec<Term>,
    /// For each example of the sample, the value of each term.
    pub columns: Vec<Vec<Value>>,
    /// By the hash of its values, the last term to have them.
    seen: FxHashMap<u64, TermId>,
}

/// What decides which functions are worth trying on a value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Sort {
    Other,
    Bool,
    Int,
    Float,
    Letter,
    /// Text that reads as a number.
    Numeral,
    Text,
    List(Box<Sort>),
    Tuple(Box<Sort>),
    Set(Box<Sort>),
    Map,
}

impl Term {
    pub fn new(call: Option<Call>, Price { steps, weight }: Price, wait: Cost) -> Self {
        Self {
            call,
            steps,
            weight,
            priority: weight + wait,
        }
    }
}

impl Call {
    pub fn picking(&self, pick: Option<Pick>) -> Self {
        Self {
            pick,
            ..self.clone()
        }
    }
}

impl Price {
    pub fn plus(self, weight: Cost) -> Self {
        Self {
            weight: self.weight + weight,
            ..self
        }
    }
}

impl Bank {
    pub fn new(examples: usize) -> Self {
        Self {
            terms: Vec::new(),
            columns: vec![Vec::new(); examples],
            seen: FxHashMap::default(),
        }
    }

    /// Whether no term with these values takes fewer steps, or as many and no more weight.
    pub fn lacks(&self, values: &[Value], price: Price) -> bool {
        let rival = self.seen.get(&hash(values)).map(|&id| &self.terms[id]);
        rival.is_none_or(|rival| (price.steps, price.weight) < (rival.steps, rival.weight))
    }

    /// Whether a term with its values and its steps, but less weight, has come since.
    pub fn is_superseded(&self, term: TermId) -> bool {
        let values: Vec<_> = self.values(term).cloned().collect();
        let (own, last) = (&self.terms[term], self.seen.get(&hash(&values)));
        last.is_some_and(|&last| {
            self.terms[last].steps == own.steps && self.terms[last].weight < own.weight
        })
    }

    pub fn add(&mut self, term: Term, values: Vec<Value>) -> TermId {
        let id = self.terms.len();
        self.seen.insert(hash(&values), id);
        self.terms.push(term);
        for (column, value) in self.columns.iter_mut().zip(values) {
            column.push(value);
        }
        id
    }

    /// A call that is only ever an argument of one that gives the outputs.
    pub fn add_unvalued(&mut self, call: Call) -> TermId {
        self.terms.push(Term {
            call: Some(call),
            steps: u8::MAX,
            weight: 0,
            priority: 0,
        });
        self.columns
            .iter_mut()
            .for_each(|column| column.push(Value::Null));
        self.terms.len() - 1
    }

    pub fn values(&self, term: TermId) -> impl Iterator<Item = &Value> + Clone {
        self.columns.iter().map(move |column| &column[term])
    }

    /// A value of the term that is of the sort of all, and so stands for them.
    pub fn typical(&self, term: TermId) -> &Value {
        let breadth = |value: &&Value| match Sort::of(value) {
            Sort::Other => 0,
            Sort::List(item) | Sort::Tuple(item) | Sort::Set(item) if *item == Sort::Other => 1,
            Sort::Letter | Sort::Int => 2,
            Sort::Numeral => 3,
            _ => 4,
        };
        let widest = self.values(term).max_by_key(breadth);
        widest.unwrap_or(&self.columns[0][term])
    }
}

impl Sort {
    pub fn of(value: &Value) -> Self {
        let item = |items: &[Value]| {
            Box::new(match items.first().map_or(Self::Other, Self::of) {
                Self::Letter | Self::Numeral => Self::Text,
                Self::List(_) | Self::Tuple(_) | Self::Set(_) => Self::List(Self::Other.into()),
                other => other,
            })
        };
        match value {
            Value::Null | Value::Bytes(_) => Self::Other,
            Value::Bool(_) => Self::Bool,
            Value::Int(_) => Self::Int,
            Value::Float(_) => Self::Float,
            Value::Text(text) if text.trim().parse::<f64>().is_ok() => Self::Numeral,
            Value::Text(text) if text.chars().take(2).count() == 1 => Self::Letter,
            Value::Text(_) => Self::Text,
            Value::List(items) => Self::List(item(items)),
            Value::Tuple(items) => Self::Tuple(item(items)),
            Value::Set(items) => Self::Set(item(items)),
            Value::Map(_) => Self::Map,
        }
    }
}

fn hash(values: &[Value]) -> u64 {
    let mut hasher = FxHasher::default();
    values.iter().for_each(|value| feed(value, &mut hasher));
    hasher.finish()
}

fn feed(value: &Value, hasher: &mut FxHasher) {
    discriminant(value).hash(hasher);
    match value {
        Value::Null => {}
        Value::Bool(truth) => truth.hash(hasher),
        Value::Int(number) => number.hash(hasher),
        Value::Float(number) => number.to_bits().hash(hasher),
        Value::Text(text) => text.hash(hasher),
        Value::Bytes(bytes) => bytes.hash(hasher),
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
            items.len().hash(hasher);
            items.iter().for_each(|item| feed(item, hasher));
        }
        Value::Map(entries) => {
            entries.len().hash(hasher);
            let parts = entries.iter().flat_map(|(key, value)| [key, value]);
            parts.for_each(|part| feed(part, hasher));
        }
    }
}
