//! What a function says about itself: its summary, and whether it is deprecated.

use crate::languages::python::syntax::{Expr, Statement};

const LONGEST_SUMMARY: usize = 240;

fn docstring(body: &[Statement]) -> &str {
    match body.first() {
        Some(Statement::Expr(first)) => first.as_text().unwrap_or_default(),
        _ => "",
    }
}

/// The first sentence of the docstring, as plain text.
pub fn summary(body: &[Statement]) -> String {
    let is_prose =
        |line: &&str| !line.is_empty() && !line.starts_with(">>>") && !line.starts_with(":param");
    let paragraph = docstring(body)
        .trim_start()
        .lines()
        .map(str::trim)
        .take_while(is_prose);
    let words = paragraph
        .flat_map(|line| line.split(|next: char| next.is_whitespace() || next.is_control()));
    let mut sentence = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        sentence.push(without_markup(word));
        if word.ends_with('.') && !word.ends_with("e.g.") && !word.ends_with("i.e.") {
            break;
        }
    }
    sentence.join(" ").chars().take(LONGEST_SUMMARY).collect()
}

/// Drops the marks of reStructuredText from ``` ``x`` ```, `*x*` and ``:func:`x` ``.
fn without_markup(word: &str) -> String {
    let role = word
        .split_once(":`")
        .filter(|(role, _)| role.starts_with(':'));
    let word = role.map_or(word, |(_, name)| name.trim_start_matches('~'));
    let is_emphasised = word.starts_with('*') && word.trim_start_matches('*').contains('*');
    word.chars()
        .filter(|next| *next != '`' && !(is_emphasised && *next == '*'))
        .collect()
}

pub fn is_deprecated(body: &[Statement], decorators: &[Expr]) -> bool {
    let opening = docstring(body).trim_start().get(.."deprecated".len());
    opening.is_some_and(|opening| opening.eq_ignore_ascii_case("deprecated"))
        || docstring(body).contains(".. deprecated::")
        || decorators.iter().any(names_deprecation)
        || body.iter().any(|statement| matches!(statement, Statement::Expr(call @ Expr::Call(..)) if names_deprecation(call)))
}

/// As `@deprecated` and `warn("…", DeprecationWarning)` do.
fn names_deprecation(expression: &Expr) -> bool {
    match expression {
        Expr::Name(name) | Expr::Attribute(_, name) => {
            matches!(&**name, "deprecated" | "DeprecationWarning")
        }
        Expr::Call(callee, arguments, keywords) => {
            let values = keywords.iter().map(|keyword| &keyword.value);
            names_deprecation(callee) || arguments.iter().chain(values).any(names_deprecation)
        }
        _ => false,
    }
}
