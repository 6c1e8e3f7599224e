//! Writes a value in the place of a literal.

use crate::value::Value;

/// Keeps the quotes or the suffix of a literal, which say what type it has.
pub fn in_the_style_of(literal: &str, value: &Value) -> String {
    let spelled = value.to_string();
    match value {
        Value::Text(_) if literal.starts_with('\'') => {
            let inside = &spelled[1..spelled.len() - 1];
            format!("'{}'", inside.replace("\\\"", "\"").replace('\'', "\\'"))
        }
        Value::Text(_) => spelled,
        _ => {
            let is_hexadecimal = literal.to_lowercase().contains("0x");
            let suffixes: &[char] = if is_hexadecimal {
                &['l', 'L']
            } else {
                &['l', 'L', 'f', 'F']
            };
            spelled + &literal[literal.trim_end_matches(suffixes).len()..]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_literal_has_the_type_of_the_old() {
        for (old, value, new) in [
            ("'@'", r#""'""#, r"'\''"),
            ("'@'", r#""\"""#, r#"'"'"#),
            (r#""@""#, r#""\n""#, r#""\n""#),
            ("1000L", "60", "60L"),
            ("0xFF", "60", "60"),
            ("1.5f", "2.5", "2.5f"),
        ] {
            assert_eq!(in_the_style_of(old, &Value::parse(value).unwrap()), new);
        }
    }
}
