//! Regroups the operands of an expression, and drops or adds an argument, an item or a filter.

use super::{Editor, Mistake};
use crate::languages::tree::Kind;

const MOST_FILTERS: usize = 24;
const MOST_DROPPED: usize = 12;

impl Editor<'_> {
    pub(super) fn edit_parts(&mut self, node: usize) {
        self.regroup(node);
        self.respell(node);
        match self.source.kind(node) {
            Kind::Call if !self.source.idiom.juxtaposes => {
                self.drop_items(node);
                self.add_argument(node);
            }
            Kind::Collection => {
                self.drop_items(node);
                self.add_item(node);
            }
            Kind::Loop => _ = self.filter(node),
            _ => {}
        }
    }

    fn operands(&self, node: usize) -> Option<[usize; 2]> {
        let is_operation = self.source.kind(node).is_operation();
        self.source
            .children(node)
            .try_into()
            .ok()
            .filter(|_| is_operation)
    }

    /// Makes `a + b / c` of `(a + b) / c`, and the other way round.
    fn regroup(&mut self, node: usize) -> Option<()> {
        let (source, [left, right]) = (self.source, self.operands(node)?);
        let (tokens, bytes) = (&source.tree.tokens, |node| source.tree.bytes(node));
        for (side, part) in [left, right].into_iter().enumerate() {
            let Some(inner) = self.operands(part) else {
                continue;
            };
            if source.word_before(part) == "(" && source.word_after(part) == ")" {
                let brackets = [source.tokens(part).start - 1, source.tokens(part).end];
                self.offer(
                    Mistake::Order,
                    5,
                    Vec::from(brackets.map(|at| (tokens[at].bytes(), String::new()))),
                );
                continue;
            }
            let across = [[inner[1], right], [left, inner[0]]][side];
            let as_it_is = source.idiom.juxtaposes.then_some([part, part]);
            for [first, last] in as_it_is.into_iter().chain([across]) {
                let (start, end) = (bytes(first).start, bytes(last).end);
                let is_alike = source.kind(part) == source.kind(node);
                let splices = vec![(start..start, "(".into()), (end..end, ")".into())];
                self.offer(Mistake::Order, if is_alike { 6 } else { 4 }, splices);
            }
        }
        Some(())
    }

    /// Writes an operator as the call that was meant, as `equals` for `==`.
    fn respell(&mut self, node: usize) -> Option<()> {
        let (source, [left, right]) = (self.source, self.operands(node)?);
        let operator = source.word_after(left);
        for &(_, (template, surprise)) in source
            .idiom
            .operators
            .iter()
            .filter(|one| one.0 == operator)
        {
            let text = self.put(template, 'r', source.spelling(right));
            let text = self.put(&text, 'e', source.spelling(left));
            self.replace(node, &text, Mistake::Operator, surprise);
        }
        Some(())
    }

    /// Each goes with the comma before it, and the first with that after it.
    fn drop_items(&mut self, node: usize) {
        let source = self.source;
        let is_nested = |token: usize| {
            source
                .tree
                .children(node)
                .any(|child| source.tokens(child).contains(&token))
        };
        let own = source
            .tokens(node)
            .filter(|token| matches!(source.word(*token), "(" | "[" | "{" | "," | ")" | "]" | "}"));
        let marks = Vec::from_iter(own.filter(|&token| !is_nested(token)));
        let surprise = if source.idiom.is_typed { 8 } else { 6 };
        for pair in marks
            .windows(2)
            .take(MOST_DROPPED)
            .filter(|pair| pair[0] + 1 < pair[1])
        {
            let bytes = |token: usize| source.tree.tokens[token].bytes();
            let dropped = match [source.word(pair[0]), source.word(pair[1])] {
                [",", _] => bytes(pair[0]).start..bytes(pair[1] - 1).end,
                [_, ","] => bytes(pair[0] + 1).start..bytes(pair[1] + 1).start,
                _ => bytes(pair[0] + 1).start..bytes(pair[1] - 1).end,
            };
            self.offer(
                Mistake::Expression,
                surprise,
                vec![(dropped, String::new())],
            );
        }
    }

    fn add_argument(&mut self, call: usize) -> Option<()> {
        let (source, name) = (self.source, self.source.name_used(call)?);
        let callee = source
            .tree
            .children(call)
            .find(|&one| source.is_callee(one))?;
        let [open, close] = [source.tokens(callee).end, source.tokens(call).end - 1]
            .map(|at| source.tree.tokens[at].bytes());
        let given = source.text.get(open.end..close.start)?;
        let is_for_it = |one: &&(&str, _)| one.0.split(' ').any(|one| one == name);
        for &(_, (template, surprise)) in source.idiom.arguments.iter().filter(is_for_it) {
            let text = template.replace("{e}", given);
            let text = text
                .trim_start_matches(", ")
                .trim_end_matches(", ")
                .to_owned();
            self.offer(
                Mistake::Expression,
                surprise,
                vec![(open.end..close.start, text)],
            );
        }
        Some(())
    }

    /// Of a comprehension.
    fn filter(&mut self, node: usize) -> Option<()> {
        let source = self.source;
        let last = source.tree.children(node).last()?;
        let end = source.tree.tokens[source.tokens(node).end.checked_sub(2)?]
            .bytes()
            .end;
        if source.kind(last) == Kind::If || source.is_condition(last) {
            let start =
                source.tokens(last).start - 1 - usize::from(source.word_before(last) == ",");
            let dropped = source.tree.tokens[start].bytes().end..end;
            self.offer(Mistake::Condition, 5, vec![(dropped, String::new())]);
        }
        for (case, surprise) in self
            .cases(self.at(last), false)
            .into_iter()
            .take(MOST_FILTERS)
        {
            let text = source.idiom.filter?.replace("{?}", &case);
            self.offer(Mistake::Condition, 7 + surprise, vec![(end..end, text)]);
        }
        Some(())
    }
}
