//! Splits source into tokens by Haskell's own rules. It never fails: what cannot be read becomes a
//! damaged token, which reaches no further than its line.

use rustc_hash::FxHashSet;

use super::literals;
use crate::languages::haskell::syntax::{Literal, Name, Position};

const TAB_STOP: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// A variable or a keyword. Like the next two, it may be qualified.
    Lower,
    Upper,
    /// An operator, reserved or not.
    Symbol,
    /// A bracket, a comma, a semicolon or a backtick.
    Special,
    Literal(Literal),
    Comment,
    Pragma,
    /// The start of a comment that never ends.
    OpenComment,
    /// Why it cannot be read.
    Damaged(&'static str),
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The bytes of its qualifier, with the last dot.
    qualifier: usize,
    pub position: Position,
    pub last_line: u32,
    /// The column that layout goes by, from 0.
    pub indent: u32,
    /// Whether no code precedes it on its line.
    pub starts_line: bool,
    /// Whether it touches the code before it.
    pub is_tight: bool,
}

impl Token<'_> {
    pub fn name(&self) -> Name {
        let (qualifier, text) = self.text.split_at(self.qualifier);
        Name {
            qualifier: qualifier.strip_suffix('.').map(String::from),
            text: text.into(),
        }
    }

    /// How many brackets are open after it, given how many were before.
    pub fn depth_after(&self, depth: usize) -> usize {
        match self.text {
            "(" | "[" | "{" => depth + 1,
            ")" | "]" | "}" => depth.saturating_sub(1),
            _ => depth,
        }
    }

    pub fn opens_block(&self) -> bool {
        matches!(self.text, "do" | "let" | "of" | "where")
    }

    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Comment | Kind::Pragma)
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut lexer = Lexer {
        rest: text,
        line: 1,
        ..Lexer::default()
    };
    std::iter::from_fn(|| lexer.token()).collect()
}

#[derive(Default)]
struct Lexer<'a> {
    rest: &'a str,
    line: u32,
    column: u32,
    indent: u32,
    /// The line of the end of the last token of code, and how much text was left after it.
    last_code: (u32, usize),
    /// The comments that are known never to end, by how much text is left where they start.
    open_comments: FxHashSet<usize>,
    /// Set by the pragma, since `[x|` starts a comprehension otherwise.
    has_quasi_quotes: bool,
}

impl<'a> Lexer<'a> {
    fn token(&mut self) -> Option<Token<'a>> {
        self.advance(self.rest.len() - self.rest.trim_start().len());
        let (kind, qualifier, length) = self.measure(self.rest.chars().next()?);
        let mut token = Token {
            kind,
            text: &self.rest[..length],
            qualifier,
            position: Position {
                line: self.line,
                column: self.column,
                length: length as u32,
            },
            last_line: self.line,
            indent: self.indent,
            starts_line: self.last_code.0 != self.line,
            is_tight: self.last_code.1 == self.rest.len(),
        };
        self.advance(length);
        token.last_line = self.line;
        if token.is_code() {
            self.last_code = (self.line, self.rest.len());
        }
        self.has_quasi_quotes |= token.kind == Kind::Pragma && token.text.contains("QuasiQuotes");
        Some(token)
    }

    fn advance(&mut self, length: usize) {
        let passed;
        (passed, self.rest) = self.rest.split_at(length);
        for character in passed.chars() {
            self.column += character.len_utf8() as u32;
            match character {
                '\n' => (self.line, self.column, self.indent) = (self.line + 1, 0, 0),
                '\t' => self.indent += TAB_STOP - self.indent % TAB_STOP,
                _ => self.indent += 1,
            }
        }
    }

    /// The kind of the next token, the length of its qualifier, and its own.
    fn measure(&mut self, first: char) -> (Kind, usize, usize) {
        let text = self.rest;
        let (kind, length) = match first {
            '{' if text.starts_with("{-") => self.block_comment(),
            '[' if self.has_quasi_quotes && is_quasi_quote(text) => {
                let end = text.find("|]").map_or(text.len(), |end| end + 2);
                (Kind::Damaged("a quasi-quotation"), end)
            }
            '(' | ')' | '[' | ']' | '{' | '}' | ',' | ';' | '`' => (Kind::Special, 1),
            '0'..='9' => match literals::number(text) {
                (Some(literal), length) => (Kind::Literal(literal), length),
                (None, length) => (Kind::Damaged("too large a number"), length),
            },
            '"' | '\'' => quoted(text),
            _ if is_line_comment(text) => (Kind::Comment, line_length(text)),
            _ => return name(text),
        };
        (kind, 0, length)
    }

    fn block_comment(&mut self) -> (Kind, usize) {
        let bytes = self.rest.as_bytes();
        let (mut open, mut at) = (vec![bytes.len()], 2);
        while !self.open_comments.contains(&bytes.len()) {
            match bytes.get(at..at + 2) {
                Some(b"{-") => open.push(bytes.len() - at),
                Some(b"-}") => drop(open.pop()),
                Some(_) => at -= 1,
                None => self.open_comments.extend(&open),
            }
            at += 2;
            if open.is_empty() {
                let is_pragma = self.rest.starts_with("{-#");
                return (
                    if is_pragma {
                        Kind::Pragma
                    } else {
                        Kind::Comment
                    },
                    at,
                );
            }
        }
        (Kind::OpenComment, line_length(self.rest))
    }
}

fn quoted(text: &str) -> (Kind, usize) {
    match literals::string(text).or_else(|| literals::character(text)) {
        Some((literal, length)) => (Kind::Literal(literal), length),
        None if text.starts_with('"') => (Kind::Damaged("a damaged string"), line_length(text)),
        None => (Kind::Damaged("a stray quote or a quoted name"), 1),
    }
}

fn name(text: &str) -> (Kind, usize, usize) {
    let mut qualifier = 0;
    loop {
        let (kind, length) = unqualified(&text[qualifier..]);
        let end = qualifier + length;
        let goes_on = |next| is_symbol(next) || next == '_' || next.is_alphabetic();
        let after_dot = text[end..].strip_prefix('.');
        if kind != Kind::Upper || !after_dot.is_some_and(|rest| rest.starts_with(goes_on)) {
            return (kind, qualifier, end);
        }
        qualifier = end + 1;
    }
}

fn unqualified(text: &str) -> (Kind, usize) {
    let run = |belongs: fn(char) -> bool| text.len() - text.trim_start_matches(belongs).len();
    match text.chars().next().unwrap_or_default() {
        first if first.is_uppercase() => (Kind::Upper, run(is_in_word)),
        first if first.is_alphabetic() || first == '_' => (Kind::Lower, run(is_in_word)),
        first if is_symbol(first) => (Kind::Symbol, run(is_symbol)),
        first => (Kind::Damaged("a stray character"), first.len_utf8()),
    }
}

fn is_in_word(character: char) -> bool {
    let is_mark = unicode_normalization::char::is_combining_mark(character);
    character.is_alphanumeric() || is_mark || matches!(character, '_' | '\'')
}

fn is_symbol(character: char) -> bool {
    match character.is_ascii() {
        true => "!#$%&*+./<=>?@\\^|-~:".contains(character),
        false => !(is_in_word(character) || character.is_whitespace() || character.is_control()),
    }
}

fn is_line_comment(text: &str) -> bool {
    text.starts_with("--") && !text.trim_start_matches('-').starts_with(is_symbol)
}

fn is_quasi_quote(text: &str) -> bool {
    let rest = text[1..].trim_start_matches(|next| is_in_word(next) || next == '.');
    rest.starts_with('|') && rest.len() + 1 < text.len()
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}
