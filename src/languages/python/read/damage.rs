//! What a syntax error spoils besides its own line.

use std::cmp::Reverse;

use super::layout::Block;
use super::line::{Line, words};
use super::{Reader, normalised};
use crate::languages::python::syntax::Statement;

/// Each costs another reading of the file.
const SUSPECTS_ON_EACH_SIDE: usize = 2;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif \
    else except finally for from global if import in is lambda nonlocal not or pass raise return try \
    while with yield";

/// How well one reading of a file went.
pub struct Damage {
    /// Triple quotes that are never closed.
    pub stray_quotes: usize,
    pub sound_functions: usize,
    pub lines: usize,
}

impl Damage {
    /// Taking a sound string for code may find functions in it, but leaves its last quotes astray.
    pub fn is_less_than(&self, other: &Self) -> bool {
        let rank = |one: &Self| (Reverse(one.sound_functions), one.stray_quotes, one.lines);
        self.stray_quotes <= other.stray_quotes && rank(self) < rank(other)
    }
}

impl Reader<'_> {
    pub(super) fn syntax_error(&self, offset: usize) -> String {
        format!("a syntax error at line {}", self.line_at(offset))
    }

    /// What stands for a statement that could not be read.
    pub(super) fn damaged(&mut self, clauses: &[Block]) -> Statement {
        let start = clauses.first().map_or(0, |first| first.line.start);
        let lines = clauses.iter().flat_map(Block::lines);
        self.errors.extend(lines.map(|line| line.start));
        let mut names: Vec<_> = clauses
            .iter()
            .flat_map(endangered)
            .map(|name| self.mangled(normalised(name)))
            .collect();
        names.sort();
        names.dedup();
        names
            .iter()
            .for_each(|name| self.evidence.note_binding(name));
        let reason = self.syntax_error(start);
        self.patch(clauses, &names, &reason);
        Statement::Invalid { reason, names }
    }
}

/// The variables that the block may have been meant to assign or to change.
fn endangered(block: &Block) -> Vec<&str> {
    let text = &block.line.masked;
    let mut names: Vec<_> = match block.line.keyword() {
        "def" | "class" => {
            return words(text)
                .filter(|word| is_variable(word))
                .take(1)
                .collect();
        }
        "import" | "from" | "del" | "global" | "for" | "with" => words(text).collect(),
        first
            if text
                .strip_prefix(first)
                .is_some_and(|rest| rest.starts_with(['.', '['])) =>
        {
            vec![first]
        }
        _ => Vec::new(),
    };
    names.extend(words(assigned_part(&block.line)));
    names.retain(|name| is_variable(name));
    names.extend(block.children.iter().flat_map(endangered));
    names
}

fn is_variable(word: &str) -> bool {
    word.starts_with(|first: char| first == '_' || first.is_alphabetic())
        && word
            .chars()
            .all(|next| next == '_' || next.is_alphanumeric())
        && !KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// What stands before the last `=` outside brackets.
fn assigned_part(line: &Line) -> &str {
    let (mut depth, mut end) = (0, 0);
    for (offset, byte) in line.masked.bytes().enumerate() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            b'=' if depth == 0 => end = offset,
            _ => {}
        }
    }
    &line.masked[..end]
}

/// Where a line that lost its indentation cuts off the function before these blocks, if one does.
pub fn cut(after: &[Block]) -> Option<usize> {
    let next = after.first().filter(|next| !next.line.is_decorator())?;
    let has_stray_body = !next.children.is_empty() && !next.line.masked.trim_end().ends_with(':');
    let is_cut = match next.line.keyword() {
        "def" | "class" => false,
        _ if next.is_misaligned => true,
        // The lines under an unfinished statement are its own, unless they are those of a function.
        first if next.line.is_open || !first.is_empty() && !is_variable(first) => {
            has_stray_body && next.lines().iter().any(|line| line.keyword() == "return")
        }
        _ => has_stray_body,
    };
    is_cut.then_some(next.line.start)
}

/// The strings around the first error. If one lacks a quote, all later code and text trade places.
pub fn suspect_strings(blocks: &[Block], errors: &[usize]) -> Vec<usize> {
    let Some(first_error) = errors.iter().min() else {
        return Vec::new();
    };
    let lines = blocks.iter().flat_map(Block::lines);
    let starts: Vec<_> = lines
        .flat_map(|line| line.long_strings.iter().copied())
        .collect();
    let next = starts.partition_point(|start| start < first_error);
    let near =
        next.saturating_sub(SUSPECTS_ON_EACH_SIDE)..starts.len().min(next + SUSPECTS_ON_EACH_SIDE);
    starts[near].into()
}
