//! Takes out and puts in whole lines, indented as their neighbours are.

use std::ops::Range;

use super::{Editor, Splice};
use crate::languages::tree::Kind;

/// A place between two statements.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot {
    /// The statement whose indentation it has.
    pub beside: usize,
    pub is_after: bool,
}

impl<'a> Editor<'a> {
    /// The lines of a statement, with the last line feed, if no other code stands on them.
    pub(super) fn lines_of(&self, statement: usize) -> Option<Range<usize>> {
        let (source, bytes) = (self.source, self.source.tree.bytes(statement));
        let next = source.tree.tokens.get(source.tokens(statement).end);
        let is_last = next.is_none_or(|next| next.line > source.tree.lines(statement).1);
        let start = bytes.start - self.margin(statement).len();
        let is_first = start == 0 || source.text[..start].ends_with('\n');
        let end = source.text[bytes.end..]
            .find('\n')
            .map(|at| bytes.end + at + 1);
        (is_first && is_last).then_some(start..end.unwrap_or(source.text.len()))
    }

    pub(super) fn margin(&self, statement: usize) -> &'a str {
        let before = &self.source.text[..self.source.tree.bytes(statement).start];
        &before[before.trim_end_matches([' ', '\t']).len()..]
    }

    /// One level of indentation.
    pub(super) fn step(&self, statement: usize) -> &'a str {
        let owner = self.source.parent(self.source.parent(statement));
        let line = self.source.text[..self.source.tree.bytes(owner).start]
            .rsplit('\n')
            .next();
        let outer = line.map_or(0, |line| line.len() - line.trim_start().len());
        let step = self.margin(statement).get(outer..);
        step.filter(|step| !step.is_empty()).unwrap_or("    ")
    }

    /// A statement's lines without its indentation.
    pub(super) fn lifted(&self, statement: usize) -> Option<String> {
        let (text, margin) = (
            &self.source.text[self.lines_of(statement)?],
            self.margin(statement),
        );
        let lines = text
            .lines()
            .map(|line| line.strip_prefix(margin).unwrap_or(line));
        Some(Vec::from_iter(lines).join("\n"))
    }

    pub(super) fn insertion(&self, slot: Slot, code: &str) -> Option<Splice> {
        let (lines, margin) = (self.lines_of(slot.beside)?, self.margin(slot.beside));
        let at = if slot.is_after {
            lines.end
        } else {
            lines.start
        };
        let text = indented(code, margin);
        match at == 0 || self.source.text[..at].ends_with('\n') {
            true => Some((at..at, text + "\n")),
            false => Some((at..at, format!("\n{text}"))),
        }
    }

    /// Leaves something behind where a statement is needed.
    pub(super) fn removal(&self, statement: usize) -> Option<Splice> {
        let (source, syntax) = (self.source, self.source.idiom.statements.as_ref()?);
        let block = source.parent(statement);
        let may_be_empty = !syntax.conditional.1.is_empty();
        let is_needed = source.kind(block) != Kind::Block
            || !may_be_empty && source.children(block) == [statement];
        Some(match self.lines_of(statement) {
            _ if is_needed => (source.tree.bytes(statement), syntax.nothing.to_owned()),
            Some(lines) => (lines, String::new()),
            None => (source.tree.bytes(statement), String::new()),
        })
    }

    /// The lines that run `body` if a condition holds, as they would stand beside a statement.
    pub(super) fn conditional(&self, beside: usize, condition: &str, body: &str) -> Option<String> {
        let (open, close) = self.source.idiom.statements.as_ref()?.conditional;
        let text = format!(
            "{}\n{}\n{close}",
            open.replace("{?}", condition),
            indented(body, self.step(beside))
        );
        Some(text.trim_end().to_owned())
    }
}

pub fn indented(code: &str, margin: &str) -> String {
    let lines = code.lines().map(|line| match line {
        "" => String::new(),
        _ => format!("{margin}{line}"),
    });
    Vec::from_iter(lines).join("\n")
}
