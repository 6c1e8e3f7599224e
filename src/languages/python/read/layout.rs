//! The logical lines of a file, nested by their indentation.
//!
//! Blocks are found before anything is parsed, so damage cannot leak from one to the next.

use std::ops::Range;

use super::line::Line;
use crate::languages::support::check_nesting;

const DEEPEST_INDENTATION: usize = 100;
/// The text after an open bracket or quote is scanned again, so their number must be bounded.
const MOST_OPEN_LINES: usize = 200;

/// A line, with the lines that are indented under it.
pub struct Block {
    pub line: Line,
    pub children: Vec<Block>,
    /// Whether its indentation differs from that of the lines beside it.
    pub is_misaligned: bool,
    /// Where the indentation that those lines have is written.
    pub margin: Range<usize>,
    indentation: Indentation,
}

impl Block {
    pub fn end(&self) -> usize {
        self.children.last().map_or(self.line.end(), Self::end)
    }

    /// Its own line and those under it, in order.
    pub fn lines(&self) -> Vec<&Line> {
        let below = self.children.iter().flat_map(Self::lines);
        std::iter::once(&self.line).chain(below).collect()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Indentation {
    /// With a tab stop every eight columns.
    width: usize,
    /// Python refuses a block whose meaning depends on the width of a tab.
    characters: usize,
}

impl Indentation {
    fn widened(self, columns: usize) -> Self {
        Self {
            width: self.width + columns,
            characters: self.characters + 1,
        }
    }

    fn before(self, line: &Line) -> Range<usize> {
        line.start - self.characters..line.start
    }
}

/// A string that starts at `unclosed` is taken to lack its closing quote.
pub fn blocks(text: &str, unclosed: Option<usize>) -> Result<Vec<Block>, String> {
    let mut lines = lines(text, unclosed)?.into_iter().peekable();
    let mut blocks = nest(&mut lines, None, 0)?;
    let Some(last) = blocks.last() else {
        return Ok(blocks);
    };
    let (indentation, margin) = (last.indentation, last.indentation.before(&last.line));
    for block in &mut blocks {
        block.is_misaligned = block.indentation != indentation;
        block.margin = margin.clone();
    }
    Ok(blocks)
}

fn lines(text: &str, unclosed: Option<usize>) -> Result<Vec<(Indentation, Line)>, String> {
    let mut lines = Vec::new();
    let (mut at, mut open_lines) = (0, 0);
    while let Some((indentation, start)) = next_code(text, at) {
        let mut line = Line::scan(text, start, unclosed);
        check_nesting(line.deepest_bracket)?;
        at = line.end();
        if line.is_open {
            at = end_of_physical_line(text, start);
            line.end_at(at);
            open_lines += 1;
        }
        if open_lines > MOST_OPEN_LINES {
            return Err(format!(
                "over {MOST_OPEN_LINES} unclosed brackets or quotes"
            ));
        }
        lines.push((indentation, line));
    }
    Ok(lines)
}

fn end_of_physical_line(text: &str, at: usize) -> usize {
    text[at..]
        .find('\n')
        .map_or(text.len(), |length| at + length)
}

/// The indentation and the start of the next line that is neither blank nor a comment.
fn next_code(text: &str, mut at: usize) -> Option<(Indentation, usize)> {
    let mut indentation = Indentation::default();
    loop {
        match text.as_bytes().get(at)? {
            b' ' => indentation = indentation.widened(1),
            b'\t' => indentation = indentation.widened(8 - indentation.width % 8),
            b'\n' | b'\x0c' => indentation = Indentation::default(),
            b'#' => at = end_of_physical_line(text, at) - 1,
            _ => return Some((indentation, at)),
        }
        at += 1;
    }
}

type Lines = std::iter::Peekable<std::vec::IntoIter<(Indentation, Line)>>;

fn nest(
    lines: &mut Lines,
    parent: Option<Indentation>,
    depth: usize,
) -> Result<Vec<Block>, String> {
    let mut blocks: Vec<Block> = Vec::new();
    let is_inside =
        |(inner, _): &(Indentation, Line)| parent.is_none_or(|outer| inner.width > outer.width);
    while let Some((indentation, line)) = lines.next_if(is_inside) {
        if depth > DEEPEST_INDENTATION {
            return Err(format!(
                "indented more than {DEEPEST_INDENTATION} levels deep"
            ));
        }
        let is_misaligned = blocks
            .first()
            .is_some_and(|first| first.indentation != indentation)
            || parent.is_some_and(|outer| indentation.characters <= outer.characters);
        blocks.push(Block {
            margin: blocks
                .first()
                .map_or(indentation.before(&line), |first| first.margin.clone()),
            line,
            children: nest(lines, Some(indentation), depth + 1)?,
            is_misaligned,
            indentation,
        });
    }
    Ok(blocks)
}
