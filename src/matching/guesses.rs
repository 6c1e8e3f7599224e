//! The values to try in a hole before the solver is asked, which is a thousand times dearer.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::hole::Hole;
use super::pieces::Pieces;
use super::question::output_of;
use super::{Cost, cost};
use crate::value::{Example, Kinds, Type, Value};

const LARGEST_POOL: usize = 160;
/// Pieces are taken from no more examples than this. An argument that serves all shows in each.
const EXAMPLES_TAKEN_APART: usize = 3;
/// However long a clue is, it is tried as early as a value of this cost.
const CLUE: Cost = 8;
/// The same for a clue that two examples give.
const SHARED_CLUE: Cost = 3;
/// What a value that the examples do not suggest waits for.
const UNPROMPTED: Cost = 4;
/// What a value of a kind that its hole is not likely to take waits for.
const UNLIKELY: Cost = 16;
/// One of the function's own literals, or what the name of a parameter suggests.
const SUGGESTED: Cost = 6;

const NUMBERS: &[i64] = &[60, 64, 100, 128, 255, 256, 360, 1000, 1024, 3600];
const FRACTIONS: &[f64] = &[0.5, 0.1, 0.01];
const TEXTS: &[&str] = &[" ", ",", "0", "\n"];
const REGEXES: &[&str] = &[
    r"\s+",
    r"\s",
    r"\d+",
    r"\d",
    r"\D+",
    r"\D",
    r"\w+",
    r"\W+",
    r"\W",
    "[a-z]+",
    "[A-Z]",
    "[A-Za-z]+",
    "[^A-Za-z]",
    "[^A-Za-z0-9]",
    "[aeiou]",
    "[aeiouAEIOU]",
    "(?=[A-Z])",
    "^0+",
    "<[^>]*>",
];
const FORMATS: &[&str] = &[
    "%s",
    "%d",
    "%,d",
    "%+d",
    "%x",
    "%X",
    "%o",
    "%e",
    "#,###",
    "HH:mm:ss",
    "mm:ss",
    "yyyy-MM-dd",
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
    regexes: Vec<Value>,
    formats: Vec<Value>,
    pools: Mutex<FxHashMap<(Type, Kinds), Pool>>,
}

impl Guesses {
    pub fn new(examples: &[Example], gate: usize) -> Self {
        let mut pieces = Pieces::of(&examples[gate]);
        let others = examples
            .iter()
            .filter(|example| **example != examples[gate]);
        let others: Vec<_> = others
            .take(EXAMPLES_TAKEN_APART - 1)
            .map(Pieces::of)
            .collect();
        let is_shared = |clue: &&Value| others.iter().any(|other| other.clues.contains(clue));
        let shared: Vec<_> = pieces.clues.iter().filter(is_shared).cloned().collect();
        for other in others {
            pieces.clues.extend(other.clues);
            pieces.parts.extend(other.parts);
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
        let texts = TEXTS.iter().copied().map(Value::from);
        let fractions = FRACTIONS.iter().copied().map(Value::Float);
        let unprompted = numbers.chain(texts).chain(fractions);

        let clues = pieces.clues.into_iter().flat_map(with_only_item);
        let all = clues.map(|value| Guess::of(value, |cost| cost.min(CLUE)));
        let all = all.chain(
            shared
                .into_iter()
                .map(|value| Guess::of(value, |cost| cost.min(SHARED_CLUE))),
        );
        let all = all.chain(prompted.map(|value| Guess::of(value, |cost| cost)));
        let all = all.chain(unprompted.map(|value| Guess::of(value, |cost| cost + UNPROMPTED)));
        Self {
            all: cheapest(all.collect(), usize::MAX),
            regexes: REGEXES.iter().copied().map(Value::from).collect(),
            formats: formats(&examples[gate]),
            pools: Mutex::default(),
        }
    }

    /// What a parameter's name suggests. No piece of an example looks like these, and the solver
    /// cannot find them.
    pub fn for_name(&self, name: &str) -> Vec<&Value> {
        let name = name.to_lowercase();
        let kinds = [
            (["regex", "pattern"], &self.regexes),
            (["format", "pattern"], &self.formats),
        ];
        let named = kinds
            .into_iter()
            .filter(|(words, _)| words.iter().any(|word| name.contains(word)));
        named.flat_map(|(_, values)| values).collect()
    }

    /// The guesses that a hole admits, with those that it admits of what the function suggests.
    pub fn pool<'a>(&self, hole: &Hole, suggested: impl IntoIterator<Item = &'a Value>) -> Pool {
        let Hole { kind, likely, .. } = hole;
        let shared = {
            let mut pools = self.pools.lock().unwrap_or_else(PoisonError::into_inner);
            let pool = pools.entry((kind.clone(), *likely));
            pool.or_insert_with(|| self.make_pool(kind, *likely).into())
                .clone()
        };
        let mut own: Vec<Guess> = Vec::new();
        for value in suggested
            .into_iter()
            .filter(|value| kind.admits(value) && likely.cover(value))
            .take(LARGEST_POOL)
        {
            if shared.iter().chain(&own).all(|guess| guess.value != *value) {
                own.push(Guess::of(value.clone(), |_| SUGGESTED));
            }
        }
        if own.is_empty() {
            return shared;
        }
        let (cheaper, dearer) =
            shared.split_at(shared.partition_point(|guess| guess.cost <= SUGGESTED));
        cheaper
            .iter()
            .cloned()
            .chain(own)
            .chain(dearer.iter().cloned())
            .collect()
    }

    /// Null is invented only for a type that admits nothing else, or in place of a function.
    fn make_pool(&self, kind: &Type, likely: Kinds) -> Vec<Guess> {
        let admitted = self
            .all
            .iter()
            .filter(|guess| kind.admits_input(&guess.value));
        let mut pool: Vec<_> = admitted.cloned().chain(self.built_for(kind)).collect();
        if (pool.is_empty() || kind.is_function()) && kind.admits(&Value::Null) {
            pool.push(Guess::of(Value::Null, |cost| cost));
        }
        for guess in pool.iter_mut().filter(|guess| !likely.cover(&guess.value)) {
            guess.cost += UNLIKELY;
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
            Type::Function(texts) => {
                let stock = |text: &String| {
                    Guess::of(text.as_str().into(), |_| cost::of_stock(texts, text))
                };
                texts.iter().map(stock).collect()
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
        Type::Bool | Type::Null | Type::Contents | Type::Opaque => true,
        Type::Choice(names) | Type::Function(names) => names.len() <= LARGEST_POOL,
        Type::Either(kinds) => kinds.iter().all(is_exhaustive),
        _ => false,
    }
}

/// Up to `most` guesses, in order and without repeats.
pub(super) fn cheapest(mut guesses: Vec<Guess>, most: usize) -> Vec<Guess> {
    let mut seen = FxHashSet::default();
    guesses.sort_by_key(|guess| guess.cost);
    guesses.retain(|guess| seen.len() < most && seen.insert(guess.value.to_string()));
    guesses
}

/// Format strings, those with the output's own width and precision first.
fn formats(example: &Example) -> Vec<Value> {
    let mut formats = Vec::new();
    if let Some(Value::Text(output)) = output_of(example) {
        let width = output.chars().count();
        let places = output.rsplit_once('.').map_or(0, |(_, tail)| tail.len());
        let zeros = "0".repeat(places);
        formats.extend([
            format!("%.{places}f"),
            format!("%,.{places}f"),
            format!("0.{zeros}"),
            format!("#,##0.{zeros}"),
        ]);
        let padded = [("0", 'd'), ("0", 'x'), ("0", 'X'), ("", 's'), ("-", 's')];
        formats.extend(padded.map(|(flag, kind)| format!("%{flag}{width}{kind}")));
    }
    let plain = FORMATS.iter().copied().map(Value::from);
    formats.into_iter().map(Value::Text).chain(plain).collect()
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
