//! Java in the generic tree.

use std::path::Path;
use std::sync::LazyLock;

use tree_sitter::{Node, TreeCursor};

use super::read::{Source, parsed};
use crate::languages::support::{Dialect, Growth, Role, Roles};
use crate::languages::tree::{Class, Kind, Tree};

static ROLES: LazyLock<Roles> =
    LazyLock::new(|| Roles::new(&tree_sitter_java::LANGUAGE.into(), role));

pub fn tree(path: &Path, text: &str) -> Result<Tree, String> {
    let (source, syntax) = parsed(text)?;
    let mut growth = Growth::new(&module(path, syntax.root_node(), &source.text));
    growth.graft(syntax.root_node(), &mut Java { source: &source })?;
    Ok(growth.finish())
}

/// The package, or for methods outside any class the name of the file.
fn module(path: &Path, root: Node, text: &str) -> String {
    let child = |kind| {
        root.children(&mut root.walk())
            .find(|child| child.kind() == kind)
    };
    if child("method_declaration").is_some() {
        let stem = path.file_stem().unwrap_or_default();
        return stem.to_string_lossy().replace('.', "_");
    }
    let name = child("package_declaration").and_then(|package| {
        (package.named_children(&mut package.walk()))
            .find(|child| child.kind().ends_with("identifier"))
    });
    name.map_or_else(String::new, |name| {
        text[name.byte_range()].split_whitespace().collect()
    })
}

struct Java<'a> {
    source: &'a Source,
}

impl Dialect for Java<'_> {
    fn role(&self, cursor: &TreeCursor, _parent: Kind) -> Role {
        let node = cursor.node();
        match ROLES.of(node) {
            Role::Node(Kind::Function) if node.child_by_field_name("body").is_none() => {
                Role::Node(Kind::Type)
            }
            role => role,
        }
    }

    fn name(&self, node: Node) -> Option<&str> {
        let name = node.child_by_field_name("name")?;
        self.source.text.get(name.byte_range())
    }

    fn spell(&mut self, node: Node, class: Class, growth: &mut Growth) {
        let is_appended = node.start_byte() + 1 >= self.source.text.len();
        let text = self.source.text.get(node.byte_range());
        if let Some(text) = text.filter(|_| !is_appended) {
            let line = self.source.position(node.byte_range()).line;
            let [start, end] =
                [node.start_byte(), node.end_byte()].map(|at| self.source.in_file(at));
            growth.token(class, text, line, start..end);
            if class == Class::Operator {
                growth.operator(text);
            }
        }
    }
}

fn role(kind: &str) -> Role {
    match kind {
        "line_comment" | "block_comment" => Role::Token(Class::Comment),
        "identifier" => Role::Leaf(Kind::Name),
        "type_identifier" => Role::Leaf(Kind::Type),
        "string_literal" | "character_literal" => Role::Leaf(Kind::Text),
        "true" | "false" | "null_literal" => Role::Leaf(Kind::Constant),
        _ if kind.ends_with("integer_literal") || kind.ends_with("point_literal") => {
            Role::Leaf(Kind::Number)
        }
        _ => (declaration(kind).or(statement(kind)).or(expression(kind)))
            .map_or(Role::Transparent, Role::Node),
    }
}

fn declaration(kind: &str) -> Option<Kind> {
    Some(match kind {
        "package_declaration" | "import_declaration" | "module_declaration" => Kind::Import,
        "annotation" | "marker_annotation" => Kind::Annotation,
        "class_declaration" | "interface_declaration" | "enum_declaration" => Kind::Class,
        "record_declaration" | "annotation_type_declaration" => Kind::Class,
        "method_declaration" | "constructor_declaration" => Kind::Function,
        "compact_constructor_declaration" => Kind::Function,
        "formal_parameters" | "inferred_parameters" => Kind::Parameters,
        "type_parameters" | "type_arguments" | "scoped_type_identifier" | "throws" => Kind::Type,
        "superclass" | "super_interfaces" | "extends_interfaces" | "permits" => Kind::Type,
        _ if kind.ends_with("_type") => Kind::Type,
        _ => return None,
    })
}

fn statement(kind: &str) -> Option<Kind> {
    Some(match kind {
        "block" | "constructor_body" | "switch_block" => Kind::Block,
        "expression_statement" | "local_variable_declaration" => Kind::Statement,
        "field_declaration" | "constant_declaration" | "labeled_statement" => Kind::Statement,
        "variable_declarator" | "resource" => Kind::Assignment,
        "if_statement" => Kind::If,
        "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
            Kind::Loop
        }
        "switch_block_statement_group" | "switch_rule" => Kind::Case,
        "try_statement" | "try_with_resources_statement" | "synchronized_statement" => Kind::Try,
        "catch_clause" => Kind::Catch,
        "return_statement" | "yield_statement" => Kind::Return,
        "throw_statement" => Kind::Throw,
        "assert_statement" => Kind::Assert,
        "break_statement" | "continue_statement" => Kind::Jump,
        _ => return None,
    })
}

fn expression(kind: &str) -> Option<Kind> {
    Some(match kind {
        "this" | "super" => Kind::Name,
        "assignment_expression" => Kind::Assignment,
        "update_expression" => Kind::Update,
        "ternary_expression" => Kind::If,
        "switch_expression" => Kind::Switch,
        "lambda_expression" => Kind::Lambda,
        "method_invocation" | "object_creation_expression" => Kind::Call,
        "explicit_constructor_invocation" | "instanceof_expression" => Kind::Call,
        "field_access" | "method_reference" => Kind::Member,
        "array_access" => Kind::Index,
        "array_initializer" | "array_creation_expression" => Kind::Collection,
        "binary_expression" | "unary_expression" => Kind::Operation,
        _ => return None,
    })
}
