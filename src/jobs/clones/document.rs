//! A source file as the search for copies sees it: tokens and statements, all as numbers.

use std::ops::Range;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::{Xxh3Default, xxh3_64, xxh3_64_with_seed};

use super::statement::{Outline, Statement};
use super::{boilerplate, silence};
use crate::index::Listed;
use crate::languages::tree::{Class, Function, Kind, Token, Tree};

const NAME: u32 = 1;
const LITERAL: u32 = 2;

pub struct Document {
    pub file: Listed,
    text: String,
    pub(super) tree: Tree,
    /// For each token, a hash of its text.
    pub(super) spellings: Vec<u32>,
    /// Like `spellings`, but all names are one, and so are all literals.
    pub(super) shapes: Vec<u32>,
    /// Each comes before those inside it.
    pub(super) statements: Vec<Statement>,
    /// Statements that follow each other, with no definition or silenced one between them.
    pub(super) sequences: Vec<Vec<usize>>,
    /// Where each line starts in `text`.
    line_starts: Vec<usize>,
}

impl Document {
    /// An error is the reason to skip the file.
    pub(super) fn read(file: Listed, with_boilerplate: bool) -> Result<Self, String> {
        let text = file.text().map_err(|_| "it changed while it was read")?;
        let tree = file.tree(&text)?;
        let language = xxh3_64(file.language.name().as_bytes());
        let spell = |token| xxh3_64_with_seed(tree.text(token).as_bytes(), language) as u32;
        let spellings: Vec<_> = tree.tokens.iter().map(spell).collect();
        let shapes = shapes(&tree, &spellings);
        let outline = Outline {
            tree: &tree,
            spellings: &spellings,
            shapes: &shapes,
            filler: if with_boilerplate {
                Vec::new()
            } else {
                boilerplate::filler(&tree)
            },
            silenced: silence::silenced(&tree),
        };
        let (statements, sequences) = outline.statements();
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        Ok(Self {
            file,
            text,
            tree,
            spellings,
            shapes,
            statements,
            sequences,
            line_starts,
        })
    }

    /// From this one on, counting from 1.
    pub(super) fn lines_from(&self, line: u32) -> impl Iterator<Item = &str> {
        let start = self.line_starts.get(line as usize - 1);
        start.map_or("", |&start| &self.text[start..]).lines()
    }

    /// The function that this statement is.
    pub(super) fn function_at(&self, statement: usize) -> Option<&Function> {
        let (functions, node) = (&self.tree.functions, self.statements[statement].node);
        let position = functions.binary_search_by_key(&node, |function| function.node);
        Some(&functions[position.ok()?])
    }

    /// The innermost function that is or holds this statement.
    pub(super) fn function_around(&self, statement: usize) -> Option<&Function> {
        let mut outwards =
            std::iter::successors(Some(statement), |&one| self.statements[one].parent);
        outwards.find_map(|one| self.function_at(one))
    }

    pub(super) fn file_name(&self) -> String {
        let name = Path::new(&self.file.shown).file_name();
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The way to its file from a resolved folder, with `/` between the parts.
    pub fn path_from(&self, folder: &Path) -> String {
        let file = &self.file.path;
        let (up, rest) = (folder.ancestors().enumerate())
            .find_map(|(up, shared)| Some((up, file.strip_prefix(shared).ok()?)))
            .unwrap_or((0, file));
        let path: PathBuf = std::iter::repeat_n("..".as_ref(), up).chain(rest).collect();
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        parts.join("/")
    }

    /// Baselines hold these, so the recipe must not change.
    pub(super) fn digest(&self, tokens: Range<usize>) -> u64 {
        let mut hasher = Xxh3Default::new();
        for token in &self.tree.tokens[tokens] {
            hasher.update(self.tree.text(token).as_bytes());
            hasher.update(b" ");
        }
        hasher.digest()
    }

    /// How many lines have one of these tokens.
    pub(super) fn lines_of_code(&self, tokens: Range<usize>) -> usize {
        let lines = self.tree.tokens[tokens].chunk_by(|one, next| one.line == next.line);
        lines.count()
    }
}

/// Whether this is the shape of a name or of a literal.
pub fn is_word(shape: u32) -> bool {
    matches!(shape, NAME | LITERAL)
}

fn shapes(tree: &Tree, spellings: &[u32]) -> Vec<u32> {
    let shape = |(token, &spelling): (&Token, &u32)| match token.class {
        Class::Identifier => NAME,
        Class::Literal => LITERAL,
        _ => spelling,
    };
    let mut shapes: Vec<_> = tree.tokens.iter().zip(spellings).map(shape).collect();
    // A built-in type may be a keyword, and is a name all the same.
    for node in tree.nodes.iter().filter(|node| node.kind == Kind::Type) {
        let first = node.tokens().start;
        if tree.tokens[first].class == Class::Keyword {
            shapes[first] = NAME;
        }
    }
    shapes
}
