//! Python, as CPython 3.11 runs it.

mod component;
mod dispatch;
mod editing;
mod emit;
mod grafting;
mod harness;
mod link;
mod lower;
mod mutation;
mod place;
#[cfg(test)]
mod probe_tests;
mod procedure;
mod program;
mod pure;
mod read;
mod segments;
mod snippets;
mod syntax;
mod tree;
mod vocabulary;

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::grafting::Grafting;
use super::procedure::Procedure;
use super::tree::Tree;
use super::vocabulary::Vocabulary;
use super::{Expression, Harness, Language, Program, Segmented, Sources, Unit};
use crate::value::Pick;

static MODELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/encoders/python");
static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus/python");

pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "python"
    }

    fn extension(&self) -> &'static str {
        "py"
    }

    fn claims(&self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
    }

    fn models(&self) -> &'static Dir<'static> {
        &MODELS
    }

    fn corpus(&self) -> &'static Dir<'static> {
        &CORPUS
    }

    fn package_marker(&self) -> Option<&'static str> {
        Some(place::PACKAGE_MARKER)
    }

    fn decode(&self, bytes: &[u8]) -> String {
        read::decode(bytes)
    }

    fn read(&self, path: &Path, text: &str) -> Result<Unit, String> {
        read::unit(path, text)
    }

    fn tree(&self, path: &Path, text: &str) -> Result<Tree, String> {
        tree::tree(path, text)
    }

    fn procedure(
        &self,
        _path: &Path,
        text: &str,
        tree: &Tree,
        node: usize,
    ) -> Result<Procedure, String> {
        procedure::procedure(text, tree, node)
    }

    fn segmented(&self, _: &Path, text: &str) -> Result<Segmented, String> {
        segments::segmented(text)
    }

    fn quoted(&self, literal: &str) -> Option<Vec<super::strings::Quoted>> {
        read::quoted(literal)
    }

    fn editing(&self) -> &'static dyn super::editing::Editing {
        &Self
    }

    fn mutation(&self) -> &'static dyn super::mutation::Mutation {
        &Self
    }

    fn vocabulary(&self) -> &'static Vocabulary {
        &vocabulary::VOCABULARY
    }

    fn link<'a>(&self, sources: &'a dyn Sources) -> Box<dyn Program + 'a> {
        Box::new(program::PythonProgram::new(sources))
    }

    fn grafting(&self) -> &'static dyn Grafting {
        &grafting::Syntax
    }

    fn harness(&self) -> &'static dyn Harness {
        &harness::CPython
    }

    fn staples(&self) -> &'static str {
        "abs add contains count endswith eq filter find findall floordiv float format getitem int join \
         keys len list lower lstrip map max min mod mul partition replace reversed round rpartition \
         rsplit rstrip set slice sorted split startswith str strip sub sum title truediv upper \
         values"
    }

    fn pick(&self, whole: &Expression, pick: Pick) -> Option<Expression> {
        snippets::pick(whole, pick)
    }
}
