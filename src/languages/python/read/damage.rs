//! What a syntax error spoils besides its own line.

use super::layout::Block;
use super::line::{Line, words};
use super::{Reader, normalised};
use crate::languages::python::syntax::Statement;

/// Each costs another reading of the file.
const MOST_SUSPECTS: usize = 2;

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
                .filter(|word| *word != "async")
                .skip(1)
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
    names.retain(|name| !name.is_empty());
    names.extend(block.children.iter().flat_map(endangered));
    names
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
    let is_definition =
        |line: &Line| line.is_decorator() || matches!(line.keyword(), "def" | "class");
    let next = after.first().filter(|next| !is_definition(&next.line))?;
    let returns = next.lines().iter().any(|line| line.keyword() == "return");
    let has_stray_body = !next.children.is_empty() && !next.line.masked.trim_end().ends_with(':');
    (next.is_misaligned || returns && has_stray_body).then_some(next.line.start)
}

/// The strings that may lack their closing quotes, and have ended at the next one's opening quotes.
pub fn suspect_strings(blocks: &[Block], errors: &[usize]) -> Vec<usize> {
    let Some(&first_error) = errors.iter().min() else {
        return Vec::new();
    };
    let lines = blocks
        .iter()
        .flat_map(Block::lines)
        .take_while(|line| line.start <= first_error);
    let starts: Vec<_> = lines
        .flat_map(|line| line.long_strings.iter().copied())
        .collect();
    starts.into_iter().rev().take(MOST_SUSPECTS).collect()
}
