//! Unified diffs of a file's own bytes, so that they apply however the file was saved.

use std::fmt::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices, group_diff_ops};

use crate::index::resolve_what_exists;

const CONTEXT: usize = 3;

pub struct Diff {
    /// With their signs and their ends. The first two name the file.
    pub lines: Vec<Vec<u8>>,
}

impl Diff {
    /// `name` is the path by which `git apply` is to find the file.
    pub fn new(name: &Path, old: &[u8], new: &[u8]) -> Self {
        let is_end = |byte: &u8| *byte == b'\n';
        let [old, new] = [old, new].map(|bytes| Vec::from_iter(bytes.split_inclusive(is_end)));
        let mut diff = Self {
            lines: vec![header("--- ", "a/", name), header("+++ ", "b/", name)],
        };
        for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT) {
            diff.add_hunk(&hunk, &old, &new);
        }
        diff
    }

    fn add_hunk(&mut self, hunk: &[DiffOp], old: &[&[u8]], new: &[&[u8]]) {
        let before = span(hunk.iter().map(DiffOp::old_range));
        let after = span(hunk.iter().map(DiffOp::new_range));
        self.lines
            .push(format!("@@ -{before} +{after} @@\n").into());
        for change in hunk {
            if change.tag() == DiffTag::Equal {
                self.add_lines(b' ', &old[change.old_range()]);
            } else {
                self.add_lines(b'-', &old[change.old_range()]);
                self.add_lines(b'+', &new[change.new_range()]);
            }
        }
    }

    fn add_lines(&mut self, sign: u8, lines: &[&[u8]]) {
        for line in lines {
            let is_ended = line.ends_with(b"\n");
            let end: &[u8] = if is_ended { b"" } else { b"\n" };
            self.lines.push([&[sign], *line, end].concat());
            if !is_ended {
                self.lines.push(b"\\ No newline at end of file\n".into());
            }
        }
    }

    /// The lines that are removed or added.
    pub fn changes(&self) -> impl Iterator<Item = &[u8]> {
        let body = self.lines.iter().skip(2).map(Vec::as_slice);
        body.filter(|line| line.starts_with(b"-") || line.starts_with(b"+"))
    }

    /// What a diff calls a file, and the folder to apply it in if that is not the working one.
    pub fn locate(file: &Path) -> (PathBuf, Option<PathBuf>) {
        let (file, here) = (resolve_what_exists(file), resolve_what_exists(".".as_ref()));
        if let Ok(name) = file.strip_prefix(here) {
            return (name.to_owned(), None);
        }
        let repository = file.ancestors().find(|above| above.join(".git").exists());
        let folder = repository.or(file.parent()).unwrap_or(&file);
        let name = file.strip_prefix(folder).unwrap_or(&file);
        (name.to_owned(), Some(folder.to_owned()))
    }
}

fn span(ranges: impl Iterator<Item = Range<usize>> + Clone) -> String {
    let length: usize = ranges.clone().map(|range| range.len()).sum();
    let first = ranges.clone().find(|range| !range.is_empty());
    // Lines count from 1, but an empty span is named by the line before it.
    let start = first.map_or(0, |range| range.start + 1);
    format!("{start},{length}")
}

fn header(sign: &str, side: &str, name: &Path) -> Vec<u8> {
    let parts = Vec::from_iter(name.iter().map(|part| part.to_string_lossy()));
    let name = format!("{side}{}", parts.join("/"));
    let is_awkward = |letter: char| letter.is_ascii_control() || "\"\\".contains(letter);
    match (name.contains(is_awkward), name.contains(' ')) {
        (true, _) => format!("{sign}\"{}\"\n", in_octal(&name, is_awkward)),
        // A tab says where a name with spaces ends.
        (_, true) => format!("{sign}{name}\t\n"),
        _ => format!("{sign}{name}\n"),
    }
    .into()
}

fn in_octal(name: &str, is_escaped: impl Fn(char) -> bool) -> String {
    name.chars().fold(String::new(), |mut quoted, letter| {
        let _ = match is_escaped(letter) {
            true => write!(quoted, "\\{:03o}", u32::from(letter)),
            false => write!(quoted, "{letter}"),
        };
        quoted
    })
}
