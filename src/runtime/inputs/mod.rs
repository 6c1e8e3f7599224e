//! Seeded arguments for calls that nobody gave examples of.
//!
//! An argument depends only on the seed, the number of the case, the constants, and the
//! [outline](outline()) of the types. So functions of compatible signatures get the same values,
//! whatever their language and however their parameters of different types are ordered.

mod draw;
mod neighbours;
mod outline;
mod texts;
mod theme;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub use neighbours::{slight_changes, smaller, variations};
pub use outline::{adapt, outline, plausible_types};
pub use theme::SMALL_CASES;

use crate::value::{Type, Value};
use draw::Draw;
use outline::Family;
use theme::Theme;

/// An endless, reproducible series of cases. The earliest are the smallest.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    seed: u64,
    constants: Vec<Value>,
    has_extremes: bool,
}

impl Inputs {
    /// Modest values: numbers of up to four digits, ASCII, and no null.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    /// Half of the cases also have these numbers and texts, and their neighbours.
    pub fn around(mut self, constants: impl IntoIterator<Item = Value>) -> Self {
        for constant in constants {
            if !self.constants.contains(&constant) {
                self.constants.push(constant);
            }
        }
        self
    }

    /// Some cases also have large numbers, the bounds of their types, and letters beyond ASCII.
    pub fn with_extremes(mut self) -> Self {
        self.has_extremes = true;
        self
    }

    /// One argument for each type. `None` if one of them has no plain values.
    pub fn case(&self, types: &[Type], number: usize) -> Option<Vec<Value>> {
        let outlines: Vec<_> = types.iter().map(outline).collect::<Option<_>>()?;
        let families: Vec<_> = outlines.iter().map(Family::of).collect();
        let theme = Theme::new(self, number, &mut self.dice(number, 0));
        let sequences = families.iter().filter(|one| one.is_sequence()).count();
        let argument = |(position, kind): (usize, &Type)| {
            let family = families[position];
            let rank = families[..position].iter().filter(|one| **one == family);
            let rank = rank.count();
            let dice = self.dice(number, 1 + family as usize + 8 * rank);
            let mut draw = Draw::new(&theme, dice);
            let value = draw.argument(&outlines[position], rank, sequences);
            adapt(&draw.at_bounds(kind).unwrap_or(value), kind)
        };
        types.iter().enumerate().map(argument).collect()
    }

    /// The cases in order. There are none if a type has no plain values.
    pub fn cases<'a>(&'a self, types: &'a [Type]) -> impl Iterator<Item = Vec<Value>> + 'a {
        (0..).map_while(|number| self.case(types, number))
    }

    fn dice(&self, case: usize, stream: usize) -> Dice {
        let key = [self.seed, case as u64, stream as u64].map(u64::to_le_bytes);
        let seed = xxhash_rust::xxh3::xxh3_64(key.as_flattened());
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn between(&mut self, least: i64, most: i64) -> i64 {
        self.0.random_range(least..=most.max(least))
    }

    fn up_to(&mut self, most: usize) -> usize {
        self.between(0, most as i64) as usize
    }

    fn percent(&mut self, chance: i64) -> bool {
        self.between(1, 100) <= chance
    }

    fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.up_to(choices.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(item: Type) -> Type {
        Type::List(item.into())
    }

    fn first(inputs: &Inputs, types: &[Type]) -> Vec<Vec<Value>> {
        inputs.cases(types).take(256).collect()
    }

    #[test]
    fn compatible_signatures_share_their_cases_in_any_order() {
        let inputs = Inputs::new(1);
        let narrow = first(&inputs, &[list(Type::Int(32)).or_null(), Type::Int(32)]);
        let mut wide = first(&inputs, &[Type::BigInt, list(Type::BigInt)]);
        wide.iter_mut().for_each(|case| case.reverse());
        assert_eq!(narrow, wide);
        assert_ne!(
            narrow,
            first(&Inputs::new(2), &[list(Type::BigInt), Type::BigInt])
        );
    }

    #[test]
    fn every_value_is_admitted_by_its_type() {
        let fields = vec![("x".into(), Type::Int(8)), ("name".into(), Type::Text)];
        let types = [
            Type::Int(8),
            Type::Float(32),
            Type::Char,
            Type::Bytes,
            Type::Any,
            list(Type::Char),
            list(list(Type::Int(16))),
            Type::Set(Type::Int(8).into()),
            Type::Map(Type::Text.into(), Type::Bool.into()),
            Type::Record(fields),
            Type::Choice(vec!["UP".into(), "DOWN".into()]),
        ];
        let constants = [Value::from(1 << 40), "😀".into(), Value::Float(0.1)];
        let cases = first(&Inputs::new(3).around(constants).with_extremes(), &types);
        assert_eq!(cases.len(), 256);
        for (kind, value) in cases.iter().flat_map(|case| types.iter().zip(case)) {
            assert!(kind.admits(value), "{value} is no {kind}");
        }
    }

    #[test]
    fn constants_and_their_neighbours_come_up() {
        let cases = first(&Inputs::new(4).around([48271.into()]), &[Type::Int(32)]);
        for wanted in 48270..=48272 {
            assert!(cases.contains(&vec![wanted.into()]), "{wanted}");
        }
    }

    #[test]
    fn a_number_is_often_the_length_of_the_list_beside_it() {
        let cases = first(&Inputs::new(5), &[list(Type::BigInt), Type::BigInt]);
        let is_length =
            |case: &&Vec<Value>| case[1] == (case[0].items().unwrap().len() as i64).into();
        assert!(cases.iter().filter(is_length).count() > 64);
    }
}
