//! A snippet without a file: which language it is in, and whether it is a function or a program.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::profile::Grain;
use crate::languages::tree::{Class, Function, Kind, Tree};
use crate::languages::{LANGUAGES, Language};
use crate::similarity::words::{Sort, Worded};
use crate::value::decode_text;

/// A token that cannot be parsed outweighs this many that are typical of the language.
const DAMAGE: usize = 3;
/// One that is only unusual outweighs this many.
const ODDITY: usize = 2;

/// It is saved to a file, so that it can be linked and run like any other code.
pub struct Pasted {
    pub path: PathBuf,
    pub language: &'static dyn Language,
    _folder: TempDir,
}

impl Pasted {
    pub fn new(bytes: &[u8], language: Option<&'static dyn Language>) -> Result<Self> {
        let text = unindented(&decode_text(bytes));
        let language = language.or_else(|| detect(&text));
        let language = language.context("the standard input is not code that can be read")?;
        let cannot_save = "cannot save the snippet; set TMPDIR to a folder that can be written";
        let folder = tempfile::tempdir().context(cannot_save)?;
        let path = folder.path().join(file_name(language));
        fs::write(&path, text).context(cannot_save)?;
        Ok(Self {
            path,
            language,
            _folder: folder,
        })
    }

    /// One function, or a few statements, find functions. A program or a module finds files.
    pub fn reading<'t>(tree: &'t Tree, language: &dyn Language) -> (Grain, Option<&'t Function>) {
        let worded = Worded::new(tree, language.vocabulary());
        let is_input = |token| worded.word(token).sort == Sort::Common("input");
        let outer = Vec::from_iter(tree.functions.iter().filter(|function| !function.is_local));
        let inside = outer
            .first()
            .map_or(0..0, |one| tree.nodes[one.node].tokens());
        let mut outside = (0..tree.tokens.len()).filter(|token| !inside.contains(token));
        let is_program = outside.any(is_input) || outer.iter().any(|one| one.name == "main");
        match is_program || outer.len() > 1 {
            true => (Grain::Files, None),
            false => (Grain::Functions, outer.first().copied()),
        }
    }
}

fn file_name(language: &dyn Language) -> PathBuf {
    PathBuf::from("Snippet").with_extension(language.extension())
}

/// A method that is copied from its class brings a margin along.
fn unindented(text: &str) -> String {
    let margin = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let first = text.lines().find(|line| !line.trim().is_empty());
    let width = first.map_or(0, margin);
    let lines = text.lines().map(|line| &line[margin(line).min(width)..]);
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The language whose grammar makes most of it.
fn detect(text: &str) -> Option<&'static dyn Language> {
    let fit = |&language: &&'static dyn Language| {
        let tree = language.tree(&file_name(language), text).ok()?;
        let oddities = (ODDITY * language.oddities(text)).cast_signed();
        Some((language, fluency(&tree, language) - oddities))
    };
    let best = LANGUAGES.iter().filter_map(fit).max_by_key(|(_, fit)| *fit);
    best.map(|(language, _)| language)
}

fn fluency(tree: &Tree, language: &dyn Language) -> isize {
    let is_typical = |token: &&_| language.vocabulary().common(tree.text(token)).is_some();
    let words = (tree.tokens.iter()).filter(|token| token.class != Class::Operator);
    let keywords = words.clone().filter(|token| token.class == Class::Keyword);
    let typical = keywords.count() + words.filter(is_typical).count() + tree.functions.len();
    let errors = tree.nodes.iter().filter(|node| node.kind == Kind::Error);
    let damaged: usize = errors.map(|error| error.tokens().len()).sum();
    typical.cast_signed() - (DAMAGE * damaged).cast_signed()
}
