//! Writes plain values as Python source.

use crate::value::Value;

pub fn literal(value: &Value) -> String {
    match value {
        Value::Null => "None".into(),
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::Float(number) if !number.is_finite() => {
            format!("float(\"{number}\")").to_lowercase()
        }
        Value::List(items) => format!("[{}]", literals(items)),
        Value::Tuple(items) if items.len() == 1 => format!("({},)", literals(items)),
        Value::Tuple(items) => format!("({})", literals(items)),
        Value::Set(members) if !members.is_empty() => format!("{{{}}}", literals(members)),
        Value::Map(entries) => {
            let entry =
                |(key, value): &(Value, Value)| format!("{}: {}", literal(key), literal(value));
            format!(
                "{{{}}}",
                Vec::from_iter(entries.iter().map(entry)).join(", ")
            )
        }
        Value::Int(_) | Value::Float(_) | Value::Text(_) | Value::Bytes(_) | Value::Set(_) => {
            value.to_string()
        }
    }
}

fn literals(values: &[Value]) -> String {
    Vec::from_iter(values.iter().map(literal)).join(", ")
}
