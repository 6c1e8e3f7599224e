//! Writing to the two streams, and the wording that commands share.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use serde_json::{Map, Value as Json, json};

use crate::languages::{Language, Snippet};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Writes to stdout, adding no line end. A reader that has gone away is no error.
pub fn print(text: impl Display) -> Result<()> {
    write(anstream::stdout().lock(), text.to_string().as_bytes())
}

/// The same for bytes that must arrive as they are.
pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    write(std::io::stdout().lock(), bytes)
}

fn write(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

pub fn print_json(json: &Json) -> Result<()> {
    // JSON allows a bare delete character, but stripping colour would drop it.
    print(format!("{json}\n").replace('\x7f', "\\u007f"))
}

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = anstream::stderr().write_all(format!("{message}\n").as_bytes());
}

/// "1 file", "2 files".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The fields that every piece of code has in JSON.
pub fn identity(snippet: &Snippet, language: &dyn Language, path: &str) -> Map<String, Json> {
    let fields = [
        ("name", json!(snippet.name)),
        ("qualified_name", json!(snippet.qualified_name)),
        ("language", json!(language.name())),
        ("path", json!(path)),
        ("start_line", json!(snippet.start_line)),
        ("end_line", json!(snippet.end_line)),
    ];
    fields
        .into_iter()
        .map(|(key, value)| (key.to_owned(), value))
        .collect()
}

/// A path for people to read: from the current folder, if it lies below that.
pub fn nearby(path: &str) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = Path::new(path);
    let below = path.strip_prefix(here).or(path.strip_prefix("."));
    below.unwrap_or(path).display().to_string()
}

/// The text as one word for a POSIX shell.
pub fn shell_word(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
