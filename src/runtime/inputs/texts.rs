//! Draws texts that a person could have typed.

use super::Dice;
use super::draw::Draw;
use crate::value::Value;

#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Letters of this alphabet, as many as the case's length.
    Letters(&'static str),
    Palindrome,
    /// Words with this between them.
    Words(&'static str),
    /// Small numbers with this between them.
    Numbers(&'static str),
    Familiar,
}

const STYLES: [Style; 20] = [
    Style::Letters("ab"),
    Style::Letters("abc"),
    Style::Letters("abcde"),
    Style::Letters("abcdefghijklmnopqrstuvwxyz"),
    Style::Letters("aeioubnrst"),
    Style::Letters("ABCDEIXZ"),
    Style::Letters("aAbBeEzZ"),
    Style::Letters("01"),
    Style::Letters("0123456789"),
    Style::Letters("0123456789"),
    Style::Letters("(())[]{}"),
    Style::Letters("ab AZ09.,-_/@\t\n"),
    Style::Palindrome,
    Style::Words(" "),
    Style::Words(" "),
    Style::Words(","),
    Style::Words("_"),
    Style::Numbers(" "),
    Style::Familiar,
    Style::Familiar,
];
const WORDS: [&str; 16] = [
    "a", "the", "cat", "dog", "hello", "world", "Hello", "apple", "level", "Bob", "tree", "is",
    "NASA", "act", "banana", "x1",
];
const FAMILIAR: [&str; 20] = [
    "Hello, World!",
    "  padded  ",
    " ",
    "ann@mail.com",
    "a@b@c",
    "src/main/app.txt",
    "archive.tar.gz",
    "https://example.com/a?b=1",
    "2024-02-29",
    "12:30:45",
    "192.168.0.1",
    "-42",
    "3.14",
    "camelCaseName",
    "key=value",
    "one\ntwo\n",
    "<b>bold</b>",
    "\"quoted\"",
    "1+2*3",
    "true",
];
const BEYOND_ASCII: &str = "éßİñΩж中\u{a0}";

impl Style {
    pub fn any(dice: &mut Dice) -> Self {
        *dice.pick(&STYLES)
    }
}

impl Draw<'_> {
    pub fn text(&mut self, length: usize) -> String {
        let mut text = self.styled(length);
        let constant = self.constant(|one| match one {
            Value::Text(text) => Some(text.as_str()),
            _ => None,
        });
        match constant {
            Some(constant) if self.dice.percent(40) => return constant.to_owned(),
            Some(constant) => self.insert(&mut text, constant),
            None if self.theme.is_extreme => {
                let letter = self.one_of(BEYOND_ASCII).to_string();
                self.insert(&mut text, &letter);
            }
            None => {}
        }
        text
    }

    /// Of a file: lines of text, or numbers in the layouts that are usual for them.
    pub fn contents(&mut self, length: usize) -> String {
        let (count, rows, columns) = match self.dice.up_to(5) {
            0 => (Some(length), 1, length),
            1 => (Some(length), 2, length),
            2 => (Some(length), length, 2),
            3 => (None, length, 1),
            _ => return String::from_iter((0..length).map(|_| self.text(length) + "\n")),
        };
        let row = |_| Vec::from_iter((0..columns).map(|_| self.integer().to_string())).join(" ");
        let lines = count.map(|count| count.to_string()).into_iter();
        lines
            .chain((0..rows).map(row))
            .map(|line| line + "\n")
            .collect()
    }

    pub fn letter(&mut self) -> char {
        let constant = self.constant(|one| match one {
            Value::Text(text) => text.chars().next().filter(|one| one.len_utf16() == 1),
            _ => None,
        });
        constant.unwrap_or_else(|| match self.theme.style {
            _ if self.theme.is_extreme => self.one_of(BEYOND_ASCII),
            Style::Letters(alphabet) => self.one_of(alphabet),
            Style::Familiar => char::from(self.dice.between(32, 126) as u8),
            _ => self.one_of("abcelot ,"),
        })
    }

    fn styled(&mut self, length: usize) -> String {
        let pieces = 0..length.div_ceil(2);
        match self.theme.style {
            Style::Letters(alphabet) => (0..length).map(|_| self.one_of(alphabet)).collect(),
            Style::Palindrome => {
                let half: Vec<_> = pieces.map(|_| self.one_of("abc")).collect();
                let back = half.iter().rev().skip(length % 2);
                half.iter().chain(back).collect()
            }
            Style::Words(between) => {
                Vec::from_iter(pieces.map(|_| *self.dice.pick(&WORDS))).join(between)
            }
            Style::Numbers(between) => {
                Vec::from_iter(pieces.map(|_| self.dice.between(0, 20).to_string())).join(between)
            }
            Style::Familiar => (*self.dice.pick(&FAMILIAR)).to_owned(),
        }
    }

    fn one_of(&mut self, alphabet: &str) -> char {
        let position = self.dice.up_to(alphabet.chars().count() - 1);
        alphabet.chars().nth(position).unwrap_or_default()
    }

    /// At the start, at the end, or anywhere.
    fn insert(&mut self, text: &mut String, piece: &str) {
        let anywhere = self.dice.up_to(text.len());
        let place = *self.dice.pick(&[0, text.len(), anywhere, anywhere]);
        let place = (0..=place).rfind(|&at| text.is_char_boundary(at));
        text.insert_str(place.unwrap_or(0), piece);
    }
}
