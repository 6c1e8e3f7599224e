//! Non-dominated sorting.
//!
//! A point has one number for each objective, and less is better. This module does not know what
//! the objectives mean.

/// Whether `one` is no worse than `other` in any objective, and better in some.
fn dominates<const N: usize>(one: &[u32; N], other: &[u32; N]) -> bool {
    one != other && one.iter().zip(other).all(|(one, other)| one <= other)
}

/// The front of each point, counted from 1: one more than that of any point that dominates it.
pub fn fronts<const N: usize>(points: &[[u32; N]]) -> Vec<u32> {
    // In lexical order, whatever dominates a point comes before it.
    let mut distinct = points.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let mut fronts: Vec<u32> = Vec::new();
    for point in &distinct {
        let earlier = distinct.iter().zip(&fronts);
        let above = earlier.filter(|(other, _)| dominates(other, point));
        fronts.push(above.map(|(_, front)| front + 1).max().unwrap_or(1));
    }
    let front = |point| fronts[distinct.partition_point(|other| other < point)];
    points.iter().map(front).collect()
}

/// A key to sort by: the first objective, then the sum of the others.
///
/// It grows with every objective, so no point is placed above one that dominates it. Going front
/// by front would ensure that too, but lets one weak objective fill the first front with noise.
pub fn key<const N: usize>(point: &[u32; N]) -> (u32, u64) {
    let rest = point.iter().skip(1).copied().map(u64::from);
    (point.first().copied().unwrap_or(0), rest.sum())
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn points_that_trade_one_objective_for_another_share_a_front() {
        let points = [[2, 2], [0, 3], [3, 0], [1, 1], [1, 1], [4, 4]];
        assert_eq!(fronts(&points), [2, 1, 1, 1, 1, 3]);
    }

    #[test]
    fn what_dominates_has_an_earlier_front_and_a_lesser_key() {
        let mut random = StdRng::seed_from_u64(1);
        let points: Vec<[u32; 4]> = (0..200)
            .map(|_| std::array::from_fn(|_| random.random_range(0..5)))
            .collect();
        let placed: Vec<_> = points.iter().zip(fronts(&points)).collect();
        for (point, front) in &placed {
            let above = || placed.iter().filter(|(other, _)| dominates(other, point));
            assert!(above().all(|(other, _)| key(other) < key(point)));
            let nearest = above().map(|(_, front)| *front).max();
            assert_eq!(nearest.unwrap_or(0) + 1, *front);
        }
    }
}
