//! How Python's definitions are read for grafting, and how new statements are written.

mod definitions;
mod imports;
mod words;

use tree_sitter::Node;

use super::read::masked;
use super::snippets::{as_returned, literal, variable};
use crate::languages::grafting::{
    Definition, Grafting, Import, Outline, Parameter, Parts, Space, Style,
};
use crate::languages::support::{check_nesting, parse, walk};
use crate::languages::{Expression, PrintedCall};
use crate::value::Value;

static STYLE: Style = Style {
    comment: "#",
    indentation: "    ",
    gap: 2,
    has_equations: false,
    needs_classes: false,
};

pub struct Syntax;

impl Grafting for Syntax {
    fn parts(&self, text: &str) -> Result<Parts, String> {
        // It refuses the texts that would crash the grammar.
        masked(text)?;
        let tree = parse(&tree_sitter_python::LANGUAGE.into(), text)?;
        let (root, mut parts) = (tree.root_node(), Parts::default());
        check_nesting(walk(root, |node| survey(node, text, &mut parts)))?;
        parts.words = words::words(root, text);
        imports::read(root, text, &mut parts);
        definitions::read(root, text, &mut parts);
        Ok(parts)
    }

    fn style(&self) -> &'static Style {
        &STYLE
    }

    fn neighbours(&self, outline: &Outline) -> Vec<String> {
        let module = |import: &Import| {
            let module = import
                .head
                .strip_prefix("from ")?
                .strip_suffix(" import ")?;
            Some(format!("{}.py", module.rsplit('.').next()?))
        };
        outline.imports().iter().filter_map(module).collect()
    }

    fn wrapper(&self, _: &Definition, parameters: &[Parameter], call: &PrintedCall) -> String {
        let names = Vec::from_iter(parameters.iter().map(|one| &*one.name)).join(", ");
        let imports = call.imports.join("\n");
        format!(
            "{imports}\ndef wrapper_({names}):\n    return {}",
            call.call
        )
    }

    fn delegation(
        &self,
        host: &Definition,
        donor: &Definition,
        name: &str,
        arguments: &[String],
    ) -> PrintedCall {
        let spread = |(parameter, argument): (&Parameter, &String)| match parameter.is_variadic {
            true => format!("*{argument}"),
            false => argument.clone(),
        };
        let arguments = Vec::from_iter(donor.parameters.iter().zip(arguments).map(spread));
        let function = match donor.space {
            Space::Member => self.field(host, name),
            _ => name.into(),
        };
        PrintedCall {
            call: format!("return {function}({})", arguments.join(", ")),
            imports: Vec::new(),
        }
    }

    fn binding(&self, _: &Parameter, name: &str, value: &str) -> String {
        format!("{name} = {value}")
    }

    fn field(&self, method: &Definition, name: &str) -> String {
        format!("{}.{name}", method.receiver.as_deref().unwrap_or("self"))
    }

    fn keeping(&self, constructor: &Definition, parameter: &Parameter) -> (Option<String>, String) {
        let name = &parameter.name;
        (None, format!("{} = {name}", self.field(constructor, name)))
    }

    fn alias(&self, import: &Import, name: &str) -> Option<String> {
        let imported = import.item.split(' ').next()?;
        (!imported.contains('.')).then(|| format!("{imported} as {name}"))
    }

    fn literal(&self, value: &Value, _: &str) -> Option<String> {
        Some(literal(value))
    }

    fn changed(&self, _: &str, value: &Value) -> Option<String> {
        Some(literal(value))
    }

    fn operand(&self, parameter: &Parameter, value: &Value) -> Expression {
        variable(&parameter.name, value)
    }

    fn returned(&self, result: Expression, _: &Definition, expected: &Value) -> PrintedCall {
        as_returned(result, expected).printed()
    }
}

fn survey(node: Node, text: &str, parts: &mut Parts) {
    match node.kind() {
        "comment" => parts.comments.push(node.byte_range()),
        "string" if text[node.byte_range()].contains('\n') => parts.texts.push(node.byte_range()),
        "for_in_clause" | "if_clause" => {}
        kind if ["_statement", "_definition", "_clause", "decorator"]
            .iter()
            .any(|ending| kind.ends_with(ending)) =>
        {
            parts.statements.insert(node.start_byte());
        }
        _ => {}
    }
}

/// The named ones, without comments.
fn children(node: Node) -> Vec<Node> {
    let mut cursor = node.walk();
    let named = node.named_children(&mut cursor);
    named.filter(|child| !child.is_extra()).collect()
}

/// The text of a node's field, which is empty if it has none.
fn field<'t>(node: Node, name: &str, text: &'t str) -> &'t str {
    (node.child_by_field_name(name)).map_or("", |child| &text[child.byte_range()])
}

fn is_docstring(statement: Node) -> bool {
    let is_text = |only: Node| matches!(only.kind(), "string" | "concatenated_string");
    statement.kind() == "expression_statement"
        && matches!(children(statement)[..], [only] if is_text(only))
}
