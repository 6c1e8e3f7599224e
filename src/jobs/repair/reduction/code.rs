//! A text with its tree, and what can be told of its lines.

use std::ops::Range;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::parts::Part;
use crate::languages::Language;
use crate::languages::tree::{Function, Kind, Tree};

pub struct Code {
    /// Ends with a newline.
    pub text: String,
    pub tree: Tree,
    /// One level of its indentation. It may be empty.
    pub step: String,
}

impl Code {
    /// `None` if it is beyond the language's limits.
    pub fn read(language: &dyn Language, path: &Path, mut text: String) -> Option<Self> {
        if !text.ends_with('\n') {
            text.push('\n');
        }
        let tree = language.tree(path, &text).ok()?;
        let mut code = Self {
            text,
            tree,
            step: String::new(),
        };
        let firsts = (0..code.tree.tokens.len()).filter(|&token| code.starts_line(token));
        let mut margins =
            firsts.map(|token| code.indentation(code.tree.tokens[token].bytes().start));
        let step = margins
            .find(|margin| !margin.is_empty())
            .unwrap_or_default()
            .to_owned();
        code.step = step;
        Some(code)
    }

    pub fn part(&self, node: usize) -> Part {
        Part::of(&self.tree, node, &FxHashSet::default())
    }

    pub fn word(&self, token: usize) -> &str {
        (self.tree.tokens.get(token)).map_or("", |token| self.tree.text(token))
    }

    /// Those that stand in no other.
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.tree.functions.iter().filter(|one| !one.is_local)
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    pub fn next_line_start(&self, at: usize) -> usize {
        (self.text[at..].find('\n')).map_or(self.text.len(), |end| at + end + 1)
    }

    /// That of the line.
    pub fn indentation(&self, at: usize) -> &str {
        let line = &self.text[self.line_start(at)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The blanks that reach as far as this place.
    pub fn margin(&self, at: usize) -> String {
        let before = self.text[self.line_start(at)..at].chars();
        (before.map(|one| if one == '\t' { one } else { ' ' })).collect()
    }

    /// Whether no token stands before this one on its line. The end of the file counts as one.
    pub fn starts_line(&self, token: usize) -> bool {
        let previous = token.checked_sub(1).map(|one| &self.tree.tokens[one]);
        let both = previous.zip(self.tree.tokens.get(token));
        both.is_none_or(|(previous, this)| previous.last_line < this.line)
    }

    pub fn fills_lines(&self, tokens: &Range<usize>) -> bool {
        self.starts_line(tokens.start) && self.starts_line(tokens.end)
    }

    pub fn end_before(&self, token: usize) -> usize {
        (token.checked_sub(1)).map_or(0, |previous| self.tree.tokens[previous].bytes().end)
    }

    /// The end of a comment that follows here and takes the rest of the line, or else this place.
    pub fn past_comment(&self, at: usize) -> usize {
        let rest = self.text[at..self.next_line_start(at)].trim_end();
        let bytes = at + rest.len() - rest.trim_start().len()..at + rest.len();
        let is_comment = self.tree.comments.iter().any(|one| one.bytes() == bytes);
        if is_comment { bytes.end } else { at }
    }

    pub fn is_inside_token(&self, at: usize) -> bool {
        let tokens = &self.tree.tokens;
        let next = tokens.partition_point(|token| token.bytes().end <= at);
        tokens.get(next).is_some_and(|one| one.bytes().start < at)
    }

    /// The first lines of what does not parse, and of the statements that can never be reached.
    pub fn flaws(&self) -> Vec<&str> {
        let of_node = |node: usize| match self.tree.nodes[node].kind {
            Kind::Error => vec![node],
            Kind::Block => {
                let statements = self.tree.children(node);
                statements
                    .skip_while(|&one| !self.leaves(one))
                    .skip(1)
                    .collect()
            }
            _ => Vec::new(),
        };
        let first_line = |node| self.text[self.tree.bytes(node)].lines().next();
        self.tree
            .subtree(0)
            .flat_map(of_node)
            .filter_map(first_line)
            .collect()
    }

    /// Whether it has a flaw that the other has not.
    pub fn is_worse_than(&self, other: &Self) -> bool {
        let flaws = self.flaws();
        !flaws.is_empty() && {
            let known = other.flaws();
            flaws.len() > known.len() || flaws.iter().any(|flaw| !known.contains(flaw))
        }
    }

    /// Whether control never goes on to the next statement.
    fn leaves(&self, statement: usize) -> bool {
        let last = self.tree.children(statement).last();
        match self.tree.nodes[statement].kind {
            Kind::Return | Kind::Throw | Kind::Jump => true,
            Kind::Block => last.is_some_and(|last| self.leaves(last)),
            Kind::If => {
                let mut branches = self.tree.children(statement).skip(1);
                last.is_some_and(|last| self.follows_else(last) && self.leaves(last))
                    && branches.all(|one| Some(one) == last || self.branch_leaves(one))
            }
            _ => false,
        }
    }

    /// A choice that is a branch with a condition of its own has no other branches.
    fn branch_leaves(&self, branch: usize) -> bool {
        let is_clause = self.tree.nodes[branch].kind == Kind::If;
        let body = self.tree.children(branch).last().filter(|_| is_clause);
        self.leaves(body.unwrap_or(branch))
    }

    fn follows_else(&self, node: usize) -> bool {
        let before = (0..self.tree.nodes[node].tokens().start).rev();
        let mut words = before.map(|token| self.word(token));
        words.find(|&word| word != ":") == Some("else")
    }
}
