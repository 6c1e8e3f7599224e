//! One logical line, in the form in which the grammar is given it.
//!
//! Blanks replace whatever the grammar is slow on or misreads: comments, line breaks, the insides
//! of strings and the star of an unpacking. Nothing moves, so offsets still point into the file.

use super::quoted::{self, is_in_word, word_length};

/// Words that cannot stand inside brackets, so that a bracket before them was never closed.
const STATEMENT_WORDS: [&str; 18] = [
    "assert", "break", "class", "continue", "def", "del", "elif", "except", "finally", "global",
    "import", "nonlocal", "pass", "raise", "return", "try", "while", "with",
];

#[derive(Clone, Default)]
pub struct Line {
    pub start: usize,
    pub masked: String,
    /// Where the operand of each blanked star starts.
    pub starred: Vec<usize>,
    /// Where each string of several lines starts.
    pub long_strings: Vec<usize>,
    /// Whether a bracket or a quote is left open.
    pub is_open: bool,
    /// Whether that is a triple quote, other than the one that is taken to be.
    pub has_stray_quotes: bool,
    pub deepest_bracket: usize,
}

impl Line {
    /// The line that starts here. A string at `unclosed` is taken to lack its closing quote.
    pub fn scan(text: &str, start: usize, unclosed: Option<usize>) -> Self {
        let mut scanner = Scanner::new(text, start, unclosed);
        scanner.line.is_open = scanner.run().is_none();
        scanner.line
    }

    /// The expression of a replacement field, which runs from `start` to the end of the text.
    pub fn of_field(text: &str, start: usize) -> Self {
        let mut scanner = Scanner::new(text, start - 1, None);
        scanner.line.masked.push('(');
        scanner.brackets = 1;
        scanner.run();
        scanner.line.masked.push(')');
        scanner.line
    }

    pub fn end_at(&mut self, end: usize) {
        self.masked.truncate(end - self.start);
        self.masked += &" ".repeat(end - self.end());
    }

    pub fn end(&self) -> usize {
        self.start + self.masked.len()
    }

    /// The word that it starts with, if any, not counting `async`.
    pub fn keyword(&self) -> &str {
        let rest = self
            .masked
            .strip_prefix("async ")
            .map_or(&*self.masked, str::trim_start);
        first_word(rest)
    }

    pub fn is_decorator(&self) -> bool {
        self.masked.starts_with('@')
    }

    /// The expression of a decorator.
    pub fn without_at_sign(&self) -> Self {
        Self {
            start: self.start + 1,
            masked: self.masked.strip_prefix('@').unwrap_or_default().into(),
            ..self.clone()
        }
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_between_words = |next: char| u8::try_from(next).is_ok_and(|byte| !is_in_word(byte));
    text.split(is_between_words).filter(|word| !word.is_empty())
}

fn first_word(text: &str) -> &str {
    &text[..word_length(text.as_bytes())]
}

struct Scanner<'a> {
    text: &'a str,
    unclosed: Option<usize>,
    line: Line,
    brackets: usize,
    /// The last token, not counting blanks.
    previous: &'a str,
    follows_star: bool,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str, start: usize, unclosed: Option<usize>) -> Self {
        Self {
            text,
            unclosed,
            line: Line {
                start,
                ..Line::default()
            },
            brackets: 0,
            previous: "(",
            follows_star: false,
        }
    }

    /// Gives nothing if something is left open.
    fn run(&mut self) -> Option<()> {
        loop {
            let rest = &self.text[self.line.end()..];
            match rest.as_bytes() {
                [] => return (self.brackets == 0).then_some(()),
                [b'\n', ..] if self.brackets == 0 => return Some(()),
                [b'\n' | b' ' | b'\t' | b'\x0c', ..] => self.blank(1),
                [b'\\', b'\n', ..] => self.blank(2),
                [b'#', ..] => self.blank(rest.find('\n').unwrap_or(rest.len())),
                _ => self.token(rest)?,
            }
        }
    }

    fn blank(&mut self, length: usize) {
        self.line.masked.extend(std::iter::repeat_n(' ', length));
    }

    fn token(&mut self, rest: &'a str) -> Option<()> {
        let at = self.line.end();
        if std::mem::take(&mut self.follows_star) {
            self.line.starred.push(at);
        }
        let word = first_word(rest);
        if let Some(prefix) = quoted::prefix(self.text.as_bytes(), at) {
            self.string(&rest[..=prefix.length])?;
        } else if word.is_empty() {
            self.symbol(rest);
        } else {
            self.word(word, &rest[word.len()..])?;
        }
        self.previous = &self.text[at..self.line.end()];
        Some(())
    }

    fn string(&mut self, opening: &str) -> Option<()> {
        let start = self.line.end();
        let quoted = quoted::scan(self.text.as_bytes(), start);
        let quotes = &self.text.as_bytes()[start + opening.len() - 1..];
        self.line.has_stray_quotes =
            quoted.is_none() && quotes.starts_with(&[quotes[0]; 3]) && self.unclosed != Some(start);
        let end = quoted.filter(|_| self.unclosed != Some(start))?.end;
        if self.text[start..end].contains('\n') {
            self.line.long_strings.push(start);
        }
        self.line.masked.push_str(opening);
        self.blank(end - 1 - self.line.end());
        self.line.masked.push_str(&opening[opening.len() - 1..]);
        Some(())
    }

    fn word(&mut self, word: &str, after: &str) -> Option<()> {
        if self.brackets > 0 && STATEMENT_WORDS.contains(&word) {
            return None;
        }
        // The grammar takes `type(x).y = z` for a type alias.
        let is_mistaken = word == "type" && after.trim_start().starts_with(['(', '[']);
        self.line
            .masked
            .push_str(if is_mistaken { "Type" } else { word });
        Some(())
    }

    fn symbol(&mut self, rest: &str) {
        let symbol = &rest[..if rest.starts_with("**") { 2 } else { 1 }];
        match symbol {
            "(" | "[" | "{" => self.brackets += 1,
            ")" | "]" | "}" => self.brackets = self.brackets.saturating_sub(1),
            _ => {}
        }
        self.line.deepest_bracket = self.line.deepest_bracket.max(self.brackets);
        self.follows_star = symbol == "*" && self.expects_operand() && !is_bare_star(rest);
        self.line
            .masked
            .push_str(if self.follows_star { " " } else { symbol });
    }

    fn expects_operand(&self) -> bool {
        matches!(
            self.previous,
            "(" | "[" | "{" | "," | "=" | ";" | ":" | "for" | "in" | "lambda" | "return" | "yield"
        )
    }
}

/// As in `def f(*, key)`.
fn is_bare_star(rest: &str) -> bool {
    rest[1..].trim_start().starts_with([',', ')', ':', '='])
}
