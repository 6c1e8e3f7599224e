//! From source text to [`syntax`](super::syntax). It looks at one file and resolves no name.
//!
//! The grammar is given one logical line at a time, so a syntax error spoils only the function or
//! the statement that holds it.

mod calling;
mod compound;
mod damage;
mod definitions;
mod doc;
mod encoding;
mod expressions;
mod layout;
mod line;
mod literals;
mod mending;
mod operators;
mod patterns;
mod quoted;
mod statements;
mod strings;
#[cfg(test)]
mod tests;
mod version;
mod whole;

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};

use tree_sitter::Node;
use unicode_normalization::UnicodeNormalization;

use self::calling::Calls;
use self::damage::Damage;
pub use self::encoding::decode;
use self::layout::Block;
use self::line::Line;
use self::mending::Patch;
pub use self::mending::mended;
pub use self::strings::quoted;
use self::version::Evidence;
pub use self::whole::masked;
use super::place::possible_names;
use super::syntax::{File, Position};
use crate::languages::Unit;
use crate::languages::support::{check_nesting, child_of_kind, has_token, parse, walk};

/// For all the lines of a file together.
const LONGEST_READ: Duration = Duration::from_secs(10);

/// An error is the reason to skip the file.
pub fn unit(path: &Path, text: &str) -> Result<Unit, String> {
    let Reading {
        file, mut mentions, ..
    } = read(text)?;
    let provides = possible_names(path);
    let own_folders = provides.last().into_iter().flat_map(|name| name.split('.'));
    mentions.extend(own_folders.map(String::from));
    Ok(Unit {
        code: postcard::to_stdvec(&file).map_err(|error| error.to_string())?,
        provides,
        mentions: mentions.into_iter().collect(),
        folders: Vec::new(),
    })
}

fn read(text: &str) -> Result<Reading, String> {
    let deadline = Instant::now() + LONGEST_READ;
    let blocks = layout::blocks(text, None)?;
    let mut best = Reader::new(text, deadline).file(&blocks)?;
    for start in damage::suspect_strings(&blocks, &best.errors) {
        let other = layout::blocks(text, Some(start))
            .and_then(|blocks| Reader::new(text, deadline).file(&blocks));
        if let Some(better) = other
            .ok()
            .filter(|other| other.damage.is_less_than(&best.damage))
        {
            best = better;
        }
    }
    Ok(best)
}

struct Reading {
    damage: Damage,
    file: File,
    mentions: BTreeSet<String>,
    errors: Vec<usize>,
    patches: Vec<Patch>,
}

/// Its methods give `None` for a syntax error.
#[derive(Default)]
struct Reader<'a> {
    source: &'a str,
    line_starts: Vec<usize>,
    phrase: Phrase,
    scope: Scope,
    calls: Calls,
    /// The name of the innermost class, for mangling.
    class: String,
    /// How deep in the file's syntax the current tree stands.
    depth: usize,
    globals: BTreeSet<String>,
    /// The parts of the names that are imported.
    mentions: BTreeSet<String>,
    evidence: Evidence,
    sound_functions: usize,
    /// Where the current class ends, and where the line that cuts it short starts.
    class_cut: Option<(usize, usize)>,
    /// Where each damaged line starts.
    errors: Vec<usize>,
    patches: Vec<Patch>,
    deadline: Option<Instant>,
    /// The reason to give up on the file.
    refusal: Option<String>,
}

/// The text that the current tree was parsed from: a line, after some context.
#[derive(Default)]
struct Phrase {
    start: usize,
    context: usize,
    /// The starred operands that have not been read yet.
    starred: BTreeSet<usize>,
}

/// What has been seen of the innermost function.
#[derive(Default)]
struct Scope {
    receiver: Option<String>,
    own_attributes: Vec<String>,
    is_generator: bool,
    returns_value: bool,
}

impl<'a> Reader<'a> {
    fn new(source: &'a str, deadline: Instant) -> Self {
        let later_lines = source.match_indices('\n').map(|(offset, _)| offset + 1);
        Self {
            source,
            deadline: Some(deadline),
            line_starts: std::iter::once(0).chain(later_lines).collect(),
            ..Self::default()
        }
    }

    fn file(mut self, blocks: &[Block]) -> Result<Reading, String> {
        let body = self.block(blocks);
        let file = File {
            body,
            lines: self.lines(blocks),
            python2: self.evidence.python2(self.source),
            globals: self.globals.into_iter().collect(),
        };
        let Self {
            mentions,
            errors,
            patches,
            ..
        } = self;
        let stray_quotes = blocks
            .iter()
            .flat_map(Block::lines)
            .filter(|line| line.has_stray_quotes);
        let damage = Damage {
            stray_quotes: stray_quotes.count(),
            sound_functions: self.sound_functions,
            lines: errors.len(),
        };
        self.refusal.map_or(
            Ok(Reading {
                damage,
                file,
                mentions,
                errors,
                patches,
            }),
            Err,
        )
    }

    /// Parses the line after the `context` that makes it a statement, and reads the tree's root.
    fn parsed<T>(
        &mut self,
        context: &str,
        line: &Line,
        read: impl FnOnce(&mut Self, Node) -> Option<T>,
    ) -> Option<T> {
        let tree = self.tree(context, line)?;
        let phrase = Phrase {
            start: line.start,
            context: context.len(),
            starred: line.starred.iter().copied().collect(),
        };
        let outer = std::mem::replace(&mut self.phrase, phrase);
        let result = read(self, tree.root_node());
        let phrase = std::mem::replace(&mut self.phrase, outer);
        result.filter(|_| phrase.starred.is_empty())
    }

    fn tree(&mut self, context: &str, line: &Line) -> Option<tree_sitter::Tree> {
        if self
            .deadline
            .is_some_and(|deadline| Instant::now() > deadline)
        {
            self.refusal = Some(format!(
                "parsing took over {} seconds",
                LONGEST_READ.as_secs()
            ));
        }
        if line.is_open || self.refusal.is_some() {
            return None;
        }
        let text = format!("{context}{}\n", line.masked.trim_end());
        let tree = self.within_limits(parse(&tree_sitter_python::LANGUAGE.into(), &text))?;
        // No tree is higher than it has nodes, and those need no counting.
        if check_nesting(self.depth + tree.root_node().descendant_count()).is_err() {
            self.within_limits(check_nesting(self.depth + height(tree.root_node())))?;
        }
        (!tree.root_node().has_error()).then_some(tree)
    }

    /// Reads something that stands this many levels further down.
    fn nested<T>(&mut self, levels: usize, read: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += levels;
        let result = read(self);
        self.depth -= levels;
        result
    }

    fn within_limits<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|reason| self.refusal = Some(reason)).ok()
    }

    /// Where the node is in the file.
    fn range(&self, node: Node) -> Range<usize> {
        let in_file =
            |offset: usize| self.phrase.start + offset.saturating_sub(self.phrase.context);
        in_file(node.start_byte())..in_file(node.end_byte())
    }

    fn text(&self, node: Node) -> &'a str {
        self.source.get(self.range(node)).unwrap_or_default()
    }

    fn line_at(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32
    }

    /// The first line of the blocks, and the last.
    fn lines(&self, blocks: &[Block]) -> (u32, u32) {
        let start = blocks.first().map_or(0, |first| first.line.start);
        (
            self.line_at(start),
            self.line_at(blocks.last().map_or(0, Block::end)),
        )
    }

    fn position(&self, node: Node) -> Position {
        let range = self.range(node);
        let line = self.line_at(range.start);
        Position {
            line,
            column: (range.start - self.line_starts[line as usize - 1]) as u32,
            length: range.len() as u32,
        }
    }

    /// Whether a star stands before the node. Only the first to ask is told so.
    fn take_star(&mut self, node: Node) -> bool {
        let start = self.range(node).start;
        self.phrase.starred.remove(&start)
    }

    fn identifier(&self, node: Node) -> Option<String> {
        (node.kind() == "identifier").then(|| normalised(self.text(node)))
    }

    /// An identifier that names a variable or an attribute.
    fn name(&self, node: Node) -> Option<String> {
        Some(self.mangled(self.identifier(node)?))
    }

    /// A name that is assigned.
    fn binding(&mut self, node: Node) -> Option<String> {
        let name = self.name(node)?;
        self.evidence.note_binding(&name);
        self.calls.note_binding(&name);
        Some(name)
    }

    fn mangled(&self, name: String) -> String {
        let class = self.class.trim_start_matches('_');
        let is_private = name.starts_with("__") && !name.ends_with("__") && !name.contains('.');
        match is_private && !class.is_empty() {
            true => format!("_{class}{name}"),
            false => name,
        }
    }

    fn each<T>(
        &mut self,
        nodes: Vec<Node>,
        read: impl Fn(&mut Self, Node) -> Option<T>,
    ) -> Option<Vec<T>> {
        nodes.into_iter().map(|node| read(self, node)).collect()
    }

    /// Reads a part that may be absent.
    fn optional<T>(
        &mut self,
        node: Option<Node>,
        read: impl Fn(&mut Self, Node) -> Option<T>,
    ) -> Option<Option<T>> {
        node.map_or(Some(None), |node| read(self, node).map(Some))
    }
}

fn normalised(identifier: &str) -> String {
    match identifier.is_ascii() {
        true => identifier.into(),
        false => identifier.nfkc().collect(),
    }
}

fn height(node: Node) -> usize {
    walk(node, |_| {})
}

/// The children, with keywords and punctuation.
fn tokens(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).collect()
}

fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

fn field<'t>(node: Node<'t>, name: &str) -> Option<Node<'t>> {
    node.child_by_field_name(name)
}

fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    let mut found: Vec<_> = node
        .children_by_field_name(name, &mut node.walk())
        .collect();
    found.retain(Node::is_named);
    found
}
