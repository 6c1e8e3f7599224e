//! Finds code like a given piece, by its tokens, its tree, its behaviour and any embedding.

mod behaviour;
mod keeping;
mod model;
mod pasted;
mod profile;
mod ranking;
mod searcher;

use std::path::Path;

use anyhow::{Context, Result};

pub use self::keeping::Keeper;
pub use self::model::Wanted;
pub use self::pasted::Pasted;
pub use self::profile::{Grain, Piece, Profile, Survey};
pub use self::ranking::{Order, PERFECT, Scores, score};
pub use self::searcher::Searcher;

use self::model::Model;
use super::function::FunctionName;
use crate::index::{Index, Listed, Scope, Skipped, Watcher};
use crate::similarity::embedding::{Embedding, Share};

/// Where and how to search.
pub struct Query<'a> {
    pub index: &'a Path,
    pub scope: Scope,
    pub order: Order,
    /// 0 for all that the measures put forward.
    pub limit: usize,
    /// Whether to measure the behaviour of all candidates, however many there are.
    pub thorough: bool,
    pub embedding: Option<&'a Embedding>,
    pub watcher: &'a dyn Watcher,
}

pub struct Found<'l> {
    pub piece: &'l Piece<'l>,
    pub scores: Scores,
    pub front: u32,
    /// The rarest words that it has in common with the query.
    pub shared: Vec<&'l str>,
}

pub struct Report<'l> {
    pub results: Vec<Found<'l>>,
    pub grain: Grain,
    pub candidates: usize,
    /// How many of them gave evidence of their behaviour beside the query's.
    pub observed: usize,
    pub skipped: Vec<Skipped>,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
    pub cut_short: bool,
}

/// The report borrows from all that was read, so it is lent to `present`.
pub fn similar<T>(
    wanted: &Wanted,
    query: &Query,
    present: impl FnOnce(Report) -> Result<T>,
) -> Result<T> {
    let index = Index::open(query.index)?;
    let file = wanted.file(&index)?;
    let model = Model::new(wanted, &file, query.embedding, |name| query.locate(name))?;
    let listing = index.list(&query.scope_of_census(&file))?;
    let searcher = Searcher::new(query, &listing.files, model.grain)?;
    let mut report = searcher.search(&model.piece, &query.scope)?;
    searcher.explain(&mut report.results, &model);
    report.skipped = [&listing.skipped[..], &searcher.survey.skipped].concat();
    present(report)
}

impl Query<'_> {
    fn share(&self) -> Option<Share> {
        self.embedding.map(|embedding| embedding.share)
    }

    /// What is usual in the query's language counts even if no results in it are wanted.
    fn scope_of_census(&self, file: &Listed) -> Scope {
        let mut scope = self.scope.clone();
        if !scope.languages.is_empty() {
            scope.languages.push(file.language);
        }
        scope
    }

    /// The last line of a function, as linking finds it.
    fn locate(&self, name: &FunctionName) -> Result<u32> {
        let home = name.home(Index::open(self.index)?, None, &())?;
        let home = home.context("the function's file could not be read")?;
        match &name.candidates(&home, &*home.root.link())?[..] {
            [only] => Ok(only.end_line),
            several => Err(name.ambiguous(several)),
        }
    }
}
