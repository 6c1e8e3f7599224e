//! Statements, switches and patterns.

use std::sync::Arc;

use tree_sitter::Node;

use super::types::{dimensions, plain_children};
use super::{Reader, child_of_kind, children, children_of_field, classes, first_child};
use crate::languages::java::syntax::{
    Arm, CaseLabel, Catch, Expr, Local, Pattern, Statement, Switch, Try, TypeRef,
};

impl Reader<'_> {
    pub(super) fn statements(&self, nodes: &[Node]) -> Vec<Statement> {
        nodes.iter().map(|&node| self.statement(node)).collect()
    }

    fn body(&self, node: Node) -> Vec<Statement> {
        self.statements(
            &node
                .child_by_field_name("body")
                .map(children)
                .unwrap_or_default(),
        )
    }

    fn field_statement(&self, node: Node, field: &str) -> Box<Statement> {
        let statement = node
            .child_by_field_name(field)
            .map(|child| self.statement(child));
        Box::new(statement.unwrap_or(Statement::Block(Vec::new())))
    }

    fn statement(&self, node: Node) -> Statement {
        let operand = || self.inner_expression(node);
        let label = || first_child(node).map(|label| self.text(label).to_owned());
        match node.kind() {
            // Assertions are off unless the JVM is told otherwise.
            ";" | "assert_statement" => Statement::Block(Vec::new()),
            "block" => Statement::Block(self.statements(&children(node))),
            "expression_statement" => match first_child(node) {
                Some(switch) if switch.kind() == "switch_expression" => self.statement(switch),
                _ => Statement::Expr(operand()),
            },
            "local_variable_declaration" => Statement::Locals(self.locals(node)),
            "if_statement" => Statement::If(
                self.field_expression(node, "condition"),
                self.field_statement(node, "consequence"),
                node.child_by_field_name("alternative")
                    .map(|other| Box::new(self.statement(other))),
            ),
            "while_statement" | "for_statement" => self.for_loop(node),
            "do_statement" => Statement::DoWhile(
                self.field_statement(node, "body"),
                self.field_expression(node, "condition"),
            ),
            "enhanced_for_statement" => Statement::ForEach(
                self.parameter(node),
                self.field_expression(node, "value"),
                self.field_statement(node, "body"),
            ),
            "labeled_statement" => {
                let body = children(node)
                    .get(1)
                    .map_or(Statement::Block(Vec::new()), |&body| self.statement(body));
                Statement::Labelled(label().unwrap_or_default(), Box::new(body))
            }
            "break_statement" => Statement::Break(label()),
            "continue_statement" => Statement::Continue(label()),
            "return_statement" => {
                Statement::Return(first_child(node).map(|value| self.expression(value)))
            }
            "yield_statement" => Statement::Yield(operand()),
            "throw_statement" => Statement::Throw(operand()),
            "switch_expression" => Statement::Switch(self.switch(node, false)),
            "synchronized_statement" => Statement::Synchronized(operand(), self.body(node)),
            "try_statement" | "try_with_resources_statement" => Statement::Try(self.attempt(node)),
            "explicit_constructor_invocation" => Statement::Construct {
                is_super: self.field_text(node, "constructor") == "super",
                outer: node
                    .child_by_field_name("object")
                    .map(|outer| self.expression(outer)),
                arguments: self.arguments(node),
            },
            _ if classes::is_class(node) => Statement::Class(Arc::new(self.class(node, false))),
            _ => Statement::Invalid(self.syntax_error(node)),
        }
    }

    pub(super) fn locals(&self, node: Node) -> Vec<Local> {
        let (ty, is_final) = (self.field_type(node, "type"), self.modifiers(node).is_final);
        let local = |declarator: Node| Local {
            name: self.field_text(declarator, "name").into(),
            ty: ty.clone().array(dimensions(declarator)),
            is_final,
            value: declarator
                .child_by_field_name("value")
                .map(|value| self.expression(value)),
        };
        children_of_field(node, "declarator")
            .into_iter()
            .map(local)
            .collect()
    }

    fn for_loop(&self, node: Node) -> Statement {
        let start = children_of_field(node, "init")
            .into_iter()
            .map(|start| match start.kind() {
                "local_variable_declaration" => self.statement(start),
                _ => Statement::Expr(self.expression(start)),
            });
        Statement::For {
            start: start.collect(),
            condition: node
                .child_by_field_name("condition")
                .map(|test| self.expression(test)),
            update: self.expressions(&children_of_field(node, "update")),
            body: self.field_statement(node, "body"),
        }
    }

    fn attempt(&self, node: Node) -> Try {
        let resources = node
            .child_by_field_name("resources")
            .map(children)
            .unwrap_or_default();
        let catches = children(node)
            .into_iter()
            .filter(|child| child.kind() == "catch_clause");
        let finally = child_of_kind(node, "finally_clause").and_then(first_child);
        Try {
            resources: resources
                .into_iter()
                .map(|resource| self.resource(resource))
                .collect(),
            body: self.body(node),
            catches: catches.map(|clause| self.catch(clause)).collect(),
            finally: finally.map(|block| self.statements(&children(block))),
        }
    }

    fn resource(&self, node: Node) -> Local {
        let value = match node.child_by_field_name("value") {
            Some(value) => self.expression(value),
            None => self.inner_expression(node),
        };
        let declared = self.parameter(node);
        Local {
            name: declared.name,
            ty: declared.ty,
            is_final: false,
            value: Some(value),
        }
    }

    fn catch(&self, clause: Node) -> Catch {
        let parameter = first_child(clause).unwrap_or(clause);
        Catch {
            types: self.type_list(child_of_kind(parameter, "catch_type")),
            name: self.field_text(parameter, "name").into(),
            body: self.body(clause),
        }
    }

    pub(super) fn switch(&self, node: Node, gives_value: bool) -> Switch {
        let arms = node
            .child_by_field_name("body")
            .map(children)
            .unwrap_or_default();
        Switch {
            subject: self.field_expression(node, "condition"),
            arms: arms
                .into_iter()
                .map(|arm| self.arm(arm, gives_value))
                .collect(),
        }
    }

    fn arm(&self, node: Node, gives_value: bool) -> Arm {
        let (labels, rest): (Vec<_>, Vec<_>) = children(node)
            .into_iter()
            .partition(|child| child.kind() == "switch_label");
        let body = match (node.kind(), &rest[..]) {
            ("switch_rule", [only]) if gives_value && only.kind() == "expression_statement" => {
                vec![Statement::Yield(self.inner_expression(*only))]
            }
            ("switch_rule", [only]) if !gives_value => {
                vec![self.statement(*only), Statement::Break(None)]
            }
            _ => self.statements(&rest),
        };
        Arm {
            labels: labels
                .into_iter()
                .flat_map(|label| self.case_labels(label))
                .collect(),
            body,
        }
    }

    fn case_labels(&self, node: Node) -> Vec<CaseLabel> {
        let guard = || child_of_kind(node, "guard").map(|guard| self.inner_expression(guard));
        let label = |label: Node| match label.kind() {
            "guard" => None,
            "pattern" => Some(CaseLabel::Pattern(self.pattern(label), guard())),
            _ if self.text(label) == "default" => Some(CaseLabel::Default),
            _ => Some(CaseLabel::Value(self.expression(label))),
        };
        match children(node) {
            labels if labels.is_empty() => vec![CaseLabel::Default],
            labels => labels.into_iter().filter_map(label).collect(),
        }
    }

    pub(super) fn pattern(&self, node: Node) -> Pattern {
        match (node.kind(), &plain_children(node)[..]) {
            ("record_pattern", [ty, body]) => {
                let parts = children(*body).into_iter().map(|part| self.pattern(part));
                Pattern::Record(self.type_ref(*ty), parts.collect())
            }
            (_, [ty, name]) => Pattern::Type(self.type_ref(*ty), Some(self.text(*name).into())),
            (_, [inner]) => self.pattern(*inner),
            _ => Pattern::Type(TypeRef::Inferred, None),
        }
    }

    /// The expression that is the node's first child.
    pub(super) fn inner_expression(&self, node: Node) -> Expr {
        self.expression_or_error(first_child(node), node)
    }
}
