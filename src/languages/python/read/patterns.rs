//! The patterns of a `match` statement.
//!
//! The grammar spells some patterns as several tokens, such as `-1`, so these work on runs of them.

use tree_sitter::Node;

use super::{Reader, children, has_token, tokens};
use crate::languages::python::syntax::{Expr, Pattern, UnaryOperator};

impl Reader<'_> {
    /// The patterns directly under the node, as one.
    pub(super) fn patterns(&mut self, node: Node, is_sequence: bool) -> Option<Pattern> {
        let mut items = children(node);
        items.retain(|item| item.kind() == "case_pattern");
        let mut patterns = self.each(items, Self::pattern_item)?;
        match patterns[..] {
            [_] if !is_sequence => patterns
                .pop()
                .filter(|only| !matches!(only, Pattern::Star(_))),
            _ => Some(Pattern::Sequence(patterns)),
        }
    }

    fn pattern_item(&mut self, node: Node) -> Option<Pattern> {
        let is_starred = self.take_star(node);
        match self.pattern(&[node])? {
            Pattern::As(None, name) if is_starred => Some(Pattern::Star(name)),
            pattern => (!is_starred).then_some(pattern),
        }
    }

    fn pattern(&mut self, run: &[Node]) -> Option<Pattern> {
        match *run {
            [node] => self.single_pattern(node),
            [ref inner @ .., word, name] if word.kind() == "as" => Some(Pattern::As(
                Some(self.pattern(inner)?.into()),
                Some(self.binding(name)?),
            )),
            [sign, number] if sign.kind() == "-" => {
                let number = self.literal(number)?;
                Some(Pattern::Value(Expr::Unary(
                    UnaryOperator::Minus,
                    number.into(),
                )))
            }
            _ => None,
        }
    }

    fn single_pattern(&mut self, node: Node) -> Option<Pattern> {
        match node.kind() {
            "case_pattern" | "as_pattern" => self.pattern(&tokens(node)),
            "_" => Some(Pattern::As(None, None)),
            "dotted_name" if node.named_child_count() == 1 => {
                Some(Pattern::As(None, self.captured(node.named_child(0)?)))
            }
            "dotted_name" => self.qualified(node).map(Pattern::Value),
            "splat_pattern" => Some(Pattern::Star(self.captured(node.child(1)?))),
            "list_pattern" => self.patterns(node, true),
            "tuple_pattern" => self.patterns(node, has_token(node, ",")),
            "union_pattern" => {
                let tokens = tokens(node);
                let choices = tokens.split(|token| token.kind() == "|");
                choices
                    .map(|choice| self.pattern(choice))
                    .collect::<Option<_>>()
                    .map(Pattern::Or)
            }
            "dict_pattern" => self.mapping_pattern(node),
            "class_pattern" => self.class_pattern(node),
            "complex_pattern" => Some(Pattern::Value(Expr::Invalid("a complex number".into()))),
            _ => self.literal(node).map(Pattern::Value),
        }
    }

    fn captured(&mut self, node: Node) -> Option<String> {
        self.binding(node).filter(|name| name != "_")
    }

    fn qualified(&mut self, node: Node) -> Option<Expr> {
        let mut parts = self
            .each(children(node), |reader, part| reader.name(part))?
            .into_iter();
        let first = Expr::Name(parts.next()?);
        Some(parts.fold(first, |owner, name| Expr::Attribute(owner.into(), name)))
    }

    fn mapping_pattern(&mut self, node: Node) -> Option<Pattern> {
        let (mut entries, mut rest) = (Vec::new(), None);
        let tokens = tokens(node);
        for entry in tokens.split(|token| matches!(token.kind(), "{" | "," | "}")) {
            match *entry {
                [] => {}
                [splat] => rest = Some(self.captured(splat.child(1)?)?),
                [ref key @ .., _, value] => {
                    let Pattern::Value(key) = self.pattern(key)? else {
                        return None;
                    };
                    entries.push((key, self.pattern(&[value])?));
                }
            }
        }
        Some(Pattern::Mapping(entries, rest))
    }

    fn class_pattern(&mut self, node: Node) -> Option<Pattern> {
        let parts = children(node);
        let (class, arguments) = parts.split_first()?;
        let (mut positional, mut named) = (Vec::new(), Vec::new());
        for argument in arguments {
            match keyword_run(*argument).as_deref() {
                Some([name, _, value @ ..]) => {
                    named.push((self.identifier(*name)?, self.pattern(value)?))
                }
                _ => positional.push(self.pattern(&[*argument])?),
            }
        }
        Some(Pattern::Class(self.qualified(*class)?, positional, named))
    }
}

/// The tokens of `name=pattern`, where the grammar leaves a final `as` outside.
fn keyword_run(node: Node) -> Option<Vec<Node>> {
    let tokens = tokens(node);
    match node.kind() {
        "keyword_pattern" => Some(tokens),
        "case_pattern" | "as_pattern" => {
            Some([&keyword_run(*tokens.first()?)?, &tokens[1..]].concat())
        }
        _ => None,
    }
}
