//! The functions, classes and constants of a Python file, and which of them are stubs.

use tree_sitter::Node;

use super::words::targets;
use super::{children, field, is_docstring};
use crate::languages::grafting::{
    Definition, Kind, Parameter, Parts, Space, line_end, with_comments_above,
};

pub fn read(root: Node, text: &str, parts: &mut Parts) {
    let mut reader = Reader { text, parts };
    reader.block(root, None);
    reader.spare_overridden();
}

struct Reader<'a> {
    text: &'a str,
    parts: &'a mut Parts,
}

impl Reader<'_> {
    fn block(&mut self, block: Node, owner: Option<usize>) {
        for statement in children(block) {
            let node = statement
                .child_by_field_name("definition")
                .unwrap_or(statement);
            let plain = self.plain(statement, node, owner);
            match node.kind() {
                "function_definition" => {
                    let decorators = &self.text[statement.start_byte()..node.start_byte()];
                    let function = self.function(node, decorators, plain);
                    self.parts.definitions.extend(function);
                }
                "class_definition" => self.class(node, plain),
                _ => self.parts.definitions.extend(self.statement(node, plain)),
            }
        }
    }

    fn plain(&self, statement: Node, node: Node, owner: Option<usize>) -> Definition {
        let start = with_comments_above(self.text, &self.parts.comments, statement.start_byte());
        let line = |point: tree_sitter::Point| point.row as u32 + 1;
        let end = line_end(self.text, statement.end_byte());
        let is_last = self.text[statement.end_byte()..end]
            .trim_start()
            .starts_with('#');
        Definition {
            name: field(node, "name", self.text).into(),
            space: owner.map_or(Space::Global, |_| Space::Member),
            owner,
            span: start..if is_last { end } else { statement.end_byte() },
            lines: (
                line(statement.start_position()),
                line(statement.end_position()),
            ),
            ..Definition::default()
        }
    }

    fn function(&self, node: Node, decorators: &str, plain: Definition) -> Option<Definition> {
        let block = node.child_by_field_name("body")?;
        let statements = children(block);
        let docstring = statements.first().filter(|&&first| is_docstring(first));
        let code = &statements[docstring.iter().len()..];
        let colon = node
            .children(&mut node.walk())
            .find(|one| one.kind() == ":")?;
        let header = docstring.unwrap_or(&colon).end_byte();
        let rest = self.text[header..line_end(self.text, header)].trim();
        let start = match rest.is_empty() || rest.starts_with('#') {
            true => line_end(self.text, header),
            false => header + usize::from(rest.starts_with(';')),
        };
        let declared = children(node.child_by_field_name("parameters")?);
        let mut parameters = Vec::from_iter(declared.iter().filter_map(|&one| self.parameter(one)));
        let is_static = plain.owner.is_none() || decorators.contains("@staticmethod");
        let receiver = (!is_static && !parameters.is_empty()).then(|| parameters.remove(0).name);
        let is_constructor = plain.owner.is_some() && plain.name == "__init__";
        let takes_arguments = is_constructor && !parameters.is_empty();
        Some(Definition {
            kind: if is_constructor {
                Kind::Constructor
            } else {
                Kind::Function
            },
            signature: Some(node.child_by_field_name("parameters")?.byte_range()),
            signs_parameters: true,
            body: start..plain.span.end.max(start),
            parameters,
            receiver,
            declared: field(node, "return_type", self.text).into(),
            is_static,
            is_stub: code.iter().all(|&one| {
                self.does_nothing(one) || takes_arguments && self.declares_attribute(one)
            }) && !["abstract", "overload"]
                .iter()
                .any(|word| decorators.contains(word))
                && !plain.owner.is_some_and(|class| self.is_interface(class)),
            is_implicit: plain.owner.is_some()
                && plain.name.starts_with("__")
                && plain.name.ends_with("__")
                && !is_constructor,
            ..plain
        })
    }

    fn parameter(&self, node: Node) -> Option<Parameter> {
        let mut names = Vec::new();
        targets(node, &mut names);
        Some(Parameter {
            name: self.text[names.first()?.byte_range()].into(),
            declared: field(node, "type", self.text).into(),
            default: node
                .child_by_field_name("value")
                .map(|one| one.byte_range()),
            is_variadic: self.text[node.byte_range()].starts_with('*'),
            is_final: false,
        })
    }

    fn does_nothing(&self, statement: Node) -> bool {
        let written = &self.text[statement.byte_range()];
        let raised = written.strip_prefix("raise").map(str::trim_start);
        matches!(written, "pass" | "...")
            || raised.is_some_and(|one| one.starts_with("NotImplemented"))
    }

    fn declares_attribute(&self, statement: Node) -> bool {
        let assignment = statement
            .named_child(0)
            .filter(|one| one.kind() == "assignment");
        assignment.is_some_and(|one| field(one, "right", self.text) == "None")
    }

    fn is_interface(&self, class: usize) -> bool {
        self.parts.definitions[class].declared.contains("Protocol")
    }

    fn class(&mut self, node: Node, plain: Definition) {
        let Some(block) = node.child_by_field_name("body") else {
            return;
        };
        let class = self.parts.definitions.len();
        self.parts.definitions.push(Definition {
            kind: Kind::Type,
            declared: field(node, "superclasses", self.text).into(),
            ..plain
        });
        self.block(block, Some(class));
        let (definition, members) = self.parts.definitions[class..].split_at_mut(1);
        definition[0].is_stub = members.iter().all(|one| one.is_stub)
            && (!members.is_empty() || definition[0].declared.is_empty());
        self.add_attributes(class);
    }

    fn add_attributes(&mut self, class: usize) {
        let span = self.parts.definitions[class].span.clone();
        let words = self
            .parts
            .words
            .iter()
            .filter(|word| span.contains(&word.span.start));
        for word in words.filter(|word| word.is_assigned && word.is_qualified) {
            self.parts.definitions.push(Definition {
                name: self.text[word.span.clone()].into(),
                kind: Kind::Attribute,
                space: Space::Member,
                owner: Some(class),
                span: span.end..span.end,
                ..Definition::default()
            });
        }
    }

    /// An assignment defines its names. Any other statement belongs to those that it may change.
    fn statement(&self, node: Node, plain: Definition) -> Option<Definition> {
        let assignment = node.named_child(0).filter(|one| one.kind() == "assignment");
        let mut bound = Vec::new();
        if let Some(left) = assignment.and_then(|one| one.child_by_field_name("left")) {
            targets(left, &mut bound);
        }
        let mut names = bound
            .iter()
            .map(|one| self.text[one.byte_range()].to_owned());
        let Some(name) = names.next() else {
            return self.companion(node, plain);
        };
        let value = field(assignment?, "right", self.text);
        let is_typed = !field(assignment?, "type", self.text).is_empty();
        let is_derived = |class: usize| !self.parts.definitions[class].declared.is_empty();
        Some(Definition {
            kind: Kind::Value,
            also: names.collect(),
            is_stub: matches!(value, "None" | "..."),
            is_implicit: plain
                .owner
                .is_some_and(|class| is_typed || is_derived(class)),
            name,
            ..plain
        })
    }

    fn companion(&self, node: Node, plain: Definition) -> Option<Definition> {
        let written = &self.text[node.byte_range()];
        if written.contains("__name__") || is_docstring(node) || plain.owner.is_some() {
            return None;
        }
        let is_value = |name: &str| {
            let mut earlier = self.parts.definitions.iter();
            earlier.any(|one| one.kind == Kind::Value && one.name == name)
        };
        let words = self
            .parts
            .words
            .iter()
            .filter(|word| plain.span.contains(&word.span.start));
        let changed = words.filter(|word| {
            let (before, name) = (&self.text[..word.span.start], &self.text[word.span.clone()]);
            let is_subject = before.trim_end_matches([' ', '\t']).ends_with('\n') && is_value(name);
            word.space == Space::Global && (word.is_assigned || is_subject)
        });
        let mut also = Vec::from_iter(changed.map(|word| self.text[word.span.clone()].to_owned()));
        if node.kind() == "try_statement" {
            let imports = written.lines().filter(|line| line.contains("import "));
            also.extend(imports.filter_map(|line| Some(line.split(' ').next_back()?.into())));
        }
        (!also.is_empty()).then(|| Definition {
            kind: Kind::Companion,
            name: String::new(),
            also,
            ..plain
        })
    }

    /// An empty method that a subclass fills is meant to be empty.
    fn spare_overridden(&mut self) {
        let all = &mut self.parts.definitions;
        for stub in 0..all.len() {
            let Some(base) = all[stub].owner.filter(|_| all[stub].is_stub) else {
                continue;
            };
            let derives = |class: usize| {
                let mut bases = all[class].declared.split(['(', ')', ',', ' ', '[']);
                bases.any(|name| name == all[base].name)
            };
            let overrides = |one: &Definition| {
                one.name == all[stub].name && !one.is_stub && one.owner.is_some_and(derives)
            };
            all[stub].is_stub = !all.iter().any(overrides);
        }
    }
}
