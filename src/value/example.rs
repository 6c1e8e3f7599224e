//! An example, which is some inputs and what they should give, and its written form `a, b -> c`.

use std::fmt::{self, Display, Formatter};

use super::literal::Parser;
use super::print::Commas;
use super::{LiteralError, Value};

/// Some inputs, and what the wanted code does with them.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub inputs: Vec<Value>,
    pub output: Expected,
}

/// The outcome that an example asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    Value(Value),
    /// An exception. What is not given may be anything.
    Throws {
        class: Option<String>,
        message: Option<String>,
    },
}

/// Why examples could not be read. Each message is complete: it has no further source.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ExampleError {
    #[error("cannot read the example `{example}`: {cause}")]
    Literal {
        example: String,
        cause: LiteralError,
    },
    #[error(
        "the example `{0}` has no `->`; write the inputs, an arrow and the output, \
         as in -e '\"abc\", 2 -> \"ab\"'"
    )]
    NoArrow(String),
    #[error("cannot read `{word}`: {cause}. To pass it as text, write {as_text}")]
    Word {
        word: String,
        cause: LiteralError,
        as_text: String,
    },
    #[error("{name}, line {line}: {problem}")]
    Line {
        name: String,
        line: usize,
        problem: String,
    },
    #[error("{name} {problem}")]
    File { name: String, problem: &'static str },
    #[error(
        "there is no example to search for; give the inputs and then the output, \
         as in: satsy \"susie@mail.com\" \"susie\""
    )]
    NoExamples,
    #[error(
        "the examples have different numbers of inputs: `{first}` has {}, but `{other}` has {}; \
         give each the same number, and write a list as one input in [ ]",
        first.inputs.len(),
        other.inputs.len()
    )]
    Arity {
        first: Box<Example>,
        other: Box<Example>,
    },
}

/// Checks that there are examples, and that all have the same number of inputs.
pub fn check_arity(examples: &[Example]) -> Result<(), ExampleError> {
    let first = examples.first().ok_or(ExampleError::NoExamples)?;
    match examples
        .iter()
        .find(|other| other.inputs.len() != first.inputs.len())
    {
        Some(other) => Err(ExampleError::Arity {
            first: first.clone().into(),
            other: other.clone().into(),
        }),
        None => Ok(()),
    }
}

impl Example {
    /// As it is written, but short enough for a message.
    pub fn abridged(&self) -> String {
        abridge(&self.to_string())
    }

    /// Reads `a, b -> c`, where the values are exact literals and `c` may be `throws X("m")`.
    pub fn parse(text: &str) -> Result<Self, ExampleError> {
        if !text.contains("->") {
            return Err(ExampleError::NoArrow(abridge(text)));
        }
        let mut parser = Parser::new(text);
        inputs(&mut parser)
            .and_then(|inputs| {
                Ok(Self {
                    inputs,
                    output: output(&mut parser)?,
                })
            })
            .map_err(|cause| ExampleError::Literal {
                example: abridge(text),
                cause,
            })
    }
}

impl Expected {
    /// Reads `throws`, `throws X` or `throws X("m")`, and nothing else.
    pub(super) fn parse_throws(text: &str) -> Option<Self> {
        output(&mut Parser::new(text))
            .ok()
            .filter(|output| matches!(output, Self::Throws { .. }))
    }
}

fn inputs(parser: &mut Parser) -> Result<Vec<Value>, LiteralError> {
    let mut inputs = Vec::new();
    while !parser.eat("->") {
        if !inputs.is_empty() && !parser.eat(",") {
            return Err(parser.unexpected("`,` or `->`"));
        }
        inputs.push(parser.value()?);
    }
    Ok(inputs)
}

fn output(parser: &mut Parser) -> Result<Expected, LiteralError> {
    let output = if parser.clone().name() == "throws" {
        parser.expect("throws")?;
        exception(parser)?
    } else {
        Expected::Value(parser.value()?)
    };
    parser.finish()?;
    Ok(output)
}

fn exception(parser: &mut Parser) -> Result<Expected, LiteralError> {
    let class = Some(parser.name())
        .filter(|name| !name.is_empty())
        .map(str::to_owned);
    let mut message = None;
    if parser.eat("(") && !parser.eat(")") {
        let mut start = parser.clone();
        let Value::Text(text) = parser.value()? else {
            return Err(start.unexpected("a message in quotes"));
        };
        message = Some(text);
        parser.expect(")")?;
    }
    Ok(Expected::Throws { class, message })
}

/// Shortens what an error message quotes.
pub(super) fn abridge(text: &str) -> String {
    match text.char_indices().nth(120) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl Display for Example {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if !self.inputs.is_empty() {
            write!(out, "{} ", Commas(self.inputs.iter()))?;
        }
        write!(out, "-> {}", self.output)
    }
}

impl Display for Expected {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(out),
            Self::Throws { class, message } => {
                out.write_str("throws")?;
                if let Some(class) = class {
                    write!(out, " {class}")?;
                }
                if let Some(message) = message {
                    write!(out, "({})", Value::from(message.as_str()))?;
                }
                Ok(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_inputs_and_an_output() {
        let example = Example::parse(r#""a -> b",-1->-2"#).unwrap();
        assert_eq!(example.inputs, ["a -> b".into(), Value::from(-1)]);
        assert_eq!(example.output, Expected::Value(Value::from(-2)));
    }

    #[test]
    fn reads_exceptions() {
        let example = Example::parse("1 -> throws java.lang.Error('no')").unwrap();
        let (class, message) = (Some("java.lang.Error".into()), Some("no".into()));
        assert_eq!(example.output, Expected::Throws { class, message });
    }

    #[test]
    fn is_shown_as_it_is_written() {
        for text in [
            r#""a", [1, 2] -> "throws""#,
            "-> 42",
            "1 -> throws",
            "1 -> throws ValueError",
            r#"1 -> throws ValueError("a \"b\"")"#,
        ] {
            assert_eq!(Example::parse(text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn errors_name_the_cause() {
        for (text, cause) in [
            ("1 2", "has no `->`"),
            ("[1, 2 -> 3", "`[` is never closed (column 1)"),
            ("abc -> 3", "`abc` is not a value"),
            ("1 2 -> 3", "expected `,` or `->` but found `2`"),
            ("1, -> 3", "expected a value but found `-`"),
            ("1 ->", "a value is missing"),
            ("1 -> 2, 3", "expected the end but found `,`"),
            ("1 -> throws X(3)", "expected a message in quotes"),
        ] {
            let error = Example::parse(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }

    #[test]
    fn arity_errors_show_the_two_that_differ() {
        let examples = ["1 -> 2", "2 -> 3", "1, 2 -> 3"].map(|text| Example::parse(text).unwrap());
        assert_eq!(check_arity(&examples[..2]), Ok(()));
        assert_eq!(check_arity(&[]), Err(ExampleError::NoExamples));
        let error = check_arity(&examples).unwrap_err().to_string();
        assert!(
            error.contains("`1 -> 2` has 1, but `1, 2 -> 3` has 2"),
            "{error}"
        );
    }
}
