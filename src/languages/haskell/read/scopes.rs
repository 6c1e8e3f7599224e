//! Which variables one top-level definition binds, and where it uses them.

use std::ops::Range;

use tree_sitter::Node;

use super::tree::{Reader, children, children_in, fields, optional};
use crate::languages::support::walk;

/// A name that a pattern or a local binding introduces.
pub struct Binder<'t> {
    pub name: String,
    pub offset: usize,
    /// The equations that define it, unless it is bound by a parameter, a `case` or an arrow.
    pub equations: Vec<Node<'t>>,
    pub signature: Option<Node<'t>>,
}

/// A mention of a variable. Without a binder, it is of the top level.
pub struct Use {
    pub name: String,
    pub offset: usize,
    pub binder: Option<usize>,
}

pub struct Scopes<'r, 't> {
    reader: &'r Reader<'r>,
    pub binders: Vec<Binder<'t>>,
    uses: Vec<Use>,
    visible: Vec<usize>,
    /// Whether it binds names in a way that is not followed here, as `{..}` does.
    is_obscure: bool,
}

impl Binder<'_> {
    /// Of its equations.
    pub fn bytes(&self) -> Option<Range<usize>> {
        Some(self.equations.first()?.start_byte()..self.equations.last()?.end_byte())
    }
}

impl<'r, 't> Scopes<'r, 't> {
    pub fn of(reader: &'r Reader<'r>, definition: Node<'t>) -> Option<Self> {
        let mut pairs = reader.tokens(definition).windows(2);
        let mut scopes = Self {
            reader,
            binders: Vec::new(),
            uses: Vec::new(),
            visible: Vec::new(),
            is_obscure: pairs.any(|pair| (pair[0].text, pair[1].text) == ("..", "}")),
        };
        scopes.equation(definition);
        (!scopes.is_obscure).then_some(scopes)
    }

    /// The uses in these bytes of what is not bound in them.
    pub fn free_in(&self, bytes: Range<usize>) -> impl Iterator<Item = &Use> {
        self.uses.iter().filter(move |one| {
            let is_inside = |binder: usize| bytes.contains(&self.binders[binder].offset);
            bytes.contains(&one.offset) && !one.binder.is_some_and(is_inside)
        })
    }

    fn scoped(&mut self, within: impl FnOnce(&mut Self)) {
        let before = self.visible.len();
        within(self);
        self.visible.truncate(before);
    }

    fn equation(&mut self, node: Node<'t>) {
        self.is_obscure |= node.kind() == "function" && optional(node, "name").is_none();
        self.scoped(|scopes| {
            let own = optional(node, "patterns").map_or(vec![], children);
            own.into_iter()
                .for_each(|pattern| scopes.bind(pattern, &[]));
            scopes.declare(node);
            let parts = [fields(node, "match"), fields(node, "expression")];
            parts.concat().into_iter().for_each(|one| scopes.visit(one));
        });
    }

    fn visit(&mut self, node: Node<'t>) {
        match node.kind() {
            "variable" => self.note_use(node),
            "qualified" | "field_name" => {}
            "signature" => self.visit_field(node, "expression"),
            "lambda" | "let_in" => self.equation(node),
            "alternative" => self.scoped(|scopes| {
                scopes.bind_field(node);
                scopes.equation(node);
            }),
            "let" => self.declare(node),
            "bind" | "generator" | "pattern_guard" => {
                self.visit_field(node, "expression");
                self.bind_field(node);
            }
            "list_comprehension" => {
                self.scoped(|scopes| {
                    children(node)
                        .into_iter()
                        .rev()
                        .for_each(|one| scopes.visit(one))
                });
            }
            "do" | "match" => self.scoped(|scopes| scopes.visit_all(node)),
            _ => self.visit_all(node),
        }
    }

    fn visit_all(&mut self, node: Node<'t>) {
        children(node).into_iter().for_each(|one| self.visit(one));
    }

    fn visit_field(&mut self, node: Node<'t>, name: &str) {
        fields(node, name)
            .into_iter()
            .for_each(|one| self.visit(one));
    }

    fn note_use(&mut self, node: Node) {
        let name = self.reader.token(node).text;
        self.uses.push(Use {
            name: name.into(),
            offset: node.start_byte(),
            binder: self.find(name, 0),
        });
    }

    fn find(&self, name: &str, from: usize) -> Option<usize> {
        let mut visible = self.visible[from..].iter().copied();
        visible.rfind(|&binder| self.binders[binder].name == name)
    }

    fn bind_field(&mut self, node: Node<'t>) {
        (fields(node, "pattern").into_iter()).for_each(|pattern| self.bind(pattern, &[]));
    }

    fn bind(&mut self, pattern: Node<'t>, equations: &[Node<'t>]) {
        walk(pattern, |node| {
            self.is_obscure |= matches!(node.kind(), "view_pattern" | "signature" | "prefix_id");
            let labels_a_pattern =
                |parent: Node| parent.kind() == "field_name" && parent.next_sibling().is_some();
            if node.kind() == "variable" && !node.parent().is_some_and(labels_a_pattern) {
                self.visible.push(self.binders.len());
                self.binders.push(Binder {
                    name: self.reader.token(node).text.into(),
                    offset: node.start_byte(),
                    equations: equations.to_vec(),
                    signature: None,
                });
            }
        });
    }

    /// The bindings after the node's `let` or `where`, which all see each other.
    fn declare(&mut self, node: Node<'t>) {
        let first = self.visible.len();
        let (equations, others): (Vec<_>, Vec<_>) = (children_in(node, "binds").into_iter())
            .partition(|one| matches!(one.kind(), "function" | "bind"));
        for &equation in &equations {
            let head = optional(equation, "name").or(optional(equation, "pattern"));
            match self.find(self.reader.token(equation).text, first) {
                Some(earlier) => self.binders[earlier].equations.push(equation),
                None => head
                    .into_iter()
                    .for_each(|head| self.bind(head, &[equation])),
            }
        }
        for signature in others
            .into_iter()
            .filter(|one| optional(*one, "name").is_some())
        {
            if let Some(binder) = self.find(self.reader.token(signature).text, first) {
                self.binders[binder].signature = Some(signature);
            }
        }
        equations.into_iter().for_each(|one| self.equation(one));
    }
}
