//! Likeness by structure: how little of one tree must be edited to make it the other.

mod distance;
mod outline;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use self::distance::{Node, STEP, distance};
use self::outline::Outline;
use super::words::Worded;

/// A larger tree loses its deepest nodes, which bounds the cost of a distance.
const MOST_NODES: usize = 128;

/// A tree in post-order, with three bytes for each node: its kind, its detail and its size.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shape(#[serde(with = "serde_bytes")] Vec<u8>);

type Packed = [u8; 3];

impl Node for Packed {
    fn size(self) -> usize {
        self[2].into()
    }

    fn cost_of_becoming(self, other: Self) -> u16 {
        match (self[0] == other[0], self[1] == other[1]) {
            (true, true) => 0,
            (true, false) => STEP / 2,
            (false, _) => STEP,
        }
    }
}

impl Shape {
    pub fn of(file: &Worded, node: usize) -> Self {
        let mut outline = Outline::of(file, node);
        prune(&mut outline);
        let mut nodes = Vec::new();
        pack(&outline, &mut nodes);
        Self(nodes.into_flattened())
    }

    /// From 0 to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        let larger = self.nodes().len().max(other.nodes().len()) as f32;
        let edits = f32::from(distance(self.nodes(), other.nodes())) / f32::from(STEP);
        (1.0 - edits / larger).max(0.0)
    }

    fn nodes(&self) -> &[Packed] {
        self.0.as_chunks().0
    }
}

/// Counts labels, and so tells cheaply how alike two shapes are at most.
pub struct Filter {
    size: usize,
    kinds: [u8; 256],
    labels: [u8; LABELS],
}

impl Filter {
    pub fn new(shape: &Shape) -> Self {
        let (mut kinds, mut labels) = ([0; 256], [0; LABELS]);
        for node in shape.nodes() {
            kinds[usize::from(node[0])] += 1;
            labels[label(node)] += 1;
        }
        let size = shape.nodes().len();
        Self {
            size,
            kinds,
            labels,
        }
    }

    /// Never less than [`Shape::likeness`].
    pub fn bound(&self, other: &Shape) -> f32 {
        let (mut kinds, mut labels) = (self.kinds, self.labels);
        let take = |left: &mut u8| {
            let is_there = *left > 0;
            *left -= u8::from(is_there);
            u16::from(is_there)
        };
        let halves = (other.nodes().iter())
            .map(|node| take(&mut kinds[usize::from(node[0])]) + take(&mut labels[label(node)]));
        f32::from(halves.sum::<u16>()) / 2.0 / self.size.max(other.nodes().len()) as f32
    }
}

/// Labels that share a counter only make the bound looser.
const LABELS: usize = 1021;

fn label(node: &Packed) -> usize {
    usize::from(u16::from_be_bytes([node[0], node[1]])) % LABELS
}

fn prune(root: &mut Outline) {
    let (mut waiting, mut room) = (VecDeque::from([root]), MOST_NODES - 1);
    while let Some(node) = waiting.pop_front() {
        node.children.truncate(room);
        room -= node.children.len();
        waiting.extend(&mut node.children);
    }
}

fn pack(node: &Outline, nodes: &mut Vec<Packed>) {
    let start = nodes.len();
    node.children.iter().for_each(|child| pack(child, nodes));
    let size = nodes.len() - start + 1;
    let (kind, detail) = node.label();
    nodes.push([kind as u8, detail as u8, size as u8]);
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::languages::LANGUAGES;

    #[test]
    fn the_filter_never_promises_too_little() {
        let mut shapes = Vec::new();
        for language in LANGUAGES {
            let file = language.corpus().files().next().unwrap();
            let tree = (language.tree(Path::new("a"), file.contents_utf8().unwrap())).unwrap();
            let worded = Worded::new(&tree, language.vocabulary());
            let nodes = tree.functions.iter().map(|function| function.node);
            shapes.extend(nodes.chain([0]).map(|node| Shape::of(&worded, node)));
        }
        assert!(shapes.iter().any(|one| one.nodes().len() == MOST_NODES));
        for one in &shapes {
            assert_eq!(one.likeness(one), 1.0);
            let holds = |other| Filter::new(one).bound(other) + 1e-6 >= one.likeness(other);
            assert!(shapes.iter().all(holds));
        }
    }
}
