//! Short ways to look into tree-sitter's nodes.

use tree_sitter::Node;

/// The named children, without comments.
pub fn children(node: Node) -> Vec<Node> {
    let mut cursor = node.walk();
    let named = node.named_children(&mut cursor);
    named.filter(|child| !child.is_extra()).collect()
}

pub fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    let mut cursor = node.walk();
    let all = node.children_by_field_name(name, &mut cursor);
    all.filter(Node::is_named).collect()
}

pub fn text<'s>(source: &'s str, node: Node) -> &'s str {
    &source[node.byte_range()]
}

/// Empty if the node has no such field.
pub fn field_text<'s>(source: &'s str, node: Node, name: &str) -> &'s str {
    let field = node.child_by_field_name(name);
    field.map_or("", |field| text(source, field))
}

/// Empty if the node has no such field.
pub fn field_kind<'t>(node: Node<'t>, name: &str) -> &'t str {
    node.child_by_field_name(name).map_or("", |one| one.kind())
}
