//! The text that is parsed, and the way back to positions in the file.

use std::ops::Range;

use crate::languages::java::syntax::Position;

pub struct Source {
    /// With Unicode escapes translated, as they are before Java finds its tokens.
    pub text: String,
    /// After each translated escape: the offset in `text`, and the offset in the file.
    shifts: Vec<(usize, usize)>,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(original: &str) -> Self {
        let original = with_line_feeds(original);
        let ends = original.match_indices('\n').map(|(offset, _)| offset + 1);
        let line_starts = std::iter::once(0).chain(ends).collect();
        let (mut text, mut shifts) = (String::with_capacity(original.len() + 2), Vec::new());
        let mut rest = original.as_str();
        while let Some(offset) = rest.find('\\') {
            text.push_str(&rest[..offset]);
            rest = &rest[offset..];
            if let Some((unit, after)) = unicode_escape(rest) {
                push_unit(&mut text, unit);
                rest = after;
                shifts.push((text.len(), original.len() - rest.len()));
            } else {
                let length = if rest.starts_with("\\\\") { 2 } else { 1 };
                text.push_str(&rest[..length]);
                rest = &rest[length..];
            }
        }
        text.push_str(rest);
        // Lets a bare expression go without its semicolon, and is an empty statement otherwise.
        text.push_str("\n;");
        Self {
            text,
            shifts,
            line_starts,
        }
    }

    pub fn position(&self, range: Range<usize>) -> Position {
        let (start, end) = (self.in_file(range.start), self.in_file(range.end));
        let line = self
            .line_starts
            .partition_point(|&line_start| line_start <= start);
        let column = start - self.line_starts[line - 1];
        Position {
            line: line as u32,
            column: column as u32,
            length: end.saturating_sub(start) as u32,
        }
    }

    pub fn in_file(&self, offset: usize) -> usize {
        let before = self
            .shifts
            .partition_point(|&(translated, _)| translated <= offset);
        let (translated, original) = self.shifts[..before].last().copied().unwrap_or_default();
        original + (offset - translated)
    }
}

/// Java also ends a line at a lone carriage return.
fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The unit that `text` starts with, if it is written as `\uXXXX`, and what follows it.
pub fn unicode_escape(text: &str) -> Option<(u16, &str)> {
    let (digits, after) = text
        .strip_prefix("\\u")?
        .trim_start_matches('u')
        .split_at_checked(4)?;
    let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    Some((
        u16::from_str_radix(digits, 16).ok().filter(|_| is_hex)?,
        after,
    ))
}

/// Units that can occur only in literals and comments stay escaped, as a `str` cannot hold half a
/// surrogate pair and the parser stops at NUL.
fn push_unit(text: &mut String, unit: u16) {
    match char::from_u32(unit.into()) {
        Some('\r') => text.push('\n'),
        Some(plain @ ('\t' | '\n' | ' '..='~')) => text.push(plain),
        Some(letter) if letter.is_alphanumeric() => text.push(letter),
        _ => text.push_str(&format!("\\u{unit:04x}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_escaped_line_feed_ends_a_comment_but_not_a_line_of_the_file() {
        let source = Source::new("// a \\u000a x\ny");
        assert!(source.text.starts_with("// a \n x\ny"));
        let x = source.position(7..8);
        assert_eq!((x.line, x.column, source.position(9..10).line), (1, 12, 2));
    }

    #[test]
    fn an_escaped_backslash_starts_no_escape() {
        assert!(
            Source::new(r#""\\u0041\\\uu0041""#)
                .text
                .starts_with(r#""\\u0041\\A""#)
        );
    }
}
