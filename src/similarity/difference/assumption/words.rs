//! Cuts an assumption into its words.

use crate::value::Value;

/// The longer come first.
const SIGNS: [&str; 22] = [
    "<=", ">=", "==", "!=", "/=", "&&", "||", "//", "<", ">", "!", "+", "-", "*", "/", "%", "(",
    ")", "[", "]", ".", ",",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Word<'t> {
    pub text: &'t str,
    /// Set for a literal.
    pub value: Option<Value>,
}

pub fn words(mut text: &str) -> Result<Vec<Word<'_>>, String> {
    let mut words = Vec::new();
    while !text.is_empty() {
        let (word, rest) = text.split_at(first_length(text)?);
        words.push(read(word)?);
        text = rest.trim_start();
    }
    Ok(words)
}

fn first_length(text: &str) -> Result<usize, String> {
    let run = |is_part: fn(char) -> bool| text.find(|one| !is_part(one)).unwrap_or(text.len());
    match text.chars().next().unwrap_or_default() {
        quote @ ('"' | '\'') => quoted_length(text, quote).ok_or("a quote is not closed".into()),
        '0'..='9' => Ok(run(|one| is_letter(one) || one == '.')),
        first if is_letter(first) => Ok(run(|one| is_letter(one) || one == '\'')),
        first => match SIGNS.iter().find(|sign| text.starts_with(**sign)) {
            Some(sign) => Ok(sign.len()),
            None if first == '=' => Err("write `==` to compare".into()),
            None => Err(format!("`{first}` has no meaning here")),
        },
    }
}

pub fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut letters = text.char_indices().skip(1);
    loop {
        match letters.next()? {
            (_, '\\') => drop(letters.next()),
            (end, letter) if letter == quote => return Some(end + 1),
            _ => {}
        }
    }
}

fn read(text: &str) -> Result<Word<'_>, String> {
    let is_literal = text
        .starts_with(|first: char| first.is_ascii_digit() || "\"'".contains(first))
        || ["true", "True", "false", "False", "null", "None", "Nothing"].contains(&text);
    let value = is_literal.then(|| Value::parse(text)).transpose();
    let value = value.map_err(|_| format!("`{text}` is no number or text"))?;
    Ok(Word { text, value })
}
