//! The fields of a class that are variables to a segment, and the methods that use them.

use rustc_hash::{FxHashMap, FxHashSet};
use tree_sitter::Node;

use super::variables::{Declared, Home, declared_type};
use crate::languages::segments::nodes::{children, field_text, fields, text};
use crate::languages::support::walk;

/// What a call of a method without a receiver needs. Overloads count as one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Needs {
    Nothing,
    Instance,
    /// A segment has copies of the fields, which the method would not see.
    Fields,
}

/// With those of the classes around it.
pub struct Members<'a> {
    /// Only its own.
    pub declarations: Vec<Node<'a>>,
    pub type_parameters: Vec<Node<'a>>,
    pub is_interface: bool,
    /// A static field with an initialiser is taken for a constant, and is not among them.
    pub fields: Vec<Declared<'a>>,
    pub methods: FxHashMap<&'a str, Needs>,
}

impl<'a> Members<'a> {
    pub fn of(source: &'a str, class: Node<'a>, body: Node<'a>, outer: Option<&Self>) -> Self {
        let own = fields(class, "type_parameters").into_iter();
        let around = outer.into_iter().flat_map(|outer| &outer.type_parameters);
        let mut members = Self {
            declarations: declarations(body),
            type_parameters: own.flat_map(children).chain(around.copied()).collect(),
            is_interface: class.kind() == "interface_declaration",
            fields: outer.map(|outer| outer.fields.clone()).unwrap_or_default(),
            methods: outer.map(|outer| outer.methods.clone()).unwrap_or_default(),
        };
        let components = fields(class, "parameters").into_iter().flat_map(children);
        for member in components.chain(members.declarations.clone()) {
            members.add_fields(source, member);
        }
        members.add_methods(source);
        members
    }

    fn add_fields(&mut self, source: &'a str, member: Node) {
        let is_static = is_static(member);
        let declarators = match member.kind() {
            "field_declaration" => fields(member, "declarator"),
            "formal_parameter" => vec![member],
            _ => return,
        };
        for declarator in declarators {
            let name = field_text(source, declarator, "name");
            self.fields.retain(|hidden| hidden.name != name);
            let is_set = declarator.child_by_field_name("value").is_some();
            if !is_static || !is_set && !has_modifier(member, "final") {
                self.fields.push(Declared {
                    name,
                    ty: declared_type(source, member, declarator),
                    home: Home::Field { is_static },
                });
            }
        }
    }

    fn add_methods(&mut self, source: &'a str) {
        let mut callers = FxHashMap::<_, Vec<_>>::default();
        let mut users = Vec::new();
        let all = self.declarations.iter();
        for &method in all.filter(|one| one.kind() == "method_declaration") {
            let name = field_text(source, method, "name");
            let is_free = is_static(method) || method.parent().is_some_and(is_file);
            let own = if is_free {
                Needs::Nothing
            } else {
                Needs::Instance
            };
            let needs = self.methods.entry(name).or_insert(own);
            *needs = own.max(*needs);
            let (called, uses_fields) = self.mentions(source, method);
            (called.into_iter()).for_each(|one| callers.entry(one).or_default().push(name));
            users.extend(uses_fields.then_some(name));
        }
        let of_outer = self
            .methods
            .iter()
            .filter(|(_, one)| **one == Needs::Fields);
        users.extend(of_outer.map(|(name, _)| *name));
        while let Some(user) = users.pop() {
            self.methods.insert(user, Needs::Fields);
            users.extend(callers.remove(user).unwrap_or_default());
        }
    }

    /// The methods that it calls without a receiver, and whether it may use a field itself.
    fn mentions(&self, source: &'a str, method: Node) -> (Vec<&'a str>, bool) {
        let (mut called, mut names, mut locals) = (Vec::new(), Vec::new(), FxHashSet::default());
        let mut uses_this = false;
        walk(method, |node| match node.kind() {
            "method_invocation" if node.child_by_field_name("object").is_none() => {
                called.push(field_text(source, node, "name"));
            }
            "formal_parameter" | "variable_declarator" | "enhanced_for_statement" => {
                locals.insert(field_text(source, node, "name"));
            }
            "identifier" => names.push(text(source, node)),
            "this" | "super" => uses_this = true,
            _ => {}
        });
        let is_used = |one: &Declared| names.contains(&one.name) && !locals.contains(one.name);
        (called, uses_this || self.fields.iter().any(is_used))
    }
}

pub fn is_class(kind: &str) -> bool {
    matches!(
        kind,
        "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration"
    )
}

fn is_file(node: Node) -> bool {
    node.kind() == "program"
}

fn declarations(body: Node) -> Vec<Node> {
    let mut all = children(body);
    let after_constants = all.pop_if(|last| last.kind() == "enum_body_declarations");
    after_constants.map_or(all, children)
}

fn is_static(member: Node) -> bool {
    has_modifier(member, "static")
}

fn has_modifier(member: Node, word: &str) -> bool {
    let modifiers = member.child(0).filter(|first| first.kind() == "modifiers");
    modifiers.is_some_and(|all| all.children(&mut all.walk()).any(|one| one.kind() == word))
}
