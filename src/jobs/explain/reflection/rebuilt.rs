//! The function in a rebuilder's reply, and the file in which it can be called.

use std::path::PathBuf;

use super::replies::{blocks, dedented};
use super::score::Code;
use crate::jobs::explain::Source;
use crate::languages::tree::{Class, Function, Kind, Tree};

pub struct Rebuilt {
    pub text: String,
    tree: Tree,
    function: Function,
}

impl Rebuilt {
    /// From the first block that defines a function, or from all of a reply that has no blocks.
    pub fn find(reply: &str, source: &Source) -> Option<Self> {
        let mut texts = blocks(reply);
        texts.extend(texts.is_empty().then(|| dedented(reply)));
        texts.into_iter().find_map(|text| Self::read(text, source))
    }

    /// Whether a text that should describe the function defines it instead.
    pub fn is_all_of(text: &str, source: &Source) -> bool {
        Self::read(text.to_owned(), source).is_some_and(|code| {
            code.function.name == source.snippet.name
                && code.tree.nodes.iter().all(|node| node.kind != Kind::Error)
        })
    }

    fn read(text: String, source: &Source) -> Option<Self> {
        let tree = source.language.tree(&file_name(source), &text).ok()?;
        let is_sound = |function: &&Function| {
            !function.is_local
                && tree
                    .subtree(function.node)
                    .all(|node| tree.nodes[node].kind != Kind::Error)
        };
        let rank = |function: &&Function| {
            (
                function.name == source.snippet.name,
                function.name != "main",
                tree.subtree(function.node).len(),
            )
        };
        let function = tree
            .functions
            .iter()
            .filter(is_sound)
            .max_by_key(rank)?
            .clone();
        Some(Self {
            text,
            tree,
            function,
        })
    }

    pub fn code(&self) -> Code<'_> {
        (&self.tree, self.function.node)
    }

    pub fn name(&self) -> &str {
        &self.function.name
    }

    pub fn line(&self) -> u32 {
        self.tree.lines(self.function.node).1
    }

    /// Whether it brings other functions or values, and so is a file of its own.
    pub fn has_company(&self) -> bool {
        let own = self.tree.subtree(self.function.node);
        let mut functions = self.tree.functions.iter().filter(|one| !one.is_local);
        let is_in_function = |node| {
            self.tree
                .functions
                .iter()
                .any(|one| self.tree.subtree(one.node).contains(&node))
        };
        let mut values = self
            .tree
            .subtree(0)
            .filter(|&node| self.tree.nodes[node].kind == Kind::Assignment);
        functions.any(|one| !own.contains(&one.node) && one.name != "main")
            || values.any(|node| !is_in_function(node))
    }

    /// The original's file with this function in its place and under its name, and a line of it.
    pub fn in_place_of(&self, source: &Source) -> (String, u32) {
        let (text, replaced) = (&source.text, source.tree.bytes(source.node));
        let imports_at = line_start(text, first_definition(&source.tree).min(replaced.start));
        let before = [
            &text[..imports_at],
            &self.imports(source),
            &text[imports_at..replaced.start],
        ]
        .concat();
        let function = self.function_text(&source.snippet.name, margin(text, replaced.start));
        let line = 1 + before.matches('\n').count() + function.trim_end().matches('\n').count();
        (
            [&before, &function, &text[replaced.end..]].concat(),
            line as u32,
        )
    }

    /// Those that the original's file lacks. The header of a module is none.
    fn imports(&self, source: &Source) -> String {
        let known = Vec::from_iter(imports(&source.tree, &source.text));
        let new = imports(&self.tree, &self.text).filter(|import| !known.contains(import));
        new.map(|import| format!("{import}\n")).collect()
    }

    /// Only what stands between tokens is indented anew, so that texts of several lines stay.
    fn function_text(&self, name: &str, new_margin: &str) -> String {
        let start = self.tree.bytes(self.function.node).start;
        let breaks = [margin(&self.text, start), new_margin].map(|margin| format!("\n{margin}"));
        let (mut text, mut done) = (String::new(), start);
        for token in &self.tree.tokens[self.tree.nodes[self.function.node].tokens()] {
            let gap = self.text.get(done..token.bytes().start).unwrap_or_default();
            let is_own_name =
                token.class == Class::Identifier && self.tree.text(token) == self.function.name;
            text += &gap.replace(&breaks[0], &breaks[1]);
            text += if is_own_name && !text.ends_with('.') {
                name
            } else {
                self.tree.text(token)
            };
            done = token.bytes().end;
        }
        text + &self.rest_of_line(done)
    }

    /// Up to the next token. A line that cannot be parsed may have more than its tokens.
    fn rest_of_line(&self, start: usize) -> String {
        let next = self
            .tree
            .tokens
            .get(self.tree.nodes[self.function.node].tokens().end);
        let gap = self
            .text
            .get(start..next.map_or(self.text.len(), |token| token.bytes().start));
        let rest = gap
            .and_then(|gap| gap.lines().next())
            .filter(|rest| !rest.trim().is_empty());
        rest.map_or_else(String::new, |rest| format!("{rest}\n"))
    }
}

/// Of a file that holds nothing else.
pub fn file_name(source: &Source) -> PathBuf {
    PathBuf::from("Rebuilt").with_extension(source.language.extension())
}

fn imports<'a>(tree: &'a Tree, text: &'a str) -> impl Iterator<Item = &'a str> {
    let headers = tree
        .children(0)
        .filter(|&node| tree.nodes[node].kind == Kind::Import);
    let written = headers.filter_map(|node| text.get(tree.bytes(node)));
    written.filter(|header| header.split_whitespace().any(|word| word == "import"))
}

fn first_definition(tree: &Tree) -> usize {
    let first = tree
        .children(0)
        .find(|&node| tree.nodes[node].kind != Kind::Import);
    first.map_or(0, |node| tree.bytes(node).start)
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// The indentation of the line that has this byte.
pub fn margin(text: &str, at: usize) -> &str {
    let line = &text[line_start(text, at)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
