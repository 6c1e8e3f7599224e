//! The length of a longest common subsequence, 64 cells of the usual table at a time.

use rustc_hash::FxHashMap;

pub fn common_length(one: &[u32], other: &[u32]) -> usize {
    let head = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[head..], &other[head..]);
    let tail = one
        .iter()
        .rev()
        .zip(other.iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    head + tail + by_bits(&one[..one.len() - tail], &other[..other.len() - tail])
}

/// A zero in the row marks a column at which the table's value steps up.
fn by_bits(columns: &[u32], rows: &[u32]) -> usize {
    let width = columns.len().div_ceil(64);
    let mut starts = FxHashMap::with_capacity_and_hasher(32, Default::default());
    let mut masks = Vec::with_capacity(32 * width);
    for (column, &symbol) in columns.iter().enumerate() {
        let start = *starts.entry(symbol).or_insert(masks.len());
        masks.resize(masks.len().max(start + width), 0_u64);
        masks[start + column / 64] |= 1 << (column % 64);
    }
    let mut row = vec![u64::MAX; width];
    for &start in rows.iter().filter_map(|symbol| starts.get(symbol)) {
        let mut carry = 0;
        for (word, &mask) in row.iter_mut().zip(&masks[start..]) {
            let sum = u128::from(*word) + u128::from(*word & mask) + carry;
            (*word, carry) = (sum as u64 | *word & !mask, sum >> 64);
        }
    }
    row.iter().map(|word| word.count_zeros() as usize).sum()
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn by_table(one: &[u32], other: &[u32]) -> usize {
        let mut above = vec![0; other.len() + 1];
        for a in one {
            let mut row = vec![0];
            for (column, b) in other.iter().enumerate() {
                let diagonal = above[column] + usize::from(a == b);
                row.push(diagonal.max(row[column]).max(above[column + 1]));
            }
            above = row;
        }
        above[other.len()]
    }

    #[test]
    fn it_agrees_with_the_table() {
        let mut random = StdRng::seed_from_u64(1);
        for symbols in (1..12).cycle().take(300) {
            let [one, other] = [(); 2].map(|()| {
                let length = random.random_range(0..200);
                (0..length)
                    .map(|_| random.random_range(0..symbols))
                    .collect::<Vec<u32>>()
            });
            assert_eq!(common_length(&one, &other), by_table(&one, &other));
        }
    }
}
