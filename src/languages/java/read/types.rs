//! Types, modifiers and parameters.

use tree_sitter::Node;

use super::{Reader, child_of_kind, children, first_child, has_token, tokens};
use crate::languages::java::syntax::{
    Access, Modifiers, ParameterDecl, Primitive, TypeParameter, TypeRef, last_part,
};

fn is_annotation(node: &Node) -> bool {
    matches!(
        node.kind(),
        "annotation" | "marker_annotation" | "modifiers"
    )
}

/// The named children that are neither annotations nor modifiers.
pub(super) fn plain_children(node: Node) -> Vec<Node> {
    children(node)
        .into_iter()
        .filter(|child| !is_annotation(child))
        .collect()
}

/// The pairs of empty brackets in the node's `dimensions`.
pub(super) fn dimensions(node: Node) -> usize {
    let brackets = child_of_kind(node, "dimensions")
        .map(tokens)
        .unwrap_or_default();
    brackets.iter().filter(|token| token.kind() == "[").count()
}

impl Reader<'_> {
    pub(super) fn field_type(&self, node: Node, field: &str) -> TypeRef {
        node.child_by_field_name(field)
            .map_or(TypeRef::Inferred, |child| self.type_ref(child))
    }

    pub(super) fn type_ref(&self, node: Node) -> TypeRef {
        let last = || plain_children(node).pop().map(|inner| self.type_ref(inner));
        match node.kind() {
            "void_type" => TypeRef::Void,
            "integral_type" | "floating_point_type" | "boolean_type" => {
                let named = |primitive: &Primitive| primitive.keyword() == self.text(node);
                Primitive::ALL
                    .into_iter()
                    .find(named)
                    .map_or(TypeRef::Inferred, TypeRef::Primitive)
            }
            "array_type" => self.field_type(node, "element").array(dimensions(node)),
            "generic_type" => TypeRef::Named(self.dotted(node), self.type_arguments(node)),
            "annotated_type" => last().unwrap_or(TypeRef::Inferred),
            "wildcard" => match last() {
                Some(bound) if has_token(node, "super") => TypeRef::Super(Box::new(bound)),
                Some(bound) => TypeRef::Extends(Box::new(bound)),
                None => TypeRef::Wildcard,
            },
            _ if self.text(node) == "var" => TypeRef::Inferred,
            _ => TypeRef::Named(self.dotted(node), Vec::new()),
        }
    }

    /// A qualified name without the annotations, comments and type arguments within it.
    pub(super) fn dotted(&self, node: Node) -> String {
        match node.kind() {
            "generic_type" => first_child(node)
                .map(|name| self.dotted(name))
                .unwrap_or_default(),
            "scoped_identifier" | "scoped_type_identifier" | "field_access" => {
                let parts = plain_children(node)
                    .into_iter()
                    .map(|part| self.dotted(part));
                parts.collect::<Vec<_>>().join(".")
            }
            _ => self.text(node).into(),
        }
    }

    /// The types that are listed in the node, if there is one.
    pub(super) fn type_list(&self, node: Option<Node>) -> Vec<TypeRef> {
        let list = node.map(|node| child_of_kind(node, "type_list").unwrap_or(node));
        list.into_iter()
            .flat_map(plain_children)
            .map(|ty| self.type_ref(ty))
            .collect()
    }

    pub(super) fn type_arguments(&self, node: Node) -> Vec<TypeRef> {
        self.type_list(child_of_kind(node, "type_arguments"))
    }

    pub(super) fn type_parameters(&self, node: Node) -> Vec<TypeParameter> {
        let parameter = |node: Node| TypeParameter {
            name: child_of_kind(node, "type_identifier")
                .map_or("", |name| self.text(name))
                .into(),
            bounds: self.type_list(child_of_kind(node, "type_bound")),
        };
        child_of_kind(node, "type_parameters")
            .into_iter()
            .flat_map(children)
            .map(parameter)
            .collect()
    }

    pub(super) fn modifiers(&self, node: Node) -> Modifiers {
        let mut modifiers = Modifiers::default();
        for token in child_of_kind(node, "modifiers")
            .into_iter()
            .flat_map(tokens)
        {
            match token.kind() {
                "public" => modifiers.access = Access::Public,
                "protected" => modifiers.access = Access::Protected,
                "private" => modifiers.access = Access::Private,
                "static" => modifiers.is_static = true,
                "final" => modifiers.is_final = true,
                "abstract" => modifiers.is_abstract = true,
                "native" => modifiers.is_native = true,
                _ => match last_part(self.field_text(token, "name")) {
                    "Deprecated" => modifiers.deprecated = true,
                    "Searchable" => modifiers.searchable = true,
                    _ => {}
                },
            }
        }
        modifiers
    }

    /// A node with a type, a name and perhaps brackets after the name.
    pub(super) fn parameter(&self, node: Node) -> ParameterDecl {
        ParameterDecl {
            name: self.field_text(node, "name").into(),
            ty: self.field_type(node, "type").array(dimensions(node)),
        }
    }

    /// The `parameters` of a method, a record or a lambda, and whether the last is variadic.
    pub(super) fn parameters(&self, node: Node) -> (Vec<ParameterDecl>, bool) {
        let Some(list) = node.child_by_field_name("parameters") else {
            return (Vec::new(), false);
        };
        let listed = if list.kind() == "identifier" {
            vec![list]
        } else {
            children(list)
        };
        let read = |node: Node| match node.kind() {
            "formal_parameter" => Some(self.parameter(node)),
            "identifier" => Some(ParameterDecl {
                name: self.text(node).into(),
                ty: TypeRef::Inferred,
            }),
            "spread_parameter" => Some(ParameterDecl {
                name: self
                    .field_text(child_of_kind(node, "variable_declarator")?, "name")
                    .into(),
                ty: self.type_ref(*plain_children(node).first()?).array(1),
            }),
            _ => None,
        };
        (
            listed.into_iter().filter_map(read).collect(),
            has_token(list, "spread_parameter"),
        )
    }
}
