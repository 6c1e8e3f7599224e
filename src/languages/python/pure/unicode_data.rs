//! What the `unicodedata` module looks up. A character that is newer than Unicode 14 is unassigned.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{canonical_combining_class, is_public_assigned};

use super::unicode::{ASSIGNED, Property};
use crate::ir::Pure;
use crate::ir::Units::CodePoints;
use crate::languages::support::pure::{Answer, Callable};

macro_rules! categories {
    ($($name:literal)+) => {
        [$(($name, Property::new(|_| false, concat!(r"\p{", $name, "}")))),+]
    };
}

/// The commonest first, since each table is built when it is first asked.
static CATEGORIES: [(&str, Property); 28] = categories!(
    "Ll" "Lu" "Zs" "Mn" "Nd" "Po" "Cc" "Lo" "Pd" "Ps" "Pe" "Pc" "Sm" "Sc" "Sk" "So" "Pi" "Pf" "Lt"
    "Lm" "Me" "Mc" "Nl" "No" "Zl" "Zp" "Cf" "Co"
);

pub fn named(name: &str) -> Option<Pure> {
    Some(match name {
        "general_category" => |given| category.call_with(given, CodePoints),
        "combining_class" => |given| combining_class.call_with(given, CodePoints),
        "normal_form" => |given| normal_form.call_with(given, CodePoints),
        _ => return None,
    })
}

fn category(code: i32) -> String {
    let lists = |(_, table): &&(_, Property)| table.range_of(code as u32).is_some();
    let name = match code {
        0xd800..0xe000 => "Cs",
        // The one character whose category has changed since.
        0x1171e => "Mn",
        _ => CATEGORIES.iter().find(lists).map_or("Cn", |(name, _)| name),
    };
    name.into()
}

fn combining_class(code: i32) -> i32 {
    let character = char::from_u32(code as u32).filter(|&one| ASSIGNED.holds(one.into()));
    character.map_or(0, canonical_combining_class).into()
}

fn normal_form(text: String, form: String) -> Answer<Option<String>> {
    if !text.chars().all(is_settled) {
        return Err("the normal form of a character that is newer than Unicode 14");
    }
    Ok(match form.as_str() {
        "NFC" => Some(text.nfc().collect()),
        "NFD" => Some(text.nfd().collect()),
        "NFKC" => Some(text.nfkc().collect()),
        "NFKD" => Some(text.nfkd().collect()),
        _ => None,
    })
}

fn is_settled(character: char) -> bool {
    ASSIGNED.holds(character.into()) || !is_public_assigned(character)
}
