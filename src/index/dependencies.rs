//! A fingerprint for each file, which changes when it does or when anything it may call does.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::file::{Digest, File, Name, digest};

/// One for each file. Each covers the path and contents of all the files that it reaches.
pub fn fingerprints(files: &[Arc<File>]) -> Vec<Digest> {
    let graph = graph(files);
    let mut prints = vec![None; graph.len()];
    for cycle in components(&graph) {
        let own = cycle.iter().filter_map(|&node| files.get(node));
        let own = own.map(|file| digest((file.path.as_os_str(), file.hash)));
        // Members of the cycle itself have no print yet.
        let reached = cycle
            .iter()
            .flat_map(|&node| &graph[node])
            .filter_map(|&next| prints[next]);
        let mut parts: Vec<Digest> = own.chain(reached).collect();
        parts.sort_unstable();
        let print = digest(parts);
        cycle
            .into_iter()
            .for_each(|node| prints[node] = Some(print));
    }
    prints.into_iter().flatten().take(files.len()).collect()
}

/// The successors of each node. The files come first, and lead to the names that they mention;
/// those lead to the files that provide them. So a thousand files that all have a `Main` make two
/// thousand edges, not a million.
fn graph(files: &[Arc<File>]) -> Vec<Vec<usize>> {
    let mut providers = IndexMap::<Name, Vec<usize>, FxBuildHasher>::default();
    for (node, file) in files.iter().enumerate() {
        for name in &file.outline.provides {
            let last_part = name.rsplit('.').next().unwrap_or(name);
            providers.entry(Name::of(last_part)).or_default().push(node);
        }
    }
    let node_of = |name: &Name| Some(files.len() + providers.get_index_of(name)?);
    let mentioned = |file: &Arc<File>| file.outline.mentions.iter().filter_map(node_of).collect();
    let mut graph: Vec<_> = files.iter().map(mentioned).collect();
    graph.extend(providers.into_values());
    graph
}

/// The strongly connected components, each after all that it reaches (Kosaraju's algorithm).
fn components(graph: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut reversed = vec![Vec::new(); graph.len()];
    for (node, successors) in graph.iter().enumerate() {
        successors
            .iter()
            .for_each(|&next| reversed[next].push(node));
    }
    let mut seen = vec![false; graph.len()];
    let order: Vec<_> = (0..graph.len())
        .flat_map(|node| postorder(&reversed, node, &mut seen))
        .collect();
    seen.fill(false);
    let found = order
        .into_iter()
        .rev()
        .map(|node| postorder(graph, node, &mut seen));
    found.filter(|component| !component.is_empty()).collect()
}

/// The nodes that `start` reaches and that were not yet seen, in the order of finishing.
fn postorder(graph: &[Vec<usize>], start: usize, seen: &mut [bool]) -> Vec<usize> {
    let mut visit = |node: usize| {
        (!std::mem::replace(&mut seen[node], true)).then(|| (node, graph[node].iter()))
    };
    let mut stack = Vec::from_iter(visit(start));
    let mut finished = Vec::new();
    while let Some((node, successors)) = stack.last_mut() {
        if let Some(next) = successors.find_map(|&next| visit(next)) {
            stack.push(next);
        } else {
            finished.push(*node);
            stack.pop();
        }
    }
    finished
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index::file::Outline;

    /// Each file is written as its name, the names that it mentions, and a version.
    fn prints(files: &[(&str, &str, Digest)]) -> Vec<Digest> {
        let file = |&(name, mentions, hash): &(&str, &str, Digest)| {
            let provides = vec![format!("some.package.{name}")];
            let mentions = mentions.split(' ').map(Name::of).collect();
            let outline = Outline {
                provides,
                mentions,
                ..Outline::default()
            };
            Arc::new(File {
                row: 0,
                path: name.into(),
                hash,
                outline,
            })
        };
        fingerprints(&files.iter().map(file).collect::<Vec<_>>())
    }

    fn changed(before: &[Digest], after: &[Digest]) -> Vec<bool> {
        before
            .iter()
            .zip(after)
            .map(|(one, other)| one != other)
            .collect()
    }

    #[test]
    fn a_change_reaches_all_callers_and_no_others() {
        let with = |version| {
            prints(&[
                ("A", "B", 0),
                ("B", "C", 0),
                ("C", "B D E", 0),
                ("D", "E", version),
                ("E", "", 0),
                ("F", "E", 0),
            ])
        };
        assert_eq!(
            changed(&with(0), &with(1)),
            [true, true, true, true, false, false]
        );
    }

    #[test]
    fn adding_or_removing_a_file_reaches_those_that_mention_it() {
        let files = [("A", "C", 0), ("B", "", 0), ("C", "", 0)];
        assert_eq!(
            changed(&prints(&files[..2]), &prints(&files)),
            [true, false]
        );
    }

    #[test]
    fn the_order_of_files_does_not_matter() {
        let forward = prints(&[("A", "B C", 0), ("B", "A", 0), ("C", "", 0)]);
        let mut backward = prints(&[("C", "", 0), ("B", "A", 0), ("A", "C B", 0)]);
        backward.reverse();
        assert_eq!(forward, backward);
    }
}
