//! Numbers, strings and f-strings.

use std::iter::Peekable;
use std::ops::Range;
use std::str::Chars;

use num_bigint::BigInt;
use tree_sitter::Node;

use super::line::Line;
use super::quoted::{self, Field, Part, Prefix, Quoted};
use super::{Reader, children};
use crate::languages::python::syntax::{Conversion, Expr, Formatted, Literal};

/// Python refuses longer decimals, since converting them takes quadratic time.
const MOST_DIGITS: usize = 4_300;

impl Reader<'_> {
    pub(super) fn literal(&mut self, node: Node) -> Option<Expr> {
        let literal = match node.kind() {
            "none" => Literal::None,
            "ellipsis" => Literal::Ellipsis,
            "true" => Literal::Bool(true),
            "false" => Literal::Bool(false),
            "integer" | "float" => self.number(node)?,
            "string" => return self.strings(vec![node], node),
            "concatenated_string" => return self.strings(children(node), node),
            _ => return None,
        };
        Some(Expr::Literal(literal, Some(self.position(node))))
    }

    fn number(&mut self, node: Node) -> Option<Literal> {
        let text = self.text(node).replace('_', "").to_ascii_lowercase();
        match text.as_bytes() {
            [.., b'l'] => self.obsolete("an integer that ends in L"),
            [.., b'j'] => text[..text.len() - 1].parse().ok().map(Literal::Imaginary),
            _ if node.kind() == "float" => text.parse().ok().map(Literal::Float),
            [b'0', b'x', digits @ ..] => integer(digits, 16),
            [b'0', b'o', digits @ ..] => integer(digits, 8),
            [b'0', b'b', digits @ ..] => integer(digits, 2),
            [b'0', digits @ ..] if digits.iter().any(|digit| *digit != b'0') => {
                self.obsolete("an octal integer without 0o")
            }
            digits => integer(digits, 10),
        }
    }

    fn strings(&mut self, nodes: Vec<Node>, whole: Node) -> Option<Expr> {
        let strings = self.each(nodes, Self::quoted)?;
        let is_bytes = strings.first()?.prefix.is_bytes;
        let mut pieces = Vec::new();
        for Quoted { prefix, parts, .. } in &strings {
            self.add_pieces(
                Some(parts).filter(|_| prefix.is_bytes == is_bytes)?,
                *prefix,
                &mut pieces,
            )?;
        }
        if let Some(invalid) = pieces
            .iter()
            .position(|piece| matches!(piece, Expr::Invalid(_)))
        {
            return Some(pieces.swap_remove(invalid));
        }
        if strings.iter().any(|string| string.prefix.is_formatted) {
            self.evidence.is_modern = true;
            return Some(Expr::Joined(pieces));
        }
        let text = pieces.first().and_then(Expr::as_text).unwrap_or_default();
        let literal = match is_bytes {
            true => Literal::Bytes(text.chars().map(|byte| byte as u8).collect()),
            false => Literal::Text(text.into()),
        };
        Some(Expr::Literal(literal, Some(self.position(whole))))
    }

    fn quoted(&mut self, node: Node) -> Option<Quoted> {
        if self.text(node).starts_with('`') {
            return self.obsolete("backticks");
        }
        let quoted = quoted::scan(self.source.as_bytes(), self.range(node).start)?;
        if quoted.prefix.is_obsolete {
            return self.obsolete("a string with the prefix ur");
        }
        Some(quoted)
    }

    fn add_pieces(&mut self, parts: &[Part], prefix: Prefix, pieces: &mut Vec<Expr>) -> Option<()> {
        for part in parts {
            match part {
                Part::Text(range) => match unescaped(&self.source[range.clone()], prefix) {
                    Ok(text) => add_text(pieces, &text),
                    Err(Fault::Unsupported(reason)) => pieces.push(Expr::Invalid(reason.into())),
                    Err(Fault::Syntax) => return None,
                },
                Part::Field(field) => {
                    add_text(
                        pieces,
                        &self.source[field.shown.clone().unwrap_or_default()],
                    );
                    pieces.push(Expr::Formatted(self.formatted(field, prefix)?.into()));
                }
            }
        }
        Some(())
    }

    fn formatted(&mut self, field: &Field, prefix: Prefix) -> Option<Formatted> {
        let value = self.field_value(field.expression.clone())?;
        let mut pieces = Vec::new();
        self.add_pieces(
            field.specification.as_deref().unwrap_or_default(),
            prefix,
            &mut pieces,
        )?;
        let specification = field.specification.as_ref().map(|_| Expr::Joined(pieces));
        let conversion = match field.conversion {
            Some(b's') => Some(Conversion::Str),
            Some(b'r') => Some(Conversion::Repr),
            Some(b'a') => Some(Conversion::Ascii),
            Some(_) => return None,
            None => (field.shown.is_some() && specification.is_none()).then_some(Conversion::Repr),
        };
        Some(Formatted {
            value,
            conversion,
            specification,
        })
    }

    fn field_value(&mut self, range: Range<usize>) -> Option<Expr> {
        let text = Some(&self.source[..range.end])
            .filter(|_| !self.source[range.clone()].trim().is_empty())?;
        let line = Line::of_field(text, range.start);
        self.parsed("", &line, |reader, root| {
            let value = root.named_child(0)?.named_child(0)?;
            reader.nested(super::height(root), |reader| reader.expression(value))
        })
    }
}

fn integer(digits: &[u8], radix: u32) -> Option<Literal> {
    let value = BigInt::parse_bytes(Some(digits).filter(|_| digits.len() <= MOST_DIGITS)?, radix)?;
    Some(i64::try_from(&value).map_or_else(|_| Literal::Big(value.to_string()), Literal::Int))
}

fn add_text(pieces: &mut Vec<Expr>, text: &str) {
    match pieces.last_mut() {
        _ if text.is_empty() => {}
        Some(Expr::Literal(Literal::Text(before), _)) => before.push_str(text),
        _ => pieces.push(Expr::Literal(Literal::Text(text.into()), None)),
    }
}

enum Fault {
    Syntax,
    Unsupported(&'static str),
}

/// For bytes, each character stands for its lowest eight bits.
fn unescaped(written: &str, prefix: Prefix) -> Result<String, Fault> {
    if prefix.is_bytes && !written.is_ascii() {
        return Err(Fault::Syntax);
    }
    let mut text = String::new();
    let mut rest = written.chars().peekable();
    while let Some(next) = rest.next() {
        match next {
            '\\' if !prefix.is_raw => text.extend(escape(&mut rest, prefix.is_bytes)?),
            _ => text.push(next),
        }
    }
    Ok(text)
}

/// What the escape after a backslash stands for. An unknown one keeps its backslash.
fn escape(rest: &mut Peekable<Chars>, is_bytes: bool) -> Result<Option<char>, Fault> {
    if let Some(code) = digits(rest, 8, 1..=3) {
        return Ok(char::from_u32(code));
    }
    let is_known =
        |letter: &char| "\n\\'\"abfnrtvx".contains(*letter) || !is_bytes && "uUN".contains(*letter);
    Ok(Some(match rest.next_if(is_known) {
        None => '\\',
        Some('\n') => return Ok(None),
        Some('a') => '\x07',
        Some('b') => '\x08',
        Some('f') => '\x0c',
        Some('n') => '\n',
        Some('r') => '\r',
        Some('t') => '\t',
        Some('v') => '\x0b',
        Some('x') => hexadecimal(rest, 2)?,
        Some('u') => hexadecimal(rest, 4)?,
        Some('U') => hexadecimal(rest, 8)?,
        Some('N') => return Err(Fault::Unsupported("a character given by its Unicode name")),
        Some(quote) => quote,
    }))
}

fn hexadecimal(rest: &mut Peekable<Chars>, length: usize) -> Result<char, Fault> {
    let code = digits(rest, 16, length..=length).filter(|code| *code <= char::MAX.into());
    char::from_u32(code.ok_or(Fault::Syntax)?)
        .ok_or(Fault::Unsupported("a string with a surrogate"))
}

fn digits(
    rest: &mut Peekable<Chars>,
    radix: u32,
    lengths: std::ops::RangeInclusive<usize>,
) -> Option<u32> {
    let found = std::iter::from_fn(|| rest.next_if(|digit| digit.is_digit(radix)));
    let digits: String = found.take(*lengths.end()).collect();
    u32::from_str_radix(&digits, radix)
        .ok()
        .filter(|_| lengths.contains(&digits.len()))
}
