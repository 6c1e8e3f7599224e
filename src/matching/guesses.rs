//! The values to try in a hole before the solver is asked, which is a thousand times dearer.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::pieces::Pieces;
use super::{Cost, cost};
use crate::value::{Example, Type, Value};

const LARGEST_POOL: usize = 160;
/// Pieces are taken from no more examples than this. An argument that serves all shows in each.
const EXAMPLES_TAKEN_APART: usize = 3;
/// However long a clue is, it is tried as early as a value of this cost.
const CLUE: Cost = 8;
/// What a value that the examples do not suggest waits for.
const UNPROMPTED: Cost = 4;
const OWN_LITERAL: Cost = 6;

const NUMBERS: &[i64] = &[60, 64, 100, 128, 255, 256, 360, 1000, 1024, 3600];
const FRACTIONS: &[f64] = &[0.5, 0.1, 0.01];
const TEXTS: &[&str] = &[" ", ",", "0", "\n"];
const PATTERNS: &[&str] = &[
    r"\s+",
    r"\s",
    r"\d+",
    r"\d",
    r"\D+",
    r"\w+",
    r"\W+",
    "[a-z]+",
    "[A-Z]",
    "[^A-Za-z]",
    "%d",
    "%,d",
    "%x",
    "%.1f",
    "%.2f",
];

#[derive(Clone, Debug)]
pub struct Guess {
    pub value: Value,
    /// Decides when it is tried. A match that uses it pays what [`cost`] says.
    pub cost: Cost,
}

/// Guesses of one type, the cheapest first.
pub type Pool = Arc<[Guess]>;

pub struct Guesses {
    all: Vec<Guess>,
    pools: Mutex<FxHashMap<Type, Pool>>,
}

impl Guesses {
    pub fn new(examples: &[Example], gate: usize) -> Self {
        let mut pieces = Pieces::default();
        let others = examples.iter().take(EXAMPLES_TAKEN_APART - 1);
        for example in std::iter::once(&examples[gate]).chain(others) {
            pieces.add(example);
        }
        let escaped: Vec<_> = pieces.parts.iter().filter_map(as_pattern).collect();
        let plain = [
            false.into(),
            true.into(),
            "".into(),
            Value::List(Vec::new()),
        ];
        let prompted = (-1..=16).map(Value::from).chain(plain);
        let prompted = prompted.chain(pieces.parts).chain(escaped);
        let numbers = (-8..=40).chain(NUMBERS.iter().copied()).map(Value::from);
        let texts = TEXTS.iter().chain(PATTERNS).copied().map(Value::from);
        let fractions = FRACTIONS.iter().copied().map(Value::Float);
        let unprompted = numbers.chain(texts).chain(fractions);

        let clues = pieces.clues.into_iter().flat_map(with_only_item);
        let all = clues.map(|value| Guess::of(value, |cost| cost.min(CLUE)));
        let all = all.chain(prompted.map(|value| Guess::of(value, |cost| cost)));
        let all = all.chain(unprompted.map(|value| Guess::of(value, |cost| cost + UNPROMPTED)));
        Self {
            all: cheapest(all.collect(), usize::MAX),
            pools: Mutex::default(),
        }
    }

    /// The guesses that a type admits, with those of a function's own literals that it does.
    pub fn pool(&self, kind: &Type, literals: &[Value]) -> Pool {
        let shared = {
            let mut pools = self.pools.lock().unwrap_or_else(PoisonError::into_inner);
            let pool = pools.entry(kind.clone());
            pool.or_insert_with(|| self.make_pool(kind).into()).clone()
        };
        let is_new = |value: &&Value| {
            kind.admits(value) && shared.iter().all(|guess| guess.value != **value)
        };
        let own = literals.iter().filter(is_new).cloned();
        let own: Vec<_> = own.map(|value| Guess::of(value, |_| OWN_LITERAL)).collect();
        if own.is_empty() {
            return shared;
        }
        cheapest([&shared[..], &own].concat(), LARGEST_POOL).into()
    }

    /// Null is invented only for a type that admits nothing else.
    fn make_pool(&self, kind: &Type) -> Vec<Guess> {
        let admitted = self.all.iter().filter(|guess| kind.admits(&guess.value));
        let mut pool: Vec<_> = admitted.cloned().chain(self.built_for(kind)).collect();
        if pool.is_empty() && kind.admits(&Value::Null) {
            pool.push(Guess::of(Value::Null, |cost| cost));
        }
        cheapest(pool, LARGEST_POOL)
    }

    /// The guesses that only the type itself suggests.
    fn built_for(&self, kind: &Type) -> Vec<Guess> {
        match kind {
            Type::Choice(names) => {
                let constant = |name: &String| Guess::of(name.as_str().into(), |_| cost::CONSTANT);
                names.iter().map(constant).collect()
            }
            Type::List(item) | Type::Set(item) => {
                let items = self.all.iter().filter(|guess| item.admits(&guess.value));
                let alone = |Guess { value, cost }: &Guess| Guess {
                    value: Value::List(vec![value.clone()]),
                    cost: cost + 2,
                };
                items.map(alone).collect()
            }
            Type::Map(..) => vec![Guess::of(Value::Map(Vec::new()), |cost| cost)],
            Type::Either(kinds) => kinds.iter().flat_map(|one| self.built_for(one)).collect(),
            _ => Vec::new(),
        }
    }
}

impl Guess {
    fn of(value: Value, adjust: impl Fn(Cost) -> Cost) -> Self {
        let cost = adjust(cost::of_value(&value));
        Self { value, cost }
    }
}

/// Whether a pool of this type holds every value that could be invented for it.
pub fn is_exhaustive(kind: &Type) -> bool {
    match kind {
        Type::Bool | Type::Null | Type::Opaque => true,
        Type::Choice(names) => names.len() <= LARGEST_POOL,
        Type::Either(kinds) => kinds.iter().all(is_exhaustive),
        _ => false,
    }
}

/// Up to `most` guesses, in order and without repeats.
fn cheapest(mut guesses: Vec<Guess>, most: usize) -> Vec<Guess> {
    let mut seen = FxHashSet::default();
    guesses.sort_by_key(|guess| guess.cost);
    guesses.retain(|guess| seen.len() < most && seen.insert(guess.value.to_string()));
    guesses
}

/// A mark that means something in a regular expression, as one that matches just the mark.
fn as_pattern(value: &Value) -> Option<Value> {
    match value {
        Value::Text(mark) if mark.len() == 1 && r"\.+*?()|[{^$".contains(mark) => {
            Some(Value::Text(format!(r"\{mark}")))
        }
        _ => None,
    }
}

fn with_only_item(value: Value) -> impl Iterator<Item = Value> {
    let only = match &value {
        Value::List(items) if items.len() == 1 => items.first().cloned(),
        _ => None,
    };
    only.into_iter().chain([value])
}
