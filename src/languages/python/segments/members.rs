//! What a class defines, and which attributes of `self` each of its methods reaches.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use crate::languages::segments::nodes::{children, field_text, text};
use crate::languages::support::walk;

pub struct Members<'a> {
    /// The name of the class, if code outside it can use that.
    pub class: Option<&'a str>,
    /// For each method and each constant, the attributes that it mentions. `None` if it hands
    /// `self` on, and so may use any.
    defined: BTreeMap<&'a str, Option<BTreeSet<&'a str>>>,
}

impl<'a> Members<'a> {
    pub fn of(source: &'a str, class: Node, is_global: bool) -> Self {
        let body = class.child_by_field_name("body").map(children);
        let mut defined = BTreeMap::new();
        for statement in body.unwrap_or_default() {
            let inner = children(statement).pop().unwrap_or(statement);
            if inner.kind() == "assignment" && inner.child_by_field_name("right").is_some() {
                let name = field_text(source, inner, "left");
                let is_constant = !name.contains(char::is_lowercase);
                defined.extend(is_constant.then(|| (name, Some(BTreeSet::new()))));
            }
            let is_method = |node: &Node| node.kind() == "function_definition";
            if let Some(method) = [statement, inner].into_iter().find(is_method) {
                defined.insert(field_text(source, method, "name"), mentions(source, method));
            }
        }
        Self {
            class: is_global.then(|| field_text(source, class, "name")),
            defined,
        }
    }

    pub fn defines(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    /// The fields that a use of this member may read. `None` if that is not known.
    pub fn fields_behind(&self, member: &'a str) -> Option<Vec<&'a str>> {
        let (mut waiting, mut seen) = (vec![member], BTreeSet::new());
        while let Some(name) = waiting.pop() {
            if seen.insert(name)
                && let Some(mentioned) = self.defined.get(name)
            {
                waiting.extend(mentioned.as_ref()?);
            }
        }
        // Outside its class, a private name is another name.
        let is_reachable = self.class.is_some() && !seen.iter().any(|name| name.starts_with("__"));
        seen.retain(|name| !self.defines(name));
        is_reachable.then(|| Vec::from_iter(seen))
    }
}

/// The first parameter of a method, unless it is static.
pub fn receiver<'a>(source: &'a str, method: Node) -> Option<&'a str> {
    let first = *children(method.child_by_field_name("parameters")?).first()?;
    let name = text(source, first.named_child(0).unwrap_or(first));
    (!has_decorator(source, method, "@staticmethod")).then_some(name)
}

pub fn has_decorator(source: &str, function: Node, decorator: &str) -> bool {
    let mut before = std::iter::successors(function.prev_sibling(), Node::prev_sibling)
        .take_while(|node| matches!(node.kind(), "decorator" | "comment"));
    before.any(|node| text(source, node).trim_end() == decorator)
}

fn mentions<'a>(source: &'a str, method: Node) -> Option<BTreeSet<&'a str>> {
    let receiver = receiver(source, method);
    let (mut attributes, mut unexplained) = (BTreeSet::new(), 0);
    walk(method.child_by_field_name("body")?, |node| {
        match node.kind() {
            "attribute" if Some(field_text(source, node, "object")) == receiver => {
                attributes.insert(field_text(source, node, "attribute"));
                unexplained -= 1;
            }
            "identifier" if [receiver, Some("super")].contains(&Some(text(source, node))) => {
                unexplained += 1;
            }
            _ => {}
        }
    });
    (unexplained == 0).then_some(attributes)
}
