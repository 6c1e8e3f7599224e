//! Finds code like a given piece, by its tokens, its tree and its behaviour.

mod behaviour;
mod model;
mod pasted;
mod profile;
mod ranking;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use rayon::prelude::*;

pub use self::model::Wanted;
pub use self::pasted::Pasted;
pub use self::profile::{Grain, Piece, Survey};
pub use self::ranking::{Order, PERFECT, Scores};

use self::behaviour::Observer;
use self::model::Model;
use self::ranking::{Ranking, score};
use super::function::FunctionName;
use crate::index::{Index, Listed, Scope, Skipped, Watcher};
use crate::similarity::tokens::{Census, Weighed};
use crate::similarity::tree::Filter;

/// Any further shared words are left out of a result.
const WORDS_SHOWN: usize = 6;

pub struct Query<'a> {
    pub wanted: &'a Wanted,
    pub index: &'a Path,
    pub scope: Scope,
    pub order: Order,
    /// 0 for all that the measures put forward.
    pub limit: usize,
    /// Whether to measure the behaviour of all candidates, however many there are.
    pub thorough: bool,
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
pub fn similar<T>(query: &Query, present: impl FnOnce(Report) -> Result<T>) -> Result<T> {
    let index = Index::open(query.index)?;
    let file = query.wanted.file(&index)?;
    let model = Model::new(query.wanted, &file, |name| query.locate(name))?;
    let listing = index.list(&query.scope_of_census(&file))?;
    let measures = index.measures()?;
    let survey = Survey::of(&listing.files, model.grain, &measures, query.watcher);
    let censuses = censuses(&survey.pieces, &file);
    let weighed = weigh(&model.piece, &censuses);
    let mut all = query.candidates(&model.piece, &survey.pieces, &weighed);
    let observer = Observer {
        query,
        model: &model.piece,
        files: &listing.files,
        measures: &measures,
    };
    let complaints = observer.observe(&mut all, model.grain)?.complaints;
    let candidates = all.len();
    let observed = all.iter().filter_map(|one| one.scores.behaviour).count();
    let mut results = query.ranking(&model).rank(all);
    explain(&mut results, &model, &weighed);
    present(Report {
        results,
        grain: model.grain,
        candidates,
        observed,
        skipped: listing.skipped.into_iter().chain(survey.skipped).collect(),
        complaints,
        cut_short: query
            .watcher
            .deadline()
            .is_some_and(|end| Instant::now() >= end),
    })
}

impl Query<'_> {
    /// What is usual in the query's language counts even if no results in it are wanted.
    fn scope_of_census(&self, file: &Listed) -> Scope {
        let mut scope = self.scope.clone();
        if !scope.languages.is_empty() {
            scope.languages.push(file.language);
        }
        scope
    }

    /// All in scope but the query itself, with the scores that are cheap.
    fn candidates<'l>(
        &self,
        model: &Piece,
        pieces: &'l [Piece],
        weighed: &BTreeMap<&str, Weighed>,
    ) -> Vec<Found<'l>> {
        let filter = Filter::new(&model.profile.shape);
        let is_wanted =
            |piece: &&Piece| self.scope.has(piece.file.language) && !piece.overlaps(model);
        let found = |piece: &'l Piece| Found {
            piece,
            scores: Scores {
                tokens: score(weighed[piece.file.language.name()].likeness(&piece.profile.bag)),
                tree: score(filter.bound(&piece.profile.shape)),
                behaviour: None,
            },
            front: 0,
            shared: Vec::new(),
        };
        pieces.par_iter().filter(is_wanted).map(found).collect()
    }

    fn ranking<'m>(&self, model: &'m Model) -> Ranking<'m> {
        Ranking {
            model: &model.piece,
            grain: model.grain,
            order: self.order,
            limit: self.limit,
        }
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

/// One for the query's language, and for each that has candidates.
fn censuses(pieces: &[Piece], query: &Listed) -> BTreeMap<&'static str, Census> {
    let mut bags = BTreeMap::from([(query.language.name(), Vec::new())]);
    for piece in pieces {
        let of_language = bags.entry(piece.file.language.name()).or_default();
        of_language.push(&piece.profile.bag);
    }
    let count = |(name, bags): (_, Vec<_>)| (name, Census::of(&bags));
    bags.into_par_iter().map(count).collect()
}

/// The query, for each language of the candidates.
fn weigh<'c>(
    model: &Piece,
    censuses: &'c BTreeMap<&str, Census>,
) -> BTreeMap<&'c str, Weighed<'c>> {
    let own = &censuses[model.file.language.name()];
    let weighed = |(&name, other)| (name, Weighed::new(&model.profile.bag, own, other));
    censuses.iter().map(weighed).collect()
}

fn explain<'l>(results: &mut [Found<'l>], model: &'l Model, weighed: &BTreeMap<&str, Weighed>) {
    for Found { piece, shared, .. } in results {
        *shared = weighed[piece.file.language.name()].shared(&piece.profile.bag, &model.spellings);
        shared.truncate(WORDS_SHOWN);
    }
}
