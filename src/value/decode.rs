//! Turns the bytes of a file into text, however an editor or a spreadsheet saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 or else Windows-1252, without a byte order mark and with `\n` line ends.
pub fn decode_text(bytes: &[u8]) -> String {
    // `decode` lets a byte order mark overrule the guess.
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match unmarked_utf16(bytes) {
        Some(encoding) => encoding,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    }
}

/// In UTF-16 every ASCII character has a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |side: usize| {
        sample
            .chunks_exact(2)
            .filter(|unit| unit[side] == 0)
            .count()
    };
    let dominates = |many: usize, few: usize| many > sample.len() / 16 && many > 4 * few;
    match (zeros(0), zeros(1)) {
        (first, second) if dominates(second, first) => Some(UTF_16LE),
        (first, second) if dominates(first, second) => Some(UTF_16BE),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "café, €5\n";

    #[test]
    fn decodes_unicode_with_or_without_a_mark() {
        for text in [TEXT.to_owned(), format!("\u{feff}{TEXT}")] {
            assert_eq!(decode_text(text.as_bytes()), TEXT);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                assert_eq!(decode_text(&bytes), TEXT);
            }
        }
    }

    #[test]
    fn falls_back_to_windows_1252() {
        assert_eq!(decode_text(b"caf\xe9, \x805\n"), TEXT);
    }

    #[test]
    fn unifies_line_ends() {
        assert_eq!(decode_text(b"a\r\nb\rc\n"), "a\nb\nc\n");
        assert_eq!(decode_text(b""), "");
    }
}
