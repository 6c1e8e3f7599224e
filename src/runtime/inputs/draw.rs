//! Draws one argument of a case.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

use super::Dice;
use super::outline::distinct;
use super::theme::{Role, Theme};
use crate::value::{Type, Value};

/// Of what is nested in a row of a matrix or in an entry of a map.
const LONGEST_NESTED: usize = 3;
const LONGEST_SIDE: usize = 5;

pub(super) struct Draw<'a> {
    pub theme: &'a Theme<'a>,
    pub dice: Dice,
}

impl<'a> Draw<'a> {
    pub fn new(theme: &'a Theme, dice: Dice) -> Self {
        Self { theme, dice }
    }

    /// `rank` counts the earlier parameters of its family, and `sequences` those of the call.
    pub fn argument(&mut self, outline: &Type, rank: usize, sequences: usize) -> Value {
        let length = match rank == 0 || self.theme.is_even {
            true => self.theme.length,
            false => self.dice.up_to(self.theme.length + 1),
        };
        let is_number = matches!(outline, Type::BigInt | Type::Float(_));
        let related = (is_number && sequences > 0).then(|| self.related(rank, sequences));
        match related.flatten() {
            Some(number) => number.into(),
            None => self.value(outline, length),
        }
    }

    /// A number that says something about the sequences of the call.
    fn related(&mut self, rank: usize, sequences: usize) -> Option<i64> {
        let length = self.theme.length as i64;
        match (self.theme.role, rank) {
            (Role::Unrelated, _) => None,
            (Role::Lengths, _) if rank < sequences => Some(length),
            (Role::Ends, 0) => Some(0),
            (Role::Ends, 1) => Some(length - 1),
            (Role::Indices, _) => Some(self.dice.between(0, length - 1)),
            _ => self.dice.percent(50).then(|| self.dice.between(1, length)),
        }
    }

    /// Now and then in an extreme case, a value at one end of an integer type.
    pub fn at_bounds(&mut self, kind: &Type) -> Option<Value> {
        let &Type::Int(bits) = kind.main() else {
            return None;
        };
        let most = i64::MAX >> (64 - bits.min(64));
        let bound = *self.dice.pick(&[most, most - 1, -most, -most - 1]);
        (self.theme.is_extreme && self.dice.percent(30)).then(|| bound.into())
    }

    fn value(&mut self, outline: &Type, length: usize) -> Value {
        match outline {
            Type::Bool => self.dice.percent(50).into(),
            Type::Float(_) => self.real(),
            Type::Char => Value::Text(self.letter().into()),
            Type::Text => Value::Text(self.text(length)),
            Type::Contents => Value::Text(self.contents(length)),
            Type::Bytes => Value::Bytes(self.text(length).into()),
            Type::Choice(names) | Type::Function(names) => self.dice.pick(names).as_str().into(),
            Type::List(item) => Value::List(self.items(item, length)),
            Type::Set(item) => Value::Set(distinct(self.items(item, length), |one| one)),
            Type::Tuple(types) => {
                let length = length.min(LONGEST_SIDE);
                Value::Tuple(types.iter().map(|one| self.value(one, length)).collect())
            }
            Type::Map(key, value) => {
                let keys = distinct(self.items(key, length), |one| one);
                let entry = |key| (key, self.value(value, length.min(LONGEST_NESTED)));
                Value::Map(keys.into_iter().map(entry).collect())
            }
            _ => Value::Int(self.integer()),
        }
    }

    fn items(&mut self, item: &Type, length: usize) -> Vec<Value> {
        let inner = match item {
            Type::List(nested) if matches!(**nested, Type::List(_)) => length.min(LONGEST_NESTED),
            Type::List(_) if self.theme.is_even => length,
            _ => self.dice.between(1, 4) as usize,
        };
        let mut items: Vec<_> = (0..length).map(|_| self.value(item, inner)).collect();
        if self.theme.is_sorted {
            items.sort_by(order);
        }
        items
    }

    pub fn integer(&mut self) -> BigInt {
        let (least, most) = self.theme.range;
        let plain = self.dice.between(least, most);
        let step = *self.dice.pick(&[0, 0, 1, -1]);
        match self.constant(whole) {
            Some(constant) => constant + step,
            None if self.theme.is_extreme && self.dice.percent(50) => self.large().into(),
            None => plain.into(),
        }
    }

    fn large(&mut self) -> i64 {
        let power = 1 << self.dice.between(7, 30);
        let size = match self.dice.percent(40) {
            true => power + self.dice.between(-1, 1),
            false => self.dice.between(power / 2, power),
        };
        if self.dice.percent(25) { -size } else { size }
    }

    /// Without fractions, it is the integer that another signature gets. With them it is exact
    /// in 32 bits too, unless it is a constant or an extreme.
    fn real(&mut self) -> Value {
        let whole = self.integer().to_f64().unwrap_or_default();
        if !self.theme.has_fractions {
            return Value::Float(whole);
        }
        let parts = if self.theme.is_extreme { 1000 } else { 8 };
        let fraction = self.dice.between(0, parts - 1) as f64 / parts as f64;
        let constant = self.constant(|one| match one {
            Value::Float(number) => Some(*number),
            _ => None,
        });
        Value::Float(constant.map_or(whole + fraction, |constant| {
            constant * self.dice.pick(&[1.0, 1.0, 0.5, 2.0])
        }))
    }

    /// Half of the time, one of the constants that `read` has a use for.
    pub fn constant<T>(&mut self, read: impl Fn(&'a Value) -> Option<T>) -> Option<T> {
        let mut usable: Vec<_> = self.theme.constants.iter().filter_map(read).collect();
        (!usable.is_empty() && self.dice.percent(50))
            .then(|| usable.swap_remove(self.dice.up_to(usable.len() - 1)))
    }
}

fn whole(constant: &Value) -> Option<BigInt> {
    match constant {
        Value::Int(number) => Some(number.clone()),
        Value::Float(number) if number.abs() < 1e18 => BigInt::from_f64(*number),
        _ => None,
    }
}

fn order(one: &Value, other: &Value) -> Ordering {
    match (one, other) {
        (Value::Int(one), Value::Int(other)) => one.cmp(other),
        (Value::Float(one), Value::Float(other)) => one.total_cmp(other),
        (Value::Text(one), Value::Text(other)) => one.cmp(other),
        _ => Ordering::Equal,
    }
}
