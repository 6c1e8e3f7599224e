//! Expressions and declarations, in words.

use tree_sitter::Node;

use super::Reader;
use crate::languages::procedure::join;
use crate::languages::segments::nodes::{children, field_kind, fields};

impl Reader<'_> {
    /// As it is written. Statements within it, as in a lambda, keep their lines.
    pub(super) fn quote(&self, node: Node) -> String {
        let bytes = self.source.in_file(node.start_byte())..self.source.in_file(node.end_byte());
        let words = self.quoter.words(self.quoter.tokens(bytes));
        let has_statements = words.iter().rev().skip(1).any(|word| word.text == ";");
        join(&words, has_statements)
    }

    /// Empty if the node has no such field.
    pub(super) fn field(&self, node: Node, name: &str) -> String {
        let field = node.child_by_field_name(name);
        field.map_or_else(String::new, |field| self.quote(field))
    }

    pub(super) fn condition(&self, node: Node) -> Option<String> {
        Some(self.phrase(unbracketed(node.child_by_field_name("condition")?)))
    }

    /// With words for its outermost logic, and an arrow for what it assigns.
    pub(super) fn phrase(&self, node: Node) -> String {
        self.reworded(node).unwrap_or_else(|| self.quote(node))
    }

    fn reworded(&self, node: Node) -> Option<String> {
        let part = |name| Some(self.phrase(node.child_by_field_name(name)?));
        Some(match (node.kind(), field_kind(node, "operator")) {
            ("binary_expression", "&&") => format!("{} and {}", part("left")?, part("right")?),
            ("binary_expression", "||") => format!("{} or {}", part("left")?, part("right")?),
            ("unary_expression", "!") => format!("not {}", part("operand")?),
            ("assignment_expression", "=") => format!("{} ← {}", part("left")?, part("right")?),
            ("parenthesized_expression", _) => format!("({})", self.phrase(children(node).pop()?)),
            ("resource", _) => format!("{} ← {}", self.variable(node, node), part("value")?),
            ("local_variable_declaration", _) => {
                let declarators = fields(node, "declarator").into_iter();
                let phrases = declarators.map(|one| self.declarator(one, node));
                Vec::from_iter(phrases).join(", ")
            }
            _ => return None,
        })
    }

    fn declarator(&self, node: Node, declaration: Node) -> String {
        let variable = self.variable(node, declaration);
        match node.child_by_field_name("value") {
            Some(value) => format!("{variable} ← {}", self.phrase(value)),
            None => variable,
        }
    }

    /// As in `count: int`. The type stays, since it decides how numbers are converted.
    pub(super) fn variable(&self, named: Node, typed: Node) -> String {
        let name = self.field(named, "name");
        match self.field(typed, "type") + &self.field(named, "dimensions") {
            inferred if inferred == "var" => name,
            kind => format!("{name}: {kind}"),
        }
    }

    pub(super) fn parameter(&self, node: Node) -> String {
        let mut parts = children(node);
        parts.retain(|part| part.kind() != "modifiers");
        match (node.kind(), parts.as_slice()) {
            ("formal_parameter", _) => self.variable(node, node),
            ("spread_parameter", &[kind, .., name]) => {
                format!("{}: {}...", self.quote(name), self.quote(kind))
            }
            _ => self.quote(node),
        }
    }
}

pub(super) fn unbracketed(node: Node) -> Node {
    match (node.kind(), children(node).as_slice()) {
        ("parenthesized_expression", &[inner]) => unbracketed(inner),
        _ => node,
    }
}

pub(super) fn is_synchronized(method: Node) -> bool {
    let modifiers = method.child(0).filter(|first| first.kind() == "modifiers");
    modifiers.is_some_and(|list| {
        list.children(&mut list.walk())
            .any(|one| one.kind() == "synchronized")
    })
}
