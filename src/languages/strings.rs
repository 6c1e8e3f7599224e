//! The texts that a file puts together from string literals, such as the SQL in it.
//!
//! Works on the tokens of the generic tree. A language says only what is inside one literal.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Language;
use super::tree::{Class, Token, Tree};

/// A text stops growing here, however often constants repeat each other.
const MOST_PIECES: usize = 10_000;

/// A part of a string literal, by its place in the literal's source.
pub enum Quoted {
    Escaped(Range<usize>),
    Raw(Range<usize>),
    /// An expression whose value is put in.
    Field(Range<usize>),
}

#[derive(Clone, Debug)]
pub struct Piece {
    /// What it holds, or else the expression that it is the value of.
    pub text: String,
    pub is_value: bool,
    /// No piece goes on past the end of its line.
    pub line: u32,
}

/// Each text, with the file's own constants put in.
pub fn composed(language: &dyn Language, source: &str, tree: &Tree) -> Vec<Vec<Piece>> {
    let mut reader = Reader {
        language,
        source,
        tree,
        constants: FxHashMap::default(),
    };
    // The first pass finds the constants, which may be declared after their use.
    reader.texts();
    reader.texts()
}

struct Reader<'a> {
    language: &'a dyn Language,
    source: &'a str,
    tree: &'a Tree,
    /// With where each is assigned. One that is assigned twice has no pieces.
    constants: FxHashMap<&'a str, (usize, Option<Vec<Piece>>)>,
}

impl<'a> Reader<'a> {
    /// An operand may have texts of its own inside, as in `"Found " + count("SELECT …")`.
    fn texts(&mut self) -> Vec<Vec<Piece>> {
        let (mut texts, mut taken) = (Vec::new(), FxHashSet::default());
        for at in 0..self.tree.tokens.len() {
            let is_constant = self.word(at + 1) == "+" && self.constant(self.word(at)).is_some();
            if !taken.contains(&at) && (is_constant || self.literal(at).is_some()) {
                let pieces = self.text(at, &mut taken);
                self.note_assignment(at, &pieces);
                texts.push(pieces);
            }
        }
        texts
    }

    fn word(&self, at: usize) -> &'a str {
        (self.tree.tokens.get(at)).map_or("", |token| self.tree.text(token))
    }

    fn words_are(&self, at: usize, words: &[&str]) -> bool {
        (words.iter().zip(at..)).all(|(word, at)| self.word(at) == *word)
    }

    /// The name that the text which starts here is given to.
    fn owner(&self, start: usize) -> Option<&'a str> {
        let before = |distance| start.checked_sub(distance).map_or("", |at| self.word(at));
        match [4, 3, 2, 1].map(before) {
            [.., name, "="] | [_, name, "=", "("] | [name, ".", "append", "("] => Some(name),
            ["=", "new", _, "("] => Some(before(5)),
            _ => None,
        }
    }

    fn note_assignment(&mut self, start: usize, pieces: &[Piece]) {
        if let Some(name) = self.owner(start) {
            let known = self.constants.entry(name).or_insert((start, None));
            *known = match known.0 == start {
                true => (start, Some(pieces.to_vec())),
                false => (usize::MAX, None),
            };
        }
    }

    /// By convention, only a name in capitals keeps its value.
    fn constant(&self, name: &str) -> Option<&[Piece]> {
        let (_, pieces) = self.constants.get(name)?;
        (pieces.as_deref()).filter(|_| !name.contains(char::is_lowercase))
    }

    /// The text that starts here. Adds the first token of each further operand to `taken`.
    fn text(&self, start: usize, taken: &mut FxHashSet<usize>) -> Vec<Piece> {
        let (mut pieces, owner) = (Vec::new(), self.owner(start));
        let is_listed = start > 1 && self.words_are(start - 2, &["(", "{"]);
        let mut end = self.operand(start, &mut pieces);
        while pieces.len() < MOST_PIECES {
            let next = if is_listed && self.word(end) == "," {
                // Annotations take the lines of a text as an array.
                pieces
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.text.push('\n'));
                Some(end + 1)
            } else {
                self.continuation(end, owner)
            };
            let Some(next) = next.filter(|next| *next < self.tree.tokens.len()) else {
                break;
            };
            taken.insert(next);
            end = self.operand(next, &mut pieces);
        }
        pieces
    }

    /// Where the next operand is, if the text goes on.
    fn continuation(&self, at: usize, owner: Option<&str>) -> Option<usize> {
        let line = |at: usize| self.tree.tokens[at].line;
        if self.literal(at).is_some() && line(at) <= self.tree.tokens[at - 1].last_line + 2 {
            return Some(at);
        }
        let name = owner.unwrap_or("+");
        let links: [&[&str]; 6] = [
            &["+"],
            &[")", ".", "append", "("],
            &[")", ";", name, ".", "append", "("],
            &[";", name, "+="],
            &[")", name, "+="],
            &[name, "+="],
        ];
        let link = links.iter().find(|link| self.words_are(at, link))?;
        Some(at + link.len())
    }

    /// Adds the operand that starts here, and gives the token after it.
    fn operand(&self, start: usize, pieces: &mut Vec<Piece>) -> usize {
        let token = &self.tree.tokens[start];
        if let Some(parts) = self.literal(start) {
            (parts.into_iter()).for_each(|part| self.add_part(token, part, pieces));
            return start + 1;
        }
        let mut end = self.after_brackets(start);
        while let link @ ("." | "(" | "[") = self.word(end) {
            end = self.after_brackets(end + usize::from(link == "."));
        }
        let spelling: String = (start..end).map(|at| self.word(at)).collect();
        self.add_value(&spelling, token.line, pieces);
        end
    }

    fn after_brackets(&self, start: usize) -> usize {
        let mut depth = 0;
        let closes = |at: &usize| {
            depth += match self.word(*at) {
                "(" | "[" => 1,
                ")" | "]" => -1,
                _ => 0,
            };
            depth <= 0
        };
        let end = self.tree.tokens.len();
        (start..end).find(closes).map_or(end, |last| last + 1)
    }

    fn literal(&self, at: usize) -> Option<Vec<Quoted>> {
        let token = (self.tree.tokens.get(at)).filter(|token| token.class == Class::Literal)?;
        self.language.quoted(self.source.get(token.bytes())?)
    }

    fn add_part(&self, token: &Token, part: Quoted, pieces: &mut Vec<Piece>) {
        let (Quoted::Escaped(range) | Quoted::Raw(range) | Quoted::Field(range)) = &part;
        let literal = &self.source[token.bytes()];
        let first_line = token.line + literal[..range.start].matches('\n').count() as u32;
        let written = &literal[range.clone()];
        if let Quoted::Field(_) = part {
            return self.add_value(written.trim(), first_line, pieces);
        }
        let lines = written.split_inclusive('\n').zip(first_line..);
        pieces.extend(lines.map(|(text, line)| Piece {
            text: match part {
                Quoted::Raw(_) => text.to_owned(),
                _ => unescaped(text),
            },
            is_value: false,
            line,
        }));
    }

    fn add_value(&self, expression: &str, line: u32, pieces: &mut Vec<Piece>) {
        let name = expression.rsplit('.').next().unwrap_or(expression);
        match self.constant(name).filter(|_| pieces.len() < MOST_PIECES) {
            Some(known) => pieces.extend(known.iter().map(|one| Piece {
                line,
                ..one.clone()
            })),
            None => pieces.push(Piece {
                text: expression.to_owned(),
                is_value: true,
                line,
            }),
        }
    }
}

/// Resolves the escapes that the languages share, and keeps any other.
fn unescaped(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some((before, escape)) = rest.split_once('\\') {
        let coded = |digits| {
            let code = u32::from_str_radix(escape.get(1..=digits)?, 16).ok()?;
            Some((Some(char::from_u32(code)?), 1 + digits))
        };
        let known = match escape.chars().next() {
            Some('n' | 'r') => Some((Some('\n'), 1)),
            Some('t') => Some((Some('\t'), 1)),
            Some('s') => Some((Some(' '), 1)),
            Some('\n') => Some((None, 1)),
            Some(same @ ('\\' | '"' | '\'')) => Some((Some(same), 1)),
            Some('x') => coded(2),
            Some('u') => coded(4),
            _ => None,
        };
        let (character, length) = known.unwrap_or((Some('\\'), 0));
        text.extend(before.chars().chain(character));
        rest = &escape[length..];
    }
    text + rest
}
