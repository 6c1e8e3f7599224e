//! What the arguments of one case have in common, so that they fit together.

use super::texts::Style;
use super::{Dice, Inputs};
use crate::value::Value;

/// The cases before this one are small enough for code that takes exponential time.
pub const SMALL_CASES: usize = 48;

pub(super) struct Theme<'a> {
    /// Of every sequence if `is_even`, and otherwise of the first of each family.
    pub length: usize,
    pub is_even: bool,
    pub is_sorted: bool,
    /// The least and the greatest number.
    pub range: (i64, i64),
    pub has_fractions: bool,
    pub role: Role,
    pub style: Style,
    pub constants: &'a [Value],
    pub is_extreme: bool,
}

/// What numbers are to the sequences beside them.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// One length for each sequence, then counts and items.
    Lengths,
    /// The first index and the last, then counts and items.
    Ends,
    Indices,
    Unrelated,
}

const ROLES: [Role; 8] = {
    use Role::{Ends, Indices, Lengths, Unrelated};
    [
        Lengths, Lengths, Lengths, Lengths, Ends, Indices, Indices, Unrelated,
    ]
};
const SMALL_RANGES: [(i64, i64); 6] = [(0, 3), (1, 5), (0, 9), (1, 9), (1, 12), (-5, 5)];
const RANGES: [(i64, i64); 12] = [
    (0, 1),
    (0, 4),
    (1, 9),
    (1, 9),
    (0, 20),
    (1, 30),
    (-9, 9),
    (1, 64),
    (1, 100),
    (-100, 100),
    (1, 400),
    (0, 3000),
];

impl<'a> Theme<'a> {
    pub fn new(inputs: &'a Inputs, case: usize, dice: &mut Dice) -> Self {
        let (ranges, longest) = match case {
            ..SMALL_CASES => (&SMALL_RANGES[..], 3 + case / 12),
            _ => (&RANGES[..], *dice.pick(&[4, 6, 8, 12])),
        };
        let shortest = if dice.percent(12) { 0 } else { 2 };
        let length = dice.between(shortest, longest as i64) as usize;
        Self {
            // Code differs most often on no items and on one, so those are not left to chance.
            length: if case < 2 { case } else { length },
            is_even: dice.percent(65),
            is_sorted: dice.percent(25),
            range: *dice.pick(ranges),
            has_fractions: dice.percent(40),
            role: *dice.pick(&ROLES),
            style: Style::any(dice),
            constants: if case % 2 == 1 {
                &inputs.constants
            } else {
                &[]
            },
            is_extreme: inputs.has_extremes && case >= SMALL_CASES && dice.percent(25),
        }
    }
}
