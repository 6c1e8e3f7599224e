//! The statements that have no block.

use tree_sitter::Node;

use super::operators::operator;
use super::{Reader, child_of_kind, children, field, fields, has_token};
use crate::languages::python::syntax::{Alias, Expr, Statement};

impl Reader<'_> {
    /// The statements of one line.
    pub(super) fn simple_statements(&mut self, node: Node) -> Option<Vec<Statement>> {
        self.each(children(node), Self::simple_statement)
    }

    fn simple_statement(&mut self, node: Node) -> Option<Statement> {
        let first = node.named_child(0);
        match node.kind() {
            "expression_statement" => self.expression_statement(node),
            "return_statement" => {
                self.scope.returns_value |= first.is_some_and(|value| value.kind() != "none");
                self.optional(first, Self::expression)
                    .map(Statement::Return)
            }
            "delete_statement" => self.deletion(first?),
            "raise_statement" => self.raise(node),
            "assert_statement" if node.named_child_count() <= 2 => Some(Statement::Assert(
                self.expression(first?)?,
                self.optional(node.named_child(1), Self::expression)?,
            )),
            "import_statement" => self.aliases(node).map(Statement::Import),
            "import_from_statement" | "future_import_statement" => self.import_from(node),
            "global_statement" => self.global(node),
            "nonlocal_statement" => self
                .each(children(node), Self::binding)
                .map(Statement::Nonlocal),
            "pass_statement" => Some(Statement::Pass),
            "break_statement" => Some(Statement::Break),
            "continue_statement" => Some(Statement::Continue),
            "type_alias_statement" => Some(Statement::Invalid {
                reason: "a type statement".into(),
                names: vec![self.text(first?).split('[').next()?.trim().into()],
            }),
            "print_statement" => self.obsolete("a print statement"),
            "exec_statement" => self.obsolete("an exec statement"),
            _ => None,
        }
    }

    fn expression_statement(&mut self, node: Node) -> Option<Statement> {
        let first = node.named_child(0)?;
        let range = self.range(node);
        let lines = (self.line_at(range.start), self.line_at(range.end));
        match first.kind() {
            "assignment" if field(first, "type").is_some() => self.annotated(first, lines),
            "assignment" => self.assignment(first, lines),
            "augmented_assignment" => Some(Statement::AugmentedAssign(
                self.single_target(field(first, "left")?)?,
                operator(field(first, "operator")?.kind().strip_suffix('=')?)?,
                self.expression(field(first, "right")?)?,
            )),
            _ => self.listed(children(node), node).map(Statement::Expr),
        }
    }

    fn assignment(&mut self, mut node: Node, lines: (u32, u32)) -> Option<Statement> {
        let mut targets = Vec::new();
        while node.kind() == "assignment" && field(node, "type").is_none() {
            targets.push(self.target(field(node, "left")?)?);
            node = field(node, "right")?;
        }
        let value = self.expression(node)?;
        Some(Statement::Assign {
            targets,
            value,
            lines,
        })
    }

    fn annotated(&mut self, node: Node, lines: (u32, u32)) -> Option<Statement> {
        Some(Statement::AnnotatedAssign {
            target: self.single_target(field(node, "left")?)?,
            annotation: self.expression(field(node, "type")?)?,
            value: self.optional(field(node, "right"), Self::expression)?,
            lines,
        })
    }

    fn single_target(&mut self, node: Node) -> Option<Expr> {
        self.target(node)
            .filter(|target| !matches!(target, Expr::Tuple(_) | Expr::List(_)))
    }

    fn deletion(&mut self, node: Node) -> Option<Statement> {
        let targets = match node.kind() {
            "expression_list" => children(node),
            _ => vec![node],
        };
        self.each(targets, Self::target).map(Statement::Delete)
    }

    fn raise(&mut self, node: Node) -> Option<Statement> {
        if has_token(node, "expression_list") {
            return self.obsolete("a raise statement with a comma");
        }
        Some(Statement::Raise(
            self.optional(node.named_child(0), Self::expression)?,
            self.optional(field(node, "cause"), Self::expression)?,
        ))
    }

    fn global(&mut self, node: Node) -> Option<Statement> {
        let names = self.each(children(node), Self::binding)?;
        self.globals.extend(names.iter().cloned());
        Some(Statement::Global(names))
    }

    fn import_from(&mut self, node: Node) -> Option<Statement> {
        let (level, module) = match field(node, "module_name") {
            None => (0, "__future__".into()),
            Some(path) if path.kind() == "dotted_name" => (0, self.dotted(path)?),
            Some(path) => (
                self.text(path.named_child(0)?).matches('.').count() as u32,
                self.optional(child_of_kind(path, "dotted_name"), Self::dotted)?
                    .unwrap_or_default(),
            ),
        };
        let names = self.aliases(node)?;
        self.evidence.note_import(&module, level, names.is_empty());
        Some(Statement::ImportFrom {
            level,
            module,
            names,
        })
    }

    fn aliases(&mut self, node: Node) -> Option<Vec<Alias>> {
        let aliases = self.each(fields(node, "name"), Self::alias)?;
        for alias in &aliases {
            self.evidence.note_binding(alias.binding());
            if node.kind() == "import_statement" {
                self.evidence.note_import(&alias.name, 0, false);
            }
        }
        Some(aliases)
    }

    fn alias(&mut self, node: Node) -> Option<Alias> {
        Some(Alias {
            name: self.dotted(field(node, "name").unwrap_or(node))?,
            renamed: self.optional(field(node, "alias"), Self::binding)?,
        })
    }

    fn dotted(&mut self, node: Node) -> Option<String> {
        let parts = self.each(children(node), |reader, part| reader.identifier(part))?;
        self.mentions.extend(parts.iter().cloned());
        Some(self.mangled(parts.join(".")))
    }
}
