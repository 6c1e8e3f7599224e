//! Expressions that choose or that take steps.

use tree_sitter::Node;

use super::Narrator;
use super::equations::{NO_MATCH, Row};
use crate::languages::haskell::read::tree::{children, children_in, optional, spine};
use crate::languages::procedure::{Procedure, Repeat, Scope, Step};

/// Where an expression stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Result,
    /// It ends a `do` block that is the result.
    LastAction,
    Action,
}

impl Place {
    pub fn is_last(self) -> bool {
        self != Self::Action
    }
}

impl Narrator<'_> {
    pub(super) fn value(&self, node: Node, place: Place) -> Vec<Step> {
        self.taken_apart(node, place).unwrap_or_else(|| {
            vec![match place {
                _ if self.is_failure(node) => {
                    Step::Throw(format!("fail with {}", self.quote(node)))
                }
                Place::Result => Step::Return(format!("return {}", self.quote(node))),
                Place::LastAction => Step::Return(format!("finish with {}", self.quote(node))),
                Place::Action => Step::Do(self.quote(node)),
            }]
        })
    }

    fn taken_apart(&self, node: Node, place: Place) -> Option<Vec<Step>> {
        let part = |name| Some(self.value(optional(node, name)?, place));
        Some(match node.kind() {
            "parens" => self.taken_apart(optional(node, "expression")?, place)?,
            "conditional" => {
                let test = self.quote(optional(node, "if")?);
                vec![Step::choice(test, part("then")?, part("else")?)]
            }
            "multi_way_if" => self.guarded(node, vec![Step::Throw(NO_MATCH.to_owned())], place),
            "case" => self.case(self.quote(node.named_child(0)?), node, place)?,
            "lambda_case" if place == Place::Result => self.lambda_case(node)?,
            "let_in" => Vec::from_iter(
                self.local_definitions(node)
                    .into_iter()
                    .chain(part("expression")?),
            ),
            "do" => self.actions(node, place),
            "infix" | "apply" if place != Place::Result => vec![self.control(node)?],
            _ => return None,
        })
    }

    fn case(&self, subject: String, node: Node, place: Place) -> Option<Vec<Step>> {
        let row = |node| {
            let patterns = vec![optional(node, "pattern")?];
            Some(Row { patterns, node })
        };
        let rows: Option<Vec<_>> = children_in(node, "alternatives")
            .into_iter()
            .map(row)
            .collect();
        self.alternatives(&[subject], &rows?, place)
    }

    fn lambda_case(&self, node: Node) -> Option<Vec<Step>> {
        let function = Procedure {
            notes: Vec::new(),
            heading: "function of a further argument".to_owned(),
            body: self.case("that argument".to_owned(), node, Place::Result)?,
        };
        let result = Step::Return("return that function".to_owned());
        Some(vec![Step::Define(function), result])
    }

    fn actions(&self, block: Node, place: Place) -> Vec<Step> {
        let statements = children(block);
        let last = if place.is_last() {
            Place::LastAction
        } else {
            place
        };
        let steps = statements.iter().enumerate().flat_map(|(at, &statement)| {
            let is_last = at + 1 == statements.len();
            self.action(statement, if is_last { last } else { Place::Action })
        });
        match place {
            Place::Result => vec![Step::Scope(Scope {
                opening: "in sequence, as the monad joins actions".to_owned(),
                body: steps.collect(),
                closing: None,
                may_swallow: false,
            })],
            _ => steps.collect(),
        }
    }

    fn action(&self, node: Node, place: Place) -> Vec<Step> {
        match (node.kind(), node.named_child(0), self.bound(node)) {
            ("exp", Some(value), _) => self.value(value, place),
            ("let", ..) => self.local_definitions(node),
            ("bind", _, Some((pattern, value))) => vec![Step::Do(format!("{pattern} ← {value}"))],
            _ => vec![Step::Unread(self.quote(node))],
        }
    }

    /// `when`, `unless` and `forM_` are what other languages have statements for.
    fn control(&self, node: Node) -> Option<Step> {
        let (function, arguments) = self.application(node)?;
        let actions = |body| self.value(body, Place::Action);
        Some(match (function.as_str(), arguments.as_slice()) {
            ("when", &[test, body]) => Step::choice(self.quote(test), actions(body), Vec::new()),
            ("unless", &[test, body]) => Step::choice(
                format!("not {}", self.quote(test)),
                actions(body),
                Vec::new(),
            ),
            ("forM_" | "for_", &[items, lambda]) if lambda.kind() == "lambda" => {
                let (item, items) = (self.quote(optional(lambda, "patterns")?), self.quote(items));
                let body = actions(optional(lambda, "expression")?);
                Step::repeating(Repeat::Each(format!("{item} in {items}")), body)
            }
            _ => return None,
        })
    }

    /// Of `f x y` and of `f x $ y`.
    fn application<'t>(&self, node: Node<'t>) -> Option<(String, Vec<Node<'t>>)> {
        let (applied, last) = match optional(node, "operator") {
            Some(operator) if self.quote(operator) == "$" => (
                optional(node, "left_operand")?,
                optional(node, "right_operand"),
            ),
            _ => (node, None),
        };
        let (function, mut arguments) = spine(applied, "function").ok()?;
        arguments.extend(last);
        (function.kind() == "variable").then(|| (self.quote(function), arguments))
    }

    fn is_failure(&self, node: Node) -> bool {
        let application = self.application(node);
        application.is_some_and(|(function, arguments)| {
            matches!(
                (function.as_str(), arguments.len()),
                ("error", 1) | ("undefined", 0)
            )
        })
    }
}
