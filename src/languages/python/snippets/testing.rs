//! Writes a call, with what it should give, as a test for pytest.

use super::literals::literal;
use crate::languages::PrintedCall;
use crate::value::{Expected, Value};

pub fn test(PrintedCall { call, mut imports }: PrintedCall, expected: &Expected) -> String {
    let operand = if call.contains(" or ") {
        format!("({call})")
    } else {
        call.clone()
    };
    let body = match expected {
        Expected::Value(Value::Null) => format!("assert {operand} is None"),
        Expected::Value(truth @ Value::Bool(_)) => {
            format!("assert {operand} is {}", literal(truth))
        }
        Expected::Value(number @ Value::Float(_)) => {
            imports.insert(0, "import pytest".to_owned());
            let number = literal(number);
            format!("assert {operand} == pytest.approx({number}, rel=1e-9, abs=0, nan_ok=True)")
        }
        Expected::Value(value) => format!("assert {operand} == {}", literal(value)),
        Expected::Throws { class, .. } => {
            imports.insert(0, "import pytest".to_owned());
            let class = class.as_deref().unwrap_or("Exception");
            format!("with pytest.raises({class}):\n        {call}")
        }
    };
    imports.push(format!("\ndef test_difference():\n    {body}"));
    imports.join("\n").trim_start().to_owned()
}
