//! A piece of code that may have copies: a function, or a run of statements.

use std::ops::Range;
use std::sync::Arc;

use super::bags::sorted;
use super::document::Document;
use super::statement::{Part, Statement};
use super::{Member, Role};
use crate::languages::tree::Kind;

#[derive(Clone)]
pub struct Fragment<'a> {
    pub document: &'a Arc<Document>,
    /// The number of its document.
    pub file: usize,
    /// With those inside them.
    numbers: Range<usize>,
    tokens: Range<usize>,
    pub whole: Part,
    pub role: Option<Arc<Role>>,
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
            tokens: document.statements[statements[0]].tokens.start..last.tokens.end,
            whole: parts.fold(Part::default(), Part::then),
            role: None,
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

    /// By place, and without those that overlap an earlier one.
    pub fn apart(mut fragments: Vec<Self>) -> Vec<Self> {
        fragments.sort_by_key(Self::place);
        fragments.dedup_by(|one, kept| one.overlaps(kept));
        fragments
    }

    pub fn in_role(self, role: Role) -> Self {
        let role = Some(role.into());
        Self { role, ..self }
    }

    /// At all depths.
    pub fn statements(&self) -> &'a [Statement] {
        &self.document.statements[self.numbers.clone()]
    }

    /// Without those inside them.
    pub fn outermost(&self) -> impl Iterator<Item = &'a Statement> + use<'a> {
        let level = self.statements()[0].parent;
        self.statements()
            .iter()
            .filter(move |one| one.parent == level)
    }

    pub fn is_function(&self) -> bool {
        let first = &self.statements()[0];
        self.kind_of(first) == Kind::Function && first.end == self.numbers.end
    }

    pub fn kind_of(&self, statement: &Statement) -> Kind {
        kind(self.document, statement)
    }

    pub fn tokens(&self) -> Range<usize> {
        self.tokens.clone()
    }

    pub fn shape(&self) -> u64 {
        self.whole.hashes.shape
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

    /// Its size without the repetition that makes it a list of assignments, calls or cases. Simple
    /// statements of one shape count once, and the parts of compound ones twice.
    pub fn variety(&self) -> u32 {
        let level = self.statements()[0].parent;
        let clauses = sorted(self.statements().iter().map(|one| {
            let is_simple = one.parent == level && one.clause.size == one.whole.size;
            (
                one.clause.hashes.shape,
                one.clause.size,
                if is_simple { 1 } else { 2 },
            )
        }));
        let counted = clauses
            .chunk_by(|one, next| one == next)
            .flat_map(|same| same.iter().take(same[0].2));
        counted.map(|(_, size, _)| size).sum()
    }

    pub fn member(&self) -> Member {
        let document = self.document;
        let holder = if self.is_function() {
            Some(self.numbers.start)
        } else {
            self.statements()[0].parent
        };
        let function = holder.and_then(|holder| document.function_around(holder));
        let (start_line, end_line) = self.lines();
        Member {
            document: document.clone(),
            name: function.map_or_else(|| document.file_name(), |one| one.name.clone()),
            qualified_name: function.map_or_else(
                || document.file_name(),
                |one| document.file.qualify(&one.qualified_name),
            ),
            is_function: self.is_function(),
            role: self.role.clone(),
            start_line,
            end_line,
            digest: document.digest(self.tokens()),
            is_new: false,
        }
    }
}

fn kind(document: &Document, statement: &Statement) -> Kind {
    document.tree.nodes[statement.node].kind
}
