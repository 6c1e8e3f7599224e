//! Quotes a stretch of source without its comments and, where that loses nothing, on one line.

use std::ops::Range;

use crate::languages::tree::{Token, Tree};

/// By how much the later lines of a quotation are indented, at least.
const HANGING: usize = 2;
/// Within a literal, whose text would change if its lines were indented.
const LINE_END: &str = "↵";

pub struct Word<'a> {
    pub text: &'a str,
    /// Whether it touches the word before it.
    pub is_tight: bool,
    /// Its column, if it is the first of a line.
    pub indent: Option<usize>,
}

pub fn join(words: &[Word], keeps_lines: bool) -> String {
    let later = words.iter().skip(1);
    let margin = later.filter_map(|word| word.indent).min().unwrap_or(0);
    let spelt = |word: &Word| word.text.replace('\n', LINE_END);
    let mut text = words.first().map(spelt).unwrap_or_default();
    for (before, word) in words.iter().zip(words.iter().skip(1)) {
        let clings = matches!(before.text, "(" | "[") || matches!(word.text, ")" | "]" | ",");
        match word.indent {
            Some(indent) if keeps_lines => {
                text.push('\n');
                text.push_str(&" ".repeat(HANGING + indent - margin));
            }
            Some(_) if clings => {}
            _ if word.is_tight => {}
            _ => text.push(' '),
        }
        text.push_str(&spelt(word));
    }
    text
}

/// Finds words by their place in a file.
pub struct Quoter<'a> {
    pub text: &'a str,
    pub tree: &'a Tree,
}

impl<'a> Quoter<'a> {
    /// The places in [`Tree::tokens`] of those that start within these bytes.
    pub fn tokens(&self, bytes: Range<usize>) -> Range<usize> {
        let before = |at| (self.tree.tokens).partition_point(|token| token.bytes().start < at);
        before(bytes.start)..before(bytes.end)
    }

    pub fn words(&self, tokens: Range<usize>) -> Vec<Word<'a>> {
        let word = |at: usize| {
            let token = &self.tree.tokens[at];
            let before = at.checked_sub(1).map(|before| &self.tree.tokens[before]);
            let starts_line = before.is_none_or(|before| before.last_line < token.line);
            Word {
                text: self.tree.text(token),
                is_tight: before.is_some_and(|before| before.bytes().end == token.bytes().start),
                indent: starts_line.then(|| self.column(token)),
            }
        };
        tokens.map(word).collect()
    }

    fn column(&self, token: &Token) -> usize {
        let before = self.text.get(..token.bytes().start).unwrap_or_default();
        before.len() - before.rfind('\n').map_or(0, |end| end + 1)
    }
}
