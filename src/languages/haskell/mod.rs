//! Haskell, as GHC 9.0 reads it.

mod editing;
mod grafting;
mod harness;
mod link;
mod lower;
mod mutation;
#[cfg(test)]
mod probe_tests;
mod program;
mod pure;
mod read;
mod snippets;
mod syntax;
mod types;
mod vocabulary;

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::grafting::Grafting;
use super::procedure::Procedure;
use super::tree::Tree;
use super::vocabulary::Vocabulary;
use super::{Expression, Harness, Language, Program, Segmented, Sources, Subject, Unit};
use crate::value::{Pick, Type};

static MODELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/encoders/haskell");
static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus/haskell");

pub struct Haskell;

impl Language for Haskell {
    fn name(&self) -> &'static str {
        "haskell"
    }

    fn extension(&self) -> &'static str {
        "hs"
    }

    fn claims(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        extension.eq_ignore_ascii_case("hs") || extension.eq_ignore_ascii_case("lhs")
    }

    fn subject(&self) -> Subject {
        Subject::Last
    }

    fn models(&self) -> &'static Dir<'static> {
        &MODELS
    }

    fn corpus(&self) -> &'static Dir<'static> {
        &CORPUS
    }

    fn plain_integer(&self) -> Type {
        Type::Int(64)
    }

    fn read(&self, path: &Path, text: &str) -> Result<Unit, String> {
        read::read(path, text)
    }

    fn tree(&self, path: &Path, text: &str) -> Result<Tree, String> {
        read::generic_tree(path, text)
    }

    fn procedure(
        &self,
        path: &Path,
        text: &str,
        tree: &Tree,
        node: usize,
    ) -> Result<Procedure, String> {
        read::procedure(path, text, tree, node)
    }

    fn segmented(&self, path: &Path, text: &str) -> Result<Segmented, String> {
        read::segmented(path, text)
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

    fn oddities(&self, text: &str) -> usize {
        vocabulary::oddities(text)
    }

    fn link<'a>(&self, sources: &'a dyn Sources) -> Box<dyn Program + 'a> {
        Box::new(program::HaskellProgram::new(sources))
    }

    fn grafting(&self) -> &'static dyn Grafting {
        &grafting::Syntax
    }

    fn harness(&self) -> &'static dyn Harness {
        &harness::Ghc
    }

    fn staples(&self) -> &'static str {
        "!! * + ++ - / == abs concat div drop elem filter group head init intercalate isInfixOf \
         isPrefixOf last length lines map maximum minimum mod nub product read replace reverse show \
         sort splitOn strip sum tail take toLower toUpper unwords words"
    }

    fn pick(&self, whole: &Expression, pick: Pick) -> Option<Expression> {
        snippets::pick(whole, pick)
    }
}
