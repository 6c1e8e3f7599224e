//! The statements in scope, from the index where their files have not changed.

use anyhow::Result;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::statement::{self, Statement};
use super::syntax::loosely;
use crate::index::{Index, Measures, QueryFile, Scope, Skipped, Watcher, digest};
use crate::languages::strings;
use crate::value::{Cell, Column, Table, decode_text};

const MEASURE: &str = "statements";

#[derive(Default)]
pub struct Catalogue {
    /// Those that hold statements, and all scripts.
    pub files: Vec<(QueryFile, Vec<Statement>)>,
    pub skipped: Vec<Skipped>,
    /// The deadline came before all files were read.
    pub cut_short: bool,
}

impl Catalogue {
    pub fn of(index: &Index, scope: &Scope, watcher: &dyn Watcher) -> Result<Self> {
        let (files, skipped) = index.query_files(scope)?;
        let measures = index.measures()?;
        let read = |file: QueryFile| {
            let statements = super::is_before(watcher.deadline())
                .then(|| file.read(|bytes| statements(&file, bytes, &measures)));
            (file, statements)
        };
        let mut catalogue = Self {
            skipped,
            ..Self::default()
        };
        for (file, statements) in files.into_par_iter().map(read).collect::<Vec<_>>() {
            match statements {
                Some(Ok(statements)) if statements.is_empty() && file.language.is_some() => {}
                Some(Ok(statements)) => catalogue.files.push((file, statements)),
                Some(Err(skipped)) => catalogue.skipped.push(skipped),
                None => catalogue.cut_short = true,
            }
        }
        Ok(catalogue)
    }

    /// `true` in a file may be a truth value or text. A statement that compares its column with
    /// that text tells which.
    pub fn settle_truths(&self, tables: &mut [Table]) {
        let is_truth = |text: &str| {
            ["true", "false"]
                .iter()
                .any(|one| text.eq_ignore_ascii_case(one))
        };
        let templates = self
            .statements()
            .filter_map(|(_, one)| one.template.as_ref().ok());
        let texts = templates.flat_map(|template| {
            let holes = template.holes.iter();
            let holes = holes.filter(|hole| {
                hole.original
                    .as_ref()
                    .and_then(Cell::text)
                    .is_some_and(is_truth)
            });
            holes.filter_map(|hole| Some(loosely(&template.columns[hole.subject?].name)))
        });
        let texts: FxHashSet<_> = texts.collect();
        (tables.iter_mut().flat_map(|table| &mut table.columns))
            .filter(|column| {
                texts.contains(&loosely(&column.name))
                    && column.written.iter().any(|cell| is_truth(cell))
            })
            .for_each(Column::make_text);
    }

    pub fn statements(&self) -> impl Iterator<Item = (&QueryFile, &Statement)> {
        (self.files.iter()).flat_map(|(file, all)| all.iter().map(move |one| (file, one)))
    }
}

fn statements(
    file: &QueryFile,
    bytes: &[u8],
    measures: &Measures,
) -> Result<Vec<Statement>, String> {
    let (path, key) = (&file.path, digest(bytes));
    let Some(language) = file.language else {
        let read = || statement::in_script(&decode_text(bytes));
        return Ok(measures.get_or(path, MEASURE, key, read));
    };
    let source = language.decode(bytes);
    if !may_hold_select(&source) {
        return Ok(Vec::new());
    }
    measures.get_or(path, MEASURE, key, || {
        let texts = strings::composed(language, &source, &language.tree(path, &source)?);
        Ok(texts
            .iter()
            .flat_map(|text| statement::in_string(text))
            .collect())
    })
}

/// Spares nearly all source files a parse. Outside SQL, `select` seldom opens a text or a line.
fn may_hold_select(source: &str) -> bool {
    let opens = |(at, word): (usize, &str)| {
        let before = source[..at].trim_end_matches([' ', '\t']);
        let is_word =
            source[at + word.len()..].starts_with([' ', '\t', '\n', '\\', '"', '\'', '*']);
        is_word && (before.ends_with(['"', '\'', '(', ')', ';', '\n']) || before.ends_with("\\n"))
    };
    let has = |word| source.contains(word) && source.match_indices(word).any(opens);
    let is_keyword =
        |at: usize| !source[at..].starts_with(|next: char| next.is_alphanumeric() || next == '_');
    let mut capitals = source
        .match_indices("SELECT")
        .map(|(at, word)| at + word.len());
    (source.contains("SELECT") && capitals.any(is_keyword)) || has("select") || has("Select")
}
