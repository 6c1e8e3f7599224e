//! Puts an expression in brackets where its neighbours would otherwise tear it apart.

use crate::languages::tree::Kind;

const APPLICATION: u8 = 9;
const ATOM: u8 = 10;

/// `text` as it must be written between `before` and `after`.
pub fn fitted(before: &str, text: &str, after: &str, juxtaposes: bool) -> String {
    let left = match last_word(before) {
        "" | "(" | "[" | "{" | "," => 0,
        "!" | "~" => APPLICATION,
        word => match strength(word) {
            Some(0) => 0,
            Some(own @ (1..=3)) => own,
            Some(own) => own + 1,
            None if juxtaposes => ATOM,
            None => 0,
        },
    };
    let right = match first_word(after) {
        "" | ")" | "]" | "}" | "," => 0,
        "." | "[" | "(" if !juxtaposes => ATOM,
        word => strength(word).unwrap_or(if juxtaposes { APPLICATION } else { 0 }),
    };
    let is_negative = juxtaposes && left > 5 && text.starts_with('-');
    match is_negative || cohesion(text, juxtaposes) < left.max(right) {
        true => format!("({text})"),
        false => text.to_owned(),
    }
}

/// The strength of its weakest operator outside brackets.
fn cohesion(text: &str, juxtaposes: bool) -> u8 {
    let (mut rest, mut depth, mut weakest) = (text, 0, ATOM);
    while !first_word(rest.trim_start()).is_empty() {
        let (word, is_apart) = (first_word(rest.trim_start()), rest.starts_with(' '));
        if depth == 0 && (juxtaposes || word != ".") {
            let own = strength(word).or(is_apart.then_some(APPLICATION));
            weakest = weakest.min(own.unwrap_or(ATOM));
        }
        depth += i32::from(matches!(word, "(" | "[" | "{"));
        depth -= i32::from(matches!(word, ")" | "]" | "}"));
        rest = &rest.trim_start()[word.len()..];
    }
    weakest
}

/// How tightly a word binds its operands, if it is an operator or a keyword.
fn strength(word: &str) -> Option<u8> {
    Some(match (word, Kind::of_operator(word.trim_matches('`'))) {
        ("**" | "!!" | ".", _) => 8,
        ("in" | "instanceof", _) | (_, Some(Kind::Equality | Kind::Order)) => 4,
        ("|" | "$", _) => 0,
        (_, Some(Kind::Or)) => 1,
        (_, Some(Kind::And)) => 2,
        (_, Some(Kind::Not)) => 3,
        (_, Some(Kind::Bits)) => 5,
        (_, Some(Kind::Sum | Kind::Difference)) => 6,
        (_, Some(Kind::Product | Kind::Quotient | Kind::Remainder)) => 7,
        ("if" | "then" | "else" | "case" | "of" | "let" | "where" | "lambda", _) => 0,
        _ if word.starts_with('`') => 8,
        _ if word.starts_with(is_symbol) => 0,
        _ => return None,
    })
}

fn is_symbol(character: char) -> bool {
    "+-*/%<>=!&|^~?:$.\\@".contains(character)
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '`')
}

/// A name, an operator, a quoted text or a bracket. It is empty at the end of a line.
fn first_word(text: &str) -> &str {
    let text = text.trim_start_matches([' ', '\t']);
    let length = match text.chars().next() {
        None | Some('\n') => Some(0),
        Some(quote @ ('"' | '\'')) => Some(text[1..].find(quote).map_or(1, |end| end + 2)),
        Some(first) if is_symbol(first) => text.find(|one| !is_symbol(one)),
        Some(first) if is_letter(first) => text.find(|one| !is_letter(one)),
        Some(first) => Some(first.len_utf8()),
    };
    &text[..length.unwrap_or(text.len())]
}

fn last_word(text: &str) -> &str {
    let text = text.trim_end_matches([' ', '\t']);
    let rest = match text.chars().next_back() {
        None | Some('\n') => text,
        Some(last) if is_symbol(last) => text.trim_end_matches(is_symbol),
        Some(last) if is_letter(last) => text.trim_end_matches(is_letter),
        Some(last) => &text[..text.len() - last.len_utf8()],
    };
    &text[rest.len()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_are_added_only_where_they_are_needed() {
        assert_eq!(fitted("x = ", "n - 1", " * 2", false), "(n - 1)");
        assert_eq!(fitted("f(", "n - 1", ", 2)", false), "n - 1");
        assert_eq!(fitted("a - ", "n-1", "", false), "(n-1)");
        assert_eq!(fitted("", "f(a + b)", ".size()", false), "f(a + b)");
        assert_eq!(fitted("if ", "a or b", " and c:", false), "(a or b)");
        assert_eq!(fitted("take ", "length xs", " ys", true), "(length xs)");
        assert_eq!(fitted("= ", "length xs", " + 1", true), "length xs");
    }
}
