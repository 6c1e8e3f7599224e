//! Reads quoted literals, with the escapes of JSON, Java, Python and Haskell. Where they differ,
//! as on whether `\101` is octal or decimal, Haskell gives way.
//!
//! Each reader takes text that starts at the opening quote, and also returns the text after it.

use super::literal::Fault;

pub(super) fn text(source: &str) -> Result<(String, &str), Fault> {
    let (body, rest) = split(source)?;
    Ok((unescape(body)?, rest))
}

/// Python's `r"…"`.
pub(super) fn raw_text(source: &str) -> Result<(String, &str), Fault> {
    split(source).map(|(body, rest)| (body.to_owned(), rest))
}

/// Python's `b"…"`.
pub(super) fn bytes(source: &str) -> Result<(Vec<u8>, &str), Fault> {
    let (body, rest) = split(source)?;
    if let Some(character) = body.chars().find(|c| !c.is_ascii()) {
        return Err(Fault::Byte(character));
    }
    let byte = |c| u8::try_from(c).map_err(|_| Fault::Byte(c));
    Ok((
        unescape(body)?
            .chars()
            .map(byte)
            .collect::<Result<_, _>>()?,
        rest,
    ))
}

/// What lies between the quotes, and what follows them.
fn split(source: &str) -> Result<(&str, &str), Fault> {
    let mut characters = source.char_indices();
    let (_, quote) = characters.next().ok_or(Fault::Missing)?;
    while let Some((index, character)) = characters.next() {
        if character == quote {
            return Ok((&source[1..index], &source[index + 1..]));
        }
        if character == '\\' {
            characters.next();
        }
    }
    Err(Fault::Unclosed(quote))
}

fn unescape(mut body: &str) -> Result<String, Fault> {
    let mut text = String::with_capacity(body.len());
    while let Some(start) = body.find('\\') {
        text.push_str(&body[..start]);
        body = &body[start..];
        // Haskell's empty escape, which ends a numeric one.
        if let Some(rest) = body.strip_prefix(r"\&") {
            body = rest;
            continue;
        }
        let (character, rest) = escaped_character(body)?;
        text.push(character);
        body = rest;
    }
    Ok(text + body)
}

/// One escape, or the two that make a surrogate pair.
fn escaped_character(source: &str) -> Result<(char, &str), Fault> {
    let invalid = || Fault::Escape(source.chars().take(2).collect());
    let (code, rest) = escape(source).ok_or_else(invalid)?;
    if let Some(character) = char::from_u32(code) {
        return Ok((character, rest));
    }
    let high = u16::try_from(code).map_err(|_| invalid())?;
    let pair = escape(rest).and_then(|(low, rest)| {
        let character = char::decode_utf16([high, u16::try_from(low).ok()?])
            .next()?
            .ok()?;
        Some((character, rest))
    });
    pair.ok_or_else(|| Fault::Surrogate(source[..source.len() - rest.len()].to_owned()))
}

fn escape(source: &str) -> Option<(u32, &str)> {
    let body = source.strip_prefix('\\')?;
    if let Some(escape) = haskell_escape(body) {
        return Some(escape);
    }
    let (letter, rest) = body.split_at_checked(1)?;
    let byte = match letter.as_bytes()[0] {
        b'x' => return digits(rest, 2, 16),
        b'u' => return digits(rest, 4, 16),
        b'U' => return digits(rest, 8, 16),
        b'0'..=b'7' => return (1..=3).rev().find_map(|count| digits(body, count, 8)),
        b'a' => 0x07,
        b'b' => 0x08,
        b'v' => 0x0b,
        b'f' => 0x0c,
        b'n' => b'\n',
        b'r' => b'\r',
        b't' => b'\t',
        itself @ (b'\\' | b'/' | b'"' | b'\'') => itself,
        _ => return None,
    };
    Some((byte.into(), rest))
}

/// The name of a control character, or a code whose first digits cannot be octal.
fn haskell_escape(body: &str) -> Option<(u32, &str)> {
    const CONTROLS: &str = "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI DLE \
                            DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP";
    let mut names = (0..).zip(CONTROLS.split(' ')).chain([(0x7f, "DEL")]);
    let named = names.find_map(|(code, name)| Some((code, body.strip_prefix(name)?)));
    let count = body.bytes().take_while(u8::is_ascii_digit).count();
    let is_decimal = !body.starts_with('0') && body[..count.min(3)].contains(['8', '9']);
    named.or_else(|| (is_decimal && count <= 7).then(|| digits(body, count, 10))?)
}

fn digits(source: &str, count: usize, radix: u32) -> Option<(u32, &str)> {
    let (digits, rest) = source.split_at_checked(count)?;
    let code = digits
        .chars()
        .try_fold(0, |code, c| Some(code * radix + c.to_digit(radix)?))?;
    Some((code, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_escapes() {
        for (typed, meaning) in [
            (r#""a\n\t\"\\\/""#, "a\n\t\"\\/"),
            (r#"'it\'s "so"'"#, "it's \"so\""),
            (r#""\u00e9\xe9\351\0""#, "ééé\0"),
            (r#""\955\&1\8364\SOH\SO\&H\DEL""#, "λ1€\x01\x0eH\x7f"),
            (r#""\ud83d\ude00\U0001F600""#, "😀😀"),
        ] {
            assert_eq!(text(typed), Ok((meaning.to_owned(), "")), "{typed}");
        }
    }

    #[test]
    fn refuses_broken_escapes() {
        assert_eq!(text(r#""\d""#), Err(Fault::Escape(r"\d".into())));
        assert_eq!(text(r#""\é""#), Err(Fault::Escape(r"\é".into())));
        assert_eq!(text(r#""\u12""#), Err(Fault::Escape(r"\u".into())));
        assert_eq!(text(r#""\UFFFFFFFF""#), Err(Fault::Escape(r"\U".into())));
        assert_eq!(
            text(r#""\ud83d\n""#),
            Err(Fault::Surrogate(r"\ud83d".into()))
        );
        assert_eq!(text(r#""a\""#), Err(Fault::Unclosed('"')));
        assert_eq!(bytes(r#""é""#), Err(Fault::Byte('é')));
    }
}
