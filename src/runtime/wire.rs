//! Values as words on a line. `harnesses/README.md` defines them.
//!
//! What is read comes from a process that ran untrusted code, so nothing in it is relied on.

use std::fmt::Write;
use std::str::Split;

use crate::value::Value;

const DEEPEST: usize = 500;
/// Reading a number takes time that grows with the square of its length.
const MOST_DIGITS: usize = 100_000;

pub fn arguments(arguments: &[Option<Value>]) -> String {
    let mut line = format!("l{}", arguments.len());
    for argument in arguments {
        line.push(' ');
        match argument {
            Some(value) => write(value, &mut line),
            None => line.push('_'),
        }
    }
    line
}

pub fn encode(value: &Value) -> String {
    let mut line = String::new();
    write(value, &mut line);
    line
}

fn write(value: &Value, line: &mut String) {
    match value {
        Value::Null => line.push('n'),
        Value::Bool(truth) => line.push(if *truth { 'T' } else { 'F' }),
        Value::Int(number) => *line += &format!("i{number}"),
        Value::Float(number) => *line += &format!("f{:016x}", number.to_bits()),
        Value::Text(text) => write_bytes('s', text.as_bytes(), line),
        Value::Bytes(bytes) => write_bytes('b', bytes, line),
        Value::List(items) => write_parts('l', items.len(), items, line),
        Value::Tuple(items) => write_parts('t', items.len(), items, line),
        Value::Set(items) => write_parts('e', items.len(), items, line),
        Value::Map(entries) => {
            let parts = entries.iter().flat_map(|(key, value)| [key, value]);
            write_parts('m', entries.len(), parts, line);
        }
    }
}

fn write_bytes(letter: char, bytes: &[u8], line: &mut String) {
    line.push(letter);
    for byte in bytes {
        let _ = write!(line, "{byte:02x}");
    }
}

fn write_parts<'a>(
    letter: char,
    count: usize,
    parts: impl IntoIterator<Item = &'a Value>,
    line: &mut String,
) {
    let _ = write!(line, "{letter}{count}");
    for part in parts {
        line.push(' ');
        write(part, line);
    }
}

/// `None` unless the line is exactly one value.
pub fn decode(line: &str) -> Option<Value> {
    let mut words = line.split(' ');
    read(&mut words, DEEPEST).filter(|_| words.next().is_none())
}

fn read(words: &mut Split<char>, room: usize) -> Option<Value> {
    let (letter, rest) = words.next()?.split_at_checked(1)?;
    let mut part = || read(words, room.checked_sub(1)?);
    let count = || rest.parse::<usize>().ok().map(|count| 0..count);
    Some(match (letter, rest) {
        ("n", "") => Value::Null,
        ("T" | "F", "") => Value::Bool(letter == "T"),
        ("i", _) if rest.len() <= MOST_DIGITS => Value::Int(rest.parse().ok()?),
        ("f", _) => Value::Float(f64::from_bits(u64::from_str_radix(rest, 16).ok()?)),
        ("s", _) => Value::Text(String::from_utf8(read_bytes(rest)?).ok()?),
        ("b", _) => Value::Bytes(read_bytes(rest)?),
        ("l", _) => Value::List(count()?.map(|_| part()).collect::<Option<_>>()?),
        ("t", _) => Value::Tuple(count()?.map(|_| part()).collect::<Option<_>>()?),
        ("e", _) => Value::Set(count()?.map(|_| part()).collect::<Option<_>>()?),
        ("m", _) => Value::Map(
            count()?
                .map(|_| part().zip(part()))
                .collect::<Option<_>>()?,
        ),
        _ => return None,
    })
}

fn read_bytes(hex: &str) -> Option<Vec<u8>> {
    let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
    (0..hex.len()).step_by(2).map(byte).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_value_comes_back_as_it_went() {
        let value = Value::parse(
            r#"[None, True, -99999999999999999999, 0.1, "", "é\n", b"\xff", (1,), {2}, {(): []}]"#,
        )
        .unwrap();
        assert_eq!(decode(&encode(&value)), Some(value));
        assert_eq!(arguments(&[Some("a".into()), None]), "l2 s61 _");
    }

    #[test]
    fn a_damaged_line_is_no_value() {
        let deep = "l1 ".repeat(100_000) + "n";
        for line in [
            "",
            "x",
            "é",
            "l2 n",
            "n n",
            "s6",
            "sff",
            "i",
            "l99999999999999 n",
            "m1 n",
            "_",
            &deep,
        ] {
            assert_eq!(decode(line), None, "{line:.20}");
        }
    }
}
