//! How Java's definitions are read for grafting, and how new statements are written.

mod definitions;
mod words;

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::snippets::{ARRAY, as_returned, quoted, scalar};
use super::syntax::Primitive;
use crate::languages::expression::TypeName;
use crate::languages::grafting::{Definition, Grafting, Kind, Outline, Parameter, Parts, Style};
use crate::languages::support::{check_nesting, parse, walk};
use crate::languages::{Expression, PrintedCall};
use crate::value::Value;

static STYLE: Style = Style {
    comment: "//",
    indentation: "    ",
    gap: 1,
    has_equations: false,
    needs_classes: true,
};

pub struct Syntax;

impl Grafting for Syntax {
    fn parts(&self, text: &str) -> Result<Parts, String> {
        let tree = parse(&tree_sitter_java::LANGUAGE.into(), text)?;
        let (root, mut parts) = (tree.root_node(), Parts::default());
        check_nesting(walk(root, |node| match node.kind() {
            "line_comment" | "block_comment" => parts.comments.push(node.byte_range()),
            "string_literal" if text[node.byte_range()].contains('\n') => {
                parts.texts.push(node.byte_range());
            }
            _ => {}
        }))?;
        parts.words = words::words(root, text);
        definitions::read(root, text, &mut parts);
        Ok(parts)
    }

    fn style(&self) -> &'static Style {
        &STYLE
    }

    fn neighbours(&self, outline: &Outline) -> Vec<String> {
        let is_known = |name: &str| {
            (outline.definitions().iter()).any(|one| one.kind == Kind::Type && one.name == name)
                || outline.imports().iter().any(|one| one.names == [name])
        };
        let classes = outline
            .mentions_with_neighbours()
            .filter(|name| name.starts_with(char::is_uppercase));
        let unknown = BTreeSet::from_iter(classes)
            .into_iter()
            .filter(|name| !is_known(name));
        unknown.map(|name| format!("{name}.java")).collect()
    }

    fn wrapper(&self, like: &Definition, parameters: &[Parameter], call: &PrintedCall) -> String {
        let declare = |one: &Parameter| format!("{} {}", one.declared, one.name);
        let parameters = Vec::from_iter(parameters.iter().map(declare)).join(", ");
        let (imports, body) = (call.imports.join("\n"), giving(like, &call.call));
        format!(
            "{imports}\n{} wrapper_({parameters}) {{\n    {body}\n}}",
            like.declared
        )
    }

    fn delegation(
        &self,
        host: &Definition,
        donor: &Definition,
        name: &str,
        arguments: &[String],
    ) -> PrintedCall {
        let result = Expression::variable(
            &format!("{name}({})", arguments.join(", ")),
            type_name(&donor.declared),
            &Value::Null,
        );
        let mut printed = as_returned(result, &type_name(&host.declared)).printed();
        printed.call = giving(host, &printed.call);
        printed
    }

    fn binding(&self, parameter: &Parameter, name: &str, value: &str) -> String {
        format!("{} {name} = {value};", parameter.declared)
    }

    fn field(&self, _: &Definition, name: &str) -> String {
        format!("this.{name}")
    }

    fn keeping(&self, _: &Definition, parameter: &Parameter) -> (Option<String>, String) {
        let Parameter { name, declared, .. } = parameter;
        let field = format!("private final {declared} {name};");
        (Some(field), format!("this.{name} = {name};"))
    }

    fn modifiers(&self, written: &str, helper: &Definition, host: &Definition) -> String {
        let has = |modifier| written.split_whitespace().any(|word| word == modifier);
        match helper.kind {
            Kind::Type if helper.owner.is_none() => written.replacen("public ", "", 1),
            Kind::Function if !helper.is_implicit && !written.contains('@') => {
                let is_static = has("static") || host.is_static;
                format!("private {}", if is_static { "static " } else { "" })
            }
            Kind::Value if host.is_static && !has("static") => format!("{written}static "),
            _ => written.into(),
        }
    }

    fn literal(&self, value: &Value, declared: &str) -> Option<String> {
        let primitive = Primitive::ALL
            .into_iter()
            .find(|one| one.keyword() == declared);
        match (value, primitive) {
            (Value::Null, None) => Some("null".into()),
            (Value::Text(text), None) if matches!(declared, "String" | "CharSequence") => {
                Some(quoted(text, '"'))
            }
            (_, Some(primitive)) => Some(scalar(primitive, value)),
            _ => None,
        }
    }

    fn changed(&self, written: &str, value: &Value) -> Option<String> {
        let declared = match value {
            Value::Text(_) if written.starts_with('\'') => "char",
            Value::Text(_) => "String",
            Value::Int(_) if written.ends_with(['L', 'l']) => "long",
            Value::Float(_) if written.ends_with(['F', 'f']) => "float",
            Value::Float(_) => "double",
            _ => "int",
        };
        self.literal(value, declared)
    }

    fn operand(&self, parameter: &Parameter, value: &Value) -> Expression {
        Expression::variable(&parameter.name, type_name(&parameter.declared), value)
    }

    fn returned(&self, result: Expression, host: &Definition, _: &Value) -> PrintedCall {
        as_returned(result, &type_name(&host.declared)).printed()
    }
}

fn giving(method: &Definition, expression: &str) -> String {
    match &*method.declared {
        "void" => format!("{expression};"),
        _ => format!("return {expression};"),
    }
}

/// A type as it is written, in the names that the results of calls have.
fn type_name(written: &str) -> TypeName {
    let written = written.trim();
    if let Some(item) = written.strip_suffix(ARRAY) {
        return TypeName::new(ARRAY, [type_name(item)]);
    }
    let (class, arguments) = written.split_once('<').unwrap_or((written, ""));
    let mut depth = 0;
    let arguments = arguments.strip_suffix('>').into_iter().flat_map(|all| {
        Vec::from_iter(all.split(|next| {
            depth += i32::from(next == '<') - i32::from(next == '>');
            next == ',' && depth == 0
        }))
    });
    let name = match class.rsplit('.').next().unwrap_or(class) {
        "Set" | "HashSet" | "TreeSet" | "Deque" | "Queue" => "Collection",
        "HashMap" | "TreeMap" => "Map",
        other => other,
    };
    TypeName::new(name, arguments.map(type_name))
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
