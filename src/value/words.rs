//! Reads an example from command-line words, whose quotes the shell has already removed.

use std::collections::VecDeque;

use super::example::abridge;
use super::literal::Fault;
use super::{Example, ExampleError, Expected, LiteralError, Value};

const MAX_READINGS: usize = 16;

impl Example {
    /// The examples that `words`, the inputs and then the output, may stand for; likeliest first.
    ///
    /// A word is its literal first and text second. One that still has its quotes is exact.
    pub fn readings(words: &[String]) -> Result<Vec<Self>, ExampleError> {
        let (last, inputs) = words.split_last().ok_or(ExampleError::NoExamples)?;
        let likeliest = Self {
            inputs: inputs
                .iter()
                .map(|word| read_word(word))
                .collect::<Result<_, _>>()?,
            output: match Expected::parse_throws(last) {
                Some(throws) => throws,
                None => Expected::Value(read_word(last)?),
            },
        };
        let ambiguous: Vec<usize> = (0..words.len())
            .filter(|&position| !likeliest.is_text(position))
            .collect();
        let reading = |as_text: Vec<usize>| {
            let mut example = likeliest.clone();
            for position in as_text {
                example.set(position, words[position].as_str().into());
            }
            example
        };
        Ok(smallest_subsets(&ambiguous)
            .into_iter()
            .map(reading)
            .collect())
    }

    /// Here and in `set`, the position after the inputs is the output.
    fn is_text(&self, position: usize) -> bool {
        match self.inputs.get(position) {
            Some(input) => matches!(input, Value::Text(_)),
            None => matches!(self.output, Expected::Value(Value::Text(_))),
        }
    }

    fn set(&mut self, position: usize, value: Value) {
        match self.inputs.get_mut(position) {
            Some(input) => *input = value,
            None => self.output = Expected::Value(value),
        }
    }
}

/// Subsets of the ascending `items` by size. The whole set always ends the list, because words
/// that are all text are likelier than most mixtures.
fn smallest_subsets(items: &[usize]) -> Vec<Vec<usize>> {
    let mut subsets = Vec::new();
    let mut queue = VecDeque::from([Vec::new()]);
    while let Some(subset) = queue.pop_front() {
        if subset.len() == items.len() || subsets.len() == MAX_READINGS - 1 {
            break;
        }
        let later = items.iter().filter(|&item| Some(item) > subset.last());
        queue.extend(later.map(|&item| [subset.as_slice(), &[item]].concat()));
        subsets.push(subset);
    }
    subsets.push(items.to_vec());
    subsets
}

fn read_word(word: &str) -> Result<Value, ExampleError> {
    // Space around a word survives the shell only inside quotes, so it was meant.
    if word.trim() != word {
        return Ok(word.into());
    }
    match Value::parse_unquoted(word) {
        Err(cause) if is_broken_literal(word, &cause) => {
            let word = abridge(word);
            let literal = Value::from(word.as_str()).to_string();
            let as_text = format!("'{}'", literal.replace('\'', r"'\''"));
            Err(ExampleError::Word {
                word,
                cause,
                as_text,
            })
        }
        parsed => Ok(parsed.unwrap_or_else(|_| word.into())),
    }
}

/// Whether `word` was clearly meant as a literal: it has content, and is well formed up to a
/// fault that plain text seldom has. `([)]`, `(415` and `'tis` are text.
pub(super) fn is_broken_literal(word: &str, cause: &LiteralError) -> bool {
    let opens_literal =
        word.starts_with(['[', '{', '"']) || (word.starts_with('(') && word.contains(','));
    let is_structural = matches!(
        cause.fault,
        Fault::Unclosed(_)
            | Fault::Unopened(_)
            | Fault::Missing
            | Fault::Repeated(_)
            | Fault::TooDeep
    );
    opens_literal && is_structural && word.contains(char::is_alphanumeric)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn readings(words: &[&str]) -> Result<Vec<String>, ExampleError> {
        let words: Vec<String> = words.iter().map(|&word| word.to_owned()).collect();
        Ok(Example::readings(&words)?
            .iter()
            .map(Example::to_string)
            .collect())
    }

    #[test]
    fn a_literal_comes_before_its_text() {
        assert_eq!(
            readings(&["42", "true"]).unwrap(),
            [
                "42 -> true",
                r#""42" -> true"#,
                r#"42 -> "true""#,
                r#""42" -> "true""#
            ]
        );
        assert_eq!(
            readings(&["[1]", "a"]).unwrap(),
            [r#"[1] -> "a""#, r#""[1]" -> "a""#]
        );
        assert_eq!(
            readings(&["x", "throws E"]).unwrap(),
            [r#""x" -> throws E"#, r#""x" -> "throws E""#]
        );
    }

    #[test]
    fn a_word_in_quotes_is_exact() {
        assert_eq!(readings(&[r#""42""#, "'[1'"]).unwrap(), [r#""42" -> "[1""#]);
    }

    #[test]
    fn anything_else_is_text() {
        for word in [
            "007",
            "(415) 555",
            "it's",
            "'tis",
            "[db] connected",
            "a, b",
            "",
            " 42 ",
            "([)]",
            "[[",
            "\"",
            "(1",
            "Just do it",
            "Just Bob",
            "[ERROR]",
            "list",
            "2024-01-02",
            "{name}",
            "throws a ball",
        ] {
            assert_eq!(
                readings(&[word]).unwrap(),
                [format!("-> {}", Value::from(word))]
            );
        }
    }

    #[test]
    fn an_unbalanced_literal_is_an_error_with_a_way_out() {
        for word in [
            "[1,2",
            r#"{"a": 1"#,
            r#"{"a":"#,
            "[1,2]]",
            "(1, 2",
            "[1,2}",
            r#"["a]"#,
        ] {
            assert!(readings(&[word, "1"]).is_err(), "{word}");
        }
        let error = readings(&["[1,2", "1"]).unwrap_err().to_string();
        assert!(
            error.ends_with(r#"To pass it as text, write '"[1,2"'"#),
            "{error}"
        );
    }

    #[test]
    fn readings_are_bounded_and_end_with_all_text() {
        assert_eq!(readings(&["1"; 4]).unwrap().len(), 16);
        let many = readings(&["1"; 70]).unwrap();
        assert_eq!(many.len(), MAX_READINGS);
        assert_eq!(many[15].matches(r#""1""#).count(), 70);
    }
}
