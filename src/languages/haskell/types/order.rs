//! The order in which bindings that use each other are dealt with.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

/// Given what each binding uses, the groups of those that use each other. Each comes after the
/// groups that it uses.
pub fn dependency_order(uses: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut graph = DiGraph::<(), ()>::new();
    let nodes: Vec<NodeIndex> = uses.iter().map(|_| graph.add_node(())).collect();
    for (&user, used) in nodes.iter().zip(uses) {
        graph.extend_with_edges(used.iter().map(|&used| (user, nodes[used])));
    }
    let indices = |group: Vec<NodeIndex>| group.into_iter().map(NodeIndex::index).collect();
    kosaraju_scc(&graph).into_iter().map(indices).collect()
}
