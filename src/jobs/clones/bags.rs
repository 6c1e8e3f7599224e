//! Collections in which order does not count, kept as sorted lists.

use std::cmp::Ordering;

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
