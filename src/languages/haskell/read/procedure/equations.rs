//! Equations and alternatives, which are tried in turn.

use tree_sitter::Node;

use super::Narrator;
use super::values::Place;
use crate::languages::haskell::read::tree::{child, children_in, fields, optional};
use crate::languages::haskell::syntax::Pattern;
use crate::languages::procedure::{Procedure, Step};

pub const NO_MATCH: &str = "fail, as nothing matches";

/// An equation or an alternative.
pub struct Row<'t> {
    pub patterns: Vec<Node<'t>>,
    /// It has the guards, the results and the `where`.
    pub node: Node<'t>,
}

impl Narrator<'_> {
    /// What an equation or a signature is about. `None` for the binding of a pattern.
    pub(super) fn name(&self, node: Node) -> Option<String> {
        let word = |node, field| self.reader.word(node, field).ok();
        match (child(node, "infix"), optional(node, "parens")) {
            _ if matches!(node.kind(), "bind" | "signature") => word(node, "name"),
            (Some(infix), _) => word(infix, "operator"),
            (_, Some(inner)) => self.name(inner),
            _ => word(node, "name"),
        }
    }

    /// From its signature and its equations. `None` if there are none of the latter.
    pub(super) fn function(&self, name: &str, nodes: &[Node]) -> Option<Procedure> {
        let (signatures, equations): (Vec<Node>, Vec<Node>) =
            nodes.iter().partition(|node| node.kind() == "signature");
        let row = |node| Row {
            patterns: patterns(node),
            node,
        };
        let rows = Vec::from_iter(equations.into_iter().map(row));
        let arity = rows.first()?.patterns.len();
        let names = Vec::from_iter((0..arity).map(|position| self.parameter(&rows, position)));
        Some(Procedure {
            notes: signatures.into_iter().map(|one| self.quote(one)).collect(),
            heading: match arity {
                0 => format!("value {name}"),
                _ => format!("function {name}({})", names.join(", ")),
            },
            body: self.alternatives(&names, &rows, Place::Result)?,
        })
    }

    /// A name that some equation gives it, if none uses that name for anything else.
    fn parameter(&self, rows: &[Row], position: usize) -> String {
        let given = |row: &Row| variable(self.reader.pattern(*row.patterns.get(position)?));
        let is_free = |name: &String| {
            rows.iter().all(|row| {
                let mut tokens = self.reader.tokens(row.node).iter();
                given(row).as_ref() == Some(name) || tokens.all(|token| token.text != name)
            })
        };
        let name = rows.iter().filter_map(given).find(is_free);
        name.unwrap_or_else(|| match (rows[0].patterns.len(), position) {
            (1, _) => "argument".to_owned(),
            (_, 0) => "1st argument".to_owned(),
            (_, 1) => "2nd argument".to_owned(),
            (_, 2) => "3rd argument".to_owned(),
            _ => format!("{}th argument", position + 1),
        })
    }

    /// `None` if guards may pass on to a later row where steps follow the choice.
    pub(super) fn alternatives(
        &self,
        subjects: &[String],
        rows: &[Row],
        place: Place,
    ) -> Option<Vec<Step>> {
        let is_covered = self.covers(rows);
        let mut later = Vec::from_iter((!is_covered).then(|| Step::Throw(NO_MATCH.to_owned())));
        for row in rows.iter().rev() {
            let is_sure = later.is_empty() && self.is_total(row.node);
            let (tests, mut steps) = self.matches(subjects, row, is_sure);
            steps.extend(self.local_definitions(row.node));
            if tests.is_empty() {
                steps.extend(self.guarded(row.node, later, place));
                later = steps;
                continue;
            }
            steps.extend(self.guarded(row.node, Vec::new(), place));
            if self.is_total(row.node) {
                later = vec![Step::choice(tests.join(" and "), steps, later)];
            } else if place.is_last() {
                later.insert(0, Step::choice(tests.join(" and "), steps, Vec::new()));
            } else {
                return None;
            }
        }
        Some(later)
    }

    fn covers(&self, rows: &[Row]) -> bool {
        let total = rows.iter().filter(|row| self.is_total(row.node));
        let read =
            |row: &Row| Vec::from_iter(row.patterns.iter().map(|one| self.reader.pattern(*one)));
        self.families.cover(&Vec::from_iter(total.map(read)))
    }

    /// The tests that a row's patterns make, and the names that they merely give.
    fn matches(&self, subjects: &[String], row: &Row, is_sure: bool) -> (Vec<String>, Vec<Step>) {
        let (mut tests, mut names) = (Vec::new(), Vec::new());
        for (subject, &node) in subjects.iter().zip(&row.patterns) {
            let (pattern, written) = (self.reader.pattern(node), self.quote(node));
            if written == *subject || written == "_" {
                continue;
            }
            if written.strip_prefix('!') == Some(subject) {
                names.push(Step::Do(format!("evaluate {subject}")));
                continue;
            }
            let written = written
                .strip_prefix(&format!("{subject}@"))
                .unwrap_or(&written);
            if is_sure || self.families.cover(&[vec![pattern]]) {
                names.push(Step::Do(format!("let {written} = {subject}")));
            } else {
                tests.push(format!("{subject} matches {written}"));
            }
        }
        (tests, names)
    }

    /// The results of a row under its guards, and these steps if none of them holds.
    pub(super) fn guarded(&self, row: Node, otherwise: Vec<Step>, place: Place) -> Vec<Step> {
        let branches = fields(row, "match").into_iter().rev();
        branches.fold(otherwise, |later, branch| {
            let result = optional(branch, "expression");
            let steps = result.map_or_else(Vec::new, |result| self.value(result, place));
            match self.guard(branch) {
                Some(test) => vec![Step::choice(test, steps, later)],
                None => steps,
            }
        })
    }

    pub(super) fn is_total(&self, row: Node) -> bool {
        let mut branches = fields(row, "match").into_iter();
        branches.any(|branch| self.guard(branch).is_none())
    }

    /// `None` if it always holds.
    fn guard(&self, branch: Node) -> Option<String> {
        let guards = children_in(branch, "guards").into_iter();
        let tests = guards.map(|guard| match self.bound(guard) {
            Some((pattern, value)) => format!("{value} matches {pattern}"),
            None => self.quote(guard),
        });
        let tests = Vec::from_iter(tests.filter(|test| test != "otherwise" && test != "True"));
        (!tests.is_empty()).then(|| tests.join(", and "))
    }

    /// Both sides of `pattern <- value`.
    pub(super) fn bound(&self, node: Node) -> Option<(String, String)> {
        let part = |name| Some(self.quote(optional(node, name)?));
        part("pattern").zip(part("expression"))
    }

    /// Those after the node's `let` or `where`.
    pub(super) fn local_definitions(&self, node: Node) -> Vec<Step> {
        let all = children_in(node, "binds");
        let is_same = |one: &Node, other: &Node| {
            self.name(*one).is_some() && self.name(*one) == self.name(*other)
        };
        all.chunk_by(is_same)
            .flat_map(|nodes| self.local(nodes))
            .collect()
    }

    fn local(&self, nodes: &[Node]) -> Vec<Step> {
        let function = self
            .name(nodes[0])
            .and_then(|name| self.function(&name, nodes));
        let is_value = nodes.iter().all(|node| node.kind() != "function");
        match function {
            Some(function) if !(is_value && matches!(function.body[..], [Step::Return(_)])) => {
                vec![Step::Define(function)]
            }
            _ => Vec::from_iter(
                nodes
                    .iter()
                    .map(|one| Step::Do(format!("let {}", self.quote(*one)))),
            ),
        }
    }
}

fn patterns(head: Node) -> Vec<Node> {
    let mut patterns = match (child(head, "infix"), optional(head, "parens")) {
        (Some(infix), _) => [
            fields(infix, "left_operand"),
            fields(infix, "right_operand"),
        ]
        .concat(),
        (_, Some(inner)) => self::patterns(inner),
        _ => Vec::new(),
    };
    patterns.extend(children_in(head, "patterns"));
    patterns
}

fn variable(pattern: Pattern) -> Option<String> {
    match pattern {
        Pattern::Variable(name) | Pattern::As(name, _) => Some(name),
        Pattern::Strict(inner) => variable(*inner),
        _ => None,
    }
}
