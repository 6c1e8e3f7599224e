//! From bytes to text, by the file's coding declaration if it has one.

use encoding_rs::Encoding;

use crate::value::decode_text;

pub fn decode(bytes: &[u8]) -> String {
    let declared = declaration(bytes).filter(|_| Encoding::for_bom(bytes).is_none());
    let text = declared.and_then(|name| decode_as(&name, bytes));
    decode_text(text.as_ref().map_or(bytes, String::as_bytes))
}

/// The name after `coding:` in a comment on one of the first two lines, with hyphens and in lower case.
fn declaration(bytes: &[u8]) -> Option<String> {
    let lines = bytes
        .split_inclusive(|byte| *byte == b'\n')
        .take(2)
        .map(<[u8]>::trim_ascii);
    let mut comments = lines.take_while(|line| line.first().is_none_or(|first| *first == b'#'));
    comments.find_map(|comment| {
        let comment = String::from_utf8_lossy(comment);
        let (_, rest) = comment
            .split_once("coding:")
            .or(comment.split_once("coding="))?;
        let is_in_name = |next: &char| next.is_ascii_alphanumeric() || "-_.".contains(*next);
        let name: String = rest.trim_start().chars().take_while(is_in_name).collect();
        Some(name.to_ascii_lowercase().replace('_', "-"))
    })
}

/// Nothing if the declaration adds nothing to a guess, or is untrue.
fn decode_as(name: &str, bytes: &[u8]) -> Option<String> {
    let name = name.trim_end_matches("-unix").trim_end_matches("-dos");
    // The web's table of names takes Latin-1 for Windows-1252, which Python does not.
    if matches!(
        &*name.replace('-', ""),
        "latin1" | "latin" | "l1" | "iso88591" | "isolatin1" | "8859"
    ) {
        return Some(encoding_rs::mem::decode_latin1(bytes).into());
    }
    let label = match name {
        "ascii" | "us-ascii" => return None,
        "cp932" => "shift-jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        "latin-2" => "latin2",
        "latin-9" | "latin9" => "l9",
        "mac-roman" => "macintosh",
        _ => name,
    };
    let encoding = Encoding::for_label_no_replacement(label.as_bytes())
        .filter(|found| found.is_ascii_compatible())?;
    Some(
        encoding
            .decode_without_bom_handling_and_without_replacement(bytes)?
            .into(),
    )
}
