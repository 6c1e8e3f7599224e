//! Spells a value as the literals that source code would need for it.

use crate::value::Value;

/// The numbers and the texts in a value, without signs or quotes, and its booleans if wanted.
pub fn literals_of(value: &Value, with_booleans: bool) -> Vec<String> {
    let within = |part: &Value| literals_of(part, with_booleans);
    match value {
        Value::Null => Vec::new(),
        Value::Bool(_) if !with_booleans => Vec::new(),
        Value::Text(text) => vec![text.clone()],
        Value::Bool(_) | Value::Int(_) | Value::Float(_) => {
            vec![value.to_string().replace('-', "")]
        }
        Value::Map(entries) => {
            let parts = entries.iter().flat_map(|(key, one)| [key, one]);
            parts.flat_map(within).collect()
        }
        _ => value
            .items()
            .unwrap_or_default()
            .iter()
            .flat_map(within)
            .collect(),
    }
}
