//! What a piece of code did on each of its inputs, hashed, and how alike two such records are.

use std::hash::{Hash, Hasher};

use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::value::Value;

/// The hash of an input or of an outcome.
pub type Mark = u32;

/// The outcome of a call that threw or crashed.
pub const FAILED: Mark = 0;

/// The weight of the doubt that a few shared inputs leave, about that of two telling agreements.
const DOUBT: f64 = 4.0;
/// An outcome that is one of this many equally common ones tells all that one outcome can.
const TELLING: f64 = 8.0;
/// What a failure on one side counts against the other's outcome. Code differs most in the inputs
/// that it was never meant for.
const ONE_SIDED: f64 = 0.25;

/// Inputs that were left undecided are absent. An input may have several outcomes, one for each
/// order of its arguments.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// Sorted, each once.
    pairs: Vec<Pair>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Pair {
    #[serde(with = "postcard::fixint::le")]
    input: Mark,
    #[serde(with = "postcard::fixint::le")]
    outcome: Mark,
    /// How seldom the code gives this outcome, from 0 for always to 255.
    surprise: u8,
}

/// How two fingerprints compare on the inputs that both have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Likeness {
    /// From 0 to 1.
    pub score: f64,
    /// The inputs on which both gave the same value.
    pub agreed: usize,
    /// The inputs on which at least one gave a value.
    pub compared: usize,
}

/// How many of some fingerprints have each pair. The default finds all pairs equally rare.
#[derive(Default)]
pub struct Rarity {
    counts: FxHashMap<(Mark, Mark), u32>,
    fingerprints: usize,
}

impl Fingerprint {
    /// From (input, outcome) pairs. It is empty unless there are two outcomes besides [`FAILED`].
    pub fn new(observed: impl IntoIterator<Item = (Mark, Mark)>) -> Self {
        let mut observed = Vec::from_iter(observed);
        observed.sort_unstable();
        observed.dedup();
        let mut counts = FxHashMap::<Mark, f64>::default();
        for (_, outcome) in observed.iter().filter(|(_, outcome)| *outcome != FAILED) {
            *counts.entry(*outcome).or_default() += 1.0;
        }
        if counts.len() < 2 {
            return Self::default();
        }
        let total: f64 = counts.values().sum();
        let surprise = |count: &f64| (255.0 * (total / count).log(TELLING)).ceil() as u8;
        let pair = |(input, outcome)| Pair {
            input,
            outcome,
            surprise: counts.get(&outcome).map_or(0, surprise),
        };
        let pairs = observed.into_iter().map(pair).collect();
        Self { pairs }
    }

    /// Whether it is no evidence of anything.
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// Its (input, outcome) pairs, sorted.
    pub fn pairs(&self) -> impl Iterator<Item = (Mark, Mark)> + '_ {
        self.pairs.iter().map(|pair| (pair.input, pair.outcome))
    }

    /// The share of the evidence that speaks for the two being alike. An outcome weighs more the
    /// less often its own code gives it, and the fewer others give it for that input.
    pub fn likeness(&self, other: &Self, rarity: &Rarity) -> Likeness {
        let (mut likeness, mut shared, mut total) = (Likeness::default(), 0.0, DOUBT);
        for (ours, theirs) in self.shared_inputs(other) {
            let mut agreed = 0;
            for (pair, others) in sides(ours, theirs).filter(|(pair, _)| pair.outcome != FAILED) {
                let weight = rarity.weight(pair);
                let has = |outcome| others.iter().any(|other| other.outcome == outcome);
                let is_shared = has(pair.outcome);
                let is_one_sided = !is_shared && has(FAILED);
                total += weight * if is_one_sided { ONE_SIDED } else { 1.0 };
                shared += if is_shared { weight } else { 0.0 };
                agreed += usize::from(is_shared);
            }
            likeness.agreed += agreed / 2;
            likeness.compared += values(ours).max(values(theirs));
        }
        likeness.score = shared / total;
        likeness
    }

    /// Whether the two have the same outcomes for every input that both have.
    pub fn is_consistent_with(&self, other: &Self) -> bool {
        let has = |pairs: &[Pair], one: &Pair| pairs.iter().any(|pair| pair.outcome == one.outcome);
        self.shared_inputs(other)
            .all(|(ours, theirs)| sides(ours, theirs).all(|(pair, others)| has(others, pair)))
    }

    fn shared_inputs<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (&'a [Pair], &'a [Pair])> {
        let by_input = |one: &'a Self| one.pairs.chunk_by(|one, next| one.input == next.input);
        let mut theirs = by_input(other).peekable();
        by_input(self).filter_map(move |ours| {
            while theirs.next_if(|run| run[0].input < ours[0].input).is_some() {}
            Some((ours, theirs.next_if(|run| run[0].input == ours[0].input)?))
        })
    }
}

/// Each pair of either side, with the pairs of the other.
fn sides<'a>(ours: &'a [Pair], theirs: &'a [Pair]) -> impl Iterator<Item = (&'a Pair, &'a [Pair])> {
    let facing = |pairs: &'a [Pair], others| pairs.iter().map(move |pair| (pair, others));
    facing(ours, theirs).chain(facing(theirs, ours))
}

fn values(pairs: &[Pair]) -> usize {
    pairs.iter().filter(|pair| pair.outcome != FAILED).count()
}

impl Likeness {
    /// That on several sets of inputs together.
    pub fn over(parts: &[Self]) -> Self {
        Self {
            score: parts.iter().map(|one| one.score).sum::<f64>() / parts.len() as f64,
            agreed: parts.iter().map(|one| one.agreed).sum(),
            compared: parts.iter().map(|one| one.compared).sum(),
        }
    }
}

impl Rarity {
    /// Counts only the pairs whose inputs `query` has, as no others are ever weighed against it.
    pub fn among<'a>(
        query: impl IntoIterator<Item = &'a Fingerprint>,
        fingerprints: impl IntoIterator<Item = &'a Fingerprint>,
    ) -> Self {
        let inputs = query.into_iter().flat_map(Fingerprint::pairs);
        let inputs: rustc_hash::FxHashSet<_> = inputs.map(|(input, _)| input).collect();
        let mut rarity = Self::default();
        for fingerprint in fingerprints {
            rarity.fingerprints += 1;
            for pair in fingerprint.pairs().filter(|pair| inputs.contains(&pair.0)) {
                *rarity.counts.entry(pair).or_default() += 1;
            }
        }
        rarity
    }

    /// From 0 to 1.
    fn weight(&self, pair: &Pair) -> f64 {
        let count = self.counts.get(&(pair.input, pair.outcome));
        let all = self.fingerprints as f64 + 2.0;
        let rarity = (all / f64::from(*count.unwrap_or(&1))).log(all);
        rarity * f64::from(pair.surprise) / 255.0
    }
}

/// The same for values that stand for one another across languages: `1`, `1.0` and `true`, floats
/// of the same five digits, a list and a tuple, a text and a list of its characters. Never [`FAILED`].
pub fn mark(value: &Value) -> Mark {
    (hash(value) as Mark).max(FAILED + 1)
}

fn hash(value: &Value) -> u64 {
    let unordered = |hashes: &mut dyn Iterator<Item = u64>| hashes.fold(0, u64::wrapping_add);
    match value {
        Value::Null => mix(0, 0),
        Value::Bool(truth) => mix(1, u64::from(*truth)),
        Value::Int(number) => match number.to_i64() {
            Some(small) => mix(1, small.cast_unsigned()),
            None => real(number.to_f64().unwrap_or(f64::NAN)),
        },
        Value::Float(number) => real(*number),
        Value::Text(text) => match text.chars().count() {
            1 => text.chars().map(letter).sum(),
            _ => sequence(text.chars().map(letter)),
        },
        Value::Bytes(bytes) => sequence(bytes.iter().map(|&byte| mix(1, byte.into()))),
        Value::List(items) | Value::Tuple(items) => match items.as_slice() {
            [only @ Value::Text(text)] if text.chars().count() == 1 => hash(only),
            _ => sequence(items.iter().map(hash)),
        },
        Value::Set(items) => mix(5, unordered(&mut items.iter().map(hash))),
        Value::Map(entries) => {
            let mut entries = entries.iter().map(|(key, one)| mix(hash(key), hash(one)));
            mix(6, unordered(&mut entries))
        }
    }
}

fn real(number: f64) -> u64 {
    let whole = number.round();
    if whole.abs() < 9e18 && (number - whole).abs() <= 1e-9 * whole.abs().max(1.0) {
        return mix(1, (whole as i64).cast_unsigned());
    }
    // The nudge keeps short decimals, which are common, away from where rounding could go either way.
    let rounded = format!("{:.4e}", number * (1.0 + 3e-7));
    mix(2, xxh3_64(rounded.as_bytes()))
}

fn letter(letter: char) -> u64 {
    mix(3, letter.into())
}

fn sequence(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(4, mix)
}

fn mix(first: u64, second: u64) -> u64 {
    xxh3_64([first, second].map(u64::to_le_bytes).as_flattened())
}

/// The mark of anything but a value, such as the text of a program's input. Never [`FAILED`].
pub fn mark_of(anything: impl Hash) -> Mark {
    let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
    anything.hash(&mut hasher);
    (hasher.finish() as Mark).max(FAILED + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(outcome: impl Fn(Mark) -> Mark) -> Fingerprint {
        Fingerprint::new((0..200).map(|input| (input, outcome(input))))
    }

    #[test]
    fn values_that_stand_for_one_another_share_a_mark() {
        let marked = |literal| mark(&Value::parse(literal).unwrap());
        let alike = [
            ("1", "1.0"),
            ("0.3", "0.30000000000000004"),
            ("'ab'", "['a', 'b']"),
            ("'a'", "['a']"),
            ("{1, 2}", "{2, 1}"),
            ("(1, 2)", "[1, 2]"),
        ];
        assert!(
            alike
                .iter()
                .all(|(one, other)| marked(one) == marked(other))
        );
        let unlike = [("1", "'1'"), ("[1, 2]", "[2, 1]"), ("0.3", "0.31")];
        assert!(
            unlike
                .iter()
                .all(|(one, other)| marked(one) != marked(other))
        );
    }

    #[test]
    fn one_value_and_failures_are_no_evidence() {
        assert!(of(|_| 7).is_empty() && of(|input| input % 2).is_empty());
    }

    #[test]
    fn agreeing_on_the_usual_answer_counts_for_little() {
        let multiple_of = |divisor| of(move |input| 1 + Mark::from(input % divisor == 0));
        let likeness = |other| multiple_of(13).likeness(&other, &Rarity::default());
        let (same, other) = (likeness(multiple_of(13)), likeness(multiple_of(17)));
        assert_eq!((same.agreed, same.compared), (200, 200));
        assert!(same.score > 0.9 && other.agreed > 170 && other.score < 0.35);
    }
}
