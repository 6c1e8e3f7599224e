//! Numbers and texts as Java's literals.

use crate::languages::java::syntax::Primitive;
use crate::value::Value;

pub fn scalar(primitive: Primitive, value: &Value) -> String {
    let class = if primitive == Primitive::Float {
        "Float"
    } else {
        "Double"
    };
    let number = match (primitive, value) {
        (_, Value::Text(text)) => return quoted(text, '\''),
        (_, Value::Float(number)) if number.is_nan() => return format!("{class}.NaN"),
        (_, Value::Float(number))
            if primitive
                .float_kind()
                .is_some_and(|kind| kind.round(*number).is_infinite()) =>
        {
            return format!(
                "{class}.{}_INFINITY",
                if *number > 0.0 {
                    "POSITIVE"
                } else {
                    "NEGATIVE"
                }
            );
        }
        (Primitive::Float, Value::Float(number)) => format!("{:?}", *number as f32),
        (_, Value::Float(number)) => format!("{number:?}"),
        (Primitive::Double, _) => format!("{value}.0"),
        _ => value.to_string(),
    };
    match primitive {
        Primitive::Byte | Primitive::Short => format!("({}) {number}", primitive.keyword()),
        Primitive::Long => number + "L",
        Primitive::Float => number + "f",
        _ => number,
    }
}

pub fn quoted(text: &str, quote: char) -> String {
    let escaped = |one: char| match one {
        '\n' => "\\n".into(),
        '\r' => "\\r".into(),
        '\t' => "\\t".into(),
        _ if one == quote || one == '\\' => format!("\\{one}"),
        _ if one.is_ascii_graphic() || one == ' ' || one.is_alphanumeric() => one.to_string(),
        _ => one
            .encode_utf16(&mut [0; 2])
            .iter()
            .map(|unit| format!("\\u{unit:04x}"))
            .collect::<String>(),
    };
    format!(
        "{quote}{}{quote}",
        text.chars().map(escaped).collect::<String>()
    )
}
