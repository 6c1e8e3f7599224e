//! A file as CPython can compile it, in UTF-8 and with its damage contained as the reader does.

use std::ops::Range;

use super::Reader;
use super::layout::Block;

/// The worker's function that ends a request as unsupported.
const LACK: &str = "__satsy_lack__";

/// What stands for a stretch of the source.
pub struct Patch {
    range: Range<usize>,
    text: String,
}

pub fn mended(source: &str) -> String {
    let mended = match super::read(source) {
        Ok(reading) => match &reading.file.python2 {
            Some(reason) => format!("{LACK}({reason:?})"),
            None => patched(source, reading.patches),
        },
        Err(_) => source.into(),
    };
    let undeclared =
        |(number, line): (usize, &str)| match number < 2 && line.trim_start().starts_with('#') {
            true => line.replace("coding", "Coding"),
            false => line.into(),
        };
    mended
        .split_inclusive('\n')
        .enumerate()
        .map(undeclared)
        .collect()
}

/// Lines keep their numbers. A patch inside another is left out.
fn patched(source: &str, mut patches: Vec<Patch>) -> String {
    patches.sort_by_key(|patch| (patch.range.start, usize::MAX - patch.range.end));
    let (mut mended, mut done) = (String::new(), 0);
    for Patch { range, text } in patches {
        if let Some(before) = source.get(done..range.start) {
            mended.extend([before, &text]);
            mended.extend(source[range.clone()].matches('\n'));
            done = range.end;
        }
    }
    mended + &source[done..]
}

impl Reader<'_> {
    /// Puts in the place of the clauses a statement that fails, and that would assign these names.
    pub(super) fn patch(&mut self, clauses: &[Block], names: &[String], reason: &str) {
        let (Some(first), Some(last)) = (clauses.first(), clauses.last()) else {
            return;
        };
        let start = self.line_starts[self.line_at(first.line.start) as usize - 1];
        let failure = format!("{LACK}({reason:?})");
        let text = match (names, self.class.is_empty()) {
            ([], true) => failure,
            ([], false) => "pass".into(),
            (_, true) => format!("{} = {failure}", names.join(" = ")),
            (_, false) => format!("{} = property(lambda _: {failure})", names.join(" = ")),
        };
        let text = self.source[first.margin.clone()].to_owned() + &text;
        self.patches.push(Patch {
            range: start..last.end(),
            text,
        });
    }

    /// Replaces the body of a function.
    pub(super) fn patch_body(&mut self, range: Range<usize>, reason: &str) {
        let text = format!(" {LACK}({reason:?})");
        self.patches.push(Patch { range, text });
    }
}
