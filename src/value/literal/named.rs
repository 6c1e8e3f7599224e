//! The literals that start with a word: constants, constructors and the calls that make collections.

use super::{Fault, LiteralError, MAX_DEPTH, Parsed, Parser};
use crate::value::{Value, quoted};

impl Parser<'_> {
    /// Skips the `int[]` of `new int[] {1, 2}`, if that is what follows.
    fn skip_array_type(&mut self) -> bool {
        let mut ahead = self.clone();
        let mut is_array = false;
        ahead.name();
        while ahead.eat("[]") {
            is_array = true;
        }
        if is_array {
            *self = ahead;
        }
        is_array
    }

    /// Java's array initialiser, in which braces make a list at every depth.
    fn array(&mut self) -> Parsed<Value> {
        if self.depth > MAX_DEPTH {
            return Err(self.error(self.offset, Fault::TooDeep));
        }
        self.depth += 1;
        let items = self.bracketed('{', '}', |parser| {
            if parser.rest().starts_with('{') {
                parser.array()
            } else {
                parser.value()
            }
        });
        self.depth -= 1;
        items.map(Value::List)
    }

    /// A value that starts with a word.
    pub(super) fn named(&mut self) -> Parsed<Value> {
        let start = self.position();
        let name = self.name();
        let quote_follows = self.text[self.offset..].starts_with(['"', '\'']);
        match name {
            "null" | "None" | "Nothing" => Ok(Value::Null),
            "true" | "True" => Ok(Value::Bool(true)),
            "false" | "False" => Ok(Value::Bool(false)),
            "NaN" | "nan" => Ok(Value::Float(f64::NAN)),
            "Infinity" | "inf" => Ok(Value::Float(f64::INFINITY)),
            "b" if quote_follows => self.token(quoted::bytes).map(Value::Bytes),
            "r" if quote_follows => self.token(quoted::raw_text).map(Value::Text),
            "new" if self.skip_array_type() => self.array(),
            "Just" => self.value(),
            "Left" | "Right" => Ok(Value::Map(vec![(name.into(), self.value()?)])),
            "Optional.of" => self.parenthesised(),
            "Optional.empty" => self.no_arguments().map(|()| Value::Null),
            "set" | "frozenset" => self
                .collected(start)
                .and_then(|items| self.set(start, items)),
            "tuple" => self.collected(start).map(Value::Tuple),
            "list" => self.collected(start).map(Value::List),
            "dict" => self.no_arguments().map(|()| Value::Map(Vec::new())),
            "bytearray" | "bytes" => self.bytes(start),
            "float" => self.float(start),
            "List.of" | "Arrays.asList" => self.values('(', ')').map(Value::List),
            "Set.of" => self
                .values('(', ')')
                .and_then(|items| self.set(start, items)),
            _ => self.haskell(start, name),
        }
    }

    fn haskell(&mut self, start: usize, name: &str) -> Parsed<Value> {
        let (module, word) = name.rsplit_once('.').unwrap_or(("", name));
        let is_constructor = self.takes_constructors && word.starts_with(char::is_uppercase);
        match word {
            "fromList" => self.listed(start, module.ends_with("Set") || module == "S"),
            _ if is_constructor && self.rest().starts_with('{') => self.record(),
            _ if is_constructor && module.is_empty() => Ok(word.into()),
            _ => Err(self.unknown_word(start, name)),
        }
    }

    /// What follows `fromList`: a map if its items are pairs, unless it is known to be a set.
    fn listed(&mut self, start: usize, is_set: bool) -> Parsed<Value> {
        let items = match self.value()? {
            Value::Text(text) => return self.set(start, letters(&text)),
            Value::List(items) => items,
            _ => return Err(self.unknown_word(start, "fromList")),
        };
        let entry = |item: &Value| match item {
            Value::Tuple(pair) => <[Value; 2]>::try_from(pair.clone()).ok().map(Into::into),
            _ => None,
        };
        match items.iter().map(entry).collect::<Option<Vec<(_, _)>>>() {
            Some(entries) if !is_set => {
                self.require_distinct(start, entries.iter().map(|(key, _)| key))?;
                Ok(Value::Map(entries))
            }
            _ => self.set(start, items),
        }
    }

    /// The `{x = 1, y = 2}` after a constructor.
    fn record(&mut self) -> Parsed<Value> {
        let start = self.position();
        let fields = self.bracketed('{', '}', |parser| {
            let name = parser.name();
            parser.expect("=")?;
            Ok((Value::from(name), parser.value()?))
        })?;
        self.require_distinct(start, fields.iter().map(|(name, _)| name))?;
        Ok(Value::Map(fields))
    }

    /// The items that a call such as `set()` or `frozenset({1})` is given.
    fn collected(&mut self, start: usize) -> Parsed<Vec<Value>> {
        let name = self.text[start..self.offset].trim();
        if !self.rest().starts_with('(') {
            return Err(self.unknown_word(start, name));
        }
        let items = match self.values('(', ')')?.as_slice() {
            [] => Some(Vec::new()),
            [Value::Text(text)] => Some(letters(text)),
            [only] => only.items().map(Vec::from),
            _ => None,
        };
        items.ok_or_else(|| self.unknown_word(start, name))
    }

    fn bytes(&mut self, start: usize) -> Parsed<Value> {
        let byte = |item: Value| match item {
            Value::Int(number) => u8::try_from(number).ok(),
            _ => None,
        };
        let bytes: Option<_> = self.collected(start)?.into_iter().map(byte).collect();
        bytes
            .map(Value::Bytes)
            .ok_or_else(|| self.unknown_word(start, &self.text[start..self.offset]))
    }

    /// Python's only way to write infinity and NaN.
    fn float(&mut self, start: usize) -> Parsed<Value> {
        let spelled = self.rest().starts_with('(').then(|| self.parenthesised());
        let number = match spelled.transpose()? {
            Some(Value::Text(text)) => text.trim().parse().ok(),
            _ => None,
        };
        number
            .map(Value::Float)
            .ok_or_else(|| self.unknown_word(start, &self.text[start..self.offset]))
    }

    fn unknown_word(&self, start: usize, word: &str) -> LiteralError {
        self.error(start, Fault::UnknownWord(word.trim().to_owned()))
    }

    fn no_arguments(&mut self) -> Parsed<()> {
        self.expect("(")?;
        self.expect(")")
    }
}

fn letters(text: &str) -> Vec<Value> {
    text.chars()
        .map(|letter| Value::Text(letter.into()))
        .collect()
}
