//! The tokens that programs are fed. A tape has a number and a word for each position, so two
//! programs that read the same sequence get the same values, whether by token or by line.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::similarity::behaviour::mark_of;

/// Enough for a header and a table of ten by ten.
const LENGTH: usize = 112;

pub struct Tape {
    pub numbers: Vec<String>,
    pub words: Vec<String>,
}

impl Tape {
    /// Whether its first number could count what follows on it.
    pub fn starts_small(&self) -> bool {
        self.numbers[0]
            .parse()
            .is_ok_and(|first: i64| first < LENGTH as i64)
    }
}

/// What a tape's numbers are like after its header of small counts.
#[derive(Clone, Debug, Hash)]
pub enum Numbers {
    Within(RangeInclusive<i64>),
    /// From 1 to the first count.
    Indices,
    /// Indices, each once before any comes again.
    Permutations,
    /// Rising by at most this much.
    Rising(i64),
    Falling,
    /// Drawn from two values, so that many are equal.
    Repeated,
    /// Pairs of indices that first span a tree, each with this many weights.
    Edges(usize),
    /// Next to this value.
    Around(i64),
    Either(i64, i64),
}

/// Tapes of one kind.
#[derive(Clone, Debug, Hash)]
pub struct Family {
    /// How many small counts come first. None is greater than the first.
    pub counts: usize,
    pub numbers: Numbers,
    /// What its words are strung together from. Empty if it has only numbers.
    pub pieces: Vec<String>,
}

impl Family {
    pub fn tape(&self, serial: usize) -> Tape {
        let random = &mut Random::seed_from_u64(mark_of((self, serial)).into());
        let header = self.header(serial, random);
        self.tape_after(header, serial, random)
    }

    /// One that begins with these counts.
    pub fn tape_with(&self, header: &[i64], serial: usize) -> Tape {
        let random = &mut Random::seed_from_u64(mark_of(header).into());
        self.tape_after(header.to_vec(), serial, random)
    }

    fn header(&self, serial: usize, random: &mut Random) -> Vec<i64> {
        let first = random.random_range(3..=6);
        let later = |_| match self.numbers {
            Numbers::Edges(_) => first - 1 + (serial as i64 % 2),
            _ if serial.is_multiple_of(4) => first,
            _ => random.random_range(2..=first),
        };
        let counts = [first].into_iter().chain((1..self.counts).map(later));
        counts.take(self.counts).collect()
    }

    fn tape_after(&self, mut numbers: Vec<i64>, serial: usize, random: &mut Random) -> Tape {
        let size = numbers.first().copied().unwrap_or(5);
        while numbers.len() < LENGTH {
            numbers.extend(self.numbers.stretch(size, serial, random));
        }
        numbers.truncate(LENGTH);
        let count = if self.pieces.is_empty() { 0 } else { LENGTH };
        let words = (0..count).map(|_| self.word(&numbers, serial, random));
        Tape {
            words: words.collect(),
            numbers: numbers.iter().map(i64::to_string).collect(),
        }
    }

    /// A word is often as long as a count says, as are the rows of a grid.
    fn word(&self, numbers: &[i64], serial: usize, random: &mut Random) -> String {
        let length = match serial % 6 {
            0 | 4 => numbers[0],
            1 => numbers[1].clamp(1, 12),
            2 => 1,
            3 => random.random_range(1..=5),
            _ => random.random_range(4..=12),
        };
        let pieces = (0..length).filter_map(|_| self.pieces.choose(random));
        let mut word: String = pieces.map(String::as_str).collect();
        if matches!(serial % 6, 0 | 1 | 4) {
            word.truncate(length as usize);
        }
        word
    }
}

impl Numbers {
    /// Some more of them.
    fn stretch(&self, size: i64, serial: usize, random: &mut Random) -> Vec<i64> {
        match *self {
            Self::Within(ref range) => vec![random.random_range(range.clone())],
            Self::Indices => vec![random.random_range(1..=size)],
            Self::Permutations => shuffled((1..=size).collect(), random),
            Self::Rising(most) => rising(LENGTH, most, random),
            Self::Falling => rising(5, 12, random).into_iter().rev().collect(),
            Self::Repeated => {
                let values = [(); 2].map(|()| random.random_range(1..=9));
                (0..LENGTH)
                    .map(|_| values[random.random_range(0..2)])
                    .collect()
            }
            Self::Edges(weights) => edges(size, weights, random),
            Self::Either(one, other) => vec![if random.random() { one } else { other }],
            Self::Around(middle) => {
                let first = middle - 1 + (serial as i64 % 3);
                let rest = (1..LENGTH).map(|_| middle + random.random_range(-1..=1));
                [first].into_iter().chain(rest).collect()
            }
        }
    }
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Random) -> Vec<T> {
    items.shuffle(random);
    items
}

fn rising(count: usize, most: i64, random: &mut Random) -> Vec<i64> {
    let rise = |last: &mut i64, _| {
        *last += random.random_range(1..=most);
        Some(*last)
    };
    (0..count).scan(0, rise).collect()
}

/// Every edge between `size` nodes, the lower end first.
fn edges(size: i64, weights: usize, random: &mut Random) -> Vec<i64> {
    let tree: Vec<_> = (2..=size)
        .map(|to| [random.random_range(1..to), to])
        .collect();
    let all = (2..=size).flat_map(|to| (1..to).map(move |from| [from, to]));
    let others = shuffled(all.filter(|edge| !tree.contains(edge)).collect(), random);
    let mut numbers = Vec::new();
    for edge in tree.into_iter().chain(others) {
        numbers.extend(edge);
        numbers.extend((0..weights).map(|_| random.random_range(1..=9)));
    }
    numbers
}
