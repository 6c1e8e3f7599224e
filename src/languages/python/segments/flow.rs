//! What Python's statements and expressions do with a function's variables.

use tree_sitter::Node;

use super::variables::{Table, captured, imported, parameters, targets};
use crate::languages::segments::nodes::{children, field_kind, field_text, fields, text};
use crate::languages::segments::{Flow, Statement, Variable};
use crate::languages::support::walk;

/// Methods that change their receiver even where their result is used.
const CHANGING: &[&str] = &["pop", "popleft", "popitem", "setdefault"];
/// Functions that are called as a statement, and change no argument.
const REPORTING: &[&str] = &[
    "print", "write", "debug", "info", "warning", "warn", "error", "append", "add", "extend",
];

pub struct Reader<'r, 'a> {
    source: &'a str,
    table: &'r mut Table<'a>,
    /// The labels for `break` and `continue` in the loops around, the innermost last.
    loops: Vec<(usize, usize)>,
    /// The variables of the comprehensions and lambdas around, which hide the function's.
    hidden: Vec<&'a str>,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(source: &'a str, table: &'r mut Table<'a>) -> Self {
        Self {
            source,
            table,
            loops: Vec::new(),
            hidden: Vec::new(),
        }
    }

    pub fn field(&mut self, node: Node, name: &str) -> Flow {
        self.each(fields(node, name), Self::flow)
    }

    fn each(&mut self, nodes: Vec<Node>, read: fn(&mut Self, Node) -> Flow) -> Flow {
        Flow::InTurn(nodes.into_iter().map(|node| read(self, node)).collect())
    }

    fn parts(&mut self, node: Node) -> Flow {
        self.each(children(node), Self::flow)
    }

    fn flow(&mut self, node: Node) -> Flow {
        match node.kind() {
            "block" => self.block(node),
            "identifier" => self.name(node, Flow::Read),
            "attribute" => self.attribute(node),
            "keyword_argument" => self.field(node, "value"),
            "call" => self.call(node),
            "expression_statement" => self.each(children(node), Self::for_effect),
            "assignment" => self.assignment(node, "right", "left"),
            "named_expression" => self.assignment(node, "value", "name"),
            "augmented_assignment" => {
                let before = self.field(node, "left");
                Flow::InTurn(vec![before, self.assignment(node, "right", "left")])
            }
            "as_pattern_target" | "delete_statement" => self.each(children(node), Self::target),
            "import_statement" | "import_from_statement" => self.each(imported(node), Self::target),
            "case_pattern" => self.each(captured(node), Self::target),
            "lambda" | "function_definition" => self.function(node),
            "list_comprehension"
            | "set_comprehension"
            | "dictionary_comprehension"
            | "generator_expression" => self.comprehension(node),
            _ => self.control(node),
        }
    }

    fn control(&mut self, node: Node) -> Flow {
        let innermost = self.loops.last().copied();
        match node.kind() {
            "if_statement" => self.conditional(node),
            "for_statement" | "while_statement" => self.repetition(node),
            "try_statement" => self.attempt(node),
            "case_clause" => self.parts(node).perhaps(),
            "break_statement" => innermost.map_or(Flow::Immovable, |(end, _)| Flow::Jump(end)),
            "continue_statement" => innermost.map_or(Flow::Immovable, |(_, on)| Flow::Jump(on)),
            "return_statement" if children(node).is_empty() => {
                Flow::InTurn(vec![Flow::Immovable, Flow::Throw])
            }
            "return_statement" => Flow::InTurn(vec![self.parts(node), Flow::Return]),
            // Without an exception, it raises the one that is being handled.
            "raise_statement" if !children(node).is_empty() => {
                Flow::InTurn(vec![self.parts(node), Flow::Throw])
            }
            "class_definition" | "global_statement" | "nonlocal_statement" => Flow::Immovable,
            "yield" | "await" | "raise_statement" => {
                Flow::InTurn(vec![self.parts(node), Flow::Immovable])
            }
            _ if node.child(0).is_some_and(|word| word.kind() == "async") => {
                Flow::InTurn(vec![self.parts(node), Flow::Immovable])
            }
            _ => self.parts(node),
        }
    }

    fn block(&mut self, block: Node) -> Flow {
        if field_kind(block, "alternative") == "case_clause" {
            return self.parts(block);
        }
        let statement = |node| Statement::new(node, is_copy(node), self.flow(node));
        Flow::Block(children(block).into_iter().map(statement).collect())
    }

    fn variable(&mut self, node: Node) -> Option<Variable> {
        let name = text(self.source, node);
        match node.kind() {
            "identifier" if !self.hidden.contains(&name) && !self.table.is_receiver(name) => {
                self.table.find(name)
            }
            "attribute" if self.is_of_receiver(node) && !self.table.is_member(node) => {
                let name = field_text(self.source, node, "attribute");
                Some(self.table.field(name, node.start_byte()))
            }
            _ => None,
        }
    }

    fn is_of_receiver(&self, attribute: Node) -> bool {
        (self.table).is_receiver(field_text(self.source, attribute, "object"))
    }

    fn name(&mut self, node: Node, action: fn(Variable) -> Flow) -> Flow {
        let name = text(self.source, node);
        match self.variable(node) {
            Some(variable) => action(variable),
            None if self.table.is_receiver(name) => Flow::Immovable,
            None if matches!(name, "super" | "locals" | "vars" | "eval" | "exec") => {
                Flow::Immovable
            }
            None => Flow::NOTHING,
        }
    }

    fn attribute(&mut self, node: Node) -> Flow {
        match self.variable(node) {
            Some(field) => Flow::Read(field),
            None if self.is_of_receiver(node) => self.table.member(node),
            None => self.field(node, "object"),
        }
    }

    fn call(&mut self, call: Node) -> Flow {
        let mut parts = vec![self.parts(call)];
        for callee in fields(call, "function") {
            if self.is_of_receiver(callee) && !self.table.is_member(callee) {
                parts.push(Flow::Immovable);
            } else if CHANGING.contains(&field_text(self.source, callee, "attribute")) {
                parts.push(self.change(callee));
            }
        }
        Flow::InTurn(parts)
    }

    /// A call whose result is dropped is there to change its receiver or its first argument.
    fn for_effect(&mut self, node: Node) -> Flow {
        let mut parts = vec![self.flow(node)];
        if let Some(callee) = node.child_by_field_name("function") {
            parts.extend((callee.kind() == "attribute").then(|| self.change(callee)));
            let name = text(self.source, callee).rsplit('.').next();
            let first = (node.child_by_field_name("arguments")).and_then(|all| all.named_child(0));
            let changed = first.filter(|_| name.is_some_and(|name| !REPORTING.contains(&name)));
            parts.extend(changed.map(|argument| self.change(argument)));
        }
        Flow::InTurn(parts)
    }

    /// A change of the variable that this expression is, or is a part of.
    fn change(&mut self, node: Node) -> Flow {
        let owner = match node.kind() {
            "attribute" | "subscript" | "call" => node.named_child(0),
            _ => None,
        };
        match (self.variable(node), owner) {
            (Some(variable), _) => Flow::Change(variable),
            (None, Some(owner)) => self.change(owner),
            (None, None) => Flow::NOTHING,
        }
    }

    fn assignment(&mut self, node: Node, value: &str, target: &str) -> Flow {
        match node.child_by_field_name(value) {
            Some(value) => {
                let value = self.flow(value);
                Flow::InTurn(vec![value, self.each(fields(node, target), Self::target)])
            }
            None => Flow::NOTHING,
        }
    }

    fn target(&mut self, node: Node) -> Flow {
        match (node.kind(), self.variable(node)) {
            (_, Some(variable)) => Flow::Write(variable),
            ("identifier", None) => self.name(node, Flow::Write),
            ("attribute" | "subscript", None) => {
                Flow::InTurn(vec![self.flow(node), self.change(node)])
            }
            _ => self.each(children(node), Self::target),
        }
    }

    fn hiding(&mut self, names: Vec<Node>, read: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let before = self.hidden.len();
        (self.hidden).extend(names.into_iter().map(|name| text(self.source, name)));
        let flow = read(self);
        self.hidden.truncate(before);
        flow.perhaps()
    }

    /// A nested function counts as reading what it captures where it is defined.
    fn function(&mut self, node: Node) -> Flow {
        let own = Table::of(self.source, node, None, None);
        let (mut names, mut is_movable) = (Vec::new(), true);
        walk(node, |inner| {
            is_movable &= inner.kind() != "nonlocal_statement";
            let is_free =
                inner.kind() == "identifier" && own.find(text(self.source, inner)).is_none();
            names.extend(is_free.then_some(inner));
        });
        let captured = match node.kind() {
            "lambda" => self.hiding(parameters(node), |reader| reader.parts(node)),
            _ => self.each(names, Self::flow),
        };
        let name = self.each(fields(node, "name"), Self::target);
        let nonlocal = (!is_movable).then_some(Flow::Immovable);
        Flow::InTurn([name, captured].into_iter().chain(nonlocal).collect())
    }

    /// Only its first iterable is evaluated outside it.
    fn comprehension(&mut self, node: Node) -> Flow {
        let mut clauses = children(node);
        clauses.retain(|part| part.kind() == "for_in_clause");
        let first = clauses.first().map(|&first| self.field(first, "right"));
        let own = targets(
            clauses
                .iter()
                .flat_map(|&one| fields(one, "left"))
                .collect(),
        );
        let mut parts = children(node);
        parts.rotate_left(1);
        let rest = self.hiding(own, |reader| reader.each(parts, Self::flow));
        Flow::InTurn(first.into_iter().chain([rest]).collect())
    }

    fn conditional(&mut self, node: Node) -> Flow {
        let mut otherwise = Flow::NOTHING;
        for clause in fields(node, "alternative").into_iter().rev().chain([node]) {
            otherwise = match clause.kind() {
                "else_clause" => self.parts(clause),
                _ => Flow::InTurn(vec![
                    self.field(clause, "condition"),
                    Flow::OneOf(vec![self.field(clause, "consequence"), otherwise]),
                ]),
            };
        }
        otherwise
    }

    fn repetition(&mut self, node: Node) -> Flow {
        let (end, onwards) = (2 * node.start_byte(), 2 * node.start_byte() + 1);
        let is_async = node.child(0).is_some_and(|word| word.kind() == "async");
        let (iterable, test) = (self.field(node, "right"), self.field(node, "condition"));
        let target = self.each(fields(node, "left"), Self::target);
        self.loops.push((end, onwards));
        let body = self.field(node, "body").labelled(onwards);
        self.loops.pop();
        let mut choices = vec![Flow::InTurn(vec![target, body])];
        if field_kind(node, "condition") != "true" {
            let otherwise = self.field(node, "alternative");
            choices.push(Flow::InTurn(vec![otherwise, Flow::Jump(end)]));
        }
        let rounds = Flow::InTurn(vec![test, Flow::OneOf(choices)]).until(end);
        let waits = is_async.then_some(Flow::Immovable);
        Flow::InTurn([iterable, rounds].into_iter().chain(waits).collect())
    }

    /// A handler may start before the body has done anything.
    fn attempt(&mut self, node: Node) -> Flow {
        let (mut success, mut choices, mut finally) = (Vec::new(), Vec::new(), Flow::NOTHING);
        for part in children(node) {
            match part.kind() {
                "block" | "else_clause" => success.push(self.flow(part)),
                "finally_clause" => finally = self.flow(part),
                _ => choices.push(self.flow(part)),
            }
        }
        choices.push(Flow::InTurn(success));
        Flow::InTurn(vec![Flow::OneOf(choices), finally])
    }
}

fn is_copy(statement: Node) -> bool {
    let value = statement.named_child(0).map(|inner| match inner.kind() {
        "assignment" => field_kind(inner, "right"),
        other => other,
    });
    matches!(
        statement.kind(),
        "return_statement" | "expression_statement"
    ) && matches!(value, Some("identifier" | "attribute"))
}
