//! Loops over code points that would be slow in the models.

use super::Answer;
use super::unicode::{PRINTABLE, is_space};
use crate::ir::{Constant, IntKind, Text};

const LONGEST_TEXT: usize = 1 << 22;
const MOST_COMPARISONS: usize = 1 << 26;
const TOO_LONG: &str = "a very long text";

fn check_length(length: usize) -> Answer<()> {
    if length > LONGEST_TEXT {
        return Err(TOO_LONG);
    }
    Ok(())
}

fn check_search(text: &[u32], part: &[u32]) -> Answer<()> {
    if text.len().saturating_mul(part.len()) > MOST_COMPARISONS {
        return Err(TOO_LONG);
    }
    Ok(())
}

fn constants<'a>(parts: impl IntoIterator<Item = &'a [u32]>) -> Vec<Constant> {
    let parts = parts.into_iter();
    parts.map(|part| Constant::Text(part.into())).collect()
}

pub fn compare(left: Text, right: Text) -> i64 {
    left.cmp(&right) as i64
}

pub fn characters(text: Text) -> Vec<Constant> {
    constants(text.chunks(1))
}

pub fn codes(text: Text) -> Vec<Constant> {
    let constant = |&code: &u32| Constant::Int(IntKind::Unbounded, code.into());
    text.iter().map(constant).collect()
}

pub fn find_last(text: Text, part: Text) -> Answer<i64> {
    check_search(&text, &part)?;
    let found = (0..=text.len()).rfind(|&start| text[start..].starts_with(&part));
    Ok(found.map_or(-1, |start| start as i64))
}

/// The pieces between the first `most` occurrences; all of them if that is negative. An empty
/// separator occurs before every character and at the end.
fn pieces<'a>(text: &'a [u32], separator: &[u32], most: i64) -> Answer<Vec<&'a [u32]>> {
    check_search(text, separator)?;
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    while at <= text.len() && pieces.len() as i64 != most {
        if text[at..].starts_with(separator) {
            pieces.push(&text[start..at]);
            start = at + separator.len();
        }
        at = start.max(at + 1);
    }
    pieces.push(&text[start..]);
    Ok(pieces)
}

pub fn split(text: Text, separator: Text, most: i64) -> Answer<Vec<Constant>> {
    pieces(&text, &separator, most).map(constants)
}

pub fn count(text: Text, part: Text) -> Answer<i64> {
    Ok(pieces(&text, &part, -1)?.len() as i64 - 1)
}

pub fn replace(text: Text, old: Text, new: Text, most: i64) -> Answer<Text> {
    let pieces = pieces(&text, &old, most)?;
    check_length((pieces.len() - 1).saturating_mul(new.len()))?;
    Ok(pieces.join(&*new).into())
}

/// Bytes know only the white space of ASCII, and not its separators of files and records.
fn is_blank(code: u32, as_bytes: bool) -> bool {
    is_space(code) && (!as_bytes || matches!(code, 9..=13 | 32))
}

pub fn split_words(text: Text, most: i64, as_bytes: bool) -> Vec<Constant> {
    let mut words = Vec::new();
    let mut rest = &*text;
    while let Some(start) = rest.iter().position(|&code| !is_blank(code, as_bytes)) {
        rest = &rest[start..];
        let blank = rest.iter().position(|&code| is_blank(code, as_bytes));
        let end = blank.filter(|_| words.len() as i64 != most);
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        words.push(word);
        rest = after;
    }
    constants(words)
}

pub fn strip(text: Text, unwanted: Text, left: bool, right: bool) -> Answer<Text> {
    check_search(&text, &unwanted)?;
    let mut rest = &*text;
    while left && rest.first().is_some_and(|code| unwanted.contains(code)) {
        rest = &rest[1..];
    }
    while right && rest.last().is_some_and(|code| unwanted.contains(code)) {
        rest = &rest[..rest.len() - 1];
    }
    Ok(rest.into())
}

pub fn repeat(text: Text, count: usize) -> Answer<Text> {
    check_length(text.len().saturating_mul(count))?;
    Ok(text.repeat(count).into())
}

/// Every `step`th character, from the last one if that is negative.
pub fn stride(text: Text, step: i64) -> Text {
    let distance = (step.unsigned_abs() as usize).max(1);
    match step {
        ..0 => text.iter().rev().step_by(distance).copied().collect(),
        _ => text.iter().step_by(distance).copied().collect(),
    }
}

/// The literal that `repr` gives, without the `b` of bytes.
pub fn quote(text: Text, as_bytes: bool) -> String {
    let holds = |mark: char| text.contains(&mark.into());
    let mark = if holds('\'') && !holds('"') {
        '"'
    } else {
        '\''
    };
    let mut quoted = String::from(mark);
    for &code in &*text {
        let is_shown = PRINTABLE.holds(code) && (!as_bytes || code < 0x80);
        match char::from_u32(code) {
            Some(special) if special == mark || "\\\t\n\r".contains(special) => {
                quoted.extend(special.escape_default());
            }
            Some(character) if is_shown => quoted.push(character),
            _ => quoted.push_str(&escape(code)),
        }
    }
    quoted.push(mark);
    quoted
}

pub fn escape(code: u32) -> String {
    match code {
        ..0x100 => format!("\\x{code:02x}"),
        0x100..0x10000 => format!("\\u{code:04x}"),
        _ => format!("\\U{code:08x}"),
    }
}
