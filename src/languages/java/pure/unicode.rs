//! Character properties, case and normalisation as of Unicode 13, which JDK 17 implements.
//!
//! Rust's tables are newer, so a character that was added or revised since is refused.

use std::sync::LazyLock;

use regex_syntax::hir::ClassUnicode;
use unicode_normalization::UnicodeNormalization;

use super::Answer;
use crate::languages::support::characters::{class, range_of};

/// The general categories, each at its number in `Character.getType`. Java skips 17, and the
/// surrogates at 19 are not characters to Rust.
const CATEGORIES: [&str; 31] = [
    "Cn", "Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Me", "Mc", "Nd", "Nl", "No", "Zs", "Zl", "Zp", "Cc",
    "Cf", "", "Co", "", "Pd", "Ps", "Pe", "Pc", "Po", "Sm", "Sc", "Sk", "So", "Pi", "Pf",
];
const UNASSIGNED: i32 = 0;
const DECIMAL_DIGIT: i32 = 9;
const SURROGATE: i32 = 19;

/// Characters of Unicode 13 whose category or properties have changed since.
const REVISED: &str = concat!(
    r"\x{295}\x{363}-\x{36f}\x{c04}\x{f82}\x{f83}\x{10fc}\x{1734}\x{1dd3}-\x{1de6}\x{ab69}",
    r"\x{11080}\x{11081}\x{1171e}"
);

static SETTLED: LazyLock<ClassUnicode> =
    LazyLock::new(|| class(&format!(r"[\p{{Age=13.0}}--[{REVISED}]]")));

static CATEGORY_CLASSES: LazyLock<[ClassUnicode; 31]> =
    LazyLock::new(|| CATEGORIES.map(|name| class(&format!(r"\p{{gc={name}}}"))));

static PROPERTIES: LazyLock<[(&str, ClassUnicode); 4]> = LazyLock::new(|| {
    ["Alphabetic", "Lowercase", "Uppercase", "Ideographic"]
        .map(|name| (name, class(&format!(r"\p{{{name}}}"))))
});

/// Whether a category, or a group of them such as `L`, goes by this name.
pub fn is_category_name(name: &str) -> bool {
    !name.is_empty() && CATEGORIES.iter().any(|known| known.starts_with(name))
}

pub fn settled(character: char) -> Answer<char> {
    if character.is_ascii() || range_of(&SETTLED, character).is_some() {
        return Ok(character);
    }
    Err("a character that is new or changed since Unicode 13")
}

/// Nothing for a surrogate, or a number that is no character even in these newer tables.
fn character(code_point: i32) -> Answer<Option<char>> {
    let unassigned = &CATEGORY_CLASSES[UNASSIGNED as usize];
    let character = char::from_u32(code_point as u32);
    let assigned = character.filter(|&character| range_of(unassigned, character).is_none());
    assigned.map(settled).transpose()
}

pub fn category(code_point: i32) -> Answer<i32> {
    if (0xd800..0xe000).contains(&code_point) {
        return Ok(SURROGATE);
    }
    let number = character(code_point)?.and_then(|character| {
        let holds = |class| range_of(class, character).is_some();
        CATEGORY_CLASSES.iter().position(holds)
    });
    Ok(number.map_or(UNASSIGNED, |number| number as i32))
}

pub fn has_property(code_point: i32, name: String) -> Answer<bool> {
    let property = PROPERTIES.iter().find(|(known, _)| *known == name);
    let (_, class) = property.ok_or("an unknown Unicode property")?;
    Ok(character(code_point)?.is_some_and(|character| range_of(class, character).is_some()))
}

/// Unicode keeps decimal digits in runs from zero to nine.
pub fn decimal_digit(code_point: i32) -> Answer<i32> {
    let digits = &CATEGORY_CLASSES[DECIMAL_DIGIT as usize];
    let run = character(code_point)?.and_then(|digit| range_of(digits, digit));
    Ok(run.map_or(-1, |run| (code_point - run.start() as i32) % 10))
}

pub fn upper_case(code_point: i32) -> Answer<i32> {
    match character(code_point)? {
        None | Some('ß') => Ok(code_point),
        Some(character) => only(character.to_uppercase()),
    }
}

pub fn lower_case(code_point: i32) -> Answer<i32> {
    match character(code_point)? {
        None => Ok(code_point),
        Some('İ') => Ok('i' as i32),
        Some(character) => only(character.to_lowercase()),
    }
}

/// Rust has only the full case mappings, which do not tell what the one-to-one mapping is.
fn only(mut mapped: impl Iterator<Item = char>) -> Answer<i32> {
    match (mapped.next(), mapped.next()) {
        (Some(character), None) => Ok(settled(character)? as i32),
        _ => Err("a character whose other case is several characters"),
    }
}

pub fn upper_case_text(text: String) -> Answer<String> {
    map_settled(&text, str::to_uppercase)
}

pub fn lower_case_text(text: String) -> Answer<String> {
    // A sigma that ends a word has its own form, and Java finds words by rules of its own.
    let is_plain =
        |character: char| matches!(character, ' ' | 'A'..='Z' | 'a'..='z' | 'Ά' | 'Έ'..='ώ');
    if text.contains('Σ') && !text.chars().all(is_plain) {
        return Err("the lower case of a sigma among other signs");
    }
    map_settled(&text, str::to_lowercase)
}

pub fn normalize(text: String, form: String) -> Answer<String> {
    match form.as_str() {
        "NFC" => map_settled(&text, |text| text.nfc().collect()),
        "NFD" => map_settled(&text, |text| text.nfd().collect()),
        "NFKC" => map_settled(&text, |text| text.nfkc().collect()),
        "NFKD" => map_settled(&text, |text| text.nfkd().collect()),
        _ => Err("an unknown normal form"),
    }
}

fn map_settled(text: &str, map: fn(&str) -> String) -> Answer<String> {
    let mapped = map(text);
    for character in text.chars().chain(mapped.chars()) {
        settled(character)?;
    }
    Ok(mapped)
}
