//! Writes a call, with what it should give, as a test for JUnit 5.

use super::call::JavaCall;
use super::plain::{Kind, Plain};
use super::print::literal;
use crate::languages::java::link::Ty;
use crate::languages::java::syntax::Primitive;
use crate::languages::{Callable, PrintedCall};
use crate::value::{Expected, Value};

const IMPORTS: [&str; 2] = [
    "import static org.junit.jupiter.api.Assertions.*;",
    "import org.junit.jupiter.api.Test;",
];

pub fn test(call: &JavaCall, arguments: &[Option<Value>], expected: &Expected) -> Option<String> {
    let PrintedCall {
        call: text,
        mut imports,
    } = call.print(arguments);
    let body = match expected {
        Expected::Throws { class, .. } => {
            let class = class.as_deref().unwrap_or("Throwable");
            format!("assertThrows({class}.class, () -> {text});")
        }
        Expected::Value(value) if call.returns == Ty::Void => {
            in_place(call, &text, arguments, &value.with_lists(), &mut imports)?
        }
        Expected::Value(value) => {
            let linker = &call.program.linker;
            let plain = Plain::of(linker, &call.returns)?;
            assertion(call, &plain, &value.with_lists(), &text, &mut imports)?
        }
    };
    imports.sort();
    imports.dedup();
    let imports = [IMPORTS.map(str::to_owned).to_vec(), imports]
        .concat()
        .join("\n");
    Some(format!(
        "{imports}\n\n@Test\nvoid difference() throws Exception {{\n    {body}\n}}"
    ))
}

/// The first argument that can become the value is put in a variable.
fn in_place(
    call: &JavaCall,
    text: &str,
    arguments: &[Option<Value>],
    value: &Value,
    imports: &mut Vec<String>,
) -> Option<String> {
    let mut given = call
        .inputs
        .iter()
        .map(|input| &input.plain)
        .zip(arguments.iter().flatten());
    let (plain, argument) =
        given.find(|(plain, _)| plain.is_mutable() && plain.values().admits(value))?;
    let written = literal(&call.program.linker, plain, &argument.with_lists()).call;
    let text = text
        .contains(&written)
        .then(|| text.replacen(&written, "changed", 1))?;
    let assertion = assertion(call, plain, value, "changed", imports)?;
    Some(format!(
        "var changed = {written};\n    {text};\n    {assertion}"
    ))
}

fn assertion(
    call: &JavaCall,
    plain: &Plain,
    value: &Value,
    actual: &str,
    imports: &mut Vec<String>,
) -> Option<String> {
    let expected = plain
        .values()
        .admits(value)
        .then(|| literal(&call.program.linker, plain, value))?;
    imports.extend(expected.imports);
    let expected = expected.call;
    Some(match (&plain.kind, value) {
        (Kind::Optional(_), _) => format!("assertEquals({expected}, {actual});"),
        (_, Value::Null) => format!("assertNull({actual});"),
        (Kind::Array(_), _) => format!("assertArrayEquals({expected}, {actual});"),
        (Kind::Parsed(..), Value::Text(_)) => {
            format!("assertEquals({expected}.toString(), {actual}.toString());")
        }
        (Kind::Primitive(Primitive::Double), Value::Float(number)) if number.is_finite() => {
            format!(
                "assertEquals({expected}, {actual}, {:.0e});",
                number.abs() * 1e-9
            )
        }
        _ => format!("assertEquals({expected}, {actual});"),
    })
}
