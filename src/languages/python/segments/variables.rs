//! The variables of one function: what binds each, and where.

use std::ops::Range;

use indexmap::IndexMap;
use tree_sitter::Node;

use super::members::{Members, has_decorator, receiver};
use crate::languages::segments::nodes::{children, field_text, fields, text};
use crate::languages::segments::{Flow, Variable, Variables};

#[derive(Clone, PartialEq)]
pub enum Binding<'a> {
    Parameter,
    /// It may have a value after this offset.
    Local(usize),
    /// It belongs to a function around this one.
    Outer,
    /// It is declared so.
    Global,
    /// An attribute of `self`.
    Field,
    /// This statement binds it.
    Import(&'a str),
    /// A nested function or class.
    Definition,
}

#[derive(Clone, Copy)]
struct Receiver<'a> {
    name: &'a str,
    members: &'a Members<'a>,
    is_class: bool,
}

pub struct Table<'a> {
    source: &'a str,
    /// A [`Variable`] is a position here.
    bindings: IndexMap<String, Binding<'a>>,
    receiver: Option<Receiver<'a>>,
    /// The offsets at which the receiver is used, and whether for something of its class.
    uses: Vec<(usize, bool)>,
}

impl<'a> Table<'a> {
    pub fn of(
        source: &'a str,
        function: Node,
        members: Option<&'a Members<'a>>,
        outer: Option<&Self>,
    ) -> Self {
        let own = members.zip(receiver(source, function));
        let own = own.map(|(members, name)| Receiver {
            name,
            members,
            is_class: has_decorator(source, function, "@classmethod"),
        });
        let mut table = Self {
            source,
            bindings: IndexMap::new(),
            receiver: own.or(outer.and_then(|outer| outer.receiver)),
            uses: Vec::new(),
        };
        for name in parameters(function) {
            table.bind(name, Binding::Parameter);
        }
        for body in fields(function, "body") {
            table.bind_within(body, None);
        }
        outer.inspect(|outer| table.inherit(outer));
        table
    }

    fn inherit(&mut self, outer: &Self) {
        for (name, binding) in &outer.bindings {
            let binding = match binding {
                Binding::Parameter | Binding::Local(_) => Binding::Outer,
                other => other.clone(),
            };
            self.bindings.entry(name.clone()).or_insert(binding);
        }
    }

    fn bind(&mut self, name: Node, binding: Binding<'a>) {
        let name = text(self.source, name).to_owned();
        self.bindings.entry(name).or_insert(binding);
    }

    /// What a loop binds may have a value from its `start` on, in a later round.
    fn bind_within(&mut self, node: Node, start: Option<usize>) {
        let is_loop = matches!(node.kind(), "for_statement" | "while_statement");
        let start = start.or(is_loop.then(|| node.start_byte()));
        let local = Binding::Local(start.unwrap_or(node.start_byte()));
        let (names, binding) = match node.kind() {
            "lambda" => return,
            "function_definition" | "class_definition" => {
                let names = fields(node, "name").into_iter();
                return names.for_each(|name| self.bind(name, Binding::Definition));
            }
            "import_statement" | "import_from_statement" => {
                (imported(node), Binding::Import(text(self.source, node)))
            }
            "global_statement" => (children(node), Binding::Global),
            "nonlocal_statement" => (children(node), Binding::Outer),
            "assignment" | "augmented_assignment" | "for_statement" => {
                (targets(fields(node, "left")), local)
            }
            "named_expression" => (fields(node, "name"), local),
            "as_pattern_target" => (targets(children(node)), local),
            "case_pattern" => (captured(node), local),
            _ => (Vec::new(), local),
        };
        for name in names {
            self.bind(name, binding.clone());
        }
        for child in children(node) {
            self.bind_within(child, start);
        }
    }

    pub fn get(&self, variable: Variable) -> (&str, &Binding<'a>) {
        let name = self.bindings.get_index(variable).map(|(name, _)| name);
        (name.map_or("", String::as_str), &self.bindings[variable])
    }

    pub fn find(&self, name: &str) -> Option<Variable> {
        self.bindings.get_index_of(name)
    }

    pub fn may_have_value(&self, variable: Variable, offset: usize) -> bool {
        !matches!(self.bindings[variable], Binding::Local(start) if start >= offset)
    }

    /// Those that a caller may see after the function has ended.
    pub fn lasting(&self) -> Variables {
        let lasts = |&variable: &Variable| {
            matches!(
                self.bindings[variable],
                Binding::Parameter | Binding::Outer | Binding::Global | Binding::Field
            )
        };
        (0..self.bindings.len()).filter(lasts).collect()
    }

    pub fn globals(&self) -> impl Iterator<Item = &String> {
        let all = self.bindings.iter();
        all.filter_map(|(name, binding)| (*binding == Binding::Global).then_some(name))
    }

    pub fn is_receiver(&self, name: &str) -> bool {
        self.receiver.is_some_and(|receiver| receiver.name == name)
    }

    /// Whether an attribute of the receiver is something that its class defines.
    pub fn is_member(&self, attribute: Node) -> bool {
        let name = field_text(self.source, attribute, "attribute");
        (self.receiver).is_some_and(|receiver| receiver.is_class || receiver.members.defines(name))
    }

    /// The variable for a field of the receiver that is used at this offset.
    pub fn field(&mut self, name: &str, offset: usize) -> Variable {
        self.uses.push((offset, false));
        let receiver = self.receiver.map_or("", |receiver| receiver.name);
        let name = format!("{receiver}.{name}");
        self.bindings.insert_full(name, Binding::Field).0
    }

    /// A use of a method or a constant of the receiver, which reads the fields behind it.
    pub fn member(&mut self, attribute: Node) -> Flow {
        let (name, offset) = (
            field_text(self.source, attribute, "attribute"),
            attribute.start_byte(),
        );
        self.uses.push((offset, true));
        let behind = self.receiver.and_then(|receiver| {
            let behind = receiver.members.fields_behind(name)?;
            Some(if receiver.is_class { vec![] } else { behind })
        });
        behind.map_or(Flow::Immovable, |names| {
            let read = |name| Flow::Read(self.field(name, offset));
            Flow::InTurn(names.into_iter().map(read).collect())
        })
    }

    /// The statement that makes a receiver without fields, if these bytes use one.
    pub fn making_receiver(&self, bytes: &Range<usize>, holder: &str) -> Option<String> {
        let receiver = self.receiver?;
        let uses = self.uses.iter().filter(|(at, _)| bytes.contains(at));
        let needs_class = uses.map(|(_, is_member)| *is_member).max()?;
        let value = match receiver.members.class.filter(|_| needs_class) {
            Some(class) if receiver.is_class => class.into(),
            Some(class) => format!("object.__new__({class})"),
            None => format!("{holder}()"),
        };
        Some(format!("{} = {value}", receiver.name))
    }
}

/// The names of the parameters of a function or a lambda.
pub fn parameters(function: Node) -> Vec<Node> {
    let all = function.child_by_field_name("parameters").map(children);
    let name = |parameter| {
        std::iter::successors(Some(parameter), |node: &Node| node.named_child(0))
            .find(|node| node.kind() == "identifier")
    };
    all.into_iter().flatten().filter_map(name).collect()
}

/// The variables among the targets of an assignment.
pub fn targets(mut waiting: Vec<Node>) -> Vec<Node> {
    let mut names = Vec::new();
    while let Some(node) = waiting.pop() {
        match node.kind() {
            "identifier" => names.push(node),
            "attribute" | "subscript" => {}
            _ => waiting.extend(children(node)),
        }
    }
    names.reverse();
    names
}

/// The variables that a pattern of `match` binds.
pub fn captured(pattern: Node) -> Vec<Node> {
    let parts = children(pattern);
    match pattern.kind() {
        "identifier" => vec![pattern],
        "dotted_name" if parts.len() > 1 => Vec::new(),
        "class_pattern" | "keyword_pattern" => {
            parts.into_iter().skip(1).flat_map(captured).collect()
        }
        _ => parts.into_iter().flat_map(captured).collect(),
    }
}

pub fn imported(statement: Node) -> Vec<Node> {
    let names = fields(statement, "name").into_iter();
    let bound = names.map(|name| name.child_by_field_name("alias").or(name.named_child(0)));
    bound.flatten().collect()
}
