//! Types and contexts.

use tree_sitter::Node;

use super::tree::{
    Read, Reader, children, children_in, field, first_child, optional, spine, unsupported,
};
use crate::languages::haskell::syntax::{Constraint, Name, Type, built_in};

impl Reader<'_> {
    pub fn ty(&self, node: Node) -> Type {
        self.try_type(node).unwrap_or_else(Type::Invalid)
    }

    fn try_type(&self, node: Node) -> Read<Type> {
        let part = |name| field(node, name).map(|part| self.ty(part));
        Ok(match node.kind() {
            "variable" => Type::Variable(self.name(node)?.text),
            "name" | "prefix_id" | "unit" | "prefix_tuple" | "prefix_list" => {
                Type::Named(self.name(node)?)
            }
            "wildcard" => Type::Wildcard,
            "parens" | "signature" => self.ty(first_child(node)?),
            "apply" => {
                let (head, arguments) = spine(node, "constructor")?;
                self.ty(head).applied(self.types(arguments))
            }
            "function" => named(built_in::FUNCTION).applied([part("parameter")?, part("result")?]),
            "list" => named(built_in::LIST).applied(self.types(children(node))),
            "tuple" => {
                let parts = self.types(children(node));
                named(&built_in::tuple(parts.len())).applied(parts)
            }
            "infix" => self.infix_type(node)?,
            "forall" => qualified(
                self.type_variables(node, "variables")?,
                Vec::new(),
                part("type")?,
            ),
            "context" => qualified(
                Vec::new(),
                self.constraints(field(node, "context")?)?,
                part("type")?,
            ),
            _ => return Err(unsupported(node)),
        })
    }

    pub fn types(&self, nodes: Vec<Node>) -> Vec<Type> {
        nodes.into_iter().map(|node| self.ty(node)).collect()
    }

    fn infix_type(&self, node: Node) -> Read<Type> {
        let operands = vec![field(node, "left_operand")?, field(node, "right_operand")?];
        if operands.iter().any(|operand| operand.kind() == "infix") {
            return Err("a chain of type operators".into());
        }
        let operator = self.name(field(node, "operator")?)?;
        Ok(Type::Named(operator).applied(self.types(operands)))
    }

    /// Those that a field of the node binds, without their kinds.
    pub fn type_variables(&self, node: Node, name: &str) -> Read<Vec<String>> {
        let binders = children_in(node, name).into_iter();
        binders.map(|binder| self.type_variable(binder)).collect()
    }

    pub fn type_variable(&self, binder: Node) -> Read<String> {
        match binder.kind() {
            "variable" => Ok(self.name(binder)?.text),
            "parens" | "annotated" => self.type_variable(first_child(binder)?),
            _ => Err(unsupported(binder)),
        }
    }

    /// That of a class or an instance.
    pub fn context(&self, declaration: Node) -> Read<Vec<Constraint>> {
        optional(declaration, "context").map_or(Ok(Vec::new()), |context| {
            self.constraints(field(context, "context")?)
        })
    }

    fn constraints(&self, node: Node) -> Read<Vec<Constraint>> {
        let constraint = |node| match spine(node, "constructor")? {
            (class, arguments) if class.kind() == "name" && arguments.len() == 1 => {
                Ok(Constraint {
                    class: self.name(class)?,
                    ty: self.ty(arguments[0]),
                })
            }
            _ => Err("a constraint other than a class of one type".into()),
        };
        // One without arguments, as `HasCallStack` is, says nothing about types.
        let relevant = conjuncts(node)
            .into_iter()
            .filter(|node| node.kind() != "name");
        relevant.map(constraint).collect()
    }
}

/// The parts of a context or of a `deriving` clause.
pub fn conjuncts(node: Node) -> Vec<Node> {
    match node.kind() {
        "parens" | "tuple" | "unit" => children(node).into_iter().flat_map(conjuncts).collect(),
        _ => vec![node],
    }
}

fn named(name: &str) -> Type {
    Type::Named(Name::plain(name))
}

/// `forall a. Eq a => Show a => …` is one quantification.
fn qualified(variables: Vec<String>, context: Vec<Constraint>, body: Type) -> Type {
    match body {
        Type::Qualified(inner, more, body) if inner.is_empty() || context.is_empty() => {
            Type::Qualified([variables, inner].concat(), [context, more].concat(), body)
        }
        body => Type::Qualified(variables, context, Box::new(body)),
    }
}
