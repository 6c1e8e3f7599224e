//! Haddock comments, reduced to the sentence that says what a function does.

use super::lexer::{Kind, Token};

const LONGEST_SUMMARY: usize = 240;

/// The summary of the declaration that starts on this line. `tokens` are all those of the file.
pub fn summary_above(tokens: &[Token], line: u32) -> String {
    let before = &tokens[..tokens.partition_point(|token| token.position.line < line)];
    let remarks = &before[before
        .iter()
        .rposition(Token::is_code)
        .map_or(0, |code| code + 1)..];
    let opens =
        |token: &Token| token.kind == Kind::Comment && body(token).trim_start().starts_with('|');
    let Some(first) = remarks.iter().rposition(opens) else {
        return String::new();
    };
    // Some authors put the bar on every line.
    let is_joined = |pair: &[Token]| opens(&pair[0]) && are_adjacent(pair);
    let earlier = remarks[..=first]
        .windows(2)
        .rev()
        .take_while(|pair| is_joined(pair))
        .count();
    let comment = &remarks[first - earlier..];
    let later = comment
        .windows(2)
        .take_while(|pair| are_adjacent(pair))
        .count();
    summary(
        comment[..=later]
            .iter()
            .flat_map(|token| body(token).split('\n')),
    )
}

fn are_adjacent(pair: &[Token]) -> bool {
    pair[1].kind == Kind::Comment && pair[1].position.line == pair[0].last_line + 1
}

fn body<'a>(comment: &Token<'a>) -> &'a str {
    match comment.text.strip_prefix("{-") {
        Some(block) => block.trim_end_matches("-}"),
        None => comment.text.trim_start_matches('-'),
    }
}

/// The first sentence, as plain text.
fn summary<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let paragraph = lines
        .map(|line| line.trim().trim_start_matches('|').trim())
        .skip_while(|line| line.is_empty())
        .take_while(|line| !line.is_empty() && !line.starts_with('>'));
    let words = paragraph
        .flat_map(|line| line.split(|next: char| next.is_whitespace() || next.is_control()));
    let mut sentence = Vec::new();
    for word in words
        .filter(|word| !word.is_empty())
        .skip_while(|word| is_complexity(word))
    {
        sentence.push(without_markup(word));
        if word.ends_with('.') && !word.ends_with("e.g.") && !word.ends_with("i.e.") {
            break;
        }
    }
    sentence.join(" ").chars().take(LONGEST_SUMMARY).collect()
}

/// Library functions often open with their cost, as in `/O(n)/.`
fn is_complexity(word: &str) -> bool {
    word.starts_with("/O(") && word.contains(")/")
}

/// Takes the marks from `'name'`, `/stress/` and `@code@`.
fn without_markup(word: &str) -> String {
    let core = word.trim_end_matches(['.', ',', ';', ':', ')']);
    let unwrap = |mark| {
        core.strip_prefix(mark)?
            .strip_suffix(mark)
            .filter(|inner| !inner.is_empty())
    };
    let inner = ['\'', '/'].into_iter().find_map(unwrap).unwrap_or(core);
    format!("{}{}", inner.trim_matches('@'), &word[core.len()..])
}
