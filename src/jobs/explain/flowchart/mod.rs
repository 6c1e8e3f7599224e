//! A procedure as a graph of steps and decisions.

mod drawing;
mod notation;

use anyhow::{Result, ensure};

use crate::languages::procedure::Procedure;

/// A `finally` is drawn once for each way out of its `try`, so a small source can need many.
const MOST_NODES: usize = 5_000;

#[derive(Default)]
pub struct Flowchart {
    nodes: Vec<Node>,
    /// Each with the node that it leads to.
    edges: Vec<(Arrow, usize)>,
}

struct Node {
    shape: Shape,
    text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Where a call starts or ends.
    Terminal,
    /// A `return` or a `throw`.
    Exit,
    Step,
    Decision,
}

/// An edge whose end is not known yet.
#[derive(Clone)]
struct Arrow {
    from: usize,
    label: String,
    /// Whether it stands for an exception in any of several steps.
    is_dashed: bool,
}

impl Flowchart {
    pub fn of(procedure: &Procedure) -> Result<Self> {
        let mut chart = Self::default();
        chart.procedure(procedure);
        ensure!(
            !chart.is_full(),
            "the flowchart would have more than {MOST_NODES} nodes; use --as pseudocode"
        );
        Ok(chart)
    }

    fn is_full(&self) -> bool {
        self.nodes.len() > MOST_NODES
    }

    fn node(&mut self, shape: Shape, text: impl Into<String>, arriving: Vec<Arrow>) -> usize {
        let text = text.into();
        self.nodes.push(Node { shape, text });
        self.connect(arriving, self.nodes.len() - 1);
        self.nodes.len() - 1
    }

    fn connect(&mut self, arrows: Vec<Arrow>, to: usize) {
        self.edges
            .extend(arrows.into_iter().map(|arrow| (arrow, to)));
    }
}

/// One arrow, as a list of the ways to arrive somewhere.
fn leaving(from: usize, label: &str) -> Vec<Arrow> {
    vec![Arrow {
        from,
        label: label.to_owned(),
        is_dashed: false,
    }]
}

fn dashed(from: usize, label: &str) -> Arrow {
    Arrow {
        from,
        label: label.to_owned(),
        is_dashed: true,
    }
}
