//! Longest common subsequences, 64 cells of the usual table at a time.

use rustc_hash::FxHashMap;

pub struct Table<'a> {
    columns: &'a [u32],
    rows: &'a [u32],
    /// Row after row, from the one before the first. A zero marks a step up in the length.
    bits: Vec<u64>,
    /// The words in a row.
    width: usize,
}

impl<'a> Table<'a> {
    pub fn new(columns: &'a [u32], rows: &'a [u32]) -> Self {
        let width = columns.len().div_ceil(64);
        let (starts, masks) = masks(columns, width);
        let mut bits = Vec::with_capacity((rows.len() + 1) * width);
        bits.resize(width, u64::MAX);
        for symbol in rows {
            let (start, mut carry) = (starts.get(symbol).copied().unwrap_or(0), 0);
            for &mask in &masks[start..start + width] {
                let above = bits[bits.len() - width];
                let sum = u128::from(above) + u128::from(above & mask) + carry;
                bits.push(sum as u64 | above & !mask);
                carry = sum >> 64;
            }
        }
        Self {
            columns,
            rows,
            bits,
            width,
        }
    }

    pub fn length(&self) -> usize {
        let last = &self.bits[self.bits.len() - self.width..];
        last.iter().map(|word| word.count_zeros() as usize).sum()
    }

    /// The positions of one longest subsequence on both sides, which keeps stretches together.
    pub fn matches(&self) -> Vec<[usize; 2]> {
        let (mut column, mut row) = (self.columns.len(), self.rows.len());
        let (mut matches, mut is_in_stretch) = (Vec::new(), true);
        while column > 0 && row > 0 {
            let must_match = self.steps(row, column) && !self.steps(row - 1, column);
            is_in_stretch =
                must_match || is_in_stretch && self.columns[column - 1] == self.rows[row - 1];
            if is_in_stretch {
                (column, row) = (column - 1, row - 1);
                matches.push([column, row]);
            } else if self.steps(row, column) {
                row -= 1;
            } else {
                column -= 1;
            }
        }
        matches.reverse();
        matches
    }

    fn steps(&self, row: usize, column: usize) -> bool {
        self.bits[row * self.width + (column - 1) / 64] >> ((column - 1) % 64) & 1 == 0
    }
}

/// For each symbol, where the bits of its columns start. The first mask is that of no symbol.
fn masks(columns: &[u32], width: usize) -> (FxHashMap<u32, usize>, Vec<u64>) {
    let mut starts = FxHashMap::with_capacity_and_hasher(28, Default::default());
    let mut masks = vec![0; width];
    for (column, &symbol) in columns.iter().enumerate() {
        let start = *starts.entry(symbol).or_insert_with(|| {
            masks.resize(masks.len() + width, 0);
            masks.len() - width
        });
        masks[start + column / 64] |= 1 << (column % 64);
    }
    (starts, masks)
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
            let table = Table::new(&one, &other);
            let matches = table.matches();
            assert_eq!([table.length(), matches.len()], [by_table(&one, &other); 2]);
            assert!(matches.iter().all(|&[a, b]| one[a] == other[b]));
            assert!(matches.is_sorted_by(|a, b| a[0] < b[0] && a[1] < b[1]));
        }
    }
}
