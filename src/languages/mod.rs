//! All that is particular to one source language, behind [`Language`].
//!
//! A language reads each file on its own into a [`Unit`], and links the units of one source root
//! into a [`Program`] as they are needed. It does no I/O: units come back through [`Sources`].

pub mod editing;
mod expression;
pub mod grafting;
mod harness;
mod haskell;
mod java;
pub mod mutation;
pub mod procedure;
mod python;
pub mod segments;
mod snippet;
pub mod strings;
mod support;
pub mod tools;
pub mod tree;
#[cfg(test)]
mod tree_tests;
pub mod vocabulary;

use std::path::Path;

use include_dir::Dir;

pub use expression::{Expression, Operand};
pub use harness::{Component, Conventions, Harness, Host, Launch, Mount, Setup};
pub use segments::{Segment, Segmented};
pub use snippet::{Form, Parameter, Receiver, Snippet};

use crate::ir::{FunctionId, Reason, Units};
use crate::symbolic::{Datum, Definitions, Machine, Outcome, Stop, Unwind};
use crate::value::{Expected, Pick, Type, Value, decode_text};

pub static LANGUAGES: &[&dyn Language] = &[&java::Java, &python::Python, &haskell::Haskell];

/// Larger source files are skipped unread.
pub const LARGEST_FILE: u64 = 2 << 20;

pub fn named(name: &str) -> Option<&'static dyn Language> {
    LANGUAGES
        .iter()
        .copied()
        .find(|language| language.name() == name)
}

pub fn of_file(path: &Path) -> Option<&'static dyn Language> {
    LANGUAGES
        .iter()
        .copied()
        .find(|language| language.claims(path))
}

pub fn of_archive(path: &Path) -> Option<&'static dyn Language> {
    LANGUAGES
        .iter()
        .copied()
        .find(|language| language.claims_archive(path))
}

pub trait Language: Sync {
    /// In lower case, as in `--language` and in JSON.
    fn name(&self) -> &'static str;

    /// The usual ending of its files, without the dot.
    fn extension(&self) -> &'static str;

    fn claims(&self, path: &Path) -> bool;

    /// Whether this is a compiled library, which the language's worker can describe.
    fn claims_archive(&self, _path: &Path) -> bool {
        false
    }

    /// The models of the standard library, which every program links against.
    fn models(&self) -> &'static Dir<'static>;

    /// The starter corpus.
    fn corpus(&self) -> &'static Dir<'static>;

    /// What its programmers mean by `int`.
    fn plain_integer(&self) -> Type {
        Type::BigInt
    }

    fn subject(&self) -> Subject {
        Subject::First
    }

    /// The file that makes its folder a package, so that the source root is further up.
    fn package_marker(&self) -> Option<&'static str> {
        None
    }

    /// The text of a file, with `\n` line ends.
    fn decode(&self, bytes: &[u8]) -> String {
        decode_text(bytes)
    }

    /// Reads one file. Its path is only a name. An error is the reason to skip it.
    fn read(&self, path: &Path, text: &str) -> Result<Unit, String>;

    /// The generic tree of one file, within the same limits as [`Self::read`].
    fn tree(&self, path: &Path, text: &str) -> Result<tree::Tree, String>;

    /// The steps of a node in the generic tree of this text: a function, a statement or the file.
    fn procedure(
        &self,
        path: &Path,
        text: &str,
        tree: &tree::Tree,
        node: usize,
    ) -> Result<procedure::Procedure, String>;

    /// A text that [`Self::read`] accepts, with its segments written as further functions.
    fn segmented(&self, path: &Path, text: &str) -> Result<Segmented, String>;

    /// The parts of a token that is a string literal. `None` where no texts are looked for.
    fn quoted(&self, _literal: &str) -> Option<Vec<strings::Quoted>> {
        None
    }

    fn editing(&self) -> &'static dyn editing::Editing;

    fn mutation(&self) -> &'static dyn mutation::Mutation;

    fn vocabulary(&self) -> &'static vocabulary::Vocabulary;

    /// How often a text has what its grammar accepts, but its programmers seldom write.
    fn oddities(&self, _text: &str) -> usize {
        0
    }

    fn link<'a>(&self, sources: &'a dyn Sources) -> Box<dyn Program + 'a>;

    fn grafting(&self) -> &'static dyn grafting::Grafting;

    fn harness(&self) -> &'static dyn Harness;

    /// The functions of the standard library that every programmer reaches for, by their simple
    /// names, with spaces between. Chains try them first, and prefer them.
    fn staples(&self) -> &'static str;

    /// One element of a result. `None` if its type has no positions.
    fn pick(&self, whole: &Expression, pick: Pick) -> Option<Expression>;
}

/// Where a language's functions usually take the value that they work on.
#[derive(Clone, Copy)]
pub enum Subject {
    First,
    Last,
}

/// One file, with its names unresolved.
#[derive(Clone, Debug)]
pub struct Unit {
    /// In the language's own format, which may change with every build.
    pub code: Vec<u8>,
    /// The qualified names by which other files reach this one. Dots separate their parts.
    pub provides: Vec<String>,
    /// The identifiers in it. They pick the folders to look in when a lone file is linked.
    pub mentions: Vec<String>,
    /// The folders that the file expects between its source root and itself, outermost first.
    pub folders: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub u32);

#[derive(Clone, Debug)]
pub struct SourceFile {
    pub id: FileId,
    /// Used only to tell which of several files with one name is the nearest.
    pub path: String,
    pub is_model: bool,
}

/// The units of one source root and of the models. Answers must not change while it is linked.
pub trait Sources: Sync {
    /// The files that provide `name`, ordered by path.
    fn find(&self, name: &str) -> Vec<SourceFile>;

    /// A file, with its [`Unit::code`].
    fn load(&self, file: FileId) -> Option<(SourceFile, Vec<u8>)>;
}

/// Linked code. One program serves all threads, each with a [`Machine`] of its own.
pub trait Program: Definitions {
    /// Everything in the file that can be searched or called, in the order of the source.
    fn snippets(&self, file: FileId) -> Vec<Snippet>;

    /// The snippet with this [`Snippet::key`], called in the form with this [`Form::key`].
    fn callable(
        &self,
        file: FileId,
        snippet: u32,
        form: u32,
    ) -> Result<Box<dyn Callable + '_>, Reason>;
}

/// A snippet in one of its forms. Arguments are in the order of [`Form::parameters`], and each
/// must be admitted by its parameter's type, or be [`Datum::Omitted`] for an optional one.
pub trait Callable: Send + Sync {
    /// Builds the arguments, calls the snippet under [`Machine::traced`], and reads the outcome.
    ///
    /// An unknown argument is a term within the range of its type: an integer for `Int` and for
    /// `Char` and `CodePoint`, which stands for its code. An unknown character in a result is a text term.
    fn call(&self, machine: &mut Machine, arguments: &[Datum]) -> Result<Outcome, Unwind>;

    /// The snippet's own body, for its literals and its branches.
    fn function(&self) -> FunctionId;

    /// What the texts of its terms and literals are made of.
    fn units(&self) -> Units;

    /// What the language's worker needs to find the snippet and to build these arguments for it.
    /// Calls with equal targets are sent together. An error is `Unfit` or `Unsupported`.
    fn target(&self, arguments: &[Option<Value>]) -> Result<Value, Stop>;

    /// The call as a user would write it. `None` is an optional argument that is left out.
    fn print(&self, arguments: &[Option<Value>]) -> PrintedCall {
        let operands = Vec::from_iter(arguments.iter().cloned().map(Operand::from));
        let expression = self.express(&operands, &Value::Null);
        expression.map(Expression::printed).unwrap_or_default()
    }

    /// The same where arguments may be the results of other calls, and this one returns `result`.
    /// `None` if one of them cannot be passed so that the snippet gets what the evaluator gave it.
    fn express(&self, operands: &[Operand], result: &Value) -> Option<Expression>;

    /// The source of a test that the call gives this. `None` if its type cannot hold that.
    fn test(&self, arguments: &[Option<Value>], expected: &Expected) -> Option<String>;

    /// Makes the call, and reads what it has left of the arguments.
    fn arguments_after(&self, _: &mut Machine, arguments: &[Datum]) -> Result<Vec<Datum>, Unwind> {
        Ok(arguments.to_vec())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintedCall {
    pub call: String,
    pub imports: Vec<String>,
}
