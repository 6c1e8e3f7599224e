//! The full case mappings of Unicode 14, in which one character may become several.

use super::Answer;
use super::unicode::{ASSIGNED, CASE_IGNORABLE, CASED, LOWER, UPPER};
use crate::ir::Text;

const CAPITAL_SIGMA: u32 = 'Σ' as u32;
const FINAL_SIGMA: u32 = 'ς' as u32;

/// Answers the method of `str` that has this name.
pub fn change(text: Text, method: String) -> Answer<Text> {
    let mut result = Vec::with_capacity(text.len());
    for (at, &code) in text.iter().enumerate() {
        match method.as_str() {
            "upper" => push_upper(code, &mut result),
            "casefold" => push_folded(code, &mut result),
            "swapcase" if LOWER.holds(code) => push_upper(code, &mut result),
            "swapcase" if !UPPER.holds(code) => result.push(code),
            "capitalize" | "title" if at == 0 => push_title(code, &mut result)?,
            "title" if !CASED.holds(text[at - 1]) => push_title(code, &mut result)?,
            _ if code == CAPITAL_SIGMA && ends_word(&text, at) => result.push(FINAL_SIGMA),
            _ => push_lower(code, &mut result),
        }
    }
    Ok(result.into())
}

/// A pair of cases holds only if both of its sides were in Unicode 14.
fn push_mapped<Mapped>(code: u32, map: fn(char) -> Mapped, result: &mut Vec<u32>)
where
    Mapped: Iterator<Item = char> + Clone,
{
    let character = char::from_u32(code).filter(|_| ASSIGNED.holds(code));
    let mapped = character.map(|character| map(character).map(u32::from));
    match mapped.filter(|mapped| mapped.clone().all(|code| ASSIGNED.holds(code))) {
        Some(mapped) => result.extend(mapped),
        None => result.push(code),
    }
}

fn push_upper(code: u32, result: &mut Vec<u32>) {
    push_mapped(code, char::to_uppercase, result);
}

fn push_lower(code: u32, result: &mut Vec<u32>) {
    push_mapped(code, char::to_lowercase, result);
}

/// Upper case, after which all but the first `kept` characters are lowered again.
fn push_lowered_after(kept: usize, code: u32, result: &mut Vec<u32>) {
    let start = result.len();
    push_upper(code, result);
    for code in result.split_off(start + kept) {
        push_lower(code, result);
    }
}

fn push_title(code: u32, result: &mut Vec<u32>) -> Answer<()> {
    match code {
        // Ligatures, and the sharp s.
        0xdf | 0x587 | 0xfb00..=0xfb17 => push_lowered_after(1, code, result),
        // Digraphs come in threes, with the title case in the middle.
        0x1c4..=0x1cc => result.push(0x1c5 + (code - 0x1c4) / 3 * 3),
        0x1f1..=0x1f3 => result.push(0x1f2),
        // Georgian has capitals, but begins no word with one.
        0x10d0..=0x10ff => result.push(code),
        0x1f80..=0x1faf => result.push(code | 8),
        0x1fb3 | 0x1fbc | 0x1fc3 | 0x1fcc | 0x1ff3 | 0x1ffc => result.push(code & !0xf | 0xc),
        0x1fb2 | 0x1fb4 | 0x1fb7 | 0x1fc2 | 0x1fc4 | 0x1fc7 | 0x1ff2 | 0x1ff4 | 0x1ff7 => {
            return Err("the title case of an accented letter with an iota below");
        }
        _ => push_upper(code, result),
    }
    Ok(())
}

fn push_folded(code: u32, result: &mut Vec<u32>) {
    match char::from_u32(code) {
        Some('ı') => result.push(code),
        Some('ẞ') => result.extend(['s' as u32; 2]),
        // Cherokee had only capitals at first, so it folds to them.
        Some('\u{13a0}'..='\u{13fd}' | '\u{ab70}'..='\u{abbf}') => push_upper(code, result),
        _ => push_lowered_after(0, code, result),
    }
}

fn ends_word(text: &[u32], at: usize) -> bool {
    let counts = |code: &&u32| !CASE_IGNORABLE.holds(**code);
    let is_cased = |code: Option<&u32>| code.is_some_and(|&code| CASED.holds(code));
    is_cased(text[..at].iter().rfind(counts)) && !is_cased(text[at + 1..].iter().find(counts))
}
