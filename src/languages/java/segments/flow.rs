//! What Java's statements and expressions do with a method's variables.

use tree_sitter::Node;

use super::members::is_class;
use super::variables::{Home, Table, declared_type};
use crate::languages::segments::nodes::{children, field_kind, field_text, fields, text};
use crate::languages::segments::{Flow, Statement};

/// Methods that change their receiver even where their result is used.
const CHANGING: &[&str] = &["add", "put", "remove", "pop", "poll", "merge"];
/// Methods that are called as a statement, and change no argument.
const REPORTING: &[&str] = &[
    "print",
    "println",
    "printf",
    "write",
    "debug",
    "info",
    "append",
    "add",
    "addAll",
    "put",
    "requireNonNull",
    "notNull",
];

/// A statement that `break`, `continue` or `yield` can name.
struct Target<'a> {
    /// Its label, or else the keyword that reaches it without one.
    name: &'a str,
    keyword: &'static str,
    label: usize,
}

pub struct Reader<'r, 'a> {
    source: &'a str,
    table: &'r mut Table<'a>,
    targets: Vec<Target<'a>>,
    /// In a lambda, a `return` ends no method, and no statement starts a segment.
    in_lambda: bool,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(source: &'a str, table: &'r mut Table<'a>) -> Self {
        Self {
            source,
            table,
            targets: Vec::new(),
            in_lambda: false,
        }
    }

    pub fn method(&mut self, method: Node) -> Flow {
        for parameter in fields(method, "parameters").into_iter().flat_map(children) {
            let (name, ty) = match (parameter.kind(), &children(parameter)[..]) {
                ("spread_parameter", [.., item, declarator]) => (
                    declarator.child_by_field_name("name"),
                    Some(format!("{}[]", text(self.source, *item))),
                ),
                _ => (
                    parameter.child_by_field_name("name"),
                    declared_type(self.source, parameter, parameter),
                ),
            };
            name.map(|name| self.table.declare(name, ty, Home::Parameter));
        }
        self.field(method, "body")
    }

    fn field(&mut self, node: Node, name: &str) -> Flow {
        self.each(fields(node, name), Self::flow)
    }

    fn each(&mut self, nodes: Vec<Node>, read: fn(&mut Self, Node) -> Flow) -> Flow {
        Flow::InTurn(nodes.into_iter().map(|node| read(self, node)).collect())
    }

    fn parts(&mut self, node: Node) -> Flow {
        self.each(children(node), Self::flow)
    }

    fn scoped(&mut self, node: Node, read: fn(&mut Self, Node) -> Flow) -> Flow {
        let (visible, targets) = (self.table.visible.len(), self.targets.len());
        let flow = read(self, node);
        self.table.visible.truncate(visible);
        self.targets.truncate(targets);
        flow
    }

    fn flow(&mut self, node: Node) -> Flow {
        if let Some(variable) = self.table.resolve(node) {
            return Flow::Read(variable);
        }
        match node.kind() {
            "field_access" => self.field(node, "object"),
            "method_invocation" => self.call(node),
            "method_reference" => self.each(Vec::from_iter(node.child(0)), Self::flow),
            "expression_statement" => self.each(children(node), Self::for_effect),
            "assignment_expression" | "update_expression" => self.assignment(node),
            "local_variable_declaration" => self.locals(node),
            "resource" if field_kind(node, "type").is_empty() => self.parts(node),
            "resource" => self.local(node, node),
            "catch_formal_parameter" | "formal_parameter" => self.bound(node, "name", "type"),
            "instanceof_expression" => {
                let subject = self.field(node, "left");
                Flow::InTurn(vec![subject, self.bound(node, "name", "right")])
            }
            "lambda_expression" => self.scoped(node, Self::lambda),
            "annotation" | "marker_annotation" | "switch_label" => Flow::NOTHING,
            "this" | "super" | "class_body" | "explicit_constructor_invocation" => Flow::Immovable,
            kind if is_class(kind) => Flow::Immovable,
            _ => self.control(node),
        }
    }

    fn control(&mut self, node: Node) -> Flow {
        match node.kind() {
            "block" | "constructor_body" => self.scoped(node, Self::block),
            "if_statement" => {
                let condition = self.field(node, "condition");
                let branches = ["consequence", "alternative"].map(|one| self.body(node, one));
                Flow::InTurn(vec![condition, Flow::OneOf(branches.into())])
            }
            "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
                self.scoped(node, Self::repetition)
            }
            "labeled_statement" => self.scoped(node, Self::labelled),
            "switch_expression" => self.scoped(node, Self::switch),
            "try_statement" | "try_with_resources_statement" => self.scoped(node, Self::attempt),
            "break_statement" => self.jump("break", node.named_child(0)),
            "continue_statement" => self.jump("continue", node.named_child(0)),
            "yield_statement" => Flow::InTurn(vec![self.parts(node), self.jump("yield", None)]),
            "return_statement" => self.giving(node),
            "throw_statement" => Flow::InTurn(vec![self.parts(node), Flow::Throw]),
            _ => self.parts(node),
        }
    }

    fn block(&mut self, block: Node) -> Flow {
        self.statements(children(block))
    }

    fn statements(&mut self, nodes: Vec<Node>) -> Flow {
        if self.in_lambda {
            return self.each(nodes, Self::flow);
        }
        let statement = |node| Statement::new(node, is_copy(node), self.flow(node));
        Flow::Block(nodes.into_iter().map(statement).collect())
    }

    /// One statement without braces is a block too.
    fn body(&mut self, node: Node, name: &str) -> Flow {
        match field_kind(node, name) {
            "block" => self.field(node, name),
            _ => self.statements(fields(node, name)),
        }
    }

    fn giving(&mut self, statement: Node) -> Flow {
        let ending = match (self.in_lambda, statement.named_child(0)) {
            (true, _) => Flow::Throw,
            (false, Some(_)) => Flow::Return,
            (false, None) => Flow::InTurn(vec![Flow::Immovable, Flow::Throw]),
        };
        Flow::InTurn(vec![self.parts(statement), ending])
    }

    fn locals(&mut self, declaration: Node) -> Flow {
        let declarators = fields(declaration, "declarator").into_iter();
        let locals = declarators.map(|declarator| self.local(declaration, declarator));
        Flow::InTurn(locals.collect())
    }

    fn local(&mut self, declaration: Node, declarator: Node) -> Flow {
        let ty = declared_type(self.source, declaration, declarator);
        let variable = (declarator.child_by_field_name("name"))
            .map(|name| self.table.declare(name, ty, Home::Local(name.start_byte())));
        let is_set = !field_kind(declarator, "value").is_empty();
        let write = variable.filter(|_| is_set).map(Flow::Write);
        let value = self.field(declarator, "value");
        Flow::InTurn([value].into_iter().chain(write).collect())
    }

    /// A variable that a pattern, a `catch` or a loop declares and sets.
    fn bound(&mut self, node: Node, name: &str, ty: &str) -> Flow {
        let ty = match ty {
            "type" => declared_type(self.source, node, node),
            other => Some(field_text(self.source, node, other).into()),
        };
        node.child_by_field_name(name)
            .map_or(Flow::NOTHING, |name| {
                Flow::Write(self.table.declare(name, ty, Home::Local(name.start_byte())))
            })
    }

    fn lambda(&mut self, lambda: Node) -> Flow {
        let mut parts = Vec::new();
        for list in fields(lambda, "parameters") {
            let is_single = list.kind() == "identifier";
            for parameter in if is_single {
                vec![list]
            } else {
                children(list)
            } {
                let name = parameter.child_by_field_name("name").unwrap_or(parameter);
                let home = Home::Local(name.start_byte());
                parts.push(Flow::Write(self.table.declare(name, None, home)));
            }
        }
        let outer = std::mem::replace(&mut self.in_lambda, true);
        parts.push(self.each(fields(lambda, "body"), Self::for_effect));
        self.in_lambda = outer;
        Flow::InTurn(parts).perhaps()
    }

    fn call(&mut self, call: Node) -> Flow {
        let object = call.child_by_field_name("object");
        let mut parts = vec![match object.filter(|object| object.kind() != "this") {
            Some(object) => self.flow(object),
            None => self.table.own_call(call),
        }];
        parts.push(self.field(call, "arguments"));
        if CHANGING.contains(&field_text(self.source, call, "name")) {
            parts.push(self.change(call));
        }
        Flow::InTurn(parts)
    }

    /// A call whose result is dropped is there to change its receiver or its arguments.
    fn for_effect(&mut self, node: Node) -> Flow {
        let mut parts = vec![self.flow(node)];
        if node.kind() == "method_invocation" {
            parts.push(self.change(node));
            if !REPORTING.contains(&field_text(self.source, node, "name")) {
                let mut arguments = fields(node, "arguments").pop().map_or(vec![], children);
                arguments.retain(|one| matches!(one.kind(), "identifier" | "field_access"));
                parts.push(self.each(arguments, Self::change));
            }
        }
        Flow::InTurn(parts)
    }

    /// A change of the variable that this expression is, or is a part of.
    fn change(&mut self, node: Node) -> Flow {
        let owner = (node.child_by_field_name("object")).or(node.child_by_field_name("array"));
        match (self.table.resolve(node), owner) {
            (Some(variable), _) if self.table.get(variable).may_change() => Flow::Change(variable),
            (None, Some(owner)) => self.change(owner),
            _ => Flow::NOTHING,
        }
    }

    fn assignment(&mut self, node: Node) -> Flow {
        let Some(&place) = children(node).first() else {
            return Flow::NOTHING;
        };
        let is_plain = field_text(self.source, node, "operator") == "=";
        let (before, after) = match self.table.resolve(place) {
            Some(variable) if is_plain => (Flow::NOTHING, Flow::Write(variable)),
            Some(variable) => (Flow::Read(variable), Flow::Write(variable)),
            None => (self.flow(place), self.change(place)),
        };
        Flow::InTurn(vec![before, self.field(node, "right"), after])
    }

    fn add_target(&mut self, keyword: &'static str, name: &'a str, label: usize) {
        self.targets.push(Target {
            name,
            keyword,
            label,
        });
    }

    fn jump(&self, keyword: &str, name: Option<Node>) -> Flow {
        let name = name.map_or("", |name| text(self.source, name));
        let mut targets = self.targets.iter();
        let target = targets.rfind(|target| target.keyword == keyword && target.name == name);
        target.map_or(Flow::Immovable, |target| Flow::Jump(target.label))
    }

    fn labelled(&mut self, node: Node) -> Flow {
        let [name, statement] = children(node)[..] else {
            return Flow::Immovable;
        };
        let (name, (end, _)) = (text(self.source, name), labels(node));
        self.add_target("break", name, end);
        self.add_target("continue", name, labels(statement).1);
        self.flow(statement).labelled(end)
    }

    fn repetition(&mut self, node: Node) -> Flow {
        let (end, onwards) = labels(node);
        let start = vec![self.field(node, "init"), self.field(node, "value")];
        let mut test = vec![self.field(node, "condition")];
        let is_endless = matches!(
            field_text(self.source, node, "condition"),
            "" | "true" | "(true)"
        );
        if !is_endless || node.kind() == "enhanced_for_statement" {
            test.push(Flow::Jump(end).perhaps());
        }
        test.push(self.bound(node, "name", "type"));
        self.add_target("break", "", end);
        self.add_target("continue", "", onwards);
        let body = self.body(node, "body").labelled(onwards);
        let mut round = vec![Flow::InTurn(test), body];
        if node.kind() == "do_statement" {
            round.reverse();
        }
        round.push(self.field(node, "update"));
        Flow::InTurn(vec![Flow::InTurn(start), Flow::InTurn(round).until(end)])
    }

    /// An arm that falls through is taken to end there, which leaves no less to be assigned.
    fn switch(&mut self, node: Node) -> Flow {
        let (end, _) = labels(node);
        let subject = self.field(node, "condition");
        self.add_target("break", "", end);
        self.add_target("yield", "", end);
        let (mut arms, mut has_default) = (Vec::new(), false);
        for arm in fields(node, "body").into_iter().flat_map(children) {
            let (cases, body): (Vec<_>, Vec<_>) =
                (children(arm).into_iter()).partition(|part| part.kind() == "switch_label");
            has_default |= cases.iter().any(|&one| text(self.source, one) == "default");
            match arm.kind() {
                "switch_rule" => arms.push(self.each(body, Self::flow)),
                _ => arms.extend((!body.is_empty()).then(|| self.statements(body))),
            }
        }
        arms.extend((!has_default).then_some(Flow::NOTHING));
        Flow::InTurn(vec![subject, Flow::OneOf(arms).labelled(end)])
    }

    /// A handler may start before the body has done anything.
    fn attempt(&mut self, node: Node) -> Flow {
        let (mut success, mut choices, mut finally) = (Vec::new(), Vec::new(), Flow::NOTHING);
        for part in children(node) {
            match part.kind() {
                "catch_clause" => choices.push(self.scoped(part, Self::parts)),
                "finally_clause" => finally = self.parts(part),
                _ => success.push(self.flow(part)),
            }
        }
        choices.push(Flow::InTurn(success));
        Flow::InTurn(vec![Flow::OneOf(choices), finally])
    }
}

/// Where `break` and `continue` go in this statement.
fn labels(statement: Node) -> (usize, usize) {
    (2 * statement.start_byte(), 2 * statement.start_byte() + 1)
}

fn is_copy(statement: Node) -> bool {
    let value = match (statement.kind(), children(statement).pop()) {
        ("return_statement", Some(value)) => value.kind(),
        ("expression_statement", Some(assignment))
            if assignment.child(1).is_some_and(|one| one.kind() == "=") =>
        {
            field_kind(assignment, "right")
        }
        ("local_variable_declaration", Some(declarator)) => field_kind(declarator, "value"),
        _ => "",
    };
    matches!(value, "identifier" | "field_access")
}
