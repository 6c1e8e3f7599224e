//! Methods and statements outside any class, as people paste them.
//!
//! The inputs of bare statements are their free variables. Their result is what they return, else
//! the value of the last statement, else the variable that they assign last.

use rustc_hash::FxHashSet;
use tree_sitter::Node;

use super::classes::PUBLIC_CONSTANT;
use super::expressions::returns_value;
use super::{Reader, children_of_field, doc, walk};
use crate::languages::java::syntax::{
    Access, ClassDecl, ClassKind, Code, Expr, FreeVariable, Import, MethodDecl, Modifiers,
    Statement, TypeRef,
};

/// Whether loose code is more than the debris of a syntax error.
pub(super) fn is_usable(nodes: &[Node]) -> bool {
    let is_sound = |node: &Node| !node.has_error();
    nodes.iter().all(is_sound) || nodes.iter().any(|node| node.kind() == "method_declaration")
}

/// Pasted code seldom brings its imports.
pub(super) fn usual_imports() -> impl Iterator<Item = Import> {
    let packages = [
        "java.util",
        "java.util.function",
        "java.util.regex",
        "java.util.stream",
        "java.math",
    ];
    packages.into_iter().map(|path| Import {
        path: path.into(),
        is_static: false,
        on_demand: true,
    })
}

impl<'a> Reader<'a> {
    pub(super) fn bare_class(&self, nodes: &[Node], file_name: &str) -> ClassDecl {
        let stem = file_name
            .rsplit_once('.')
            .map_or(file_name, |(stem, _)| stem)
            .replace('.', "_");
        // No identifier spells this name, so it hides no class.
        let name = format!("<{stem}>");
        let mut class = ClassDecl {
            name,
            kind: ClassKind::Bare,
            modifiers: PUBLIC_CONSTANT,
            ..ClassDecl::default()
        };
        let (methods, others): (Vec<Node>, Vec<Node>) = nodes
            .iter()
            .partition(|node| node.kind() == "method_declaration");
        methods
            .iter()
            .for_each(|&node| self.add_method(node, &mut class));
        for method in &mut class.methods {
            method.modifiers = Modifiers {
                access: Access::Public,
                is_static: true,
                ..method.modifiers
            };
        }
        let is_declaration = |node: &Node| node.kind() == "local_variable_declaration";
        if others.iter().any(Node::has_error) {
            class
                .damaged
                .extend(others.iter().flat_map(|&node| self.identifiers(node)));
        } else if !methods.is_empty() && others.iter().all(is_declaration) {
            for node in others {
                self.fields(
                    node,
                    Modifiers {
                        is_static: true,
                        ..self.modifiers(node)
                    },
                    &mut class,
                );
            }
        } else if let (Some(&first), Some(&last)) = (others.first(), others.last()) {
            class.methods.push(MethodDecl {
                name: stem,
                modifiers: PUBLIC_CONSTANT,
                returns: TypeRef::Inferred,
                body: Some(Code::new(&self.bare_statements(&others))),
                lines: Some(self.lines(first, last)),
                summary: doc::summary(self.doc_comment(first)),
                free: Some(self.free_variables(&others)),
                ..MethodDecl::default()
            });
        }
        class
    }

    fn bare_statements(&self, nodes: &[Node]) -> Vec<Statement> {
        let mut statements = self.statements(nodes);
        if nodes.iter().any(|&node| returns_value(node)) {
            return statements;
        }
        let assigned = self
            .last_assigned(nodes)
            .map(|name| Statement::Result(Expr::Name(name.into())));
        match statements.pop() {
            Some(Statement::Expr(last)) if !changes_a_part_or_steps(&last) => {
                statements.push(Statement::Result(printed(last)))
            }
            last => statements.extend(last.into_iter().chain(assigned)),
        }
        statements
    }

    /// Of the variables that outlive the statements, the one whose assignment is written last.
    fn last_assigned(&self, nodes: &[Node]) -> Option<&'a str> {
        let names = |node: &Node| -> Vec<_> {
            children_of_field(*node, "declarator")
                .into_iter()
                .map(|one| self.field_text(one, "name"))
                .collect()
        };
        let (outer, declared) = (
            nodes.iter().flat_map(names).collect::<Vec<_>>(),
            self.declared(nodes),
        );
        let mut assigned = Vec::new();
        for node in nodes {
            assigned.extend(names(node));
            walk(*node, |inner| {
                assigned.extend(assigned_variable(inner).map(|name| self.text(name)))
            });
        }
        assigned
            .into_iter()
            .rfind(|name| outer.contains(name) || !declared.contains(name))
    }

    fn declared(&self, nodes: &[Node]) -> FxHashSet<&'a str> {
        let mut declared = FxHashSet::default();
        for &node in nodes {
            walk(node, |inner| match inner.kind() {
                "variable_declarator"
                | "formal_parameter"
                | "catch_formal_parameter"
                | "resource"
                | "enhanced_for_statement"
                | "instanceof_expression" => {
                    declared.insert(self.field_text(inner, "name"));
                }
                "lambda_expression" | "type_pattern" | "record_pattern_component" => {
                    let list = inner.child_by_field_name("parameters").unwrap_or(inner);
                    walk(list, |name| {
                        declared.extend((name.kind() == "identifier").then(|| self.text(name)))
                    });
                }
                _ => {}
            });
        }
        declared
    }

    fn free_variables(&self, nodes: &[Node]) -> Vec<FreeVariable> {
        let mut seen = self.declared(nodes);
        seen.extend(["java", "javax"]);
        let mut free = Vec::new();
        for &node in nodes {
            walk(node, |inner| {
                let name = self.text(inner);
                if is_variable(inner) && !name.starts_with(char::is_uppercase) && seen.insert(name)
                {
                    free.push(FreeVariable {
                        name: name.into(),
                        is_input: !self.is_overwritten(inner),
                    });
                }
            });
        }
        free
    }

    /// Whether this is the place of a plain assignment whose value does not use it.
    fn is_overwritten(&self, variable: Node) -> bool {
        let Some(parent) = variable.parent() else {
            return false;
        };
        let is_used = |value| {
            self.identifiers(value)
                .iter()
                .any(|name| name == self.text(variable))
        };
        self.field_text(parent, "operator") == "="
            && parent.child_by_field_name("left") == Some(variable)
            && !parent.child_by_field_name("right").is_some_and(is_used)
    }
}

fn is_variable(node: Node) -> bool {
    let is_other_name = |parent: Node| match parent.kind() {
        "labeled_statement" | "break_statement" | "continue_statement" | "scoped_identifier" => {
            true
        }
        "method_reference" => parent.child(0) != Some(node),
        _ => ["name", "field", "key"]
            .iter()
            .any(|field| parent.child_by_field_name(field) == Some(node)),
    };
    node.kind() == "identifier" && !node.parent().is_some_and(is_other_name)
}

/// The variable that an assignment or a step changes, or of which it changes an item.
fn assigned_variable(node: Node) -> Option<Node> {
    let is_change = matches!(node.kind(), "assignment_expression" | "update_expression");
    let mut place = is_change.then(|| super::first_child(node))??;
    while let Some(array) = place.child_by_field_name("array") {
        place = array;
    }
    (place.kind() == "identifier").then_some(place)
}

/// The value of such an expression is not the result that its writer has in mind.
fn changes_a_part_or_steps(expr: &Expr) -> bool {
    match expr {
        Expr::Assign(_, place, _) => !matches!(**place, Expr::Name(_)),
        other => matches!(other, Expr::Step { .. }),
    }
}

/// What a final `System.out.println` shows is the result.
fn printed(expr: Expr) -> Expr {
    let Expr::Call(mut call) = expr else {
        return expr;
    };
    let receiver = call.receiver.as_ref().and_then(Expr::dotted);
    let prints =
        receiver.as_deref() == Some("System.out") && matches!(&*call.name, "print" | "println");
    if prints && call.arguments.len() == 1 {
        call.arguments.remove(0)
    } else {
        Expr::Call(call)
    }
}
