//! Python in the generic tree.

use std::path::Path;
use std::sync::LazyLock;

use tree_sitter::{Node, TreeCursor};

use super::place::PACKAGE_MARKER;
use super::read::masked;
use crate::languages::support::{Dialect, Growth, Role, Roles, parse};
use crate::languages::tree::{Class, Kind, Tree};

static ROLES: LazyLock<Roles> =
    LazyLock::new(|| Roles::new(&tree_sitter_python::LANGUAGE.into(), role));

pub fn tree(path: &Path, text: &str) -> Result<Tree, String> {
    let syntax = parse(&tree_sitter_python::LANGUAGE.into(), &masked(text)?)?;
    let stem = path.file_stem().filter(|_| !path.ends_with(PACKAGE_MARKER));
    let mut growth = Growth::new(&stem.unwrap_or_default().to_string_lossy());
    let mut python = Python {
        text,
        at: 0,
        line: 1,
    };
    growth.graft(syntax.root_node(), &mut python)?;
    python.skip_to(text.len(), &mut growth);
    Ok(growth.finish())
}

struct Python<'a> {
    text: &'a str,
    /// How much of the text is in the tree.
    at: usize,
    line: u32,
}

impl Python<'_> {
    /// Between tokens stand the comments and the stars that were masked.
    fn skip_to(&mut self, end: usize, growth: &mut Growth) {
        while self.at < end.min(self.text.len()) {
            let rest = &self.text.as_bytes()[self.at..];
            match rest[0] {
                b'#' => {
                    let length = rest.iter().take_while(|&&byte| byte != b'\n').count();
                    self.take(self.at + length, Class::Comment, growth);
                }
                b'*' => self.take(self.at + 1, Class::Operator, growth),
                byte => (self.at, self.line) = (self.at + 1, self.line + u32::from(byte == b'\n')),
            }
        }
    }

    fn take(&mut self, end: usize, class: Class, growth: &mut Growth) {
        if let Some(text) = self.text.get(self.at..end).filter(|text| !text.is_empty()) {
            growth.token(class, text, self.line, self.at..end);
            self.line += text.bytes().filter(|&byte| byte == b'\n').count() as u32;
            self.at = end;
        }
    }
}

impl Dialect for Python<'_> {
    fn role(&self, cursor: &TreeCursor, _parent: Kind) -> Role {
        let node = cursor.node();
        match ROLES.of(node) {
            Role::Node(Kind::Statement) if is_docstring(node, self.text) => {
                Role::Token(Class::Comment)
            }
            role => role,
        }
    }

    fn name(&self, node: Node) -> Option<&str> {
        self.text
            .get(node.child_by_field_name("name")?.byte_range())
    }

    fn spell(&mut self, node: Node, class: Class, growth: &mut Growth) {
        self.take(node.end_byte(), class, growth);
        if matches!(class, Class::Operator | Class::Keyword) {
            growth.operator(node.kind());
        }
    }

    fn catch_up(&mut self, node: Node, growth: &mut Growth) {
        self.skip_to(node.start_byte(), growth);
    }
}

/// Any string that stands alone is there to be read.
fn is_docstring(statement: Node, text: &str) -> bool {
    let last = text.as_bytes().get(statement.end_byte().wrapping_sub(1));
    matches!(last, Some(b'"' | b'\''))
        && statement.child_count() == 1
        && (statement.child(0)).is_some_and(|only| only.kind() == "string")
}

fn role(kind: &str) -> Role {
    match kind {
        "comment" => Role::Token(Class::Comment),
        "identifier" => Role::Leaf(Kind::Name),
        "string" => Role::Leaf(Kind::Text),
        "integer" | "float" => Role::Leaf(Kind::Number),
        "true" | "false" | "none" | "ellipsis" => Role::Leaf(Kind::Constant),
        _ => (statement(kind).or(expression(kind))).map_or(Role::Transparent, Role::Node),
    }
}

fn statement(kind: &str) -> Option<Kind> {
    Some(match kind {
        "import_statement" | "import_from_statement" | "future_import_statement" => Kind::Import,
        "decorator" => Kind::Annotation,
        "type" | "type_parameter" | "type_alias_statement" => Kind::Type,
        "class_definition" => Kind::Class,
        "function_definition" => Kind::Function,
        "parameters" | "lambda_parameters" => Kind::Parameters,
        "block" => Kind::Block,
        "expression_statement" | "pass_statement" | "delete_statement" => Kind::Statement,
        "global_statement" | "nonlocal_statement" => Kind::Statement,
        "print_statement" | "exec_statement" => Kind::Call,
        "if_statement" | "elif_clause" => Kind::If,
        "for_statement" | "while_statement" => Kind::Loop,
        "match_statement" => Kind::Switch,
        "case_clause" => Kind::Case,
        "try_statement" | "with_statement" => Kind::Try,
        "except_clause" => Kind::Catch,
        "return_statement" => Kind::Return,
        "raise_statement" => Kind::Throw,
        "assert_statement" => Kind::Assert,
        "break_statement" | "continue_statement" => Kind::Jump,
        _ => return None,
    })
}

fn expression(kind: &str) -> Option<Kind> {
    Some(match kind {
        "assignment" | "named_expression" => Kind::Assignment,
        "augmented_assignment" => Kind::Update,
        "conditional_expression" | "if_clause" => Kind::If,
        "list_comprehension" | "set_comprehension" | "dictionary_comprehension" => Kind::Loop,
        "generator_expression" => Kind::Loop,
        "yield" => Kind::Return,
        "lambda" => Kind::Lambda,
        "call" => Kind::Call,
        "attribute" => Kind::Member,
        "subscript" => Kind::Index,
        "list" | "tuple" | "set" | "dictionary" | "expression_list" => Kind::Collection,
        "pattern_list" | "tuple_pattern" | "list_pattern" => Kind::Collection,
        "binary_operator" | "unary_operator" | "boolean_operator" => Kind::Operation,
        "comparison_operator" | "not_operator" => Kind::Operation,
        _ => return None,
    })
}
