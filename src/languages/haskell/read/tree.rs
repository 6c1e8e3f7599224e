//! Access to the tree of one piece, and to the tokens behind its leaves.

use tree_sitter::Node;

use super::lexer::{Kind, Token};
use super::pieces::Piece;
use super::pragmas::Pragmas;
use crate::languages::haskell::syntax::{Name, built_in};

/// Syntax, or the reason why it is unsupported.
pub type Read<T> = Result<T, String>;

pub struct Reader<'r> {
    pub piece: Piece<'r, 'r>,
    /// Where each token starts in the text that was parsed.
    pub offsets: &'r [usize],
    pub pragmas: &'r Pragmas<'r>,
}

impl Reader<'_> {
    fn index_at(&self, offset: usize) -> usize {
        let before = self.offsets.partition_point(|&start| start < offset);
        before.min(self.piece.len() - 1)
    }

    /// The first of the node.
    pub fn token(&self, node: Node) -> &Token<'_> {
        &self.piece[self.index_at(node.start_byte())]
    }

    pub fn tokens(&self, node: Node) -> &[Token<'_>] {
        let first = self.index_at(node.start_byte());
        let end = self
            .offsets
            .partition_point(|&start| start < node.end_byte());
        &self.piece[first..end.max(first + 1)]
    }

    /// The first and the last.
    pub fn lines(&self, node: Node) -> (u32, u32) {
        let last = self.tokens(node).last().map_or(0, |token| token.last_line);
        (self.token(node).position.line, last)
    }

    /// The name that the node spells, perhaps in brackets or backticks.
    pub fn name(&self, node: Node) -> Read<Name> {
        match self.tokens(node) {
            [open, _] if open.text == "[" => Ok(Name::plain(built_in::LIST)),
            [_, commas @ .., _] if matches!(node.kind(), "unit" | "prefix_tuple") => {
                let size = if commas.is_empty() {
                    0
                } else {
                    commas.len() + 1
                };
                Ok(Name::plain(built_in::tuple(size)))
            }
            [_, arrow, _] if arrow.text == "→" => Ok(Name::plain(built_in::FUNCTION)),
            [token] | [_, token, _]
                if matches!(token.kind, Kind::Lower | Kind::Upper | Kind::Symbol) =>
            {
                Ok(token.name())
            }
            _ => Err(unsupported(node)),
        }
    }

    /// The name in a field of the node, without a qualifier.
    pub fn word(&self, node: Node, name: &str) -> Read<String> {
        Ok(self.name(field(node, name)?)?.text)
    }
}

/// Only direct children count, whereas tree-sitter's own look-up may reach further down.
pub fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    let mut cursor = node.walk();
    let mut found = Vec::new();
    let mut is_there = cursor.goto_first_child();
    while is_there {
        if cursor.field_name() == Some(name) && cursor.node().is_named() {
            found.push(cursor.node());
        }
        is_there = cursor.goto_next_sibling();
    }
    found
}

pub fn optional<'t>(node: Node<'t>, name: &str) -> Option<Node<'t>> {
    fields(node, name).first().copied()
}

pub fn field<'t>(node: Node<'t>, name: &str) -> Read<Node<'t>> {
    optional(node, name).ok_or_else(|| unsupported(node))
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

/// Those of an optional field.
pub fn children_in<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    optional(node, name).map(children).unwrap_or_default()
}

pub fn child<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    node.children(&mut node.walk())
        .find(|child| child.kind() == kind)
}

pub fn first_child(node: Node) -> Read<Node> {
    node.named_child(0).ok_or_else(|| unsupported(node))
}

/// What a nest of applications applies, and to which arguments.
pub fn spine<'t>(mut node: Node<'t>, function: &str) -> Read<(Node<'t>, Vec<Node<'t>>)> {
    let mut arguments = Vec::new();
    while node.kind() == "apply" {
        arguments.push(field(node, "argument")?);
        node = field(node, function)?;
    }
    arguments.reverse();
    Ok((node, arguments))
}

pub fn unsupported(node: Node) -> String {
    format!(
        "syntax that is not modelled ({})",
        node.kind().replace('_', " ")
    )
}
