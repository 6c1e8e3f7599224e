//! Expressions other than operators and literals, and the targets of assignments.

use tree_sitter::Node;

use super::operators::is_operation;
use super::{Reader, children, field, fields, has_token, tokens};
use crate::languages::python::syntax::{Clause, Comprehension, Element, Expr, Keyword, Operator};

impl Reader<'_> {
    pub(super) fn expression(&mut self, node: Node) -> Option<Expr> {
        match node.kind() {
            _ if is_operation(node) => self.operation(node),
            "identifier" => self.variable(node),
            "attribute" | "member_type" => self.attribute(node),
            "subscript" => self.subscript(node.named_child(0)?, fields(node, "subscript"), node),
            "generic_type" => {
                let arguments = node.named_child(1)?;
                self.subscript(node.named_child(0)?, children(arguments), arguments)
            }
            "union_type" => self.union(node),
            "slice" => self.slice(node),
            "call" => self.call(node),
            "type" | "parenthesized_expression" => self.expression(node.named_child(0)?),
            "tuple_pattern" if node.named_child_count() == 1 && !has_token(node, ",") => {
                self.expression(node.named_child(0)?)
            }
            "tuple" | "tuple_pattern" | "expression_list" | "pattern_list" => {
                self.items(node).map(Expr::Tuple)
            }
            "list" | "list_pattern" => self.items(node).map(Expr::List),
            "set" => self.items(node).map(Expr::Set),
            "dictionary" => self.each(children(node), Self::entry).map(Expr::Dict),
            "list_comprehension"
            | "set_comprehension"
            | "dictionary_comprehension"
            | "generator_expression" => self.comprehension(node),
            "yield" => self.yielded(node),
            _ => self.literal(node),
        }
    }

    fn variable(&mut self, node: Node) -> Option<Expr> {
        let name = self.name(node)?;
        self.evidence.note_use(&name);
        Some(Expr::Name(name))
    }

    fn attribute(&mut self, node: Node) -> Option<Expr> {
        let owner = self.expression(node.named_child(0)?)?;
        Some(Expr::Attribute(
            owner.into(),
            self.name(node.named_child(1)?)?,
        ))
    }

    /// In an annotation, the grammar nests `a | b | c` either way.
    fn union(&mut self, node: Node) -> Option<Expr> {
        let (mut members, mut pending) = (Vec::new(), vec![node]);
        while let Some(node) = pending.pop() {
            let is_union = node.kind() == "binary_operator" && has_token(node, "|");
            match is_union || matches!(node.kind(), "type" | "union_type") {
                true => pending.extend(children(node).into_iter().rev()),
                false => members.push(self.expression(node)?),
            }
        }
        let union =
            |left: Expr, right: Expr| Expr::Binary(Operator::BitOr, left.into(), right.into());
        members.into_iter().reduce(union)
    }

    pub(super) fn items(&mut self, node: Node) -> Option<Vec<Expr>> {
        self.each(children(node), Self::item)
    }

    /// An expression that may have a star before it.
    pub(super) fn item(&mut self, node: Node) -> Option<Expr> {
        match self.take_star(node) {
            true => Some(Expr::Starred(self.expression(node)?.into())),
            false => self.expression(node),
        }
    }

    /// One expression, or a tuple if there is a comma among the tokens of `parent`.
    pub(super) fn listed(&mut self, nodes: Vec<Node>, parent: Node) -> Option<Expr> {
        match has_token(parent, ",") {
            true => self.each(nodes, Self::item).map(Expr::Tuple),
            false => self.expression(*nodes.first()?),
        }
    }

    fn subscript(&mut self, owner: Node, indices: Vec<Node>, brackets: Node) -> Option<Expr> {
        let owner = self.expression(owner)?;
        let indices = self.each(indices, Self::item)?;
        let is_tuple = has_token(brackets, ",") || matches!(indices[..], [Expr::Starred(_)]);
        let index = match is_tuple {
            true => Expr::Tuple(indices),
            false => indices.into_iter().next()?,
        };
        Some(Expr::Subscript(owner.into(), index.into()))
    }

    fn slice(&mut self, node: Node) -> Option<Expr> {
        let mut bounds = [None, None, None];
        let mut place = 0;
        for token in tokens(node) {
            match token.kind() {
                ":" => place += 1,
                _ => *bounds.get_mut(place)? = Some(self.expression(token)?),
            }
        }
        Some(Expr::Slice(bounds.into()))
    }

    fn call(&mut self, node: Node) -> Option<Expr> {
        let callee = self.expression(field(node, "function")?)?;
        let (arguments, keywords) = self.arguments(field(node, "arguments")?)?;
        self.evidence.note_call(&callee, arguments.len());
        self.calls.note_call(&callee, &arguments, &keywords);
        Some(Expr::Call(callee.into(), arguments, keywords))
    }

    pub(super) fn arguments(&mut self, node: Node) -> Option<(Vec<Expr>, Vec<Keyword>)> {
        if node.kind() == "generator_expression" {
            return Some((vec![self.expression(node)?], Vec::new()));
        }
        let (mut arguments, mut keywords) = (Vec::new(), Vec::new());
        for argument in children(node) {
            if matches!(argument.kind(), "keyword_argument" | "dictionary_splat") {
                keywords.push(self.keyword(argument)?);
                continue;
            }
            let is_in_order = |item: &Expr| keywords.is_empty() || matches!(item, Expr::Starred(_));
            arguments.push(self.item(argument).filter(is_in_order)?);
        }
        let names = keywords
            .iter()
            .filter_map(|keyword| keyword.name.as_deref());
        are_distinct(names).then_some((arguments, keywords))
    }

    fn keyword(&mut self, node: Node) -> Option<Keyword> {
        Some(Keyword {
            name: self.optional(field(node, "name"), |reader, name| reader.identifier(name))?,
            value: self.expression(*children(node).last()?)?,
        })
    }

    fn entry(&mut self, node: Node) -> Option<(Option<Expr>, Expr)> {
        let key = self.optional(field(node, "key"), Self::expression)?;
        Some((key, self.expression(*children(node).last()?)?))
    }

    fn comprehension(&mut self, node: Node) -> Option<Expr> {
        let parts = children(node);
        let (body, rest) = parts.split_first()?;
        let element = self.element(node.kind(), *body)?;
        let mut clauses: Vec<Clause> = Vec::new();
        for part in rest {
            if part.kind() == "for_in_clause" {
                clauses.push(self.clause(*part)?);
            } else {
                let condition = self.expression(part.named_child(0)?)?;
                clauses.last_mut()?.conditions.push(condition);
            }
        }
        Some(match rest.iter().any(|part| has_token(*part, "async")) {
            true => Expr::Invalid("an asynchronous comprehension".into()),
            false => Expr::Comprehension(Comprehension { element, clauses }.into()),
        })
    }

    fn element(&mut self, kind: &str, body: Node) -> Option<Element> {
        match kind {
            "list_comprehension" => self.expression(body).map(Element::List),
            "set_comprehension" => self.expression(body).map(Element::Set),
            "generator_expression" => self.expression(body).map(Element::Generator),
            _ => self
                .entry(body)
                .and_then(|(key, value)| Some(Element::Dict(key?, value))),
        }
    }

    fn clause(&mut self, node: Node) -> Option<Clause> {
        let iterable = field(node, "right").filter(|_| !has_token(node, ","))?;
        Some(Clause {
            target: self.target(field(node, "left")?)?,
            iterable: self.expression(iterable)?,
            conditions: Vec::new(),
        })
    }

    fn yielded(&mut self, node: Node) -> Option<Expr> {
        self.scope.is_generator = true;
        let value = self
            .optional(node.named_child(0), Self::expression)?
            .map(Box::new);
        match has_token(node, "from") {
            true => value.map(Expr::YieldFrom),
            false => Some(Expr::Yield(value)),
        }
    }

    pub(super) fn target(&mut self, node: Node) -> Option<Expr> {
        let target = self.expression(node)?;
        self.note_target(&target).then_some(target)
    }

    /// Whether it can be assigned.
    fn note_target(&mut self, target: &Expr) -> bool {
        match target {
            Expr::Name(name) => self.evidence.note_binding(name),
            Expr::Attribute(owner, name) => self.note_attribute(owner, name),
            Expr::Subscript(..) => {}
            Expr::Starred(inner) => return self.note_target(inner),
            Expr::Tuple(items) | Expr::List(items) => {
                let starred = items.iter().filter(|item| matches!(item, Expr::Starred(_)));
                return starred.count() <= 1 && items.iter().all(|item| self.note_target(item));
            }
            _ => return false,
        }
        true
    }

    fn note_attribute(&mut self, owner: &Expr, name: &String) {
        let scope = &mut self.scope;
        if matches!(owner, Expr::Name(owner) if scope.receiver.as_ref() == Some(owner))
            && !scope.own_attributes.contains(name)
        {
            scope.own_attributes.push(name.clone());
        }
    }
}

pub fn are_distinct<'a>(mut names: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = std::collections::BTreeSet::new();
    names.all(|name| seen.insert(name))
}
