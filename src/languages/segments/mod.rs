//! Segments: runs of consecutive statements inside a function, with one output each.
//!
//! A language writes each segment as a function beside its parent, so that the evaluator and the
//! real runtime call it like any other. This folder holds what the languages share: the data flow
//! that finds inputs and outputs, the limits, and the way back to the original lines.

mod flow;
pub(super) mod nodes;
mod runs;

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tree_sitter::Node;

pub(super) use flow::{Flow, Statement, Variable, Variables};
pub(super) use runs::{Run, runs};

use super::{Form, Receiver, Snippet};

pub(super) const MOST_LINES: u32 = 80;
pub(super) const MOST_INPUTS: usize = 6;
pub(super) const MOST_PER_FUNCTION: usize = 400;
/// Once the functions that were written for a file are this long together, it gets no more.
const MOST_ADDED_BYTES: usize = 4 << 20;

/// What a snippet has only if it is a segment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    /// The variables that it reads before it writes them, in the order of its parameters.
    pub inputs: Vec<String>,
    /// The variable that comes out. `None` for the value that it returns.
    pub output: Option<String>,
    /// As they are written, without their common indentation.
    pub statements: String,
    /// The first and the last line of the function that it is in.
    pub function_lines: (u32, u32),
}

/// A segment with its place in the original text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Placed {
    /// The function that it is in, after the classes that its own qualified name does not tell.
    pub function: String,
    pub lines: (u32, u32),
    pub segment: Segment,
}

/// A file with its segments written as functions.
#[derive(Default)]
pub struct Segmented {
    pub text: String,
    /// The function for each is named by [`function_name`], after its position here.
    pub segments: Vec<Placed>,
}

/// Inserts functions into a text, from its start to its end.
pub(super) struct Writer<'a> {
    source: &'a str,
    copied: usize,
    written: Segmented,
}

impl<'a> Writer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            source,
            copied: 0,
            written: Segmented::default(),
        }
    }

    /// The name that the next function must have.
    pub fn next_name(&self) -> String {
        function_name(self.written.segments.len())
    }

    pub fn add(&mut self, offset: usize, function: &str, placed: Placed) {
        if self.written.text.len() - self.copied < MOST_ADDED_BYTES {
            self.insert(offset, function);
            self.written.segments.push(placed);
        }
    }

    pub fn insert(&mut self, offset: usize, code: &str) {
        self.written.text += &self.source[self.copied..offset];
        self.written.text += code;
        self.copied = offset;
    }

    pub fn finish(mut self) -> Segmented {
        self.insert(self.source.len(), "");
        self.written
    }
}

pub fn function_name(position: usize) -> String {
    format!("satsy_segment_{position}")
}

/// Of the snippets of a [`Segmented`] text, the segments that can be called, as users see them.
pub fn select(snippets: Vec<Snippet>, segments: &[Placed]) -> Vec<Snippet> {
    let named = (0..).map(function_name).zip(segments);
    let named: FxHashMap<_, _> = named.collect();
    let restore = |snippet: Snippet| named.get(&snippet.name)?.restore(snippet);
    snippets.into_iter().filter_map(restore).collect()
}

impl Placed {
    fn restore(&self, mut snippet: Snippet) -> Option<Snippet> {
        let takes_only_inputs = |form: &Form| {
            matches!(form.receiver, Receiver::Absent | Receiver::Made(0))
                && !form.parameters.is_empty()
        };
        let mut form = snippet.forms.drain(..).find(takes_only_inputs)?;
        for (parameter, variable) in form.parameters.iter_mut().zip(&self.segment.inputs) {
            parameter.name.clone_from(variable);
        }
        // A binding without patterns may take more arguments than it names.
        let names = form
            .parameters
            .iter()
            .map(|parameter| parameter.name.clone());
        let segment = Segment {
            inputs: names.collect(),
            ..self.segment.clone()
        };
        let qualifier = snippet.qualified_name.strip_suffix(&snippet.name)?;
        Some(Snippet {
            name: self.function.rsplit('.').next()?.into(),
            qualified_name: format!("{qualifier}{}", self.function),
            start_line: self.lines.0,
            end_line: self.lines.1,
            summary: String::new(),
            public: true,
            forms: vec![form],
            segment: Some(Box::new(segment)),
            ..snippet
        })
    }
}

/// The white space at the start of the line that holds this offset.
pub(super) fn indentation(source: &str, offset: usize) -> &str {
    let line = &source[source[..offset].rfind('\n').map_or(0, |end| end + 1)..offset];
    &line[..line.len() - line.trim_start().len()]
}

/// A part of the source, with its later lines moved left as far as its first.
pub(super) fn excerpt(source: &str, bytes: Range<usize>) -> String {
    let margin = format!("\n{}", indentation(source, bytes.start));
    source[bytes].replace(&margin, "\n")
}

pub(super) fn lines_of(node: Node) -> (u32, u32) {
    let (start, end) = (node.start_position(), node.end_position());
    (start.row as u32 + 1, end.row as u32 + 1)
}
