//! A piece of code that may have copies: a function, or a run of statements.

use std::ops::Range;
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3Default;

use super::Member;
use super::document::Document;
use super::statement::{Part, Statement};
use crate::languages::tree::Kind;

#[derive(Clone)]
pub struct Fragment<'a> {
    pub document: &'a Arc<Document>,
    /// The number of its document.
    pub file: usize,
    /// With those inside them.
    numbers: Range<usize>,
    pub whole: Part,
}

impl<'a> Fragment<'a> {
    /// Of neighbouring statements, at least one.
    pub fn new(documents: &'a [Arc<Document>], file: usize, statements: &[usize]) -> Self {
        let document = &documents[file];
        let parts = statements.iter().map(|&one| document.statements[one].whole);
        let last = &document.statements[statements[statements.len() - 1]];
        Self {
            document,
            file,
            numbers: statements[0]..last.end,
            whole: parts.fold(Part::default(), Part::then),
        }
    }

    /// All that are not silenced, in order.
    pub fn functions(documents: &'a [Arc<Document>]) -> impl Iterator<Item = Self> {
        documents
            .iter()
            .enumerate()
            .flat_map(move |(file, document)| {
                let statements = document.statements.iter().enumerate();
                let functions = statements
                    .filter(|(_, one)| kind(document, one) == Kind::Function && !one.is_silenced);
                functions.map(move |(number, _)| Self::new(documents, file, &[number]))
            })
    }

    /// At all depths.
    pub fn statements(&self) -> &'a [Statement] {
        &self.document.statements[self.numbers.clone()]
    }

    pub fn is_function(&self) -> bool {
        self.kind_of(&self.statements()[0]) == Kind::Function
    }

    pub fn kind_of(&self, statement: &Statement) -> Kind {
        kind(self.document, statement)
    }

    pub fn tokens(&self) -> Range<usize> {
        let statements = &self.document.statements;
        let mut last = self.numbers.end - 1;
        while let Some(parent) = statements[last]
            .parent
            .filter(|&one| one >= self.numbers.start)
        {
            last = parent;
        }
        statements[self.numbers.start].tokens.start..statements[last].tokens.end
    }

    pub fn shapes(&self) -> &'a [u32] {
        &self.document.shapes[self.tokens()]
    }

    pub fn spellings(&self) -> &'a [u32] {
        &self.document.spellings[self.tokens()]
    }

    /// Orders fragments as they stand in the files.
    pub fn place(&self) -> (usize, usize, usize) {
        (self.file, self.numbers.start, self.numbers.end)
    }

    /// The first and the last.
    pub fn lines(&self) -> (u32, u32) {
        let tokens = &self.document.tree.tokens[self.tokens()];
        (tokens[0].line, tokens[tokens.len() - 1].last_line)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.file == other.file
            && self.numbers.start < other.numbers.end
            && other.numbers.start < self.numbers.end
    }

    /// Its size if statements of one shape count once. It is low for lists of assignments or calls.
    pub fn variety(&self) -> u32 {
        let clauses = self
            .statements()
            .iter()
            .map(|one| (one.clause.hashes.shape, one.clause.size));
        let mut clauses: Vec<_> = clauses.collect();
        clauses.sort_unstable();
        clauses.dedup();
        clauses.iter().map(|(_, size)| size).sum()
    }

    pub fn member(&self) -> Member {
        let document = self.document;
        let function = document.function_around(self.numbers.start);
        let (start_line, end_line) = self.lines();
        Member {
            document: document.clone(),
            name: function.map_or_else(|| document.file_name(), |one| one.name.clone()),
            qualified_name: function.map_or_else(
                || document.file_name(),
                |one| document.file.qualify(&one.qualified_name),
            ),
            is_function: self.is_function(),
            start_line,
            end_line,
            digest: self.digest(),
            is_new: false,
        }
    }

    /// Baselines hold these, so the recipe must not change.
    fn digest(&self) -> u64 {
        let (tree, mut hasher) = (&self.document.tree, Xxh3Default::new());
        for token in &tree.tokens[self.tokens()] {
            hasher.update(tree.text(token).as_bytes());
            hasher.update(b" ");
        }
        hasher.digest()
    }
}

fn kind(document: &Document, statement: &Statement) -> Kind {
    document.tree.nodes[statement.node].kind
}
