//! Patterns.

use tree_sitter::Node;

use super::tree::{Read, Reader, children, children_in, field, spine, unsupported};
use crate::languages::haskell::syntax::{Literal, Name, Pattern, built_in};

impl Reader<'_> {
    pub fn pattern(&self, node: Node) -> Pattern {
        self.try_pattern(node).unwrap_or_else(Pattern::Invalid)
    }

    /// Those of a lambda or of an equation.
    pub fn parameters(&self, node: Node) -> Vec<Pattern> {
        self.patterns(children_in(node, "patterns"))
    }

    fn patterns(&self, nodes: Vec<Node>) -> Vec<Pattern> {
        nodes.into_iter().map(|node| self.pattern(node)).collect()
    }

    fn try_pattern(&self, node: Node) -> Read<Pattern> {
        let inner = || Read::Ok(Box::new(self.pattern(field(node, "pattern")?)));
        Ok(match node.kind() {
            "wildcard" => Pattern::Wildcard,
            "variable" | "constructor" | "prefix_id" | "unit" | "prefix_tuple" | "apply" => {
                self.named_pattern(node)?
            }
            "literal" => self
                .literal(node)
                .map(|(value, at)| Pattern::Literal(value, at))?,
            "negation" => self.negative_number(node)?,
            "parens" => *inner()?,
            "infix" => Pattern::Chain(self.chain(node, Self::pattern)?),
            "tuple" => {
                let parts = self.patterns(children(node));
                Pattern::Constructor(Name::plain(built_in::tuple(parts.len())), parts)
            }
            "list" => self
                .check_lists_are_plain()
                .map(|()| Pattern::List(self.patterns(children(node))))?,
            "record" => self.record_pattern(node)?,
            "as" => Pattern::As(self.word(node, "bind")?, inner()?),
            "strict" => Pattern::Strict(inner()?),
            "irrefutable" => Pattern::Lazy(inner()?),
            "view_pattern" => Pattern::View(self.part(node, "expression")?, inner()?),
            "signature" => Pattern::Typed(inner()?, self.ty(field(node, "type")?)),
            _ => return Err(unsupported(node)),
        })
    }

    fn named_pattern(&self, node: Node) -> Read<Pattern> {
        let (head, arguments) = spine(node, "function")?;
        match self.name(head)? {
            name if name.is_constructor() => {
                Ok(Pattern::Constructor(name, self.patterns(arguments)))
            }
            name if arguments.is_empty() => Ok(Pattern::Variable(name.text)),
            _ => Err("a variable with arguments in a pattern".into()),
        }
    }

    fn negative_number(&self, node: Node) -> Read<Pattern> {
        let (mut literal, position) = self.literal(field(node, "number")?)?;
        match &mut literal {
            Literal::Integer(digits) | Literal::Fractional(digits, _) => digits.insert(0, '-'),
            _ => return Err(unsupported(node)),
        }
        Ok(Pattern::Literal(literal, position))
    }

    fn record_pattern(&self, node: Node) -> Read<Pattern> {
        let pun = |label: &str| Pattern::Variable(label.into());
        let fields = self.record_fields(node, "pattern", Self::pattern, pun)?;
        Ok(Pattern::Record(
            self.name(field(node, "constructor")?)?,
            fields,
        ))
    }
}
