//! Switches, in which falling through is a step and the usual `break` is none.

use tree_sitter::Node;

use super::Reader;
use crate::languages::procedure::{Arm, Sink, Step, Switch};
use crate::languages::segments::nodes::children;
use crate::languages::support::walk;

const DEFAULT: &str = "default";

impl Reader<'_> {
    /// `None` if it yields a value that is not returned.
    pub(super) fn switch(&self, node: Node, sink: Sink) -> Option<Step> {
        if matches!(sink, Sink::Assigned(_)) && yields(node) {
            return None;
        }
        let (mut cases, mut labels) = (Vec::new(), Vec::new());
        let mut is_total = !matches!(sink, Sink::Dropped);
        let mut groups = children(node.child_by_field_name("body")?)
            .into_iter()
            .peekable();
        while let Some(group) = groups.next() {
            let (own, statements): (Vec<_>, Vec<_>) =
                (children(group).into_iter()).partition(|one| one.kind() == "switch_label");
            labels.extend(own.into_iter().map(|label| self.label(label)));
            is_total |= labels
                .iter()
                .any(|label| label == DEFAULT || label == "null, default");
            let is_last = groups.peek().is_none();
            if is_last || !statements.is_empty() {
                cases.push(Arm {
                    test: std::mem::take(&mut labels).join(", "),
                    body: self.case(group, &statements, sink, is_last),
                });
            }
        }
        Some(Step::Switch(Switch {
            subject: self.condition(node)?,
            cases,
            is_total,
            takes_breaks: true,
        }))
    }

    fn label(&self, label: Node) -> String {
        let written = self.quote(label);
        let patterns = written.strip_prefix("case");
        patterns.map_or(DEFAULT, str::trim_start).to_owned()
    }

    fn case(&self, group: Node, statements: &[Node], sink: Sink, is_last: bool) -> Vec<Step> {
        let is_rule = group.kind() == "switch_rule";
        let steps = |&statement: &Node| match (statement.kind(), children(statement).pop()) {
            ("expression_statement", Some(value)) if is_rule => self.value(value, sink),
            _ => self.steps(statement),
        };
        let mut body: Vec<_> = statements.iter().flat_map(steps).collect();
        let stays = is_rule || is_last || body.last().is_some_and(Step::leaves);
        body.pop_if(|last| matches!(last, Step::Break(None)));
        body.extend((!stays).then_some(Step::FallThrough));
        body
    }
}

fn yields(switch: Node) -> bool {
    let mut found = false;
    walk(switch, |one| found |= one.kind() == "yield_statement");
    found
}
