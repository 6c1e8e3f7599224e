//! Where a string literal ends, and where its replacement fields are.

use std::ops::Range;

/// More than Python allows, of fields in specifications and of f-strings in fields.
const DEEPEST_FIELD: usize = 16;

pub struct Quoted {
    pub prefix: Prefix,
    pub parts: Vec<Part>,
    pub end: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Prefix {
    pub length: usize,
    pub is_raw: bool,
    pub is_bytes: bool,
    pub is_formatted: bool,
    /// `ur`, which only Python 2 has.
    pub is_obsolete: bool,
}

pub enum Part {
    /// With its escapes as they are written.
    Text(Range<usize>),
    Field(Field),
}

pub struct Field {
    pub expression: Range<usize>,
    /// What `{x = }` shows before the value.
    pub shown: Option<Range<usize>>,
    pub conversion: Option<u8>,
    pub specification: Option<Vec<Part>>,
}

/// The prefix of the string literal that starts here, if one does.
pub fn prefix(text: &[u8], start: usize) -> Option<Prefix> {
    let is_quote = |byte: &u8| matches!(byte, b'"' | b'\'');
    let length = text[start..].iter().take(3).position(is_quote)?;
    let letters = text[start..start + length].to_ascii_lowercase();
    let known = ["", "r", "u", "b", "f", "br", "rb", "fr", "rf", "ur"];
    let is_known = known.iter().any(|known| known.as_bytes() == letters);
    is_known.then(|| Prefix {
        length,
        is_raw: letters.contains(&b'r'),
        is_bytes: letters.contains(&b'b'),
        is_formatted: letters.contains(&b'f'),
        is_obsolete: letters == b"ur",
    })
}

/// The string literal that starts here, unless it is never closed.
pub fn scan(text: &[u8], start: usize) -> Option<Quoted> {
    scan_nested(text, start, 0)
}

fn scan_nested(text: &[u8], start: usize, depth: usize) -> Option<Quoted> {
    let prefix = prefix(text, start)?;
    let rest = &text[start + prefix.length..];
    let quote = &rest[..if rest.starts_with(&[rest[0]; 3]) {
        3
    } else {
        1
    }];
    let mut scanner = Scanner {
        text,
        at: start + prefix.length + quote.len(),
        prefix,
        quote,
    };
    let parts = scanner.parts(depth, false)?;
    let end = scanner.at + quote.len();
    Some(Quoted { prefix, parts, end })
}

pub fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    prefix: Prefix,
    quote: &'a [u8],
}

impl<'a> Scanner<'a> {
    /// Nothing at the end of the text, or of the line that the literal must fit on.
    fn rest(&self) -> Option<&'a [u8]> {
        let rest = self.text.get(self.at..)?;
        (*rest.first()? != b'\n' || self.quote.len() == 3).then_some(rest)
    }

    /// Up to the closing quote, or the brace that ends a specification.
    fn parts(&mut self, depth: usize, is_specification: bool) -> Option<Vec<Part>> {
        let mut parts = Vec::new();
        loop {
            let start = self.at;
            let rest = self.skip_text()?;
            let is_doubled =
                !is_specification && matches!(rest, [b'{', b'{', ..] | [b'}', b'}', ..]);
            parts.push(Part::Text(start..self.at + usize::from(is_doubled)));
            match rest[0] {
                _ if is_doubled => self.at += 2,
                b'{' => parts.push(Part::Field(self.field(depth + 1)?)),
                last => return (is_specification == (last == b'}')).then_some(parts),
            }
        }
    }

    fn skip_text(&mut self) -> Option<&'a [u8]> {
        let has_fields = self.prefix.is_formatted;
        loop {
            let rest = self.rest()?;
            self.at += match rest {
                [b'\\', b'N', b'{', ..] if has_fields && !self.prefix.is_raw => {
                    rest.iter().position(|byte| *byte == b'}')? + 1
                }
                [b'\\', b'{' | b'}', ..] => 1,
                [b'\\', ..] => 2,
                [b'{' | b'}', ..] if has_fields => return Some(rest),
                _ if rest.starts_with(self.quote) => return Some(rest),
                _ => 1,
            };
        }
    }

    fn field(&mut self, depth: usize) -> Option<Field> {
        let start = self.at + 1;
        self.at = Some(start).filter(|_| depth <= DEEPEST_FIELD)?;
        self.skip_expression(depth)?;
        let mut field = Field {
            expression: start..self.at,
            shown: None,
            conversion: None,
            specification: None,
        };
        if let [b'=', after @ ..] = self.rest()? {
            self.at += 1 + after.len() - after.trim_ascii_start().len();
            field.shown = Some(start..self.at);
        }
        if let [b'!', letter, ..] = self.rest()? {
            self.at += 2;
            field.conversion = Some(*letter);
        }
        if let [b':', ..] = self.rest()? {
            self.at += 1;
            field.specification = Some(self.parts(depth, true)?);
        }
        let is_closed = self.rest()?[0] == b'}';
        self.at += 1;
        is_closed.then_some(field)
    }

    fn skip_expression(&mut self, depth: usize) -> Option<()> {
        let mut brackets = 0_usize;
        loop {
            let rest = self.rest()?;
            if prefix(self.text, self.at).is_some() {
                self.at = scan_nested(self.text, self.at, depth)?.end;
                continue;
            }
            match rest {
                [b'=' | b'!' | b'<' | b'>', b'=', ..] => self.at += 1,
                [b'=' | b'!' | b':' | b'}', ..] if brackets == 0 => return Some(()),
                [b'(' | b'[' | b'{', ..] => brackets += 1,
                [b')' | b']' | b'}', ..] => brackets = brackets.checked_sub(1)?,
                _ => {}
            }
            self.at += word_length(rest).max(1);
        }
    }
}

pub fn word_length(text: &[u8]) -> usize {
    text.iter().take_while(|byte| is_in_word(**byte)).count()
}
