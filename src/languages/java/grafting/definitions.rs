//! The classes, members and imports of a Java file, and which methods are stubs.

use tree_sitter::Node;

use super::{children, field};
use crate::languages::grafting::{
    Definition, Import, Kind, Parameter, Parts, Space, line_end, with_comments_above,
};

/// What a stub throws.
const EXCUSES: [&str; 3] = [
    "UnsupportedOperation",
    "NotImplemented",
    "NotYetImplemented",
];
/// What any other exception says when a stub throws it.
const APOLOGIES: [&str; 3] = ["not implemented", "not yet implemented", "todo"];

pub fn read(root: Node, text: &str, parts: &mut Parts) {
    Reader { text, parts }.members(root, None);
}

struct Reader<'a> {
    text: &'a str,
    parts: &'a mut Parts,
}

impl Reader<'_> {
    fn members(&mut self, body: Node, owner: Option<usize>) {
        for node in children(body) {
            let plain = self.plain(node, owner);
            match node.kind() {
                "package_declaration" if self.parts.definitions.is_empty() => {
                    self.parts.preamble = line_end(self.text, node.end_byte());
                }
                "import_declaration" => self.import(node),
                "enum_body_declarations" => self.members(node, owner),
                "method_declaration" | "constructor_declaration" => {
                    let is_default = body.kind() == "interface_body" && !plain.is_static;
                    let function = self.function(node, is_default, plain);
                    self.parts.definitions.extend(function);
                }
                "field_declaration" | "constant_declaration" => self.fields(node, plain),
                "static_initializer" | "block" => self.initialiser(plain),
                _ if node.kind().ends_with("_declaration") && !plain.name.is_empty() => {
                    self.class(node, plain);
                }
                _ => {}
            }
        }
    }

    fn plain(&self, node: Node, owner: Option<usize>) -> Definition {
        let start = node.start_byte();
        let modifiers = node.child(0).filter(|first| first.kind() == "modifiers");
        let after = modifiers.and_then(|one| one.next_sibling());
        let modifiers = start..after.map_or(start, |next| next.start_byte());
        let line = |point: tree_sitter::Point| point.row as u32 + 1;
        Definition {
            name: field(node, "name", self.text).into(),
            owner,
            span: with_comments_above(self.text, &self.parts.comments, start)..node.end_byte(),
            lines: (line(node.start_position()), line(node.end_position())),
            is_static: self.text[modifiers.clone()].contains("static"),
            modifiers,
            ..Definition::default()
        }
    }

    fn import(&mut self, node: Node) {
        let written = self.text[node.byte_range()].trim_start_matches("import");
        let item = written.trim_end_matches(';').trim();
        let name = item.rsplit('.').next().filter(|last| *last != "*");
        self.parts.imports.push(Import {
            head: "import ".into(),
            item: item.into(),
            tail: ";".into(),
            names: Vec::from_iter(name.map(String::from)),
            end: line_end(self.text, node.end_byte()),
            is_alone: true,
            is_leading: false,
        });
    }

    /// The default methods of an interface throw on purpose.
    fn function(&self, node: Node, is_default: bool, plain: Definition) -> Option<Definition> {
        let block = node.child_by_field_name("body")?;
        let declared = children(node.child_by_field_name("parameters")?);
        let is_constructor = node.kind() == "constructor_declaration";
        let modifiers = &self.text[plain.modifiers.clone()];
        let is_derived = |class: usize| !self.parts.definitions[class].declared.is_empty();
        let is_stub = match children(block)[..] {
            [] => is_constructor && !declared.is_empty(),
            [only] => is_excuse(&self.text[only.byte_range()]),
            _ => false,
        };
        let inside = block.start_byte() + 1;
        Some(Definition {
            kind: if is_constructor {
                Kind::Constructor
            } else {
                Kind::Function
            },
            space: if is_constructor {
                Space::Global
            } else {
                Space::Member
            },
            signature: Some(node.child_by_field_name("parameters")?.end_byte()..block.start_byte()),
            body: inside..inside.max(block.end_byte() - 1),
            parameters: declared
                .into_iter()
                .filter_map(|one| self.parameter(one))
                .collect(),
            declared: field(node, "type", self.text).into(),
            is_stub: is_stub && !is_default && !(is_constructor && modifiers.contains("private")),
            is_implicit: !is_constructor
                && (modifiers.contains("@Override")
                    || matches!(&*plain.name, "toString" | "equals" | "hashCode")
                    || modifiers.contains("public") && plain.owner.is_some_and(is_derived)),
            ..plain
        })
    }

    fn parameter(&self, node: Node) -> Option<Parameter> {
        let mut parts = children(node);
        let is_final = parts.first()?.kind() == "modifiers"
            && self.text[parts.remove(0).byte_range()].contains("final");
        let is_variadic = node.kind() == "spread_parameter";
        let declarator = if is_variadic { *parts.last()? } else { node };
        let dimensions = if is_variadic {
            "[]"
        } else {
            field(node, "dimensions", self.text)
        };
        Some(Parameter {
            name: field(declarator, "name", self.text).into(),
            declared: self.text[parts.first()?.byte_range()].to_owned() + dimensions,
            default: None,
            is_variadic,
            is_final,
        })
    }

    fn fields(&mut self, node: Node, plain: Definition) {
        let declarators = children(node)
            .into_iter()
            .filter(|one| one.kind() == "variable_declarator");
        let mut names = declarators.map(|one| field(one, "name", self.text).to_owned());
        self.parts.definitions.push(Definition {
            kind: Kind::Value,
            name: names.next().unwrap_or_default(),
            also: names.collect(),
            declared: field(node, "type", self.text).into(),
            ..plain
        });
    }

    /// It belongs to the fields that it names.
    fn initialiser(&mut self, plain: Definition) {
        let words = self
            .parts
            .words
            .iter()
            .filter(|word| plain.span.contains(&word.span.start));
        let names = words.map(|word| &self.text[word.span.clone()]);
        let is_field = |name: &&str| {
            let mut earlier = self.parts.definitions.iter();
            earlier.any(|one| one.kind == Kind::Value && one.name == **name)
        };
        let also = names.filter(is_field).map(String::from).collect();
        self.parts.definitions.push(Definition {
            kind: Kind::Companion,
            also,
            ..plain
        });
    }

    fn class(&mut self, node: Node, plain: Definition) {
        let Some(body) = node.child_by_field_name("body") else {
            return;
        };
        let constants = children(body)
            .into_iter()
            .filter(|one| one.kind() == "enum_constant");
        let supertypes = ["superclass", "interfaces"].map(|name| field(node, name, self.text));
        self.parts.definitions.push(Definition {
            kind: Kind::Type,
            cases: constants
                .map(|one| field(one, "name", self.text).into())
                .collect(),
            declared: supertypes.concat(),
            body: body.byte_range(),
            ..plain
        });
        self.members(body, Some(self.parts.definitions.len() - 1));
    }
}

fn is_excuse(statement: &str) -> bool {
    let is_sorry = || {
        APOLOGIES
            .iter()
            .any(|words| statement.to_lowercase().contains(words))
    };
    statement.starts_with("throw ")
        && (EXCUSES.iter().any(|class| statement.contains(class)) || is_sorry())
}
