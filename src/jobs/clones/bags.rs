//! Collections in which order does not count.

use std::cmp::Ordering;
use std::hash::Hash;

use rustc_hash::FxHashMap;

pub fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items
}

pub fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = sorted(items);
    items.dedup();
    items
}

/// How many items two sorted lists share.
pub fn common<T: Ord>(one: &[T], other: &[T]) -> usize {
    paired(one, other, T::cmp).count()
}

/// The items of two sorted lists that are equal in this order, each taken once.
pub fn paired<'a, T>(
    mut one: &'a [T],
    mut other: &'a [T],
    order: impl Fn(&T, &T) -> Ordering,
) -> impl Iterator<Item = [&'a T; 2]> {
    std::iter::from_fn(move || {
        loop {
            let pair = [one.first()?, other.first()?];
            match order(pair[0], pair[1]) {
                Ordering::Less => one = &one[1..],
                Ordering::Greater => other = &other[1..],
                Ordering::Equal => {
                    (one, other) = (&one[1..], &other[1..]);
                    return Some(pair);
                }
            }
        }
    })
}

/// How many there are of each.
pub struct Stock<T>(pub FxHashMap<T, usize>);

impl<T: Eq + Hash> FromIterator<T> for Stock<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut counts = FxHashMap::default();
        for item in items {
            *counts.entry(item).or_default() += 1;
        }
        Self(counts)
    }
}

impl<T: Eq + Hash> Stock<T> {
    pub fn take(&mut self, item: &T) -> bool {
        let left = self.0.get_mut(item).filter(|left| **left > 0);
        left.map(|left| *left -= 1).is_some()
    }
}
