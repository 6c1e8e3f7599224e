//! Equations, signatures and fixities, wherever they stand.

use tree_sitter::Node;

use super::tree::{
    Read, Reader, child, children, children_in, field, fields, optional, unsupported,
};
use crate::languages::haskell::syntax::{
    Associativity, Binding, Body, Branch, Declarations, Equation, Fixity, Pattern, Type,
};

impl Reader<'_> {
    /// Those after the node's `let` or `where`.
    pub fn declarations(&self, node: Node) -> Read<Declarations> {
        self.declarations_among(children_in(node, "binds"))
    }

    pub fn declarations_among(&self, nodes: Vec<Node>) -> Read<Declarations> {
        let mut found = Declarations::default();
        for node in nodes {
            match node.kind() {
                "signature" => found.signatures.extend(self.signatures(node)?),
                "fixity" => found.fixities.extend(self.fixities(node)?),
                _ => add_binding(&mut found.bindings, self.binding(node)?)?,
            }
        }
        Ok(found)
    }

    pub fn signatures(&self, node: Node) -> Read<Vec<(String, Type)>> {
        let ty = self.ty(field(node, "type")?);
        let names = optional(node, "names").map_or_else(|| fields(node, "name"), children);
        let signature = |name| Ok((self.name(name)?.text, ty.clone()));
        names.into_iter().map(signature).collect()
    }

    pub fn fixities(&self, node: Node) -> Read<Vec<(String, Fixity)>> {
        let associativity = match self.token(node).text {
            "infixl" => Associativity::Left,
            "infixr" => Associativity::Right,
            _ => Associativity::None,
        };
        let written = optional(node, "precedence").map(|digit| self.token(digit).text.parse());
        let precedence = written.unwrap_or(Ok(Fixity::DEFAULT.precedence));
        let fixity = Fixity {
            associativity,
            precedence: precedence.map_err(|_| unsupported(node))?,
        };
        let operators = children(node)
            .into_iter()
            .filter(|child| child.kind() != "integer");
        operators
            .map(|name| Ok((self.name(name)?.text, fixity)))
            .collect()
    }

    /// One equation, or the binding of a pattern.
    pub fn binding(&self, node: Node) -> Read<Binding> {
        if !matches!(node.kind(), "function" | "bind") {
            return Err(unsupported(node));
        }
        let body = self.body(node)?;
        let (name, patterns) = match optional(node, "pattern").map(|node| self.pattern(node)) {
            Some(Pattern::Variable(name)) => (name, Vec::new()),
            Some(Pattern::Invalid(reason)) => return Err(reason),
            Some(pattern) => return Ok(Binding::Pattern(pattern, body)),
            None => self.function_head(node)?,
        };
        Ok(Binding::Function(name, vec![Equation { patterns, body }]))
    }

    fn function_head(&self, node: Node) -> Read<(String, Vec<Pattern>)> {
        let (name, mut patterns) = if let Some(infix) = child(node, "infix") {
            let operands = [
                field(infix, "left_operand")?,
                field(infix, "right_operand")?,
            ];
            let patterns = operands.map(|operand| self.pattern(operand));
            (self.word(infix, "operator")?, patterns.into())
        } else if let Some(inner) = optional(node, "parens") {
            self.function_head(inner)?
        } else {
            (self.word(node, "name")?, Vec::new())
        };
        patterns.extend(self.parameters(node));
        Ok((name, patterns))
    }

    pub fn body(&self, node: Node) -> Read<Body> {
        Ok(Body {
            branches: self.branches(node)?,
            declarations: self.declarations(node)?,
        })
    }

    pub fn branches(&self, node: Node) -> Read<Vec<Branch>> {
        let branch = |node| {
            Ok(Branch {
                guards: self.statements(children_in(node, "guards"))?,
                value: *self.part(node, "expression")?,
            })
        };
        fields(node, "match").into_iter().map(branch).collect()
    }
}

/// Joins an equation to those before it, if they are of the same function.
fn add_binding(bindings: &mut Vec<Binding>, binding: Binding) -> Read<()> {
    match (bindings.last_mut(), binding) {
        (Some(Binding::Function(last, equations)), Binding::Function(name, more))
            if *last == name =>
        {
            add_equations(&name, equations, more)
        }
        (_, binding) => {
            bindings.push(binding);
            Ok(())
        }
    }
}

pub fn add_equations(name: &str, equations: &mut Vec<Equation>, more: Vec<Equation>) -> Read<()> {
    let arity = |equations: &[Equation]| equations.first().map_or(0, |first| first.patterns.len());
    if arity(equations) == 0 || arity(equations) != arity(&more) {
        return Err(format!("conflicting definitions of {name}"));
    }
    equations.extend(more);
    Ok(())
}
