//! Sparse vectors of length 1, and the products of one with many.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// A vector keeps only its largest coordinates. The rest made no difference to the results.
const MOST_COORDINATES: usize = 128;

/// The coordinates that are not 0, in the order of their numbers. All are positive.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Vector(Vec<(u32, f32)>);

impl Vector {
    pub fn new(coordinates: Vec<(u32, f32)>) -> Self {
        let mut kept = largest(coordinates, MOST_COORDINATES);
        kept.sort_unstable_by_key(|&(number, _)| number);
        let length = length(kept.iter().map(|&(_, size)| size));
        kept.iter_mut().for_each(|(_, size)| *size /= length);
        Self(kept)
    }

    /// The cosine, from 0 to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        let (mut product, mut ahead) = (0.0, other.0.iter().peekable());
        for (number, size) in &self.0 {
            while ahead.next_if(|next| next.0 < *number).is_some() {}
            product += (ahead.next_if(|next| next.0 == *number)).map_or(0.0, |next| next.1 * size);
        }
        product.min(1.0)
    }

    /// In no particular order.
    pub fn largest(&self, count: usize) -> Vec<(u32, f32)> {
        largest(self.0.clone(), count)
    }
}

fn largest(mut coordinates: Vec<(u32, f32)>, count: usize) -> Vec<(u32, f32)> {
    if coordinates.len() > count {
        coordinates.select_nth_unstable_by(count, |one, other| {
            other.1.total_cmp(&one.1).then(one.0.cmp(&other.0))
        });
        coordinates.truncate(count);
    }
    coordinates
}

/// Never 0, so that it can divide.
pub fn length(sizes: impl Iterator<Item = f32>) -> f32 {
    let square: f32 = sizes.map(|size| size * size).sum();
    square.sqrt().max(f32::MIN_POSITIVE)
}

/// For each coordinate, the vectors that have it, by their places and in order, with its size.
pub struct Postings {
    lists: FxHashMap<u32, Vec<(u32, f32)>>,
    vectors: usize,
}

impl Postings {
    pub fn of<'v>(vectors: impl IntoIterator<Item = &'v Vector>) -> Self {
        let (mut lists, mut place) = (FxHashMap::<_, Vec<_>>::default(), 0);
        for vector in vectors {
            for &(number, size) in &vector.0 {
                lists.entry(number).or_default().push((place, size));
            }
            place += 1;
        }
        let vectors = place as usize;
        Self { lists, vectors }
    }

    pub fn list(&self, number: u32) -> &[(u32, f32)] {
        self.lists.get(&number).map_or(&[], Vec::as_slice)
    }

    /// One for each of the vectors.
    pub fn likenesses(&self, query: &Vector) -> Vec<f32> {
        let mut products = vec![0.0; self.vectors];
        for &(number, size) in &query.0 {
            for &(place, other) in self.list(number) {
                products[place as usize] += size * other;
            }
        }
        products
    }
}
