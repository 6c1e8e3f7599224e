//! Java.

mod editing;
mod grafting;
mod harness;
mod link;
mod lower;
mod mutation;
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
use crate::value::{Pick, Type};

static MODELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/encoders/java");
static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus/java");

pub struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn extension(&self) -> &'static str {
        "java"
    }

    fn claims(&self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("java"))
    }

    fn plain_integer(&self) -> Type {
        Type::Int(32)
    }

    fn claims_archive(&self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("jar"))
    }

    fn models(&self) -> &'static Dir<'static> {
        &MODELS
    }

    fn corpus(&self) -> &'static Dir<'static> {
        &CORPUS
    }

    fn read(&self, path: &Path, text: &str) -> Result<Unit, String> {
        read::read(
            &path.file_name().unwrap_or_default().to_string_lossy(),
            text,
        )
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
        let quotes = ["\"\"\"", "\""]
            .into_iter()
            .find(|one| literal.starts_with(one))?;
        let inside = literal[quotes.len()..].strip_suffix(quotes)?;
        let range = quotes.len()..quotes.len() + inside.len();
        Some(vec![super::strings::Quoted::Escaped(range)])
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
        Box::new(program::JavaProgram::new(sources))
    }

    fn grafting(&self) -> &'static dyn Grafting {
        &grafting::Syntax
    }

    fn harness(&self) -> &'static dyn Harness {
        &harness::Jvm
    }

    fn staples(&self) -> &'static str {
        "abs charAt concat contains count distinct endsWith equals filter floorDiv floorMod format indexOf \
         join lastIndexOf length map max min multiplyExact parseInt replace replaceAll replaceFirst \
         reverse round size sort sorted split startsWith substring subtractExact sum toLowerCase \
         toString toUpperCase trim valueOf"
    }

    fn pick(&self, whole: &Expression, pick: Pick) -> Option<Expression> {
        snippets::pick(whole, pick)
    }
}
