//! A file as grafting sees it: definitions, imports, and the names that they use.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Grafting;

pub struct Outline {
    pub(super) syntax: &'static dyn Grafting,
    /// The file, then its neighbours.
    pub(super) text: String,
    /// The length of the file itself.
    pub(super) length: usize,
    pub(super) parts: Parts,
}

#[derive(Default)]
pub struct Parts {
    /// In the order of the source, so a class comes before its members. None is local.
    pub definitions: Vec<Definition>,
    pub imports: Vec<Import>,
    /// The end of the line after which a first import would go. 0 is before all else.
    pub preamble: usize,
    /// In the order of the source.
    pub words: Vec<Word>,
    pub comments: Vec<Range<usize>>,
    /// The literals that are texts, whose lines must not be indented anew.
    pub texts: Vec<Range<usize>>,
    /// Where statements start, in a language whose blocks are told by their indentation.
    pub statements: FxHashSet<usize>,
    /// Where a block starts whose later lines must stay below its first token.
    pub anchors: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Definition {
    pub name: String,
    /// What else it defines. For a companion, what it belongs to.
    pub also: Vec<String>,
    /// The constants or constructors of a type.
    pub cases: Vec<String>,
    pub kind: Kind,
    pub space: Space,
    /// The class that it is a member of.
    pub owner: Option<usize>,
    /// With its annotations, its signature and the comments above it.
    pub span: Range<usize>,
    /// The first and the last, without the comments above it.
    pub lines: (u32, u32),
    pub modifiers: Range<usize>,
    /// What a body may need to be declared otherwise: a type with its constraints, what is
    /// thrown, or parameters with their defaults. For a type, the instances that it derives.
    pub signature: Option<Range<usize>>,
    /// Whether its parameters are in its signature.
    pub signs_parameters: bool,
    /// Whether it may take more arguments than it names.
    pub has_unknown_arity: bool,
    /// What follows the header and the docstring, up to any closing brace.
    pub body: Range<usize>,
    /// Without the receiver.
    pub parameters: Vec<Parameter>,
    /// The name of the parameter that is the receiver.
    pub receiver: Option<String>,
    /// A function's result type or a class's supertypes, as written. It may be empty.
    pub declared: String,
    pub is_static: bool,
    /// Whether it only holds the place of what is still to be written.
    pub is_stub: bool,
    /// Whether the language calls it without its name being written.
    pub is_implicit: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Function,
    Constructor,
    /// A constant, a variable or a field.
    Value,
    Type,
    /// A field that exists by being assigned, and so has no text.
    Attribute,
    /// What must come along with another definition, such as a statement that fills a table.
    Companion,
}

#[derive(Clone, Debug, Default)]
pub struct Parameter {
    pub name: String,
    /// Its type as written. It may be empty.
    pub declared: String,
    pub default: Option<Range<usize>>,
    pub is_variadic: bool,
    pub is_final: bool,
}

/// Names in different spaces never collide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Space {
    Local,
    #[default]
    Global,
    Member,
}

/// A name where it is defined or used.
#[derive(Clone, Debug)]
pub struct Word {
    pub span: Range<usize>,
    pub space: Space,
    /// Whether something before it says whose it is, so that no variable can hide it.
    pub is_qualified: bool,
    /// Whether it may as well be a library's, and so is never renamed.
    pub is_doubtful: bool,
    pub is_assigned: bool,
}

/// One item of an import. Those with the same head and tail can share a statement.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    pub head: String,
    pub item: String,
    pub tail: String,
    /// The names that it brings into scope. Without any, it may bring whichever.
    pub names: Vec<String>,
    /// The end of its last line.
    pub end: usize,
    /// Whether it has a statement to itself.
    pub is_alone: bool,
    /// Whether it must precede the other imports, and any header of a module.
    pub is_leading: bool,
}

impl Word {
    pub fn new(span: Range<usize>, space: Space) -> Self {
        Self {
            span,
            space,
            is_qualified: false,
            is_doubtful: false,
            is_assigned: false,
        }
    }
}

impl Definition {
    pub fn is_callable(&self) -> bool {
        matches!(self.kind, Kind::Function | Kind::Constructor)
    }

    /// Whether it takes calls that the other does not, and its signature says so.
    pub fn is_wider_than(&self, other: &Self) -> bool {
        let optional = |one: &Self| {
            one.parameters
                .iter()
                .filter(|each| each.default.is_some())
                .count()
        };
        self.signs_parameters
            && (self.parameters.len() > other.parameters.len() || optional(self) > optional(other))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let all = std::iter::once(&self.name).chain(&self.also);
        all.map(String::as_str).filter(|name| !name.is_empty())
    }
}

impl Outline {
    /// An error is the reason why the text cannot be read.
    pub fn new(syntax: &'static dyn Grafting, text: &str) -> Result<Self, String> {
        Self::with_neighbours(syntax, text, &[])
    }

    /// A donor takes along what it needs of its neighbours, and a host leaves theirs to them.
    pub fn with_neighbours(
        syntax: &'static dyn Grafting,
        text: &str,
        neighbours: &[String],
    ) -> Result<Self, String> {
        let texts = std::iter::once(text).chain(neighbours.iter().map(String::as_str));
        let whole = Vec::from_iter(texts).join("\n\n");
        Ok(Self {
            syntax,
            parts: syntax.parts(&whole)?,
            text: whole,
            length: text.len(),
        })
    }

    pub fn text(&self) -> &str {
        &self.text[..self.length]
    }

    /// Those of the file, then those of its neighbours.
    pub fn definitions(&self) -> &[Definition] {
        &self.parts.definitions
    }

    /// The file's own functions and constructors, with their places among the definitions.
    pub fn functions(&self) -> impl Iterator<Item = (usize, &Definition)> {
        let all = self.definitions().iter().enumerate();
        all.filter(|(_, one)| one.is_callable() && self.owns(one))
    }

    /// The function or constructor that spans this line.
    pub fn function_at(&self, line: u32) -> Option<usize> {
        let spans = |one: &Definition| (one.lines.0..=one.lines.1).contains(&line);
        Some(self.functions().find(|(_, one)| spans(one))?.0)
    }

    /// With the names of the classes around it.
    pub fn qualified_name(&self, definition: usize) -> String {
        let mut names = Vec::from_iter(self.lineage(definition).map(|one| &*self[one].name));
        names.reverse();
        names.join(".")
    }

    pub fn source(&self, definition: usize) -> &str {
        &self.text[self[definition].span.clone()]
    }

    /// Whether a function names its parameters nowhere but in its header.
    pub fn ignores_parameters(&self, function: usize) -> bool {
        let Definition {
            body, parameters, ..
        } = &self[function];
        let is_parameter =
            |word: &Word| parameters.iter().any(|one| one.name == self.spelling(word));
        let words = self.words(body.clone());
        match self.syntax.style().has_equations {
            // Patterns need no names, so it must give a literal whatever they are.
            true => words
                .iter()
                .skip(1)
                .all(|word| word.space == Space::Local && word.is_assigned),
            false => !words.iter().any(is_parameter),
        }
    }

    /// Whether another definition uses it.
    pub fn is_helper(&self, definition: usize) -> bool {
        let Definition {
            name, space, span, ..
        } = &self[definition];
        let mut words = self
            .words(0..span.start)
            .iter()
            .chain(self.words(span.end..self.length));
        words.any(|word| word.space == *space && self.spelling(word) == name)
    }

    /// The names that the file uses, but for those of variables.
    pub fn mentions(&self) -> impl Iterator<Item = &str> {
        self.mentions_before(self.length)
    }

    pub(in crate::languages) fn mentions_with_neighbours(&self) -> impl Iterator<Item = &str> {
        self.mentions_before(self.text.len())
    }

    fn mentions_before(&self, end: usize) -> impl Iterator<Item = &str> {
        let words = self.words(0..end).iter();
        let shared = words.filter(|word| word.space != Space::Local);
        shared.map(|word| self.spelling(word))
    }

    pub(in crate::languages) fn imports(&self) -> &[Import] {
        &self.parts.imports
    }

    pub(super) fn owns(&self, definition: &Definition) -> bool {
        definition.span.start < self.length
    }

    /// A definition, then the classes around it.
    pub(super) fn lineage(&self, definition: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(definition), |&inner| self[inner].owner)
    }

    pub(super) fn members(&self, owner: Option<usize>) -> impl Iterator<Item = usize> {
        (0..self.definitions().len()).filter(move |&one| self[one].owner == owner)
    }

    pub(super) fn words(&self, range: Range<usize>) -> &[Word] {
        let words = &self.parts.words;
        let before = |offset| words.partition_point(|word| word.span.start < offset);
        &words[before(range.start)..before(range.end)]
    }

    pub(super) fn spelling(&self, word: &Word) -> &str {
        &self.text[word.span.clone()]
    }
}

impl std::ops::Index<usize> for Outline {
    type Output = Definition;

    fn index(&self, definition: usize) -> &Definition {
        &self.parts.definitions[definition]
    }
}
