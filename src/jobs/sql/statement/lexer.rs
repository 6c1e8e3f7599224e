//! Cuts SQL of any common dialect into tokens. It accepts every text.

use crate::languages::strings::Piece;

/// Around the name of a value that the program puts into its text.
pub const VALUE_MARKS: [char; 2] = ['\u{e000}', '\u{e001}'];

const OPERATORS: [&str; 12] = [
    "<=>", "->>", "<=", ">=", "<>", "!=", "==", "||", "::", "->", "<<", ">>",
];
/// How each kind of placeholder that has an end begins and ends.
const BRACKETED: [(&str, &str); 6] = [
    ("\u{e000}", "\u{e001}"),
    ("{{", "}}"),
    ("#{", "}"),
    ("${", "}"),
    ("{", "}"),
    ("%(", ")s"),
];
/// Of a placeholder or a bracketed name, in bytes.
const LONGEST_NAME: usize = 200;

/// Words that begin a statement that is no query.
pub const VERBS: [&str; 19] = [
    "ALTER", "BEGIN", "CALL", "COMMIT", "CREATE", "DECLARE", "DELETE", "DROP", "EXEC", "GO",
    "GRANT", "INSERT", "MERGE", "PRAGMA", "PRINT", "SET", "TRUNCATE", "UPDATE", "USE",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A keyword or a bare name.
    Bare,
    /// In double quotes, backticks or brackets.
    Name,
    Text,
    Number,
    Parameter,
    Symbol,
    /// A semicolon, or the like.
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The space and comments before it.
    pub gap: &'a str,
    pub line: u32,
}

pub struct Text {
    sql: String,
    /// Where each stretch begins, and its line in the file.
    lines: Vec<(usize, u32)>,
    pub is_script: bool,
}

impl Token<'_> {
    pub fn is_any(&self, words: &[&str]) -> bool {
        words
            .iter()
            .any(|word| self.text.eq_ignore_ascii_case(word))
    }
}

impl Text {
    pub fn of_script(script: &str) -> Self {
        let starts = script.match_indices('\n').map(|(at, _)| at + 1);
        Self {
            sql: script.to_owned(),
            lines: [0].into_iter().chain(starts).zip(1..).collect(),
            is_script: true,
        }
    }

    pub fn of_pieces(pieces: &[Piece]) -> Self {
        let (mut sql, mut lines) = (String::new(), Vec::new());
        for piece in pieces {
            lines.push((sql.len(), piece.line));
            if piece.is_value {
                let name = (piece.text.chars())
                    .filter(|&one| is_in_word(one) || ".,+*()[]-".contains(one));
                sql.push(VALUE_MARKS[0]);
                sql.extend(name.take(LONGEST_NAME / 5).chain([VALUE_MARKS[1]]));
            } else {
                sql += &piece.text;
            }
        }
        Self {
            sql,
            lines,
            is_script: false,
        }
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        let (mut tokens, mut end) = (Vec::new(), 0);
        loop {
            let start = self.sql.len() - after_gap(&self.sql[end..]).len();
            let Some((kind, length)) = next(&self.sql[start..]) else {
                return tokens;
            };
            tokens.push(Token {
                kind,
                text: &self.sql[start..start + length],
                gap: &self.sql[end..start],
                line: self.lines[self.lines.partition_point(|line| line.0 <= start) - 1].1,
            });
            end = start + length;
        }
    }
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn word_length(text: &str) -> usize {
    text.find(|one| !is_in_word(one)).unwrap_or(text.len())
}

/// Lines of `psql` commands and `#` lines count as comments.
fn after_gap(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start();
        let after = |end| rest.split_once(end).map_or("", |(_, after)| after);
        rest = match rest.as_bytes() {
            [b'-', b'-', ..] | [b'\\', ..] | [b'#', b' ' | b'#' | b'\t' | b'\n', ..] => {
                rest.trim_start_matches(|one| one != '\n')
            }
            [b'/', b'*', ..] => after("*/"),
            _ => return rest,
        };
    }
}

fn next(rest: &str) -> Option<(Kind, usize)> {
    let first = rest.chars().next()?;
    let found = match rest.as_bytes() {
        [b';', ..] => Some((Kind::End, 1)),
        [b'\'', ..] => quoted(rest).map(|length| (Kind::Text, length)),
        [b'N' | b'n', b'\'', ..] => quoted(&rest[1..]).map(|length| (Kind::Text, length + 1)),
        [b'"' | b'`', ..] => quoted(rest).map(|length| (Kind::Name, length)),
        [b'[', ..] => up_to(rest, "]").map(|length| (Kind::Name, length)),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => Some(number(rest)),
        _ if is_in_word(first) => Some((Kind::Bare, word_length(rest))),
        _ => (dollar_quote(rest).map(|length| (Kind::End, length)))
            .or_else(|| Some((Kind::Parameter, placeholder(rest)?))),
    };
    let operator = || OPERATORS.iter().find(|one| rest.starts_with(**one));
    found.or_else(|| {
        Some((
            Kind::Symbol,
            operator().map_or(first.len_utf8(), |one| one.len()),
        ))
    })
}

/// The length up to and with a nearby `end` on this line.
fn up_to(text: &str, end: &str) -> Option<usize> {
    let near = text
        .char_indices()
        .take_while(|&(at, one)| at < LONGEST_NAME && one != '\n');
    let mut starts = near.map(|(at, _)| at);
    Some(starts.find(|&at| text[at..].starts_with(end))? + end.len())
}

pub fn placeholder(rest: &str) -> Option<usize> {
    if let Some((_, end)) = BRACKETED.iter().find(|(start, _)| rest.starts_with(start)) {
        return up_to(rest, end);
    }
    let name = word_length(rest.get(1..)?);
    match rest.as_bytes() {
        [b'?', b'0'..=b'9', ..] => Some(1 + name),
        [b'?', ..] => Some(1),
        [b'%', b's' | b'd' | b'f', ..] if name == 1 => Some(2),
        [b':' | b'@' | b'$', ..] if name > 0 => Some(1 + name),
        _ => None,
    }
}

/// `$$` and `$body$` stand around the statements of a stored function.
fn dollar_quote(rest: &str) -> Option<usize> {
    let tag = word_length(rest.strip_prefix('$')?);
    rest[1 + tag..].starts_with('$').then_some(tag + 2)
}

fn number(rest: &str) -> (Kind, usize) {
    let mut length = word_length(rest);
    if rest[length..].starts_with('.') {
        length += 1 + word_length(&rest[length + 1..]);
    }
    if rest[..length].ends_with(['e', 'E']) && rest[length..].starts_with(['+', '-']) {
        length += 1 + word_length(&rest[length + 1..]);
    }
    match rest[..length].parse::<f64>() {
        Ok(_) => (Kind::Number, length),
        Err(_) => (Kind::Bare, word_length(rest).max(1)),
    }
}

/// `None` if the quote is left open, which shows at the end of the text or of the statement.
fn quoted(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    let quote = bytes[0];
    loop {
        at += match bytes.get(at..)? {
            [] => return None,
            [one, other, ..] if *one == quote && *other == quote => 2,
            [one, ..] if *one == quote => return Some(at + 1),
            [b'\\', b'\\', ..] => 2,
            // MySQL's escape. In `ESCAPE '\'`, no letter follows.
            [b'\\', one, next, ..] if *one == quote && next.is_ascii_alphanumeric() => 2,
            [b';', ..] if ends_statement(&text[at + 1..]) => return None,
            _ => 1,
        };
    }
}

fn ends_statement(after: &str) -> bool {
    let next = after_gap(after);
    let word = &next[..word_length(next)];
    let mut verbs = VERBS.iter().chain(&["SELECT", "WITH"]);
    after[..after.len() - next.len()].contains('\n')
        && verbs.any(|verb| word.eq_ignore_ascii_case(verb))
}
