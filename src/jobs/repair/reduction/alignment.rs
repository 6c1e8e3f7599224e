//! Which parts of the user's code stand for which of a donor's, so that the fewest tokens differ.

use std::ops::Range;

use super::parts::{Part, Sort};
use crate::languages::tree::Kind;

/// Sequences whose sizes multiply to more are not aligned, but replaced.
const MOST_PAIRS: usize = 1 << 20;

/// How two sequences of parts correspond, by their positions.
pub enum Step {
    /// They are the same, or alike enough to be looked into.
    Pair(usize, usize),
    /// The first run gives way to the second. One of them may be empty.
    Change(Range<usize>, Range<usize>),
}

/// How many tokens are dropped and added to make one the other.
pub fn distance(own: &Part, other: &Part) -> usize {
    paired(own, other).unwrap_or(own.size() + other.size())
}

/// The distance, if the two are worth looking into.
pub fn paired(own: &Part, other: &Part) -> Option<usize> {
    if own.hash == other.hash {
        return Some(0);
    }
    if own.parts.is_empty() || other.parts.is_empty() || family(own) != family(other) {
        return None;
    }
    let cost = Table::new(&own.parts, &other.parts).cost();
    let is_alike = 4 * cost <= 3 * (own.size() + other.size());
    (is_alike || holds_statements(own)).then_some(cost)
}

pub fn steps(own: &[Part], other: &[Part]) -> Vec<Step> {
    let table = Table::new(own, other);
    let (mut steps, mut next) = (Vec::new(), (0, 0));
    for (one, two) in table.pairs().chain([(own.len(), other.len())]) {
        if next != (one, two) {
            steps.push(Step::Change(next.0..one, next.1..two));
        }
        steps.push(Step::Pair(one, two));
        next = (one + 1, two + 1);
    }
    steps.pop();
    steps
}

fn holds_statements(part: &Part) -> bool {
    part.is_list() || part.kind() == Some(Kind::Function)
}

/// Parts of one family have their operands in the same places.
fn family(part: &Part) -> Sort {
    use Kind::*;
    match part.kind() {
        Some(Sum | Difference | Product | Quotient | Remainder | Bits) => Sort::Node(Operation),
        Some(Equality | Order) => Sort::Node(Operation),
        Some(Or) => Sort::Node(And),
        Some(Update) => Sort::Node(Assignment),
        _ => part.sort,
    }
}

/// The least distances between the tails of two sequences, within the ends that they share.
struct Table<'p> {
    own: &'p [Part],
    other: &'p [Part],
    before: usize,
    after: usize,
    /// With whether the first two are paired. Empty if the sequences are too large.
    cells: Vec<(usize, bool)>,
}

impl<'p> Table<'p> {
    fn new(own: &'p [Part], other: &'p [Part]) -> Self {
        let same = |(one, two): &(&Part, &Part)| one.hash == two.hash;
        let before = own.iter().zip(other).take_while(same).count();
        let (own, other) = (&own[before..], &other[before..]);
        let backwards = own.iter().rev().zip(other.iter().rev());
        let after = backwards.take_while(same).count();
        let mut table = Self {
            own: &own[..own.len() - after],
            other: &other[..other.len() - after],
            before,
            after,
            cells: Vec::new(),
        };
        let (rows, columns) = (size(table.own), size(table.other));
        if (1..=MOST_PAIRS).contains(&(rows * columns)) {
            table.fill();
        }
        table
    }

    fn fill(&mut self) {
        let (rows, columns) = (self.own.len(), self.other.len());
        self.cells = vec![(0, false); (rows + 1) * (columns + 1)];
        for row in (0..=rows).rev() {
            for column in (0..=columns).rev() {
                self.cells[row * (columns + 1) + column] = self.best(row, column);
            }
        }
    }

    fn best(&self, row: usize, column: usize) -> (usize, bool) {
        let (one, two) = (self.own.get(row), self.other.get(column));
        let dropped = one.map(|one| one.size() + self.cell(row + 1, column).0);
        let added = two.map(|two| two.size() + self.cell(row, column + 1).0);
        let apart = dropped.into_iter().chain(added).min().unwrap_or(0);
        let pair = one.zip(two).and_then(|(one, two)| paired(one, two));
        match pair.map(|cost| cost + self.cell(row + 1, column + 1).0) {
            Some(together) if together <= apart => (together, true),
            _ => (apart, false),
        }
    }

    fn cell(&self, row: usize, column: usize) -> (usize, bool) {
        self.cells[row * (self.other.len() + 1) + column]
    }

    fn cost(&self) -> usize {
        let unaligned = || size(self.own) + size(self.other);
        self.cells.first().map_or_else(unaligned, |cell| cell.0)
    }

    /// In order, by their positions in the whole sequences.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let (rows, columns, before) = (self.own.len(), self.other.len(), self.before);
        let (mut middle, mut row, mut column) = (Vec::new(), 0, 0);
        while !self.cells.is_empty() && row < rows && column < columns {
            let (cost, is_pair) = self.cell(row, column);
            let is_dropped = cost == self.own[row].size() + self.cell(row + 1, column).0;
            middle.extend(is_pair.then_some((before + row, before + column)));
            row += usize::from(is_pair || is_dropped);
            column += usize::from(is_pair || !is_dropped);
        }
        let last = (0..self.after).map(move |one| (before + rows + one, before + columns + one));
        (0..before).map(|one| (one, one)).chain(middle).chain(last)
    }
}

fn size(parts: &[Part]) -> usize {
    parts.iter().map(Part::size).sum()
}
