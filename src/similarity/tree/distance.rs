//! The edit distance between ordered trees, by Zhang and Shasha's algorithm.

/// What it costs to insert or to delete a node. Changing its label costs no more.
pub const STEP: u16 = 2;

/// A node of a tree in post-order.
pub trait Node: Copy {
    /// That of its subtree, itself included.
    fn size(self) -> usize;

    fn cost_of_becoming(self, other: Self) -> u16;
}

pub fn distance<N: Node>(one: &[N], other: &[N]) -> u16 {
    if one.is_empty() || other.is_empty() {
        return STEP * (one.len() + other.len()) as u16;
    }
    let mut tables = Tables {
        one,
        other,
        trees: vec![0; one.len() * other.len()],
        forests: vec![0; (one.len() + 1) * (other.len() + 1)],
    };
    let other_roots = key_roots(other);
    for root in key_roots(one) {
        for &other_root in &other_roots {
            tables.fill(root, other_root);
        }
    }
    tables.trees[one.len() * other.len() - 1]
}

/// The root and the nodes that have a sibling to their left, in order.
fn key_roots<N: Node>(tree: &[N]) -> Vec<usize> {
    let mut is_taken = vec![false; tree.len()];
    let is_highest = |&node: &usize| !std::mem::replace(&mut is_taken[leftmost(tree, node)], true);
    let mut roots: Vec<_> = (0..tree.len()).rev().filter(is_highest).collect();
    roots.reverse();
    roots
}

fn leftmost<N: Node>(tree: &[N], node: usize) -> usize {
    node + 1 - tree[node].size()
}

struct Tables<'t, N> {
    one: &'t [N],
    other: &'t [N],
    /// The distance between each two subtrees.
    trees: Vec<u16>,
    /// That between the first so many nodes of each of the two subtrees at hand.
    forests: Vec<u16>,
}

impl<N: Node> Tables<'_, N> {
    fn fill(&mut self, root: usize, other_root: usize) {
        let (start, other_start) = (leftmost(self.one, root), leftmost(self.other, other_root));
        let others = &self.other[other_start..=other_root];
        let width = others.len() + 1;
        for (column, cell) in self.forests[..width].iter_mut().enumerate() {
            *cell = STEP * column as u16;
        }
        for (row, &node) in (1..).zip(&self.one[start..=root]) {
            let (done, cells) = self.forests.split_at_mut(row * width);
            let trees = &mut self.trees[(start + row - 1) * self.other.len() + other_start..];
            fill_row(node, others, done, &mut cells[..width], trees);
        }
    }
}

/// `done` holds the rows before `cells`, and `trees` the distances of `node` from `others`.
fn fill_row<N: Node>(node: N, others: &[N], done: &[u16], cells: &mut [u16], trees: &mut [u16]) {
    let width = cells.len();
    let above = &done[done.len() - width..];
    let beside = &done[done.len() - node.size() * width..];
    let is_whole = beside.len() == done.len();
    cells[0] = above[0] + STEP;
    for (column, (&other, between)) in others.iter().zip(trees).enumerate() {
        let by_step = above[column + 1].min(cells[column]) + STEP;
        let before = column + 1 - other.size();
        cells[column + 1] = if is_whole && before == 0 {
            *between = by_step.min(above[column] + node.cost_of_becoming(other));
            *between
        } else {
            by_step.min(beside[before] + *between)
        };
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// A label and a size.
    impl Node for (u8, usize) {
        fn size(self) -> usize {
            self.1
        }

        fn cost_of_becoming(self, other: Self) -> u16 {
            self.0.abs_diff(other.0).into()
        }
    }

    /// The last root of either forest is deleted, or else the two are matched.
    fn by_definition(one: &[(u8, usize)], other: &[(u8, usize)]) -> u16 {
        let (Some((&last, rest)), Some((&other_last, other_rest))) =
            (one.split_last(), other.split_last())
        else {
            return STEP * (one.len() + other.len()) as u16;
        };
        let (left, below) = rest.split_at(one.len() - last.size());
        let (other_left, other_below) = other_rest.split_at(other.len() - other_last.size());
        let matched = by_definition(left, other_left) + by_definition(below, other_below);
        let deleted = by_definition(rest, other).min(by_definition(one, other_rest));
        (deleted + STEP).min(matched + last.cost_of_becoming(other_last))
    }

    fn random_tree(size: usize, random: &mut StdRng) -> Vec<(u8, usize)> {
        let mut tree = Vec::new();
        while tree.len() + 1 < size {
            let child = random.random_range(1..size - tree.len());
            tree.extend(random_tree(child, random));
        }
        tree.extend((size > 0).then(|| (random.random_range(0..3), size)));
        tree
    }

    #[test]
    fn it_agrees_with_the_definition() {
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..500 {
            let [one, other] =
                [(); 2].map(|()| random_tree(random.random_range(0..8), &mut random));
            let expected = by_definition(&one, &other);
            assert_eq!(distance(&one, &other), expected, "{one:?} {other:?}");
        }
    }
}
