//! The comment that keeps one place out of all groups.

use std::ops::Range;

use crate::languages::tree::{Kind, Token, Tree};

/// For each token, whether it is silenced. Empty if none is.
pub fn silenced(tree: &Tree) -> Vec<bool> {
    let mut silenced = Vec::new();
    for comment in tree.comments.iter().filter(|one| is_mark(tree.text(one))) {
        silenced.resize(tree.tokens.len(), false);
        silenced[target(tree, comment)].fill(true);
    }
    silenced
}

fn is_mark(comment: &str) -> bool {
    let mut after = comment.split("satsy:").skip(1);
    after.any(|rest| rest.trim_start().starts_with("ignore"))
}

/// The definition that the comment precedes or is on the first line of, or else the function that
/// it is in, or else the statements from there to the next definition.
fn target(tree: &Tree, comment: &Token) -> Range<usize> {
    let next = tree
        .tokens
        .partition_point(|token| token.last_line < comment.line);
    let (mut node, mut target) = (0, None);
    while let Some(child) = tree
        .children(node)
        .find(|&child| tree.nodes[child].tokens().end > next)
    {
        let starts_here = tree.nodes[child].tokens().start >= next;
        let mut onwards = tree.children(node).skip_while(|&one| one < child);
        if starts_here
            && matches!(
                tree.nodes[node].kind,
                Kind::File | Kind::Class | Kind::Block
            )
        {
            let first = onwards
                .find(|&one| tree.nodes[one].kind != Kind::Annotation)
                .unwrap_or(child);
            if is_definition(tree, first) {
                return tree.nodes[first].tokens();
            }
            let last = onwards
                .take_while(|&one| !is_definition(tree, one))
                .last()
                .unwrap_or(first);
            target = target.or(Some(next..tree.nodes[last].tokens().end));
        }
        if tree.nodes[child].kind == Kind::Function {
            target = Some(tree.nodes[child].tokens());
        }
        node = child;
    }
    target.unwrap_or_default()
}

fn is_definition(tree: &Tree, node: usize) -> bool {
    matches!(tree.nodes[node].kind, Kind::Function | Kind::Class)
}
