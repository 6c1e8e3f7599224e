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

/// What two sorted lists share, as often as both have it.
pub fn common<'a, T: Ord>(mut one: &'a [T], mut other: &'a [T]) -> impl Iterator<Item = &'a T> {
    std::iter::from_fn(move || {
        loop {
            let item = one.first()?;
            match item.cmp(other.first()?) {
                Ordering::Less => one = &one[1..],
                Ordering::Greater => other = &other[1..],
                Ordering::Equal => {
                    (one, other) = (&one[1..], &other[1..]);
                    return Some(item);
                }
            }
        }
    })
}
