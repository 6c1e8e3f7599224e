//! What is inside a string literal, for those who look for texts in the source.

use super::quoted::{self, Part};
use crate::languages::strings::Quoted;

/// The parts of a literal, or of several that stand side by side.
pub fn quoted(literal: &str) -> Option<Vec<Quoted>> {
    let (mut parts, mut at) = (Vec::new(), 0);
    while at < literal.len() {
        let string = quoted::scan(literal.as_bytes(), at)?;
        parts.extend(string.parts.into_iter().map(|part| match part {
            Part::Text(range) if string.prefix.is_raw => Quoted::Raw(range),
            Part::Text(range) => Quoted::Escaped(range),
            Part::Field(field) => Quoted::Field(field.expression),
        }));
        at = literal.len() - after_gap(&literal[string.end..]).len();
    }
    Some(parts)
}

fn after_gap(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start_matches([' ', '\t', '\n', '\\']);
        match rest.strip_prefix('#') {
            Some(comment) => rest = comment.trim_start_matches(|one| one != '\n'),
            None => return rest,
        }
    }
}
