//! Loops over UTF-16 units, for which no Unicode table is needed.

use super::Answer;
use crate::ir::{Constant, IntKind, Text, Units};
use crate::languages::support::pure;

const LONGEST_TEXT: usize = 1 << 20;
const MOST_COMPARISONS: usize = 1 << 26;
const TOO_LONG: &str = "a very long text";

pub fn decode(text: &[u32]) -> Answer<String> {
    pure::decode(text, Units::Utf16)
}

pub fn hash(text: Text) -> i32 {
    let step = |hash: i32, &unit: &u32| hash.wrapping_mul(31).wrapping_add(unit as i32);
    text.iter().fold(0, step)
}

pub fn compare(left: Text, right: Text) -> i32 {
    match left.iter().zip(&*right).find(|(one, other)| one != other) {
        Some((&one, &other)) => one as i32 - other as i32,
        None => left.len() as i32 - right.len() as i32,
    }
}

pub fn find_last(text: Text, part: Text, from: usize) -> Answer<i32> {
    check_search(&text, &part)?;
    let found = (0..=from.min(text.len())).rfind(|&start| text[start..].starts_with(&part));
    Ok(found.map_or(-1, |start| start as i32))
}

pub fn replace(text: Text, target: Text, replacement: Text) -> Answer<Text> {
    check_search(&text, &target)?;
    let mut result = Vec::with_capacity(text.len());
    let mut rest = &*text;
    while result.len() <= LONGEST_TEXT {
        if let Some(after) = rest.strip_prefix(&*target) {
            result.extend_from_slice(&replacement);
            if !target.is_empty() {
                rest = after;
                continue;
            }
        }
        match rest.split_off_first() {
            Some(&unit) => result.push(unit),
            None => return Ok(result.into()),
        }
    }
    Err(TOO_LONG)
}

fn check_search(text: &[u32], part: &[u32]) -> Answer<()> {
    if text.len().saturating_mul(part.len()) > MOST_COMPARISONS {
        return Err(TOO_LONG);
    }
    Ok(())
}

pub fn repeat(text: Text, count: usize) -> Answer<Text> {
    if text.len().saturating_mul(count) > LONGEST_TEXT {
        return Err(TOO_LONG);
    }
    Ok(text.repeat(count).into())
}

pub fn reverse(text: Text) -> Text {
    text.chunk_by(|&high, &low| is_pair(high, low))
        .rev()
        .flatten()
        .copied()
        .collect()
}

fn is_pair(high: u32, low: u32) -> bool {
    (0xd800..0xdc00).contains(&high) && (0xdc00..0xe000).contains(&low)
}

pub fn units(text: Text) -> Vec<Constant> {
    let constant = |&unit: &u32| Constant::Int(IntKind::Unit, unit.into());
    text.iter().map(constant).collect()
}
