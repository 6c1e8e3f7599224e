//! Categories and cases as of Unicode 12.1, which GHC 9.0 implements. Rust's tables are newer, so
//! a character that was added since counts as unassigned, and one that was revised is refused.

use std::sync::{LazyLock, OnceLock};

use regex_syntax::hir::ClassUnicode;

use crate::ir::{Constant, IntKind};
use crate::languages::support::characters::{class, range_of};
use crate::languages::support::pure::Answer;

/// In the order of `GeneralCategory`. Surrogates are not characters to Rust.
const CATEGORIES: [&str; 30] = [
    "Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Mc", "Me", "Nd", "Nl", "No", "Pc", "Pd", "Ps", "Pe", "Pi",
    "Pf", "Po", "Sm", "Sc", "Sk", "So", "Zs", "Zl", "Zp", "Cc", "Cf", "", "Co", "Cn",
];
const SURROGATE: i64 = 27;
const UNASSIGNED: i64 = 29;

const REVISED: [char; 4] = ['\u{295}', '\u{1734}', '\u{1171e}', '\u{16fe2}'];

static ASSIGNED: LazyLock<ClassUnicode> = LazyLock::new(|| class(r"\p{Age=12.1}"));
static MEMBERS: [OnceLock<ClassUnicode>; 30] = [const { OnceLock::new() }; 30];

fn is_assigned(character: char) -> bool {
    character.is_ascii() || range_of(&ASSIGNED, character).is_some()
}

fn assigned(code: i32) -> Option<char> {
    char::from_u32(code as u32).filter(|&character| is_assigned(character))
}

pub fn category(code: i32) -> Answer<i64> {
    let character = match assigned(code) {
        None if (0xd800..0xe000).contains(&code) => return Ok(SURROGATE),
        None => return Ok(UNASSIGNED),
        Some(character) if REVISED.contains(&character) => {
            return Err("a character whose category has changed since Unicode 12");
        }
        Some(character) => character,
    };
    let number = CATEGORIES.iter().zip(&MEMBERS).position(|(name, members)| {
        let members = members.get_or_init(|| class(&format!(r"\p{{gc={name}}}")));
        range_of(members, character).is_some()
    });
    Ok(number.map_or(UNASSIGNED, |number| number as i64))
}

pub fn upper_case_text(code: i32) -> String {
    recased(code, char::to_uppercase)
}

pub fn lower_case_text(code: i32) -> String {
    recased(code, char::to_lowercase)
}

/// Empty for a surrogate.
fn recased<Mapped: Iterator<Item = char>>(code: i32, map: fn(char) -> Mapped) -> String {
    match assigned(code) {
        Some(character) if map(character).all(is_assigned) => map(character).collect(),
        _ => char::from_u32(code as u32).into_iter().collect(),
    }
}

pub fn upper_case(code: i32) -> Answer<Constant> {
    match assigned(code) {
        None | Some('ß') => Ok(character(code)),
        _ => only(&upper_case_text(code)),
    }
}

pub fn lower_case(code: i32) -> Answer<Constant> {
    match assigned(code) {
        None => Ok(character(code)),
        Some('İ') => only("i"),
        _ => only(&lower_case_text(code)),
    }
}

pub fn title_case(code: i32) -> Answer<Constant> {
    match code {
        // Digraphs have a form of their own, and Georgian has no capitals in titles.
        0x1c4..=0x1cc => Ok(character(code - (code - 0x1c4) % 3 + 1)),
        0x1f1..=0x1f3 => Ok(character(0x1f2)),
        0x10d0..=0x10ff => Ok(character(code)),
        _ => upper_case(code),
    }
}

/// Rust has only the full case mappings, which do not tell what the one-to-one mapping is.
fn only(mapped: &str) -> Answer<Constant> {
    match mapped.parse::<char>() {
        Ok(one) => Ok(character(one as i32)),
        Err(_) => Err("a character whose other case is several characters"),
    }
}

fn character(code: i32) -> Constant {
    Constant::Int(IntKind::CodePoint, code.into())
}
