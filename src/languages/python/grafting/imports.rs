//! The imports at the top level of a Python file, item by item.

use tree_sitter::Node;

use super::{children, field, is_docstring};
use crate::languages::grafting::{Import, Parts, line_end, with_comments_above};

pub fn read(root: Node, text: &str, parts: &mut Parts) {
    let statements = children(root);
    for &statement in &statements {
        parts.imports.extend(items(statement, text));
    }
    parts.preamble = match statements.first() {
        Some(&first) if is_docstring(first) => line_end(text, first.end_byte()),
        Some(first) => {
            let start = with_comments_above(text, &parts.comments, first.start_byte());
            text[..start].trim_end().len()
        }
        None => 0,
    };
}

fn items(statement: Node, text: &str) -> Vec<Import> {
    let module = match statement.kind() {
        "import_statement" => None,
        "import_from_statement" => Some(field(statement, "module_name", text)),
        "future_import_statement" => Some("__future__"),
        _ => return Vec::new(),
    };
    let is_future = module == Some("__future__");
    let import = |node: Node| {
        let item = Vec::from_iter(text[node.byte_range()].split_whitespace()).join(" ");
        let name = match node.kind() {
            "aliased_import" => Some(field(node, "alias", text)),
            "wildcard_import" => None,
            _ => item.split('.').next(),
        };
        Import {
            names: Vec::from_iter(name.filter(|_| !is_future).map(String::from)),
            head: module.map_or("import ".into(), |module| format!("from {module} import ")),
            is_alone: module.is_none() || name.is_none(),
            end: line_end(text, statement.end_byte()),
            is_leading: is_future,
            item,
            ..Import::default()
        }
    };
    let has_module = statement.kind() == "import_from_statement";
    let items = children(statement).into_iter().skip(has_module.into());
    items.map(import).collect()
}
