//! What one walk over a file's whole tree finds. A walk costs a fifth of what parsing does.

use std::ops::Range;

use rustc_hash::FxHashSet;
use tree_sitter::{Node, Tree};

use crate::languages::support::walk;

pub struct Survey {
    pub depth: usize,
    /// The identifiers that may name a class, in order.
    pub mentions: Vec<String>,
    /// Java reads `(a) - b` as a subtraction, where the grammar sees a cast.
    false_parentheses: Vec<Range<usize>>,
}

impl Survey {
    pub fn of(tree: &Tree, text: &str) -> Self {
        let [cast, type_name, name] = ["cast_expression", "type_identifier", "identifier"]
            .map(|kind| tree.language().id_for_node_kind(kind, true));
        let (mut names, mut false_parentheses) = (FxHashSet::default(), Vec::new());
        let depth = walk(tree.root_node(), |node| {
            let kind = node.kind_id();
            if kind == type_name || kind == name && may_name_class(node, text) {
                names.insert(text.get(node.byte_range()).unwrap_or_default());
            } else if kind == cast && is_subtraction(node, text) {
                false_parentheses.extend(parentheses(node));
            }
        });
        let mut mentions: Vec<_> = names.into_iter().map(String::from).collect();
        mentions.sort_unstable();
        Self {
            depth,
            mentions,
            false_parentheses,
        }
    }

    /// Blanks in place of their parentheses mend them and move nothing. Tells whether there were any.
    pub fn drop_false_casts(&self, text: &mut String) -> bool {
        for range in &self.false_parentheses {
            text.replace_range(range.clone(), " ");
        }
        !self.false_parentheses.is_empty()
    }
}

fn may_name_class(identifier: Node, text: &str) -> bool {
    let after = text[identifier.end_byte()..].trim_start();
    after.starts_with(['.', ':', '/'])
        || !text[identifier.start_byte()..].starts_with(char::is_lowercase)
}

fn is_subtraction(cast: Node, text: &str) -> bool {
    let part = |name| cast.child_by_field_name(name);
    part("type").is_some_and(|ty| ty.kind().ends_with("type_identifier"))
        && part("value").is_some_and(|value| text[value.byte_range()].starts_with(['+', '-']))
}

fn parentheses(cast: Node) -> Vec<Range<usize>> {
    let is_parenthesis = |token: &Node| matches!(token.kind(), "(" | ")") && !token.is_missing();
    cast.children(&mut cast.walk())
        .filter(is_parenthesis)
        .map(|token| token.byte_range())
        .collect()
}
