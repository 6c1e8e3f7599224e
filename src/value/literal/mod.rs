//! Reads one literal: JSON, or a value as Python, Java and Haskell programmers type it.
//!
//! Exact: it never falls back to text. Guessing belongs to `words` and `table`.

mod named;

use super::{Value, first_repeated, number, quoted};

/// Bounds the recursion here and in everything that later walks the value.
const MAX_DEPTH: usize = 100;

/// Why some text is not a literal, and where.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{fault} (column {column}); {}", fault.remedy())]
pub struct LiteralError {
    pub(super) fault: Fault,
    pub(super) line: usize,
    column: usize,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum Fault {
    #[error("a value is missing")]
    Missing,
    #[error("`{0}` is never closed")]
    Unclosed(char),
    #[error("`{0}` has no matching opening bracket")]
    Unopened(char),
    #[error("expected {expected} but found {found}")]
    Unexpected { expected: String, found: String },
    #[error("`{0}` is not a value")]
    UnknownWord(String),
    #[error("`{0}` is not a number")]
    Number(String),
    #[error("`{0}` is not a valid escape")]
    Escape(String),
    #[error("`{0}` is half of a surrogate pair")]
    Surrogate(String),
    #[error("`{0}` is not a byte")]
    Byte(char),
    #[error("{0} occurs twice in this set or map")]
    Repeated(String),
    #[error("the value is nested more than {MAX_DEPTH} levels deep")]
    TooDeep,
}

impl Fault {
    fn remedy(&self) -> &'static str {
        match self {
            Self::Missing => r#"write one, such as 42, "text" or [1, 2]"#,
            Self::Unclosed('"' | '\'') => "add the closing quote",
            Self::Unclosed(_) => "add the closing bracket",
            Self::Unopened(_) => "make the brackets pair up",
            Self::Unexpected { .. } => "check the commas, and put quotes around text",
            Self::UnknownWord(_) | Self::Number(_) => "if it is text, put quotes around it",
            Self::Escape(_) => r"write \\ for a backslash",
            Self::Surrogate(_) => "write both halves, or the character itself",
            Self::Byte(_) => r"write bytes as \x00 to \xff",
            Self::Repeated(_) => "remove one, or write a list in [ ]",
            Self::TooDeep => "use a flatter example",
        }
    }
}

impl Value {
    /// Reads `text` as exactly one literal.
    pub fn parse(text: &str) -> Result<Self, LiteralError> {
        Parser::new(text).only_value()
    }

    /// For what may as well be plain text, in which a capitalised word is no constructor.
    pub(super) fn parse_unquoted(text: &str) -> Result<Self, LiteralError> {
        let parser = Parser {
            takes_constructors: false,
            ..Parser::new(text)
        };
        parser.only_value()
    }
}

type Parsed<T> = Result<T, LiteralError>;

/// A cursor over text that holds literals. Every method skips the whitespace before its token.
#[derive(Clone)]
pub(super) struct Parser<'a> {
    text: &'a str,
    offset: usize,
    depth: usize,
    /// Whether a capitalised word, as Haskell writes a constructor, is read as text.
    takes_constructors: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            depth: 0,
            takes_constructors: true,
        }
    }

    fn only_value(mut self) -> Parsed<Value> {
        let value = self.value()?;
        self.finish()?;
        Ok(value)
    }

    /// The text from the next token on.
    pub(super) fn rest(&mut self) -> &'a str {
        let rest = self.text[self.offset..].trim_start();
        self.offset = self.text.len() - rest.len();
        rest
    }

    /// The byte offset of the next token.
    pub(super) fn position(&mut self) -> usize {
        self.text.len() - self.rest().len()
    }

    pub(super) fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        if found {
            self.offset += token.len();
        }
        found
    }

    pub(super) fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) {
            Ok(())
        } else {
            Err(self.unexpected(&format!("`{token}`")))
        }
    }

    pub(super) fn finish(&mut self) -> Parsed<()> {
        if self.rest().is_empty() {
            Ok(())
        } else {
            Err(self.unexpected("the end"))
        }
    }

    /// Takes a possibly qualified name, which is empty if none comes next.
    pub(super) fn name(&mut self) -> &'a str {
        let rest = self.rest();
        let is_part = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '$');
        let name = &rest[..rest.find(|c| !is_part(c)).unwrap_or(rest.len())];
        self.offset += name.len();
        name
    }

    pub(super) fn unexpected(&mut self, expected: &str) -> LiteralError {
        let unexpected = |found| Fault::Unexpected {
            expected: expected.to_owned(),
            found,
        };
        let fault = match self.rest().chars().next() {
            Some(close @ (')' | ']' | '}')) => Fault::Unopened(close),
            Some(other) => unexpected(format!("`{other}`")),
            None => unexpected("the end".to_owned()),
        };
        self.error(self.offset, fault)
    }

    fn error(&self, offset: usize, fault: Fault) -> LiteralError {
        let before = &self.text[..offset];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        LiteralError {
            fault,
            line,
            column,
        }
    }

    pub(super) fn value(&mut self) -> Parsed<Value> {
        if self.depth > MAX_DEPTH {
            return Err(self.error(self.offset, Fault::TooDeep));
        }
        self.depth += 1;
        let rest = self.rest();
        let value = match rest.chars().next() {
            None => Err(self.error(self.offset, Fault::Missing)),
            Some('"' | '\'') => self.token(quoted::text).map(Value::Text),
            Some('[') => self.values('[', ']').map(Value::List),
            Some('(') => self.parenthesised(),
            Some('{') => self.braced(),
            Some('0'..='9' | '-' | '+' | '.') if !rest.starts_with("->") => {
                self.token(number::read)
            }
            Some(letter) if letter.is_alphabetic() => self.named(),
            Some(_) => Err(self.unexpected("a value")),
        };
        self.depth -= 1;
        value
    }

    /// Runs a reader of one token, which returns what it read and the text after it.
    fn token<T>(&mut self, read: fn(&str) -> Result<(T, &str), Fault>) -> Parsed<T> {
        let (token, rest) = read(self.rest()).map_err(|fault| self.error(self.offset, fault))?;
        self.offset = self.text.len() - rest.len();
        Ok(token)
    }

    /// Reads comma-separated items between brackets. A trailing comma is allowed.
    pub(super) fn bracketed<T>(
        &mut self,
        open: char,
        close: char,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let start = self.position();
        self.expect(open.encode_utf8(&mut [0; 4]))?;
        let mut items = Vec::new();
        let mut separated = true;
        while !self.eat(close.encode_utf8(&mut [0; 4])) {
            if self.rest().is_empty() || self.rest().starts_with("->") {
                return Err(self.error(start, Fault::Unclosed(open)));
            }
            if !separated {
                return Err(self.unexpected(&format!("`,` or `{close}`")));
            }
            items.push(item(self)?);
            separated = self.eat(",");
        }
        Ok(items)
    }

    fn values(&mut self, open: char, close: char) -> Parsed<Vec<Value>> {
        self.bracketed(open, close, Self::value)
    }

    /// A tuple, or with one item and no comma just that item, as in Haskell's `Just (-3)`.
    fn parenthesised(&mut self) -> Parsed<Value> {
        let mut items = self.values('(', ')')?;
        let trailing_comma = self.text[..self.offset - 1].trim_end().ends_with(',');
        Ok(if items.len() == 1 && !trailing_comma {
            items.remove(0)
        } else {
            Value::Tuple(items)
        })
    }

    /// A set or a map, as its first item decides.
    fn braced(&mut self) -> Parsed<Value> {
        let start = self.position();
        let mut is_map = None;
        let entries = self.bracketed('{', '}', |parser| {
            let key = parser.value()?;
            if !*is_map.get_or_insert_with(|| parser.rest().starts_with(':')) {
                return Ok((key, Value::Null));
            }
            parser.expect(":")?;
            Ok((key, parser.value()?))
        })?;
        if is_map == Some(false) {
            return self.set(start, entries.into_iter().map(|(item, _)| item).collect());
        }
        self.require_distinct(start, entries.iter().map(|(key, _)| key))?;
        Ok(Value::Map(entries))
    }

    fn set(&self, start: usize, items: Vec<Value>) -> Parsed<Value> {
        self.require_distinct(start, &items)?;
        Ok(Value::Set(items))
    }

    /// Dropping a repeated item would silently misread `{1, 1, 2}` typed as a Java array.
    fn require_distinct<'v>(
        &self,
        start: usize,
        items: impl IntoIterator<Item = &'v Value>,
    ) -> Parsed<()> {
        match first_repeated(items) {
            Some(item) => Err(self.error(start, Fault::Repeated(item.to_string()))),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_languages_spelling() {
        for (typed, meaning) in [
            (
                r#" {"a": [1, 2.5, null, true]} "#,
                r#"{"a": [1, 2.5, null, true]}"#,
            ),
            ("'a'", r#""a""#),
            ("[True, False, None, Nothing,]", "[true, false, null, null]"),
            ("(1,2)", "(1, 2)"),
            ("(1,)", "(1,)"),
            ("()", "()"),
            ("Just (-3)", "-3"),
            ("Right 3", r#"{"Right": 3}"#),
            ("{1: 'a'}", r#"{1: "a"}"#),
            (r#"b"a\xff""#, r#"b"a\xff""#),
            (r"r'\d+'", r#""\\d+""#),
            ("[set(), frozenset({1}), dict()]", "[set(), {1}, {}]"),
            ("{(1, 2): bytearray(b'a')}", r#"{(1, 2): b"a"}"#),
            (
                "[float('inf'), float('-inf'), 1e3]",
                "[Infinity, -Infinity, 1000.0]",
            ),
            ("[Left 'x', Red]", r#"[{"Left": "x"}, "Red"]"#),
            ("Point {x = 1, y = -2}", r#"{"x": 1, "y": -2}"#),
            ("fromList [(1, 'a')]", r#"{1: "a"}"#),
            ("[fromList [1], Set.fromList [(1, 2)]]", "[{1}, {(1, 2)}]"),
            ("Optional.of(5L)", "5"),
            ("Optional.empty()", "null"),
            ("List.of(1)", "[1]"),
            ("Set.of(1, 2)", "{1, 2}"),
            (
                "[NaN, Infinity, -Infinity, -inf]",
                "[NaN, Infinity, -Infinity, -Infinity]",
            ),
        ] {
            assert_eq!(Value::parse(typed).unwrap().to_string(), meaning, "{typed}");
        }
    }

    #[test]
    fn braces_hold_a_set_or_a_map() {
        assert_eq!(
            Value::parse("{1, 2}"),
            Ok(Value::Set(vec![1.into(), 2.into()]))
        );
        assert_eq!(Value::parse("{}"), Ok(Value::Map(Vec::new())));
    }

    #[test]
    fn errors_name_the_cause_the_place_and_a_way_out() {
        for (typed, message) in [
            (
                "[1, [2]",
                "`[` is never closed (column 1); add the closing bracket",
            ),
            (
                "[\"é\", \"a]",
                "`\"` is never closed (column 7); add the closing quote",
            ),
            (
                "[1}",
                "`}` has no matching opening bracket (column 3); make the brackets pair up",
            ),
            (
                "[abc]",
                "`abc` is not a value (column 2); if it is text, put quotes around it",
            ),
            ("[1 2]", "expected `,` or `]` but found `2` (column 4)"),
            ("{1: 2, 3 4}", "expected `:` but found `4` (column 10)"),
            ("{1, 1}", "1 occurs twice in this set or map (column 1)"),
            ("", "a value is missing (column 1)"),
        ] {
            let error = Value::parse(typed).unwrap_err().to_string();
            assert!(error.starts_with(message), "{typed}: {error}");
        }
    }

    #[test]
    fn nesting_is_bounded() {
        for opener in ["[", "(", "{", "Just ", "set(", "P {x = ", "fromList "] {
            let error = Value::parse(&opener.repeat(100_000)).unwrap_err();
            assert_eq!(error.fault, Fault::TooDeep);
        }
    }
}
