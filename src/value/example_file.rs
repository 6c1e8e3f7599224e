//! Reads a file of examples: JSON Lines, JSON, a table, or lines in the form `a, b -> c`.
//!
//! Does no I/O. The name serves only to pick the format and to word errors.

use std::path::Path;

use super::literal::Parser;
use super::{Example, ExampleError, Expected, LiteralError, Value, decode_text, table};

const JSON_FORM: &str = r#"write each example as {"in": [1, 2], "out": 3} or [[1, 2], 3]"#;

/// What is wrong on a line of a file.
pub struct LineError {
    pub line: usize,
    pub problem: String,
}

impl From<LiteralError> for LineError {
    fn from(error: LiteralError) -> Self {
        Self {
            line: error.line,
            problem: error.to_string(),
        }
    }
}

/// Reads at least one example. The content decides the format when `name` is `-` or has no
/// known ending.
pub fn read_examples(name: &str, bytes: &[u8]) -> Result<Vec<Example>, ExampleError> {
    let ending = Path::new(name)
        .extension()
        .map(|end| end.to_string_lossy().to_lowercase());
    let name = if name == "-" { "standard input" } else { name }.to_owned();
    let text = without_fences(&decode_text(bytes));
    if text.contains('\0') {
        let problem = "is not text; save the examples as CSV or JSON Lines";
        return Err(ExampleError::File { name, problem });
    }
    let examples = match ending.as_deref() {
        Some("jsonl" | "ndjson") => read_json(&text, true),
        Some("json") => read_json(&text, false),
        Some("csv") => table::read(&text, b','),
        Some("tsv") => table::read(&text, b'\t'),
        _ if lines(&text).any(|(_, line)| Example::parse(line).is_ok()) => read_arrows(&text),
        _ if looks_like_json(&text) => read_json(&text, false),
        _ => table::read(&text, b'\t'),
    };
    match examples {
        Ok(examples) if examples.is_empty() => {
            let problem = "holds no examples; add a line with the inputs and then the output";
            Err(ExampleError::File { name, problem })
        }
        Ok(examples) => Ok(examples),
        Err(LineError { line, problem }) => Err(ExampleError::Line {
            name,
            line,
            problem,
        }),
    }
}

/// Blanks the lines that Markdown puts around code, so that the others keep their numbers.
fn without_fences(text: &str) -> String {
    if !text.trim_start().starts_with("```") {
        return text.to_owned();
    }
    let kept = |line| {
        if str::starts_with(line, "```") {
            "\n"
        } else {
            line
        }
    };
    text.split_inclusive('\n').map(kept).collect()
}

/// The lines that are neither blank nor comments, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn read_arrows(text: &str) -> Result<Vec<Example>, LineError> {
    let read = |(line, text)| {
        Example::parse(text).map_err(|error| LineError {
            line,
            problem: error.to_string(),
        })
    };
    lines(text).map(read).collect()
}

/// A table may start with a list or a map too, but then another cell follows on the same line.
fn looks_like_json(text: &str) -> bool {
    let mut parser = Parser::new(text);
    let Some(inside) = parser.rest().strip_prefix(['[', '{']) else {
        return false;
    };
    match parser.value() {
        Ok(_) => {
            let end = text[..parser.position()].trim_end().len();
            text[end..]
                .lines()
                .next()
                .is_none_or(|rest| matches!(rest.trim(), "" | ","))
        }
        Err(_) => inside.trim_start().starts_with(['[', '{', '"']),
    }
}

/// Reads a run of examples, or one array of them.
///
/// `[[[1], 2], [[3], 4]]` could be either. It is one example only if `one_per_line`.
fn read_json(text: &str, one_per_line: bool) -> Result<Vec<Example>, LineError> {
    let located = |parser: &mut Parser| Ok((parser.position(), parser.value()?));
    let mut parser = Parser::new(text);
    let mut values = Vec::new();
    while !parser.rest().is_empty() {
        values.push(located(&mut parser)?);
        parser.eat(",");
    }
    if let [(_, whole @ Value::List(items))] = values.as_slice() {
        let is_example = |value| json_example(value).is_ok();
        if !is_example(whole) || (!one_per_line && items.iter().all(is_example)) {
            values = Parser::new(text).bracketed('[', ']', located)?;
        }
    }
    let read = |(offset, value): &(usize, Value)| {
        json_example(value).map_err(|problem| LineError {
            line: text[..*offset].matches('\n').count() + 1,
            problem: format!("{problem}; {JSON_FORM}"),
        })
    };
    values.iter().map(read).collect()
}

fn json_example(value: &Value) -> Result<Example, &'static str> {
    match value {
        Value::Map(fields) => json_object(fields),
        Value::List(pair) => match pair.as_slice() {
            [Value::List(inputs), output] => Ok(Example {
                inputs: inputs.clone(),
                output: Expected::Value(output.clone()),
            }),
            _ => Err("this is not a pair of an array of inputs and an output"),
        },
        _ => Err("this is not an example"),
    }
}

fn json_object(fields: &[(Value, Value)]) -> Result<Example, &'static str> {
    let field = |name: &str| {
        let found = fields
            .iter()
            .find(|(key, _)| key.as_json_key().eq_ignore_ascii_case(name));
        found.map(|(_, value)| value)
    };
    let inputs = match field("in").ok_or(r#""in" is missing"#)? {
        Value::List(inputs) => inputs.clone(),
        only => vec![only.clone()],
    };
    let output = match (field("out"), field("throws")) {
        (Some(value), None | Some(Value::Null | Value::Bool(false))) => {
            Expected::Value(value.clone())
        }
        (None, Some(thrown)) => json_throws(thrown).ok_or(r#""throws" is not true or a class"#)?,
        (None, None) => return Err(r#""out" is missing"#),
        (Some(_), Some(_)) => return Err(r#"both "out" and "throws" are given"#),
    };
    Ok(Example { inputs, output })
}

fn json_throws(thrown: &Value) -> Option<Expected> {
    match thrown {
        Value::Bool(true) => Expected::parse_throws("throws"),
        Value::Text(exception) => Expected::parse_throws(&format!("throws {exception}")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str, text: &str) -> Result<Vec<String>, String> {
        let examples = read_examples(name, text.as_bytes()).map_err(|error| error.to_string())?;
        Ok(examples.iter().map(Example::to_string).collect())
    }

    #[test]
    fn every_format_gives_the_same_examples_by_name_and_by_content() {
        for (name, text) in [
            (
                "a.jsonl",
                "{\"in\": [[1]], \"out\": \"a\"}\r\n\r\n[[[2]], \"b\"]",
            ),
            (
                "a.JSON",
                "\u{feff}[\n {\"in\": [[1]], \"out\": \"a\"},\n [[[2]], \"b\"]\n]\n",
            ),
            ("a.json", "[[[[1]], \"a\"], [[[2]], \"b\"]]"),
            ("a.csv", "[1],a\n[2],b\n"),
            ("a.tsv", "[1]\ta\n[2]\tb\n"),
            ("a.txt", "# cases\n[1] -> 'a'\n[2] -> 'b'\n"),
        ] {
            for name in [name, "-"] {
                assert_eq!(
                    read(name, text).unwrap(),
                    [r#"[1] -> "a""#, r#"[2] -> "b""#],
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn json_types_are_exact() {
        assert_eq!(
            read("-", r#"[["42"], "throws"]"#).unwrap(),
            [r#""42" -> "throws""#]
        );
        assert_eq!(
            read("-", r#"{"in": 1, "throws": "E"}"#).unwrap(),
            ["1 -> throws E"]
        );
    }

    #[test]
    fn a_line_of_json_lines_is_one_example() {
        assert_eq!(
            read("a.jsonl", "[[[1], 2], [[3], 4]]").unwrap(),
            ["[1], 2 -> [[3], 4]"]
        );
    }

    #[test]
    fn errors_name_the_file_and_the_line() {
        for (name, text, message) in [
            (
                "a.jsonl",
                "[[1], 2]\n\n{\"in\": [1]}",
                "a.jsonl, line 3: \"out\" is missing",
            ),
            (
                "a.jsonl",
                "[[1], 2]\n[[1], 2",
                "a.jsonl, line 2: `[` is never closed",
            ),
            (
                "a.json",
                "[\n[[1], 2],\n[[1], 2],\n7]",
                "a.json, line 4: this is not an example",
            ),
            (
                "-",
                "1 -> 2\nx -> 3",
                "standard input, line 2: cannot read the example `x -> 3`",
            ),
            ("a.json", "[]", "a.json holds no examples"),
            ("-", " \n", "standard input holds no examples"),
            ("a.xlsx", "PK\x03\x04\0\0\0\0", "a.xlsx is not text"),
        ] {
            let error = read(name, text).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
